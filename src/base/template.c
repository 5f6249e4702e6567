#include "base/template.h"

#include <ctype.h>
#include <string.h>

static const Filling *find(const char *gap, const Filling *fillings, size_t count)
{
    for (size_t i = 0; i < count && gap[0] == '{'; i++) {
        size_t length = strlen(fillings[i].name);
        if (strncmp(gap + 1, fillings[i].name, length) == 0 && gap[1 + length] == '}')
            return &fillings[i];
    }
    return NULL;
}

void template_fill(Text *text, const char *template, const Filling *fillings, size_t count)
{
    for (const char *at = template; *at; at++) {
        const Filling *filling = find(at, fillings, count);
        if (!filling) {
            text_add_char(text, *at);
            continue;
        }
        size_t start = text->length;
        text_add(text, filling->value);
        if (text->length > start && (at == template || (at - template >= 2 && at[-2] == '.')))
            text->bytes[start] = (char)toupper((unsigned char)text->bytes[start]);
        at += strlen(filling->name) + 1;
    }
}
