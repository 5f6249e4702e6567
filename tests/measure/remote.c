/* Measures the real program over SSH: its bytes, a slow link, and a crowd of guests. It reports
 * times, and fails only if a move is lost. */
#include "support/ssh.h"

#include "base/rng.h"
#include "rules/board.h"

#include <poll.h>
#include <unistd.h>

enum { GUESTS = 50, MOVES = 10, STEPS = 4, MOST_SAMPLES = GUESTS * MOVES * STEPS };

static size_t settle(Tty *tty, Seconds quiet)
{
    size_t before = tty->output.length;
    while (tty_pump(tty, quiet)) {
    }
    return tty->output.length - before;
}

static size_t bytes_for(Tty *tty, const char *keys)
{
    settle(tty, 0.3);
    tty_type(tty, keys);
    return settle(tty, 0.3);
}

TEST(bytes)
{
    static const char *const games[] = {"--size 9", "--size 9 --ascii", "--size 19"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "%s --two-players", games[i]);
        Tty *tty = tty_start(arguments, 80, 24);
        tty_expect(tty, "q quit");
        bytes_for(tty, ":c3\r:g7\r:c7\r:g3\rkk");
        size_t cursor = bytes_for(tty, "h");
        size_t move = bytes_for(tty, "\r");
        size_t screen = bytes_for(tty, "\f");
        tty_quit(tty);
        snprintf(arguments, sizeof arguments, "%s --color white --level hard --seconds 6",
                 games[i]);
        tty = tty_start(arguments, 80, 24);
        tty_expect(tty, "q quit");
        size_t before = tty->output.length;
        for (Seconds end = clock_now() + 2; clock_now() < end;)
            tty_pump(tty, 0.01);
        printf("%s: cursor %zu, move %zu, second of thinking %zu, full screen %zu\n", games[i],
               cursor, move, (tty->output.length - before) / 2, screen);
        tty_quit(tty);
    }
}

TEST(slow_link)
{
    ssh_set_up();
    const char *link = getenv("SLOW_LINK");
    setenv("LINK", link ? link : "false", 1);
    Tty *tty = tty_start_shell(
        ssh_command("key", "-t host '$TENGEN --color white --level hard --seconds 100'"), 80, 24);
    unsetenv("LINK");
    tty_expect(tty, "q quit");
    int x = 0;
    int y = 0;
    for (int round = 0; round < 3; round++) {
        /* Ten seconds of the mouse sweeping over the board, while the computer thinks. */
        Seconds next = clock_now();
        for (int i = 0; i < 100; i++) {
            char report[32];
            tty_locate(tty, i == 99 ? point_at(round, 8) : point_at(i % 9, i % 7), &x, &y);
            snprintf(report, sizeof report, "\033[<35;%d;%dM", x + 1, y + 1);
            for (next += 0.1; clock_now() < next;)
                tty_pump(tty, 0.005);
            tty_type(tty, report);
        }
        char wanted[32];
        snprintf(wanted, sizeof wanted, "Cursor %s", point_name(point_at(round, 8)).text);
        tty_expect(tty, wanted);
        printf("the screen catches up with the mouse %.1f s after it stops\n", clock_now() - next);
    }
    tty_free(tty);
}

typedef struct {
    Tty *tty;
    int played, steps;
    Seconds due, typed_at; /* typed_at is 0 unless a cursor move is awaited */
    char cursor[16];       /* the panel's line from before that move */
} Guest;

static int ascending(const void *first, const void *second)
{
    Seconds a = *(const Seconds *)first;
    Seconds b = *(const Seconds *)second;
    return (a > b) - (a < b);
}

/* A few cursor moves at a person's pace, then a stone on a random point. */
static void act(Guest *guest, Rng *rng, Seconds *samples, int *count)
{
    const char *screen = text_string(&guest->tty->text);
    const char *cursor = strstr(screen, "Cursor ");
    if (guest->typed_at > 0 && cursor &&
        strncmp(cursor, guest->cursor, strlen(guest->cursor)) != 0) {
        samples[(*count)++] = clock_now() - guest->typed_at;
        guest->typed_at = 0;
    }
    if (guest->typed_at > 0 || clock_now() < guest->due || guest->played == MOVES || !cursor)
        return;
    guest->due = clock_now() + 0.3 + 0.6 * rng_unit(rng);
    if (guest->steps < STEPS) {
        snprintf(guest->cursor, sizeof guest->cursor, "%.9s", cursor);
        tty_type(guest->tty, cursor[strlen("Cursor ")] < 'E' ? "l" : "h");
        guest->typed_at = clock_now();
        guest->steps++;
        return;
    }
    char listed[32];
    snprintf(listed, sizeof listed, "%3d  Black  ", 2 * guest->played + 1);
    if (strstr(screen, listed)) {
        guest->played++;
        guest->steps = 0;
    } else if (strstr(screen, "your turn")) {
        char keys[16];
        snprintf(keys, sizeof keys, ":%s\r",
                 point_name(point_at(1 + rng_below(rng, 7), 1 + rng_below(rng, 7))).text);
        tty_type(guest->tty, keys);
    }
}

static void report_memory(void)
{
    const char *output = NULL;
    run_shell(
        "for p in $(grep -ls \"HOME=$HOME\" /proc/[0-9]*/environ); do d=${p%/*}; "
        "[ \"$(cat $d/comm)\" = tengen ] && cat $d/status $d/smaps_rollup; done 2>/dev/null | "
        "awk '/^VmHWM/ { n++; peak += $2 } /^Pss:/ { own += $2 } END { printf \"memory of "
        "each of %d: peak %.1f MB, its own share %.1f MB\", n, peak/n/1024, own/n/1024 }'",
        &output);
    puts(output);
}

static void run_crowd(const char *const *levels, size_t level_count)
{
    static Guest guests[GUESTS];
    static Seconds samples[MOST_SAMPLES];
    ssh_set_up_guests("", false);
    for (int i = 0; i < GUESTS; i++) {
        char key[16];
        char words[64];
        snprintf(key, sizeof key, "key%d", i);
        snprintf(words, sizeof words, "-t host -- --level %s", levels[(size_t)i % level_count]);
        ssh_make_key(key, true);
        guests[i] = (Guest){.tty = tty_start_shell(ssh_command(key, words), 80, 24)};
        tty_expect(guests[i].tty, "q quit");
    }
    Rng rng = {1};
    int count = 0;
    for (int playing = GUESTS; playing > 0;) {
        struct pollfd fds[GUESTS];
        for (int i = 0; i < GUESTS; i++)
            fds[i] = (struct pollfd){guests[i].tty->master, POLLIN, 0};
        poll(fds, GUESTS, 20);
        playing = 0;
        for (int i = 0; i < GUESTS; i++) {
            if (fds[i].revents)
                tty_pump(guests[i].tty, 0);
            act(&guests[i], &rng, samples, &count);
            playing += guests[i].played < MOVES && !strstr(guests[i].tty->text.bytes, "Game over");
        }
    }
    report_memory();
    int shown = 0;
    for (int i = 0; i < GUESTS; i++) {
        shown += guests[i].played;
        tty_quit(guests[i].tty);
    }
    const char *output = NULL;
    run_shell("cat " DATA_FOLDER "/guests/*/data/tengen/*/*.sgf | grep -o ';B\\[' | wc -l",
              &output);
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    printf("key to screen: median %.0f ms, 99th percentile %.0f ms, of %d; %d moves shown, %ld "
           "saved\n",
           samples[count / 2] * 1000, samples[count * 99 / 100] * 1000, count, shown,
           strtol(output, NULL, 10));
    assert_int_equal(strtol(output, NULL, 10), shown);
}

TEST(guests_of_all_ranks)
{
    static const char *const levels[] = {"30k", "25k", "20k", "15k", "12k",
                                         "10k", "8k",  "4k",  "1d",  "hard"};
    run_crowd(levels, COUNT_OF(levels));
}

TEST(guests_all_against_hard)
{
    run_crowd((const char *const[]){"hard"}, 1);
}

int main(void)
{
    const struct CMUnitTest measures[] = {
        home_test(bytes),
        home_test(slow_link),
        home_test(guests_of_all_ranks),
        home_test(guests_all_against_hard),
    };
    setvbuf(stdout, NULL, _IOLBF, 0);
    return cmocka_run_group_tests(measures, NULL, NULL);
}
