#include "base/utf8.h"

Rune utf8_next(const char **cursor)
{
    static const Rune smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    Rune rune = bytes[0];
    ++*cursor;
    if (rune < 0x80)
        return rune;
    if (rune < 0xc2 || rune > 0xf4)
        return RUNE_REPLACEMENT;

    int extra = 1 + (rune >= 0xe0) + (rune >= 0xf0);
    rune &= 0x3fU >> extra;
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return RUNE_REPLACEMENT;
        rune = rune << 6 | (bytes[i] & 0x3fU);
    }
    if (rune < smallest[extra] || rune > 0x10ffff || (rune >= 0xd800 && rune <= 0xdfff))
        return RUNE_REPLACEMENT;
    *cursor += extra;
    return rune;
}

size_t utf8_start_of(const Text *text, size_t at)
{
    while (at > 0 && at < text->length && (text->bytes[at] & 0xc0) == 0x80)
        at--;
    return at;
}

void utf8_add(Text *text, Rune rune)
{
    static const unsigned lead[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = (rune >= 0x80) + (rune >= 0x800) + (rune >= 0x10000);
    text_add_char(text, (char)(lead[extra] | rune >> (6 * extra)));
    while (extra-- > 0)
        text_add_char(text, (char)(0x80 | (rune >> (6 * extra) & 0x3f)));
}

bool rune_is_printable(Rune rune)
{
    bool control = rune < 0x20 || (rune >= 0x7f && rune < 0xa0);
    bool layout = (rune >= 0x2028 && rune <= 0x202e) || (rune >= 0x2066 && rune <= 0x2069) ||
                  rune == 0x200e || rune == 0x200f || rune == 0x061c;
    return !control && !layout;
}

void utf8_add_printable(Text *text, const char *string)
{
    while (*string) {
        Rune rune = utf8_next(&string);
        if (rune >= '\t' && rune <= '\r')
            rune = ' ';
        utf8_add(text, rune_is_printable(rune) ? rune : '?');
    }
}
