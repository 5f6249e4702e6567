/* Marking the part of a study's board that is searched, and that a diagram shows. */
#ifndef TENGEN_SESSION_STUDY_AREA_H
#define TENGEN_SESSION_STUDY_AREA_H

#include "session/study/state.h"

Bounds area_bounds(const Study *study);

/* The point that a corner is taken from: the last move, or else the upper right. */
Point area_focus(const Study *study);

/* The corner of the board that a point is in. */
void area_set_corner(Study *study, Point point);

/* Reads "all", "corner", a point for its corner, or two points. False, with a message, if it
 * cannot. */
bool area_set_typed(Study *study, const char *typed);

/* For ACTION_AREA, and for every command while it is being marked. */
void area_handle(Study *study, Command command);

/* Adds "the whole board" or "A1 to J9". */
void area_describe(const Study *study, Text *text);
void area_view(const Study *study, BoardView *board);

#endif
