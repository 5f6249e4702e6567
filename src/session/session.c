#include "session/session.h"

#include "base/memory.h"
#include "session/study.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

Session *session_new(const ProfileOptions *options)
{
    static const ActivityType menu = {.kind = ACTIVITY_MENU};
    Session *session = memory_new(1, sizeof *session);
    profile_open(&session->profile, options);
    estimate_init(&session->estimate, &session->profile.models);
    session_push(session, activity_new(sizeof(Activity), &menu, &session->profile));
    return session;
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
    set_running(session, NULL);
    activity->serial = ++session->serials;
    session->stack[session->depth++] = activity;
    estimate_clear(&session->estimate);
}

void session_pop_to(Session *session, int depth)
{
    set_running(session, NULL);
    while (session->depth > depth) {
        Activity *activity = session->stack[--session->depth];
        if (activity != (Activity *)session->local)
            activity_free(activity);
    }
    estimate_clear(&session->estimate);
}

void session_settle(Session *session)
{
    set_running(session, session->suspended ? NULL : session_front(session));
    profile_settle(&session->profile);
}

void session_suspend(Session *session, bool suspended)
{
    session->suspended = suspended;
    session_settle(session);
}

/* A table that is not in front, or that the face has covered; or NULL. */
static Activity *running_behind(const Session *session)
{
    for (int i = 0; i < session->depth; i++)
        if (session->stack[i]->never_pauses && session->stack[i] != session->running)
            return session->stack[i];
    return NULL;
}

bool session_close(Session *session, Error *error)
{
    bool saved = true;
    for (int i = 0; i < session->depth; i++) {
        if (session->stack[i]->type->kind != ACTIVITY_GAME)
            continue;
        GameStatus status = game_session_status((GameSession *)session->stack[i]);
        if (status.table && status.stage == STAGE_OVER && status.save_error)
            saved = fail(error, "the game was not saved: %.400s", status.save_error->text);
    }
    session_pop_to(session, 0);
    activity_free((Activity *)session->local);
    saved &= profile_close(&session->profile, error);
    free(session);
    return saved;
}

static bool needs_estimate(const Session *session)
{
    const Activity *front = session->running;
    if (!front || !profile_is_on(&session->profile, TOGGLE_TERRITORY) ||
        session->profile.messages.voice != VOICE_SCREEN)
        return false;
    bool in_play =
        front == (Activity *)session->local && session->local->match->phase == PHASE_PLAYING;
    return (in_play || front->type->kind == ACTIVITY_STUDY) &&
           !estimate_is_current(&session->estimate, front->game);
}

void session_work(Session *session, Seconds until)
{
    Activity *front = session->running;
    Activity *behind = running_behind(session);
    if (clock_now() >= session->profile.retry_at)
        profile_retry(&session->profile);
    if (behind)
        behind->type->work(behind, until);
    if (needs_estimate(session)) {
        if (estimate_work(&session->estimate, front->game, until))
            messages_note_change(&session->profile.messages, CHANGE_MAJOR);
    } else if (front && front->type->work) {
        front->type->work(front, until);
    }
    session_settle(session);
}

Seconds session_deadline(const Session *session, int fds[SESSION_FDS])
{
    const Activity *const working[SESSION_FDS] = {session->running, running_behind(session)};
    Seconds deadline = needs_estimate(session) ? 0 : session->profile.retry_at;
    for (int i = 0; i < SESSION_FDS; i++) {
        Wait wait =
            working[i] && working[i]->type->wait ? working[i]->type->wait(working[i]) : WAIT_IDLE;
        deadline = fmin(deadline, wait.deadline);
        fds[i] = wait.fd;
    }
    return deadline;
}

void session_flip(Session *session, Toggle toggle)
{
    profile_flip(&session->profile, toggle);
    estimate_clear(&session->estimate);
    session_settle(session);
}

Point session_read_point(Session *session, const char *words, bool may_pass)
{
    int size = session_front(session)->game->board.size;
    Point point = point_parse(words, size);
    if (point != NO_POINT && (point != PASS || may_pass))
        return point;
    messages_warn(&session->profile.messages, "\"%.20s\" is not a point: use A1 to %s%s.", words,
                  point_name(point_at(size - 1, size - 1)).text,
                  size > 8 ? ", with no column I" : "");
    return NO_POINT;
}

static WriteStatus write_front(Session *session, const char *path, FileMode mode)
{
    Activity *front = session_front(session);
    Messages *messages = &session->profile.messages;
    Text sgf = {0};
    Error error;
    WriteStatus status = WRITE_FAILED;
    if (!front->type->write_sgf || !front->type->write_sgf(front, &sgf)) {
        messages_warn(messages, "There is no game to save.");
    } else if (file_write(path, &sgf, mode, &error)) {
        status = WRITE_DONE;
        messages_say(messages, "Saved as %s", path);
        if (front->type->note_written)
            front->type->note_written(front);
    } else if (errno == EEXIST && mode == FILE_MUST_BE_NEW && messages->voice == VOICE_SCREEN) {
        status = WRITE_TAKEN;
    } else {
        messages_warn(messages, "Not saved: %s", error.text);
    }
    text_free(&sgf);
    return status;
}

WriteStatus session_write(Session *session, const char *path, FileMode mode)
{
    if (session->profile.quota.guest || !path[0]) {
        messages_warn(&session->profile.messages, "%s",
                      session->profile.quota.guest ? "A guest cannot write files."
                                                   : "Name the file, as in: save game.sgf");
        return WRITE_FAILED;
    }
    const char *home = getenv("HOME");
    Text whole = {0};
    if (home && strncmp(path, "~/", 2) == 0)
        text_printf(&whole, "%s%s", home, path + 1);
    else
        text_add(&whole, path);
    WriteStatus status = write_front(session, whole.bytes, mode);
    text_free(&whole);
    return status;
}

void session_suggest_path(Text *path)
{
    char name[64];
    time_t now = time(NULL);
    struct tm date;
    strftime(name, sizeof name, "tengen-%Y%m%d-%H%M.sgf", localtime_r(&now, &date));
    text_add(path, name);
}

static bool has_unsaved_moves_above(const Session *session, int depth)
{
    for (int i = depth; i < session->depth; i++)
        if (session->stack[i]->type->kind == ACTIVITY_STUDY &&
            study_has_unsaved_moves((const Study *)session->stack[i]))
            return true;
    return false;
}

bool session_may_pop_to(Session *session, int depth, const char *key)
{
    Profile *profile = &session->profile;
    if (!has_unsaved_moves_above(session, depth) || messages_confirm(&profile->messages, key))
        return true;
    messages_warn(&profile->messages,
                  "The moves that you tried are not saved. Press %s again to drop them%s.", key,
                  profile->quota.guest ? "" : ", or w to write them to a file");
    return false;
}

bool session_may_quit(Session *session, const char *key)
{
    Profile *profile = &session->profile;
    profile_retry(profile);
    profile_settle(profile);
    bool may_quit = session_may_pop_to(session, 0, key);
    if (!profile->storage.failing || messages_confirm(&profile->messages, key))
        return may_quit;
    messages_warn(&profile->messages, "The game is not saved. Press %s again to quit%s.", key,
                  profile->quota.guest ? "" : ", or w to write it elsewhere");
    return false;
}
