/* Home, in words: the person's standing and their next step. */
#ifndef TENGEN_SESSION_LEARN_HOME_H
#define TENGEN_SESSION_LEARN_HOME_H

#include "session/common/profile.h"
#include "session/learn/home_view.h"

void home_view_make(Profile *profile, bool has_unfinished, HomeView *view);

/* For the line mode: all of home, and what a start has room for. */
void home_narrate(Profile *profile, bool has_unfinished);
void home_narrate_greeting(Profile *profile, bool has_unfinished);

#endif
