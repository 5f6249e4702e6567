/* PUCT over a graph of positions: descend to a new position, evaluate it, and back its value up.
 * global.h and local.h are the two searches that are made of it. It reads no clock: the same seed
 * and the same number of steps give the same result. */
#ifndef TENGEN_ENGINE_PUCT_PUCT_H
#define TENGEN_ENGINE_PUCT_PUCT_H

#include "base/rng.h"
#include "engine/puct/graph.h"
#include "engine/search/evaluator.h"
#include "engine/search/tuning.h"

enum { PUCT_DEPTH_LIMIT = 127 };

typedef struct {
    EvaluatorInput input;
    bool ended; /* by two passes */
    int tag;    /* what else a search needs to tell two nodes apart; 0 before any move */
} PuctState;

/* One descent from the root. */
typedef struct {
    PuctState state; /* at its end */
    int depth;
    SearchNode *nodes[PUCT_DEPTH_LIMIT];
    int slots[PUCT_DEPTH_LIMIT];       /* of the move that it takes from each node */
    uint64_t hashes[PUCT_DEPTH_LIMIT]; /* of the stones after each move */
} Path;

/* The values of a node's visited moves, each times its weight. */
typedef struct {
    NodeValue sum;
    float weight;
    int visits;
} WeightedValues;

typedef struct Puct Puct;

/* How one search differs from another. Values are for the side to move at `depth`. */
typedef struct {
    int depth_limit;     /* up to PUCT_DEPTH_LIMIT */
    float pass_worth;    /* in points */
    float root_evenness; /* the share of the root's priors that is spread evenly */
    float (*utility)(const Puct *puct, NodeValue value, int depth);
    /* How much less than its node an unvisited move is taken to be worth. */
    float (*first_play_reduction)(const Puct *puct, const SearchNode *node, int depth);
    NodeValue (*mean)(const Puct *puct, NodeValue own, WeightedValues moves);
    int (*tag_after)(const Puct *puct, const PuctState *state, Point move);
    /* Whether a node's move is illegal on this path. May be NULL. */
    bool (*forbids)(const Puct *puct, const Path *path, Point move);
    /* Gives the new node at the end of a path its own value, and its moves unless it has ended. */
    void (*expand)(const Puct *puct, const Path *path, const Prediction *prediction,
                   SearchNode *node);
    /* Makes a root outside the graph. If this is NULL, the root is a node like any other. */
    SearchNode *(*make_root)(Puct *puct, const Path *path, const Prediction *prediction);
} PuctKind;

struct Puct {
    const PuctKind *kind;
    Tuning tuning; /* for exploration, optimism and value_weighting */
    Graph graph;
    uint64_t salt; /* searches with different salts share no node */
    Rng rng;
    PuctState root_state;
    SearchNode *root; /* NULL until it has been evaluated */
    int visits;       /* since puct_start */
    bool evaluating;  /* the last step completed no visit */

    Batch batch;
    Path paths[BATCH_LIMIT]; /* by the batch's entries */
    int descents;            /* since the batch was empty */
    int backed_up;           /* how many of its entries, once it is done */
};

/* On a zeroed one. A node takes 380 bytes. With all of them in use, a search only revisits them. */
void puct_init(Puct *puct, const PuctKind *kind, const Evaluator *evaluator, Tuning tuning,
               uint32_t node_limit);

/* Both leave it ready for a search that starts from nothing. The first also releases its memory. */
void puct_free(Puct *puct);
void puct_forget(Puct *puct);

/* Starts from `root_state`, and keeps what earlier searches learned. */
void puct_start(Puct *puct);

/* One descent, or one step of the evaluator. It completes at most one visit. */
void puct_step(Puct *puct);

void puct_play(const Puct *puct, PuctState *state, Point move);

/* The graph's node for a state, or NULL. */
SearchNode *puct_find(const Puct *puct, const PuctState *state);

/* These two are for a move that has been visited. The value is for the side that plays it. */
static inline SearchNode *puct_child(const Puct *puct, const SearchNode *node, int slot)
{
    return &puct->graph.nodes[node->children[slot]];
}

NodeValue puct_move_value(const Puct *puct, const SearchNode *node, int slot);

/* Works out a node's visits and mean from its moves. */
void puct_update(const Puct *puct, SearchNode *node, int depth);

#endif
