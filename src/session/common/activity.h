/* One thing that a person is doing: a game, a record, a lesson, or choosing from a list. Each kind
 * is a structure that begins with an Activity. None opens another; session/navigation.c does. */
#ifndef TENGEN_SESSION_COMMON_ACTIVITY_H
#define TENGEN_SESSION_COMMON_ACTIVITY_H

#include "rules/window.h"
#include "session/common/command.h"
#include "session/common/profile.h"
#include "session/common/shown_line.h"

typedef enum {
    ACTIVITY_MENU,
    ACTIVITY_GAME,
    ACTIVITY_SAVED_GAMES,
    ACTIVITY_TABLE_LIST,
    ACTIVITY_STUDY,
    ACTIVITY_RECORD_LIST,
    ACTIVITY_PROBLEMS,
    ACTIVITY_COURSE_LIST,
    ACTIVITY_LESSON,
    ACTIVITY_CLUB,
    ACTIVITY_RATING,
} ActivityKind;

enum { ACTIVITY_KINDS = ACTIVITY_RATING + 1 };

/* What there is to wait for, besides input. */
typedef struct {
    Seconds deadline; /* in the past if there is work to do; NEVER if idle */
    int fd;           /* that ends the wait by being readable; or -1 */
} Wait;

#define WAIT_IDLE ((Wait){NEVER, -1})
#define WAIT_NOT ((Wait){0, -1})

typedef struct Activity Activity;

/* Any of the functions may be NULL. */
typedef struct {
    ActivityKind kind;
    void (*obey)(Activity *activity, Command command);
    void (*work)(Activity *activity, Seconds until); /* a slice of whatever is slow */
    Wait (*wait)(const Activity *activity);          /* comes with `work` */
    bool (*is_busy)(const Activity *activity);       /* with the answer to the last command */
    void (*set_paused)(Activity *activity, bool paused);
    bool (*write_sgf)(Activity *activity, Text *sgf); /* false if there is nothing to write */
    void (*close)(Activity *activity);                /* frees all but the structure itself */
} ActivityType;

struct Activity {
    const ActivityType *type;
    Profile *profile;
    const Game *game;      /* on its board; or NULL */
    const ShownLine *line; /* that may be shown over that game; or NULL */
    Window window;         /* the part of that board that is shown */
    Point cursor;          /* on that board */
    int selected;          /* in its list */
    uint32_t revision;     /* changes whenever its position does */
    uint32_t serial;       /* differs each time that an activity is opened */
    bool never_pauses;     /* it works under other activities too */
};

/* A zeroed structure of `size` bytes that begins with an Activity. */
void *activity_new(size_t size, const ActivityType *type, Profile *profile);
void activity_free(Activity *activity);

/* Puts a game on its board, with the cursor in the middle. */
void activity_show(Activity *activity, const Game *game);
void activity_show_window(Activity *activity, const Game *game, Window window);

static inline Messages *activity_messages(const Activity *activity)
{
    return &activity->profile->messages;
}

#endif
