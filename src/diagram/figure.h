/* A position or a numbered sequence, as a book would show it, before it has any format. */
#ifndef TENGEN_DIAGRAM_FIGURE_H
#define TENGEN_DIAGRAM_FIGURE_H

#include "record/notes.h"
#include "rules/window.h"

typedef enum {
    FIGURE_UNMARKED,
    FIGURE_TRIANGLE,
    FIGURE_SQUARE,
    FIGURE_CIRCLE,
    FIGURE_CROSS,
    FIGURE_LABEL
} FigureMark;

typedef struct {
    Color color;       /* of the first stone that stood there; captures are not taken off */
    int number;        /* or 0 */
    FigureMark symbol; /* never with a number */
    Label label;
} FigurePoint;

typedef struct {
    int size;
    Bounds crop;
    int first, last;   /* the numbers of its moves; 0 if it has none */
    Color first_color; /* of the first move, or of the side to move */
    FigurePoint points[POINT_LIMIT];
    Text notes; /* on what the board cannot show, such as "12 at 5, 14 passes" */
} Figure;

/* A figure starts as the game's position. Each node that the game then enters is added, and at last
 * the marks and labels of the node at which it stands. */
void figure_start(Figure *figure, const Game *game, Bounds crop);
void figure_add_node(Figure *figure, const Game *game);
void figure_add_symbols(Figure *figure, const Game *game);
void figure_free(Figure *figure);

/* Adds to a list such as the notes. */
void figure_note(Text *notes, const char *format, ...) PRINTF_LIKE(2);

/* Adds "Moves 31 to 40" or "Move 31", or nothing. */
void figure_describe_moves(const Figure *figure, Text *text);

/* Adds the marks and labels in words, such as "triangle at D4, A at C3". */
void figure_describe_symbols(const Figure *figure, Text *text);

#endif
