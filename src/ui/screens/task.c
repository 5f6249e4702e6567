/* The screen on which a lesson or a puzzle is played. */
#include "ui/screen.h"

#include "base/memory.h"
#include "teach/tips.h"
#include "ui/widgets/goban.h"

#include <stdio.h>
#include <stdlib.h>

/* Between the computer's moves, so that the eye can follow them. */
#define MOVE_PAUSE 0.45

static const Course *course_of(const Learner *learner)
{
    return learner->in_puzzle ? &learner->progress.puzzles : &learner->progress.lessons;
}

static const Unit *unit_of(const Learner *learner)
{
    return &course_of(learner)->units[learner->unit];
}

void task_screen_close(Learner *learner)
{
    if (learner->exercise)
        exercise_close(learner->exercise);
    free(learner->exercise);
    learner->exercise = NULL;
}

static void open_task(App *app, size_t task)
{
    Learner *learner = &app->learner;
    task_screen_close(learner);
    learner->task = task;
    learner->exercise = memory_new(1, sizeof(Exercise));
    exercise_open(learner->exercise, course_task(course_of(learner), learner->unit, task),
                  &app->models.patterns, rng_next(&app->rng));
    int size = learner->exercise->game.board.size;
    /* Not the centre, which is the answer too often. */
    learner->cursor = point_at(size - 2, size - 2);
    learner->tapped = NO_POINT;
    learner->scroll = 0;
    learner->recorded = false;
    app_show(app, &task_screen);
}

void task_screen_open_lesson(App *app, size_t lesson)
{
    app->learner.in_puzzle = false;
    app->learner.unit = lesson;
    open_task(app, 0);
}

void task_screen_open_puzzle(App *app, int theme)
{
    Learner *learner = &app->learner;
    learner->in_puzzle = true;
    learner->theme = theme;
    learner->unit = progress_next_puzzle(&learner->progress, theme);
    open_task(app, 0);
}

void learner_finish_guided_game(App *app)
{
    Progress *progress = learner_progress(app);
    for (size_t i = 0; i < progress->lessons.count; i++)
        if (course_task(&progress->lessons, i, 0)->goal == GOAL_GUIDED_GAME)
            progress_finish_lesson(progress, i);
    learner_save(app);
}

/* Only the first try at a puzzle counts. */
static void record(App *app)
{
    Learner *learner = &app->learner;
    const Exercise *exercise = learner->exercise;
    bool solved = exercise->phase == EXERCISE_SOLVED;
    if (learner->recorded || !(solved || (learner->in_puzzle && exercise->missed)))
        return;
    learner->recorded = true;
    if (learner->in_puzzle)
        progress_try_puzzle(&learner->progress, learner->unit, !exercise->missed);
    else if (learner->task + 1 == unit_of(learner)->task_count)
        progress_finish_lesson(&learner->progress, learner->unit);
    learner_save(app);
}

static void go_on(App *app)
{
    Learner *learner = &app->learner;
    if (learner->in_puzzle) {
        learner->exercise->missed = true;
        record(app);
        task_screen_open_puzzle(app, learner->theme);
    } else if (learner->task + 1 < unit_of(learner)->task_count) {
        open_task(app, learner->task + 1);
    } else {
        learner->row = (int)learner->unit + 1;
        app_show(app, &lessons_screen);
        app_say(app, "You have finished \"%s\". Enter starts the next.", unit_of(learner)->title);
    }
}

static void start_guided_game(App *app)
{
    Setup setup = tips_game_setup();
    if (!app_start_game(app, &setup))
        return;
    app->sitting.match.guided = app->sitting.match.helped = true;
}

static void answer(App *app, Point point)
{
    Learner *learner = &app->learner;
    Exercise *exercise = learner->exercise;
    learner->tapped = NO_POINT;
    if (point != PASS)
        learner->cursor = point;
    if (exercise->task->goal == GOAL_GUIDED_GAME) {
        start_guided_game(app);
    } else if (exercise->phase == EXERCISE_ASKING) {
        exercise_answer(exercise, point);
        learner->due = clock_now() + MOVE_PAUSE;
    }
}

static void act(App *app, Action action, int argument)
{
    Learner *learner = &app->learner;
    Exercise *exercise = learner->exercise;
    if (action == ACTION_HOVER) {
        app->dirty |= learner->cursor != argument;
        learner->cursor = argument;
    } else if (action == ACTION_TAP && app_awaits_second_tap(app, &learner->tapped, argument)) {
        learner->cursor = argument;
    } else if (action == ACTION_TAP || action == ACTION_PLAY) {
        answer(app, argument);
    } else if (action == ACTION_SELECT || action == ACTION_PASS) {
        answer(app, action == ACTION_PASS ? PASS : learner->cursor);
    } else if (action == ACTION_UNDO) {
        exercise_retry(exercise);
    } else if (action == ACTION_HINT && !exercise_ask_hint(exercise)) {
        app_say(app, "Look for a chain with only one or two liberties.");
    } else if (action == ACTION_NEXT) {
        go_on(app);
    } else if (action == ACTION_PREVIOUS && learner->task > 0) {
        open_task(app, learner->task - 1);
    } else if (action == ACTION_BACK) {
        app_show(app, &lessons_screen);
    } else if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN) {
        learner->scroll += action == ACTION_SCROLL_UP ? -2 : 2;
    } else {
        learner->cursor = goban_step(exercise->game.board.size, learner->cursor, action);
    }
    if (app->screen == &task_screen)
        record(app);
}

static bool is_busy(const Exercise *exercise)
{
    return exercise->phase == EXERCISE_MOVING || exercise->phase == EXERCISE_HINTING;
}

static void work(App *app, Seconds until)
{
    Learner *learner = &app->learner;
    if (!is_busy(learner->exercise))
        return;
    while (!(learner->thought = exercise_think(learner->exercise)))
        if (clock_now() >= until)
            return;
    if (clock_now() < learner->due)
        return;
    exercise_advance(learner->exercise);
    learner->thought = false;
    learner->due = is_busy(learner->exercise) ? clock_now() + MOVE_PAUSE : 0;
    learner->scroll = 0;
    app->dirty = true;
    record(app);
}

static Wait wait(const App *app)
{
    const Learner *learner = &app->learner;
    if (!is_busy(learner->exercise))
        return (Wait){NEVER, -1};
    return (Wait){learner->thought ? learner->due : 0, -1};
}

static const char *question(const Learner *learner)
{
    static const char *const of_themes[THEME_COUNT] = {
        [THEME_CAPTURE] = "Black to play. Capture the marked stones.",
        [THEME_ESCAPE] = "Black to play. Save the marked stones.",
        [THEME_LADDER] = "Black to play. Capture the marked stones in a ladder.",
        [THEME_NET] = "Black to play. Catch the marked stones. An atari will not do it.",
        [THEME_LIVE] = "Black to play. Make the marked group live.",
        [THEME_KILL] = "Black to play. Kill the marked group.",
        [THEME_RACE] = "Black to play. Win the race against the marked stones.",
    };
    const char *own = learner->exercise->task->text;
    return own[0] ? own : of_themes[unit_of(learner)->theme];
}

static void draw_panel(App *app, Canvas *canvas, const Layout *layout)
{
    Learner *learner = &app->learner;
    const Exercise *exercise = learner->exercise;
    const Unit *unit = unit_of(learner);
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    int used = learner->in_puzzle
                   ? canvas_printf(canvas, line, STYLE_ACCENT, "Puzzle %zu  ", learner->unit + 1)
                   : canvas_printf(canvas, line, STYLE_ACCENT, "%s  ", unit->title);
    line = layout->compact ? rect_indent(line, used) : rect_take(&area, 1);
    if (learner->in_puzzle)
        canvas_printf(canvas, line, STYLE_DIM, "%s, about %s", theme_name(unit->theme),
                      level_name(unit->grade));
    else if (unit->task_count > 1)
        canvas_printf(canvas, line, STYLE_DIM, "%zu of %zu", learner->task + 1, unit->task_count);
    if (!layout->compact)
        panel_rule(canvas, &area);

    Text text = {0};
    bool over = exercise->phase >= EXERCISE_SOLVED && exercise->task->goal != GOAL_READ;
    if (over)
        text_printf(&text, "%s %s", exercise->erred ? "Not quite." : "Right!",
                    exercise->remark.text);
    else
        text_add(&text, question(learner));
    panel_scroll(canvas, area, &learner->scroll, text.bytes);
    text_free(&text);
}

static void add_hint(const Learner *learner, Text *hint)
{
    const Exercise *exercise = learner->exercise;
    if (exercise->phase == EXERCISE_SOLVED) {
        text_add(hint, learner->in_puzzle ? "Solved. Enter brings the next puzzle."
                                          : "Press Enter to go on.");
    } else if (exercise->phase == EXERCISE_FAILED) {
        text_add(hint, "Press Enter to try again.");
    } else if (exercise->hint == PASS) {
        text_add(hint, "Hint: press p to pass.");
    } else if (exercise->hint != NO_POINT) {
        text_printf(hint, "Hint: try %s.", point_name(exercise->hint).text);
    } else if (exercise->remark.text[0]) {
        text_add(hint, exercise->remark.text);
    } else if (exercise->erred) {
        text_add(hint, "See what happens...");
    } else if (exercise->game.length > 1) {
        describe_last_move(&exercise->game, hint);
        text_add(hint, exercise->phase == EXERCISE_ASKING ? " Your turn." : "");
    }
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Learner *learner = &app->learner;
    const Exercise *exercise = learner->exercise;
    const Board *board = &exercise->game.board;
    const Task *task = exercise->task;
    bool asking = exercise->phase == EXERCISE_ASKING && task->goal != GOAL_GUIDED_GAME;
    bool counted = task->counted && exercise->phase == EXERCISE_SOLVED;
    Label labels[POINT_LIMIT] = {0};
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) == EMPTY && point == exercise->hint)
            labels[point] = (Label){"?"};
        else if (board_at(board, point) == EMPTY)
            labels[point] = exercise->labels[point];
        else if (exercise_shows_mark(exercise, point))
            labels[point] = (Label){"△"};
    }
    Score score;
    score_count(&score, board, SCORING_AREA, 0, &exercise->marked);
    goban_draw(canvas, layout,
               &(Goban){.game = &exercise->game,
                        .cursor = asking ? learner->cursor : NO_POINT,
                        .previews = task->goal != GOAL_MARK && task->goal != GOAL_FORBIDDEN,
                        .dead = counted ? &exercise->marked : &exercise->chosen,
                        .owner = counted ? score.owner : NULL,
                        .labels = labels,
                        .liberties = app->settings.toggles[TOGGLE_LIBERTIES],
                        .coordinates = true});
    draw_panel(app, canvas, layout);
    add_hint(learner, hint);
}

static Contexts contexts(const App *app)
{
    const Learner *learner = &app->learner;
    const Exercise *exercise = learner->exercise;
    Contexts kind = IN_TASK |
                    (learner->in_puzzle && exercise->phase != EXERCISE_SOLVED ? WITH_PUZZLE : 0) |
                    (learner->task > 0 ? WITH_EARLIER_TASK : 0);
    if (exercise->task->goal == GOAL_GUIDED_GAME)
        return kind | TASK_STARTS_GAME;
    if (exercise->phase == EXERCISE_ASKING)
        return kind | TASK_ASKING;
    if (exercise->phase == EXERCISE_SOLVED)
        return kind | TASK_SOLVED | (exercise->task->goal == GOAL_READ ? 0 : TASK_REPEATABLE);
    return kind | (exercise->phase == EXERCISE_FAILED ? TASK_FAILED : TASK_REPEATABLE);
}

static const Game *game(const App *app)
{
    return &app->learner.exercise->game;
}

const Screen task_screen = {.contexts = contexts,
                            .act = act,
                            .draw = draw,
                            .game = game,
                            .work = work,
                            .wait = wait,
                            .wordy = true};
