#include "record/notes.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Game information that stands further down than this is not looked for. */
enum { INFO_DEPTH = 16 };

static const struct {
    const char *name;
    Label label;
} marks[] = {{"TR", {"△"}}, {"SQ", {"□"}}, {"CR", {"○"}}, {"MA", {"×"}}, {"SL", {"◇"}}};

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

void value_add_text(Text *text, const char *string)
{
    text_add_char(text, '[');
    while (*string) {
        Rune rune = utf8_next(&string);
        if (rune == ']' || rune == '\\')
            text_add_char(text, '\\');
        utf8_add(text, rune);
    }
    text_add_char(text, ']');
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

NodeId notes_find_info(const Tree *tree, const char *name)
{
    NodeId node = ROOT;
    for (int depth = 0; depth < INFO_DEPTH; depth++) {
        if (next_value(&(Scanner){.at = tree_notes(tree, node)}, name))
            return node;
        node = tree->nodes[node].child;
        if (node == NO_NODE)
            break;
    }
    return ROOT;
}

bool notes_get_info(const Tree *tree, const char *name, Text *text)
{
    return notes_get(tree, notes_find_info(tree, name), name, text);
}

/* `values` is bracketed and escaped already, or empty to remove the property. Properties stay in
 * the order of their names, as they are read, so that a record is saved the same way twice. */
static void replace(Tree *tree, NodeId node, const char *name, const Text *values)
{
    Text notes = {0};
    Scanner scanner = {.at = tree_notes(tree, node)};
    bool placed = values->length == 0;
    for (const char *from = scanner.at; scan_next(&scanner) == TOKEN_VALUE; from = scanner.at) {
        int order = strcmp(scanner.value.name.text, name);
        if (order >= 0 && !placed) {
            text_printf(&notes, "%s%s", name, values->bytes);
            placed = true;
        }
        if (order != 0)
            text_add_bytes(&notes, from, (size_t)(scanner.at - from));
    }
    if (!placed)
        text_printf(&notes, "%s%s", name, values->bytes);
    tree_set_notes(tree, node, text_string(&notes));
    text_free(&notes);
}

void notes_set(Tree *tree, NodeId node, const char *name, const char *text)
{
    Text value = {0};
    if (text)
        value_add_text(&value, text);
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

static bool labels_point(const Value *value, int size, Point point)
{
    Point found = NO_POINT;
    return value->length >= 2 &&
           value_rectangle(&(Value){.start = value->start, .length = 2}, size, &found, &found) &&
           found == point;
}

void notes_set_mark(Game *game, NodeId node, Point point, const char *property, const char *label)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        PointSet points;
        bool wanted = property && strcmp(property, marks[i].name) == 0;
        notes_get_points(game, node, marks[i].name, &points);
        if (points.has[point] != wanted) {
            points.has[point] = wanted;
            notes_set_points(game, node, marks[i].name, &points);
        }
    }
    Text values = {0};
    for (Scanner scanner = {.at = tree_notes(&game->tree, node)}; next_value(&scanner, "LB");)
        if (!labels_point(&scanner.value, game->board.size, point))
            text_add_bytes(&values, scanner.value.start - 1, scanner.value.length + 2);
    if (property && strcmp(property, "LB") == 0) {
        Text value = {0};
        value_add_point(&value, game->board.size, point);
        value.bytes[value.length - 1] = ':';
        text_add(&value, label);
        value_add_text(&values, value.bytes + 1);
        text_free(&value);
    }
    replace(&game->tree, node, "LB", &values);
    text_free(&values);
}

const char *notes_mark_at(const Game *game, Point point)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        PointSet points;
        notes_get_points(game, game_node(game), marks[i].name, &points);
        if (points.has[point])
            return marks[i].name;
    }
    Scanner scanner = {.at = tree_notes(&game->tree, game_node(game))};
    while (next_value(&scanner, "LB"))
        if (labels_point(&scanner.value, game->board.size, point))
            return "LB";
    return "";
}

void notes_get_labels(const Game *game, Label labels[POINT_LIMIT])
{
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

PointSet notes_view(const Game *game)
{
    PointSet view = {0};
    Text unused = {0};
    for (size_t i = 0; i < game->length; i++)
        if (notes_get(&game->tree, game->line[i].node, "VW", &unused))
            notes_get_points(game, game->line[i].node, "VW", &view);
    text_free(&unused);
    return view;
}

Bounds notes_view_bounds(const Game *game)
{
    PointSet view = notes_view(game);
    Bounds bounds = NO_BOUNDS;
    FOR_EACH_POINT (point, game->board.size)
        bounds_add(&bounds, view.has[point] ? point : NO_POINT);
    return bounds_are_empty(bounds) ? bounds_whole(game->board.size) : bounds;
}
