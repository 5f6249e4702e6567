/* Monte Carlo tree search with RAVE and learned priors. It reads no clock: the same seed and the
 * same number of steps give the same tree. */
#ifndef TENGEN_ENGINE_MCTS_MCTS_H
#define TENGEN_ENGINE_MCTS_MCTS_H

#include "base/rng.h"
#include "engine/mcts/nodes.h"
#include "engine/mcts/playout_policy.h"
#include "engine/patterns/prior.h"
#include "engine/search/candidate.h"
#include "engine/search/position.h"

/* What a playout is worth besides winning. When one side is far ahead every playout has the same
 * winner, so part of the reward goes to beating the expected margin, much as dynamic komi. */
typedef struct {
    float weight; /* that part's share, 0 to 1 */
    float centre; /* the expected margin, for Black, after komi */
    float spread;
} ScoreUtility;

typedef struct {
    float count, wins, margin;
} Outcomes;

typedef struct {
    const Patterns *patterns;
    const PlayoutPolicy *policy;
    const Tuning *tuning;
    NodePool pool;
    Block *root;
    Position position;
    float komi;
    ScoreUtility score_utility;
    Rng rng;
    int playouts;                   /* since mcts_start */
    Outcomes outcomes[POINT_LIMIT]; /* likewise, by root move */
} Mcts;

void mcts_init(Mcts *mcts, const Patterns *patterns, const PlayoutPolicy *policy,
               const Tuning *tuning);
void mcts_free(Mcts *mcts);

/* Drops the tree, so that the next search starts from nothing. */
void mcts_forget(Mcts *mcts);

/* Keeps what the last search learned about this position, if it follows in one or two moves. */
void mcts_start(Mcts *mcts, const Position *position, ScoreUtility score_utility, uint64_t seed);

/* Goes on with a new tree, as the old one's rewards no longer apply. */
void mcts_change_score_utility(Mcts *mcts, ScoreUtility score_utility);

/* One playout. */
void mcts_step(Mcts *mcts);

/* Fills in the most visited moves, best first, and returns how many: at least one, which is a pass
 * if nothing is allowed. */
int mcts_candidates(const Mcts *mcts, Candidate *candidates, int limit);

#endif
