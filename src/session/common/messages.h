/* What a session has to tell the person, and whether its state has changed since it was shown. */
#ifndef TENGEN_SESSION_COMMON_MESSAGES_H
#define TENGEN_SESSION_COMMON_MESSAGES_H

#include "session/common/face.h"
#include "session/common/view.h"

/* A command that waits to be given again. A zeroed one is none. */
typedef struct {
    char key[16];
} Confirmation;

typedef struct {
    const Face *face;
    Text text;    /* whole lines, all printable */
    bool warning; /* the last of them is one */
    bool bell;
    bool quiet; /* set during a batch of commands, so that only the last one is narrated */
    Change change;
    Seconds progress_shown_at;
    Confirmation asked;      /* by the latest command */
    Confirmation answerable; /* what the one before asked, which the latest may confirm */
    Text moment;             /* see messages_celebrate */
    Seconds moment_began;
    int moment_frame;
    Text clipboard; /* to be copied */
    Text unwanted;  /* narration, for a face that has no use for it */
} Messages;

void messages_free(Messages *messages);

/* The person has acted, and so has read the messages. */
void messages_clear(Messages *messages);

/* The game has moved on, and what is on the screen no longer applies. Lines stay until printed. */
void messages_expire(Messages *messages);

/* Each adds a sentence as a line, unless it is empty. See session/common/face.h for its gaps. */
void messages_say(Messages *messages, const char *format, ...) PRINTF_LIKE(2);
void messages_warn(Messages *messages, const char *format, ...) PRINTF_LIKE(2);
void messages_add(Messages *messages, bool warning, const char *format, va_list args);

/* Likewise, for what a board would show. Only the line mode gets it. */
void messages_narrate(Messages *messages, const char *format, ...) PRINTF_LIKE(2);

/* Likewise, but the line mode does not get it. */
void messages_say_on_screen(Messages *messages, const char *format, ...) PRINTF_LIKE(2);

/* Marks something that the person has achieved. A screen shows it for a few seconds, beside all
 * else, and the line mode says it. */
void messages_celebrate(Messages *messages, const char *format, ...) PRINTF_LIKE(2);

/* When the moment next looks different, or NEVER; and the work that is then due. */
Seconds messages_moment_deadline(const Messages *messages);
void messages_advance_moment(Messages *messages);

/* Where to add whole, printable lines of narration. */
Text *messages_narration(Messages *messages);

/* True if `key` is NULL, or was also the person's last action. Otherwise the caller asks for it
 * again. */
bool messages_confirm(Messages *messages, const char *key);

void messages_note_change(Messages *messages, Change change);

/* For work in progress: a minor change, ten times a second at most. */
void messages_note_progress(Messages *messages);

#endif
