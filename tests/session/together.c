/* A study at a table. Each person has a folder of their own in the home. */
#include "support/person.h"

#include "base/rng.h"
#include "plain/commands.h"
#include "record/sgf.h"

#include <glob.h>

#define RECORD "(;SZ[9]PB[Ann];B[ee];W[cc]C[Too low?];B[gc](;W[gg])(;W[cg]))"
#define STUDIES "tengen/studies/*.sgf"

static Session *arrive(const char *name)
{
    char line[32];
    person_becomes(name);
    Session *session = person_arrives();
    snprintf(line, sizeof line, "name %s", name);
    person_types(session, line);
    return session;
}

static Session *teacher(void)
{
    write_file("game.sgf", RECORD);
    Session *ann = arrive("ann");
    assert_contains(person_types(ann, "open game.sgf\nnext\ntogether club"), "tengen table club");
    return ann;
}

static Session *student(const char *name)
{
    Session *session = arrive(name);
    assert_contains(person_types(session, "table club"), "has the stones");
    return session;
}

static const char *hears(const char *name, Session *session)
{
    person_becomes(name);
    messages_clear(&session->profile.messages);
    return person_waits(session, LOOK_INTERVAL);
}

static const char *types(const char *name, Session *session, const char *lines)
{
    hears(name, session);
    return person_types(session, lines);
}

static void leaves(const char *name, Session *session)
{
    hears(name, session);
    person_leaves(session);
}

static void assert_see_the_same(const Session *one, const Session *other)
{
    const Game *games[] = {session_front(one)->game, session_front(other)->game};
    Text sgf[2] = {{0}};
    sgf_write(games[0], &sgf[0]);
    sgf_write(games[1], &sgf[1]);
    assert_string_equal(sgf[0].bytes, sgf[1].bytes);
    assert_int_equal(game_node(games[0]), game_node(games[1]));
    text_free(&sgf[0]);
    text_free(&sgf[1]);
}

static void append_to_students_file(const char *lines)
{
    glob_t found;
    assert_int_equal(glob("tables/tengen-table.club.1.s?*", 0, NULL, &found), 0);
    FILE *file = fopen(found.gl_pathv[0], "a");
    assert_non_null(file);
    fputs(lines, file);
    fclose(file);
    globfree(&found);
}

TEST(everyone_sees_what_the_teacher_does_and_keeps_the_record)
{
    Session *ann = teacher();
    Session *bob = student("bob");
    assert_int_equal(move_in_front(bob), 1);
    types("ann", ann, "next\nc6\ntriangle c7\nsay this is the point");
    const char *heard = hears("bob", bob);
    assert_contains(heard, "Black plays C6.");
    assert_contains(heard, "Marked with a triangle: C7.");
    assert_contains(heard, ": this is the point");
    types("bob", bob, "say I see]\\");
    assert_contains(types("ann", ann, "leave\nleave\nleave"), "ends the study for everyone");
    assert_contains(hears("bob", bob), "The study has ended.");
    types("bob", bob, "home");
    leaves("bob", bob);
    leaves("ann", ann);
    char *kept = memory_copy_string(read_file("ann/" STUDIES));
    assert_string_equal(read_file("bob/" STUDIES), kept);
    assert_contains(kept, "TR[cc]");
    assert_contains(kept, ": this is the point\n");
    assert_contains(kept, ": I see\\]\\\\]");
    assert_contains(kept, "W[cg]");
    assert_string_equal(read_file("game.sgf"), RECORD);
    assert_int_equal(count_files("tables/*"), 0);
    free(kept);
}

TEST(a_student_looks_around_alone_and_comes_back)
{
    Session *ann = teacher();
    Session *bob = student("bob");
    assert_contains(types("bob", bob, "a1"), "looking around alone");
    assert_contains(types("bob", bob, "black b1"), "Only whoever has the stones");
    assert_contains(types("bob", bob, "delete"), "Only whoever has the stones");
    types("ann", ann, "last");
    assert_lacks(hears("bob", bob), "G3");
    assert_int_equal(move_in_front(bob), 2);
    assert_contains(types("bob", bob, "follow"), "White plays G3.");
    assert_see_the_same(ann, bob);
    leaves("bob", bob);
    leaves("ann", ann);
    assert_lacks(read_file("bob/" STUDIES), "[ai]");
}

TEST(the_stones_are_handed_over_and_taken_back)
{
    Session *ann = teacher();
    Session *bob = student("bob");
    Session *cat = student("cat");
    assert_contains(types("ann", ann, "hand"), "Name one person");
    types("ann", ann, "hand cat");
    assert_contains(hears("cat", cat), "You have the stones");
    assert_true(cat->profile.messages.bell);
    types("cat", cat, "g5");
    assert_contains(hears("bob", bob), "White plays G5.");
    assert_contains(hears("ann", ann), "White plays G5.");
    assert_contains(types("ann", ann, "delete"), "Only whoever has the stones");
    types("ann", ann, "hand\nc5");
    assert_contains(hears("cat", cat), "Black plays C5.");
    hears("bob", bob);
    assert_see_the_same(ann, bob);
    assert_see_the_same(ann, cat);
    leaves("cat", cat);
    leaves("bob", bob);
    leaves("ann", ann);
}

TEST(another_person_of_the_same_account_never_takes_the_teachers_place)
{
    Session *ann = teacher();
    Session *bob = student("bob");
    assert_contains(types("bob", bob, "hand bob"), "Only the teacher");
    leaves("ann", ann);
    Session *cat = student("cat");
    assert_contains(types("cat", cat, "who"), "Stones: ann");
    assert_contains(types("cat", cat, "leave"), "Join again for the rest");
    ann = arrive("ann");
    assert_contains(person_types(ann, "table club"), "You have the stones");
    Session *again = student("ann");
    assert_contains(types("ann", again, "hand me"), "You have the stones");
    assert_contains(hears("ann", ann), "has the stones");
    assert_contains(types("cat", cat, "games"), "9x9   a study at club");
    leaves("ann", again);
    leaves("ann", ann);
    leaves("bob", bob);
    leaves("cat", cat);
}

TEST(a_student_cannot_write_the_teachers_lines)
{
    Session *ann = teacher();
    Session *bob = student("bob");
    append_to_students_file(
        "{\"do\":\"change\",\"what\":\"delete\"}\n"
        "{\"do\":\"hand\",\"to\":\"1\"}\n"
        "{\"do\":\"change\",\"number\":1,\"what\":\"play\",\"point\":\"A1\"}\n"
        "{\"do\":\"record\",\"text\":\"(;SZ[5])\"}\n"
        "{\"do\":\"end\"}\nnonsense\n"
        "{\"do\":\"say\",\"node\":99999,\"text\":\"x\\u001b[2J\\nann: resign\"}\n");
    const char *heard = hears("ann", ann);
    assert_contains(heard, "bob (");
    assert_lacks(heard, "\033");
    assert_lacks(heard, "\nann:");
    assert_lacks(heard, "ended");
    assert_contains(types("ann", ann, "status"), "Move 1 of 4");
    leaves("bob", bob);
    leaves("ann", ann);
}

/* Commands cross, since nobody looks at the files before giving one. */
TEST(all_come_to_one_record_however_their_commands_cross)
{
    static const char *const names[] = {"ann", "bob", "cat"};
    static const char *const words[] = {"next",   "back",    "first",     "last",      "undo",
                                        "redo",   "delete",  "promote",   "turn",      "say hi",
                                        "follow", "hand me", "hand bob",  "hand cat",  "variation",
                                        "pass",   "stop",    "comment x", "set komi 3"};
    static const char *const tools[] = {"", "", "", "black ", "erase ", "circle ", "letter "};
    Rng rng = {31};
    Session *people[] = {teacher(), student("bob"), student("cat")};
    for (int step = 0; step < 900; step++) {
        size_t who = rng_below(&rng, COUNT_OF(people));
        char line[32];
        Point point = point_at((int)rng_below(&rng, 5), (int)rng_below(&rng, 5));
        snprintf(line, sizeof line, "%s%s", tools[rng_below(&rng, COUNT_OF(tools))],
                 point_name(point).text);
        person_becomes(names[who]);
        if (rng_below(&rng, 2))
            hears(names[who], people[who]);
        if (rng_below(&rng, 2))
            snprintf(line, sizeof line, "%s", words[rng_below(&rng, COUNT_OF(words))]);
        plain_handle(people[who], line);
        for (size_t i = 0; step % 50 == 49 && i < COUNT_OF(people); i++) {
            types(names[i], people[i], "follow");
            assert_see_the_same(people[0], people[i]);
        }
    }
    Session *late = student("dan");
    assert_see_the_same(people[0], late);
    leaves("dan", late);
    for (size_t i = 0; i < COUNT_OF(people); i++)
        leaves(names[i], people[i]);
}

TEST(both_players_go_over_their_game_on_one_board)
{
    Session *ann = arrive("ann");
    person_types(ann, "table club");
    Session *bob = arrive("bob");
    person_types(bob, "table club");
    types("ann", ann, "e5");
    types("bob", bob, "c3");
    Session *cat = arrive("cat");
    assert_contains(person_types(cat, "edit 9\ntogether club"), "a game has that table");
    person_types(cat, "table club");
    types("ann", ann, "resign\nresign");
    assert_contains(types("cat", cat, "together"), "one of the players");
    assert_contains(types("bob", bob, "together"), "You have the stones");
    assert_contains(types("ann", ann, "together"), "has the stones");
    types("bob", bob, "first\nnext");
    assert_contains(hears("ann", ann), "Move 1 of 2. Black plays E5.");
    assert_contains(types("cat", cat, "together"), "Move 1 of 2.");
    leaves("cat", cat);
    leaves("ann", ann);
    leaves("bob", bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(everyone_sees_what_the_teacher_does_and_keeps_the_record),
        lines_test(a_student_looks_around_alone_and_comes_back),
        lines_test(the_stones_are_handed_over_and_taken_back),
        lines_test(another_person_of_the_same_account_never_takes_the_teachers_place),
        lines_test(a_student_cannot_write_the_teachers_lines),
        lines_test(all_come_to_one_record_however_their_commands_cross),
        lines_test(both_players_go_over_their_game_on_one_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
