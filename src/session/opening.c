#include "session/opening.h"

#include "base/file.h"
#include "base/parse.h"
#include "library/joseki_names.h"
#include "record/file_names.h"
#include "record/reader.h"
#include "record/walk.h"
#include "session/game/table_game.h"
#include "session/game/table_list.h"
#include "session/learn/drilling.h"
#include "session/learn/problems.h"
#include "session/learn/progress.h"
#include "session/lists/hit_list.h"
#include "session/lists/record_list.h"
#include "session/paste.h"
#include "session/state.h"
#include "session/study/explorer.h"
#include "session/study/sharing.h"
#include "session/study/source.h"
#include "session/study/study.h"
#include "teach/joseki_drill.h"

#include <string.h>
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

/* What opens over a study can open another study, so there has to be an end. */
static bool has_room(const Session *session, Error *error)
{
    return session->depth + 2 < STACK_LIMIT ||
           fail(error, "Too much is open. Leave some of it first.");
}

bool session_open_hits(Session *session, Error *error)
{
    const Study *study = as_study(session_front(session));
    if (explorer_shown(study) != EXPLORER_SEARCH)
        return fail(error, "That lists the games of a search.");
    if (study->explorer.search->found.games == 0)
        return fail(error, "No game has been found.");
    return has_room(session, error) &&
           push(session, hit_list_open(&session->profile, study->explorer.search));
}

bool session_open_hit(Session *session, Error *error)
{
    HitList *list = (HitList *)session_front(session);
    return !hit_list_fetch(list) ||
           push(session, study_open_hit(&session->profile, &list->record,
                                        &list->search->hits[list->activity.selected],
                                        &list->search->pattern, error));
}

/* At the end of a line, the whole tree is meant. */
bool session_open_drill(Session *session, Color side, Error *error)
{
    const Study *study = as_study(session_front(session));
    const Game *game = study_game(study);
    Game tree;
    Text title = {0};
    if (!has_room(session, error))
        return false;
    if (explorer_shown(study) == EXPLORER_BOOK) {
        Opening opening = explorer_opening(study);
        Sequence sequence = sequence_of(game, &opening);
        joseki_drill_make(study->explorer.book, game, &opening, game->board.to_move, &tree);
        sequence_add_name(&sequence, &title);
    } else {
        game_copy(&tree, game);
        if (tree.tree.nodes[game_node(&tree)].child == NO_NODE)
            game_go_to(&tree, ROOT);
        text_add(&title, path_last_part(study->record->name));
    }
    side = side != EMPTY ? side
                         : (explorer_shown(study) == EXPLORER_BOOK ? game : &tree)->board.to_move;
    bool ok =
        push(session, drilling_open(&session->profile, &tree, side, text_string(&title), error));
    text_free(&title);
    return ok;
}

bool session_open_saved_study(Session *session, GameFile *file, Error *error)
{
    Text path = {0};
    Record record;
    game_file_path(session->profile.storage.root.bytes, file, &path);
    bool ok = record_open(&record, path.bytes, NULL, error) &&
              push(session, study_open_record(&session->profile, &record, 0, error));
    text_free(&path);
    return ok;
}

static bool copy_game_in_front(const Session *session, const char **name, uint64_t *about,
                               Game *game, Error *error)
{
    const Study *study = as_study(session_front(session));
    if (!study)
        return table_game_copy_finished(session_game(session), name, about, game, error);
    if (study->together.room)
        return fail(error, "this one is at a table already");
    sharing_copy_annotated(study, game);
    game_go_to(game, tree_is_linked(&game->tree, game_node(study_game(study)))
                         ? game_node(study_game(study))
                         : ROOT);
    return true;
}

bool session_study_together(Session *session, const char *name, Error *error)
{
    Game game;
    uint64_t about = 0;
    if (!has_room(session, error))
        return false;
    if (name && table_list_find_use(&session->profile, name).game)
        return fail(error, "No shared study: a game has that table. Choose another name.");
    if (!copy_game_in_front(session, &name, &about, &game, error))
        return fail_in(error, "No shared study");
    bool only_joins = about && game_session_status(session_game(session)).watching;
    Study *study =
        study_open_together(&session->profile, name, only_joins ? NULL : &game, about, error);
    if (!study && only_joins)
        fail(error, "it is for one of the players to open");
    game_free(&game);
    if (study && as_study(session_front(session)))
        as_study(session_front(session))->menu = MENU_NONE;
    return push(session, study) || fail_in(error, "No shared study");
}

bool session_open_pasted(Session *session, const char *sgf, Error *error)
{
    Profile *profile = &session->profile;
    Text bytes = {0};
    Record record;
    for (int i = 0; i < session->depth; i++)
        if (as_game(session->stack[i]) &&
            !game_session_status(as_game(session->stack[i])).allows.aids)
            return fail(error, "A record cannot be opened during this game.");
    if (strlen(sgf) > PASTE_LIMIT)
        return fail(error, "That is more than the limit of %d MB. Open it as a file.",
                    PASTE_LIMIT >> 20);
    text_add(&bytes, sgf);
    bool ok =
        has_room(session, error) && record_from_bytes(&record, "pasted", &bytes, UTF_8, error);
    text_free(&bytes);
    return ok && push(session, study_open_record(profile, &record, 0, error));
}

bool session_open_book(Session *session, int size, const char *typed, Error *error)
{
    if (typed[0] && !(parse_int(typed, BOARD_MIN, BOARD_MAX, &size) && opening_count(size) > 0))
        return fail(error, "There are joseki for 19, and openings for 9.");
    return push(session, study_open_explorer(&session->profile, size, EXPLORER_BOOK));
}
