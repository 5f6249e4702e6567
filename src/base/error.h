/* Why something failed, in words that a player can act on. */
#ifndef TENGEN_BASE_ERROR_H
#define TENGEN_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char text[512];
} Error;

/* Sets the text and returns false, so that a caller can `return fail(...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts "SUBJECT: " before the text, and returns false. */
bool fail_in(Error *error, const char *subject);

#endif
