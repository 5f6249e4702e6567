/* The settings file, tengen.conf(5). People edit it, so reading forgives all that it can, and
 * writing touches only the lines of the values that changed. */
#ifndef TENGEN_STORAGE_SETTINGS_H
#define TENGEN_STORAGE_SETTINGS_H

#include "play/setup.h"

typedef enum {
    TOGGLE_TERRITORY,
    TOGGLE_NUMBERS,
    TOGGLE_COORDINATES,
    TOGGLE_SMALL_STONES,
    TOGGLE_TAP_TWICE,
    TOGGLE_COACH,
    TOGGLE_LIBERTIES,
} Toggle;

enum { TOGGLE_COUNT = TOGGLE_LIBERTIES + 1, SETTINGS_FORMAT = 1 };

typedef struct {
    Setup game; /* the last game's choices */
    bool toggles[TOGGLE_COUNT];
} Settings;

Settings settings_default(void);

/* Applies a file's good lines, and adds a line to `complaints` for each of the first bad ones.
 * Returns whether the file is fit to be rewritten. */
bool settings_parse(Settings *settings, const Text *bytes, Text *complaints);

/* The defaults with the file applied, if there is one. */
void settings_load(Settings *settings, Text *complaints);

typedef enum { SETTINGS_SAVED, SETTINGS_TRY_AGAIN, SETTINGS_LEFT_ALONE } SettingsStatus;

/* Writes the values in which `now` differs from `before`. A damaged or newer file is left alone. */
SettingsStatus settings_save(const Settings *before, const Settings *now, Error *error);

#endif
