/* Lessons and puzzles. */
#include "support/person.h"

#include "session/learn/lesson_state.h"

static const Lesson *lesson_of(const Session *session)
{
    assert_int_equal(screen_in_front(session), IN_LESSON);
    return (const Lesson *)session_front(session);
}

/* Plays the hints until the board is solved. */
static void solve(Session *session)
{
    const Exercise *exercise = &lesson_of(session)->exercise;
    for (int turn = 0; exercise->phase != EXERCISE_SOLVED; turn++) {
        assert_in_range(turn, 0, 50);
        person_says(session, ACTION_HINT);
        person_says(session, ACTION_HINT);
        person_waits(session, 1);
        assert_int_not_equal(exercise->hint, NO_POINT);
        person_gives(session, (Command){.action = ACTION_PLAY, .argument = exercise->hint});
        while (exercise->phase == EXERCISE_MOVING)
            person_waits(session, 1);
    }
}

TEST(a_finished_lesson_is_kept_and_the_next_one_follows)
{
    Session *session = person_arrives();
    person_says(session, ACTION_LEARN);
    person_says(session, ACTION_OPEN);
    while (lesson_of(session)->unit == 0) {
        solve(session);
        person_says(session, ACTION_NEXT);
    }
    assert_contains(person_waits(session, 0), "You have finished");
    person_says(session, ACTION_LEAVE);
    assert_int_equal(session_front(session)->selected, 1);
    assert_contains(read_file(DATA_FOLDER "/progress"), "learned stones ");
    person_leaves(session);
}

TEST(only_the_first_try_at_a_puzzle_counts)
{
    Session *session = person_arrives();
    person_says(session, ACTION_LEARN);
    session_front(session)->selected = (int)profile_curriculum(&session->profile)->lessons.count;
    person_says(session, ACTION_OPEN);
    size_t first = lesson_of(session)->unit;
    solve(session);
    person_says(session, ACTION_UNDO);
    solve(session);
    person_says(session, ACTION_NEXT);
    assert_int_not_equal(lesson_of(session)->unit, first);
    const char *progress = read_file(DATA_FOLDER "/progress");
    assert_non_null(strstr(progress, "missed"));
    assert_lacks(strstr(progress, "missed") + 1, "missed");
    assert_lacks(progress, "solved");
    person_leaves(session);
}

TEST(the_diagram_shows_a_lessons_letters_and_an_undo_is_told)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "learn\n1\nboard"), " a ");
    assert_contains(person_types(session, "learn\n5\nd3\nundo"), "Took back 2 moves.");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        screen_test(a_finished_lesson_is_kept_and_the_next_one_follows),
        screen_test(only_the_first_try_at_a_puzzle_counts),
        lines_test(the_diagram_shows_a_lessons_letters_and_an_undo_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
