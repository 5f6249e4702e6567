#include "ui/widgets/furniture.h"

#include "base/numbers.h"
#include "ui/widgets/goban.h"

bool furniture_suits(Display display)
{
    return display.unicode && display.palette == COLORS_FULL;
}

void furniture_draw_bowl(Canvas *canvas, Rect rect, Color color, int stones)
{
    /* The wood is a background, which meets the next row's without the hairline of some fonts. */
    Style rim = {INK_WOOD, INK_PLAIN, FACE_REVERSE};
    Cell stone = goban_small_cell(canvas->display, color);
    for (int row = rect.height - 1; row >= 0; row--) {
        bool foot = row == rect.height - 1;
        bool upright = row == 0 && rect.height > 2;
        int inset = max_int(0, row - (rect.height > 2));
        Rect inside = {rect.x + inset + 1, rect.y + row, rect.width - 2 * inset - 2, 1};
        canvas_put(canvas, inside.x - 1, inside.y, foot ? U'▙' : upright ? ' ' : U'▖', rim);
        canvas_put(canvas, inside.x + inside.width, inside.y,
                   foot      ? U'▟'
                   : upright ? ' '
                             : U'▗',
                   rim);
        canvas_fill(canvas, inside, foot ? U'▄' : ' ', foot ? rim : stone.style);
        int held = foot ? 0 : min_int(stones, inside.width);
        canvas_fill(canvas, (Rect){inside.x + (inside.width - held) / 2, inside.y, held, 1},
                    stone.rune, stone.style);
        stones -= held;
    }
}

void furniture_draw_clock(Canvas *canvas, Rect rect, Style style, const char *reading)
{
    static const char *const glyphs[][LARGE_CLOCK_ROWS] = {
        {"┏━┓", "┃ ┃", "┗━┛"}, {"╺┓ ", " ┃ ", "╺┻╸"}, {"╺━┓", "┏━┛", "┗━╸"}, {"╺━┓", " ━┫", "╺━┛"},
        {"╻ ╻", "┗━┫", "  ╹"}, {"┏━╸", "┗━┓", "╺━┛"}, {"┏━╸", "┣━┓", "┗━┛"}, {"╺━┓", "  ┃", "  ╹"},
        {"┏━┓", "┣━┫", "┗━┛"}, {"┏━┓", "┗━┫", "╺━┛"}, {" ", ":", " "}};
    _Static_assert(':' == '9' + 1, "the colon follows the digits");
    int used = 0;
    for (; *reading >= '0' && *reading <= ':'; reading++) {
        int width = 0;
        for (int row = 0; row < min_int(rect.height, LARGE_CLOCK_ROWS); row++)
            width = canvas_text(canvas, rect.x + used, rect.y + row, rect.width - used, style,
                                glyphs[*reading - '0'][row]);
        used += width;
    }
    rect_take(&rect, LARGE_CLOCK_ROWS - 1);
    canvas_printf(canvas, rect_indent(rect, used), style, "%s", reading);
}
