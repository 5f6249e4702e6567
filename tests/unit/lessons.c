/* The lessons themselves: every legal answer of every step is played through. */
#include "support/learner.h"

#include "engine/net/human.h"
#include "play/analyst.h"
#include "play/computer.h"
#include "teach/course/exercise_words.h"
#include "teach/course/first_capture.h"
#include "teach/review/remedy.h"

enum { CHOICE_VISITS = 32, CLOSE_CALL_VISITS = 256, LONGEST_HINT = 110 };

/* In points. */
#define CLEARLY_WORSE 0.75F
#define FAIR 3.0F

/* The chance that a 15k plays a move in a game, with the whole board to choose from. */
#define TEMPTING 0.01F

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
    /* A large lead is judged less exactly. */
    game.komi = roundf(lead_after(analyst, &game, answer, CHOICE_VISITS));
    float lead = lead_after(analyst, &game, answer, CHOICE_VISITS);
    for (Point move; (move = points_next(&letters, size)) != NO_POINT;) {
        if (move == answer)
            continue;
        float loss = lead - lead_after(analyst, &game, move, CHOICE_VISITS);
        if (loss < CLEARLY_WORSE)
            loss = lead_after(analyst, &game, answer, CLOSE_CALL_VISITS) -
                   lead_after(analyst, &game, move, CLOSE_CALL_VISITS);
        if (loss < CLEARLY_WORSE)
            fail_msg("%s: %s loses only %.1f", task->text, point_name(move).text, (double)loss);
    }
    /* The line that follows must be fair to both. */
    const char *reply = task->reply;
    Point black_move = answer;
    for (Point move; (move = points_next(&reply, size)) != NO_POINT;) {
        game_play(&game, BLACK, black_move);
        assert_int_equal(game_check(&game, WHITE, move).legality, MOVE_LEGAL);
        game_play(&game, WHITE, move);
        black_move = points_next(&reply, size);
        if (black_move != NO_POINT &&
            fabsf(lead_after(analyst, &game, black_move, CHOICE_VISITS) - lead) > FAIR)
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

/* Averaged over the symmetries. */
static void find_chances(const Board *board, Rank rank, float *chances)
{
    Evaluation *evaluation = memory_new(1, sizeof *evaluation);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        WeightedMoves moves;
        human_start(evaluation, &models()->human, board, symmetry);
        evaluation_finish(evaluation);
        human_moves(evaluation, board, rank, &moves);
        for (int i = 0; i < moves.count; i++)
            chances[moves.list[i].move] += moves.list[i].chance / SYMMETRIES;
    }
    free(evaluation);
}

static void check_wrong_letters(Exercise *exercise, const Task *task)
{
    exercise_open(exercise, task, &models()->patterns, 1);
    const Board *board = &exercise->game.board;
    float chances[POINT_LIMIT] = {0};
    find_chances(board, KYU(15), chances);
    const char *letters = task->letters;
    for (Point move; (move = points_next(&letters, board->size)) != NO_POINT;) {
        exercise_answer(exercise, move);
        settle(exercise);
        if (exercise->phase == EXERCISE_FAILED) {
            if (chances[move] < TEMPTING)
                fail_msg("%s: %s has a chance of %.4f", task->text, point_name(move).text,
                         (double)chances[move]);
            assert_non_null(task_sentence_for(task, move, board->size));
            assert_int_equal(board->before_last, move);
        }
        exercise_retry(exercise);
    }
    exercise_close(exercise);
}

TEST(every_wrong_letter_tempts_a_15k_and_is_explained_and_punished)
{
    Course course = parsed(course_lessons_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    for (const Task *task = course.tasks; task < course.tasks + course.task_count; task++)
        if (task_is_choice(task))
            check_wrong_letters(exercise, task);
    free(exercise);
    course_free(&course);
}

enum { BY_LETTER, BY_LINE, BY_DISTANCE, MEASURES };

/* Where a letter stands: in the alphabet, from the edge, and from White's last move. */
static int measure(int by, const Task *task, int letter, Point point, int size)
{
    Point last = point_parse(task->after, size);
    if (by == BY_DISTANCE && last != NO_POINT)
        return abs(point_row(point) - point_row(last)) +
               abs(point_column(point) - point_column(last));
    return by == BY_LETTER ? letter : by == BY_LINE ? point_edge_distance(point, size) : 0;
}

/* The chance of guessing right by taking a letter with the most of a measure, or the least. */
static float guess(const Task *task, int by, int sign)
{
    int size = (int)strtol(task->diagram, NULL, 10);
    const char *letters = task->letters;
    int most = INT32_MIN;
    int tied = 0;
    bool right = false;
    Point point = NO_POINT;
    for (int letter = 0; (point = points_next(&letters, size)) != NO_POINT; letter++) {
        int value = sign * measure(by, task, letter, point, size);
        if (value > most) {
            most = value;
            tied = right = false;
        }
        tied += value == most;
        right |= value == most && point == point_parse(task->answers, size);
    }
    return (float)right / (float)tied;
}

TEST(no_rule_of_letter_or_place_guesses_most_choices)
{
    Course course = parsed(course_lessons_text());
    for (int rule = 0; rule < 2 * MEASURES; rule++) {
        float right = 0;
        int choices = 0;
        for (const Task *task = course.tasks; task < course.tasks + course.task_count; task++) {
            choices += task_is_choice(task);
            right += task_is_choice(task) ? guess(task, rule / 2, rule % 2 ? 1 : -1) : 0;
        }
        assert_true(right <= 0.6F * (float)choices);
    }
    course_free(&course);
}

/* Asks for the next hint. */
static const char *hint_of(Exercise *exercise)
{
    static Text text;
    assert_true(exercise_ask_hint(exercise));
    settle(exercise);
    text_cut(&text, 0);
    exercise_words_hint(exercise, &text);
    if (text.length > LONGEST_HINT)
        fail_msg("too long: %s", text.bytes);
    return text.bytes;
}

static bool asks(const Task *task)
{
    return task->goal != GOAL_READ && task->goal != GOAL_GUIDED_GAME;
}

/* Plays a task by its hints, and adds them all to `said`. */
static void gather_hints(const Task *task, Text *said)
{
    Exercise *exercise = memory_new(1, sizeof *exercise);
    exercise_open(exercise, task, &models()->patterns, 1);
    for (bool first = true; exercise->phase == EXERCISE_ASKING; first = false) {
        size_t start = said->length;
        text_add(said, hint_of(exercise));
        assert_int_equal(strstr(said->bytes + start, task->nudge) != NULL, first);
        text_add(said, hint_of(exercise));
        if (first && exercise->hint != PASS)
            assert_lacks(task->nudge, point_name(exercise->hint).text);
        exercise_answer(exercise, exercise->hint);
        settle(exercise);
    }
    exercise_close(exercise);
    free(exercise);
}

TEST(every_board_that_asks_has_a_nudge_of_its_own_for_its_first_move)
{
    Course course = parsed(course_lessons_text());
    Text said = {0};
    for (const Task *task = course.tasks; task < course.tasks + course.task_count; task++) {
        if (!asks(task))
            continue;
        if (!task->nudge[0])
            fail_msg("no nudge: %s", task->text);
        for (const Task *other = course.tasks; other < task; other++)
            assert_string_not_equal(other->nudge, task->nudge);
        gather_hints(task, &said);
    }
    text_free(&said);
    course_free(&course);
}

TEST(every_puzzle_has_a_nudge_that_fits)
{
    Course course = parsed(course_puzzles_text());
    Exercise *exercise = memory_new(1, sizeof *exercise);
    for (const Task *task = course.tasks; task < course.tasks + course.task_count; task++) {
        exercise_open(exercise, task, &models()->patterns, 1);
        assert_contains(hint_of(exercise), " Ask again for the answer.");
        exercise_close(exercise);
    }
    free(exercise);
    course_free(&course);
}

TEST(every_lesson_that_a_review_recommends_is_there)
{
    Course course = parsed(course_lessons_text());
    for (Skill skill = 0; skill < SKILL_NONE; skill++) {
        for (Rank rank = KYU(30); rank <= DAN(1); rank++) {
            size_t unit = 0;
            while (strcmp(course.units[unit].title, remedy_lesson(skill, rank)) != 0)
                assert_true(++unit < course.count);
        }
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
    Text said = {0};
    size_t found = 0;
    for (size_t unit = 0; found < COUNT_OF(taught); unit++) {
        assert_true(unit < course.count);
        for (size_t word = 0; word < COUNT_OF(taught); word++) {
            if (strcmp(course.units[unit].name, taught[word][1]) == 0) {
                assert_lacks(text_string(&said), taught[word][0]);
                found++;
            }
        }
        for (size_t i = 0; i < course.units[unit].task_count; i++) {
            const Task *task = course_task(&course, unit, i);
            text_printf(&said, " %s %s %s %s ", task->text, task->right, task->wrong, task->punish);
            if (asks(task))
                gather_hints(task, &said);
        }
    }
    text_free(&said);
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

TEST(each_wrong_letter_has_its_own_punishment)
{
    static const char *const answers[][2] = {{"a1", "e5"}, {"c1", "d5"}, {"d1", "d5"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        Course course = parsed("lesson: a\nboard: 5\ngoal: play\nletters: A1 B1 C1 D1\n"
                               "answers: B1\npunish: E5 D5");
        Exercise *exercise = answered(&course, answers[i][0]);
        assert_int_equal(exercise->game.board.last, at(answers[i][1]));
        discard(exercise, &course);
    }
}

/* The two hints for a board of 5x5 or more, and the fields after it. */
static void expect_hints(const char *board, const char *nudge, const char *hint)
{
    Text text = {0};
    text_printf(&text, "lesson: a\nboard: %s", board);
    Course course = parsed(text.bytes);
    Exercise *exercise = memory_new(1, sizeof *exercise);
    exercise_open(exercise, course_task(&course, 0, 0), &models()->patterns, 1);
    assert_contains(hint_of(exercise), nudge);
    assert_int_equal(exercise->hint, NO_POINT);
    assert_contains(hint_of(exercise), hint);
    discard(exercise, &course);
    text_free(&text);
}

TEST(hints_tell_what_the_board_shows)
{
    expect_hints(". . . . ."
                 ". . . . ."
                 ". . X . ."
                 ". X o . ."
                 ". . . . .\ngoal: capture",
                 "has 2 liberties. It gains more by running one way",
                 "D2. It puts White in atari.");
    expect_hints(". X O . ."
                 "X O x O ."
                 ". . . O ."
                 ". . O . ."
                 ". . . . .\ngoal: save",
                 "is in atari. White's chain at B4 has only one", "B3. It captures a stone.");
    expect_hints(". . . . . . ."
                 ". . . . . . ."
                 ". . . . . . ."
                 ". . . . . . ."
                 "X X X X X X ."
                 "o o o o o X ."
                 "o . . . o X .\ngoal: kill",
                 "One eye space has taken shape", "C1. White would gain an eye space");
    expect_hints(". . . . . . ."
                 ". . . . . . ."
                 ". . . . . . ."
                 "O O O O X X X"
                 "O X X X o o X"
                 "O X X . o o X"
                 "O . X X o . X\ngoal: race",
                 "has 2. Which belong to both?", "F1. It puts White in atari.");
    expect_hints(". . . X O"
                 ". . . . ."
                 ". . . . ."
                 ". . . . ."
                 ". . . . .\ngoal: play\nanswers: E4",
                 "Look at the top right. A white chain there is in atari.", "E4. It captures");
}

TEST(a_hint_in_capture_go_names_what_is_most_urgent)
{
    expect_hints("X O . . ."
                 ". . . . ."
                 ". . . . ."
                 ". . . . ."
                 ". . . X O\ngoal: first-capture",
                 "White's chain at E1 is in atari.", "E2. It captures a stone.");
    expect_hints(". . . . . . ."
                 ". . . . . . ."
                 ". . . O . . ."
                 ". . O X O . ."
                 ". . . . . . ."
                 ". . . . . . ."
                 ". . . . . . .\ngoal: first-capture",
                 "Your chain at D4 is in atari.",
                 "D3. It gets you out of atari, with 3 liberties.");
    expect_hints(". . . . ."
                 ". . . . ."
                 ". . X . ."
                 ". X O . ."
                 ". . . . .\ngoal: first-capture",
                 "at C2 has two liberties, and the right atari wins.",
                 "D2. It puts White in atari.");
    expect_hints(". . . . ."
                 ". . . . ."
                 ". . O . ."
                 ". O X . ."
                 ". . . . .\ngoal: first-capture",
                 "Your chain at C2 has two liberties, and White can win", "Hint: try");
    expect_hints(". . . . ."
                 ". . . . ."
                 ". . X . ."
                 ". . . . ."
                 ". . . . .\ngoal: first-capture",
                 "Your weakest chain, at C3, has 4 liberties.", "Hint: try");
    expect_hints("X O . . ."
                 ". . . . ."
                 ". . . . ."
                 ". . . . ."
                 ". . . O X\ngoal: first-capture",
                 "White can force a capture", "undo is best");
}

TEST(the_hints_win_capture_go_and_a_win_that_they_promise_comes)
{
    enum { GAMES = 40 };
    Course course = parsed(course_lessons_text());
    const Task *task = course.tasks;
    while (task->goal != GOAL_FIRST_CAPTURE)
        task++;
    Exercise *exercise = memory_new(1, sizeof *exercise);
    int wins = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        exercise_open(exercise, task, &models()->patterns, seed);
        bool promised = false;
        while (exercise->phase == EXERCISE_ASKING) {
            promised |= strstr(hint_of(exercise), "the right atari wins") != NULL;
            assert_contains(hint_of(exercise), "try ");
            exercise_answer(exercise, exercise->hint);
            settle(exercise);
        }
        assert_true(!promised || exercise->phase == EXERCISE_SOLVED);
        wins += exercise->phase == EXERCISE_SOLVED;
        exercise_close(exercise);
    }
    assert_true(wins >= GAMES * 4 / 5);
    free(exercise);
    course_free(&course);
}

TEST(undo_in_capture_go_returns_to_the_last_turn_with_a_safe_move)
{
    Course course = parsed(course_lessons_text());
    const Task *task = course.tasks;
    while (task->goal != GOAL_FIRST_CAPTURE)
        task++;
    Exercise *exercise = memory_new(1, sizeof *exercise);
    size_t most_kept = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rng rng = {seed};
        exercise_open(exercise, task, &models()->patterns, seed);
        while (exercise->phase == EXERCISE_ASKING) {
            exercise_answer(exercise,
                            first_capture_choose(&models()->patterns, &exercise->game.board, &rng));
            settle(exercise);
        }
        bool won = exercise->phase == EXERCISE_SOLVED;
        exercise_retry(exercise);
        size_t kept = exercise->game.length - exercise->first;
        assert_true(!won || kept == 0);
        assert_int_equal(exercise->game.board.to_move, BLACK);
        assert_lacks(hint_of(exercise), "White can force");
        most_kept = kept > most_kept ? kept : most_kept;
        exercise_close(exercise);
    }
    assert_true(most_kept >= 4);
    free(exercise);
    course_free(&course);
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
        cmocka_unit_test(every_wrong_letter_tempts_a_15k_and_is_explained_and_punished),
        cmocka_unit_test(no_rule_of_letter_or_place_guesses_most_choices),
        cmocka_unit_test(every_board_that_asks_has_a_nudge_of_its_own_for_its_first_move),
        cmocka_unit_test(every_puzzle_has_a_nudge_that_fits),
        cmocka_unit_test(every_lesson_that_a_review_recommends_is_there),
        cmocka_unit_test(no_lesson_uses_a_word_before_it_is_taught),
        cmocka_unit_test(a_flawed_lesson_is_refused_with_its_line),
        cmocka_unit_test(a_stone_that_is_not_taken_runs_away),
        cmocka_unit_test(eyes_are_said_to_be_marked_only_if_there_are_some),
        cmocka_unit_test(each_wrong_letter_has_its_own_punishment),
        cmocka_unit_test(hints_tell_what_the_board_shows),
        cmocka_unit_test(a_hint_in_capture_go_names_what_is_most_urgent),
        cmocka_unit_test(the_hints_win_capture_go_and_a_win_that_they_promise_comes),
        cmocka_unit_test(a_lesson_saved_on_windows_reads_the_same),
        cmocka_unit_test(undo_in_capture_go_returns_to_the_last_turn_with_a_safe_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
