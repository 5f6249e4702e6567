/* src/train/network/model.py is the same network in floating point. */
#include "engine/net/evaluation.h"

#include "base/numbers.h"
#include "engine/net/planes.h"

#include <string.h>

/* What the last layer gives for each point. */
enum { OUT_MOVE, OUT_PASS, OUT_OWNER, OUT_LEAD, OUT_EDGE, OUT_VARIANCE };
enum { POINTS_A_SECOND = 100000, SMALLEST_COST = 81 };
#define PASS_GAIN 8.0F
/* The network has seen few large boards with fewer than two stones, and takes a first stone for a
 * handicap of 20 points. There the lead is that of the turn, and each stone is worth two turns. */
#define TURN_WORTH 7.0F
enum { LARGEST_KNOWN_BARE = 9 };
#define LEAST_VARIANCE 0.1F
/* The edge corrects the lead for the chance of winning. At the komi of even and handicap games it
 * is worth about six games in a hundred. At any other it is wild, and is held to these points and
 * half the lead. */
#define LEAST_EDGE 0.5F
#define LOWEST_USUAL_KOMI (-0.5F)
#define HIGHEST_USUAL_KOMI 10.5F

_Static_assert((offsetof(Evaluation, trunk) - offsetof(Evaluation, planes)) % CACHE_LINE == 0,
               "one skew does not align all the images");

static void lay_out(Evaluation *evaluation, int size)
{
    int area = size * size;
    evaluation->size = size;
    evaluation->skew = -(uintptr_t)evaluation->planes % CACHE_LINE;
    evaluation->tiled_area = (area + TILE_CELLS - 1) / TILE_CELLS * TILE_CELLS;
    for (int i = 0; i < evaluation->tiled_area; i++) {
        int row = i < area ? i / size + 1 : size + 3;
        evaluation->cells[i] = (uint16_t)(row * (size + 1) + (i < area ? i % size : 0) + 1);
    }
    memset(evaluation->planes, 0, sizeof evaluation->planes);
    memset(evaluation->images, 0, sizeof evaluation->images);
}

/* Where the network sees a point: an index into `cells`. */
static int seen_at(const Evaluation *evaluation, int column, int row)
{
    Coordinates to =
        symmetry_apply(evaluation->symmetry, (Coordinates){column, row}, evaluation->size);
    return to.row * evaluation->size + to.column;
}

/* For the side to move, before komi, on a board with one stone at most. */
static float bare_lead_of(const Board *board)
{
    int stones = 0;
    FOR_EACH_POINT (point, board->size)
        stones += color_sign(board_at(board, point));
    return TURN_WORTH * (float)(1 + 2 * stones * color_sign(board->to_move));
}

void evaluation_start(Evaluation *evaluation, const Network *network, const Board *board,
                      float komi, int symmetry)
{
    int size = board->size;
    if (evaluation->size != size || evaluation->network != network)
        lay_out(evaluation, size);
    evaluation->network = network;
    evaluation->symmetry = symmetry;
    evaluation->own_komi = komi * (float)-color_sign(board->to_move);
    evaluation->usual_komi = komi >= LOWEST_USUAL_KOMI && komi <= HIGHEST_USUAL_KOMI;
    evaluation->is_bare = size > LARGEST_KNOWN_BARE && board->empty_count >= size * size - 1;
    evaluation->bare_lead = evaluation->is_bare ? evaluation->own_komi + bare_lead_of(board) : 0;
    evaluation->layer = 0;

    Activation planes[AREA_MAX][PLANES];
    planes_fill(network->patterns, board, komi, planes);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            memcpy(evaluation->planes + evaluation->skew +
                       evaluation->cells[seen_at(evaluation, column, row)] * PLANES,
                   planes[row * size + column], PLANES);
}

static void run_layer(Evaluation *evaluation, int number)
{
    const Network *network = evaluation->network;
    const Layer *layer = &network->layers[number];
    bool last = number == network->layer_count - 1;
    bool opens_block = number % 2 == 1 && !last;
    float steps[CHANNEL_LIMIT];
    float biases[CHANNEL_LIMIT];
    network_floats(steps, layer->steps, layer->outputs);
    network_floats(biases, layer->biases, layer->outputs);
    const Activation *input =
        (number == 0 ? evaluation->planes : evaluation->images[(number + 1) % 2]) +
        evaluation->skew;
    Activation *output =
        (last ? evaluation->unused : evaluation->images[number % 2]) + evaluation->skew;
    float *trunk = evaluation->trunk + evaluation->skew / sizeof(float);
    if (number == 0 || last)
        memset(trunk, 0, sizeof(float) * evaluation->tiled_area * layer->outputs);

    const Kernel *kernel = network->kernel;
    int area = evaluation->size * evaluation->size;
    if (opens_block)
        kernel->pool(&(Pooling){.channels = network->channels,
                                .count = area,
                                .cells = evaluation->cells,
                                .trunk = trunk,
                                .image = input,
                                .matrix = network->pools[number / 2],
                                .biases = biases});
    for (int first = 0; first < layer->outputs; first += kernel->width)
        kernel->convolve(&(Convolution){
            .inputs = layer->inputs,
            .outputs = layer->outputs,
            .width = min_int(kernel->width, layer->outputs - first),
            .row_cells = evaluation->size + 1,
            .count = area,
            .cells = evaluation->cells,
            .input = input,
            .weights = layer->weights + TAPS * layer->inputs * first,
            .steps = steps + first,
            .biases = biases + first,
            .trunk = opens_block ? NULL : trunk + first,
            .output = output + first,
        });
}

const float *evaluation_outputs(const Evaluation *evaluation, Point point)
{
    return evaluation->trunk + evaluation->skew / sizeof(float) +
           seen_at(evaluation, point_column(point), point_row(point)) * HEAD_OUTPUTS;
}

static float logistic(float logit)
{
    return 1 / (1 + expf(-logit));
}

static void conclude(Evaluation *evaluation)
{
    Prediction *prediction = &evaluation->prediction;
    const float unit = 1.0F / ACTIVATION_ONE;
    float sums[OUT_VARIANCE + 1] = {0};
    for (int row = 0; row < evaluation->size; row++) {
        for (int column = 0; column < evaluation->size; column++) {
            Point point = point_at(column, row);
            const float *out = evaluation_outputs(evaluation, point);
            prediction->logits[point] = out[OUT_MOVE] * unit;
            prediction->ownership[point] = 2 * logistic(out[OUT_OWNER] * unit) - 1;
            sums[OUT_PASS] += out[OUT_PASS] * unit;
            sums[OUT_OWNER] += prediction->ownership[point];
            sums[OUT_LEAD] += out[OUT_LEAD] * unit;
            sums[OUT_EDGE] += out[OUT_EDGE] * unit;
            sums[OUT_VARIANCE] += out[OUT_VARIANCE] * out[OUT_VARIANCE] * unit * unit;
        }
    }
    float size = (float)evaluation->size;
    float spread = sqrtf(LEAST_VARIANCE + sums[OUT_VARIANCE] / size);
    prediction->logits[PASS] = PASS_GAIN * sums[OUT_PASS] / (size * size);
    prediction->lead = sums[OUT_OWNER] + evaluation->own_komi + sums[OUT_LEAD] / size;
    if (evaluation->is_bare) {
        prediction->lead = evaluation->bare_lead;
        sums[OUT_EDGE] = 0;
    }
    float most_edge = evaluation->usual_komi ? INFINITY : LEAST_EDGE + fabsf(prediction->lead) / 2;
    float edge = fminf(fmaxf(sums[OUT_EDGE] / size, -most_edge), most_edge);
    prediction->win = logistic((prediction->lead + edge) / spread);
}

bool evaluation_step(Evaluation *evaluation)
{
    int layers = evaluation->network->layer_count;
    if (evaluation->layer < layers) {
        run_layer(evaluation, evaluation->layer++);
        if (evaluation->layer == layers)
            conclude(evaluation);
    }
    return evaluation->layer == layers;
}

void evaluation_finish(Evaluation *evaluation)
{
    while (!evaluation_step(evaluation))
        continue;
}

/* The positions of a batch are evaluated one after another. */
typedef struct {
    int current;
    Evaluation evaluation;
} Workspace;

static void start_entry(Batch *batch, int index)
{
    Workspace *workspace = batch->workspace;
    const BatchEntry *entry = &batch->entries[index];
    workspace->current = index;
    evaluation_start(&workspace->evaluation, batch->evaluator->model, &entry->input->board,
                     entry->input->area_komi, entry->symmetry);
}

static void start_batch(Batch *batch)
{
    start_entry(batch, 0);
}

static bool step_batch(Batch *batch)
{
    Workspace *workspace = batch->workspace;
    if (!evaluation_step(&workspace->evaluation))
        return false;
    batch->entries[workspace->current].prediction = workspace->evaluation.prediction;
    if (workspace->current + 1 == batch->count)
        return true;
    start_entry(batch, workspace->current + 1);
    return false;
}

/* A larger batch would be no faster, and a search is stronger if it learns from each position
 * before it chooses the next. */
Evaluator network_evaluator(const Network *network)
{
    Evaluator evaluator = {.model = network,
                           .batch_size = 1,
                           .workspace_bytes = sizeof(Workspace),
                           .start = start_batch,
                           .step = step_batch};
    for (int size = 0; size <= BOARD_MAX; size++)
        evaluator.pace[size] = POINTS_A_SECOND / max_int(size * size, SMALLEST_COST);
    return evaluator;
}
