/* The values that the menu offers for each field of a game. */
#ifndef TENGEN_SESSION_CHOICES_H
#define TENGEN_SESSION_CHOICES_H

#include "session/common/view.h"

enum { MOST_CHOICES = RANK_STRONGEST + 2 };

typedef struct {
    int count;
    int chosen; /* -1 if the field does not apply */
    char labels[MOST_CHOICES][32];
    char values[MOST_CHOICES][32]; /* as setup_set reads them */
} Choices;

void choices_offer(Choices *choices, const char *label, const char *value);
Choices choices_of(const Settings *settings, const Setup *setup, SetupField field);

/* Adds what the choices leave unsaid: what auto stands for, the komi and the time. */
void choices_describe_game(const PlayerView *player, Text *text);

/* For ACTION_CHOOSE: takes the nearest value that there is, and fits the other fields to it. */
void choices_choose(const Settings *settings, Setup *setup, SetupField field, int index);

#endif
