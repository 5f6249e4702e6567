#include "engine/katago/kernels/tensor_kernel.h"

#ifdef __aarch64__
#include <arm_neon.h>

#define TARGET
#define HOLD(vector)
enum { LANES = 4, BLOCK_ROWS = 6 };
#include "engine/katago/kernels/vectors.h"

/* NEON has no instruction that adds two products, so each half of a word has its own sum. */
typedef struct {
    int32x4_t low, high;
} Sums;

INLINE Lanes lanes_fused(Lanes a, Lanes b, Lanes c)
{
    return vfmaq_f32(c, a, b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return vmaxq_f32(a, b);
}

INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return vminq_f32(a, b);
}

INLINE float lanes_total(Lanes lanes)
{
    return vaddvq_f32(lanes);
}

INLINE float lanes_peak(Lanes lanes)
{
    return vmaxvq_f32(lanes);
}

INLINE Halves halves_times(Halves halves, int16_t part)
{
    return vqrdmulhq_n_s16(halves, part);
}

INLINE Sums sums_add(Sums sums, Word word, Words words)
{
    int16x8_t left = (int16x8_t)vdupq_n_u32(word);
    int16x8_t right = (int16x8_t)words;
    return (Sums){vmlal_s16(sums.low, vget_low_s16(left), vget_low_s16(right)),
                  vmlal_high_s16(sums.high, left, right)};
}

INLINE Lanes sums_value(Sums sums)
{
    return vcvtq_f32_s32(vpaddq_s32(sums.low, sums.high));
}

#include "engine/katago/kernels/operations.h"

static bool runs_here(void)
{
    return true;
}

const TensorKernel tensors_neon = {.name = "NEON", .runs_here = runs_here, OPERATIONS};
#endif
