/* A search of one local fight. Both sides play only in its zone or pass, and a position is worth
 * the network's ownership of the points at stake. It reads no clock.
 *
 * A ko is counted as neither won nor lost. The opponent may retake at once for nothing, a couple of
 * times. The solver, who moves first, may do so as often as they like, at a price. So a sure way
 * beats a ko, and a ko beats failure. */
#ifndef TENGEN_ENGINE_PUCT_LOCAL_H
#define TENGEN_ENGINE_PUCT_LOCAL_H

#include "base/rng.h"
#include "engine/net/evaluation.h"
#include "engine/puct/graph.h"

enum { LOCAL_DEPTH_LIMIT = 60, LOCAL_LINE_LIMIT = 15 };

typedef struct {
    Board board;
    PointSet zone;
    float stakes[POINT_LIMIT];
    float komi;
} LocalFight;

/* A position of the search. */
typedef struct {
    Board board;
    int free_retakes; /* that the opponent has used */
    bool paid;        /* the solver has, for a ko */
    bool ended;       /* by two passes */
} LocalState;

typedef struct {
    int count;
    Point moves[LOCAL_LINE_LIMIT];
    int visits;  /* of its first move */
    float value; /* for whoever plays that */
    bool ko;
    Board end; /* where the search's best play leads, which may be further than `moves` */
} LocalLine;

typedef struct {
    const Network *network;
    LocalFight fight;
    Graph graph;
    Rng rng;
    LocalState root;
    VertexId root_id;
    int visits; /* since the root was set */

    bool evaluating;
    LocalState state; /* at the end of the path */
    int depth;
    VertexId path[LOCAL_DEPTH_LIMIT];
    int slots[LOCAL_DEPTH_LIMIT];
    Evaluation evaluation;
} LocalSearch;

/* On a zeroed one. */
void local_start(LocalSearch *search, const Network *network, const LocalFight *fight);
void local_free(LocalSearch *search);

/* Searches on from the position after the solver's `move`, or from the start for NO_POINT. */
void local_set_root(LocalSearch *search, Point move);

/* At most one layer of the network. */
void local_step(LocalSearch *search);

static inline bool local_is_exhausted(const LocalSearch *search)
{
    return graph_is_full(&search->graph);
}

/* Once it has made a visit: the line of the root's best move, or of the next best and so on. False
 * if there are not so many. */
bool local_line(const LocalSearch *search, int place, LocalLine *line);

#endif
