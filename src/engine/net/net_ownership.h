/* The job of asking the network who owns what, without a search: the mean of symmetries. */
#ifndef TENGEN_ENGINE_NET_NET_OWNERSHIP_H
#define TENGEN_ENGINE_NET_NET_OWNERSHIP_H

#include "engine/net/evaluation.h"

/* A zeroed one is ready for use. */
typedef struct {
    float of_points[POINT_LIMIT]; /* once done: +1 is Black's */
    float lead;                   /* likewise: Black's, after komi */
    const Network *network;
    Board board;
    float komi;
    int symmetries, seen;
    bool evaluating;
    Evaluation evaluation;
} NetOwnership;

/* `symmetries` is from 1 to SYMMETRIES. */
void net_ownership_start(NetOwnership *job, const Network *network, const Board *board, float komi,
                         int symmetries);

/* True when it is done. */
bool net_ownership_step(NetOwnership *job);

#endif
