/* A growing string. A zeroed Text is empty; it may hold NUL bytes, and always ends in one. */
#ifndef TENGEN_BASE_TEXT_H
#define TENGEN_BASE_TEXT_H

#include "base/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *bytes; /* NULL until something is added; read it through text_string */
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add_char(Text *text, char byte);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(Text *text, const char *format, va_list args);

/* Chooses between two whole sentences, as ngettext would. */
#define PLURAL(count, one, many) ((count) == 1 ? (one) : (many))

typedef struct {
    char text[12];
} NumberName;

/* "no", "one" and so on up to "ten", and digits from there on. The second is always digits. */
NumberName number_name(int count);
NumberName number_digits(int count);

/* Starts another sentence of the paragraph: adds a space, unless the text or its line is empty. */
void text_add_space(Text *text);

/* Keeps the first `length` bytes. */
void text_cut(Text *text, size_t length);

/* Removes the first `count` bytes, which it has. */
void text_drop(Text *text, size_t count);

const char *text_string(const Text *text);
bool text_starts_with(const Text *text, const Text *start);
/* Not for secrets. Guests' folders are named by it, so it must never change. */
uint64_t text_digest(const Text *text);
uint64_t string_digest(const char *string);
void text_free(Text *text);

#endif
