#include "session/study/explorer_view.h"

#include "base/utf8.h"
#include "library/joseki_names.h"
#include "library/words.h"
#include "session/study/area.h"
#include "session/study/explorer.h"

/* Less than this is within what a network's opinion of a corner move changes from game to game. */
#define DOUBTFUL_LOSS 2.0F

static size_t count_next_moves(const PatternSearch *search, Color mover)
{
    size_t games = 0;
    for (Point point = 0; point < POINT_LIMIT; point++)
        games += search->continuations[mover == WHITE][point].found.games;
    return games;
}

static void list_next_moves(const PatternSearch *search, ExplorerView *view)
{
    Continuation list[MOST_CANDIDATE_MARKS];
    long long all = (long long)count_next_moves(search, view->mover);
    view->count = search_list_continuations(search, view->mover, list, MOST_CANDIDATE_MARKS);
    for (int i = 0; i < view->count; i++) {
        const GameCount *found = &list[i].found;
        long long decided = (long long)found->wins[BLACK] + (long long)found->wins[WHITE];
        view->moves[i] =
            (NextMove){.point = list[i].point,
                       .games = (int)found->games,
                       .share = percent_of((long long)found->games, all),
                       .wins = decided >= FEWEST_FOR_SHARE
                                   ? percent_of((long long)found->wins[view->mover], decided)
                                   : -1,
                       .loss = -1};
    }
}

/* Where the other side's moves are is one pass away. */
static void add_way_to_other_side(const Study *study, Text *text)
{
    bool has_pass = study->mode == STUDY_TRYING || activity_face(&study->activity)->narrated;
    face_fill(activity_face(&study->activity), text,
              has_pass ? " {Press} {pass} to see those moves."
                       : " {Press} {try_moves} and {pass} to see those moves.");
}

static void add_search_note(const Study *study, ExplorerView *view)
{
    const Explorer *explorer = &study->explorer;
    const Profile *profile = study->activity.profile;
    const Face *face = activity_face(&study->activity);
    size_t others = count_next_moves(explorer->search, opponent(view->mover));
    if (others > 0) {
        text_printf(&view->note, "%s played there first in %zu.", color_name(opponent(view->mover)),
                    others);
        add_way_to_other_side(study, &view->note);
    } else if (explorer->search->found.games == 0 && explorer->search->same_size > 0 &&
               bounds_are_empty(study->area.bounds)) {
        face_fill(face, &view->note,
                  face->narrated ? "Type {find} corner to look for the last move's corner alone."
                                 : "{find} again looks for the last move's corner alone.");
    }
    if (profile->settings.library_count == 0 && !profile->quota.guest) {
        text_add_space(&view->note);
        face_fill(face, &view->note,
                  "You have no library but your own games. {Press} {library} to add a folder, a "
                  "collection or an archive, or {joseki} for what is built in.");
    }
}

static void view_search(const Study *study, ExplorerView *view)
{
    const Explorer *explorer = &study->explorer;
    const Index *unfinished = library_unfinished(&explorer->library);
    size_t games = library_count_games(&explorer->library);
    text_add(&view->heading, "Search: ");
    area_describe(study, &view->heading);
    if (explorer->filter_words.length > 0) {
        text_add(&view->heading, "; ");
        utf8_add_printable(&view->heading, explorer->filter_words.bytes);
    }
    list_next_moves(explorer->search, view);
    if (unfinished) {
        view->progress = index_progress(unfinished);
        text_printf(&view->summary, "Indexing: %zu games, %zu found so far.", games,
                    explorer->search->found.games);
    } else if (!explorer->searched) {
        text_printf(&view->summary, "Searching %zu games...", games);
    } else {
        search_words_count(explorer->search, games, &view->summary);
        add_search_note(study, view);
    }
}

static void add_book_note(const Study *study, const Opening *opening, const BookEntry *entry,
                          ExplorerView *view)
{
    enum { OFTEN = 25 };
    BookEntry other;
    book_look_up(study->explorer.book, opening, opponent(view->mover), &other);
    if (book_entry_is_settled(entry, opening))
        text_printf(&view->note, "The joseki is over: in %d%% of games %s plays elsewhere now.%s",
                    entry->elsewhere, color_name(view->mover),
                    entry->count > 0 ? " These moves come later." : "");
    else if (entry->elsewhere >= OFTEN)
        text_printf(&view->note, "In %d%% of games %s plays elsewhere first.", entry->elsewhere,
                    color_name(view->mover));
    else if (entry->count == 0)
        text_add(&view->note,
                 entry->games + other.games > 0
                     ? "The book has no more moves here."
                     : "Strong players seldom come to this position, so the book lacks it.");
    if (other.count > 0 && opening->count > 0 && view->note.length > 0) {
        text_printf(&view->note, " %s has moves here too.", color_name(opponent(view->mover)));
        add_way_to_other_side(study, &view->note);
    }
}

static void view_book(const Study *study, ExplorerView *view)
{
    Opening opening = explorer_opening(study);
    Sequence sequence = sequence_of(study_game(study), &opening);
    BookEntry entry;
    book_look_up(study->explorer.book, &opening, view->mover, &entry);
    text_printf(&view->heading, opening.size == JOSEKI_SIZE ? "Joseki: %s" : "9x9 openings",
                opening_corner_name(opening.corner));
    sequence_add_name(&sequence, &view->summary);
    view->count = min_int(entry.count, MOST_CANDIDATE_MARKS);
    for (int i = 0; i < view->count; i++) {
        const BookMove *move = &entry.moves[i];
        Sequence longer = sequence_with(sequence, view->mover, move->point);
        view->moves[i] = (NextMove){move->point, move->games,
                                    move->share, move->games >= FEWEST_FOR_SHARE ? move->wins : -1,
                                    move->loss,  sequence_name_last(&longer)};
    }
    add_book_note(study, &opening, &entry, view);
}

void explorer_view_make(const Study *study, ExplorerView *view)
{
    *view = (ExplorerView){.progress = -1, .mover = study_game(study)->board.to_move};
    if (explorer_shown(study) == EXPLORER_SEARCH)
        view_search(study, view);
    else if (explorer_shown(study) == EXPLORER_BOOK)
        view_book(study, view);
}

void explorer_view_free(ExplorerView *view)
{
    text_free(&view->heading);
    text_free(&view->summary);
    text_free(&view->note);
}

bool explorer_view_board(const Study *study, BoardView *board)
{
    ExplorerView view;
    explorer_view_make(study, &view);
    for (int i = 0; i < view.count; i++)
        board->candidates[board->candidate_count++] = (CandidateMark){
            view.moves[i].point, -1, max_int(1, view.moves[i].share), view.moves[i].wins};
    explorer_view_free(&view);
    return explorer_shown(study) != EXPLORER_OFF;
}

static void add_move(const NextMove *move, Color mover, Text *text)
{
    text_printf(text, "%s %s", color_name(mover), point_name(move->point).text);
    if (move->name)
        text_printf(text, ", %s", move->name);
    text_printf(text, PLURAL(move->games, ": %d game", ": %d games"), move->games);
    text_printf(text, move->share > 0 ? ", %d%%" : ", under 1%%", move->share);
    if (move->wins >= 0)
        text_printf(text, "; won %d%%", move->wins);
    if (move->loss >= DOUBTFUL_LOSS)
        text_printf(text, "; loses %.1f points", (double)move->loss);
    text_add(text, ".\n");
}

void explorer_narrate(const Study *study, Text *text)
{
    ExplorerView view;
    explorer_view_make(study, &view);
    if (view.heading.length > 0)
        text_printf(text, view.summary.length > 0 ? "%s. %s\n" : "%s.\n", view.heading.bytes,
                    view.summary.bytes);
    for (int i = 0; i < view.count; i++)
        add_move(&view.moves[i], view.mover, text);
    if (view.note.length > 0)
        text_printf(text, "%s\n", view.note.bytes);
    explorer_view_free(&view);
}
