/* The lessons and puzzles themselves: every one is proved and played through. */
#include "support/testing.h"

#include "teach/course/exercise.h"
#include "teach/course/first_capture.h"
#include "teach/course/goal.h"

enum { STEP_LIMIT = 4000000, LONGEST_LINE = 40 };

static Course parsed(const char *text)
{
    Course course;
    Error error;
    if (!course_parse(&course, text, &error))
        fail_msg("%s", error.text);
    return course;
}

static void settle(Exercise *exercise)
{
    while (exercise->phase == EXERCISE_MOVING || exercise->phase == EXERCISE_HINTING) {
        if (!exercise_think(exercise))
            continue;
        if (goal_needs_solver(exercise->task->goal) && !exercise->reply.certain)
            fail_msg("line %d: a line was not read to its end", exercise->task->line);
        exercise_advance(exercise);
    }
}

static void follow_hints(Exercise *exercise)
{
    for (int moves = 0; exercise->phase == EXERCISE_ASKING && moves < LONGEST_LINE; moves++) {
        assert_true(exercise_ask_hint(exercise));
        settle(exercise);
        exercise_answer(exercise, exercise->hint);
        settle(exercise);
    }
    if (exercise->phase != EXERCISE_SOLVED)
        fail_msg("line %d: the hints do not solve it: %s", exercise->task->line,
                 exercise->remark.text);
}

static bool is_proved_right(Solver *solver, const Board *start, Point move)
{
    Board board = *start;
    board_play(&board, BLACK, move);
    solver_start(solver, &board);
    for (int steps = 0; solver_step(solver) == SOLVER_OPEN; steps++)
        assert_true(steps < STEP_LIMIT);
    assert_true(solver->certain);
    return solver->result != solver_aim(solver, &board);
}

/* Reads out every legal move on the board. Each that works is played to a solution, and the first
 * few that do not, to their refutation. Returns how many work. */
static int prove(Exercise *exercise, const Task *task, int refutations_shown)
{
    Solver *solver = memory_new(1, sizeof *solver);
    exercise_open(exercise, task, &models()->patterns, 1);
    Board start = exercise->game.board;
    CaptureProblem problem;
    if (!goal_problem(&problem, task->goal, &start, goal_target(&start, &exercise->marked)))
        fail_msg("line %d: the group is not shut in", task->line);
    solver_set_problem(solver, &problem);
    Zone moves;
    solver_list_moves(solver, &start, &moves);
    PointSet near = {0};
    for (int i = 0; i < moves.count; i++)
        near.has[moves.points[i]] = true;

    int right = 0;
    int wrong = 0;
    FOR_EACH_POINT (point, start.size) {
        if (!board_is_legal(&start, BLACK, point))
            continue;
        bool works = is_proved_right(solver, &start, point);
        right += works;
        wrong += !works;
        if (!works && (!near.has[point] || refutations_shown-- <= 0))
            continue;
        exercise_answer(exercise, point);
        settle(exercise);
        if (works)
            follow_hints(exercise);
        assert_int_equal(exercise->phase, works ? EXERCISE_SOLVED : EXERCISE_FAILED);
        assert_true(exercise->remark.text[0]);
        exercise_retry(exercise);
        assert_true(exercise->game.board.hash == start.hash);
    }
    if (right == 0 || wrong == 0)
        fail_msg("line %d: %d moves work and %d do not", task->line, right, wrong);
    exercise_close(exercise);
    free(solver);
    return right;
}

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
        if (!exercise->remark.text[0])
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
    assert_in_range(course.count, 18, 30);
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

TEST(no_lesson_uses_a_word_before_it_is_taught)
{
    static const char *const taught[][2] = {
        {"libert", "liberties"},  {"captur", "liberties"},   {"chain", "chains"},
        {"atari", "atari"},       {"suicide", "suicide"},    {" ko", "ko"},
        {"threat", "ko-threats"}, {" cut", "connecting"},    {"ladder", "ladders"},
        {" net", "nets"},         {"snapback", "snapback"},  {"group", "eyes"},
        {" eyes", "eyes"},        {"alive", "eyes"},         {"dead", "eyes"},
        {"kill", "false-eyes"},   {"vital", "vital-points"}, {"seki", "seki"},
        {"pass", "seki"},         {"race", "races"},         {"komi", "counting"},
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

TEST(every_puzzle_is_proved)
{
    Course course = parsed(course_puzzles_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    int by_theme[THEME_COUNT] = {0};
    assert_true(course.count >= 200);
    for (size_t i = 0; i < course.count; i++) {
        assert_in_range(prove(exercise, course_task(&course, i, 0), 2), 1, 2);
        assert_true(i == 0 || course.units[i].grade >= course.units[i - 1].grade);
        by_theme[course.units[i].theme]++;
    }
    for (int theme = 0; theme < THEME_COUNT; theme++)
        assert_true(by_theme[theme] >= 12);
    assert_int_equal(course.units[0].grade, KYU(30));
    assert_int_equal(course.units[course.count - 1].grade, KYU(10));
    free(exercise);
    course_free(&course);
}

/* The same for a position's turns and reflections, with either side's colours. */
static uint64_t fingerprint(const Board *board)
{
    int last = board->size - 1;
    uint64_t sum = 0;
    for (int view = 0; view < 2 * SYMMETRIES; view++) {
        uint64_t hash = 0;
        FOR_EACH_POINT (point, board->size) {
            int x = view & 1 ? last - point_column(point) : point_column(point);
            int y = view & 2 ? last - point_row(point) : point_row(point);
            int sign = color_sign(board_at(board, view & 4 ? point_at(y, x) : point_at(x, y)));
            hash = rng_mix(hash + 2 + (uint64_t)(view & 8 ? -sign : sign));
        }
        sum += hash;
    }
    return sum;
}

TEST(no_two_puzzles_are_the_same_under_symmetry)
{
    Course course = parsed(course_puzzles_text());
    uint64_t *seen = memory_new(course.count, sizeof *seen);
    for (size_t i = 0; i < course.count; i++) {
        Board board = board_of(course_task(&course, i, 0)->diagram, BLACK, NULL);
        seen[i] = fingerprint(&board);
        for (size_t k = 0; k < i; k++)
            assert_true(seen[k] != seen[i]);
    }
    free(seen);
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
        cmocka_unit_test(no_lesson_uses_a_word_before_it_is_taught),
        cmocka_unit_test(every_puzzle_is_proved),
        cmocka_unit_test(no_two_puzzles_are_the_same_under_symmetry),
        cmocka_unit_test(a_flawed_lesson_is_refused_with_its_line),
        cmocka_unit_test(a_lesson_saved_on_windows_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
