/* Shares the time between keys among a session's activities. */
#include "session/state.h"

static bool runs_behind(const Session *session, const Activity *activity)
{
    return activity->never_pauses && activity != session->running;
}

static bool needs_estimate(const Session *session)
{
    const Activity *front = session->running;
    return front && !activity_face(front)->narrated && front->type->shows_estimate &&
           front->type->shows_estimate(front) &&
           !estimate_is_current(session->profile.estimate, front->game);
}

void session_work(Session *session, Seconds until)
{
    Activity *front = session->running;
    messages_advance_moment(&session->profile.messages);
    if (clock_now() >= session->profile.retry_at)
        profile_retry(&session->profile);
    for (int i = 0; i < session->depth; i++)
        if (runs_behind(session, session->stack[i]))
            session->stack[i]->type->work(session->stack[i], until);
    if (needs_estimate(session)) {
        if (estimate_work(session->profile.estimate, front->game, until))
            messages_note_change(&session->profile.messages, CHANGE_MAJOR);
    } else if (front && front->type->work) {
        front->type->work(front, until);
    }
    Action due = front ? front->leads_on : ACTION_NONE;
    if (due != ACTION_NONE) {
        front->leads_on = ACTION_NONE;
        session_do(session, (Command){.action = due});
    }
    session_settle(session);
}

void session_add_waits(const Session *session, Wait *wait)
{
    wait_add_deadline(wait, needs_estimate(session) ? 0 : session->profile.retry_at);
    wait_add_deadline(wait, messages_moment_deadline(&session->profile.messages));
    for (int i = 0; i < session->depth; i++) {
        const Activity *activity = session->stack[i];
        if (activity->type->add_waits && (activity == session->running || activity->never_pauses))
            activity->type->add_waits(activity, wait);
    }
}

bool session_hurry(Session *session)
{
    Activity *front = session->running;
    return front && front->type->hurry && front->type->hurry(front);
}

bool session_is_busy(const Session *session)
{
    const Activity *front = session_front(session);
    return front->type->is_busy && front->type->is_busy(front);
}
