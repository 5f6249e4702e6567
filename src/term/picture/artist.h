/* Draws what a tile shows: wood, grid, a shaded stone, and its marks. */
#ifndef TENGEN_TERM_PICTURE_ARTIST_H
#define TENGEN_TERM_PICTURE_ARTIST_H

#include "term/picture/image.h"
#include "ui/widgets/tile.h"

/* Both draw over an image of the tile's size. The first covers all of it, and leaves out the
 * pointer. */
void artist_draw_point(Image *image, const Look *look, ColorTheme theme);
void artist_draw_pointer(Image *image, Pointer pointer, ColorTheme theme);

#endif
