/* Who owns what in a game that is still going, kept up to date as the position changes. */
#ifndef TENGEN_PLAY_ESTIMATE_H
#define TENGEN_PLAY_ESTIMATE_H

#include "base/clock.h"
#include "engine/analysis.h"
#include "engine/models.h"

typedef struct {
    bool ready;                 /* there is a result, though perhaps of the position before */
    uint8_t owner[POINT_LIMIT]; /* a Color where one side is well ahead */
    float lead;                 /* Black's, after komi */

    int size;     /* of the position being estimated; 0 if there is none */
    uint64_t key; /* likewise */
    Analysis analysis;
} Estimate;

/* Whose a point is shown as, by its ownership for Black. */
Color estimate_owner(float ownership);

/* On a zeroed one. */
void estimate_init(Estimate *estimate, const Models *models);

/* Drops the result and releases the memory. Call it when the game changes, and at the end. */
void estimate_clear(Estimate *estimate);

/* Whether the result is of this position. */
bool estimate_is_current(const Estimate *estimate, const Game *game);

/* Works on the game's position. True when the result is current. */
bool estimate_work(Estimate *estimate, const Game *game, Seconds until);

#endif
