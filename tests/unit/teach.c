/* Reasons, the coach and the review. */
#include "support/clock.h"
#include "support/home.h"

#include "record/notes.h"
#include "teach/annotate.h"
#include "teach/coach.h"
#include "teach/findings.h"
#include "teach/reasons/tactic.h"
#include "teach/review.h"

static const char *reason_for(const char *diagram, const char *move)
{
    static Text text;
    static Solver solver;
    Board board = board_of(diagram, BLACK, NULL);
    text_cut(&text, 0);
    tactic_describe(tactic_find(&solver, &board, at(move)), &text);
    return text_string(&text);
}

TEST(a_reason_is_given_only_where_the_board_proves_it)
{
    const char *ladder = ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". X O . . . . . ."
                         ". . X X . . . . ."
                         ". . . . . . . . .";
    const char *broken = ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . O . ."
                         ". . . . . . O . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". X O . . . . . ."
                         ". . X X . . . . ."
                         ". . . . . . . . .";
    assert_string_equal(reason_for(ladder, "c4"), "starts a ladder that catches C3");
    assert_string_equal(reason_for(broken, "c4"), "puts C3 in atari");
    assert_string_equal(reason_for(ladder, "g7"), "");
    const char *corner = ". . . . . . ."
                         ". . . O . . ."
                         ". . . X O . ."
                         "O O O O . . ."
                         "O O O O O X ."
                         "X X X X O X O"
                         ". . . X O . X";
    assert_string_equal(reason_for(corner, "b1"), "makes a second eye");
    assert_string_equal(reason_for(corner, "a1"), "");
    assert_string_equal(reason_for(corner, "g3"), "captures 1 stone");
}

static CoachState coached(const Game *game, const char *move)
{
    static Coach coach;
    coach = (Coach){.models = models()};
    coach_check(&coach, game, at(move), KYU(15));
    while (coach_is_busy(&coach))
        coach_work(&coach, NEVER);
    CoachState state = coach.state;
    coach_free(&coach);
    return state;
}

TEST(the_coach_warns_of_a_blunder_and_lets_a_sound_move_by)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    assert_int_equal(coached(&game, "e5"), COACH_CONTENT);
    play_moves(&game, "e5 c5");
    assert_int_equal(coached(&game, "a1"), COACH_WARNING);
    game_free(&game);
}

TEST(a_slow_machine_cuts_the_coach_short)
{
    static Coach coach;
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    coach.models = models();
    coach_check(&coach, &game, at("a1"), KYU(15));
    clock_advance(1);
    coach_work(&coach, NEVER);
    assert_false(coach_is_busy(&coach));
    assert_int_equal(coach.adviser->analysis.search.puct.visits, 1);
    coach_free(&coach);
    game_free(&game);
}

TEST(a_review_finds_the_wasted_move_and_writes_it_into_the_record)
{
    Game game;
    Review review;
    Analyst analyst;
    Computer *adviser = computer_new_adviser(models());
    analyst_init(&analyst, &adviser->analysis);
    Error error;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    assert_false(review_start(&review, models(), &analyst, &game, EMPTY, &error));
    assert_contains(error.text, "no moves");
    play_moves(&game, "e5 e3 a9 e7");
    assert_true(review_start(&review, models(), &analyst, &game, BLACK, &error));
    assert_true(review_work(&review, NEVER));
    int worst[3];
    assert_int_equal(findings_mistakes(&review, worst, 3), 1);
    assert_int_equal(worst[0], 3);
    annotate(&review, &game);
    Text comment = {0};
    assert_true(notes_get(&game.tree, game.line[3].node, "C", &comment));
    assert_contains(comment.bytes, "A9 loses");
    text_free(&comment);
    review_free(&review);
    analyst_free(&analyst);
    computer_free(adviser);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_reason_is_given_only_where_the_board_proves_it),
        home_test(the_coach_warns_of_a_blunder_and_lets_a_sound_move_by),
        home_test(a_slow_machine_cuts_the_coach_short),
        home_test(a_review_finds_the_wasted_move_and_writes_it_into_the_record),
    };
    clock_freeze();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
