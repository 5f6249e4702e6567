#include "support/tty.h"

#include "base/file.h"
#include "base/utf8.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only a failing test waits this long. */
#define PATIENCE 60.0
#define POLL_INTERVAL 0.02

/* Every terminal is read while one is waited for, or a program could block on a full buffer. */
static Tty *all;

/* What the terminal sends by itself, such as a status report. */
static void answer(const char *bytes, size_t count, void *context)
{
    const Tty *tty = context;
    if (!tty->mute && tty->master >= 0 && write(tty->master, bytes, count) < 0)
        perror("answering");
}

/* By POSIX's calls, as each system has openpty in another header. */
static void open_pty(Tty *tty, struct winsize size)
{
    tty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(tty->master >= 0 && grantpt(tty->master) == 0 && unlockpt(tty->master) == 0);
    fcntl(tty->master, F_SETFD, FD_CLOEXEC);
    tty->slave = open(ptsname(tty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(tty->slave >= 0 && ioctl(tty->slave, TIOCSWINSZ, &size) == 0);
}

Tty *tty_start_shell(const char *command, int columns, int rows)
{
    Tty *tty = memory_new(1, sizeof *tty);
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    assert_non_null(getenv("TENGEN"));
    open_pty(tty, size);
    tty->pid = fork();
    if (tty->pid == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setsid();
        ioctl(tty->slave, TIOCSCTTY, 0);
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
            dup2(tty->slave, fd);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    tty->next = all;
    all = tty;
    tty->columns = columns;
    tty->rows = rows;
    tty->vterm = vterm_new(rows, columns);
    vterm_set_utf8(tty->vterm, 1);
    vterm_output_set_callback(tty->vterm, answer, tty);
    tty->screen = vterm_obtain_screen(tty->vterm);
    vterm_screen_enable_altscreen(tty->screen, 1);
    vterm_screen_reset(tty->screen, 1);
    return tty;
}

Tty *tty_start(const char *arguments, int columns, int rows)
{
    Text command = {0};
    text_printf(&command, "exec \"$TENGEN\" %s", arguments);
    Tty *tty = tty_start_shell(command.bytes, columns, rows);
    text_free(&command);
    return tty;
}

void tty_free(Tty *tty)
{
    Tty **link = &all;
    while (*link != tty)
        link = &(*link)->next;
    *link = tty->next;
    if (tty->pid > 0) {
        kill(tty->pid, SIGKILL);
        waitpid(tty->pid, NULL, 0);
    }
    if (tty->master >= 0)
        close(tty->master);
    close(tty->slave);
    vterm_free(tty->vterm);
    text_free(&tty->output);
    text_free(&tty->text);
    free(tty);
}

uint32_t tty_character(const Tty *tty, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(tty->screen, (VTermPos){.row = y, .col = x}, &cell);
    return cell.chars[0] ? cell.chars[0] : ' ';
}

static void read_screen(Tty *tty)
{
    text_cut(&tty->text, 0);
    for (int y = 0; y < tty->rows; y++) {
        for (int x = 0; x < tty->columns; x++)
            if (tty_character(tty, x, y) != UINT32_MAX) /* the right half of a wide character */
                utf8_add(&tty->text, tty_character(tty, x, y));
        text_add_char(&tty->text, '\n');
    }
}

bool tty_pump(Tty *tty, Seconds patience)
{
    size_t start = tty->output.length;
    struct pollfd readable = {tty->master, POLLIN, 0};
    for (int wait = (int)(patience * 1000); poll(&readable, 1, wait) > 0; wait = 0) {
        char chunk[1 << 14];
        ssize_t count = read(tty->master, chunk, sizeof chunk);
        if (count <= 0)
            break;
        text_add_bytes(&tty->output, chunk, (size_t)count);
    }
    if (tty->stalled || tty->output.length == tty->shown)
        return tty->output.length > start;
    /* libvterm 0.1 mangles a character that is split between two writes. */
    size_t end = tty->output.length;
    while (end > tty->shown && (unsigned char)tty->output.bytes[end - 1] >= 0x80)
        end--;
    const char *last = tty->output.bytes + end;
    while (*last && utf8_next(&last) != RUNE_REPLACEMENT)
        end = (size_t)(last - tty->output.bytes);
    vterm_input_write(tty->vterm, tty->output.bytes + tty->shown, end - tty->shown);
    tty->shown = end;
    read_screen(tty);
    return tty->output.length > start;
}

static void wait_on(Tty *tty, Seconds started, const char *what)
{
    if (clock_now() - started > PATIENCE) {
        for (const Tty *shown = all; shown; shown = shown->next)
            fprintf(stderr, "%s%s\n", shown == tty ? "This screen:\n" : "",
                    text_string(&shown->text));
        fail_msg("waited in vain for %s", what);
    }
    for (Tty *other = all; other; other = other->next)
        if (other != tty)
            tty_pump(other, 0);
    tty_pump(tty, POLL_INTERVAL);
}

int tty_finish(Tty *tty)
{
    int status = 0;
    for (Seconds started = clock_now(); waitpid(tty->pid, &status, WNOHANG) == 0;)
        wait_on(tty, started, "the program to end");
    tty->pid = 0;
    tty_pump(tty, POLL_INTERVAL);
    return status;
}

void tty_quit(Tty *tty)
{
    tty_type(tty, "q");
    int status = tty_finish(tty);
    if (status != 0)
        fail_msg("wait status %d:\n%s", status, text_string(&tty->text));
    tty_free(tty);
}

void tty_type(Tty *tty, const char *keys)
{
    /* In small pieces, reading in between, so that neither side blocks on a full buffer. The
     * terminal must not answer a request in the middle of a key. */
    bool stalled = tty->stalled;
    tty->stalled = true;
    for (size_t left = strlen(keys); left > 0;) {
        ssize_t count = write(tty->master, keys, left < 256 ? left : 256);
        assert_true(count > 0);
        keys += count;
        left -= (size_t)count;
        if (left > 0)
            tty_pump(tty, POLL_INTERVAL);
    }
    tty->stalled = stalled;
}

void tty_resize(Tty *tty, int columns, int rows)
{
    tty_pump(tty, 0);
    tty->columns = columns;
    tty->rows = rows;
    vterm_set_size(tty->vterm, rows, columns);
    ioctl(tty->master, TIOCSWINSZ,
          &(struct winsize){.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows});
}

int tty_expect(Tty *tty, const char *texts)
{
    for (Seconds started = clock_now();; wait_on(tty, started, texts)) {
        int number = 0;
        for (const char *text = texts; *text; number++) {
            size_t length = strcspn(text, "|");
            if (memmem(text_string(&tty->text), tty->text.length, text, length))
                return number;
            text += length + (text[length] == '|');
        }
    }
}

void tty_expect_gone(Tty *tty, const char *text)
{
    for (Seconds started = clock_now(); strstr(text_string(&tty->text), text);)
        wait_on(tty, started, "a text to go");
}

void tty_expect_file(Tty *tty, const char *pattern, const char *text)
{
    for (Seconds started = clock_now();
         count_files(pattern) != 1 || !strstr(read_file(pattern), text);)
        wait_on(tty, started, text);
}

void tty_click(Tty *tty, int x, int y)
{
    char report[64];
    snprintf(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    tty_type(tty, report);
}

void tty_click_text(Tty *tty, const char *text)
{
    tty_expect(tty, text);
    const char *found = strstr(tty->text.bytes, text);
    int x = 0;
    int y = 0;
    for (const char *cell = tty->text.bytes; cell < found; x++) {
        if (utf8_next(&cell) == '\n') {
            x = -1;
            y++;
        }
    }
    tty_click(tty, x, y);
}

/* The column of the next character from `x` on that is not a space. */
static int skip_spaces(const Tty *tty, int x, int y)
{
    while (x < tty->columns && tty_character(tty, x, y) == ' ')
        x++;
    return x;
}

static bool find_point(const Tty *tty, Point point, int *x, int *y)
{
    for (*y = 0; *y < tty->rows; ++*y) {
        *x = skip_spaces(tty, 0, *y);
        if (tty_character(tty, *x, *y) == 'A' &&
            tty_character(tty, skip_spaces(tty, *x + 1, *y), *y) == 'B')
            break;
    }
    for (int column = 0; column < point_column(point); column++)
        *x = skip_spaces(tty, *x + 1, *y);
    while (++*y < tty->rows) {
        int number = 0;
        for (int digit = skip_spaces(tty, 0, *y);
             digit < *x && tty_character(tty, digit, *y) - '0' < 10; digit++)
            number = number * 10 + (int)(tty_character(tty, digit, *y) - '0');
        if (number == point_row(point) + 1)
            return true;
    }
    return false;
}

void tty_locate(Tty *tty, Point point, int *x, int *y)
{
    for (Seconds started = clock_now(); !find_point(tty, point, x, y);)
        wait_on(tty, started, "a board");
}

void tty_click_point(Tty *tty, const char *name)
{
    int x = 0;
    int y = 0;
    tty_locate(tty, at(name), &x, &y);
    tty_click(tty, x, y);
}

void tty_expect_point(Tty *tty, const char *name, uint32_t character)
{
    int x = 0;
    int y = 0;
    for (Seconds started = clock_now();
         !find_point(tty, at(name), &x, &y) || tty_character(tty, x, y) != character;)
        wait_on(tty, started, name);
}

int run_shell(const char *command, const char **output)
{
    static Text captured;
    Text line = {0};
    Error error;
    text_printf(&line, "{ %s\n} </dev/null 2>&1", command);
    FILE *pipe = popen(line.bytes, "r"); // NOLINT(cert-env33-c): running a shell is the purpose
    assert_non_null(pipe);
    text_cut(&captured, 0);
    assert_true(file_read_from(fileno(pipe), "output", 1 << 24, &captured, &error));
    text_free(&line);
    *output = text_string(&captured);
    int status = pclose(pipe);
    return WEXITSTATUS(status);
}
