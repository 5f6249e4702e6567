/* A game and its position in sentences, above all for someone who cannot see it. */
#ifndef TENGEN_SESSION_COMMON_DESCRIBE_H
#define TENGEN_SESSION_COMMON_DESCRIBE_H

#include "base/text.h"
#include "play/estimate.h"
#include "play/match.h"
#include "record/notes.h"

typedef enum { TENSE_PRESENT, TENSE_PAST } Tense;

/* Adds "White plays C3 and captures two stones." or "White passed." */
void describe_move(Color color, Point point, int captured, Tense tense, Text *text);

/* False if there is none. */
bool describe_last_move(const Game *game, Tense tense, Text *text);

void describe_handicap_stone(Point point, Text *text);

/* Adds the list "9x9, Chinese rules, komi 7.5", with any handicap. The second adds any time limit
 * too. */
void describe_rules(const Game *game, Text *text);
void describe_terms(const Match *match, Text *text);

/* Adds "9x9 against 25k", with any terms that are not those of a first game. */
void describe_setup(const Setup *setup, Text *text);

/* Adds "Black wins by 1.5". */
void describe_margin(const Score *score, Text *text);

/* The rest add whole lines. */

/* "Atari: Black D4, 2 stones", for each side's largest chain with one liberty. */
void describe_ataris(const Board *board, Text *text);

/* `dead` is NULL while the game goes on. */
void describe_point(const Game *game, const PointSet *dead, Point point, bool with_liberties,
                    Text *text);
void describe_chain(const Board *board, const PointSet *dead, Point stone, bool with_liberties,
                    Text *text);

/* Rows and columns count from 0. */
void describe_row(const Board *board, int row, Text *text);
void describe_column(const Board *board, int column, Text *text);

/* Where each side's stones are. */
void describe_stones(const Board *board, Text *text);

/* The chains that the last move has left with one liberty. */
void describe_new_ataris(const Board *board, Text *text);

/* Where the marks and labels are. */
void describe_labels(const Board *board, const Label labels[POINT_LIMIT], Text *text);

/* The lines of someone's comment, as safe text. */
void describe_foreign_text(const char *foreign, Text *text);

/* The lead, each side's likely area, and the stones that look dead. */
void describe_estimate(const Board *board, const Estimate *estimate, Text *text);

/* The dead stones, and the count that follows from them. */
void describe_count(const Match *match, bool with_gaps, Text *text);

/* The terms, the last move, the captures and the clocks. */
void describe_standing(const Match *match, Text *text);

#endif
