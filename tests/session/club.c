/* Names, invitations, terms, rematches, watchers and the ladder. */
#include "support/person.h"

#include "record/record.h"

/* Guests of one host, known by their tags. */
static Session *guest(const char *tag, const char *name)
{
    Error error;
    person_becomes(tag);
    ProfileOptions options = person_options();
    options.quota = (Quota){.guest = true, .idle = NEVER, .disk = 1 << 20, .host_data = "host"};
    snprintf(options.quota.tag, sizeof options.quota.tag, "%s", tag);
    assert_true(nickname_parse(name, &options.settings.name, &error));
    return session_new(&options);
}

/* Returns what they have heard meanwhile, and the answer to their lines. */
static const char *as(Session *session, const char *lines)
{
    static Text heard;
    person_becomes(session->profile.quota.tag);
    messages_clear(&session->profile.messages);
    text_cut(&heard, 0);
    text_add(&heard, person_waits(session, LOOK_INTERVAL));
    text_add(&heard, lines ? person_types(session, lines) : "");
    return heard.bytes;
}

static void leave(Session *session)
{
    person_becomes(session->profile.quota.tag);
    person_leaves(session);
}

TEST(a_nickname_is_text_that_cannot_pass_for_an_account)
{
    static const char *const refused[] = {"bob (bob)", "go#7f3a", "a\033[2Jb",
                                          "a\nb",      "\xff",    "twenty-one characters"};
    Nickname name;
    Error error;
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(nickname_parse(refused[i], &name, &error));
    assert_true(nickname_parse(" 本因坊 \"Shūsaku\" ] ", &name, &error));
    assert_string_equal(name.text, "本因坊 \"Shūsaku\" ]");
}

TEST(a_kept_seat_waits_for_its_player_who_accepts_the_terms)
{
    Session *ann = guest("aaaa", "Ann");
    Session *bob = guest("bbbb", "Bob");
    Session *eve = guest("eeee", "Bob");
    ann->profile.next_game.handicap = 3;
    ann->profile.storage.rating.known = bob->profile.storage.rating.known = true;
    ann->profile.storage.rating.rank = KYU(20);
    bob->profile.storage.rating.rank = KYU(8);
    assert_contains(as(ann, "table club for nobody known"), "no known player");
    as(ann, "table club for #bbbb");
    assert_contains(as(eve, "tables"), "#aaaa) 20k is waiting; White is kept for ");
    assert_contains(as(eve, "1"), "You are watching.");
    assert_contains(as(bob, "tables"), "kept for you. By your ranks, you would give 3 stones.");
    assert_contains(as(bob, "1"), "offers you White: 9x9, Chinese rules, komi 2.5, handicap 3");
    assert_int_equal(status_of(bob).stage, STAGE_NO_OPPONENT);
    assert_contains(as(bob, "yes"), "White to play: your turn");
    leave(ann);
    leave(bob);
    leave(eve);
}

TEST(watchers_are_seen_talk_among_themselves_and_look_back)
{
    Session *people[] = {guest("aaaa", "Ann"), guest("bbbb", "Bob"), guest("cccc", "Cy"),
                         guest("dddd", "Di")};
    for (size_t i = 0; i < COUNT_OF(people); i++)
        as(people[i], "table club");
    assert_contains(as(people[0], "e5"), "Cy (");
    as(people[1], "c3");
    as(people[2], "say she should cut");
    assert_contains(as(people[3], NULL), "#cccc), watching: she should cut");
    assert_lacks(as(people[0], "status"), "cut");
    as(people[3], "back");
    assert_int_equal(screen_in_front(people[3]), IN_STUDY);
    assert_int_equal(move_in_front(people[3]), 1);
    leave(people[2]);
    leave(people[3]);
    assert_contains(as(people[0], NULL), "Nobody is watching.");
    leave(people[0]);
    leave(people[1]);
}

TEST(a_rematch_is_offered_the_talk_is_kept_and_the_ladder_follows)
{
    Session *ann = guest("aaaa", "Ann");
    Session *bob = guest("bbbb", "Bob");
    as(ann, "table club");
    as(bob, "table club");
    Session *eve = guest("eeee", "Eve");
    as(eve, "table club");
    assert_contains(as(ann, "table club"), "already");
    as(ann, "e5\nsay good luck ]");
    as(bob, "resign");
    as(ann, "rematch");
    as(eve, NULL);
    assert_contains(as(bob, "say thanks"), "Black asks for a rematch.");
    assert_contains(as(ann, NULL), "#bbbb): thanks");
    const char *record = read_file("aaaa/tengen/finished/*");
    assert_contains(record, "PB[Ann (");
    assert_contains(record, "#aaaa): good luck \\]\nBob (");
    assert_contains(as(bob, "rematch"), "You are Black.");
    assert_contains(as(ann, NULL), "You are White.");
    assert_contains(as(bob, "d4"), "White to play");
    assert_contains(as(eve, NULL), "Black plays D4.");
    leave(eve);
    const char *ladder = as(bob, "club");
    assert_contains(ladder, "1     0  Ann (");
    assert_true(strstr(ladder, "Ann (") < strstr(ladder, "Bob ("));
    assert_int_equal(count_files("host/club/*"), 1);
    as(bob, "table other 13 h2 10m for ann");
    assert_contains(as(ann, "tables"), "1. club: ");
    assert_contains(as(ann, "list"), "13x13, handicap 2, Chinese, komi 1.5, 10m, Bob");
    assert_contains(as(ann, "list"), "kept for you");
    leave(ann);
    leave(bob);
}

TEST(each_player_is_told_the_handicap_that_the_others_rank_suggests)
{
    Session *ann = guest("aaaa", "Ann");
    Session *bob = guest("bbbb", "Bob");
    ann->profile.storage.rating.known = bob->profile.storage.rating.known = true;
    ann->profile.storage.rating.rank = KYU(25);
    bob->profile.storage.rating.rank = KYU(5);
    as(ann, "table friday");
    as(bob, "table friday");
    assert_contains(person_reads(bob), "you would give");
    as(ann, NULL);
    assert_contains(person_reads(ann), "you would take");
    leave(ann);
    leave(bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_nickname_is_text_that_cannot_pass_for_an_account),
        lines_test(a_kept_seat_waits_for_its_player_who_accepts_the_terms),
        lines_test(watchers_are_seen_talk_among_themselves_and_look_back),
        lines_test(a_rematch_is_offered_the_talk_is_kept_and_the_ladder_follows),
        screen_test(each_player_is_told_the_handicap_that_the_others_rank_suggests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
