/* Runs the app on the terminal. */
#ifndef TENGEN_TERM_LOOP_H
#define TENGEN_TERM_LOOP_H

#include "ui/app.h"

typedef struct {
    bool ascii;
    bool no_mouse;
    Quota quota; /* a guest cannot suspend, and is let go when idle */
} TerminalOptions;

/* Returns when the player quits, the terminal goes away or a signal says to stop, with the terminal
 * as it was found. False if there is no usable terminal, or a guest was idle. */
bool loop_run(App *app, TerminalOptions options, Error *error);

/* If a signal ended the loop, dies by that signal. */
void loop_pass_on_signal(void);

#endif
