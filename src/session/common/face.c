#include "session/common/face.h"

#include "base/parse.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void fill_gap(const Face *face, const char *gap, Text *text)
{
    if (same_word(gap, "press")) {
        text_add_char(
            text, (char)(isupper((unsigned char)gap[0]) ? toupper(face->verb[0]) : face->verb[0]));
        text_add(text, face->verb + 1);
        return;
    }
    if (!face->name_action(gap, face->screen, text))
        text_printf(text, "{%s}", gap);
}

void face_fill(const Face *face, Text *text, const char *sentence)
{
    for (const char *open; (open = strchr(sentence, '{'));) {
        char gap[32];
        int length = (int)strcspn(open + 1, "}");
        assert(open[1 + length] == '}');
        snprintf(gap, sizeof gap, "%.*s", length, open + 1);
        text_add_bytes(text, sentence, (size_t)(open - sentence));
        fill_gap(face, gap, text);
        sentence = open + length + 2;
    }
    text_add(text, sentence);
}

void face_vprintf(const Face *face, Text *text, const char *format, va_list args)
{
    Text filled = {0};
    face_fill(face, &filled, format);
    text_vprintf(text, filled.bytes, args);
    text_free(&filled);
}

void face_printf(const Face *face, Text *text, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    face_vprintf(face, text, format, args);
    va_end(args);
}
