#include "session/state.h"

#include "base/memory.h"
#include "session/game/local_game.h"
#include "session/study/saving.h"

#include <assert.h>
#include <stdlib.h>

Session *session_new(const ProfileOptions *options)
{
    static const ActivityType menu = {.screen = AT_HOME};
    Text recovered = {0};
    Session *session = memory_new(1, sizeof *session);
    profile_open(&session->profile, options);
    session_push(session, activity_new(sizeof(Activity), &menu, &session->profile));
    while (recovery_take_news(session->profile.storage.root.bytes, &recovered))
        messages_warn(&session->profile.messages, "Your unsaved changes were kept in %s",
                      recovered.bytes);
    text_free(&recovered);
    return session;
}

const Match *session_unfinished(const Session *session)
{
    return session->local && local_game_is_unfinished(session->local) ? session->local->match
                                                                      : NULL;
}

static void set_running(Session *session, Activity *activity)
{
    Activity *old = session->running;
    if (old == activity)
        return;
    session->running = activity;
    if (old && old->type->set_paused)
        old->type->set_paused(old, true);
    if (activity && activity->type->set_paused)
        activity->type->set_paused(activity, false);
    messages_note_change(&session->profile.messages, CHANGE_MAJOR);
}

void session_push(Session *session, Activity *activity)
{
    assert(session->depth < STACK_LIMIT);
    /* The talk of a game that is covered has no other way to be heard. */
    if (session->depth > 0 && session_game(session))
        session_game(session)->announces_remarks = true;
    set_running(session, NULL);
    activity->serial = ++session->serials;
    session->stack[session->depth++] = activity;
    estimate_clear(session->profile.estimate);
}

void session_pop_to(Session *session, int depth)
{
    assert(depth >= 0);
    set_running(session, NULL);
    while (session->depth > depth) {
        Activity *activity = session->stack[--session->depth];
        if (activity != (Activity *)session->local)
            activity_free(activity);
    }
    estimate_clear(session->profile.estimate);
}

void session_drop_beneath(Session *session)
{
    assert(session->depth > MENU_DEPTH + 1);
    Activity **beneath = &session->stack[--session->depth - 1];
    if (beneath[0] != (Activity *)session->local)
        activity_free(beneath[0]);
    beneath[0] = beneath[1];
}

void session_settle(Session *session)
{
    session->profile.face.screen = session_front(session)->type->screen;
    set_running(session, session->suspended ? NULL : session_front(session));
    profile_settle(&session->profile);
}

void session_suspend(Session *session, bool suspended)
{
    session->suspended = suspended;
    session_settle(session);
}

bool session_close(Session *session, Text *recovered, Error *error)
{
    bool saved = true;
    for (int i = 0; i < session->depth; i++) {
        Study *study = as_study(session->stack[i]);
        if (study && !session->quitting)
            saved &= study_recover(study, recovered, error);
        if (!as_game(session->stack[i]))
            continue;
        GameStatus status = game_session_status(as_game(session->stack[i]));
        if (status.remote && status.stage == STAGE_OVER && status.save_error)
            saved = fail(error, "the game was not saved: %.400s", status.save_error->text);
    }
    session_pop_to(session, 0);
    activity_free((Activity *)session->local);
    saved &= profile_close(&session->profile, error);
    free(session);
    return saved;
}

void session_say(Session *session, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    messages_add(&session->profile.messages, false, format, args);
    va_end(args);
}

void session_warn(Session *session, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    messages_add(&session->profile.messages, true, format, args);
    va_end(args);
}

void session_clear_messages(Session *session)
{
    messages_clear(&session->profile.messages);
}

void session_take_messages(Session *session, Text *text)
{
    text_add(text, text_string(&session->profile.messages.text));
    text_cut(&session->profile.messages.text, 0);
}

bool session_take_bell(Session *session)
{
    bool bell = session->profile.messages.bell;
    session->profile.messages.bell = false;
    return bell;
}

bool session_take_clipboard(Session *session, Text *text)
{
    *text = session->profile.messages.clipboard;
    session->profile.messages.clipboard = (Text){0};
    return text->length > 0;
}

void session_limit_board(Session *session, int size)
{
    session->profile.largest_board = size;
}

void session_note_shown(Session *session, bool shows_talk)
{
    if (session_game(session) && !session->suspended)
        session_game(session)->announces_remarks = !shows_talk;
    if (as_study(session_front(session)))
        as_study(session_front(session))->together.announces_remarks = !shows_talk;
    session->profile.messages.change = CHANGE_NONE;
}
