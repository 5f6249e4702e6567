#include "rules/point.h"

#include "base/numbers.h"
#include "base/parse.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char letters[BOARD_MAX + 1] = "ABCDEFGHJKLMNOPQRST";

int point_distance(Point a, Point b)
{
    return max_int(abs(point_column(a) - point_column(b)), abs(point_row(a) - point_row(b)));
}

char column_letter(int column)
{
    return letters[column];
}

PointName point_name(Point point)
{
    PointName name = {"pass"};
    if (point > PASS)
        snprintf(name.text, sizeof name.text, "%c%u", column_letter(point_column(point)),
                 (unsigned)(uint8_t)(point_row(point) + 1));
    return name;
}

Point point_parse(const char *string, int size)
{
    if (same_word(string, "pass"))
        return PASS;
    string += strspn(string, " \t");
    const char *letter = memchr(letters, toupper((unsigned char)string[0]), (size_t)size);
    int row = 0;
    if (!letter || strpbrk(string + 1, "+.,eE") || !parse_int(string + 1, 1, size, &row))
        return NO_POINT;
    return point_at((int)(letter - letters), row - 1);
}

const char *color_name(Color color)
{
    return color == BLACK ? "Black" : "White";
}

Color color_parse(const char *string)
{
    if (same_word(string, "black") || same_word(string, "b"))
        return BLACK;
    if (same_word(string, "white") || same_word(string, "w"))
        return WHITE;
    return EMPTY;
}
