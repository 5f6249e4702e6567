#include "ui/widgets/action.h"

#define GAME (IN_PLAY | IN_COUNT | IN_RESULT)
#define VIEWER (IN_RECORD | IN_TRIAL)
#define STEPPING (IN_RECORD | IN_REVIEW)
#define PLACING (IN_PLAY | IN_TRIAL | TASK_ASKING | TABLE_PLAYING)
#define CURSOR (PLACING | IN_COUNT | TABLE_COUNTING)
#define BOARD (GAME | VIEWER)
#define LISTS (IN_MENU | IN_GAMES | IN_HELP | IN_LESSONS | IN_TABLES)
#define ANYWHERE                                                                                   \
    (BOARD | IN_MENU | IN_GAMES | IN_LESSONS | IN_TASK | IN_REVIEW | IN_TABLES | AT_TABLE)

/* A slow link can leak an escape sequence as digits, capitals, '[', '<' or 'm', so none of those
 * does anything that is hard to take back. */
static const Binding table[] = {
    {ACTION_UP, CURSOR | LISTS, {PRESS_UP, 'k'}, NULL, "move the cursor up"},
    {ACTION_DOWN, CURSOR | LISTS, {PRESS_DOWN, 'j'}, NULL, "down"},
    {ACTION_LEFT, CURSOR | LISTS, {PRESS_LEFT, 'h'}, NULL, "left"},
    {ACTION_RIGHT, CURSOR | LISTS, {PRESS_RIGHT, 'l'}, NULL, "right"},
    {ACTION_PAGE_UP, IN_GAMES | IN_HELP, {PRESS_PAGE_UP}, NULL, "up a page"},
    {ACTION_PAGE_DOWN, IN_GAMES | IN_HELP, {PRESS_PAGE_DOWN, ' '}, NULL, "down a page"},
    {ACTION_FIRST, IN_GAMES, {PRESS_HOME}, NULL, "the first"},
    {ACTION_LAST, IN_GAMES, {PRESS_END}, NULL, "the last"},
    {ACTION_SELECT, PLACING, {PRESS_ENTER, ' '}, NULL, "play a stone; so does a click"},
    {ACTION_SELECT,
     IN_COUNT | TABLE_COUNTING,
     {PRESS_ENTER, ' '},
     NULL,
     "mark a group dead or alive"},
    {ACTION_SELECT, IN_MENU, {PRESS_ENTER, ' '}, "choose", "start, continue or open"},
    {ACTION_SELECT, IN_GAMES, {PRESS_ENTER}, "open", "continue a game, or replay a finished one"},
    {ACTION_SELECT, IN_LESSONS, {PRESS_ENTER, ' '}, "open", "start a lesson, or the puzzles"},
    {ACTION_SELECT, IN_TABLES, {PRESS_ENTER, ' '}, "join", "sit down at a table, or watch"},
    {ACTION_OPEN_TABLE, IN_TABLES, {'o'}, "open a table", "name a table, for the menu's game"},
    {ACTION_GRANT, WITH_REQUEST, {'y'}, "grant", "let the other player undo"},
    {ACTION_REFUSE, WITH_REQUEST, {'n'}, "refuse", "refuse the undo"},
    {ACTION_SELECT, IN_PROMPT, {PRESS_ENTER}, "ok", NULL},
    {ACTION_BACK, IN_PROMPT, {PRESS_ESCAPE}, "cancel", NULL},
    {ACTION_SELECT, IN_QUESTION, {'y'}, "yes", NULL},
    {ACTION_BACK, IN_QUESTION, {'n', PRESS_ESCAPE}, "no", NULL},

    {ACTION_LEARN, WITH_OFFER, {'y'}, "yes, teach me", NULL},
    {ACTION_NEXT, TASK_SOLVED, {PRESS_ENTER, ' '}, "go on", "go on, once it is solved"},
    {ACTION_UNDO, TASK_FAILED, {PRESS_ENTER, 'u'}, "try again", "take back a wrong move"},
    {ACTION_SELECT, TASK_STARTS_GAME, {PRESS_ENTER, ' '}, "begin", NULL},
    {ACTION_UNDO, TASK_ASKING | TASK_REPEATABLE, {'u'}, "again", "start this board again"},
    {ACTION_HINT, TASK_ASKING, {'i'}, "hint", "show a right move"},
    {ACTION_NEXT, WITH_PUZZLE, {'x'}, "skip", "leave this puzzle for later"},
    {ACTION_PREVIOUS, WITH_EARLIER_TASK, {'z'}, "step back", "the lesson's board before this one"},

    {ACTION_SELECT,
     WITH_MISTAKE,
     {PRESS_ENTER, ' '},
     "show",
     "the better line, then what the mistake allows"},
    {ACTION_DOWN, IN_REVIEW, {PRESS_DOWN, 'j'}, "mistake", "the next mistake, from the worst on"},
    {ACTION_UP, IN_REVIEW, {PRESS_UP, 'k'}, NULL, "the mistake before"},
    {ACTION_PLAY_ON, IN_REVIEW, {'f'}, "try again from here", "play on from before the mistake"},
    {ACTION_STOP, REVIEW_RUNNING, {'x'}, "stop", "stop reviewing, or go on"},
    {ACTION_STOP, REVIEW_STOPPED, {'x'}, "go on", NULL},

    {ACTION_LEFT, STEPPING, {PRESS_LEFT, 'h'}, "back", "one move back"},
    {ACTION_RIGHT, STEPPING, {PRESS_RIGHT, 'l'}, "next", "one move on"},
    {ACTION_UP, IN_RECORD, {PRESS_UP, 'k'}, NULL, "the variation before"},
    {ACTION_DOWN, IN_RECORD, {PRESS_DOWN, 'j'}, "variation", "the next variation"},
    {ACTION_PAGE_UP, STEPPING, {PRESS_PAGE_UP}, "-10", "ten moves back"},
    {ACTION_PAGE_DOWN, STEPPING, {PRESS_PAGE_DOWN}, "+10", "ten moves on"},
    {ACTION_FIRST, STEPPING, {PRESS_HOME}, "start", "the start"},
    {ACTION_LAST, STEPPING, {PRESS_END}, "end", "the end"},
    {ACTION_ASK_MOVE, STEPPING, {'g'}, "go to", "go to a move by its number"},
    {ACTION_SELECT, IN_RECORD, {PRESS_ENTER, ' '}, "try", "try moves of your own; so does a click"},
    {ACTION_BACK, IN_TRIAL, {'b', PRESS_ESCAPE}, "back to the record", "stop trying moves"},
    {ACTION_PLAY_ON, VIEWER, {'f'}, "play from here", "play on against the computer"},
    {ACTION_SCROLL_DOWN,
     VIEWER | IN_TASK,
     {'+', '='},
     NULL,
     "scroll the text down; so does the wheel"},
    {ACTION_SCROLL_UP, VIEWER | IN_TASK, {'-'}, NULL, "scroll it up"},
    {ACTION_EARLIER_GAME, WITH_COLLECTION, {'z'}, "last game", "the file's game before"},
    {ACTION_LATER_GAME, WITH_COLLECTION, {'x'}, "next game", "the file's next game"},

    {ACTION_RESTART_ENGINE, WITH_ENGINE_TROUBLE, {'e'}, "restart engine", "restart a GTP engine"},
    {ACTION_SUGGESTED, WITH_SUGGESTION, {'y'}, "yes", "play the game that is suggested"},
    {ACTION_INSIST, WITH_WARNING, {'y'}, "play it anyway", "play the move that the coach warns of"},
    {ACTION_REVIEW,
     IN_RESULT | IN_RECORD | IN_GAMES | TABLE_OVER,
     {'e'},
     "review",
     "find the game's mistakes"},
    {ACTION_COUNT, IN_COUNT, {'c'}, "count", "accept the marks and end the game"},
    {ACTION_COUNT, TABLE_COUNTING, {'c'}, "accept", "accept the marks; both players must"},
    {ACTION_UNDO, IN_COUNT | TABLE_COUNTING, {'u'}, "undo and play on", "take back both passes"},
    {ACTION_PASS, PLACING, {'p'}, "pass", "pass; two in a row end the game"},
    {ACTION_UNDO, IN_PLAY | IN_TRIAL, {'u'}, "undo", "take back your last move"},
    {ACTION_UNDO, TABLE_PLAYING, {'u'}, "undo", "ask to take back your last move"},
    {ACTION_TALK, TABLE_SEATED, {'t'}, "talk", "say something to all at the table"},
    {ACTION_RESIGN,
     TABLE_WAITING,
     {'r'},
     "close the table",
     "close a table that nobody has joined"},
    {ACTION_RESIGN,
     IN_PLAY | IN_COUNT | TABLE_PLAYING | TABLE_COUNTING,
     {'r'},
     "resign",
     "resign; press it twice"},
    {ACTION_COUNT, IN_PLAY, {'c'}, "count", "count, once both players have passed"},
    {ACTION_HINT, IN_PLAY, {'i'}, "hint", "show the best few moves"},
    {ACTION_ASK_POINT, CURSOR, {':'}, "point", "name a point, as in :d4 Enter"},
    {ACTION_ASK_POINT, IN_RECORD, {':'}, NULL, "try a move by its name"},
    {ACTION_REMATCH, GAME, {'a'}, "rematch", "the same game again; this one is kept"},
    {ACTION_REMATCH, WITH_REMATCH, {'a'}, "rematch", "a new game at this table"},
    {ACTION_MENU, BOARD, {'n'}, "new game", "the menu"},
    {ACTION_REPLAY, IN_RESULT | IN_GAMES | TABLE_OVER, {'v'}, "replay", "step through the game"},
    {ACTION_SAVE, IN_GAMES, {'w'}, "export", "write the game to an SGF file"},
    {ACTION_DELETE, IN_GAMES, {'x'}, "delete", "delete the game; press it twice"},
    {ACTION_GAMES, IN_MENU, {'g'}, "games", "your saved games"},
    {ACTION_TABLES, IN_MENU, {'t'}, "tables", "play someone at another terminal"},
    {ACTION_LEARN, IN_MENU, {'e'}, "learn", "lessons and puzzles"},
    {ACTION_LEFT, IN_HELP, {PRESS_LEFT}, "previous", NULL},
    {ACTION_RIGHT, IN_HELP, {PRESS_RIGHT}, "next topic", NULL},
    {ACTION_SCROLL_UP, IN_HELP, {'-'}, "scroll up", NULL},
    {ACTION_SCROLL_DOWN, IN_HELP, {'+', '='}, "scroll down", NULL},
    {ACTION_BACK, IN_HELP, {'q', PRESS_ESCAPE}, "close", NULL},
    {ACTION_BACK, IN_HELP, {'?', PRESS_ENTER}, NULL, NULL},
    {ACTION_BACK,
     IN_GAMES | STEPPING | IN_LESSONS | IN_TASK | IN_TABLES,
     {'b', PRESS_ESCAPE},
     "leave",
     "back to where you were"},
    {ACTION_BACK, AT_TABLE, {'b'}, "leave", "get up; your seat is kept"},
    {ACTION_HELP, ANYWHERE, {'?'}, "help", "this help"},
    {ACTION_QUIT, ANYWHERE, {'q'}, "quit", "quit; a game is saved at every move"},
    {ACTION_TERRITORY,
     IN_PLAY | VIEWER,
     {'t'},
     "territory",
     "estimate who owns what, and the lead"},
    {ACTION_COACH, IN_PLAY, {'!'}, "coach", "warn before a move that loses much"},
    {ACTION_LIBERTIES,
     IN_PLAY | VIEWER | IN_TASK,
     {'#'},
     "liberties",
     "show each chain's liberties"},
    {ACTION_NUMBERS, BOARD | AT_TABLE, {'m'}, "numbers", "show move numbers"},
    {ACTION_COORDINATES, BOARD | AT_TABLE, {'o'}, "coordinates", "show coordinates"},
    {ACTION_STONE_SIZE,
     BOARD | AT_TABLE | IN_TASK | IN_REVIEW,
     {'s'},
     "stones",
     "large or small stones"},
    {ACTION_TAP_TWICE,
     IN_PLAY | TABLE_PLAYING,
     {'d'},
     "tap twice",
     "a first tap marks a point, a second plays"},
    {ACTION_SAVE, BOARD | AT_TABLE | IN_REVIEW, {'w'}, "save", "write the game to an SGF file"},
    {ACTION_MORE, ANYWHERE | IN_HELP, {PRESS_TAB}, NULL, "more buttons, when they do not all fit"},
    {ACTION_NONE, 0, {0}, NULL, NULL},
};

const Binding *bindings(void)
{
    return table;
}

bool binding_applies(const Binding *binding, Contexts contexts)
{
    return binding->contexts & contexts && !(contexts & AS_GUEST && binding->action == ACTION_SAVE);
}

Action action_for_key(Contexts contexts, Key key)
{
    for (const Binding *binding = table; key && binding->action != ACTION_NONE; binding++)
        if (binding_applies(binding, contexts) &&
            (binding->keys[0] == key || binding->keys[1] == key))
            return binding->action;
    return ACTION_NONE;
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
