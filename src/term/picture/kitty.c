#include "term/picture/kitty.h"

enum { CHUNK = 3072 /* bytes, which make the protocol's limit of 4,096 characters */ };

static void add_base64(const uint8_t *bytes, size_t count, Text *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < count; i += 3) {
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++)
            group = group << 8 | (i + k < count ? bytes[i + k] : 0U);
        for (size_t k = 0; k < 4; k++)
            text_add_char(out, (char)(i + k > count ? '=' : digits[group >> (18 - 6 * k) & 63]));
    }
}

void kitty_add_image(const Image *image, int number, Text *out)
{
    _Static_assert(sizeof(Pixel) == 4, "a pixel is RGBA");
    size_t size = (size_t)image->width * (size_t)image->height * sizeof(Pixel);
    for (size_t sent = 0; sent < size; sent += CHUNK) {
        bool more = size - sent > CHUNK;
        text_add(out, "\033_G");
        if (sent == 0)
            text_printf(out, "a=t,f=32,i=%d,s=%d,v=%d,", number, image->width, image->height);
        text_printf(out, "q=2,m=%d;", more);
        add_base64((const uint8_t *)image->pixels + sent, more ? CHUNK : size - sent, out);
        text_add(out, "\033\\");
    }
}

void kitty_add_placement(int image, int placement, int layer, Text *out)
{
    text_printf(out, "\033_Ga=p,i=%d,p=%d,z=%d,C=1,q=2\033\\", image, placement, layer);
}

void kitty_add_removal(int image, int placement, Text *out)
{
    text_printf(out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", image, placement);
}
