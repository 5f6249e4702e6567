/* The board in front in words, for someone who asks. */
#ifndef TENGEN_SESSION_DESCRIPTIONS_H
#define TENGEN_SESSION_DESCRIPTIONS_H

#include "session/session.h"

/* `words` name the point, the row or the column. */
void session_describe(Session *session, BoardPart part, const char *words);

#endif
