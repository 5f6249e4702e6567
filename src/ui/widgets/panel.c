#include "ui/widgets/panel.h"

#include "base/numbers.h"
#include "ui/widgets/candidate.h"
#include "ui/widgets/furniture.h"
#include "ui/widgets/goban.h"

#include <string.h>

enum { NAME_INDENT = 4 };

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

void panel_captures(Canvas *canvas, Rect *area, const Game *game, Color color, int bowl_rows)
{
    enum { CAPTION_WIDTH = 12, WIDEST_BOWL = 15 };
    const Step *step = &game->line[game->length - 1];
    Rect line = rect_indent(rect_take(area, max_int(1, bowl_rows)), NAME_INDENT);
    Rect bowl = rect_indent(line, CAPTION_WIDTH);
    bowl.width = min_int(bowl.width - 1, WIDEST_BOWL);
    if (bowl_rows > 0)
        furniture_draw_bowl(canvas, bowl, opponent(color), game_prisoners(game, color));
    int used = canvas_printf(canvas, line, STYLE_DIM,
                             !goban_uses_letters(canvas->display) ? "captures %d"
                             : color == BLACK                     ? "crosses, captures %d"
                                                                  : "rings, captures %d",
                             game_prisoners(game, color));
    rect_take(&line, bowl_rows > 0);
    if (step->captured > 0 && game->tree.nodes[step->node].mover == color)
        canvas_printf(canvas, rect_indent(line, bowl_rows > 0 ? 0 : used + 1),
                      canvas_highlight(canvas), "+%d", step->captured);
}

void panel_summary(Canvas *canvas, Rect *area, const Game *game)
{
    canvas_printf(canvas, rect_take(area, 1), STYLE_DIM, "captures B %d, W %d; komi %g, %s",
                  game_prisoners(game, BLACK), game_prisoners(game, WHITE), game_white_points(game),
                  rules_name(game->rules.set));
}

/* `shown` is false for a figure that the adding up has not reached. */
static void draw_figure(Canvas *canvas, Rect line, Color color, double figure, bool shown,
                        bool stands_out)
{
    enum { LABEL_WIDTH = 10, FIGURE_WIDTH = 7 };
    if (shown)
        canvas_printf(canvas, rect_indent(line, LABEL_WIDTH + (color == WHITE) * FIGURE_WIDTH),
                      stands_out ? STYLE_ACCENT : STYLE_PLAIN, "%7g", figure);
}

static void draw_count_row(Canvas *canvas, Rect line, const char *label, const int figures[3],
                           CountStep step, const CountStep steps[2])
{
    canvas_printf(canvas, line, STYLE_PLAIN, "%s", label);
    for (Color color = BLACK; color <= WHITE; color++)
        draw_figure(canvas, line, color, figures[color],
                    step == COUNT_WHOLE || step >= steps[color - BLACK],
                    step == steps[color - BLACK]);
}

/* Each side's name lies on the shade of its territory. */
void panel_count(Canvas *canvas, Rect *area, const Score *score, CountStep step)
{
    bool by_area = score->scoring == SCORING_AREA;
    bool shades = canvas->display.palette == COLORS_FULL && canvas->display.unicode;
    bool finished = step == COUNT_WHOLE || step == COUNT_KOMI;
    Rect line = rect_take(area, 1);
    canvas_printf(canvas, rect_indent(line, 11),
                  shades ? (Style){INK_BLACK, INK_BLACK_GROUND, 0} : STYLE_DIM, " Black ");
    canvas_printf(canvas, rect_indent(line, 18),
                  shades ? (Style){INK_BLACK, INK_WHITE_GROUND, 0} : STYLE_DIM, " White ");
    draw_count_row(canvas, rect_take(area, 1), "territory", score->territory, step,
                   (CountStep[]){COUNT_BLACK_TERRITORY, COUNT_WHITE_TERRITORY});
    draw_count_row(canvas, rect_take(area, 1), by_area ? "stones" : "prisoners",
                   by_area ? score->stones : score->prisoners, step,
                   (CountStep[]){COUNT_BLACK_STONES, COUNT_WHITE_STONES});
    line = rect_take(area, 1);
    canvas_printf(canvas, line, STYLE_PLAIN, "komi");
    draw_figure(canvas, line, WHITE, score->komi, finished, step == COUNT_KOMI);
    canvas_printf(canvas, rect_take(area, 1), STYLE_BOLD, finished ? "%-10s%7g%7g" : "%s", "total",
                  score->total[BLACK], score->total[WHITE]);
}

void panel_button(Canvas *canvas, Rect *area, const Contexts *contexts, Request request,
                  const char *label, bool stands_out)
{
    Text key = {0};
    request_add_key_name(contexts, request, &key);
    Rect line = rect_take(area, key.length > 0);
    line.width--;
    Style style = stands_out ? canvas_highlight(canvas) : STYLE_PLAIN;
    canvas_fill(canvas, line, ' ', style);
    int used = canvas_printf(canvas, line, stands_out ? style : STYLE_ACCENT,
                             stands_out ? " %s " : "%s", text_string(&key));
    canvas_printf(canvas, rect_indent(line, used + 1), style, "%s", label);
    canvas_add_hotspot(canvas, line, request.action, request.argument);
    text_free(&key);
}

void panel_clock(Canvas *canvas, Rect *area, const Match *match, Color color, bool large)
{
    if (!time_is_limited(match->setup.time))
        return;
    bool runs = match->phase == PHASE_PLAYING && match->game.board.to_move == color;
    Style running = match_time_left(match) <= LAST_SECONDS ? STYLE_WARNING : STYLE_BOLD;
    Text reading = {0};
    match_describe_clock(match, color, &reading);
    Rect place = rect_indent(rect_take(area, large ? LARGE_CLOCK_ROWS : 1), NAME_INDENT);
    if (large)
        furniture_draw_clock(canvas, place, runs ? running : STYLE_DIM, reading.bytes);
    else
        canvas_printf(canvas, place, runs ? running : STYLE_DIM, "time %s", reading.bytes);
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

void panel_mark_candidate(Canvas *canvas, Rect line, int place, const CandidateMark *candidate)
{
    if (canvas->display.palette == COLORS_FULL && line.height > 0)
        canvas_put(canvas, line.x, line.y, 'a' + (Rune)place,
                   (Style){INK_BLACK, (uint8_t)candidate_ink(candidate), 0});
    canvas_add_hotspot(canvas, line, ACTION_TAP, candidate->move);
}

void panel_talk(Canvas *canvas, Rect area, const char *talk)
{
    int hidden = canvas_count_lines(canvas, area.width, talk) - area.height;
    canvas_paragraph(canvas, area, max_int(0, hidden), STYLE_PLAIN, talk);
    canvas->shows_talk = area.height >= FEWEST_TALK_ROWS;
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
    int shown = min_int(last, area.height);
    for (size_t i = game->length - 1; shown > 0; i--) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        if (node->mover != EMPTY)
            canvas_printf(canvas, (Rect){area.x, area.y + --shown, area.width, 1},
                          game->line[i].number == last ? STYLE_PLAIN : STYLE_DIM, "%3d  %s  %s",
                          game->line[i].shown, color_name((Color)node->mover),
                          point_name(node->point).text);
    }
}
