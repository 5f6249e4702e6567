/* All that one person is doing, with no terminal in it. A face gives it commands, lets it work, and
 * shows its activities and messages. The activities form a stack, with the menu at the bottom; only
 * the one in front runs, except that a table always does. */
#ifndef TENGEN_SESSION_SESSION_H
#define TENGEN_SESSION_SESSION_H

#include "base/file.h"
#include "play/estimate.h"
#include "session/game/game.h"
#include "storage/record_file.h"

enum { STACK_LIMIT = 8 };

typedef struct {
    Profile profile;
    Activity *stack[STACK_LIMIT];
    int depth;
    GameSession *local; /* the last game here, on the stack or waiting behind Continue; or NULL */
    Estimate estimate;  /* of the board in front, while the territory toggle is on */
    bool offers_lessons;

    Activity *running; /* or NULL */
    bool suspended;
    bool quitting; /* the person has asked to, and knows what that loses */
    uint32_t serials;
    GameFile offered; /* see session_offer_unfinished; it has no name if there is none */
} Session;

Session *session_new(const ProfileOptions *options);

/* Tries once more to save, and frees. False if something is still not on disk. If it keeps a copy
 * of a record's unsaved changes, it adds the path to `recovered`. */
bool session_close(Session *session, Text *recovered, Error *error);

static inline Activity *session_front(const Session *session)
{
    return session->stack[session->depth - 1];
}

/* The game in front, or NULL. */
static inline GameSession *session_game(const Session *session)
{
    Activity *front = session_front(session);
    return front->type->kind == ACTIVITY_GAME ? (GameSession *)front : NULL;
}

/* While a face shows something of its own, such as the help, the front activity is paused. */
void session_suspend(Session *session, bool suspended);

/* Does a slice of any slow work, stopping at about `until`. */
void session_work(Session *session, Seconds until);

enum { SESSION_FDS = 2 };

/* When session_work is next due, unless one of `fds` is readable first. Those not in use are -1. */
Seconds session_deadline(const Session *session, int fds[SESSION_FDS]);

/* Whether the answer to the last command is still being worked out. */
bool session_is_busy(const Session *session);

/* For the line mode: says who owns what on the board in front. */
void session_tell_estimate(Session *session);

void session_flip(Session *session, Toggle toggle);

/* Reads a point of the board in front, or "pass" if it `may_pass`. Otherwise it says why not, and
 * gives NO_POINT. */
Point session_read_point(Session *session, const char *words, bool may_pass);

/* Writes the game in front to an SGF file, and says how that went. On the screen, SAVE_TAKEN and
 * SAVE_CHANGED come with no message, so that the person can be asked. */
SaveStatus session_write(Session *session, const char *path, FileMode mode);

/* Adds a name for such a file. */
void session_suggest_path(const Session *session, Text *path);

/* Whether a record has changes that are in no file. */
bool session_has_changes(const Session *session);

/* False, with a question, if quitting would lose something and `key` was pressed only once. */
bool session_may_quit(Session *session, const char *key);

/* The rest is for session/navigation.c and session/opening.c. */

void session_push(Session *session, Activity *activity);

/* Closes the activity under the one in front. */
void session_drop_beneath(Session *session);

/* Closes the activities above this depth, except that the game here waits behind Continue. */
void session_pop_to(Session *session, int depth);

/* As session_may_quit, for closing those. */
bool session_may_pop_to(Session *session, int depth, const char *key);

/* Runs the activity in front, and passes on any reports. Call it after every change. */
void session_settle(Session *session);

#endif
