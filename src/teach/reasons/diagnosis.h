/* Finds a reason from the predicted ownership along two lines, and a little reading. */
#ifndef TENGEN_TEACH_REASONS_DIAGNOSIS_H
#define TENGEN_TEACH_REASONS_DIAGNOSIS_H

#include "teach/reasons/line_ownership.h"
#include "teach/reasons/reason.h"

/* `lines` is done. The solver is for scratch, and reads for a few milliseconds at most. */
void diagnose(Reason *reason, const LineOwnership *lines, Solver *solver);

#endif
