#include "ui/screens/study_panel.h"

#include "base/numbers.h"
#include "session/study/editing.h"
#include "session/study/jobs.h"
#include "session/study/node_notes.h"
#include "session/study/picture.h"
#include "session/study/reviewing.h"
#include "session/study/words.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tree.h"

enum {
    MOST_LISTED = 10,
    GRAPH_ROWS = 7,
    ROOM_FOR_GRAPH = 18 /* rows, with a reason and the list below it */,
    RANKS_FROM = 4, /* rows that are left */
    MOST_TREE_ROWS = 6,
    DETAIL_COLUMN = 13,
};

/* With much else to show, the players take a line each. */
static void draw_heading(const Study *study, Canvas *canvas, Rect *area, bool crowded)
{
    const Game *game = study_game(study);
    if (!crowded)
        panel_terms(canvas, area, game);
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        study_add_player(game, color, &name);
        panel_player(canvas, area, color, text_string(&name), game->board.to_move == color);
        if (!crowded)
            panel_captures(canvas, area, game, color);
        text_free(&name);
    }
    if (study->record->count > 1)
        canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "Game %zu of %zu", study->index + 1,
                      study->record->count);
}

/* Returns the rest of its line. */
static Rect draw_place(const Study *study, Canvas *canvas, Rect line)
{
    StudyPlace place = study_place(study_game(study));
    line = rect_indent(
        line, canvas_printf(canvas, line, STYLE_ACCENT, "Move %d of %d", place.number, place.last));
    if (place.siblings > 1 && study->mode != STUDY_GUESSING)
        line = rect_indent(line, canvas_printf(canvas, line, STYLE_PLAIN, ", var. %d/%d",
                                               place.variation, place.siblings));
    return rect_indent(line, 2);
}

static void draw_candidate(const Study *study, Canvas *canvas, Rect line,
                           const Candidate *candidate, int place)
{
    Text lead = {0};
    Text visits = {0};
    study_words_lead(study, candidate->lead, study_game(study)->board.to_move, &lead);
    if (candidate->visits < 10000)
        text_printf(&visits, "%d", candidate->visits);
    else
        text_printf(&visits, "%dk", candidate->visits / 1000);
    bool pointed = candidate == picture_pointed_candidate(study);
    line.width =
        canvas_printf(canvas, line, pointed ? canvas_highlight(canvas) : STYLE_PLAIN,
                      "%c %-4s%7s%4.0f%%%7s", 'a' + place, point_name(candidate->move).text,
                      text_string(&lead), 100.0 * candidate->chance, visits.bytes);
    canvas_add_hotspot(canvas, line, ACTION_TAP, candidate->move);
    text_free(&lead);
    text_free(&visits);
}

/* It keeps its height, so that what is below does not jump as the candidates come. */
static void draw_analysis(const Study *study, Canvas *canvas, Rect *area, int most_rows)
{
    const Report *report = picture_report(study);
    Rect rows = rect_take(area, min_int(1 + CANDIDATES_SHOWN, most_rows));
    if (!report) {
        canvas_printf(canvas, rows, STYLE_DIM, "%s",
                      study->analyst.state == ANALYST_STARTING ? "The engine is starting"
                                                               : "Analysing");
        return;
    }
    if (rows.height > 2)
        canvas_printf(canvas, rect_take(&rows, 1), STYLE_DIM, "%-6s%7s%5s%7s",
                      color_name(study_game(study)->board.to_move),
                      analyst_counts_points(&study->analyst) ? "lead" : "", "win", "visits");
    for (int i = 0; i < report->count && rows.height > 0; i++)
        draw_candidate(study, canvas, rect_take(&rows, 1), &report->candidates[i], i);
}

static void draw_tools(const Study *study, Canvas *canvas, Rect *area)
{
    static const char *const pictures[TOOL_COUNT] = {
        [TOOL_TRIANGLE] = "△", [TOOL_SQUARE] = "□", [TOOL_CIRCLE] = "○",
        [TOOL_CROSS] = "×",    [TOOL_LETTER] = "A", [TOOL_LABEL] = "text"};
    Rect line = rect_take(area, 1);
    for (Tool tool = TOOL_MOVE; tool <= TOOL_LABEL; tool++) {
        const char *name = pictures[tool] ? pictures[tool] : tool_name(tool);
        int width = 2 + canvas_text_width(canvas, name);
        bool chosen = tool == study->tool;
        if (width >= line.width)
            line = rect_take(area, 1);
        canvas_printf(canvas, line, chosen ? canvas_highlight(canvas) : STYLE_ACCENT, "%d ",
                      ((int)tool + 1) % TOOL_COUNT);
        canvas_printf(canvas, rect_indent(line, 2), chosen ? canvas_highlight(canvas) : STYLE_PLAIN,
                      "%s", name);
        canvas_add_hotspot(canvas, (Rect){line.x, line.y, width, line.height}, ACTION_TOOL,
                           (int)tool);
        line = rect_indent(line, width + 2);
    }
}

static void draw_details(const Study *study, Canvas *canvas, Rect area)
{
    int selected = study->activity.selected;
    canvas_printf(canvas, rect_take(&area, 1), STYLE_ACCENT, "The game's details");
    for (int i = max_int(0, selected - area.height + 1); i < DETAIL_COUNT && area.height > 0; i++) {
        Rect line = rect_take(&area, 1);
        Text value = {0};
        notes_get_info(&study_game(study)->tree, detail_at(i)->property, &value);
        canvas_printf(canvas, line, i == selected ? canvas_highlight(canvas) : STYLE_DIM, "%s %s",
                      i == selected ? "▸" : " ", detail_at(i)->name);
        canvas_printf(canvas, rect_indent(line, DETAIL_COLUMN), STYLE_PLAIN, "%.200s",
                      text_string(&value));
        canvas_add_hotspot(canvas, line, ACTION_PICK, i);
        text_free(&value);
    }
}

static void draw_mistakes(const Study *study, Canvas *canvas, Rect area)
{
    const Review *review = &study->review->review;
    int numbers[REVIEW_MOVE_LIMIT];
    int count = findings_mistakes(review, numbers, REVIEW_MOVE_LIMIT);
    int current = reviewing_number(study);
    if (count == 0) {
        if (review->done)
            panel_wrap(canvas, &area, STYLE_PLAIN, "No move lost much. Well played!");
        return;
    }
    if (area.height > 2)
        canvas_printf(canvas, rect_take(&area, 1), STYLE_DIM, " %-13s%4s %s",
                      review->subject == EMPTY   ? "Mistakes"
                      : review->subject == BLACK ? "Black's"
                                                 : "White's",
                      "lost", "better");
    int rows = min_int(area.height, MOST_LISTED);
    int top = 0;
    for (int i = rows; i < count; i++)
        top = numbers[i] == current ? i - rows + 1 : top;
    for (int i = top; i < min_int(count, top + rows); i++) {
        const Node *node = review_move(review, numbers[i]);
        const ReviewedMove *reviewed = &review->reviewed[numbers[i]];
        Rect line = rect_take(&area, 1);
        line.width = canvas_printf(canvas, line,
                                   numbers[i] == current ? canvas_highlight(canvas) : STYLE_PLAIN,
                                   "%s%3d %s %-4s%3.0f %-6s", numbers[i] == current ? "▸" : " ",
                                   reviewed->shown, color_name((Color)node->mover),
                                   point_name(node->point).text, (double)reviewed->move_loss.points,
                                   point_name(reviewed->move_loss.better.moves[0]).text);
        canvas_add_hotspot(canvas, line, ACTION_PICK, numbers[i]);
    }
}

static void draw_ranks(const Review *review, Canvas *canvas, Rect *area)
{
    RankGuess guess;
    for (Color color = BLACK; color <= WHITE; color++)
        if (review_guess_rank(review, color, &guess))
            canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "%s like %s (%s-%s)",
                          color_name(color), rank_name(guess.rank), rank_name(guess.strongest),
                          rank_name(guess.weakest));
}

/* The reason for the mistake on the board, or else the summary. */
static void draw_findings(View *view, Canvas *canvas, Rect area)
{
    const Study *study = (const Study *)view->activity;
    Text text = {0};
    study_words_panel(study, &text);
    if (reviewing_is_at_mistake(study) &&
        canvas_paragraph(canvas, (Rect){0, 0, area.width, 0}, 0, STYLE_BOLD, text_string(&text)) >
            area.height) {
        panel_scroll(canvas, area, &view->scroll, text.bytes);
    } else if (reviewing_is_at_mistake(study) || text.length == 0) {
        panel_wrap(canvas, &area, STYLE_BOLD, text_string(&text));
        draw_mistakes(study, canvas, area);
    } else {
        if (area.height > RANKS_FROM)
            draw_ranks(&study->review->review, canvas, &area);
        panel_scroll(canvas, area, &view->scroll, text.bytes);
    }
    text_free(&text);
}

static void draw_review(View *view, Canvas *canvas, const Layout *layout)
{
    const Study *study = (const Study *)view->activity;
    const Review *review = &study->review->review;
    int number = reviewing_number(study);
    Rect area = layout->panel;
    Rect line = draw_place(study, canvas, rect_take(&area, 1));
    if (!layout->compact) {
        line = rect_take(&area, 1);
        if (number >= 0 && number < review->read && review->in_points)
            panel_lead(canvas, line, review->reviewed[number].lead);
    }
    if (study->live.on)
        draw_analysis(study, canvas, &area, area.height / 3);
    Rect graph = rect_take(&area, area.height > ROOM_FOR_GRAPH   ? GRAPH_ROWS
                                  : area.height > 2 * GRAPH_ROWS ? 5
                                                                 : 3);
    graph.width--;
    if (graph.height >= 3)
        graph_draw(canvas, graph, review, number);
    if (!layout->compact)
        line = rect_take(&area, 1);
    if (study->review->stopped && !review->done)
        canvas_printf(canvas, line, STYLE_WARNING, "Stopped at %.0f%%",
                      100 * review_progress(review));
    else if (!review->done)
        panel_progress(canvas, line, review_progress(review));
    draw_findings(view, canvas, area);
}

static void draw_text(View *view, Canvas *canvas, const Layout *layout, Rect area)
{
    const Study *study = (const Study *)view->activity;
    Text text = {0};
    study_words_panel(study, &text);
    if (text.length > 0)
        panel_scroll(canvas, area, &view->scroll, text.bytes);
    else if (layout->compact)
        panel_summary(canvas, &area, study_game(study));
    else
        panel_moves(canvas, area, study_game(study));
    text_free(&text);
}

static void draw_record(View *view, Canvas *canvas, const Layout *layout)
{
    const Study *study = (const Study *)view->activity;
    bool guessing = study->mode == STUDY_GUESSING;
    bool analyses = study->live.on && !guessing;
    Rect area = layout->panel;
    if (!layout->compact)
        draw_heading(study, canvas, &area, analyses || study->mode == STUDY_EDITING);
    Rect rest = draw_place(study, canvas, rect_take(&area, 1));
    if (view_shows(view, TOGGLE_TERRITORY) && !analyses)
        panel_estimate(canvas, &area, &view->session->estimate);
    if (study->solving.job)
        panel_progress(canvas, layout->compact ? rest : rect_take(&area, 1),
                       jobs_solving_progress(study));
    else if (!layout->compact)
        panel_rule(canvas, &area);
    if (study->mode == STUDY_EDITING)
        draw_tools(study, canvas, &area);
    if (analyses)
        draw_analysis(study, canvas, &area, max_int(2, 2 * area.height / 3));
    if (!guessing && area.height > 2) {
        tree_draw(canvas, &area, clamp_int(area.height / 3, 1, MOST_TREE_ROWS), study_game(study));
        rect_take(&area, area.height > MOST_TREE_ROWS);
    }
    draw_text(view, canvas, layout, area);
}

void study_panel_draw(View *view, Canvas *canvas, const Layout *layout)
{
    const Study *study = (const Study *)view->activity;
    if (study->mode == STUDY_DETAILS)
        draw_details(study, canvas, layout->panel);
    else if (study->mode == STUDY_REVIEWING && !study->solving.choosing)
        draw_review(view, canvas, layout);
    else
        draw_record(view, canvas, layout);
}
