/* The real program, named by $TENGEN, on a pseudo-terminal whose screen libvterm keeps. */
#ifndef TENGEN_SUPPORT_TTY_H
#define TENGEN_SUPPORT_TTY_H

#include "base/clock.h"
#include "support/home.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define END "\033OF"

/* Replies of a terminal that shows pictures. */
#define CELL_SIZE "\033[6;19;10t"
#define SIXEL CELL_SIZE "\033[?63;1;4c"
#define KITTY CELL_SIZE "\033_Gi=1;OK\033\\"

typedef struct Tty {
    struct Tty *next;
    pid_t pid;
    int master, slave;
    int columns, rows;
    bool stalled; /* output is read, but does not reach the screen */
    bool mute;    /* it answers no request */
    VTerm *vterm;
    VTermScreen *screen;
    Text output;  /* every byte so far */
    size_t shown; /* how many of them libvterm has */
    Text text;    /* the screen, a line a row */
} Tty;

/* `arguments` are shell words. */
Tty *tty_start(const char *arguments, int columns, int rows);

/* Runs any shell command instead. */
Tty *tty_start_shell(const char *command, int columns, int rows);

/* Kills the program if it still runs. */
void tty_free(Tty *tty);

/* Waits for the program to end, and returns its wait status. */
int tty_finish(Tty *tty);

/* Presses q, checks for a clean exit, and frees. */
void tty_quit(Tty *tty);

/* Reads output, waiting this long at most for some. False if none came. */
bool tty_pump(Tty *tty, Seconds patience);

void tty_type(Tty *tty, const char *keys);
void tty_resize(Tty *tty, int columns, int rows);

/* Waits until the screen shows one of the texts, separated by '|', and returns its number. Fails
 * the test, printing the screen, if none comes. */
int tty_expect(Tty *tty, const char *texts);
void tty_expect_gone(Tty *tty, const char *text);

/* Waits until the one file that matches a pattern holds a text. */
void tty_expect_file(Tty *tty, const char *pattern, const char *text);

/* Cells count from 0. */
uint32_t tty_character(const Tty *tty, int x, int y);
void tty_click(Tty *tty, int x, int y);
void tty_click_text(Tty *tty, const char *text);

/* Finds a point's cell by the coordinates on the screen. */
void tty_locate(Tty *tty, Point point, int *x, int *y);
void tty_click_point(Tty *tty, const char *name);

/* Waits until a point's cell holds this character. */
void tty_expect_point(Tty *tty, const char *name, uint32_t character);

/* Runs a shell command with no terminal, in which $TENGEN is the program. Returns its exit status
 * and sets `output` to both of its streams; that lasts until the next call. */
int run_shell(const char *command, const char **output);

#endif
