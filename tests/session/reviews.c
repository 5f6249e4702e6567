/* Reviews in a session: made while the person thinks, asked about, and summed up as progress. */
#include "support/person.h"

#include "session/game/local_game.h"
#include "session/learn/path.h"
#include "session/study/reviewing.h"
#include "session/study/saving.h"

#define BRIEF_REVIEWS "review-time = 1s\n"
#define REVIEWS DATA_FOLDER "/reviews/*.sgf"

/* Black leaves the corner to die. The last move tells one game from another. */
static void write_fight(const char *path, char last)
{
    char sgf[400];
    snprintf(
        sgf, sizeof sgf,
        "(;SZ[9]KM[7.5]PB[Ann]PW[Bob]AB[ea:ee][fe:fi][gc][hf][ah:dh][di]AW[da:df][bc][ef:ei][ag:dg]"
        ";B[he];W[bi];B[hb];W[bb];B[ia];W[aa];B[ii];W[ab];B[i%c])",
        last);
    write_file(path, sgf);
}

TEST(a_game_is_reviewed_while_the_person_thinks_and_then_the_program_sleeps)
{
    write_file(SETTINGS_FILE, BRIEF_REVIEWS "rank = 18k\n");
    Session *session = person_arrives();
    person_types(session, "new 9 10k black\ne5\na1\nj1\na9\nj9");
    person_waits(session, 1);
    const Debrief *debrief = status_of(session).debrief;
    assert_false(debrief->behind);
    assert_true(findings_list(debrief->review, false).count > 0);
    const char *ending = person_types(session, "resign");
    const char *lesson = strstr(ending, "To learn: Black's ");
    assert_non_null(lesson);
    char line[32];
    snprintf(line, sizeof line, "Move %ld: Black",
             strtol(strstr(lesson, "at move ") + strlen("at move "), NULL, 10));
    assert_int_equal(count_files(REVIEWS), 1);
    session_do(session, (Command){.action = ACTION_REVIEW});
    assert_true(as_study(session_front(session))->review->review.done);
    assert_contains(person_waits(session, 0), line);
    assert_contains(person_types(session, "progress"), "From 1 reviewed game.");
    person_leaves(session);
}

TEST(nothing_is_done_in_advance_for_a_guest)
{
    ProfileOptions options = person_options();
    options.quota = (Quota){.guest = true, .thinking = 1, .idle = NEVER, .disk = 1 << 20};
    Session *session = session_new(&options);
    person_types(session, "new 9 10k black\ne5\na1\nj1\na9\nj9");
    person_waits(session, 1);
    assert_null(status_of(session).debrief->review);
    person_leaves(session);
}

TEST(what_if_in_a_game_answers_and_plays_nothing)
{
    Session *session = person_arrives();
    person_types(session, "new 9 10k black\ne5");
    const char *said = person_types(session, "what-if a1");
    assert_contains(said, "Black A1 loses");
    assert_contains(said, "After A1: White ");
    assert_int_equal(move_in_front(session), 2);
    assert_int_equal(status_of(session).unrated, UNRATED_HELP);
    assert_contains(person_types(session, "show"), "Black plays A1. White plays");
    assert_contains(person_types(session, "what-if e5"), "E5");
    assert_int_equal(move_in_front(session), 2);
    person_leaves(session);
}

TEST(what_if_at_a_mistake_tries_another_move_in_its_place)
{
    write_file(SETTINGS_FILE, BRIEF_REVIEWS);
    write_fight("fight.sgf", 'h');
    Session *session = person_arrives();
    assert_contains(person_types(session, "open fight.sgf\nreview black"),
                    "Move 1: Black H5 loses");
    const char *said = person_types(session, "what-if a1");
    assert_contains(said, "Black A1 loses");
    assert_contains(said, "After A1: White ");
    BoardView board;
    session_view_board(session, &board);
    assert_true(board.marked.has[at("b2")]);
    board_view_free(&board);
    assert_contains(person_types(session, "undo\nb1"), "Black B1 is as good as any move here.");
    assert_contains(person_types(session, "show"), "The line: White plays");
    person_types(session, "stop");
    assert_int_equal(as_study(session_front(session))->mode, STUDY_REVIEWING);
    assert_false(study_has_changes(as_study(session_front(session))));
    person_types(session, "stop\nj9");
    assert_true(study_has_changes(as_study(session_front(session))));
    person_leaves(session);
}

TEST(the_name_of_a_setting_alone_asks_for_its_value)
{
    write_file(SETTINGS_FILE, "players = ann\n");
    Session *session = person_arrives();
    assert_contains(person_types(session, "settings players"), "players \"ann\".");
    assert_contains(person_types(session, "settings komi"), "komi by the rules.");
    assert_contains(person_types(session, "settings"), "players \"ann\", review-time auto.");
    assert_string_equal(read_file(SETTINGS_FILE), "players = ann\n");
    person_leaves(session);
}

TEST(progress_opens_its_examples_and_chooses_the_next_lesson)
{
    write_file(SETTINGS_FILE, BRIEF_REVIEWS "players = ann\nrank = 10k\n");
    Session *session = person_arrives();
    assert_int_equal(path_next_step(&session->profile, false).kind, STEP_GAME);
    for (const char *last = "defgh"; *last; last++) {
        write_fight("fight.sgf", *last);
        person_types(session, "open fight.sgf\nreview\nhome");
    }
    NextStep step = path_next_step(&session->profile, false);
    const Curriculum *curriculum = profile_curriculum(&session->profile);
    assert_int_equal(step.kind, STEP_LESSON);
    assert_string_equal(curriculum->lessons.units[step.lesson].title, "Vital points");
    assert_contains(person_types(session, "progress"), "2: Groups that died: ");
    assert_contains(person_types(session, "2"), "5: ");
    assert_contains(person_types(session, "5"), "Black H5 loses");
    assert_true(reviewing_is_at_mistake(as_study(session_front(session))));
    person_types(session, "leave");
    assert_int_equal(screen_in_front(session), IN_EXAMPLES);
    person_leaves(session);
}

TEST(an_own_mistake_comes_back_on_later_days)
{
    enum { DAY = 86400 };
    write_file(SETTINGS_FILE, BRIEF_REVIEWS "players = ann\n");
    write_fight("fight.sgf", 'h');
    Session *session = person_arrives();
    person_types(session, "open fight.sgf\nreview");
    person_leaves(session);
    session = person_arrives();
    Curriculum *curriculum = profile_curriculum(&session->profile);
    time_t now = time(NULL);
    assert_int_equal(curriculum_count_due(curriculum, now), 0);
    assert_int_equal(curriculum_count_due(curriculum, now + DAY), 1);
    size_t puzzle = curriculum_next_puzzle(curriculum, THEME_COUNT, now + DAY);
    assert_int_equal(curriculum->puzzles.units[puzzle].theme, THEME_OWN);
    curriculum_try_puzzle(curriculum, puzzle, true);
    assert_int_equal(curriculum_count_due(curriculum, now + DAY), 0);
    assert_int_equal(curriculum_count_due(curriculum, now + 3 * (time_t)DAY), 1);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_game_is_reviewed_while_the_person_thinks_and_then_the_program_sleeps),
        lines_test(nothing_is_done_in_advance_for_a_guest),
        lines_test(what_if_in_a_game_answers_and_plays_nothing),
        lines_test(what_if_at_a_mistake_tries_another_move_in_its_place),
        lines_test(the_name_of_a_setting_alone_asks_for_its_value),
        lines_test(progress_opens_its_examples_and_chooses_the_next_lesson),
        lines_test(an_own_mistake_comes_back_on_later_days),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
