/* The search of the whole board, for the best move of a game. Step its `puct` with puct_step. */
#ifndef TENGEN_ENGINE_PUCT_GLOBAL_H
#define TENGEN_ENGINE_PUCT_GLOBAL_H

#include "engine/puct/puct.h"
#include "engine/search/candidate.h"
#include "engine/search/position.h"

typedef struct {
    Puct puct; /* first, so that its hooks can find the rest */
    Position position;
    Restriction restriction;
    uint64_t restricted_searches; /* how many there have been; each has a salt of its own */
    SearchNode root;              /* outside the graph, as it has only the moves that are allowed */
    float expected_lead;          /* for the side to move; points count most near it */
} GlobalSearch;

/* On a zeroed one. */
void global_init(GlobalSearch *search, const Evaluator *evaluator, Tuning tuning,
                 uint32_t node_limit);

/* Keeps what earlier searches learned, as long as there is room. */
void global_start(GlobalSearch *search, const Position *position, uint64_t seed);

/* Once it has made a visit: fills in the best moves, best first, and returns how many. There is at
 * least one, which is a pass if nothing is allowed. */
int global_candidates(const GlobalSearch *search, Candidate *candidates, int limit);

#endif
