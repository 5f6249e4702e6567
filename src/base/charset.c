#include "base/charset.h"

#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { NAMES = 5, SUPERSETS = 2 };

/* Programs name the standard and write its vendor's superset. Each system's iconv knows one of the
 * superset's names. */
static const struct {
    const char *names[NAMES];
    const char *supersets[SUPERSETS];
} families[] = {
    {{"utf8"}, {UTF_8}},
    {{"gb2312", "gbk", "gb", "euc-cn", "cp936"}, {"GB18030"}},
    {{"shift-jis", "sjis", "ms-kanji", "cp932", "windows-31j"}, {"CP932", "SHIFT_JIS"}},
    {{"euc-kr", "ks_c_5601-1987", "uhc", "cp949"}, {"CP949", "EUC-KR"}},
    {{"big5"}, {"CP950", "BIG5"}},
    {{"iso-8859-1", "latin1"}, {"CP1252"}},
};

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

static iconv_t open_decoder(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        for (size_t k = 0; k < NAMES && families[i].names[k]; k++) {
            if (!same_word(name, families[i].names[k]))
                continue;
            const char *const *supersets = families[i].supersets;
            iconv_t decoder = iconv_open(UTF_8, supersets[0]);
            return is_open(decoder) || !supersets[1] ? decoder : iconv_open(UTF_8, supersets[1]);
        }
    }
    return iconv_open(UTF_8, name);
}

bool charset_is_known(const char *name)
{
    iconv_t decoder = open_decoder(name);
    return is_open(decoder) && iconv_close(decoder) == 0 && name[0];
}

/* Closes the converter. */
static Conversion convert(iconv_t converter, const char *bytes, size_t length, size_t most,
                          Text *out)
{
    if (!is_open(converter))
        return (Conversion){0, 0};
    size_t refused = SIZE_MAX;
    size_t start = out->length;
    char *in = (char *)bytes;
    for (bool flushed = false; !flushed && out->length - start < most;) {
        char chunk[1 << 14];
        char *at = chunk;
        size_t room = most - (out->length - start);
        room = room < sizeof chunk ? room : sizeof chunk;
        flushed = length == 0;
        bool failed = iconv(converter, flushed ? NULL : &in, &length, &at, &room) == (size_t)-1;
        int cause = failed ? errno : 0;
        text_add_bytes(out, chunk, (size_t)(at - chunk));
        if (flushed || !failed || (cause == E2BIG && at > chunk))
            continue;
        if (cause == E2BIG)
            break;
        if (cause == EILSEQ && refused == SIZE_MAX)
            refused = out->length - start;
        utf8_add(out, RUNE_REPLACEMENT);
        size_t skipped = cause == EILSEQ ? 1 : length;
        in += skipped;
        length -= skipped;
    }
    iconv_close(converter);
    return (Conversion){(size_t)(in - bytes), refused};
}

Conversion charset_to_utf8(const char *name, const char *bytes, size_t length, size_t most,
                           Text *utf8)
{
    return convert(open_decoder(name), bytes, length, most, utf8);
}

void charset_from_utf8(const char *name, const Text *utf8, Text *bytes)
{
    convert(iconv_open(name, UTF_8), text_string(utf8), utf8->length, SIZE_MAX, bytes);
}

bool charset_extends_ascii(const char *name)
{
    static const char sample[] = "(;B[aa])";
    Text utf8 = {0};
    charset_to_utf8(name, sample, strlen(sample), SIZE_MAX, &utf8);
    bool same = name[0] && strcmp(text_string(&utf8), sample) == 0;
    text_free(&utf8);
    return same;
}
