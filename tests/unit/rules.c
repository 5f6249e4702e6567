#include "support/naive.h"
#include "support/testing.h"

#include "base/rng.h"

static Legality legality(const Game *game, const char *point)
{
    return game_check(game, game->board.to_move, at(point)).legality;
}

static const char ko[] = ". . . . ."
                         ". X O . ."
                         "X O . O ."
                         ". X O . ."
                         ". . . . .";

TEST(one_move_captures_every_chain_that_it_smothers)
{
    Game game;
    game_of(&game,
            "X O . O X"
            ". X O X ."
            ". X O X ."
            ". . X . ."
            ". . . . .",
            BLACK, RULES_CHINESE);
    play_moves(&game, "c5");
    assert_int_equal(game.board.captures[BLACK], 4);
    assert_int_equal(board_liberties(&game.board, at("c5")), 3);
    game_free(&game);
}

TEST(suicide_is_refused_unless_the_rules_allow_it_for_a_chain)
{
    Game game;
    game_of(&game,
            ". O . . ."
            "O . . . ."
            ". . . . ."
            ". . . O O"
            ". . O X .",
            BLACK, RULES_JAPANESE);
    assert_int_equal(legality(&game, "a5"), MOVE_SUICIDE);
    assert_int_equal(legality(&game, "e1"), MOVE_SUICIDE);
    assert_int_equal(legality(&game, "d1"), MOVE_OCCUPIED);
    game.rules = rules_of(RULES_NEW_ZEALAND);
    assert_int_equal(legality(&game, "a5"), MOVE_SUICIDE);
    play_moves(&game, "e1");
    assert_int_equal(game.board.captures[WHITE], 2);
    game_free(&game);
}

TEST(an_immediate_recapture_is_ko_under_every_rule_set)
{
    for (RuleSet set = RULES_CHINESE; set <= RULES_NEW_ZEALAND; set++) {
        Game game;
        game_of(&game, ko, BLACK, set);
        play_moves(&game, "c3");
        assert_int_equal(legality(&game, "b3"), MOVE_KO);
        assert_int_equal(game_check(&game, BLACK, at("b3")).legality, MOVE_LEGAL);
        play_moves(&game, "e5 e1 b3");
        game_free(&game);
    }
}

TEST(a_snapback_is_not_ko)
{
    Game game;
    game_of(&game,
            ". . . . ."
            ". . . . ."
            "X X X . ."
            "O O O X ."
            ". . O X .",
            BLACK, RULES_CHINESE);
    play_moves(&game, "b1 a1 b1");
    assert_int_equal(game.board.captures[WHITE], 1);
    assert_int_equal(game.board.captures[BLACK], 5);
    game_free(&game);
}

TEST(superko_names_the_move_whose_position_would_return)
{
    Game game;
    game_of(&game, ko, BLACK, RULES_CHINESE);
    play_moves(&game, "e5 e1 c3 pass pass");
    Ruling ruling = game_check(&game, WHITE, at("b3"));
    Error why;
    ruling_explain(ruling, at("b3"), &why);
    assert_string_equal(why.text, "B3 would repeat the position after move 2.");
    game.rules = rules_of(RULES_SIMPLE);
    assert_int_equal(legality(&game, "b3"), MOVE_LEGAL);
    game_free(&game);
}

TEST(the_third_return_of_a_position_voids_a_game_under_simple_ko)
{
    Game game;
    game_of(&game, ko, BLACK, RULES_JAPANESE);
    for (int returns = 1; returns <= 3; returns++) {
        assert_false(game_is_void(&game));
        play_moves(&game, "c3 pass pass b3");
        if (returns < 3)
            play_moves(&game, "pass pass");
    }
    assert_true(game_is_void(&game));
    game_free(&game);
}

static void assert_handicap(int size, int count, const char *expected)
{
    Point points[HANDICAP_MAX];
    Text names = {0};
    handicap_points(size, count, points);
    for (int i = 0; i < count; i++)
        text_printf(&names, "%s%s", i ? " " : "", point_name(points[i]).text);
    assert_string_equal(names.bytes, expected);
    text_free(&names);
}

TEST(handicap_stones_follow_the_gtp_specification)
{
    assert_handicap(19, 2, "D4 Q16");
    assert_handicap(19, 3, "D4 Q16 D16");
    assert_handicap(19, 5, "D4 Q16 D16 Q4 K10");
    assert_handicap(19, 6, "D4 Q16 D16 Q4 D10 Q10");
    assert_handicap(19, 7, "D4 Q16 D16 Q4 D10 Q10 K10");
    assert_handicap(19, 8, "D4 Q16 D16 Q4 D10 Q10 K4 K16");
    assert_handicap(13, 9, "D4 K10 D10 K4 D7 K7 G4 G10 G7");
    assert_handicap(12, 2, "C3 K10");
    assert_handicap(9, 5, "C3 G7 C7 G3 E5");
    static const int limits[][2] = {{6, 0}, {7, 4}, {8, 4}, {9, 5}, {11, 9}, {18, 4}, {19, 9}};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        assert_int_equal(handicap_game_limit(limits[i][0]), limits[i][1]);
}

TEST(points_are_read_as_people_type_them)
{
    assert_int_equal(point_parse(" d 4 ", 9), point_at(3, 3));
    assert_int_equal(point_parse("J9", 9), point_at(8, 8));
    assert_int_equal(point_parse("Pass", 9), PASS);
    static const char *const wrong[] = {"",  "i5", "k1",  "a10",  "a0",
                                        "a", "4d", "a-1", "a1e0", "d4x"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(point_parse(wrong[i], 9), NO_POINT);
}

static void assert_same_chains(const Board *board, const Naive *naive)
{
    int empty = 0;
    FOR_EACH_POINT (point, board->size) {
        assert_int_equal(board_at(board, point),
                         naive->stones[point_column(point)][point_row(point)]);
        for (int i = 0; i < 8; i++)
            assert_int_equal(board->shape[point] >> (2 * i) & 3,
                             board_at(board, point + AROUND[i]));
        if (board_at(board, point) == EMPTY) {
            assert_int_equal(board->empties[board->empty_index[point]], point);
            empty++;
            continue;
        }
        int stones = 0;
        int liberties = naive_liberties(naive, point_column(point), point_row(point), &stones);
        assert_int_equal(board_liberties(board, point), liberties);
        assert_int_equal(board_chain_size(board, point), stones);
        Point pair[2] = {board_last_liberty(board, point), board_last_liberty(board, point)};
        if (liberties == 2)
            board_two_liberties(board, point, pair);
        for (int i = 0; liberties <= 2 && i < 2; i++)
            assert_true(board_at(board, pair[i]) == EMPTY &&
                        board_touches(board, pair[i], board->head[point]));
    }
    assert_int_equal(board->empty_count, empty);
}

static void compare_random_game(int size, RuleSet set, Rng *rng)
{
    enum { TRIES = 1200 };
    Game game;
    game_init(&game, size, rules_of(set), 0);
    Naive *history = memory_new(TRIES + 1, sizeof *history);
    int last = 0;
    history[0].size = size;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Point point = point_at(rng_below(rng, size), rng_below(rng, size));
        Color color = game.board.to_move;
        Naive next = history[last];
        int captured = naive_play(&next, color, point_column(point), point_row(point));
        bool legal = captured >= 0;
        for (int i = set == RULES_CHINESE || last == 0 ? 0 : last - 1; legal && i <= last; i++)
            legal = memcmp(next.stones, history[i].stones, sizeof next.stones) != 0;
        assert_int_equal(game_check(&game, color, point).legality == MOVE_LEGAL, legal);
        if (!legal)
            continue;
        uint64_t foretold = board_hash_after(&game.board, color, point);
        game_play(&game, color, point);
        history[++last] = next;
        assert_int_equal(game.board.hash, foretold);
        assert_int_equal(game.board.last_captured, captured);
        assert_same_chains(&game.board, &next);
    }
    for (; last > 0 && size == BOARD_MIN; last--) {
        game_take_back(&game);
        assert_same_chains(&game.board, &history[last - 1]);
    }
    free(history);
    game_free(&game);
}

TEST(random_games_agree_with_a_naive_board)
{
    Rng rng = {1};
    for (int size = BOARD_MIN; size <= BOARD_MAX; size++)
        for (int round = 0; round < (size < 8 ? 10 : 1); round++)
            compare_random_game(size, (size + round) % 2 ? RULES_CHINESE : RULES_SIMPLE, &rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_move_captures_every_chain_that_it_smothers),
        cmocka_unit_test(suicide_is_refused_unless_the_rules_allow_it_for_a_chain),
        cmocka_unit_test(an_immediate_recapture_is_ko_under_every_rule_set),
        cmocka_unit_test(a_snapback_is_not_ko),
        cmocka_unit_test(superko_names_the_move_whose_position_would_return),
        cmocka_unit_test(the_third_return_of_a_position_voids_a_game_under_simple_ko),
        cmocka_unit_test(handicap_stones_follow_the_gtp_specification),
        cmocka_unit_test(points_are_read_as_people_type_them),
        cmocka_unit_test(random_games_agree_with_a_naive_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
