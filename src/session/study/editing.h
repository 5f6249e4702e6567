/* The commands that change a study's record. */
#ifndef TENGEN_SESSION_STUDY_EDITING_H
#define TENGEN_SESSION_STUDY_EDITING_H

#include "session/study/state.h"

typedef struct {
    const char *property;
    const char *word; /* that a person types for it */
    const char *title;
} Detail;

enum { DETAIL_COUNT = 13 };

const Detail *detail_at(int index);

/* "move", "black" and so on. */
const char *tool_name(Tool tool);

/* Turns "black rank 5k" into ACTION_SET_DETAIL. False, with a message, if it names no detail. */
bool editing_read_detail(const Study *study, Command *command);

/* False if the command is not one of them. */
bool editing_handle(Study *study, Command command);

/* What choosing a point does with the tool in hand. A second time takes it away again. */
void editing_choose(Study *study, Point point);

#endif
