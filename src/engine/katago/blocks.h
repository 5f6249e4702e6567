/* Reads the residual blocks of a model file. */
#ifndef TENGEN_ENGINE_KATAGO_BLOCKS_H
#define TENGEN_ENGINE_KATAGO_BLOCKS_H

#include "engine/katago/parts.h"

enum { BLOCK_COUNT_LIMIT = 256 };

/* Each adds to `trunk`. */
void read_blocks(Reader *reader, Tensor trunk, int count);

/* Two convolutions of one source, of which the second is pooled to shift the first. Both a block
 * and the policy head begin so. Returns the start of the layer that reads the first. */
PlannedLayer read_pooled_bias(Reader *reader, PlannedLayer first, Tensor *pooled);

#endif
