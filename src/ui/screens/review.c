/* A review: the board, the lead over the game, and the mistakes. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/review_session.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/panel.h"

enum { MOST_LISTED = 10, GRAPH_ROWS = 7, RANKS_FROM = 4 /* rows */ };

static void act(View *view, Request request)
{
    if (request.action == ACTION_PICK)
        view_send(view, COMMAND_GO_TO, request.argument);
    else if (request.action == ACTION_SCROLL_UP)
        view_send(view, COMMAND_STEP_BACK, 0);
    else if (request.action == ACTION_SCROLL_DOWN)
        view_send(view, COMMAND_STEP_ON, 0);
}

static void draw_mistakes(const ReviewSession *session, Canvas *canvas, Rect area)
{
    const Review *review = &session->review;
    int numbers[REVIEW_MOVE_LIMIT];
    int count = review_mistakes(review, numbers, REVIEW_MOVE_LIMIT);
    if (count == 0) {
        if (review->done)
            panel_wrap(canvas, &area, STYLE_PLAIN, "No move lost much. Well played!");
        return;
    }
    if (area.height > 2)
        canvas_printf(canvas, rect_take(&area, 1), STYLE_DIM, " %-13s%4s %s",
                      review->subject == EMPTY ? "Mistakes" : "Your mistakes", "lost", "better");
    int rows = min_int(area.height, MOST_LISTED);
    int top = 0;
    for (int i = rows; i < count; i++)
        top = numbers[i] == session->number ? i - rows + 1 : top;
    for (int i = top; i < min_int(count, top + rows); i++) {
        const Node *node = review_move(review, numbers[i]);
        const MoveLoss *move_loss = &review->reviewed[numbers[i]].move_loss;
        bool current = numbers[i] == session->number;
        Rect line = rect_take(&area, 1);
        line.width =
            canvas_printf(canvas, line, current ? canvas_highlight(canvas) : STYLE_PLAIN,
                          "%s%3d %s %-4s%3.0f %-6s", current ? "▸" : " ", numbers[i],
                          color_name((Color)node->mover), point_name(node->point).text,
                          (double)move_loss->points, point_name(move_loss->better.moves[0]).text);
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

static void draw_panel(const ReviewSession *session, Canvas *canvas, const Layout *layout)
{
    const Review *review = &session->review;
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "Move %d of %d  ",
                                           session->number, review->moves));
    if (!layout->compact) {
        line = rect_take(&area, 1);
        if (session->number < review->read)
            panel_lead(canvas, line, review->reviewed[session->number].lead);
    }
    Rect graph = rect_take(&area, area.height > 2 * GRAPH_ROWS ? GRAPH_ROWS
                                  : area.height > GRAPH_ROWS   ? 5
                                                               : 3);
    graph.width--;
    if (graph.height >= 3)
        graph_draw(canvas, graph, review, session->number);
    if (!layout->compact)
        line = rect_take(&area, 1);
    if (session->stopped && !review->done)
        canvas_printf(canvas, line, STYLE_WARNING, "Stopped at %.0f%%",
                      100 * review_progress(review));
    else if (!review->done)
        panel_progress(canvas, line, review_progress(review));
    if (area.height > RANKS_FROM)
        draw_ranks(review, canvas, &area);
    draw_mistakes(session, canvas, area);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const ReviewSession *session = (const ReviewSession *)view->activity;
    Label labels[POINT_LIMIT] = {0};
    review_session_labels(session, labels);
    goban_draw(canvas, layout,
               &(Goban){.game = &session->game,
                        .labels = labels,
                        .coordinates = view_shows(view, TOGGLE_COORDINATES)});
    draw_panel(session, canvas, layout);
    review_session_prompt(session, hint);
}

static Contexts more_contexts(const View *view)
{
    const ReviewSession *session = (const ReviewSession *)view->activity;
    Contexts state = session->stopped ? REVIEW_STOPPED : REVIEW_RUNNING;
    return (review_session_has_lines(session) ? WITH_MISTAKE : 0) |
           (session->review.done ? 0 : state);
}

const ViewType review_view = {.size = sizeof(View),
                              .contexts = IN_REVIEW,
                              .more_contexts = more_contexts,
                              .act = act,
                              .draw = draw,
                              .wordy = true};
