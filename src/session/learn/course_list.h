/* The list of both courses' lessons, then of puzzles: any puzzle, and each theme. */
#ifndef TENGEN_SESSION_LEARN_COURSE_LIST_H
#define TENGEN_SESSION_LEARN_COURSE_LIST_H

#include "session/common/activity.h"

Activity *course_list_open_selected(const Activity *list);

#endif
