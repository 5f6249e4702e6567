#include "engine/mcts/mcts.h"

#include "engine/mcts/playout.h"
#include "engine/patterns/prior.h"

#include <string.h>

enum {
    TREE_BYTES = 200 << 20,
    DEPTH_LIMIT = 128,
    ROOT_BLOCKS = 2,  /* that the root starts with */
    WIDEN_GROWTH = 4, /* each further block takes this many times the visits */
    FEW_MOVES = 12,   /* with no more than this left, a pass is a serious candidate */
};

#define BANNED (-1.0F)
#define PASS_CHANCE 0.0005F
#define LATE_PASS_CHANCE 0.03F
/* Rewards from searches whose score weights differ by more than this do not mix. */
#define SCORE_WEIGHT_TOLERANCE 0.12F

typedef struct {
    Block *block;
    int slot;
} Edge;

/* One walk from the root to the end of a playout. */
typedef struct {
    Board board;
    int depth;
    Block *nodes[DEPTH_LIMIT];
    Edge edges[DEPTH_LIMIT];
    uint64_t hashes[DEPTH_LIMIT];
    Playout playout;
} Descent;

void mcts_init(Mcts *mcts, const Patterns *patterns, const PlayoutPolicy *policy,
               const Tuning *tuning)
{
    *mcts =
        (Mcts){.patterns = patterns, .policy = policy, .tuning = tuning, .pool.limit = TREE_BYTES};
}

void mcts_free(Mcts *mcts)
{
    node_pool_free(&mcts->pool);
    mcts->root = NULL;
}

void mcts_forget(Mcts *mcts)
{
    node_pool_drop(&mcts->pool, mcts->root);
    mcts->root = NULL;
}

/* The moves, with their priors, that a node does not have yet. */
static void list_new_moves(Mcts *mcts, const Block *node, const Board *board, bool at_root,
                           WeightedMoves *candidates)
{
    prior_list(mcts->patterns, board, mcts->tuning->ladders > 0, candidates);
    float pass_chance = candidates->count <= FEW_MOVES ? LATE_PASS_CHANCE : PASS_CHANCE;
    candidates->list[candidates->count++] = (WeightedMove){PASS, pass_chance};

    PointSet known = {0};
    for (const Block *block = node; block; block = block->more)
        for (int i = 0; i < BLOCK_MOVES; i++)
            known.has[block->move[i]] = true;
    int kept = 0;
    for (int i = 0; i < candidates->count; i++) {
        WeightedMove candidate = candidates->list[i];
        if (mcts->tuning->priors == 0)
            candidate.chance = PASS_CHANCE * (1 + rng_unit(&mcts->rng));
        if (!known.has[candidate.move] && (!at_root || mcts->position.allowed.has[candidate.move]))
            candidates->list[kept++] = candidate;
    }
    candidates->count = kept;
}

/* Gives the node at `link` its next likeliest moves, creating it if need be. */
static void widen(Mcts *mcts, Block **link, const Board *board)
{
    if (node_pool_is_full(&mcts->pool))
        return;
    const Tuning *tuning = mcts->tuning;
    WeightedMoves candidates;
    list_new_moves(mcts, *link, board, link == &mcts->root, &candidates);
    weighted_moves_rank(&candidates, BLOCK_MOVES);

    Block *block = node_pool_take(&mcts->pool);
    for (int i = 0; i < BLOCK_MOVES; i++) {
        bool used = i < candidates.count;
        block->move[i] = (PackedPoint)(used ? candidates.list[i].move : NO_POINT);
        block->prior[i] = used ? powf(candidates.list[i].chance, tuning->prior_power) : BANNED;
        block->rave_visits[i] = tuning->rave_start;
        block->rave_reward[i] = block->move[i] == PASS ? 0 : tuning->rave_start / 2;
    }
    float widen_at = tuning->priors > 0 ? tuning->widen_visits : 0;
    Block **end = link;
    for (; *end; end = &(*end)->more)
        widen_at *= WIDEN_GROWTH;
    *end = block;
    (*link)->widen_at = candidates.count > BLOCK_MOVES ? widen_at : INFINITY;
}

/* The most urgent move of a node; no block if all are banned. */
static Edge select_edge(const Tuning *tuning, Block *node)
{
    const float per_rave_span = 1 / tuning->rave_span;
    const float per_prior_span = 1 / tuning->prior_span;
    const float neglect = tuning->exploration * sqrtf(node->total);
    Edge best = {NULL, 0};
    float best_urgency = -1;
    for (Block *block = node; block; block = block->more) {
        float urgency[BLOCK_MOVES];
        for (int i = 0; i < BLOCK_MOVES; i++) {
            /* RAVE's results count as the move's own, but never as more than rave_span of them. */
            float visits = block->visits[i];
            float dilution = 1 + block->rave_visits[i] * per_rave_span;
            float value = (block->reward[i] * dilution + block->rave_reward[i]) /
                          (visits * dilution + block->rave_visits[i]);
            float appeal = tuning->prior_bias / sqrtf(1 + visits * per_prior_span);
            urgency[i] = value + block->prior[i] * (appeal + neglect / (1 + visits));
        }
        for (int i = 0; i < BLOCK_MOVES; i++) {
            if (urgency[i] > best_urgency && block->prior[i] >= 0) {
                best_urgency = urgency[i];
                best = (Edge){block, i};
            }
        }
    }
    return best;
}

static bool repeats(const Mcts *mcts, const Descent *descent)
{
    bool seen = false;
    for (int i = 0; i < mcts->position.recent_count; i++)
        seen |= mcts->position.recent[i] == descent->board.hash;
    for (int i = 0; i < descent->depth; i++)
        seen |= descent->hashes[i] == descent->board.hash;
    return seen;
}

/* Walks down to a leaf, growing the tree on the way. False if it met a move that repeats a
 * position, which is banned from then on. */
static bool descend(Mcts *mcts, Descent *descent)
{
    const Tuning *tuning = mcts->tuning;
    Board *board = &descent->board;
    *board = mcts->position.board;
    descent->depth = 0;
    for (Block **link = &mcts->root; *link && descent->depth < DEPTH_LIMIT;) {
        if ((*link)->total >= (*link)->widen_at)
            widen(mcts, link, board);
        Edge edge = select_edge(tuning, *link);
        if (!edge.block)
            break;
        Point move = edge.block->move[edge.slot];
        bool ends_game = move == PASS && board->last == PASS;
        board_play(board, board->to_move, move);
        if (descent->depth > 0 && move != PASS && edge.block->visits[edge.slot] == 0 &&
            repeats(mcts, descent)) {
            edge.block->prior[edge.slot] = BANNED;
            return false;
        }
        descent->nodes[descent->depth] = *link;
        descent->edges[descent->depth] = edge;
        descent->hashes[descent->depth++] = board->hash;
        if (ends_game)
            break;
        link = &edge.block->child[edge.slot];
        if (!*link && edge.block->visits[edge.slot] >= tuning->expand_visits)
            widen(mcts, link, board);
    }
    return true;
}

static float win_share(float margin)
{
    return margin == 0 ? 0.5F : (float)(margin > 0);
}

static float black_reward(ScoreUtility score_utility, float margin)
{
    float excess = margin - score_utility.centre;
    float bonus = 0.5F + 0.5F * excess / (fabsf(excess) + score_utility.spread);
    return (1 - score_utility.weight) * win_share(margin) + score_utility.weight * bonus;
}

/* `reward` is for the side to move at the root. */
static void update(const Mcts *mcts, const Descent *descent, float reward)
{
    /* By the parity of depth: 1 where that side was the first to play a point from here on. */
    float first[2][POINT_LIMIT];
    memset(first, 0, sizeof first);
    for (int i = mcts->tuning->rave > 0 ? descent->playout.count : 0; i-- > 0;) {
        int side = (descent->depth + i) % 2;
        first[side][descent->playout.moves[i]] = 1;
        first[!side][descent->playout.moves[i]] = 0;
    }
    for (int depth = descent->depth; depth-- > 0;) {
        int side = depth % 2;
        float gain = side ? 1 - reward : reward;
        Edge edge = descent->edges[depth];
        Point move = edge.block->move[edge.slot];
        edge.block->visits[edge.slot]++;
        edge.block->reward[edge.slot] += gain;
        descent->nodes[depth]->total++;
        if (mcts->tuning->rave == 0)
            continue;

        first[side][PASS] = 0;
        first[side][move] = 1;
        first[!side][move] = 0;
        for (Block *block = descent->nodes[depth]; block; block = block->more) {
            for (int i = 0; i < BLOCK_MOVES; i++) {
                float played = first[side][block->move[i]];
                block->rave_visits[i] += played;
                block->rave_reward[i] += played * gain;
            }
        }
    }
}

void mcts_step(Mcts *mcts)
{
    Descent descent;
    while (!descend(mcts, &descent)) {
    }
    playout_run(mcts->policy, &descent.board, &mcts->rng, &descent.playout);
    float margin = (float)playout_margin(&descent.board) - mcts->komi;
    float reward = black_reward(mcts->score_utility, margin);
    if (mcts->position.board.to_move == WHITE) {
        reward = 1 - reward;
        margin = -margin;
    }
    update(mcts, &descent, reward);

    Edge edge = descent.depth > 0 ? descent.edges[0] : (Edge){NULL, 0};
    Outcomes *outcomes = &mcts->outcomes[edge.block ? edge.block->move[edge.slot] : PASS];
    outcomes->count++;
    outcomes->wins += win_share(margin);
    outcomes->margin += margin;
    mcts->playouts++;
}

static Block **find_child(Block *node, Point move)
{
    for (Block *block = node; block && move != NO_POINT; block = block->more)
        for (int i = 0; i < BLOCK_MOVES; i++)
            if (block->move[i] == move)
                return &block->child[i];
    return NULL;
}

/* Cuts loose the subtree that `moves` lead to, if they lead to `target`. */
static Block *detach(Mcts *mcts, const Point *moves, int count, const Board *target)
{
    Board board = mcts->position.board;
    Block **link = &mcts->root;
    for (int i = 0; i < count; i++) {
        link = find_child(*link, moves[i]);
        if (!link || !*link)
            return NULL;
        board_play(&board, board.to_move, moves[i]);
    }
    if (board.hash != target->hash || board.to_move != target->to_move)
        return NULL;
    Block *subtree = *link;
    *link = NULL;
    return subtree;
}

static Block *reusable_subtree(Mcts *mcts, const Position *position, ScoreUtility score_utility)
{
    const Board *board = &position->board;
    if (mcts->tuning->reuse == 0 || board->size != mcts->position.board.size ||
        position->komi != mcts->position.komi ||
        position->rules.scoring != mcts->position.rules.scoring ||
        fabsf(score_utility.weight - mcts->score_utility.weight) > SCORE_WEIGHT_TOLERANCE)
        return NULL;
    const Point moves[] = {board->before_last, board->last};
    Block *subtree = detach(mcts, moves, 2, board);
    return subtree ? subtree : detach(mcts, moves + 1, 1, board);
}

void mcts_start(Mcts *mcts, const Position *position, ScoreUtility score_utility, uint64_t seed)
{
    Block *subtree = reusable_subtree(mcts, position, score_utility);
    mcts_forget(mcts);
    mcts->root = subtree;
    mcts->position = *position;
    mcts->komi = position_area_komi(position);
    mcts->score_utility = score_utility;
    mcts->rng = (Rng){seed};
    mcts->playouts = 0;
    memset(mcts->outcomes, 0, sizeof mcts->outcomes);

    int open_moves = 0;
    for (Block *block = subtree; block; block = block->more) {
        for (int i = 0; i < BLOCK_MOVES; i++) {
            if (!position->allowed.has[block->move[i]])
                block->prior[i] = BANNED;
            open_moves += block->prior[i] >= 0;
        }
    }
    for (int blocks = open_moves / BLOCK_MOVES; blocks < ROOT_BLOCKS; blocks++)
        if (!mcts->root || isfinite(mcts->root->widen_at))
            widen(mcts, &mcts->root, &position->board);
}

void mcts_change_score_utility(Mcts *mcts, ScoreUtility score_utility)
{
    Position position = mcts->position;
    int playouts = mcts->playouts;
    mcts_forget(mcts);
    mcts_start(mcts, &position, score_utility, rng_next(&mcts->rng));
    mcts->playouts = playouts;
}

static Candidate candidate_of(const Mcts *mcts, Point move, float visits)
{
    const Outcomes *outcomes = &mcts->outcomes[move];
    Candidate candidate = {.move = move, .visits = (int)visits, .chance = 0.5F};
    if (outcomes->count > 0) {
        candidate.chance = outcomes->wins / outcomes->count;
        candidate.lead = outcomes->margin / outcomes->count;
    }
    return candidate;
}

int mcts_candidates(const Mcts *mcts, Candidate *candidates, int limit)
{
    int count = 0;
    for (const Block *block = mcts->root; block; block = block->more) {
        for (int i = 0; i < BLOCK_MOVES; i++) {
            if (block->prior[i] < 0)
                continue;
            Candidate candidate = candidate_of(mcts, block->move[i], block->visits[i]);
            int at = count < limit ? count++ : limit;
            for (; at > 0 && candidates[at - 1].visits < candidate.visits; at--)
                if (at < limit)
                    candidates[at] = candidates[at - 1];
            if (at < limit)
                candidates[at] = candidate;
        }
    }
    if (count == 0)
        candidates[count++] = candidate_of(mcts, PASS, 0);
    return count;
}
