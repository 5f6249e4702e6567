/* A lesson or a puzzle as it is shown and narrated. */
#ifndef TENGEN_SESSION_LEARN_LESSON_VIEW_H
#define TENGEN_SESSION_LEARN_LESSON_VIEW_H

#include "session/learn/lesson_state.h"

/* These four are those of its ActivityType. */
void lesson_add_contexts(const Activity *activity, Contexts *contexts);
void lesson_view_board(const Activity *activity, BoardView *board);
void lesson_view_page(const Activity *activity, PageView *page);
void lesson_narrate(Activity *activity, Text *text);

/* Adds whole lines on what the task has come to. */
void lesson_narrate_turn(const Lesson *lesson, Text *text);

#endif
