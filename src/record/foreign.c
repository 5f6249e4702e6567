#include "record/foreign.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/parse.h"
#include "record/notes.h"
#include "record/sgf.h"
#include "rules/rank.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool lines_next(Lines *lines)
{
    if (!*lines->rest)
        return false;
    const char *start = lines->rest + strspn(lines->rest, " \t");
    size_t length = strcspn(start, "\n");
    lines->rest = start + length + (start[length] == '\n');
    lines->whole = start;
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

void foreign_add_date(Text *sgf, const char *text)
{
    char year[5];
    char month[3];
    char day[3];
    if (sscanf(text, "%4[0-9]%2[0-9]%2[0-9]", year, month, day) == 3 ||
        sscanf(text, "%4[0-9]%*[^0-9]%2[0-9]%*[^0-9]%2[0-9]", year, month, day) == 3)
        text_printf(sgf, "DT[%s-%s%s-%s%s]", year, month[1] ? "" : "0", month, day[1] ? "" : "0",
                    day);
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

bool commentary_begin(Commentary *commentary, const Text *sgf)
{
    Error unused;
    *commentary = (Commentary){0};
    if (!sgf_read(&commentary->game, sgf->bytes, 1, &unused, &unused))
        return false;
    commentary->last = tree_line_end(&commentary->game.tree, ROOT);
    return true;
}

NodeId commentary_find_move(const Commentary *commentary, int move)
{
    return (NodeId)clamp_int(move, 0, (int)commentary->last);
}

void commentary_add(Commentary *commentary, NodeId node, const char *line, size_t length)
{
    commentary->comments =
        memory_reserve(commentary->comments, &commentary->capacity, node + 1, sizeof(Text));
    while (commentary->count <= node)
        commentary->comments[commentary->count++] = (Text){0};
    text_add_bytes(&commentary->comments[node], line, length);
    text_add_char(&commentary->comments[node], '\n');
}

void commentary_end(Commentary *commentary, Text *sgf)
{
    for (NodeId node = 0; node < commentary->count; node++) {
        Text *comment = &commentary->comments[node];
        const char *text = comment->bytes ? trim(comment->bytes) : "";
        notes_set(&commentary->game.tree, node, "C", text[0] ? text : NULL);
        text_free(comment);
    }
    free(commentary->comments);
    text_cut(sgf, 0);
    sgf_write(&commentary->game, sgf);
    game_free(&commentary->game);
}

ForeignStatus foreign_fail(const Lines *lines, const char *cause, Error *error)
{
    fail(error, "line %d: \"%.30s\" %s", lines->number, lines->text, cause);
    return FOREIGN_DAMAGED;
}
