#include "session/learn/lesson_words.h"

#include "base/memory.h"
#include "base/template.h"
#include "session/common/describe.h"
#include "session/learn/lesson_marks.h"
#include "teach/course/exercise_words.h"

static const char *question_of(const Lesson *lesson)
{
    static const char *const by_theme[THEME_COUNT] = {
        [THEME_LADDER] = "Black to play. Capture the marked stones in a ladder.",
        [THEME_NET] = "Black to play. Catch the marked stones. An atari will not do it.",
    };
    static const char *const by_goal[GOAL_COUNT] = {
        [GOAL_CAPTURE] = "Black to play. Capture the marked stones.",
        [GOAL_SAVE] = "Black to play. Save the marked stones.",
        [GOAL_LIVE] = "Black to play. Make the marked group live.",
        [GOAL_KILL] = "Black to play. Kill the marked group.",
        [GOAL_RACE] = "Black to play. Win the race against the marked stones.",
        [GOAL_PLAY] = "Black to play. The game is nearly over. Find the move that gains most.",
    };
    const Task *task = lesson->exercise.task;
    const char *themed = by_theme[lesson_unit(lesson)->theme];
    return task->text[0]         ? task->text
           : themed              ? themed
           : by_goal[task->goal] ? by_goal[task->goal]
                                 : "";
}

void lesson_words_text(const Lesson *lesson, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    const Messages *messages = activity_messages(&lesson->activity);
    const Filling ways[] = {
        {"how to play",
         voiced(messages, "click it, or go there with the arrow keys and press Enter",
                "type its name, D4")},
        {"how to pass", voiced(messages, "press p", "type pass")},
        {"how to hint", voiced(messages, "press i", "type hint")},
    };
    if (exercise->phase >= EXERCISE_SOLVED && exercise->task->goal != GOAL_READ)
        exercise_words_outcome(exercise, text);
    else if (!exercise_words_progress(exercise, text))
        template_fill(text, question_of(lesson), ways, COUNT_OF(ways));
}

static void add_ending(const Lesson *lesson, Text *text)
{
    const Messages *messages = activity_messages(&lesson->activity);
    if (lesson->exercise.phase == EXERCISE_FAILED)
        text_add(text, voiced(messages, "Press Enter to try again.", "Type again to try again."));
    else if (lesson->in_puzzle)
        text_add(text, voiced(messages, "Solved. Enter brings the next puzzle.",
                              "Solved. Type next for another."));
    else
        text_add(text, voiced(messages, "Press Enter to go on.", "Type next to go on."));
    if (exercise_may_play_out(&lesson->exercise))
        text_add(text,
                 voiced(messages, " Not convinced? t plays it out.", " Type try to play it out."));
}

void lesson_words_prompt(const Lesson *lesson, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    const Messages *messages = activity_messages(&lesson->activity);
    if (exercise->phase >= EXERCISE_SOLVED) {
        add_ending(lesson, text);
    } else if (lesson_starts_game(lesson)) {
        text_add(text, voiced(messages, "Press Enter to begin.", "Type begin."));
    } else if (exercise->nudged && exercise->phase == EXERCISE_ASKING) {
        exercise_words_hint(exercise, text);
    } else if (exercise->remark.text[0]) {
        text_add(text, exercise->remark.text);
    } else if (exercise->game.length > 1) {
        if (!messages_narrate(messages) && describe_last_move(&exercise->game, TENSE_PAST, text))
            text_add_char(text, ' ');
        text_add(text, exercise->phase == EXERCISE_ASKING ? "Your turn." : "");
    }
}

static void add_marks(const Lesson *lesson, Text *text)
{
    LessonMarks marks;
    lesson_marks(lesson, &marks);
    describe_labels(&lesson->exercise.game.board, marks.labels, text);
}

static void add_prompt_line(const Lesson *lesson, Text *text)
{
    size_t length = text->length;
    lesson_words_prompt(lesson, text);
    text_add(text, text->length > length ? "\n" : "");
}

void lesson_words_turn(const Lesson *lesson, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    PointSet eyes;
    bool ended = exercise->phase >= EXERCISE_SOLVED;
    if (ended || (!exercise->nudged && !exercise->remark.text[0] &&
                  exercise->task->goal != GOAL_FIRST_CAPTURE)) {
        lesson_words_text(lesson, text);
        text_add_char(text, '\n');
    }
    if (exercise_eyes(exercise, &eyes) > 0)
        add_marks(lesson, text);
    add_prompt_line(lesson, text);
}

void lesson_words_task(const Lesson *lesson, Text *text)
{
    const Unit *unit = lesson_unit(lesson);
    const Game *game = &lesson->exercise.game;
    if (lesson->in_puzzle)
        text_printf(text, "Puzzle %zu: %s, about %s.", lesson->unit + 1, theme_name(unit->theme),
                    level_name(unit->grade));
    else
        text_printf(text, "%s, %zu of %zu.", unit->title, lesson->task + 1, unit->task_count);
    text_printf(text, " The board is %dx%d.\n", game->board.size, game->board.size);
    describe_stones(&game->board, text);
    add_marks(lesson, text);
    if (describe_last_move(game, TENSE_PAST, text))
        text_add_char(text, '\n');
    lesson_words_text(lesson, text);
    text_add_char(text, '\n');
    add_prompt_line(lesson, text);
}
