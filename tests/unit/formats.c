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
    static const char *const names[] = {"tygem-even.gib",
                                        "wbaduk-even.ngf",
                                        "pandanet-19.ugf",
                                        "cases/tygem-2025.gib",
                                        "cases/wbaduk-old-header.ngf",
                                        "cases/pandanet-comments.ugi"};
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

static void assert_note(const Game *game, NodeId node, const char *name, const char *expected)
{
    Text found = {0};
    notes_get(&game->tree, node, name, &found);
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
}

TEST(a_run_of_black_moves_from_fox_is_a_handicap_with_no_komi)
{
    static const struct {
        const char *sgf;
        int handicap;
        double komi;
    } cases[] = {{"(;AP[foxwq]KM[0]HA[0];B[dd];B[pp];W[dp])", 2, 0},
                 {"(;AP[foxwq]KM[375]HA[3];B[dd];B[pp];B[pd];W[dp])", 3, 0},
                 {"(;AP[foxwq]KM[375];B[dd];W[];B[pp];W[dp])", 2, 0},
                 {"(;AP[foxwq]KM[375];B[dd];W[pp];B[dp];B[pd])", 0, 7.5},
                 {"(;KM[6.5];B[dd];B[pp];W[dp])", 0, 6.5}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text sgf = {0};
        text_add(&sgf, cases[i].sgf);
        for (int saves = 0; saves < 2; saves++) {
            Game game = {0};
            assert_true(load_as(&game, sgf.bytes, NULL));
            assert_int_equal(game.handicap, cases[i].handicap);
            assert_float_equal(game.komi, cases[i].komi, 0);
            text_cut(&sgf, 0);
            sgf_write(&game, &sgf);
            game_free(&game);
        }
        text_free(&sgf);
    }
}

TEST(a_record_with_no_rules_has_those_of_its_server)
{
    const struct {
        const char *sgf;
        RuleSet set;
    } cases[] = {{read_sample("cases/pandanet-no-rules.sgf"), RULES_JAPANESE},
                 {"(;PC[IGS: 192.0.2.1 6969])", RULES_JAPANESE},
                 {"(;PC[www.cyberoro.com])", RULES_KOREAN},
                 {"(;PC[IGS]RU[Chinese])", RULES_CHINESE},
                 {"(;PC[The Pigs Inn])", RULES_CHINESE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = {0};
        assert_true(load_as(&game, cases[i].sgf, NULL));
        assert_int_equal(game.rules.set, cases[i].set);
        game_free(&game);
    }
}

TEST(the_older_ngf_and_the_newer_gib_have_their_players_and_dates)
{
    static const char *const cases[][3] = {{"cases/wbaduk-old-header.ngf", "2007-03-08", "3k"},
                                           {"cases/tygem-2025.gib", "2025-03-09", "5k"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = {0};
        assert_true(load_as(&game, read_sample(cases[i][0]), NULL));
        assert_note(&game, ROOT, "PB", "otter");
        assert_note(&game, ROOT, "PW", "heron");
        assert_note(&game, ROOT, "DT", cases[i][1]);
        assert_note(&game, ROOT, "WR", cases[i][2]);
        assert_note(&game, 6, "C", i == 0 ? "Adjourned here." : "");
        assert_float_equal(game.komi, 6.5, 0);
        assert_int_equal(game_move_number(&game), 6);
        assert_int_equal(game.board.last, at("p3"));
        game_free(&game);
    }
}

TEST(a_ugi_review_has_its_comments_and_variations)
{
    Game game = {0};
    Text ugi = {0};
    text_add(&ugi, read_sample("cases/pandanet-comments.ugi"));
    text_add(&ugi, "[3k] agrees.\n[ReviewNode]\nNODE,3,2,3,7\nVARIATION,\nNODE,6,1,2,3\n"
                   "VARIATIONEND,\n[ReviewComment]\n.Comment,6\nOr here.\n");
    assert_true(load_as(&game, ugi.bytes, NULL));
    assert_int_equal(game_move_number(&game), 4);
    assert_note(&game, ROOT, "C", "otter 5k : Good evening.");
    assert_note(&game, 3, "C", "heron [ 5k ]: That takes the lower side.\n[3k] agrees.");
    assert_note(&game, tree_find_child(&game.tree, 2, BLACK, at("b3")), "C", "Or here.");
    game_free(&game);
    text_free(&ugi);
}

TEST(a_ugf_is_read_in_its_language_or_as_an_editor_has_saved_it)
{
    assert_black_is("[Header]\nLang=SJIS\nPlayerB=\x95\x5c,5k\n[Data]\n", NULL, "表");
    assert_string_equal(notice.text, "");
    assert_black_is("[Header]\nLang=SJIS\nPlayerB=Zoë,5k\n[Data]\n", NULL, "Zoë");
}

TEST(every_format_reads_the_same_however_its_lines_are_saved)
{
    static const char *const names[] = {"cases/wbaduk-old-header.ngf", "cases/tygem-2025.gib",
                                        "cases/pandanet-comments.ugi", "wbaduk-even.ngf"};
    static const char *const forms[][3] = {
        {"", "\n", ""}, {"\ufeff", "\r\n", "\032"}, {"", "\r", ""}, {"\r\n", "\r\r\n", "\r\n"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Text results[COUNT_OF(forms)] = {0};
        for (size_t k = 0; k < COUNT_OF(forms); k++) {
            Text saved = {0};
            Game game = {0};
            text_add(&saved, forms[k][0]);
            for (const char *at = read_sample(names[i]); *at; at++)
                if (*at != '\r')
                    text_add(&saved, *at == '\n' ? forms[k][1] : (const char[]){*at, '\0'});
            text_add(&saved, forms[k][2]);
            assert_true(load_as(&game, saved.bytes, NULL));
            sgf_write(&game, &results[k]);
            assert_string_equal(results[k].bytes, results[0].bytes);
            game_free(&game);
            text_free(&saved);
        }
        for (size_t k = 0; k < COUNT_OF(forms); k++)
            text_free(&results[k]);
    }
}

TEST(sgf_whose_lines_fall_as_an_ngf_headers_do_is_still_sgf)
{
    assert_black_is("To all:\n\n\n(;PB[Ann]C[\n\n\nGI9\n0\n\n6\n6\nPM])", NULL, "Ann");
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
        cmocka_unit_test(a_run_of_black_moves_from_fox_is_a_handicap_with_no_komi),
        cmocka_unit_test(a_record_with_no_rules_has_those_of_its_server),
        cmocka_unit_test(the_older_ngf_and_the_newer_gib_have_their_players_and_dates),
        cmocka_unit_test(a_ugi_review_has_its_comments_and_variations),
        cmocka_unit_test(a_ugf_is_read_in_its_language_or_as_an_editor_has_saved_it),
        cmocka_unit_test(every_format_reads_the_same_however_its_lines_are_saved),
        cmocka_unit_test(sgf_whose_lines_fall_as_an_ngf_headers_do_is_still_sgf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
