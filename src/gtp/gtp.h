/* tengen as an engine that speaks version 2 of the Go Text Protocol. */
#ifndef TENGEN_GTP_GTP_H
#define TENGEN_GTP_GTP_H

#include "play/computer.h"
#include "play/setup.h"

#include <stdio.h>

enum { GTP_LINE_LIMIT = 16384 };

/* Answers commands until `quit` or the end of the input. False if a reply could not be written.
 * `encoding` is for loadsgf, and may be NULL. */
bool gtp_serve(const Setup *setup, const char *encoding, Computer *computer, int in, FILE *out);

#endif
