/* What a record says about its current node, ready to be shown. */
#ifndef TENGEN_SESSION_STUDY_NODE_NOTES_H
#define TENGEN_SESSION_STUDY_NODE_NOTES_H

#include "session/study/study_view.h"

StudyPlace study_place(const Game *game);

/* Adds letters for the branches to the record's labels, unless those have letters of their own. */
void study_letter_branches(const Game *game, Label labels[POINT_LIMIT]);

/* The territory that the record marks, as a Color for each point, and the stones inside it. */
void study_territory(const Game *game, uint8_t owner[POINT_LIMIT], PointSet *dead);

/* Adds a player's name and rank. */
void study_add_player(const Game *game, Color color, Text *text);

/* Adds the comment, after the game's details at the start and its result at the end. */
void study_add_comment(const Game *game, Text *text);

#endif
