/* The search with the network: PUCT over a graph of positions. It reads no clock: the same seed
 * and the same number of steps give the same result. */
#ifndef TENGEN_ENGINE_PUCT_PUCT_H
#define TENGEN_ENGINE_PUCT_PUCT_H

#include "base/rng.h"
#include "engine/net/evaluation.h"
#include "engine/puct/graph.h"
#include "engine/search/choice.h"
#include "engine/search/position.h"
#include "engine/search/tuning.h"

enum { PUCT_DEPTH_LIMIT = 128 };

/* One walk from the root to a new position. */
typedef struct {
    Board board;
    bool ended; /* by two passes */
    int depth;
    VertexId vertices[PUCT_DEPTH_LIMIT];
    int slots[PUCT_DEPTH_LIMIT];
    uint64_t hashes[PUCT_DEPTH_LIMIT];
} Path;

typedef struct {
    const Network *network;
    Tuning tuning;
    Graph graph;
    Position position;
    Restriction restriction;
    uint64_t restricted_searches; /* none of which shares a vertex with another search */
    float komi;
    uint64_t salt; /* of the keys: the size and the komi */
    Vertex root;   /* the graph's own vertex, less the moves that are not allowed */
    bool rooted;
    float expected_lead; /* for the side to move; points count most near it */
    Rng rng;
    int visits;      /* since puct_start */
    int evaluations; /* likewise */
    bool evaluating; /* the end of `path` */
    Path path;
    Evaluation evaluation;
} Puct;

/* A vertex takes 380 bytes. With all of them in use, a search only weighs what it has. */
void puct_init(Puct *puct, const Network *network, Tuning tuning, uint32_t vertex_limit);
void puct_free(Puct *puct);

/* So that the next search starts from nothing. */
void puct_forget(Puct *puct);

/* Keeps what earlier searches learned, as long as there is room. */
void puct_start(Puct *puct, const Position *position, uint64_t seed);

/* A part of one visit: at most one layer of the network. */
void puct_step(Puct *puct);

/* The root's visits, with those that earlier searches made. */
int puct_total_visits(const Puct *puct);

/* Once `rooted`: fills in the best moves, best first, and returns how many: at least one, which is
 * a pass if nothing is allowed. */
int puct_choices(const Puct *puct, Choice *choices, int limit);

/* Once `rooted`: a move drawn by its visits and prior. The higher the temperature, which is above
 * 0, the less they count. */
Point puct_draw(const Puct *puct, float temperature, Rng *rng);

/* Once `rooted`: fills in the line that best play takes from `first` on, and returns its length. */
int puct_line(const Puct *puct, Point first, Point *line, int limit);

#endif
