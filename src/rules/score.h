/* Counting a game, given which stones are dead. */
#ifndef TENGEN_RULES_SCORE_H
#define TENGEN_RULES_SCORE_H

#include "rules/game.h"

/* The arrays of three are indexed by Color. */
typedef struct {
    Scoring scoring;
    uint8_t owner[POINT_LIMIT]; /* the Color that a point counts for, stones included, or EMPTY */
    int territory[3];           /* surrounded points, those under dead stones included */
    int stones[3];              /* living stones */
    int prisoners[3];           /* captures, and the other side's dead stones */
    double komi;                /* all of White's extra points */
    double total[3];
    bool open; /* some area belongs to nobody only because its border is not closed */
} Score;

void score_count(Score *score, const Board *board, Scoring scoring, double komi,
                 const PointSet *dead);

/* The same, on a game's own terms. */
void score_game(Score *score, const Game *game, const PointSet *dead);

/* Where the borders that make a count `open` are still to be drawn. */
void score_find_gaps(const Board *board, const PointSet *dead, PointSet *gaps);

/* Positive if Black leads. */
double score_margin(const Score *score);

/* Adds "Black 45 vs White 43.5 (incl. 7.5 komi). Black wins by 1.5." */
void score_describe(const Score *score, Text *text);

/* Adds the result as SGF and GTP write it: "B+1.5", or "0" for a draw. */
void score_abbreviate(const Score *score, Text *text);

/* Flips the group at `stone` between dead and alive. */
void score_flip_group(const Board *board, Point stone, PointSet *dead);

#endif
