#include "ui/screens/game_panel.h"

#include "base/numbers.h"
#include "session/common/describe.h"
#include "session/common/rating_words.h"
#include "session/game/game_words.h"
#include "ui/widgets/panel.h"

enum { ROOMY = 18, FEWEST_TALK_ROWS = 3, MOST_MOVE_ROWS_AT_TABLE = 4 };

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
        panel_player(canvas, area, &match->game.board, color, text_string(&name),
                     match->phase == PHASE_PLAYING && match->game.board.to_move == color);
        if (clocks)
            panel_clock(canvas, area, match, color);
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
    if (status->match->phase == PHASE_PLAYING) {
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
    if (!status->table) {
        match_name_opponent(status->match, &text);
    } else if (!status->watching) {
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

/* Down to the line under the headline. */
static void draw_top(Canvas *canvas, Rect *area, const GamePanel *panel, bool roomy)
{
    const GameStatus *status = panel->status;
    bool crowded = status->table && panel->score;
    if (status->table)
        canvas_printf(canvas, rect_take(area, 1), STYLE_ACCENT, "Table %s",
                      table_name(status->table));
    panel_terms(canvas, area, &status->match->game);
    rect_take(area, roomy && !crowded);
    draw_players(canvas, area, status, !crowded);
    rect_take(area, roomy);
    draw_headline(canvas, rect_take(area, 1), status);
    if (shows_progress(status))
        panel_progress(canvas, rect_take(area, 1), status->progress);
    else
        panel_rule(canvas, area);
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
    if (panel->cursor != NO_POINT && area.height > 1) {
        area.height--;
        canvas_printf(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, STYLE_PLAIN,
                      "Cursor %s", point_name(panel->cursor).text);
    }
    if (!panel->score)
        panel_moves(canvas, area, &status->match->game);
}

/* The end of the talk, as far as it fits. Returns whether it had room enough. */
static bool draw_moves_and_talk(Canvas *canvas, Rect area, const GamePanel *panel)
{
    const Game *game = &panel->status->match->game;
    Text talk = {0};
    game_words_remarks(panel->status->table, max_int(area.height, 1), &talk);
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
    draw_top(canvas, &area, panel, roomy);
    if (panel->score)
        panel_count(canvas, &area, panel->score);
    if (panel->status->table)
        return draw_moves_and_talk(canvas, area, panel);
    rect_take(&area, roomy && panel->score);
    draw_advice_and_moves(canvas, area, panel);
    return false;
}
