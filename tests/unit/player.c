#include "support/testing.h"

#include "engine/tactics/mirror.h"
#include "play/computer.h"

static Strength playouts(int count)
{
    Strength strength = level_classic_strength(LEVEL_HARD, 9);
    strength.playouts = count;
    strength.exact = true;
    strength.seconds = NEVER;
    return strength;
}

static Strength visits(int count)
{
    Strength strength = playouts(count);
    strength.network = true;
    return strength;
}

static Decision decide(Computer *computer, const Game *game, Strength strength, MoveMode mode)
{
    computer_start(computer, game, game->board.to_move, strength, mode);
    computer_think(computer, NEVER);
    return computer->decision;
}

/* The decision after `moves`, with a komi of 0.5. */
static Decision decision_on(const char *diagram, Color first, const char *moves, Strength strength)
{
    Game game;
    game_of(&game, diagram, first, RULES_CHINESE);
    play_moves(&game, moves);
    Computer *computer = computer_new(models(), 1);
    Decision decision = decide(computer, &game, strength, MODE_MAY_RESIGN);
    computer_free(computer);
    game_free(&game);
    return decision;
}

TEST(it_finds_the_vital_point_for_either_side)
{
    const char *diagram = ". . . O X . ."
                          "O O O O X . ."
                          "X X X X X X X"
                          "X X X X X X X"
                          "O O O O O O O"
                          ". O . O . O ."
                          "O . O . O . O";
    assert_int_equal(decision_on(diagram, BLACK, "", playouts(1000)).move, at("b7"));
    assert_int_equal(decision_on(diagram, WHITE, "", playouts(1000)).move, at("b7"));
    assert_int_equal(decision_on(diagram, BLACK, "", visits(200)).move, at("b7"));
    assert_int_equal(decision_on(diagram, WHITE, "", visits(200)).move, at("b7"));
}

TEST(slicing_the_work_does_not_change_the_move)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    play_moves(&game, "e5 c4 d3");
    Computer *whole = computer_new(models(), 7);
    Computer *sliced = computer_new(models(), 7);
    decide(whole, &game, playouts(800), MODE_MAY_RESIGN);
    computer_start(sliced, &game, WHITE, playouts(800), MODE_MAY_RESIGN);
    int slices = 1;
    while (!computer_think(sliced, 0))
        slices++;
    assert_true(slices >= 800);
    assert_int_equal(sliced->mcts_player.mcts.playouts, 800);
    assert_int_equal(sliced->decision.move, whole->decision.move);
    assert_int_equal(sliced->mcts_player.mcts.rng.state, whole->mcts_player.mcts.rng.state);
    computer_free(whole);
    computer_free(sliced);
    game_free(&game);
}

TEST(the_tree_is_reused_and_the_search_stops_early)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    Computer *computer = computer_new(models(), 1);
    const Mcts *mcts = &computer->mcts_player.mcts;
    game_play(&game, BLACK, decide(computer, &game, playouts(2000), MODE_MAY_RESIGN).move);
    Strength hasty = playouts(2000);
    hasty.exact = false;
    decide(computer, &game, hasty, MODE_MAY_RESIGN);
    assert_true(mcts->playouts < 2000);
    assert_true(mcts->root->total > (float)mcts->playouts);
    computer_free(computer);
    game_free(&game);
}

TEST(a_full_tree_stops_growing_and_the_search_goes_on)
{
    Game game;
    game_init(&game, 5, rules_of(RULES_CHINESE), 24.5);
    Computer *computer = computer_new(models(), 1);
    NodePool *pool = &computer->mcts_player.mcts.pool;
    pool->limit = 300000;
    for (int i = 0; i < 3; i++)
        game_play(&game, game.board.to_move,
                  decide(computer, &game, playouts(6000), MODE_NO_RESIGNING).move);
    assert_in_range(pool->bytes, 1, pool->limit);
    assert_int_equal(computer->mcts_player.mcts.playouts, 6000);
    computer_free(computer);
    game_free(&game);
}

TEST(slicing_a_puct_search_does_not_change_it)
{
    Game game;
    game_init(&game, 7, rules_of(RULES_CHINESE), 7.5);
    Computer *whole = computer_new(models(), 7);
    Computer *sliced = computer_new(models(), 7);
    decide(whole, &game, visits(60), MODE_MAY_RESIGN);
    computer_start(sliced, &game, BLACK, visits(60), MODE_MAY_RESIGN);
    int slices = 1;
    while (!computer_think(sliced, 0))
        slices++;
    const Puct *puct = &sliced->analysis.search.puct;
    assert_true(slices > (int)puct->graph.count * models()->network.layer_count);
    assert_int_equal(puct->visits, 60);
    assert_int_equal(sliced->decision.move, whole->decision.move);
    assert_true(puct->root->mean.lead == whole->analysis.search.puct.root->mean.lead);
    computer_free(whole);
    computer_free(sliced);
    game_free(&game);
}

TEST(pondering_is_bounded_and_spares_a_rank_its_work)
{
    Game game;
    game_init(&game, 7, rules_of(RULES_CHINESE), 7.5);
    Computer *computer = computer_new(models(), 1);
    const Puct *puct = &computer->analysis.search.puct;
    Strength strength = visits(100);
    strength.exact = false;
    game_play(&game, BLACK, decide(computer, &game, strength, MODE_MAY_RESIGN).move);
    assert_false(computer_start_pondering(computer, &game, playouts(100)));
    assert_true(computer_start_pondering(computer, &game, strength));
    assert_true(computer_ponder(computer, NEVER));
    assert_int_equal(analysis_visits(&computer->analysis), 100);

    Candidate expected = analysis_best(&computer->analysis);
    game_play(&game, WHITE, expected.move);
    decide(computer, &game, strength, MODE_MAY_RESIGN);
    assert_in_range(puct->visits, 1, 101 - expected.visits);
    computer_free(computer);
    game_free(&game);
}

TEST(a_full_graph_stops_growing_and_the_search_goes_on)
{
    Game game;
    game_init(&game, 5, rules_of(RULES_CHINESE), 24.5);
    Computer *computer = computer_new(models(), 1);
    Puct *puct = &computer->analysis.search.puct;
    puct->graph.capacity = 20;
    for (int i = 0; i < 3; i++)
        game_play(&game, game.board.to_move,
                  decide(computer, &game, visits(300), MODE_NO_RESIGNING).move);
    assert_true(graph_is_full(&puct->graph));
    assert_int_equal(puct->visits, 300);
    computer_free(computer);
    game_free(&game);
}

TEST(the_easy_level_often_passes_over_its_most_visited_move)
{
    Game game;
    game_init(&game, 7, rules_of(RULES_CHINESE), 7.5);
    int others = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Computer *computer = computer_new(models(), seed);
        Candidate best;
        Point move = decide(computer, &game, level_strength(LEVEL_EASY, 7), MODE_MAY_RESIGN).move;
        mcts_candidates(&computer->mcts_player.mcts, &best, 1);
        others += move != best.move;
        computer_free(computer);
    }
    assert_in_range(others, 3, 11);
    game_free(&game);
}

static const char black_has_won[] = ". X . X O . O"
                                    "X X X X O O ."
                                    ". . . X O . O"
                                    ". X . X O O O"
                                    ". . . X O . O"
                                    "X X X X O O ."
                                    ". X . X O . O";

TEST(every_level_passes_a_finished_game_won_or_lost)
{
    for (Level level = KYU(30); level <= LEVEL_HARD; level++) {
        Strength strength = level <= LEVEL_EASY   ? level_strength(level, 7)
                            : level == LEVEL_HARD ? visits(100)
                                                  : playouts(300);
        for (Color color = BLACK; color <= WHITE; color++) {
            Decision decision = decision_on(black_has_won, color, "", strength);
            assert_int_equal(decision.move, PASS);
            assert_false(decision.resigns);
        }
    }
}

TEST(a_narrow_loss_is_passed_out_at_any_komi)
{
    for (int behind = 0; behind < 8; behind++) {
        Game game;
        game_of(&game,
                ". . X . . . . . ."
                ". X . X X . . . ."
                ". O X . X X . . ."
                ". O X . X X . . ."
                "X X X X X X X X X"
                "X O O X X X O X X"
                "X X O X O O O O X"
                "O O O O O . . O O"
                ". . . . . . . . .",
                WHITE, RULES_CHINESE);
        game.komi = 29.5 + behind;
        play_moves(&game, "pass");
        Computer *computer = computer_new(models(), 1);
        assert_int_equal(decide(computer, &game, visits(200), MODE_NO_RESIGNING).move, PASS);
        computer_free(computer);
        game_free(&game);
    }
}

TEST(no_level_passes_while_the_board_is_open)
{
    const char *empty = "....... ....... ....... ....... ....... ....... .......";
    for (Level level = KYU(30); level <= LEVEL_EASY; level++) {
        assert_true(decision_on(empty, BLACK, "d4", level_strength(level, 7)).move > PASS);
        assert_true(decision_on(empty, BLACK, "pass", level_strength(level, 7)).move > PASS);
        assert_true(decision_on(empty, BLACK, "d4 pass", level_strength(level, 7)).move > PASS);
    }
}

TEST(it_answers_a_pass_by_closing_the_gap_that_would_lose)
{
    const char *diagram = ". X . X O . O"
                          "X X . X O O ."
                          ". . . X O . O"
                          ". . . . O O O"
                          ". . . X O . O"
                          ". . . X O O ."
                          ". . . X O . O";
    assert_int_equal(decision_on(diagram, WHITE, "pass", playouts(1000)).move, at("d4"));
}

TEST(a_middle_rank_looks_once_more_before_it_accepts_a_loss)
{
    Game game;
    game_of(&game,
            "O O O X X . . . ."
            ". O X X . X . . ."
            ". . O O X X . . ."
            ". . . O O X . . ."
            ". . . O X . . . ."
            ". . . O X . . . ."
            "X X O O X . X . ."
            "O O . O O X . . ."
            ". X O . O O X . .",
            BLACK, RULES_CHINESE);
    game.komi = 7.5;
    Computer *computer = computer_new(models(), 1);
    assert_int_equal(decide(computer, &game, level_strength(KYU(15), 9), MODE_MAY_RESIGN).move,
                     at("b7"));
    computer_free(computer);
    game_free(&game);
}

TEST(it_resigns_when_hopeless_but_not_for_a_handicap)
{
    const char *diagram = ". X . X . X . . ."
                          "X X X X X X X X X"
                          ". X . X . X . X ."
                          "X X X X X X X X X"
                          ". X . X . X . X ."
                          "X X X X X X X X X"
                          ". . . . . . . . ."
                          ". O O O . O O . ."
                          ". . . . . . . . .";
    assert_true(decision_on(diagram, WHITE, "", playouts(300)).resigns);

    Game game;
    Point points[HANDICAP_MAX];
    game_init(&game, 19, rules_of(RULES_JAPANESE), 0.5);
    handicap_points(19, 9, points);
    game_place_handicap(&game, points, 9);
    Computer *computer = computer_new(models(), 1);
    Decision decision = decide(computer, &game, playouts(200), MODE_MAY_RESIGN);
    assert_false(decision.resigns);
    assert_in_range(point_row(decision.move), 2, 16);
    computer_free(computer);
    game_free(&game);
}

TEST(white_plays_on_while_it_is_making_up_a_handicap)
{
    for (int handicap = 0; handicap <= 3; handicap += 3) {
        Game game;
        game_of(&game,
                ". . . . . . . . ."
                ". X X O O . O . ."
                "X . X X . O X . ."
                ". X . O . O X . ."
                ". O O . . O X . ."
                ". . . . . O O X ."
                ". . X . X X X . ."
                ". X . X . X . X ."
                ". . X . X . X . .",
                WHITE, RULES_CHINESE);
        game.handicap = handicap;
        game.komi = -8.5 - rules_handicap_points(RULES_CHINESE, handicap);
        Computer *computer = computer_new(models(), 1);
        assert_int_equal(decide(computer, &game, visits(200), MODE_MAY_RESIGN).resigns, !handicap);
        computer_free(computer);
        game_free(&game);
    }
}

TEST(games_between_ranks_end_legally_under_every_rule_set)
{
    Computer *computer = computer_new(models(), 3);
    for (int round = 0; round < 10; round++) {
        Game game;
        int size = BOARD_MIN + round % 3;
        game_init(&game, size, rules_of((RuleSet)(round % (RULES_TROMP_TAYLOR + 1))), 6.5);
        while (game_passes(&game) < 2 && !game_is_void(&game)) {
            Level level = (Level)((3 * round + (int)game.board.to_move) % DAN(1));
            Decision decision =
                decide(computer, &game, level_strength(level, size), MODE_NO_RESIGNING);
            play_moves(&game, point_name(decision.move).text);
            assert_true(game_move_number(&game) < 5 * size * size);
        }
        game_free(&game);
    }
    computer_free(computer);
}

/* The opponent opens at the centre if they are Black, and copies until they cannot. Returns the
 * stones that they have then lost, less those that they have taken. */
static int stones_won_from_copier(int size, Color own, Level level)
{
    Game game;
    game_init(&game, size, rules_of(RULES_CHINESE), 7.5);
    if (own == WHITE)
        game_play(&game, BLACK, point_at(size / 2, size / 2));
    Computer *computer = computer_new(models(), 1);
    const int *captures = game.board.captures;
    while (captures[own] == captures[opponent(own)] && game_move_number(&game) < 60) {
        Point move = decide(computer, &game, level_strength(level, size), MODE_NO_RESIGNING).move;
        Point copy = symmetry_point(HALF_TURN, move, size);
        assert_int_not_equal(move, PASS);
        game_play(&game, own, move);
        game_play(&game, opponent(own),
                  board_is_legal(&game.board, opponent(own), copy) ? copy : PASS);
    }
    int won = captures[own] - captures[opponent(own)];
    computer_free(computer);
    game_free(&game);
    return won;
}

TEST(it_traps_a_player_who_copies_with_either_colour)
{
    assert_in_range(stones_won_from_copier(13, BLACK, KYU(8)), 4, 20);
    assert_in_range(stones_won_from_copier(13, WHITE, KYU(18)), 4, 20);
    assert_in_range(stones_won_from_copier(19, WHITE, KYU(20)), 4, 20);
    assert_in_range(stones_won_from_copier(14, BLACK, KYU(18)), 4, 20);
}

TEST(a_few_copied_moves_are_no_mirror)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    play_moves(&game, "c3 g7 c7 g3 b5 h5 e2 e8 b2 h8");
    assert_false(mirror_is_being_played(&game.board));
    play_moves(&game, "b8 h2");
    assert_true(mirror_is_being_played(&game.board));
    play_moves(&game, "a5 j4");
    assert_false(mirror_is_being_played(&game.board));
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_vital_point_for_either_side),
        cmocka_unit_test(slicing_the_work_does_not_change_the_move),
        cmocka_unit_test(the_tree_is_reused_and_the_search_stops_early),
        cmocka_unit_test(a_full_tree_stops_growing_and_the_search_goes_on),
        cmocka_unit_test(slicing_a_puct_search_does_not_change_it),
        cmocka_unit_test(pondering_is_bounded_and_spares_a_rank_its_work),
        cmocka_unit_test(a_full_graph_stops_growing_and_the_search_goes_on),
        cmocka_unit_test(the_easy_level_often_passes_over_its_most_visited_move),
        cmocka_unit_test(every_level_passes_a_finished_game_won_or_lost),
        cmocka_unit_test(a_narrow_loss_is_passed_out_at_any_komi),
        cmocka_unit_test(no_level_passes_while_the_board_is_open),
        cmocka_unit_test(it_answers_a_pass_by_closing_the_gap_that_would_lose),
        cmocka_unit_test(a_middle_rank_looks_once_more_before_it_accepts_a_loss),
        cmocka_unit_test(it_resigns_when_hopeless_but_not_for_a_handicap),
        cmocka_unit_test(white_plays_on_while_it_is_making_up_a_handicap),
        cmocka_unit_test(games_between_ranks_end_legally_under_every_rule_set),
        cmocka_unit_test(it_traps_a_player_who_copies_with_either_colour),
        cmocka_unit_test(a_few_copied_moves_are_no_mirror),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
