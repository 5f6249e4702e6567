/* Progress, and which puzzle comes next. */
#include "support/home.h"

#include "teach/course/curriculum.h"

enum { DAY = 24 * 3600 };

static size_t named(const Curriculum *curriculum, const char *name)
{
    size_t puzzle = 0;
    while (strcmp(curriculum->puzzles.units[puzzle].name, name) != 0)
        assert_true(++puzzle < curriculum->puzzles.count);
    return puzzle;
}

static size_t next_after(const Curriculum *curriculum, int days)
{
    return curriculum_next_puzzle(curriculum, THEME_COUNT, time(NULL) + (time_t)days * DAY);
}

TEST(progress_in_format_1_is_read_and_added_to)
{
    Curriculum curriculum;
    Error error;
    write_file("progress", read_sample("format-1/progress"));
    assert_true(curriculum_open(&curriculum, ".", RANK_NONE, &error));
    assert_int_equal(curriculum_next_lesson(&curriculum, 0), 2);
    assert_int_equal(curriculum.of_puzzles[named(&curriculum, "4cebd330")].mark, MARK_DONE);
    assert_int_equal(curriculum.of_puzzles[named(&curriculum, "71ac3572")].mark, MARK_MISSED);
    curriculum_finish_lesson(&curriculum, 2);
    assert_true(progress_save(&curriculum.progress, &error));
    curriculum_free(&curriculum);
    assert_true(curriculum_open(&curriculum, ".", RANK_NONE, &error));
    assert_int_equal(curriculum_next_lesson(&curriculum, 0), 3);
    curriculum_free(&curriculum);
}

static void solve_others(Curriculum *curriculum, size_t missed)
{
    for (int i = 0; i < 4; i++) {
        assert_int_not_equal(next_after(curriculum, 0), missed);
        curriculum_try_puzzle(curriculum, next_after(curriculum, 0), true);
    }
}

TEST(a_missed_puzzle_comes_back_after_four_others_and_then_over_days)
{
    Curriculum curriculum;
    assert_true(curriculum_open(&curriculum, NULL, RANK_NONE, &(Error){""}));
    size_t missed = next_after(&curriculum, 0);
    curriculum_try_puzzle(&curriculum, missed, false);
    static const int days[] = {0, 1, 3, 7};
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        solve_others(&curriculum, missed);
        assert_true(i == 0 || next_after(&curriculum, days[i] / 2) != missed);
        assert_int_equal(next_after(&curriculum, days[i]), missed);
        curriculum_try_puzzle(&curriculum, missed, true);
    }
    solve_others(&curriculum, missed);
    assert_int_not_equal(next_after(&curriculum, 100), missed);
    curriculum_free(&curriculum);
}

TEST(puzzles_find_the_level_of_the_player)
{
    static const Rank players[] = {KYU(24), KYU(12), KYU(3)};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        Curriculum curriculum;
        assert_true(curriculum_open(&curriculum, NULL, RANK_NONE, &(Error){""}));
        for (int attempt = 0; attempt < 40; attempt++) {
            size_t puzzle = next_after(&curriculum, 0);
            curriculum_try_puzzle(&curriculum, puzzle,
                                  curriculum.puzzles.units[puzzle].grade <= players[i]);
        }
        assert_float_equal(curriculum.level, (float)players[i], 4);
        curriculum_free(&curriculum);
    }
}

TEST(a_newer_progress_file_is_left_alone)
{
    Curriculum curriculum;
    Error error;
    write_file("progress", "tengen progress 2\n");
    assert_false(curriculum_open(&curriculum, ".", RANK_NONE, &error));
    curriculum_finish_lesson(&curriculum, 0);
    assert_false(progress_save(&curriculum.progress, &error));
    assert_string_equal(read_file("progress"), "tengen progress 2\n");
    curriculum_free(&curriculum);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(progress_in_format_1_is_read_and_added_to),
        home_test(a_missed_puzzle_comes_back_after_four_others_and_then_over_days),
        home_test(puzzles_find_the_level_of_the_player),
        home_test(a_newer_progress_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
