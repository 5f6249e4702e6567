/* The puzzles themselves: every one is proved and played through. */
#include "support/learner.h"

TEST(every_puzzle_is_proved)
{
    Course course = parsed(course_puzzles_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    int by_theme[THEME_COUNT] = {0};
    assert_true(course.count >= 600);
    for (size_t i = 0; i < course.count; i++) {
        const Task *task = course_task(&course, i, 0);
        if (course.units[i].theme == THEME_ENDGAME) {
            exercise_open(exercise, task, &models()->patterns, 1);
            follow_hints(exercise);
            exercise_close(exercise);
        } else {
            assert_in_range(prove(exercise, task, 2), 1, 2);
        }
        assert_true(i == 0 || course.units[i].grade >= course.units[i - 1].grade);
        by_theme[course.units[i].theme]++;
    }
    for (int theme = 0; theme < THEME_OWN; theme++)
        assert_true(by_theme[theme] >= 40);
    assert_int_equal(course.units[0].grade, KYU(30));
    assert_int_equal(course.units[course.count - 1].grade, DAN(1));
    free(exercise);
    course_free(&course);
}

TEST(a_ladder_takes_several_ataris)
{
    Course course = parsed(course_puzzles_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    for (size_t i = 0; i < course.count; i++) {
        if (course.units[i].theme != THEME_LADDER)
            continue;
        exercise_open(exercise, course_task(&course, i, 0), &models()->patterns, 1);
        follow_hints(exercise);
        if (exercise->moves < 3)
            fail_msg("%s takes %d moves", course.units[i].name, exercise->moves);
        exercise_close(exercise);
    }
    free(exercise);
    course_free(&course);
}

/* The same for a position's turns and reflections, with either side's colours. */
static uint64_t fingerprint(const Board *board)
{
    uint64_t sum = 0;
    for (int view = 0; view < 2 * SYMMETRIES; view++) {
        uint64_t hash = 0;
        FOR_EACH_POINT (point, board->size) {
            Point image = symmetry_point(view % SYMMETRIES, point, board->size);
            int sign = color_sign(board_at(board, image));
            hash = rng_mix(hash + 2 + (uint64_t)(view < SYMMETRIES ? sign : -sign));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_is_proved),
        cmocka_unit_test(a_ladder_takes_several_ataris),
        cmocka_unit_test(no_two_puzzles_are_the_same_under_symmetry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
