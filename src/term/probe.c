#include "term/probe.h"

#include "term/picture/kitty.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* One of each kind that the board uses, from the top left corner, and where that leaves the cursor.
 */
#define WIDTH_REQUEST "\033[H●┼▆\033[6n"
#define CELL_SIZE_REQUEST "\033[16t"
#define ATTRIBUTES_REQUEST "\033[c"

enum { COLUMN_IF_NARROW = 4, SMALLEST_CELL = 4, LARGEST_CELL = 128 };

/* Both take kitty's query for a window title, and neither keeps a board of tiles in place. */
static bool is_multiplexer(const char *term)
{
    return strncmp(term, "screen", strlen("screen")) == 0 ||
           strncmp(term, "tmux", strlen("tmux")) == 0;
}

void probe_ask(Probe *probe, Display display, const char *term, Text *out)
{
    probe->measuring = display.unicode;
    probe->asked_for_pictures =
        display.unicode && display.palette != COLORS_NONE && !is_multiplexer(term);
    text_add(out, probe->measuring ? WIDTH_REQUEST : "");
    text_add(out, probe->asked_for_pictures ? CELL_SIZE_REQUEST ATTRIBUTES_REQUEST : "");
    /* A terminal that gives no pixels would at best ignore it, and at worst print it. */
    struct winsize size;
    if (probe->asked_for_pictures && !getenv("TMUX") && !getenv("STY") &&
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_xpixel > 0)
        text_add(out, KITTY_QUERY);
}

void probe_ask_again(const Probe *probe, Text *out)
{
    if (probe->protocol != PROTOCOL_NONE && probe->cell_width > 0)
        text_add(out, CELL_SIZE_REQUEST);
}

void probe_note(Probe *probe, Reply reply)
{
    /* A function key can look like a position, so only the one that was asked for counts. */
    if (reply.kind == REPLY_POSITION && probe->measuring) {
        probe->wide_symbols = reply.x > COLUMN_IF_NARROW;
        probe->measuring = false;
    } else if (reply.kind == REPLY_CELL_SIZE) {
        probe->cell_width = reply.x;
        probe->cell_height = reply.y;
    } else if (reply.kind == REPLY_KITTY && probe->asked_for_pictures) {
        probe->protocol = PROTOCOL_KITTY;
    } else if (reply.kind == REPLY_SIXEL && probe->asked_for_pictures &&
               probe->protocol == PROTOCOL_NONE) {
        probe->protocol = PROTOCOL_SIXEL;
    }
}

Display probe_correct(const Probe *probe, Display display)
{
    int width = probe->cell_width;
    int height = probe->cell_height;
    struct winsize size;
    display.unicode &= !probe->wide_symbols;
    display.wide_scripts = probe->wide_symbols;
    if (probe->protocol == PROTOCOL_NONE)
        return display;
    if (width == 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row) {
        width = size.ws_xpixel / size.ws_col;
        height = size.ws_ypixel / size.ws_row;
    }
    if (width >= SMALLEST_CELL && height >= width && height <= LARGEST_CELL) {
        display.cell_width = width;
        display.cell_height = height;
    }
    return display;
}
