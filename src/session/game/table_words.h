/* What happens at a table, in sentences. Each function adds to a text. */
#ifndef TENGEN_SESSION_GAME_TABLE_WORDS_H
#define TENGEN_SESSION_GAME_TABLE_WORDS_H

#include "session/game/game_status.h"
#include "table/table.h"

void table_words_describe(const Table *table, const Face *face, Subject subject, Text *text);

/* "White plays C3." or "Black: good luck". */
void table_words_event(const Referee *referee, const AppliedEvent *event, Text *text);

/* The last so many remarks of the players, a line each. */
void table_words_remarks(const Table *table, int count, Text *text);

/* "Watching: ann, bob", or nothing. */
void table_words_watchers(const Table *table, Text *text);

/* Whole lines, for someone who has just come and cannot see the board. */
void table_words_arrival(const Table *table, const Face *face, Text *text);

#endif
