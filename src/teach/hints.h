/* A few good moves, with what each does and how it differs from the others. */
#ifndef TENGEN_TEACH_HINTS_H
#define TENGEN_TEACH_HINTS_H

#include "teach/reasons/explainer.h"

enum { MOST_HINTS = 3 };

typedef struct {
    Variation line; /* from the hinted move on */
    float loss;     /* in points, against the first hint */
    Reason reason;  /* what would be wrong with passing instead */
    float findability;
    float ownership[POINT_LIMIT]; /* the mover's, once the move has been answered */
} Hint;

typedef struct {
    int count;
    Hint list[MOST_HINTS];
} Hints;

/* From an explainer that has compared the hint with a pass. */
void hint_take_reason(Hint *hint, const Explainer *explainer);

/* Once all have their reasons: of moves that are as good as one another, it puts first the one that
 * the player would think of. */
void hints_settle(Hints *hints);

/* Adds a phrase such as "saves the stone at C3", or nothing. No two are the same. */
void hints_describe(const Hints *hints, int index, Text *text);

#endif
