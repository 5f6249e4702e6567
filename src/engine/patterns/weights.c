#include "engine/patterns/weights.h"

/* The build turns patterns.bin into a list of numbers. */
static const _Alignas(64) unsigned char bytes[] = {
#include "patterns.inc"
};
_Static_assert(sizeof bytes == sizeof(PatternWeights),
               "patterns.bin does not match PatternWeights");

const PatternWeights *pattern_weights_builtin(void)
{
    return (const PatternWeights *)bytes;
}
