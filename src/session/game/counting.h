/* The count, explained: the marks, the gaps in the borders, and the score step by step. */
#ifndef TENGEN_SESSION_GAME_COUNTING_H
#define TENGEN_SESSION_GAME_COUNTING_H

#include "session/common/view.h"
#include "session/game/game_status.h"

/* False unless the game is being counted, or was. */
bool counting_score(const Match *match, Score *score);

/* The step so many on. Past either end it is COUNT_WHOLE. */
CountStep counting_step_after(const Match *match, CountStep step, int direction);

/* Whether a group is marked dead that the engine finds alive, and whether the person wins only by
 * marks that it does not share. */
bool counting_kills_living_group(const GameStatus *status);
bool counting_wins_by_marks(const GameStatus *status);

void counting_view_board(const GameStatus *status, BoardView *board);

/* Adds a sentence or two. */
void counting_words_step(const Match *match, CountStep step, Text *text);

/* Explains the mark of the group under the cursor, or else of the largest that is disputed or dead,
 * and fills in its stones and its eyes. Returns one of its stones, or NO_POINT if there is none. */
Point counting_words_mark(const GameStatus *status, Point cursor, PointSet *shown, Text *text);

/* Adds a line for each of the largest such groups. */
void counting_words_marks(const GameStatus *status, Text *text);

#endif
