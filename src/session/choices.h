/* The values that the menu offers for each remembered field of a game, and for its clock. */
#ifndef TENGEN_SESSION_CHOICES_H
#define TENGEN_SESSION_CHOICES_H

#include "storage/settings.h"

enum { MOST_CHOICES = LEVEL_COUNT + 1 };

typedef struct {
    int count;
    int chosen; /* -1 if the field does not apply */
    char values[MOST_CHOICES][32];
} Choices;

Choices choices_of(const Settings *settings, const Setup *setup, SetupField field);

/* Takes the nearest value that there is, and fits the other fields to it. */
void choices_choose(const Settings *settings, Setup *setup, SetupField field, int index);

#endif
