/* The panel of a record: the players, the place in the tree, and the comment. */
#include "ui/screen.h"

#include "base/memory.h"
#include "record/notes.h"

/* Wrapping is done for every frame, so an enormous comment is shown only this far. */
enum { COMMENT_LIMIT = 1 << 16, NAME_LIMIT = 200 };

static void draw_player(Canvas *canvas, Rect *area, const Game *game, Color color)
{
    Text name = {0};
    notes_get_info(&game->tree, color == BLACK ? "PB" : "PW", &name);
    text_cut(&name, NAME_LIMIT);
    if (name.length > 0)
        text_add_char(&name, ' ');
    notes_get_info(&game->tree, color == BLACK ? "BR" : "WR", &name);
    panel_player(canvas, area, &game->board, color, text_string(&name),
                 game->board.to_move == color);
    text_free(&name);
}

static void draw_place(Canvas *canvas, Rect line, const Viewer *viewer)
{
    const Game *game = &viewer->game;
    const Node *nodes = game->tree.nodes;
    NodeId node = game_node(game);
    int last = game_move_number(game);
    for (NodeId next = nodes[node].child; next != NO_NODE; next = nodes[next].child)
        last += nodes[next].mover != EMPTY;
    int used =
        canvas_printf(canvas, line, STYLE_ACCENT, "Move %d of %d", game_move_number(game), last);

    int count = 0;
    int place = 0;
    for (NodeId other = nodes[nodes[node].parent].child; node != ROOT && other != NO_NODE;
         other = nodes[other].sibling) {
        count++;
        place = other == node ? count : place;
    }
    if (count > 1)
        canvas_printf(canvas, rect_indent(line, used), STYLE_PLAIN, ", var. %d/%d", place, count);
}

static void add_note(const Game *game, NodeId node, const char *name, const char *label, Text *text)
{
    Text value = {0};
    bool found = node == ROOT && label[0] ? notes_get_info(&game->tree, name, &value)
                                          : notes_get(&game->tree, node, name, &value);
    text_cut(&value, COMMENT_LIMIT);
    if (found && value.length > 0)
        text_printf(text, "%s%s\n", label, value.bytes);
    text_free(&value);
}

static void gather_comment(const Game *game, Text *text)
{
    static const char *const judgements[][2] = {{"BM", "A bad move."},
                                                {"TE", "A good move."},
                                                {"DO", "A doubtful move."},
                                                {"IT", "An interesting move."}};
    NodeId node = game_node(game);
    if (game_move_number(game) == 0) {
        add_note(game, ROOT, "GN", "Game: ", text);
        add_note(game, ROOT, "EV", "Event: ", text);
        add_note(game, ROOT, "DT", "Date: ", text);
        add_note(game, ROOT, "GC", "About: ", text);
    }
    if (game_move_number(game) == 0 || game->tree.nodes[node].child == NO_NODE)
        add_note(game, ROOT, "RE", "Result: ", text);
    for (size_t i = 0; i < COUNT_OF(judgements); i++) {
        Text ignored = {0};
        if (notes_get(&game->tree, node, judgements[i][0], &ignored))
            text_printf(text, "%s\n", judgements[i][1]);
        text_free(&ignored);
    }
    if (game_move_number(game) == 0 && node != ROOT)
        add_note(game, ROOT, "C", "", text);
    add_note(game, node, "N", "", text);
    add_note(game, node, "C", "", text);
}

void viewer_panel_draw(App *app, Canvas *canvas, const Layout *layout)
{
    Viewer *viewer = &app->viewer;
    Rect area = layout->panel;
    if (!layout->compact) {
        panel_terms(canvas, &area, &viewer->game);
        draw_player(canvas, &area, &viewer->game, BLACK);
        draw_player(canvas, &area, &viewer->game, WHITE);
        if (viewer->record.count > 1)
            canvas_printf(canvas, rect_take(&area, 1), STYLE_PLAIN, "Game %zu of %zu",
                          viewer->index + 1, viewer->record.count);
    }
    draw_place(canvas, rect_take(&area, 1), viewer);
    if (app->settings.toggles[TOGGLE_TERRITORY])
        panel_estimate(canvas, &area, &app->estimate);
    if (!layout->compact)
        panel_rule(canvas, &area);

    Text comment = {0};
    gather_comment(&viewer->game, &comment);
    if (comment.length > 0)
        panel_scroll(canvas, area, &viewer->scroll, comment.bytes);
    else if (layout->compact)
        panel_summary(canvas, &area, &viewer->game);
    else
        panel_moves(canvas, area, &viewer->game);
    text_free(&comment);
}
