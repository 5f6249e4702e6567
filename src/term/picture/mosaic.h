/* Keeps the tiles on the screen like those of the canvas, by sending the ones that differ. */
#ifndef TENGEN_TERM_PICTURE_MOSAIC_H
#define TENGEN_TERM_PICTURE_MOSAIC_H

#include "term/picture/image.h"
#include "ui/widgets/canvas.h"

typedef enum { PROTOCOL_NONE, PROTOCOL_SIXEL, PROTOCOL_KITTY } Protocol;

typedef struct {
    Tile tile;
    bool visible;
} ShownTile;

/* A look that has been drawn. For kitty, its place among them gives its number. */
typedef struct {
    Look look;
    Text sixel;
} Drawing;

/* A zeroed one with a protocol is ready. */
typedef struct {
    Protocol protocol;
    ShownTile *shown;
    size_t shown_count, shown_capacity;
    Drawing *drawings;
    size_t drawing_count, drawing_capacity;
    Image image, strip;
} Mosaic;

void mosaic_free(Mosaic *mosaic);

/* Whether the canvas cannot be reached tile by tile, so that the screen has to be cleared. */
bool mosaic_needs_clearing(const Mosaic *mosaic, const Canvas *canvas);

/* For when the screen is about to be cleared. Adds what removes the rest. */
void mosaic_forget(Mosaic *mosaic, Text *out);

/* Adds what is to follow the canvas's text. It leaves the cursor where it was. */
void mosaic_update(Mosaic *mosaic, const Canvas *canvas, Text *out);

#endif
