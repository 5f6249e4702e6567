/* A view is one screen on the app's stack. It draws an activity of the session, and turns moving
 * and pointing into commands. A view with state of its own is a structure, private to its file,
 * that begins with a View. */
#ifndef TENGEN_UI_SCREENS_VIEW_H
#define TENGEN_UI_SCREENS_VIEW_H

#include "session/session.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/prompt.h"

typedef struct View View;

/* Only `size`, `act` and `draw` are required. */
typedef struct {
    size_t size; /* of its structure, which starts zeroed */
    Contexts contexts;
    Contexts (*more_contexts)(const View *view); /* those that come and go */
    void (*open)(View *view);
    void (*uncover)(View *view);       /* the activity above its own has closed */
    bool (*type)(View *view, Key key); /* true if it takes the key as text */
    void (*act)(View *view, Request request);
    /* Draws the body, and adds to `hint` what the message line says when there is no message. */
    void (*draw)(View *view, Canvas *canvas, const Layout *layout, Text *hint);
    int (*backdrop_size)(const View *view); /* of a board that it shows only where there is room */
    bool wordy; /* a panel under the board takes all the rows that it can */
} ViewType;

struct View {
    const ViewType *type;
    Session *session;
    Prompt *prompt;
    Activity *activity; /* NULL in a view that covers another, as the help does */
    uint32_t serial;    /* the activity's */

    Request passed_on; /* by `act`, for the app to carry out */

    /* The last two are forgotten when the activity's revision changes. */
    uint32_t revision;
    int scroll;   /* of the text beside the board */
    Point tapped; /* with tap-twice: the point that the first tap marked */
};

View *view_new(const ViewType *type, Session *session, Activity *activity, Prompt *prompt);

/* Catches up with its activity. */
void view_follow(View *view);

Contexts view_contexts(const View *view);

static inline bool view_shows(const View *view, Toggle toggle)
{
    return profile_is_on(&view->session->profile, toggle);
}

/* The activity may be gone after this. */
void view_send(const View *view, CommandKind kind, int argument);

/* Moves the cursor, or plays. If `final`, the move cannot simply be taken back, so tap-twice
 * applies. */
void view_act_on_board(View *view, Request request, bool final);

#endif
