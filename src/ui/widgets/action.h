/* One table of actions, from which come the key bindings, the buttons and the help on keys. */
#ifndef TENGEN_UI_WIDGETS_ACTION_H
#define TENGEN_UI_WIDGETS_ACTION_H

#include "ui/widgets/event.h"

typedef enum {
    ACTION_NONE,
    /* Moving about. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,
    ACTION_SELECT,
    ACTION_BACK,
    /* With an argument, from the mouse or a prompt. */
    ACTION_PICK,  /* an item that the screen numbered */
    ACTION_HOVER, /* a point */
    ACTION_TAP,   /* a point */
    ACTION_PLAY,  /* a point or PASS */
    ACTION_GO_TO, /* a move number */
    /* Commands. */
    ACTION_PASS,
    ACTION_UNDO,
    ACTION_RESIGN,
    ACTION_COUNT,
    ACTION_ASK_POINT,
    ACTION_ASK_MOVE,
    ACTION_SAVE,
    ACTION_REMATCH,
    ACTION_SUGGESTED,
    ACTION_RESTART_ENGINE,
    ACTION_REPLAY,
    ACTION_PLAY_ON,
    ACTION_EARLIER_GAME,
    ACTION_LATER_GAME,
    ACTION_DELETE,
    ACTION_HINT,
    ACTION_INSIST,
    ACTION_REVIEW,
    ACTION_STOP,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_GRANT,
    ACTION_REFUSE,
    ACTION_TALK,
    ACTION_OPEN_TABLE,
    ACTION_TABLES,
    ACTION_LEARN,
    ACTION_MENU,
    ACTION_GAMES,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_MORE,
    /* In the order of Toggle. */
    ACTION_TERRITORY,
    ACTION_NUMBERS,
    ACTION_COORDINATES,
    ACTION_STONE_SIZE,
    ACTION_TAP_TWICE,
    ACTION_COACH,
    ACTION_LIBERTIES,
} Action;

/* Where an action applies. A screen is in one or more of these at a time. */
typedef uint64_t Contexts;

#define CONTEXT(number) (UINT64_C(1) << (number))
#define IN_MENU CONTEXT(0)
#define IN_PLAY CONTEXT(1)
#define IN_COUNT CONTEXT(2)
#define IN_RESULT CONTEXT(3)
#define IN_RECORD CONTEXT(4)
#define IN_TRIAL CONTEXT(5)
#define IN_GAMES CONTEXT(6)
#define IN_HELP CONTEXT(7)
#define IN_PROMPT CONTEXT(8)
#define IN_QUESTION CONTEXT(9)
#define IN_LESSONS CONTEXT(10)
#define IN_TASK CONTEXT(11)
#define IN_REVIEW CONTEXT(12)
#define WITH_SUGGESTION CONTEXT(13)
#define WITH_ENGINE_TROUBLE CONTEXT(14)
#define WITH_COLLECTION CONTEXT(15)
#define WITH_OFFER CONTEXT(16)
#define WITH_WARNING CONTEXT(17)
#define WITH_PUZZLE CONTEXT(18)
#define WITH_EARLIER_TASK CONTEXT(19)
#define WITH_MISTAKE CONTEXT(20)
#define TASK_ASKING CONTEXT(21)
#define TASK_SOLVED CONTEXT(22)
#define TASK_FAILED CONTEXT(23)
#define TASK_REPEATABLE CONTEXT(24)
#define TASK_STARTS_GAME CONTEXT(25)
#define REVIEW_RUNNING CONTEXT(26)
#define REVIEW_STOPPED CONTEXT(27)
#define IN_TABLES CONTEXT(28)
#define AT_TABLE CONTEXT(29)
#define TABLE_SEATED CONTEXT(30)
#define TABLE_WAITING CONTEXT(31)
#define TABLE_PLAYING CONTEXT(32)
#define TABLE_COUNTING CONTEXT(33)
#define TABLE_OVER CONTEXT(34)
#define WITH_REQUEST CONTEXT(35)
#define WITH_REMATCH CONTEXT(36)
#define AS_GUEST CONTEXT(37)

typedef struct {
    Action action;
    Contexts contexts;
    Key keys[2];
    const char *label; /* of its button; NULL if the screen gives it a place of its own */
    const char *help;  /* NULL if the entry before covers it */
} Binding;

/* The table, in the order of the buttons. It ends with ACTION_NONE. */
const Binding *bindings(void);

bool binding_applies(const Binding *binding, Contexts contexts);
Action action_for_key(Contexts contexts, Key key);

/* Adds "p" or "Enter". */
void key_add_name(Key key, Text *text);

#endif
