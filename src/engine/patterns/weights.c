#include "engine/patterns/weights.h"

/* The build turns weights.bin into a list of numbers. */
static const _Alignas(64) unsigned char bytes[] = {
#include "patterns.inc"
};
_Static_assert(sizeof bytes == sizeof(PatternWeights),
               "weights.bin does not match the Weights structure");

const PatternWeights *pattern_weights_builtin(void)
{
    return (const PatternWeights *)bytes;
}
