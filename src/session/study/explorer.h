/* What was played from a study's position: in the games of the person's library, or in the book. It
 * follows them from move to move. */
#ifndef TENGEN_SESSION_STUDY_EXPLORER_H
#define TENGEN_SESSION_STUDY_EXPLORER_H

#include "session/study/state.h"

void explorer_set_kind(Study *study, ExplorerKind kind);

/* False if the command is not for it. */
bool explorer_handle(Study *study, Command command);

/* After every command. */
void explorer_follow(Study *study);
void explorer_free(Explorer *explorer);

static inline ExplorerKind explorer_shown(const Study *study)
{
    return study->mode == STUDY_GUESSING || study->mode == STUDY_DETAILS ? EXPLORER_OFF
                                                                         : study->explorer.kind;
}

bool explorer_has_work(const Study *study);
void explorer_work(Study *study, Seconds until);

/* The corner that the book is asked about. */
Opening explorer_opening(const Study *study);

#endif
