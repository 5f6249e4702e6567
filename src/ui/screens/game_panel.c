#include "ui/screens/game_panel.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/common/command.h"
#include "session/common/describe.h"
#include "session/common/rating_words.h"
#include "session/game/game_words.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

enum { ROOMY = 18, CURSOR_WIDTH = 12, FEWEST_TALK_ROWS = 3, MOST_MOVE_ROWS_AT_TABLE = 4 };

/* Returns the columns that it took. */
static int draw_headline(Canvas *canvas, Rect line, const GameStatus *status)
{
    Text text = {0};
    game_words_headline(status, &text);
    int used =
        canvas_printf(canvas, line, status->engine == ENGINE_FAILED ? STYLE_WARNING : STYLE_ACCENT,
                      "%s", text.bytes);
    text_free(&text);
    return used;
}

static bool shows_progress(const GameStatus *status)
{
    return !status->table &&
           (status->stage == STAGE_THINKING || status->stage == STAGE_DEAD_STONES);
}

static void draw_players(Canvas *canvas, Rect *area, const GameStatus *status, bool clocks)
{
    const Match *match = status->match;
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        game_words_player(status, color, &name);
        panel_player(canvas, area, color, text_string(&name),
                     match->phase == PHASE_PLAYING && match->game.board.to_move == color);
        if (clocks)
            panel_clock(canvas, area, match, color);
        if (clocks || goban_uses_letters(canvas->display))
            panel_captures(canvas, area, &match->game, color);
        text_free(&name);
    }
}

/* What must not be missed, most urgent first. */
static void draw_notes(Canvas *canvas, Rect *area, const GamePanel *panel)
{
    const GameStatus *status = panel->status;
    Text text = {0};
    if (status->save_error && !status->table)
        panel_wrap(canvas, area, STYLE_WARNING, "Not being saved");
    if (game_allows_aids(status)) {
        describe_ataris(&status->match->game.board, &text);
        panel_wrap(canvas, area, STYLE_WARNING, text_string(&text));
    } else if (status->has_suggestion) {
        game_words_suggestion(&status->suggestion, &text);
        text_add(&text, " Press y.");
        panel_wrap(canvas, area, STYLE_ACCENT, text.bytes);
    }
    if (status->rating) {
        text_cut(&text, 0);
        rating_words_news(status->rating, &text);
        panel_wrap(canvas, area, STYLE_PLAIN, text.bytes);
    }
    if (status->forgoes_rating) {
        text_cut(&text, 0);
        rating_words_forgone(&text);
        panel_wrap(canvas, area, STYLE_DIM, text.bytes);
    }
    if (panel->estimate)
        panel_estimate(canvas, area, panel->estimate);
    text_free(&text);
}

static void draw_compact(Canvas *canvas, Rect area, const GamePanel *panel)
{
    const GameStatus *status = panel->status;
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, draw_headline(canvas, line, status) + 2);
    Text text = {0};
    if (!status->table && status->color != EMPTY) {
        match_name_opponent(status->match, &text);
    } else if (status->table && !status->watching) {
        text_add(&text, "v. ");
        game_words_player(status, opponent(status->color), &text);
    }
    if (shows_progress(status))
        panel_progress(canvas, line, status->progress);
    else
        canvas_printf(canvas, line, STYLE_DIM, "%s", text_string(&text));
    panel_match_summary(canvas, &area, status->match, panel->score);
    draw_notes(canvas, &area, panel);
    text_cut(&text, 0);
    if (status->table)
        game_words_remarks(status->table, 1, &text);
    canvas_paragraph(canvas, area, 0, STYLE_PLAIN, text_string(&text));
    text_free(&text);
}

/* The end of a game must not be missed. */
static void draw_banner(Canvas *canvas, Rect *area, const GameStatus *status, int rows)
{
    Text text = {0};
    Rect banner = rect_take(area, rows);
    Style style = canvas_highlight(canvas);
    banner.width--;
    canvas_fill(canvas, banner, ' ', style);
    game_words_headline(status, &text);
    rect_take(&banner, rows / 2);
    canvas_printf(
        canvas,
        rect_indent(banner, max_int(0, banner.width - canvas_text_width(canvas, text.bytes)) / 2),
        style, "%s", text.bytes);
    text_free(&text);
}

/* Whose turn it is, and the players with their clocks and captures. */
static void draw_top(Canvas *canvas, Rect *area, const GamePanel *panel, bool roomy)
{
    const GameStatus *status = panel->status;
    if (status->stage == STAGE_OVER) {
        draw_banner(canvas, area, status, roomy ? 3 : 1);
    } else {
        draw_headline(canvas, rect_take(area, 1), status);
        if (shows_progress(status))
            panel_progress(canvas, rect_take(area, 1), status->progress);
        else
            panel_rule(canvas, area);
    }
    rect_take(area, status->stage == STAGE_OVER && !panel->score);
    draw_players(canvas, area, status, !panel->score);
    rect_take(area, roomy && !panel->score);
}

/* What is seldom looked for goes at the foot. */
static void draw_foot(Canvas *canvas, Rect *area, const GamePanel *panel)
{
    const GameStatus *status = panel->status;
    Rect foot = *area;
    area->height -= panel->score || status->stage == STAGE_OVER ? 1 : 3;
    rect_take(&foot, area->height);
    Rect line = foot.height > 1 ? rect_take(&foot, 1) : (Rect){0};
    if (panel->cursor != NO_POINT)
        canvas_printf(canvas, line, STYLE_PLAIN, "Cursor %s", point_name(panel->cursor).text);
    if (status->table && foot.height == 1)
        canvas_printf(canvas, foot, STYLE_DIM, "Table %s", table_name(status->table));
    else
        panel_terms(canvas, &foot, &status->match->game);
    if (status->table && line.height > 0)
        canvas_printf(canvas, rect_indent(line, panel->cursor == NO_POINT ? 0 : CURSOR_WIDTH),
                      STYLE_DIM, "Table %s", table_name(status->table));
}

static void draw_next_steps(Canvas *canvas, Rect *area, const GameStatus *status)
{
    static const struct {
        const char *key, *label;
        CommandKind command;
    } steps[] = {{"e", "see where it was decided", COMMAND_REVIEW},
                 {"a", "play again", COMMAND_REMATCH}};
    for (size_t i = 0; i < (status->watching ? 1 : COUNT_OF(steps)); i++) {
        Rect line = rect_take(area, 1);
        canvas_printf(canvas, line, STYLE_ACCENT, "%s", steps[i].key);
        canvas_printf(canvas, rect_indent(line, 2), STYLE_PLAIN, "%s", steps[i].label);
        canvas_add_hotspot(canvas, line, ACTION_COMMAND, (int)steps[i].command);
    }
}

static void draw_advice_and_moves(Canvas *canvas, Rect area, const GamePanel *panel)
{
    const GameStatus *status = panel->status;
    Text advice = {0};
    game_words_advice(status, "\n", &advice);
    panel_wrap(canvas, &area, status->coach_state == COACH_WARNING ? STYLE_WARNING : STYLE_BOLD,
               text_string(&advice));
    PointSet unused;
    text_cut(&advice, 0);
    if (game_words_death(status, panel->cursor, &unused, &advice) && status->stage == STAGE_COUNT)
        text_add(&advice, " u plays it out.");
    panel_wrap(canvas, &area, STYLE_PLAIN, text_string(&advice));
    text_free(&advice);
    draw_notes(canvas, &area, panel);
    if (status->stage == STAGE_OVER)
        draw_next_steps(canvas, &area, status);
    else if (!panel->score)
        panel_moves(canvas, area, &status->match->game);
}

static void draw_watchers(Canvas *canvas, Rect *area, const Table *table)
{
    Text names = {0};
    game_words_watchers(table, &names);
    if (table->gallery.count > 1 && canvas_text_width(canvas, names.bytes) > 2 * area->width) {
        text_cut(&names, 0);
        text_printf(&names, "%d are watching", table->gallery.count);
    }
    panel_wrap(canvas, area, STYLE_DIM, text_string(&names));
    text_free(&names);
}

/* The end of the talk, as far as it fits. Returns whether it had room enough. */
static bool draw_moves_and_talk(Canvas *canvas, Rect area, const GamePanel *panel)
{
    const Game *game = &panel->status->match->game;
    Text talk = {0};
    game_words_remarks(panel->status->table, max_int(area.height, 1), &talk);
    text_add(&talk, text_string(&panel->status->table->gallery.talk));
    draw_watchers(canvas, &area, panel->status->table);
    draw_notes(canvas, &area, panel);
    int move_rows = min_int(game_move_number(game), area.height - FEWEST_TALK_ROWS - 1);
    if (!panel->score && move_rows > 0) {
        panel_moves(canvas, rect_take(&area, min_int(move_rows, MOST_MOVE_ROWS_AT_TABLE)), game);
        if (talk.length > 0)
            panel_rule(canvas, &area);
    }
    int lines =
        canvas_paragraph(canvas, (Rect){0, 0, area.width, 0}, 0, STYLE_PLAIN, text_string(&talk));
    canvas_paragraph(canvas, area, max_int(0, lines - area.height), STYLE_PLAIN,
                     text_string(&talk));
    text_free(&talk);
    return area.height >= FEWEST_TALK_ROWS;
}

bool game_panel_draw(Canvas *canvas, const Layout *layout, const GamePanel *panel)
{
    Rect area = layout->panel;
    bool roomy = area.height >= ROOMY;
    if (layout->compact) {
        draw_compact(canvas, area, panel);
        return false;
    }
    draw_foot(canvas, &area, panel);
    draw_top(canvas, &area, panel, roomy);
    if (panel->score)
        panel_count(canvas, &area, panel->score);
    if (panel->status->table && panel->status->stage == STAGE_OVER && !panel->score)
        draw_next_steps(canvas, &area, panel->status);
    if (panel->status->table)
        return draw_moves_and_talk(canvas, area, panel);
    rect_take(&area, roomy && panel->score);
    draw_advice_and_moves(canvas, area, panel);
    return false;
}
