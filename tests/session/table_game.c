/* A game at a table. Each player has a folder of their own in the home. */
#include "support/person.h"

#include "session/game/game_words.h"
#include "table/table.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    SetupField field;
    const char *value;
} Term;

/* The last term has no value. */
static Session *sit_down_on(const char *player, const Term *terms)
{
    Error error;
    person_becomes(player);
    Session *session = person_arrives();
    for (const Term *term = terms; term && term->value; term++)
        assert_true(setup_set(&session->profile.next_game, term->field, term->value, &error));
    person_says(session, ACTION_TABLES);
    person_gives(session, (Command){.action = ACTION_JOIN, .text = "club"});
    assert_true(status_of(session).remote);
    return session;
}

static Session *sit_down(const char *player)
{
    return sit_down_on(player, NULL);
}

/* Takes in what has happened, and returns the session. */
static Session *as(const char *player, Session *session)
{
    person_becomes(player);
    messages_clear(&session->profile.messages);
    session->profile.messages.bell = false;
    person_waits(session, LOOK_INTERVAL);
    return session;
}

TEST(the_bell_rings_for_a_move_even_under_the_help)
{
    Session *ann = sit_down("ann");
    Session *bob = sit_down("bob");
    session_suspend(as("bob", bob), true);
    assert_false(as("bob", bob)->profile.messages.bell);
    person_plays(as("ann", ann), "e5");
    assert_true(as("bob", bob)->profile.messages.bell);
    assert_int_equal(status_of(bob).stage, STAGE_OWN_TURN);
    assert_contains(person_reads(bob), "Black plays E5.");
    assert_false(as("bob", bob)->profile.messages.bell);
    person_leaves(bob);
    person_leaves(as("ann", ann));
}

TEST(the_same_news_twice_is_told_twice)
{
    Session *ann = sit_down("ann");
    Session *bob = sit_down("bob");
    session_game(bob)->announces_remarks = true;
    for (int i = 0; i < 2; i++) {
        person_gives(as("ann", ann), (Command){.action = ACTION_SAY, .text = "hello"});
        assert_contains(person_reads(as("bob", bob)), "Black: hello");
        assert_lacks(person_reads(as("bob", bob)), "hello");
    }
    person_leaves(bob);
    person_leaves(as("ann", ann));
}

static bool shows_as_away(const Session *session, Color color)
{
    GameStatus status = status_of(session);
    Text name = {0};
    game_words_player(&status, color, &name);
    bool away = strstr(name.bytes, "(away)");
    text_free(&name);
    return away;
}

static pid_t seat_in_child(const char *player, const Term *terms)
{
    int seated[2];
    char byte = 0;
    assert_int_equal(pipe(seated), 0);
    pid_t pid = fork();
    if (pid == 0) {
        alarm(60);
        sit_down_on(player, terms);
        if (write(seated[1], &byte, 1) == 1)
            pause();
        _exit(1);
    }
    close(seated[1]);
    assert_int_equal(read(seated[0], &byte, 1), 1);
    close(seated[0]);
    return pid;
}

TEST(a_killed_player_is_shown_as_away)
{
    pid_t pid = seat_in_child("ann", NULL);
    Session *bob = sit_down("bob");
    assert_false(shows_as_away(as("bob", bob), BLACK));
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    assert_true(shows_as_away(as("bob", bob), BLACK));
    if (bob->profile.messages.face->narrated)
        assert_contains(person_reads(bob), "has left.");
    Session *ann = sit_down("ann");
    assert_false(shows_as_away(as("bob", bob), BLACK));
    person_leaves(bob);
    person_leaves(as("ann", ann));
}

TEST(a_game_is_counted_and_played_again_with_the_colours_changed)
{
    Session *ann = sit_down("ann");
    Session *bob = sit_down("bob");
    person_plays(as("ann", ann), "e5");
    person_says(ann, ACTION_UNDO);
    assert_int_equal(status_of(as("bob", bob)).asks_undo, BLACK);
    person_says(bob, ACTION_NO);
    person_plays(bob, "pass");
    person_plays(as("ann", ann), "pass");
    assert_int_equal(status_of(as("bob", bob)).stage, STAGE_COUNT);
    person_says(bob, ACTION_ACCEPT_COUNT);
    person_says(as("ann", ann), ACTION_ACCEPT_COUNT);
    assert_contains(person_reads(as("bob", bob)), "Black wins by 73.5");
    assert_contains(read_file("bob/tengen/finished/*.sgf"), "RE[B+73.5]");
    person_says(bob, ACTION_REMATCH);
    person_says(as("ann", ann), ACTION_REMATCH);
    assert_int_equal(status_of(ann).color, WHITE);
    assert_int_equal(status_of(as("bob", bob)).stage, STAGE_OWN_TURN);
    person_leaves(bob);
    person_leaves(as("ann", ann));
}

/* As a watcher finds it. */
static bool clocks_run(void)
{
    Error error;
    Quota quota = {0};
    Table *table = table_open(
        &(SeatRequest){
            .name = "club", .setup = setup_default(), .quota = &quota, .only_watches = true},
        &error);
    assert_non_null(table);
    bool run = table_referee(table)->turn_began > 0;
    table_close(table);
    return run;
}

TEST(the_clocks_wait_for_an_opener_who_was_killed)
{
    static const Term terms[] = {{SETUP_TIME, "10m"}, {0}};
    pid_t pid = seat_in_child("ann", terms);
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    Session *bob = sit_down_on("bob", terms);
    assert_int_equal(status_of(bob).color, WHITE);
    assert_false(clocks_run());
    Session *ann = sit_down("ann");
    assert_true(clocks_run());
    as("bob", bob);
    person_leaves(bob);
    person_leaves(as("ann", ann));
}

TEST(a_move_accepts_no_terms_and_a_free_handicap_is_placed_at_the_table)
{
    static const Term terms[] = {
        {SETUP_HANDICAP, "2"}, {SETUP_PLACEMENT, "free"}, {SETUP_COLOR, "white"}, {0}};
    Session *ann = sit_down_on("ann", terms);
    Session *bob = sit_down("bob");
    assert_contains(person_plays(bob, "e5"), "until you accept the terms");
    assert_true(status_of(bob).offers_seat);
    person_says(bob, ACTION_YES);
    person_plays(bob, "a2 b1");
    assert_contains(person_reads(as("ann", ann)), "places a handicap stone on B1.");
    assert_int_equal(status_of(ann).stage, STAGE_OWN_TURN);
    person_plays(ann, "a3");
    person_plays(as("bob", bob), "e5");
    person_plays(as("ann", ann), "b2");
    assert_lacks(person_reads(as("bob", bob)), "atari");
    person_leaves(bob);
    person_leaves(as("ann", ann));
}

TEST(a_table_gives_no_aids_until_the_game_is_over)
{
    Session *ann = sit_down("ann");
    Session *bob = sit_down("bob");
    assert_contains(person_types(as("ann", ann), "hint"), "not for a game at a table");
    assert_contains(person_types(ann, "estimate"), "no estimate at a table");
    assert_contains(person_types(ann, "resign\nestimate"), "likely to own");
    person_leaves(ann);
    person_leaves(as("bob", bob));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        both_faces_test(the_bell_rings_for_a_move_even_under_the_help),
        both_faces_test(the_same_news_twice_is_told_twice),
        both_faces_test(a_killed_player_is_shown_as_away),
        both_faces_test(a_game_is_counted_and_played_again_with_the_colours_changed),
        both_faces_test(the_clocks_wait_for_an_opener_who_was_killed),
        both_faces_test(a_move_accepts_no_terms_and_a_free_handicap_is_placed_at_the_table),
        lines_test(a_table_gives_no_aids_until_the_game_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
