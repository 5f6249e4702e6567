#include "engine/puct/global.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"

#include <assert.h>

/* A move with a smaller share than this of the most visits is not trusted to be best. */
#define CONTENDER_SHARE 0.15F
/* Enough to rank any contender above the other moves, whatever its utility. */
#define CONTENDER_BONUS 8.0F
#define LEAST_PRIOR 1e-4F

static const GlobalSearch *search_of(const Puct *puct)
{
    return (const GlobalSearch *)puct;
}

/* Winning counts most. Points keep the play sensible when the winner is plain. */
static float utility(const Puct *puct, NodeValue value, int depth)
{
    const GlobalSearch *search = search_of(puct);
    float excess = value.lead - (depth % 2 ? -search->expected_lead : search->expected_lead);
    float scale = puct->tuning.lead_scale * (float)search->position.board.size;
    return 2 * value.win - 1 + puct->tuning.lead_weight * excess / (fabsf(excess) + scale);
}

static float first_play_reduction(const Puct *puct, const SearchNode *node, int depth)
{
    float explored = 0;
    for (int i = 0; i < node->tried; i++)
        explored += node->move_visits[i] > 0 ? node->priors[i] : 0;
    return (depth == 0 ? puct->tuning.root_fpu_reduction : puct->tuning.fpu_reduction) *
           sqrtf(explored);
}

static NodeValue mean(const Puct *puct, NodeValue own, WeightedValues moves)
{
    float own_share = puct->tuning.own_weight / (puct->tuning.own_weight + (float)moves.visits);
    float scale = (1 - own_share) / moves.weight;
    return (NodeValue){own.win * own_share + moves.sum.win * scale,
                       own.lead * own_share + moves.sum.lead * scale};
}

/* The tag is the depth while a restriction lasts, since the moves then depend on it. */
static int tag_after(const Puct *puct, const PuctState *state, Point move)
{
    (void)move;
    return min_int(state->tag + 1, search_of(puct)->restriction.depth);
}

/* The root's moves have been checked against the whole game already. */
static bool repeats_position(const Puct *puct, const Path *path, Point move)
{
    const Position *position = &search_of(puct)->position;
    const Board *board = &path->state.input.board;
    if (move == PASS || path->depth == 0)
        return false;
    uint64_t hash = board_hash_after(board, board->to_move, move);
    bool seen = false;
    for (int i = 0; i < position->recent_count; i++)
        seen |= position->recent[i] == hash;
    for (int i = 0; i < path->depth; i++)
        seen |= path->hashes[i] == hash;
    return seen;
}

/* A node gets the likeliest of the legal moves, and the root of those that are allowed. */
static void expand(const Puct *puct, const Path *path, const Prediction *prediction,
                   SearchNode *node)
{
    node->own = (NodeValue){prediction->win, prediction->lead};
    if (path->state.ended)
        return;
    const Board *board = &path->state.input.board;
    const PointSet *allowed = path->depth == 0 ? &search_of(puct)->position.allowed : NULL;
    const uint8_t *barred_until = search_of(puct)->restriction.until[board->to_move];
    WeightedMoves moves;
    moves.count = 0;
    FOR_EACH_POINT (point, board->size)
        if (path->depth >= barred_until[point] &&
            (allowed ? allowed->has[point] : board_is_legal(board, board->to_move, point)))
            moves.list[moves.count++] = (WeightedMove){point, prediction->logits[point]};
    if (path->depth >= barred_until[PASS] && (!allowed || allowed->has[PASS]))
        moves.list[moves.count++] = (WeightedMove){PASS, prediction->logits[PASS]};
    weighted_moves_rank(&moves, NODE_MOVES);

    node->count = (int16_t)min_int(moves.count, NODE_MOVES);
    float sharpness = 1 / puct->tuning.prior_temperature;
    float total = 0;
    for (int i = 0; i < node->count; i++) {
        float excess = moves.list[i].chance - moves.list[0].chance;
        node->moves[i] = (PackedPoint)moves.list[i].move;
        total += node->priors[i] = fmaxf(expf(excess * sharpness), LEAST_PRIOR);
    }
    for (int i = 0; i < node->count; i++)
        node->priors[i] /= total;
}

/* The root is always evaluated afresh. It takes over the visits of the same position's node. */
static SearchNode *make_root(Puct *puct, const Path *path, const Prediction *prediction)
{
    GlobalSearch *search = (GlobalSearch *)puct;
    SearchNode *root = &search->root;
    *root = (SearchNode){0};
    expand(puct, path, prediction, root);
    root->mean = root->own;
    const SearchNode *known = puct_find(puct, &path->state);
    for (int i = 0; known && i < root->count; i++) {
        for (int k = 0; k < known->tried; k++) {
            if (known->moves[k] == root->moves[i] && known->move_visits[k] > 0) {
                root->move_visits[i] = known->move_visits[k];
                root->children[i] = known->children[k];
                root->tried = (int16_t)(i + 1);
            }
        }
    }
    search->expected_lead = (known ? known : root)->mean.lead;
    puct_update(puct, root, 0);
    return root;
}

void global_init(GlobalSearch *search, const Evaluator *evaluator, Tuning tuning,
                 uint32_t node_limit)
{
    static const PuctKind kind = {.depth_limit = PUCT_DEPTH_LIMIT,
                                  .utility = utility,
                                  .first_play_reduction = first_play_reduction,
                                  .mean = mean,
                                  .tag_after = tag_after,
                                  .forbids = repeats_position,
                                  .expand = expand,
                                  .make_root = make_root};
    puct_init(&search->puct, &kind, evaluator, tuning, node_limit);
}

void global_start(GlobalSearch *search, const Position *position, uint64_t seed)
{
    Puct *puct = &search->puct;
    if (puct->graph.count > puct->graph.capacity / 2)
        puct_forget(puct);
    search->position = *position;
    search->position.restriction = NULL;
    search->restriction = position->restriction ? *position->restriction : (Restriction){0};
    position_to_input(position, &puct->root_state.input);
    uint64_t half_points = (uint64_t)lroundf(puct->root_state.input.area_komi * 2);
    puct->salt = rng_mix(half_points * STRIDE + position->board.size);
    const Rules *rules = &position->rules;
    puct->salt = rng_mix(puct->salt + (rules->set << 3 | rules->ko << 1 | rules->suicide));
    if (position->restriction)
        puct->salt ^= rng_mix(++search->restricted_searches);
    puct->rng = (Rng){seed};
    puct_start(puct);
}

/* Contenders rank by a lower confidence bound, above the rest by visits and prior. */
static void rank_slots(const Puct *puct, const SearchNode *node, int depth, WeightedMoves *slots)
{
    int most = 1;
    for (int i = 0; i < node->tried; i++)
        most = max_int(most, node->move_visits[i]);
    slots->count = node->count;
    for (int i = 0; i < node->count; i++) {
        float visits = (float)node->move_visits[i];
        float merit = (visits + node->priors[i]) / (float)most;
        if (visits >= CONTENDER_SHARE * (float)most)
            merit = CONTENDER_BONUS + utility(puct, puct_move_value(puct, node, i), depth) -
                    puct->tuning.lcb_margin / sqrtf(visits);
        slots->list[i] = (WeightedMove){i, merit};
    }
    weighted_moves_rank(slots, NODE_MOVES);
}

static Variation principal_variation(const Puct *puct, int slot)
{
    const SearchNode *node = puct->root;
    Variation line = {1, {node->moves[slot]}};
    while (line.count < VARIATION_LIMIT && node->move_visits[slot] > 0) {
        node = puct_child(puct, node, slot);
        if (node->tried == 0)
            break;
        WeightedMoves slots;
        rank_slots(puct, node, line.count, &slots);
        slot = slots.list[0].move;
        line.moves[line.count++] = node->moves[slot];
    }
    return line;
}

int global_candidates(const GlobalSearch *search, Candidate *candidates, int limit)
{
    const Puct *puct = &search->puct;
    const SearchNode *root = puct->root;
    assert(root && limit > 0);
    WeightedMoves slots;
    rank_slots(puct, root, 0, &slots);
    candidates[0] = (Candidate){PASS, 0, root->mean.win, root->mean.lead, {1, {PASS}}, 1};
    for (int i = 0; i < slots.count && i < limit; i++) {
        int slot = slots.list[i].move;
        int visits = root->move_visits[slot];
        NodeValue value = visits > 0 ? puct_move_value(puct, root, slot) : root->mean;
        candidates[i] = (Candidate){.move = root->moves[slot],
                                    .visits = visits,
                                    .chance = value.win,
                                    .lead = value.lead,
                                    .line = principal_variation(puct, slot),
                                    .prior = root->priors[slot]};
    }
    return clamp_int(slots.count, 1, limit);
}
