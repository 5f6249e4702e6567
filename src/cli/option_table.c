#include "cli/option_table.h"

#include "base/memory.h"

#include <string.h>

enum {
    PLAY = 1 << MODE_PLAY,
    VIEW = 1 << MODE_VIEW | 1 << MODE_EDIT,
    SHOW = 1 << MODE_SHOW,
    SCORE = 1 << MODE_SCORE,
    REVIEW = 1 << MODE_REVIEW,
    PROGRESS = 1 << MODE_PROGRESS,
    SOLVE = 1 << MODE_SOLVE,
    EDIT = 1 << MODE_EDIT,
    RANK = 1 << MODE_RANK,
    FIND = 1 << MODE_FIND,
    DIAGRAM = 1 << MODE_DIAGRAM,
    LEARN = 1 << MODE_LEARN,
    TABLE = 1 << MODE_TABLE,
    CLUB = 1 << MODE_CLUB,
    ONLINE = 1 << MODE_ONLINE,
    FETCH = 1 << MODE_ONLINE_GAMES,
    GUEST = 1 << MODE_GUEST,
    GTP = 1 << MODE_GTP,
    BENCH = 1 << MODE_BENCH,
    GAMES = PLAY | TABLE,
    SCREENS = GAMES | VIEW | LEARN | ONLINE,
    FOR_GUESTS = GAMES | LEARN | CLUB,
    ANY = SCREENS | SHOW | SCORE | REVIEW | GTP | BENCH,
};

const Option option_table[] = {
    {"size", "N", SETUP_SIZE, GAMES | EDIT | BENCH, "board size, 5 to 19", "9 13 19"},
    {"level", "L", SETUP_LEVEL, PLAY | VIEW | GTP,
     "30k to 3d, easy, medium or hard; in a game, auto for your rank", "auto"},
    {"two-players", NULL, OPTION_TWO_PLAYERS, PLAY, "two people at one keyboard", NULL},
    {"color", "C", SETUP_COLOR, GAMES | REVIEW | SOLVE,
     "black, white or random: yours, or the side to look at", "black white random"},
    {"colour", "C", SETUP_COLOR, GAMES | REVIEW | SOLVE, NULL, "black white random"},
    {"handicap", "N", SETUP_HANDICAP, GAMES, "2 to 9 stones for Black", "0 2 3 4 5 6 7 8 9"},
    {"placement", "P", SETUP_PLACEMENT, GAMES, "of those stones: fixed on the star points, or free",
     "fixed free"},
    {"rules", "R", SETUP_RULES, ANY & ~(BENCH | LEARN | ONLINE),
     "chinese, simple, japanese, korean, aga, nz, tromp-taylor",
     "chinese simple japanese korean aga nz tromp-taylor"},
    {"komi", "K", SETUP_KOMI, GAMES | SCORE, "all of White's extra points", NULL},
    {"ko", "RULE", SETUP_KO, GAMES | VIEW | GTP, "simple, superko or situational",
     "simple superko situational"},
    {"time", "T", SETUP_TIME, GAMES, "10m, 5m+10s, 10m+5x30s (byo-yomi), 10m+25/5m (Canadian)",
     "10m 5m+10s 10m+5x30s 10m+25/5m"},
    {"engine", "COMMAND", SETUP_ENGINE, PLAY | VIEW | REVIEW,
     "a GTP engine, or its name, to play or analyse", NULL},
    {"network", "FILE", OPTION_NETWORK, SCREENS | REVIEW | SOLVE | GUEST | GTP | BENCH,
     "a KataGo network, to play at full strength and analyse", "built-in"},
    {"name", "TEXT", OPTION_NAME, GAMES | VIEW, "your nickname, at tables and in records", NULL},
    {"rank", "R", OPTION_RANK, GAMES | LEARN,
     "your own rank, 30k to 9d, from which your rating starts", "none"},
    {"player", "NAME", OPTION_PLAYER, REVIEW | PROGRESS | RANK, "who you are in the records", NULL},
    {"by", "NAME", OPTION_BY, FIND, "only games of a player with this in their name", NULL},
    {"ranks", "R..R", OPTION_RANKS, FIND, "only games between players of these ranks, up to 9p",
     NULL},
    {"dates", "D..D", OPTION_DATES, FIND, "only games of these years, months or days", NULL},
    {"winner", "C", OPTION_WINNER, FIND, "only games won by the pattern's black or white",
     "black white"},
    {"mine", NULL, OPTION_MINE, FIND, "only your own games", NULL},
    {"others", NULL, OPTION_OTHERS, FIND, "only games that are not your own", NULL},
    {"game", "N", OPTION_GAME, SHOW | SCORE | SOLVE | DIAGRAM,
     "this game of a collection, and not the first", NULL},
    {"for", "PLAYER", OPTION_FOR, TABLE, "keep the other seat for this account or guest", NULL},
    {"move", "N", OPTION_MOVE, SHOW | SCORE | DIAGRAM, "the position after move N; 0 is the start",
     NULL},
    {"moves", "A-B", OPTION_MOVES, DIAGRAM, "number these moves; A- goes on to the end", NULL},
    {"crop", "P-Q", OPTION_CROP, DIAGRAM, "only the rectangle between two points, such as A1-J10",
     NULL},
    {"output", "OUT", OPTION_OUTPUT, REVIEW | DIAGRAM | FETCH,
     "or -o: write the annotated record, the diagram or the games there", NULL},
    {"server", "URL", OPTION_SERVER, SCREENS | FETCH, "in place of online-go.com", NULL},
    {"force", NULL, OPTION_FORCE, REVIEW | DIAGRAM, "let -o replace a file without asking", NULL},
    {"encoding", "NAME", OPTION_ENCODING, (ANY | RANK | SOLVE | FIND | DIAGRAM) & ~(BENCH | TABLE),
     "of the records, such as GBK or Shift-JIS", NULL},
    {"seconds", "S", SETUP_SECONDS, PLAY | VIEW | REVIEW | SOLVE | GUEST | GTP | BENCH,
     "the most that a search, or a game's review, may take", NULL},
    {"playouts", "N", SETUP_PLAYOUTS, PLAY | VIEW | GTP | BENCH, "exactly this many in a search",
     NULL},
    {"seed", "N", OPTION_SEED, ANY & ~SHOW, "repeat the same random choices", NULL},
    {"classic", NULL, SETUP_CLASSIC, ANY & ~(SHOW | REVIEW), "search without the neural network",
     NULL},
    {"idle", "T", OPTION_IDLE, GUEST, "let a guest go after this long without a key", NULL},
    {"disk", "MB", OPTION_DISK, GUEST, "the room for each guest's saved games", NULL},
    {"ascii", NULL, OPTION_ASCII, SCREENS | SHOW | SCORE, "draw with plain characters", NULL},
    {"stones", "S", OPTION_STONES, SCREENS, "small, large, or picture where the terminal can",
     "large small picture"},
    {"theme", "T", OPTION_THEME, SCREENS, "wood, slate, moss, contrast or colour-blind",
     "wood slate moss contrast colour-blind"},
    {"plain", NULL, OPTION_PLAIN,
     SCREENS | SHOW | SCORE | REVIEW | PROGRESS | RANK | SOLVE | FIND | DIAGRAM | FETCH,
     "lines of text, for screen readers and pipes", NULL},
    {"tap-twice", NULL, OPTION_TAP_TWICE, SCREENS, "a first tap marks, a second plays", NULL},
    {"no-mouse", NULL, OPTION_NO_MOUSE, SCREENS, "leave the mouse to the terminal", NULL},
    {"help", NULL, OPTION_HELP,
     ANY | GUEST | RANK | SOLVE | CLUB | PROGRESS | FIND | DIAGRAM | FETCH, "print this help",
     NULL},
    {"version", NULL, OPTION_VERSION,
     ANY | GUEST | RANK | SOLVE | CLUB | PROGRESS | FIND | DIAGRAM | FETCH, "print the version",
     NULL},
    {0},
};

_Static_assert(COUNT_OF(option_table) <= MOST_OPTIONS, "room for every option");

const ModeEntry mode_table[MODE_COUNT] = {
    [MODE_PLAY] = {NULL, "[OPTIONS]", "play Go; a game option skips the menu", NO_FILE},
    [MODE_VIEW] = {NULL, "FILE|FOLDER", "study a record, or choose among many", NEEDED_FILE},
    [MODE_SHOW] = {"show", "show FILE", "print a position as text; - is standard input",
                   NEEDED_FILE},
    [MODE_SCORE] = {"score", "score FILE", "print the dead stones and the count", NEEDED_FILE},
    [MODE_REVIEW] = {"review", "review FILE...",
                     "find the mistakes in games, or in folders of them", NEEDED_FILE},
    [MODE_PROGRESS] = {"progress", "progress", "say what all your reviewed games show", NO_FILE},
    [MODE_RANK] = {"rank", "rank FILE...", "say what rank each side played like", NEEDED_FILE},
    [MODE_SOLVE] = {"solve", "solve FILE", "answer a life-and-death problem or a tesuji",
                    NEEDED_FILE},
    [MODE_FIND] = {"find", "find SGF FILE...",
                   "list the games that have a position, and what came next", NEEDED_FILE},
    [MODE_DIAGRAM] = {"diagram", "diagram FILE",
                      "draw a position or moves as text, SVG or an HTML page", NEEDED_FILE},
    [MODE_EDIT] = {"edit", "edit [FILE]", "edit a record, or an empty board", OPTIONAL_FILE},
    [MODE_LEARN] = {"learn", "learn [FILE...]",
                    "lessons and puzzles, or the problems in files and folders", OPTIONAL_FILE},
    [MODE_TABLE] = {"table", "table [NAME]", "play someone at another terminal, or list the tables",
                    NO_FILE},
    [MODE_CLUB] = {"club", "club", "print the ladder and the results of the tables", NO_FILE},
    [MODE_ONLINE] = {"online", "online", "play or watch on online-go.com", NO_FILE},
    [MODE_ONLINE_GAMES] = {NULL, "online games NAME",
                           "fetch a player's finished games into -o FOLDER", NO_FILE},
    [MODE_GUEST] = {"guest", "guest", "the forced command of a public SSH account", NO_FILE},
    [MODE_GTP] = {"gtp", "gtp", "be a GTP engine, at full strength by default", NO_FILE},
    [MODE_BENCH] = {"bench", "bench", "measure the engine's speed and memory", NO_FILE},
};

Mode mode_named(const char *word)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (mode_table[mode].command && strcmp(word, mode_table[mode].command) == 0)
            return (Mode)mode;
    return MODE_VIEW;
}

bool mode_is_for_guests(Mode mode)
{
    return FOR_GUESTS >> mode & 1U;
}

/* A list of what is allowed, so that a new option is closed to guests until it is named here. */
bool option_is_for_guests(const Option *option)
{
    static const int allowed[] = {
        SETUP_SIZE,  SETUP_LEVEL,     SETUP_COLOR,   SETUP_HANDICAP,   SETUP_RULES,
        SETUP_KOMI,  SETUP_KO,        SETUP_TIME,    SETUP_CLASSIC,    OPTION_TWO_PLAYERS,
        OPTION_SEED, OPTION_ASCII,    OPTION_PLAIN,  OPTION_TAP_TWICE, OPTION_NO_MOUSE,
        OPTION_HELP, OPTION_VERSION,  OPTION_STONES, OPTION_THEME,     OPTION_NAME,
        OPTION_FOR,  SETUP_PLACEMENT, OPTION_RANK};
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        if (option->id == allowed[i])
            return true;
    return false;
}

void options_print_help(Mode mode, bool for_guest, FILE *out)
{
    bool all = mode == MODE_PLAY || mode == MODE_VIEW;
    fputs("Usage:\n", out);
    for (size_t i = 0; i < MODE_COUNT; i++)
        if (all ? !for_guest || mode_is_for_guests((Mode)i)
                : i == mode || (mode == MODE_ONLINE && i == MODE_ONLINE_GAMES))
            fprintf(out, "  %s %-17s %s\n", for_guest ? "ssh -t HOST --" : "tengen",
                    mode_table[i].usage, mode_table[i].help);
    if (all && for_guest)
        fputs("  ssh HOST games               print your games as SGF\n", out);
    fputs("\nOptions:\n", out);
    for (const Option *option = option_table; option->name; option++)
        if (option->help && (!for_guest || option_is_for_guests(option)) &&
            option->modes >> (all ? MODE_PLAY : mode) & 1U)
            fprintf(out, "  --%s %-*s %s\n", option->name, 17 - (int)strlen(option->name),
                    option->value ? option->value : "", option->help);
    fprintf(out,
            all ? "\nIn the game, ? shows the keys and the rules. See also %s.\n"
                : "\nSee also %s.\n",
            mode == MODE_GTP                                   ? "tengen-gtp(7)"
            : mode == MODE_ONLINE || mode == MODE_ONLINE_GAMES ? "tengen-online(7)"
            : mode == MODE_GUEST                               ? "tengen-hosting(7)"
                                                               : "tengen(6)");
}
