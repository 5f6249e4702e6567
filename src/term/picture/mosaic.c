#include "term/picture/mosaic.h"

#include "base/memory.h"
#include "rules/board.h"
#include "term/picture/artist.h"
#include "term/picture/kitty.h"
#include "term/picture/sixel.h"

#include <stdlib.h>
#include <string.h>

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

enum { MOST_DRAWINGS = 2000, WIDEST_STRIP = 1000 /* pixels; xterm draws no more */ };

static void forget_drawings(Mosaic *mosaic)
{
    while (mosaic->drawing_count > 0)
        text_free(&mosaic->drawings[--mosaic->drawing_count].sixel);
}

void mosaic_free(Mosaic *mosaic)
{
    forget_drawings(mosaic);
    free(mosaic->drawings);
    free(mosaic->shown);
    image_free(&mosaic->image);
    image_free(&mosaic->strip);
}

bool mosaic_needs_clearing(const Mosaic *mosaic, const Canvas *canvas)
{
    bool differs = mosaic->shown_count != canvas->tile_count;
    for (size_t i = 0; !differs && i < mosaic->shown_count; i++) {
        const Tile *old = &mosaic->shown[i].tile;
        const Tile *tile = &canvas->tiles[i];
        differs = old->x != tile->x || old->y != tile->y || old->look.rows != tile->look.rows;
    }
    return (differs && mosaic->shown_count > 0) || mosaic->drawing_count > MOST_DRAWINGS;
}

void mosaic_forget(Mosaic *mosaic, Text *out)
{
    if (mosaic->protocol == PROTOCOL_KITTY && mosaic->drawing_count > 0)
        text_add(out, KITTY_FORGET_ALL);
    forget_drawings(mosaic);
    mosaic->shown_count = 0;
}

static bool same_look(const Look *a, const Look *b)
{
    return memcmp(a, b, sizeof(Look)) == 0;
}

/* A look with nothing but a pointer is drawn on no ground. */
static void draw(Mosaic *mosaic, const Canvas *canvas, const Look *look)
{
    image_clear(&mosaic->image, look->columns * canvas->display.cell_width,
                look->rows * canvas->display.cell_height);
    if (look->lines || look->pointer == POINTER_NONE)
        artist_draw_point(&mosaic->image, look, canvas->theme);
    if (look->pointer != POINTER_NONE)
        artist_draw_pointer(&mosaic->image, (Pointer)look->pointer, canvas->theme);
}

/* Returns its place among the drawings. For kitty, a new one is sent. */
static size_t find_drawing(Mosaic *mosaic, const Canvas *canvas, Look look, Text *out)
{
    size_t index = 0;
    while (index < mosaic->drawing_count && !same_look(&mosaic->drawings[index].look, &look))
        index++;
    if (index < mosaic->drawing_count)
        return index;
    mosaic->drawings =
        memory_reserve(mosaic->drawings, &mosaic->drawing_capacity, index + 1, sizeof(Drawing));
    mosaic->drawings[mosaic->drawing_count++] = (Drawing){.look = look};
    draw(mosaic, canvas, &look);
    if (mosaic->protocol == PROTOCOL_KITTY)
        kitty_add_image(&mosaic->image, KITTY_FIRST_IMAGE + (int)index, out);
    else
        sixel_add(&mosaic->image, &mosaic->drawings[index].sixel);
    return index;
}

static void go_to(const Tile *tile, Text *out)
{
    text_printf(out, "\033[%d;%dH", tile->y + 1, tile->x + 1);
}

/* The pointer is a layer of its own, so that moving it sends no pixels. 0 for an empty layer. */
static int kitty_image_of(Mosaic *mosaic, const Canvas *canvas, const ShownTile *shown, int layer,
                          Text *out)
{
    Look look = shown->tile.look;
    if (!shown->visible || (layer > 0 && look.pointer == POINTER_NONE))
        return 0;
    if (layer > 0)
        look = (Look){.columns = look.columns, .rows = look.rows, .pointer = look.pointer};
    else
        look.pointer = POINTER_NONE;
    return KITTY_FIRST_IMAGE + (int)find_drawing(mosaic, canvas, look, out);
}

/* With the board, so that no move of the cursor has to wait for one. */
static void send_pointers(Mosaic *mosaic, const Canvas *canvas, Text *out)
{
    ShownTile sample = {canvas->tiles[canvas->tile_count - 1], true};
    for (Pointer pointer = POINTER_FRAME; pointer <= POINTER_ILLEGAL; pointer++) {
        sample.tile.look.pointer = (uint8_t)pointer;
        kitty_image_of(mosaic, canvas, &sample, 1, out);
    }
}

static void replace_kitty(Mosaic *mosaic, const Canvas *canvas, size_t index, const ShownTile *now,
                          Text *out)
{
    for (int layer = 0; layer < 2; layer++) {
        int old = kitty_image_of(mosaic, canvas, &mosaic->shown[index], layer, out);
        int image = kitty_image_of(mosaic, canvas, now, layer, out);
        if (image && image != old) {
            go_to(&now->tile, out);
            kitty_add_placement(image, (int)index + 1, layer, out);
        }
        if (old && image != old)
            kitty_add_removal(old, (int)index + 1, out);
    }
}

static bool is_bare(const Look *look)
{
    return look->stone == EMPTY && look->pointer == POINTER_NONE && look->captured == EMPTY &&
           look->symbol == SYMBOL_NONE && !(look->lines && look->text[0]);
}

/* Bare tiles side by side have so few colours that they go as one image. Returns how many went. */
static size_t send_sixels(Mosaic *mosaic, const Canvas *canvas, size_t first, const bool *due,
                          Text *out)
{
    const Tile *tiles = canvas->tiles + first;
    int width = tiles->look.columns * canvas->display.cell_width;
    size_t count = 1;
    while (first + count < canvas->tile_count && due[first + count] && is_bare(&tiles->look) &&
           is_bare(&tiles[count].look) && tiles[count].y == tiles->y &&
           tiles[count].x == tiles->x + (int)count * tiles->look.columns &&
           tiles[count].look.columns == tiles->look.columns &&
           (int)(count + 1) * width <= WIDEST_STRIP)
        count++;
    go_to(tiles, out);
    if (count == 1) {
        size_t index = find_drawing(mosaic, canvas, tiles->look, out);
        text_add(out, mosaic->drawings[index].sixel.bytes);
        return count;
    }
    Image *strip = &mosaic->strip;
    image_clear(strip, (int)count * width, tiles->look.rows * canvas->display.cell_height);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !same_look(&tiles[i].look, &tiles[i - 1].look))
            draw(mosaic, canvas, &tiles[i].look);
        for (int y = 0; y < strip->height; y++)
            memcpy(&strip->pixels[y * strip->width + (int)i * width],
                   &mosaic->image.pixels[(ptrdiff_t)y * width], (size_t)width * sizeof(Pixel));
    }
    sixel_add(strip, out);
    return count;
}

/* Where text has come or gone in a row, curses may have written over the tiles beside it. */
static void find_due(const Mosaic *mosaic, const Canvas *canvas, bool *due)
{
    bool *disturbed = memory_new((size_t)canvas->height, sizeof(bool));
    for (size_t i = 0; i < canvas->tile_count; i++)
        disturbed[canvas->tiles[i].y] |= canvas_shows_tile(canvas, i) != mosaic->shown[i].visible;
    for (size_t i = 0; i < canvas->tile_count; i++)
        due[i] = canvas_shows_tile(canvas, i) &&
                 (disturbed[canvas->tiles[i].y] ||
                  !same_look(&canvas->tiles[i].look, &mosaic->shown[i].tile.look));
    free(disturbed);
}

void mosaic_update(Mosaic *mosaic, const Canvas *canvas, Text *out)
{
    size_t count = canvas->tile_count;
    if (count == 0)
        return;
    mosaic->shown =
        memory_reserve(mosaic->shown, &mosaic->shown_capacity, count, sizeof(ShownTile));
    while (mosaic->shown_count < count)
        mosaic->shown[mosaic->shown_count++] = (ShownTile){0};
    Text changes = {0};
    bool *due = memory_new(count, sizeof(bool));
    find_due(mosaic, canvas, due);
    if (mosaic->protocol == PROTOCOL_KITTY && mosaic->drawing_count == 0)
        send_pointers(mosaic, canvas, &changes);
    for (size_t i = 0; mosaic->protocol == PROTOCOL_SIXEL && i < count;)
        i += due[i] ? send_sixels(mosaic, canvas, i, due, &changes) : 1;
    for (size_t i = 0; i < count; i++) {
        ShownTile now = {canvas->tiles[i], canvas_shows_tile(canvas, i)};
        if (mosaic->protocol == PROTOCOL_KITTY && (due[i] || !now.visible))
            replace_kitty(mosaic, canvas, i, &now, &changes);
        mosaic->shown[i] = now;
    }
    if (changes.length > 0)
        text_printf(out, SAVE_CURSOR "%s" RESTORE_CURSOR, changes.bytes);
    text_free(&changes);
    free(due);
}
