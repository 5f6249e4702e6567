#include "engine/puct/local.h"

#include "base/numbers.h"

/* All in points. */
#define PASS_WORTH 3.0F /* a move elsewhere */
#define KO_PRICE 7.0F
#define EXPLORATION 16.0F
#define FIRST_PLAY_REDUCTION 2.0F
#define VALUE_WEIGHTING 0.4F /* see refresh */

/* A tesuji is a move that the network does not expect, so its priors are flattened. */
#define PRIOR_TEMPERATURE 1.6F
#define ROOT_EVENNESS 0.3F /* the share of the priors that is spread evenly */
#define PASS_PRIOR 0.05F

enum { POSITION_LIMIT = 200000, FREE_RETAKES = 2, FEWEST_LINE_VISITS = 4 };

static Vertex *vertex_at(const LocalSearch *search, VertexId id)
{
    return &search->graph.vertices[id];
}

static uint64_t key_of(const LocalState *state)
{
    const Board *board = &state->board;
    uint64_t rest = (uint64_t)board->ko << 8 | (uint64_t)state->free_retakes << 5 |
                    (uint64_t)state->paid << 4 | (uint64_t)state->ended << 3 |
                    (uint64_t)(board->last == PASS) << 2 | board->to_move;
    return board->hash ^ rng_mix(rest);
}

static bool is_solvers_turn(const LocalSearch *search, const LocalState *state)
{
    return state->board.to_move == search->fight.board.to_move;
}

static void play(const LocalSearch *search, LocalState *state, Point move)
{
    Board *board = &state->board;
    if (move == board->ko && is_solvers_turn(search, state))
        state->paid = true;
    else if (move == board->ko)
        state->free_retakes++;
    state->ended = move == PASS && board->last == PASS;
    board_play(board, board->to_move, move);
}

static float move_value(const LocalSearch *search, const Vertex *vertex, int slot)
{
    return (vertex->moves[slot] == PASS ? PASS_WORTH : 0) -
           vertex_at(search, vertex->children[slot])->mean.lead;
}

/* A move counts for less in the mean the further it falls short, as nobody has to play it. */
static void refresh(const LocalSearch *search, Vertex *vertex)
{
    float average = 0;
    int visits = 0;
    for (int i = 0; i < vertex->count; i++) {
        if (vertex->move_visits[i] > 0)
            average += move_value(search, vertex, i) * (float)vertex->move_visits[i];
        visits += vertex->move_visits[i];
    }
    float sum = 0;
    float total = 0;
    for (int i = 0; i < vertex->count; i++) {
        if (vertex->move_visits[i] == 0)
            continue;
        float value = move_value(search, vertex, i);
        float shortfall = fmaxf(0, average / (float)visits - value);
        float weight = (float)vertex->move_visits[i] / (1 + VALUE_WEIGHTING * shortfall);
        sum += weight * value;
        total += weight;
    }
    vertex->visits = visits + 1;
    vertex->mean.lead = (vertex->own.lead + sum / total * (float)visits) / (float)vertex->visits;
}

static int select_slot(const LocalSearch *search, const Vertex *vertex)
{
    float evenness = search->depth == 0 ? ROOT_EVENNESS : 0;
    float appeal = EXPLORATION * sqrtf((float)vertex->visits);
    int best = 0;
    float best_urgency = -INFINITY;
    for (int i = 0; i < vertex->count; i++) {
        float prior = (1 - evenness) * vertex->priors[i] + evenness / (float)vertex->count;
        float value = vertex->move_visits[i] > 0 ? move_value(search, vertex, i)
                                                 : vertex->mean.lead - FIRST_PLAY_REDUCTION;
        float urgency = value + appeal * prior / (float)(1 + vertex->move_visits[i]);
        if (urgency > best_urgency) {
            best_urgency = urgency;
            best = i;
        }
    }
    return best;
}

static void back_up(LocalSearch *search)
{
    while (search->depth-- > 0) {
        Vertex *vertex = vertex_at(search, search->path[search->depth]);
        vertex->move_visits[search->slots[search->depth]]++;
        refresh(search, vertex);
    }
    search->visits++;
}

static bool is_on_path(const LocalSearch *search, VertexId id)
{
    for (int i = 0; i < search->depth; i++)
        if (search->path[i] == id)
            return true;
    return false;
}

/* Walks down. True if it ends on a position that has to be evaluated. */
static bool descend(LocalSearch *search)
{
    search->state = search->root;
    search->depth = 0;
    VertexId id = search->root_id;
    while (id != NO_VERTEX) {
        Vertex *vertex = vertex_at(search, id);
        if (vertex->count == 0 || search->depth == LOCAL_DEPTH_LIMIT || is_on_path(search, id))
            return false;
        int slot = select_slot(search, vertex);
        search->path[search->depth] = id;
        search->slots[search->depth++] = slot;
        play(search, &search->state, vertex->moves[slot]);
        if (vertex->children[slot] == NO_VERTEX)
            vertex->children[slot] = graph_find(&search->graph, key_of(&search->state));
        id = vertex->children[slot];
        /* What other lines have learned of the child is news enough for this one. */
        if (id != NO_VERTEX && vertex_at(search, id)->visits > vertex->move_visits[slot])
            return false;
    }
    return true;
}

static bool may_play(const LocalSearch *search, Point point)
{
    const LocalState *state = &search->state;
    const Board *board = &state->board;
    if (point == board->ko)
        return search->depth > 0 && (is_solvers_turn(search, state) ||
                                     (state->free_retakes < FREE_RETAKES && !state->paid));
    return search->fight.zone.has[point] && board_is_legal(board, board->to_move, point);
}

static void list_moves(const LocalSearch *search, Vertex *vertex)
{
    const Board *board = &search->state.board;
    const float *logits = search->evaluation.prediction.logits;
    WeightedMoves moves;
    float highest = -INFINITY;
    moves.count = 0;
    FOR_EACH_POINT (point, board->size) {
        if (may_play(search, point)) {
            moves.list[moves.count++] = (WeightedMove){point, logits[point]};
            highest = point == board->ko ? highest : fmaxf(highest, logits[point]);
        }
    }
    /* The network takes the ko for illegal, and says nothing useful of it. */
    for (int i = 0; i < moves.count; i++)
        moves.list[i].chance = moves.list[i].move == board->ko
                                   ? 1
                                   : expf((moves.list[i].chance - highest) / PRIOR_TEMPERATURE);
    weighted_moves_rank(&moves, VERTEX_MOVES - 1);
    moves.count = min_int(moves.count, VERTEX_MOVES - 1);
    weighted_moves_normalize(&moves);
    moves.list[moves.count++] = (WeightedMove){PASS, board->last == PASS ? 0.5F : PASS_PRIOR};
    for (int i = 0; i < moves.count; i++) {
        vertex->moves[i] = (PackedPoint)moves.list[i].move;
        vertex->priors[i] = moves.list[i].chance;
    }
    vertex->count = (int16_t)moves.count;
}

static void add_leaf(LocalSearch *search)
{
    const LocalState *state = &search->state;
    VertexId id = graph_add(&search->graph, key_of(state));
    Vertex *leaf = vertex_at(search, id);
    float value = !state->paid ? 0 : is_solvers_turn(search, state) ? -KO_PRICE : KO_PRICE;
    FOR_EACH_POINT (point, state->board.size)
        value += search->fight.stakes[point] * search->evaluation.prediction.ownership[point];
    leaf->own.lead = leaf->mean.lead = value;
    leaf->visits = 1;
    if (!state->ended)
        list_moves(search, leaf);
    if (search->depth == 0)
        search->root_id = id;
    else
        vertex_at(search, search->path[search->depth - 1])
            ->children[search->slots[search->depth - 1]] = id;
    back_up(search);
}

void local_start(LocalSearch *search, const Network *network, const LocalFight *fight)
{
    search->network = network;
    search->fight = *fight;
    search->fight.board.last = search->fight.board.before_last = NO_POINT;
    search->graph = (Graph){.capacity = POSITION_LIMIT};
    search->rng = (Rng){1};
    local_set_root(search, NO_POINT);
}

void local_free(LocalSearch *search)
{
    graph_free(&search->graph);
}

void local_set_root(LocalSearch *search, Point move)
{
    search->root = (LocalState){.board = search->fight.board};
    if (move != NO_POINT)
        play(search, &search->root, move);
    search->root_id = graph_find(&search->graph, key_of(&search->root));
    search->visits = 0;
    search->evaluating = false;
}

void local_step(LocalSearch *search)
{
    if (search->evaluating) {
        search->evaluating = !evaluation_step(&search->evaluation);
        if (!search->evaluating)
            add_leaf(search);
    } else if (!local_is_exhausted(search)) {
        search->evaluating = descend(search);
        if (search->evaluating)
            evaluation_start(&search->evaluation, search->network, &search->state.board,
                             search->fight.komi, rng_below(&search->rng, SYMMETRIES));
        else
            back_up(search);
    }
}

/* The slot at this place in the order of visits, or -1. */
static int slot_by_visits(const Vertex *vertex, int place)
{
    WeightedMoves slots = {.count = vertex->count};
    for (int i = 0; i < vertex->count; i++)
        slots.list[i] = (WeightedMove){i, (float)vertex->move_visits[i] + vertex->priors[i]};
    weighted_moves_rank(&slots, place + 1);
    return place < slots.count ? slots.list[place].move : -1;
}

bool local_line(const LocalSearch *search, int place, LocalLine *line)
{
    const Vertex *vertex = vertex_at(search, search->root_id);
    LocalState state = search->root;
    int slot = slot_by_visits(vertex, place);
    if (slot < 0)
        return false;
    bool visited = vertex->move_visits[slot] > 0;
    *line = (LocalLine){.visits = vertex->move_visits[slot],
                        .value = visited ? move_value(search, vertex, slot) : vertex->mean.lead};
    /* The line that is shown ends where someone plays elsewhere, or retakes a ko. */
    bool shown = true;
    for (int depth = 0; depth < LOCAL_DEPTH_LIMIT; depth++) {
        Point move = vertex->moves[slot];
        shown &= depth == 0 || (move != PASS && move != state.board.ko && line->moves[0] != PASS &&
                                line->count < LOCAL_LINE_LIMIT);
        if (shown)
            line->moves[line->count++] = move;
        play(search, &state, move);
        if (vertex->move_visits[slot] == 0)
            break;
        vertex = vertex_at(search, vertex->children[slot]);
        slot = slot_by_visits(vertex, 0);
        if (slot < 0 || vertex->move_visits[slot] < FEWEST_LINE_VISITS)
            break;
    }
    line->ko = state.paid;
    line->end = state.board;
    return true;
}
