/* Turns a file's bytes into UTF-8. This comes before parsing, because in Big5, GBK and Shift-JIS
 * the second byte of a character can be a bracket or a backslash. */
#ifndef TENGEN_RECORD_CHARSET_H
#define TENGEN_RECORD_CHARSET_H

#include "base/text.h"

enum { CHARSET_NAME_LIMIT = 32 };

typedef struct {
    char guess[CHARSET_NAME_LIMIT]; /* empty unless an encoding other than UTF-8 was guessed */
    int zeroed_line; /* the first in which zeroed bytes come before more text, as after a crash */
    bool garbled;    /* it is not UTF-8, and no other encoding could be told */
} Decoding;

bool charset_is_known(const char *name);

/* Takes the encoding from `name` if that is not NULL, or else from the CA property, or else from
 * uchardet. Adds valid UTF-8 to `utf8`, with no NUL and with \n for every line end. */
Decoding charset_decode(const Text *bytes, const char *name, Text *utf8);

/* The same for a file of ours, which is UTF-8 unless an editor has made that impossible. */
Decoding charset_decode_own(const Text *bytes, Text *utf8);

#endif
