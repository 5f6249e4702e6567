/* A screen draws views of the session, and turns moving and pointing into commands. One with state
 * of its own is a structure, private to its file, that begins with a Screen. */
#ifndef TENGEN_UI_SCREENS_SCREEN_H
#define TENGEN_UI_SCREENS_SCREEN_H

#include "session/session.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/prompt.h"

typedef struct Screen Screen;

/* Only `act` and `draw` are required. */
typedef struct {
    size_t size;             /* of its structure, which starts zeroed; 0 for a bare Screen */
    const Context *contexts; /* that hold besides its own and the session's */
    void (*add_contexts)(const Screen *screen, Contexts *contexts); /* those that come and go */
    void (*open)(Screen *screen, const Contexts *beneath);
    void (*uncover)(
        Screen *screen); /* the activity above its own has closed, or home is asked for */
    bool (*type)(Screen *screen, Session *session, Key key); /* true if it takes the key as text */
    /* Takes the actions TO_SCREEN. */
    void (*act)(Screen *screen, Session *session, Request request);
    /* Draws the body, and adds to `hint` what the message line says when there is no message. It
     * changes nothing but the canvas. */
    void (*draw)(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint);
    int (*backdrop_size)(
        const Screen *screen); /* of a board that it shows only where there is room */
    bool wordy;                /* a panel under the board takes all the rows that it can */
} ScreenType;

struct Screen {
    const ScreenType *type;
    Context context;
    const Session *session;
    Prompt *prompt;
    uint32_t serial;   /* of its activity; 0 in a screen that covers another, as the help does */
    Request passed_on; /* by `act`, for the app to carry out */

    /* The last two are forgotten when the activity's revision changes. */
    uint32_t revision;
    Scroll scroll; /* as it was last shown, and moved since */
    Point tapped;  /* with tap-twice: the point that the first tap marked */
};

/* Each ScreenType that the table of actions names. */
#define SCREEN(context, screen) extern const ScreenType screen;
#include "session/common/actions.def"

static inline int screen_setting(const Screen *screen, Toggle toggle)
{
    return session_toggle(screen->session, toggle);
}

static inline void screen_send(Session *session, Action action, int argument)
{
    session_do(session, (Command){.action = action, .argument = argument});
}

/* Moves the cursor, or plays. If `final`, the move cannot simply be taken back, so tap-twice
 * applies. */
void screen_act_on_board(Screen *screen, Session *session, Request request, bool final);

/* Moves the selection of a long list. A click on the row that is selected opens it. */
void screen_act_on_list(Screen *screen, Session *session, Request request);

/* Moves the selection of a short one by a row. True if it is chosen, by a key or a click. */
bool screen_choose_row(Session *session, Request request);

/* The board of the activity in front. */
void screen_draw_board(const Screen *screen, Canvas *canvas, const Layout *layout);

/* Gives the words of the activity in front, which the caller frees, and adds their prompt. */
PageView screen_read_page(const Screen *screen, Text *hint);

#endif
