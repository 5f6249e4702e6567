/* The computer's turn with the network, as a job like that of engine/mcts_player.h. */
#ifndef TENGEN_ENGINE_PUCT_PLAYER_H
#define TENGEN_ENGINE_PUCT_PLAYER_H

#include "engine/dead_stones.h"
#include "engine/level.h"
#include "engine/net/net_ownership.h"
#include "engine/puct/puct.h"

typedef enum {
    PUCT_IDLE,
    PUCT_OWNERSHIP,   /* might the game be over? */
    PUCT_DEAD_STONES, /* the dead stones, just as the count finds them */
    PUCT_VERIFY,      /* a reading for the opponent: what would a pass leave? */
    PUCT_SEARCH,
} PuctStage;

typedef struct {
    const Knowledge *knowledge;
    PuctStage stage;
    Position position;
    Strength strength;
    MoveMode mode;
    Rng rng;
    NetOwnership net_ownership;
    DeadStones dead_stones;
    Puct puct;
    bool has_status;    /* the judge's verdict is of this position */
    bool may_pass;      /* the borders are closed, and `passing_lead` is known */
    double count;       /* our margin by that verdict */
    float passing_lead; /* ours, by reading */
    double search_from; /* the share of the time that had gone when PUCT_SEARCH began */
    double time_used;
    Decision decision;
} PuctPlayer;

/* On a zeroed one. */
void puct_player_init(PuctPlayer *player, const Knowledge *knowledge);
void puct_player_free(PuctPlayer *player);

void puct_player_start(PuctPlayer *player, const Position *position, Strength strength,
                       MoveMode mode, uint64_t seed);

/* As mcts_player_step, except that the decision always waits for one evaluation. */
bool puct_player_step(PuctPlayer *player, double time_used);

/* From 0 to 1. */
double puct_player_progress(const PuctPlayer *player);

/* The verdict on which the expert last passed, if it was about this board; else NULL. */
const FinalStatus *puct_player_pass_status(const PuctPlayer *player, const Board *board);

#endif
