#include "session/paste.h"

#include "record/scan.h"

#include <string.h>

void paste_add(Paste *paste, const char *bytes, size_t count)
{
    for (const char *at = bytes; at < bytes + count; at++) {
        if (paste->text.length <= PASTE_LIMIT)
            text_add_char(&paste->text, *at);
        if (!paste->in_value)
            paste->depth += (*at == '(') - (*at == ')' && paste->depth > 0);
        paste->in_value = paste->in_value ? paste->escaped || *at != ']' : *at == '[';
        paste->escaped = paste->in_value && !paste->escaped && *at == '\\';
    }
}

void paste_free(Paste *paste)
{
    text_free(&paste->text);
    *paste = (Paste){0};
}

bool paste_is_record(const Paste *paste)
{
    const char *game = scan_find_game(text_string(&paste->text));
    return game && strchr(game, '[');
}
