/* The job of solving a life-and-death problem or a tesuji, for the side to move. The network's
 * local search finds the move and the stones that it decides, and the capture solver tries to prove
 * it. */
#ifndef TENGEN_TEACH_TSUMEGO_H
#define TENGEN_TEACH_TSUMEGO_H

#include "base/text.h"
#include "engine/puct/local.h"
#include "engine/search/evaluator.h"

typedef enum {
    OUTCOME_GAINS, /* the best local move, though it decides no stones */
    OUTCOME_KILLS,
    OUTCOME_SAVES,
    OUTCOME_LOST, /* the stones that were asked about are dead, whoever plays */
    OUTCOME_SAFE, /* or alive */
} TsumegoOutcome;

typedef enum { CERTAINTY_LIKELY, CERTAINTY_KO, CERTAINTY_PROVEN } Certainty;

typedef struct {
    Color color;
    int count; /* at least one, which may be a pass */
    Point moves[LOCAL_LINE_LIMIT];
    TsumegoOutcome outcome;
    Certainty certainty;
    bool no_sure_way; /* with a ko: that is proven */
    Point target;     /* a stone of those that the outcome is about; or NO_POINT */
    Color owner;      /* theirs */
    PointSet decided; /* the heads of all that owner's chains that the move seems to decide */
} Solution;

typedef struct Tsumego Tsumego;

/* About the group at `stone`. For NO_POINT, about the whole position. */
Tsumego *tsumego_new(const Evaluator *evaluator, const Board *board, Point stone);
void tsumego_free(Tsumego *tsumego);

/* A short step. `time_used` is the share of its time that has gone. It is done by 1, or when it has
 * made its fixed amount of work. Then it returns the solution, and until then NULL. */
const Solution *tsumego_step(Tsumego *tsumego, double time_used);

/* Adds "Black plays B1, and kills the white group at C2. This is proven." The move comes before any
 * other point. */
void solution_describe(const Solution *solution, Text *text);

/* Adds "Black B1, White C1, Black D1." */
void solution_add_line(const Solution *solution, Text *text);

#endif
