/* The job of telling what rank each side of a game played like. It asks the model of people how
 * likely each move is at each rank, and applies Bayes' rule to both sides together. */
#ifndef TENGEN_ENGINE_RANK_ESTIMATE_H
#define TENGEN_ENGINE_RANK_ESTIMATE_H

#include "engine/models.h"
#include "engine/net/human.h"
#include "rules/game.h"

enum {
    RANK_ESTIMATE_SIZE = 19,  /* the model has seen ranked games on no other board */
    FEWEST_JUDGED_MOVES = 30, /* of one side */
    MOST_JUDGED_MOVES = 400,  /* of the game */
};

/* What one side's moves say. A zeroed one says nothing. */
typedef struct {
    int moves;
    double log_likelihoods[RANK_STRONGEST + 1];
} RankEvidence;

typedef enum { GUESS_MADE, GUESS_TOO_SHORT, GUESS_WRONG_SIZE } GuessStatus;

typedef struct {
    GuessStatus status;
    Rank rank, weakest, strongest; /* the range is meant to hold four players of five */
} RankGuess;

typedef struct {
    RankEvidence evidence[3]; /* by Color */
    int handicap;             /* how many more stones Black starts with */
    bool done;

    const Models *models;
    Game game;
    NodeId end;
    Board board; /* before the move being judged */
    Point move;
    Evaluation evaluation;
} RankEstimate;

/* Judges the line to the game's current node. */
RankEstimate *rank_estimate_new(const Models *models, const Game *game);
void rank_estimate_free(RankEstimate *estimate);

/* One layer of the network. True when it is done. */
bool rank_estimate_step(RankEstimate *estimate);

RankGuess rank_estimate_guess(const RankEstimate *estimate, Color color);

/* Adds "Black plays like 14k (11k to 18k).", or why that cannot be told. */
void rank_guess_describe(RankGuess guess, Color color, Text *text);

#endif
