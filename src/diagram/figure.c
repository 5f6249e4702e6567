#include "diagram/figure.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <string.h>

void figure_start(Figure *figure, const Game *game, Bounds crop)
{
    *figure = (Figure){.size = game->board.size, .crop = crop, .first_color = game->board.to_move};
    FOR_EACH_POINT (point, figure->size)
        figure->points[point].color = board_at(&game->board, point);
}

void figure_note(Text *notes, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_add(notes, notes->length > 0 ? ", " : "");
    text_vprintf(notes, format, args);
    va_end(args);
}

static void add_move(Figure *figure, Color color, Point point, int number)
{
    FigurePoint *at = &figure->points[point];
    if (figure->first == 0) {
        figure->first = number;
        figure->first_color = color;
    }
    figure->last = number;
    if (point == PASS)
        figure_note(&figure->notes, "%d passes", number);
    else if (!bounds_contain(figure->crop, point))
        figure_note(&figure->notes, "%d elsewhere", number);
    else if (at->number > 0)
        figure_note(&figure->notes, "%d at %d", number, at->number);
    else if (at->color != EMPTY)
        figure_note(&figure->notes, "%d at %s", number, point_name(point).text);
    else
        *at = (FigurePoint){.color = color, .number = number};
}

void figure_add_node(Figure *figure, const Game *game)
{
    const Node *node = &game->tree.nodes[game_node(game)];
    if (node->mover != EMPTY)
        add_move(figure, (Color)node->mover, node->point, game_shown_number(game));
    if (node->edit_count == 0)
        return;
    /* Among numbered moves, a setup can only add stones. */
    FOR_EACH_POINT (point, figure->size)
        if (figure->first == 0 || figure->points[point].color == EMPTY)
            figure->points[point].color = board_at(&game->board, point);
}

static FigureMark symbol_named(const char *property)
{
    static const char *const properties[] = {"", "TR", "SQ", "CR", "MA", "LB"};
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        if (strcmp(property, properties[i]) == 0)
            return (FigureMark)i;
    return FIGURE_SQUARE; /* for a selected point, which has no look of its own */
}

static void note_symbol(Text *notes, FigureMark symbol, const Label *label, const char *place)
{
    static const char *const names[] = {"", "triangle", "square", "circle", "cross"};
    figure_note(notes, "%s", "");
    utf8_add_printable(notes, symbol == FIGURE_LABEL ? label->text : names[symbol]);
    text_printf(notes, " at %s", place);
}

void figure_add_symbols(Figure *figure, const Game *game)
{
    Label labels[POINT_LIMIT];
    notes_get_labels(game, labels);
    FOR_EACH_POINT (point, figure->size) {
        FigurePoint *at = &figure->points[point];
        if (!labels[point].text[0] || !bounds_contain(figure->crop, point))
            continue;
        FigureMark symbol = symbol_named(notes_mark_at(game, point));
        if (at->number > 0) {
            note_symbol(&figure->notes, symbol, &labels[point], number_digits(at->number).text);
        } else {
            at->symbol = symbol;
            at->label = labels[point];
        }
    }
}

void figure_free(Figure *figure)
{
    text_free(&figure->notes);
}

void figure_describe_moves(const Figure *figure, Text *text)
{
    if (figure->first > 0)
        text_printf(text, figure->first == figure->last ? "Move %d" : "Moves %d to %d",
                    figure->first, figure->last);
}

void figure_describe_symbols(const Figure *figure, Text *text)
{
    Text list = {0};
    FOR_EACH_POINT (point, figure->size)
        if (figure->points[point].symbol != FIGURE_UNMARKED)
            note_symbol(&list, figure->points[point].symbol, &figure->points[point].label,
                        point_name(point).text);
    text_add(text, text_string(&list));
    text_free(&list);
}
