/* The job of asking the network who owns what, without a search: the mean of several views. */
#ifndef TENGEN_ENGINE_NET_NET_OWNERSHIP_H
#define TENGEN_ENGINE_NET_NET_OWNERSHIP_H

#include "engine/net/evaluation.h"

/* A zeroed one is ready for use. */
typedef struct {
    float ownership[POINT_LIMIT]; /* once done: +1 is Black's */
    float lead;                   /* likewise: Black's, after komi */
    const Knowledge *knowledge;
    Board board;
    float komi;
    int views, seen;
    bool evaluating;
    Evaluation evaluation;
} NetOwnership;

/* `views` is from 1 to SYMMETRIES. */
void net_ownership_start(NetOwnership *job, const Knowledge *knowledge, const Board *board,
                         float komi, int views);

/* True when it is done. */
bool net_ownership_step(NetOwnership *job);

#endif
