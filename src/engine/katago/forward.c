#include "engine/katago/forward.h"

#include <string.h>

/* Poolings are scaled by how far the board's size is from this. */
#define MIDDLE_SIZE 14.0F

enum {
    /* A dense layer takes its rows a run at a time, so that they stay in the cache. */
    SHORT_RUN = 24,
    LONG_RUN = 96,
    LONG_RUN_WEIGHT_LIMIT = 1 << 19,
};

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static size_t take(size_t *end, size_t floats)
{
    size_t start = *end;
    *end += (floats + WIDEST_PANEL - 1) / WIDEST_PANEL * WIDEST_PANEL;
    return start;
}

ForwardLayout forward_layout(const Plan *plan, int panel, int points, int tiles)
{
    size_t widest = 0;
    size_t widest_image = 0;
    size_t scratch = 0;
    for (int i = 0; i < plan->layer_count; i++) {
        const PlannedLayer *layer = &plan_layers(plan)[i];
        int inputs = tensor_channels(layer->source, panel);
        widest = larger(widest, max_int(inputs, tensor_channels(layer->target, panel)));
        if (layer->kind == LAYER_CONVOLVE) {
            widest_image = larger(widest_image, inputs);
            scratch = larger(scratch, convolution_scratch(inputs, tiles));
        } else if (layer->kind == LAYER_ATTEND) {
            scratch =
                larger(scratch, attention_scratch(AREA_MAX, round_up(layer->source.width, panel),
                                                  round_up(layer->target.width, panel)));
        }
    }
    size_t terms = (size_t)TERMS * tiles;
    ForwardLayout layout = {0};
    layout.zeros = take(&layout.end, widest);
    layout.row = take(&layout.end, 2 * widest);
    layout.image = take(&layout.end, AREA_MAX * widest_image);
    layout.words = take(&layout.end, larger(terms * widest_image, LONG_RUN * widest) / 2);
    layout.units = take(&layout.end, larger(terms, LONG_RUN));
    layout.scratch = take(&layout.end, scratch);
    layout.tensors = take(&layout.end, (size_t)points * plan->row_floats);
    return layout;
}

double forward_products(const Plan *plan, int size)
{
    const double points = size * size;
    const double terms = TERMS * tiles_across(size) * tiles_across(size);
    double products = 0;
    for (int i = 0; i < plan->layer_count; i++) {
        const PlannedLayer *layer = &plan_layers(plan)[i];
        double inputs = tensor_count(layer->source);
        if (layer->kind == LAYER_ATTEND)
            products += points * points * (inputs + tensor_count(layer->target));
        else if (!layer->source.per_board)
            products +=
                inputs * layer->matrix.outputs * (layer->kind == LAYER_CONVOLVE ? terms : points);
    }
    return products;
}

static int area_of(const Forward *pass)
{
    return pass->size * pass->size;
}

static int channels_of(const Forward *pass, Tensor tensor)
{
    return tensor_channels(tensor, pass->kernel->panel);
}

Rows forward_rows(const Forward *pass, Tensor tensor)
{
    size_t start = pass->layout.tensors + (size_t)tensor.buffer * pass->boards * area_of(pass);
    return (Rows){pass->memory + start + tensor.column, tensor.stride};
}

static float *row_of(const Forward *pass, Tensor tensor, int row)
{
    return forward_rows(pass, tensor).values + (ptrdiff_t)row * tensor.stride;
}

static Matrix matrix_of(const Forward *pass, const PlannedLayer *layer)
{
    return (Matrix){layer->matrix.taps, channels_of(pass, layer->source), layer->matrix.outputs,
                    as_words(plan_floats(pass->plan, layer->matrix.words)),
                    plan_floats(pass->plan, layer->matrix.units)};
}

static Norm norm_of(const Forward *pass, const PlannedLayer *layer)
{
    return (Norm){channels_of(pass, layer->source), plan_floats(pass->plan, layer->norm.scales),
                  plan_floats(pass->plan, layer->norm.biases), layer->norm.nonlinearity,
                  layer->norm.gated};
}

/* One over the root mean square of some rows of a layer's source. */
static float rms_factor(const Forward *pass, const PlannedLayer *layer, int first, int count)
{
    float squares = 0;
    for (int row = first; row < first + count; row++)
        squares += pass->kernel->sum_squares(row_of(pass, layer->source, row),
                                             channels_of(pass, layer->source));
    return 1 / sqrtf(squares / (float)(count * layer->source.width) + layer->norm.epsilon);
}

/* Returns the sum of the result's squares. */
static float normalise_row(const Forward *pass, const PlannedLayer *layer, const Norm *norm,
                           int row, float *result)
{
    float factor = 1;
    if (layer->norm.rms == RMS_OF_POINT)
        factor = rms_factor(pass, layer, row, 1);
    else if (layer->norm.rms == RMS_OF_BOARD)
        factor = pass->board_factors[row / area_of(pass)];
    const float *shift = layer->norm.shifts ? row_of(pass, layer->norm.shift, row / area_of(pass))
                                            : pass->memory + pass->layout.zeros;
    return pass->kernel->normalise(norm, row_of(pass, layer->source, row), factor, shift, result);
}

/* Each of these runs one part of a layer, and returns how many parts it has. */

/* Every plane holds only 0 or 1, so the first convolution is a sum of some of its weights. */
static int run_stem(const Forward *pass, const PlannedLayer *layer, int board)
{
    const ForwardInput *input = &pass->inputs[board];
    const int channels = layer->matrix.outputs;
    const int size = pass->size;
    float *restrict start = memset(pass->memory + pass->layout.row, 0, channels * sizeof(float));
    const float *weights = plan_floats(pass->plan, layer->matrix.units);
    for (int global = 0; global < INPUT_GLOBALS; global++, weights += channels)
        for (int i = 0; i < channels; i++)
            start[i] += input->globals[global] * weights[i];

    const int width = (int)sqrtf((float)layer->matrix.taps);
    for (int point = 0; point < area_of(pass); point++) {
        int32_t offsets[STEM_SIZE_LIMIT * STEM_SIZE_LIMIT * INPUT_PLANES];
        int count = 0;
        int top = point / size - width / 2;
        int left = point % size - width / 2;
        for (int y = max_int(top, 0); y < min_int(top + width, size); y++) {
            for (int x = max_int(left, 0); x < min_int(left + width, size); x++) {
                int tap = (y - top) * width + x - left;
                for (uint32_t bits = input->planes[y * size + x]; bits; bits &= bits - 1)
                    offsets[count++] = (tap * INPUT_PLANES + __builtin_ctz(bits)) * channels;
            }
        }
        pass->kernel->sum_rows(plan_floats(pass->plan, layer->matrix.words), offsets, count, start,
                               channels,
                               row_of(pass, layer->target, board * area_of(pass) + point));
    }
    return pass->boards;
}

static int run_multiply(const Forward *pass, const PlannedLayer *layer, int part)
{
    const Matrix matrix = matrix_of(pass, layer);
    const Norm norm = norm_of(pass, layer);
    const int count = pass->boards * (layer->source.per_board ? 1 : area_of(pass));
    const int run = matrix.inputs * matrix.outputs > LONG_RUN_WEIGHT_LIMIT ? SHORT_RUN : LONG_RUN;
    const int first = part * run;
    WordRows rows = {as_words(pass->memory) + pass->layout.words, pass->memory + pass->layout.units,
                     min_int(run, count - first)};
    float *row = pass->memory + pass->layout.row;
    for (int i = 0; i < rows.count; i++) {
        float squares = normalise_row(pass, layer, &norm, first + i, row);
        rows.units[i] = pass->kernel->quantise(row, matrix.inputs, squares,
                                               rows.words + (ptrdiff_t)i * matrix.inputs / 2);
    }
    pass->kernel->multiply(rows, &matrix,
                           (Rows){row_of(pass, layer->target, first), layer->target.stride},
                           layer->adds);
    return (count + run - 1) / run;
}

/* A part for each board, and then one for each panel of outputs. */
static int run_convolve(const Forward *pass, const PlannedLayer *layer, int part)
{
    const Matrix filter = matrix_of(pass, layer);
    const int across = tiles_across(pass->size);
    const Winograd work = {.filter = &filter,
                           .size = pass->size,
                           .boards = pass->boards,
                           .terms = {as_words(pass->memory) + pass->layout.words,
                                     pass->memory + pass->layout.units,
                                     pass->boards * across * across},
                           .scratch = pass->memory + pass->layout.scratch,
                           .target = forward_rows(pass, layer->target),
                           .adds = layer->adds};
    if (part < pass->boards) {
        const Norm norm = norm_of(pass, layer);
        float *image = pass->memory + pass->layout.image;
        for (int point = 0; point < area_of(pass); point++)
            normalise_row(pass, layer, &norm, part * area_of(pass) + point,
                          image + (ptrdiff_t)point * filter.inputs);
        pass->kernel->spread(&work, part, image);
    } else {
        pass->kernel->convolve(&work, part - pass->boards);
    }
    return pass->boards + filter.outputs / pass->kernel->panel;
}

static int run_pool(const Forward *pass, const PlannedLayer *layer, int board)
{
    const Norm norm = norm_of(pass, layer);
    const int channels = norm.channels;
    float *row = pass->memory + pass->layout.row;
    float *restrict means = row_of(pass, layer->target, board);
    float *restrict scaled = means + channels;
    float *restrict peaks = scaled + channels;
    for (int i = 0; i < channels; i++) {
        means[i] = 0;
        peaks[i] = -1;
    }
    for (int point = 0; point < area_of(pass); point++) {
        normalise_row(pass, layer, &norm, board * area_of(pass) + point, row);
        for (int i = 0; i < channels; i++) {
            means[i] += row[i];
            peaks[i] = row[i] > peaks[i] ? row[i] : peaks[i];
        }
    }
    float excess = ((float)pass->size - MIDDLE_SIZE) / 10;
    for (int i = 0; i < channels; i++) {
        means[i] /= (float)area_of(pass);
        scaled[i] = means[i] * excess;
        if (layer->kind == LAYER_POOL_VALUE)
            peaks[i] = means[i] * (excess * excess - 0.1F);
    }
    return pass->boards;
}

/* A part for each head of keys of each board. */
static int run_attend(const Forward *pass, const PlannedLayer *layer, int part)
{
    const PlannedAttention *attention = &layer->attention;
    const int heads = attention->keys.groups;
    const int first = part / heads * area_of(pass);
    const ptrdiff_t head = part % heads;
    Attention work = {.size = pass->size,
                      .key_channels = channels_of(pass, attention->keys) / heads,
                      .value_channels = channels_of(pass, attention->values) / heads,
                      .queries = layer->source.groups / heads,
                      .stride = layer->source.stride,
                      .turns =
                          plan_floats(pass->plan, attention->turns) + head * attention->turns_apart,
                      .turns_row = BOARD_MAX,
                      .sharpness = 1 / sqrtf((float)attention->keys.width),
                      .scratch = pass->memory + pass->layout.scratch};
    work.query = row_of(pass, layer->source, first) + head * work.queries * work.key_channels;
    work.key = row_of(pass, attention->keys, first) + head * work.key_channels;
    work.value = row_of(pass, attention->values, first) + head * work.value_channels;
    work.target =
        (Rows){row_of(pass, layer->target, first) + head * work.queries * work.value_channels,
               layer->target.stride};
    pass->kernel->attend(&work);
    return pass->boards * heads;
}

bool forward_step(Forward *pass)
{
    static int (*const runs[])(const Forward *, const PlannedLayer *, int) = {
        [LAYER_STEM] = run_stem, [LAYER_MULTIPLY] = run_multiply, [LAYER_CONVOLVE] = run_convolve,
        [LAYER_POOL] = run_pool, [LAYER_POOL_VALUE] = run_pool,   [LAYER_ATTEND] = run_attend};
    if (pass->layer == pass->plan->layer_count)
        return true;
    const PlannedLayer *layer = &plan_layers(pass->plan)[pass->layer];
    for (int i = 0; pass->part == 0 && layer->norm.rms == RMS_OF_BOARD && i < pass->boards; i++)
        pass->board_factors[i] = rms_factor(pass, layer, i * area_of(pass), area_of(pass));
    int parts = runs[layer->kind](pass, layer, pass->part);
    if (++pass->part == parts) {
        pass->part = 0;
        pass->layer++;
    }
    return pass->layer == pass->plan->layer_count;
}
