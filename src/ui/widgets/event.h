/* What the player did, free of any terminal's encoding. */
#ifndef TENGEN_UI_WIDGETS_EVENT_H
#define TENGEN_UI_WIDGETS_EVENT_H

#include "base/utf8.h"

/* A character, or one of the named keys below, which lie beyond Unicode. */
typedef Rune Key;

enum {
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_ENTER,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PRESS_TAB,
    PRESS_CLEAR_LINE,
};

typedef enum {
    EVENT_KEY,
    EVENT_PASTED, /* a character of pasted text, which is never a command */
    EVENT_PASTE_ENDS,
    EVENT_CLICK,
    EVENT_HOVER,
    EVENT_WHEEL, /* the key is PRESS_UP or PRESS_DOWN */
    /* The loop handles these itself. */
    EVENT_INTERRUPT,
    EVENT_SUSPEND,
    EVENT_REDRAW,
} EventKind;

typedef struct {
    EventKind kind;
    Key key;
    int x, y;
} Event;

#endif
