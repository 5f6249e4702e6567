/* The job of telling what rank each side of a game played like. It asks the model of people whether
 * each move is likelier of a dan player or of a beginner, and maps the mean answer to a rank. */
#ifndef TENGEN_ENGINE_RANK_ESTIMATE_H
#define TENGEN_ENGINE_RANK_ESTIMATE_H

#include "engine/models.h"
#include "engine/net/human.h"
#include "rules/game.h"

enum {
    RANK_ESTIMATE_SIZE = 19,  /* the model has seen ranked games on no other board */
    FEWEST_JUDGED_MOVES = 30, /* of one side */
    MOST_JUDGED_MOVES = 260,  /* of the game; later ones tell little */
};

/* What some games say of one player. A zeroed one says nothing, and two may be added. */
typedef struct {
    int games;
    int moves;
    float
        ranks; /* the sum of each game's rank times its moves. A rank here may be off the scale. */
} RankEvidence;

typedef enum { GUESS_MADE, GUESS_TOO_SHORT, GUESS_WRONG_SIZE } GuessStatus;

typedef struct {
    GuessStatus status;
    Rank rank, weakest, strongest; /* the range is meant to hold four players of five */
} RankGuess;

typedef struct {
    int moves[3];      /* by Color: how many have been judged */
    float leanings[3]; /* and their sum: from -2 for a beginner's move to 2 for a dan player's */
    int handicap;      /* how many more stones Black starts with */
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

/* Once it is done. */
RankEvidence rank_estimate_evidence(const RankEstimate *estimate, Color color);

/* From the two numbers of one game's evidence, as they were stored. */
RankEvidence rank_evidence_of_game(int moves, float ranks);

void rank_evidence_add(RankEvidence *sum, RankEvidence more);

/* `size` is the board's, for saying why there is no guess. */
RankGuess rank_guess(RankEvidence evidence, int size);

/* Adds "Black plays like 14k (18k to 11k).", or why that cannot be told. */
void rank_guess_describe(RankGuess guess, const char *who, Text *text);

#endif
