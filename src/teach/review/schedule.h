/* What a review does next. That follows from what it holds alone, so one that was stored half way,
 * or whose game has grown, goes on where it should. */
#ifndef TENGEN_TEACH_REVIEW_SCHEDULE_H
#define TENGEN_TEACH_REVIEW_SCHEDULE_H

#include "teach/review/state.h"

/* TASK_NONE if nothing is left. */
ReviewTask schedule_next(const Review *review);

/* A guess, from 0 to 1. */
float schedule_progress(const Review *review);

#endif
