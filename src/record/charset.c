#include "record/charset.h"

#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <uchardet.h>

enum { SAMPLE = 1 << 18 /* bytes */, BYTE_ORDER_MARK = 0xfeff };

#define LATIN_1 "CP1252"

/* Programs name the standard and write its vendor superset. */
static const char *const supersets[][2] = {
    {"gb2312", "GB18030"},       {"gbk", "GB18030"}, {"gb", "GB18030"},       {"euc-cn", "GB18030"},
    {"shift-jis", "CP932"},      {"sjis", "CP932"},  {"ms-kanji", "CP932"},   {"euc-kr", "CP949"},
    {"ks_c_5601-1987", "CP949"}, {"big5", "CP950"},  {"iso-8859-1", LATIN_1}, {"latin1", LATIN_1},
    {"utf8", "UTF-8"},
};

static const char *superset_of(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(supersets); i++)
        if (same_word(name, supersets[i][0]))
            return supersets[i][1];
    return name;
}

bool charset_is_known(const char *name)
{
    iconv_t converter = iconv_open("UTF-8", superset_of(name));
    return (intptr_t)converter != -1 && iconv_close(converter) == 0 && name[0];
}

/* Adds UTF-8, with the replacement character for what will not convert. False if there was any
 * such, other than a last character that is cut off. */
static bool convert(const char *name, const Text *bytes, Text *utf8)
{
    iconv_t converter = iconv_open("UTF-8", superset_of(name));
    if ((intptr_t)converter == -1)
        return false;
    bool whole = true;
    char *in = bytes->bytes;
    for (size_t length = bytes->length; length > 0;) {
        char chunk[1 << 14];
        char *out = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &in, &length, &out, &room) == (size_t)-1 && errno != E2BIG;
        whole &= !stuck || errno == EINVAL;
        text_add_bytes(utf8, chunk, sizeof chunk - room);
        if (stuck) {
            utf8_add(utf8, RUNE_REPLACEMENT);
            in++;
            length--;
        }
    }
    iconv_close(converter);
    return whole;
}

/* False if there is no CA. Latin-1 counts as none, as it is SGF's default and often unmeant. */
static bool find_declared(const Text *bytes, char name[CHARSET_NAME_LIMIT])
{
    const char *start = text_string(bytes);
    for (const char *at = start; (at = strchr(at, '[')) && at - start < SAMPLE; at++) {
        if (at - start > 2 && strncasecmp(at - 2, "CA", 2) == 0 &&
            !isalpha((unsigned char)at[-3])) {
            at += 1 + strspn(at + 1, " ");
            snprintf(name, CHARSET_NAME_LIMIT, "%.*s", (int)strcspn(at, "]/"), at);
            return trim(name)[0] && strcmp(superset_of(name), LATIN_1) != 0;
        }
    }
    return false;
}

/* UGF's way to say it. */
static bool find_language(const Text *bytes, char name[CHARSET_NAME_LIMIT])
{
    const char *start = text_string(bytes);
    const char *at = start[0] == '[' ? strstr(start, "\nLang=") : NULL;
    return at && sscanf(at, " Lang=%15[A-Za-z0-9_-]", name) == 1;
}

/* The declaration cannot be true if the bytes do not convert, if it garbles itself, or if an editor
 * has since put UTF-8's byte-order mark in front. */
static bool convert_as_declared(const Text *bytes, Text *utf8)
{
    char name[CHARSET_NAME_LIMIT];
    return strncmp(text_string(bytes), "\ufeff", 3) != 0 &&
           (find_language(bytes, name) || find_declared(bytes, name)) &&
           convert(name, bytes, utf8) && strstr(text_string(utf8), name);
}

/* In a long file it is shown the part where ASCII ends. Leaves the name empty for UTF-8. */
static void guess(const Text *bytes, char name[CHARSET_NAME_LIMIT])
{
    size_t start = 0;
    while (bytes->length - start > SAMPLE && (signed char)bytes->bytes[start] >= 0)
        start++;
    size_t length = bytes->length - start < SAMPLE ? bytes->length - start : SAMPLE;
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, text_string(bytes) + start, length);
    uchardet_data_end(detector);
    const char *found = uchardet_get_charset(detector);
    if (!same_word(found, "UTF-8") && !same_word(found, "ASCII") && charset_is_known(found))
        snprintf(name, CHARSET_NAME_LIMIT, "%s", found);
    uchardet_delete(detector);
}

static int count_lines(const Text *text)
{
    int lines = 1;
    for (size_t i = 0; i < text->length; i++)
        lines += text->bytes[i] == '\n';
    return lines;
}

static int add_clean(Text *utf8, const Text *source, bool *garbled)
{
    const char *end = text_string(source) + source->length;
    while (end > text_string(source) && end[-1] == '\0')
        end--;
    int zeroed_line = 0;
    size_t zeroed_at = 0;
    for (const char *at = text_string(source); at < end;) {
        const char *plain = at;
        while ((signed char)*at > 0 && *at != '\r')
            at++;
        text_add_bytes(utf8, plain, (size_t)(at - plain));
        if (at == end)
            break;
        const char *first = at;
        Rune rune = utf8_next(&at);
        *garbled |= rune == RUNE_REPLACEMENT && at == first + 1 && at < end;
        if (rune == 0 && zeroed_line == 0) {
            zeroed_line = count_lines(utf8);
            zeroed_at = utf8->length;
        }
        if (rune == '\r' && *at != '\n')
            text_add_char(utf8, '\n');
        else if (rune != '\r' && rune != 0 && rune != BYTE_ORDER_MARK)
            utf8_add(utf8, rune);
    }
    const char *rest = text_string(utf8) + zeroed_at;
    return rest[strspn(rest, " \t\n")] ? zeroed_line : 0;
}

/* Frees `converted`, and guesses instead unless that is `usable`. */
static Decoding finish(const Text *bytes, Text *converted, bool usable, Text *utf8)
{
    Decoding decoding = {0};
    if (!usable) {
        text_cut(converted, 0);
        guess(bytes, decoding.guess);
    }
    if (decoding.guess[0])
        convert(decoding.guess, bytes, converted);
    decoding.zeroed_line =
        add_clean(utf8, usable || decoding.guess[0] ? converted : bytes, &decoding.garbled);
    text_free(converted);
    return decoding;
}

Decoding charset_decode(const Text *bytes, const char *name, Text *utf8)
{
    Text converted = {0};
    if (name)
        convert(name, bytes, &converted);
    return finish(bytes, &converted, name || convert_as_declared(bytes, &converted), utf8);
}

Decoding charset_decode_own(const Text *bytes, Text *utf8)
{
    Text converted = {0};
    return finish(bytes, &converted, convert("UTF-8", bytes, &converted), utf8);
}
