/* What a session has to tell the person, and whether its state has changed since it was shown. */
#ifndef TENGEN_SESSION_COMMON_MESSAGES_H
#define TENGEN_SESSION_COMMON_MESSAGES_H

#include "base/clock.h"
#include "base/text.h"

/* The screen shows the board, and its sentences name keys. The line mode has to be told every move,
 * and its sentences name words. */
typedef enum { VOICE_SCREEN, VOICE_LINES } Voice;

/* A minor change is one to a clock, a progress bar or a hover, which can wait for a slow link. */
typedef enum { CHANGE_NONE, CHANGE_MINOR, CHANGE_MAJOR } Change;

/* A command that waits to be given again. A zeroed one is none. */
typedef struct {
    char key[16];
} Confirmation;

typedef struct {
    Voice voice;
    Text text;    /* whole lines, all printable */
    bool warning; /* the last of them is one */
    bool bell;
    bool hushed; /* more commands follow at once, so where this one leads is not worth telling */
    Change change;
    Seconds progress_shown_at;
    Confirmation asked, answerable;
} Messages;

/* The person has acted, and so has read the messages. */
void messages_clear(Messages *messages);

/* The game has moved on, and what is on the screen no longer applies. Lines stay until printed. */
void messages_expire(Messages *messages);

/* Each adds a sentence as a line, unless it is empty. Whatever it quotes stays text. */
void messages_say(Messages *messages, const char *format, ...) PRINTF_LIKE(2);
void messages_warn(Messages *messages, const char *format, ...) PRINTF_LIKE(2);

/* Whether to add to `text` what a screen would show. */
static inline bool messages_narrate(const Messages *messages)
{
    return messages->voice == VOICE_LINES;
}

/* The wording for this face. */
static inline const char *voiced(const Messages *messages, const char *screen, const char *lines)
{
    return messages->voice == VOICE_SCREEN ? screen : lines;
}

/* True if `key` is NULL, or was also the person's last action. Otherwise the caller asks for it
 * again. */
bool messages_confirm(Messages *messages, const char *key);

void messages_note_change(Messages *messages, Change change);

/* For work in progress: a minor change, ten times a second at most. */
void messages_note_progress(Messages *messages);

#endif
