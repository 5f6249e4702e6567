/* The computer's turn, as a job: start it, step it until it is done, and read the decision. It
 * surveys the board, decides whether the game is over or lost, and otherwise searches for a move.
 * The job may be dropped or started afresh at any step. */
#ifndef TENGEN_ENGINE_MCTS_PLAYER_H
#define TENGEN_ENGINE_MCTS_PLAYER_H

#include "engine/dead_stones.h"
#include "engine/level.h"
#include "engine/mcts/mcts.h"

typedef enum {
    STAGE_IDLE,
    STAGE_GLANCE,    /* a short survey: who leads, and might the game be over? */
    STAGE_JUDGE,     /* the dead stones, just as the count finds them */
    STAGE_VERIFY,    /* a search for the opponent: would a pass give anything away? */
    STAGE_LAST_LOOK, /* a rank's full search of a finished game: is it really lost? */
    STAGE_SEARCH,
} Stage;

typedef struct {
    const Knowledge *knowledge;
    Stage stage;
    Position position;
    Strength strength;
    Manner manner;
    Rng rng;
    Survey survey;
    Judge judge;
    Search search;
    Ambition ambition;
    Verdict verdict;
    bool judged;    /* the verdict is from STAGE_JUDGE */
    bool game_lost; /* the game is over, and the count is not our win */
    int playouts;   /* in all stages */
    double time_used;
    Decision decision;
} Player;

void player_init(Player *player, const Knowledge *knowledge);
void player_free(Player *player);

void player_start(Player *player, const Position *position, Strength strength, Manner manner,
                  uint64_t seed);

/* One playout's worth of work. `time_used` is the share of the move's time that has gone: 0 if
 * there is no limit. At 1 the decision follows at once. True when there is a decision. */
bool player_step(Player *player, double time_used);

/* From 0 to 1. */
double player_progress(const Player *player);

/* The verdict on which the player last passed, if it was about this board; else NULL. */
const Verdict *player_pass_verdict(const Player *player, const Board *board);

#endif
