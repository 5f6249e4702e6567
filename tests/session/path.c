/* Home: the next step, the daily puzzle, the run of days, and what the end of a game says. */
#include "support/person.h"

#include "session/learn/lesson_state.h"
#include "session/learn/path.h"
#include "teach/review/remedy.h"

#define PROGRESS DATA_FOLDER "/progress"
#define DAY 86400

static NextStep step_of(Session *session)
{
    return path_next_step(&session->profile, session_unfinished(session) != NULL);
}

static const Lesson *lesson_of(const Session *session)
{
    assert_int_equal(screen_in_front(session), IN_LESSON);
    return (const Lesson *)session_front(session);
}

/* Each event is so many days old. */
static void write_progress(const char *const *events, const int *ages, int count)
{
    Text text = {0};
    text_add(&text, "tengen progress 1\n");
    for (int i = 0; i < count; i++)
        text_printf(&text, "%s %lld\n", events[i],
                    (long long)time(NULL) - (long long)ages[i] * DAY);
    write_file(PROGRESS, text.bytes);
    text_free(&text);
}

TEST(a_first_start_leads_through_capture_go_to_a_whole_game)
{
    Session *session = person_arrives();
    bool captured = false;
    assert_contains(person_types(session, "home"), "New to Go?");
    person_types(session, "step");
    for (int boards = 0; screen_in_front(session) != IN_GAME; boards++) {
        assert_in_range(boards, 0, 40);
        captured |= lesson_of(session)->exercise.task->goal == GOAL_FIRST_CAPTURE;
        person_types(session, "next");
    }
    assert_true(captured && status_of(session).match->guided);
    assert_int_equal(status_of(session).match->setup.size, 9);
    person_leaves(session);
}

TEST(a_point_after_a_wrong_answer_is_another_try)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "step\nb2"), "Not quite.");
    assert_contains(person_types(session, "d4"), "Right!");
    person_leaves(session);
}

TEST(a_lesson_that_was_left_goes_on_from_its_board)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "step\nd4\nstep"), "2 of 3");
    assert_contains(person_types(session, "home\nstep"), "2 of 3");
    person_leaves(session);
}

TEST(a_lost_game_leads_to_its_lesson_its_review_and_on)
{
    write_file(SETTINGS_FILE, "rank = 18k\n");
    Session *session = person_arrives();
    assert_int_equal(step_of(session).kind, STEP_GAME);
    assert_int_equal(step_of(session).game.level, KYU(18));
    person_types(session, "step\ne5");
    assert_int_equal(step_of(session).kind, STEP_CONTINUE);
    const char *said = person_types(session, "a1\nj1\na9\nj9\nb1\nresign");
    assert_contains(said, "Done well: ");
    assert_contains(said, "To learn: Black's ");
    const char *title = status_of(session).debrief->lesson;
    person_types(session, "lesson");
    assert_string_equal(lesson_unit(lesson_of(session))->title, title);
    person_leaves(session);

    session = person_arrives();
    assert_contains(person_types(session, "home"), "Review your last game");
    assert_contains(person_types(session, "step"), "loses");
    assert_contains(person_types(session, "home"), "Next lesson: Driving");
    person_leaves(session);
}

TEST(every_lesson_that_a_debrief_names_is_there)
{
    Session *session = person_arrives();
    const Curriculum *curriculum = profile_curriculum(&session->profile);
    for (Skill skill = SKILL_ATARI; skill < SKILL_NONE; skill++) {
        size_t lesson = curriculum_lesson_titled(curriculum, remedy_lesson(skill, KYU(25)));
        assert_true(lesson < curriculum_course_of(curriculum, 0).end);
    }
    person_leaves(session);
}

TEST(a_missed_puzzle_is_the_next_step_a_day_later)
{
    write_file(SETTINGS_FILE, "rank = 3k\n");
    Session *session = person_arrives();
    char event[80];
    snprintf(event, sizeof event, "missed %s",
             profile_curriculum(&session->profile)->puzzles.units[7].name);
    person_leaves(session);
    write_progress((const char *[]){event}, (int[]){1}, 1);
    session = person_arrives();
    assert_contains(person_types(session, "home"), "Puzzles to try again: 1 is due.");
    person_types(session, "step");
    assert_int_equal(lesson_of(session)->unit, 7);
    assert_contains(person_types(session, "skip"), "No more puzzles are due.");
    assert_int_equal(step_of(session).kind, STEP_GAME);
    person_leaves(session);
}

TEST(the_daily_puzzle_suits_the_rank_stays_for_the_day_and_changes_with_it)
{
    write_file(SETTINGS_FILE, "rank = 5k\n");
    Session *session = person_arrives();
    const Curriculum *curriculum = profile_curriculum(&session->profile);
    int changes = 0;
    int grades = 0;
    for (time_t day = 20000; day < 20100; day++) {
        size_t puzzle = curriculum_daily_puzzle(curriculum, day * DAY);
        changes += puzzle != curriculum_daily_puzzle(curriculum, (day + 1) * DAY);
        grades += curriculum->puzzles.units[puzzle].grade;
    }
    assert_true(changes > 90);
    assert_in_range(grades / 100, KYU(11), KYU(7));
    person_types(session, "daily");
    size_t today = lesson_of(session)->unit;
    assert_lacks(person_types(session, "skip"), "today's puzzle");
    person_leaves(session);
    session = person_arrives();
    person_types(session, "daily");
    assert_int_equal(lesson_of(session)->unit, today);
    person_leaves(session);
}

TEST(a_run_of_days_is_marked_once_a_day_and_a_gap_ends_it)
{
    const char *events[] = {"played -", "played -", "played -"};
    write_progress(events, (int[]){5, 2, 1}, 3);
    Session *session = person_arrives();
    assert_contains(person_types(session, "home"), "2 days in a row");
    assert_contains(person_types(session, "daily\nskip"), "3 days in a row!");
    assert_lacks(person_types(session, "learn\n35\nskip"), "in a row");
    person_leaves(session);
    write_progress(events, (int[]){5, 4, 3}, 3);
    session = person_arrives();
    assert_lacks(person_types(session, "home\ndaily\nskip"), "in a row");
    person_leaves(session);
}

TEST(a_moment_moves_briefly_and_then_costs_nothing)
{
    Session *session = person_arrives();
    Wait wait = {0};
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    match_resign((Match *)status_of(session).match, WHITE);
    person_waits(session, 0);
    assert_contains(session_view_messages(session).moment, "Well played!\nA new rank: ");
    person_waits(session, 1);
    assert_int_equal(session_view_messages(session).moment_frame, MOMENT_FRAMES);
    person_waits(session, 3);
    assert_string_equal(session_view_messages(session).moment, "");
    wait_reset(&wait);
    session_add_waits(session, &wait);
    assert_true(wait.deadline == NEVER);
    wait_free(&wait);
    person_leaves(session);
}

TEST(the_last_lesson_of_a_course_is_marked)
{
    Session *session = person_arrives();
    Curriculum *curriculum = profile_curriculum(&session->profile);
    for (size_t lesson = 1; lesson < curriculum_course_of(curriculum, 0).end; lesson++)
        curriculum_finish_lesson(curriculum, lesson);
    assert_contains(person_types(session, "learn\n1\nnext\nnext"), "finished the first course!");
    assert_lacks(person_types(session, "learn\n1\nnext\nnext"), "finished the first course!");
    person_leaves(session);
}

TEST(the_lead_is_followed_over_a_line_and_its_changes)
{
    write_file("game.sgf",
               "(;SZ[9]KM[7];B[ee];W[aa];B[cc];W[ai];B[gg];W[ii];B[cg];W[ia];B[gc];W[ba])");
    Session *session = person_arrives();
    assert_contains(person_types(session, "open game.sgf\ngraph"), "; 10: Black by ");
    const LeadCurve *curve = as_study(session_front(session))->curve;
    assert_true(curve->count == 11 && curve->points[10].lead > 30);
    person_types(session, "go 9\ne2");
    lead_curve_follow((LeadCurve *)curve, session_front(session)->game);
    assert_int_equal(curve->read, 10);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_first_start_leads_through_capture_go_to_a_whole_game),
        lines_test(a_point_after_a_wrong_answer_is_another_try),
        lines_test(a_lesson_that_was_left_goes_on_from_its_board),
        lines_test(a_lost_game_leads_to_its_lesson_its_review_and_on),
        lines_test(every_lesson_that_a_debrief_names_is_there),
        lines_test(a_missed_puzzle_is_the_next_step_a_day_later),
        lines_test(the_daily_puzzle_suits_the_rank_stays_for_the_day_and_changes_with_it),
        lines_test(a_run_of_days_is_marked_once_a_day_and_a_gap_ends_it),
        screen_test(a_moment_moves_briefly_and_then_costs_nothing),
        lines_test(the_last_lesson_of_a_course_is_marked),
        lines_test(the_lead_is_followed_over_a_line_and_its_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
