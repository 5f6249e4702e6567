#include "engine/katago/builder.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Anything smaller is dropped, since numbers near the least float are slow on some processors. */
#define NEGLIGIBLE 1e-12F

enum { LINE_FLOATS = PLAN_ALIGNMENT / sizeof(float) };

int builder_column(const Builder *builder, Tensor tensor, int channel)
{
    int half = builder->panel / 2;
    int within = channel % tensor.width;
    if (tensor.rotated)
        within = within / builder->panel * builder->panel + within / 2 % half + within % 2 * half;
    return channel / tensor.width * round_up(tensor.width, builder->panel) + within;
}

void builder_place(Builder *builder, Tensor *tensors, int count)
{
    int channels = 0;
    for (int i = 0; i < count; i++) {
        tensors[i].column = channels;
        channels += tensor_channels(tensors[i], builder->panel);
    }
    /* Rows that are a power of two apart would crowd into a few sets of the cache. */
    int stride = channels % (2 * LINE_FLOATS) == 0 ? channels + LINE_FLOATS : channels;
    for (int i = 0; i < count; i++) {
        tensors[i].buffer = builder->row_floats;
        tensors[i].stride = stride;
    }
    builder->row_floats += round_up(stride, LINE_FLOATS);
    builder->plan.row_floats = max_int(builder->plan.row_floats, builder->row_floats);
}

static size_t whole_lines(size_t floats)
{
    return (floats + LINE_FLOATS - 1) / LINE_FLOATS * LINE_FLOATS;
}

Offset builder_reserve(Builder *builder, size_t floats)
{
    size_t old_count = builder->float_count;
    size_t start = old_count > 0 ? old_count : whole_lines(sizeof(Plan) / sizeof(float));
    builder->float_count = start + whole_lines(floats);
    builder->floats = memory_reserve(builder->floats, &builder->float_capacity,
                                     builder->float_count + LINE_FLOATS, sizeof(float));
    memset(builder->floats + old_count, 0, (builder->float_count - old_count) * sizeof(float));
    return (Offset)start;
}

Offset builder_add_row(Builder *builder, Tensor tensor, const float *values)
{
    Offset row = builder_reserve(builder, tensor_channels(tensor, builder->panel));
    for (int i = 0; i < tensor_count(tensor); i++)
        if (fabsf(values[i]) >= NEGLIGIBLE)
            builder->floats[row + builder_column(builder, tensor, i)] = values[i];
    return row;
}

/* What each output's weights are multiplied by: the most that keeps every tap's column within
 * COLUMN_LENGTH, and every weight within 16 bits. */
static float *find_scales(const Filter *filter)
{
    const ptrdiff_t outputs = filter->outputs;
    float *restrict units = memory_new(outputs, sizeof(float));
    float *restrict squares = memory_new(outputs, sizeof(float));
    const float *row = filter->weights;
    for (int tap = 0; tap < filter->taps; tap++) {
        memset(squares, 0, outputs * sizeof(float));
        for (int input = 0; input < filter->inputs; input++, row += outputs) {
            for (ptrdiff_t i = 0; i < outputs; i++) {
                float size = fabsf(row[i]) + NEGLIGIBLE / 2;
                float unit = size * (1 / LARGEST_WEIGHT);
                squares[i] += size * size;
                units[i] = unit > units[i] ? unit : units[i];
            }
        }
        for (ptrdiff_t i = 0; i < outputs; i++)
            units[i] = fmaxf(units[i], sqrtf(squares[i]) / COLUMN_LENGTH);
    }
    for (ptrdiff_t i = 0; i < outputs; i++)
        units[i] = units[i] * LARGEST_WEIGHT < NEGLIGIBLE ? 0 : 1 / units[i];
    free(squares);
    return units;
}

static Word half_word(float value)
{
    float rounded = value + ROUNDER;
    Word bits = 0;
    memcpy(&bits, &rounded, sizeof bits);
    return bits & UINT16_MAX;
}

static void pack_filter(const Builder *builder, const PlannedMatrix *matrix, Tensor source,
                        const Filter *filter, Tensor target)
{
    const int panel = builder->panel;
    const ptrdiff_t depth = tensor_channels(source, panel) / 2;
    float *scales = find_scales(filter);
    ptrdiff_t *places = memory_new(filter->outputs, sizeof *places);
    for (int i = 0; i < filter->outputs; i++) {
        int column = target.column + builder_column(builder, target, i);
        places[i] = (column - column % panel) * depth * filter->taps + column % panel;
        builder->floats[matrix->units + column] = scales[i] > 0 ? 1 / scales[i] : 0;
    }
    const float *row = filter->weights;
    for (int tap = 0; tap < filter->taps; tap++) {
        for (int input = 0; input < filter->inputs; input++, row += filter->outputs) {
            int column = builder_column(builder, source, input);
            int word = column / panel * (panel / 2) + column % (panel / 2);
            int shift = column % panel < panel / 2 ? 0 : 16;
            Word *words = as_words(builder->floats) + matrix->words + (tap * depth + word) * panel;
            for (int i = 0, end = filter->outputs; i < end; i++)
                words[places[i]] |= half_word(row[i] * scales[i]) << shift;
        }
    }
    free(places);
    free(scales);
}

PlannedMatrix builder_add_matrix(Builder *builder, Tensor source, const Filter *filters,
                                 const Tensor *targets, int count)
{
    Tensor last = targets[count - 1];
    PlannedMatrix matrix = {.taps = filters->taps,
                            .outputs = last.column + tensor_channels(last, builder->panel)};
    size_t depth = tensor_channels(source, builder->panel) / 2;
    matrix.units = builder_reserve(builder, matrix.outputs);
    matrix.words = builder_reserve(builder, depth * matrix.taps * matrix.outputs);
    for (int i = 0; i < count; i++)
        pack_filter(builder, &matrix, source, &filters[i], targets[i]);
    return matrix;
}

void builder_add_layer(Builder *builder, const PlannedLayer *layer)
{
    builder->layers = memory_reserve(builder->layers, &builder->layer_capacity,
                                     builder->plan.layer_count + 1, sizeof *layer);
    builder->layers[builder->plan.layer_count++] = *layer;
}

void *builder_finish(Builder *builder, const Plan **plan, size_t *bytes)
{
    size_t layer_bytes = builder->plan.layer_count * sizeof(PlannedLayer);
    builder->plan.layers = builder_reserve(builder, layer_bytes / sizeof(float));
    memcpy(builder->floats + builder->plan.layers, builder->layers, layer_bytes);
    memcpy(builder->floats, &builder->plan, sizeof(Plan));
    char *memory = (char *)builder->floats;
    *bytes = builder->float_count * sizeof(float);
    *plan = memmove(memory + -(uintptr_t)memory % PLAN_ALIGNMENT, memory, *bytes);
    builder->floats = NULL;
    return memory;
}

void builder_free(Builder *builder)
{
    free(builder->floats);
    free(builder->layers);
}
