/* The keys of session/common/actions.def, from which come the bindings, the buttons and the help.
 */
#ifndef TENGEN_UI_WIDGETS_KEYS_H
#define TENGEN_UI_WIDGETS_KEYS_H

#include "session/common/action.h"
#include "session/common/face.h"
#include "ui/widgets/event.h"

/* The face whose messages name these keys. */
extern const Face keys_face;

/* What a key or a click asks for. */
typedef struct {
    Action action;
    int argument;
} Request;

typedef enum { WHEEL_NONE, WHEEL_OVER_PANEL, WHEEL_ELSEWHERE } WheelPlace;

/* 1 or -1 for one of a pair of opposite actions, and 0 for any other. */
static inline int action_sign(Action action, Action less, Action more)
{
    return (action == more) - (action == less);
}

/* Likewise for the wheel, and for that or the arrows. */
static inline int action_scrolls(Action action)
{
    return action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
}

static inline int action_steps(Action action)
{
    return action_scrolls(action) + action_sign(action, ACTION_UP, ACTION_DOWN);
}

typedef struct {
    Action action;
    int argument;
    const Context *where; /* it applies in any of these */
    Key keys[2];
    const char *label;            /* the button's text; NULL for no button in the bar */
    const char *help;             /* NULL if the row before covers it */
    const Context *first_page_in; /* where its button shows without Tab; NULL for everywhere */
    const char *name;             /* for messages, where its action's would not tell it apart */
} Binding;

/* The table, in the order of the buttons. It ends with ACTION_NONE. */
const Binding *bindings(void);

bool binding_applies(const Binding *binding, const Contexts *contexts);
Request request_for_key(const Contexts *contexts, Key key);

/* Adds the name of the first key that makes a request, if any does. */
void request_add_key_name(const Contexts *contexts, Request request, Text *text);

/* Adds "p" or "Enter". */
void key_add_name(Key key, Text *text);

#endif
