/* Finding AVX2 and AVX-VNNI, for both families of kernels. */
#ifndef TENGEN_ENGINE_X86_AVX2_H
#define TENGEN_ENGINE_X86_AVX2_H

#include <stdbool.h>

#ifdef __x86_64__
#include <cpuid.h>

static inline bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

/* Older compilers have no name for it in __builtin_cpu_supports. */
static inline bool has_avx_vnni(void)
{
    unsigned words[4] = {0};
    return has_avx2() && __get_cpuid_count(7, 1, &words[0], &words[1], &words[2], &words[3]) &&
           words[0] & bit_AVXVNNI;
}
#endif

#endif
