#include "cli/options.h"

#include "base/charset.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/rng.h"
#include "online/transport/server.h"
#include "storage/settings.h"

#include <errno.h>
#include <fnmatch.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_MEGABYTES = 1000,
    FIRST_CODE = 256, /* getopt's code for the first option, clear of every character */
};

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

static bool apply_filter(GameFilter *filter, const Option *option, const char *value, Error *error)
{
    Error cause;
    if (option->id == OPTION_BY && filter->player[0])
        return fail(error, "--by can be given only once");
    if (option->id == OPTION_MINE || option->id == OPTION_OTHERS) {
        if (filter->whose == (option->id == OPTION_MINE ? GAMES_OF_OTHERS : GAMES_OF_MINE))
            return fail(error, "give --mine or --others, not both");
        filter->whose = option->id == OPTION_MINE ? GAMES_OF_MINE : GAMES_OF_OTHERS;
        return true;
    }
    return (option->id == OPTION_BY      ? filter_set_player
            : option->id == OPTION_RANKS ? filter_set_ranks
            : option->id == OPTION_DATES ? filter_set_dates
                                         : filter_set_winner)(filter, value, &cause) ||
           fail(error, "--%s", cause.text);
}

static bool apply_moves(Options *options, const char *value, Error *error)
{
    char first[16];
    size_t length = strcspn(value, "-.");
    const char *last = value[length] ? value + length + strspn(value + length, "-.") : value;
    snprintf(first, sizeof first, "%.*s", (int)length, value);
    options->last_move = INT32_MAX;
    return (parse_int(first, 1, INT32_MAX - 1, &options->first_move) &&
            (!last[0] ||
             parse_int(last, options->first_move, INT32_MAX - 1, &options->last_move))) ||
           fail(error, "--moves takes a first and a last move, such as 31-40 or 31-, not \"%.40s\"",
                value);
}

static bool apply(Options *options, const Option *option, const char *value, Error *error)
{
    Error cause;
    options->starts_game |= (option->id < SETUP_FIELDS || option->id == OPTION_TWO_PLAYERS) &&
                            option->id != SETUP_SECONDS && option->id != SETUP_PLAYOUTS &&
                            option->id != SETUP_CLASSIC;
    if (option->id < SETUP_FIELDS)
        return setup_set(&options->setup, (SetupField)option->id, value ? value : "yes", &cause) ||
               fail(error, "--%s", cause.text);
    if (option->id == OPTION_SEED)
        return parse_seed(value, &options->seed) ||
               fail(error, "--seed takes a whole number from 0, not \"%.40s\"", value);
    if (option->id == OPTION_MOVE)
        return parse_int(value, 0, INT32_MAX - 1, &options->move) ||
               fail(error, "--move takes a whole number from 0, not \"%.40s\"", value);
    if (option->id == OPTION_GAME)
        return parse_int(value + (value[0] == '#'), 1, INT32_MAX, &options->game) ||
               fail(error, "--game takes a whole number from 1, not \"%.40s\"", value);
    if (option->id == OPTION_MOVES)
        return apply_moves(options, value, error);
    if (option->id == OPTION_CROP)
        options->crop = value;
    if (option->id == OPTION_IDLE || option->id == OPTION_DISK)
        return apply_quota(&options->quota, option, value, error);
    if (option->id >= OPTION_BY && option->id <= OPTION_WINNER)
        return apply_filter(&options->filter, option, value, error);
    if (option->id == OPTION_NAME)
        return nickname_parse(value, &options->name, &cause) || fail(error, "--%s", cause.text);
    options->states_rank |= option->id == OPTION_RANK;
    if (option->id == OPTION_RANK)
        return settings_parse_rank(value, &options->rank, &cause) ||
               fail(error, "--%s", cause.text);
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
    if (option->id == OPTION_NETWORK) {
        options->network = value;
        return value[0] || fail(error, "--network takes a file, or built-in");
    }
    if (option->id == OPTION_PLAYER) {
        options->player = value;
        return value[strspn(value, " \t")] || fail(error, "--player takes a name");
    }
    if (option->id == OPTION_SERVER) {
        options->server = value;
        return !server_is_supported() || server_parse(&(Server){0}, value, error) ||
               fail_in(error, "--server");
    }
    if (option->id == OPTION_OUTPUT)
        options->output = value;
    options->force |= option->id == OPTION_FORCE;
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
    for (size_t i = 0; option_table[i].name; i++)
        if ((code == 'h' && option_table[i].id == OPTION_HELP) ||
            (code == 'o' && option_table[i].id == OPTION_OUTPUT))
            return FIRST_CODE + (int)i;
    return code;
}

/* Reads the options, marks them in `used`, and leaves the operands from `optind` on. */
static bool read_options(Options *options, int argc, char **argv, bool used[], Error *error)
{
    struct option long_options[MOST_OPTIONS] = {{0}};
    for (size_t i = 0; option_table[i].name; i++)
        long_options[i] = (struct option){option_table[i].name,
                                          option_table[i].value ? required_argument : no_argument,
                                          NULL, FIRST_CODE + (int)i};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":ho:", long_options, NULL)) != -1;) {
        code = long_code(code);
        optopt = code == ':' ? long_code(optopt) : optopt;
        if (code >= FIRST_CODE) {
            used[code - FIRST_CODE] = true;
            if (!apply(options, &option_table[code - FIRST_CODE], optarg, error))
                return false;
        } else if (optopt >= FIRST_CODE) {
            return fail(error, code == ':' ? "--%s needs a value" : "--%s takes no value",
                        option_table[optopt - FIRST_CODE].name);
        } else {
            return optopt ? fail(error, "unknown option -%c", optopt)
                          : fail(error, "unknown option %.60s", argv[optind - 1]);
        }
    }
    return true;
}

static bool is_named_as_network(const char *path)
{
    return fnmatch("*.bin.gz", path, 0) == 0 || fnmatch("*b[0-9]*c[0-9]*.txt.gz", path, 0) == 0;
}

static bool read_player(Options *options, int count, char **operands, Error *error)
{
    options->mode = MODE_ONLINE_GAMES;
    options->player = count > 0 ? operands[0] : NULL;
    if (count > 1)
        return fail(error, "unexpected argument \"%.60s\"; put a name that has spaces in quotes",
                    operands[1]);
    return options->help || options->version ||
           (options->player && options->player[0] && options->output && options->output[0]) ||
           fail(error, "that needs a player and a folder, as in: online games ann -o games");
}

static bool read_operands(Options *options, bool for_guest, int count, char **operands,
                          Error *error)
{
    if (count == 0)
        return true;
    options->mode = mode_named(operands[0]);
    if (for_guest && !mode_is_for_guests(options->mode))
        return fail(
            error,
            "a guest may ask for learn, table, club, games or a game's options, not \"%.40s\"",
            operands[0]);
    if (options->mode == MODE_VIEW && !strpbrk(operands[0], "./") && access(operands[0], F_OK) != 0)
        return fail(error, "\"%.60s\" is neither a command nor a file", operands[0]);

    for (int i = 0; i < count && !for_guest; i++)
        if (is_named_as_network(operands[i]))
            return fail(error, "to use a KataGo network, give it as: --network %.200s",
                        operands[i]);

    if (options->mode == MODE_ONLINE && count > 1 && strcmp(operands[1], "games") == 0)
        return read_player(options, count - 2, operands + 2, error);
    int next = options->mode != MODE_VIEW;
    if (options->mode == MODE_FIND && next >= count)
        return options->help || options->version ||
               fail(
                   error,
                   "find needs a record with the pattern, and then the files or folders to search");
    if ((options->mode == MODE_RANK || options->mode == MODE_FIND || options->mode == MODE_REVIEW ||
         (options->mode == MODE_LEARN && !for_guest)) &&
        next < count) {
        options->file = operands[next];
        next += options->mode == MODE_FIND;
        options->files = operands + next;
        options->file_count = count - next;
        return true;
    }
    FileUse use = mode_table[options->mode].file;
    if (use != NO_FILE && options->mode != MODE_LEARN && next < count)
        options->file = operands[next++];
    else if (use == NEEDED_FILE && !options->help && !options->version)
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
                         .game = 1,
                         .server = getenv("TENGEN_SERVER") ? getenv("TENGEN_SERVER") : USUAL_SERVER,
                         .stones = -1,
                         .theme = -1};
    bool used[MOST_OPTIONS] = {false};
    if (!read_options(options, argc, argv, used, error) ||
        !read_operands(options, for_guest, argc - optind, argv + optind, error))
        return false;
    for (size_t i = 0; option_table[i].name; i++)
        if (used[i] && for_guest && !option_is_for_guests(&option_table[i]))
            return fail(error, "--%s is not for guests", option_table[i].name);
        else if (used[i] && !(option_table[i].modes >> options->mode & 1U))
            return fail(error, "--%s does not apply to \"tengen %s\"", option_table[i].name,
                        mode_table[options->mode].usage);

    Setup *setup = &options->setup;
    if (setup->given[SETUP_OPPONENT] && setup->given[SETUP_ENGINE])
        return fail(error, "--two-players and --engine cannot be used together");
    if (options->mode == MODE_TABLE && (options->starts_game || options->invited) &&
        !options->table[0] && !options->help)
        return fail(error, "a game's options need a table's name, as in: table friday --size 13");
    if (options->first_move > 0 && options->move != INT32_MAX)
        return fail(error, "--move and --moves cannot be used together");
    if (options->mode == MODE_GTP && setup->auto_level)
        return fail(error, "--level auto follows a player's results, and \"tengen gtp\" has none");
    if (options->mode == MODE_GTP && !setup->given[SETUP_LEVEL])
        setup->level = LEVEL_HARD;
    if (options->network && !settings_means_builtin(options->network)) {
        if (setup->classic)
            return fail(error, "--classic and --network cannot be used together");
        /* The ranks do not use it, so one who names a network means to play it. */
        options->implies_hard = options->mode == MODE_PLAY && !options->states_rank &&
                                !setup->given[SETUP_LEVEL] && !setup->given[SETUP_OPPONENT] &&
                                !setup->given[SETUP_ENGINE];
        if (options->implies_hard)
            return setup_set(setup, SETUP_LEVEL, level_name(LEVEL_HARD), error);
    }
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
