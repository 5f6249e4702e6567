/* tengen as an engine that speaks version 2 of the Go Text Protocol. */
#ifndef TENGEN_GTP_GTP_H
#define TENGEN_GTP_GTP_H

#include "play/computer.h"
#include "play/setup.h"

#include <stdio.h>

enum { GTP_LINE_LIMIT = 16384 };

/* Answers commands until `quit` or the end of the input. False if a reply could not be written. */
bool gtp_serve(const Setup *setup, Computer *computer, FILE *in, FILE *out);

#endif
