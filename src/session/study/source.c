#include "session/study/source.h"

#include "base/memory.h"
#include "record/sgf.h"
#include "record/terms.h"
#include "record/transform.h"
#include "session/study/explorer.h"
#include "session/study/saving.h"
#include "session/study/study.h"
#include "session/study/together.h"
#include "session/study/turning.h"
#include "storage/saved.h"

#include <stdlib.h>

enum { POSITION_LIMIT = 200000, GUEST_POSITION_LIMIT = 24000 };

static void find_analyst(Study *study)
{
    const Profile *profile = study->activity.profile;
    if (profile->given.given[SETUP_ENGINE]) {
        analyst_init_engine(&study->analyst, profile->given.engine);
        return;
    }
    study->analysis = memory_new(1, sizeof(Analysis));
    analysis_init(study->analysis, &profile->models.evaluator, &profile->models.tuning,
                  profile->quota.guest ? GUEST_POSITION_LIMIT : POSITION_LIMIT);
    analyst_init(&study->analyst, study->analysis);
}

Study *study_open_game(Profile *profile, Record *record, size_t index, Error *error)
{
    Game game;
    Error warning;
    if (!record_load(record, index, &game, &warning, error))
        return NULL;
    Study *study = activity_new(sizeof *study, &study_type, profile);
    study->record = record;
    study->activity.line = &study->line;
    study->curve = lead_curve_new(&profile->models);
    find_analyst(study);
    saving_begin(study);
    messages_warn(&profile->messages, "%s", record_encoding_notice(record).text);
    study_adopt_game(study, &game, index, &warning);
    return study;
}

Study *study_open_record(Profile *profile, const Record *record, size_t index, Error *error)
{
    Record *own = memory_new(1, sizeof *own);
    *own = *record;
    Study *study = study_open_game(profile, own, index, error);
    if (study) {
        study->owns_record = true;
    } else {
        record_free(own);
        free(own);
    }
    return study;
}

Study *study_open_text(Profile *profile, const char *name, Text *sgf, Error *error)
{
    Record record;
    bool ok = record_from_bytes(&record, name, sgf, NULL, error);
    text_free(sgf);
    return ok ? study_open_record(profile, &record, 0, error) : NULL;
}

Study *study_open_match(Profile *profile, const Match *match, Error *error)
{
    Text sgf = {0};
    saved_write(match, SAVED_FOR_OTHERS, &sgf);
    return study_open_text(profile, "game", &sgf, error);
}

Study *study_open_empty(Profile *profile, int size, const char *path)
{
    Setup setup = profile_quick_game(profile);
    Game game;
    Text sgf = {0};
    Error impossible;
    setup.size = size;
    setup.handicap = 0;
    setup_start(&setup, &game);
    terms_write(&game);
    sgf_write(&game, &sgf);
    game_free(&game);
    Study *study = study_open_text(profile, path ? path : "untitled", &sgf, &impossible);
    text_add(&study->saving.path, path ? path : "");
    study->mode = STUDY_EDITING;
    study->edited = true;
    return study;
}

Study *study_open_explorer(Profile *profile, int size, ExplorerKind kind)
{
    Study *study = study_open_empty(profile, size, NULL);
    study->mode = STUDY_TRYING;
    study->edited = false;
    study->explorer.is_all = true;
    explorer_set_kind(study, kind);
    explorer_follow(study);
    return study;
}

Study *study_open_hit(Profile *profile, Record *record, const Hit *hit, const Pattern *pattern,
                      Error *error)
{
    size_t index = hit->index->segments[hit->segment].games[hit->game].number;
    if (index >= record->count) {
        fail(error, "%.300s no longer has that game", record->name);
        return NULL;
    }
    Study *study = study_open_game(profile, record, index, error);
    if (!study)
        return NULL;
    study->is_hit = true;
    Bounds lying = bounds_turn(pattern_area(pattern), hit->transform.symmetry, pattern->size);
    if (!bounds_are_whole(lying, pattern->size) && study_game(study)->board.size == pattern->size)
        study->area.bounds = (Bounds){hit->low.column, hit->low.column + lying.right - lying.left,
                                      hit->low.row, hit->low.row + lying.top - lying.bottom};
    navigator_go_to_move(&study->editor.navigator, hit->move);
    turning_set_view(study, transform_inverse(hit->transform));
    if (!transform_is_identity(study->view)) {
        Text words = {0};
        transform_describe(study->view, &words);
        messages_say(&profile->messages, "To match, you see it %s.", words.bytes);
        text_free(&words);
    }
    return study;
}

Study *study_open_together(Profile *profile, const char *name, const Game *game, uint64_t about,
                           Error *error)
{
    char table[TABLE_NAME_LIMIT + 1];
    RoomRequest request = {
        table, &profile->quota,
        visitor_of(&profile->quota, profile->settings.name, &profile->storage.rating), game, about};
    Room *room = table_name_parse(name, table, error) &&
                         storage_has_room(&profile->storage, &profile->quota, error)
                     ? room_open(&request, error)
                     : NULL;
    if (!room)
        return NULL;
    Study *study = study_open_empty(profile, room->board.editor.game.board.size, NULL);
    study->edited = false;
    together_begin(study, room);
    return study;
}
