/* The job of running our own kind of network on one position, and the evaluator that is made of
 * it. A step is one layer. */
#ifndef TENGEN_ENGINE_NET_EVALUATION_H
#define TENGEN_ENGINE_NET_EVALUATION_H

#include "engine/net/network.h"
#include "engine/search/evaluator.h"

enum {
    /* The board, a border that its rows share, and spare cells for padding the last tile. */
    IMAGE_CELLS = (BOARD_MAX + 5) * (BOARD_MAX + 1),
    TILED_AREA_MAX = (AREA_MAX + TILE_CELLS - 1) / TILE_CELLS * TILE_CELLS,
    CACHE_LINE = 64,
};

/* A zeroed one is ready for use. */
typedef struct {
    Prediction prediction; /* once done */
    const Network *network;
    int size, symmetry;
    float own_komi;
    bool usual_komi, is_bare;
    float bare_lead;
    int layer; /* the next to run */
    int tiled_area;
    uint16_t cells[TILED_AREA_MAX];
    /* The arrays below are used from `skew` bytes in, which aligns them to a cache line. */
    size_t skew;
    Activation planes[IMAGE_CELLS * PLANES + CACHE_LINE];
    Activation images[2][IMAGE_CELLS * CHANNEL_LIMIT + CACHE_LINE];
    Activation unused[IMAGE_CELLS * HEAD_OUTPUTS + CACHE_LINE];
    float trunk[TILED_AREA_MAX * CHANNEL_LIMIT + CACHE_LINE / sizeof(float)];
} Evaluation;

/* `komi` is White's, for an area count. */
void evaluation_start(Evaluation *evaluation, const Network *network, const Board *board,
                      float komi, int symmetry);

/* True when the prediction is ready. */
bool evaluation_step(Evaluation *evaluation);

/* Does all the steps that are left. */
void evaluation_finish(Evaluation *evaluation);

/* Once done: the last layer's HEAD_OUTPUTS at a point, in units of 1 / ACTIVATION_ONE. */
const float *evaluation_outputs(const Evaluation *evaluation, Point point);

/* It borrows the network. It reads only the board and the area komi of an input. */
Evaluator network_evaluator(const Network *network);

#endif
