/* What a search found out about one of its first moves. */
#ifndef TENGEN_ENGINE_SEARCH_CHOICE_H
#define TENGEN_ENGINE_SEARCH_CHOICE_H

#include "rules/point.h"

/* For the side to move. */
typedef struct {
    Point move;
    int visits;
    float win_rate;
    float margin;
    float prior; /* only with the network */
} Choice;

#endif
