/* Practising someone's own problems, one after another. A line is right or wrong if the file marks
 * it so, or if the solver proves it. Of any other, nothing is claimed. */
#ifndef TENGEN_SESSION_LEARN_PROBLEMS_H
#define TENGEN_SESSION_LEARN_PROBLEMS_H

#include "record/record.h"
#include "session/common/activity.h"

/* NULL if the files and folders hold no problem. */
Activity *problems_open(Profile *profile, char *const *paths, int count, Error *error);

/* Starts a record of the current one, as its file has it. */
bool problems_copy_record(const Activity *activity, Record *record, Error *error);

#endif
