#include "engine/x86/avx512.h"
#include "engine/katago/kernels/tensor_kernel.h"

#ifdef AVX512
#define TARGET AVX512
#include "engine/katago/kernels/avx512.h"

INLINE Sums sums_add(Sums sums, Word word, Words words)
{
    sums += (Sums)_mm512_madd_epi16(_mm512_set1_epi32((int32_t)word), (__m512i)words);
    HOLD(sums);
    return sums;
}

#include "engine/katago/kernels/operations.h"

const TensorKernel tensors_avx512 = {.name = "AVX-512", .runs_here = has_avx512, OPERATIONS};
#endif
