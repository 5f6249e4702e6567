#include "session/learn/lesson_view.h"

#include "base/memory.h"
#include "base/template.h"
#include "session/common/describe.h"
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

/* The question or, once it is answered, the outcome. */
static void add_text(const Lesson *lesson, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    const Face *face = activity_face(&lesson->activity);
    Text play = {0};
    Text pass = {0};
    Text hint = {0};
    face_fill(face, &play, face->how_to_play);
    face_fill(face, &pass, "{press} {pass}");
    face_fill(face, &hint, "{press} {hint}");
    const Filling ways[] = {
        {"how to play", play.bytes}, {"how to pass", pass.bytes}, {"how to hint", hint.bytes}};
    if (exercise_is_over(&lesson->exercise) && exercise->task->goal != GOAL_READ)
        exercise_words_outcome(exercise, text);
    else if (!exercise_words_progress(exercise, text))
        template_fill(text, question_of(lesson), ways, COUNT_OF(ways));
    text_free(&play);
    text_free(&pass);
    text_free(&hint);
}

static void add_ending(const Lesson *lesson, bool narrating, Text *text)
{
    const Face *face = activity_face(&lesson->activity);
    if (lesson->exercise.phase == EXERCISE_FAILED)
        face_fill(face, text, "{Press} {retry} to try again.");
    else if (lesson->daily)
        face_fill(face, text, "That was today's puzzle. {Press} {go_on} to go home.");
    else if (lesson->in_puzzle)
        face_fill(face, text,
                  narrating ? "Solved. {Press} {go_on} for another."
                            : "Solved. {go_on} brings the next puzzle.");
    else
        face_fill(face, text, "{Press} {go_on} to go on.");
    if (exercise_may_play_out(&lesson->exercise))
        face_fill(face, text,
                  narrating ? " {Press} {try} to play it out."
                            : " Not convinced? {try} plays it out.");
}

/* What has just happened, and what to do now. In narration the last move has been told already. */
static void add_prompt(const Lesson *lesson, bool narrating, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    if (exercise_is_over(&lesson->exercise)) {
        add_ending(lesson, narrating, text);
    } else if (lesson_starts_game(lesson)) {
        face_fill(activity_face(&lesson->activity), text,
                  narrating ? "{Press} {start}." : "{Press} {start} to begin.");
    } else if (exercise->nudged && exercise->phase == EXERCISE_ASKING) {
        exercise_words_hint(exercise, text);
    } else if (exercise->remark.text[0]) {
        text_add(text, exercise->remark.text);
    } else if (exercise->game.length > 1) {
        if (!narrating && describe_last_move(&exercise->game, TENSE_PAST, text))
            text_add_char(text, ' ');
        text_add(text, exercise->phase == EXERCISE_ASKING ? "Your turn." : "");
    }
}

void lesson_add_contexts(const Activity *activity, Contexts *contexts)
{
    const Lesson *lesson = (const Lesson *)activity;
    const Exercise *exercise = &lesson->exercise;
    bool *has = contexts->has;
    has[TASK_SKIPPABLE] =
        (lesson->in_puzzle || exercise->missed) && exercise->phase != EXERCISE_SOLVED;
    has[TASK_UNAIMED] = !lesson->aimed;
    has[WITH_EARLIER_TASK] = lesson->task > 0;
    has[WITH_VERDICT] = exercise_may_play_out(exercise);
    has[task_is_choice(exercise->task) ? TASK_LETTERED : TASK_UNLETTERED] = true;
    if (lesson_starts_game(lesson)) {
        has[TASK_STARTS_GAME] = true;
        return;
    }
    has[TASK_ASKING] = exercise->phase == EXERCISE_ASKING;
    has[TASK_PASSABLE] = has[TASK_ASKING] && exercise->task->goal != GOAL_FIRST_CAPTURE;
    has[TASK_IN_GAME] = has[TASK_ASKING] && !has[TASK_PASSABLE];
    has[TASK_SOLVED] = exercise->phase == EXERCISE_SOLVED;
    has[TASK_FAILED] = exercise->phase == EXERCISE_FAILED;
    has[TASK_REPEATABLE] = has[TASK_SOLVED] ? exercise->task->goal != GOAL_READ
                                            : !has[TASK_ASKING] && !has[TASK_FAILED];
}

static void find_labels(const Exercise *exercise, Label labels[POINT_LIMIT])
{
    const Board *board = &exercise->game.board;
    PointSet eyes;
    exercise_eyes(exercise, &eyes);
    FOR_EACH_POINT (point, board->size) {
        if (point == exercise->hint &&
            (board_at(board, point) == EMPTY || exercise->task->goal == GOAL_MARK))
            labels[point] = (Label){"?"};
        else if (eyes.has[point])
            labels[point] = (Label){"□"};
        else if (board_at(board, point) == EMPTY)
            labels[point] = exercise->labels[point];
        else if (exercise_shows_mark(exercise, point))
            labels[point] = (Label){"△"};
    }
}

void lesson_view_board(const Activity *activity, BoardView *board)
{
    const Lesson *lesson = (const Lesson *)activity;
    const Exercise *exercise = &lesson->exercise;
    bool counted = exercise->task->counted && exercise->phase == EXERCISE_SOLVED;
    if (exercise->phase != EXERCISE_ASKING || lesson_starts_game(lesson) || !lesson->aimed)
        board->cursor = NO_POINT;
    board->previews = exercise->task->goal != GOAL_MARK && exercise->task->goal != GOAL_FORBIDDEN;
    board->numbers = false;
    board->coordinates = true;
    board->dead = counted ? exercise->marked : exercise->chosen;
    find_labels(exercise, board->labels);
    /* The symbols, which the line mode names, are marks on a board. */
    FOR_EACH_POINT (point, exercise->game.board.size) {
        board->marked.has[point] = (unsigned char)board->labels[point].text[0] > '~';
        if (board->marked.has[point])
            board->labels[point] = (Label){""};
    }
    if (counted) {
        Score score;
        score_count(&score, &exercise->game.board, SCORING_AREA, 0, &exercise->marked);
        board_view_set_owners(board, score.owner, false);
    }
}

static void add_kind(const Unit *puzzle, Text *text)
{
    if (puzzle->theme == THEME_OWN)
        text_add(text, "your own mistake");
    else
        text_printf(text, "%s, about %s", theme_name(puzzle->theme), level_name(puzzle->grade));
}

void lesson_view_page(const Activity *activity, PageView *page)
{
    const Lesson *lesson = (const Lesson *)activity;
    const Unit *unit = lesson_unit(lesson);
    if (lesson->in_puzzle) {
        text_printf(&page->title, lesson->daily ? "Today's puzzle" : "Puzzle %zu",
                    lesson->unit + 1);
        add_kind(unit, &page->subtitle);
    } else {
        text_add(&page->title, unit->title);
        CourseSpan course =
            curriculum_course_of(profile_curriculum(activity->profile), lesson->unit);
        text_printf(&page->subtitle, "Lesson %zu of %zu", lesson->unit - course.first + 1,
                    course.end - course.first);
        page->progress = (LessonProgress){(int)lesson->task, (int)unit->task_count,
                                          lesson->exercise.phase == EXERCISE_SOLVED,
                                          profile_curriculum(activity->profile), lesson->unit};
    }
    add_text(lesson, &page->text);
    /* A hint is too long for the line under the board, and would cover its foot. */
    bool hints = lesson->exercise.nudged && lesson->exercise.phase == EXERCISE_ASKING;
    add_prompt(lesson, false, hints ? &page->hint : &page->prompt);
    if (page->prompt.length == 0 && !hints && lesson->exercise.phase == EXERCISE_ASKING)
        face_fill(activity_face(activity), &page->prompt,
                  "Click a point, or use the arrows and {select}.");
}

static void add_marks(const Lesson *lesson, Text *text)
{
    Label labels[POINT_LIMIT] = {0};
    find_labels(&lesson->exercise, labels);
    describe_labels(&lesson->exercise.game.board, labels, text);
}

static void add_prompt_line(const Lesson *lesson, Text *text)
{
    size_t length = text->length;
    add_prompt(lesson, true, text);
    text_add(text, text->length > length ? "\n" : "");
}

void lesson_narrate_turn(const Lesson *lesson, Text *text)
{
    const Exercise *exercise = &lesson->exercise;
    PointSet eyes;
    if (exercise_is_over(&lesson->exercise) || (!exercise->nudged && !exercise->remark.text[0] &&
                                                exercise->task->goal != GOAL_FIRST_CAPTURE)) {
        add_text(lesson, text);
        text_add_char(text, '\n');
    }
    if (exercise_eyes(exercise, &eyes) > 0)
        add_marks(lesson, text);
    add_prompt_line(lesson, text);
}

void lesson_narrate(Activity *activity, Text *text)
{
    const Lesson *lesson = (const Lesson *)activity;
    const Unit *unit = lesson_unit(lesson);
    const Game *game = &lesson->exercise.game;
    if (lesson->in_puzzle) {
        text_printf(text, "Puzzle %zu: ", lesson->unit + 1);
        add_kind(unit, text);
        text_add_char(text, '.');
    } else {
        text_printf(text, "%s, %zu of %zu.", unit->title, lesson->task + 1, unit->task_count);
    }
    text_printf(text, " The board is %dx%d.\n", game->board.size, game->board.size);
    describe_stones(&game->board, text);
    add_marks(lesson, text);
    if (describe_last_move(game, TENSE_PAST, text))
        text_add_char(text, '\n');
    add_text(lesson, text);
    text_add_char(text, '\n');
    add_prompt_line(lesson, text);
}
