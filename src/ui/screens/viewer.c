/* A record: the board, the players, the place in the tree, and the comment. */
#include "ui/screens/views.h"

#include "session/describe.h"
#include "session/study.h"
#include "session/study_notes.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

enum { SCROLL_ROWS = 3 };

static void act(View *view, Request request)
{
    view->scroll += SCROLL_ROWS * action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    view_act_on_board(view, request, false);
}

static void draw_board(const View *view, Canvas *canvas, const Layout *layout)
{
    const Study *study = (const Study *)view->activity;
    const Estimate *estimate = &view->session->estimate;
    Label labels[POINT_LIMIT];
    uint8_t owner[POINT_LIMIT];
    PointSet dead;
    study_labels(&study->game, labels);
    study_territory(&study->game, owner, &dead);
    Goban goban = {
        .game = &study->game,
        .cursor = study->trying ? study->activity.cursor : NO_POINT,
        .previews = true,
        .dead = &dead,
        .owner = view_shows(view, TOGGLE_TERRITORY) && estimate->ready ? estimate->owner : owner,
        .labels = labels,
        .liberties = view_shows(view, TOGGLE_LIBERTIES),
        .numbers = view_shows(view, TOGGLE_NUMBERS),
        .coordinates = view_shows(view, TOGGLE_COORDINATES),
    };
    goban_draw(canvas, layout, &goban);
}

static void draw_heading(const Study *study, Canvas *canvas, Rect *area)
{
    const Board *board = &study->game.board;
    panel_terms(canvas, area, &study->game);
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        study_add_player(&study->game, color, &name);
        panel_player(canvas, area, board, color, text_string(&name), board->to_move == color);
        text_free(&name);
    }
    if (study->record.count > 1)
        canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "Game %zu of %zu", study->index + 1,
                      study->record.count);
}

static void draw_panel(View *view, Canvas *canvas, const Layout *layout, StudyPlace place)
{
    const Study *study = (const Study *)view->activity;
    Rect area = layout->panel;
    if (!layout->compact)
        draw_heading(study, canvas, &area);
    Rect line = rect_take(&area, 1);
    int used = canvas_printf(canvas, line, STYLE_ACCENT, "Move %d of %d", place.number, place.last);
    if (place.siblings > 1)
        canvas_printf(canvas, rect_indent(line, used), STYLE_PLAIN, ", var. %d/%d", place.variation,
                      place.siblings);
    if (view_shows(view, TOGGLE_TERRITORY))
        panel_estimate(canvas, &area, &view->session->estimate);
    if (!layout->compact)
        panel_rule(canvas, &area);

    Text comment = {0};
    study_add_comment(&study->game, &comment);
    if (comment.length > 0)
        panel_scroll(canvas, area, &view->scroll, comment.bytes);
    else if (layout->compact)
        panel_summary(canvas, &area, &study->game);
    else
        panel_moves(canvas, area, &study->game);
    text_free(&comment);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Study *study = (const Study *)view->activity;
    StudyPlace place = study_place(&study->game);
    draw_board(view, canvas, layout);
    draw_panel(view, canvas, layout, place);
    const char *space = describe_last_move(&study->game, TENSE_PAST, hint) ? " " : "";
    if (study->trying)
        text_printf(hint, "%sTrying moves: %s to play.", space,
                    color_name(study->game.board.to_move));
    else if (place.branches > 1)
        text_printf(hint, "%s%d variations follow: step on, then Down changes between them.", space,
                    place.branches);
    else if (place.branches == 0)
        text_printf(hint, "%sEnd of the record.", space);
}

static Contexts more_contexts(const View *view)
{
    const Study *study = (const Study *)view->activity;
    return study->trying ? IN_VARIATION
                         : IN_RECORD | (study->record.count > 1 ? WITH_COLLECTION : 0);
}

const ViewType viewer_view = {
    .size = sizeof(View), .more_contexts = more_contexts, .act = act, .draw = draw};
