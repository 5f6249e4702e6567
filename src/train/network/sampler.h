/* A source of positions to label. A walk starts somewhere in a recorded game or in a game of our
 * own, and goes on for a few moves, some good and some careless, as the lines of a search do. */
#ifndef TENGEN_TRAIN_NETWORK_SAMPLER_H
#define TENGEN_TRAIN_NETWORK_SAMPLER_H

#include "engine/search/knowledge.h"
#include "train/corpus.h"

enum { WALK_MOVES = 5, WALK_BOARDS = 3 };

typedef struct {
    Rng rng;
    Board boards[WALK_BOARDS]; /* the latest first */
    Point moves[WALK_MOVES];   /* likewise */
    float komi;
    Point recorded; /* the move that was played here, or NO_POINT */
    float stamina;  /* the chance of going on after each position */
} Walk;

/* What walks draw on. */
typedef struct {
    Knowledge knowledge;
    Corpus corpus;
} Sources;

void walk_start(Walk *walk, const Sources *sources, int size);

/* A position before a move on record, in a game of this size, of which there must be one. */
void walk_start_on_record(Walk *walk, const Sources *sources, bool held_out, int size);

/* Plays a good move and perhaps some careless ones, or starts afresh. */
void walk_on(Walk *walk, const Sources *sources, Point good_move);

#endif
