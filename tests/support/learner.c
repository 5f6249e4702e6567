#include "support/learner.h"

#include "teach/course/exercise_words.h"
#include "teach/course/goal.h"

enum { STEP_LIMIT = 4000000, LONGEST_LINE = 40 };

Course parsed(const char *text)
{
    Course course;
    Error error;
    if (!course_parse(&course, text, &error))
        fail_msg("%s", error.text);
    return course;
}

void settle(Exercise *exercise)
{
    while (exercise->phase == EXERCISE_MOVING || exercise->phase == EXERCISE_HINTING) {
        if (!exercise_think(exercise))
            continue;
        if (goal_needs_solver(exercise->task->goal) && !exercise->reply.certain)
            fail_msg("line %d: a line was not read to its end", exercise->task->line);
        exercise_advance(exercise);
    }
}

const char *outcome_of(const Exercise *exercise)
{
    static Text text;
    text_cut(&text, 0);
    exercise_words_outcome(exercise, &text);
    return text_string(&text);
}

void check_outcome(const Exercise *exercise, Point first_move)
{
    const char *words = outcome_of(exercise);
    Goal goal = exercise->task->goal;
    assert_lacks(words, "{");
    if (exercise->phase == EXERCISE_SOLVED && (goal == GOAL_CAPTURE || goal == GOAL_RACE))
        assert_true(exercise_target_is_taken(exercise));
    if (goal_needs_solver(goal) && exercise->phase == EXERCISE_FAILED)
        assert_int_equal(strstr(words, "White has captured what was marked.") ||
                             strstr(words, "You have made the capture."),
                         exercise_target_is_taken(exercise));
    if (exercise->phase == EXERCISE_FAILED && first_move != PASS &&
        !task_sentence_for(exercise->task, first_move, exercise->game.board.size))
        assert_contains(words, point_name(first_move).text);
}

void follow_hints(Exercise *exercise)
{
    for (int moves = 0; exercise->phase == EXERCISE_ASKING && moves < LONGEST_LINE; moves++) {
        assert_true(exercise_ask_hint(exercise));
        assert_int_equal(exercise->hint, NO_POINT);
        assert_true(exercise_ask_hint(exercise));
        settle(exercise);
        exercise_answer(exercise, exercise->hint);
        settle(exercise);
    }
    if (exercise->phase != EXERCISE_SOLVED)
        fail_msg("line %d: the hints do not solve it: %s", exercise->task->line,
                 outcome_of(exercise));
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

int prove(Exercise *exercise, const Task *task, int refutations_shown)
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
        check_outcome(exercise, point);
        exercise_retry(exercise);
        assert_true(exercise->game.board.hash == start.hash);
    }
    if (right == 0 || wrong == 0)
        fail_msg("line %d: %d moves work and %d do not", task->line, right, wrong);
    exercise_close(exercise);
    free(solver);
    return right;
}
