/* Moving about a study's record, and trying moves in it. */
#ifndef TENGEN_SESSION_STUDY_BROWSING_H
#define TENGEN_SESSION_STUDY_BROWSING_H

#include "session/study/state.h"

/* False if the command is not one that moves about. */
bool browsing_handle(Study *study, Command command);

/* Turns ACTION_VARIATION into a command that moves. False, with a message, if it cannot. */
bool browsing_read_variation(const Study *study, Command *command);

/* False, with a warning, if it cannot be played. */
bool browsing_try(Study *study, Point move);

/* Steps back, and drops the move if it was only tried. */
void browsing_take_back(Study *study);

/* Goes back to where the record was left. */
void browsing_stop_trying(Study *study);

#endif
