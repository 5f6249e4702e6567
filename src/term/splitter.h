/* Separates the terminal's mouse reports and replies from its keys. Neither ncurses nor libtermkey
 * can be left to read them all: one loses clicks in a burst, and the other types reports as keys,
 * and waits without end for the rest of a stray sequence. */
#ifndef TENGEN_TERM_SPLITTER_H
#define TENGEN_TERM_SPLITTER_H

#include <stdbool.h>
#include <stddef.h>

enum { SEQUENCE_LIMIT = 96 };

typedef struct {
    int button; /* xterm's code, with its bits for motion and modifiers */
    int x, y;   /* from 1 */
    bool release;
} MouseReport;

typedef enum {
    REPLY_NONE,
    REPLY_STATUS,    /* all before the request is on the screen */
    REPLY_POSITION,  /* of the cursor: x and y, from 1 */
    REPLY_SIXEL,     /* the device attributes, if they include sixel */
    REPLY_CELL_SIZE, /* x and y, in pixels */
    REPLY_KITTY,     /* it speaks that graphics protocol */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    int x, y;
} Reply;

/* A zeroed splitter is ready. */
typedef struct {
    char held[SEQUENCE_LIMIT]; /* the start of a sequence */
    size_t count;
    bool paused;       /* the input stopped for a moment within that sequence */
    bool after_string; /* the held Esc may be the first half of a control string's terminator */
} Splitter;

/* What one byte completed: some bytes that are keys after all, a report, a reply, or nothing. */
typedef struct {
    char keys[SEQUENCE_LIMIT + 1];
    size_t key_count;
    bool whole; /* a new sequence begins, so the keys up to here must be taken as they stand */
    bool has_report;
    MouseReport report;
    Reply reply;
} Split;

/* Takes reports in both the SGR and the X10 encoding. */
Split splitter_push(Splitter *splitter, unsigned char byte);

/* Whether it is beyond doubt within a mouse report, which any key but a digit ends. */
bool splitter_is_in_report(const Splitter *splitter);

/* Nothing has come for a moment. A lone Esc is then a key. What follows a longer sequence continues
 * it only if a terminal could have sent that. */
Split splitter_pause(Splitter *splitter);

/* Forgets a sequence that has taken too long. */
void splitter_drop(Splitter *splitter);

#endif
