#include "engine/katago/model_file.h"

#include "base/parse.h"
#include "engine/katago/blocks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The model versions that brought each thing. */
enum {
    WITH_ERROR_SCORES = 9,
    WITH_OPTIMISTIC_POLICY = 12,
    WITH_SCORE_UNITS = 13,
    WITH_OPTIONS = 15, /* in the header and the trunk, and a second layer for the pass */
    WITH_MOVE_VALUES = 16,
    WITH_HEAD_OPTIONS = 17,
};

/* Room that the format keeps for later kinds of network. */
static void read_spare_options(Stream *stream, int count)
{
    for (int i = 0; i < count; i++)
        if (stream_int(stream, INT32_MIN, INT32_MAX) != 0)
            stream_fail(stream, "the network has an option that this tengen does not know");
}

static void read_name_and_version(Stream *stream, Plan *plan)
{
    bool unpacks = !stream->failed;
    snprintf(plan->name, sizeof plan->name, "%.*s", NETWORK_NAME_LIMIT, stream_word(stream));
    int version = 0;
    if (!parse_int(stream_word(stream), 1, INT16_MAX, &version) && unpacks) {
        stream->failed = false;
        stream_fail(stream, "not a KataGo network: it does not begin as their .bin.gz files do");
    }
    if (version < OLDEST_MODEL_VERSION || version > NEWEST_MODEL_VERSION)
        stream_fail(
            stream,
            version < OLDEST_MODEL_VERSION
                ? "the network is too old: it has model version %d, and tengen runs %d to %d"
                : "the network needs a newer tengen: it has model version %d, and this one runs %d "
                  "to %d",
            version, OLDEST_MODEL_VERSION, NEWEST_MODEL_VERSION);
    plan->version = version;
}

static void read_header(Stream *stream, Plan *plan)
{
    static const float usual_units[SCORE_OUTPUTS] = {20, 20, 20, 40, 0.25F, 30};
    read_name_and_version(stream, plan);
    stream_int(stream, INPUT_PLANES, INPUT_PLANES);
    stream_int(stream, INPUT_GLOBALS, INPUT_GLOBALS);
    memcpy(plan->score_units, usual_units, sizeof usual_units);
    if (plan->version >= WITH_SCORE_UNITS) {
        stream_positive(stream); /* of an output that only training uses */
        for (int i = 0; i < SCORE_OUTPUTS; i++)
            plan->score_units[i] = stream_positive(stream);
    }
    if (plan->version >= WITH_OPTIONS) {
        if (stream_int(stream, 0, INT32_MAX) != 0)
            stream_fail(stream, "tengen does not run KataGo's human SL network, which imitates "
                                "ranks; choose an ordinary one");
        plan->assumes_suicide = stream_int(stream, 0, 1);
        read_spare_options(stream, 6);
    }
}

static Offset add_float_rows(Builder *builder, const Filter *filter)
{
    return builder_add_row(builder, tensor_of(filter->taps * filter->inputs, filter->outputs),
                           filter->weights);
}

static void read_stem(Reader *reader, Tensor trunk)
{
    Filter planes = read_filter(reader, AS_CONVOLUTION, INPUT_PLANES);
    Filter globals = read_filter(reader, AS_MATRIX, INPUT_GLOBALS);
    if (planes.outputs != trunk.width || globals.outputs != trunk.width)
        stream_damaged(&reader->stream, "its layers do not fit together");
    if (!reader->stream.failed) {
        Builder *builder = &reader->builder;
        PlannedLayer layer = {.kind = LAYER_STEM, .target = trunk, .matrix.taps = planes.taps};
        layer.matrix.outputs = tensor_channels(trunk, builder->panel);
        layer.matrix.words = add_float_rows(builder, &planes);
        layer.matrix.units = add_float_rows(builder, &globals);
        builder_add_layer(builder, &layer);
    }
    free(planes.weights);
    free(globals.weights);
}

/* Returns the start of a layer that reads the end of the trunk. */
static PlannedLayer read_trunk(Reader *reader)
{
    Stream *stream = &reader->stream;
    stream_word(stream);
    int blocks = stream_count(stream, BLOCK_COUNT_LIMIT, "blocks");
    Tensor trunk = tensor_of(1, stream_count(stream, CHANNEL_COUNT_LIMIT, "channels"));
    for (int i = 0; i < 4; i++)
        stream_int(stream, 0, INT32_MAX); /* widths that each block states again */
    bool has_rms_norm = false;
    if (reader->builder.plan.version >= WITH_OPTIONS) {
        has_rms_norm = stream_int(stream, 0, 1);
        read_spare_options(stream, 5);
    }
    builder_place(&reader->builder, &trunk, 1);
    read_stem(reader, trunk);
    read_blocks(reader, trunk, blocks);
    return has_rms_norm ? read_trunk_rms_norm(reader, trunk) : read_batch_norm(reader, trunk);
}

static void read_policy_head(Reader *reader, PlannedLayer tip)
{
    Plan *plan = &reader->builder.plan;
    stream_word(&reader->stream);
    int policies = plan->version >= WITH_MOVE_VALUES         ? 4
                   : plan->version >= WITH_OPTIMISTIC_POLICY ? 2
                                                             : 1;
    if (plan->version >= WITH_HEAD_OPTIONS) {
        policies = stream_int(&reader->stream, 2, 4);
        read_spare_options(&reader->stream, 3);
    }
    Tensor pooled;
    plan->policy =
        read_one_product(reader, read_pooled_bias(reader, tip, &pooled), AS_CONVOLUTION, policies);
    PlannedLayer last = layer_from(reader, pooled);
    if (plan->version >= WITH_OPTIONS)
        last = read_bias(reader, read_one_product(reader, last, AS_MATRIX, 0));
    plan->pass = read_one_product(reader, last, AS_MATRIX, policies);
}

static void read_value_head(Reader *reader, PlannedLayer tip)
{
    Plan *plan = &reader->builder.plan;
    stream_word(&reader->stream);
    if (plan->version >= WITH_HEAD_OPTIONS)
        read_spare_options(&reader->stream, 3);
    PlannedLayer points = read_batch_norm(reader, read_one_product(reader, tip, AS_CONVOLUTION, 0));
    Tensor pooled = add_pooling(reader, points, LAYER_POOL_VALUE);
    PlannedLayer hidden =
        read_bias(reader, read_one_product(reader, layer_from(reader, pooled), AS_MATRIX, 0));
    plan->outcomes = read_one_product(reader, hidden, AS_MATRIX, OUTCOMES);
    read_biases(reader, plan->outcome_biases, OUTCOMES);
    int scores = plan->version >= WITH_ERROR_SCORES ? SCORE_OUTPUTS : SCORE_WIN_ERROR;
    plan->scores = read_one_product(reader, hidden, AS_MATRIX, scores);
    read_biases(reader, plan->score_biases, scores);
    plan->ownership = read_one_product(reader, points, AS_CONVOLUTION, 1);
}

bool model_file_read(int fd, int panel, BuiltPlan *built, Error *error)
{
    Reader reader = {.builder.panel = panel};
    stream_open(&reader.stream, fd, error);
    read_header(&reader.stream, &reader.builder.plan);
    PlannedLayer tip = read_trunk(&reader);
    read_policy_head(&reader, tip);
    read_value_head(&reader, tip);
    bool ok = stream_close(&reader.stream);
    if (ok)
        built->memory = builder_finish(&reader.builder, &built->plan, &built->bytes);
    builder_free(&reader.builder);
    return ok;
}
