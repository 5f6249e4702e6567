#include "engine/katago/prediction.h"

#include <assert.h>
#include <string.h>

#define PRODUCTS_A_SECOND 5e10
/* What the rest of a visit costs, in products for each point. */
#define OTHER_WORK 4e4
/* Only a network that is no good gives an output beyond it. */
#define LARGEST_OUTPUT 1e4F

enum {
    /* Winograd's filters are transformed once for a batch, which wants a dozen tiles or more. */
    CONVOLUTION_BATCH_POINTS = 240,
    TRANSFORMER_BATCH_POINTS = 96,
    /* The model versions that changed how the errors are given. */
    WITH_SQUARED_ERRORS = 10,
    WITH_HALVED_ERRORS = 14,
};

typedef struct {
    Forward pass;
    int described; /* how many entries have their inputs */
    float memory[];
} Workspace;

/* Where the network sees a point. */
static int seen_at(const BatchEntry *entry, Point point)
{
    int size = entry->input->board.size;
    Coordinates from = {point_column(point), size - 1 - point_row(point)};
    Coordinates to = symmetry_apply(entry->symmetry, from, size);
    return to.row * size + to.column;
}

static void start_batch(Batch *batch)
{
    const PreparedNetwork *network = batch->evaluator->model;
    Workspace *workspace = batch->workspace;
    Forward *pass = &workspace->pass;
    pass->plan = network->plan;
    pass->kernel = network->kernel;
    pass->layout = network->layout;
    pass->memory =
        workspace->memory + -(uintptr_t)workspace->memory % PLAN_ALIGNMENT / sizeof(float);
    pass->size = batch->entries[0].input->board.size;
    pass->boards = batch->count;
    pass->layer = pass->part = workspace->described = 0;
}

static void describe(Forward *pass, const BatchEntry *entry, int board)
{
    assert(entry->input->board.size == pass->size);
    KataGoFeatures features;
    katago_features_find(&features, entry->input, pass->plan->assumes_suicide);
    ForwardInput *input = &pass->inputs[board];
    FOR_EACH_POINT (point, pass->size)
        input->planes[seen_at(entry, point)] = features.planes[point];
    memcpy(input->globals, features.globals, sizeof input->globals);
}

static float finite_part(float value)
{
    return fabsf(value) < LARGEST_OUTPUT ? value : 0;
}

static float output(const Forward *pass, Tensor tensor, int row, int channel)
{
    Rows rows = forward_rows(pass, tensor);
    return finite_part(rows.values[row * rows.stride + channel]);
}

static float logit(const Forward *pass, Tensor policy, int row, float optimism)
{
    float plain = output(pass, policy, row, 0);
    return policy.width > 1 ? plain + optimism * (output(pass, policy, row, 1) - plain) : plain;
}

static float softplus(float x)
{
    return fmaxf(x, 0) + log1pf(expf(-fabsf(x)));
}

static float error_from(const Plan *plan, const float *scores, int which)
{
    if (plan->scores.width <= which)
        return 0;
    if (plan->version >= WITH_HALVED_ERRORS)
        return softplus(scores[which] / 2) * sqrtf(plan->score_units[which]);
    if (plan->version >= WITH_SQUARED_ERRORS)
        return sqrtf(softplus(scores[which]) * plan->score_units[which]);
    return softplus(scores[which]) * (which == SCORE_LEAD_ERROR ? 10 : 1);
}

/* Only simple ko and territory scoring let a game end with no result. */
static void predict_outcome(const Forward *pass, int board, Rules rules, Prediction *prediction)
{
    const Plan *plan = pass->plan;
    float chances[OUTCOMES];
    for (int i = 0; i < OUTCOMES; i++)
        chances[i] = output(pass, plan->outcomes, board, i) + finite_part(plan->outcome_biases[i]);
    if (rules.ko != KO_SIMPLE && rules.scoring == SCORING_AREA)
        chances[OUTCOME_NO_RESULT] = -INFINITY;
    float peak = fmaxf(fmaxf(chances[0], chances[1]), chances[2]);
    float total = 0;
    for (int i = 0; i < OUTCOMES; i++)
        total += chances[i] = expf(chances[i] - peak);
    prediction->forecast.no_result = chances[OUTCOME_NO_RESULT] / total;
    prediction->win = chances[OUTCOME_WIN] / total + prediction->forecast.no_result / 2;
}

/* A game with no result scores 0. */
static void predict_score(const Forward *pass, int board, Prediction *prediction)
{
    const Plan *plan = pass->plan;
    const float *units = plan->score_units;
    Forecast *forecast = &prediction->forecast;
    float scores[SCORE_OUTPUTS] = {0};
    for (int i = 0; i < plan->scores.width; i++)
        scores[i] = output(pass, plan->scores, board, i) + plan->score_biases[i];
    float ends = 1 - forecast->no_result;
    float mean = finite_part(scores[SCORE_MEAN] * units[SCORE_MEAN]);
    float deviation = finite_part(softplus(scores[SCORE_DEVIATION]) * units[SCORE_DEVIATION]);
    prediction->lead = finite_part(ends * scores[SCORE_LEAD] * units[SCORE_LEAD]);
    forecast->score = ends * mean;
    forecast->score_square = ends * (mean * mean + deviation * deviation);
    if (plan->scores.width == SCORE_OUTPUTS)
        forecast->time_left = softplus(scores[SCORE_TIME_LEFT]) * units[SCORE_TIME_LEFT];
    forecast->win_error = error_from(plan, scores, SCORE_WIN_ERROR);
    forecast->lead_error = error_from(plan, scores, SCORE_LEAD_ERROR);
}

static void predict(const Forward *pass, int board, BatchEntry *entry)
{
    const Plan *plan = pass->plan;
    const EvaluatorInput *input = entry->input;
    Prediction *prediction = &entry->prediction;
    FOR_EACH_POINT (point, pass->size) {
        int row = board * pass->size * pass->size + seen_at(entry, point);
        prediction->logits[point] = logit(pass, plan->policy, row, input->optimism);
        prediction->ownership[point] = tanhf(output(pass, plan->ownership, row, 0));
    }
    prediction->logits[PASS] = logit(pass, plan->pass, board, input->optimism);
    predict_outcome(pass, board, input->rules, prediction);
    predict_score(pass, board, prediction);
}

static bool step_batch(Batch *batch)
{
    Workspace *workspace = batch->workspace;
    if (workspace->described < batch->count) {
        describe(&workspace->pass, &batch->entries[workspace->described], workspace->described);
        workspace->described++;
        return false;
    }
    if (!forward_step(&workspace->pass))
        return false;
    for (int i = 0; i < batch->count; i++)
        predict(&workspace->pass, i, &batch->entries[i]);
    return true;
}

static bool has_convolutions(const Plan *plan)
{
    for (int i = 0; i < plan->layer_count; i++)
        if (plan_layers(plan)[i].kind == LAYER_CONVOLVE)
            return true;
    return false;
}

Evaluator katago_evaluator(PreparedNetwork *network)
{
    const Plan *plan = network->plan;
    const int panel = network->kernel->panel;
    Evaluator evaluator = {.model = network,
                           .name = plan->name,
                           .batch_size = BATCH_LIMIT,
                           .batch_points = has_convolutions(plan) ? CONVOLUTION_BATCH_POINTS
                                                                  : TRANSFORMER_BATCH_POINTS,
                           .start = start_batch,
                           .step = step_batch};
    int points = 0;
    int tiles = 0;
    for (int size = 1; size <= BOARD_MAX; size++) {
        int boards = evaluator_batch_size(&evaluator, size);
        points = max_int(points, boards * size * size);
        tiles = max_int(tiles, boards * tiles_across(size) * tiles_across(size));
        double cost = forward_products(plan, size) + OTHER_WORK * size * size;
        evaluator.pace[size] = max_int(1, (int)(PRODUCTS_A_SECOND / cost));
    }
    network->layout = forward_layout(plan, panel, points, tiles);
    evaluator.workspace_bytes =
        sizeof(Workspace) + PLAN_ALIGNMENT + network->layout.end * sizeof(float);
    return evaluator;
}
