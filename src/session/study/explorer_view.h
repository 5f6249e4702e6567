/* What the explorer has found, for a panel and in sentences. */
#ifndef TENGEN_SESSION_STUDY_EXPLORER_VIEW_H
#define TENGEN_SESSION_STUDY_EXPLORER_VIEW_H

#include "session/study/state.h"

void explorer_view_make(const Study *study, ExplorerView *view);

/* Letters the moves. False if it is off. */
bool explorer_view_board(const Study *study, BoardView *board);

/* Adds whole lines. */
void explorer_narrate(const Study *study, Text *text);

#endif
