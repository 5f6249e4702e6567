#include "session/session.h"

#include "base/file_write.h"
#include "base/folder.h"
#include "base/memory.h"
#include "session/common/describe.h"
#include "session/study/saving.h"
#include "storage/recovery.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

Session *session_new(const ProfileOptions *options)
{
    static const ActivityType menu = {.kind = ACTIVITY_MENU};
    Text recovered = {0};
    Session *session = memory_new(1, sizeof *session);
    profile_open(&session->profile, options);
    estimate_init(&session->estimate, &session->profile.models);
    session_push(session, activity_new(sizeof(Activity), &menu, &session->profile));
    while (recovery_take_news(session->profile.storage.root.bytes, &recovered))
        messages_warn(&session->profile.messages, "Your unsaved changes were kept in %s",
                      recovered.bytes);
    text_free(&recovered);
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
    /* A table that is covered has no other way to be heard. */
    if (session->depth > 0 && session_game(session))
        session_game(session)->announces_remarks = true;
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

void session_drop_beneath(Session *session)
{
    Activity **beneath = &session->stack[--session->depth - 1];
    if (beneath[0] != (Activity *)session->local)
        activity_free(beneath[0]);
    beneath[0] = beneath[1];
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

bool session_close(Session *session, Text *recovered, Error *error)
{
    bool saved = true;
    for (int i = 0; i < session->depth; i++) {
        if (session->stack[i]->type->kind == ACTIVITY_STUDY && !session->quitting)
            saved &= study_recover((Study *)session->stack[i], recovered, error);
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
    if (!front || session->profile.messages.voice != VOICE_SCREEN)
        return false;
    bool shown = profile_is_on(&session->profile, TOGGLE_TERRITORY);
    if (front == (Activity *)session->local) {
        GameStatus status = game_session_status(session->local);
        shown = game_allows_aids(&status) && (shown || game_hints_pass(&status));
    } else {
        shown &= front->type->kind == ACTIVITY_STUDY;
    }
    return shown && !estimate_is_current(&session->estimate, front->game);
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

bool session_is_busy(const Session *session)
{
    const Activity *front = session_front(session);
    return front->type->is_busy && front->type->is_busy(front);
}

static void note_estimate(Session *session)
{
    GameSession *game = session_game(session);
    if (game && !game->match->at_table && game->match->phase == PHASE_PLAYING)
        game->activity.type->obey(&game->activity, (Command){.kind = COMMAND_ESTIMATE});
}

void session_tell_estimate(Session *session)
{
    const GameSession *game = session_game(session);
    const Game *shown = session_front(session)->game;
    Messages *messages = &session->profile.messages;
    if (game && game->match->at_table && game->match->phase != PHASE_OVER) {
        messages_say(messages, "There is no estimate at a table.");
        return;
    }
    note_estimate(session);
    estimate_work(&session->estimate, shown, NEVER);
    describe_estimate(&shown->board, &session->estimate, &messages->text);
}

void session_flip(Session *session, Toggle toggle)
{
    profile_flip(&session->profile, toggle);
    if (toggle == TOGGLE_TERRITORY && profile_is_on(&session->profile, toggle))
        note_estimate(session);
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

static Study *study_in_front(const Session *session)
{
    Activity *front = session_front(session);
    return front->type->kind == ACTIVITY_STUDY ? (Study *)front : NULL;
}

static SaveStatus save_game(Activity *front, const char *path, FileMode mode, Error *error)
{
    Text sgf = {0};
    SaveStatus status = SAVE_FAILED;
    if (front->type->write_sgf && front->type->write_sgf(front, &sgf))
        status = record_file_save_text(path, &sgf, mode, error);
    else
        fail(error, "there is no game to save");
    text_free(&sgf);
    return status;
}

static SaveStatus save_front(Session *session, const char *path, FileMode mode)
{
    Messages *messages = &session->profile.messages;
    Study *study = study_in_front(session);
    Text original = {0};
    Error error;
    SaveStatus status = study ? study_save(study, path, mode, &original, &error)
                              : save_game(session_front(session), path, mode, &error);
    if (status == SAVE_DONE && original.length > 0)
        messages_warn(messages,
                      "Saved as %s. Some of it could not be read for certain, so the original is "
                      "kept as %s",
                      path, original.bytes);
    else if (status == SAVE_DONE)
        messages_say(messages, "Saved as %s", path);
    else if (status == SAVE_FAILED)
        messages_warn(messages, "Not saved: %s.", error.text);
    else if (messages_narrate(messages))
        messages_warn(messages, "Not saved: %s. To write over it, type replace %s.", error.text,
                      mode == FILE_REPLACE ? "again" : "in place of save");
    text_free(&original);
    return status;
}

SaveStatus session_write(Session *session, const char *path, FileMode mode)
{
    const Study *study = study_in_front(session);
    const char *own = study ? text_string(&study->saving.path) : "";
    if (session->profile.quota.guest || (!path[0] && !own[0])) {
        messages_warn(&session->profile.messages, "%s",
                      session->profile.quota.guest ? "A guest cannot write files."
                                                   : "Name the file, as in: save game.sgf");
        return SAVE_FAILED;
    }
    Text whole = {0};
    if (path[0])
        path_expand(path, &whole);
    else
        text_add(&whole, own);
    SaveStatus status = save_front(session, whole.bytes, mode);
    text_free(&whole);
    return status;
}

void session_suggest_path(const Session *session, Text *path)
{
    const Study *study = study_in_front(session);
    if (study && study->saving.path.length > 0 && (study->edited || study->saving.has_saved)) {
        text_add(path, study->saving.path.bytes);
        return;
    }
    char name[64];
    time_t now = time(NULL);
    struct tm date;
    strftime(name, sizeof name, "tengen-%Y%m%d-%H%M.sgf", localtime_r(&now, &date));
    text_add(path, name);
}

/* There is never more than one study. */
static Study *changed_study_above(const Session *session, int depth)
{
    for (int i = depth; i < session->depth; i++)
        if (session->stack[i]->type->kind == ACTIVITY_STUDY &&
            study_has_changes((const Study *)session->stack[i]))
            return (Study *)session->stack[i];
    return NULL;
}

bool session_has_changes(const Session *session)
{
    return changed_study_above(session, 0) != NULL;
}

bool session_may_pop_to(Session *session, int depth, const char *key)
{
    Messages *messages = &session->profile.messages;
    Study *study = changed_study_above(session, depth);
    if (!study)
        return true;
    study->saving.dropped = messages_confirm(messages, key);
    if (!study->saving.dropped)
        messages_warn(
            messages, "%s are not saved. %s %s again to go on without saving%s.",
            study->edited ? "Your changes" : "The moves that you tried",
            voiced(messages, "Press", "Type"), key,
            session->profile.quota.guest
                ? ""
                : voiced(messages, ", or w to write them to a file", ", or save and a name"));
    return study->saving.dropped;
}

bool session_may_quit(Session *session, const char *key)
{
    Profile *profile = &session->profile;
    profile_retry(profile);
    profile_settle(profile);
    bool may_quit = session_may_pop_to(session, 0, key);
    if (!profile->storage.failing || messages_confirm(&profile->messages, key)) {
        session->quitting = may_quit;
        return may_quit;
    }
    const char *elsewhere = voiced(&profile->messages, ", or w to write it elsewhere",
                                   ", or save and a name to write it elsewhere");
    messages_warn(&profile->messages, "The game is not saved. %s %s again to quit%s.",
                  voiced(&profile->messages, "Press", "Type"), key,
                  profile->quota.guest ? "" : elsewhere);
    return false;
}
