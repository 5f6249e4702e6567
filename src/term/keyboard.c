#include "term/keyboard.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <termkey.h>

enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };

struct Keyboard {
    TermKey *termkey;
    bool pasting;
    bool has_next; /* Alt with a key is Esc and then that key, typed quickly */
    Event next;
};

static const char *hide_mouse(const char *name, const char *value, void *unused)
{
    (void)unused;
    return strcmp(name, "key_mouse") == 0 ? NULL : value;
}

Keyboard *keyboard_new(const char *term)
{
    TermKey *termkey = termkey_new_abstract(term, TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_UTF8);
    if (!termkey)
        return NULL;
    termkey_hook_terminfo_getstr(termkey, hide_mouse, NULL);
    if (!termkey_set_buffer_size(termkey, KEYBOARD_BUFFER) || !termkey_start(termkey)) {
        termkey_destroy(termkey);
        return NULL;
    }
    Keyboard *keyboard = memory_new(1, sizeof *keyboard);
    keyboard->termkey = termkey;
    return keyboard;
}

void keyboard_free(Keyboard *keyboard)
{
    if (keyboard)
        termkey_destroy(keyboard->termkey);
    free(keyboard);
}

void keyboard_push(Keyboard *keyboard, const char *bytes, size_t count)
{
    if (count > 0)
        termkey_push_bytes(keyboard->termkey, bytes, count);
}

bool keyboard_is_partial(Keyboard *keyboard)
{
    return termkey_get_buffer_remaining(keyboard->termkey) < KEYBOARD_BUFFER;
}

bool keyboard_is_pasting(const Keyboard *keyboard)
{
    return keyboard->pasting;
}

void keyboard_end_paste(Keyboard *keyboard)
{
    if (!keyboard->pasting)
        return;
    keyboard->pasting = false;
    keyboard->has_next = true;
    keyboard->next = (Event){.kind = EVENT_PASTE_ENDS};
}

static Key named_key(TermKeySym symbol)
{
    static const struct {
        TermKeySym symbol;
        Key key;
    } names[] = {
        {TERMKEY_SYM_UP, PRESS_UP},
        {TERMKEY_SYM_DOWN, PRESS_DOWN},
        {TERMKEY_SYM_LEFT, PRESS_LEFT},
        {TERMKEY_SYM_RIGHT, PRESS_RIGHT},
        {TERMKEY_SYM_PAGEUP, PRESS_PAGE_UP},
        {TERMKEY_SYM_PAGEDOWN, PRESS_PAGE_DOWN},
        {TERMKEY_SYM_HOME, PRESS_HOME},
        {TERMKEY_SYM_FIND, PRESS_HOME},
        {TERMKEY_SYM_END, PRESS_END},
        {TERMKEY_SYM_SELECT, PRESS_END},
        {TERMKEY_SYM_ENTER, PRESS_ENTER},
        {TERMKEY_SYM_KPENTER, PRESS_ENTER},
        {TERMKEY_SYM_ESCAPE, PRESS_ESCAPE},
        {TERMKEY_SYM_BACKSPACE, PRESS_BACKSPACE},
        {TERMKEY_SYM_DEL, PRESS_BACKSPACE},
        {TERMKEY_SYM_TAB, PRESS_TAB},
        {TERMKEY_SYM_SPACE, ' '},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].symbol == symbol)
            return names[i].key;
    return 0;
}

static Event control_event(long letter)
{
    switch (letter) {
    case 'c':
        return (Event){.kind = EVENT_INTERRUPT};
    case 'z':
        return (Event){.kind = EVENT_SUSPEND};
    case 'l':
        return (Event){.kind = EVENT_REDRAW};
    case 'h':
        return (Event){.key = PRESS_BACKSPACE};
    case 'j':
        return (Event){.key = PRESS_ENTER};
    default:
        return (Event){.key = letter == 'u' ? PRESS_CLEAR_LINE : 0};
    }
}

static void note_paste(Keyboard *keyboard, const TermKeyKey *key)
{
    long arguments[16];
    size_t count = COUNT_OF(arguments);
    unsigned long command = 0;
    if (termkey_interpret_csi(keyboard->termkey, key, arguments, &count, &command) !=
        TERMKEY_RES_KEY)
        return;
    if (command == '~' && count == 1 &&
        (arguments[0] == PASTE_BEGINS || arguments[0] == PASTE_ENDS))
        keyboard->pasting = arguments[0] == PASTE_BEGINS;
}

/* An EVENT_KEY with no key means nothing. */
static Event translate(Keyboard *keyboard, const TermKeyKey *key)
{
    bool control = key->modifiers & TERMKEY_KEYMOD_CTRL;
    bool was_pasting = keyboard->pasting;
    Event event = {0};
    if (key->type == TERMKEY_TYPE_UNKNOWN_CSI)
        note_paste(keyboard, key);
    else if (key->type == TERMKEY_TYPE_KEYSYM)
        event.key = named_key(key->code.sym);
    else if (key->type == TERMKEY_TYPE_UNICODE)
        event =
            control ? control_event(key->code.codepoint) : (Event){.key = (Key)key->code.codepoint};

    if (was_pasting && !keyboard->pasting)
        return (Event){.kind = EVENT_PASTE_ENDS};
    if (keyboard->pasting && (event.key == PRESS_ENTER || event.key == PRESS_TAB))
        event.key = event.key == PRESS_TAB ? ' ' : '\n';
    /* Ctrl-C always works, in case the end of a paste is lost. */
    if (keyboard->pasting && event.kind != EVENT_INTERRUPT)
        return event.key && event.key < PRESS_UP ? (Event){.kind = EVENT_PASTED, .key = event.key}
                                                 : (Event){0};
    if (key->type == TERMKEY_TYPE_UNKNOWN_CSI || !(key->modifiers & TERMKEY_KEYMOD_ALT))
        return event;
    keyboard->has_next = event.kind != EVENT_KEY || event.key;
    keyboard->next = event;
    return (Event){.key = PRESS_ESCAPE};
}

bool keyboard_next(Keyboard *keyboard, bool force, Event *event)
{
    if (keyboard->has_next) {
        keyboard->has_next = false;
        *event = keyboard->next;
        return true;
    }
    TermKeyKey key = {0};
    while (termkey_getkey(keyboard->termkey, &key) == TERMKEY_RES_KEY ||
           (force && termkey_getkey_force(keyboard->termkey, &key) == TERMKEY_RES_KEY)) {
        *event = translate(keyboard, &key);
        if (event->kind != EVENT_KEY || event->key)
            return true;
    }
    return false;
}
