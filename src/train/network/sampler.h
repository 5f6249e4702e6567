/* A source of positions to label. A sampler starts somewhere in a recorded game or in a game of our
 * own, and goes on for a few moves, as the lines of a search do: some are the labeller's, some are
 * what our own network would try, and some are careless. It favours the positions that our network
 * judges differently a move later. */
#ifndef TENGEN_TRAIN_NETWORK_SAMPLER_H
#define TENGEN_TRAIN_NETWORK_SAMPLER_H

#include "engine/net/network.h"
#include "engine/search/input.h"
#include "train/corpus.h"

typedef struct {
    Rng rng;
    Board board;
    PastMoves past;
    float komi;
    Point recorded;         /* the move that was played here, or NO_POINT */
    Rank rank;              /* of its player */
    const Verdict *verdict; /* on this position, or NULL */
    float go_on_chance;     /* the chance of going on after each position */
} Sampler;

/* What samplers draw on. */
typedef struct {
    Patterns patterns;
    Network network, human;
    Corpus corpus;
} Sources;

void sampler_start(Sampler *sampler, const Sources *sources, int size);

/* A position before a move on record, in a game of this size, of which there must be one. */
void sampler_start_on_record(Sampler *sampler, const Sources *sources, bool held_out, int size);

/* Under area scoring. The past is cut off at a pass, so that labels tell of the position and not of
 * how the game might be ended. */
void sampler_to_input(const Sampler *sampler, EvaluatorInput *input);

/* Plays a good move and perhaps some others, or starts afresh. */
void sampler_advance(Sampler *sampler, const Sources *sources, Point good_move);

#endif
