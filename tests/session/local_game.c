/* A game at this keyboard. */
#include "support/person.h"

#include "session/game/game_words.h"

#include <poll.h>

#define SAVED_NAME "/20261226-120000-000a1b2c.sgf"

/* Waits in earnest for the engine to answer or to end. */
static void await_engine(Session *session)
{
    while (status_of(session).stage == STAGE_ASKING) {
        Wait wait = {.deadline = NEVER};
        session_add_waits(session, &wait);
        assert_int_equal(poll(wait.fds, (nfds_t)wait.count, 60000), 1);
        wait_free(&wait);
        person_waits(session, 0);
    }
}

static void assert_asks_about(const Session *session, const char *command)
{
    GameStatus status = status_of(session);
    Text question = {0};
    assert_int_equal(status.engine, ENGINE_UNAPPROVED);
    assert_int_not_equal(status.stage, STAGE_ASKING);
    game_words_engine_question(&status, &question);
    assert_contains(question.bytes, command);
    text_free(&question);
    if (session->profile.messages.face->narrated)
        assert_contains(person_reads(session), command);
}

TEST(a_command_from_a_file_runs_only_after_a_yes)
{
    write_file(UNFINISHED SAVED_NAME, read_sample("saved-with-command.sgf"));
    Session *session = person_arrives();
    person_says(session, ACTION_CONTINUE);
    assert_asks_about(session, "touch RAN");
    person_says(session, ACTION_NO);
    assert_contains(person_reads(session), "The engine was not started.");
    person_says(session, ACTION_RESTART_ENGINE);
    assert_asks_about(session, "touch RAN");
    assert_int_equal(count_files("RAN"), 0);
    person_says(session, ACTION_YES);
    await_engine(session);
    assert_int_equal(count_files("RAN"), 1);
    person_leaves(session);
}

TEST(no_other_way_to_that_game_runs_it_unasked)
{
    write_file(FINISHED SAVED_NAME, read_sample("saved-with-command.sgf"));
    Session *session = person_arrives();
    person_says(session, ACTION_SAVED_GAMES);
    person_says(session, ACTION_OPEN);
    assert_asks_about(session, "touch RAN");
    person_says(session, ACTION_NO);
    person_says(session, ACTION_RESIGN);
    person_says(session, ACTION_REMATCH);
    assert_asks_about(session, "touch RAN");
    person_says(session, ACTION_MENU);
    person_says(session, ACTION_START);
    assert_asks_about(session, "touch RAN");
    person_leaves(session);
    assert_int_equal(count_files("RAN"), 0);
    assert_int_equal(person_options().settings.game.given[SETUP_ENGINE], false);
}

TEST(nothing_in_a_command_can_hide)
{
    write_file(UNFINISHED SAVED_NAME,
               "(;CA[UTF-8]SZ[9]TGV[1]TGY[B]TGE[gnugo\ntouch\xe2\x80\xaeRAN\xe2\x80\xac];B[ee])");
    Session *session = person_arrives();
    person_says(session, ACTION_CONTINUE);
    assert_asks_about(session, "touch\\xe2\\x80\\xaeRAN");
    person_leaves(session);
}

TEST(a_silent_engine_is_reported_after_ten_seconds)
{
    Error error;
    ProfileOptions options = person_options();
    assert_true(setup_set(&options.given, SETUP_ENGINE, "exec cat >/dev/null 3>&1", &error));
    assert_true(setup_set(&options.settings.game, SETUP_ENGINE, options.given.engine, &error));
    Session *session = session_new(&options);
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    person_waits(session, 9);
    assert_true(session_is_busy(session));
    assert_lacks(person_reads(session), "has not answered");
    person_waits(session, 1.5);
    assert_false(session_is_busy(session));
    assert_contains(person_reads(session), "The engine has not answered for 1");
    person_leaves(session);
}

TEST(the_computer_answers_and_both_moves_are_on_disk)
{
    Session *session = person_arrives();
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    assert_int_equal(move_in_front(session), 2);
    assert_int_equal(status_of(session).stage, STAGE_OWN_TURN);
    assert_contains(read_file(UNFINISHED "/*.sgf"), ";B[ee];W[");
    person_says(session, ACTION_UNDO);
    assert_lacks(read_file(UNFINISHED "/*.sgf"), ";B[ee]");
    person_leaves(session);
}

TEST(two_passes_lead_through_the_count_to_a_finished_game)
{
    Session *session = person_starts_game();
    person_plays(session, "e5 a1 pass pass");
    assert_int_equal(status_of(session).stage, STAGE_COUNT);
    person_gives(session, (Command){.action = ACTION_MARK_ALIVE, .argument = at("e5")});
    person_gives(session, (Command){.action = ACTION_MARK_DEAD, .argument = at("a1")});
    person_says(session, ACTION_ACCEPT_COUNT);
    assert_contains(person_reads(session), "Black wins by 73.5");
    assert_contains(read_file(FINISHED "/*.sgf"), "RE[B+73.5]");
    person_leaves(session);
}

TEST(a_key_resigns_only_when_pressed_twice_running)
{
    Session *session = person_starts_game();
    assert_contains(person_presses(session, ACTION_RESIGN, "r"), " r again to confirm");
    person_plays(session, "e5");
    assert_contains(person_presses(session, ACTION_RESIGN, "r"), "Resign for White?");
    person_presses(session, ACTION_RESIGN, "r");
    assert_int_equal(status_of(session).match->winner, BLACK);
    person_leaves(session);
}

TEST(clocks_stand_while_the_game_is_covered)
{
    Error error;
    Session *session = person_arrives();
    session->profile.next_game.opponent = OPPONENT_FRIEND;
    assert_true(setup_set(&session->profile.next_game, SETUP_TIME, "1m", &error));
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    session_suspend(session, true);
    person_waits(session, 100);
    session_suspend(session, false);
    person_says(session, ACTION_MENU);
    person_waits(session, 100);
    person_says(session, ACTION_CONTINUE);
    person_waits(session, 59);
    assert_int_equal(status_of(session).stage, STAGE_OWN_TURN);
    person_waits(session, 2);
    assert_int_equal(status_of(session).match->winner, BLACK);
    person_leaves(session);
}

TEST(the_line_mode_is_told_as_the_clock_runs_down)
{
    static const struct {
        Seconds wait;
        const char *said;
    } alarms[] = {{119, "0:01 +2x40s"},
                  {2, "0:39 (2 left)"},
                  {20, "0:19 (2 left)"},
                  {20, "0:39 (1 left)"},
                  {30, "0:09 (1 left)"}};
    Session *session = person_arrives();
    person_types(session, "new friend 2m+2x40s");
    for (size_t i = 0; i < COUNT_OF(alarms); i++) {
        session_clear_messages(session);
        person_waits(session, alarms[i].wait);
        const char *said = text_string(&session->profile.messages.text);
        assert_int_equal(strstr(said, alarms[i].said) != NULL, i > 0);
        assert_int_equal(session_take_bell(session), i + 1 == COUNT_OF(alarms));
    }
    person_leaves(session);
}

TEST(three_losses_bring_the_offer_of_another_rank)
{
    Session *session = person_arrives();
    for (int i = 0; i < 3; i++) {
        person_says(session, i ? ACTION_REMATCH : ACTION_START);
        person_plays(session, "e5");
        person_says(session, ACTION_RESIGN);
        assert_int_equal(status_of(session).has_suggestion, i == 2);
    }
    if (session->profile.messages.face->narrated)
        assert_contains(person_reads(session), "3 losses in a row. Try 30k? Type yes.");
    person_says(session, ACTION_YES);
    assert_int_equal(status_of(session).match->setup.level, KYU(30));
    assert_int_equal(move_in_front(session), 0);
    person_leaves(session);
}

TEST(the_last_games_options_are_remembered)
{
    Session *session = person_arrives();
    session->profile.next_game.size = 13;
    person_says(session, ACTION_START);
    person_leaves(session);
    session = person_arrives();
    person_says(session, ACTION_START);
    assert_int_equal(session_front(session)->game->board.size, 13);
    person_leaves(session);
}

static Session *friends_under(RuleSet rules)
{
    Error error;
    Setup setup = setup_default();
    Session *session = person_arrives();
    setup.opponent = OPPONENT_FRIEND;
    setup.size = 5;
    setup.rules = rules;
    assert_true(session_start_game(session, &setup, &error));
    return session;
}

TEST(under_aga_rules_white_passes_last_and_both_ways_of_counting_agree)
{
    Session *session = friends_under(RULES_AGA);
    person_plays(session, "b1 c1 b2 c2 b3 c3 b4 c4 b5 c5 a3 pass pass");
    GameStatus status = status_of(session);
    const Game *game = &status.match->game;
    Score score;
    assert_int_equal(game_move_number(game), 14);
    score_game(&score, game, &(PointSet){0});
    assert_int_equal(score.territory[BLACK] + game_prisoners(game, BLACK) - score.territory[WHITE] -
                         game_prisoners(game, WHITE),
                     (int)(score_margin(&score) + score.komi));
    person_says(session, ACTION_UNDO);
    assert_int_equal(game_move_number(game), 11);
    person_leaves(session);
}

TEST(under_tromp_taylor_rules_suicide_is_legal_and_two_passes_end_it)
{
    Session *session = friends_under(RULES_TROMP_TAYLOR);
    person_plays(session, "a1 b1 e5 b2 e4 a3 a2");
    assert_int_equal(board_at(&status_of(session).match->game.board, at("a1")), EMPTY);
    person_plays(session, "pass pass");
    assert_int_equal(status_of(session).stage, STAGE_OVER);
    assert_contains(read_file(FINISHED "/*"), "RU[Tromp-Taylor]");
    assert_contains(read_file(FINISHED "/*"), "RE[W+10.5]");
    person_leaves(session);
}

TEST(a_free_handicap_is_placed_stone_by_stone_and_kept_half_done)
{
    Session *session = person_arrives();
    session->profile.next_game.rules = RULES_NEW_ZEALAND;
    session->profile.next_game.handicap = 3;
    person_says(session, ACTION_START);
    assert_contains(person_says(session, ACTION_PASS), "Place the handicap stones");
    person_plays(session, "e5 a1");
    person_says(session, ACTION_UNDO);
    person_leaves(session);

    session = person_arrives();
    person_says(session, ACTION_CONTINUE);
    assert_int_equal(match_stones_to_place(status_of(session).match), 2);
    person_plays(session, "d3 f7");
    assert_int_equal(move_in_front(session), 1);
    assert_contains(read_file(UNFINISHED "/*.sgf"), "AB[dg][ee][fc]PL[W]");
    person_says(session, ACTION_UNDO);
    assert_int_equal(match_stones_to_place(status_of(session).match), 1);
    person_leaves(session);
}

TEST(the_computer_takes_the_star_points_as_its_free_handicap)
{
    Session *session = person_arrives();
    Setup *setup = &session->profile.next_game;
    Error error;
    setup->handicap = 2;
    setup->color = WHITE;
    assert_true(setup_set(setup, SETUP_PLACEMENT, "free", &error));
    person_says(session, ACTION_START);
    assert_int_equal(status_of(session).stage, STAGE_OWN_TURN);
    assert_int_equal(board_at(&session_front(session)->game->board, at("g7")), BLACK);
    person_leaves(session);
}

TEST(new_takes_a_level_by_its_name)
{
    Session *session = person_arrives();
    person_types(session, "new easy");
    assert_int_equal(status_of(session).match->setup.level, LEVEL_EASY);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        both_faces_test(a_command_from_a_file_runs_only_after_a_yes),
        both_faces_test(no_other_way_to_that_game_runs_it_unasked),
        both_faces_test(nothing_in_a_command_can_hide),
        both_faces_test(a_silent_engine_is_reported_after_ten_seconds),
        both_faces_test(the_computer_answers_and_both_moves_are_on_disk),
        both_faces_test(two_passes_lead_through_the_count_to_a_finished_game),
        both_faces_test(a_key_resigns_only_when_pressed_twice_running),
        both_faces_test(clocks_stand_while_the_game_is_covered),
        both_faces_test(three_losses_bring_the_offer_of_another_rank),
        lines_test(the_line_mode_is_told_as_the_clock_runs_down),
        both_faces_test(the_last_games_options_are_remembered),
        both_faces_test(under_aga_rules_white_passes_last_and_both_ways_of_counting_agree),
        both_faces_test(under_tromp_taylor_rules_suicide_is_legal_and_two_passes_end_it),
        both_faces_test(a_free_handicap_is_placed_stone_by_stone_and_kept_half_done),
        both_faces_test(the_computer_takes_the_star_points_as_its_free_handicap),
        lines_test(new_takes_a_level_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
