/* How far a game has come, and whether a side that is behind may still hope for mistakes. */
#ifndef TENGEN_ENGINE_PROSPECTS_H
#define TENGEN_ENGINE_PROSPECTS_H

#include "engine/level.h"
#include "rules/game.h"

/* What the handicap and the komi give the opponent; negative if they favour us. */
typedef struct {
    float ranks, points;
} Odds;

typedef struct {
    int area, empty_count;
    int handicap; /* Black's stones before White's first, however they got there */
    int moves;    /* without those, and without passes */
    bool set_up;  /* the stones did not come from play, so `moves` is just their number */
    Odds odds;    /* left for the caller to fill in */
} Prospects;

Prospects prospects_of(const Game *game, Color to_move);

/* Whether less than a third of the board's points have been played. */
bool prospects_is_early(const Prospects *prospects);

/* Whether a level resigns with this lead, after the mistakes that it expects of the opponent. */
bool prospects_is_hopeless(const Prospects *prospects, const Strength *strength, double lead);

/* Whether the game is well past its middle, and not even a beginner would lose it from here. */
bool prospects_is_long_lost(const Prospects *prospects, double lead);

#endif
