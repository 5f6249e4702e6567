/* Monte Carlo tree search with RAVE and learned priors. It reads no clock: the same seed and the
 * same number of steps give the same tree. */
#ifndef TENGEN_ENGINE_MCTS_MCTS_H
#define TENGEN_ENGINE_MCTS_MCTS_H

#include "base/rng.h"
#include "engine/mcts/nodes.h"
#include "engine/search/knowledge.h"
#include "engine/search/turn.h"

/* What a playout is worth besides winning. When one side is far ahead every playout has the same
 * winner, so part of the reward goes to beating the expected margin: a komi that shifts. */
typedef struct {
    float weight; /* that part's share, 0 to 1 */
    float centre; /* the expected margin, for Black, after komi */
    float spread;
} Ambition;

typedef struct {
    float count, wins, margin;
} Outcomes;

typedef struct {
    const Knowledge *knowledge;
    Pool pool;
    Block *root;
    Position position;
    float komi;
    Ambition ambition;
    Rng rng;
    int playouts;                   /* since search_start */
    Outcomes outcomes[POINT_LIMIT]; /* likewise, by root move */
} Search;

void search_init(Search *search, const Knowledge *knowledge);
void search_free(Search *search);

/* Drops the tree, so that the next search starts from nothing. */
void search_forget(Search *search);

/* Keeps what the last search learned about this position, if it follows in one or two moves. */
void search_start(Search *search, const Position *position, Ambition ambition, uint64_t seed);

/* Goes on with a new tree, as the old one's rewards no longer apply. */
void search_change_ambition(Search *search, Ambition ambition);

/* One playout. */
void search_step(Search *search);

/* Fills in the most visited moves, best first, and returns how many: at least one, which is a pass
 * if nothing is allowed. */
int search_choices(const Search *search, Choice *choices, int limit);

#endif
