#include "engine/katago/kernels/tensor_kernel.h"

#ifdef __x86_64__
#define TARGET __attribute__((target("avx2,fma")))
#include "engine/katago/kernels/avx2.h"

/* Holding the sums keeps a compiler from putting the additions off, which spills registers. */
INLINE Sums sums_add(Sums sums, Word word, Words words)
{
    sums += (Sums)_mm256_madd_epi16(_mm256_set1_epi32((int32_t)word), (__m256i)words);
    HOLD(sums);
    return sums;
}

#include "engine/katago/kernels/operations.h"

const TensorKernel tensors_avx2 = {.name = "AVX2", .runs_here = has_avx2, OPERATIONS};
#endif
