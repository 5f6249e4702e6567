/* Makes a study's contexts and views. */
#ifndef TENGEN_SESSION_STUDY_VIEWING_H
#define TENGEN_SESSION_STUDY_VIEWING_H

#include "session/study/state.h"

/* These are those of its ActivityType. */
void study_add_contexts(const Activity *activity, Contexts *contexts);
void study_view_board(const Activity *activity, BoardView *board);
void study_view_row(const Activity *activity, int row, RowView *view);

void study_view_make(const Study *study, StudyView *view);

/* The analysis that is to be shown, or NULL. */
const Report *study_shown_report(const Study *study);

/* The one of its candidates that is pointed at, or NULL. */
const Candidate *study_pointed_candidate(const Study *study);

#endif
