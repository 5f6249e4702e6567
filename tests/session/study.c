/* Stepping through a record, and trying moves in it. */
#include "support/person.h"

#include "base/rng.h"
#include "session/opening.h"
#include "session/study/study.h"

static Session *study_of(const char *sgf)
{
    Error error;
    write_file("record.sgf", sgf);
    Session *session = person_arrives();
    assert_true(session_open_path(session, "record.sgf", &error));
    return session;
}

static bool may_quit(Session *session)
{
    messages_clear(&session->profile.messages);
    return session_may_quit(session, "q");
}

TEST(every_way_out_asks_before_it_drops_tried_moves)
{
    static const Action ways[] = {ACTION_LEAVE, ACTION_MENU, ACTION_PLAY_ON};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Session *session = study_of("(;SZ[9];B[ee];W[cc])");
        assert_true(may_quit(session));
        person_plays(session, "d4");
        person_says(session, ACTION_STOP);
        assert_false(may_quit(session));
        assert_contains(person_presses(session, ways[i], "b"),
                        "The moves that you tried are not saved.");
        assert_int_equal(screen_in_front(session), IN_STUDY);
        person_presses(session, ways[i], "b");
        assert_int_not_equal(screen_in_front(session), IN_STUDY);
        person_leaves(session);
    }
}

TEST(moves_that_are_written_or_taken_back_or_on_record_need_no_question)
{
    Session *session = study_of("(;SZ[9];B[ee];W[cc])");
    person_plays(session, "e5 d4");
    person_says(session, ACTION_UNDO);
    assert_true(may_quit(session));
    person_plays(session, "d4");
    assert_int_equal(session_write(session, "record.sgf", FILE_MUST_BE_NEW), SAVE_TAKEN);
    assert_false(may_quit(session));
    assert_int_equal(session_write(session, "record.sgf", FILE_REPLACE), SAVE_DONE);
    assert_contains(read_file("record.sgf"), ";W[df]");
    person_says(session, ACTION_STOP);
    assert_true(may_quit(session));
    person_plays(session, "d4 f6");
    assert_false(may_quit(session));
    person_leaves(session);
}

TEST(moves_tried_in_one_game_of_a_file_outlast_a_look_at_another)
{
    Session *session = study_of("(;SZ[9];B[ee])(;SZ[7];B[dd])");
    person_says(session, ACTION_OPEN);
    person_plays(session, "a1");
    person_says(session, ACTION_NEXT_GAME);
    assert_false(may_quit(session));
    assert_int_equal(session_write(session, "both.sgf", FILE_MUST_BE_NEW), SAVE_DONE);
    assert_contains(read_file("both.sgf"), ";B[ai]");
    assert_contains(read_file("both.sgf"), ";B[dd]");
    person_leaves(session);
}

TEST(a_review_over_tried_moves_asks_too)
{
    Session *session = study_of("(;SZ[5];B[cc];W[bb])");
    person_plays(session, "a1");
    person_says(session, ACTION_STOP);
    person_says(session, ACTION_REVIEW);
    assert_non_null(((Study *)session_front(session))->review);
    assert_false(may_quit(session));
    person_presses(session, ACTION_LEAVE, "b");
    assert_int_equal(screen_in_front(session), IN_STUDY);
    person_leaves(session);
}

enum { LONG_GAME = 3000 };

/* Random moves on 9x9, so that there are many captures. */
static Session *study_of_long_game(void)
{
    Rng rng = {3};
    Game game;
    Text sgf = {0};
    game_of(
        &game,
        "......... ......... ......... ......... ......... ......... ......... ......... .........",
        BLACK, RULES_JAPANESE);
    text_add(&sgf, "(;SZ[9]");
    while (game_move_number(&game) < LONG_GAME) {
        int column = rng_below(&rng, 9);
        int row = rng_below(&rng, 9);
        Color color = rng_below(&rng, 2) ? BLACK : WHITE;
        if (game_check(&game, color, point_at(column, row)).legality != MOVE_LEGAL)
            continue;
        game_play(&game, color, point_at(column, row));
        text_printf(&sgf, ";%c[%c%c]", color == BLACK ? 'B' : 'W', 'a' + column, 'i' - row);
    }
    text_add(&sgf, ")");
    Session *session = study_of(sgf.bytes);
    text_free(&sgf);
    game_free(&game);
    return session;
}

/* Playing a move writes its step of the line anew, which removes a mark that is put there. */
static int moves_played_for(Session *session, Action action)
{
    const Game *game = session_front(session)->game;
    for (size_t i = 0; i < game->length; i++)
        game->line[i].captured = UINT16_MAX;
    person_says(session, action);
    int played = 0;
    for (size_t i = 0; i < game->length; i++)
        played += game->line[i].captured != UINT16_MAX;
    return played;
}

TEST(a_step_does_not_replay_the_line)
{
    Session *session = study_of_long_game();
    person_says(session, ACTION_LAST);
    assert_int_equal(move_in_front(session), LONG_GAME);
    for (int i = 0; i < 200; i++) {
        int played = moves_played_for(session, i < 100 ? ACTION_STEP_BACK : ACTION_STEP_ON);
        assert_in_range(played, i < 100 ? 0 : 1, i < 100 ? 64 : 1);
    }
    assert_int_equal(move_in_front(session), LONG_GAME);
    person_leaves(session);
}

TEST(stepping_gives_the_board_that_a_replay_gives)
{
    Rng rng = {5};
    Session *session = study_of_long_game();
    const Game *game = session_front(session)->game;
    for (int i = 0; i < 300; i++) {
        Action action =
            (Action)(ACTION_STEP_BACK + rng_below(&rng, ACTION_NEXT - ACTION_STEP_BACK + 1));
        if (i % 5)
            person_gives(session, (Command){.action = action, .argument = rng_below(&rng, 400)});
        else
            person_gives(session, (Command){.action = i % 20 ? ACTION_PLAY : ACTION_UNDO,
                                            .argument = point_at(i % 9, i % 7)});
        Game replayed;
        game_copy_line(&replayed, game);
        assert_int_equal(game_move_number(&replayed), game_move_number(game));
        assert_int_equal(replayed.board.hash, game->board.hash);
        assert_memory_equal(replayed.board.captures, game->board.captures,
                            sizeof game->board.captures);
        game_free(&replayed);
    }
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        screen_test(every_way_out_asks_before_it_drops_tried_moves),
        screen_test(moves_that_are_written_or_taken_back_or_on_record_need_no_question),
        screen_test(moves_tried_in_one_game_of_a_file_outlast_a_look_at_another),
        screen_test(a_review_over_tried_moves_asks_too),
        screen_test(a_step_does_not_replay_the_line),
        screen_test(stepping_gives_the_board_that_a_replay_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
