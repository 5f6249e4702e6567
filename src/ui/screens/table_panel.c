/* The panel at a table: who sits there, whose turn it is, and what was said. */
#include "base/numbers.h"
#include "ui/screen.h"
#include "ui/widgets/panel.h"

#include <string.h>

enum { ROOMY = 18, FEWEST_CHAT_ROWS = 3, MOST_MOVE_ROWS = 4, CHAT_BYTES = 4096 };

static void name_player(const Table *table, Color color, Text *name)
{
    const Referee *referee = table_referee(table);
    if (color == table_color(table))
        text_add(name, "You");
    else if (!referee->match.names[color][0])
        text_add(name, "(free seat)");
    else
        text_printf(name, "%s%s", referee->match.names[color],
                    referee->present[color] ? "" : " (away)");
}

/* Returns the columns that it took. */
static int draw_status(const Table *table, Canvas *canvas, Rect line)
{
    const Match *match = table_match(table);
    Color color = table_color(table);
    Color mover = match->game.board.to_move;
    const char *role = color == EMPTY ? "; watching" : "";
    if (match->phase == PHASE_OVER)
        return canvas_printf(canvas, line, STYLE_ACCENT, "Game over: %s",
                             describe_outcome(match, color));
    if (!table_referee(table)->joined)
        return canvas_printf(canvas, line, STYLE_ACCENT, "Waiting for %s",
                             color_name(opponent(match->person)));
    if (match->phase == PHASE_COUNTING)
        return canvas_printf(canvas, line, STYLE_ACCENT, "%s%s",
                             match->marked ? "Counting" : "Finding dead stones", role);
    return canvas_printf(canvas, line, STYLE_ACCENT, "%s to play%s", color_name(mover),
                         color == mover ? ": your turn" : role);
}

/* The end of it, as far as it fits. */
static void draw_chat(const Text *chat, Canvas *canvas, Rect area)
{
    const char *recent = text_string(chat);
    if (chat->length > CHAT_BYTES)
        recent = strchr(recent + chat->length - CHAT_BYTES, '\n') + 1;
    int lines = canvas_paragraph(canvas, (Rect){0, 0, area.width, 0}, 0, STYLE_PLAIN, recent);
    canvas_paragraph(canvas, area, max_int(0, lines - area.height), STYLE_PLAIN, recent);
}

static void draw_atari(const Match *match, Canvas *canvas, Rect *area)
{
    Text text = {0};
    if (match->phase == PHASE_PLAYING)
        describe_atari(&match->game.board, &text);
    panel_wrap(canvas, area, STYLE_WARNING, text_string(&text));
    text_free(&text);
}

static void draw_compact(const Table *table, Canvas *canvas, Rect area, const Score *score)
{
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, draw_status(table, canvas, line) + 2);
    if (table_color(table) != EMPTY) {
        Text name = {0};
        name_player(table, opponent(table_color(table)), &name);
        canvas_printf(canvas, line, STYLE_DIM, "v. %s", name.bytes);
        text_free(&name);
    }
    panel_match_summary(canvas, &area, table_match(table), score);
    draw_atari(table_match(table), canvas, &area);
    const Text *chat = &table_referee(table)->chat;
    if (chat->length > 0) {
        const char *before = memrchr(chat->bytes, '\n', chat->length - 1);
        canvas_paragraph(canvas, area, 0, STYLE_PLAIN, before ? before + 1 : chat->bytes);
    }
}

bool table_panel_draw(const Visit *visit, Canvas *canvas, const Layout *layout, const Score *score)
{
    const Table *table = visit->table;
    const Match *match = table_match(table);
    const Text *chat = &table_referee(table)->chat;
    Rect area = layout->panel;
    if (layout->compact) {
        draw_compact(table, canvas, area, score);
        return false;
    }
    int gap = area.height >= ROOMY;
    canvas_printf(canvas, rect_take(&area, 1), STYLE_ACCENT, "Table %s", table_name(table));
    panel_terms(canvas, &area, &match->game);
    rect_take(&area, gap && !score);
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        name_player(table, color, &name);
        panel_player(canvas, &area, &match->game.board, color, name.bytes,
                     match->phase == PHASE_PLAYING && match->game.board.to_move == color);
        if (!score)
            panel_clock(canvas, &area, match, color);
        text_free(&name);
    }
    rect_take(&area, gap);
    draw_status(table, canvas, rect_take(&area, 1));
    panel_rule(canvas, &area);
    if (score)
        panel_count(canvas, &area, score);
    draw_atari(match, canvas, &area);
    int move_rows = min_int(game_move_number(&match->game), area.height - FEWEST_CHAT_ROWS - 1);
    if (!score && move_rows > 0) {
        panel_moves(canvas, rect_take(&area, min_int(move_rows, MOST_MOVE_ROWS)), &match->game);
        if (chat->length > 0)
            panel_rule(canvas, &area);
    }
    draw_chat(chat, canvas, area);
    return area.height >= FEWEST_CHAT_ROWS;
}
