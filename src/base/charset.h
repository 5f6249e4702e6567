/* Character sets by the names that records give them, through iconv. */
#ifndef TENGEN_BASE_CHARSET_H
#define TENGEN_BASE_CHARSET_H

#include "base/text.h"

#define UTF_8 "UTF-8"

/* An empty one is none. */
typedef struct {
    char text[32];
} CharsetName;

typedef struct {
    size_t used;    /* of the input */
    size_t refused; /* where in the output the first invalid byte stands; or SIZE_MAX */
} Conversion;

bool charset_is_known(const char *name);

/* Whether ASCII text is itself in this character set, as it is not in UTF-16. */
bool charset_extends_ascii(const char *name);

/* Adds up to `most` bytes of UTF-8, with the replacement character for each invalid byte. A last
 * character that is cut off is replaced too, but does not count as refused. */
Conversion charset_to_utf8(const char *name, const char *bytes, size_t length, size_t most,
                           Text *utf8);

/* For a character set that has every character. */
void charset_from_utf8(const char *name, const Text *utf8, Text *bytes);

#endif
