/* A KataGo network as it is run: a list of layers, and their weights in one kernel's order. It is
 * one block of memory with no pointers, so it can be stored and mapped. The Plan comes first. */
#ifndef TENGEN_ENGINE_KATAGO_PLAN_H
#define TENGEN_ENGINE_KATAGO_PLAN_H

#include "engine/katago/kernels/tensor_kernel.h"

enum {
    /* Raise it when anything here changes, or the order of weights, so that caches are rebuilt. */
    PLAN_VERSION = 1,
    PLAN_ALIGNMENT = 64,
    INPUT_PLANES = 22,
    INPUT_GLOBALS = 19,
    STEM_SIZE_LIMIT = 5,
    NETWORK_NAME_LIMIT = 96,
};

/* Of an array, in floats from the start of the Plan. */
typedef uint32_t Offset;

/* Some channels of a buffer that has a row for each point of the batch, or for each board. */
typedef struct {
    int32_t buffer; /* the strides of the buffers before it, added up */
    int32_t stride, column;
    /* Each group is padded to whole panels: a head of attention, or one statistic of a pooling. */
    int32_t groups, width;
    bool rotated; /* channels 2i and 2i + 1 are kept half a panel apart */
    bool per_board;
} Tensor;

typedef enum { RMS_NONE, RMS_OF_POINT, RMS_OF_BOARD } RmsScope;

/* See Norm. A row is first divided by a root mean square, or has its board's `shift` added. */
typedef struct {
    Offset scales, biases;
    Nonlinearity nonlinearity;
    bool gated, shifts;
    Tensor shift;
    RmsScope rms;
    float epsilon;
} PlannedNorm;

typedef struct {
    int32_t taps, outputs;
    Offset words, units;
} PlannedMatrix;

/* The queries are the layer's source. */
typedef struct {
    Tensor keys, values;
    Offset turns;
    int32_t turns_apart; /* from one head of keys to the next */
} PlannedAttention;

typedef enum {
    LAYER_STEM,       /* in floats: `words` is [tap][plane][output], and `units` [global][output] */
    LAYER_MULTIPLY,   /* a 1x1 convolution, or a dense layer */
    LAYER_CONVOLVE,   /* 3x3 */
    LAYER_POOL,       /* the mean, the mean scaled by the board's size, and the maximum */
    LAYER_POOL_VALUE, /* the mean, and the mean scaled by the size and by its square */
    LAYER_ATTEND,
} PlannedKind;

typedef struct {
    PlannedKind kind;
    Tensor source, target;
    bool adds; /* to the target */
    PlannedNorm norm;
    PlannedMatrix matrix;
    PlannedAttention attention;
} PlannedLayer;

/* The outputs that tell of the score. Version 8 has four, and uses three. */
enum {
    SCORE_MEAN,
    SCORE_DEVIATION,
    SCORE_LEAD,
    SCORE_TIME_LEFT,
    SCORE_WIN_ERROR,
    SCORE_LEAD_ERROR,
    SCORE_OUTPUTS,
};
enum { OUTCOME_WIN, OUTCOME_LOSS, OUTCOME_NO_RESULT, OUTCOMES };

typedef struct {
    char name[NETWORK_NAME_LIMIT + 1];
    int32_t version;      /* KataGo's model version */
    bool assumes_suicide; /* when it works out which stones cannot be captured */
    float score_units[SCORE_OUTPUTS];
    float score_biases[SCORE_OUTPUTS], outcome_biases[OUTCOMES];
    Tensor policy, pass, outcomes, scores, ownership;

    int32_t row_floats; /* the strides of all the buffers that are in use at once */
    int32_t layer_count;
    Offset layers;
} Plan;

/* Without and with the padding. */
static inline int tensor_count(Tensor tensor)
{
    return tensor.groups * tensor.width;
}

static inline int tensor_channels(Tensor tensor, int panel)
{
    return tensor.groups * round_up(tensor.width, panel);
}

static inline float *plan_floats(const Plan *plan, Offset offset)
{
    return (float *)plan + offset;
}

static inline const PlannedLayer *plan_layers(const Plan *plan)
{
    return (const void *)plan_floats(plan, plan->layers);
}

#endif
