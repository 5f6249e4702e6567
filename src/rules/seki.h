/* Which living stones live only by seki, judged from the shape of a counted position. */
#ifndef TENGEN_RULES_SEKI_H
#define TENGEN_RULES_SEKI_H

#include "rules/region.h"

/* Sets `seki` to the groups, with their eyes, that lack two eyes and share a liberty with an enemy
 * group that lacks them too. Unfilled neutral points elsewhere make no difference. */
void seki_find(const Board *board, const Regions *regions, PointSet *seki);

#endif
