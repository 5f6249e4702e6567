/* Finds a reason in what an outlook and a little reading establish. */
#ifndef TENGEN_TEACH_REASONS_DIAGNOSIS_H
#define TENGEN_TEACH_REASONS_DIAGNOSIS_H

#include "teach/reasons/outlook.h"
#include "teach/reasons/reason.h"

/* The outlook is done. The solver is for scratch, and reads for a few milliseconds at most. */
void diagnose(Reason *reason, const Outlook *outlook, Solver *solver);

#endif
