#include "engine/puct/puct.h"

#include "base/numbers.h"

#include <assert.h>

/* Visits over which exploration grows by its tuned amount, and more slowly after. */
#define EXPLORATION_SPAN 500.0F

typedef enum {
    DESCENT_NEW,     /* it ends on a position that has to be evaluated */
    DESCENT_KNOWN,   /* on one whose value can be backed up at once */
    DESCENT_BLOCKED, /* it can go no further until the batch is evaluated */
} Descent;

/* The limits on choosing one of a node's moves. */
typedef struct {
    uint32_t barred;             /* a bit for each slot */
    uint8_t pending[NODE_MOVES]; /* virtual visits: the paths in the batch that take each move */
} SlotLimits;

_Static_assert(NODE_MOVES <= 32, "a bit for each slot");

void puct_init(Puct *puct, const PuctKind *kind, const Evaluator *evaluator, Tuning tuning,
               uint32_t node_limit)
{
    assert(kind->depth_limit <= PUCT_DEPTH_LIMIT);
    puct->kind = kind;
    puct->tuning = tuning;
    puct->graph = (Graph){.capacity = node_limit};
    batch_reset(&puct->batch, evaluator);
}

static void empty_batch(Puct *puct)
{
    batch_reset(&puct->batch, puct->batch.evaluator);
    puct->descents = puct->backed_up = 0;
}

void puct_forget(Puct *puct)
{
    graph_clear(&puct->graph);
    empty_batch(puct);
    puct->root = NULL;
}

void puct_free(Puct *puct)
{
    graph_free(&puct->graph);
    batch_free(&puct->batch);
    puct->root = NULL;
}

static uint64_t key_of(const Puct *puct, const PuctState *state)
{
    const Board *board = &state->input.board;
    uint64_t rest = (uint64_t)state->tag << 16 | (uint64_t)board->ko << 4 |
                    (uint64_t)state->ended << 3 | (uint64_t)(board->last == PASS) << 2 |
                    board->to_move;
    return board->hash ^ rng_mix(puct->salt + rest);
}

SearchNode *puct_find(const Puct *puct, const PuctState *state)
{
    SearchNodeId id = graph_find(&puct->graph, key_of(puct, state));
    return id == NO_SEARCH_NODE ? NULL : &puct->graph.nodes[id];
}

void puct_start(Puct *puct)
{
    empty_batch(puct);
    puct->root = puct->kind->make_root ? NULL : puct_find(puct, &puct->root_state);
    puct->visits = 0;
    puct->evaluating = false;
}

void puct_play(const Puct *puct, PuctState *state, Point move)
{
    state->tag = puct->kind->tag_after(puct, state, move);
    state->ended = move == PASS && state->input.board.last == PASS;
    evaluator_input_play(&state->input, move);
}

NodeValue puct_move_value(const Puct *puct, const SearchNode *node, int slot)
{
    NodeValue reply = puct_child(puct, node, slot)->mean;
    float bonus = node->moves[slot] == PASS ? puct->kind->pass_worth : 0;
    return (NodeValue){1 - reply.win, bonus - reply.lead};
}

/* It starts from the children each time, since another path may have changed them. Moves that are
 * worse than the average count for less, since nobody has to play them. */
void puct_update(const Puct *puct, SearchNode *node, int depth)
{
    float utilities[NODE_MOVES] = {0};
    float utility_sum = 0;
    WeightedValues moves = {0};
    for (int i = 0; i < node->tried; i++) {
        if (node->move_visits[i] > 0)
            utilities[i] = puct->kind->utility(puct, puct_move_value(puct, node, i), depth);
        utility_sum += utilities[i] * (float)node->move_visits[i];
        moves.visits += node->move_visits[i];
    }
    for (int i = 0; i < node->tried; i++) {
        if (node->move_visits[i] == 0)
            continue;
        float shortfall = fmaxf(0, utility_sum / (float)moves.visits - utilities[i]);
        float weight = (float)node->move_visits[i] / (1 + puct->tuning.value_weighting * shortfall);
        NodeValue value = puct_move_value(puct, node, i);
        moves.sum.win += weight * value.win;
        moves.sum.lead += weight * value.lead;
        moves.weight += weight;
    }
    node->visits = moves.visits + 1;
    if (moves.visits > 0)
        node->mean = puct->kind->mean(puct, node->own, moves);
}

/* The slot with the highest utility plus exploration term, or -1 if all are barred. */
static int select_slot(const Puct *puct, const SearchNode *node, int depth,
                       const SlotLimits *limits)
{
    const PuctKind *kind = puct->kind;
    const Tuning *tuning = &puct->tuning;
    float first_play =
        kind->utility(puct, node->mean, depth) - kind->first_play_reduction(puct, node, depth);
    float visits = (float)node->visits;
    float exploration =
        sqrtf(visits) * (tuning->cpuct + tuning->cpuct_log * logf(1 + visits / EXPLORATION_SPAN));
    float evenness = depth == 0 ? kind->root_evenness : 0;
    int best = -1;
    float best_score = -INFINITY;
    for (int i = 0; i < node->count; i++) {
        if (limits->barred >> i & 1)
            continue;
        float prior = (1 - evenness) * node->priors[i] + evenness / (float)node->count;
        float utility = node->move_visits[i] > 0
                            ? kind->utility(puct, puct_move_value(puct, node, i), depth)
                            : first_play;
        float score =
            utility + exploration * prior / (float)(1 + node->move_visits[i] + limits->pending[i]);
        if (score > best_score) {
            best_score = score;
            best = i;
        }
        /* Of the unvisited moves that follow, only the last can have a higher prior than this. */
        if (i >= node->tried)
            i = max_int(i, node->count - 2);
    }
    return best;
}

/* Steers a descent away from the paths in the batch, and from new nodes that would not fit. */
static SlotLimits limits_at(const Puct *puct, const SearchNode *node, int depth)
{
    SlotLimits limits = {0};
    for (const Path *other = puct->paths; other < puct->paths + puct->batch.count; other++) {
        if (other->depth > depth && other->nodes[depth] == node) {
            limits.pending[other->slots[depth]]++;
            limits.barred |= (uint32_t)(other->depth == depth + 1) << other->slots[depth];
        }
    }
    if (puct->graph.count + (uint32_t)puct->batch.count >= puct->graph.capacity)
        for (int i = 0; i < node->count; i++)
            limits.barred |= (uint32_t)(node->move_visits[i] == 0) << i;
    return limits;
}

static int select_legal_slot(const Puct *puct, const Path *path, const SearchNode *node)
{
    SlotLimits limits = limits_at(puct, node, path->depth);
    for (;;) {
        int slot = select_slot(puct, node, path->depth, &limits);
        if (slot < 0 || !puct->kind->forbids || !puct->kind->forbids(puct, path, node->moves[slot]))
            return slot;
        limits.barred |= 1U << slot;
    }
}

static bool is_on_path(const Path *path, const SearchNode *node)
{
    for (int i = 0; i < path->depth; i++)
        if (path->nodes[i] == node)
            return true;
    return false;
}

static bool is_in_batch(const Puct *puct, uint64_t key)
{
    for (int i = 0; i < puct->batch.count; i++)
        if (key_of(puct, &puct->paths[i].state) == key)
            return true;
    return false;
}

static Descent descend(Puct *puct, Path *path)
{
    path->state = puct->root_state;
    path->depth = 0;
    SearchNode *node = puct->root;
    if (!node)
        return DESCENT_NEW;
    while (node->count > 0 && path->depth < puct->kind->depth_limit && !is_on_path(path, node)) {
        int slot = select_legal_slot(puct, path, node);
        if (slot < 0)
            return puct->batch.count > 0 ? DESCENT_BLOCKED : DESCENT_KNOWN;
        puct_play(puct, &path->state, node->moves[slot]);
        path->nodes[path->depth] = node;
        path->slots[path->depth] = slot;
        path->hashes[path->depth++] = path->state.input.board.hash;
        if (node->children[slot] == NO_SEARCH_NODE) {
            uint64_t key = key_of(puct, &path->state);
            node->children[slot] = graph_find(&puct->graph, key);
            if (node->children[slot] == NO_SEARCH_NODE)
                return is_in_batch(puct, key) ? DESCENT_BLOCKED : DESCENT_NEW;
        }
        /* The child has more visits than this edge, through a transposition: back up its value and
         * stop. */
        SearchNode *child = puct_child(puct, node, slot);
        if (child->visits > node->move_visits[slot])
            break;
        node = child;
    }
    return DESCENT_KNOWN;
}

static void back_up(Puct *puct, const Path *path)
{
    for (int depth = path->depth; depth-- > 0;) {
        SearchNode *node = path->nodes[depth];
        int slot = path->slots[depth];
        assert(node->children[slot] != NO_SEARCH_NODE);
        node->move_visits[slot]++;
        node->tried = (int16_t)max_int(node->tried, slot + 1);
        puct_update(puct, node, depth);
    }
    puct->visits++;
    puct->evaluating = false;
}

static void add_leaf(Puct *puct, const Path *path, const Prediction *prediction)
{
    if (path->depth == 0 && puct->kind->make_root) {
        puct->root = puct->kind->make_root(puct, path, prediction);
        return;
    }
    SearchNodeId id = graph_add(&puct->graph, key_of(puct, &path->state));
    SearchNode *leaf = &puct->graph.nodes[id];
    puct->kind->expand(puct, path, prediction, leaf);
    leaf->mean = leaf->own;
    leaf->visits = 1;
    if (path->depth == 0)
        puct->root = leaf;
    else
        path->nodes[path->depth - 1]->children[path->slots[path->depth - 1]] = id;
}

/* A larger batch is faster, but its descents cannot learn from each other. That matters most while
 * the search is small. */
static int batch_wanted(const Puct *puct)
{
    int most = evaluator_batch_size(puct->batch.evaluator, puct->root_state.input.board.size);
    float visits = puct->root ? (float)puct->root->visits : 0;
    return min_int(most, 1 + (int)(visits * puct->tuning.batch_growth));
}

/* Descents that need no evaluation do not fill the batch, so it waits for only so many. */
static void fill_batch(Puct *puct)
{
    Batch *batch = &puct->batch;
    Path *path = &puct->paths[batch->count];
    Descent descent = descend(puct, path);
    path->state.input.optimism =
        path->depth > 0 ? puct->tuning.optimism : puct->tuning.root_optimism;
    if (descent == DESCENT_NEW)
        batch_add(batch, &path->state.input, rng_below(&puct->rng, SYMMETRIES));
    else if (descent == DESCENT_KNOWN)
        back_up(puct, path);
    int wanted = batch_wanted(puct);
    if (batch->count > 0 &&
        (batch->count >= wanted || descent == DESCENT_BLOCKED || ++puct->descents >= 2 * wanted))
        batch_step(batch);
}

void puct_step(Puct *puct)
{
    Batch *batch = &puct->batch;
    puct->evaluating = true;
    if (batch->stage == BATCH_FILLING) {
        fill_batch(puct);
    } else if (batch_step(batch)) {
        const Path *path = &puct->paths[puct->backed_up];
        add_leaf(puct, path, &batch->entries[puct->backed_up].prediction);
        back_up(puct, path);
        if (++puct->backed_up == batch->count)
            empty_batch(puct);
    }
}
