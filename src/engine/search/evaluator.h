/* An evaluator turns a batch of positions into predictions, in short steps. This is all that a
 * search knows of a network. engine/net/evaluation.h has the built-in one, and engine/katago/
 * another. */
#ifndef TENGEN_ENGINE_SEARCH_EVALUATOR_H
#define TENGEN_ENGINE_SEARCH_EVALUATOR_H

#include "engine/search/input.h"
#include "rules/symmetry.h"

enum { BATCH_LIMIT = 8 };

/* What only KataGo's networks predict. The built-in one leaves it zeroed. */
typedef struct {
    float no_result;             /* its chance, half of which is in `win` */
    float score, score_square;   /* their means at the end of a game between equals */
    float time_left;             /* a rough measure of the moves until the winner is known */
    float win_error, lead_error; /* by how much a search would change 2 * win, and the lead */
} Forecast;

/* All for the side to move, and by the points of the board as it was given. */
typedef struct {
    float logits[POINT_LIMIT];    /* of each move, legal or not, and of PASS */
    float ownership[POINT_LIMIT]; /* from -1 to +1 */
    float lead;                   /* after komi */
    float win;
    Forecast forecast;
} Prediction;

typedef struct {
    const EvaluatorInput *input;
    int symmetry; /* under which the evaluator looks at it; each gives a slightly different result
                   */
    Prediction prediction;
} BatchEntry;

typedef struct Batch Batch;

/* It is constant, so any number of jobs may use it at once. What changes is in their batches. */
typedef struct {
    const void *model;
    const char *name; /* NULL for the built-in one */
    int batch_size;   /* the most positions that it takes at once, up to BATCH_LIMIT */
    int batch_points; /* nor does it take another once the boards have this many points */
    /* By size: the visits that take about a second on a modest processor. */
    int pace[BOARD_MAX + 1];
    /* A batch's workspace starts zeroed, and is kept from one evaluation to the next. It may be
     * freed, or started afresh, after any step. */
    size_t workspace_bytes;
    void (*start)(Batch *batch);
    /* Works for a millisecond or so at most. True when every entry has its prediction. */
    bool (*step)(Batch *batch);
} Evaluator;

static inline int evaluator_batch_size(const Evaluator *evaluator, int board_size)
{
    int area = board_size * board_size;
    return clamp_int((evaluator->batch_points + area - 1) / area, 1, evaluator->batch_size);
}

typedef enum { BATCH_FILLING, BATCH_RUNNING, BATCH_DONE } BatchStage;

/* The job of evaluating some positions. A zeroed one may be reset or freed. */
struct Batch {
    const Evaluator *evaluator;
    void *workspace;
    BatchStage stage;
    int count;
    BatchEntry entries[BATCH_LIMIT];
};

/* Empties it, and drops any work in progress. */
void batch_reset(Batch *batch, const Evaluator *evaluator);

/* Releases its memory. It is then empty, and may be used again. */
void batch_free(Batch *batch);

/* While it is filling and not full. All its boards have one size. The input must stay as it is
 * until the batch is done. */
void batch_add(Batch *batch, const EvaluatorInput *input, int symmetry);

static inline bool batch_is_full(const Batch *batch)
{
    return batch->count > 0 &&
           batch->count ==
               evaluator_batch_size(batch->evaluator, batch->entries[0].input->board.size);
}

/* The first step ends the filling. True when it is done. */
bool batch_step(Batch *batch);

#endif
