/* A position as plain text. */
#ifndef TENGEN_RULES_DIAGRAM_H
#define TENGEN_RULES_DIAGRAM_H

#include "base/text.h"
#include "rules/board.h"

/* Adds lines with coordinates all round: X is Black, O is White, + a star point. Stones in `dead`,
 * which may be NULL, are x and o. */
void diagram_write(const Board *board, const PointSet *dead, Text *text);

/* A mark other than 0 stands in for what is at its point. */
void diagram_write_marked(const Board *board, const PointSet *dead, const char marks[POINT_LIMIT],
                          Text *text);

/* Reads a square of X, O and . or +, top row first; x and o also go into `dead`, if that is not
 * NULL. White space is skipped. False unless the number of points makes a supported board. */
bool diagram_read(Board *board, PointSet *dead, const char *diagram);

#endif
