/* The commands that change a study's record. */
#ifndef TENGEN_SESSION_STUDY_EDITING_H
#define TENGEN_SESSION_STUDY_EDITING_H

#include "session/study/state.h"

typedef struct {
    const char *property;
    const char *name; /* as a person sees and types it */
} Detail;

enum { DETAIL_COUNT = 13 };

const Detail *detail_at(int index);

/* "move", "black" and so on. */
const char *tool_name(Tool tool);

/* False if the command is not one of them. */
bool editing_obey(Study *study, Command command);

/* What choosing a point does with the tool in hand. A second time takes it away again. */
void editing_choose(Study *study, Point point);

#endif
