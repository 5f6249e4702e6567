#include "engine/katago/parts.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_VERSION_WITH_ACTIVATIONS = 11, MOST_FILTERS = 3, POOLED_STATISTICS = 3 };

/* The widest tensor is a pooling. */
typedef float Channels[POOLED_STATISTICS * CHANNEL_COUNT_LIMIT];

bool reader_has_room(Reader *reader, size_t weights)
{
    if (reader->builder.float_count * 2 + weights > WEIGHT_LIMIT)
        stream_fail(&reader->stream, "the network is too large: it has over %d million weights",
                    WEIGHT_LIMIT / 1000000);
    if (reader->builder.plan.layer_count >= LAYER_COUNT_LIMIT)
        stream_fail(&reader->stream, "the network is too large: it has over %d layers",
                    LAYER_COUNT_LIMIT);
    return !reader->stream.failed;
}

Filter read_filter(Reader *reader, FilterFormat format, int inputs)
{
    Stream *stream = &reader->stream;
    stream_word(stream);
    int height = format == AS_CONVOLUTION ? stream_int(stream, 1, INT32_MAX) : 1;
    int width = format == AS_CONVOLUTION ? stream_int(stream, 1, INT32_MAX) : 1;
    Filter filter = {.taps = 1, .inputs = stream_int(stream, inputs, inputs)};
    filter.outputs = stream_count(stream, CHANNEL_COUNT_LIMIT, "channels");
    for (int axis = 0; format == AS_CONVOLUTION && axis < 2; axis++)
        if (stream_int(stream, 1, INT32_MAX) > 1)
            stream_fail(stream, "tengen does not run dilated convolutions");
    if (height != width || width % 2 == 0 || width > STEM_SIZE_LIMIT)
        stream_fail(stream, "tengen does not run %dx%d convolutions", height, width);
    else
        filter.taps = width * width;
    size_t count = (size_t)filter.taps * filter.inputs * filter.outputs;
    if (reader_has_room(reader, count)) {
        filter.weights = memory_new(count, sizeof(float));
        stream_floats(stream, filter.weights, count);
    }
    return filter;
}

/* The name and the number of channels that start most parts. */
static void read_heading(Reader *reader, int channels)
{
    stream_word(&reader->stream);
    stream_int(&reader->stream, channels, channels);
}

void read_biases(Reader *reader, float *biases, int count)
{
    read_heading(reader, count);
    stream_floats(&reader->stream, biases, count);
}

static Nonlinearity read_activation(Reader *reader)
{
    static const char *const names[] = {[NONLINEAR_NONE] = "ACTIVATION_IDENTITY",
                                        [NONLINEAR_RELU] = "ACTIVATION_RELU",
                                        [NONLINEAR_MISH] = "ACTIVATION_MISH",
                                        [NONLINEAR_SILU] = "ACTIVATION_SILU"};
    stream_word(&reader->stream);
    if (reader->builder.plan.version < FIRST_VERSION_WITH_ACTIVATIONS)
        return NONLINEAR_RELU;
    const char *name = stream_word(&reader->stream);
    for (size_t kind = 0; kind < COUNT_OF(names); kind++)
        if (strcmp(name, names[kind]) == 0)
            return (Nonlinearity)kind;
    stream_fail(&reader->stream, "tengen does not run the activation %.40s", name);
    return NONLINEAR_NONE;
}

static void fill(float *values, Tensor tensor, float value)
{
    for (int i = 0; i < tensor_count(tensor); i++)
        values[i] = value;
}

/* Either array may be NULL, to change nothing. */
static PlannedLayer start_layer(Reader *reader, Tensor source, const float *scales,
                                const float *biases)
{
    PlannedLayer layer = {.source = source};
    if (reader->stream.failed)
        return layer;
    Channels same = {0};
    layer.norm.biases = builder_add_row(&reader->builder, source, biases ? biases : same);
    fill(same, source, 1);
    layer.norm.scales = builder_add_row(&reader->builder, source, scales ? scales : same);
    return layer;
}

PlannedLayer layer_from(Reader *reader, Tensor source)
{
    return start_layer(reader, source, NULL, NULL);
}

PlannedLayer read_batch_norm(Reader *reader, Tensor source)
{
    Stream *stream = &reader->stream;
    const int count = tensor_count(source);
    read_heading(reader, count);
    float epsilon = stream_positive(stream);
    bool has_scales = stream_int(stream, 0, 1);
    bool has_biases = stream_int(stream, 0, 1);
    Channels means;
    Channels variances;
    Channels scales;
    Channels biases = {0};
    fill(scales, source, 1);
    stream_floats(stream, means, count);
    stream_floats(stream, variances, count);
    if (has_scales)
        stream_floats(stream, scales, count);
    if (has_biases)
        stream_floats(stream, biases, count);
    for (int i = 0; i < count && !stream->failed; i++) {
        if (variances[i] + epsilon <= 0)
            stream_damaged(stream, "a variance is negative");
        scales[i] /= sqrtf(variances[i] + epsilon);
        biases[i] -= scales[i] * means[i];
    }
    PlannedLayer layer = start_layer(reader, source, scales, biases);
    layer.norm.nonlinearity = read_activation(reader);
    return layer;
}

PlannedLayer read_bias(Reader *reader, Tensor source)
{
    Channels biases;
    read_biases(reader, biases, tensor_count(source));
    PlannedLayer layer = start_layer(reader, source, NULL, biases);
    layer.norm.nonlinearity = read_activation(reader);
    return layer;
}

PlannedLayer read_trunk_rms_norm(Reader *reader, Tensor source)
{
    Stream *stream = &reader->stream;
    read_heading(reader, tensor_count(source));
    float epsilon = stream_positive(stream);
    bool over_board = stream_int(stream, 0, 1);
    if (stream_int(stream, 0, INT32_MAX) > 0)
        stream_fail(stream, "tengen does not run normalisation by groups of channels");
    Channels scales;
    Channels biases;
    stream_floats(stream, scales, tensor_count(source));
    stream_floats(stream, biases, tensor_count(source));
    PlannedLayer layer = start_layer(reader, source, scales, biases);
    layer.norm.rms = over_board ? RMS_OF_BOARD : RMS_OF_POINT;
    layer.norm.epsilon = epsilon;
    layer.norm.nonlinearity = read_activation(reader);
    return layer;
}

PlannedLayer read_block_rms_norm(Reader *reader, Tensor source)
{
    read_heading(reader, tensor_count(source));
    float epsilon = stream_positive(&reader->stream);
    Channels scales;
    stream_floats(&reader->stream, scales, tensor_count(source));
    PlannedLayer layer = start_layer(reader, source, scales, NULL);
    layer.norm.rms = RMS_OF_POINT;
    layer.norm.epsilon = epsilon;
    return layer;
}

static void check_filter(Reader *reader, const Filter *filter, const Filter *first, Tensor target)
{
    if (filter->outputs != tensor_count(target))
        stream_damaged(&reader->stream, "its layers do not fit together");
    else if (filter->taps > FILTER * FILTER)
        stream_fail(&reader->stream, "tengen runs a 5x5 convolution only as the first layer");
    else if (filter->taps != first->taps)
        stream_fail(&reader->stream, "tengen does not run two sizes of convolution side by side");
}

void read_product(Reader *reader, PlannedLayer layer, FilterFormat format, Tensor *targets,
                  int count)
{
    assert(count >= 1 && count <= MOST_FILTERS);
    Builder *builder = &reader->builder;
    Filter filters[MOST_FILTERS];
    size_t outputs = 0;
    for (int i = 0; i < count; i++) {
        filters[i] = read_filter(reader, format, tensor_count(layer.source));
        if (targets[i].width == 0)
            targets[i] = tensor_of(1, filters[i].outputs);
        targets[i].per_board = layer.source.per_board;
        check_filter(reader, &filters[i], filters, targets[i]);
        outputs += tensor_channels(targets[i], builder->panel);
    }
    if (reader_has_room(reader,
                        outputs * filters->taps * tensor_channels(layer.source, builder->panel))) {
        if (!layer.adds)
            builder_place(builder, targets, count);
        layer.kind = filters->taps > 1 ? LAYER_CONVOLVE : LAYER_MULTIPLY;
        layer.target = targets[0];
        layer.matrix = builder_add_matrix(builder, layer.source, filters, targets, count);
        builder_add_layer(builder, &layer);
    }
    for (int i = 0; i < count; i++)
        free(filters[i].weights);
}

Tensor read_one_product(Reader *reader, PlannedLayer layer, FilterFormat format, int width)
{
    Tensor target = tensor_of(1, width);
    read_product(reader, layer, format, &target, 1);
    return target;
}

void read_residual(Reader *reader, PlannedLayer layer, FilterFormat format, Tensor trunk)
{
    layer.adds = true;
    read_product(reader, layer, format, &trunk, 1);
}

Tensor add_pooling(Reader *reader, PlannedLayer layer, PlannedKind kind)
{
    layer.kind = kind;
    layer.target = tensor_of(POOLED_STATISTICS, layer.source.width);
    layer.target.per_board = true;
    builder_place(&reader->builder, &layer.target, 1);
    builder_add_layer(&reader->builder, &layer);
    return layer.target;
}
