/* The job of judging a line of a problem whose file does not. The network's search tells which
 * stones the problem is about, and the capture solver what becomes of them. It reads no clock. */
#ifndef TENGEN_TEACH_PROBLEM_JUDGE_H
#define TENGEN_TEACH_PROBLEM_JUDGE_H

#include "engine/models.h"
#include "teach/problem.h"
#include "teach/tsumego.h"

/* The first four are not proven. */
typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_LIKELY_WORKS,
    VERDICT_LIKELY_FAILS,
    VERDICT_KO,       /* and nothing better is known */
    VERDICT_NEEDLESS, /* the aim is reached, and would have been without the move */
    VERDICT_WORKS,
    VERDICT_BEST_KO, /* there is no sure way, and the move was needed */
    VERDICT_ONLY_KO, /* where there is a sure way */
    VERDICT_FAILS,
} Verdict;

typedef struct {
    Verdict verdict;
    Point target; /* a stone of the group that it is about; or NO_POINT */
    Color owner;
    int count;
    Point moves[LOCAL_LINE_LIMIT]; /* what would follow, if it was asked for and does not work */
} Judgement;

typedef struct ProblemJudge ProblemJudge;

/* The problem is at its start. */
ProblemJudge *problem_judge_new(const Models *models, const Problem *problem);
void problem_judge_free(ProblemJudge *judge);

/* Asks about `after`, which the learner has reached from their turn at `before`. */
void problem_judge_ask(ProblemJudge *judge, const Board *before, const Board *after,
                       bool wants_line);

/* Asks for the learner's best move, which comes as the line. */
void problem_judge_ask_move(ProblemJudge *judge, const Board *board);

/* Whether it has work to do. A new judge has, as it first looks for the problem's aim. */
bool problem_judge_has_work(const ProblemJudge *judge);

/* A short step. Gives the judgement when that is ready, and otherwise NULL. */
const Judgement *problem_judge_step(ProblemJudge *judge);

#endif
