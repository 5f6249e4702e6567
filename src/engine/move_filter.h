/* Narrows the moves that the search may choose from. This is what makes a weak rank weak in the way
 * that people are: it plays sensibly among the moves that it happens to notice. */
#ifndef TENGEN_ENGINE_MOVE_FILTER_H
#define TENGEN_ENGINE_MOVE_FILTER_H

#include "engine/final_status.h"
#include "engine/level.h"
#include "engine/search/position.h"

/* Disallows the moves that go unnoticed, and those inside settled territory. At least one move on
 * the board stays allowed if one was. */
void attention_narrow(Position *position, const Knowledge *knowledge, const Verdict *verdict,
                      const Strength *strength, Rng *rng);

/* Allows only the moves that bring the capture of dead enemy stones nearer. False, with nothing
 * changed, if there are none. */
bool attention_to_dead_stones(Position *position, const Verdict *verdict);

#endif
