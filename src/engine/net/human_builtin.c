#include "engine/net/network.h"

#include <stdlib.h>

/* The build turns human.bin into a list of numbers. */
static const _Alignas(64) uint8_t bytes[] = {
#include "human.inc"
};

void network_open_human(Network *network, const Patterns *patterns)
{
    if (!network_open(network, patterns, bytes, sizeof bytes))
        abort();
}
