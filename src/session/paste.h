/* Text that is being pasted, and may turn out to be a record for ACTION_PASTE. */
#ifndef TENGEN_SESSION_PASTE_H
#define TENGEN_SESSION_PASTE_H

#include "base/text.h"

#include <stdbool.h>

enum { PASTE_LIMIT = 4 << 20 };

/* A zeroed one is empty. */
typedef struct {
    Text text; /* at most a byte more than the limit */
    int depth; /* of the parentheses that are open */
    bool in_value, escaped;
} Paste;

void paste_add(Paste *paste, const char *bytes, size_t count);
void paste_free(Paste *paste);

bool paste_is_record(const Paste *paste);

/* Whether it ends within a game. */
static inline bool paste_is_open(const Paste *paste)
{
    return paste->depth > 0;
}

#endif
