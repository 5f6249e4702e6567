/* One thing that a person is doing: a game, a record, a lesson, or choosing from a list. Each kind
 * is a structure that begins with an Activity. None opens another; session/navigation.c does. */
#ifndef TENGEN_SESSION_COMMON_ACTIVITY_H
#define TENGEN_SESSION_COMMON_ACTIVITY_H

#include "base/wait.h"
#include "session/common/profile.h"
#include "session/common/shown_line.h"

typedef struct Activity Activity;

/* Any of the functions may be NULL. */
typedef struct {
    Context screen;

    void (*handle)(Activity *activity, Command command);
    void (*point_at)(Activity *activity, Point point); /* after the cursor or the mouse has moved */
    void (*work)(Activity *activity, Seconds until);   /* a slice of whatever is slow */
    void (*add_waits)(const Activity *activity, Wait *wait); /* comes with `work` */
    bool (*is_busy)(const Activity *activity); /* with the answer to the last command */
    bool (*hurry)(Activity *activity); /* ends a pause that is only for the eye; false if none */
    void (*set_paused)(Activity *activity, bool paused);
    bool (*write_sgf)(Activity *activity, Text *sgf); /* false if there is nothing to write */
    void (*close)(Activity *activity);                /* frees all but the structure itself */

    /* What the faces read. Each view comes zeroed, except that a board has the game, the cursor and
     * the settings. */
    void (*add_contexts)(const Activity *activity, Contexts *contexts);
    bool (*shows_estimate)(const Activity *activity);
    void (*view_board)(const Activity *activity, BoardView *board);
    void (*view_page)(const Activity *activity, PageView *page);
    int (*count_rows)(const Activity *activity);
    void (*view_row)(const Activity *activity, int row, RowView *view);
    /* Describes it for the line mode, in whole lines. If this is NULL, the page's text is printed,
     * and for a list its numbered rows and its prompt. */
    void (*narrate)(Activity *activity, Text *text);
} ActivityType;

struct Activity {
    const ActivityType *type;
    Profile *profile;
    const Game *game;        /* on its board; or NULL */
    const ShownLine *line;   /* that may be shown over that game; or NULL */
    Window window;           /* the part of that board that is shown */
    Point cursor;            /* on that board */
    int selected;            /* in its list */
    uint32_t revision;       /* changes whenever its position does */
    uint32_t serial;         /* differs each time that an activity is opened */
    bool aids[TOGGLE_COUNT]; /* they start as the settings say */
    Action leads_on;         /* its work has made this command due; or ACTION_NONE */
    bool never_pauses;       /* it works under other activities too */
};

/* Each function that the table of actions names. */
#define ACTIVITY(context, screen, open) Activity *open(Profile *profile);
#include "session/common/actions.def"

/* A zeroed structure of `size` bytes that begins with an Activity. */
void *activity_new(size_t size, const ActivityType *type, Profile *profile);
void activity_free(Activity *activity);

/* Puts a game on its board, with the cursor in the middle. */
void activity_show(Activity *activity, const Game *game);
void activity_show_window(Activity *activity, const Game *game, Window window);

void activity_handle(Activity *activity, Command command);
int activity_count_rows(const Activity *activity);
void activity_narrate(Activity *activity);

static inline int activity_toggle(const Activity *activity, Toggle toggle)
{
    return toggle_is_aid(toggle) ? activity->aids[toggle]
                                 : activity->profile->settings.toggles[toggle];
}

static inline Messages *activity_messages(const Activity *activity)
{
    return &activity->profile->messages;
}

static inline const Face *activity_face(const Activity *activity)
{
    return activity->profile->messages.face;
}

#endif
