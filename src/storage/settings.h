/* The settings file, tengen.conf(5). People edit it, so reading forgives all that it can, and
 * writing touches only the lines of the values that changed. */
#ifndef TENGEN_STORAGE_SETTINGS_H
#define TENGEN_STORAGE_SETTINGS_H

#include "play/nickname.h"
#include "play/setup.h"

typedef enum { STONES_LARGE, STONES_SMALL, STONES_PICTURE } StoneStyle;

typedef enum {
    COLOR_THEME_WOOD,
    COLOR_THEME_SLATE,
    COLOR_THEME_MOSS,
    COLOR_THEME_CONTRAST,
    COLOR_THEME_COLOUR_BLIND,
} ColorTheme;

enum { COLOR_THEME_COUNT = COLOR_THEME_COLOUR_BLIND + 1 };

/* A setting with a few values, which a key goes through in turn. Most are off or on. */
typedef enum {
    TOGGLE_STONES, /* a StoneStyle */
    TOGGLE_THEME,  /* a ColorTheme */
    TOGGLE_TERRITORY,
    TOGGLE_NUMBERS,
    TOGGLE_COORDINATES,
    TOGGLE_TAP_TWICE,
    TOGGLE_COACH,
    TOGGLE_LIBERTIES,
    TOGGLE_PAUSE,
    TOGGLE_SEARCH_OWN,
    TOGGLE_TURN_PROBLEMS,
    TOGGLE_OFFER_PICTURES,
} Toggle;

enum { TOGGLE_COUNT = TOGGLE_OFFER_PICTURES + 1, SETTINGS_FORMAT = 1 };

enum { MOST_ENGINES = 6, ENGINE_NAME_SIZE = 16, NETWORK_PATH_SIZE = 1024, PLAYERS_SIZE = 256 };
enum { MOST_LIBRARIES = 16, LIBRARY_PATH_SIZE = 1024 };

typedef struct {
    char name[ENGINE_NAME_SIZE];
    char command[ENGINE_COMMAND_LIMIT];
} NamedEngine;

typedef struct {
    Nickname name;
    int engine_count;
    NamedEngine engines[MOST_ENGINES];
    char network[NETWORK_PATH_SIZE]; /* as it was typed; or empty */
    Rank rank;                       /* that the person has stated; or RANK_NONE */
    char players[PLAYERS_SIZE];      /* their names on servers, with commas between */
    int review_seconds;              /* or 0 for the usual time */
    int library_count;
    char libraries[MOST_LIBRARIES][LIBRARY_PATH_SIZE]; /* as they were typed */
    Setup game;
    int toggles[TOGGLE_COUNT];
} Settings;

Settings settings_default(void);

/* The command of the engine with this name, or NULL. */
const char *settings_find_engine(const Settings *settings, const char *name);

/* Whether a name in a record is the person's nickname or one of their names, whatever its case. */
bool settings_names_person(const Settings *settings, const char *name);

/* False if the file could not hold that name. */
bool settings_add_player(Settings *settings, const char *name);

/* Whether what was typed for a network is a word for tengen's own. */
bool settings_means_builtin(const char *network);

/* Adds the path that a setting's value stands for. A relative one is from the settings' folder. */
void settings_add_path(const char *typed, Text *path);

/* False if the file could not hold it. */
bool settings_add_library(Settings *settings, const char *path, Error *error);
void settings_remove_library(Settings *settings, int index);

/* An aid makes a game unrated. Its key changes it for one activity, and leaves the setting. */
static inline bool toggle_is_aid(Toggle toggle)
{
    return toggle == TOGGLE_TERRITORY || toggle == TOGGLE_COACH || toggle == TOGGLE_LIBERTIES;
}

const char *toggle_name(Toggle toggle);
int toggle_value_count(Toggle toggle);
const char *toggle_value_name(Toggle toggle, int value);
bool toggle_parse(Toggle toggle, const char *text, int *value, Error *error);

/* Reads a rank from 30k to 9d, or "none". */
bool settings_parse_rank(const char *text, Rank *rank, Error *error);

/* Applies "name value", as a line of the file would be. It takes no engine or network, since
 * guests may use it. */
bool settings_set(Settings *settings, const char *line, Error *error);

/* Applies a file's good lines, and adds a line to `complaints` for each of the first bad ones.
 * Returns whether the file is fit to be rewritten. */
bool settings_parse(Settings *settings, const Text *bytes, Text *complaints);

/* The defaults with the file applied, if there is one. */
void settings_load(Settings *settings, Text *complaints);

typedef enum { SETTINGS_SAVED, SETTINGS_TRY_AGAIN, SETTINGS_LEFT_ALONE } SettingsStatus;

/* Writes the values in which `now` differs from `before`. A damaged or newer file is left alone. */
SettingsStatus settings_save(const Settings *before, const Settings *now, Error *error);

/* If the line is the name of a setting alone, adds that name and its value. */
bool settings_describe(const Settings *settings, const char *line, Text *text);

#endif
