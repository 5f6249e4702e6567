/* Practising someone's own problems, one after another. A line is right or wrong if the file marks
 * it so, or if the solver proves it. Of any other, nothing is claimed. */
#ifndef TENGEN_SESSION_LEARN_PROBLEMS_H
#define TENGEN_SESSION_LEARN_PROBLEMS_H

#include "session/common/activity.h"
#include "session/learn/problem_set.h"
#include "teach/problem_judge.h"

typedef enum {
    PROBLEM_ASKING,
    PROBLEM_HINTING,   /* the solver is looking for a move */
    PROBLEM_JUDGING,   /* or at the line so far */
    PROBLEM_ANSWERING, /* the opponent is about to move */
    PROBLEM_SOLVED,    /* in these three, the rest of the line may still be playing */
    PROBLEM_FAILED,
    PROBLEM_UNDECIDED,
} ProblemPhase;

typedef struct {
    Activity activity;
    ProblemSet set;
    size_t current;
    Problem problem;
    ProblemPhase phase;
    Point hint;          /* or NO_POINT */
    bool unlisted;       /* the learner's last move is not in the file */
    Judgement judgement; /* of that move; zeroed if the file's marks have decided */
    Text said;           /* the comments since that move */

    ProblemJudge *judge;
    size_t known;    /* the nodes that the problem has of its own */
    NodeId asked_at; /* the last position in which the learner was to play */
    Board asked;     /* and its board */
    bool proven;     /* a move on the way to the current one is proven to work */
    bool was_proven; /* likewise, at `asked_at` */
    int shown;       /* of the judgement's line */
    bool recorded;   /* only the first try counts */
    int tries;
    Seconds due; /* of the next move that is shown; or NEVER */
} Problems;

/* NULL if the files and folders hold no problem. */
Problems *problems_open(Profile *profile, char *const *paths, int count, Error *error);

/* Adds the current one as SGF. */
void problems_add_sgf(const Problems *problems, Text *sgf);

#endif
