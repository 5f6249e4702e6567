#include "engine/katago/blocks.h"

#include "base/memory.h"
#include "rules/point.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NESTING_LIMIT = 4, HEAD_COUNT_LIMIT = 64, HEAD_WIDTH_LIMIT = 256 };
enum { QUERIES, KEYS, VALUES };

/* By how much a pair of channels turns from one point to the next, in radians. */
typedef struct {
    float across, down;
} Frequency;

static void read_block(Reader *reader, Tensor trunk, int depth);

PlannedLayer read_pooled_bias(Reader *reader, PlannedLayer first, Tensor *pooled)
{
    Tensor halves[2] = {{0}};
    read_product(reader, first, AS_CONVOLUTION, halves, 2);
    *pooled = add_pooling(reader, read_batch_norm(reader, halves[1]), LAYER_POOL);
    Tensor shift =
        read_one_product(reader, layer_from(reader, *pooled), AS_MATRIX, halves[0].width);
    PlannedLayer next = read_batch_norm(reader, halves[0]);
    next.norm.shifts = true;
    next.norm.shift = shift;
    return next;
}

static void read_pooling_block(Reader *reader, Tensor trunk)
{
    Tensor pooled;
    PlannedLayer second = read_pooled_bias(reader, read_batch_norm(reader, trunk), &pooled);
    read_residual(reader, second, AS_CONVOLUTION, trunk);
}

/* An ordinary block is a nested bottleneck with no blocks inside. */
static void read_nested_block(Reader *reader, Tensor trunk, int inner_blocks, int depth)
{
    Tensor inner = read_one_product(reader, read_batch_norm(reader, trunk), AS_CONVOLUTION, 0);
    for (int i = 0; i < inner_blocks && !reader->stream.failed; i++)
        read_block(reader, inner, depth + 1);
    read_residual(reader, read_batch_norm(reader, inner), AS_CONVOLUTION, trunk);
}

static Offset add_turns(Builder *builder, Tensor keys, const Frequency *frequencies)
{
    const int channels = round_up(keys.width, builder->panel);
    Offset turns = builder_reserve(builder, (size_t)AREA_MAX * channels);
    float *row = builder->floats + turns;
    for (int y = 0; y < BOARD_MAX; y++) {
        for (int x = 0; x < BOARD_MAX; x++, row += channels) {
            for (int pair = 0; 2 * pair < keys.width; pair++) {
                float angle =
                    (float)x * frequencies[pair].across + (float)y * frequencies[pair].down;
                int column = builder_column(builder, keys, 2 * pair);
                row[column] = cosf(angle);
                row[column + builder->panel / 2] = sinf(angle);
            }
        }
    }
    return turns;
}

/* The first half of the pairs turn down the board and the rest across, ever more slowly. */
static void read_fixed_frequencies(Stream *stream, int pairs, Frequency *frequencies)
{
    stream_word(stream);
    float base = stream_positive(stream);
    for (int pair = 0; pair < pairs; pair++) {
        bool across = pair >= pairs / 2;
        int rank = across ? pair - pairs / 2 : pair;
        float frequency = powf(base, -2 * (float)rank / (float)pairs);
        frequencies[pair] = across ? (Frequency){frequency, 0} : (Frequency){0, frequency};
    }
}

static void read_rotation(Reader *reader, PlannedAttention *attention, bool rotates, bool learned)
{
    Stream *stream = &reader->stream;
    const int pairs = (attention->keys.width + 1) / 2;
    const int tables = rotates && learned ? attention->keys.groups : 1;
    Frequency *frequencies = memory_new((size_t)tables * pairs, sizeof *frequencies);
    if (rotates && learned) {
        stream_word(stream);
        stream_int(stream, tables, tables);
        stream_int(stream, pairs, pairs);
        stream_int(stream, 2, 2);
        stream_floats(stream, (float *)frequencies, (size_t)tables * pairs * 2);
    } else if (rotates) {
        read_fixed_frequencies(stream, pairs, frequencies);
    }
    for (int i = 0; i < tables && reader_has_room(reader, 0); i++) {
        Offset turns =
            add_turns(&reader->builder, attention->keys, frequencies + (ptrdiff_t)i * pairs);
        if (i == 0)
            attention->turns = turns;
        else if (i == 1)
            attention->turns_apart = (int32_t)(turns - attention->turns);
    }
    free(frequencies);
}

static void read_attention_block(Reader *reader, Tensor trunk)
{
    Stream *stream = &reader->stream;
    Builder *builder = &reader->builder;
    int heads = stream_count(stream, HEAD_COUNT_LIMIT, "heads of attention");
    int key_heads = stream_int(stream, 1, heads);
    int key_width = stream_count(stream, HEAD_WIDTH_LIMIT, "channels in a head");
    int value_width = stream_count(stream, HEAD_WIDTH_LIMIT, "channels in a head");
    bool rotates = stream_int(stream, 0, 1);
    bool learned = stream_int(stream, 0, 1);
    if (heads % key_heads != 0 || (rotates && key_width % 2 != 0))
        stream_damaged(stream, "its layers do not fit together");
    if (heads * max_int(key_width, value_width) > CHANNEL_COUNT_LIMIT)
        stream_fail(stream, "the network is too large: a layer has over %d channels",
                    CHANNEL_COUNT_LIMIT);
    if (stream->failed)
        return;

    Tensor parts[] = {[QUERIES] = tensor_of(heads, key_width),
                      [KEYS] = tensor_of(key_heads, key_width),
                      [VALUES] = tensor_of(key_heads, value_width)};
    parts[QUERIES].rotated = parts[KEYS].rotated = true;
    read_product(reader, read_block_rms_norm(reader, trunk), AS_MATRIX, parts, COUNT_OF(parts));
    PlannedLayer layer = {.kind = LAYER_ATTEND,
                          .source = parts[QUERIES],
                          .target = tensor_of(heads, value_width),
                          .attention = {parts[KEYS], parts[VALUES], 0, 0}};
    builder_place(builder, &layer.target, 1);
    /* The file has the rotation last. */
    int32_t index = builder->plan.layer_count;
    builder_add_layer(builder, &layer);
    read_residual(reader, layer_from(reader, layer.target), AS_MATRIX, trunk);
    read_rotation(reader, &builder->layers[index].attention, rotates, learned);
}

static void read_feed_forward_block(Reader *reader, Tensor trunk)
{
    Stream *stream = &reader->stream;
    stream_int(stream, trunk.width, trunk.width);
    int width = stream_count(stream, CHANNEL_COUNT_LIMIT, "channels");
    if (!stream_int(stream, 0, 1))
        stream_fail(stream, "tengen does not run a transformer without SwiGLU");
    Tensor halves[2] = {tensor_of(1, width), tensor_of(1, width)};
    read_product(reader, read_block_rms_norm(reader, trunk), AS_MATRIX, halves, 2);
    PlannedLayer gated = {.source = halves[0],
                          .norm = {.nonlinearity = NONLINEAR_SILU, .gated = true}};
    read_residual(reader, gated, AS_MATRIX, trunk);
}

static void read_block(Reader *reader, Tensor trunk, int depth)
{
    Stream *stream = &reader->stream;
    int32_t in_use = reader->builder.row_floats;
    char kind[STREAM_WORD_LIMIT + 1];
    memcpy(kind, stream_word(stream), sizeof kind);
    stream_word(stream);
    if (depth > NESTING_LIMIT)
        stream_fail(stream, "the network is too large: its blocks are nested over %d deep",
                    NESTING_LIMIT);
    else if (strcmp(kind, "ordinary_block") == 0)
        read_nested_block(reader, trunk, 0, depth);
    else if (strcmp(kind, "gpool_block") == 0)
        read_pooling_block(reader, trunk);
    else if (strcmp(kind, "nested_bottleneck_block") == 0)
        read_nested_block(reader, trunk, stream_count(stream, BLOCK_COUNT_LIMIT, "blocks"), depth);
    else if (strcmp(kind, "transformer_attention_block") == 0)
        read_attention_block(reader, trunk);
    else if (strcmp(kind, "transformer_ffn_block") == 0)
        read_feed_forward_block(reader, trunk);
    else
        stream_fail(stream, "tengen does not run blocks of the kind %.40s", kind);
    reader->builder.row_floats = in_use;
}

void read_blocks(Reader *reader, Tensor trunk, int count)
{
    for (int i = 0; i < count && !reader->stream.failed; i++)
        read_block(reader, trunk, 0);
}
