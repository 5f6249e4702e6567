#include "record/foreign.h"

#include "base/parse.h"
#include "record/notes.h"
#include "rules/rank.h"

#include <stdio.h>
#include <string.h>

bool lines_next(Lines *lines)
{
    if (!*lines->rest)
        return false;
    const char *start = lines->rest + strspn(lines->rest, " \t");
    size_t length = strcspn(start, "\n");
    lines->rest = start + length + (start[length] == '\n');
    lines->number++;
    length = length < sizeof lines->text ? length : sizeof lines->text - 1;
    memcpy(lines->text, start, length);
    lines->text[length] = '\0';
    trim(lines->text);
    return true;
}

void foreign_add(Text *sgf, const char *property, const char *value)
{
    if (!value[0])
        return;
    text_add(sgf, property);
    value_add_text(sgf, value);
}

void foreign_add_player(Text *sgf, Color color, const char *name, const char *rank)
{
    char plain[16];
    char number[3];
    snprintf(plain, sizeof plain, "%.*s", (int)strcspn(rank, "*?"), rank);
    if (rank_parse(plain) != RANK_NONE)
        rank = rank_name(rank_parse(plain));
    else if (sscanf(rank, "%2[0-9]", number) == 1 && strpbrk(rank, "Pp") &&
             snprintf(plain, sizeof plain, "%sp", number) > 0)
        rank = plain;
    foreign_add(sgf, color == BLACK ? "PB" : "PW", name);
    foreign_add(sgf, color == BLACK ? "BR" : "WR", rank);
}

bool foreign_add_handicap(Text *sgf, int size, int stones)
{
    Point points[HANDICAP_MAX];
    if (stones < 2)
        return true;
    if (stones > handicap_fixed_limit(size))
        return false;
    handicap_points(size, stones, points);
    text_printf(sgf, "HA[%d]AB", stones);
    for (int i = 0; i < stones; i++)
        value_add_point(sgf, size, points[i]);
    return true;
}

bool foreign_add_move(Text *sgf, int size, Color color, int column, int row)
{
    if (column < 0 || column >= size || row < 0 || row >= size)
        return false;
    text_printf(sgf, ";%c[%c%c]", color_name(color)[0], 'a' + column, 'a' + row);
    return true;
}

void foreign_add_pass(Text *sgf, Color color)
{
    text_printf(sgf, ";%c[]", color_name(color)[0]);
}

ForeignStatus foreign_fail(const Lines *lines, const char *cause, Error *error)
{
    fail(error, "line %d: \"%.30s\" %s", lines->number, lines->text, cause);
    return FOREIGN_DAMAGED;
}
