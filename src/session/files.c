#include "session/files.h"

#include "base/folder.h"
#include "session/online/server_lobby.h"
#include "session/state.h"
#include "session/study/saving.h"
#include "session/study/sharing.h"
#include "session/study/together.h"

#include <time.h>
#include <unistd.h>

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

static SaveStatus save_diagram(const Study *study, const char *path, DiagramFormat format,
                               FileMode mode, Error *error)
{
    Text text = {0};
    if (mode == FILE_MUST_BE_NEW && access(path, F_OK) == 0) {
        fail(error, "%.400s already exists", path);
        return SAVE_TAKEN;
    }
    bool ok = sharing_export(study, format, &text, error) && file_write(path, &text, mode, error);
    if (ok)
        messages_say(study_messages(study), "The %s is written to %s",
                     format == DIAGRAM_PAGE ? "page" : "diagram", path);
    else
        messages_warn(study_messages(study), "Not written: %s.", error->text);
    text_free(&text);
    return ok ? SAVE_DONE : SAVE_FAILED;
}

static SaveStatus save_front(Session *session, const char *path, FileMode mode, Error *error)
{
    Messages *messages = &session->profile.messages;
    Study *study = as_study(session_front(session));
    if (session_game(session) && game_session_status(session_game(session)).sealed) {
        fail(error, "a game on the server can be saved when it is over");
        messages_warn(messages, "Not saved: %s.", error->text);
        return SAVE_FAILED;
    }
    DiagramFormat format = DIAGRAM_TEXT;
    /* Records are kept as .txt too. */
    if (study && diagram_format_of(path, &format, error) &&
        (format != DIAGRAM_TEXT || study->menu == MENU_SHARING))
        return save_diagram(study, path, format, mode, error);
    Text original = {0};
    SaveStatus status = study ? study_save(study, path, mode, &original, error)
                              : save_game(session_front(session), path, mode, error);
    if (status == SAVE_DONE && original.length > 0)
        messages_warn(messages,
                      "Saved as %s. Some of it could not be read for certain, so the original is "
                      "kept as %s",
                      path, original.bytes);
    else if (status == SAVE_DONE)
        messages_say(messages, "Saved as %s", path);
    else if (status == SAVE_FAILED)
        messages_warn(messages, "Not saved: %s.", error->text);
    text_free(&original);
    return status;
}

static SaveStatus write_front(Session *session, const char *path, FileMode mode, Error *error)
{
    const Study *study = as_study(session_front(session));
    const char *own = study ? text_string(&study->saving.path) : "";
    if (session->profile.quota.guest || (!path[0] && !own[0])) {
        session_warn(session, session->profile.quota.guest ? "A guest cannot write files."
                                                           : "Name the file, as in: save game.sgf");
        return SAVE_FAILED;
    }
    Text whole = {0};
    if (path[0])
        path_expand(path, &whole);
    else
        text_add(&whole, own);
    SaveStatus status = save_front(session, whole.bytes, mode, error);
    text_free(&whole);
    return status;
}

SaveStatus session_write(Session *session, const char *path, FileMode mode)
{
    Error unused;
    return write_front(session, path, mode, &unused);
}

void session_save(Session *session, Command command)
{
    bool replaces = command.action == ACTION_REPLACE;
    Error why;
    SaveStatus status =
        write_front(session, command.text, replaces ? FILE_REPLACE : FILE_MUST_BE_NEW, &why);
    if (status == SAVE_TAKEN || status == SAVE_CHANGED)
        session_warn(session,
                     replaces
                         ? "Not saved: %s. To write over it, {press} {replace} again."
                         : "Not saved: %s. To write over it, {press} {replace} in place of %s.",
                     why.text, command.key);
}

void session_suggest_path(const Session *session, Saved kind, Text *path)
{
    const Study *study = as_study(session_front(session));
    if (kind == SAVED_RECORD && study && study->saving.path.length > 0 &&
        (study->edited || study->saving.has_saved)) {
        text_add(path, study->saving.path.bytes);
        return;
    }
    char name[64];
    time_t now = time(NULL);
    struct tm date;
    strftime(name, sizeof name, "tengen-%Y%m%d-%H%M", localtime_r(&now, &date));
    text_printf(path, "%s.%s", name, (const char *[]){"sgf", "svg", "html"}[kind]);
}

static bool may_close(Session *session, Study *study, const char *key)
{
    Messages *messages = &session->profile.messages;
    if (study->together.room)
        return together_may_leave(study, key);
    if (study->explorer.is_all && !study_has_changes(study) && !messages->face->narrated &&
        game_move_number(study_game(study)) > 0 && !messages_confirm(messages, key)) {
        messages_warn(messages, "That clears this board. {Press} %s again to go on.", key);
        return false;
    }
    if (!study_has_changes(study))
        return true;
    study->saving.dropped = messages_confirm(messages, key);
    if (!study->saving.dropped)
        session_warn(
            session,
            session->profile.quota.guest
                ? "%s {Press} %s again to go on without saving."
                : "%s {Press} %s again to go on without saving, or {save} to write them to a file.",
            study->edited ? "Your changes are not saved."
                          : "The moves that you tried are not saved.",
            key);
    return study->saving.dropped;
}

/* NULL if nothing. */
static const char *cost_of_leaving(Activity *activity)
{
    if (activity->type->screen == IN_ONLINE)
        return server_lobby_cost_of_leaving(activity);
    if (!as_game(activity))
        return NULL;
    GameStatus status = game_session_status(as_game(activity));
    return status.unsent != NO_POINT ? "The server does not have your move."
           : status.loses_time       ? "The game goes on, and you lose if you stay away."
                                     : NULL;
}

bool session_may_pop_to(Session *session, int depth, const char *key)
{
    Messages *messages = &session->profile.messages;
    bool may = true;
    for (int i = session->depth; may && i-- > depth;) {
        const char *cost = cost_of_leaving(session->stack[i]);
        if (cost && !(may = messages_confirm(messages, key)))
            messages_warn(messages, "%s {Press} %s again to go.", cost, key);
        else if (as_study(session->stack[i]))
            may = may_close(session, as_study(session->stack[i]), key);
    }
    return may;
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
    session_warn(
        session,
        profile->quota.guest
            ? "The game is not saved. {Press} %s again to quit."
            : "The game is not saved. {Press} %s again to quit, or {save} to write it elsewhere.",
        key);
    return false;
}
