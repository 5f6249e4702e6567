/* Stones built of block characters: the scales 5x2, 6x3 and 8x4.
 *
 * At 5x2 a point's centre lies between two rows. So the grid's horizontal lines are the underline
 * of the upper one, and a mark is two rows high or a shade of the ground. At the others the centre
 * is a row of its own, and a stone has a row above it and one below. */
#include "base/memory.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/spot.h"

#include <stdio.h>
#include <string.h>

/* Rows of a picture, each centred on the point. A space leaves the grid as it is. */
typedef struct {
    const char *rows[3];
} Sprite;

static const Sprite stones[] = {
    [SCALE_5X2] = {{"▗▆▇▆▖", "▝▂▁▂▘", ""}},
    [SCALE_6X3] = {{"▗▅▆▅▖", "█████", "▝▃▂▃▘"}},
    [SCALE_8X4] = {{"▅▇█▇▅", "▐█████▌", "▃▁█▁▃"}},
};

static const Sprite crosses[] = {
    [SCALE_5X2] = {{"▝▚▄▞▘", "▗▞▀▚▖", ""}},
    [SCALE_6X3] = {{"▀▄ ▄▀", "█", "▄▀ ▀▄"}},
    [SCALE_8X4] = {{"▀▄ ▄▀", "█", "▄▀ ▀▄"}},
};

/* Where a stone has been, or should be. */
static const Sprite rings[] = {
    [SCALE_5X2] = {{"╭┴╮", "╰┬╯", ""}},
    [SCALE_6X3] = {{"╭─┴─╮", "┤   ├", "╰─┬─╯"}},
    [SCALE_8X4] = {{"╭─┴─╮", "┤   ├", "╰─┬─╯"}},
};

/* At 5x2, on a dead stone, which is too faint for the corner that this adds to show. */
static const Sprite dot = {{"▂", "▆", ""}};

/* The symbols that can be drawn two rows high. */
static const struct {
    const char *symbol;
    Sprite sprite;
} tall_symbols[] = {
    {"○", {{"╭─╮", "╰─╯", ""}}},
    {"□", {{"┌─┐", "└─┘", ""}}},
    {"×", {{"▝▄▘", "▗▀▖", ""}}},
    {"△", {{"▄", "▝▀▘", ""}}},
};

static bool is_even(const Layout *layout)
{
    return layout->scale == SCALE_5X2;
}

static void draw_sprite(Canvas *canvas, const Layout *layout, Point point, const Sprite *sprite,
                        Ink ink, Ink back)
{
    int centre = 0;
    int y = 0;
    layout_centre(layout, point, &centre, &y);
    y = layout_cell(layout, point).y;
    for (int row = 0; row < (int)COUNT_OF(sprite->rows); row++) {
        const char *text = sprite->rows[row];
        int runes = 0;
        for (const char *at = text; *at; runes++)
            utf8_next(&at);
        for (int x = centre - runes / 2; *text; x++) {
            Rune rune = utf8_next(&text);
            /* There are no upper eighth-blocks, so the bottom row swaps the lower ones' colours. */
            bool swapped = row > 0 && rune >= U'▁' && rune <= U'▇' && rune != U'▄';
            if (rune == U'█')
                canvas_put(canvas, x, y + row, ' ', (Style){(uint8_t)ink, (uint8_t)ink, 0});
            else if (swapped)
                canvas_put(canvas, x, y + row, rune, (Style){(uint8_t)back, (uint8_t)ink, 0});
            else if (rune != ' ')
                canvas_put(canvas, x, y + row, rune, (Style){(uint8_t)ink, (uint8_t)back, 0});
        }
    }
}

/* An underline spans its whole cell, so the outer lines keep to the cell's side to meet it. */
static void draw_even_lines(Canvas *canvas, const Layout *layout, int size, Point point)
{
    Style plain = {INK_GRID, INK_WOOD, 0};
    Style ruled = {INK_GRID, INK_WOOD, FACE_UNDERLINE};
    int last = size - 1;
    Rune upright = point_column(point) == 0 ? U'▏' : point_column(point) == last ? U'▕' : U'│';
    int x = 0;
    int y = 0;
    layout_centre(layout, point, &x, &y);
    if (point_column(point) < last)
        canvas_fill(canvas, (Rect){x, y, layout->cell_width, 1}, ' ', ruled);
    if (point_row(point) > 0)
        canvas_put(canvas, x, y + 1, upright, plain);
    canvas_put(canvas, x, y, point_row(point) < last ? upright : ' ', ruled);
    if (board_is_star_point(size, point)) {
        /* A dot would take the place of the line in its cell, so the crossing is darker instead. */
        canvas_text(canvas, x - 1, y, 3, (Style){INK_STAR, INK_WOOD, FACE_UNDERLINE}, " │ ");
        canvas_put(canvas, x, y + 1, upright, (Style){INK_STAR, INK_WOOD, 0});
    }
}

void large_draw_grid(Canvas *canvas, const Layout *layout, int size)
{
    if (!is_even(layout)) {
        small_draw_grid(canvas, layout, size);
        return;
    }
    FOR_EACH_POINT (point, layout->window.side)
        draw_even_lines(canvas, layout, size, window_leave(layout->window, point));
}

static Ink ink_of_stone(const Spot *spot)
{
    if (!spot->dead || spot->ground == INK_WOOD)
        return stone_ink(spot->stone, spot->dead || spot->preview);
    return spot->stone == BLACK ? INK_DEAD_BLACK : INK_DEAD_WHITE;
}

/* On a stone or a disc. At 5x2 it takes the whole of its row's curve, since a single cell would
 * stand out of that. */
static void write_on(Canvas *canvas, const Layout *layout, Point point, int row, Style style,
                     const char *text)
{
    int room = is_even(layout) ? 3 : 5;
    int width = min_int(canvas_text_width(canvas, text), room);
    int x = 0;
    int y = 0;
    layout_centre(layout, point, &x, &y);
    canvas_fill(canvas, (Rect){x - room / 2, y + row, room, 1}, ' ', style);
    canvas_text(canvas, x - width / 2, y + row, room, style, text);
}

static void draw_candidate(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Ink ink = candidate_ink(spot->candidate);
    Style style = {INK_BLACK, (uint8_t)ink, 0};
    NumberName figure = candidate_figure(spot->candidate);
    char text[sizeof figure.text + 2];
    snprintf(text, sizeof text, is_even(layout) || !figure.text[0] ? "%c" : "%c %s", spot->letter,
             figure.text);
    draw_sprite(canvas, layout, spot->point, &stones[layout->scale], ink, INK_WOOD);
    write_on(canvas, layout, spot->point, 0, style, text);
    if (is_even(layout))
        write_on(canvas, layout, spot->point, 1, style, figure.text);
}

/* False if the label is no symbol that has a sprite at this scale. */
static bool draw_tall_symbol(Canvas *canvas, const Layout *layout, Point point, const char *label,
                             Style style)
{
    for (size_t i = 0; is_even(layout) && i < COUNT_OF(tall_symbols); i++) {
        if (strcmp(label, tall_symbols[i].symbol) == 0) {
            draw_sprite(canvas, layout, point, &tall_symbols[i].sprite, (Ink)style.fore,
                        (Ink)style.back);
            return true;
        }
    }
    return false;
}

static void draw_label_on_wood(Canvas *canvas, const Layout *layout, Point point, const char *label)
{
    Style on_disc = {INK_WHITE, INK_CURSOR, FACE_BOLD};
    Style on_wood = {INK_CURSOR, INK_WOOD, FACE_BOLD};
    int x = 0;
    int y = 0;
    layout_centre(layout, point, &x, &y);
    if (draw_tall_symbol(canvas, layout, point, label, on_wood))
        return;
    if (is_even(layout)) {
        draw_sprite(canvas, layout, point, &stones[layout->scale], INK_CURSOR, INK_WOOD);
        write_on(canvas, layout, point, 0, on_disc, label);
        return;
    }
    int width = min_int(canvas_text_width(canvas, label), 3);
    canvas_put(canvas, x - width / 2 - 1, y, U'▐', on_wood);
    canvas_text(canvas, x - width / 2, y, width, on_disc, label);
    canvas_put(canvas, x - width / 2 + width, y, U'▌', on_wood);
}

static void draw_marks_on_stone(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Ink red = spot->stone == BLACK ? INK_BRIGHT_MARK : INK_MARK;
    Style style = {(uint8_t)(spot->last ? red : stone_ink(opponent(spot->stone), false)),
                   (uint8_t)ink_of_stone(spot), spot->last ? FACE_BOLD : 0};
    NumberName number = number_digits(spot->number % 1000);
    const char *text = spot->label ? spot->label : spot->number > 0 ? number.text : NULL;
    if (!text && !is_even(layout))
        text = spot->marked ? "△" : spot->dead ? "×" : spot->last ? "●" : NULL;
    if (!text && spot->dead)
        draw_sprite(canvas, layout, spot->point, &dot, (Ink)style.fore, (Ink)style.back);
    else if (text && !draw_tall_symbol(canvas, layout, spot->point, text, style))
        write_on(canvas, layout, spot->point, 0, style, text);
}

void large_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Point point = spot->point;
    if (spot->illegal) {
        draw_sprite(canvas, layout, point, &crosses[layout->scale], INK_MARK, INK_WOOD);
    } else if (spot->stone != EMPTY) {
        draw_sprite(canvas, layout, point, &stones[layout->scale], ink_of_stone(spot), INK_WOOD);
        if (!spot->preview)
            draw_marks_on_stone(canvas, layout, spot);
    } else if (spot->letter) {
        draw_candidate(canvas, layout, spot);
    } else if (spot->label) {
        draw_label_on_wood(canvas, layout, point, spot->label);
    } else if (spot->gap || spot->captured != EMPTY) {
        draw_sprite(canvas, layout, point, &rings[layout->scale],
                    spot->gap ? INK_WHITE : stone_ink(spot->captured, false), INK_WOOD);
    }
}
