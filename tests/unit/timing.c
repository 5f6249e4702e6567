/* Time limits and clocks. */
#include "support/testing.h"

#include "storage/saved.h"

static const char *reworded(const char *typed)
{
    static Text text;
    TimeLimit limit;
    text_cut(&text, 0);
    if (!time_limit_parse(typed, &limit))
        return "refused";
    time_limit_add(limit, &text);
    return text.bytes;
}

static void start(Match *match, const char *time)
{
    Setup setup = setup_default();
    Error error;
    assert_true(setup_set(&setup, SETUP_TIME, time, &error));
    match_start(match, &setup, &(Rng){1});
}

static void move_after(Match *match, Seconds time, const char *point)
{
    Error why;
    match_spend(match, time);
    assert_true(match_play(match, at(point), &why));
}

static const char *clock_of(const Match *match, Color color)
{
    static Text text;
    text_cut(&text, 0);
    match_describe_clock(match, color, &text);
    return text.bytes;
}

TEST(limits_are_read_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"10m", "10m"},
        {" 10 Min ", "10m"},
        {"10", "10m"},
        {"90s", "1m30s"},
        {"1,5h", "1h30m"},
        {"1h 30m", "1h30m"},
        {"3 days + 1 day", "3d+1d"},
        {"5+10", "5m+10s"},
        {"10m + 5 × 30s", "10m+5x30s"},
        {"0+3X10", "0s+3x10s"},
        {"10 + 25 / 5 min", "10m+25/5m"},
        {"None", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(reworded(cases[i][0]), cases[i][1]);
        assert_string_equal(reworded(cases[i][1]), cases[i][1]);
    }
    static const char *const wrong[] = {
        "",     "0",   "0+10s", "-5m",       "5q",       "5m+", "5m+0x30s", "5m+3x0s",
        "1h30", "1 2", "400d",  "5m+301x1s", "5m+1s+1s", "nan", "5m+0/5m",  "5m+25/0s"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_string_equal(reworded(wrong[i]), "refused");
}

TEST(absolute_time_runs_out)
{
    Match match;
    start(&match, "1m");
    move_after(&match, 45, "e5");
    move_after(&match, 1, "c3");
    match_spend(&match, 14.5);
    assert_string_equal(clock_of(&match, BLACK), "0:01");
    assert_string_equal(clock_of(&match, WHITE), "0:59");
    assert_int_equal(match.phase, PHASE_PLAYING);
    match_spend(&match, 0.5);
    assert_int_equal(match.ending, ENDING_TIME);
    assert_int_equal(match.winner, WHITE);
    match_free(&match);
}

TEST(a_move_earns_the_increment_and_an_undo_does_not)
{
    Match match;
    start(&match, "1m+10s");
    move_after(&match, 4, "e5");
    move_after(&match, 0, "c3");
    assert_string_equal(clock_of(&match, BLACK), "1:06");
    match_spend(&match, 6);
    assert_true(match_undo(&match));
    assert_string_equal(clock_of(&match, BLACK), "1:00");
    match_free(&match);
}

TEST(a_period_is_lost_only_when_it_is_overrun)
{
    Match match;
    start(&match, "10s+3x30s");
    assert_string_equal(clock_of(&match, BLACK), "0:10 +3x30s");
    move_after(&match, 39, "e5");
    move_after(&match, 75, "c3");
    assert_string_equal(clock_of(&match, BLACK), "0:30 (3 left)");
    assert_string_equal(clock_of(&match, WHITE), "0:30 (1 left)");
    move_after(&match, 29, "e6");
    match_spend(&match, 30);
    assert_int_equal(match.winner, BLACK);
    match_free(&match);
}

TEST(a_canadian_period_starts_afresh_after_its_stones_and_is_saved)
{
    Match match;
    Match loaded;
    Text sgf = {0};
    start(&match, "10s+2/1m");
    move_after(&match, 4, "e5");
    move_after(&match, 30, "c3");
    assert_string_equal(clock_of(&match, BLACK), "0:06 +2/1m");
    assert_string_equal(clock_of(&match, WHITE), "0:40 for 1");
    saved_write(&match, SAVED_WHOLE, &sgf);
    assert_contains(sgf.bytes, "OT[2/60 Canadian]");
    assert_true(saved_read(&loaded, "game", &sgf, &(Error){""}));
    move_after(&loaded, 60, "e6");
    move_after(&loaded, 39, "c4");
    assert_string_equal(clock_of(&loaded, WHITE), "1:00 for 2");
    match_spend(&loaded, 6);
    assert_int_equal(loaded.winner, WHITE);
    text_free(&sgf);
    match_free(&loaded);
    match_free(&match);
}

TEST(clocks_and_a_loss_on_time_are_saved)
{
    Match match;
    Match loaded;
    Error error;
    start(&match, "1m+2x10s");
    move_after(&match, 75, "e5");
    for (int round = 0; round < 2; round++) {
        match_spend(&match, 45);
        Text sgf = {0};
        saved_write(&match, SAVED_WHOLE, &sgf);
        assert_contains(sgf.bytes, "TM[60]");
        assert_contains(sgf.bytes, "OT[2x10 byo-yomi]");
        assert_true(saved_read(&loaded, "game", &sgf, &error));
        assert_string_equal(clock_of(&loaded, BLACK), "0:10 (1 left)");
        assert_string_equal(clock_of(&loaded, WHITE), round ? "0:00" : "0:15 +2x10s");
        assert_int_equal(loaded.ending == ENDING_TIME, round);
        match_free(&loaded);
        text_free(&sgf);
    }
    match_free(&match);
}

TEST(the_computers_budget_never_loses_on_time)
{
    static const char *const limits[] = {"10s",    "10m",     "5s+1s",    "1s+10s",
                                         "0+1x1s", "1m+3x5s", "0+25/30s", "10s+5/10s"};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        TimeLimit limit;
        assert_true(time_limit_parse(limits[i], &limit));
        Timer timer = timer_start(limit);
        for (int empty = 361; empty > 0; empty--) {
            TimeLeft left = timer_time_left(limit, timer);
            Seconds budget = time_budget(&left, empty);
            assert_true(budget < timer_allowance(limit, timer));
            timer = timer_after(limit, timer, budget, true);
            assert_int_equal(timer.periods, limit.periods);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_are_read_as_people_type_them),
        cmocka_unit_test(absolute_time_runs_out),
        cmocka_unit_test(a_move_earns_the_increment_and_an_undo_does_not),
        cmocka_unit_test(a_period_is_lost_only_when_it_is_overrun),
        cmocka_unit_test(a_canadian_period_starts_afresh_after_its_stones_and_is_saved),
        cmocka_unit_test(clocks_and_a_loss_on_time_are_saved),
        cmocka_unit_test(the_computers_budget_never_loses_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
