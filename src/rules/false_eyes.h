/* The points of a territory that its owner will have to fill, once the neutral points are gone. */
#ifndef TENGEN_RULES_FALSE_EYES_H
#define TENGEN_RULES_FALSE_EYES_H

#include "rules/region.h"

void false_eyes_find(const Regions *regions, PointSet *false_eyes);

#endif
