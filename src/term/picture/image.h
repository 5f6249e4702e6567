/* Pixels with transparency, and smooth shapes drawn on them. A pixel's centre is at a half. */
#ifndef TENGEN_TERM_PICTURE_IMAGE_H
#define TENGEN_TERM_PICTURE_IMAGE_H

#include "ui/widgets/theme.h"

typedef struct {
    Rgb color;
    uint8_t alpha;
} Pixel;

/* A zeroed one is empty. */
typedef struct {
    int width, height;
    Pixel *pixels;
    size_t capacity;
} Image;

typedef struct {
    float x, y;
} Vector;

typedef struct {
    Rgb color;
    float opacity;
} Paint;

/* Makes it transparent, at a size. */
void image_clear(Image *image, int width, int height);
void image_free(Image *image);

/* Drawing is clipped. */
void image_blend(Image *image, int x, int y, Paint paint);
void image_fill(Image *image, int x, int y, int width, int height, Paint paint);

/* With round ends, so one of no length is a disc. */
void image_stroke(Image *image, Vector from, Vector to, float width, Paint paint);
void image_ring(Image *image, Vector centre, float radius, float width, Paint paint);

/* The share of a pixel that is inside a shape, by how far outside it the pixel's centre is. */
float image_coverage(float distance);

Rgb rgb_mix(Rgb from, Rgb to, float share);

#endif
