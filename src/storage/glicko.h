/* Glickman's Glicko-2 rating system, on the Elo scale. */
#ifndef TENGEN_STORAGE_GLICKO_H
#define TENGEN_STORAGE_GLICKO_H

typedef struct {
    double rating, deviation;
    double volatility; /* in the system's own units, of 173.7 points */
} Glicko;

typedef struct {
    double rating, deviation; /* the opponent's */
    double score;             /* 1, 0.5 or 0 */
} GlickoGame;

/* After one rating period with at least one game. */
Glicko glicko_update(Glicko player, const GlickoGame *games, int count);

/* After so many periods with none. */
Glicko glicko_rest(Glicko player, double periods);

#endif
