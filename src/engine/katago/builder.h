/* Makes a Plan: finds room for tensors, and quantises and orders weights for a kernel. */
#ifndef TENGEN_ENGINE_KATAGO_BUILDER_H
#define TENGEN_ENGINE_KATAGO_BUILDER_H

#include "engine/katago/plan.h"

/* A zeroed one with a panel is ready for use. */
typedef struct {
    int panel;
    Plan plan;
    int32_t
        row_floats; /* of the tensors in use. Put back an earlier value to free the later ones. */
    float *floats;
    size_t float_count, float_capacity;
    PlannedLayer *layers;
    size_t layer_capacity;
} Builder;

/* The weights of a convolution or a dense layer, as [tap][input][output]. */
typedef struct {
    int taps, inputs, outputs;
    float *weights;
} Filter;

static inline Tensor tensor_of(int groups, int width)
{
    return (Tensor){.groups = groups, .width = width};
}

/* Where a channel, numbered as in the file, is kept in its tensor. */
int builder_column(const Builder *builder, Tensor tensor, int channel);

/* Gives some tensors one new buffer, side by side. */
void builder_place(Builder *builder, Tensor *tensors, int count);

/* Room for zeros. It may move all the others. */
Offset builder_reserve(Builder *builder, size_t floats);

/* A value for each channel of a tensor. */
Offset builder_add_row(Builder *builder, Tensor tensor, const float *values);

/* One matrix for some filters of one size. They read `source`, and each writes one of `targets`,
 * which were placed together. */
PlannedMatrix builder_add_matrix(Builder *builder, Tensor source, const Filter *filters,
                                 const Tensor *targets, int count);

void builder_add_layer(Builder *builder, const PlannedLayer *layer);

/* Returns the memory to free, in which `*plan` is aligned. */
void *builder_finish(Builder *builder, const Plan **plan, size_t *bytes);

void builder_free(Builder *builder);

#endif
