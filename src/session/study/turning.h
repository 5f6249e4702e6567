/* Rotating and flipping a study's board, and swapping its colours. The editor's game is itself
 * turned, so that all else works on what is seen, and it is turned back to be saved. */
#ifndef TENGEN_SESSION_STUDY_TURNING_H
#define TENGEN_SESSION_STUDY_TURNING_H

#include "session/study/state.h"

/* To this view of the record, whatever it was before. */
void turning_set_view(Study *study, Transform view);

/* Carries out ACTION_TRANSFORM. */
void turning_handle(Study *study, Command command);

/* Turns a copy of the study's game back to how it is recorded. */
void turning_undo_in(const Study *study, Game *copy);

#endif
