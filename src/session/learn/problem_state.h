/* All that is known while someone's own problems are practised. */
#ifndef TENGEN_SESSION_LEARN_PROBLEM_STATE_H
#define TENGEN_SESSION_LEARN_PROBLEM_STATE_H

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
    Transform transform; /* of its record */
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

static inline bool problems_await_move(const Problems *problems)
{
    return problems->phase == PROBLEM_ASKING || problems->phase == PROBLEM_HINTING;
}

static inline bool problems_have_outcome(const Problems *problems)
{
    return problems->phase == PROBLEM_SOLVED || problems->phase == PROBLEM_FAILED ||
           problems->phase == PROBLEM_UNDECIDED;
}

#endif
