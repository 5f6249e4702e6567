/* Scaled dot-product attention with rotary positions. The keys and the values are packed as
 * matrices, so both of its products are those of product.h. See operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_ATTENTION_H
#define TENGEN_ENGINE_KATAGO_KERNELS_ATTENTION_H

#include "engine/katago/kernels/product.h"
#include "engine/katago/kernels/rows.h"

#include <string.h>

/* Rotates and quantises the head at a point. Returns what 1 is worth. */
INLINE float turn_head(const Attention *work, const float *head, int point, Word *words)
{
    const int channels = work->key_channels;
    const float *turns =
        work->turns +
        (ptrdiff_t)(point / work->size * work->turns_row + point % work->size) * channels;
    float unit = unit_for(sum_squares(head, channels));
    for (int at = 0; at < channels; at += PANEL) {
        Lanes x = lanes_at(head + at);
        Lanes y = lanes_at(head + at + LANES);
        Lanes cosine = lanes_at(turns + at);
        Lanes sine = lanes_at(turns + at + LANES);
        *(Words *)(words + at / 2) = words_of(lanes_fused(x, cosine, -(y * sine)),
                                              lanes_fused(x, sine, y * cosine), lanes_of(1 / unit));
    }
    return unit;
}

/* Each key is a column. Those past the board are left as they were, since they are masked. */
INLINE void pack_keys(const Attention *work, const Matrix *keys, Word *spare)
{
    const ptrdiff_t depth = work->key_channels / 2;
    for (int point = 0; point < work->size * work->size; point++) {
        keys->units[point] = work->sharpness * LOG2_E *
                             turn_head(work, work->key + point * work->stride, point, spare);
        Word *column = keys->words + (point - point % PANEL) * depth + point % PANEL;
        for (ptrdiff_t word = 0; word < depth; word += LANES)
            UNROLLED (k, LANES)
                column[(word + k) * PANEL] = spare[word + k];
    }
    for (int point = work->size * work->size; point < keys->outputs; point++)
        keys->units[point] = 0;
}

INLINE Lanes value_at(const Attention *work, int point, int channel)
{
    return point < work->size * work->size ? lanes_at(work->value + point * work->stride + channel)
                                           : lanes_of(0);
}

/* Each channel is a column, with a row for each point. */
INLINE void pack_values(const Attention *work, const Matrix *values)
{
    for (int at = 0; at < values->outputs; at += LANES) {
        Lanes squares = {0};
        for (int point = 0; point < work->size * work->size; point++)
            squares = lanes_fused(value_at(work, point, at), value_at(work, point, at), squares);
        for (int lane = 0; lane < LANES; lane++)
            values->units[at + lane] = unit_for(squares[lane]);
        Lanes scale = 1 / lanes_at(values->units + at);
        Word *words = values->words + (at - at % PANEL) * (values->inputs / 2) + at % PANEL;
        for (int panel = 0; panel < values->inputs; panel += PANEL)
            for (int point = panel; point < panel + LANES; point++, words += PANEL)
                *(Words *)words =
                    words_of(value_at(work, point, at), value_at(work, point + LANES, at), scale);
    }
}

/* The softmax of a row of powers of two, quantised. Returns what 1 is worth. */
INLINE float soften(float *scores, int padded, Word *words)
{
    Lanes peaks[2] = {lanes_of(-INFINITY), lanes_of(-INFINITY)};
    for (int at = 0; at < padded; at += PANEL)
        UNROLLED (v, 2)
            peaks[v] = lanes_max(peaks[v], lanes_at(scores + at + v * LANES));
    Lanes peak = lanes_of(lanes_peak(lanes_max(peaks[0], peaks[1])));
    Lanes totals = {0};
    for (int at = 0; at < padded; at += PANEL) {
        Lanes low = power_of_two(lanes_at(scores + at) - peak);
        Lanes high = power_of_two(lanes_at(scores + at + LANES) - peak);
        lanes_store(scores + at, low);
        lanes_store(scores + at + LANES, high);
        totals += low + high;
    }
    /* No term is above 1, so their total is at least the sum of their squares. */
    float total = lanes_total(totals);
    float unit = unit_for(total);
    pack_row(scores, padded, 1 / unit, words);
    return unit / total;
}

INLINE float *take_scratch(float **scratch, int count)
{
    *scratch += round_up(count, PANEL);
    return *scratch - round_up(count, PANEL);
}

TARGET static void attend(const Attention *work)
{
    const int points = work->size * work->size;
    const int padded = round_up(points, PANEL);
    float *scratch = work->scratch;
    Matrix keys = {.taps = 1, .inputs = work->key_channels, .outputs = padded};
    Matrix values = {.taps = 1, .inputs = padded, .outputs = work->value_channels};
    keys.words = as_words(take_scratch(&scratch, padded * keys.inputs / 2));
    keys.units = take_scratch(&scratch, padded);
    values.words = as_words(take_scratch(&scratch, padded * values.outputs / 2));
    values.units = take_scratch(&scratch, values.outputs);
    Rows scores = {take_scratch(&scratch, QUERY_BLOCK * padded), padded};
    WordRows rows = {.units = take_scratch(&scratch, QUERY_BLOCK)};
    rows.words = as_words(scratch);
    pack_keys(work, &keys, rows.words);
    pack_values(work, &values);

    for (int head = 0; head < work->queries; head++) {
        for (int first = 0; first < points; first += QUERY_BLOCK) {
            rows.count = points - first < QUERY_BLOCK ? points - first : QUERY_BLOCK;
            const float *query = work->query + first * work->stride + head * keys.inputs;
            for (int i = 0; i < rows.count; i++)
                rows.units[i] = turn_head(work, query + i * work->stride, first + i,
                                          rows.words + i * keys.inputs / 2);
            multiply(rows, &keys, scores, false);
            for (int i = 0; i < rows.count; i++)
                for (int point = points; point < padded; point++)
                    scores.values[i * padded + point] = -INFINITY;
            for (int i = 0; i < rows.count; i++)
                rows.units[i] =
                    soften(scores.values + i * padded, padded, rows.words + i * padded / 2);
            float *target =
                work->target.values + first * work->target.stride + head * values.outputs;
            multiply(rows, &values, (Rows){target, work->target.stride}, false);
        }
    }
}

#endif
