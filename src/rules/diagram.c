#include "rules/diagram.h"

#include <ctype.h>
#include <string.h>

static void write_letters(int size, Text *text)
{
    text_add(text, "  ");
    for (int column = 0; column < size; column++)
        text_printf(text, " %c", column_letter(column));
    text_add_char(text, '\n');
}

void diagram_write(const Board *board, const PointSet *dead, Text *text)
{
    diagram_write_marked(board, dead, (const char[POINT_LIMIT]){0}, text);
}

void diagram_write_marked(const Board *board, const PointSet *dead, const char marks[POINT_LIMIT],
                          Text *text)
{
    write_letters(board->size, text);
    for (int row = board->size - 1; row >= 0; row--) {
        text_printf(text, "%2d", row + 1);
        for (int column = 0; column < board->size; column++) {
            Point point = point_at(column, row);
            const char *glyphs = board_is_star_point(board->size, point) ? "+XO" : ".XO";
            if (dead && dead->has[point])
                glyphs = ".xo";
            text_printf(text, " %c", marks[point] ? marks[point] : glyphs[board_at(board, point)]);
        }
        text_printf(text, " %d\n", row + 1);
    }
    write_letters(board->size, text);
}

bool diagram_read(Board *board, PointSet *dead, const char *diagram)
{
    char glyphs[AREA_MAX];
    int count = 0;
    for (; *diagram; diagram++) {
        if (isspace((unsigned char)*diagram))
            continue;
        if (count == AREA_MAX || !strchr(".+XOxo", *diagram))
            return false;
        glyphs[count++] = *diagram;
    }
    int size = (int)lround(sqrt(count));
    if (size < BOARD_MIN || size * size != count)
        return false;

    uint8_t colors[POINT_LIMIT] = {EMPTY};
    if (dead)
        *dead = (PointSet){0};
    for (int i = 0; i < count; i++) {
        Point point = point_at(i % size, size - 1 - i / size);
        if (isalpha((unsigned char)glyphs[i]))
            colors[point] = toupper((unsigned char)glyphs[i]) == 'X' ? BLACK : WHITE;
        if (dead)
            dead->has[point] = islower((unsigned char)glyphs[i]);
    }
    board_init(board, size);
    board_arrange(board, colors);
    return true;
}
