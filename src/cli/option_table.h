/* The subcommands and options, from which come their parsing, the help and the completion. */
#ifndef TENGEN_CLI_OPTION_TABLE_H
#define TENGEN_CLI_OPTION_TABLE_H

#include "play/setup.h"

#include <stdio.h>

typedef enum {
    MODE_PLAY,
    MODE_VIEW,
    MODE_SHOW,
    MODE_SCORE,
    MODE_REVIEW,
    MODE_PROGRESS,
    MODE_SOLVE,
    MODE_RANK,
    MODE_FIND,
    MODE_DIAGRAM,
    MODE_EDIT,
    MODE_LEARN,
    MODE_TABLE,
    MODE_CLUB,
    MODE_ONLINE,
    MODE_ONLINE_GAMES,
    MODE_GUEST,
    MODE_GTP,
    MODE_BENCH
} Mode;

/* An option that is a SetupField has that field's number. */
typedef enum {
    OPTION_TWO_PLAYERS = SETUP_FIELDS,
    OPTION_SEED,
    OPTION_NAME,
    OPTION_RANK,
    OPTION_PLAYER,
    OPTION_BY,
    OPTION_RANKS,
    OPTION_DATES,
    OPTION_MINE,
    OPTION_OTHERS,
    OPTION_WINNER,
    OPTION_GAME,
    OPTION_FOR,
    OPTION_MOVE,
    OPTION_MOVES,
    OPTION_CROP,
    OPTION_NETWORK,
    OPTION_SERVER,
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_ENCODING,
    OPTION_IDLE,
    OPTION_DISK,
    OPTION_ASCII,
    OPTION_STONES,
    OPTION_THEME,
    OPTION_PLAIN,
    OPTION_TAP_TWICE,
    OPTION_NO_MOUSE,
    OPTION_HELP,
    OPTION_VERSION,
} OptionId;

enum { MODE_COUNT = MODE_BENCH + 1, MOST_OPTIONS = 56 };

typedef struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    int id;
    unsigned modes;
    const char *help;    /* NULL for another spelling of the one before */
    const char *choices; /* words to complete its value with; or NULL */
} Option;

/* Whether a subcommand takes records. */
typedef enum { NO_FILE, OPTIONAL_FILE, NEEDED_FILE } FileUse;

typedef struct {
    const char *command; /* NULL for the modes that have no word */
    const char *usage;
    const char *help;
    FileUse file;
} ModeEntry;

/* The first ends with an option that has no name. */
extern const Option option_table[];
extern const ModeEntry mode_table[MODE_COUNT];

/* MODE_VIEW if the word is no subcommand. */
Mode mode_named(const char *word);

bool mode_is_for_guests(Mode mode);
bool option_is_for_guests(const Option *option);

void options_print_help(Mode mode, bool for_guest, FILE *out);

#endif
