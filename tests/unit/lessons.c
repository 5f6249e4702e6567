/* The lessons themselves: every legal answer of every step is played through. */
#include "support/learner.h"

#include "play/computer.h"
#include "teach/course/exercise_words.h"
#include "teach/course/first_capture.h"
#include "teach/review_words.h"

enum { CHOICE_VISITS = 32, CLOSE_CALL_VISITS = 256 };

/* In points. */
#define CLEARLY_WORSE 0.3F
#define FAIR 3.0F

/* For a task that one move decides: some moves are right, and the others can be tried again. */
static void try_every_point(Exercise *exercise, const Task *task)
{
    exercise_open(exercise, task, &models()->patterns, 1);
    uint64_t start = exercise->game.board.hash;
    follow_hints(exercise);
    exercise_retry(exercise);
    int refused = 0;
    FOR_EACH_POINT (point, exercise->game.board.size) {
        exercise_answer(exercise, point);
        settle(exercise);
        refused += exercise->phase != EXERCISE_SOLVED;
        if (exercise->phase >= EXERCISE_SOLVED)
            check_outcome(exercise, point);
        else if (!exercise->remark.text[0])
            fail_msg("line %d: nothing is said of %s", task->line, point_name(point).text);
        exercise_retry(exercise);
        assert_true(exercise->game.board.hash == start);
    }
    assert_true(refused > 0);
    exercise_close(exercise);
}

static void play_first_capture(Exercise *exercise, const Task *task)
{
    int wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        exercise_open(exercise, task, &models()->patterns, seed);
        Rng rng = {seed};
        while (exercise->phase == EXERCISE_ASKING) {
            exercise_answer(exercise,
                            first_capture_choose(&models()->patterns, &exercise->game.board, &rng));
            settle(exercise);
        }
        const int *captures = exercise->game.board.captures;
        assert_true(exercise->phase == EXERCISE_SOLVED ? !captures[WHITE] : !captures[BLACK]);
        wins += exercise->phase == EXERCISE_SOLVED;
        exercise_close(exercise);
    }
    assert_in_range(wins, 3, 17);
}

TEST(every_lesson_can_be_played_through)
{
    Course course = parsed(course_lessons_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    assert_in_range(course.count, 34, 50);
    for (const Task *task = course.tasks; task < course.tasks + course.task_count; task++) {
        assert_true(task->text[0]);
        if (goal_needs_solver(task->goal))
            prove(exercise, task, AREA_MAX);
        else if (task->goal == GOAL_FIRST_CAPTURE)
            play_first_capture(exercise, task);
        else if (task->goal != GOAL_READ && task->goal != GOAL_GUIDED_GAME)
            try_every_point(exercise, task);
    }
    free(exercise);
    course_free(&course);
}

/* Black's, once Black has played there. */
static float lead_after(Analyst *analyst, const Game *game, Point move, int visits)
{
    analyst_start(analyst, game, BLACK, move, visits);
    while (analyst_step(analyst) == ANALYST_WORKING)
        continue;
    return -analyst_report(analyst)->candidates[0].lead;
}

static void check_choice(Analyst *analyst, const Task *task)
{
    Game game;
    PointSet marked;
    assert_true(task_open(task, &game, &marked, NULL, &(Error){""}));
    int size = game.board.size;
    const char *answers = task->answers;
    const char *letters = task->letters;
    Point answer = points_next(&answers, size);
    Point other_answer = points_next(&answers, size);
    float lead = lead_after(analyst, &game, answer, CHOICE_VISITS);
    for (Point move; (move = points_next(&letters, size)) != NO_POINT;) {
        if (move == answer || move == other_answer)
            continue;
        float loss = lead - lead_after(analyst, &game, move, CHOICE_VISITS);
        if (loss < CLEARLY_WORSE)
            loss = lead_after(analyst, &game, answer, CLOSE_CALL_VISITS) -
                   lead_after(analyst, &game, move, CLOSE_CALL_VISITS);
        if (loss < CLEARLY_WORSE)
            fail_msg("%s: %s loses only %.1f", task->text, point_name(move).text, (double)loss);
    }
    /* The line that follows must be fair to both. A large lead is judged less exactly. */
    const char *reply = task->reply;
    Point black_move = answer;
    for (Point move; (move = points_next(&reply, size)) != NO_POINT;) {
        game_play(&game, BLACK, black_move);
        assert_int_equal(game_check(&game, WHITE, move).legality, MOVE_LEGAL);
        game_play(&game, WHITE, move);
        black_move = points_next(&reply, size);
        if (black_move != NO_POINT && fabsf(lead_after(analyst, &game, black_move, CHOICE_VISITS) -
                                            lead) > FAIR + fabsf(lead) / 20)
            fail_msg("%s: the line is not fair at %s", task->text, point_name(move).text);
    }
    game_free(&game);
}

TEST(the_engine_bears_out_every_choice_and_its_line)
{
    Course course = parsed(course_lessons_text());
    Computer *adviser = computer_new_adviser(models());
    Analyst analyst;
    analyst_init(&analyst, &adviser->analysis);
    int choices = 0;
    for (const Task *task = course.tasks; task < course.tasks + course.task_count; task++) {
        choices += task_is_choice(task);
        if (task_is_choice(task))
            check_choice(&analyst, task);
    }
    assert_true(choices >= 30);
    analyst_free(&analyst);
    computer_free(adviser);
    course_free(&course);
}

TEST(every_lesson_that_a_review_recommends_is_there)
{
    Course course = parsed(course_lessons_text());
    for (Skill skill = 0; skill < SKILL_NONE; skill++) {
        size_t unit = 0;
        while (strcmp(course.units[unit].title, review_words_remedy(skill)->lesson) != 0)
            assert_true(++unit < course.count);
    }
    course_free(&course);
}

TEST(no_lesson_uses_a_word_before_it_is_taught)
{
    static const char *const taught[][2] = {
        {"libert", "liberties"},  {"captur", "liberties"},   {"chain", "chains"},
        {"atari", "atari"},       {"suicide", "suicide"},    {" ko", "ko"},
        {"threat", "ko-threats"}, {" cut", "connecting"},    {"ladder", "ladders"},
        {" net", "nets"},         {"snapback", "snapback"},  {"group", "eyes"},
        {" eyes", "eyes"},        {"alive", "eyes"},         {"dead", "eyes"},
        {"kill", "false-eyes"},   {"vital", "vital-points"}, {"seki", "seki"},
        {"pass", "ending"},       {"race", "races"},         {"komi", "counting"},
    };
    Course course = parsed(course_lessons_text());
    for (size_t word = 0; word < COUNT_OF(taught); word++) {
        for (size_t unit = 0; strcmp(course.units[unit].name, taught[word][1]) != 0; unit++) {
            assert_true(unit + 1 < course.count);
            for (size_t i = 0; i < course.units[unit].task_count; i++) {
                const Task *task = course_task(&course, unit, i);
                assert_lacks(task->text, taught[word][0]);
                assert_lacks(task->right, taught[word][0]);
                assert_lacks(task->wrong, taught[word][0]);
            }
        }
    }
    course_free(&course);
}

#define SMALL_BOARD "board:\n .....\n ..X..\n .Xo..\n ..X..\n .....\n"

TEST(a_flawed_lesson_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"text: Hello", "line 1: expected \"lesson:\""},
        {"lesson: My Lesson", "line 1: a name takes small letters"},
        {"lesson: a\n" SMALL_BOARD "lesson: a", "line 8: the name \"a\" is taken"},
        {"lesson: a\n\ngoal: take", "line 3: \"goal\" must follow a board"},
        {"lesson: a\nboard:\n ...\n ...", "line 2: the board is not a square"},
        {"lesson: a\n" SMALL_BOARD "goal: fly", "line 8: unknown goal \"fly\""},
        {"lesson: a\n" SMALL_BOARD "goal: live", "line 2: the goal \"live\" needs marked stones"},
        {"lesson: a\n" SMALL_BOARD "goal: play\nanswers: A1 F9", "\"F9\" is not a point"},
        {"lesson: a\n" SMALL_BOARD "after: C3", "White cannot play \"C3\""},
        {"lesson: a\n", "\"a\" has no board"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Course course;
        Error error;
        assert_false(course_parse(&course, cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
}

/* Opens the one task of a course, and answers it. */
static Exercise *answered(const Course *course, const char *move)
{
    Exercise *exercise = memory_new(1, sizeof *exercise);
    exercise_open(exercise, course_task(course, 0, 0), &models()->patterns, 1);
    exercise_answer(exercise, at(move));
    settle(exercise);
    return exercise;
}

static void discard(Exercise *exercise, Course *course)
{
    exercise_close(exercise);
    free(exercise);
    course_free(course);
}

TEST(a_stone_that_is_not_taken_runs_away)
{
    Course course = parsed("lesson: a\nboard:\n"
                           " . . . . .\n"
                           " . . X . .\n"
                           " . X o X .\n"
                           " . . . . .\n"
                           " . . . . .\n"
                           "goal: take");
    Exercise *exercise = answered(&course, "e5");
    assert_int_equal(exercise->phase, EXERCISE_FAILED);
    assert_int_equal(board_at(&exercise->game.board, at("c2")), WHITE);
    discard(exercise, &course);
}

TEST(eyes_are_said_to_be_marked_only_if_there_are_some)
{
    Course course = parsed("lesson: a\nboard:\n"
                           " . . . . . . .\n"
                           " . . . . . . .\n"
                           " . . . . . . .\n"
                           " . . . . . . .\n"
                           " O O O O O . .\n"
                           " x x x x O . .\n"
                           " . . . x O . .\n"
                           "goal: live");
    Exercise *exercise = answered(&course, "b1");
    assert_contains(outcome_of(exercise), "Its eyes are marked.");
    exercise_retry(exercise);
    exercise_answer(exercise, at("a1"));
    settle(exercise);
    PointSet eyes;
    assert_int_equal(exercise->phase, EXERCISE_FAILED);
    assert_int_equal(exercise_eyes(exercise, &eyes), 0);
    assert_lacks(outcome_of(exercise), "Its eye");
    discard(exercise, &course);
}

TEST(a_lesson_saved_on_windows_reads_the_same)
{
    Course course =
        parsed("\ufeff# A note\r\nLesson: a\r\nBoard:\r\n\t.....\r\n\t.....\r\n\t..o..\r\n"
               "\t.....\r\n\t.....\r\nText: Look: one\r\n  stone.  \r\n");
    assert_string_equal(course_task(&course, 0, 0)->text, "Look: one stone.");
    course_free(&course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_can_be_played_through),
        cmocka_unit_test(the_engine_bears_out_every_choice_and_its_line),
        cmocka_unit_test(every_lesson_that_a_review_recommends_is_there),
        cmocka_unit_test(no_lesson_uses_a_word_before_it_is_taught),
        cmocka_unit_test(a_flawed_lesson_is_refused_with_its_line),
        cmocka_unit_test(a_stone_that_is_not_taken_runs_away),
        cmocka_unit_test(eyes_are_said_to_be_marked_only_if_there_are_some),
        cmocka_unit_test(a_lesson_saved_on_windows_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
