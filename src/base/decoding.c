#include "base/decoding.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <uchardet.h>

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

const char *decoding_by_mark(const Text *bytes)
{
    static const struct {
        const char *name, *mark;
        size_t length;
    } marks[] = {{UTF_8, "\xef\xbb\xbf", 3},
                 {"UTF-32LE", "\xff\xfe\0\0", 4},
                 {"UTF-32BE", "\0\0\xfe\xff", 4},
                 {"UTF-16LE", "\xff\xfe", 2},
                 {"UTF-16BE", "\xfe\xff", 2}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (bytes->length >= marks[i].length &&
            memcmp(bytes->bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].name;
    return NULL;
}

CharsetName decoding_guess(const Text *bytes)
{
    CharsetName name = {""};
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, text_string(bytes), bytes->length);
    uchardet_data_end(detector);
    const char *found = uchardet_get_charset(detector);
    if (charset_extends_ascii(found))
        snprintf(name.text, sizeof name.text, "%s", found);
    uchardet_delete(detector);
    return name;
}

int decoding_count_lines(const char *bytes, size_t length)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += (bytes[i] == '\n') | ((bytes[i] == '\r') & (bytes[i + 1] != '\n'));
    return count;
}

int decoding_find_zeroed_line(const Text *bytes)
{
    size_t first = strlen(text_string(bytes));
    for (size_t i = first; i < bytes->length; i++)
        if (!strchr(" \t\r\n", bytes->bytes[i]))
            return 1 + decoding_count_lines(bytes->bytes, first);
    return 0;
}

static void add_clean(const Text *source, Text *utf8)
{
    const char *end = text_string(source) + source->length;
    end -= source->length > 0 && end[-1] == DOS_END_OF_FILE;
    for (const char *at = text_string(source); at < end;) {
        const char *plain = at;
        while (at < end && (signed char)*at > 0 && *at != '\r')
            at++;
        text_add_bytes(utf8, plain, (size_t)(at - plain));
        Rune rune = at < end ? utf8_next(&at) : 0;
        /* A CRLF that is converted again becomes CR CR LF. */
        if (rune == '\r' && at[at[0] == '\r'] != '\n')
            text_add_char(utf8, '\n');
        else if (rune != '\r' && rune != 0 && rune != BYTE_ORDER_MARK)
            utf8_add(utf8, rune);
    }
}

Decoding decoding_read_as(const char *name, const char *bytes, size_t length, Text *utf8)
{
    Text converted = {0};
    Decoding decoding = {
        .garbled = charset_to_utf8(name, bytes, length, SIZE_MAX, &converted).refused != SIZE_MAX};
    decoding.zeroed_line = decoding_find_zeroed_line(&converted);
    add_clean(&converted, utf8);
    text_free(&converted);
    return decoding;
}

Decoding decoding_read(const Text *bytes, const char *usual, Text *utf8)
{
    const char *marked = decoding_by_mark(bytes);
    size_t start = utf8->length;
    Decoding decoding =
        decoding_read_as(marked ? marked : UTF_8, text_string(bytes), bytes->length, utf8);
    if (decoding.garbled && !marked && usual && charset_extends_ascii(usual)) {
        text_cut(utf8, start);
        decoding = decoding_read_as(usual, text_string(bytes), bytes->length, utf8);
    }
    if (!decoding.garbled)
        return decoding;
    CharsetName guess = decoding_guess(bytes);
    if (guess.text[0]) {
        text_cut(utf8, start);
        decoding = decoding_read_as(guess.text, text_string(bytes), bytes->length, utf8);
        decoding.guess = guess;
    }
    return decoding;
}
