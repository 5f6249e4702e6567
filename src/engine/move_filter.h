/* Narrows the moves that the search may choose from. This makes a low rank weak in the way
 * that people are: it plays sensibly among the moves that it happens to notice. */
#ifndef TENGEN_ENGINE_MOVE_FILTER_H
#define TENGEN_ENGINE_MOVE_FILTER_H

#include "engine/final_status.h"
#include "engine/level.h"
#include "engine/patterns/prior.h"
#include "engine/search/position.h"

/* Disallows the moves that go unnoticed, and those inside settled territory. At least one move on
 * the board stays allowed if one was. */
void move_filter_by_rank(Position *position, const Patterns *patterns, const FinalStatus *status,
                         const Strength *strength, Rng *rng);

/* Allows only the moves that bring the capture of dead enemy stones nearer. False, with nothing
 * changed, if there are none. */
bool move_filter_to_cleanup(Position *position, const FinalStatus *status);

#endif
