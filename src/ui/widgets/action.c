#include "ui/widgets/action.h"

#include "base/memory.h"
#include "session/common/command.h"
#include "session/study/state.h"
#include "storage/settings.h"

// clang-format off
#define DO(action) {action, 0}
#define SEND(command) {ACTION_COMMAND, command}
#define ASK(prompt) {ACTION_ASK, prompt}
#define FLIP(toggle) {ACTION_TOGGLE, toggle}
#define SHOW(cover) {ACTION_COVER, cover}
#define TOOL(tool) {ACTION_TOOL, tool}
// clang-format on

#define GAME (IN_PLAY | IN_COUNT | IN_RESULT)
#define VIEWER (IN_RECORD | IN_VARIATION | IN_EDITOR)
#define CHANGING (IN_VARIATION | IN_EDITOR)
#define STUDY (VIEWER | IN_REVIEW)
#define STEPPING (IN_RECORD | IN_REVIEW)
#define PLACING (IN_PLAY | CHANGING | IN_GUESSING | TASK_ASKING | TABLE_PLAYING)
#define CURSOR (PLACING | IN_COUNT | TABLE_COUNTING)
#define BOARD (GAME | VIEWER | IN_GUESSING)
#define LONG_LISTS (IN_GAMES | IN_RECORD_LIST)
#define LISTS (IN_MENU | IN_GAMES | IN_HELP | IN_LESSONS | IN_TABLES | IN_DETAILS | IN_SETTINGS)
#define ANYWHERE                                                                                   \
    (BOARD | IN_MENU | IN_GAMES | IN_LESSONS | IN_TASK | IN_REVIEW | IN_TABLES | AT_TABLE |        \
     IN_RATING | IN_DETAILS | IN_SETTINGS)

/* A slow link can leak an escape sequence as digits, capitals, '[', '<' or 'm', so none of those
 * does anything that is hard to take back. */
static const Binding table[] = {
    {DO(ACTION_UP), CURSOR | LISTS, {PRESS_UP, 'k'}, NULL, "move the cursor up"},
    {DO(ACTION_DOWN), CURSOR | LISTS, {PRESS_DOWN, 'j'}, NULL, "down"},
    {DO(ACTION_LEFT), CURSOR | LISTS, {PRESS_LEFT, 'h'}, NULL, "left"},
    {DO(ACTION_RIGHT), CURSOR | LISTS, {PRESS_RIGHT, 'l'}, NULL, "right"},
    {DO(ACTION_UP), IN_RECORD_LIST, {PRESS_UP}, NULL, "the game before; typing searches"},
    {DO(ACTION_DOWN), IN_RECORD_LIST, {PRESS_DOWN}, NULL, "the next game"},
    {DO(ACTION_PAGE_DOWN), IN_RECORD_LIST, {PRESS_PAGE_DOWN}, NULL, "down a page"},
    {DO(ACTION_PAGE_UP), LONG_LISTS | IN_HELP, {PRESS_PAGE_UP}, NULL, "up a page"},
    {DO(ACTION_PAGE_DOWN), IN_GAMES | IN_HELP, {PRESS_PAGE_DOWN, ' '}, NULL, "down a page"},
    {DO(ACTION_FIRST), LONG_LISTS, {PRESS_HOME}, NULL, "the first"},
    {DO(ACTION_LAST), LONG_LISTS, {PRESS_END}, NULL, "the last"},
    {DO(ACTION_SELECT), PLACING, {PRESS_ENTER, ' '}, NULL, "play a stone; so does a click"},
    {DO(ACTION_SELECT),
     IN_COUNT | TABLE_COUNTING,
     {PRESS_ENTER, ' '},
     NULL,
     "mark a group dead or alive"},
    {DO(ACTION_SELECT), AT_HOME, {PRESS_ENTER, ' '}, "choose", "start, continue or open"},
    {DO(ACTION_SELECT), IN_NEW_GAME, {PRESS_ENTER, ' '}, "start", "start the game"},
    {DO(ACTION_SELECT), IN_SETTINGS, {PRESS_ENTER, ' '}, "change", "take the next value"},
    {DO(ACTION_BACK),
     IN_NEW_GAME | IN_SETTINGS,
     {'b', PRESS_ESCAPE},
     "back",
     "back to the home screen"},
    {DO(ACTION_LEFT), IN_SUBMENU, {'b', PRESS_ESCAPE}, NULL, NULL},
    {DO(ACTION_ACCEPT), WITH_PICTURE_OFFER, {'p'}, "picture stones", NULL},
    {SHOW(COVER_NEW_GAME), AT_HOME, {'n'}, NULL, "the details of a new game"},
    {SHOW(COVER_SETTINGS), AT_HOME, {'s'}, NULL, "the settings"},
    {SEND(COMMAND_OPEN),
     IN_GAMES,
     {PRESS_ENTER},
     "open",
     "continue a game, or replay a finished one"},
    {SEND(COMMAND_OPEN),
     IN_RECORD_LIST,
     {PRESS_ENTER, PRESS_RIGHT},
     "open",
     "open the game or the folder"},
    {SEND(COMMAND_LEAVE),
     IN_RECORD_LIST,
     {PRESS_LEFT, PRESS_ESCAPE},
     "leave",
     "leave; Esc first clears the search"},
    {DO(ACTION_HELP), IN_RECORD_LIST, {'?'}, "help", "this help"},
    {DO(ACTION_SELECT), IN_DETAILS, {PRESS_ENTER, ' '}, "change", "change the detail"},
    {SEND(COMMAND_OPEN), IN_LESSONS, {PRESS_ENTER, ' '}, "open", "start a lesson, or the puzzles"},
    {DO(ACTION_SELECT), IN_TABLES, {PRESS_ENTER, ' '}, "join", "sit down at a table, or watch"},
    {ASK(PROMPT_TABLE), IN_TABLES, {'o'}, "open a table", "name a table, perhaps for one player"},
    {SHOW(COVER_NEW_GAME),
     IN_TABLES,
     {'n'},
     "terms",
     "choose the size, handicap and rules for that"},
    {SEND(COMMAND_CLUB), IN_TABLES, {'c'}, "ladder", "the club's ladder and results"},
    {ASK(PROMPT_NAME), IN_TABLES | IN_SETTINGS, {'m'}, "my name", "choose your nickname"},
    {SEND(COMMAND_YES), WITH_SEAT_OFFER, {'y'}, "yes, play", "accept a table's handicap and clock"},
    {SEND(COMMAND_LEAVE), WITH_SEAT_OFFER, {'n'}, "no", NULL},
    {SEND(COMMAND_STEP_BACK),
     TABLE_WATCHING,
     {PRESS_LEFT, 'h'},
     "look back",
     "while watching, step back through the game"},
    {ASK(PROMPT_REMARK), TABLE_WATCHING, {'t'}, "talk", "say something to the other watchers"},
    {SEND(COMMAND_YES), WITH_REQUEST, {'y'}, "grant", "let the other player undo"},
    {SEND(COMMAND_NO), WITH_REQUEST, {'n'}, "refuse", "refuse the undo"},
    {DO(ACTION_SELECT), IN_PROMPT, {PRESS_ENTER}, "ok", NULL},
    {DO(ACTION_NEW_LINE), IN_COMMENT, {PRESS_TAB}, "new line", NULL},
    {DO(ACTION_BACK), IN_PROMPT, {PRESS_ESCAPE}, "cancel", NULL},
    {DO(ACTION_SELECT), IN_QUESTION, {'y'}, "yes", NULL},
    {DO(ACTION_BACK), IN_QUESTION, {'n', PRESS_ESCAPE}, "no", NULL},
    {DO(ACTION_SELECT), IN_ENGINE_QUESTION, {'y'}, "yes, run it", NULL},
    {SEND(COMMAND_NO), IN_ENGINE_QUESTION, {'n', PRESS_ESCAPE}, "no", NULL},
    {DO(ACTION_SCROLL_UP), IN_ENGINE_QUESTION, {PRESS_UP, '-'}, NULL, NULL},
    {DO(ACTION_SCROLL_DOWN), IN_ENGINE_QUESTION, {PRESS_DOWN, '+'}, NULL, NULL},

    {SEND(COMMAND_LEARN), WITH_OFFER, {'y'}, "yes, teach me", NULL},
    {SEND(COMMAND_NEXT), TASK_SOLVED, {PRESS_ENTER, ' '}, "go on", "go on, once it is solved"},
    {SEND(COMMAND_UNDO), TASK_FAILED, {PRESS_ENTER, 'u'}, "try again", "take back a wrong move"},
    {SEND(COMMAND_START), TASK_STARTS_GAME, {PRESS_ENTER, ' '}, "begin", NULL},
    {SEND(COMMAND_UNDO), TASK_ASKING | TASK_REPEATABLE, {'u'}, "again", "start this board again"},
    {SEND(COMMAND_HINT), TASK_ASKING, {'i'}, "hint", "a nudge; again for a right move"},
    {{ACTION_PICK, 'a'}, TASK_LETTERED, {'a'}, NULL, "choose the point marked a; likewise b, c, d"},
    {{ACTION_PICK, 'b'}, TASK_LETTERED, {'b'}, NULL, NULL},
    {{ACTION_PICK, 'c'}, TASK_LETTERED, {'c'}, NULL, NULL},
    {{ACTION_PICK, 'd'}, TASK_LETTERED, {'d'}, NULL, NULL},
    {SEND(COMMAND_TRY), WITH_VERDICT, {'t'}, "play it out", "play out a life or a death"},
    {SEND(COMMAND_NEXT), WITH_PUZZLE, {'x'}, "skip", "leave this puzzle for later"},
    {SEND(COMMAND_PREVIOUS), WITH_EARLIER_TASK, {'z'}, "step back", "the board before this one"},
    {SEND(COMMAND_REPLAY), IN_PROBLEM, {'v'}, "study", "open the problem with all its answers"},
    {ASK(PROMPT_MOVE), IN_PROBLEM, {'g'}, "go to", "go to a problem by its number"},

    {SEND(COMMAND_SHOW_LINE),
     WITH_MISTAKE,
     {PRESS_ENTER, ' '},
     "show",
     "the better line, then what the mistake allows"},
    {SEND(COMMAND_NEXT),
     IN_REVIEW,
     {PRESS_DOWN, 'j'},
     "mistake",
     "the next mistake, from the worst on"},
    {SEND(COMMAND_PREVIOUS), IN_REVIEW, {PRESS_UP, 'k'}, NULL, "the mistake before"},
    {SEND(COMMAND_PLAY_ON),
     IN_REVIEW,
     {'f'},
     "try again from here",
     "play on from before the mistake"},
    {SEND(COMMAND_STOP), REVIEW_RUNNING, {'x'}, "stop", "stop reviewing, or go on"},
    {SEND(COMMAND_STOP), REVIEW_STOPPED, {'x'}, "go on", NULL},

    {SEND(COMMAND_STEP_BACK), STEPPING, {PRESS_LEFT, 'h'}, "back", "one move back"},
    {SEND(COMMAND_STEP_ON), STEPPING, {PRESS_RIGHT, 'l'}, "next", "one move on"},
    {SEND(COMMAND_STEP_BACK), CHANGING, {','}, "back", "one move back"},
    {SEND(COMMAND_STEP_ON), CHANGING, {'.'}, "next", "one move on"},
    {SEND(COMMAND_ANALYSE), STUDY, {'a'}, "analyse", "show the best moves, as they are found"},
    {SEND(COMMAND_HINT),
     WITH_ANALYSIS,
     {'i'},
     "line",
     "each best move's line; so does pointing at it"},
    {SEND(COMMAND_UNDO), IN_EDITOR, {'u'}, "undo", "undo a change"},
    {SEND(COMMAND_REDO), IN_EDITOR, {'r'}, "redo", "redo it"},
    {ASK(PROMPT_FILE), IN_EDITOR, {'w'}, "save", "write the record to an SGF file"},
    {SEND(COMMAND_TURN), IN_EDITOR, {'y'}, "turn", "change who plays"},
    {ASK(PROMPT_COMMENT), IN_EDITOR, {'c'}, "comment", "write the comment; Tab starts a new line"},
    {SEND(COMMAND_DETAILS), IN_EDITOR, {'e'}, "details", "the players, komi, result and so on"},
    {SEND(COMMAND_DELETE), IN_EDITOR, {'x'}, "delete", "delete this move and all after it"},
    {SEND(COMMAND_PROMOTE), IN_EDITOR, {'z'}, "promote", "make this line the main one"},
    {SEND(COMMAND_LEAVE), IN_EDITOR | IN_DETAILS, {'b', PRESS_ESCAPE}, "done", "stop editing"},
    {SEND(COMMAND_NEXT), CHANGING, {';'}, NULL, "the next variation of this move"},
    {TOOL(TOOL_MOVE), IN_EDITOR, {'1'}, NULL, "play moves"},
    {TOOL(TOOL_BLACK), IN_EDITOR, {'2'}, NULL, "place or lift black stones"},
    {TOOL(TOOL_WHITE), IN_EDITOR, {'3'}, NULL, "white stones"},
    {TOOL(TOOL_ERASE), IN_EDITOR, {'4'}, NULL, "erase a mark, or else a stone"},
    {TOOL(TOOL_TRIANGLE), IN_EDITOR, {'5'}, NULL, "triangles"},
    {TOOL(TOOL_SQUARE), IN_EDITOR, {'6'}, NULL, "squares"},
    {TOOL(TOOL_CIRCLE), IN_EDITOR, {'7'}, NULL, "circles"},
    {TOOL(TOOL_CROSS), IN_EDITOR, {'8'}, NULL, "crosses"},
    {TOOL(TOOL_LETTER), IN_EDITOR, {'9'}, NULL, "letters"},
    {TOOL(TOOL_LABEL), IN_EDITOR, {'0'}, NULL, "labels of your own"},
    {SEND(COMMAND_HINT), IN_GUESSING, {'x'}, "skip", "show the move, for no points"},
    {SEND(COMMAND_TURN), IN_GUESSING, {'y'}, "other side", "guess for the other side instead"},
    {SEND(COMMAND_LEAVE), IN_GUESSING, {'b', PRESS_ESCAPE}, "stop guessing", "back to the record"},
    {SEND(COMMAND_EDIT), IN_RECORD, {'d'}, "edit", "change stones, comments and variations"},
    {SEND(COMMAND_PREVIOUS), IN_RECORD, {PRESS_UP, 'k'}, NULL, "the variation before"},
    {SEND(COMMAND_NEXT), IN_RECORD, {PRESS_DOWN, 'j'}, "variation", "the next variation"},
    {SEND(COMMAND_JUMP_BACK), STEPPING, {PRESS_PAGE_UP}, "-10", "ten moves back"},
    {SEND(COMMAND_JUMP_ON), STEPPING, {PRESS_PAGE_DOWN}, "+10", "ten moves on"},
    {SEND(COMMAND_FIRST), STEPPING, {PRESS_HOME}, "start", "the start"},
    {SEND(COMMAND_JUMP_BACK), CHANGING, {PRESS_PAGE_UP}, NULL, NULL},
    {SEND(COMMAND_JUMP_ON), CHANGING, {PRESS_PAGE_DOWN}, NULL, NULL},
    {SEND(COMMAND_FIRST), CHANGING, {PRESS_HOME}, NULL, NULL},
    {SEND(COMMAND_LAST), CHANGING, {PRESS_END}, NULL, NULL},
    {SEND(COMMAND_LAST), STEPPING, {PRESS_END}, "end", "the end"},
    {ASK(PROMPT_MOVE), STEPPING, {'g'}, "go to", "go to a move by its number"},
    {SEND(COMMAND_TRY),
     IN_RECORD,
     {PRESS_ENTER, ' '},
     "try",
     "try moves of your own; so does a click"},
    {SEND(COMMAND_LEAVE),
     IN_VARIATION,
     {'b', PRESS_ESCAPE},
     "back to the record",
     "stop trying moves"},
    {SEND(COMMAND_SOLVE),
     VIEWER,
     {'v'},
     "solve",
     "read out the life of the group under the cursor"},
    {SEND(COMMAND_GUESS), IN_RECORD, {'r'}, "guess", "guess each move of the side to play"},
    {SEND(COMMAND_PLAY_ON), VIEWER, {'f'}, "play from here", "play on against the computer"},
    {DO(ACTION_SCROLL_DOWN),
     STUDY | IN_TASK,
     {'+', '='},
     NULL,
     "scroll the text down; so does the wheel"},
    {DO(ACTION_SCROLL_UP), STUDY | IN_TASK, {'-'}, NULL, "scroll it up"},
    {SEND(COMMAND_PREVIOUS_GAME), WITH_COLLECTION, {'z'}, "last game", "the file's game before"},
    {SEND(COMMAND_NEXT_GAME), WITH_COLLECTION, {'x'}, "next game", "the file's next game"},

    {SEND(COMMAND_RESTART_ENGINE),
     WITH_ENGINE_TROUBLE,
     {'e'},
     "restart engine",
     "restart a GTP engine"},
    {SEND(COMMAND_YES), WITH_SUGGESTION, {'y'}, "yes", "play the game that is suggested"},
    {SEND(COMMAND_YES),
     WITH_WARNING,
     {'y'},
     "play it anyway",
     "play the move that the coach warns of"},
    {SEND(COMMAND_STEP_ON), WITH_ADVICE, {'.'}, "line", "step on in the coach's line"},
    {SEND(COMMAND_STEP_BACK), WITH_ADVICE, {','}, NULL, "step back in it"},
    {SEND(COMMAND_REVIEW),
     IN_RESULT | IN_RECORD | IN_GAMES | TABLE_OVER,
     {'e'},
     "review",
     "find the game's mistakes"},
    {SEND(COMMAND_COUNT), IN_COUNT, {'c'}, "count", "accept the marks and end the game"},
    {SEND(COMMAND_COUNT), TABLE_COUNTING, {'c'}, "accept", "accept the marks; both players must"},
    {SEND(COMMAND_UNDO),
     IN_COUNT | TABLE_COUNTING,
     {'u'},
     "undo and play on",
     "take back both passes"},
    {SEND(COMMAND_PASS), PLACING, {'p'}, "pass", "pass; two in a row end the game"},
    {SEND(COMMAND_UNDO), IN_PLAY | IN_VARIATION, {'u'}, "undo", "take back your last move"},
    {SEND(COMMAND_UNDO), TABLE_PLAYING, {'u'}, "undo", "ask to take back your last move"},
    {ASK(PROMPT_REMARK), TABLE_SEATED, {'t'}, "talk", "say something to all at the table"},
    {SEND(COMMAND_RESIGN),
     TABLE_WAITING,
     {'r'},
     "close the table",
     "close a table that nobody has joined"},
    {SEND(COMMAND_RESIGN),
     IN_PLAY | IN_COUNT | TABLE_PLAYING | TABLE_COUNTING,
     {'r'},
     "resign",
     "resign; press it twice"},
    {SEND(COMMAND_COUNT), IN_PLAY, {'c'}, "count", "count, once both players have passed"},
    {SEND(COMMAND_HINT), IN_PLAY, {'i'}, "hint", "show the best few moves"},
    {ASK(PROMPT_POINT), CURSOR, {':'}, "point", "name a point, as in :d4 Enter"},
    {ASK(PROMPT_POINT), IN_RECORD, {':'}, NULL, "try a move by its name"},
    {SEND(COMMAND_REMATCH), GAME, {'a'}, "rematch", "the same game again; this one is kept"},
    {SEND(COMMAND_REMATCH),
     WITH_REMATCH,
     {'a'},
     "rematch",
     "ask for another game, or agree to one"},
    {SEND(COMMAND_MENU), BOARD, {'n'}, "new game", "choose a new game; b there goes home"},
    {SEND(COMMAND_REPLAY),
     IN_RESULT | IN_GAMES | TABLE_OVER,
     {'v'},
     "replay",
     "step through the game"},
    {ASK(PROMPT_FILE), IN_GAMES, {'w'}, "export", "write the game to an SGF file"},
    {SEND(COMMAND_DELETE), IN_GAMES, {'x'}, "delete", "delete the game; press it twice"},
    {SEND(COMMAND_SAVED_GAMES), IN_MENU, {'g'}, NULL, "your saved games"},
    {SEND(COMMAND_TABLES), IN_MENU, {'t'}, NULL, "play someone at another terminal"},
    {SEND(COMMAND_LEARN), IN_MENU, {'e'}, NULL, "lessons and puzzles"},
    {SEND(COMMAND_RECORDS), IN_MENU, {'o'}, NULL, "open a record"},
    {SEND(COMMAND_NEW_RECORD), IN_MENU, {'d'}, NULL, "set up a position"},
    {SEND(COMMAND_RATING), IN_MENU, {'r'}, NULL, "your rank and your record"},
    {DO(ACTION_SCROLL_UP), IN_RATING, {PRESS_UP, 'k'}, NULL, "scroll the record up"},
    {DO(ACTION_SCROLL_DOWN), IN_RATING, {PRESS_DOWN, 'j'}, NULL, "down"},
    {DO(ACTION_LEFT), IN_HELP, {PRESS_LEFT}, "previous", NULL},
    {DO(ACTION_RIGHT), IN_HELP, {PRESS_RIGHT}, "next topic", NULL},
    {DO(ACTION_SCROLL_UP), IN_HELP, {'-'}, "scroll up", NULL},
    {DO(ACTION_SCROLL_DOWN), IN_HELP, {'+', '='}, "scroll down", NULL},
    {DO(ACTION_BACK), IN_HELP, {'q', PRESS_ESCAPE}, "close", NULL},
    {DO(ACTION_BACK), IN_HELP, {'?', PRESS_ENTER}, NULL, NULL},
    {SEND(COMMAND_LEAVE), TASK_LETTERED, {PRESS_ESCAPE}, "leave", "back to where you were"},
    {SEND(COMMAND_LEAVE),
     IN_GAMES | STEPPING | IN_LESSONS | TASK_UNLETTERED | IN_TABLES | IN_RATING,
     {'b', PRESS_ESCAPE},
     "leave",
     "back to where you were"},
    {SEND(COMMAND_LEAVE), AT_TABLE, {'b'}, "leave", "get up; your seat is kept"},
    {DO(ACTION_HELP), ANYWHERE, {'?'}, "help", "this help"},
    {DO(ACTION_QUIT),
     ANYWHERE | IN_ENGINE_QUESTION,
     {'q'},
     "quit",
     "quit; a game is saved at every move"},
    {FLIP(TOGGLE_TERRITORY),
     IN_PLAY | STUDY,
     {'t'},
     "territory",
     "estimate who owns what, and the lead"},
    {FLIP(TOGGLE_COACH), IN_PLAY, {'!'}, "coach", "warn before a move that loses much"},
    {FLIP(TOGGLE_LIBERTIES),
     IN_PLAY | VIEWER | IN_TASK,
     {'#'},
     "liberties",
     "show each chain's liberties"},
    {FLIP(TOGGLE_NUMBERS), BOARD | AT_TABLE, {'m'}, "numbers", "show move numbers"},
    {FLIP(TOGGLE_COORDINATES), BOARD | AT_TABLE, {'o'}, "coordinates", "show coordinates"},
    {FLIP(TOGGLE_STONES),
     BOARD | AT_TABLE | IN_TASK | IN_REVIEW,
     {'s'},
     "stones",
     "large, small or picture stones"},
    {FLIP(TOGGLE_TAP_TWICE),
     IN_PLAY | TABLE_PLAYING,
     {'d'},
     "tap twice",
     "a first tap marks a point, a second plays"},
    {ASK(PROMPT_FILE),
     (BOARD | AT_TABLE | IN_REVIEW) & ~IN_EDITOR,
     {'w'},
     "save",
     "write the game to an SGF file"},
    {DO(ACTION_MORE), ANYWHERE | IN_HELP, {PRESS_TAB}, NULL, "more buttons"},
    {DO(ACTION_NONE), 0, {0}, NULL, NULL},
};

const Binding *bindings(void)
{
    return table;
}

static bool same_request(Request a, Request b)
{
    return a.action == b.action && a.argument == b.argument;
}

bool binding_matters(const Binding *binding, Contexts contexts)
{
    /* These wait behind Tab, except in the contexts that are named. */
    static const struct {
        Request request;
        Contexts except;
    } lesser[] = {
        {SEND(COMMAND_COUNT), IN_COUNT | TABLE_COUNTING},
        {SEND(COMMAND_RESIGN), IN_PLAY | TABLE_PLAYING | TABLE_WAITING},
        {SEND(COMMAND_REMATCH), IN_RESULT | WITH_REMATCH},
        {SEND(COMMAND_MENU), IN_RESULT},
        {SEND(COMMAND_PASS), IN_PLAY | TASK_ASKING | TABLE_PLAYING},
        {SEND(COMMAND_NEXT), IN_TASK | IN_REVIEW},
        {SEND(COMMAND_PLAY_ON), IN_REVIEW},
        {SEND(COMMAND_SOLVE), IN_VARIATION},
        {SEND(COMMAND_ANALYSE), VIEWER},
        {SEND(COMMAND_JUMP_BACK), 0},
        {SEND(COMMAND_JUMP_ON), 0},
        {SEND(COMMAND_FIRST), 0},
        {SEND(COMMAND_LAST), 0},
        {SEND(COMMAND_PROMOTE), 0},
        {ASK(PROMPT_MOVE), 0},
        {ASK(PROMPT_POINT), 0},
        {ASK(PROMPT_FILE), IN_GAMES | CHANGING},
    };
    if (binding->request.action == ACTION_TOGGLE)
        return false;
    for (size_t i = 0; i < COUNT_OF(lesser); i++)
        if (same_request(binding->request, lesser[i].request))
            return contexts & lesser[i].except;
    return true;
}

bool binding_applies(const Binding *binding, Contexts contexts)
{
    bool names_file = same_request(binding->request, (Request)ASK(PROMPT_FILE)) ||
                      same_request(binding->request, (Request)SEND(COMMAND_RECORDS));
    return binding->contexts & contexts && !(contexts & AS_GUEST && names_file);
}

Request request_for_key(Contexts contexts, Key key)
{
    for (const Binding *binding = table; key && binding->request.action != ACTION_NONE; binding++)
        if (binding_applies(binding, contexts) &&
            (binding->keys[0] == key || binding->keys[1] == key))
            return binding->request;
    return (Request)DO(ACTION_NONE);
}

void request_add_key_name(Contexts contexts, Request request, Text *text)
{
    for (const Binding *binding = table; binding->request.action != ACTION_NONE; binding++) {
        if (binding_applies(binding, contexts) && same_request(binding->request, request)) {
            key_add_name(binding->keys[0], text);
            return;
        }
    }
}

void key_add_name(Key key, Text *text)
{
    static const char *const names[] = {"↑",   "↓",     "←",   "→",         "PgUp", "PgDn",  "Home",
                                        "End", "Enter", "Esc", "Backspace", "Tab",  "Ctrl-U"};
    if (key >= PRESS_UP)
        text_add(text, names[key - PRESS_UP]);
    else if (key == ' ')
        text_add(text, "Space");
    else
        utf8_add(text, key);
}
