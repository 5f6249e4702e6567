/* Makes a reason from evidence. It claims only what the evidence confirms, and only if that
 * accounts for most of the points lost. */
#ifndef TENGEN_TEACH_REASONS_DIAGNOSIS_H
#define TENGEN_TEACH_REASONS_DIAGNOSIS_H

#include "teach/reasons/evidence.h"
#include "teach/reasons/reason.h"

/* False if it has added a trial to the evidence, which must be made before it is called again. It
 * may replace the refutation with a trial's line. The solver is for scratch, and reads for a few
 * milliseconds at most. */
bool diagnose(Reason *reason, Evidence *evidence, Solver *solver);

/* A better line may begin with forcing moves elsewhere. Then this is its move at what is at stake,
 * which could be played at once. Otherwise it is NO_POINT. */
Point diagnosis_key_move(Evidence *evidence);

#endif
