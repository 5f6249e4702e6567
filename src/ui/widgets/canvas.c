#include "ui/widgets/canvas.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

void canvas_clear(Canvas *canvas, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    canvas->cells = memory_reserve(canvas->cells, &canvas->cell_capacity, count, sizeof(Cell));
    canvas->width = width;
    canvas->height = height;
    canvas->hotspot_count = canvas->tile_count = 0;
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (Cell){' ', STYLE_PLAIN};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->hotspots);
    free(canvas->tiles);
    *canvas = (Canvas){0};
}

void canvas_put(Canvas *canvas, int x, int y, Rune rune, Style style)
{
    if (!rect_contains((Rect){0, 0, canvas->width, canvas->height}, x, y))
        return;
    /* Never leave half of a wide character. */
    Cell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->rune == 0 && x > 0)
        cell[-1].rune = ' ';
    if (x + 1 < canvas->width && cell[1].rune == 0)
        cell[1].rune = ' ';
    *cell = (Cell){rune, style};
}

void canvas_fill(Canvas *canvas, Rect rect, Rune rune, Style style)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, rune, style);
}

/* What is drawn for a character, and in how many cells. Combining marks take none. */
static Rune showable(const Canvas *canvas, Rune rune, int *width)
{
    static const Rune stand_ins[][2] = {
        {U'↑', '^'}, {U'↓', 'v'}, {U'←', '<'}, {U'→', '>'}, {U'△', '^'}, {U'□', '#'}, {U'○', '@'},
        {U'×', '%'}, {U'◇', '*'}, {U'─', '-'}, {U'━', '='}, {U'▸', '>'}, {U'✓', '+'}};
    *width = 1;
    if (rune >= '\t' && rune <= '\r')
        return ' ';
    if (!rune_is_printable(rune))
        return '?';
    if (rune < 0x7f)
        return rune;
    int cells = wcwidth((wchar_t)rune);
    if (!canvas->display.unicode && !(canvas->display.wide_scripts && cells == 2)) {
        for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
            if (stand_ins[i][0] == rune)
                return stand_ins[i][1];
        return '?';
    }
    *width = cells < 0 ? 1 : cells;
    return cells < 0 ? '?' : rune;
}

/* `end` may be NULL for the whole string. */
static int draw_span(Canvas *canvas, Rect line, Style style, const char *text, const char *end)
{
    int limit = min_int(line.width, canvas->width - line.x);
    int used = 0;
    while (*text && text != end) {
        int width = 0;
        Rune rune = showable(canvas, utf8_next(&text), &width);
        if (used + width > limit)
            break;
        if (width > 0 && line.x + used >= 0)
            canvas_put(canvas, line.x + used, line.y, rune, style);
        if (width > 1 && line.x + used >= 0)
            canvas_put(canvas, line.x + used + 1, line.y, 0, style);
        used += width;
    }
    return used;
}

int canvas_text(Canvas *canvas, int x, int y, int limit, Style style, const char *text)
{
    return draw_span(canvas, (Rect){x, y, limit, 1}, style, text, NULL);
}

int canvas_printf(Canvas *canvas, Rect line, Style style, const char *format, ...)
{
    char text[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    return line.height > 0 ? draw_span(canvas, line, style, text, NULL) : 0;
}

/* Where a line that starts at `text` ends: at a newline, after the last whole word that fits, or
 * wherever it must. Wide scripts have no spaces and may break anywhere. */
static const char *line_end(const Canvas *canvas, const char *text, int limit)
{
    const char *fits = NULL;
    const char *at = text;
    for (int used = 0; *at && *at != '\n';) {
        const char *start = at;
        int width = 0;
        Rune rune = showable(canvas, utf8_next(&at), &width);
        if (start > text && (rune == ' ' || width > 1))
            fits = start;
        used += width;
        if (used > limit && start > text)
            return fits ? fits : start;
    }
    return at;
}

int canvas_paragraph(Canvas *canvas, Rect rect, int skip, Style style, const char *text)
{
    int lines = 0;
    for (; *text; lines++) {
        const char *end = line_end(canvas, text, rect.width);
        if (lines >= skip && lines - skip < rect.height)
            draw_span(canvas, (Rect){rect.x, rect.y + lines - skip, rect.width, 1}, style, text,
                      end);
        while (*end == ' ')
            end++;
        text = end + (*end == '\n');
    }
    return lines;
}

int canvas_text_width(const Canvas *canvas, const char *text)
{
    int total = 0;
    while (*text) {
        int width = 0;
        showable(canvas, utf8_next(&text), &width);
        total += width;
    }
    return total;
}

int canvas_count_lines(Canvas *canvas, int width, const char *text)
{
    return canvas_paragraph(canvas, (Rect){0, 0, width, 0}, 0, STYLE_PLAIN, text);
}

int canvas_scroll(Canvas *canvas, int lines, int rows)
{
    int top = clamp_int(canvas->scroll.top, 0, lines - rows);
    canvas->scroll = (Scroll){top, rows, top >= lines - rows};
    return top;
}

Style canvas_highlight(const Canvas *canvas)
{
    if (canvas->display.palette == COLORS_NONE)
        return (Style){INK_PLAIN, INK_PLAIN, FACE_REVERSE};
    return (Style){INK_BLACK, INK_WOOD, 0};
}

void canvas_add_tile(Canvas *canvas, int x, int y, Look look)
{
    canvas->tiles =
        memory_reserve(canvas->tiles, &canvas->tile_capacity, canvas->tile_count + 1, sizeof(Tile));
    canvas->tiles[canvas->tile_count++] = (Tile){x, y, look};
    canvas_fill(canvas, (Rect){x, y, look.columns, look.rows}, ' ',
                (Style){INK_PICTURE, INK_WOOD, 0});
}

bool canvas_shows_tile(const Canvas *canvas, size_t index)
{
    const Tile *tile = &canvas->tiles[index];
    for (int y = tile->y; y < tile->y + tile->look.rows; y++)
        for (int x = tile->x; x < tile->x + tile->look.columns; x++)
            if (canvas->cells[y * canvas->width + x].style.fore != INK_PICTURE)
                return false;
    return true;
}

void canvas_shade(Canvas *canvas, Rect rect, Ink ground)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Style *style = &canvas->cells[y * canvas->width + x].style;
            /* A cell that fakes an upper block has the wood in front. */
            if (style->fore == INK_WOOD)
                style->fore = (uint8_t)ground;
            else if (style->back == INK_WOOD)
                style->back = (uint8_t)ground;
            if (style->fore == INK_FINE_GRID)
                style->fore = INK_GRID;
        }
    }
}

void canvas_add_hotspot(Canvas *canvas, Rect rect, Action action, int argument)
{
    canvas->hotspots = memory_reserve(canvas->hotspots, &canvas->hotspot_capacity,
                                      canvas->hotspot_count + 1, sizeof(Hotspot));
    canvas->hotspots[canvas->hotspot_count++] = (Hotspot){rect, {action, argument}};
}

const Hotspot *canvas_hotspot_at(const Canvas *canvas, int x, int y)
{
    for (size_t i = canvas->hotspot_count; i-- > 0;)
        if (rect_contains(canvas->hotspots[i].rect, x, y))
            return &canvas->hotspots[i];
    return NULL;
}

Rect rect_take(Rect *rect, int rows)
{
    Rect taken = {rect->x, rect->y, rect->width, clamp_int(rows, 0, rect->height)};
    rect->y += taken.height;
    rect->height -= taken.height;
    return taken;
}

Rect rect_indent(Rect rect, int columns)
{
    return (Rect){rect.x + columns, rect.y, rect.width - columns, rect.height};
}
