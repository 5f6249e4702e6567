#include "session/opening.h"

#include "base/file.h"
#include "record/file_names.h"
#include "record/reader.h"
#include "record/walk.h"
#include "session/learn/problems.h"
#include "session/learn/progress.h"
#include "session/state.h"
#include "session/study/record_list.h"
#include "session/study/study.h"

#include <unistd.h>

static bool push(Session *session, void *activity)
{
    if (activity)
        session_push(session, activity);
    session_settle(session);
    return activity != NULL;
}

bool session_open_path(Session *session, const char *path, Error *error)
{
    Profile *profile = &session->profile;
    Record record;
    if (profile->quota.guest)
        return fail(error, "A guest cannot open files.");
    if (path_holds_files(path))
        return push(session, record_list_open_folder(profile, path, error));
    if (!record_open(&record, path, profile->encoding, error))
        return false;
    if (record.count > 1)
        return push(session, record_list_open_file(profile, &record));
    return push(session, study_open_record(profile, &record, 0, error));
}

static void start_editing(Session *session)
{
    Activity *front = session_front(session);
    if (as_study(front))
        activity_handle(front, (Command){.action = ACTION_EDIT});
    else
        ((RecordList *)front)->for_editing = true;
}

bool session_open_editor(Session *session, const char *path, int size, Error *error)
{
    if (!path || (path_archive_length(path) == 0 && access(path, F_OK) != 0 && file_was_missing()))
        return push(session, study_open_empty(&session->profile, size, path));
    if (!session_open_path(session, path, error))
        return false;
    start_editing(session);
    return true;
}

bool session_open_problems(Session *session, char *const *paths, int count, Error *error)
{
    return push(session, problems_open(&session->profile, paths, count, error));
}

/* A path that was typed takes the list's place, so that lists never pile up. */
static bool open_typed_path(Session *session, RecordList *list, Error *error)
{
    Text path = {0};
    if (list->query.bytes[0] == '.' && list->is_folder)
        text_printf(&path, "%s/", list->path.bytes);
    path_expand(list->query.bytes, &path);
    bool ok = session_open_path(session, path.bytes, error);
    if (ok && session_front(session)->type->screen == IN_RECORD_LIST)
        session_drop_beneath(session);
    text_free(&path);
    return ok;
}

bool session_open_listed(Session *session, Error *error)
{
    RecordList *list = (RecordList *)session_front(session);
    if (record_list_has_path(list) && list->match_count == 0)
        return open_typed_path(session, list, error);
    if ((size_t)list->activity.selected >= list->match_count)
        return fail(error, "There is no such game in the list.");
    RecordRow row = *record_list_match(list, list->activity.selected);
    if (row.kind == ROW_FOLDER) {
        Text path = {0};
        record_list_add_path(list, &row, &path);
        bool changed = record_list_change_folder(list, path.bytes, error);
        text_free(&path);
        return changed;
    }
    Record *record = record_list_record(list, &row, error);
    if (!record || !push(session, study_open_game(&session->profile, record, row.game, error)))
        return false;
    if (list->for_editing)
        start_editing(session);
    return true;
}

bool session_study_problem(Session *session, Error *error)
{
    Record record;
    return problems_copy_record(session_front(session), &record, error) &&
           push(session, study_open_record(&session->profile, &record, 0, error));
}

bool session_open_example(Session *session, Error *error)
{
    ExamplePlace place;
    if (!progress_find_example(session_front(session), &place, error))
        return false;
    Study *study = study_open_text(&session->profile, "review", &place.sgf, error);
    if (!study)
        return false;
    session_push(session, &study->activity);
    study_review_alone(study,
                       (ReviewChoice){.subject = place.color, .rank = RANK_NONE, .as_stored = true},
                       place.number);
    return true;
}
