#include "base/base64.h"

#include <stdint.h>
#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_add_encoded(Text *text, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i += 3) {
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++)
            group = group << 8 | (i + k < count ? ((const uint8_t *)bytes)[i + k] : 0U);
        for (size_t k = 0; k < 4; k++)
            text_add_char(text, (char)(i + k > count ? '=' : digits[group >> (18 - 6 * k) & 63]));
    }
}

void base64_add_decoded(Text *bytes, const char *text, size_t length)
{
    unsigned bits = 0;
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        const char *digit = memchr(digits, text[i], sizeof digits - 1);
        bits = digit ? (bits << 6 | (unsigned)(digit - digits)) & 0xffff : bits;
        count += digit ? 6 : 0;
        if (count >= 8)
            text_add_char(bytes, (char)(bits >> (count -= 8)));
    }
}
