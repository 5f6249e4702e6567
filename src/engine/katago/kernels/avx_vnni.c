#include "engine/katago/kernels/tensor_kernel.h"

#ifdef __x86_64__
#define TARGET __attribute__((target("avx2,fma,avxvnni")))
#include "engine/katago/kernels/avx2.h"

/* Holding the sums keeps a compiler from copying each sum between registers. */
INLINE Sums sums_add(Sums sums, Word word, Words words)
{
    sums = (Sums)_mm256_dpwssd_avx_epi32((__m256i)sums, _mm256_set1_epi32((int32_t)word),
                                         (__m256i)words);
    HOLD(sums);
    return sums;
}

#include "engine/katago/kernels/operations.h"

const TensorKernel tensors_avx_vnni = {.name = "AVX-VNNI", .runs_here = has_avx_vnni, OPERATIONS};
#endif
