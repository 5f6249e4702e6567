#include "engine/puct/local.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"

#include <assert.h>

/* All in points. */
#define PASS_WORTH 3.0F /* a move elsewhere */
#define KO_PRICE 7.0F
#define EXPLORATION 16.0F
#define FIRST_PLAY_REDUCTION 2.0F
#define VALUE_WEIGHTING 0.4F /* see puct_update */

/* A tesuji is a move that the evaluator does not expect, so its priors are flattened. */
#define PRIOR_TEMPERATURE 1.6F
#define ROOT_EVENNESS 0.3F
#define PASS_PRIOR 0.05F

enum { NODE_LIMIT = 200000, DEPTH_LIMIT = 60, FREE_RETAKES = 2, FEWEST_LINE_VISITS = 4 };

/* A state's tag says whether the solver has paid for a ko, and counts the opponent's retakes. */
enum { TAG_PAID = 1, TAG_RETAKE = 2 };

static const LocalFight *fight_of(const Puct *puct)
{
    return &((const LocalSearch *)puct)->fight;
}

static bool is_solvers_turn(const Puct *puct, const PuctState *state)
{
    return state->input.board.to_move == fight_of(puct)->board.to_move;
}

static int tag_after(const Puct *puct, const PuctState *state, Point move)
{
    if (move != state->input.board.ko)
        return state->tag;
    return is_solvers_turn(puct, state) ? state->tag | TAG_PAID : state->tag + TAG_RETAKE;
}

static float utility(const Puct *puct, NodeValue value, int depth)
{
    (void)puct, (void)depth;
    return value.lead;
}

static float first_play_reduction(const Puct *puct, const SearchNode *node, int depth)
{
    (void)puct, (void)node, (void)depth;
    return FIRST_PLAY_REDUCTION;
}

/* The node's own value counts as one visit. */
static NodeValue mean(const Puct *puct, NodeValue own, WeightedValues moves)
{
    (void)puct;
    float total = own.lead + moves.sum.lead / moves.weight * (float)moves.visits;
    return (NodeValue){.lead = total / (float)(moves.visits + 1)};
}

static bool may_play(const Puct *puct, const Path *path, Point point)
{
    const Board *board = &path->state.input.board;
    int tag = path->state.tag;
    if (point == board->ko)
        return path->depth > 0 && (is_solvers_turn(puct, &path->state) ||
                                   (tag / TAG_RETAKE < FREE_RETAKES && !(tag & TAG_PAID)));
    return fight_of(puct)->zone.has[point] && board_is_legal(board, board->to_move, point);
}

static void list_moves(const Puct *puct, const Path *path, const float *logits, SearchNode *node)
{
    const Board *board = &path->state.input.board;
    WeightedMoves moves;
    float highest = -INFINITY;
    moves.count = 0;
    FOR_EACH_POINT (point, board->size) {
        if (may_play(puct, path, point)) {
            moves.list[moves.count++] = (WeightedMove){point, logits[point]};
            highest = point == board->ko ? highest : fmaxf(highest, logits[point]);
        }
    }
    /* The evaluator takes the ko for illegal, and says nothing useful of it. */
    for (int i = 0; i < moves.count; i++)
        moves.list[i].chance = moves.list[i].move == board->ko
                                   ? 1
                                   : expf((moves.list[i].chance - highest) / PRIOR_TEMPERATURE);
    weighted_moves_rank(&moves, NODE_MOVES - 1);
    moves.count = min_int(moves.count, NODE_MOVES - 1);
    weighted_moves_normalize(&moves);
    moves.list[moves.count++] = (WeightedMove){PASS, board->last == PASS ? 0.5F : PASS_PRIOR};
    for (int i = 0; i < moves.count; i++) {
        node->moves[i] = (PackedPoint)moves.list[i].move;
        node->priors[i] = moves.list[i].chance;
    }
    node->count = (int16_t)moves.count;
}

static void expand(const Puct *puct, const Path *path, const Prediction *prediction,
                   SearchNode *node)
{
    const PuctState *state = &path->state;
    float value = !(state->tag & TAG_PAID)       ? 0
                  : is_solvers_turn(puct, state) ? -KO_PRICE
                                                 : KO_PRICE;
    FOR_EACH_POINT (point, state->input.board.size)
        value += fight_of(puct)->stakes[point] * prediction->ownership[point];
    node->own.lead = value;
    if (!state->ended)
        list_moves(puct, path, prediction->logits, node);
}

void local_start(LocalSearch *search, const Evaluator *evaluator, const LocalFight *fight)
{
    static const PuctKind kind = {.depth_limit = DEPTH_LIMIT,
                                  .pass_worth = PASS_WORTH,
                                  .root_evenness = ROOT_EVENNESS,
                                  .utility = utility,
                                  .first_play_reduction = first_play_reduction,
                                  .mean = mean,
                                  .tag_after = tag_after,
                                  .expand = expand};
    Tuning tuning = {.cpuct = EXPLORATION,
                     .value_weighting = VALUE_WEIGHTING,
                     .batch_growth = tuning_default().batch_growth};
    puct_init(&search->puct, &kind, evaluator, tuning, NODE_LIMIT);
    search->puct.rng = (Rng){1};
    search->fight = *fight;
    search->fight.board.last = search->fight.board.before_last = NO_POINT;
    local_set_root(search, NO_POINT);
}

void local_set_root(LocalSearch *search, Point move)
{
    PuctState *root = &search->puct.root_state;
    *root = (PuctState){0};
    evaluator_input_init(&root->input, &search->fight.board, search->fight.komi);
    if (move != NO_POINT)
        puct_play(&search->puct, root, move);
    puct_start(&search->puct);
}

/* The slot at this place in the order of visits, or -1. */
static int slot_by_visits(const SearchNode *node, int place)
{
    WeightedMoves slots = {.count = node->count};
    for (int i = 0; i < node->count; i++)
        slots.list[i] = (WeightedMove){i, (float)node->move_visits[i] + node->priors[i]};
    weighted_moves_rank(&slots, place + 1);
    return place < slots.count ? slots.list[place].move : -1;
}

bool local_line(const LocalSearch *search, int place, LocalLine *line)
{
    assert(search->puct.root);
    const Puct *puct = &search->puct;
    const SearchNode *node = puct->root;
    PuctState state = puct->root_state;
    int slot = slot_by_visits(node, place);
    if (slot < 0)
        return false;
    NodeValue value = node->move_visits[slot] > 0 ? puct_move_value(puct, node, slot) : node->mean;
    *line = (LocalLine){.visits = node->move_visits[slot], .value = value.lead};
    /* The line that is shown ends where someone plays elsewhere, or retakes a ko. */
    bool shown = true;
    for (int depth = 0; depth < DEPTH_LIMIT; depth++) {
        Point move = node->moves[slot];
        shown &= depth == 0 || (move != PASS && move != state.input.board.ko &&
                                line->moves[0] != PASS && line->count < LOCAL_LINE_LIMIT);
        if (shown)
            line->moves[line->count++] = move;
        puct_play(puct, &state, move);
        if (node->move_visits[slot] == 0)
            break;
        node = puct_child(puct, node, slot);
        slot = slot_by_visits(node, 0);
        if (slot < 0 || node->move_visits[slot] < FEWEST_LINE_VISITS)
            break;
    }
    line->ko = state.tag & TAG_PAID;
    line->end = state.input.board;
    return true;
}
