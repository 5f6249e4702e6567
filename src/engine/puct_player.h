/* The computer's turn with the network, as a job like that of engine/mcts_player.h. */
#ifndef TENGEN_ENGINE_PUCT_PLAYER_H
#define TENGEN_ENGINE_PUCT_PLAYER_H

#include "engine/analysis.h"
#include "engine/dead_stones.h"
#include "engine/imitation.h"
#include "engine/player.h"

typedef enum {
    PUCT_IDLE,
    PUCT_IMITATING,   /* which moves would a person think of? */
    PUCT_OWNERSHIP,   /* might the game be over? */
    PUCT_DEAD_STONES, /* the dead stones, just as the count finds them */
    PUCT_VERIFY,      /* a search for the opponent: what would a pass leave? */
    PUCT_SEARCH,
    PUCT_WEIGHING, /* in place of that, a rank searches after each move that it considers */
} PuctStage;

typedef struct {
    Analysis *analysis;
    DeadStones *dead_stones;
    Imitation *imitation;
    const Network *human;
    Objective objective;
    PuctStage stage;
    Position position;
    Strength strength;
    MoveMode mode;
    Rng rng;
    PointSet settled;    /* by the network's ownership */
    bool looks_over;     /* likewise */
    bool looks_won;      /* likewise */
    bool has_status;     /* `dead_stones` is done with this position */
    bool may_pass;       /* the borders are closed, and `passing_lead` is known */
    double count;        /* our margin with those stones dead */
    float passing_lead;  /* ours, by search */
    double search_from;  /* the share of the time that had gone when PUCT_SEARCH began */
    WeightedMoves drawn; /* in PUCT_WEIGHING */
    int weighed;         /* how many of them have their `leads` */
    float leads[AREA_MAX];
    Candidate best_drawn;
    double time_used;
    Decision decision;
} PuctPlayer;

/* It borrows the jobs, and leaves its findings in them. */
void puct_player_init(PuctPlayer *player, Analysis *analysis, DeadStones *dead_stones,
                      Imitation *imitation, const Network *human, Objective objective);

void puct_player_start(PuctPlayer *player, const Position *position, Strength strength,
                       MoveMode mode, uint64_t seed);

/* As mcts_player_step, except that the decision always waits for one evaluation. */
bool puct_player_step(PuctPlayer *player, double time_used);

/* From 0 to 1. */
double puct_player_progress(const PuctPlayer *player);

#endif
