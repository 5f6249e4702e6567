/* Stones of one character: the scales 2x1 and 4x2, in Unicode or in letters. */
#include "ui/widgets/spot.h"

#include "ui/widgets/goban.h"

#include <stdio.h>
#include <string.h>

/* At 2x1 only the latest stones are numbered, each by its number's last digit. */
enum { NUMBERED_AT_2X1 = 10 };

static Style grid_style(void)
{
    return (Style){INK_FINE_GRID, INK_WOOD, 0};
}

static Style stone_style(Display display, Color color, bool faded)
{
    /* With eight colours, white is grey unless it is bold, and bold black is grey. */
    bool bold = display.palette == COLORS_NONE ||
                (display.palette == COLORS_EIGHT ? color == WHITE : !display.unicode);
    return (Style){(uint8_t)stone_ink(color, faded && !goban_uses_letters(display)), INK_WOOD,
                   bold && !faded ? FACE_BOLD : 0};
}

Cell goban_small_cell(Display display, Color color)
{
    if (color == EMPTY)
        return (Cell){goban_uses_letters(display) ? '.' : U'┼', grid_style()};
    Rune letter = color == BLACK ? 'X' : 'O';
    return (Cell){goban_uses_letters(display) ? letter : U'●', stone_style(display, color, false)};
}

/* Lines meet as the point's place on the board requires. */
static Rune crossing(int size, Point point)
{
    static const Rune corners[3][3] = {{U'└', U'┴', U'┘'}, {U'├', U'┼', U'┤'}, {U'┌', U'┬', U'┐'}};
    int row = point_row(point);
    int column = point_column(point);
    if (board_is_star_point(size, point))
        return U'╋';
    return corners[(row > 0) + (row == size - 1)][(column > 0) + (column == size - 1)];
}

void small_draw_grid(Canvas *canvas, const Layout *layout, int size)
{
    bool letters = goban_uses_letters(canvas->display);
    Style style =
        layout->scale > SCALE_4X2 || letters ? (Style){INK_GRID, INK_WOOD, 0} : grid_style();
    FOR_EACH_POINT (shown, layout->window.side) {
        Point point = window_leave(layout->window, shown);
        int x = 0;
        int y = 0;
        layout_centre(layout, point, &x, &y);
        if (letters) {
            canvas_put(canvas, x, y, board_is_star_point(size, point) ? '+' : '.', style);
            continue;
        }
        if (point_column(shown) < layout->window.side - 1)
            canvas_fill(canvas, (Rect){x, y, layout->cell_width, 1}, U'─', style);
        if (point_row(shown) > 0)
            canvas_fill(canvas, (Rect){x, y, 1, layout->cell_height}, U'│', style);
        Style star = {layout->scale > SCALE_4X2 ? INK_STAR : INK_GRID, INK_WOOD, 0};
        canvas_put(canvas, x, y, crossing(size, point),
                   board_is_star_point(size, point) ? star : style);
    }
}

static Cell owner_cell(Display display, Color owner, bool likely)
{
    Style style = stone_style(display, owner, false);
    if (!goban_uses_letters(display))
        return (Cell){likely ? U'·' : U'▪', style};
    style.faces &= display.palette == COLORS_EIGHT ? FACE_BOLD : 0;
    return (Cell){owner == BLACK ? 'b' : 'w', style};
}

static Cell stone_cell(Display display, const Spot *spot)
{
    Cell cell = goban_small_cell(display, spot->stone);
    if (!spot->dead && !spot->preview)
        return cell;
    cell.style = stone_style(display, spot->stone, true);
    if (goban_uses_letters(display) && spot->preview)
        cell.rune = '*';
    else if (goban_uses_letters(display))
        cell.rune = spot->stone == BLACK ? 'x' : 'o';
    else if (display.palette != COLORS_FULL || spot->dead)
        cell = (Cell){U'○', stone_style(display, spot->stone, display.palette != COLORS_FULL)};
    return cell;
}

/* With few colours a small circle is hard to see, so where there is room a stone is a solid slab.
 */
static bool is_slab(const Canvas *canvas, const Layout *layout, const Spot *spot)
{
    return layout->scale == SCALE_4X2 && !goban_uses_letters(canvas->display) &&
           spot->stone != EMPTY && !spot->dead && !spot->preview;
}

static void put_cell(Canvas *canvas, int x, int y, Cell cell)
{
    canvas_put(canvas, x, y, cell.rune, cell.style);
}

/* Text about a stone goes on it where colour can still tell whose it is, and otherwise beside it.
 */
static void draw_caption(Canvas *canvas, const Layout *layout, const Spot *spot, const char *text)
{
    int x = 0;
    int y = 0;
    layout_centre(layout, spot->point, &x, &y);
    int room = layout->cell_width - 1;
    Style style = {INK_CURSOR, INK_WOOD, FACE_BOLD};
    if (spot->stone == EMPTY) {
        room += layout->scale == SCALE_2X1;
        if (canvas->display.palette == COLORS_FULL && (unsigned char)text[0] <= '~')
            style = (Style){INK_WHITE, INK_CURSOR, FACE_BOLD};
        else if ((unsigned char)text[0] <= '~')
            style.faces = FACE_REVERSE;
    } else if (!goban_uses_letters(canvas->display)) {
        x -= layout->scale == SCALE_4X2 && canvas_text_width(canvas, text) > 1;
        style = (Style){(uint8_t)stone_ink(opponent(spot->stone), false),
                        (uint8_t)stone_ink(spot->stone, false), 0};
    } else {
        x++;
    }
    /* A label must not pass for a stone. */
    if (goban_uses_letters(canvas->display) && text[0] && strchr("XOxo", text[0]))
        text = "#";
    canvas_text(canvas, x, y, room, style, text);
}

static void draw_brackets(Canvas *canvas, int x, int y, const char pair[2], Ink ink, Ink ground)
{
    /* With colour, bold would make the ink too pale for the wood. */
    Style style = {(uint8_t)ink, (uint8_t)ground,
                   canvas->display.palette == COLORS_NONE ? FACE_BOLD : 0};
    canvas_put(canvas, x - 1, y, (Rune)pair[0], style);
    canvas_put(canvas, x + 1, y, (Rune)pair[1], style);
}

/* Brackets would take the slab's sides, so the mark goes in its middle. With eight colours a
 * background is never bold, so the sides must not be either. */
static void draw_last_slab(Canvas *canvas, int x, int y, Color color)
{
    uint8_t ink = (uint8_t)stone_ink(color, false);
    canvas_text(canvas, x - 1, y, 3, (Style){ink, INK_WOOD, 0}, "▐█▌");
    canvas_put(canvas, x, y, U'■', (Style){INK_MARK, ink, FACE_BOLD});
}

static const char *label_for_marks(const Spot *spot)
{
    if (spot->marked && spot->stone != EMPTY)
        return "△";
    return spot->gap ? "?" : spot->marked && spot->ground == INK_WOOD ? "□" : NULL;
}

/* Its figure goes under the letter where there is a row for that. Otherwise a loss follows it, in
 * whole points. */
static void draw_candidate(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Style style = canvas->display.palette == COLORS_FULL
                      ? (Style){INK_BLACK, (uint8_t)candidate_ink(spot->candidate), 0}
                      : (Style){INK_CURSOR, INK_WOOD, FACE_REVERSE};
    int x = 0;
    int y = 0;
    layout_centre(layout, spot->point, &x, &y);
    canvas_put(canvas, x, y, (Rune)spot->letter, style);
    float loss = spot->candidate->loss;
    NumberName figure = candidate_figure(spot->candidate);
    if (layout->scale == SCALE_4X2)
        canvas_text(canvas, x - (figure.text[1] != '\0'), y + 1, 3, style, figure.text);
    else if (loss >= (goban_uses_letters(canvas->display) ? 0.5F : 0)) /* 0 would pass for O */
        canvas_put(canvas, x + 1, y, loss < 9.5F ? '0' + (Rune)lroundf(loss) : '+', style);
}

void small_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    Display display = canvas->display;
    int x = 0;
    int y = 0;
    layout_centre(layout, spot->point, &x, &y);
    if (spot->illegal)
        canvas_put(canvas, x, y, goban_uses_letters(display) ? '!' : U'×',
                   (Style){INK_WHITE, INK_MARK, FACE_BOLD});
    else if (is_slab(canvas, layout, spot))
        canvas_text(canvas, x - 1, y, 3, stone_style(display, spot->stone, false), "▐█▌");
    else if (spot->stone != EMPTY)
        put_cell(canvas, x, y, stone_cell(display, spot));
    else if (spot->captured != EMPTY && !goban_uses_letters(display))
        canvas_put(canvas, x, y, U'×', stone_style(display, spot->captured, false));
    if (spot->owner != EMPTY && !(spot->dead && goban_uses_letters(display)))
        put_cell(canvas, x + (spot->stone != EMPTY), y,
                 owner_cell(display, spot->owner, spot->likely));

    for (int side = -1; side <= 1; side += 2)
        if (spot->sides & (side < 0 ? LINE_LEFT : LINE_RIGHT))
            canvas_put(canvas, x + side * layout->cell_width / 2, y, '|',
                       (Style){INK_CURSOR, INK_WOOD, FACE_BOLD});
    Ink around = spot->area == INK_AREA_GROUND ? INK_AREA_GROUND : INK_WOOD;
    bool is_last = spot->last && spot->stone != EMPTY && !spot->preview && spot->owner == EMPTY;
    if (is_last && is_slab(canvas, layout, spot))
        draw_last_slab(canvas, x, y, spot->stone);
    else if (is_last)
        draw_brackets(canvas, x, y, "()", INK_MARK, around);
    if (spot->cursor)
        draw_brackets(canvas, x, y, "[]", INK_CURSOR, around);
    const char *label = spot->label ? spot->label : label_for_marks(spot);
    if (spot->letter) {
        draw_candidate(canvas, layout, spot);
    } else if (label && !spot->preview && !spot->illegal) {
        draw_caption(canvas, layout, spot, label);
    } else if (spot->number > 0 && (layout->scale != SCALE_2X1 || spot->age < NUMBERED_AT_2X1)) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d",
                 spot->number % (layout->scale == SCALE_2X1 ? 10 : 1000));
        draw_caption(canvas, layout, spot, digits);
    }
}
