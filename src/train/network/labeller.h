/* A position as KataGo's networks take it: version 7 of its inputs, for area scoring and simple ko.
 * Passes are hidden, so that labels tell of the position and not of how the game might be ended. */
#ifndef TENGEN_TRAIN_NETWORK_LABELLER_H
#define TENGEN_TRAIN_NETWORK_LABELLER_H

#include "train/network/sampler.h"

enum { LABELLER_PLANES = 22, LABELLER_GLOBALS = 19 };

/* Both arrays start out zeroed. The planes are by point_index. */
void labeller_inputs(const Sampler *sampler, float planes[][LABELLER_PLANES],
                     float globals[LABELLER_GLOBALS]);

#endif
