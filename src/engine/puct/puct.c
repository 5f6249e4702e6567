#include "engine/puct/puct.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"

/* Visits over which exploration grows by its tuned amount, and more slowly after. */
#define EXPLORATION_SPAN 500.0F
/* A move with a smaller share than this of the most visits is not trusted to be best. */
#define CONTENDER_SHARE 0.15F
#define LEAST_PRIOR 1e-4F

void puct_init(Puct *puct, const Network *network, Tuning tuning, uint32_t vertex_limit)
{
    puct->network = network;
    puct->tuning = tuning;
    puct->graph = (Graph){.capacity = vertex_limit};
}

void puct_free(Puct *puct)
{
    graph_free(&puct->graph);
}

void puct_forget(Puct *puct)
{
    graph_clear(&puct->graph);
    puct->rooted = puct->evaluating = false;
}

static Vertex *vertex_at(const Puct *puct, VertexId id)
{
    return &puct->graph.vertices[id];
}

/* Under a restriction, a position has other moves at another depth, and so is another vertex. */
static uint64_t key_of(const Puct *puct, const Board *board, bool ended)
{
    uint64_t state = (uint64_t)min_int(puct->path.depth, puct->restriction.depth) << 16 |
                     (uint64_t)board->ko << 4 | (uint64_t)ended << 3 |
                     (uint64_t)(board->last == PASS) << 2 | board->to_move;
    return board->hash ^ rng_mix(puct->salt + state);
}

static NodeValue for_opponent(NodeValue node_value)
{
    return (NodeValue){1 - node_value.win, -node_value.lead};
}

static NodeValue move_value(const Puct *puct, const Vertex *vertex, int slot)
{
    return for_opponent(vertex_at(puct, vertex->children[slot])->mean);
}

/* Winning counts most. Points keep the play sensible when the winner is plain. */
static float utility(const Puct *puct, NodeValue node_value, int depth)
{
    const Tuning *tuning = &puct->tuning;
    float excess = node_value.lead - (depth % 2 ? -puct->expected_lead : puct->expected_lead);
    float scale = tuning->lead_scale * (float)puct->position.board.size;
    return 2 * node_value.win - 1 + tuning->lead_weight * excess / (fabsf(excess) + scale);
}

/* Works out a vertex's visits and mean afresh, as another line may have changed its children.
 * Moves that are worse than the average count for less, since nobody has to play them. */
static void refresh(const Puct *puct, Vertex *vertex, int depth)
{
    float utilities[VERTEX_MOVES] = {0};
    float average = 0;
    int visits = 0;
    for (int i = 0; i < vertex->tried; i++) {
        if (vertex->move_visits[i] > 0)
            utilities[i] = utility(puct, move_value(puct, vertex, i), depth);
        average += utilities[i] * (float)vertex->move_visits[i];
        visits += vertex->move_visits[i];
    }
    vertex->visits = visits + 1;
    if (visits == 0)
        return;
    NodeValue sum = {0, 0};
    float total = 0;
    for (int i = 0; i < vertex->tried; i++) {
        if (vertex->move_visits[i] == 0)
            continue;
        float shortfall = fmaxf(0, average / (float)visits - utilities[i]);
        float weight =
            (float)vertex->move_visits[i] / (1 + puct->tuning.value_weighting * shortfall);
        NodeValue node_value = move_value(puct, vertex, i);
        sum.win += weight * node_value.win;
        sum.lead += weight * node_value.lead;
        total += weight;
    }
    float own_share = puct->tuning.own_weight / (puct->tuning.own_weight + (float)visits);
    float scale = (1 - own_share) / total;
    vertex->mean = (NodeValue){vertex->own.win * own_share + sum.win * scale,
                               vertex->own.lead * own_share + sum.lead * scale};
}

static bool repeats(const Puct *puct, Point move)
{
    const Path *path = &puct->path;
    if (move == PASS || path->depth == 0)
        return false;
    uint64_t hash = board_hash_after(&path->board, path->board.to_move, move);
    bool seen = false;
    for (int i = 0; i < puct->position.recent_count; i++)
        seen |= puct->position.recent[i] == hash;
    for (int i = 0; i < path->depth; i++)
        seen |= path->hashes[i] == hash;
    return seen;
}

/* The most urgent move that is not in the `barred` set of slots, or -1. */
static int select_slot(const Puct *puct, const Vertex *vertex, uint32_t barred)
{
    const Tuning *tuning = &puct->tuning;
    int depth = puct->path.depth;
    float explored = 0;
    for (int i = 0; i < vertex->tried; i++)
        explored += vertex->move_visits[i] > 0 ? vertex->priors[i] : 0;
    float fpu_reduction = depth == 0 ? tuning->root_fpu_reduction : tuning->fpu_reduction;
    float untried = utility(puct, vertex->mean, depth) - fpu_reduction * sqrtf(explored);
    float visits = (float)vertex->visits;
    float appeal =
        sqrtf(visits) * (tuning->cpuct + tuning->cpuct_log * logf(1 + visits / EXPLORATION_SPAN));
    int best = -1;
    float best_urgency = -INFINITY;
    for (int i = 0; i < vertex->count; i++) {
        bool visited = vertex->move_visits[i] > 0;
        if (barred >> i & 1 || (!visited && graph_is_full(&puct->graph)))
            continue;
        float value = visited ? utility(puct, move_value(puct, vertex, i), depth) : untried;
        float urgency = value + appeal * vertex->priors[i] / (float)(1 + vertex->move_visits[i]);
        if (urgency > best_urgency) {
            best_urgency = urgency;
            best = i;
        }
        if (i >= vertex->tried)
            break;
    }
    return best;
}

static Vertex *path_vertex(Puct *puct, int depth)
{
    return depth == 0 ? &puct->root : vertex_at(puct, puct->path.vertices[depth]);
}

static void back_up(Puct *puct)
{
    for (int depth = puct->path.depth; depth-- > 0;) {
        Vertex *vertex = path_vertex(puct, depth);
        int slot = puct->path.slots[depth];
        vertex->move_visits[slot]++;
        vertex->tried = (int16_t)max_int(vertex->tried, slot + 1);
        refresh(puct, vertex, depth);
    }
    puct->visits++;
}

/* Walks down. True if it ends on a position that has to be evaluated. */
static bool descend(Puct *puct)
{
    Path *path = &puct->path;
    Board *board = &path->board;
    for (Vertex *vertex = &puct->root; path->depth < PUCT_DEPTH_LIMIT - 1;) {
        uint32_t barred = 0;
        int slot = 0;
        while ((slot = select_slot(puct, vertex, barred)) >= 0 &&
               repeats(puct, vertex->moves[slot]))
            barred |= 1U << slot;
        if (slot < 0)
            break;
        path->ended = vertex->moves[slot] == PASS && board->last == PASS;
        board_play(board, board->to_move, vertex->moves[slot]);
        path->slots[path->depth] = slot;
        path->hashes[path->depth++] = board->hash;

        VertexId *child = &vertex->children[slot];
        if (*child == NO_VERTEX)
            *child = graph_find(&puct->graph, key_of(puct, board, path->ended));
        if (*child == NO_VERTEX)
            return true;
        path->vertices[path->depth] = *child;
        /* What other lines have learned of the child is news enough for this one. */
        if (vertex_at(puct, *child)->visits > vertex->move_visits[slot])
            break;
        vertex = vertex_at(puct, *child);
    }
    return false;
}

/* Gives a vertex the likeliest of the `allowed` moves, or of the legal ones if that is NULL. */
static void list_moves(const Puct *puct, Vertex *vertex, const PointSet *allowed)
{
    const Board *board = &puct->path.board;
    const float *logits = puct->evaluation.prediction.logits;
    const uint8_t *barred_until = puct->restriction.until[board->to_move];
    WeightedMoves moves;
    moves.count = 0;
    FOR_EACH_POINT (point, board->size)
        if (puct->path.depth >= barred_until[point] &&
            (allowed ? allowed->has[point] : board_is_legal(board, board->to_move, point)))
            moves.list[moves.count++] = (WeightedMove){point, logits[point]};
    if (puct->path.depth >= barred_until[PASS] && (!allowed || allowed->has[PASS]))
        moves.list[moves.count++] = (WeightedMove){PASS, logits[PASS]};
    weighted_moves_rank(&moves, VERTEX_MOVES);

    vertex->count = (int16_t)min_int(moves.count, VERTEX_MOVES);
    float sharpness = 1 / puct->tuning.prior_temperature;
    float total = 0;
    for (int i = 0; i < vertex->count; i++) {
        float excess = moves.list[i].chance - moves.list[0].chance;
        vertex->moves[i] = (PackedPoint)moves.list[i].move;
        total += vertex->priors[i] = fmaxf(expf(excess * sharpness), LEAST_PRIOR);
    }
    for (int i = 0; i < vertex->count; i++)
        vertex->priors[i] /= total;
}

static NodeValue leaf_value(const Puct *puct)
{
    return (NodeValue){puct->evaluation.prediction.win, puct->evaluation.prediction.lead};
}

/* The root is always evaluated afresh. It takes over the visits of the same position's vertex. */
static void plant_root(Puct *puct)
{
    Vertex *root = &puct->root;
    *root = (Vertex){.key = key_of(puct, &puct->position.board, false), .visits = 1};
    root->own = root->mean = leaf_value(puct);
    list_moves(puct, root, &puct->position.allowed);
    VertexId id = graph_find(&puct->graph, root->key);
    const Vertex *known = id == NO_VERTEX ? root : vertex_at(puct, id);
    for (int i = 0; known != root && i < root->count; i++) {
        for (int k = 0; k < known->tried; k++) {
            if (known->moves[k] == root->moves[i] && known->move_visits[k] > 0) {
                root->move_visits[i] = known->move_visits[k];
                root->children[i] = known->children[k];
                root->tried = (int16_t)(i + 1);
            }
        }
    }
    puct->expected_lead = known->mean.lead;
    refresh(puct, root, 0);
    puct->rooted = true;
    puct->visits++;
}

static void add_leaf(Puct *puct)
{
    const Path *path = &puct->path;
    VertexId id = graph_add(&puct->graph, key_of(puct, &path->board, path->ended));
    Vertex *leaf = vertex_at(puct, id);
    leaf->own = leaf->mean = leaf_value(puct);
    leaf->visits = 1;
    if (!path->ended)
        list_moves(puct, leaf, NULL);
    path_vertex(puct, path->depth - 1)->children[path->slots[path->depth - 1]] = id;
    back_up(puct);
}

void puct_start(Puct *puct, const Position *position, uint64_t seed)
{
    if (puct->graph.count > puct->graph.capacity / 2)
        puct_forget(puct);
    puct->position = *position;
    puct->komi = position_area_komi(position);
    puct->salt = rng_mix((uint64_t)lroundf(puct->komi * 2) * STRIDE + position->board.size);
    puct->restriction = position->restriction ? *position->restriction : (Restriction){0};
    puct->position.restriction = NULL;
    if (position->restriction)
        puct->salt ^= rng_mix(++puct->restricted_searches);
    puct->rng = (Rng){seed};
    puct->rooted = puct->evaluating = false;
    puct->visits = puct->evaluations = 0;
}

void puct_step(Puct *puct)
{
    Path *path = &puct->path;
    if (puct->evaluating) {
        puct->evaluating = !evaluation_step(&puct->evaluation);
        if (puct->evaluating)
            return;
        puct->evaluations++;
        (puct->rooted ? add_leaf : plant_root)(puct);
        return;
    }
    path->board = puct->position.board;
    path->depth = 0;
    path->ended = false;
    puct->evaluating = !puct->rooted || descend(puct);
    if (puct->evaluating)
        evaluation_start(&puct->evaluation, puct->network, &path->board, puct->komi,
                         rng_below(&puct->rng, SYMMETRIES));
    else
        back_up(puct);
}

int puct_total_visits(const Puct *puct)
{
    return puct->rooted ? puct->root.visits : 0;
}

/* Contenders rank by a cautious estimate of their worth, above the rest by visits and prior. */
static void rank_moves(const Puct *puct, const Vertex *vertex, int depth, WeightedMoves *slots)
{
    int most = 1;
    for (int i = 0; i < vertex->tried; i++)
        most = max_int(most, vertex->move_visits[i]);
    for (slots->count = 0; slots->count < vertex->count; slots->count++) {
        int i = slots->count;
        float visits = (float)vertex->move_visits[i];
        float merit = (visits + vertex->priors[i]) / (float)most;
        if (visits >= CONTENDER_SHARE * (float)most)
            merit = 8 + utility(puct, move_value(puct, vertex, i), depth) -
                    puct->tuning.lcb_margin / sqrtf(visits);
        slots->list[i] = (WeightedMove){i, merit};
    }
    weighted_moves_rank(slots, VERTEX_MOVES);
}

int puct_choices(const Puct *puct, Choice *choices, int limit)
{
    const Vertex *root = &puct->root;
    WeightedMoves slots;
    rank_moves(puct, root, 0, &slots);
    choices[0] = (Choice){PASS, 0, root->mean.win, root->mean.lead, 1};
    for (int i = 0; i < slots.count && i < limit; i++) {
        int slot = slots.list[i].move;
        int visits = root->move_visits[slot];
        NodeValue node_value = visits > 0 ? move_value(puct, root, slot) : root->mean;
        choices[i] = (Choice){root->moves[slot], visits, node_value.win, node_value.lead,
                              root->priors[slot]};
    }
    return clamp_int(slots.count, 1, limit);
}

Point puct_draw(const Puct *puct, float temperature, Rng *rng)
{
    const Vertex *root = &puct->root;
    WeightedMoves moves = {.count = root->count};
    float total = 0;
    for (int i = 0; i < root->count; i++) {
        float share = ((float)root->move_visits[i] + root->priors[i]) / (float)root->visits;
        moves.list[i] = (WeightedMove){root->moves[i], powf(share, 1 / temperature)};
        total += moves.list[i].chance;
    }
    for (int i = 0; i < root->count; i++)
        moves.list[i].chance /= total;
    return weighted_moves_draw(&moves, rng);
}

int puct_line(const Puct *puct, Point first, Point *line, int limit)
{
    const Vertex *vertex = &puct->root;
    int slot = 0;
    while (slot < vertex->count && vertex->moves[slot] != first)
        slot++;
    int length = 0;
    line[length++] = first;
    while (length < limit && slot < vertex->count && vertex->move_visits[slot] > 0) {
        vertex = vertex_at(puct, vertex->children[slot]);
        if (vertex->tried == 0)
            break;
        WeightedMoves slots;
        rank_moves(puct, vertex, length, &slots);
        slot = slots.list[0].move;
        line[length++] = vertex->moves[slot];
    }
    return length;
}
