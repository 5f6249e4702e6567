/* One table of actions, from which come the key bindings, the buttons and the help on keys. */
#ifndef TENGEN_UI_ACTION_H
#define TENGEN_UI_ACTION_H

#include "ui/event.h"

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
} Action;

/* Where an action applies. A screen is in one or more of these at a time. */
typedef enum {
    IN_MENU = 1 << 0,
    IN_PLAY = 1 << 1,
    IN_COUNT = 1 << 2,
    IN_RESULT = 1 << 3,
    IN_RECORD = 1 << 4,
    IN_TRIAL = 1 << 5,
    IN_GAMES = 1 << 6,
    IN_HELP = 1 << 7,
    IN_PROMPT = 1 << 8,
    IN_QUESTION = 1 << 9,
    WITH_SUGGESTION = 1 << 10,
    WITH_ENGINE_TROUBLE = 1 << 11,
    WITH_COLLECTION = 1 << 12,
} Context;

typedef unsigned Contexts;

typedef struct {
    Action action;
    Contexts contexts;
    Key keys[2];
    const char *label; /* of its button; NULL if the screen gives it a place of its own */
    const char *help;  /* NULL if the entry before covers it */
} Binding;

/* The table, in the order of the buttons. It ends with ACTION_NONE. */
const Binding *bindings(void);

Action action_for_key(Contexts contexts, Key key);

/* Adds "p" or "Enter". */
void key_add_name(Key key, Text *text);

#endif
