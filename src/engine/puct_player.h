/* The computer's turn with the network, as a job like that of engine/mcts_player.h. */
#ifndef TENGEN_ENGINE_PUCT_PLAYER_H
#define TENGEN_ENGINE_PUCT_PLAYER_H

#include "engine/dead_stones.h"
#include "engine/level.h"
#include "engine/net/net_ownership.h"
#include "engine/puct/puct.h"

typedef enum {
    EXPERT_IDLE,
    EXPERT_GLANCE, /* might the game be over? */
    EXPERT_JUDGE,  /* the dead stones, just as the count finds them */
    EXPERT_VERIFY, /* a reading for the opponent: what would a pass leave? */
    EXPERT_READ,
} ExpertStage;

typedef struct {
    const Knowledge *knowledge;
    ExpertStage stage;
    Position position;
    Strength strength;
    Manner manner;
    Rng rng;
    Opinion opinion;
    Judge judge;
    Reading reading;
    bool judged;         /* the judge's verdict is of this position */
    bool may_pass;       /* the borders are closed, and `passing_lead` is known */
    double count;        /* our margin by that verdict */
    float passing_lead;  /* ours, by reading */
    double reading_from; /* the share of the time that had gone when EXPERT_READ began */
    double time_used;
    Decision decision;
} Expert;

/* On a zeroed one. */
void expert_init(Expert *expert, const Knowledge *knowledge);
void expert_free(Expert *expert);

void expert_start(Expert *expert, const Position *position, Strength strength, Manner manner,
                  uint64_t seed);

/* As player_step, except that the decision always waits for one evaluation. */
bool expert_step(Expert *expert, double time_used);

/* From 0 to 1. */
double expert_progress(const Expert *expert);

/* The verdict on which the expert last passed, if it was about this board; else NULL. */
const Verdict *expert_pass_verdict(const Expert *expert, const Board *board);

#endif
