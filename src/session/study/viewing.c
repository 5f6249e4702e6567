#include "session/study/viewing.h"

#include "base/numbers.h"
#include "record/transform.h"
#include "session/study/area.h"
#include "session/study/editing.h"
#include "session/study/explorer.h"
#include "session/study/explorer_view.h"
#include "session/study/jobs.h"
#include "session/study/node_notes.h"
#include "session/study/reviewing.h"
#include "session/study/sharing.h"
#include "session/study/together.h"

const Report *study_shown_report(const Study *study)
{
    const Game *game = study_game(study);
    return study->live.on && study->mode != STUDY_GUESSING
               ? live_report(&study->live, game, game->length)
               : NULL;
}

const Candidate *study_pointed_candidate(const Study *study)
{
    const Report *report = study_shown_report(study);
    if (!report || study->line.kind != LINE_NONE)
        return NULL;
    for (int i = 0; i < min_int(report->count, CANDIDATES_SHOWN); i++)
        if (report->candidates[i].move == study->pointed)
            return &report->candidates[i];
    return NULL;
}

void study_add_contexts(const Activity *activity, Contexts *contexts)
{
    static const Context modes[] = {[STUDY_BROWSING] = IN_RECORD,  [STUDY_TRYING] = IN_VARIATION,
                                    [STUDY_EDITING] = IN_EDITOR,   [STUDY_DETAILS] = IN_DETAILS,
                                    [STUDY_REVIEWING] = IN_REVIEW, [STUDY_GUESSING] = IN_GUESSING};
    const Study *study = (const Study *)activity;
    bool *has = contexts->has;
    if (study->area.marking || study->menu != MENU_NONE) {
        has[study->area.marking           ? IN_MARKING
            : study->menu == MENU_TURNING ? IN_TURNING
                                          : IN_SHARING] = true;
        return;
    }
    has[modes[study->mode]] = true;
    has[WITH_SEARCH] = explorer_shown(study) == EXPLORER_SEARCH;
    has[WITH_JOSEKI] = explorer_shown(study) == EXPLORER_BOOK;
    has[IN_EXPLORER] = has[IN_VARIATION] && study->explorer.is_all;
    has[IN_ROOM] = study->together.room && !study->together.ended;
    has[AS_TEACHER] = together_may_hand_over(study);
    has[WHILE_ALONE] = has[IN_ROOM] && study->together.alone;
    has[WITH_ANALYSIS] = study->live.on && !has[IN_DETAILS] && !has[IN_GUESSING];
    has[WITH_LABEL_TOOL] = has[IN_EDITOR] && study->tool == TOOL_LABEL && !study->solving.choosing;
    has[WITH_COLLECTION] = has[IN_RECORD] && (study->record->count > 1 || study->is_hit);
    has[WITH_MISTAKE] = has[IN_REVIEW] && reviewing_is_at_mistake(study);
    has[WITH_MORE_MISTAKES] = has[IN_REVIEW] && reviewing_count_unlisted(study) > 0;
    has[WITH_ALL_MISTAKES] = has[IN_REVIEW] && study->review->lists_all;
    if (has[IN_REVIEW] && !study->review->review.done)
        has[study->review->stopped ? REVIEW_STOPPED : REVIEW_RUNNING] = true;
}

/* True if its ownership is shown, which is then another engine's and stands in for the estimate. */
static bool show_report(const Study *study, const Report *report, BoardView *board)
{
    board->candidate_count = min_int(report->count, CANDIDATES_SHOWN);
    for (int i = 0; i < board->candidate_count; i++)
        board->candidates[i] = (CandidateMark){
            .move = report->candidates[i].move,
            .loss = analyst_counts_points(&study->analyst)
                        ? fmaxf(0, report->candidates[0].lead - report->candidates[i].lead)
                        : -1};
    if (!report->has_ownership || !study->activity.aids[TOGGLE_TERRITORY])
        return false;
    FOR_EACH_POINT (point, board->game->board.size)
        board->owner[point] =
            (uint8_t)estimate_owner((float)report->ownership[point] / OWNERSHIP_ONE);
    return true;
}

static void show_mistake(const Study *study, BoardView *board)
{
    const Review *review = &study->review->review;
    int number = reviewing_number(study);
    board->labels[review_move(review, number)->point] = (Label){"?"};
    if (board->candidate_count == 0)
        board->candidates[board->candidate_count++] = (CandidateMark){
            .move = review->reviewed[number].explanation.loss.better.moves[0], .loss = -1};
}

/* The first moves of the refutation are numbered on their points. */
static void show_verdict(const Explanation *verdict, BoardView *board)
{
    enum { MOVES_SHOWN = 4 };
    const Variation *line = &verdict->loss.refutation;
    for (int i = min_int(line->count, MOVES_SHOWN); i-- > 0;)
        if (line->moves[i] > PASS && board_at(&board->game->board, line->moves[i]) == EMPTY)
            board->labels[line->moves[i]] = (Label){{(char)('1' + i)}};
}

/* What the words are about stays marked while their lines are shown. */
static void mark_claim(const Study *study, BoardView *board)
{
    if (study->what_if.state == WHAT_IF_ANSWERED)
        board->marked = study->what_if.verdict.reason.marked;
    else if (study->mode == STUDY_REVIEWING &&
             (reviewing_is_at_mistake(study) || reviewing_is_at_best_move(study)))
        board->marked =
            study->review->review.reviewed[reviewing_number(study)].explanation.reason.marked;
}

/* As show_report. */
static bool show_notes(const Study *study, BoardView *board)
{
    const Report *report = study_shown_report(study);
    notes_get_labels(board->game, board->labels);
    study_territory(board->game, board->owner, &board->dead);
    bool has_ownership = report && show_report(study, report, board);
    if (study->menu == MENU_SHARING) {
        sharing_view_board(study, board);
        return has_ownership;
    }
    bool explores = explorer_view_board(study, board);
    if (!report && !explores && (study->mode == STUDY_BROWSING || study->mode == STUDY_TRYING))
        study_letter_branches(board->game, board->labels);
    if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study))
        show_mistake(study, board);
    if (study->what_if.state == WHAT_IF_ANSWERED && !report)
        show_verdict(&study->what_if.verdict, board);
    return has_ownership;
}

static void show_guess(const Guessing *guessing, BoardView *board)
{
    if (guessing->verdict != GUESS_NONE && !guessing->valuing)
        board->labels[guessing->played] = (Label){"!"};
    if (guessing->guess != guessing->played)
        board->labels[guessing->guess] = (Label){"?"};
}

void study_view_board(const Activity *activity, BoardView *board)
{
    const Study *study = (const Study *)activity;
    const Candidate *pointed = study_pointed_candidate(study);
    const Estimate *estimate = activity->profile->estimate;
    bool estimates = activity->aids[TOGGLE_TERRITORY] && estimate->ready;
    if (study->mode != STUDY_TRYING && study->mode != STUDY_EDITING &&
        study->mode != STUDY_GUESSING)
        board->cursor = NO_POINT;
    board->previews = study->mode != STUDY_EDITING || study->tool == TOOL_MOVE;
    board->has_owners = board->likely = true;
    if (study->area.marking || study->menu != MENU_NONE) {
        board->cursor = study->area.marking ? activity->cursor : NO_POINT;
        board->previews = false;
    }
    area_view(study, board);
    if (!pointed)
        mark_claim(study, board);
    if (study->line.kind != LINE_NONE) {
        shown_line_view(&study->line, board);
    } else if (pointed) {
        ShownLine line;
        shown_line_start(&line, LINE_BETTER, &board->game->board, pointed->line.moves,
                         pointed->line.count);
        line.shown = line.count;
        shown_line_view(&line, board);
    } else if (study->mode == STUDY_GUESSING) {
        show_guess(&study->guessing, board);
    } else if (show_notes(study, board)) {
        estimates = false;
    }
    if (estimates && board->game == study_game(study))
        board_view_set_owners(board, estimate->owner, true);
}

void study_view_row(const Activity *activity, int row, RowView *view)
{
    text_add(&view->cells[0], detail_at(row)->title);
    notes_get_info(&activity->game->tree, detail_at(row)->property, &view->cells[1]);
}

void study_view_make(const Study *study, StudyView *view)
{
    const Profile *profile = study->activity.profile;
    *view = (StudyView){
        .game = study_game(study),
        .index = study->index,
        .count = study->record->count,
        .place = study_place(study_game(study)),
        .mode = study->mode,
        .tool = study->tool,
        .estimate = study->activity.aids[TOGGLE_TERRITORY] ? profile->estimate : NULL,
        .analysing = study->live.on && study->mode != STUDY_GUESSING,
        .engine_is_starting = study->analyst.state == ANALYST_STARTING,
        .counts_points = analyst_counts_points(&study->analyst),
        .report = study_shown_report(study),
        .pointed = study_pointed_candidate(study),
        .choosing_group = study->solving.choosing,
        .solving = study->solving.job != NULL,
        .solving_progress = jobs_solving_progress(study),
        .curve = study->curve->count > 0 && study->mode != STUDY_GUESSING ? study->curve : NULL,
        .review = study->review ? &study->review->review : NULL,
        .reviewed_move = reviewing_number(study),
        .mistakes = study->review ? reviewing_mistakes(study) : (MoveNumbers){0},
        .unlisted = study->review ? reviewing_count_unlisted(study) : 0,
        .at_mistake = reviewing_is_at_mistake(study),
        .review_is_stopped = study->review && study->review->stopped,
    };
    for (Color color = BLACK; color <= WHITE; color++)
        study_add_player(view->game, color, &view->players[color]);
    explorer_view_make(study, &view->explorer);
    if (!transform_is_identity(study->view))
        transform_describe(study->view, &view->turned);
    if (study->together.room) {
        together_add_company(study, &view->company);
        together_add_talk(study, &view->talk);
    }
}

void study_view_free(StudyView *view)
{
    text_free(&view->players[BLACK]);
    text_free(&view->players[WHITE]);
    text_free(&view->turned);
    text_free(&view->company);
    text_free(&view->talk);
    explorer_view_free(&view->explorer);
}
