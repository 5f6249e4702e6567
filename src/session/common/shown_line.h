/* Moves that are shown on the board one by one, and are no part of the game. */
#ifndef TENGEN_SESSION_COMMON_SHOWN_LINE_H
#define TENGEN_SESSION_COMMON_SHOWN_LINE_H

#include "engine/puct/local.h"
#include "session/common/view.h"

#define SHOWN_LINE_HOW_TO_STEP                                                                     \
    "The board is at the line's first move; {step_on} and {step_back} step along it."

typedef enum { LINE_NONE, LINE_BETTER, LINE_REFUTATION, LINE_SOLUTION, LINE_ANSWER } LineKind;

/* A zeroed one is none. */
typedef struct {
    LineKind kind;
    Board start; /* with the turn of the first move */
    int count, shown;
    Point moves[LOCAL_LINE_LIMIT];
} ShownLine;

/* At its first move. It ends early at a move that cannot be played. */
void shown_line_start(ShownLine *line, LineKind kind, const Board *start, const Point *moves,
                      int count);

/* Puts the moves shown so far on a board, in place of its game, and numbers their stones. */
void shown_line_view(const ShownLine *line, BoardView *view);

/* Adds the sentences for the moves from `first`, which counts from 0, to before `end`. */
void shown_line_describe(const ShownLine *line, int first, int end, Text *text);

/* Adds "2 of 7: White plays B1." */
void shown_line_describe_step(const ShownLine *line, Text *text);

/* After the moves shown so far. */
Board shown_line_board(const ShownLine *line);

#endif
