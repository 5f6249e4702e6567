/* The choices that start a game. Options, the settings file and saved games all name them the same
 * way, and are all read here. */
#ifndef TENGEN_PLAY_SETUP_H
#define TENGEN_PLAY_SETUP_H

#include "engine/level.h"
#include "play/timing.h"
#include "rules/game.h"

enum { ENGINE_COMMAND_LIMIT = 2048 };

typedef enum { OPPONENT_COMPUTER, OPPONENT_FRIEND, OPPONENT_ENGINE } Opponent;

typedef enum {
    SETUP_SIZE,
    SETUP_OPPONENT,
    SETUP_LEVEL,
    SETUP_COLOR,
    SETUP_HANDICAP,
    SETUP_RULES,
    SETUP_KOMI,
    SETUP_KO,
    SETUP_PLACEMENT,
    SETUP_TIME,
    SETUP_ENGINE,
    SETUP_SECONDS,
    SETUP_PLAYOUTS,
    SETUP_CLASSIC,
} SetupField;

enum { SETUP_FIELDS = SETUP_CLASSIC + 1 };

typedef struct {
    int size;
    Opponent opponent;
    Level level;
    bool auto_level; /* each game takes the level and handicap that suit the person */
    Color color;     /* the person's; EMPTY to draw lots */
    int handicap;
    RuleSet rules;
    /* These count only if given. */
    double komi; /* all of White's extra points */
    KoRule ko;
    bool free_placement; /* of the handicap stones */
    char engine[ENGINE_COMMAND_LIMIT];
    Seconds seconds;
    int playouts;
    bool classic; /* the computer does without the network */
    TimeLimit time;
    bool given[SETUP_FIELDS];
} Setup;

/* A first game: 9x9, Black, against 25k. */
Setup setup_default(void);

const char *setup_field_name(SetupField field);

/* Reads a value as people type it. The error says what the field takes. */
bool setup_set(Setup *setup, SetupField field, const char *value, Error *error);

/* Adds a value in a form that setup_set reads. */
void setup_get(const Setup *setup, SetupField field, Text *value);

/* Copies the fields that were given in `over`. */
void setup_overlay(Setup *setup, const Setup *over);

/* Lowers the handicap to what the size allows. */
void setup_fit_handicap(Setup *setup);

Rules setup_rules(const Setup *setup);

/* Whether Black chooses where the handicap stones go. */
bool setup_places_freely(const Setup *setup);

/* Changes a record's rules as far as others were given. */
void setup_overrule(const Setup *setup, Rules *rules);

/* All of White's extra points. */
double setup_komi(const Setup *setup);

/* The level's strength, within the limits given. */
Strength setup_strength(const Setup *setup);

/* Starts a game, with its handicap stones placed unless that is for Black to do. */
void setup_start(const Setup *setup, Game *game);

/* The players change colours, unless there was a handicap. */
static inline Color setup_rematch_color(const Setup *setup, Color color)
{
    return setup->handicap > 0 || color == EMPTY ? color : opponent(color);
}

#endif
