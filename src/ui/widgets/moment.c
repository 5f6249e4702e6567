#include "ui/widgets/moment.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "ui/widgets/goban.h"

enum { WIDEST = 39 };

static void draw_stones(Canvas *canvas, Rect line, int frame, Style style)
{
    int reach = (line.width - 3) / 4 * frame / MOMENT_FRAMES;
    for (int i = -reach; i <= reach; i++) {
        Cell stone = goban_small_cell(canvas->display, i % 2 ? WHITE : BLACK);
        /* In letters, X and O are kept for the board alone. */
        if (goban_uses_letters(canvas->display))
            stone = (Cell){i % 2 ? '-' : '*', style};
        canvas_put(canvas, line.x + line.width / 2 + 2 * i, line.y, stone.rune, stone.style);
    }
}

void moment_draw(Canvas *canvas, Rect area, const char *lines, int frame)
{
    Style style = canvas_highlight(canvas);
    area.width = min_int(area.width - 1, WIDEST);
    int rows = canvas_count_lines(canvas, area.width - 2, lines) + 1;
    rect_take(&area, area.height - rows);
    canvas_fill(canvas, area, ' ', style);
    canvas_add_hotspot(canvas, area, ACTION_NONE, 0);
    draw_stones(canvas, rect_take(&area, area.height >= rows), frame, style);
    for (const char *line = lines; *line; line += strcspn(line, "\n") + 1) {
        char text[128];
        snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
        Rect place =
            rect_indent(area, max_int(1, (area.width - canvas_text_width(canvas, text)) / 2));
        place.width = min_int(place.width, area.width - 2);
        rect_take(&area, canvas_paragraph(canvas, place, 0, style, text));
    }
}
