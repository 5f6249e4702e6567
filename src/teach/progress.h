/* Which lessons and puzzles are done, kept in the ledger "progress": see tengen.conf(5). */
#ifndef TENGEN_TEACH_PROGRESS_H
#define TENGEN_TEACH_PROGRESS_H

#include "teach/course.h"

typedef enum { MARK_NEW, MARK_DONE, MARK_MISSED } Mark;

typedef struct {
    Mark mark;
    int attempt; /* the number of the last, among all puzzles */
} Standing;

typedef struct {
    Course lessons, puzzles;
    Standing *of_lessons, *of_puzzles; /* by unit */
    int attempts;
    const char *root; /* of the library, or NULL */
    Text unsaved;     /* lines */
} Progress;

/* Reads the courses and what can be read of the ledger. False reports damage to that, or to them.
 */
bool progress_open(Progress *progress, const char *root, Error *error);
void progress_free(Progress *progress);

void progress_finish_lesson(Progress *progress, size_t lesson);
void progress_try_puzzle(Progress *progress, size_t puzzle, bool solved);

/* Writes what is not on disk yet. On failure it is kept for another try. */
bool progress_save(Progress *progress, Error *error);

/* The first lesson that is not done; the number of lessons if all are. */
size_t progress_next_lesson(const Progress *progress);

/* A missed puzzle that is due again; else the easiest new one; else the longest unseen. The theme
 * is THEME_COUNT for any. */
size_t progress_next_puzzle(const Progress *progress, int theme);

/* True the first time that it is asked in a library with no ledger of progress. */
bool progress_offer_once(const char *root);

#endif
