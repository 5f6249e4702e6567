/* The job of estimating who owns what in a game that is still going. */
#ifndef TENGEN_PLAY_ESTIMATE_H
#define TENGEN_PLAY_ESTIMATE_H

#include "engine/net/net_ownership.h"
#include "play/computer.h"

typedef struct {
    bool ready;   /* there is a result, though perhaps of the position before */
    uint64_t key; /* of the position in hand */
    bool current; /* the result is of that position */
    NetOwnership net_ownership;
    int size;
    uint8_t owner[POINT_LIMIT]; /* a Color where one side is well ahead */
    float lead;                 /* Black's, after komi */
} Estimate;

/* Starts again if the position is not the one in hand. */
void estimate_follow(Estimate *estimate, const Computer *computer, const Game *game);

/* True when it has finished. */
bool estimate_work(Estimate *estimate, Seconds until);

#endif
