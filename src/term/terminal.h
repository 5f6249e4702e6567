/* The screen and the mouse, through ncurses. ncurses never reads the terminal: its input is a pipe,
 * into which go whole mouse reports, one at a time. */
#ifndef TENGEN_TERM_TERMINAL_H
#define TENGEN_TERM_TERMINAL_H

#include "base/error.h"
#include "term/splitter.h"
#include "ui/widgets/canvas.h"

typedef struct {
    bool ascii;
    bool no_mouse;
} TerminalOptions;

typedef struct Terminal Terminal;

/* NULL if there is no usable terminal. */
Terminal *terminal_open(TerminalOptions options, Error *error);
void terminal_close(Terminal *terminal);

/* The name that terminfo knows it by. */
const char *terminal_name(const Terminal *terminal);

/* Gives the terminal back, unless that has been done, and takes it again. */
void terminal_leave(Terminal *terminal);
void terminal_enter(Terminal *terminal);

/* Gives the canvas the window's size and abilities. True if that changed it. */
bool terminal_fit(Terminal *terminal, Canvas *canvas);

/* Sends what differs from the screen. False if nothing does. */
bool terminal_paint(Terminal *terminal, const Canvas *canvas);

/* Asks for a status report, which comes once all before it is on the screen. */
void terminal_ask(void);
void terminal_ring(void);

/* Asks it to put the text on the clipboard. Nothing tells whether it does. */
void terminal_copy(const Text *text);

/* It may change what terminal_fit gives. */
void terminal_note_reply(Terminal *terminal, Reply reply);

/* The next paint sends everything. */
void terminal_forget_screen(void);

/* False if the report is nothing that the game uses. */
bool terminal_decode_mouse(Terminal *terminal, MouseReport report, Event *event);

#endif
