/* Letters and digits of a few strokes each, for any size. */
#ifndef TENGEN_TERM_PICTURE_LETTERING_H
#define TENGEN_TERM_PICTURE_LETTERING_H

#include "term/picture/image.h"

/* Centres characters of TILE_ALPHABET, with capitals `height` high, and narrower if they would be
 * wider than `room`. */
void lettering_write(Image *image, Vector centre, float height, float room, const char *text,
                     Rgb color);

#endif
