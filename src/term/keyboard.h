/* Decodes keys, with libtermkey, from bytes that are pushed in. */
#ifndef TENGEN_TERM_KEYBOARD_H
#define TENGEN_TERM_KEYBOARD_H

#include "ui/widgets/event.h"

enum { KEYBOARD_BUFFER = 4096 };

typedef struct Keyboard Keyboard;

/* NULL if libtermkey cannot start. */
Keyboard *keyboard_new(const char *term);
void keyboard_free(Keyboard *keyboard);

void keyboard_push(Keyboard *keyboard, const char *bytes, size_t count);

/* The next event, if there is one. With `force`, a partial key is taken as it stands. */
bool keyboard_next(Keyboard *keyboard, bool force, Event *event);

/* Whether bytes are waiting to become a key. */
bool keyboard_is_partial(Keyboard *keyboard);

/* A paste whose end is lost has to be ended from outside. */
bool keyboard_is_pasting(const Keyboard *keyboard);
void keyboard_end_paste(Keyboard *keyboard);

#endif
