/* Stones as a picture. The cells are left blank, and the terminal draws a tile over each point. */
#include "ui/widgets/spot.h"

#include "base/memory.h"
#include "ui/widgets/goban.h"

#include <stdio.h>
#include <string.h>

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
                 .ground = (uint8_t)(spot->ground == INK_WOOD ? INK_PLAIN : spot->ground),
                 .captured = (uint8_t)spot->captured,
                 .pointer = (uint8_t)pointer_of(spot),
                 .symbol = (uint8_t)(spot->label ? symbol_of(spot->label) : SYMBOL_NONE),
                 .star = spot->star,
                 .dead = spot->dead,
                 .last = spot->last && !spot->preview};
    if (!spot->label && look.stone != EMPTY && (spot->marked || spot->dead))
        look.symbol = spot->marked ? SYMBOL_TRIANGLE : SYMBOL_CROSS;
    if (spot->gap)
        look.captured = WHITE;
    if (spot->letter) {
        look.disc = (uint8_t)candidate_ink(spot->candidate);
        look.text[0] = spot->letter;
        snprintf(look.number, sizeof look.number, "%.3s", candidate_figure(spot->candidate).text);
        canvas_add_tile(canvas, cell.x, cell.y, look);
        return;
    }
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

static void add_margin_tile(Canvas *canvas, Rect rect, const char *text)
{
    Look look = {.columns = (uint8_t)rect.width, .rows = (uint8_t)rect.height};
    snprintf(look.text, sizeof look.text, "%.2s", text);
    canvas_add_tile(canvas, rect.x, rect.y, look);
}

/* It is all picture too, since the terminal's own colours may not match. */
void picture_draw_margin(Canvas *canvas, const Layout *layout, bool coordinates)
{
    Window window = layout->window;
    Rect wood = layout->wood;
    int width = (wood.width - window.side * layout->cell_width) / 2;
    for (int side = 0; side < 2; side++) {
        int x = side ? wood.x + wood.width - width : wood.x;
        int y = side ? wood.y + wood.height - 1 : wood.y;
        for (int i = 0; i < window.side; i++) {
            Rect cell = layout_cell(layout, point_at(window.column, window.row + i));
            PointName name = point_name(point_at(0, window.row + i));
            add_margin_tile(canvas, (Rect){x, cell.y, width, cell.height},
                            coordinates ? name.text + 1 : "");
        }
        if (side && !layout->letters_below)
            continue;
        add_margin_tile(canvas, (Rect){wood.x, y, width, 1}, "");
        for (int i = 0; i < window.side; i++)
            add_margin_tile(
                canvas, (Rect){wood.x + width + i * layout->cell_width, y, layout->cell_width, 1},
                coordinates ? (const char[]){column_letter(window.column + i), '\0'} : "");
        add_margin_tile(canvas, (Rect){wood.x + wood.width - width, y, width, 1}, "");
    }
}
