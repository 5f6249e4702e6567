/* The puzzles themselves: each is proved, or confirmed by a search, and played through. */
#include "support/learner.h"

#include "play/computer.h"
#include "teach/reasons/move_loss.h"

/* In points. By area, a move that is truly worse loses at least two. */
#define SEARCH_ERROR 1.5F
#define LEAST_GAIN (2 - SEARCH_ERROR)

enum { ENDGAME_VISITS = 150 };

TEST(every_fight_is_proved)
{
    Course course = parsed(course_puzzles_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    int by_theme[THEME_COUNT] = {0};
    assert_true(course.count >= 600);
    for (size_t i = 0; i < course.count; i++) {
        const Task *task = course_task(&course, i, 0);
        if (course.units[i].theme != THEME_ENDGAME)
            assert_in_range(prove(exercise, task, 2), 1, 2);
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

static float loss_of(Analyst *analyst, const Game *game, Point move)
{
    MoveLossJob job;
    move_loss_start(&job, analyst,
                    (Comparison){game, BLACK, move, NO_POINT, ENDGAME_VISITS, NEVER});
    while (!move_loss_step(&job))
        continue;
    return job.move_loss.points;
}

/* The move ends the exercise in this phase, with every one of the moves that should follow. */
static void check_ending(Exercise *exercise, Point move, ExercisePhase phase, const char *follows)
{
    const Game *game = &exercise->game;
    int number = game_move_number(game) + 1;
    exercise_answer(exercise, move);
    settle(exercise);
    assert_int_equal(exercise->phase, phase);
    for (Point next; (next = points_next(&follows, game->board.size)) != NO_POINT; number++) {
        assert_true(number < game_move_number(game));
        assert_int_equal(game->tree.nodes[game->line[number + 1].node].point, next);
    }
    assert_int_equal(game_move_number(game), number);
    exercise_retry(exercise);
}

TEST(the_engine_bears_out_every_endgame)
{
    Course course = parsed(course_puzzles_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    Computer *adviser = computer_new_adviser(models());
    Analyst analyst;
    analyst_init(&analyst, &adviser->analysis);
    for (size_t i = 0; i < course.count; i++) {
        const Task *task = course_task(&course, i, 0);
        if (course.units[i].theme != THEME_ENDGAME)
            continue;
        exercise_open(exercise, task, &models()->patterns, 1);
        exercise->game.komi = 7.5; /* as in the games that they come from */
        computer_forget(adviser);
        const char *answers = task->answers;
        for (Point move; (move = points_next(&answers, exercise->game.board.size)) != NO_POINT;) {
            float loss = loss_of(&analyst, &exercise->game, move);
            if (loss > SEARCH_ERROR)
                fail_msg("%s: %s loses %.1f", course.units[i].name, point_name(move).text,
                         (double)loss);
            check_ending(exercise, move, EXERCISE_SOLVED, task->reply);
        }
        if (loss_of(&analyst, &exercise->game, PASS) < LEAST_GAIN)
            fail_msg("%s: a pass is as good", course.units[i].name);
        check_ending(exercise, PASS, EXERCISE_FAILED, task->punish);
        follow_hints(exercise);
        exercise_close(exercise);
    }
    analyst_free(&analyst);
    computer_free(adviser);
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
        cmocka_unit_test(every_fight_is_proved),
        cmocka_unit_test(the_engine_bears_out_every_endgame),
        cmocka_unit_test(a_ladder_takes_several_ataris),
        cmocka_unit_test(no_two_puzzles_are_the_same_under_symmetry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
