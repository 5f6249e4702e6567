/* Records as servers and people really write them. */
#include "support/home.h"

#include "record/notes.h"
#include "record/record.h"
#include "record/sgf.h"

static Error warning;
static Error notice;

static bool load_as(Game *game, const char *content, const char *encoding)
{
    Record record;
    Text bytes = text_of(content);
    if (!record_from_bytes(&record, "test", &bytes, encoding, &warning))
        return false;
    notice = record_encoding_notice(&record);
    bool ok = record_load(&record, 0, game, &warning, &warning);
    record_free(&record);
    if (ok)
        game_advance(game, INT32_MAX);
    return ok;
}

static void assert_black_is(const char *content, const char *encoding, const char *name)
{
    Game game = {0};
    Text found = {0};
    assert_true(load_as(&game, content, encoding));
    notes_get_info(&game.tree, "PB", &found);
    assert_string_equal(text_string(&found), name);
    text_free(&found);
    game_free(&game);
}

TEST(the_servers_formats_give_the_same_game)
{
    static const char *const names[] = {"tygem-even.gib", "wbaduk-even.ngf", "pandanet-19.ugf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Game game = {0};
        assert_true(load_as(&game, read_sample(names[i]), NULL));
        assert_int_equal(game.board.size, 19);
        assert_float_equal(game.komi, 6.5, 0);
        assert_int_equal(game_move_number(&game), 6);
        assert_int_equal(board_at(&game.board, at("q16")), BLACK);
        assert_int_equal(game.board.last, at("p3"));
        game_free(&game);
    }
}

TEST(a_servers_record_that_is_cut_anywhere_loads_or_names_the_cause)
{
    static const char *const names[] = {"tygem-even.gib", "wbaduk-even.ngf", "pandanet-19.ugf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Text whole = {0};
        for (text_add(&whole, read_sample(names[i])); whole.length > 0;) {
            Game game = {0};
            text_cut(&whole, whole.length - 1);
            if (load_as(&game, whole.bytes, NULL))
                game_free(&game);
            else
                assert_contains(warning.text, "test: ");
        }
        text_free(&whole);
    }
}

TEST(ca_decides_then_uchardet_and_the_option_overrides_both)
{
    assert_black_is(read_sample("declared-gb2312.sgf"), NULL, "时越");
    assert_string_equal(notice.text, "");
    assert_black_is(read_sample("undeclared-euc-jp.sgf"), NULL, "井山裕太");
    assert_contains(notice.text, "EUC-JP");
    assert_contains(notice.text, "--encoding");
    assert_black_is("(;CA[CP1251]PB[\xe9])", "latin1", "é");
    assert_string_equal(notice.text, "");
}

TEST(a_zero_komi_from_fox_is_the_usual_one_in_an_even_game)
{
    static const struct {
        const char *sgf;
        double komi;
    } cases[] = {{"(;AP[foxwq]KM[0]HA[0]RU[Japanese])", 6.5},
                 {"(;AP[foxwq]KM[0]HA[0]RU[Chinese])", 7.5},
                 {"(;AP[foxwq]KM[0]HA[1]RU[Japanese])", 0},
                 {"(;AP[foxwq]KM[0]HA[2]RU[Japanese]AB[dd][pp])", 0},
                 {"(;KM[0]HA[0]RU[Japanese])", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = {0};
        assert_true(load_as(&game, cases[i].sgf, NULL));
        assert_float_equal(game.komi, cases[i].komi, 0);
        game_free(&game);
    }
}

TEST(a_supplied_komi_is_saved_where_a_read_one_would_be)
{
    Game game = {0};
    assert_true(load_as(&game, "(;AP[foxwq]HA[0]RU[Japanese])", NULL));
    assert_string_equal(tree_notes(&game.tree, ROOT), "HA[0]KM[6.5]RU[Japanese]");
    game_free(&game);
}

TEST(a_bad_point_costs_only_its_variation)
{
    Game game = {0};
    assert_true(load_as(&game, read_sample("bad-point-in-variation.sgf"), NULL));
    assert_contains(warning.text, "variation is left out");
    assert_int_equal(game_move_number(&game), 4);
    assert_int_equal(game.board.last, at("g7"));
    game_free(&game);
}

TEST(mn_renumbers_and_a_handicap_without_stones_is_warned_of)
{
    Game game = {0};
    assert_true(load_as(&game, "(;SZ[9];B[aa];W[bb]MN[50];B[cc])", NULL));
    assert_int_equal(game_shown_number(&game), 51);
    game_free(&game);
    assert_true(load_as(&game, "(;SZ[9]HA[2];W[aa])", NULL));
    assert_contains(warning.text, "HA");
    game_free(&game);
}

TEST(a_move_in_the_root_keeps_its_comment_and_time)
{
    Game game = {0};
    Text sgf = {0};
    assert_true(load_as(&game, "(;SZ[9]PB[Ann]B[ee]C[First.]BL[59];W[cc])", NULL));
    sgf_write(&game, &sgf);
    assert_contains(sgf.bytes, ";B[ee]BL[59]C[First.]");
    text_free(&sgf);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_servers_formats_give_the_same_game),
        cmocka_unit_test(a_servers_record_that_is_cut_anywhere_loads_or_names_the_cause),
        cmocka_unit_test(ca_decides_then_uchardet_and_the_option_overrides_both),
        cmocka_unit_test(a_zero_komi_from_fox_is_the_usual_one_in_an_even_game),
        cmocka_unit_test(a_supplied_komi_is_saved_where_a_read_one_would_be),
        cmocka_unit_test(a_bad_point_costs_only_its_variation),
        cmocka_unit_test(mn_renumbers_and_a_handicap_without_stones_is_warned_of),
        cmocka_unit_test(a_move_in_the_root_keeps_its_comment_and_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
