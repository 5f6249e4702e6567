#include "session/study/saving.h"

#include "session/study/sharing.h"
#include "session/study/turning.h"

#include <string.h>

void saving_begin(Study *study)
{
    record_add_path_to_save(study->record, &study->saving.path);
}

static uint32_t state_of(const Study *study)
{
    return history_state(&study->editor.history);
}

bool study_has_changes(const Study *study)
{
    const Saving *saving = &study->saving;
    uint32_t state = state_of(study);
    bool only_asked = state > saving->written && state <= saving->asked;
    return !study->together.room &&
           (saving->others_changed || (state != saving->written && !only_asked));
}

void saving_overlook(Study *study)
{
    study->saving.asked = state_of(study);
}

/* A lone game is always written anew, so that saving it gives clean SGF. */
static Revision revision_of(const Study *study)
{
    bool rewritten = state_of(study) != 0 || study->record->count == 1;
    return (Revision){study->record, study->index, rewritten ? study_game(study) : NULL};
}

void saving_put_game_back(Study *study)
{
    Saving *saving = &study->saving;
    bool copy_is_current = saving->copied == state_of(study);
    saving->others_changed = study_has_changes(study);
    if (state_of(study) != 0)
        record_replace(study->record, study->index, study_game(study));
    saving->written = saving->asked = 0;
    saving->copied = copy_is_current ? 0 : UINT32_MAX;
}

static bool update_copy(Study *study, Error *error)
{
    Saving *saving = &study->saving;
    const Profile *profile = study->activity.profile;
    if (!study_has_changes(study) || profile->quota.guest) {
        recovery_discard(&saving->recovery);
        return true;
    }
    Revision revision = revision_of(study);
    Game unturned = {0};
    if (revision.game && !transform_is_identity(study->view)) {
        game_copy(&unturned, revision.game);
        turning_undo_in(study, &unturned);
        revision.game = &unturned;
    }
    bool kept = recovery_keep(&saving->recovery, profile->storage.root.bytes, revision, error);
    game_free(&unturned);
    return kept;
}

void saving_follow(Study *study)
{
    Saving *saving = &study->saving;
    Error error;
    if (saving->copied == state_of(study) || study_messages(study)->quiet)
        return;
    bool kept = update_copy(study, &error);
    if (!kept && !saving->copy_fails)
        messages_warn(study_messages(study), "No copy of your unsaved changes is being kept: %s",
                      error.text);
    saving->copied = state_of(study);
    saving->copy_fails = !kept;
}

SaveStatus study_save(Study *study, const char *path, FileMode mode, Text *original, Error *error)
{
    Saving *saving = &study->saving;
    Revision revision = revision_of(study);
    Game annotated = {0};
    if (revision.game || study->review) {
        sharing_copy_annotated(study, &annotated);
        turning_undo_in(study, &annotated);
        revision.game = &annotated;
    }
    SaveStatus status = record_file_save(&saving->files, path, revision, mode, original, error);
    game_free(&annotated);
    study->record->stale |= status == SAVE_DONE || status == SAVE_CHANGED;
    if (status != SAVE_DONE)
        return status;
    saving->written = saving->copied = state_of(study);
    saving->others_changed = false;
    saving->has_saved = true;
    text_cut(&saving->path, 0);
    text_add(&saving->path, path);
    recovery_discard(&saving->recovery);
    return status;
}

bool study_recover(Study *study, Text *path, Error *error)
{
    study->saving.dropped = false;
    if (!update_copy(study, error))
        return fail_in(error, "your changes were not kept");
    if (study->saving.recovery.path.bytes)
        text_add(path, study->saving.recovery.path.bytes);
    return true;
}

void saving_end(Study *study)
{
    Saving *saving = &study->saving;
    (saving->dropped ? recovery_discard : recovery_leave)(&saving->recovery);
    known_files_free(&saving->files);
    text_free(&saving->path);
}
