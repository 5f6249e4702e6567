/* Splits SGF text into tokens, as programs really write it: long and lower-case property names,
 * stray characters, and unescaped brackets in comments. */
#ifndef TENGEN_RECORD_SCAN_H
#define TENGEN_RECORD_SCAN_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { TOKEN_END, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_NODE, TOKEN_VALUE } TokenKind;

/* In capitals, as FF[4] spells it. */
typedef struct {
    char text[32];
} PropertyName;

/* One value of a property, still escaped. */
typedef struct {
    PropertyName name;
    const char *start;
    size_t length;
} Value;

typedef struct {
    const char *at; /* in NUL-terminated text */
    Value value;    /* after TOKEN_VALUE */
    bool cut;       /* the text ended inside that value */
    bool skipped;   /* some text so far has been no part of a token */
} Scanner;

TokenKind scan_next(Scanner *scanner);

/* The opening parenthesis of the next game, or NULL. */
const char *scan_find_game(const char *text);

/* Just past the game that starts at `start`, or the end of the text. */
const char *scan_skip_game(const char *start);

/* Whether a space-separated list, such as "AB AW", has this name. */
bool property_is(const PropertyName *name, const char *list);

/* Whether the property holds one piece of prose. */
bool property_is_text(const PropertyName *name);

#endif
