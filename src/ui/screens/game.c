/* The screen on which a match is played and counted. */
#include "ui/screen.h"

#include "storage/saved.h"
#include "ui/widgets/goban.h"

#define ENGINE_CLOCK_INTERVAL 1.0

void game_screen_adopt(App *app, const Match *match, const GameFile *game_file)
{
    Sitting *sitting = &app->sitting;
    if (sitting->loaded)
        match_free(&sitting->match);
    sitting->loaded = true;
    sitting->match = *match;
    sitting->kept_revision = match->revision;
    sitting->cursor = point_at(match->game.board.size / 2, match->game.board.size / 2);
    sitting->tapped = NO_POINT;
    game_help_drop(sitting);
    match_runner_reset(&sitting->runner);
    storage_begin(&app->storage, game_file);
}

bool app_start_game(App *app, const Setup *setup)
{
    if (!app_has_room(app))
        return false;
    Match match;
    match_start(&match, setup, &app->rng);
    app_remember(app, setup);
    if (app->sitting.loaded)
        app->sitting.runner.computer->seed = rng_next(&app->rng);
    game_screen_adopt(app, &match, NULL);
    app_show(app, &game_screen);
    return true;
}

void game_screen_play_on(App *app, const Game *game)
{
    if (!app_has_room(app))
        return;
    Match match;
    match_start_from(&match, &app->menu.setup, game);
    game_screen_adopt(app, &match, NULL);
    app_show(app, &game_screen);
    app_say(app, "You are %s, and it is your turn.", color_name(match.person));
}

void game_screen_keep(App *app)
{
    Sitting *sitting = &app->sitting;
    if (!sitting->loaded || sitting->kept_revision == sitting->match.revision)
        return;
    bool troubled = !storage_save_game(&app->storage, &sitting->match);
    sitting->kept_revision = sitting->match.revision;
    sitting->tapped = NO_POINT;
    app->dirty = true;
    if (sitting->match.guided && sitting->match.phase == PHASE_OVER)
        learner_finish_guided_game(app);
    if (troubled)
        app_warn(app, "The game is not being saved: %s", app->storage.trouble.text);
}

static void work(App *app, Seconds until)
{
    Sitting *sitting = &app->sitting;
    Job job = sitting->runner.job;
    uint32_t revision = sitting->match.revision;
    match_runner_tick(&sitting->runner, &sitting->match);
    app->drifted |= clock_now() >= sitting->tick_at;
    if (game_help_is_busy(sitting))
        game_help_work(app, until);
    else
        match_runner_work(&sitting->runner, &sitting->match, until);
    app->dirty |= job != sitting->runner.job;
    if (job == JOB_THINKING || job == JOB_JUDGING)
        app_show_progress(app);
    app->drifted |= job == JOB_ASKING && clock_now() >= app->drawn_at + ENGINE_CLOCK_INTERVAL;
    /* "White is thinking" and the like are out of date now, but a warning must still be read. */
    if (revision != sitting->match.revision && !app->alarming)
        text_cut(&app->message, 0);
}

static Wait wait(const App *app)
{
    const MatchRunner *runner = &app->sitting.runner;
    if (runner->job == JOB_ASKING) {
        bool has_asked = runner->client.awaited.length > 0;
        return (Wait){has_asked ? clock_now() + ENGINE_CLOCK_INTERVAL : 0, runner->client.fd};
    }
    bool busy = runner->job != JOB_NONE || game_help_is_busy(&app->sitting);
    return (Wait){busy ? 0 : runner->ticked_at + match_next_tick(&app->sitting.match), -1};
}

bool game_screen_suggestion(const App *app, Setup *setup, Text *reason)
{
    const Match *match = &app->sitting.match;
    Result result;
    *setup = match->setup;
    return result_of(match, &result) && results_suggest(&app->storage.results, setup, reason);
}

static Contexts contexts(const App *app)
{
    const Sitting *sitting = &app->sitting;
    if (sitting->match.phase == PHASE_COUNTING)
        return IN_COUNT;
    if (sitting->match.phase == PHASE_PLAYING) {
        bool trouble = sitting->runner.failure.text[0] || game_engine_is_slow(&sitting->runner);
        return IN_PLAY | (trouble ? WITH_ENGINE_TROUBLE : 0) |
               (game_help_held_move(sitting) != NO_POINT ? WITH_WARNING : 0);
    }
    Setup setup;
    Text reason = {0};
    bool suggests = game_screen_suggestion(app, &setup, &reason);
    text_free(&reason);
    return IN_RESULT | (suggests ? WITH_SUGGESTION : 0);
}

static bool is_persons_turn(const Match *match)
{
    return match->phase == PHASE_PLAYING && match_is_person(match, match->game.board.to_move);
}

static void mark(App *app, Point point)
{
    Match *match = &app->sitting.match;
    if (!match->marked)
        app_say(app, "One moment: finding the dead stones.");
    else if (!is_stone(board_at(&match->game.board, point)))
        app_say(app, "Choose a stone to mark its group dead or alive, or press c to count.");
    else
        match_flip(match, point);
}

static void play(App *app, Point point)
{
    Match *match = &app->sitting.match;
    Error why;
    if (point != PASS)
        app->sitting.cursor = point;
    if (match->phase == PHASE_COUNTING)
        mark(app, point);
    else if (match->phase == PHASE_OVER)
        return;
    else if (!is_persons_turn(match))
        app_say(app, "It is %s's turn.", color_name(match->game.board.to_move));
    else if (!game_help_holds_move(app, point) && !match_play(match, point, &why))
        app_warn(app, "%s", why.text);
}

static void tap(App *app, Point point)
{
    Sitting *sitting = &app->sitting;
    if (is_persons_turn(&sitting->match) && app_awaits_second_tap(app, &sitting->tapped, point))
        sitting->cursor = point;
    else
        play(app, point);
}

static void count(App *app)
{
    Match *match = &app->sitting.match;
    if (match->phase == PHASE_PLAYING) {
        app_say(app, "The count begins when both players pass. Press t for an estimate now.");
        return;
    }
    /* A press that beats the guess of dead stones waits for it, which takes under a second. */
    while (!match->marked)
        match_runner_work(&app->sitting.runner, match, NEVER);
    match_accept_count(match);
}

static void resign(App *app)
{
    Match *match = &app->sitting.match;
    Color color = is_persons_turn(match) || match->setup.opponent == OPPONENT_FRIEND
                      ? match->game.board.to_move
                      : match->person;
    if (app_confirm(app, ACTION_RESIGN,
                    color == BLACK ? "Resign for Black? Press r again to confirm."
                                   : "Resign for White? Press r again to confirm."))
        match_resign(match, color);
}

static void play_suggested(App *app)
{
    Setup setup;
    Text reason = {0};
    if (game_screen_suggestion(app, &setup, &reason))
        app_start_game(app, &setup);
    text_free(&reason);
}

static void act(App *app, Action action, int argument)
{
    Sitting *sitting = &app->sitting;
    Phase phase = sitting->match.phase;
    match_runner_tick(&sitting->runner, &sitting->match);
    if (sitting->match.phase != phase)
        return;
    switch (action) {
    case ACTION_HOVER:
        app->dirty |= sitting->cursor != argument;
        sitting->cursor = argument;
        break;
    case ACTION_TAP:
        tap(app, argument);
        break;
    case ACTION_PLAY:
        play(app, argument);
        break;
    case ACTION_SELECT:
        play(app, sitting->cursor);
        break;
    case ACTION_PASS:
        play(app, PASS);
        break;
    case ACTION_UNDO:
        if (!game_help_take_back(sitting) && !match_undo(&sitting->match))
            app_say(app, "There is nothing to undo.");
        break;
    case ACTION_INSIST:
        play(app, game_help_held_move(sitting));
        break;
    case ACTION_HINT:
        if (is_persons_turn(&sitting->match))
            game_help_hint(app);
        break;
    case ACTION_REVIEW:
        review_screen_open_match(app, &sitting->match);
        break;
    case ACTION_RESIGN:
        resign(app);
        break;
    case ACTION_COUNT:
        count(app);
        break;
    case ACTION_REMATCH:
        app_start_game(app, &sitting->match.setup);
        break;
    case ACTION_SUGGESTED:
        play_suggested(app);
        break;
    case ACTION_RESTART_ENGINE:
        match_runner_reset(&sitting->runner);
        break;
    case ACTION_REPLAY:
        viewer_open_match(app, &sitting->match);
        break;
    default:
        sitting->cursor = goban_step(sitting->match.game.board.size, sitting->cursor, action);
    }
}

static void hint_play(const App *app, Text *hint)
{
    const Match *match = &app->sitting.match;
    const MatchRunner *runner = &app->sitting.runner;
    bool fresh = match->game.length <= match->floor + 1;
    if (runner->failure.text[0]) {
        text_printf(hint, "%s The game is kept; press e to restart the engine.",
                    runner->failure.text);
        return;
    }
    if (game_engine_is_slow(runner)) {
        text_printf(hint, "The engine has not answered for %.0f s. Wait, or press e to restart it.",
                    clock_now() - runner->started);
        return;
    }
    if (game_help_add_hint(&app->sitting, hint))
        return;
    describe_last_move(&match->game, hint);
    if (!is_persons_turn(match))
        return;
    const char *space = hint->length ? " " : "";
    if (match->game.board.last == PASS)
        text_printf(hint, "%sPass too to end the game and count, or play on.", space);
    else if (fresh)
        text_printf(hint, "%sClick a point, or use the arrows and Enter.", space);
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    Sitting *sitting = &app->sitting;
    const Match *match = &sitting->match;
    Label labels[POINT_LIMIT] = {0};
    game_help_add_labels(sitting, labels);
    MatchView view = {match, sitting->cursor, is_persons_turn(match), labels, true};
    Score score;
    const Score *counted = game_board_draw(app, canvas, layout, view, &score);
    game_panel_draw(app, canvas, layout, counted);
    sitting->tick_at = sitting->runner.ticked_at + match_next_tick(match);
    if (layout->compact && match->phase == PHASE_PLAYING)
        game_help_add_notes(&app->sitting, "; ", hint);
    if (hint->length > 0)
        return;
    if (match->phase == PHASE_PLAYING)
        hint_play(app, hint);
    else if (match->phase == PHASE_OVER)
        match_describe_result(match, hint);
    else if (!counted)
        text_add(hint, "Both players passed.");
    else if (counted->open)
        text_add(hint, "Some borders are still open. Press u to play on, or c to count as it is.");
    else
        text_add(hint, "Both passed. Click or Enter marks a group dead or alive. Then press c.");
}

static const Game *game(const App *app)
{
    return &app->sitting.match.game;
}

static bool export_sgf(App *app, Text *sgf)
{
    saved_write(&app->sitting.match, SAVED_FOR_OTHERS, sgf);
    return true;
}

const Screen game_screen = {.contexts = contexts,
                            .act = act,
                            .draw = draw,
                            .game = game,
                            .export_sgf = export_sgf,
                            .work = work,
                            .wait = wait};
