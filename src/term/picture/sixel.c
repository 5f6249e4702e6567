#include "term/picture/sixel.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { MOST_COLORS = 16, FINEST_STEP = 31, BAND = 6 /* rows */, BLANK = '?', SHORTEST_REPEAT = 4 };

typedef struct {
    int count;
    Rgb colors[MOST_COLORS];
} Registers;

static int difference(Rgb a, Rgb b)
{
    return max_int(abs(a.red - b.red), max_int(abs(a.green - b.green), abs(a.blue - b.blue)));
}

static int nearest(const Registers *registers, Rgb color)
{
    int best = 0;
    for (int i = 1; i < registers->count; i++)
        if (difference(registers->colors[i], color) < difference(registers->colors[best], color))
            best = i;
    return best;
}

/* Flat areas choose first, so that they keep their colours exactly and meet the next tile's. False
 * if colours `step` apart are too many. */
static bool choose_colors(const Image *image, int step, Registers *registers)
{
    int count = image->width * image->height;
    *registers = (Registers){0};
    for (int run = 3; run >= 0; run -= 3) {
        for (int i = run; i < count; i++) {
            Rgb color = image->pixels[i].color;
            if (difference(color, image->pixels[i - run].color) > 0 ||
                (registers->count > 0 &&
                 difference(registers->colors[nearest(registers, color)], color) <= step))
                continue;
            if (registers->count == MOST_COLORS)
                return false;
            registers->colors[registers->count++] = color;
        }
    }
    return true;
}

static void add_run(int bits, int length, Text *out)
{
    if (length >= SHORTEST_REPEAT) {
        text_printf(out, "!%d", length);
        length = 1;
    }
    while (length-- > 0)
        text_add_char(out, (char)(BLANK + bits));
}

/* One colour of one band. It may also cover the pixels of later colours, which are drawn over it,
 * and does so where that makes a run longer. */
static void add_pass(const uint8_t *band, int width, int rows, int color, Text *out)
{
    int needed = 0;
    int allowed = (1 << BAND) - 1;
    int length = 0;
    bool begun = false;
    for (int x = 0; x <= width; x++) {
        int own = 0;
        int later = 0;
        for (int row = 0; x < width && row < rows; row++) {
            own |= (band[row * width + x] == color) << row;
            later |= (band[row * width + x] >= color) << row;
        }
        if ((needed | own) & ~(allowed & later)) {
            if (!begun)
                text_printf(out, "#%d", color);
            begun = true;
            add_run(needed, length, out);
            needed = length = 0;
            allowed = later;
        }
        needed |= own;
        allowed &= later;
        length++;
    }
    text_add(out, begun ? "$" : "");
}

static int percent(uint8_t level)
{
    return (level * 100 + UINT8_MAX / 2) / UINT8_MAX;
}

void sixel_add(const Image *image, Text *out)
{
    Registers registers;
    for (int step = FINEST_STEP; !choose_colors(image, step, &registers);)
        step += step / 4;
    /* Square pixels, and the rest of the last band is left as it is. */
    text_printf(out, "\033P0;1q\"1;1;%d;%d", image->width, image->height);
    for (int i = 0; i < registers.count; i++)
        text_printf(out, "#%d;2;%d;%d;%d", i, percent(registers.colors[i].red),
                    percent(registers.colors[i].green), percent(registers.colors[i].blue));
    uint8_t *band = memory_new((size_t)image->width, BAND);
    for (int top = 0; top < image->height; top += BAND) {
        int rows = min_int(BAND, image->height - top);
        for (int i = 0; i < rows * image->width; i++)
            band[i] = (uint8_t)nearest(&registers, image->pixels[top * image->width + i].color);
        for (int color = 0; color < registers.count; color++)
            add_pass(band, image->width, rows, color, out);
        text_cut(out, out->length - 1);
        text_add(out, top + BAND < image->height ? "-" : "\033\\");
    }
    free(band);
}
