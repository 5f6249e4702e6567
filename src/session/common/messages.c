#include "session/common/messages.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define PROGRESS_INTERVAL 0.1

enum { LONGEST_MESSAGE = 2047 };

void messages_free(Messages *messages)
{
    text_free(&messages->text);
    text_free(&messages->unwanted);
}

void messages_clear(Messages *messages)
{
    text_cut(&messages->text, 0);
    messages->warning = false;
    messages->answerable = messages->asked;
    messages->asked = (Confirmation){0};
    messages->change = CHANGE_MAJOR;
}

void messages_expire(Messages *messages)
{
    if (!messages->face->narrated)
        messages_clear(messages);
}

void messages_add(Messages *messages, bool warning, const char *format, va_list args)
{
    Text line = {0};
    face_vprintf(messages->face, &line, format, args);
    if (line.length > 0) {
        text_cut(&line, LONGEST_MESSAGE);
        utf8_add_printable(&messages->text, line.bytes);
        text_add_char(&messages->text, '\n');
        messages->warning = warning;
        messages->change = CHANGE_MAJOR;
    }
    text_free(&line);
}

void messages_say(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    messages_add(messages, false, format, args);
    va_end(args);
}

void messages_warn(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    messages_add(messages, true, format, args);
    va_end(args);
}

void messages_narrate(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (messages->face->narrated)
        messages_add(messages, false, format, args);
    va_end(args);
}

void messages_say_on_screen(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!messages->face->narrated)
        messages_add(messages, false, format, args);
    va_end(args);
}

Text *messages_narration(Messages *messages)
{
    text_cut(&messages->unwanted, 0);
    return messages->face->narrated ? &messages->text : &messages->unwanted;
}

bool messages_confirm(Messages *messages, const char *key)
{
    if (!key || strcmp(messages->answerable.key, key) == 0)
        return true;
    snprintf(messages->asked.key, sizeof messages->asked.key, "%s", key);
    return false;
}

void messages_note_change(Messages *messages, Change change)
{
    messages->change = change > messages->change ? change : messages->change;
}

void messages_note_progress(Messages *messages)
{
    Seconds now = clock_now();
    if (now < messages->progress_shown_at + PROGRESS_INTERVAL)
        return;
    messages->progress_shown_at = now;
    messages_note_change(messages, CHANGE_MINOR);
}
