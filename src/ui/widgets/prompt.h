/* A line of input: a point, a move number, a file to write, a remark or a table. */
#ifndef TENGEN_UI_WIDGETS_PROMPT_H
#define TENGEN_UI_WIDGETS_PROMPT_H

#include "session/session.h"
#include "ui/widgets/action.h"

/* A zeroed one is closed. */
typedef struct {
    PromptKind kind;
    Text input;
    bool suggested; /* the input is ours, and typing replaces it */
} Prompt;

void prompt_open(Prompt *prompt, PromptKind kind);

/* False if the key is not an edit. */
bool prompt_type(Prompt *prompt, Key key);

/* ACTION_SELECT gives the answer to the session, and ACTION_BACK drops it. */
void prompt_act(Prompt *prompt, Session *session, Action action);

void prompt_describe(const Prompt *prompt, Text *line);

#endif
