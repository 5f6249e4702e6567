#include "base/text.h"

#include "base/memory.h"
#include "base/rng.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text by `count` unset bytes and returns the first of them. */
static char *extend(Text *text, size_t count)
{
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    char *start = text->bytes + text->length;
    text->length += count;
    start[count] = '\0';
    return start;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    memcpy(extend(text, count), bytes, count);
}

void text_add_char(Text *text, char byte)
{
    *extend(text, 1) = byte;
}

void text_vprintf(Text *text, const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);
    int count = vsnprintf(NULL, 0, format, args);
    if (count > 0)
        vsnprintf(extend(text, (size_t)count), (size_t)count + 1, format, again);
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_vprintf(text, format, args);
    va_end(args);
}

NumberName number_digits(int count)
{
    NumberName digits;
    snprintf(digits.text, sizeof digits.text, "%d", count);
    return digits;
}

NumberName number_name(int count)
{
    static const NumberName names[] = {{"no"},  {"one"},   {"two"},   {"three"}, {"four"}, {"five"},
                                       {"six"}, {"seven"}, {"eight"}, {"nine"},  {"ten"}};
    return (size_t)count < COUNT_OF(names) ? names[count] : number_digits(count);
}

void text_add_space(Text *text)
{
    if (text->length > 0 && !strchr(" \n", text->bytes[text->length - 1]))
        text_add_char(text, ' ');
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_drop(Text *text, size_t count)
{
    text->length -= count;
    memmove(text->bytes, text->bytes + count, text->length + 1);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

bool text_starts_with(const Text *text, const Text *start)
{
    return text->length >= start->length &&
           memcmp(text_string(text), text_string(start), start->length) == 0;
}

static uint64_t digest(const char *bytes, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = rng_mix(hash + (unsigned char)bytes[i]);
    return hash;
}

uint64_t text_digest(const Text *text)
{
    return digest(text->bytes, text->length);
}

uint64_t string_digest(const char *string)
{
    return digest(string, strlen(string));
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}
