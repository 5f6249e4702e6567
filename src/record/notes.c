#include "record/notes.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Game information that stands further down than this is not looked for. */
enum { INFO_DEPTH = 16 };

void value_unescape(const Value *value, Text *text)
{
    const char *end = value->start + value->length;
    for (const char *at = value->start; at < end; at++) {
        if (*at == '\\' && (++at == end || *at == '\n'))
            continue;
        text_add_char(text, *at);
    }
}

bool value_rectangle(const Value *value, int size, Point *low, Point *high)
{
    int numbers[4];
    int count = 0;
    for (size_t i = 0; i < value->length; i++) {
        unsigned char byte = (unsigned char)value->start[i];
        if (isspace(byte) || (byte == ':' && count == 2))
            continue;
        if (count == 4 || tolower(byte) < 'a' || tolower(byte) >= 'a' + size)
            return false;
        numbers[count++] = tolower(byte) - 'a';
    }
    if (count != 2 && count != 4)
        return false;
    const int *other = &numbers[count - 2];
    *low = point_at(min_int(numbers[0], other[0]), size - 1 - max_int(numbers[1], other[1]));
    *high = point_at(max_int(numbers[0], other[0]), size - 1 - min_int(numbers[1], other[1]));
    return true;
}

void value_add_point(Text *text, int size, Point point)
{
    if (point == PASS) {
        text_add(text, "[]");
        return;
    }
    const char value[] = {'[', (char)('a' + point_column(point)),
                          (char)('a' + size - 1 - point_row(point)), ']'};
    text_add_bytes(text, value, sizeof value);
}

static bool next_value(Scanner *scanner, const char *name)
{
    while (scan_next(scanner) == TOKEN_VALUE)
        if (strcmp(scanner->value.name.text, name) == 0)
            return true;
    return false;
}

bool notes_get(const Tree *tree, NodeId node, const char *name, Text *text)
{
    Scanner scanner = {.at = tree_notes(tree, node)};
    if (!next_value(&scanner, name))
        return false;
    value_unescape(&scanner.value, text);
    return true;
}

bool notes_get_info(const Tree *tree, const char *name, Text *text)
{
    NodeId node = ROOT;
    for (int depth = 0; depth < INFO_DEPTH; depth++) {
        if (notes_get(tree, node, name, text))
            return true;
        node = tree->nodes[node].child;
        if (node == NO_NODE)
            break;
    }
    return false;
}

/* `values` is bracketed and escaped already, or empty to remove the property. */
static void replace(Tree *tree, NodeId node, const char *name, const Text *values)
{
    Text notes = {0};
    Scanner scanner = {.at = tree_notes(tree, node)};
    bool placed = values->length == 0;
    for (const char *from = scanner.at; scan_next(&scanner) == TOKEN_VALUE; from = scanner.at) {
        if (strcmp(scanner.value.name.text, name) != 0) {
            text_add_bytes(&notes, from, (size_t)(scanner.at - from));
        } else if (!placed) {
            text_printf(&notes, "%s%s", name, values->bytes);
            placed = true;
        }
    }
    if (!placed)
        text_printf(&notes, "%s%s", name, values->bytes);
    tree_set_notes(tree, node, text_string(&notes));
    text_free(&notes);
}

void notes_set(Tree *tree, NodeId node, const char *name, const char *text)
{
    Text value = {0};
    if (text) {
        text_add_char(&value, '[');
        while (*text) {
            Rune rune = utf8_next(&text);
            if (rune == ']' || rune == '\\')
                text_add_char(&value, '\\');
            utf8_add(&value, rune);
        }
        text_add_char(&value, ']');
    }
    replace(tree, node, name, &value);
    text_free(&value);
}

void notes_get_points(const Game *game, NodeId node, const char *name, PointSet *points)
{
    *points = (PointSet){0};
    for (Scanner scanner = {.at = tree_notes(&game->tree, node)}; next_value(&scanner, name);) {
        Point low = NO_POINT;
        Point high = NO_POINT;
        if (value_rectangle(&scanner.value, game->board.size, &low, &high))
            for (Point start = low; start <= high; start += STRIDE)
                for (int i = 0; i <= point_column(high) - point_column(low); i++)
                    points->has[start + i] = true;
    }
}

void notes_set_points(Game *game, NodeId node, const char *name, const PointSet *points)
{
    Text values = {0};
    FOR_EACH_POINT (point, game->board.size)
        if (points->has[point])
            value_add_point(&values, game->board.size, point);
    replace(&game->tree, node, name, &values);
    text_free(&values);
}

static void read_label(const Value *value, int size, Label labels[POINT_LIMIT])
{
    Value where = {.start = value->start, .length = 2};
    Point point = NO_POINT;
    if (value->length < 4 || value->start[2] != ':' ||
        !value_rectangle(&where, size, &point, &point))
        return;
    Text text = {0};
    value_unescape(&(Value){.start = value->start + 3, .length = value->length - 3}, &text);
    const char *end = text_string(&text);
    for (int count = 0; count < 3 && *end; count++)
        utf8_next(&end);
    snprintf(labels[point].text, sizeof labels[point].text, "%.*s", (int)(end - text_string(&text)),
             text_string(&text));
    text_free(&text);
}

void notes_get_labels(const Game *game, Label labels[POINT_LIMIT])
{
    static const struct {
        const char *name;
        Label label;
    } marks[] = {{"TR", {"△"}}, {"SQ", {"□"}}, {"CR", {"○"}}, {"MA", {"×"}}, {"SL", {"◇"}}};

    memset(labels, 0, POINT_LIMIT * sizeof labels[0]);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        PointSet points;
        notes_get_points(game, game_node(game), marks[i].name, &points);
        FOR_EACH_POINT (point, game->board.size)
            if (points.has[point])
                labels[point] = marks[i].label;
    }
    Scanner scanner = {.at = tree_notes(&game->tree, game_node(game))};
    while (next_value(&scanner, "LB"))
        read_label(&scanner.value, game->board.size, labels);
}
