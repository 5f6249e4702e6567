/* A piece of text that is being typed: a point, a file to write, a remark, a comment and so on. */
#ifndef TENGEN_UI_WIDGETS_PROMPT_H
#define TENGEN_UI_WIDGETS_PROMPT_H

#include "session/session.h"
#include "ui/widgets/keys.h"

/* A zeroed one is closed. */
typedef struct {
    Command command; /* that the text is for */
    Text input;
    size_t caret;   /* in bytes */
    bool suggested; /* the input is ours, and typing replaces it */
    bool changed;   /* for ACTION_REPLACE: the file has been, by another program */
} Prompt;

void prompt_open(Prompt *prompt, const Session *session, Command command);

/* Asks for the text of a label at a point. */
void prompt_open_label(Prompt *prompt, Session *session, Point point);

static inline bool prompt_is_open(const Prompt *prompt)
{
    return prompt->command.action != ACTION_NONE;
}

/* False if it is closed. */
bool prompt_add_contexts(const Prompt *prompt, Contexts *contexts);

/* False if the key is not an edit. */
bool prompt_type(Prompt *prompt, Key key);

/* ACTION_SELECT gives the answer to the session, and ACTION_BACK drops it. */
void prompt_act(Prompt *prompt, Session *session, Action action);

/* For when the program ends: what has been typed into a record goes there. */
void prompt_free(Prompt *prompt, Session *session);

void prompt_describe(const Prompt *prompt, const Session *session, Text *line);

#endif
