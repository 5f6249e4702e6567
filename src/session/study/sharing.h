/* A study's position as a diagram, its game as a page, and either on the clipboard. */
#ifndef TENGEN_SESSION_STUDY_SHARING_H
#define TENGEN_SESSION_STUDY_SHARING_H

#include "diagram/export.h"
#include "session/study/state.h"

/* False if the command is not about them. */
bool sharing_handle(Study *study, Command command);

/* As it is seen, with the comments of any review, and any talk. */
void sharing_copy_annotated(const Study *study, Game *copy);

/* A page has the whole game, and the other formats the position. */
bool sharing_export(const Study *study, DiagramFormat format, Text *text, Error *error);

/* Adds "moves 31 to 40, A1 to J9". */
void sharing_describe(const Study *study, Text *text);

/* Numbers the stones that the diagram would. */
void sharing_view_board(const Study *study, BoardView *board);

#endif
