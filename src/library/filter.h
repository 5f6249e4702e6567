/* Which games a search is among. A zeroed one lets all through. */
#ifndef TENGEN_LIBRARY_FILTER_H
#define TENGEN_LIBRARY_FILTER_H

#include "library/segment.h"

enum { FILTER_NAME_SIZE = 64 };

/* Both ends are in it. */
typedef struct {
    bool given;
    int low, high;
} Range;

typedef struct {
    char player[FILTER_NAME_SIZE]; /* a part of either player's name, in any case */
    Range ranks;                   /* of both players; professionals come after 9d */
    Range dates;                   /* such as 19991231 */
    Color winner;                  /* in the pattern's colours */
} GameFilter;

/* Each takes one value, or two with ".." between them, of which either may be left out. */
bool filter_set_ranks(GameFilter *filter, const char *text, Error *error);
bool filter_set_dates(GameFilter *filter, const char *text, Error *error);

/* All but the winner, which depends on how the game matches. */
bool filter_admits(const GameFilter *filter, const Segment *segment, const IndexedGame *game);

#endif
