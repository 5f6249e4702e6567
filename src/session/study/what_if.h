/* "What if I play here?": the verdict on a move that has been tried, and its refutation. Every move
 * that is tried in a review gets one, and elsewhere those that follow the question. */
#ifndef TENGEN_SESSION_STUDY_WHAT_IF_H
#define TENGEN_SESSION_STUDY_WHAT_IF_H

#include "session/study/state.h"

/* Gets ready for the move to be chosen. At a mistake, it takes that move's place. False, with a
 * message, if this is no time to ask. */
bool what_if_ask(Study *study);

/* Just after a move has been tried. */
void what_if_weigh(Study *study);

/* Drops a verdict that is not about the board. */
void what_if_follow(Study *study);
void what_if_free(Study *study);

void what_if_work(Study *study, Seconds until);

/* Lets go of the analyst until the next what_if_work. */
void what_if_pause(Study *study);

/* Puts the refutation on the board. False if there is no verdict. */
bool what_if_show_line(Study *study);

#endif
