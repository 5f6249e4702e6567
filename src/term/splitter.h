/* Separates the terminal's mouse reports from its keys. Neither ncurses nor libtermkey can be left
 * to read both: one loses clicks in a burst, the other types reports as keys. */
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
    unsigned char held[32]; /* what may be the start of a report */
    size_t count;
} Splitter;

/* What one byte completed: some bytes that are keys after all, or a report, or nothing. */
typedef struct {
    char keys[4];
    size_t key_count;
    bool has_report;
    MouseReport report;
} Split;

/* Takes reports in both the SGR and the X10 encoding. */
Split splitter_push(Splitter *splitter, unsigned char byte);

/* Whether it holds the start of a report beyond doubt. That is never timed out. */
bool splitter_is_in_report(const Splitter *splitter);

/* Gives up the held bytes as keys, after a time-out. */
Split splitter_flush(Splitter *splitter);

#endif
