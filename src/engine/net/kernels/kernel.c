#include "engine/net/kernels/kernel.h"

#include "base/memory.h"

const Kernel *kernel_ranked(size_t rank)
{
    static const Kernel *const built[] = {
#if defined(__x86_64__)
        &kernel_vnni,
        &kernel_avx512,
        &kernel_avx_vnni,
        &kernel_avx2,
#elif defined(__aarch64__)
        &kernel_neon_dot,
        &kernel_neon,
#endif
        &kernel_portable,
    };
    for (size_t i = 0; i < COUNT_OF(built); i++)
        if (built[i]->runs_here() && rank-- == 0)
            return built[i];
    return NULL;
}
