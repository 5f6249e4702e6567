#include "term/picture/image.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

void image_clear(Image *image, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    image->pixels = memory_reserve(image->pixels, &image->capacity, count, sizeof(Pixel));
    image->width = width;
    image->height = height;
    memset(image->pixels, 0, count * sizeof(Pixel));
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

static uint8_t mix(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)((float)from + (float)(to - from) * share + 0.5F);
}

Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    return (Rgb){mix(from.red, to.red, share), mix(from.green, to.green, share),
                 mix(from.blue, to.blue, share)};
}

void image_blend(Image *image, int x, int y, Paint paint)
{
    if (paint.opacity <= 0 || x < 0 || y < 0 || x >= image->width || y >= image->height)
        return;
    Pixel *pixel = &image->pixels[y * image->width + x];
    float alpha = paint.opacity + (float)pixel->alpha / UINT8_MAX * (1 - paint.opacity);
    *pixel = (Pixel){rgb_mix(pixel->color, paint.color, paint.opacity / alpha),
                     mix(0, UINT8_MAX, alpha)};
}

void image_fill(Image *image, int x, int y, int width, int height, Paint paint)
{
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            image_blend(image, column, row, paint);
}

float image_coverage(float distance)
{
    return fminf(1, fmaxf(0, 0.5F - distance));
}

/* Covers what is within half of `width` of being `radius` away from a segment. */
static void trace(Image *image, Vector from, Vector to, float radius, float width, Paint paint)
{
    Vector along = {to.x - from.x, to.y - from.y};
    float length = fmaxf(along.x * along.x + along.y * along.y, 1e-6F);
    float reach = radius + width / 2 + 1;
    for (int y = (int)(fminf(from.y, to.y) - reach); y < (int)(fmaxf(from.y, to.y) + reach); y++) {
        for (int x = (int)(fminf(from.x, to.x) - reach); x < (int)(fmaxf(from.x, to.x) + reach);
             x++) {
            Vector off = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
            float share = fminf(1, fmaxf(0, (off.x * along.x + off.y * along.y) / length));
            float distance = hypotf(off.x - share * along.x, off.y - share * along.y);
            float coverage = image_coverage(fabsf(distance - radius) - width / 2);
            image_blend(image, x, y, (Paint){paint.color, paint.opacity * coverage});
        }
    }
}

void image_stroke(Image *image, Vector from, Vector to, float width, Paint paint)
{
    trace(image, from, to, 0, width, paint);
}

void image_ring(Image *image, Vector centre, float radius, float width, Paint paint)
{
    trace(image, centre, centre, radius, width, paint);
}
