/* The settings that a face offers, and their values. ACTION_CONFIGURE changes one. */
#ifndef TENGEN_SESSION_PREFERENCES_H
#define TENGEN_SESSION_PREFERENCES_H

#include "session/choices.h"

typedef struct {
    const char *name; /* as in tengen.conf(5) */
    const char *label, *hint;
    Choices choices;
} Preference;

int preferences_count(void);
Preference preferences_at(const Settings *settings, int index);

/* For the line mode: a line with each and its value. */
void preferences_describe(const Settings *settings, Text *text);

#endif
