/* When the computer passes, resigns, and offers to resign. */
#include "support/testing.h"

#include "play/computer.h"

static const Level some_ranks[] = {KYU(30), KYU(18), KYU(10), KYU(7)};

static Decision decide(Computer *computer, const Game *game, Strength strength, MoveMode mode)
{
    computer_start(computer, game, game->board.to_move, strength, mode);
    computer_think(computer, NEVER);
    return computer->decision;
}

static Decision decision_of(Level level, const Game *game, MoveMode mode)
{
    Computer *computer = computer_new(models(), 1);
    Decision decision = decide(computer, game, level_strength(level, game->board.size), mode);
    computer_free(computer);
    return decision;
}

static void start(Game *game, int size, int handicap, double komi)
{
    game_init(game, size, rules_of(RULES_JAPANESE), komi);
    if (handicap > 0) {
        Point points[HANDICAP_MAX];
        handicap_points(size, handicap, points);
        game_place_handicap(game, points, handicap);
    }
}

static bool count_is_open(Computer *computer, const Game *game)
{
    Score score;
    score_game(&score, game, computer_settle_game(computer, game));
    return score.open;
}

static void assert_played(const Game *game, int handicap, int moves, bool set_up)
{
    Prospects prospects = prospects_of(game, game->board.to_move);
    assert_int_equal(prospects.handicap, handicap);
    assert_int_equal(prospects.moves, moves);
    assert_int_equal(prospects.set_up, set_up);
}

TEST(captured_stones_count_as_played_and_a_handicap_or_a_pass_does_not)
{
    Game game;
    start(&game, 9, 4, 0.5);
    play_moves(&game, "a1 a2 pass b1 e5");
    assert_played(&game, 4, 4, false);
    game_free(&game);

    start(&game, 9, 0, 0.5);
    play_moves(&game, "c3 pass g7 pass c7");
    assert_played(&game, 3, 0, false);
    play_moves(&game, "e5 e3");
    assert_played(&game, 3, 2, false);
    game_free(&game);

    game_of(&game, ". X O . .  . X O . .  . X O . .  . X O . .  . X O . .", BLACK, RULES_CHINESE);
    assert_played(&game, 0, 10, true);
    game_free(&game);
}

TEST(the_mistakes_expected_grow_with_the_odds_and_fade_with_the_game)
{
    Strength strength = level_strength(KYU(3), 9);
    Prospects even = {.area = 81, .empty_count = 54, .moves = 27};
    Prospects giving = even;
    giving.odds = (Odds){.ranks = 21, .points = 49};
    assert_false(prospects_is_hopeless(&even, &strength, -13));
    assert_true(prospects_is_hopeless(&even, &strength, -14));
    assert_false(prospects_is_hopeless(&giving, &strength, -63));
    assert_true(prospects_is_hopeless(&giving, &strength, -65));
    giving.empty_count = 20;
    assert_true(prospects_is_hopeless(&giving, &strength, -5));
    even.moves = 26;
    assert_false(prospects_is_hopeless(&even, &strength, -200));
}

/* The stones that a rank plays, before it passes, against an opponent who only passes. */
static int stones_played_alone(Strength strength, Color color, int size, int handicap, double komi)
{
    Game game;
    start(&game, size, handicap, komi);
    Computer *computer = computer_new(models(), 1);
    int stones = 0;
    while (game_passes(&game) < 2) {
        Decision decision = {.move = PASS};
        if (game.board.to_move == color)
            decision = decide(computer, &game, strength, MODE_MAY_RESIGN);
        if (decision.resigns)
            break;
        stones += decision.move != PASS;
        game_play(&game, game.board.to_move, decision.move);
    }
    computer_free(computer);
    game_free(&game);
    return stones;
}

TEST(a_rank_plays_a_third_of_the_board_whether_it_has_won_or_lost)
{
    for (size_t i = 0; i < COUNT_OF(some_ranks); i++) {
        Strength strength = level_strength(some_ranks[i], 5);
        for (Color color = BLACK; color <= WHITE; color++) {
            assert_in_range(stones_played_alone(strength, color, 5, 0, 60.5), 9, 12);
            assert_in_range(stones_played_alone(strength, color, 5, 0, -60.5), 9, 12);
        }
    }
    assert_int_equal(stones_played_alone(level_classic_strength(KYU(25), 6), BLACK, 6, 0, 0.5), 12);
    assert_in_range(stones_played_alone(level_strength(KYU(30), 7), WHITE, 7, 4, 0.5), 17, 30);
}

TEST(a_finished_position_that_was_set_up_gets_a_pass_however_few_its_stones)
{
    Game game;
    game_of(&game,
            ". . X O . . ."
            ". . X O . . ."
            ". . X O . . ."
            ". . X O . . ."
            ". . X O . . ."
            ". . X O . . ."
            ". . X O . . .",
            BLACK, RULES_CHINESE);
    play_moves(&game, "pass");
    for (size_t i = 0; i < COUNT_OF(some_ranks); i++)
        assert_int_equal(decision_of(some_ranks[i], &game, MODE_MAY_RESIGN).move, PASS);
    game_free(&game);
}

TEST(a_rank_closes_its_border_before_it_answers_a_pass_won_or_lost)
{
    for (int komi = -60; komi <= 60; komi += 120) {
        for (size_t i = 0; i < COUNT_OF(some_ranks); i++) {
            Game game;
            game_of(&game,
                    ". X . X O . O"
                    "X X . X O O ."
                    ". . . X O . O"
                    ". . . . O O O"
                    ". . . X O . O"
                    ". . . X O O ."
                    ". . . X O . O",
                    WHITE, RULES_CHINESE);
            game.komi = komi;
            Computer *computer = computer_new(models(), 1);
            Strength strength = level_strength(some_ranks[i], 7);
            while (game_passes(&game) < 2) {
                play_moves(&game, "pass");
                game_play(&game, BLACK, decide(computer, &game, strength, MODE_PLAYS_OUT).move);
            }
            assert_false(count_is_open(computer, &game));
            assert_in_range(game_move_number(&game), 4, 8);
            computer_free(computer);
            game_free(&game);
        }
    }
}

/* Playouts kill White's corner, and only the solver finds that it lives. */
TEST(a_border_is_open_beside_a_group_that_was_read_out)
{
    Game game;
    game_of(&game,
            ". . . . O X . . ."
            ". O O O X . . X ."
            "X O X X X . X . ."
            "O X X O O . O X ."
            ". X . X O . O X ."
            ". O X . X O X . ."
            ". O X X O O X . ."
            ". X X O X X X . ."
            ". . O O O . . . .",
            WHITE, RULES_CHINESE);
    assert_true(decision_of(KYU(30), &game, MODE_PLAYS_OUT).move > PASS);
    game_free(&game);
}

TEST(white_plays_a_handicap_game_out_to_a_closed_count)
{
    for (Level level = KYU(30); level <= KYU(25); level += 5) {
        Game game;
        start(&game, 9, 4, 0.5);
        Computer *computer = computer_new(models(), 2);
        while (game_passes(&game) < 2) {
            Color color = game.board.to_move;
            Strength strength = level_strength(color == WHITE ? level : KYU(15), 9);
            Decision decision = decide(computer, &game, strength, MODE_PLAYS_OUT);
            assert_false(decision.resigns);
            if (game_move_number(&game) < 30)
                assert_true(decision.move > PASS && !decision.offers_to_resign);
            game_play(&game, color, decision.move);
        }
        assert_in_range(game_move_number(&game), 32, 81);
        assert_false(count_is_open(computer, &game));
        computer_free(computer);
        game_free(&game);
    }
}

TEST(the_top_level_neither_passes_nor_resigns_at_the_sight_of_a_handicap)
{
    Game game;
    start(&game, 7, 4, 0.5);
    Computer *computer = computer_new(models(), 1);
    for (int network = 0; network <= 1; network++) {
        Strength strength = (network ? level_strength : level_classic_strength)(LEVEL_HARD, 7);
        strength.playouts = 100;
        strength.seconds = NEVER;
        assert_true(decide(computer, &game, strength, MODE_MAY_RESIGN).move > PASS);
    }
    computer_free(computer);
    game_free(&game);
}

TEST(it_offers_to_resign_only_a_game_that_is_long_lost)
{
    Game game;
    game_of(&game,
            ". X . X . X . X ."
            "X X X X X X X X X"
            "X X . X X X . X X"
            "X X X X X X X X X"
            ". X . X . X . X ."
            "X X X X X X X X X"
            "X X X X . . . . ."
            "O O O O O O O . ."
            ". O . O . O . . .",
            WHITE, RULES_CHINESE);
    for (size_t i = 0; i < COUNT_OF(some_ranks); i++) {
        game.komi = 0.5;
        Decision decision = decision_of(some_ranks[i], &game, MODE_PLAYS_OUT);
        assert_true(decision.offers_to_resign && !decision.resigns && decision.move > PASS);
        assert_false(decision_of(some_ranks[i], &game, MODE_NO_RESIGNING).offers_to_resign);
        game.komi = 25.5;
        assert_false(decision_of(some_ranks[i], &game, MODE_PLAYS_OUT).offers_to_resign);
    }
    game_free(&game);
    assert_false(prospects_is_long_lost(&(Prospects){.area = 81, .moves = 48}, -80));
    assert_true(prospects_is_long_lost(&(Prospects){.area = 81, .moves = 49}, -80));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(captured_stones_count_as_played_and_a_handicap_or_a_pass_does_not),
        cmocka_unit_test(the_mistakes_expected_grow_with_the_odds_and_fade_with_the_game),
        cmocka_unit_test(a_rank_plays_a_third_of_the_board_whether_it_has_won_or_lost),
        cmocka_unit_test(a_finished_position_that_was_set_up_gets_a_pass_however_few_its_stones),
        cmocka_unit_test(a_rank_closes_its_border_before_it_answers_a_pass_won_or_lost),
        cmocka_unit_test(a_border_is_open_beside_a_group_that_was_read_out),
        cmocka_unit_test(white_plays_a_handicap_game_out_to_a_closed_count),
        cmocka_unit_test(the_top_level_neither_passes_nor_resigns_at_the_sight_of_a_handicap),
        cmocka_unit_test(it_offers_to_resign_only_a_game_that_is_long_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
