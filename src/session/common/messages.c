#include "session/common/messages.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define PROGRESS_INTERVAL 0.1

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
    if (messages->voice == VOICE_SCREEN)
        messages_clear(messages);
}

static void add(Messages *messages, bool warning, const char *format, va_list args)
{
    char line[2048];
    if (vsnprintf(line, sizeof line, format, args) <= 0)
        return;
    utf8_add_printable(&messages->text, line);
    text_add_char(&messages->text, '\n');
    messages->warning = warning;
    messages->change = CHANGE_MAJOR;
}

void messages_say(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(messages, false, format, args);
    va_end(args);
}

void messages_warn(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(messages, true, format, args);
    va_end(args);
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
