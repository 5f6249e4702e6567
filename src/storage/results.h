/* Wins and losses against the computer, and what they suggest playing next. */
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
    time_t began;  /* once read from the file; 0 if unknown */
} Result;

typedef struct {
    int wins, losses;
    int streak; /* the latest wins in a row, or minus the latest losses */
} Tally;

/* A zeroed one is empty. */
typedef struct {
    Tally tallies[BOARD_MAX + 1][LEVEL_COUNT];
    Result *list; /* oldest first */
    size_t count, capacity;
} Results;

/* False for a match that does not count: unfinished, void, begun from a record, won with help,
 * resigned before the person's first move, or not against a level at its own strength. */
bool result_of(const Match *match, Result *result);

/* Replaces the results with what can be read, even when it returns false to report damage. */
bool results_load(Results *results, const char *root, Error *error);
void results_free(Results *results);

/* Adds a result to the file unless `game` is there already, so it is safe to repeat after a crash.
 */
AppendStatus results_add(const char *root, const char *game, Result result, Error *error);

/* A harder or an easier game. */
typedef struct {
    Setup setup;
    int streak;       /* as in a Tally */
    bool adds_stones; /* as there is no lower level */
} Suggestion;

/* After two wins in a row at `setup`, a higher rank; after three losses, a lower rank or more
 * stones. Otherwise false. */
bool results_suggest(const Results *results, const Setup *setup, Suggestion *suggestion);

#endif
