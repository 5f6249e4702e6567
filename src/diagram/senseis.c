#include "diagram/senseis.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum { MOST_MOVES = 10 };

/* The format has only small letters, so a capital becomes one unless that is in use. 0 for none. */
static char letter_at(const Figure *figure, Point point)
{
    const FigurePoint *at = &figure->points[point];
    unsigned char letter = (unsigned char)at->label.text[0];
    if (at->symbol != FIGURE_LABEL || at->color != EMPTY || letter > 'z' || !isalpha(letter) ||
        at->label.text[1])
        return 0;
    const char small[] = {(char)tolower(letter), '\0'};
    FOR_EACH_POINT (other, figure->size)
        if (isupper(letter) && strcmp(figure->points[other].label.text, small) == 0)
            return 0;
    return small[0];
}

static char character_at(const Figure *figure, Point point)
{
    static const char *const symbols[] = {
        [FIGURE_UNMARKED] = ".XO", [FIGURE_TRIANGLE] = "TYQ", [FIGURE_SQUARE] = "S#@",
        [FIGURE_CIRCLE] = "CBW",   [FIGURE_CROSS] = "MZP",    [FIGURE_LABEL] = ".XO"};
    const FigurePoint *at = &figure->points[point];
    if (at->number > 0)
        return (char)('0' + (at->number - figure->first + 1) % MOST_MOVES);
    if (letter_at(figure, point))
        return letter_at(figure, point);
    char character = symbols[at->symbol][at->color];
    return (char)(character == '.' && board_is_star_point(figure->size, point) ? ',' : character);
}

/* The title is wiki text, in which brackets and the like would be links and styles. */
static void add_title(const Figure *figure, Text *text)
{
    Text title = {0};
    text_add(&title, text_string(&figure->notes));
    FOR_EACH_POINT (point, figure->size) {
        const FigurePoint *at = &figure->points[point];
        if (at->symbol == FIGURE_LABEL && !letter_at(figure, point))
            figure_note(&title, "%s at %s", at->label.text, point_name(point).text);
    }
    for (char *mark = title.bytes; (mark = strpbrk(mark, "[]{}<>|'_%"));)
        *mark = '?';
    text_add(text, figure->first > 0 || title.length > 0 ? " " : "");
    figure_describe_moves(figure, text);
    text_add(text, figure->first > 0 && title.length > 0 ? ". " : "");
    utf8_add_printable(text, title.bytes);
    text_free(&title);
}

static void add_edge(const Figure *figure, Text *text)
{
    int left = figure->crop.left;
    int right = figure->crop.right;
    text_add(text, left == 0 ? "$$ +" : "$$");
    for (int column = left; column <= right; column++)
        text_add(text, column == left && left > 0 ? " -" : "--");
    text_add(text, right == figure->size - 1 ? "-+\n" : "\n");
}

static void add_figure(const Figure *figure, Text *text)
{
    int last = figure->size - 1;
    int left = figure->crop.left;
    int right = figure->crop.right;
    int bottom = figure->crop.bottom;
    int top = figure->crop.top;
    text_add(text, figure->first_color == WHITE ? "$$W" : "$$B");
    /* Coordinates are worked out from a corner. */
    if ((left == 0 || right == last) && (bottom == 0 || top == last))
        text_printf(text, figure->size == BOARD_MAX ? "c" : "c%d", figure->size);
    if (figure->first > 1)
        text_printf(text, "m%d", figure->first);
    add_title(figure, text);
    text_add_char(text, '\n');
    if (top == last)
        add_edge(figure, text);
    for (int row = top; row >= bottom; row--) {
        text_add(text, left == 0 ? "$$ |" : "$$");
        for (int column = left; column <= right; column++)
            text_printf(text, " %c", character_at(figure, point_at(column, row)));
        text_add(text, right == last ? " |\n" : "\n");
    }
    if (bottom == 0)
        add_edge(figure, text);
}

static bool can_take(const Figure *figure, const Game *game, const Node *next)
{
    int taken = figure->last - figure->first + 1;
    if (figure->first == 0 || next->mover == EMPTY)
        return figure->first == 0 || next->edit_count == 0;
    return taken < MOST_MOVES && (next->mover == figure->first_color) == (taken % 2 == 0) &&
           (next->numbering == 0 || next->numbering == game_shown_number(game) + 1);
}

void senseis_write(Game *game, int last, Bounds crop, Text *text)
{
    Figure figure;
    figure_start(&figure, game, crop);
    for (NodeId next; (next = game_next_until(game, last)) != NO_NODE;) {
        if (!can_take(&figure, game, &game->tree.nodes[next])) {
            add_figure(&figure, text);
            text_add_char(text, '\n');
            figure_free(&figure);
            figure_start(&figure, game, crop);
        }
        game_enter(game, next);
        figure_add_node(&figure, game);
    }
    figure_add_symbols(&figure, game);
    add_figure(&figure, text);
    figure_free(&figure);
}
