#include "term/picture/kitty.h"

#include "base/base64.h"

enum { CHUNK = 3072 /* bytes, which make the protocol's limit of 4,096 characters */ };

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
        base64_add_encoded(out, (const uint8_t *)image->pixels + sent, more ? CHUNK : size - sent);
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
