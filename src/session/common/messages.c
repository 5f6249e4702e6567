#include "session/common/messages.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define PROGRESS_INTERVAL 0.1
#define MOMENT_FRAME 0.09
#define MOMENT_LENGTH 3.5

enum { LONGEST_MESSAGE = 2047 };

void messages_free(Messages *messages)
{
    text_free(&messages->text);
    text_free(&messages->unwanted);
    text_free(&messages->clipboard);
    text_free(&messages->moment);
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

void messages_celebrate(Messages *messages, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (messages->face->live) {
        face_vprintf(messages->face, &messages->moment, format, args);
        text_add_char(&messages->moment, '\n');
        messages->moment_began = clock_now();
        messages->moment_frame = 0;
        messages_note_change(messages, CHANGE_MAJOR);
    } else {
        messages_add(messages, false, format, args);
    }
    va_end(args);
}

Seconds messages_moment_deadline(const Messages *messages)
{
    if (messages->moment.length == 0)
        return NEVER;
    return messages->moment_began + (messages->moment_frame < MOMENT_FRAMES
                                         ? (messages->moment_frame + 1) * MOMENT_FRAME
                                         : MOMENT_LENGTH);
}

void messages_advance_moment(Messages *messages)
{
    while (clock_now() >= messages_moment_deadline(messages)) {
        if (messages->moment_frame++ == MOMENT_FRAMES)
            text_cut(&messages->moment, 0);
        messages_note_change(messages, CHANGE_MINOR);
    }
}
