/* A game: its board, and a panel with the players, whose turn it is, warnings, the count and talk.
 */
#include "ui/screens/screen.h"

#include "base/numbers.h"
#include "ui/widgets/furniture.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

enum { ROOMY = 18, TALL = 26, SCROLL_ROWS = 2, CURSOR_WIDTH = 12, MOST_MOVE_ROWS_WITH_TALK = 4 };

static void act(Screen *screen, Session *session, Request request)
{
    GameView game = {0};
    screen->scroll.top += SCROLL_ROWS * action_scrolls(request.action);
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

/* The bowls and the large clocks take what rows the advice leaves. */
static void draw_players(Canvas *canvas, Rect *area, const GameView *game)
{
    enum { PLAIN_ROWS = 6, ROWS_KEPT = 3, LARGE_BOWL = 3 };
    const Match *match = game->match;
    bool suits = furniture_suits(canvas->display);
    bool tall = suits && area->height >= TALL;
    int spare = area->height - PLAIN_ROWS - (game->has_talk ? 2 * ROWS_KEPT : ROWS_KEPT) -
                2 * match_is_timed(match) -
                canvas_count_lines(canvas, area->width, game_view_text(game, GAME_ADVICE));
    int bowl_rows = tall && spare >= 2 * LARGE_BOWL ? LARGE_BOWL : suits && spare >= 0 ? 2 : 0;
    for (Color color = BLACK; color <= WHITE; color++) {
        panel_player(canvas, area, color,
                     game_view_text(game, color == BLACK ? GAME_BLACK : GAME_WHITE),
                     match->phase == PHASE_PLAYING && match->game.board.to_move == color);
        if (!game->counted)
            panel_clock(canvas, area, match, color, tall);
        if (!game->counted || goban_uses_letters(canvas->display))
            panel_captures(canvas, area, &match->game, color, bowl_rows);
        rect_take(area, color == BLACK && bowl_rows == LARGE_BOWL && !game->counted);
    }
}

/* What must not be missed, most urgent first. */
static void draw_notes(Canvas *canvas, Rect *area, const GameView *game)
{
    panel_wrap(canvas, area, STYLE_WARNING, game_view_text(game, GAME_ALERTS));
    panel_wrap(canvas, area, STYLE_ACCENT, game_view_text(game, GAME_SUGGESTION));
    panel_wrap(canvas, area, STYLE_PLAIN, game_view_text(game, GAME_NEW_RANK));
    if (game->estimate)
        panel_estimate(canvas, area, game->estimate);
}

static void draw_compact(Canvas *canvas, Rect area, const GameView *game)
{
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, draw_headline(canvas, line, game) + 2);
    if (game->shows_progress)
        panel_progress(canvas, line, game->progress);
    else if (game->counted && !game->over)
        canvas_printf(canvas, line, STYLE_BOLD, "%s", game_view_text(game, GAME_MARGIN));
    else
        canvas_printf(canvas, line, STYLE_DIM, "%s", game_view_text(game, GAME_OPPONENT));
    panel_match_summary(canvas, &area, game->match, game->counted ? &game->score : NULL);
    draw_notes(canvas, &area, game);
    panel_wrap(canvas, &area, STYLE_PLAIN, game_view_text(game, GAME_LAST_REMARK));
    panel_wrap(canvas, &area, STYLE_DIM, game_view_text(game, GAME_UNRATED));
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

/* What is seldom looked for goes at the foot. */
static void draw_foot(Canvas *canvas, Rect *area, const GameView *game)
{
    const char *place = game_view_text(game, GAME_PLACE);
    Rect foot = *area;
    const char *unrated = game_view_text(game, GAME_UNRATED);
    int unrated_rows =
        game->counted && !game->over ? 0 : canvas_count_lines(canvas, area->width, unrated);
    int terms_rows = !game->counted && !game->over ? 3 : place[0] || area->height >= TALL;
    area->height -= unrated_rows + terms_rows;
    rect_take(&foot, area->height);
    canvas_paragraph(canvas, rect_take(&foot, unrated_rows), 0, STYLE_PLAIN, unrated);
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

static void draw_next_steps(const Screen *screen, Canvas *canvas, Rect *area, const GameView *game)
{
    Contexts contexts = session_contexts(screen->session);
    Text lesson = {0};
    text_printf(&lesson, "lesson: %s", game_view_text(game, GAME_LESSON));
    bool fits = canvas_text_width(canvas, lesson.bytes) + 3 <= area->width;
    panel_button(canvas, area, &contexts, (Request){ACTION_LESSON, 0},
                 fits ? lesson.bytes : "the lesson on that", false);
    text_free(&lesson);
    if (game_move_number(&game->match->game) > 0)
        panel_button(canvas, area, &contexts, (Request){ACTION_REVIEW, 0},
                     "see where it was decided", false);
    if (game->match->guided)
        panel_button(canvas, area, &contexts, (Request){ACTION_HOME, 0}, "home, and what is next",
                     false);
    else
        panel_button(canvas, area, &contexts, (Request){ACTION_REMATCH, 0}, "play again", false);
}

static void add_debrief(const GameView *game, const char *between, Text *text)
{
    if (game->debriefing)
        text_add(text, "Looking back over the game...");
    if (game_view_text(game, GAME_WELL)[0])
        text_printf(text, "Done well: %s%s", game_view_text(game, GAME_WELL), between);
    if (game_view_text(game, GAME_LEARN)[0])
        text_printf(text, "To learn: %s", game_view_text(game, GAME_LEARN));
}

/* What was done well and what to learn, and then what to do about it. */
static void draw_debrief(const Screen *screen, Canvas *canvas, Rect *area, const GameView *game,
                         int rows_left)
{
    enum { STEP_ROWS = 3 };
    Text text = {0};
    bool roomy = area->height >= ROOMY;
    add_debrief(game, roomy ? "\n\n" : "\n", &text);
    int lines = canvas_count_lines(canvas, area->width - 1, text_string(&text));
    rect_take(area, lines + STEP_ROWS + rows_left < area->height);
    panel_scroll(canvas, rect_take(area, min_int(lines, area->height - STEP_ROWS - rows_left)),
                 text_string(&text));
    rect_take(area, lines > 0 && area->height > STEP_ROWS + rows_left);
    draw_next_steps(screen, canvas, area, game);
    text_free(&text);
}

static void draw_advice_and_moves(Canvas *canvas, Rect area, const GameView *game)
{
    int rows = area.height;
    panel_wrap(canvas, &area, game->disputes_mark ? STYLE_WARNING : STYLE_PLAIN,
               game_view_text(game, GAME_DEATH));
    panel_wrap(canvas, &area, game->coach_warns ? STYLE_WARNING : STYLE_BOLD,
               game_view_text(game, GAME_ADVICE));
    draw_notes(canvas, &area, game);
    rect_take(&area, area.height < rows);
    if (!game->counted || area.height >= ROOMY)
        panel_moves(canvas, area, &game->match->game);
}

/* The end of the talk, as far as it fits. */
static void draw_moves_and_talk(Canvas *canvas, Rect area, const GameView *game)
{
    const char *talk = game_view_text(game, GAME_TALK);
    const char *watchers = game_view_text(game, GAME_WATCHERS);
    const char *in_brief = game_view_text(game, GAME_WATCHERS_IN_BRIEF);
    panel_wrap(canvas, &area, STYLE_DIM,
               in_brief[0] && canvas_text_width(canvas, watchers) > 2 * area.width ? in_brief
                                                                                   : watchers);
    panel_wrap(canvas, &area, STYLE_PLAIN, game_view_text(game, GAME_DEATH));
    if (!game->over)
        draw_notes(canvas, &area, game);
    int move_rows =
        min_int(game_move_number(&game->match->game), area.height - FEWEST_TALK_ROWS - 1);
    if (!game->counted && !game->over && move_rows > 0) {
        panel_moves(canvas, rect_take(&area, min_int(move_rows, MOST_MOVE_ROWS_WITH_TALK)),
                    &game->match->game);
        if (talk[0])
            panel_rule(canvas, &area);
    }
    panel_talk(canvas, area, talk);
}

/* The count's table and the players give way to the debrief in a low panel. */
static void draw_result(const Screen *screen, Canvas *canvas, Rect area, const GameView *game)
{
    bool tall = area.height >= TALL;
    draw_banner(canvas, rect_take(&area, tall ? 3 : 1), game_view_text(game, GAME_HEADLINE),
                tall ? 3 : 1);
    rect_take(&area, tall);
    if (tall || (!game->debriefing && !game_view_text(game, GAME_LEARN)[0])) {
        draw_players(canvas, &area, game);
        if (game->counted)
            panel_count(canvas, &area, &game->score, COUNT_WHOLE);
        rect_take(&area, tall);
    }
    draw_notes(canvas, &area, game);
    draw_debrief(screen, canvas, &area, game, game->has_talk ? FEWEST_TALK_ROWS : 0);
    if (game->has_talk)
        draw_moves_and_talk(canvas, area, game);
}

static void draw_panel(const Screen *screen, Canvas *canvas, Rect area, const GameView *game)
{
    bool roomy = area.height >= ROOMY;
    const char *margin = game_view_text(game, GAME_MARGIN);
    draw_foot(canvas, &area, game);
    if (game->over && game->count_step == COUNT_WHOLE) {
        draw_result(screen, canvas, area, game);
        return;
    }
    draw_headline(canvas, rect_take(&area, 1), game);
    if (margin[0])
        draw_banner(canvas, rect_take(&area, 1), margin, 1);
    else if (game->shows_progress)
        panel_progress(canvas, rect_take(&area, 1), game->progress);
    else
        panel_rule(canvas, &area);
    draw_players(canvas, &area, game);
    rect_take(&area, area.height >= ROOMY || (roomy && game->counted));
    if (game->counted)
        panel_count(canvas, &area, &game->score, game->count_step);
    rect_take(&area, roomy && game->counted && !game->has_talk);
    (game->has_talk ? draw_moves_and_talk : draw_advice_and_moves)(canvas, area, game);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    GameView game;
    session_view_game(screen->session, &game);
    screen_draw_board(screen, canvas, layout);
    if (layout->compact) {
        draw_compact(canvas, layout->panel, &game);
        text_add(hint, game_view_text(&game, game.count_step != COUNT_WHOLE || game.disputes_mark
                                                 ? GAME_DEATH
                                                 : GAME_ADVICE_IN_BRIEF));
    } else {
        draw_panel(screen, canvas, layout->panel, &game);
    }
    if (hint->length == 0)
        text_add(hint, game_view_text(&game, GAME_PROMPT));
    if (layout->compact && game.over && !game.debriefing && game.count_step == COUNT_WHOLE) {
        text_add_space(hint);
        add_debrief(&game, " ", hint);
    }
    game_view_free(&game);
}

const ScreenType game_screen = {.act = act, .draw = draw};
