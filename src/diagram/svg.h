/* Figures as SVG. */
#ifndef TENGEN_DIAGRAM_SVG_H
#define TENGEN_DIAGRAM_SVG_H

#include "diagram/figure.h"

/* A file of its own: on wood, with the notes under the board. */
void svg_write(const Figure *figure, Text *text);

/* An element for a page that is to be printed: black on white, and without the notes. */
void svg_write_plain(const Figure *figure, Text *text);

/* Adds a string as the text of an element, in XML or HTML, on one line. */
void markup_add_text(Text *text, const char *string);

#endif
