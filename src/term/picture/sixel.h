/* DEC's sixel graphics. */
#ifndef TENGEN_TERM_PICTURE_SIXEL_H
#define TENGEN_TERM_PICTURE_SIXEL_H

#include "base/text.h"
#include "term/picture/image.h"

/* Adds an opaque image, in at most the 16 colours of a VT340, to be drawn at the cursor. */
void sixel_add(const Image *image, Text *out);

#endif
