/* A harder or an easier game, when the results call for one. */
#ifndef TENGEN_STORAGE_SUGGESTION_H
#define TENGEN_STORAGE_SUGGESTION_H

#include "storage/rating.h"

typedef struct {
    Setup setup;
    int streak;       /* as in a Tally */
    bool adds_stones; /* as there is no lower level */
} Suggestion;

/* Looks at the latest games at `setup`. After wins it suggests the rank that the rating makes even,
 * and after three losses a lower rank or more stones. Otherwise false. */
bool suggestion_find(const Results *results, const Rating *rating, const Setup *setup,
                     Suggestion *suggestion);

#endif
