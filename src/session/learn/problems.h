/* Practising someone's own problems, one after another. It keeps the progress. */
#ifndef TENGEN_SESSION_LEARN_PROBLEMS_H
#define TENGEN_SESSION_LEARN_PROBLEMS_H

#include "record/record.h"
#include "session/common/activity.h"
#include "teach/problem.h"

typedef enum {
    PROBLEM_ASKING,
    PROBLEM_ANSWERING, /* the opponent is about to move */
    PROBLEM_SOLVED,    /* in these two, the rest of the line may still be playing */
    PROBLEM_FAILED,
} ProblemPhase;

typedef struct {
    uint32_t record, game;
    NodeId branch; /* ROOT, unless the game holds several problems */
    uint64_t key;
    bool solved;
} ProblemEntry;

typedef struct {
    Activity activity;
    ProblemEntry *entries;
    size_t count, capacity;
    size_t current;
    Problem problem;
    ProblemPhase phase;
    bool has_answer;
    Point hint; /* or NO_POINT */

    Record *records;
    size_t record_count, record_capacity;
    size_t known;    /* the nodes that the problem has of its own */
    NodeId asked_at; /* the last position in which the learner was to play */
    bool recorded;   /* only the first try counts */
    int tries;
    Seconds due; /* of the next move that is shown; or NEVER */
    Text said;   /* the comments since the learner's last move */
} Problems;

/* Reads the files, and the folders with all that is below them. NULL if they hold no problem. */
Problems *problems_open(Profile *profile, char *const *paths, int count, Error *error);

size_t problems_solved(const Problems *problems);

/* The name of the current one's file. */
const char *problems_name(const Problems *problems);

/* Adds the question or the outcome, and the problem's own comments. */
void problems_add_text(const Problems *problems, Text *text);

/* Adds what to press now. */
void problems_prompt(const Problems *problems, Text *text);

/* Adds the current one as SGF. */
void problems_add_sgf(const Problems *problems, Text *sgf);

#endif
