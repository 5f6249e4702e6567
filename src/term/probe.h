/* Finds out what terminfo cannot tell, by asking the terminal: how wide its symbols are, and
 * whether it shows pictures. Nothing waits for the replies. */
#ifndef TENGEN_TERM_PROBE_H
#define TENGEN_TERM_PROBE_H

#include "term/picture/mosaic.h"
#include "term/splitter.h"

/* A zeroed one knows nothing. */
typedef struct {
    bool measuring;    /* the reply on the symbols' width is due */
    bool wide_symbols; /* as in many CJK terminals */
    bool asked_for_pictures;
    Protocol protocol;
    int cell_width, cell_height; /* in pixels, if it has told them */
} Probe;

/* Adds the questions, for a screen that is about to be cleared. */
void probe_ask(Probe *probe, Display display, const char *term, Text *out);

/* After a resize, which may have come from a change of font. */
void probe_ask_again(const Probe *probe, Text *out);

void probe_note(Probe *probe, Reply reply);

/* Corrects what terminfo and the locale have said. */
Display probe_correct(const Probe *probe, Display display);

#endif
