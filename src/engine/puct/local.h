/* A search of one local fight. Both sides play only in its zone or pass, and a position is worth
 * the predicted ownership of the points at stake. Step its `puct` with puct_step.
 *
 * A ko is counted as neither won nor lost. The opponent may retake at once for nothing, a couple of
 * times. The solver, who moves first, may do so as often as they like, at a price. So a sure way
 * beats a ko, and a ko beats failure. */
#ifndef TENGEN_ENGINE_PUCT_LOCAL_H
#define TENGEN_ENGINE_PUCT_LOCAL_H

#include "engine/puct/puct.h"

enum { LOCAL_LINE_LIMIT = 15 };

typedef struct {
    Board board;
    PointSet zone;
    float stakes[POINT_LIMIT]; /* what owning each point is worth */
    float komi;
} LocalFight;

typedef struct {
    int count;
    Point moves[LOCAL_LINE_LIMIT];
    int visits;  /* of its first move */
    float value; /* for whoever plays that */
    bool ko;
    Board end; /* where the search's best play leads, which may be further than `moves` */
} LocalLine;

typedef struct {
    Puct puct; /* first, so that its hooks can find the rest */
    LocalFight fight;
} LocalSearch;

/* On a zeroed one. */
void local_start(LocalSearch *search, const Evaluator *evaluator, const LocalFight *fight);

/* Searches on from the position after the solver's `move`, or from the start for NO_POINT. */
void local_set_root(LocalSearch *search, Point move);

/* Once it has made a visit: the line of the root's best move, or of the next best and so on. False
 * if there are not so many. */
bool local_line(const LocalSearch *search, int place, LocalLine *line);

#endif
