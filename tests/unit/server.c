/* What the server says, read without one. */
#include "support/testing.h"

#include "online/entries.h"
#include "online/remote_game.h"
#include "storage/saved.h"

static const Server server = {"https://go.invalid", false};

/* With ' for ". */
static json_t *json_of(const char *text)
{
    char *copy = memory_copy_string(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *json = json_loads(copy, JSON_DECODE_ANY, NULL);
    assert_non_null(json);
    free(copy);
    return json;
}

static Taken take(RemoteGame *game, const char *event, const char *text)
{
    json_t *json = json_of(text);
    Taken taken = remote_game_take(game, event, json);
    json_decref(json);
    return taken;
}

static RemoteGame *game_with(const char *fields)
{
    static RemoteGame game;
    Text text = {0};
    remote_game_free(&game);
    game = (RemoteGame){.id = 7, .self = 1, .server = &server};
    text_printf(&text,
                "{'width':9,'height':9,'rules':'japanese','komi':'6.5','phase':'play','moves':[],"
                "'players':{'black':{'id':1,'username':'ann'},'white':{'id':2}},%s}",
                fields);
    take(&game, "gamedata", text.bytes);
    text_free(&text);
    return &game;
}

static const char *clock_of(RemoteGame *game, ServerTime now)
{
    static char reading[32];
    Text text = {0};
    remote_game_set_time(game, now);
    match_describe_clock(&game->match, BLACK, &text);
    snprintf(reading, sizeof reading, "%s", text.bytes);
    text_free(&text);
    return reading;
}

TEST(ranks_are_named_as_the_site_names_them)
{
    static const char *const cases[][2] = {
        {"{'ranking':29.01}", "1k"},
        {"{'rank':29}", "1k"},
        {"{'rank':28.9}", "2k"},
        {"{'ranking':30}", "1d"},
        {"{'ranking':-9}", "30k"},
        {"{'rank':37,'professional':true}", "1p"},
        {"{'rank':-1000}", "?"},
        {"{'rank':24,'ratings':{'overall':{'deviation':160}}}", "?"},
        {"{'rank':24,'ratings':{'overall':{'deviation':159}}}", "6k"},
        {"{'rank':1045}", "9p"},
        {"{'rank':[]}", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *json = json_of(cases[i][0]);
        assert_string_equal(server_player_read(json).rank, cases[i][1]);
        json_decref(json);
    }
}

TEST(a_canadian_clock_runs_from_the_last_move_and_stands_in_a_pause)
{
    RemoteGame *game =
        game_with("'time_control':{'system':'canadian','main_time':60,'period_time':300,'stones_"
                  "per_period':25},"
                  "'clock':{'current_player':1,'last_move':2000000000000,'paused_since':1,"
                  "'black_time':{'thinking_time':10,'moves_left':25,'block_time':300}}");
    assert_string_equal(clock_of(game, 2000000004000), "0:06 +25/5m");
    assert_string_equal(clock_of(game, 2000000070000), "4:00 for 25");
    take(game, "clock",
         "{'current_player':1,'last_move':2000000000000,'pause':{'paused':true,'paused_since':"
         "2000000005000,"
         "'pause_control':{'weekend':true}},'black_time':{'thinking_time':0,'moves_left':3,'block_"
         "time':20}}");
    assert_string_equal(clock_of(game, 2000009000000), "0:15 for 3");
    assert_false(game->data.clock.paused_by_player);
}

TEST(a_move_is_taken_only_in_its_turn)
{
    RemoteGame *game = game_with("'moves':[[0,0,5]]");
    assert_int_equal(board_at(&game->match.game.board, at("a9")), BLACK);
    assert_int_equal(take(game, "move", "{'move_number':1,'move':[0,0]}"), TAKEN_NOTHING);
    static const char *const wrong[] = {
        "{'move_number':3,'move':[1,1]}", "{'move_number':2,'move':[0,0]}",
        "{'move_number':2,'move':[9,0]}", "{'move_number':1,'move':[1,1]}", "7"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(take(game, "move", wrong[i]), TAKEN_OUT_OF_STEP);
    assert_int_equal(take(game, "move", "{'move_number':2,'move':[-1,-1,9,null,{}]}"),
                     TAKEN_CHANGE);
    assert_int_equal(game->match.game.board.last, PASS);
}

TEST(an_old_undo_is_a_bare_number)
{
    RemoteGame *game = game_with("'moves':[[0,0],[1,1]]");
    take(game, "undo_requested", "2");
    assert_int_equal(game->data.asks_undo, WHITE);
    assert_int_equal(take(game, "undo_accepted", "2"), TAKEN_CHANGE);
    assert_int_equal(take(game, "undo_accepted", "2"), TAKEN_OUT_OF_STEP);
    assert_int_equal(game->data.count, 1);
}

TEST(marks_keep_their_empty_points_and_go_by_row_and_then_column)
{
    Text letters = {0};
    RemoteGame *game = game_with("'phase':'stone removal','moves':[[0,1],[2,0]],'removed':'abzzb'");
    take(game, "removed_stones", "{'removed':true,'stones':'caba'}");
    server_points_add(&game->data.removed, 9, &letters);
    assert_string_equal(letters.bytes, "bacaab");
    assert_false(game->match.dead.has[at("b9")]);
    assert_true(game->match.dead.has[at("c9")]);
    text_free(&letters);
}

TEST(a_remark_that_is_removed_leaves_the_talk_and_the_record)
{
    static const char remark[] = "{'channel':'main','line':{'chat_id':'a','body':'rude'}}";
    Text sgf = {0};
    RemoteGame *game = game_with("'phase':'finished','moves':[[4,4]]");
    take(game, "chat", remark);
    take(game, "chat", "{'channel':'main','line':{'chat_id':'b','body':'kind'}}");
    take(game, "chat/remove", "{'chat_ids':[7,'a']}");
    assert_int_equal(take(game, "chat", remark), TAKEN_NOTHING);
    saved_write(&game->match, SAVED_WHOLE, &sgf);
    assert_contains(sgf.bytes, "kind");
    assert_lacks(sgf.bytes, "rude");
    text_free(&sgf);
}

TEST(a_finished_game_is_saved_and_read_with_the_servers_result)
{
    static const char *const cases[][2] = {
        {"'winner':2,'outcome':'56.5 points'", "W+56.5"},
        {"'winner':1,'outcome':'Abandonment'", "B+F"},
        {"'winner':0,'outcome':'0 points'", "0"},
        {"'winner':1,'outcome':'Timeout','annulled':true", "Void"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        Match match;
        text_printf(&text, "'phase':'finished','moves':[[4,4]],%s", cases[i][0]);
        RemoteGame *game = game_with(text.bytes);
        text_cut(&text, 0);
        saved_write(&game->match, SAVED_WHOLE, &text);
        assert_true(saved_read(&match, "game", &text, &(Error){""}));
        text_cut(&text, 0);
        match_abbreviate_result(&match, &text);
        assert_string_equal(text.bytes, cases[i][1]);
        assert_string_equal(match.place, "https://go.invalid/game/7");
        match_free(&match);
        text_free(&text);
    }
}

TEST(every_clock_of_ours_comes_back_from_a_challenge_as_it_went)
{
    static const char *const clocks[] = {"none",     "10m",       "5m+10s", "10m+5x30s",
                                         "0s+1x30s", "10m+25/5m", "3d+1d"};
    for (size_t i = 0; i < COUNT_OF(clocks); i++) {
        Setup setup = setup_default();
        Text text = {0};
        assert_true(time_limit_parse(clocks[i], &setup.time));
        json_t *challenge = server_terms_pack(&setup, false, 20, &(Error){""});
        ServerTerms terms = server_terms_read(json_object_get(challenge, "game"));
        time_limit_add(terms.time, &text);
        assert_string_equal(text.bytes, clocks[i]);
        assert_int_equal(terms.correspondence, i == 0 || i == COUNT_OF(clocks) - 1);
        json_decref(challenge);
        text_free(&text);
    }
}

TEST(a_challenge_has_a_speed_and_ranks_that_the_site_would_offer)
{
    static const char *const cases[][2] = {{"3m+5s", "blitz"},   {"5m+5s", "rapid"},
                                           {"10m", "rapid"},     {"10m+5x30s", "live"},
                                           {"0s+1x30s", "live"}, {"1d", "correspondence"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Setup setup = setup_default();
        assert_true(time_limit_parse(cases[i][0], &setup.time));
        json_t *challenge = server_terms_pack(&setup, true, 20.5, &(Error){""});
        const json_t *game = json_object_get(challenge, "game");
        assert_true(
            field_is(json_object_get(game, "time_control_parameters"), "speed", cases[i][1]));
        assert_int_equal(field_count(challenge, "min_ranking", 99), 11);
        assert_int_equal(field_count(challenge, "max_ranking", 99), 29);
        json_decref(challenge);
    }
}

TEST(a_short_start_does_not_give_a_correspondence_game_a_live_games_cap)
{
    Setup setup = setup_default();
    assert_true(time_limit_parse("1h+1d", &setup.time));
    json_t *challenge = server_terms_pack(&setup, false, 20, &(Error){""});
    assert_int_equal(server_terms_read(json_object_get(challenge, "game")).cap, 25 * 3600);
    json_decref(challenge);
}

TEST(a_tight_cap_is_named_and_a_chinese_handicap_of_one_gives_white_a_point)
{
    Text text = {0};
    RemoteGame *game =
        game_with("'rules':'chinese','handicap':1,'komi':0.5,'time_control':{'system':'fischer',"
                  "'initial_time':600,'time_increment':30,'max_time':30}");
    server_terms_describe(&game->data.terms, &text);
    assert_contains(text.bytes, "10m+30s up to 30s");
    assert_true(game_white_points(&game->match.game) == 1.5);
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_are_named_as_the_site_names_them),
        cmocka_unit_test(a_canadian_clock_runs_from_the_last_move_and_stands_in_a_pause),
        cmocka_unit_test(a_move_is_taken_only_in_its_turn),
        cmocka_unit_test(an_old_undo_is_a_bare_number),
        cmocka_unit_test(marks_keep_their_empty_points_and_go_by_row_and_then_column),
        cmocka_unit_test(a_remark_that_is_removed_leaves_the_talk_and_the_record),
        cmocka_unit_test(a_finished_game_is_saved_and_read_with_the_servers_result),
        cmocka_unit_test(a_challenge_has_a_speed_and_ranks_that_the_site_would_offer),
        cmocka_unit_test(a_short_start_does_not_give_a_correspondence_game_a_live_games_cap),
        cmocka_unit_test(a_tight_cap_is_named_and_a_chinese_handicap_of_one_gives_white_a_point),
        cmocka_unit_test(every_clock_of_ours_comes_back_from_a_challenge_as_it_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
