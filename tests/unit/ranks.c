/* The ranks' play, and telling a rank from its moves. */
#include "support/testing.h"

#include "engine/move_filter.h"
#include "engine/rank_estimate.h"
#include "play/computer.h"

/* White's stone at D4 is put in atari, and runs toward the upper right or left. */
#define LADDER_START "q16 q4 d16 c12 d5 d4 c4 r6 e3 o3 d3"
#define LADDER_STEPS " e4 f4 e5 e6 f5 g5 f6 f7 g6 h6 g7 g8"

static Point move_of(Level level, const Game *game, uint64_t seed)
{
    Computer *computer = computer_new(models(), seed);
    computer_start(computer, game, game->board.to_move, level_strength(level, game->board.size),
                   MODE_NO_RESIGNING);
    computer_think(computer, NEVER);
    Point move = computer->decision.move;
    computer_free(computer);
    return move;
}

static void start(Game *game, int size, const char *moves)
{
    game_init(game, size, rules_of(RULES_CHINESE), 7.5);
    play_moves(game, moves);
}

static bool filter_allows(const char *moves, const char *move)
{
    Game game;
    Position position;
    start(&game, 19, moves);
    position_from_game(&position, &game, game.board.to_move);
    move_filter_ladders(&position);
    game_free(&game);
    return position.allowed.has[at(move)];
}

TEST(every_rank_has_a_name_that_is_read_back)
{
    Level level = LEVEL_HARD;
    for (Level each = KYU(30); each <= LEVEL_HARD; each++) {
        assert_true(level_parse(level_name(each), &level));
        assert_int_equal(level, each);
    }
    assert_true(level_parse("17 Kyu", &level));
    assert_int_equal(level, KYU(17));
    assert_false(level_parse("31k", &level));
    assert_false(level_parse("9d", &level));
}

TEST(a_higher_rank_never_does_less_work)
{
    for (int size = BOARD_MIN; size <= BOARD_MAX; size++) {
        for (Level level = KYU(30); level < LEVEL_TOP_RANK; level++) {
            Strength lower = level_strength(level, size);
            Strength higher = level_strength(level + 1, size);
            assert_true(lower.network && lower.imitates);
            assert_true(lower.seconds == NEVER);
            assert_true(higher.playouts >= lower.playouts && higher.draws >= lower.draws &&
                        higher.tolerance < lower.tolerance);
        }
    }
}

TEST(a_lost_ladder_is_not_run_in_and_a_broken_one_is_not_chased)
{
    assert_false(filter_allows(LADDER_START, "e4"));
    assert_false(filter_allows(LADDER_START LADDER_STEPS, "h7"));
    assert_true(filter_allows(LADDER_START " e4", "f4"));
#define BROKEN "q17 p15 d16 c12 d5 d4 c4 r6 e3 o3 d3"
    assert_true(filter_allows(BROKEN, "e4"));
    assert_false(filter_allows(BROKEN " e4 f4 e5 e6 f5", "g5"));
}

TEST(no_level_from_20k_up_runs_in_the_ladder)
{
    static const Level levels[] = {KYU(20), KYU(14), KYU(9), KYU(3), DAN(1), LEVEL_EASY};
    Game game;
    start(&game, 19, LADDER_START LADDER_STEPS);
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        for (uint64_t seed = 1; seed <= 2; seed++)
            assert_int_not_equal(move_of(levels[i], &game, seed), at("h7"));
    game_free(&game);
}

TEST(a_rank_varies_its_games_and_a_seed_repeats_one)
{
    Game game;
    start(&game, 13, "d4 k10");
    for (Level level = KYU(22); level <= KYU(2); level += 20) {
        Point first = move_of(level, &game, 1);
        int others = 0;
        for (uint64_t seed = 2; seed < 10; seed++)
            others += move_of(level, &game, seed) != first;
        assert_true(others >= 2);
        assert_int_equal(move_of(level, &game, 1), first);
    }
    game_free(&game);
}

static RankGuess guess_of(const Game *game, Color color)
{
    RankEstimate *estimate = rank_estimate_new(models(), game);
    while (!rank_estimate_step(estimate))
        continue;
    RankGuess guess = rank_guess(rank_estimate_evidence(estimate, color), game->board.size);
    rank_estimate_free(estimate);
    return guess;
}

/* One game's guesses may be four ranks off each, so it takes the mean of a few. */
TEST(the_weaker_side_of_a_game_is_told_from_the_stronger)
{
    enum { GAMES = 3, MOVES = 200 };
    int sums[3] = {0};
    for (int round = 0; round < GAMES; round++) {
        Game game;
        start(&game, 19, "");
        for (int number = 0; number < MOVES; number++) {
            if (number == 40)
                assert_int_equal(guess_of(&game, BLACK).status, GUESS_TOO_SHORT);
            Color color = game.board.to_move;
            Level level = color == BLACK ? KYU(27) : KYU(3);
            game_play(&game, color, move_of(level, &game, (uint64_t)round * MOVES + number));
        }
        for (Color color = BLACK; color <= WHITE; color++) {
            RankGuess guess = guess_of(&game, color);
            assert_int_equal(guess.status, GUESS_MADE);
            assert_in_range(guess.rank, guess.weakest, guess.strongest);
            sums[color] += guess.rank;
        }
        game_free(&game);
    }
    assert_true(sums[BLACK] < GAMES * KYU(12));
    assert_true(sums[WHITE] > sums[BLACK] + GAMES * 5);
}

TEST(games_together_give_their_mean_and_a_narrower_range)
{
    RankEvidence all = {1, 100, 100 * KYU(18)};
    RankGuess one = rank_guess(all, 19);
    rank_evidence_add(&all, (RankEvidence){1, 50, 50 * KYU(12)});
    RankGuess two = rank_guess(all, 19);
    assert_int_equal(two.rank, KYU(16));
    assert_true(two.strongest - two.weakest < one.strongest - one.weakest);
    /* A game may be judged weaker than 30k. To round it up first would flatter a beginner. */
    all = (RankEvidence){1, 100, 100 * (KYU(30) - 6)};
    assert_int_equal(rank_guess(all, 19).rank, KYU(30));
    rank_evidence_add(&all, (RankEvidence){1, 100, 100 * KYU(20)});
    assert_int_equal(rank_guess(all, 19).rank, KYU(28));
}

TEST(a_guess_reads_as_a_sentence)
{
    Game game;
    Text text = {0};
    rank_guess_describe((RankGuess){GUESS_MADE, KYU(14), KYU(18), KYU(11)}, "Black", &text);
    assert_string_equal(text.bytes, "Black plays like 14k (18k to 11k).");
    start(&game, 9, "e5");
    assert_int_equal(guess_of(&game, WHITE).status, GUESS_WRONG_SIZE);
    game_free(&game);
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rank_has_a_name_that_is_read_back),
        cmocka_unit_test(a_higher_rank_never_does_less_work),
        cmocka_unit_test(a_lost_ladder_is_not_run_in_and_a_broken_one_is_not_chased),
        cmocka_unit_test(no_level_from_20k_up_runs_in_the_ladder),
        cmocka_unit_test(a_rank_varies_its_games_and_a_seed_repeats_one),
        cmocka_unit_test(the_weaker_side_of_a_game_is_told_from_the_stronger),
        cmocka_unit_test(games_together_give_their_mean_and_a_narrower_range),
        cmocka_unit_test(a_guess_reads_as_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
