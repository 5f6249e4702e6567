#include "engine/net/network.h"

#include <stdlib.h>

/* The build turns network.bin into a list of numbers. */
static const _Alignas(64) uint8_t bytes[] = {
#include "network.inc"
};

void network_open_builtin(Network *network, const Patterns *patterns)
{
    if (!network_open(network, patterns, bytes, sizeof bytes))
        abort();
}
