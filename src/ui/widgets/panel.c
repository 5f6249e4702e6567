#include "ui/widgets/panel.h"

#include "base/numbers.h"
#include "ui/widgets/goban.h"

#include <string.h>

enum { NAME_INDENT = 4, MOST_MOVES_LISTED = 10 };

void panel_terms(Canvas *canvas, Rect *area, const Game *game)
{
    int size = game->board.size;
    Rect line = rect_take(area, 1);
    int used = canvas_printf(canvas, line, STYLE_DIM, "%dx%d  ", size, size);
    canvas_printf(canvas, rect_indent(line, used), STYLE_DIM, "%s rules",
                  rules_name(game->rules.set));
    line = rect_take(area, 1);
    used = canvas_printf(canvas, line, STYLE_DIM, "komi %g", game_white_points(game));
    if (game->handicap > 0)
        used += canvas_printf(canvas, rect_indent(line, used), STYLE_DIM, ", handicap %d",
                              game->handicap);
    if (game->rules.ko != rules_of(game->rules.set).ko)
        canvas_printf(canvas, rect_indent(line, used), STYLE_DIM, ", %s",
                      game->rules.ko == KO_SIMPLE ? "simple ko" : "superko");
}

void panel_player(Canvas *canvas, Rect *area, Color color, const char *name, bool to_move)
{
    Rect line = rect_take(area, 1);
    /* In letters, X and O are kept for the board alone. */
    bool letters = goban_uses_letters(canvas->display);
    if (line.height > 0 && !letters) {
        Cell stone = goban_small_cell(canvas->display, color);
        canvas_fill(canvas, (Rect){line.x, line.y, NAME_INDENT - 1, 1}, ' ', stone.style);
        canvas_put(canvas, line.x + 1, line.y, stone.rune, stone.style);
    }
    Style style = to_move ? STYLE_BOLD : STYLE_PLAIN;
    const char *account = strstr(name, " (");
    line = rect_indent(line, NAME_INDENT);
    line = rect_indent(line, canvas_printf(canvas, line, style, "%s  ", color_name(color)));
    /* The account is what proves who it is, so it is never cut off. */
    if (!account || canvas_text_width(canvas, name) <= line.width) {
        canvas_printf(canvas, line, style, "%.200s", name);
        return;
    }
    canvas_printf(canvas, line, style, "%.*s", (int)(account - name), name);
    canvas_printf(canvas, rect_indent(rect_take(area, 1), NAME_INDENT), STYLE_PLAIN, "%.200s",
                  account + 1);
}

void panel_captures(Canvas *canvas, Rect *area, const Game *game, Color color)
{
    const Step *step = &game->line[game->length - 1];
    Rect line = rect_indent(rect_take(area, 1), NAME_INDENT);
    int used = canvas_printf(canvas, line, STYLE_DIM,
                             !goban_uses_letters(canvas->display) ? "captures %d"
                             : color == BLACK                     ? "crosses, captures %d"
                                                                  : "rings, captures %d",
                             game_prisoners(game, color));
    if (step->captured > 0 && game->tree.nodes[step->node].mover == color)
        canvas_printf(canvas, rect_indent(line, used + 1), canvas_highlight(canvas), "+%d",
                      step->captured);
}

void panel_summary(Canvas *canvas, Rect *area, const Game *game)
{
    canvas_printf(canvas, rect_take(area, 1), STYLE_DIM, "captures B %d, W %d; komi %g, %s",
                  game_prisoners(game, BLACK), game_prisoners(game, WHITE), game_white_points(game),
                  rules_name(game->rules.set));
}

void panel_count(Canvas *canvas, Rect *area, const Score *score)
{
    bool by_area = score->scoring == SCORING_AREA;
    const int *second = by_area ? score->stones : score->prisoners;
    canvas_printf(canvas, rect_take(area, 1), STYLE_DIM, "%-10s%7s%7s", "", "Black", "White");
    canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "%-10s%7d%7d", "territory",
                  score->territory[BLACK], score->territory[WHITE]);
    canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "%-10s%7d%7d",
                  by_area ? "stones" : "prisoners", second[BLACK], second[WHITE]);
    canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "%-10s%7s%7g", "komi", "", score->komi);
    canvas_printf(canvas, rect_take(area, 1), STYLE_BOLD, "%-10s%7g%7g", "total",
                  score->total[BLACK], score->total[WHITE]);
}

void panel_clock(Canvas *canvas, Rect *area, const Match *match, Color color)
{
    enum { LAST_SECONDS = 10 };
    if (!time_is_limited(match->setup.time))
        return;
    bool runs = match->phase == PHASE_PLAYING && match->game.board.to_move == color;
    Seconds left = timer_allowance(match->setup.time, match->timers[color]) - match->turn_used;
    Style running = left <= LAST_SECONDS ? STYLE_WARNING : STYLE_BOLD;
    Text reading = {0};
    match_describe_clock(match, color, &reading);
    canvas_printf(canvas, rect_indent(rect_take(area, 1), NAME_INDENT), runs ? running : STYLE_DIM,
                  "time %s", reading.bytes);
    text_free(&reading);
}

void panel_match_summary(Canvas *canvas, Rect *area, const Match *match, const Score *score)
{
    if (score && match->phase == PHASE_COUNTING) {
        canvas_printf(canvas, rect_take(area, 1), STYLE_PLAIN, "Black %g, White %g with komi",
                      score->total[BLACK], score->total[WHITE]);
    } else if (match_is_timed(match)) {
        Text clocks = {0};
        for (Color color = BLACK; color <= WHITE; color++) {
            text_add(&clocks, color == BLACK ? "B " : "   W ");
            match_describe_clock(match, color, &clocks);
        }
        canvas_printf(canvas, rect_take(area, 1), STYLE_BOLD, "%s", clocks.bytes);
        text_free(&clocks);
    } else if (!score) {
        panel_summary(canvas, area, &match->game);
    }
}

void panel_rule(Canvas *canvas, Rect *area)
{
    Rect line = rect_take(area, 1);
    line.width--;
    canvas_fill(canvas, line, canvas->display.unicode ? U'─' : '-', STYLE_DIM);
}

void panel_progress(Canvas *canvas, Rect line, double progress)
{
    bool unicode = canvas->display.unicode;
    line.width--;
    canvas_fill(canvas, line, unicode ? U'─' : '-', STYLE_DIM);
    line.width = (int)(line.width * progress);
    canvas_fill(canvas, line, unicode ? U'━' : '=', STYLE_ACCENT);
}

void panel_lead(Canvas *canvas, Rect line, float lead)
{
    long points = lroundf(fabsf(lead));
    if (points == 0)
        canvas_printf(canvas, line, STYLE_PLAIN, "The game is about even");
    else
        canvas_printf(canvas, line, STYLE_PLAIN, "%s leads by about %ld",
                      color_name(lead > 0 ? BLACK : WHITE), points);
}

void panel_estimate(Canvas *canvas, Rect *area, const Estimate *estimate)
{
    if (estimate->ready)
        panel_lead(canvas, rect_take(area, 1), estimate->lead);
    else
        canvas_printf(canvas, rect_take(area, 1), STYLE_DIM, "Estimating territory");
}

void panel_wrap(Canvas *canvas, Rect *area, Style style, const char *text)
{
    rect_take(area, canvas_paragraph(canvas, *area, 0, style, text));
}

void panel_scroll(Canvas *canvas, Rect area, const char *text)
{
    area.width--;
    int lines = canvas_count_lines(canvas, area.width, text);
    int top = canvas_scroll(canvas, lines, area.height);
    canvas_paragraph(canvas, area, top, STYLE_PLAIN, text);
    if (lines <= area.height || area.height == 0)
        return;
    /* A click on the upper or lower half scrolls. */
    Rect upper = rect_take(&area, area.height / 2);
    canvas_add_hotspot(canvas, (Rect){upper.x, upper.y, upper.width + 1, upper.height},
                       ACTION_SCROLL_UP, 0);
    canvas_add_hotspot(canvas, (Rect){area.x, area.y, area.width + 1, area.height},
                       ACTION_SCROLL_DOWN, 0);
    if (top > 0)
        canvas_text(canvas, area.x + area.width, upper.y, 1, STYLE_ACCENT, "-");
    if (!canvas->scroll.at_end)
        canvas_text(canvas, area.x + area.width, area.y + area.height - 1, 1, STYLE_ACCENT, "+");
}

void panel_arrows(Canvas *canvas, Rect line, Action up, Action down)
{
    for (int i = 0; i < 2; i++) {
        Rect arrow = line;
        arrow.width = canvas_printf(canvas, line, STYLE_ACCENT, i ? " ↓ " : " ↑ ");
        canvas_add_hotspot(canvas, arrow, i ? down : up, 0);
        line = rect_indent(line, arrow.width);
    }
}

void panel_moves(Canvas *canvas, Rect area, const Game *game)
{
    int last = game_move_number(game);
    int shown = min_int(last, min_int(area.height, MOST_MOVES_LISTED));
    for (size_t i = game->length - 1; shown > 0; i--) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        if (node->mover != EMPTY)
            canvas_printf(canvas, (Rect){area.x, area.y + --shown, area.width, 1},
                          game->line[i].number == last ? STYLE_PLAIN : STYLE_DIM, "%3d  %s  %s",
                          game->line[i].shown, color_name((Color)node->mover),
                          point_name(node->point).text);
    }
}
