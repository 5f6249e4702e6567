/* What a search found out about one of its first moves. */
#ifndef TENGEN_ENGINE_SEARCH_CANDIDATE_H
#define TENGEN_ENGINE_SEARCH_CANDIDATE_H

#include "rules/point.h"

enum { VARIATION_LIMIT = 12 };

/* Moves that alternate. */
typedef struct {
    int count;
    Point moves[VARIATION_LIMIT];
} Variation;

/* For the side to move. The search with playouts gives no line and no prior. */
typedef struct {
    Point move;
    int visits;
    float chance, lead; /* of winning; in points */
    Variation line;     /* from `move` on */
    float prior;
} Candidate;

#endif
