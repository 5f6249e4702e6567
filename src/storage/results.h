/* Wins and losses against the computer. */
#ifndef TENGEN_STORAGE_RESULTS_H
#define TENGEN_STORAGE_RESULTS_H

#include "play/match.h"
#include "storage/append_file.h"

#include <time.h>

typedef struct {
    int size;
    Level level;
    int outcome; /* +1 for a win, -1 for a loss, 0 for a draw */
    Color color; /* the person's */
    int handicap;
    double komi;   /* all of White's extra points */
    bool assisted; /* by help or by undo */
    Rank stated;   /* the rank that the person had stated then; or RANK_NONE */
    time_t began;  /* once read from the file; 0 if unknown */
} Result;

typedef struct {
    int wins, losses;
    int assisted; /* of those games */
    int streak;   /* the latest wins in a row, or minus the latest losses */
} Tally;

/* A zeroed one is empty. */
typedef struct {
    Tally tallies[BOARD_MAX + 1][LEVEL_COUNT];
    Result *list; /* oldest first */
    size_t count, capacity;
} Results;

/* Why a match does not bear on the rating, however it ends. The first that applies is given. */
typedef enum {
    RATED,
    UNRATED_OPPONENT, /* it is not the computer */
    UNRATED_FROM_RECORD,
    UNRATED_ALTERED, /* an option has changed the level's strength */
    UNRATED_LEVEL,   /* it is no rank */
    UNRATED_GUIDED,
    UNRATED_HELP,
    UNRATED_UNDO,
} Unrated;

Unrated result_why_unrated(const Match *match);

/* False for a match that is left out of the record: unfinished, void, begun from a record, resigned
 * before the person's first move, or not against a level at its own strength. */
bool result_of(const Match *match, Result *result);

/* Replaces the results with what can be read, even when it returns false to report damage. */
bool results_load(Results *results, const char *root, Error *error);
void results_free(Results *results);

/* Adds a result to the file unless `game` is there already, so it is safe to repeat after a crash.
 */
AppendStatus results_add(const char *root, const char *game, Result result, Error *error);

#endif
