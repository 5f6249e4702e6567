#include "train/network/winograd.h"

#include "base/numbers.h"
#include "train/network/product.h"
#include "train/network/scales.h"

#include <stddef.h>

enum {
    TAPS = FILTER * FILTER,
    CHANNEL_LIMIT = 128,
    GROUP = 48,      /* tiles transformed together */
    TERM_SLACK = 32, /* keeps the terms of a tile out of one cache set */
    GROUP_LENGTH = TERMS * (GROUP * CHANNEL_LIMIT + TERM_SLACK),
    FILTER_LENGTH = TERMS * (CHANNEL_LIMIT * CHANNEL_LIMIT + TERM_SLACK),
};

/* A thread's scratch space. Each array is [term][tile or input][channel]. */
static _Thread_local struct {
    _Alignas(64) Factor wide[GROUP_LENGTH];   /* of tiles with their margins */
    _Alignas(64) Factor narrow[GROUP_LENGTH]; /* of tiles alone */
    _Alignas(64) float sums[GROUP_LENGTH];
    _Alignas(64) Factor filter[FILTER_LENGTH];
    _Alignas(64) float for_filter[FILTER_LENGTH];
} terms;

static ptrdiff_t term_stride(int rows, int channels)
{
    return rows * channels + TERM_SLACK;
}

/* Where a tile's outputs start. */
typedef struct {
    int board, row, column;
} Corner;

static Corner corner_of(int size, int tile)
{
    int across = (size + TILE - 1) / TILE;
    return (Corner){tile / (across * across), tile / across % across * TILE, tile % across * TILE};
}

static int tile_count(const WinogradShape *shape)
{
    int across = (shape->size + TILE - 1) / TILE;
    return shape->boards * across * across;
}

/* The offset of a point's channels, or -1 off the board. */
static ptrdiff_t locate(int size, int channels, Corner corner, int down, int right)
{
    int row = corner.row + down;
    int column = corner.column + right;
    if (row < 0 || row >= size || column < 0 || column >= size)
        return -1;
    return (((ptrdiff_t)corner.board * size + row) * size + column) * channels;
}

/* Transforms `reach` x `reach` vectors into terms. A ceiling of 0 means no clamping. */
INLINE void spread(const float *sources[SPAN][SPAN], int reach, int channel, float ceiling,
                   const Scales *scales, Factor *factors, ptrdiff_t stride)
{
    Lanes half[SPAN][SPAN];
    Lanes in[SPAN];
    Lanes out[SPAN];
    for (int y = 0; y < reach; y++) {
        UNROLLED (x, reach) {
            in[x] = *(const Lanes *)(sources[y][x] + channel);
            if (ceiling > 0)
                in[x] = lanes_clamped(in[x], ceiling);
        }
        spread_line(in, reach, out);
        UNROLLED (x, SPAN)
            half[x][y] = out[x];
    }
    for (int x = 0; x < SPAN; x++) {
        spread_line(half[x], reach, out);
        UNROLLED (y, SPAN)
            factors_store(factors + (y * SPAN + x) * stride + channel,
                          out[y] * scales->of[y * SPAN + x]);
    }
}

/* An image, as one side of a convolution reads it. */
typedef struct {
    const float *values;
    int size, channels;
    float ceiling;
    Scales scales;
} Source;

INLINE Source source_of(const WinogradShape *shape, const float *values, int channels,
                        float ceiling, int reach)
{
    ptrdiff_t count = (ptrdiff_t)shape->boards * shape->size * shape->size * channels;
    return (Source){values, shape->size, channels, ceiling,
                    scales_for(values, count, ceiling, reach)};
}

/* `count` tiles, with their margins if `reach` is SPAN, and zeros up to a whole word. */
INLINE void spread_tiles(Source source, int reach, int first, int count, Factor *factors)
{
    static const float nothing[CHANNEL_LIMIT];
    int margin = (reach - TILE) / 2;
    for (int i = 0; i < count || i % WORD_FACTORS != 0; i++) {
        const float *sources[SPAN][SPAN];
        Corner corner = corner_of(source.size, first + i);
        for (int y = 0; y < reach; y++) {
            for (int x = 0; x < reach; x++) {
                ptrdiff_t at = locate(source.size, source.channels, corner, y - margin, x - margin);
                sources[y][x] = at < 0 || i >= count ? nothing : source.values + at;
            }
        }
        for (int channel = 0; channel < source.channels; channel += LANES)
            spread(sources, reach, channel, source.ceiling, &source.scales,
                   factors + i * source.channels, term_stride(GROUP, source.channels));
    }
}

/* Into terms.filter, as words. */
static Scales spread_filter(const float *filter, int inputs, int outputs)
{
    enum { STRIDE = WORD_FACTORS * CHANNEL_LIMIT + TERM_SLACK };
    _Alignas(64) Factor rows[TERMS * STRIDE];
    Scales scales = scales_for(filter, TAPS * inputs * outputs, 0, FILTER);
    for (int input = 0; input < inputs; input++) {
        const float *sources[SPAN][SPAN];
        int row = input % WORD_FACTORS;
        for (int tap = 0; tap < TAPS; tap++)
            sources[tap / FILTER][tap % FILTER] = filter + (tap * inputs + input) * outputs;
        for (int channel = 0; channel < outputs; channel += LANES)
            spread(sources, FILTER, channel, 0, &scales, rows + row * outputs, STRIDE);
        for (int term = 0; term < TERMS && row == WORD_FACTORS - 1; term++)
            product_pack(rows + term * STRIDE, WORD_FACTORS, outputs,
                         terms.filter + term * term_stride(inputs, outputs) +
                             (input - row) * outputs);
    }
    return scales;
}

/* Transforms terms back into `reach` x `reach` vectors. */
INLINE void gather(const float *sums, ptrdiff_t stride, int reach, Lanes result[TILE][TILE])
{
    Lanes half[TILE][SPAN];
    Lanes in[SPAN];
    Lanes out[TILE];
    for (int x = 0; x < SPAN; x++) {
        UNROLLED (y, SPAN)
            in[y] = *(const Lanes *)(sums + (y * SPAN + x) * stride);
        sum_powers(in, reach, out);
        UNROLLED (y, reach)
            half[y][x] = out[y];
    }
    for (int y = 0; y < reach; y++)
        sum_powers(half[y], reach, result[y]);
}

/* What becomes of a convolution's sums. Only `result` is needed. */
typedef struct {
    int size, channels;
    const float *bias, *addend;
    const float *gate; /* the result is 0 where this image is outside (0, ceiling) */
    float ceiling;
    float *result;
} Finish;

static void gather_tile(const float *sums, Corner corner, Finish finish)
{
    int rows = min_int(TILE, finish.size - corner.row);
    int columns = min_int(TILE, finish.size - corner.column);
    for (int channel = 0; channel < finish.channels; channel += LANES) {
        Lanes tile[TILE][TILE];
        gather(sums + channel, term_stride(GROUP, finish.channels), TILE, tile);
        Lanes bias = {0};
        if (finish.bias)
            bias = *(const Lanes *)(finish.bias + corner.board * finish.channels + channel);
        for (int y = 0; y < rows; y++) {
            ptrdiff_t at = locate(finish.size, finish.channels, corner, y, 0) + channel;
            for (int x = 0; x < columns; x++, at += finish.channels) {
                Lanes value = tile[y][x] + bias;
                if (finish.addend)
                    value += *(const Lanes *)(finish.addend + at);
                if (finish.gate)
                    value = lanes_gated(value, *(const Lanes *)(finish.gate + at), finish.ceiling);
                *(Lanes *)(finish.result + at) = value;
            }
        }
    }
}

/* Takes the tiles of terms.wide through terms.filter. */
static void convolve_tiles(const Source *source, const Scales *filter, int first, int count,
                           Finish finish)
{
    int inputs = source->channels;
    int outputs = finish.channels;
    for (int term = 0; term < TERMS; term++)
        product_run(&(Product){
            .a = terms.wide + term * term_stride(GROUP, inputs),
            .b = terms.filter + term * term_stride(inputs, outputs),
            .c = terms.sums + term * term_stride(GROUP, outputs),
            .a_row = inputs,
            .a_step = WORD_FACTORS,
            .rows = count,
            .depth = inputs / WORD_FACTORS,
            .width = outputs,
            .unit = term_unit(term, &source->scales, filter),
        });
    for (int i = 0; i < count; i++)
        gather_tile(terms.sums + i * outputs, corner_of(finish.size, first + i), finish);
}

void winograd_forward(const WinogradShape *shape, const float *image, const float *filter,
                      const float *bias, const float *addend, float *result)
{
    Source source = source_of(shape, image, shape->inputs, shape->ceiling, SPAN);
    Finish finish = {.size = shape->size,
                     .channels = shape->outputs,
                     .bias = bias,
                     .addend = addend,
                     .result = result};
    Scales scales = spread_filter(filter, shape->inputs, shape->outputs);
    for (int first = 0; first < tile_count(shape); first += GROUP) {
        int count = min_int(GROUP, tile_count(shape) - first);
        spread_tiles(source, SPAN, first, count, terms.wide);
        convolve_tiles(&source, &scales, first, count, finish);
    }
}

/* Sums the products of terms.narrow and terms.wide over the tiles, into terms.for_filter. */
static void correlate_tiles(const Source *narrow, const Source *wide, int count, bool accumulate)
{
    int inputs = narrow->channels;
    int outputs = wide->channels;
    _Alignas(64) Factor image[GROUP * CHANNEL_LIMIT];
    _Alignas(64) Factor gradient[GROUP * CHANNEL_LIMIT];
    for (int term = 0; term < TERMS; term++) {
        product_pack(terms.narrow + term * term_stride(GROUP, inputs), count, inputs, image);
        product_pack(terms.wide + term * term_stride(GROUP, outputs), count, outputs, gradient);
        product_run(&(Product){
            .a = image,
            .b = gradient,
            .c = terms.for_filter + term * term_stride(inputs, outputs),
            .a_row = WORD_FACTORS,
            .a_step = inputs * WORD_FACTORS,
            .rows = inputs,
            .depth = (count + WORD_FACTORS - 1) / WORD_FACTORS,
            .width = outputs,
            .unit = term_unit(term, &narrow->scales, &wide->scales),
            .accumulate = accumulate,
        });
    }
}

/* The terms are those of the reversed filter, so the taps come out backwards. */
static void gather_filter(const WinogradShape *shape, float *for_filter)
{
    int length = shape->inputs * shape->outputs;
    for (int at = 0; at < length; at += LANES) {
        Lanes taps[TILE][TILE];
        gather(terms.for_filter + at, term_stride(shape->inputs, shape->outputs), FILTER, taps);
        for (int tap = 0; tap < TAPS; tap++)
            *(Lanes *)(for_filter + (TAPS - 1 - tap) * length + at) =
                taps[tap / FILTER][tap % FILTER];
    }
}

/* Both gradients come from one transform of the result's. */
void winograd_backward(const WinogradShape *shape, const float *image, const float *reversed,
                       const float *for_result, float *for_image, float *for_filter)
{
    Source source = source_of(shape, image, shape->inputs, shape->ceiling, TILE);
    Source gradient = source_of(shape, for_result, shape->outputs, 0, SPAN);
    Finish finish = {.size = shape->size,
                     .channels = shape->inputs,
                     .gate = image,
                     .ceiling = shape->ceiling,
                     .result = for_image};
    Scales scales = {0};
    if (for_image)
        scales = spread_filter(reversed, shape->outputs, shape->inputs);
    for (int first = 0; first < tile_count(shape); first += GROUP) {
        int count = min_int(GROUP, tile_count(shape) - first);
        spread_tiles(gradient, SPAN, first, count, terms.wide);
        spread_tiles(source, TILE, first, count, terms.narrow);
        correlate_tiles(&source, &gradient, count, first > 0);
        if (for_image)
            convolve_tiles(&gradient, &scales, first, count, finish);
    }
    gather_filter(shape, for_filter);
}
