/* A signature of each search, for a fixed seed and a fixed amount of work. It is the same with
 * every compiler and kernel. A commit that changes one changes how the engine plays: give the new
 * value here, and the match that supports it in the commit. */
#include "support/testing.h"

#include "engine/puct/local.h"
#include "play/computer.h"
#include "teach/local_fight.h"

static uint32_t signature;

static void sign(long number)
{
    signature = (uint32_t)rng_mix(((uint64_t)signature << 32) + (uint64_t)number + 1);
}

static void sign_value(float value)
{
    sign(lroundf(value * 1000));
}

static void sign_search(const Computer *computer)
{
    Candidate candidates[4];
    int count = computer->uses_network
                    ? analysis_candidates(&computer->analysis, candidates, 4)
                    : mcts_candidates(&computer->mcts_player.mcts, candidates, 4);
    for (int i = count; i-- > 0;) {
        sign(candidates[i].move);
        sign(candidates[i].visits);
        sign_value(candidates[i].lead);
    }
}

/* Of the next few moves of a game, so that what one search leaves to the next counts too. */
static uint32_t signature_of_moves(Strength strength, int size, const char *opening, int moves)
{
    Game game;
    game_init(&game, size, rules_of(RULES_JAPANESE), 6.5);
    play_moves(&game, opening);
    Computer *computer = computer_new(models(), 27);
    signature = 0;
    for (int i = 0; i < moves; i++) {
        computer_start(computer, &game, game.board.to_move, strength, MODE_MAY_RESIGN);
        computer_think(computer, NEVER);
        sign(computer->decision.move);
        sign_search(computer);
        game_play(&game, game.board.to_move, computer->decision.move);
    }
    computer_free(computer);
    game_free(&game);
    return signature;
}

static Strength fixed_work(bool network, int playouts)
{
    Strength strength = level_classic_strength(LEVEL_HARD, 9);
    strength.network = network;
    strength.playouts = playouts;
    strength.exact = true;
    strength.seconds = NEVER;
    return strength;
}

TEST(the_playout_search)
{
    assert_int_equal(signature_of_moves(fixed_work(false, 1200), 9, "e5 c4 d3 c3", 2), 0x8851b89e);
}

TEST(the_network_search)
{
    assert_int_equal(signature_of_moves(fixed_work(true, 150), 7, "d4 c3 d3 c4", 3), 0x21447c1a);
}

TEST(a_rank_that_only_glances)
{
    assert_int_equal(signature_of_moves(level_strength(KYU(15), 9), 9, "e5 c4", 8), 0x64e718ef);
}

TEST(a_rank_that_searches)
{
    assert_int_equal(signature_of_moves(level_strength(KYU(5), 9), 9, "e5 c4", 4), 0x16390de7);
}

TEST(the_local_search)
{
    Board board = board_of(". . . . . . ."
                           ". . . . . . ."
                           ". . . . . . ."
                           "X X X X . . ."
                           "O O O X X . ."
                           ". O X O X . ."
                           ". . . O X . .",
                           BLACK, NULL);
    LocalFight fight;
    local_fight_frame(&fight, &board, at("a3"));
    LocalSearch *search = memory_new(1, sizeof *search);
    local_start(search, &models()->evaluator, &fight);
    const Point roots[] = {PASS, NO_POINT};
    signature = 0;
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        local_set_root(search, roots[i]);
        while (search->puct.visits < 300)
            puct_step(&search->puct);
        LocalLine line;
        for (int place = 0; local_line(search, place, &line); place++) {
            sign(line.visits);
            sign(line.ko);
            sign_value(line.value);
            for (int k = 0; k < line.count; k++)
                sign(line.moves[k]);
        }
    }
    puct_free(&search->puct);
    free(search);
    assert_int_equal(signature, 0xc2e6bb79);
}

TEST(dead_stones)
{
    Board board = board_of(". O . X O . ."
                           "X X X X O . X"
                           ". . X O O . ."
                           ". O X O . O ."
                           ". X X O O O O"
                           "X X O O X X X"
                           ". X O . X . .",
                           BLACK, NULL);
    Computer *computer = computer_new(models(), 27);
    const PointSet *dead = computer_find_dead_stones(computer, &board, NEVER);
    signature = 0;
    FOR_EACH_POINT (point, board.size) {
        sign(dead->has[point]);
        sign_value(computer->dead_stones.status.ownership[point]);
        sign_value(computer->dead_stones.opinion[point]);
    }
    computer_free(computer);
    assert_int_equal(signature, 0xaa9c4a61);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_playout_search),       cmocka_unit_test(the_network_search),
        cmocka_unit_test(a_rank_that_only_glances), cmocka_unit_test(a_rank_that_searches),
        cmocka_unit_test(the_local_search),         cmocka_unit_test(dead_stones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
