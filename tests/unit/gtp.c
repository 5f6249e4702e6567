#include "support/home.h"

#include "gtp/clock.h"
#include "gtp/gtp.h"
#include "play/report.h"

/* The replies, which last until the next call. */
static const char *converse(const char *commands)
{
    static char replies[1 << 14];
    Setup setup = setup_default();
    Error error;
    setup.level = LEVEL_HARD;
    setup_set(&setup, SETUP_PLAYOUTS, "200", &error);
    FILE *in = tmpfile();
    fputs(commands, in);
    assert_int_equal(fseek(in, 0, SEEK_SET), 0);
    FILE *out = fmemopen(replies, sizeof replies, "w");
    Computer *computer = computer_new(models(), 1);
    assert_true(gtp_serve(&setup, NULL, computer, fileno(in), out));
    computer_free(computer);
    fclose(in);
    fclose(out);
    return replies;
}

TEST(ids_comments_and_line_ends_follow_the_specification)
{
    assert_string_equal(
        converse("7 protocol_version\r\n\n  # nothing\n\tna\001me # mine\n8 dance\n"
                 "known_command undo\n9\nquit\nname\n"),
        "=7 2\n\n= tengen\n\n?8 unknown command\n\n= true\n\n?9 unknown command\n\n= \n\n");
}

TEST(an_overlong_line_gets_one_error)
{
    Text commands = {0};
    text_printf(&commands, "3 play b %0*d\nname", 4 * GTP_LINE_LIMIT, 1);
    assert_string_equal(converse(commands.bytes), "?3 line too long\n\n= tengen\n\n");
    text_free(&commands);
}

TEST(bad_arguments_get_the_standard_errors)
{
    const char *replies =
        converse("1 boardsize 20\n2 boardsize nine\n3 komi nan\n4 play red a1\n5 play b i5\n"
                 "6 play b z25\n7 undo\n8 genmove\n9 loadsgf nothing.sgf\n");
    assert_contains(
        replies, "?1 unacceptable size\n\n?2 syntax error\n\n?3 syntax error\n\n?4 syntax error\n\n"
                 "?5 syntax error\n\n?6 illegal move\n\n?7 cannot undo\n\n?8 syntax error");
    assert_contains(replies, "?9 cannot load file");
}

TEST(one_colour_may_move_twice_and_undo_restores_captures)
{
    const char *replies =
        converse("boardsize 5\nplay W a1\nplay BLACK a2\nplay b B1\n1 captures black\n"
                 "2 is_legal w a1\nundo\n3 captures b\n4 list_stones white\n5 showboard\n");
    assert_contains(replies, "=1 1\n\n=2 0\n\n= \n\n=3 0\n\n=4 A1\n\n");
    assert_contains(replies, " 1 O . . . . 1\n");
}

TEST(play_takes_the_controllers_word_on_superko_and_is_legal_does_not)
{
    assert_contains(
        converse("boardsize 5\nplay b a2\nplay b b1\nplay w b2\nplay w c1\nplay w a1\nplay w a3\n"
                 "clear_board\nplay b a2\nplay b b1\nplay w b2\nplay w c1\nplay w a1\n"
                 "play b pass\nplay w pass\n1 is_legal b b1\n2 play b b1\n3 play w a1\n"),
        "=1 0\n\n=2 \n\n?3 illegal move");
}

TEST(handicaps_have_the_specifications_limits)
{
    const char *replies =
        converse("boardsize 9\n1 fixed_handicap 10\n2 fixed_handicap 9\n3 fixed_handicap 2\n"
                 "4 undo\nboardsize 8\n5 fixed_handicap 5\n6 set_free_handicap a1 a1\n"
                 "7 set_free_handicap a1 pass\n8 place_free_handicap 6\n");
    assert_contains(replies, "?1 invalid number of stones\n\n=2 C3 G7 C7 G3 C5 G5 E3 E7 E5\n\n"
                             "?3 board not empty\n\n?4 cannot undo\n\n");
    assert_contains(replies,
                    "?5 invalid number of stones\n\n?6 bad vertex list\n\n?7 bad vertex list\n\n");
    assert_int_equal(strlen(strstr(replies, "=8 C3 F6 C6 F3 ")),
                     strlen("=8 C3 F6 C6 F3 A1 A1\n\n"));
}

#define WALLS                                                                                      \
    "komi 0.5\nset_free_handicap d2 d6\nplay b d1\nplay b d3\nplay b d4\nplay b d5\nplay b d7\n"   \
    "play b b4\nplay b a4\nplay b c4\nplay w e1\nplay w e2\nplay w e3\nplay w e4\nplay w "         \
    "e5\nplay w e6\n"                                                                              \
    "play w e7\nplay w f4\nplay w g4\nplay w a1\n"

TEST(the_count_compensates_a_handicap_by_the_rules)
{
    assert_contains(converse("boardsize 7\n" WALLS
                             "1 final_status_list dead\n2 final_score\n3 get_komi\n"
                             "kgs-rules aga\n4 final_score\nkgs-rules japanese\n5 final_score\n"),
                    "=1 A1\n\n=2 B+4.5\n\n=3 0.5\n\n= \n\n=4 B+5.5\n\n= \n\n=5 B+6.5\n\n");
}

TEST(only_the_inner_groups_of_a_seki_have_that_status)
{
    write_file("seki.sgf", "(;SZ[9]AB[aa:ac][bc][da:dd][cd][ee]AW[ca:cc][ad][bd][be:de][ef])");
    const char *seki = strstr(converse("loadsgf seki.sgf\n1 final_status_list seki\n"), "=1");
    assert_contains(seki, "A9");
    assert_contains(seki, "C9");
    assert_lacks(seki, "D9");
    assert_lacks(seki, "A6");
}

TEST(cleanup_captures_the_dead_before_it_passes)
{
    Text commands = {0};
    text_add(&commands, "boardsize 7\n" WALLS "play w pass\n1 reg_genmove b\n");
    for (int i = 0; i < 4; i++)
        text_add(&commands, "kgs-genmove_cleanup b\nplay w pass\n");
    text_add(&commands, "2 captures b\n3 kgs-genmove_cleanup b\n");
    const char *replies = converse(commands.bytes);
    assert_contains(replies, "=1 pass\n");
    assert_contains(replies, "=2 1\n\n=3 pass\n");
    text_free(&commands);
}

TEST(loadsgf_stops_before_the_move_that_it_is_given)
{
    write_file("game.sgf", "(;SZ[9]KM[5.5];B[aa];W[bb];B[cc])");
    assert_contains(converse("loadsgf game.sgf 3\n1 list_stones b\n2 get_komi\nreg_genmove "
                             "b\nundo\n3 list_stones w\n"),
                    "=1 A9\n\n=2 5.5\n\n");
}

/* Every move takes all of its budget and a little more. */
static void assert_never_runs_out(GtpClock clock)
{
    for (int move = 0; move < 400; move++) {
        Seconds budget = time_budget(&clock.time, move < 150 ? 361 - 2 * move : 60);
        assert_true(isfinite(budget) && (clock.time.stones_left == 0 && clock.time.period > 0
                                             ? budget < clock.time.left + clock.time.period
                                             : budget + 0.001 < clock.time.left));
        gtp_clock_spend(&clock, budget + 0.001);
    }
}

TEST(no_clock_runs_out)
{
    assert_never_runs_out(gtp_clock_new(10, 0, 0));
    assert_never_runs_out(gtp_clock_new(0, 1, 1));
    assert_never_runs_out(gtp_clock_new(60, 30, 25));
    GtpClock unlimited = gtp_clock_new(0, 1, 0);
    assert_true(isinf(time_budget(&unlimited.time, 81)));
}

TEST(a_move_with_analysis_obeys_what_is_allowed)
{
    assert_contains(converse("boardsize 9\nlz-genmove_analyze b 10 allow b a1 1\n"), "play A1\n");
}

TEST(what_bridges_to_servers_send_is_accepted)
{
    assert_lacks(
        converse("kgs-time_settings canadian -20 30 1\ntime_settings -5 10 1\n"
                 "kata-time_settings fischer-capped 60 5 120 -1\nkata-time_settings fischer 60 5\n"
                 "kata-time_settings byoyomi 60 30 5\nkgs-game_over\n"),
        "?");
}

TEST(katagos_rules_outlast_a_new_board_and_reach_the_record)
{
    const char *replies =
        converse("kata-set-rules {\"ko\": \"SITUATIONAL\", \"suicide\": false, "
                 "\"whiteHandicapBonus\": \"N-1\"}\n"
                 "boardsize 9\nplay b e5\nprintsgf\n1 kata-set-rules stone-scoring\n");
    assert_contains(replies, "RU[AGA]");
    assert_contains(replies, ";B[ee])\n\n?1 unknown rules");
}

TEST(under_tromp_taylor_rules_every_stone_counts)
{
    const char *replies =
        converse("boardsize 5\nkomi 0\nplay w a1\nplay b c1\nplay b c2\nplay b c3\n"
                 "play b c4\nplay b c5\n1 final_score\nkata-set-rules tromp-taylor\n"
                 "2 final_score\nplay w pass\n3 genmove b\n");
    assert_contains(replies, "=1 B+25\n");
    assert_contains(replies, "=2 B+14\n");
    assert_lacks(replies, "=3 pass");
}

TEST(the_games_of_a_match_differ)
{
    Text commands = {0};
    for (int game = 0; game < 6; game++)
        text_add(&commands, "boardsize 19\ngenmove b\ngenmove w\n");
    const char *replies = converse(commands.bytes);
    size_t one = (size_t)(strstr(replies + 1, "= \n") - replies);
    assert_true(strncmp(replies, replies + one, strlen(replies) - one) != 0);
    text_free(&commands);
}

TEST(a_servers_suicide_is_played_though_our_rules_forbid_it)
{
    const char *replies = converse("boardsize 9\nplay b a1\nplay w a2\nplay b e5\nplay w b2\n"
                                   "play w c1\n1 is_legal b b1\n2 play b b1\n3 list_stones b\n"
                                   "play w b1\n4 play b a1\n");
    assert_contains(replies, "=1 0\n\n=2 \n\n=3 E5\n");
    assert_contains(replies, "?4 illegal move");
}

TEST(a_run_of_black_moves_is_a_handicap_until_it_is_undone)
{
    const char *replies = converse("boardsize 5\nkomi 0.5\nplay b c3\nplay b c2\n1 final_score\n"
                                   "undo\n2 final_score\nplay w pass\nplay b c2\n3 final_score\n");
    assert_contains(replies, "=1 B+22.5\n");
    assert_contains(replies, "=2 B+24.5\n");
    assert_contains(replies, "=3 B+22.5\n");
}

TEST(with_every_move_barred_the_reply_is_a_pass)
{
    static const char *const commands[] = {"kata-genmove_analyze w 50 allow w c3 1",
                                           "lz-genmove_analyze w 12.5 allow w resign 9"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Text script = {0};
        text_printf(&script, "boardsize 5\nplay b c3\n%s\nname\n", commands[i]);
        assert_contains(converse(script.bytes), "play pass\n\n= tengen");
        text_free(&script);
    }
}

TEST(a_search_names_its_move_and_does_not_play_it)
{
    const char *replies =
        converse("boardsize 5\nkata-search_analyze b allow b c3 1\n7 play w c3\n");
    assert_contains(replies, "play C3\n\n=7");
}

TEST(each_avoid_holds_for_its_colour_down_to_its_depth)
{
    const char *replies = converse("boardsize 7\nkata-genmove_analyze b interval 0.5 minmoves 9 "
                                   "avoid b d4 1 avoid w d4,c4 2 avoid b c3 3\n");
    int lines = 0;
    for (const char *at = replies; (at = strstr(at, " pv ")); at++, lines++) {
        char moves[3][8] = {"", "", ""};
        sscanf(at, " pv %7s %7s %7s", moves[0], moves[1], moves[2]);
        assert_true(!strstr("D4 C3", moves[0]) && (!moves[1][0] || !strstr("D4 C4", moves[1])));
        assert_string_not_equal(moves[2], "C3");
    }
    assert_true(lines >= 9);
}

TEST(a_colour_has_one_allow_and_then_no_avoid)
{
    const char *replies = converse("boardsize 5\n1 lz-analyze allow b c3 1 allow b b2 1\n"
                                   "2 lz-analyze avoid b c3 1 allow b b2 1\n"
                                   "3 lz-analyze allow b c3 1 avoid b b2 1\n"
                                   "4 lz-analyze allow b c3 1 allow w b2 2\n");
    static const char *const starts[] = {"?1 syntax error", "?2 syntax error", "?3 syntax error",
                                         "=4\n"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        assert_contains(replies, starts[i]);
}

TEST(nonsense_is_no_rule_set)
{
    static const char *const nonsense[] = {
        "{\"ko\":\"BANANA\"}",  "{not rules}", "{\"komi\":7}", "{\"suicide\":\"maybe\"}",
        "{\"ko\":\"SIMPLE\"}}", "[]",          "{\"ko\":1}",   "{\"ko\":\"SIM PLE\"}"};
    for (size_t i = 0; i < COUNT_OF(nonsense); i++) {
        Text script = {0};
        text_printf(&script, "kata-set-rules japanese\n1 kata-set-rules %s\nkata-get-rules\n",
                    nonsense[i]);
        const char *replies = converse(script.bytes);
        assert_contains(replies, "?1 unknown rules");
        assert_contains(replies, "TERRITORY");
        text_free(&script);
    }
}

TEST(an_analysis_is_the_movers_from_whichever_side_it_is_reported)
{
    static const char *const lines[] = {
        "info move C3 visits 9 winrate 0.9 scoreLead 5 lcb 0.8 pv C3 ownership",
        "info move C3 visits 9 winrate 0.1 scoreLead -5 lcb 0.2 pv C3 ownership"};
    Board board;
    board_init(&board, 5);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Report report;
        Text line = {0};
        text_add(&line, lines[i]);
        for (int k = 0; k < 25; k++)
            text_add(&line, i == 0 ? " 1" : " -1");
        assert_true(report_parse(&report, line.bytes, DIALECT_KATA, &board, WHITE));
        assert_float_equal(report.candidates[0].chance, 0.9, 1e-6);
        assert_float_equal(report.candidates[0].lead, 5, 0);
        assert_int_equal(report.ownership[at("a1")], -OWNERSHIP_ONE);
        text_free(&line);
    }
}

TEST(each_listed_command_is_known_and_time_left_is_checked)
{
    char *names = memory_copy_string(converse("list_commands\n") + strlen("= "));
    Text question = {0};
    assert_contains(names, "\ntime_left\n");
    for (char *rest = names; *rest != '\n';) {
        text_cut(&question, 0);
        text_printf(&question, "known_command %s\n", strsep(&rest, "\n"));
        assert_string_equal(converse(question.bytes), "= true\n\n");
    }
    assert_string_equal(converse("time_settings 60 10 1\ntime_left b 30 0\ntime_left b soon 0\n"),
                        "= \n\n= \n\n? syntax error\n\n");
    text_free(&question);
    free(names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(ids_comments_and_line_ends_follow_the_specification),
        home_test(an_overlong_line_gets_one_error),
        home_test(bad_arguments_get_the_standard_errors),
        home_test(one_colour_may_move_twice_and_undo_restores_captures),
        home_test(play_takes_the_controllers_word_on_superko_and_is_legal_does_not),
        home_test(handicaps_have_the_specifications_limits),
        home_test(the_count_compensates_a_handicap_by_the_rules),
        home_test(only_the_inner_groups_of_a_seki_have_that_status),
        home_test(cleanup_captures_the_dead_before_it_passes),
        home_test(loadsgf_stops_before_the_move_that_it_is_given),
        home_test(no_clock_runs_out),
        home_test(a_move_with_analysis_obeys_what_is_allowed),
        home_test(what_bridges_to_servers_send_is_accepted),
        home_test(katagos_rules_outlast_a_new_board_and_reach_the_record),
        home_test(under_tromp_taylor_rules_every_stone_counts),
        home_test(the_games_of_a_match_differ),
        home_test(a_servers_suicide_is_played_though_our_rules_forbid_it),
        home_test(a_run_of_black_moves_is_a_handicap_until_it_is_undone),
        home_test(with_every_move_barred_the_reply_is_a_pass),
        home_test(each_avoid_holds_for_its_colour_down_to_its_depth),
        home_test(a_search_names_its_move_and_does_not_play_it),
        home_test(a_colour_has_one_allow_and_then_no_avoid),
        home_test(nonsense_is_no_rule_set),
        home_test(an_analysis_is_the_movers_from_whichever_side_it_is_reported),
        cmocka_unit_test(each_listed_command_is_known_and_time_left_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
