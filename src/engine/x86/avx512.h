/* Compiling for AVX-512 and finding it, for both families of kernels. */
#ifndef TENGEN_ENGINE_X86_AVX512_H
#define TENGEN_ENGINE_X86_AVX512_H

#include <stdbool.h>

/* AVX512 and AVX512_VNNI are the attributes of functions that use those instructions, and are
 * defined only where they can be compiled. On a processor that lacks them, the tests build the
 * kernels on SIMDe's stand-ins. */
#if defined(EMULATE_AVX512)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#undef _mm512_madd_epi16 /* SIMDe 0.7.2 gives this alias four arguments */
#define _mm512_madd_epi16 simde_mm512_madd_epi16
#define AVX512
#define AVX512_VNNI
#define AVX512_REGISTER "+m"
#define HAS_FEATURE(feature) true
#elif defined(__x86_64__)
#include <immintrin.h>
/* Some versions of clang take the 512-bit registers for a feature of their own. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 20
#define AVX512_FEATURES "avx512f,avx512bw,avx512vl,evex512"
#else
#define AVX512_FEATURES "avx512f,avx512bw,avx512vl"
#endif
#define AVX512 __attribute__((target(AVX512_FEATURES)))
#define AVX512_VNNI __attribute__((target(AVX512_FEATURES ",avx512vnni")))
#define AVX512_REGISTER "+v"
#define HAS_FEATURE(feature) __builtin_cpu_supports(feature)
#endif

#ifdef AVX512
static inline bool has_avx512(void)
{
    return HAS_FEATURE("avx512f") && HAS_FEATURE("avx512bw") && HAS_FEATURE("avx512vl");
}

static inline bool has_avx512_vnni(void)
{
    return has_avx512() && HAS_FEATURE("avx512vnni");
}
#endif

#endif
