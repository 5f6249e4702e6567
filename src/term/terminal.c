#include "term/terminal.h"

#include "base/base64.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "term/probe.h"
#include "term/signals.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* Over SSH the server often lacks the client's own entry, and nearly every terminal is like this
 * one. */
#define FALLBACK_TERM "xterm-256color"

/* Reports of all motion in the SGR encoding, and marks around pasted text. */
#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1006l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* ECMA-48's DSR. */
#define STATUS_REQUEST "\033[5n"

enum {
    X10_LAST_CELL = 222,
    BUTTON_MODIFIERS = 4 | 8 | 16,
    BUTTON_MOTION = 32,
    BUTTON_HOVER = 35,
    BUTTON_WHEEL_UP = 64,
    BUTTON_WHEEL_DOWN = 65,
};

typedef enum { MOUSE_NONE, MOUSE_X10, MOUSE_SGR } MouseEncoding;

struct Terminal {
    SCREEN *screen;
    char *name;
    FILE *pipe_out; /* what ncurses reads */
    int pipe_in;
    WINDOW *pad;     /* reading from a pad does not refresh the screen */
    Display display; /* by terminfo and the locale */
    Probe probe;
    Mosaic mosaic;
    bool entered;
    ColorTheme theme;
    bool default_colors;
    MouseEncoding mouse; /* the only one that ncurses decodes */
    bool marks_paste;
    short pairs[INK_COUNT][INK_COUNT]; /* 0 until first used */
    short pair_count;
    uint64_t painted; /* a digest of the canvas on the screen */
};

/* A string capability, or "". */
static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* Asked first, because a newterm that fails leaks its screen. */
static bool is_described(const char *name)
{
    int found = 0;
    if (!name || !name[0] || setupterm(name, STDOUT_FILENO, &found) != OK)
        return false;
    del_curterm(cur_term);
    return true;
}

static bool start_curses(Terminal *terminal, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return fail_errno(error, "cannot make a pipe");
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    terminal->pipe_out = fdopen(ends[0], "r");
    terminal->pipe_in = ends[1];

    /* Exported sizes would keep ncurses from following a resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *names[] = {getenv("TERM"), FALLBACK_TERM, "xterm"};
    for (size_t i = 0; terminal->pipe_out && !terminal->screen && i < COUNT_OF(names); i++) {
        if (is_described(names[i]))
            terminal->screen = newterm(names[i], stdout, terminal->pipe_out);
        if (terminal->screen)
            terminal->name = memory_copy_string(names[i]);
    }
    if (!terminal->screen)
        return fail(error, "terminfo describes neither $TERM nor " FALLBACK_TERM);
    return capability("cup")[0] ||
           fail(error, "the terminal \"%.40s\" cannot move its cursor; set TERM", terminal->name);
}

static void choose_display(Terminal *terminal, bool ascii)
{
    const char *no_color = getenv("NO_COLOR");
    terminal->display.unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if ((no_color && no_color[0]) || !has_colors() || start_color() != OK || COLORS < 8)
        return;
    terminal->default_colors = use_default_colors() == OK;
    /* With direct colour the numbers above 7 are not the usual palette. */
    terminal->display.palette = COLORS == 256 ? COLORS_FULL : COLORS_EIGHT;
}

static void choose_mouse(Terminal *terminal)
{
    const char *prefix = capability("kmous");
    bool sgr = strcmp(prefix, "\033[<") == 0;
    if (!sgr && strcmp(prefix, "\033[M") != 0)
        return;
    /* Presses and releases, not clicks: ncurses would wait to tell a click from a double one. */
    mouseinterval(0);
    if (mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED |
                      REPORT_MOUSE_POSITION,
                  NULL))
        terminal->mouse = sgr ? MOUSE_SGR : MOUSE_X10;
}

static void prepare_for_crash(const Terminal *terminal)
{
    static const char *const resets[] = {"sgr0", "op", "cnorm", "rmkx", "rmcup"};
    Text sequence = {0};
    text_printf(&sequence, "%s%s", terminal->mouse ? MOUSE_OFF : "",
                terminal->marks_paste ? PASTE_OFF : "");
    for (size_t i = 0; i < COUNT_OF(resets); i++) {
        const char *reset = capability(resets[i]);
        text_add_bytes(&sequence, reset, strcspn(reset, "$")); /* without any padding */
    }
    text_add(&sequence, "\r\n");
    signals_on_crash_write(sequence.bytes);
    text_free(&sequence);
}

/* SSH passes on the client's locale, which the server may lack. Its name still tells the encoding.
 */
static void choose_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    if (setlocale(LC_CTYPE, ""))
        return;
    const char *name = "";
    for (size_t i = 0; !name[0] && i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        name = value ? value : "";
    }
    if (strcasestr(name, "UTF-8") || strcasestr(name, "UTF8"))
        setlocale(LC_CTYPE, "C.UTF-8");
}

/* Sends it past curses, and frees it. */
static void emit(Text *bytes)
{
    fwrite(text_string(bytes), 1, bytes->length, stdout);
    fflush(stdout);
    text_free(bytes);
}

/* Any other terminal would show our questions as text. */
static bool speaks_ansi(void)
{
    return strncmp(capability("cup"), "\033[", 2) == 0;
}

Terminal *terminal_open(TerminalOptions options, Error *error)
{
    choose_locale();
    Terminal *terminal = memory_new(1, sizeof *terminal);
    if (!start_curses(terminal, error)) {
        terminal_close(terminal);
        return NULL;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* A cursor that cannot be hidden is parked in the margin, where it misleads nobody. */
    leaveok(stdscr, capability("civis")[0] != '\0');
    terminal->pad = newpad(1, 1);
    keypad(terminal->pad, TRUE);
    nodelay(terminal->pad, TRUE);
    choose_display(terminal, options.ascii);
    if (!options.no_mouse)
        choose_mouse(terminal);
    terminal->marks_paste = capability("kmous")[0] || capability("BE")[0];
    prepare_for_crash(terminal);
    terminal_enter(terminal);
    Text questions = {0};
    if (speaks_ansi())
        probe_ask(&terminal->probe, terminal->display, terminal->name, &questions);
    emit(&questions);
    return terminal;
}

void terminal_enter(Terminal *terminal)
{
    terminal->entered = true;
    refresh();
    terminal_forget_screen();
    curs_set(0);
    printf("%s%s", terminal->mouse ? MOUSE_ON : "", terminal->marks_paste ? PASTE_ON : "");
    fflush(stdout);
}

static void forget_pictures(Terminal *terminal)
{
    Text removal = {0};
    mosaic_forget(&terminal->mosaic, &removal);
    emit(&removal);
}

void terminal_leave(Terminal *terminal)
{
    if (!terminal->entered)
        return;
    terminal->entered = false;
    if (terminal->mosaic.shown_count > 0) {
        forget_pictures(terminal);
        clear();
        refresh();
    }
    printf("%s%s", terminal->mouse ? MOUSE_OFF : "", terminal->marks_paste ? PASTE_OFF : "");
    fflush(stdout);
    endwin();
    clearerr(stdout); /* a terminal that has gone away is not the program's failure */
}

void terminal_close(Terminal *terminal)
{
    if (terminal->screen) {
        terminal_leave(terminal);
        delscreen(terminal->screen);
    }
    signals_on_crash_write("");
    if (terminal->pipe_out) {
        fclose(terminal->pipe_out);
        close(terminal->pipe_in);
    }
    mosaic_free(&terminal->mosaic);
    free(terminal->name);
    free(terminal);
}

const char *terminal_name(const Terminal *terminal)
{
    return terminal->name;
}

bool terminal_fit(Terminal *terminal, Canvas *canvas)
{
    /* Reading is what makes ncurses act on a resize. */
    while (wgetch(terminal->pad) != ERR) {
    }
    /* Everything clickable must lie where the X10 encoding can reach. */
    int limit = terminal->mouse == MOUSE_X10 ? X10_LAST_CELL : INT16_MAX;
    int width = min_int(COLS, limit);
    int height = min_int(LINES, limit);
    bool resized = !canvas->cells || width != canvas->width || height != canvas->height;
    Display display = probe_correct(&terminal->probe, terminal->display);
    if (!resized && display.unicode == canvas->display.unicode &&
        display.cell_width == canvas->display.cell_width &&
        display.cell_height == canvas->display.cell_height &&
        terminal->mosaic.protocol == terminal->probe.protocol)
        return false;
    Text question = {0};
    if (resized)
        probe_ask_again(&terminal->probe, &question);
    emit(&question);
    forget_pictures(terminal);
    terminal->mosaic.protocol = terminal->probe.protocol;
    canvas->display = display;
    canvas_clear(canvas, width, height);
    clear();
    return true;
}

static short color_of(const Terminal *terminal, Ink ink, short otherwise)
{
    int color = terminal->display.palette == COLORS_FULL ? theme_color(terminal->theme, ink)
                                                         : theme_basic_color(terminal->theme, ink);
    return (short)(color == DEFAULT_COLOR && !terminal->default_colors ? otherwise : color);
}

static short pair_of(Terminal *terminal, Style style)
{
    short *pair = &terminal->pairs[style.fore][style.back];
    short fore = color_of(terminal, (Ink)style.fore, COLOR_WHITE);
    short back = color_of(terminal, (Ink)style.back, COLOR_BLACK);
    if (*pair == 0 && terminal->display.palette != COLORS_NONE && (fore >= 0 || back >= 0) &&
        terminal->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++terminal->pair_count;
        init_pair(*pair, fore, back);
    }
    return *pair;
}

static uint64_t digest(const Canvas *canvas)
{
    uint64_t hash = (uint64_t)canvas->width;
    for (const Cell *cell = canvas->cells;
         cell < canvas->cells + (ptrdiff_t)canvas->width * canvas->height; cell++)
        hash = rng_mix(hash + cell->rune + ((uint64_t)cell->style.fore << 32) +
                       ((uint64_t)cell->style.back << 40) + ((uint64_t)cell->style.faces << 48));
    for (size_t i = 0; i < canvas->tile_count; i++) {
        uint64_t words[(sizeof(Look) + sizeof hash - 1) / sizeof hash] = {0};
        memcpy(words, &canvas->tiles[i].look, sizeof(Look));
        for (size_t word = 0; word < COUNT_OF(words); word++)
            hash = rng_mix(hash + words[word]);
    }
    return hash;
}

static void paint_row(Terminal *terminal, const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++) {
        const Cell *cell = &canvas->cells[y * canvas->width + x];
        if (cell->rune == 0)
            continue;
        attr_t faces = (cell->style.faces & FACE_BOLD ? A_BOLD : 0) |
                       (cell->style.faces & FACE_UNDERLINE ? A_UNDERLINE : 0) |
                       (cell->style.faces & FACE_REVERSE ? A_REVERSE : 0);
        cchar_t character;
        setcchar(&character, (const wchar_t[]){(wchar_t)cell->rune, 0}, faces,
                 pair_of(terminal, cell->style), NULL);
        mvadd_wch(y, x, &character);
    }
}

bool terminal_paint(Terminal *terminal, const Canvas *canvas)
{
    if (canvas->theme != terminal->theme) {
        memset(terminal->pairs, 0, sizeof terminal->pairs);
        terminal->pair_count = 0;
        terminal->theme = canvas->theme;
        terminal_forget_screen();
    }
    if (mosaic_needs_clearing(&terminal->mosaic, canvas))
        terminal_forget_screen();
    uint64_t painting = digest(canvas);
    bool clears = is_cleared(curscr) || is_cleared(stdscr);
    if (painting == terminal->painted && !clears)
        return false;
    terminal->painted = painting;
    if (clears)
        forget_pictures(terminal);
    for (int y = 0; y < canvas->height; y++) {
        paint_row(terminal, canvas, y);
        /* Given several changed rows at once, curses might scroll them, and the pictures too. */
        if (terminal->mosaic.shown_count > 0)
            refresh();
    }
    move(canvas->height - 1, 0);
    refresh();
    Text pictures = {0};
    mosaic_update(&terminal->mosaic, canvas, &pictures);
    emit(&pictures);
    return true;
}

void terminal_ask(void)
{
    fputs(speaks_ansi() ? STATUS_REQUEST : "", stdout);
    fflush(stdout);
}

void terminal_note_reply(Terminal *terminal, Reply reply)
{
    probe_note(&terminal->probe, reply);
}

void terminal_ring(void)
{
    beep();
}

/* OSC 52. */
void terminal_copy(const Text *text)
{
    Text request = {0};
    if (!speaks_ansi())
        return;
    text_add(&request, "\033]52;c;");
    base64_add_encoded(&request, text->bytes, text->length);
    text_add(&request, "\a");
    emit(&request);
}

void terminal_forget_screen(void)
{
    clearok(curscr, TRUE);
}

/* Writes a report in the encoding that ncurses expects, and reads back its event. */
static bool pass_through(const Terminal *terminal, MouseReport report, MEVENT *decoded)
{
    if (terminal->mouse == MOUSE_SGR)
        dprintf(terminal->pipe_in, "\033[<%d;%d;%d%c", report.button, report.x, report.y,
                report.release ? 'm' : 'M');
    else
        dprintf(terminal->pipe_in, "\033[M%c%c%c", ' ' + (report.release ? 3 : report.button),
                ' ' + report.x, ' ' + report.y);
    bool found = false;
    for (int key; (key = wgetch(terminal->pad)) != ERR;)
        found |= key == KEY_MOUSE && getmouse(decoded) == OK;
    return found;
}

bool terminal_decode_mouse(Terminal *terminal, MouseReport report, Event *event)
{
    /* ncurses takes a drag for a press and the sideways wheel for a click, so it sees neither. */
    report.button &= ~BUTTON_MODIFIERS;
    if (report.button >= BUTTON_MOTION && report.button <= BUTTON_HOVER)
        report.button = BUTTON_HOVER;
    bool wanted = report.button == 0 || report.button == BUTTON_HOVER ||
                  report.button == BUTTON_WHEEL_UP || report.button == BUTTON_WHEEL_DOWN;
    int limit = terminal->mouse == MOUSE_X10 ? X10_LAST_CELL : INT16_MAX;
    MEVENT decoded;
    if (!terminal->mouse || !wanted || report.release || report.x > limit || report.y > limit ||
        !pass_through(terminal, report, &decoded))
        return false;

    *event = (Event){EVENT_HOVER, 0, decoded.x, decoded.y};
    if (decoded.bstate & BUTTON1_PRESSED) {
        /* After a lost release ncurses would swallow the next click, so each gets one at once. */
        event->kind = EVENT_CLICK;
        report.release = true;
        pass_through(terminal, report, &decoded);
    } else if (decoded.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
        event->kind = EVENT_WHEEL;
        event->key = decoded.bstate & BUTTON4_PRESSED ? PRESS_UP : PRESS_DOWN;
    }
    return true;
}
