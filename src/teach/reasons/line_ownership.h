/* The job of predicting who owns each point: now, along the better line, and along the line that
 * was played. Each line is looked at early and at its end, since either view alone may fall in the
 * middle of an exchange. */
#ifndef TENGEN_TEACH_REASONS_LINE_OWNERSHIP_H
#define TENGEN_TEACH_REASONS_LINE_OWNERSHIP_H

#include "engine/search/candidate.h"
#include "engine/search/ownership.h"

typedef enum {
    VIEW_NOW,
    VIEW_BETTER_EARLY,
    VIEW_BETTER_END,
    VIEW_PLAYED_EARLY,
    VIEW_PLAYED_END,
    LINE_VIEWS,
} LineView;

/* A move, beside a better one. */
typedef struct {
    EvaluatorInput before; /* the position, with the mover to play */
    Point played;          /* PASS to ask what the better move is good for */
    Variation better;      /* from `before` */
    Variation refutation;  /* from the position after `played` */
} Comparison;

/* A zeroed one is ready for use. */
typedef struct {
    Comparison comparison;
    float ownership[LINE_VIEWS][POINT_LIMIT]; /* once done: +1 is the mover's */

    const Evaluator *evaluator;
    LineView view; /* being evaluated */
    Ownership job;
} LineOwnership;

void line_ownership_start(LineOwnership *lines, const Evaluator *evaluator,
                          const Comparison *comparison);
void line_ownership_free(LineOwnership *lines);

/* One short step. True when it is done. */
bool line_ownership_step(LineOwnership *lines);

#endif
