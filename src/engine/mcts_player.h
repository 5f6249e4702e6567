/* The computer's turn, as a job: start it, step it until it is done, and read the decision. It
 * estimates ownership, decides whether the game is over or lost, and otherwise searches for a move.
 * The job may be dropped or started afresh at any step. */
#ifndef TENGEN_ENGINE_MCTS_PLAYER_H
#define TENGEN_ENGINE_MCTS_PLAYER_H

#include "engine/dead_stones.h"
#include "engine/imitation.h"
#include "engine/mcts/mcts.h"
#include "engine/models.h"
#include "engine/player.h"

typedef enum {
    MCTS_IDLE,
    MCTS_IMITATING,   /* which moves would a person think of? */
    MCTS_OWNERSHIP,   /* a few playouts: who leads, and might the game be over? */
    MCTS_DEAD_STONES, /* the dead stones, just as the count finds them */
    MCTS_VERIFY,      /* a search for the opponent: would a pass give anything away? */
    MCTS_LAST_SEARCH, /* a rank's full search of a finished game: is it really lost? */
    MCTS_SEARCH,
} MctsStage;

typedef struct {
    const Models *models;
    MctsStage stage;
    Position position;
    Strength strength;
    MoveMode mode;
    Rng rng;
    PlayoutOwnership playouts_ownership;
    DeadStones *dead_stones;
    Imitation *imitation;
    Mcts mcts;
    ScoreUtility score_utility;
    FinalStatus status;
    bool has_status; /* the status is from MCTS_DEAD_STONES */
    bool game_lost;  /* the game is over, and the count is not our win */
    int playouts;    /* in all stages */
    double time_used;
    Decision decision;
} MctsPlayer;

/* It borrows both jobs, and leaves in `dead_stones` the status on which it passes. */
void mcts_player_init(MctsPlayer *player, const Models *models, DeadStones *dead_stones,
                      Imitation *imitation);
void mcts_player_free(MctsPlayer *player);

void mcts_player_start(MctsPlayer *player, const Position *position, Strength strength,
                       MoveMode mode, uint64_t seed);

/* One playout's worth of work. `time_used` is the share of the move's time that has gone: 0 if
 * there is no limit. At 1 the decision follows at once. True when there is a decision. */
bool mcts_player_step(MctsPlayer *player, double time_used);

/* From 0 to 1. */
double mcts_player_progress(const MctsPlayer *player);

#endif
