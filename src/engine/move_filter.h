/* Narrows the moves that a search may choose from. */
#ifndef TENGEN_ENGINE_MOVE_FILTER_H
#define TENGEN_ENGINE_MOVE_FILTER_H

#include "engine/final_status.h"
#include "engine/level.h"
#include "engine/patterns/prior.h"
#include "engine/search/position.h"

/* Disallows running in a ladder that is lost, and chasing in one that fails. */
void move_filter_ladders(Position *position);

/* Applies the tactics that a level knows. Against an opponent who copies, it allows only the moves
 * of a trap; see engine/tactics/mirror.h. Otherwise it applies move_filter_ladders. */
void move_filter_by_tactics(Position *position, const Strength *strength);

/* The points that are no longer worth a move. */
void move_filter_find_settled(const FinalStatus *status, const Board *board, PointSet *settled);

/* For a level that is weak without the model of people. Disallows the moves that go unnoticed, and
 * those inside settled territory. At least one move on the board stays allowed if one was. */
void move_filter_by_rank(Position *position, const Patterns *patterns, const PointSet *settled,
                         const Strength *strength, Rng *rng);

/* Allows only the moves that bring the capture of dead enemy stones nearer. False, with nothing
 * changed, if there are none. */
bool move_filter_to_cleanup(Position *position, const FinalStatus *status);

#endif
