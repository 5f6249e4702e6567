/* What the person's reviewed games show: a list of findings, and for each a list of its examples.
 */
#ifndef TENGEN_SESSION_LEARN_PROGRESS_H
#define TENGEN_SESSION_LEARN_PROGRESS_H

#include "session/common/activity.h"

/* Those of the selected finding. It borrows from that list, which has to outlast it. NULL if there
 * are none. */
Activity *progress_open_examples(const Activity *findings);

/* Where the selected example is. */
typedef struct {
    Text sgf; /* the stored review; the caller frees it */
    Color color;
    int number; /* of the move; 0 for the game as a whole */
} ExamplePlace;

bool progress_find_example(const Activity *examples, ExamplePlace *place, Error *why);

#endif
