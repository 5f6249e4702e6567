/* One table of actions, from which come the key bindings, the buttons and the help on keys. */
#ifndef TENGEN_UI_WIDGETS_ACTION_H
#define TENGEN_UI_WIDGETS_ACTION_H

#include "ui/widgets/event.h"

typedef enum {
    ACTION_NONE,
    /* The app carries these out. */
    ACTION_COMMAND, /* the argument is a CommandKind, for the session */
    ACTION_TOGGLE,  /* a Toggle */
    ACTION_ASK,     /* a PromptKind */
    ACTION_HELP,
    ACTION_COVER, /* a Cover */
    ACTION_BACK,  /* out of a cover or a prompt */
    ACTION_QUIT,
    ACTION_MORE,
    ACTION_NEW_LINE, /* in a prompt */
    /* The rest are for the screen in front. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_SCROLL_UP, /* these two take a WheelPlace */
    ACTION_SCROLL_DOWN,
    ACTION_SELECT,
    ACTION_ACCEPT, /* what the screen offers */
    ACTION_PICK,   /* an item that the screen numbered */
    ACTION_NODE,   /* of a game's tree */
    ACTION_TOOL,   /* of the editor */
    ACTION_HOVER,  /* a point, or NO_POINT */
    ACTION_TAP,    /* a point */
} Action;

typedef struct {
    Action action;
    int argument;
} Request;

typedef enum { WHEEL_NONE, WHEEL_OVER_PANEL, WHEEL_ELSEWHERE } WheelPlace;

typedef enum { COVER_NEW_GAME, COVER_SETTINGS } Cover;

typedef enum {
    PROMPT_NONE,
    PROMPT_POINT,
    PROMPT_MOVE,
    PROMPT_FILE,
    PROMPT_REPLACE,
    PROMPT_REMARK,
    PROMPT_TABLE,
    PROMPT_NAME,
    PROMPT_COMMENT,
    PROMPT_LABEL,
    PROMPT_DETAIL,
} PromptKind;

/* 1 or -1 for one of a pair of opposite actions, and 0 for any other. */
static inline int action_sign(Action action, Action less, Action more)
{
    return (action == more) - (action == less);
}

/* Where an action applies. A screen is in one or more of these at a time. */
typedef uint64_t Contexts;

#define CONTEXT(number) (UINT64_C(1) << (number))
#define IN_MENU CONTEXT(0)
#define IN_PLAY CONTEXT(1)
#define IN_COUNT CONTEXT(2)
#define IN_RESULT CONTEXT(3)
#define IN_RECORD CONTEXT(4)
#define IN_VARIATION CONTEXT(5)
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
#define IN_ENGINE_QUESTION CONTEXT(37)
#define AS_GUEST CONTEXT(38)
#define IN_RATING CONTEXT(39)
#define IN_EDITOR CONTEXT(40)
#define IN_DETAILS CONTEXT(41)
#define IN_GUESSING CONTEXT(42)
#define IN_COMMENT CONTEXT(43)
#define IN_RECORD_LIST CONTEXT(44)
#define IN_PROBLEM CONTEXT(45)
#define WITH_ANALYSIS CONTEXT(46)
#define WITH_ADVICE CONTEXT(47)
#define WITH_VERDICT CONTEXT(48)
#define AT_HOME CONTEXT(49)
#define IN_SUBMENU CONTEXT(50)
#define IN_NEW_GAME CONTEXT(51)
#define IN_SETTINGS CONTEXT(52)
#define WITH_PICTURE_OFFER CONTEXT(53)
#define WITH_SEAT_OFFER CONTEXT(54)
#define TABLE_WATCHING CONTEXT(55)
#define TASK_LETTERED CONTEXT(56)
#define TASK_UNLETTERED CONTEXT(57)

typedef struct {
    Request request;
    Contexts contexts;
    Key keys[2];
    const char *label; /* of its button; NULL if the screen gives it a place of its own */
    const char *help;  /* NULL if the entry before covers it */
} Binding;

/* The table, in the order of the buttons. It ends with ACTION_NONE. */
const Binding *bindings(void);

/* Whether its button is among the few that are shown first. */
bool binding_matters(const Binding *binding, Contexts contexts);

bool binding_applies(const Binding *binding, Contexts contexts);
Request request_for_key(Contexts contexts, Key key);

/* Adds the name of the first key that makes a request, if any does. */
void request_add_key_name(Contexts contexts, Request request, Text *text);

/* Adds "p" or "Enter". */
void key_add_name(Key key, Text *text);

#endif
