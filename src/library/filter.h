/* Which games a search is among. A zeroed one lets all through. */
#ifndef TENGEN_LIBRARY_FILTER_H
#define TENGEN_LIBRARY_FILTER_H

#include "base/utf8.h"
#include "library/segment.h"

enum { FILTER_NAME_SIZE = 64 };

/* Both ends are in it. */
typedef struct {
    bool given;
    int low, high;
} Range;

typedef enum { GAMES_OF_ANYONE, GAMES_OF_MINE, GAMES_OF_OTHERS } Whose;

typedef struct {
    char player[FILTER_NAME_SIZE];   /* a part of either player's name, in any case */
    Rune cases[FILTER_NAME_SIZE][2]; /* each of its letters, small and capital */
    Range ranks;                     /* of both players; professionals come after 9d */
    Range dates;                     /* such as 19991231 */
    Color winner;                    /* in the pattern's colours */
    Whose whose;
    bool (*names_person)(const void *person, const char *name); /* if that is not anyone's */
    const void *person;
} GameFilter;

bool filter_set_player(GameFilter *filter, const char *text, Error *error);
bool filter_set_winner(GameFilter *filter, const char *text, Error *error);

/* Each takes one value, or two with ".." between them, of which either may be left out. */
bool filter_set_ranks(GameFilter *filter, const char *text, Error *error);
bool filter_set_dates(GameFilter *filter, const char *text, Error *error);

/* Reads a list such as "by Cho, ranks 9p, dates 1990..1999, winner black, others". "all" is none.
 */
bool filter_parse(GameFilter *filter, const char *text, Error *error);

static inline bool filter_is_empty(const GameFilter *filter)
{
    return !filter->player[0] && !filter->ranks.given && !filter->dates.given &&
           filter->winner == EMPTY && filter->whose == GAMES_OF_ANYONE;
}

/* All but the winner, which depends on how the game matches. `is_own` if it was played here. */
bool filter_admits(const GameFilter *filter, const Segment *segment, const IndexedGame *game,
                   bool is_own);

#endif
