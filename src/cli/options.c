#include "cli/options.h"

#include "base/memory.h"
#include "base/parse.h"
#include "base/rng.h"
#include "record/charset.h"
#include "storage/settings.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* An option that is a SetupField has that field's number. */
typedef enum {
    OPTION_TWO_PLAYERS = SETUP_FIELDS,
    OPTION_SEED,
    OPTION_NAME,
    OPTION_FOR,
    OPTION_MOVE,
    OPTION_OUTPUT,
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

enum {
    PLAY = 1 << MODE_PLAY,
    VIEW = 1 << MODE_VIEW | 1 << MODE_EDIT,
    SHOW = 1 << MODE_SHOW,
    SCORE = 1 << MODE_SCORE,
    REVIEW = 1 << MODE_REVIEW,
    SOLVE = 1 << MODE_SOLVE,
    EDIT = 1 << MODE_EDIT,
    RANK = 1 << MODE_RANK,
    LEARN = 1 << MODE_LEARN,
    TABLE = 1 << MODE_TABLE,
    CLUB = 1 << MODE_CLUB,
    GUEST = 1 << MODE_GUEST,
    GTP = 1 << MODE_GTP,
    BENCH = 1 << MODE_BENCH,
    GAMES = PLAY | TABLE,
    SCREENS = GAMES | VIEW | LEARN,
    FOR_GUESTS = GAMES | LEARN | CLUB,
    ANY = SCREENS | SHOW | SCORE | REVIEW | GTP | BENCH,
    MOST_MEGABYTES = 1000,
    FIRST_CODE = 256, /* getopt's code for the first option, clear of every character */
};

typedef struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    int id;
    unsigned modes;
    const char *help; /* NULL for another spelling of the one before */
} Option;

static const Option table[] = {
    {"size", "N", SETUP_SIZE, GAMES | EDIT | BENCH, "board size, 5 to 19"},
    {"level", "L", SETUP_LEVEL, PLAY | VIEW | GTP,
     "30k to 3d, easy, medium or hard; auto follows your rank"},
    {"two-players", NULL, OPTION_TWO_PLAYERS, PLAY, "two people at one keyboard"},
    {"color", "C", SETUP_COLOR, GAMES | REVIEW | SOLVE,
     "black, white or random: yours, or the side to look at"},
    {"colour", "C", SETUP_COLOR, GAMES | REVIEW | SOLVE, NULL},
    {"handicap", "N", SETUP_HANDICAP, GAMES, "2 to 9 stones for Black"},
    {"rules", "R", SETUP_RULES, ANY & ~(BENCH | LEARN),
     "chinese, simple, japanese, korean, aga, nz, tromp-taylor"},
    {"komi", "K", SETUP_KOMI, GAMES | SCORE, "all of White's extra points"},
    {"ko", "RULE", SETUP_KO, GAMES | VIEW | GTP, "simple, superko or situational"},
    {"time", "T", SETUP_TIME, GAMES, "clocks: 10m, 5m+10s (Fischer) or 10m+5x30s (byo-yomi)"},
    {"engine", "COMMAND", SETUP_ENGINE, PLAY | VIEW | REVIEW,
     "a GTP engine, or its name, to play or analyse"},
    {"name", "TEXT", OPTION_NAME, GAMES, "your nickname, at tables and in records"},
    {"for", "PLAYER", OPTION_FOR, TABLE, "keep the other seat for this account or guest"},
    {"move", "N", OPTION_MOVE, SHOW | SCORE, "the position after move N; 0 is the start"},
    {"output", "OUT", OPTION_OUTPUT, REVIEW,
     "or -o: write the record with comments and variations"},
    {"encoding", "NAME", OPTION_ENCODING, (ANY | RANK | SOLVE) & ~(BENCH | TABLE),
     "of the records, such as GBK or Shift-JIS"},
    {"seconds", "S", SETUP_SECONDS, PLAY | VIEW | SOLVE | GUEST | GTP | BENCH,
     "the most that a search may take"},
    {"playouts", "N", SETUP_PLAYOUTS, PLAY | VIEW | GTP | BENCH, "exactly this many in a search"},
    {"seed", "N", OPTION_SEED, ANY & ~SHOW, "repeat the same random choices"},
    {"classic", NULL, SETUP_CLASSIC, ANY & ~(SHOW | REVIEW), "search without the neural network"},
    {"idle", "T", OPTION_IDLE, GUEST, "let a guest go after this long without a key"},
    {"disk", "MB", OPTION_DISK, GUEST, "the room for each guest's saved games"},
    {"ascii", NULL, OPTION_ASCII, SCREENS | SHOW | SCORE, "draw with plain characters"},
    {"stones", "S", OPTION_STONES, SCREENS, "small, large, or picture where the terminal can"},
    {"theme", "T", OPTION_THEME, SCREENS, "wood, slate, moss, contrast or colour-blind"},
    {"plain", NULL, OPTION_PLAIN, SCREENS | SHOW | SCORE | REVIEW | RANK | SOLVE,
     "lines of text, for screen readers and pipes"},
    {"tap-twice", NULL, OPTION_TAP_TWICE, SCREENS, "a first tap marks, a second plays"},
    {"no-mouse", NULL, OPTION_NO_MOUSE, SCREENS, "leave the mouse to the terminal"},
    {"help", NULL, OPTION_HELP, ANY | GUEST | RANK | SOLVE | CLUB, "print this help"},
    {"version", NULL, OPTION_VERSION, ANY | GUEST | RANK | SOLVE | CLUB, "print the version"},
};

static const struct {
    const char *command; /* NULL for the modes that have no word */
    const char *usage;
    const char *help;
} modes[] = {
    [MODE_PLAY] = {NULL, "[OPTIONS]", "play Go; a game option skips the menu"},
    [MODE_VIEW] = {NULL, "FILE|FOLDER", "study a record, or choose among many"},
    [MODE_SHOW] = {"show", "show FILE", "print a position as text; - is standard input"},
    [MODE_SCORE] = {"score", "score FILE", "print the dead stones and the count"},
    [MODE_REVIEW] = {"review", "review FILE", "find a game's mistakes"},
    [MODE_RANK] = {"rank", "rank FILE...", "say what rank each side played like"},
    [MODE_SOLVE] = {"solve", "solve FILE", "answer a life-and-death problem or a tesuji"},
    [MODE_EDIT] = {"edit", "edit [FILE]", "edit a record, or an empty board"},
    [MODE_LEARN] = {"learn", "learn [FILE...]",
                    "lessons and puzzles, or the problems in files and folders"},
    [MODE_TABLE] = {"table", "table [NAME]",
                    "play someone at another terminal, or list the tables"},
    [MODE_CLUB] = {"club", "club", "print the ladder and the results of the tables"},
    [MODE_GUEST] = {"guest", "guest", "the forced command of a public SSH account"},
    [MODE_GTP] = {"gtp", "gtp", "be a GTP engine, at full strength by default"},
    [MODE_BENCH] = {"bench", "bench", "measure the engine's speed and memory"},
};

/* A list of what is allowed, so that a new option is closed to guests until it is named here. */
static bool is_for_guests(const Option *option)
{
    static const int allowed[] = {
        SETUP_SIZE,  SETUP_LEVEL,    SETUP_COLOR,   SETUP_HANDICAP,   SETUP_RULES,
        SETUP_KOMI,  SETUP_KO,       SETUP_TIME,    SETUP_CLASSIC,    OPTION_TWO_PLAYERS,
        OPTION_SEED, OPTION_ASCII,   OPTION_PLAIN,  OPTION_TAP_TWICE, OPTION_NO_MOUSE,
        OPTION_HELP, OPTION_VERSION, OPTION_STONES, OPTION_THEME,     OPTION_NAME,
        OPTION_FOR};
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        if (option->id == allowed[i])
            return true;
    return false;
}

void options_print_help(Mode mode, bool for_guest, FILE *out)
{
    bool all = modes[mode].command == NULL;
    fputs("Usage:\n", out);
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        if (all ? !for_guest || FOR_GUESTS >> i & 1U : i == mode)
            fprintf(out, "  %s %-15s %s\n", for_guest ? "ssh -t HOST --" : "tengen", modes[i].usage,
                    modes[i].help);
    if (all && for_guest)
        fputs("  ssh HOST games               print your games as SGF\n", out);
    fputs("\nOptions:\n", out);
    for (const Option *option = table; option < table + COUNT_OF(table); option++)
        if (option->help && (!for_guest || is_for_guests(option)) &&
            option->modes >> (all ? MODE_PLAY : mode) & 1U)
            fprintf(out, "  --%s %-*s %s\n", option->name, 17 - (int)strlen(option->name),
                    option->value ? option->value : "", option->help);
    fputs(all ? "\nIn the game, ? shows the keys and the rules. See also tengen(6).\n"
              : "\nSee also tengen(6).\n",
          out);
}

static bool parse_seed(const char *value, uint64_t *seed)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(value, &end, 10);
    return errno == 0 && end != value && *end == '\0' && !strchr(value, '-');
}

static bool apply_quota(Quota *quota, const Option *option, const char *value, Error *error)
{
    int number = 0;
    if (option->id == OPTION_IDLE) {
        bool ok = duration_parse(value, &number) && number > 0;
        quota->idle = number;
        return ok || fail(error, "--idle takes a time such as 30m, not \"%.40s\"", value);
    }
    bool ok = parse_int(value, 1, MOST_MEGABYTES, &number);
    quota->disk = (size_t)number << 20;
    return ok ||
           fail(error, "--disk takes megabytes from 1 to %d, not \"%.40s\"", MOST_MEGABYTES, value);
}

static bool apply(Options *options, const Option *option, const char *value, Error *error)
{
    Error cause;
    options->starts_game |= option->id <= OPTION_TWO_PLAYERS && option->id != SETUP_SECONDS &&
                            option->id != SETUP_PLAYOUTS && option->id != SETUP_CLASSIC;
    if (option->id < SETUP_FIELDS)
        return setup_set(&options->setup, (SetupField)option->id, value ? value : "yes", &cause) ||
               fail(error, "--%s", cause.text);
    if (option->id == OPTION_SEED)
        return parse_seed(value, &options->seed) ||
               fail(error, "--seed takes a whole number from 0, not \"%.40s\"", value);
    if (option->id == OPTION_MOVE)
        return parse_int(value, 0, INT32_MAX - 1, &options->move) ||
               fail(error, "--move takes a whole number from 0, not \"%.40s\"", value);
    if (option->id == OPTION_IDLE || option->id == OPTION_DISK)
        return apply_quota(&options->quota, option, value, error);
    if (option->id == OPTION_NAME)
        return nickname_parse(value, &options->name, &cause) || fail(error, "--%s", cause.text);
    if (option->id == OPTION_FOR)
        options->invited = value;
    if (option->id == OPTION_STONES)
        return toggle_parse(TOGGLE_STONES, value, &options->stones, &cause) ||
               fail(error, "--%s", cause.text);
    if (option->id == OPTION_THEME)
        return toggle_parse(TOGGLE_THEME, value, &options->theme, &cause) ||
               fail(error, "--%s", cause.text);
    if (option->id == OPTION_ENCODING) {
        options->encoding = value;
        return charset_is_known(value) ||
               fail(error, "--encoding takes a name that iconv -l lists, not \"%.40s\"", value);
    }
    if (option->id == OPTION_TWO_PLAYERS)
        setup_set(&options->setup, SETUP_OPPONENT, "friend", error);
    if (option->id == OPTION_OUTPUT)
        options->output = value;
    options->ascii |= option->id == OPTION_ASCII;
    options->plain |= option->id == OPTION_PLAIN;
    options->tap_twice |= option->id == OPTION_TAP_TWICE;
    options->no_mouse |= option->id == OPTION_NO_MOUSE;
    options->help |= option->id == OPTION_HELP;
    options->version |= option->id == OPTION_VERSION;
    return true;
}

/* The code of the long option that a short one stands for. */
static int long_code(int code)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if ((code == 'h' && table[i].id == OPTION_HELP) ||
            (code == 'o' && table[i].id == OPTION_OUTPUT))
            return FIRST_CODE + (int)i;
    return code;
}

/* Reads the options, marks them in `used`, and leaves the operands from `optind` on. */
static bool read_options(Options *options, int argc, char **argv, bool used[], Error *error)
{
    struct option long_options[COUNT_OF(table) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        long_options[i] =
            (struct option){table[i].name, table[i].value ? required_argument : no_argument, NULL,
                            FIRST_CODE + (int)i};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":ho:", long_options, NULL)) != -1;) {
        code = long_code(code);
        optopt = code == ':' ? long_code(optopt) : optopt;
        if (code >= FIRST_CODE) {
            used[code - FIRST_CODE] = true;
            if (!apply(options, &table[code - FIRST_CODE], optarg, error))
                return false;
        } else if (optopt >= FIRST_CODE) {
            return fail(error, "--%s %s", table[optopt - FIRST_CODE].name,
                        code == ':' ? "needs a value" : "takes no value");
        } else {
            return optopt ? fail(error, "unknown option -%c", optopt)
                          : fail(error, "unknown option %.60s", argv[optind - 1]);
        }
    }
    return true;
}

static bool read_operands(Options *options, bool for_guest, int count, char **operands,
                          Error *error)
{
    if (count == 0)
        return true;
    options->mode = MODE_VIEW;
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        if (modes[i].command && strcmp(operands[0], modes[i].command) == 0)
            options->mode = (Mode)i;
    if (for_guest && !(FOR_GUESTS >> options->mode & 1U))
        return fail(
            error,
            "a guest may ask for learn, table, club, games or a game's options, not \"%.40s\"",
            operands[0]);
    if (options->mode == MODE_VIEW && !strpbrk(operands[0], "./") && access(operands[0], F_OK) != 0)
        return fail(error, "\"%.60s\" is neither a command nor a file", operands[0]);

    int next = options->mode != MODE_VIEW;
    if ((options->mode == MODE_RANK || (options->mode == MODE_LEARN && !for_guest)) &&
        next < count) {
        options->file = operands[next];
        options->files = operands + next;
        options->file_count = count - next;
        return true;
    }
    if (options->mode <= MODE_EDIT && next < count)
        options->file = operands[next++];
    else if (options->mode <= MODE_RANK && !options->help && !options->version)
        return fail(error, "%s needs a file, or - for standard input", operands[0]);
    else if (options->mode == MODE_TABLE && next < count &&
             !table_name_parse(operands[next++], options->table, error))
        return false;
    return next == count || fail(error, "unexpected argument \"%.60s\"", operands[next]);
}

static bool check_handicap(int handicap, int size, Error *error)
{
    int limit = handicap_game_limit(size);
    if (handicap <= limit)
        return true;
    if (limit == 0)
        return fail(error, "--handicap needs a board of 7x7 or more, not %dx%d", size, size);
    return fail(error, "--handicap is at most %d on %dx%d, not %d", limit, size, size, handicap);
}

static bool parse(Options *options, bool for_guest, int argc, char **argv, Error *error)
{
    *options = (Options){.setup = setup_default(),
                         .seed = rng_fresh_seed(),
                         .move = INT32_MAX,
                         .stones = -1,
                         .theme = -1};
    bool used[COUNT_OF(table)] = {false};
    if (!read_options(options, argc, argv, used, error) ||
        !read_operands(options, for_guest, argc - optind, argv + optind, error))
        return false;
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (used[i] && for_guest && !is_for_guests(&table[i]))
            return fail(error, "--%s is not for guests", table[i].name);
        else if (used[i] && !(table[i].modes >> options->mode & 1U))
            return fail(error, "--%s does not apply to \"tengen %s\"", table[i].name,
                        modes[options->mode].usage);

    Setup *setup = &options->setup;
    if (setup->given[SETUP_OPPONENT] && setup->given[SETUP_ENGINE])
        return fail(error, "--two-players and --engine cannot be used together");
    if (options->mode == MODE_TABLE && (options->starts_game || options->invited) &&
        !options->table[0] && !options->help)
        return fail(error, "a game's options need a table's name, as in: table friday --size 13");
    if (options->mode == MODE_GTP && setup->auto_level)
        return fail(error, "--level auto follows a player's results, and \"tengen gtp\" has none");
    if (options->mode == MODE_GTP && !setup->given[SETUP_LEVEL])
        setup->level = LEVEL_HARD;
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    return parse(options, false, argc, argv, error);
}

bool options_parse_for_guest(Options *options, int argc, char **argv, Error *error)
{
    return parse(options, true, argc, argv, error);
}

bool options_choose_game(const Options *options, Setup *setup, Error *error)
{
    const bool *given = options->setup.given;
    if (given[SETUP_LEVEL] || given[SETUP_COLOR])
        setup->opponent = OPPONENT_COMPUTER;
    if (options->setup.auto_level)
        setup->handicap = 0;
    /* A komi in the settings is for even games. */
    if ((given[SETUP_HANDICAP] ? options->setup.handicap : setup->handicap) > 0)
        setup->given[SETUP_KOMI] = false;
    setup_overlay(setup, &options->setup);
    /* At a table, a colour picks among a player's seats only if it was given now. */
    setup->given[SETUP_COLOR] = given[SETUP_COLOR];
    if (given[SETUP_HANDICAP])
        return check_handicap(setup->handicap, setup->size, error);
    setup_fit_handicap(setup);
    return true;
}
