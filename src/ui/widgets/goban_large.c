/* Stones built of block characters: the scales 5x2, 6x3 and 9x4. In an even height a point's centre
 * lies between two rows, so the grid's horizontal lines are the underline of the upper one. */
#include "ui/widgets/spot.h"

#include <stdio.h>

/* Rows of a picture, each centred on the point. A space leaves the grid as it is. */
typedef struct {
    const char *rows[4];
} Sprite;

static const Sprite stones[] = {
    [SCALE_5X2] = {{"▗▆▇▆▖", "▝▂▁▂▘"}},
    [SCALE_6X3] = {{"▗▅▆▅▖", "█████", "▝▃▂▃▘"}},
    [SCALE_9X4] = {{"▗▅▆▇▆▅▖", "▗███████▖", "▝███████▘", "▝▃▁▁▁▃▘"}},
};

static const Sprite crosses[] = {
    [SCALE_5X2] = {{"▝▚▄▞▘", "▗▞▀▚▖"}},
    [SCALE_6X3] = {{"▀▄ ▄▀", "█", "▄▀ ▀▄"}},
    [SCALE_9X4] = {{"", "▝▚▄▞▘", "▗▞▀▚▖", ""}},
};

/* The move that the cursor would play. */
static const Sprite beads[] = {
    [SCALE_5X2] = {{"▗▄▖", "▝▀▘"}},
    [SCALE_6X3] = {{"", "▐█▌", ""}},
    [SCALE_9X4] = {{"", "▗▄▄▄▖", "▝▀▀▀▘", ""}},
};

static bool is_even(const Layout *layout)
{
    return layout->cell_height % 2 == 0;
}

static void draw_sprite(Canvas *canvas, const Layout *layout, Point point, const Sprite *sprite,
                        Ink ink, Ink back)
{
    int centre = 0;
    int y = 0;
    layout_centre(layout, point, &centre, &y);
    y = layout_cell(layout, point).y;
    for (int row = 0; row < layout->cell_height; row++) {
        const char *text = sprite->rows[row];
        int runes = 0;
        for (const char *at = text; *at; runes++)
            utf8_next(&at);
        for (int x = centre - runes / 2; *text; x++) {
            Rune rune = utf8_next(&text);
            /* There are no upper eighth-blocks, so the bottom row swaps the lower ones' colours. */
            bool swapped = row == layout->cell_height - 1 && rune >= U'▁' && rune <= U'▃';
            if (rune == U'█')
                canvas_put(canvas, x, y + row, ' ', (Style){(uint8_t)ink, (uint8_t)ink, 0});
            else if (swapped)
                canvas_put(canvas, x, y + row, rune, (Style){(uint8_t)back, (uint8_t)ink, 0});
            else if (rune != ' ')
                canvas_put(canvas, x, y + row, rune, (Style){(uint8_t)ink, (uint8_t)back, 0});
        }
    }
}

/* A little square on a point's centre. */
static void draw_square(Canvas *canvas, const Layout *layout, Point point, Ink ink, Ink back)
{
    int x = 0;
    int y = 0;
    layout_centre(layout, point, &x, &y);
    canvas_put(canvas, x, y, is_even(layout) ? U'▂' : U'■',
               (Style){(uint8_t)ink, (uint8_t)back, 0});
    if (is_even(layout))
        canvas_put(canvas, x, y + 1, U'▆', (Style){(uint8_t)back, (uint8_t)ink, 0});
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
        canvas_fill(canvas, (Rect){x, y + 1, 1, layout->cell_height - 1}, upright, plain);
    canvas_put(canvas, x, y, point_row(point) < last ? upright : ' ', ruled);
    if (board_is_star_point(size, point))
        draw_square(canvas, layout, point, INK_GRID, INK_WOOD);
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

static void draw_caption(Canvas *canvas, const Layout *layout, const Spot *spot, const char *text)
{
    enum { ROOM = 3 };
    Style style = {INK_WHITE, INK_CURSOR, FACE_BOLD};
    if (spot->stone != EMPTY) {
        Ink red = spot->stone == BLACK ? INK_BRIGHT_MARK : INK_MARK;
        style = (Style){(uint8_t)(spot->last ? red : stone_ink(opponent(spot->stone), false)),
                        (uint8_t)stone_ink(spot->stone, spot->dead), spot->last ? FACE_BOLD : 0};
    }
    int x = 0;
    int y = 0;
    layout_centre(layout, spot->point, &x, &y);
    if (spot->stone == EMPTY && (unsigned char)text[0] > '~')
        style = (Style){INK_CURSOR, INK_WOOD, FACE_BOLD};
    else
        canvas_fill(canvas, (Rect){x - 1, y, ROOM, 1}, ' ', style);
    canvas_text(canvas, x - (canvas_text_width(canvas, text) > 1), y, ROOM, style, text);
}

/* Four corners, which a round stone leaves free. */
static void draw_cursor(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    static const Rune corners[] = {U'▛', U'▜', U'▙', U'▟'};
    Rect cell = layout_cell(layout, spot->point);
    cell.width -= cell.width % 2 == 0;
    bool filled = spot->stone != EMPTY && !spot->preview && layout->scale != SCALE_9X4;
    Style style = {INK_CURSOR, (uint8_t)(filled ? stone_ink(spot->stone, spot->dead) : INK_WOOD),
                   0};
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, cell.x + (i & 1) * (cell.width - 1),
                   cell.y + (i >> 1) * (cell.height - 1), corners[i], style);
}

/* It is one cell, since each change of colour costs a moving cursor twenty bytes. */
static void draw_last_mark(Canvas *canvas, const Layout *layout, const Spot *spot, Ink back)
{
    int x = 0;
    int y = 0;
    layout_centre(layout, spot->point, &x, &y);
    canvas_put(canvas, x, y, is_even(layout) ? U'▄' : U'●',
               (Style){spot->stone == BLACK ? INK_BRIGHT_MARK : INK_MARK, (uint8_t)back, 0});
}

static void draw_marks(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Ink back = spot->stone == EMPTY ? INK_WOOD : stone_ink(spot->stone, spot->dead);
    if (spot->label) {
        draw_caption(canvas, layout, spot, spot->label);
    } else if (spot->owner != EMPTY) {
        draw_square(canvas, layout, spot->point, stone_ink(spot->owner, false), back);
    } else if (spot->number > 0) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", spot->number % 1000);
        draw_caption(canvas, layout, spot, digits);
    } else if (spot->last && spot->stone != EMPTY) {
        draw_last_mark(canvas, layout, spot, back);
    } else if (spot->captured != EMPTY) {
        draw_sprite(canvas, layout, spot->point, &crosses[layout->scale],
                    stone_ink(spot->captured, true), INK_WOOD);
    }
}

void large_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    if (spot->illegal) {
        draw_sprite(canvas, layout, spot->point, &crosses[layout->scale], INK_MARK, INK_WOOD);
        return;
    }
    if (spot->stone != EMPTY)
        draw_sprite(canvas, layout, spot->point, &(spot->preview ? beads : stones)[layout->scale],
                    stone_ink(spot->stone, spot->dead), INK_WOOD);
    if (!spot->preview)
        draw_marks(canvas, layout, spot);
    if (spot->cursor)
        draw_cursor(canvas, layout, spot);
}
