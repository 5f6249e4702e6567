/* In the compiler's own vectors, for any processor. */
#define TARGET
#define HOLD(vector)
enum { LANES = 4, BLOCK_ROWS = 4 };
#include "engine/katago/kernels/vectors.h"

typedef Words Sums;

INLINE Lanes lanes_fused(Lanes a, Lanes b, Lanes c)
{
    return a * b + c;
}

INLINE Lanes lanes_either(Wholes first, Lanes a, Lanes b)
{
    return (Lanes)((first & (Wholes)a) | (~first & (Wholes)b));
}

INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return lanes_either(a > b, a, b);
}

INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return lanes_either(a < b, a, b);
}

INLINE float lanes_total(Lanes lanes)
{
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

INLINE float lanes_peak(Lanes lanes)
{
    Lanes two = lanes_max(lanes, (Lanes){lanes[2], lanes[3], 0, 0});
    return two[0] > two[1] ? two[0] : two[1];
}

INLINE Halves halves_times(Halves halves, int16_t part)
{
    for (int i = 0; i < 2 * LANES; i++)
        halves[i] = (int16_t)((halves[i] * part + (1 << 14)) >> 15);
    return halves;
}

INLINE Sums sums_add(Sums sums, Word word, Words words)
{
    Wholes low = (Wholes)(words << 16) >> 16;
    Wholes high = (Wholes)words >> 16;
    return sums + (Words)(low * (int16_t)word) + (Words)(high * (int16_t)(word >> 16));
}

INLINE Lanes sums_value(Sums sums)
{
    return __builtin_convertvector((Wholes)sums, Lanes);
}

#include "engine/katago/kernels/operations.h"

static bool runs_here(void)
{
    return true;
}

const TensorKernel tensors_portable = {.name = "portable", .runs_here = runs_here, OPERATIONS};
