#include "ui/screens/study_panel.h"

#include "base/numbers.h"
#include "ui/screens/explorer_panel.h"
#include "ui/widgets/furniture.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tree.h"

enum {
    GRAPH_ROWS = 7,
    ROOM_FOR_GRAPH = 18 /* rows, with a reason and the list below it */,
    RANKS_FROM = 4, /* rows that are left */
    MOST_TREE_ROWS = 6,
    ROOM_FOR_BOWLS = 22,
    DETAIL_COLUMN = 13,
};

/* With much else to show, the players take a line each. */
static void draw_heading(const StudyView *study, Canvas *canvas, Rect *area, bool crowded)
{
    const Game *game = study->game;
    if (!crowded)
        panel_terms(canvas, area, game);
    for (Color color = BLACK; color <= WHITE; color++) {
        panel_player(canvas, area, color, text_string(&study->players[color]),
                     game->board.to_move == color);
        if (!crowded)
            panel_captures(canvas, area, game, color,
                           area->height >= ROOM_FOR_BOWLS && furniture_suits(canvas->display) ? 2
                                                                                              : 0);
    }
    if (study->count > 1)
        canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "Game %zu of %zu", study->index + 1,
                      study->count);
}

/* Returns the rest of its line. */
static Rect draw_place(const StudyView *study, Canvas *canvas, Rect line)
{
    StudyPlace place = study->place;
    line = rect_indent(
        line, canvas_printf(canvas, line, STYLE_ACCENT, "Move %d of %d", place.number, place.last));
    if (place.siblings > 1 && study->mode != STUDY_GUESSING)
        line = rect_indent(line, canvas_printf(canvas, line, STYLE_PLAIN, ", var. %d/%d",
                                               place.variation, place.siblings));
    return rect_indent(line, 2);
}

static void draw_candidate(const StudyView *study, Canvas *canvas, Rect line,
                           const Candidate *candidate, int place)
{
    Text lead = {0};
    Text visits = {0};
    Color mover = study->game->board.to_move;
    if (study->counts_points)
        text_printf(&lead, (candidate->lead >= 0) == (mover == BLACK) ? "B+%.1f" : "W+%.1f",
                    fabs((double)candidate->lead));
    if (candidate->visits < 10000)
        text_printf(&visits, "%d", candidate->visits);
    else
        text_printf(&visits, "%dk", candidate->visits / 1000);
    bool pointed = candidate == study->pointed;
    line.width =
        canvas_printf(canvas, line, pointed ? canvas_highlight(canvas) : STYLE_PLAIN,
                      "%c %-4s%7s%4.0f%%%7s", 'a' + place, point_name(candidate->move).text,
                      text_string(&lead), 100.0 * candidate->chance, visits.bytes);
    CandidateMark mark = {
        .move = candidate->move,
        .loss = study->counts_points ? study->report->candidates[0].lead - candidate->lead : 0};
    panel_mark_candidate(canvas, line, place, &mark);
    text_free(&lead);
    text_free(&visits);
}

/* It keeps its height, so that what is below does not jump as the candidates come. */
static void draw_analysis(const StudyView *study, Canvas *canvas, Rect *area, int most_rows)
{
    const Report *report = study->report;
    Rect rows = rect_take(area, min_int(1 + CANDIDATES_SHOWN, most_rows));
    if (!report) {
        canvas_printf(canvas, rows, STYLE_DIM, "%s",
                      study->engine_is_starting ? "The engine is starting" : "Analysing");
        return;
    }
    if (rows.height > 2)
        canvas_printf(canvas, rect_take(&rows, 1), STYLE_DIM, "%-6s%7s%5s%7s",
                      color_name(study->game->board.to_move), study->counts_points ? "lead" : "",
                      "win", "visits");
    for (int i = 0; i < report->count && rows.height > 0; i++)
        draw_candidate(study, canvas, rect_take(&rows, 1), &report->candidates[i], i);
}

static void draw_tools(const StudyView *study, Canvas *canvas, Rect *area)
{
    static const char *const labels[TOOL_COUNT] = {
        [TOOL_MOVE] = "move",   [TOOL_BLACK] = "black", [TOOL_WHITE] = "white",
        [TOOL_ERASE] = "erase", [TOOL_TRIANGLE] = "△",  [TOOL_SQUARE] = "□",
        [TOOL_CIRCLE] = "○",    [TOOL_CROSS] = "×",     [TOOL_LETTER] = "A",
        [TOOL_LABEL] = "text"};
    const Contexts editor = {.has[IN_EDITOR] = true};
    Rect line = rect_take(area, 1);
    for (Tool tool = TOOL_MOVE; tool <= TOOL_LABEL; tool++) {
        const char *name = labels[tool];
        Text key = {0};
        request_add_key_name(&editor, (Request){ACTION_TOOL, (int)tool}, &key);
        int width = 2 + canvas_text_width(canvas, name);
        bool chosen = tool == study->tool;
        if (width >= line.width)
            line = rect_take(area, 1);
        canvas_printf(canvas, line, chosen ? canvas_highlight(canvas) : STYLE_ACCENT, "%s ",
                      key.bytes);
        text_free(&key);
        canvas_printf(canvas, rect_indent(line, 2), chosen ? canvas_highlight(canvas) : STYLE_PLAIN,
                      "%s", name);
        canvas_add_hotspot(canvas, (Rect){line.x, line.y, width, line.height}, ACTION_TOOL,
                           (int)tool);
        line = rect_indent(line, width + 2);
    }
}

static void draw_details(const Session *session, Canvas *canvas, Rect area)
{
    ActivityView list = session_view_front(session);
    canvas_printf(canvas, rect_take(&area, 1), STYLE_ACCENT, "The game's details");
    for (int i = max_int(0, list.selected - area.height + 1); i < list.rows && area.height > 0;
         i++) {
        Rect line = rect_take(&area, 1);
        RowView detail;
        session_view_row(session, i, &detail);
        canvas_printf(canvas, line, i == list.selected ? canvas_highlight(canvas) : STYLE_DIM,
                      "%s %s", i == list.selected ? "▸" : " ", detail.cells[0].bytes);
        canvas_printf(canvas, rect_indent(line, DETAIL_COLUMN), STYLE_PLAIN, "%.200s",
                      text_string(&detail.cells[1]));
        canvas_add_hotspot(canvas, line, ACTION_PICK, i);
        row_view_free(&detail);
    }
}

static void draw_mistakes(const StudyView *study, Canvas *canvas, Rect area)
{
    const Review *review = study->review;
    const MoveNumbers *list = &study->mistakes;
    int current = study->reviewed_move < 0 ? 0 : review->reviewed[study->reviewed_move].head;
    if (list->count == 0) {
        if (review->done)
            panel_wrap(canvas, &area, STYLE_PLAIN, "No move lost much. Well played!");
        return;
    }
    if (area.height > 2)
        canvas_printf(canvas, rect_take(&area, 1), STYLE_DIM, " %-11s%6s %s", "Mistake", "points",
                      "better");
    int rows = min_int(area.height, list->count);
    int top = 0;
    for (int i = rows; i < list->count; i++)
        top = list->numbers[i] == current ? i - rows + 1 : top;
    for (const int *number = list->numbers + top; number < list->numbers + top + rows; number++) {
        const ReviewedMove *reviewed = &review->reviewed[*number];
        const MoveLoss *loss = &reviewed->explanation.loss;
        Rect line = rect_take(&area, 1);
        line.width = canvas_printf(
            canvas, line, *number == current ? canvas_highlight(canvas) : STYLE_PLAIN,
            "%s%3d %s %-4s%3.0f %-6s", *number == current ? "▸" : " ", reviewed->shown,
            color_name(review_mover(review, *number)), point_name(loss->played).text,
            (double)loss->points, point_name(loss->better.moves[0]).text);
        canvas_add_hotspot(canvas, line, ACTION_PICK, *number);
    }
    if (study->unlisted > 0 && area.height > 0) {
        Rect line = rect_take(&area, 1);
        line.width = canvas_printf(canvas, line, STYLE_DIM, " and %d more", study->unlisted);
        canvas_add_hotspot(canvas, line, ACTION_MORE_MISTAKES, 0);
    }
}

static void draw_ranks(const Review *review, Canvas *canvas, Rect *area)
{
    RankGuess guess;
    for (Color color = BLACK; color <= WHITE; color++)
        if (review_guess_rank(review, color, &guess))
            canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "%s like %s (%s-%s)",
                          color_name(color), rank_name(guess.rank), rank_name(guess.weakest),
                          rank_name(guess.strongest));
}

/* The reason for the mistake on the board, or else the summary. */
static void draw_findings(const StudyView *study, const char *text, Canvas *canvas, Rect area)
{
    if (study->at_mistake && canvas_count_lines(canvas, area.width, text) > area.height) {
        panel_scroll(canvas, area, text);
    } else if (study->at_mistake || !text[0]) {
        panel_wrap(canvas, &area, STYLE_BOLD, text);
        draw_mistakes(study, canvas, area);
    } else {
        if (area.height > RANKS_FROM)
            draw_ranks(study->review, canvas, &area);
        panel_scroll(canvas, area, text);
    }
}

static void draw_review(const StudyView *study, const char *text, Canvas *canvas,
                        const Layout *layout, Rect area)
{
    const Review *review = study->review;
    int number = study->reviewed_move;
    Rect line = draw_place(study, canvas, rect_take(&area, 1));
    if (!layout->compact) {
        line = rect_take(&area, 1);
        if (number >= 0 && number < review->read && review->in_points)
            panel_lead(canvas, line, review->reviewed[number].lead);
    }
    /* Where there is room for only one, the reason matters more than the graph. */
    if (layout->compact && study->at_mistake && text[0]) {
        panel_scroll(canvas, area, text);
        return;
    }
    if (study->analysing)
        draw_analysis(study, canvas, &area, area.height / 3);
    if (study->explorer.heading.length > 0) {
        explorer_panel_draw(&study->explorer, canvas, &area);
        panel_scroll(canvas, area, study->at_mistake ? text : "");
        return;
    }
    Rect graph = rect_take(&area, area.height > ROOM_FOR_GRAPH   ? GRAPH_ROWS
                                  : area.height > 2 * GRAPH_ROWS ? 5
                                                                 : 3);
    graph.width--;
    if (graph.height >= 3)
        graph_draw_review(canvas, graph, review, number);
    if (!layout->compact)
        line = rect_take(&area, 1);
    if (study->review_is_stopped && !review->done)
        canvas_printf(canvas, line, STYLE_WARNING, "Stopped at %.0f%%", 100.0 * review->progress);
    else if (!review->done)
        panel_progress(canvas, line, review->progress);
    draw_findings(study, text, canvas, area);
}

static void draw_text(const StudyView *study, const char *text, Canvas *canvas,
                      const Layout *layout, Rect area)
{
    if (text[0])
        panel_scroll(canvas, area, text);
    else if (layout->compact)
        panel_summary(canvas, &area, study->game);
    else
        panel_moves(canvas, area, study->game);
}

/* It takes the rows that a comment leaves. */
static void draw_curve(const StudyView *study, const char *text, Canvas *canvas, Rect *area)
{
    enum { FEWEST_ROWS = 3, MOST_ROWS = 9, MOVE_ROWS = 3 };
    int wanted = text[0] ? canvas_count_lines(canvas, area->width - 1, text) : MOVE_ROWS;
    int rows = min_int(area->height - wanted, MOST_ROWS);
    if (rows < FEWEST_ROWS)
        return;
    Rect graph = rect_take(area, rows - 1 + rows % 2);
    graph.width--;
    graph_draw_curve(canvas, graph, study->curve, game_move_number(study->game));
}

static void draw_record(const StudyView *study, const char *text, Canvas *canvas,
                        const Layout *layout, Rect area)
{
    bool guessing = study->mode == STUDY_GUESSING;
    bool explores = study->explorer.heading.length > 0;
    if (!layout->compact)
        draw_heading(study, canvas, &area,
                     study->analysing || study->mode == STUDY_EDITING || explores ||
                         study->company.length > 0);
    Rect rest = draw_place(study, canvas, rect_take(&area, 1));
    if (layout->compact && study->turned.length > 0)
        canvas_printf(canvas, rest, STYLE_DIM, "turned");
    else if (study->turned.length > 0)
        panel_wrap(canvas, &area, STYLE_DIM, study->turned.bytes);
    if (study->estimate && !study->analysing)
        panel_estimate(canvas, &area, study->estimate);
    if (study->solving)
        panel_progress(canvas, layout->compact ? rest : rect_take(&area, 1),
                       study->solving_progress);
    else if (!layout->compact)
        panel_rule(canvas, &area);
    if (study->mode == STUDY_EDITING)
        draw_tools(study, canvas, &area);
    if (study->analysing)
        draw_analysis(study, canvas, &area, max_int(2, 2 * area.height / 3));
    if (explores) {
        explorer_panel_draw(&study->explorer, canvas, &area);
        rect_take(&area, area.height > 0);
    }
    if (!guessing && area.height > 2) {
        tree_draw(canvas, &area, clamp_int(area.height / 3, 1, MOST_TREE_ROWS), study->game);
        rect_take(&area, area.height > MOST_TREE_ROWS);
    }
    if (study->curve && !layout->compact)
        draw_curve(study, text, canvas, &area);
    draw_text(study, text, canvas, layout, area);
}

/* The table has the foot of the panel, which grows with the talk. */
static void draw_table(const StudyView *study, Canvas *canvas, Rect *area)
{
    const char *talk = text_string(&study->talk);
    int rows = 1 + canvas_count_lines(canvas, area->width, study->company.bytes) +
               max_int(FEWEST_TALK_ROWS, canvas_count_lines(canvas, area->width, talk));
    rows = min_int(rows, area->height / 2);
    area->height -= rows;
    Rect foot = {area->x, area->y + area->height, area->width, rows};
    panel_rule(canvas, &foot);
    Rect company = foot;
    company.height = max_int(1, foot.height - FEWEST_TALK_ROWS);
    rect_take(&foot, min_int(company.height, canvas_paragraph(canvas, company, 0, STYLE_DIM,
                                                              study->company.bytes)));
    panel_talk(canvas, foot, talk);
}

void study_panel_draw(const Screen *screen, Canvas *canvas, const Layout *layout, const char *text)
{
    StudyView study;
    Rect area = layout->panel;
    session_view_study(screen->session, &study);
    if (study.company.length > 0 && !layout->compact)
        draw_table(&study, canvas, &area);
    if (study.mode == STUDY_DETAILS)
        draw_details(screen->session, canvas, area);
    else if (study.mode == STUDY_REVIEWING && !study.choosing_group)
        draw_review(&study, text, canvas, layout, area);
    else
        draw_record(&study, text, canvas, layout, area);
    study_view_free(&study);
}
