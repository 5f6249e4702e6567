/* Numbers as files have them: little-endian, and at any alignment. `index` counts four bytes. */
#ifndef TENGEN_BASE_STORED_H
#define TENGEN_BASE_STORED_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint32_t stored_word(const uint8_t *bytes, size_t index)
{
    uint32_t word = 0;
    memcpy(&word, bytes + index * sizeof word, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap32(word);
#endif
    return word;
}

static inline float stored_float(const uint8_t *bytes, size_t index)
{
    uint32_t word = stored_word(bytes, index);
    float value = 0;
    memcpy(&value, &word, sizeof value);
    return value;
}

#endif
