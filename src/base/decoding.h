/* Turns bytes into text. A byte-order mark is believed, then what the text declares, and text that
 * declares nothing is UTF-8. If iconv refuses it as that, uchardet names its encoding. */
#ifndef TENGEN_BASE_DECODING_H
#define TENGEN_BASE_DECODING_H

#include "base/charset.h"

/* What a reader should be told. */
typedef struct {
    CharsetName guess; /* empty unless uchardet named the encoding */
    int zeroed_line;   /* the first in which zeroed bytes come before more text, as after a crash */
    bool garbled;      /* some bytes are no characters */
} Decoding;

/* The encoding that a byte-order mark at the start stands for; or NULL. */
const char *decoding_by_mark(const Text *bytes);

/* Empty if uchardet cannot tell. */
CharsetName decoding_guess(const Text *bytes);

/* Adds valid UTF-8 with no NUL or byte-order mark, and with \n for every line end. */
Decoding decoding_read_as(const char *name, const char *bytes, size_t length, Text *utf8);

/* The same for a whole file, by the rule above. What is not UTF-8 is first tried as `usual`, unless
 * that is NULL. */
Decoding decoding_read(const Text *bytes, const char *usual, Text *utf8);

/* The number of line ends, whether they are LF, CRLF or CR. */
int decoding_count_lines(const char *bytes, size_t length);

/* As Decoding has it; 0 if there is none. */
int decoding_find_zeroed_line(const Text *bytes);

#endif
