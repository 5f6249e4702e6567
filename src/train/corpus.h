/* The games that the trainer learns from, split by game into training and held-out sets. */
#ifndef TENGEN_TRAIN_CORPUS_H
#define TENGEN_TRAIN_CORPUS_H

#include "base/error.h"
#include "base/rng.h"
#include "rules/board.h"

#include <stddef.h>

enum { SPLIT_SEED = 1 };

/* A main line of alternating moves from the empty board. */
typedef struct {
    int size;
    int length;
    size_t first; /* in the corpus's moves */
} Line;

typedef struct {
    Line *lines;
    size_t count, capacity;
    PackedPoint *moves;
    size_t move_count, move_capacity;
    size_t held_out; /* the first so many lines, once split */
} Corpus;

/* A position, and the move that was played in it. */
typedef struct {
    Board board;
    Point move;
} Example;

/* Adds every game of an SGF collection that has no setup stones, up to its first irregular move. */
bool corpus_add_file(Corpus *corpus, const char *path, Error *error);
void corpus_split(Corpus *corpus, Rng *rng);
void corpus_free(Corpus *corpus);

/* Draws a random game, then a random move of it. Small boards are therefore seen more often than
 * their share of the moves, which suits how the engine is used. */
void corpus_draw(const Corpus *corpus, bool held_out, Rng *rng, Example *example);

/* A random game on this board; NULL if there are none, or hardly any. */
const Line *corpus_draw_line(const Corpus *corpus, bool held_out, int size, Rng *rng);

#endif
