/* Where a board does not look finished to a person, whatever the playouts expect of it. */
#ifndef TENGEN_ENGINE_OPEN_GROUND_H
#define TENGEN_ENGINE_OPEN_GROUND_H

#include "engine/final_status.h"
#include "engine/search/position.h"

typedef struct {
    PointSet area;  /* the regions whose borders are not closed */
    PointSet moves; /* the harmless moves there that close or contest them */
    bool has_moves;
} OpenGround;

/* For the side to move. With `minds_sprawl`, a side's larger regions are also open if its territory
 * is more than half of a board that is more than half empty. */
void open_ground_find(OpenGround *ground, const Position *position, const FinalStatus *status,
                      bool minds_sprawl);

/* Takes out of `settled` such sprawling regions of the opponent's. False if there are none. */
bool open_ground_unsettle(const Board *board, const PointSet *dead, PointSet *settled);

#endif
