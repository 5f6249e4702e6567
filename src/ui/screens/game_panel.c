/* A match's board, and its panel: the players, whose turn it is, warnings, and the count. */
#include "ui/screen.h"
#include "ui/widgets/goban.h"

#define SLOW_ENGINE_SECONDS 10.0

bool game_engine_is_slow(const MatchRunner *runner)
{
    return runner->job == JOB_ASKING && clock_now() - runner->started >= SLOW_ENGINE_SECONDS;
}

static void name_player(const Match *match, Color color, Text *name)
{
    if (!match_is_person(match, color))
        match_name_opponent(match, name);
    else if (match->setup.opponent != OPPONENT_FRIEND)
        text_add(name, "You");
}

/* Returns the columns that it took. */
static int draw_status(const Sitting *sitting, Canvas *canvas, Rect line)
{
    const Match *match = &sitting->match;
    const char *mover = color_name(match->game.board.to_move);
    if (match->phase == PHASE_OVER)
        return canvas_printf(canvas, line, STYLE_ACCENT, "Game over: %s",
                             describe_outcome(match, match->setup.opponent == OPPONENT_FRIEND
                                                         ? EMPTY
                                                         : match->person));
    if (match->phase == PHASE_COUNTING)
        return canvas_printf(canvas, line, STYLE_ACCENT,
                             match->marked ? "Counting" : "Finding dead stones");
    if (sitting->runner.job == JOB_THINKING)
        return canvas_printf(canvas, line, STYLE_ACCENT, "%s is thinking", mover);
    if (sitting->runner.job == JOB_ASKING)
        return canvas_printf(canvas, line, STYLE_ACCENT, "%s is thinking, %.0f s", mover,
                             floor(clock_now() - sitting->runner.started));
    if (sitting->runner.failure.text[0])
        return canvas_printf(canvas, line, STYLE_WARNING, "The engine has failed");
    return canvas_printf(canvas, line, STYLE_ACCENT, "%s to play%s", mover,
                         match->setup.opponent == OPPONENT_FRIEND ? "" : ": your turn");
}

static bool has_progress(const MatchRunner *runner)
{
    return runner->job == JOB_THINKING || runner->job == JOB_JUDGING;
}

/* What must not be missed, most urgent first. */
static void draw_notes(const App *app, Canvas *canvas, Rect *area)
{
    const Match *match = &app->sitting.match;
    Text text = {0};
    Setup suggested;
    if (app->storage.trouble.text[0])
        panel_wrap(canvas, area, STYLE_WARNING, "Not being saved");
    if (match->phase == PHASE_PLAYING) {
        describe_atari(&match->game.board, &text);
        panel_wrap(canvas, area, STYLE_WARNING, text_string(&text));
        if (app->settings.toggles[TOGGLE_TERRITORY])
            panel_estimate(canvas, area, &app->estimate);
    } else if (game_screen_suggestion(app, &suggested, &text)) {
        text_add(&text, " Press y.");
        panel_wrap(canvas, area, STYLE_ACCENT, text.bytes);
    }
    text_free(&text);
}

static void draw_compact(const App *app, Canvas *canvas, Rect area, const Score *score)
{
    const Sitting *sitting = &app->sitting;
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, draw_status(sitting, canvas, line) + 2);
    Text opponent = {0};
    match_name_opponent(&sitting->match, &opponent);
    if (has_progress(&sitting->runner))
        panel_progress(canvas, line, match_runner_progress(&sitting->runner));
    else
        canvas_printf(canvas, line, STYLE_DIM, "%s", opponent.bytes);
    text_free(&opponent);
    panel_match_summary(canvas, &area, &sitting->match, score);
    draw_notes(app, canvas, &area);
}

const Score *game_board_draw(const App *app, Canvas *canvas, const Layout *layout, MatchView view,
                             Score *score)
{
    const Match *match = view.match;
    const bool *toggles = app->settings.toggles;
    bool helps = view.helps && match->phase == PHASE_PLAYING;
    Goban goban = {
        .game = &match->game,
        .labels = view.labels,
        .liberties = helps && toggles[TOGGLE_LIBERTIES],
        .cursor = match->phase == PHASE_OVER ? NO_POINT : view.cursor,
        .previews = view.previews,
        .numbers = toggles[TOGGLE_NUMBERS],
        .coordinates = toggles[TOGGLE_COORDINATES],
    };
    bool counted =
        match->marked && (match->phase == PHASE_COUNTING || match->ending == ENDING_COUNT);
    if (counted) {
        score_game(score, &match->game, &match->dead);
        goban.dead = &match->dead;
        goban.owner = score->owner;
    } else if (helps && toggles[TOGGLE_TERRITORY] && app->estimate.ready) {
        goban.owner = app->estimate.owner;
    }
    goban_draw(canvas, layout, &goban);
    return counted ? score : NULL;
}

void game_panel_draw(App *app, Canvas *canvas, const Layout *layout, const Score *score)
{
    enum { ROOMY = 18 };
    const Sitting *sitting = &app->sitting;
    const Match *match = &sitting->match;
    const Board *board = &match->game.board;
    Rect area = layout->panel;
    if (layout->compact) {
        draw_compact(app, canvas, area, score);
        return;
    }
    panel_terms(canvas, &area, &match->game);
    rect_take(&area, layout->panel.height >= ROOMY);
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        name_player(match, color, &name);
        panel_player(canvas, &area, board, color, text_string(&name),
                     match->phase == PHASE_PLAYING && board->to_move == color);
        panel_clock(canvas, &area, match, color);
        text_free(&name);
    }
    rect_take(&area, layout->panel.height >= ROOMY);
    draw_status(sitting, canvas, rect_take(&area, 1));
    if (has_progress(&sitting->runner))
        panel_progress(canvas, rect_take(&area, 1), match_runner_progress(&sitting->runner));
    else
        panel_rule(canvas, &area);

    if (score) {
        panel_count(canvas, &area, score);
        rect_take(&area, layout->panel.height >= ROOMY);
    }
    Text help = {0};
    game_help_add_notes(sitting, "\n", &help);
    panel_wrap(canvas, &area, game_help_held_move(sitting) == NO_POINT ? STYLE_BOLD : STYLE_WARNING,
               text_string(&help));
    text_free(&help);
    draw_notes(app, canvas, &area);
    if (match->phase != PHASE_OVER && area.height > 1) {
        area.height--;
        canvas_printf(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, STYLE_PLAIN,
                      "Cursor %s", point_name(sitting->cursor).text);
    }
    if (!score)
        panel_moves(canvas, area, &match->game);
}
