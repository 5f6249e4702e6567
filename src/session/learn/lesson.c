#include "session/learn/lesson.h"

#include "session/common/describe.h"
#include "session/learn/lesson_words.h"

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
    exercise_open(&lesson->exercise, course_task(lesson->course, lesson->unit, task),
                  &profile->models.patterns, rng_next(&profile->rng));
    activity_show(&lesson->activity, &lesson->exercise.game);
    /* Not the centre, which is the answer too often. */
    int size = lesson->exercise.game.board.size;
    lesson->activity.cursor = point_at(size - 2, size - 2);
    lesson->told = lesson->exercise.game.length;
    if (messages_narrate(&profile->messages))
        lesson_words_task(lesson, &profile->messages.text);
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
        open_puzzle(lesson);
    } else if (lesson->task + 1 < lesson_unit(lesson)->task_count) {
        open_task(lesson, lesson->task + 1);
    } else {
        lesson->finished = true;
        messages_say(activity_messages(&lesson->activity), "%s \"%s\". %s",
                     lesson->exercise.phase == EXERCISE_SOLVED ? "You have finished"
                                                               : "That was the last board of",
                     lesson_unit(lesson)->title,
                     voiced(activity_messages(&lesson->activity), "Enter starts the next.",
                            "Type next for the next, or list."));
    }
}

static bool is_busy(const Exercise *exercise)
{
    return exercise->phase == EXERCISE_MOVING || exercise->phase == EXERCISE_HINTING;
}

/* The line mode needs no pause to follow the moves. */
static void follow(Lesson *lesson)
{
    Messages *messages = activity_messages(&lesson->activity);
    const Game *game = &lesson->exercise.game;
    bool busy = is_busy(&lesson->exercise);
    lesson->thought = false;
    lesson->due = busy && !messages_narrate(messages) ? clock_now() + MOVE_PAUSE : 0;
    lesson->activity.revision++;
    record(lesson);
    if (messages_narrate(messages) && game->length > lesson->told &&
        describe_last_move(game, TENSE_PRESENT, &messages->text))
        text_add_char(&messages->text, '\n');
    lesson->told = game->length;
    if (messages_narrate(messages) && !busy)
        lesson_words_turn(lesson, &messages->text);
}

static Point lettered_point(const Exercise *exercise, char letter)
{
    FOR_EACH_POINT (point, exercise->game.board.size)
        if (exercise->labels[point].text[0] == letter)
            return point;
    return NO_POINT;
}

static void obey(Activity *activity, Command command)
{
    Lesson *lesson = (Lesson *)activity;
    Exercise *exercise = &lesson->exercise;
    bool asking = exercise->phase == EXERCISE_ASKING;
    if (command.kind == COMMAND_PLAY_LETTER)
        command = (Command){.kind = COMMAND_PLAY,
                            .argument = lettered_point(exercise, (char)command.option)};
    if (command.kind == COMMAND_PLAY && command.argument == NO_POINT) {
        messages_say(activity_messages(activity), "No point has that letter.");
    } else if (command.kind == COMMAND_NEXT) {
        go_on(lesson);
    } else if (command.kind == COMMAND_PREVIOUS && lesson->task > 0) {
        open_task(lesson, lesson->task - 1);
    } else if (command.kind == COMMAND_HINT && asking && !exercise_ask_hint(exercise)) {
        messages_say(activity_messages(activity),
                     "Look for a chain with only one or two liberties.");
    } else {
        if (command.kind == COMMAND_PLAY && asking)
            exercise_answer(exercise, command.argument);
        else if (command.kind == COMMAND_UNDO)
            exercise_retry(exercise);
        else if (command.kind == COMMAND_TRY && exercise_may_play_out(exercise))
            exercise_play_out(exercise);
        follow(lesson);
    }
    record(lesson);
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
    messages_note_change(activity_messages(activity), CHANGE_MAJOR);
    follow(lesson);
}

static Wait next_wait(const Activity *activity)
{
    const Lesson *lesson = (const Lesson *)activity;
    if (!is_busy(&lesson->exercise))
        return WAIT_IDLE;
    return lesson->thought ? (Wait){lesson->due, -1} : WAIT_NOT;
}

static bool activity_is_busy(const Activity *activity)
{
    return is_busy(&((const Lesson *)activity)->exercise);
}

static void close_lesson(Activity *activity)
{
    exercise_close(&((Lesson *)activity)->exercise);
}

static const ActivityType type = {.kind = ACTIVITY_LESSON,
                                  .obey = obey,
                                  .work = work,
                                  .wait = next_wait,
                                  .is_busy = activity_is_busy,
                                  .close = close_lesson};

Lesson *lesson_open(Profile *profile, size_t unit)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->course = &profile_curriculum(profile)->lessons;
    lesson->unit = unit;
    open_task(lesson, 0);
    return lesson;
}

Lesson *lesson_open_puzzles(Profile *profile, int theme)
{
    Lesson *lesson = activity_new(sizeof *lesson, &type, profile);
    lesson->course = &profile_curriculum(profile)->puzzles;
    lesson->in_puzzle = true;
    lesson->theme = theme;
    open_puzzle(lesson);
    return lesson;
}
