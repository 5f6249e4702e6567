/* Tables, with all the players in one process. Each has a folder of their own in the home. */
#include "support/home.h"

#include "base/file.h"
#include "session/game/table_words.h"
#include "storage/saved.h"
#include "table/table.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_LOG "tables/tengen-table.club.1.a"
#define SECOND_LOG "tables/tengen-table.club.1.b"

static const Quota no_limits;

static Error why;

static void become(const char *player)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("HOME"), player);
    setenv("XDG_STATE_HOME", path, 1);
    setenv("XDG_DATA_HOME", path, 1);
}

/* `option` is a field's value, or NULL. */
static Table *come_with(const char *player, SetupField field, const char *option)
{
    SeatRequest request = {
        .name = "club", .setup = setup_default(), .quota = &no_limits, .agrees_to_any = true};
    assert_true(!option || setup_set(&request.setup, field, option, &why));
    become(player);
    Table *table = table_open(&request, &why);
    assert_non_null(table);
    return table;
}

static Table *come(const char *player)
{
    return come_with(player, SETUP_SIZE, NULL);
}

/* Takes in what has happened, as the table's own player. */
static const Match *see(Table *table)
{
    char home[4096];
    snprintf(home, sizeof home, "%.*s", (int)(table->seats.length - strlen("/tengen/seats")),
             table->seats.bytes);
    become(strrchr(home, '/') + 1);
    table->look_at = 0;
    table_work(table);
    const Match *match = table_match(table);
    if (match->phase == PHASE_COUNTING && !match->marked)
        table_do(table, (TableEvent){.kind = TABLE_MARK}, &why);
    return match;
}

static void assert_talk(const Table *table, const char *expected)
{
    Text talk = {0};
    table_words_remarks(table, INT32_MAX, &talk);
    assert_string_equal(talk.bytes, expected);
    text_free(&talk);
}

static bool does(Table *table, TableEventKind kind, const char *point)
{
    see(table);
    return table_do(table, (TableEvent){.kind = kind, .point = point ? at(point) : NO_POINT}, &why);
}

static void plays(Table *table, const char *point)
{
    if (!does(table, TABLE_PLAY, point))
        fail_msg("%s: %s", point, why.text);
}

static void go(Table *table)
{
    see(table);
    table_close(table);
}

static int moves_seen(Table *table)
{
    return game_move_number(&see(table)->game);
}

static void append(const char *path, const char *format, ...) PRINTF_LIKE(2);
static void append(const char *path, const char *format, ...)
{
    FILE *file = fopen(path, "a");
    assert_non_null(file);
    va_list args;
    va_start(args, format);
    vfprintf(file, format, args);
    va_end(args);
    fclose(file);
}

TEST(the_first_sets_the_game_the_second_plays_and_the_third_watches)
{
    Table *ann = come_with("ann", SETUP_COLOR, "white");
    assert_false(does(ann, TABLE_PLAY, "e5"));
    assert_contains(why.text, "second player");
    Table *bob = come_with("bob", SETUP_SIZE, "19");
    Table *eve = come("eve");
    assert_int_equal(table_color(bob), BLACK);
    assert_int_equal(table_match(bob)->game.board.size, 9);
    assert_int_equal(table_color(eve), EMPTY);
    assert_false(does(ann, TABLE_PLAY, "e5"));
    assert_string_equal(why.text, "It is Black's turn.");
    assert_false(does(eve, TABLE_PLAY, "e5"));
    assert_false(does(eve, TABLE_RESIGN, NULL));
    plays(bob, "e5");
    assert_false(does(ann, TABLE_PLAY, "e5"));
    assert_int_equal(moves_seen(eve), 1);
    go(ann);
    go(bob);
    go(eve);
}

TEST(an_undo_is_asked_for_and_granted_or_refused)
{
    Table *ann = come("ann");
    Table *bob = come("bob");
    plays(ann, "e5");
    assert_false(does(bob, TABLE_ASK_UNDO, NULL));
    plays(bob, "c3");
    assert_true(does(ann, TABLE_ASK_UNDO, NULL));
    assert_false(does(ann, TABLE_GRANT, NULL));
    assert_true(does(bob, TABLE_REFUSE, NULL));
    assert_false(does(bob, TABLE_GRANT, NULL));
    assert_int_equal(moves_seen(ann), 2);
    assert_true(does(ann, TABLE_ASK_UNDO, NULL));
    assert_true(does(bob, TABLE_GRANT, NULL));
    /* This move was meant for the board from before the undo. */
    assert_false(table_do(ann, (TableEvent){.kind = TABLE_PLAY, .point = at("g7")}, &why));
    assert_int_equal(moves_seen(ann), 0);
    go(ann);
    go(bob);
}

TEST(both_accept_the_same_marks_and_both_keep_the_game)
{
    Table *ann = come("ann");
    Table *bob = come("bob");
    plays(ann, "e5");
    plays(bob, "c3");
    plays(ann, "pass");
    plays(bob, "pass");
    assert_true(does(ann, TABLE_RESUME, NULL));
    plays(ann, "pass");
    plays(bob, "pass");
    assert_true(does(ann, TABLE_ACCEPT, NULL));
    assert_false(does(ann, TABLE_FLIP, "c3"));
    bool was_dead = see(bob)->dead.has[at("e5")];
    assert_true(does(bob, TABLE_FLIP, "e5"));
    assert_true(does(bob, TABLE_ACCEPT, NULL));
    /* Ann has not seen the new mark, so she cannot be agreeing to it. */
    assert_false(table_do(ann, (TableEvent){.kind = TABLE_ACCEPT}, &why));
    assert_int_equal(see(ann)->phase, PHASE_COUNTING);
    assert_int_equal(see(ann)->dead.has[at("e5")], !was_dead);
    assert_true(does(ann, TABLE_ACCEPT, NULL));
    assert_int_equal(see(bob)->phase, PHASE_OVER);
    go(ann);
    go(bob);
    assert_contains(read_file("ann/tengen/finished/*"), "TGY[B]");
    assert_contains(read_file("bob/tengen/finished/*"), "TGY[W]");
    become("ann");
    lobby_collect(&no_limits);
    assert_int_equal(count_files("tables/*") + count_files("*/tengen/seats/*"), 0);
}

TEST(a_player_comes_back_to_their_seat_and_to_what_they_missed)
{
    go(come("ann"));
    Table *bob = come("bob");
    go(bob);
    Table *ann = come("ann");
    plays(ann, "e5");
    go(ann);
    Table *eve = come("eve");
    assert_int_equal(table_color(eve), EMPTY);
    bob = come("bob");
    assert_int_equal(table_color(bob), WHITE);
    assert_int_equal(moves_seen(bob), 1);
    assert_true(does(bob, TABLE_RESIGN, NULL));
    go(bob);
    go(eve);
    become("ann");
    lobby_collect(&no_limits);
    assert_contains(read_file("ann/tengen/finished/*"), "RE[B+R]");

    /* The name is free again, but Ann first sees how her game ended. */
    bob = come("bob");
    ann = come("ann");
    assert_int_equal(see(ann)->phase, PHASE_OVER);
    go(ann);
    ann = come("ann");
    plays(bob, "d4");
    assert_int_equal(moves_seen(ann), 1);
    assert_int_equal(count_files("ann/tengen/finished/*"), 1);
    go(ann);
    go(bob);
}

TEST(a_seat_whose_file_is_gone_is_not_offered_again)
{
    Table *ann = come("ann");
    Table *bob = come("bob");
    plays(ann, "e5");
    go(ann);
    go(bob);
    assert_int_equal(unlink(SECOND_LOG), 0);
    Table *eve = come("eve");
    assert_int_equal(eve->ticket.seat, SEAT_FIRST);
    go(eve);
}

TEST(a_seat_held_by_a_dead_link_is_taken_over)
{
    Table *stale = come("ann");
    Table *bob = come("bob");
    Table *ann = come("ann");
    assert_int_equal(table_color(ann), BLACK);
    assert_false(does(stale, TABLE_PLAY, "a1"));
    assert_true(stale->displaced);
    go(stale);
    plays(ann, "e5");
    see(bob);
    assert_true(table_referee(bob)->present[BLACK]);
    go(ann);
    go(bob);
}

TEST(one_home_can_hold_both_seats)
{
    Table *black = come("ann");
    Table *white = come("ann");
    Table *third = come("ann");
    assert_int_equal(table_color(white), WHITE);
    assert_int_equal(table_color(third), EMPTY);
    plays(black, "e5");
    go(black);
    go(white);
    go(third);
    white = come("ann");
    assert_int_equal(table_color(white), WHITE);
    go(white);
    black = come_with("ann", SETUP_COLOR, "black");
    assert_int_equal(table_color(black), BLACK);
    go(black);
}

TEST(lines_that_break_the_rules_do_nothing)
{
    Table *ann = come("ann");
    go(come("bob"));
    see(ann);
    int lamport = table_referee(ann)->lamport;
    static const char *const forged[] = {"0 play C3", "0 grant",    "0 accept", "0 play Z99",
                                         "0 resume",  "0 guess A1", "x",        "0 say \033[2Jhi"};
    for (size_t i = 0; i < COUNT_OF(forged); i++)
        append(SECOND_LOG, "%d 1 %s\n", lamport, forged[i]);
    append(SECOND_LOG, "%d 1 0 resign", lamport + 1);
    assert_int_equal(moves_seen(ann), 0);
    assert_int_equal(see(ann)->phase, PHASE_PLAYING);
    assert_talk(ann, "White: ?[2Jhi\n");

    /* The half line goes when its owner next writes. */
    plays(ann, "e5");
    Table *bob = come("bob");
    plays(bob, "c3");
    assert_int_equal(moves_seen(ann), 2);
    go(ann);
    go(bob);
}

TEST(a_rewritten_log_ends_the_game_as_it_was_seen)
{
    Table *ann = come("ann");
    Table *bob = come("bob");
    plays(ann, "e5");
    plays(bob, "c3");
    go(bob);
    go(ann);
    char *log = memory_copy_string(read_file(SECOND_LOG));
    strstr(log, "play C3")[strlen("play ")] = 'D';
    write_file(SECOND_LOG, log);
    free(log);
    ann = come("ann");
    assert_int_equal(see(ann)->ending, ENDING_VOID);
    assert_int_equal(see(ann)->game.board.last, at("c3"));
    go(ann);
    assert_contains(read_file("ann/tengen/finished/*"), "W[cg]");
    assert_int_equal(count_files("ann/tengen/seats/*"), 0);
}

TEST(no_link_or_pipe_in_the_folder_is_opened)
{
    write_file("precious", "as it was");
    assert_int_equal(mkdir("tables", 0700), 0);
    assert_int_equal(symlink("../precious", FIRST_LOG), 0);
    assert_int_equal(symlink("../absent", "tables/tengen-table.club.2.b"), 0);
    assert_int_equal(mkfifo("tables/tengen-table.club.3.a", 0644), 0);
    assert_int_equal(link("precious", "tables/tengen-table.club.4.a"), 0);
    Table *ann = come("ann");
    Table *bob = come("bob");
    plays(ann, "e5");
    assert_int_equal(moves_seen(bob), 1);
    assert_int_equal(rename("tables/tengen-table.club.5.b", "moved"), 0);
    assert_int_equal(symlink("../moved", "tables/tengen-table.club.5.b"), 0);
    assert_false(does(bob, TABLE_PLAY, "c3"));
    go(ann);
    go(bob);
    assert_lacks(read_file("moved"), "leave");
    assert_string_equal(read_file("precious"), "as it was");
    assert_int_equal(count_files("absent"), 0);
}

TEST(a_name_is_never_a_path)
{
    static const char *const wrong[] = {
        "",    "..", "a/b", "/etc",   "a.1",
        "a b", "-x", "é",   "a\033b", "123456789012345678901234567890123"};
    char name[TABLE_NAME_LIMIT + 1];
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(table_name_parse(wrong[i], name, &why));
    assert_true(table_name_parse("Friday_Club-2", name, &why));
    assert_string_equal(name, "friday_club-2");
}

TEST(a_folder_where_others_could_remove_a_table_is_refused)
{
    assert_int_equal(mkdir("tables", 0700), 0);
    assert_int_equal(chmod("tables", 0777), 0);
    assert_null(table_open(
        &(SeatRequest){
            .name = "club", .setup = setup_default(), .quota = &no_limits, .agrees_to_any = true},
        &why));
    assert_contains(why.text, "chmod +t");
}

TEST(the_clock_runs_while_both_are_away)
{
    Table *ann = come_with("ann", SETUP_TIME, "1h");
    Table *bob = come("bob");
    plays(ann, "e5");
    see(bob);
    Referee *referee = &bob->ticket.snapshot.referee;
    Timestamp moved = referee->turn_began;
    referee_tick(referee, moved + 3599000);
    assert_int_equal(referee->match.phase, PHASE_PLAYING);
    append(SECOND_LOG, "%d %" PRId64 " 1 play C3\n", referee->lamport + 1, moved + 3600000);
    assert_int_equal(see(ann)->ending, ENDING_TIME);
    assert_int_equal(see(ann)->winner, BLACK);
    assert_int_equal(moves_seen(ann), 1);
    go(ann);
    go(bob);
}

TEST(events_that_cross_leave_everyone_with_the_same_game)
{
    static const TableEventKind kinds[] = {TABLE_PLAY,     TABLE_PLAY,   TABLE_PLAY,   TABLE_PLAY,
                                           TABLE_ASK_UNDO, TABLE_GRANT,  TABLE_REFUSE, TABLE_MARK,
                                           TABLE_FLIP,     TABLE_ACCEPT, TABLE_RESUME};
    static const char *const names[] = {"ann", "bob"};
    LogHeader header = {.id = {"club", 1}, .setup = setup_default()};
    header.setup.opponent = OPPONENT_FRIEND;
    Rng rng = {1};
    int counted = 0;
    for (int game = 0; game < 20; game++) {
        Text logs[2] = {{0}};
        log_header_write(&header, &logs[SEAT_FIRST]);
        log_header_write(&header, &logs[SEAT_SECOND]);
        size_t seen[2] = {logs[SEAT_SECOND].length, logs[SEAT_FIRST].length};
        int moves_at_end = -1;
        for (int step = 0; step < 200; step++) {
            /* Each acts on what they last saw of the other's log, which may be out of date. */
            int seat = rng_below(&rng, 2);
            seen[seat] = rng_below(&rng, 3) ? logs[!seat].length : seen[seat];
            Text view[2] = {logs[0], logs[1]};
            view[!seat].length = seen[seat];
            Referee referee;
            referee_replay(&referee, &header, view, names);
            TableEvent event = {.kind = kinds[rng_below(&rng, COUNT_OF(kinds))],
                                .point =
                                    rng_below(&rng, 2) ? PASS : point_at(rng_below(&rng, 9), 4),
                                .lamport = referee.lamport + 1,
                                .move = game_move_number(&referee.match.game)};
            if (event.kind == TABLE_ACCEPT)
                event.dead = referee.match.dead;
            if (referee_apply(&referee, seat ? WHITE : BLACK, &event, &why))
                table_event_write(&event, 9, &logs[seat]);
            if (referee.match.phase == PHASE_OVER)
                moves_at_end = game_move_number(&referee.match.game);
            referee_free(&referee);
        }
        Referee last;
        referee_replay(&last, &header, logs, names);
        if (moves_at_end >= 0) {
            assert_int_equal(last.match.phase, PHASE_OVER);
            assert_int_equal(game_move_number(&last.match.game), moves_at_end);
            counted++;
        }
        referee_free(&last);
        text_free(&logs[SEAT_FIRST]);
        text_free(&logs[SEAT_SECOND]);
    }
    assert_true(counted >= 5);
}

TEST(a_table_in_format_1_goes_on)
{
    assert_int_equal(mkdir("tables", 0700), 0);
    write_file(FIRST_LOG, read_sample("format-1/table.a"));
    write_file(SECOND_LOG, read_sample("format-1/table.b"));
    assert_int_equal(chmod(FIRST_LOG, 0644) + chmod(SECOND_LOG, 0644), 0);
    char *folder = realpath("tables", NULL);
    write_file("bob/tengen/seats/00000000000000b2", "");
    append("bob/tengen/seats/00000000000000b2", "tengen-ticket 1 1 0 %u %u %zu 0 %zu\n%s\n%s",
           geteuid(), geteuid(), strlen(folder), strlen(read_file(SECOND_LOG)), folder,
           read_sample("format-1/table.b"));
    free(folder);
    Table *bob = come("bob");
    assert_int_equal(table_color(bob), BLACK);
    assert_int_equal(moves_seen(bob), 2);
    assert_true(see(bob)->game.komi == 5.5);
    assert_talk(bob, "White: good luck\n");
    plays(bob, "k10");
    go(bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_first_sets_the_game_the_second_plays_and_the_third_watches),
        home_test(an_undo_is_asked_for_and_granted_or_refused),
        home_test(both_accept_the_same_marks_and_both_keep_the_game),
        home_test(a_player_comes_back_to_their_seat_and_to_what_they_missed),
        home_test(a_seat_whose_file_is_gone_is_not_offered_again),
        home_test(a_seat_held_by_a_dead_link_is_taken_over),
        home_test(one_home_can_hold_both_seats),
        home_test(lines_that_break_the_rules_do_nothing),
        home_test(a_rewritten_log_ends_the_game_as_it_was_seen),
        home_test(no_link_or_pipe_in_the_folder_is_opened),
        home_test(a_name_is_never_a_path),
        home_test(a_folder_where_others_could_remove_a_table_is_refused),
        home_test(the_clock_runs_while_both_are_away),
        home_test(events_that_cross_leave_everyone_with_the_same_game),
        home_test(a_table_in_format_1_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
