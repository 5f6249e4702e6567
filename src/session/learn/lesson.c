#include "session/learn/lesson.h"

#include "session/common/describe.h"
#include "session/learn/lesson_view.h"

/* Between the computer's moves, so that the eye can follow them. */
#define MOVE_PAUSE 0.45

/* Only the first try at a puzzle counts. */
static void record(Lesson *lesson)
{
    Profile *profile = lesson->activity.profile;
    const Exercise *exercise = &lesson->exercise;
    bool solved = exercise->phase == EXERCISE_SOLVED;
    if (lesson->recorded || !(solved || (lesson->in_puzzle && exercise->missed)))
        return;
    lesson->recorded = true;
    if (lesson->in_puzzle) {
        (lesson->daily ? curriculum_try_daily : curriculum_try_puzzle)(
            profile_curriculum(profile), lesson->unit, !exercise->missed);
        profile_save_progress(profile);
    } else if (lesson->task + 1 == lesson_unit(lesson)->task_count) {
        profile_finish_lesson(profile, lesson->unit);
    }
}

static void open_task(Lesson *lesson, size_t task)
{
    Profile *profile = lesson->activity.profile;
    if (lesson->activity.game)
        exercise_close(&lesson->exercise);
    lesson->task = task;
    if (!lesson->in_puzzle) {
        profile->left_lesson = lesson->unit;
        profile->left_board = task;
    }
    lesson->recorded = lesson->thought = lesson->aimed = false;
    const Task *shown = course_task(lesson->course, lesson->unit, task);
    /* One from the person's own game is to be known again. */
    if (lesson->in_puzzle && lesson_unit(lesson)->theme != THEME_OWN) {
        lesson->turned =
            task_turn(shown, profile_draw_turn(profile).symmetry, &lesson->turned_text);
        shown = &lesson->turned;
    }
    exercise_open(&lesson->exercise, shown, &profile->models.patterns, rng_next(&profile->rng));
    activity_show(&lesson->activity, &lesson->exercise.game);
    /* Not the centre, which is the answer too often. */
    int size = lesson->exercise.game.board.size;
    lesson->activity.cursor = point_at(size - 2, size - 2);
    lesson->told = lesson->exercise.game.length;
    activity_narrate(&lesson->activity);
}

static void open_puzzle(Lesson *lesson)
{
    lesson->unit = curriculum_next_puzzle(profile_curriculum(lesson->activity.profile),
                                          lesson->theme, time(NULL));
    open_task(lesson, 0);
}

static void go_on(Lesson *lesson)
{
    if (lesson->in_puzzle) {
        lesson->exercise.missed = true;
        record(lesson);
        lesson->finished =
            lesson->daily ||
            (lesson->while_due &&
             curriculum_count_due(profile_curriculum(lesson->activity.profile), time(NULL)) == 0);
        if (!lesson->finished)
            open_puzzle(lesson);
        else if (lesson->while_due)
            messages_say(activity_messages(&lesson->activity), "No more puzzles are due.");
    } else if (lesson->task + 1 < lesson_unit(lesson)->task_count) {
        open_task(lesson, lesson->task + 1);
    } else {
        lesson->finished = true;
        lesson->activity.profile->left_board = 0;
        /* A board that has been tried in vain does not hold the path up. */
        if (lesson->exercise.missed && !lesson->recorded)
            profile_finish_lesson(lesson->activity.profile, lesson->unit);
        messages_say(activity_messages(&lesson->activity),
                     lesson->exercise.phase == EXERCISE_SOLVED
                         ? "You have finished \"%s\"."
                         : "That was the last board of \"%s\".",
                     lesson_unit(lesson)->title);
    }
}

static bool is_busy(const Exercise *exercise)
{
    return exercise->phase == EXERCISE_MOVING || exercise->phase == EXERCISE_HINTING;
}

static void follow(Lesson *lesson)
{
    Messages *messages = activity_messages(&lesson->activity);
    const Game *game = &lesson->exercise.game;
    bool busy = is_busy(&lesson->exercise);
    lesson->thought = false;
    bool pauses = lesson->exercise.phase == EXERCISE_MOVING && messages->face->live;
    lesson->due = pauses ? clock_now() + MOVE_PAUSE : 0;
    lesson->activity.revision++;
    if (lesson->exercise.hint > PASS) {
        lesson->activity.cursor = lesson->exercise.hint;
        lesson->aimed = true;
    }
    record(lesson);
    Text *text = messages_narration(messages);
    if (game->length > lesson->told && describe_last_move(game, TENSE_PRESENT, text))
        text_add_char(text, '\n');
    if (game->length < lesson->told) {
        int count = (int)(lesson->told - game->length);
        text_printf(text, PLURAL(count, "Took back a move.\n", "Took back %d moves.\n"), count);
    }
    lesson->told = game->length;
    if (!busy)
        lesson_narrate_turn(lesson, text);
}

static Point lettered_point(const Exercise *exercise, char letter)
{
    FOR_EACH_POINT (point, exercise->game.board.size)
        if (exercise->labels[point].text[0] == letter)
            return point;
    return NO_POINT;
}

static void handle(Activity *activity, Command command)
{
    Lesson *lesson = (Lesson *)activity;
    Exercise *exercise = &lesson->exercise;
    /* Another point after a wrong one is another try, except in a game, where it may be a late
     * click. */
    if (exercise->phase == EXERCISE_FAILED && exercise->task->goal != GOAL_FIRST_CAPTURE &&
        (command.action == ACTION_PLAY || command.action == ACTION_PLAY_LETTER ||
         command.action == ACTION_HINT)) {
        exercise_retry(exercise);
        lesson->told = exercise->game.length;
    }
    bool asking = exercise->phase == EXERCISE_ASKING;
    if (command.action == ACTION_PLAY_LETTER)
        command = (Command){.action = ACTION_PLAY,
                            .argument = lettered_point(exercise, (char)command.argument)};
    if (command.action == ACTION_PLAY && command.argument == NO_POINT) {
        messages_say(activity_messages(activity), "No point has that letter.");
    } else if (command.action == ACTION_PLAY && command.argument == PASS &&
               exercise->task->goal == GOAL_FIRST_CAPTURE) {
        messages_say(activity_messages(activity), "In this game nobody may skip a turn.");
    } else if (command.action == ACTION_NEXT) {
        go_on(lesson);
    } else if (command.action == ACTION_PREVIOUS && lesson->task > 0) {
        open_task(lesson, lesson->task - 1);
    } else if (command.action == ACTION_HINT && asking && !exercise_ask_hint(exercise)) {
        messages_say(activity_messages(activity), "There are hints once the game has begun.");
    } else {
        if (command.action == ACTION_PLAY && asking)
            exercise_answer(exercise, command.argument);
        else if (command.action == ACTION_UNDO)
            exercise_retry(exercise);
        else if (command.action == ACTION_TRY && exercise_may_play_out(exercise))
            exercise_play_out(exercise);
        follow(lesson);
    }
    record(lesson);
}

static void point_at_board(Activity *activity, Point point)
{
    Lesson *lesson = (Lesson *)activity;
    if (lesson->aimed != (point != NO_POINT))
        messages_note_change(activity_messages(activity), CHANGE_MINOR);
    lesson->aimed = point != NO_POINT;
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
    const Game *game = &lesson->exercise.game;
    size_t length = game->length;
    exercise_advance(&lesson->exercise);
    if (game->length > length && game->board.to_move == WHITE &&
        length <= lesson->exercise.last + 2)
        messages_narrate(activity_messages(activity), "The lesson plays on for both sides.");
    messages_note_change(activity_messages(activity), CHANGE_MAJOR);
    follow(lesson);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    const Lesson *lesson = (const Lesson *)activity;
    if (is_busy(&lesson->exercise))
        wait_add_deadline(wait, lesson->thought ? lesson->due : 0);
}

static bool activity_is_busy(const Activity *activity)
{
    return is_busy(&((const Lesson *)activity)->exercise);
}

static void close_lesson(Activity *activity)
{
    Lesson *lesson = (Lesson *)activity;
    exercise_close(&lesson->exercise);
    text_free(&lesson->turned_text);
}

static const ActivityType type = {.screen = IN_LESSON,
                                  .handle = handle,
                                  .point_at = point_at_board,
                                  .work = work,
                                  .add_waits = add_waits,
                                  .is_busy = activity_is_busy,
                                  .close = close_lesson,
                                  .add_contexts = lesson_add_contexts,
                                  .view_board = lesson_view_board,
                                  .view_page = lesson_view_page,
                                  .narrate = lesson_narrate};

Activity *lesson_open(Profile *profile, size_t unit)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->course = &profile_curriculum(profile)->lessons;
    lesson->unit = unit;
    bool resumes = unit == profile->left_lesson &&
                   profile_curriculum(profile)->of_lessons[unit].mark != MARK_DONE;
    open_task(lesson, resumes ? profile->left_board : 0);
    return &lesson->activity;
}

Activity *lesson_open_puzzles(Profile *profile, int theme)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->course = &profile_curriculum(profile)->puzzles;
    lesson->in_puzzle = true;
    lesson->theme = theme;
    open_puzzle(lesson);
    return &lesson->activity;
}

Activity *lesson_open_due(Profile *profile)
{
    Activity *activity = lesson_open_puzzles(profile, THEME_COUNT);
    ((Lesson *)activity)->while_due = true;
    return activity;
}

Activity *lesson_open_daily(Profile *profile)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->course = &profile_curriculum(profile)->puzzles;
    lesson->in_puzzle = lesson->daily = true;
    lesson->unit = curriculum_daily_puzzle(profile_curriculum(profile), time(NULL));
    open_task(lesson, 0);
    return &lesson->activity;
}
