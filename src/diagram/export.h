/* A game's diagram in the format that a file's name asks for. */
#ifndef TENGEN_DIAGRAM_EXPORT_H
#define TENGEN_DIAGRAM_EXPORT_H

#include "diagram/figure.h"

typedef enum { DIAGRAM_TEXT, DIAGRAM_SVG, DIAGRAM_PAGE } DiagramFormat;

enum { MOST_DIAGRAM_MOVES = 5000 };

bool diagram_format_of(const char *path, DiagramFormat *format, Error *error);

/* Adds the game's position and the moves of its line up to number `last`, and moves the game on. */
bool diagram_export(Game *game, int last, Bounds crop, DiagramFormat format, Text *text,
                    Error *error);

#endif
