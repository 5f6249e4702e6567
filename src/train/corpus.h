/* The games that the trainer learns from, split by game into training and held-out sets. */
#ifndef TENGEN_TRAIN_CORPUS_H
#define TENGEN_TRAIN_CORPUS_H

#include "base/error.h"
#include "base/rng.h"
#include "rules/board.h"
#include "rules/rank.h"

#include <stddef.h>

/* What a strong engine's search made of the position before a move, for White. */
typedef struct {
    float win, lead;
} Verdict;

/* A main line of alternating moves from the empty board, or from Black's handicap stones. */
typedef struct {
    int size;
    int length;
    size_t first; /* in the corpus's moves; the handicap stones come just before it */
    int handicap;
    Color opener;
    Color winner;  /* or EMPTY */
    Rank ranks[3]; /* by Color */
    bool searched; /* each move has a verdict */
    size_t first_verdict;
    float komi; /* of those, for an area count */
} Line;

typedef struct {
    Line *lines;
    size_t count, capacity;
    PackedPoint *moves;
    size_t move_count, move_capacity;
    Verdict *verdicts;
    size_t verdict_count, verdict_capacity;
    size_t held_out; /* the first so many lines, once split */
} Corpus;

/* A position, and the move that was played in it. */
typedef struct {
    Board board;
    Point move;
} Example;

/* Adds each game of an SGF collection, up to its first pass or irregular move. Games with white
 * setup stones are left out. Verdicts are read from the comments of KataGo's own games. */
bool corpus_add_file(Corpus *corpus, const char *path, Error *error);

/* Holds out one game in 25. Which they are depends only on their moves, so it is the same in any
 * set of files, and a game that is there twice falls on one side. */
void corpus_split(Corpus *corpus);
void corpus_free(Corpus *corpus);

/* The board before a line's first move. */
void corpus_start_board(const Corpus *corpus, const Line *line, Board *board);

/* Draws a random game, then a random move of it. Small boards are therefore seen more often than
 * their share of the moves, which suits how the engine is used. */
void corpus_draw(const Corpus *corpus, bool held_out, Rng *rng, Example *example);

/* A random game on this board; NULL if there are none, or hardly any. */
const Line *corpus_draw_line(const Corpus *corpus, bool held_out, int size, Rng *rng);

#endif
