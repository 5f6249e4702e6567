/* The inside of a session, for the files of this folder. */
#ifndef TENGEN_SESSION_STATE_H
#define TENGEN_SESSION_STATE_H

#include "session/game/game.h"
#include "session/session.h"
#include "session/study/state.h"

/* The depth at which only the menu is left. */
enum { MENU_DEPTH = 1 };

struct Session {
    Profile profile;
    Activity *stack[STACK_LIMIT];
    int depth;
    GameSession *local; /* the last game here, on the stack or waiting behind Continue; or NULL */
    bool first_visit;

    Activity *running; /* or NULL */
    bool suspended;
    bool quitting; /* the person has asked to, and knows what that loses */
    uint32_t serials;
    GameFile offered; /* see session_greet_and_start; it has no name if there is none */
};

static inline Activity *session_front(const Session *session)
{
    return session->stack[session->depth - 1];
}

/* Each gives NULL for another kind of activity. */
static inline GameSession *as_game(Activity *activity)
{
    return activity->type->screen == IN_GAME ? (GameSession *)activity : NULL;
}

static inline Study *as_study(Activity *activity)
{
    return activity->type->screen == IN_STUDY ? (Study *)activity : NULL;
}

static inline GameSession *session_game(const Session *session)
{
    return as_game(session_front(session));
}

/* The game that waits behind Continue, or NULL. */
const Match *session_unfinished(const Session *session);

void session_push(Session *session, Activity *activity);

/* Closes the activity under the one in front. */
void session_drop_beneath(Session *session);

/* Closes the activities above this depth, except that the game here waits behind Continue. */
void session_pop_to(Session *session, int depth);

/* Runs the activity in front, and passes on any reports. Call it after every change. */
void session_settle(Session *session);

#endif
