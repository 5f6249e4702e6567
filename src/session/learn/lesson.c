#include "session/learn/lesson.h"

#include "session/common/describe.h"

#include <string.h>

/* Between the computer's moves, so that the eye can follow them. */
#define MOVE_PAUSE 0.45

static const Course *course_of(const Lesson *lesson)
{
    const Curriculum *curriculum = profile_curriculum(lesson->activity.profile);
    return lesson->in_puzzle ? &curriculum->puzzles : &curriculum->lessons;
}

const Unit *lesson_unit(const Lesson *lesson)
{
    return &course_of(lesson)->units[lesson->unit];
}

/* Only the first try at a puzzle counts. */
static void record(Lesson *lesson)
{
    Profile *profile = lesson->activity.profile;
    const Exercise *exercise = &lesson->exercise;
    bool solved = exercise->phase == EXERCISE_SOLVED;
    if (lesson->recorded || !(solved || (lesson->in_puzzle && exercise->missed)))
        return;
    lesson->recorded = true;
    if (lesson->in_puzzle)
        curriculum_try_puzzle(profile_curriculum(profile), lesson->unit, !exercise->missed);
    else if (lesson->task + 1 == lesson_unit(lesson)->task_count)
        curriculum_finish_lesson(profile_curriculum(profile), lesson->unit);
    profile_save_progress(profile);
}

static void open_task(Lesson *lesson, size_t task)
{
    Profile *profile = lesson->activity.profile;
    if (lesson->activity.game)
        exercise_close(&lesson->exercise);
    lesson->task = task;
    lesson->recorded = lesson->thought = false;
    exercise_open(&lesson->exercise, course_task(course_of(lesson), lesson->unit, task),
                  &profile->models.patterns, rng_next(&profile->rng));
    activity_show(&lesson->activity, &lesson->exercise.game);
    /* Not the centre, which is the answer too often. */
    int size = lesson->exercise.game.board.size;
    lesson->activity.cursor = point_at(size - 2, size - 2);
}

static void open_puzzle(Lesson *lesson)
{
    lesson->unit =
        curriculum_next_puzzle(profile_curriculum(lesson->activity.profile), lesson->theme);
    open_task(lesson, 0);
}

static void go_on(Lesson *lesson)
{
    if (lesson->in_puzzle) {
        lesson->exercise.missed = true;
        record(lesson);
        open_puzzle(lesson);
    } else if (lesson->task + 1 < lesson_unit(lesson)->task_count) {
        open_task(lesson, lesson->task + 1);
    } else {
        lesson->finished = true;
        messages_say(activity_messages(&lesson->activity),
                     "You have finished \"%s\". Enter starts the next.",
                     lesson_unit(lesson)->title);
    }
}

static void obey(Activity *activity, Command command)
{
    Lesson *lesson = (Lesson *)activity;
    Exercise *exercise = &lesson->exercise;
    bool asking = exercise->phase == EXERCISE_ASKING;
    if (command.kind == COMMAND_PLAY && asking) {
        exercise_answer(exercise, command.argument);
        lesson->due = clock_now() + MOVE_PAUSE;
        activity->revision++;
    } else if (command.kind == COMMAND_UNDO) {
        exercise_retry(exercise);
    } else if (command.kind == COMMAND_HINT && asking && !exercise_ask_hint(exercise)) {
        messages_say(activity_messages(activity),
                     "Look for a chain with only one or two liberties.");
    } else if (command.kind == COMMAND_NEXT) {
        go_on(lesson);
    } else if (command.kind == COMMAND_PREVIOUS && lesson->task > 0) {
        open_task(lesson, lesson->task - 1);
    }
    record(lesson);
}

static bool is_busy(const Exercise *exercise)
{
    return exercise->phase == EXERCISE_MOVING || exercise->phase == EXERCISE_HINTING;
}

static void work(Activity *activity, Seconds until)
{
    Lesson *lesson = (Lesson *)activity;
    if (!is_busy(&lesson->exercise))
        return;
    while (!(lesson->thought = exercise_think(&lesson->exercise)))
        if (clock_now() >= until)
            return;
    if (clock_now() < lesson->due)
        return;
    exercise_advance(&lesson->exercise);
    lesson->thought = false;
    lesson->due = is_busy(&lesson->exercise) ? clock_now() + MOVE_PAUSE : 0;
    activity->revision++;
    messages_note_change(activity_messages(activity), CHANGE_MAJOR);
    record(lesson);
}

static Wait wait(const Activity *activity)
{
    const Lesson *lesson = (const Lesson *)activity;
    if (!is_busy(&lesson->exercise))
        return WAIT_IDLE;
    return lesson->thought ? (Wait){lesson->due, -1} : WAIT_NOT;
}

static void close_lesson(Activity *activity)
{
    exercise_close(&((Lesson *)activity)->exercise);
}

static const ActivityType type = {
    .kind = ACTIVITY_LESSON, .obey = obey, .work = work, .wait = wait, .close = close_lesson};

Lesson *lesson_open(Profile *profile, size_t unit)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->unit = unit;
    open_task(lesson, 0);
    return lesson;
}

Lesson *lesson_open_puzzles(Profile *profile, int theme)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->in_puzzle = true;
    lesson->theme = theme;
    open_puzzle(lesson);
    return lesson;
}

void lesson_marks(const Lesson *lesson, LessonMarks *marks)
{
    const Exercise *exercise = &lesson->exercise;
    const Board *board = &exercise->game.board;
    Goal goal = exercise->task->goal;
    *marks = (LessonMarks){
        .counted = exercise->task->counted && exercise->phase == EXERCISE_SOLVED,
        .asks = exercise->phase == EXERCISE_ASKING && !lesson_starts_game(lesson),
        .asks_for_move = goal != GOAL_MARK && goal != GOAL_FORBIDDEN,
    };
    marks->dead = marks->counted ? exercise->marked : exercise->chosen;
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) == EMPTY && point == exercise->hint)
            marks->labels[point] = (Label){"?"};
        else if (board_at(board, point) == EMPTY)
            marks->labels[point] = exercise->labels[point];
        else if (exercise_shows_mark(exercise, point))
            marks->labels[point] = (Label){"△"};
    }
    if (marks->counted) {
        Score score;
        score_count(&score, board, SCORING_AREA, 0, &exercise->marked);
        memcpy(marks->owner, score.owner, sizeof marks->owner);
    }
}

void lesson_add_text(const Lesson *lesson, Text *text)
{
    static const char *const questions[THEME_COUNT] = {
        [THEME_CAPTURE] = "Black to play. Capture the marked stones.",
        [THEME_ESCAPE] = "Black to play. Save the marked stones.",
        [THEME_LADDER] = "Black to play. Capture the marked stones in a ladder.",
        [THEME_NET] = "Black to play. Catch the marked stones. An atari will not do it.",
        [THEME_LIVE] = "Black to play. Make the marked group live.",
        [THEME_KILL] = "Black to play. Kill the marked group.",
        [THEME_RACE] = "Black to play. Win the race against the marked stones.",
    };
    const Exercise *exercise = &lesson->exercise;
    const char *own = exercise->task->text;
    if (exercise->phase >= EXERCISE_SOLVED && exercise->task->goal != GOAL_READ)
        text_printf(text, "%s %s", exercise->erred ? "Not quite." : "Right!",
                    exercise->remark.text);
    else
        text_add(text, own[0] ? own : questions[lesson_unit(lesson)->theme]);
}

void lesson_prompt(const Lesson *lesson, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    if (exercise->phase == EXERCISE_SOLVED) {
        text_add(text, lesson->in_puzzle ? "Solved. Enter brings the next puzzle."
                                         : "Press Enter to go on.");
    } else if (exercise->phase == EXERCISE_FAILED) {
        text_add(text, "Press Enter to try again.");
    } else if (exercise->hint == PASS) {
        text_add(text, "Hint: press p to pass.");
    } else if (exercise->hint != NO_POINT) {
        text_printf(text, "Hint: try %s.", point_name(exercise->hint).text);
    } else if (exercise->remark.text[0]) {
        text_add(text, exercise->remark.text);
    } else if (exercise->erred) {
        text_add(text, "See what happens...");
    } else if (exercise->game.length > 1) {
        describe_last_move(&exercise->game, TENSE_PAST, text);
        text_add(text, exercise->phase == EXERCISE_ASKING ? " Your turn." : "");
    }
}
