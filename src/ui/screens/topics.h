/* The words of the help. */
#ifndef TENGEN_UI_SCREENS_TOPICS_H
#define TENGEN_UI_SCREENS_TOPICS_H

#include "base/text.h"

/* Each line of a text is a paragraph, except that one starting with '#' is a heading, and a run of
 * lines starting with '|' is a diagram. There X, O and . are points, x and o dead stones, b and w
 * territory, and any other character a label. Text after "  " in its first row is the caption. */
typedef struct {
    const char *title;
    const char *text; /* NULL for the keys, which come from the table of actions */
} Topic;

enum { TOPIC_KEYS = 0, TOPIC_HOW_TO_WIN = 1, TOPIC_RANKS = 7, TOPIC_COUNT = 10 };

const Topic *topic_at(int index);

/* Adds its text, with the names of rule sets and of keys in the gaps. */
void topic_add_text(const Topic *topic, Text *text);

#endif
