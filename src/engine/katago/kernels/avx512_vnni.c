#include "engine/katago/kernels/tensor_kernel.h"
#include "engine/x86/avx512.h"

#ifdef AVX512_VNNI
#define TARGET AVX512_VNNI
#include "engine/katago/kernels/avx512.h"

INLINE Sums sums_add(Sums sums, Word word, Words words)
{
    sums =
        (Sums)_mm512_dpwssd_epi32((__m512i)sums, _mm512_set1_epi32((int32_t)word), (__m512i)words);
    HOLD(sums);
    return sums;
}

#include "engine/katago/kernels/operations.h"

const TensorKernel tensors_vnni = {
    .name = "AVX-512-VNNI", .runs_here = has_avx512_vnni, OPERATIONS};
#endif
