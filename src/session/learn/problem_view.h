/* Someone's own problems as they are shown and narrated. */
#ifndef TENGEN_SESSION_LEARN_PROBLEM_VIEW_H
#define TENGEN_SESSION_LEARN_PROBLEM_VIEW_H

#include "session/learn/problem_state.h"

/* The name of the current one's file. */
const char *problem_file_name(const Problems *problems);

/* These are those of its ActivityType. */
void problem_add_contexts(const Activity *activity, Contexts *contexts);
void problem_view_board(const Activity *activity, BoardView *board);
void problem_view_page(const Activity *activity, PageView *page);
void problem_narrate(Activity *activity, Text *text);

#endif
