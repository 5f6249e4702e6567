/* The problems in some files and folders, and which of them the person has solved. */
#ifndef TENGEN_SESSION_LEARN_PROBLEM_SET_H
#define TENGEN_SESSION_LEARN_PROBLEM_SET_H

#include "record/record.h"
#include "session/common/profile.h"

enum { MOST_PROBLEMS = 100000 };

typedef struct {
    uint32_t record, game;
    NodeId branch; /* ROOT, unless the game holds several problems */
    uint64_t key;
    bool solved;
} ProblemEntry;

typedef struct {
    ProblemEntry *entries;
    size_t count, capacity;
    Record *records;
    size_t record_count, record_capacity;
} ProblemSet;

/* Reads the files, and the folders with all that is below them, and tells of what it leaves out.
 * False if they hold no problem, and then there is nothing to free. */
bool problem_set_read(ProblemSet *set, Profile *profile, char *const *paths, int count,
                      Error *error);
void problem_set_free(ProblemSet *set);

const Record *problem_set_record(const ProblemSet *set, size_t index);

/* Leaves the game at the problem's branch. */
void problem_set_load(const ProblemSet *set, size_t index, Game *game, Error *warning);

/* Keeps the outcome of a try in the person's progress. */
void problem_set_note(ProblemSet *set, Profile *profile, size_t index, bool solved);

size_t problem_set_count_solved(const ProblemSet *set);

/* The next that is not solved, or simply the next if all are. */
size_t problem_set_next(const ProblemSet *set, size_t index);

#endif
