/* Stones as a picture. The cells are left blank, and the terminal draws a tile over each point. */
#include "ui/widgets/spot.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { NUMBER_COLUMNS = 2 };

static Symbol symbol_of(const char *label)
{
    static const char *const symbols[] = {[SYMBOL_TRIANGLE] = "△",
                                          [SYMBOL_SQUARE] = "□",
                                          [SYMBOL_CIRCLE] = "○",
                                          [SYMBOL_CROSS] = "×",
                                          [SYMBOL_DIAMOND] = "◇"};
    for (size_t symbol = SYMBOL_TRIANGLE; symbol < COUNT_OF(symbols); symbol++)
        if (strcmp(label, symbols[symbol]) == 0)
            return (Symbol)symbol;
    return SYMBOL_NONE;
}

static Pointer pointer_of(const Spot *spot)
{
    if (spot->preview)
        return spot->stone == BLACK ? POINTER_BLACK : POINTER_WHITE;
    return spot->illegal ? POINTER_ILLEGAL : spot->cursor ? POINTER_FRAME : POINTER_NONE;
}

void picture_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Rect cell = layout_cell(layout, spot->point);
    Look look = {.columns = (uint8_t)cell.width,
                 .rows = (uint8_t)cell.height,
                 .lines = spot->lines,
                 .stone = (uint8_t)(spot->preview ? EMPTY : spot->stone),
                 .owner = (uint8_t)spot->owner,
                 .ground = (uint8_t)spot->ground,
                 .captured = (uint8_t)spot->captured,
                 .pointer = (uint8_t)pointer_of(spot),
                 .symbol = (uint8_t)(spot->label ? symbol_of(spot->label) : SYMBOL_NONE),
                 .star = spot->star,
                 .dead = spot->dead,
                 .last = spot->last && !spot->preview};
    bool foreign = spot->label && !look.symbol && spot->label[strspn(spot->label, TILE_ALPHABET)];
    if (spot->label && !look.symbol && !foreign)
        snprintf(look.text, sizeof look.text, "%.3s", spot->label);
    else if (!spot->label && spot->number > 0)
        snprintf(look.text, sizeof look.text, "%u", (unsigned)spot->number % 1000);
    /* A stone hides what would make one tile differ from another. */
    look.star &= look.stone == EMPTY;
    canvas_add_tile(canvas, cell.x, cell.y, look);
    if (foreign) {
        Style style = look.stone == EMPTY
                          ? (Style){INK_CURSOR, INK_WOOD, FACE_BOLD}
                          : (Style){(uint8_t)stone_ink(opponent(spot->stone), false),
                                    (uint8_t)stone_ink(spot->stone, false), 0};
        style.faces |= spot->cursor ? FACE_UNDERLINE : 0;
        canvas_fill(canvas, cell, ' ', style);
        canvas_text(canvas, cell.x + (cell.width - 1) / 4, cell.y + (cell.height - 1) / 2,
                    cell.width - (cell.width - 1) / 4, style, spot->label);
    }
}

void picture_draw_coordinates(Canvas *canvas, const Layout *layout)
{
    Window window = layout->window;
    for (int side = 0; side < 4; side++) {
        bool letters = side < 2;
        for (int i = 0; i < window.side && (side != 1 || layout->letters_below); i++) {
            Rect cell = layout_cell(layout, point_at(window.column + i, window.row + i));
            Look look = {.columns = (uint8_t)(letters ? cell.width : NUMBER_COLUMNS),
                         .rows = (uint8_t)(letters ? 1 : cell.height),
                         .text = {column_letter(window.column + i)}};
            if (!letters)
                snprintf(look.text, sizeof look.text, "%u", (unsigned)(window.row + i + 1) % 100);
            int right = layout->wood.x + layout->wood.width - NUMBER_COLUMNS;
            if (letters)
                canvas_add_tile(canvas, cell.x, layout->wood.y + side * (layout->wood.height - 1),
                                look);
            else
                canvas_add_tile(canvas, side == 2 ? layout->wood.x : right, cell.y, look);
        }
    }
}
