/* Turns a record's bytes into UTF-8. This comes before parsing, because in Big5, GBK and Shift-JIS
 * the second byte of a character can be a bracket or a backslash. */
#ifndef TENGEN_RECORD_CHARSET_H
#define TENGEN_RECORD_CHARSET_H

#include "base/text.h"

/* Believes, in this order: signs of UTF-16, well-formed UTF-8, the CA property, and a guess from
 * the characters. Adds valid UTF-8 to `utf8`, with no NUL and with \n for every line end. Returns
 * the first line in which zeroed bytes come before more text, as a crash leaves them, or 0. */
int charset_decode(const Text *bytes, Text *utf8);

#endif
