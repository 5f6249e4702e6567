/* The job of asking the network who will own what: as things stand, along the better line, and
 * along the line that was played. Each line is looked at early and at its end, since a fact that
 * holds at only one of them may be the accident of a sequence that is half played. */
#ifndef TENGEN_TEACH_REASONS_OUTLOOK_H
#define TENGEN_TEACH_REASONS_OUTLOOK_H

#include "engine/search/candidate.h"
#include "engine/search/ownership.h"

typedef enum {
    VIEW_NOW,
    VIEW_BETTER_EARLY,
    VIEW_BETTER_END,
    VIEW_PLAYED_EARLY,
    VIEW_PLAYED_END
} OutlookView;

enum { OUTLOOK_VIEWS = VIEW_PLAYED_END + 1 };

/* A move, beside a better one. */
typedef struct {
    EvaluatorInput before; /* either, with the mover to play */
    Point played;          /* PASS to ask what the better move is good for */
    Variation better;      /* from `before` */
    Variation refutation;  /* from the position after `played` */
} Comparison;

/* A zeroed one is ready for use. */
typedef struct {
    Comparison comparison;
    float ownership[OUTLOOK_VIEWS][POINT_LIMIT]; /* once done: +1 is the mover's */

    const Evaluator *evaluator;
    int view;
    Ownership job;
} Outlook;

void outlook_start(Outlook *outlook, const Evaluator *evaluator, const Comparison *comparison);
void outlook_free(Outlook *outlook);

/* One short step. True when it is done. */
bool outlook_step(Outlook *outlook);

#endif
