#include "play/nickname.h"

#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool nickname_parse(const char *typed, Nickname *name, Error *error)
{
    char *copy = memory_copy_string(typed);
    const char *text = trim(copy);
    int length = 0;
    bool fit = !strpbrk(text, "()#;") && !strstr(text, "（") && !strstr(text, "）");
    for (const char *at = text; *at; length++) {
        Rune rune = utf8_next(&at);
        fit &= rune_is_printable(rune) && rune != RUNE_REPLACEMENT;
    }
    fit &= length <= NICKNAME_LIMIT;
    if (fit)
        snprintf(name->text, sizeof name->text, "%s", text);
    free(copy);
    return fit || fail(error, "name takes up to %d printable characters, but not ( ) # or ;",
                       NICKNAME_LIMIT);
}
