/* UTF-8, whatever the locale, and the line between text and terminal commands. */
#ifndef TENGEN_BASE_UTF8_H
#define TENGEN_BASE_UTF8_H

#include "base/text.h"

#include <stdint.h>

typedef uint32_t Rune;

enum { RUNE_REPLACEMENT = 0xfffd };

/* Decodes one character of a NUL-terminated string and moves past it. A malformed byte is skipped
 * alone, and gives RUNE_REPLACEMENT. */
Rune utf8_next(const char **cursor);

/* Where the character that holds this byte starts. */
size_t utf8_start_of(const Text *text, size_t at);

void utf8_add(Text *text, Rune rune);

/* False for control characters, and for those that reorder or break a line. */
bool rune_is_printable(Rune rune);

/* Adds foreign text as one safe line: white space becomes spaces, and the unprintable '?'. */
void utf8_add_printable(Text *text, const char *string);

#endif
