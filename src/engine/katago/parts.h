/* Reads the parts of which a model file's blocks and heads are made. Each starts with its name. */
#ifndef TENGEN_ENGINE_KATAGO_PARTS_H
#define TENGEN_ENGINE_KATAGO_PARTS_H

#include "engine/katago/builder.h"
#include "engine/katago/stream.h"

enum { CHANNEL_COUNT_LIMIT = 4096, WEIGHT_LIMIT = 400000000, LAYER_COUNT_LIMIT = 4096 };

typedef struct {
    Stream stream;
    Builder builder;
} Reader;

typedef enum { AS_CONVOLUTION, AS_MATRIX } FilterFormat;

/* Fails unless the network can take so many more weights. */
bool reader_has_room(Reader *reader, size_t weights);

/* Free its weights, which are NULL after a failure. */
Filter read_filter(Reader *reader, FilterFormat format, int inputs);

void read_biases(Reader *reader, float *biases, int count);

/* These start a layer that reads `source` through what they have read. */
PlannedLayer layer_from(Reader *reader, Tensor source);
PlannedLayer read_batch_norm(Reader *reader, Tensor source);     /* and its activation */
PlannedLayer read_bias(Reader *reader, Tensor source);           /* likewise */
PlannedLayer read_trunk_rms_norm(Reader *reader, Tensor source); /* likewise */
PlannedLayer read_block_rms_norm(Reader *reader, Tensor source);

/* Ends a layer with `count` filters, and places their `targets`. Each of those has its shape
 * already, or is zeroed to take its filter's. */
void read_product(Reader *reader, PlannedLayer layer, FilterFormat format, Tensor *targets,
                  int count);

/* The same for one filter. A `width` of 0 allows any. */
Tensor read_one_product(Reader *reader, PlannedLayer layer, FilterFormat format, int width);

/* Ends a layer with a filter whose results are added to `trunk`. */
void read_residual(Reader *reader, PlannedLayer layer, FilterFormat format, Tensor trunk);

/* Ends a layer with a pooling. */
Tensor add_pooling(Reader *reader, PlannedLayer layer, PlannedKind kind);

#endif
