/* What the session knows of the face that shows it, and the sentences that name its keys or words.
 *
 * A sentence is written once, whole, with its arguments as in printf. A gap is a name in braces:
 * "{undo}" becomes the face's key or word for that action, and "{press}" or "{Press}" its verb.
 * Only the sentence is searched for gaps, never an argument, so text from a file or another player
 * stays as it is. */
#ifndef TENGEN_SESSION_COMMON_FACE_H
#define TENGEN_SESSION_COMMON_FACE_H

#include "base/text.h"
#include "session/common/action.h"

#include <stdarg.h>

typedef struct {
    /* It shows no board, so it is told each move, and what else a screen would show. */
    bool narrated;
    /* It shows work as it goes. So moves come at a pace for the eye, analysis has no end, and the
     * engine may work during the person's turn. Otherwise a script with a seed gets the same game.
     */
    bool live;
    const char *verb;        /* "press" */
    const char *how_to_play; /* a point, for the first lesson */
    /* Adds the key or word that a gap names: from a row for this screen, or else from the first.
     * False if there is none, and the gap then stays. */
    bool (*name_action)(const char *gap, Context screen, Text *text);
    Context screen; /* in front; the session keeps this in its own copy */
} Face;

void face_fill(const Face *face, Text *text, const char *sentence);
void face_printf(const Face *face, Text *text, const char *format, ...) PRINTF_LIKE(3);
void face_vprintf(const Face *face, Text *text, const char *format, va_list args);

#endif
