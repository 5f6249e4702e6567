/* A drill of a joseki, or of a record's variations. What is missed is kept in the progress. */
#ifndef TENGEN_SESSION_LEARN_DRILLING_H
#define TENGEN_SESSION_LEARN_DRILLING_H

#include "session/common/activity.h"

/* Takes over a game that is at the node to start from. NULL on failure. */
Activity *drilling_open(Profile *profile, const Game *tree, Color side, const char *title,
                        Error *error);

#endif
