#include "engine/katago/kernels/tensor_kernel.h"

#include "base/memory.h"

const TensorKernel *tensor_kernel_ranked(size_t rank)
{
    static const TensorKernel *const built[] = {
#if defined(__x86_64__)
        &tensors_vnni,
        &tensors_avx512,
        &tensors_avx_vnni,
        &tensors_avx2,
#elif defined(__aarch64__)
        &tensors_neon,
#endif
        &tensors_portable,
    };
    for (size_t i = 0; i < COUNT_OF(built); i++)
        if (built[i]->runs_here() && rank-- == 0)
            return built[i];
    return NULL;
}
