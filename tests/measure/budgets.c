/* Measures the real program, named by $TENGEN, against the budgets of tengen-figures(7). It only
 * reports: on a busy machine a time says nothing about the code. */
#include "support/mock.h"

#include "base/rng.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STARTS = 30, KEYS = 1000, SAVED_GAMES = 10000 };

static int ascending(const void *first, const void *second)
{
    Seconds a = *(const Seconds *)first;
    Seconds b = *(const Seconds *)second;
    return (a > b) - (a < b);
}

static void report(const char *what, Seconds *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, ascending);
    printf("%s: median %.1f ms, 99th percentile %.1f ms, most %.1f ms, of %d\n", what,
           times[count / 2] * 1000, times[count * 99 / 100] * 1000, times[count - 1] * 1000, count);
}

/* A number from the program's /proc/PID/status. */
static long status_of(const Tty *tty, const char *field)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", (int)tty->pid);
    return strtol(strstr(read_file(path), field) + strlen(field), NULL, 10);
}

static void settle(Tty *tty)
{
    while (tty_pump(tty, 0.03)) {
    }
}

static void time_starts(const char *what)
{
    Seconds times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        Seconds started = clock_now();
        Tty *tty = tty_start("", 80, 24);
        tty_expect(tty, "q quit");
        times[i] = clock_now() - started;
        tty_quit(tty);
    }
    report(what, times, STARTS);
}

TEST(start)
{
    time_starts("start to first screen");
}

/* The cursor starts in the middle of 19x19. It stops early once `work` leaves the screen. */
static void time_keys(Tty *tty, const char *what, const char *work)
{
    Seconds times[KEYS];
    Rng rng = {1};
    int count = 0;
    for (; count < KEYS && strstr(tty->text.bytes, work); count++) {
        int x = 0;
        int y = 0;
        tty_locate(tty, at(count % 2 ? "k10" : "l10"), &x, &y);
        usleep((useconds_t)rng_below(&rng, 10000));
        Seconds started = clock_now();
        tty_type(tty, count % 2 ? LEFT : RIGHT);
        while (tty_character(tty, x - 1, y) != '[')
            tty_pump(tty, 1);
        times[count] = clock_now() - started;
    }
    report(what, times, count);
    tty_free(tty);
}

TEST(keys_while_thinking)
{
    Tty *tty =
        tty_start_shell("exec \"$TENGEN\" --size 19 --color white --level hard --seconds 1000 "
                        "--network \"${NETWORK:-built-in}\"",
                        80, 24);
    tty_expect(tty, "is thinking");
    time_keys(tty, "key to screen while hard thinks on 19x19", "is thinking");
}

TEST(keys_while_indexing)
{
    if (!getenv("LIBRARY"))
        skip();
    Tty *tty = tty_start("", 80, 24);
    tty_expect(tty, "q quit");
    tty_type(tty, "*~");
    tty_type(tty, getenv("LIBRARY"));
    tty_type(tty, "\r");
    tty_expect(tty, "Indexing");
    time_keys(tty, "key to screen while indexing", "Indexing");
}

/* It is given up after 20 s of silence, and then takes connections and says nothing. */
TEST(keys_while_the_server_is_silent)
{
    Mock mock = mock_start();
    Tty *tty = mock_sign_in(&mock);
    tty_type(tty, "cbot 19\r");
    tty_expect(tty, "You are Black");
    kill(mock.tty->pid, SIGSTOP);
    tty_type(tty, "p");
    tty_expect(tty, "Your pass is sent");
    sleep(17);
    time_keys(tty, "key to screen while the server is silent", "Your pass is sent");
    tty_free(mock.tty);
}

TEST(idle)
{
    Tty *tty = tty_start("--size 19 --level 10k", 80, 24);
    tty_expect(tty, "your turn");
    tty_type(tty, "t\r");
    tty_expect(tty, "2  White");
    sleep(1);
    settle(tty);
    size_t bytes = tty->output.length;
    long wakes = status_of(tty, "\nvoluntary_ctxt_switches:");
    tty_pump(tty, 5);
    printf("idle for 5 s: %ld wake-ups, %zu bytes\n",
           status_of(tty, "\nvoluntary_ctxt_switches:") - wakes, tty->output.length - bytes);
    printf("peak memory at 10k on 19x19: %.1f MB\n", (double)status_of(tty, "VmHWM:") / 1024);
    tty_quit(tty);
}

TEST(cursor_bytes)
{
    static const char *const games[][3] = {
        {"--size 9", "", "9x9"},
        {"--size 19", "", "19x19"},
        {"--size 9 --stones picture", SIXEL, "9x9, sixel"},
        {"--size 19 --stones picture", SIXEL, "19x19, sixel"},
        {"--size 9 --stones picture", KITTY, "9x9, kitty"},
    };
    Rng rng = {1};
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        char options[80];
        snprintf(options, sizeof options, "--two-players %s", games[game][0]);
        Tty *tty = tty_start(options, 80, 24);
        tty_expect(tty, "to play");
        settle(tty);
        size_t first = tty->output.length;
        tty_type(tty, games[game][1]);
        tty_pump(tty, 0.3);
        settle(tty);
        first = tty->output.length - first;
        size_t most = 0;
        size_t total = 0;
        for (int i = 0; i < 200; i++) {
            /* Stones, and a move that wipes any message, come between the moves that count. */
            tty_type(tty, i % 5 ? "" : "\rhl");
            settle(tty);
            size_t before = tty->output.length;
            tty_type(tty, (const char[]){"hjkl"[rng_below(&rng, 4)], '\0'});
            settle(tty);
            size_t bytes = tty->output.length - before;
            most = bytes > most ? bytes : most;
            total += bytes;
        }
        printf("bytes for a cursor move, %s: mean %zu, most %zu; for the first picture %zu\n",
               games[game][2], total / 200, most, first);
        tty_quit(tty);
    }
}

TEST(many_games)
{
    for (int i = 0; i < SAVED_GAMES; i++) {
        char path[128];
        snprintf(path, sizeof path, "%s/%05d.sgf", i % 2 ? FINISHED : UNFINISHED, i);
        write_file(path, read_sample(i % 2 ? "format-1/finished.sgf" : "format-1/counting.sgf"));
    }
    time_starts("start with 10,000 saved games");
    Tty *tty = tty_start("", 80, 24);
    tty_expect(tty, "q quit");
    Seconds started = clock_now();
    tty_type(tty, "g");
    tty_expect(tty, "1 of 10000");
    printf("opening their list: %.1f ms\n", (clock_now() - started) * 1000);
    tty_quit(tty);
}

/* `tengen show` on a record of `unit` repeated. */
static void time_record(const char *what, const char *unit, int count)
{
    FILE *file = fopen("big.sgf", "w");
    assert_non_null(file);
    fputs("(;SZ[19]AB[ab]AW[bb][ca]", file);
    for (int i = 0; i < count; i++)
        fputs(unit, file);
    fputs(")", file);
    double megabytes = (double)ftell(file) / (1 << 20);
    fclose(file);

    Seconds started = clock_now();
    pid_t pid = fork();
    if (pid == 0) {
        execl("/bin/sh", "sh", "-c", "exec \"$TENGEN\" show big.sgf >/dev/null 2>&1", (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    wait4(pid, &status, 0, &usage);
    printf("%s, %d of them in %.1f MB: %s in %.2f s and %ld MB\n", what, count, megabytes,
           status == 0 ? "read" : "refused", clock_now() - started, usage.ru_maxrss / 1024);
}

TEST(large_records)
{
    for (int scale = 1; scale <= 10; scale *= 10) {
        time_record("pairs of ko captures in a line", ";B[ba];W[aa]", 50000 * scale);
        time_record("variations", "(;B[dd]C[A comment.];W[pp];B[dp];W[pd];B[jj];W[cc])",
                    132000 * scale);
    }
    time_record("pairs of ko captures in a line", ";B[ba];W[aa]", 1100000);
    time_record("variations", "(;B[dd]C[A comment.];W[pp];B[dp];W[pd];B[jj];W[cc])", 2700000);
}

int main(void)
{
    const struct CMUnitTest measures[] = {
        home_test(start),
        home_test(keys_while_thinking),
        home_test(keys_while_indexing),
        home_test(idle),
        home_test(cursor_bytes),
        home_test(many_games),
        home_test(large_records),
        home_test(keys_while_the_server_is_silent),
    };
    setvbuf(stdout, NULL, _IOLBF, 0);
    return cmocka_run_group_tests(measures, NULL, NULL);
}
