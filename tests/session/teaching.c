/* The teacher in the line mode: the coach, the count, reviews, lessons and one's own mistakes. */
#include "support/person.h"

#include "session/game/counting.h"
#include "session/game/game_words.h"
#include "session/opening.h"

/* Black's corner lives or dies at B1. */
#define CORNER                                                                                     \
    "(;SZ[9]KM[7.5]AB[ea][eb][ec][ed][ee][fe][ff][fg][fh][fi][gc][hf][ah][bh][ch][dh][di]"         \
    "AW[da][db][dc][dd][de][df][ef][ag][bg][cg][dg][eg][eh][ei][bc]"

static Session *person_opens(const char *record)
{
    Error error;
    write_file("game.sgf", record);
    Session *session = person_arrives();
    assert_true(session_open_path(session, "game.sgf", &error));
    person_waits(session, 0);
    return session;
}

TEST(the_coach_says_why_and_shows_what_follows)
{
    Session *session = person_opens(CORNER "PL[B])");
    person_says(session, ACTION_PLAY_ON);
    assert_contains(person_types(session, "hint"), "Best: B1, which makes a second eye");
    assert_contains(person_types(session, "coach\nh5"),
                    "can now kill them at B1. B1 makes the second");
    assert_contains(person_types(session, "show"), "Black plays H5. White plays B1.");
    assert_contains(person_types(session, "no"), "The move was not played.");
    assert_int_equal(board_at(&status_of(session).match->game.board, at("h5")), EMPTY);
    person_leaves(session);
}

TEST(a_hint_is_played_by_its_letter_and_its_line_takes_no_move)
{
    Session *session = person_opens(CORNER "PL[B])");
    person_says(session, ACTION_PLAY_ON);
    person_says(session, ACTION_HINT);
    person_says(session, ACTION_STEP_ON);
    assert_non_null(status_of(session).line);
    person_gives(session, (Command){.action = ACTION_PLAY, .argument = at("h5")});
    assert_null(status_of(session).line);
    assert_int_equal(board_at(&status_of(session).match->game.board, at("h5")), EMPTY);
    person_gives(session, (Command){.action = ACTION_PLAY_LETTER, .argument = 'a'});
    assert_int_equal(board_at(&status_of(session).match->game.board, at("b1")), BLACK);
    person_leaves(session);
}

TEST(a_rematch_in_the_middle_of_a_game_asks_first)
{
    Session *session = person_starts_game();
    person_plays(session, "d4 e5");
    assert_contains(person_presses(session, ACTION_REMATCH, "a"), "stays in your saved games");
    assert_int_equal(move_in_front(session), 2);
    person_presses(session, ACTION_REMATCH, "a");
    assert_int_equal(move_in_front(session), 0);
    person_leaves(session);
}

TEST(the_count_says_what_a_dead_group_lacks)
{
    Session *session = person_starts_game();
    person_plays(session, "b1 c1 b2 c2 a2 c3 pass b3 pass a3 e3 e4 f4 d4 f5 e5 f6 e6 f7 e7 f8 e8 "
                          "f9 e9 e2 d3 e1 d2 f3 d1 pass");
    const char *said = person_types(session, "pass");
    assert_contains(said, "three black stones at ");
    assert_contains(said, "marked dead: they have only one eye, at A1.");
    PointSet shown;
    Text text = {0};
    GameStatus status = status_of(session);
    assert_int_not_equal(counting_words_mark(&status, NO_POINT, &shown, &text), NO_POINT);
    assert_true(shown.has[at("a1")] && shown.has[at("a2")]);
    text_free(&text);
    assert_contains(person_types(session, "undo"), "to play");
    person_leaves(session);
}

TEST(a_reviewed_mistake_comes_back_as_a_puzzle)
{
    Session *session = person_opens(CORNER ";B[he];W[bi])");
    const char *said = person_types(session, "review black");
    assert_contains(said, "B1 makes the second");
    assert_contains(said, "See the lesson \"Two eyes\"");
    person_leaves(session);
    session = person_arrives();
    Curriculum *curriculum = profile_curriculum(&session->profile);
    size_t unit = curriculum_next_puzzle(curriculum, THEME_OWN, time(NULL));
    assert_int_equal(curriculum->puzzles.units[unit].theme, THEME_OWN);
    assert_contains(course_task(&curriculum->puzzles, unit, 0)->answers, "B1");
    person_leaves(session);
}

TEST(a_finished_game_is_introduced_once_and_reviewed_for_either_side)
{
    Session *session = person_opens(CORNER "PL[B])");
    person_says(session, ACTION_PLAY_ON);
    person_types(session, "h5\nresign");
    const char *said = person_types(session, "review white");
    assert_contains(said, "Komi: ");
    assert_lacks(strstr(said, "Komi: ") + 1, "Komi: ");
    assert_lacks(said, "Black H5 loses");
    person_leaves(session);
}

TEST(a_dead_group_captures_when_it_is_played_out)
{
    Session *session = person_arrives();
    person_types(session, "learn\n19\nc1\ntry");
    assert_contains(person_types(session, "b1"), "White plays D1 and captures");
    person_leaves(session);
}

TEST(a_lesson_is_read_out_and_answered_in_words)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "learn"), "Ladders");
    assert_contains(person_types(session, "1"), "type its name");
    assert_contains(person_types(session, "d4"), "Type next to go on.");
    assert_contains(person_types(session, "leave"), "Ladders");
    assert_contains(person_types(session, "35"), "Puzzle ");
    const char *nudge = person_types(session, "hint");
    assert_contains(nudge, "Ask again for the answer.");
    assert_lacks(nudge, "Hint: try");
    assert_contains(person_types(session, "hint"), "Hint: try");
    person_leaves(session);
}

TEST(saved_games_are_listed_continued_and_deleted_by_number)
{
    Session *session = person_starts_game();
    person_plays(session, "e5 c3");
    const char *list = person_types(session, "games");
    assert_contains(list, "1: ");
    assert_contains(list, "unfinished, move 2\n");
    assert_lacks(list, "2: ");
    assert_contains(person_types(session, "open 2"), "There is no number 2");
    assert_contains(person_types(session, "open 1"), "White plays C3");
    person_types(session, "games\ndelete 1");
    assert_null(session_unfinished(session));
    person_leaves(session);
}

TEST(a_line_is_stepped_through_in_words)
{
    Session *session = person_opens(CORNER "PL[B])");
    person_says(session, ACTION_PLAY_ON);
    person_types(session, "coach\nh5\nshow");
    assert_contains(person_types(session, "next"), "White plays B1.");
    assert_contains(person_types(session, "row 1"), "B1");
    assert_contains(person_types(session, "back\nback"), "The board shows the game.");
    person_leaves(session);
}

TEST(leaving_a_line_goes_back_to_the_game)
{
    Session *session = person_opens(CORNER "PL[B])");
    person_says(session, ACTION_PLAY_ON);
    person_types(session, "coach\nh5\nshow");
    assert_contains(person_types(session, "leave"), "The board shows the game.");
    assert_contains(person_types(session, "yes"), "Black plays H5.");
    assert_contains(person_types(session, "leave"), "Type continue for your game");
    person_leaves(session);
}

TEST(a_seki_is_left_standing_and_a_letter_answers_a_choice)
{
    Session *session = person_arrives();
    person_types(session, "learn\n20\nnext");
    assert_contains(person_types(session, "d6"), "Right!");
    const char *said = person_types(session, "next\ng1");
    assert_contains(said, "two shared liberties");
    assert_lacks(said, "White plays");
    assert_contains(person_types(session, "learn\n24\nb"), "Right!");
    person_leaves(session);
}

TEST(problems_in_the_variations_of_an_empty_root_are_told_apart)
{
    Error error;
    write_file("set.sgf", "(;SZ[9](;AW[ab][bb]AB[cc](;B[aa]C[Incorrect.])(;B[ba]))"
                          "(;AB[ab]AW[dd];W[ba]C[RIGHT]))");
    Session *session = person_arrives();
    assert_true(session_open_problems(session, (char *[]){(char[]){"set.sgf"}}, 1, &error));
    assert_contains(person_types(session, "a9"), "Not quite");
    assert_contains(person_types(session, "next"), "Problem 2 of 2");
    assert_contains(person_types(session, "b9"), "Right!");
    person_leaves(session);
}

TEST(the_estimate_is_help_and_new_takes_choices)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "new 7 22k"), "7x7");
    assert_int_equal(status_of(session).match->setup.level, KYU(22));
    assert_false(status_of(session).match->helped);
    person_types(session, "estimate");
    assert_true(status_of(session).match->helped);
    assert_contains(person_types(session, "new huge"), "\"huge\" is no size");
    person_leaves(session);
}

TEST(a_game_that_was_never_touched_does_not_displace_the_one_on_offer)
{
    Error error;
    Session *session = person_starts_game();
    person_plays(session, "e5 c3 g3");
    person_leaves(session);
    for (int visit = 0; visit < 2; visit++) {
        session = person_arrives();
        session->profile.next_game.color = WHITE;
        assert_true(session_greet_and_start(session, &error));
        assert_contains(person_waits(session, 0), "at move 3");
        person_types(session, "status");
        assert_int_equal(move_in_front(session), 1);
        person_leaves(session);
    }
}

TEST(a_review_shows_both_lines_and_is_saved_with_its_comments)
{
    PageView page;
    Session *session = person_opens(CORNER ";B[he];W[bi])");
    person_types(session, "review black");
    assert_contains(person_types(session, "show"), "The line: Black plays B1.");
    assert_contains(person_types(session, "show"), "What the mistake allows: White plays B1.");
    session_view_page(session, &page);
    assert_contains(page.prompt.bytes, "What the mistake allows, 1 of ");
    page_view_free(&page);
    person_types(session, "save reviewed.sgf");
    assert_contains(read_file("reviewed.sgf"), "better is B1");
    assert_contains(read_file("reviewed.sgf"), "(;B[bi]");
    person_leaves(session);
}

TEST(the_guided_game_gives_tips_and_counts_as_a_lesson)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "learn\n11\nbegin"), "Tip: Start anywhere at least two");
    assert_true(status_of(session).match->guided);
    person_types(session, "resign");
    assert_contains(person_types(session, "learn"), "A guided game on 9x9, done");
    person_leaves(session);
}

TEST(a_hint_to_pass_says_why)
{
    Session *session = person_opens("(;SZ[5]KM[0.5]AB[ca:ce][ab:bb][ad:bd]AW[da:de][eb][ed]PL[B])");
    person_says(session, ACTION_PLAY_ON);
    assert_contains(person_types(session, "hint"), "Best: pass.\nThe areas are settled");
    person_leaves(session);
}

TEST(help_lists_the_words_of_the_activity_in_front)
{
    Session *session = person_starts_game();
    const char *help = person_types(session, "help");
    assert_contains(help, "board draws the board");
    assert_contains(help, "pass, undo and resign");
    assert_contains(help, "quit ends the program.\n");
    assert_lacks(help, "promote");
    help = person_types(session, "games\nhelp");
    assert_contains(help, "more lists older games");
    assert_lacks(help, "board draws the board");
    person_leaves(session);
}

TEST(after_the_last_mistake_comes_the_summary_and_show_is_never_silent)
{
    Session *session = person_opens(CORNER ";B[he];W[bi])");
    person_types(session, "review black");
    assert_contains(person_types(session, "mistake"), "all the mistakes.\nWhat cost Black most:");
    assert_contains(person_types(session, "show"), "at a mistake of a review");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(the_coach_says_why_and_shows_what_follows),
        screen_test(a_hint_is_played_by_its_letter_and_its_line_takes_no_move),
        screen_test(a_rematch_in_the_middle_of_a_game_asks_first),
        lines_test(the_count_says_what_a_dead_group_lacks),
        lines_test(a_reviewed_mistake_comes_back_as_a_puzzle),
        lines_test(a_finished_game_is_introduced_once_and_reviewed_for_either_side),
        lines_test(a_dead_group_captures_when_it_is_played_out),
        lines_test(a_lesson_is_read_out_and_answered_in_words),
        lines_test(saved_games_are_listed_continued_and_deleted_by_number),
        lines_test(a_line_is_stepped_through_in_words),
        lines_test(leaving_a_line_goes_back_to_the_game),
        lines_test(a_seki_is_left_standing_and_a_letter_answers_a_choice),
        lines_test(problems_in_the_variations_of_an_empty_root_are_told_apart),
        lines_test(the_estimate_is_help_and_new_takes_choices),
        lines_test(a_game_that_was_never_touched_does_not_displace_the_one_on_offer),
        lines_test(a_review_shows_both_lines_and_is_saved_with_its_comments),
        lines_test(the_guided_game_gives_tips_and_counts_as_a_lesson),
        lines_test(a_hint_to_pass_says_why),
        lines_test(help_lists_the_words_of_the_activity_in_front),
        lines_test(after_the_last_mistake_comes_the_summary_and_show_is_never_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
