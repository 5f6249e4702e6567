/* A game: its board, and a panel with the players, whose turn it is, warnings, the count and talk.
 */
#include "ui/screens/screen.h"

#include "base/numbers.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

enum { ROOMY = 18, CURSOR_WIDTH = 12, FEWEST_TALK_ROWS = 3, MOST_MOVE_ROWS_WITH_TALK = 4 };

static void act(Screen *screen, Session *session, Request request)
{
    GameView game = {0};
    if (request.action == ACTION_TAP)
        session_view_game(session, &game);
    screen_act_on_board(screen, session, request, game.own_turn);
    game_view_free(&game);
}

/* Returns the columns that it took. */
static int draw_headline(Canvas *canvas, Rect line, const GameView *game)
{
    return canvas_printf(canvas, line, game->engine_failed ? STYLE_WARNING : STYLE_ACCENT, "%s",
                         game_view_text(game, GAME_HEADLINE));
}

static void draw_players(Canvas *canvas, Rect *area, const GameView *game)
{
    const Match *match = game->match;
    for (Color color = BLACK; color <= WHITE; color++) {
        panel_player(canvas, area, color,
                     game_view_text(game, color == BLACK ? GAME_BLACK : GAME_WHITE),
                     match->phase == PHASE_PLAYING && match->game.board.to_move == color);
        if (!game->counted)
            panel_clock(canvas, area, match, color);
        if (!game->counted || goban_uses_letters(canvas->display))
            panel_captures(canvas, area, &match->game, color);
    }
}

/* What must not be missed, most urgent first. */
static void draw_notes(Canvas *canvas, Rect *area, const GameView *game)
{
    panel_wrap(canvas, area, STYLE_WARNING, game_view_text(game, GAME_ALERTS));
    panel_wrap(canvas, area, STYLE_ACCENT, game_view_text(game, GAME_SUGGESTION));
    panel_wrap(canvas, area, STYLE_PLAIN, game_view_text(game, GAME_NEW_RANK));
    panel_wrap(canvas, area, STYLE_DIM, game_view_text(game, GAME_UNRATED));
    if (game->estimate)
        panel_estimate(canvas, area, game->estimate);
}

static void draw_compact(Canvas *canvas, Rect area, const GameView *game)
{
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, draw_headline(canvas, line, game) + 2);
    if (game->shows_progress)
        panel_progress(canvas, line, game->progress);
    else
        canvas_printf(canvas, line, STYLE_DIM, "%s", game_view_text(game, GAME_OPPONENT));
    panel_match_summary(canvas, &area, game->match, game->counted ? &game->score : NULL);
    draw_notes(canvas, &area, game);
    panel_wrap(canvas, &area, STYLE_PLAIN, game_view_text(game, GAME_LAST_REMARK));
}

/* The end of a game must not be missed. */
static void draw_banner(Canvas *canvas, Rect banner, const char *headline, int rows)
{
    Style style = canvas_highlight(canvas);
    banner.width--;
    canvas_fill(canvas, banner, ' ', style);
    rect_take(&banner, rows / 2);
    int margin = max_int(0, banner.width - canvas_text_width(canvas, headline)) / 2;
    canvas_printf(canvas, rect_indent(banner, margin), style, "%s", headline);
}

/* Whose turn it is, and the players with their clocks and captures. */
static void draw_top(Canvas *canvas, Rect *area, const GameView *game, bool roomy)
{
    int banner_rows = roomy ? 3 : 1;
    if (game->over) {
        draw_banner(canvas, rect_take(area, banner_rows), game_view_text(game, GAME_HEADLINE),
                    banner_rows);
    } else {
        draw_headline(canvas, rect_take(area, 1), game);
        if (game->shows_progress)
            panel_progress(canvas, rect_take(area, 1), game->progress);
        else
            panel_rule(canvas, area);
    }
    rect_take(area, game->over && !game->counted);
    draw_players(canvas, area, game);
    rect_take(area, roomy && !game->counted);
}

/* What is seldom looked for goes at the foot. */
static void draw_foot(Canvas *canvas, Rect *area, const GameView *game)
{
    const char *place = game_view_text(game, GAME_PLACE);
    Rect foot = *area;
    area->height -= game->counted || game->over ? 1 : 3;
    rect_take(&foot, area->height);
    Rect line = foot.height > 1 ? rect_take(&foot, 1) : (Rect){0};
    if (game->cursor != NO_POINT)
        canvas_printf(canvas, line, STYLE_PLAIN, "Cursor %s", point_name(game->cursor).text);
    if (place[0] && foot.height == 1)
        canvas_printf(canvas, foot, STYLE_DIM, "%s", place);
    else
        panel_terms(canvas, &foot, &game->match->game);
    canvas_printf(canvas, rect_indent(line, game->cursor == NO_POINT ? 0 : CURSOR_WIDTH), STYLE_DIM,
                  "%s", place);
}

/* Nothing unless the game offers the action. */
static void draw_next_step(const Screen *screen, Canvas *canvas, Rect *area, Action action,
                           const char *label)
{
    Contexts contexts = session_contexts(screen->session);
    Text key = {0};
    request_add_key_name(&contexts, (Request){action, 0}, &key);
    Rect line = rect_take(area, key.length > 0);
    int used = canvas_printf(canvas, line, STYLE_ACCENT, "%s", text_string(&key));
    canvas_printf(canvas, rect_indent(line, used + 1), STYLE_PLAIN, "%s", label);
    canvas_add_hotspot(canvas, line, action, 0);
    text_free(&key);
}

static void draw_next_steps(const Screen *screen, Canvas *canvas, Rect *area)
{
    draw_next_step(screen, canvas, area, ACTION_REVIEW, "see where it was decided");
    draw_next_step(screen, canvas, area, ACTION_REMATCH, "play again");
}

static void draw_advice_and_moves(const Screen *screen, Canvas *canvas, Rect area,
                                  const GameView *game)
{
    panel_wrap(canvas, &area, game->coach_warns ? STYLE_WARNING : STYLE_BOLD,
               game_view_text(game, GAME_ADVICE));
    panel_wrap(canvas, &area, STYLE_PLAIN, game_view_text(game, GAME_DEATH));
    draw_notes(canvas, &area, game);
    if (game->over)
        draw_next_steps(screen, canvas, &area);
    else if (!game->counted)
        panel_moves(canvas, area, &game->match->game);
}

/* The end of the talk, as far as it fits. */
static void draw_moves_and_talk(const Screen *screen, Canvas *canvas, Rect area,
                                const GameView *game)
{
    const char *talk = game_view_text(game, GAME_TALK);
    const char *watchers = game_view_text(game, GAME_WATCHERS);
    const char *in_brief = game_view_text(game, GAME_WATCHERS_IN_BRIEF);
    if (game->over && !game->counted)
        draw_next_steps(screen, canvas, &area);
    panel_wrap(canvas, &area, STYLE_DIM,
               in_brief[0] && canvas_text_width(canvas, watchers) > 2 * area.width ? in_brief
                                                                                   : watchers);
    draw_notes(canvas, &area, game);
    int move_rows =
        min_int(game_move_number(&game->match->game), area.height - FEWEST_TALK_ROWS - 1);
    if (!game->counted && move_rows > 0) {
        panel_moves(canvas, rect_take(&area, min_int(move_rows, MOST_MOVE_ROWS_WITH_TALK)),
                    &game->match->game);
        if (talk[0])
            panel_rule(canvas, &area);
    }
    int hidden = canvas_count_lines(canvas, area.width, talk) - area.height;
    canvas_paragraph(canvas, area, max_int(0, hidden), STYLE_PLAIN, talk);
    canvas->shows_talk = area.height >= FEWEST_TALK_ROWS;
}

static void draw_panel(const Screen *screen, Canvas *canvas, Rect area, const GameView *game)
{
    bool roomy = area.height >= ROOMY;
    draw_foot(canvas, &area, game);
    draw_top(canvas, &area, game, roomy);
    if (game->counted)
        panel_count(canvas, &area, &game->score);
    rect_take(&area, roomy && game->counted && !game->has_talk);
    (game->has_talk ? draw_moves_and_talk : draw_advice_and_moves)(screen, canvas, area, game);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    GameView game;
    session_view_game(screen->session, &game);
    screen_draw_board(screen, canvas, layout);
    if (layout->compact) {
        draw_compact(canvas, layout->panel, &game);
        text_add(hint, game_view_text(&game, GAME_ADVICE_IN_BRIEF));
    } else {
        draw_panel(screen, canvas, layout->panel, &game);
    }
    if (hint->length == 0)
        text_add(hint, game_view_text(&game, GAME_PROMPT));
    game_view_free(&game);
}

const ScreenType game_screen = {.act = act, .draw = draw};
