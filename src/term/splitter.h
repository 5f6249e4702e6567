/* Separates the terminal's mouse reports from its keys. Neither ncurses nor libtermkey can be left
 * to read both: one loses clicks in a burst, the other types reports as keys. It also drops control
 * strings, for whose end libtermkey would wait, and tells where a key cannot go on. */
#ifndef TENGEN_TERM_SPLITTER_H
#define TENGEN_TERM_SPLITTER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int button; /* xterm's code, with its bits for motion and modifiers */
    int x, y;   /* from 1 */
    bool release;
} MouseReport;

/* A zeroed splitter is ready. */
typedef struct {
    unsigned char held[32]; /* what may be the start of a report or of a control string */
    size_t count;
    bool after_string; /* the held Esc may be the first half of its terminator */
} Splitter;

/* What one byte completed: some bytes that are keys after all, or a report, or nothing. */
typedef struct {
    char keys[4];
    size_t key_count;
    bool whole; /* a new sequence begins, so the keys up to here must be taken as they stand */
    bool has_report;
    MouseReport report;
} Split;

/* Takes reports in both the SGR and the X10 encoding. */
Split splitter_push(Splitter *splitter, unsigned char byte);

/* Whether it is beyond doubt within a report or a control string. Neither is ever timed out. */
bool splitter_is_in_report(const Splitter *splitter);

/* Gives up the held bytes as keys, after a time-out. */
Split splitter_flush(Splitter *splitter);

#endif
