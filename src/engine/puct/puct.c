#include "engine/puct/puct.h"

#include "base/numbers.h"
#include "engine/mcts/playout.h"
#include "engine/patterns/prior.h"

/* Visits over which exploration grows by its tuned amount, and more slowly after. */
#define EXPLORATION_SPAN 500.0F
/* A move with a smaller share than this of the most visits is not trusted to be best. */
#define CONTENDER_SHARE 0.15F
#define LEAST_PRIOR 1e-4F

void reading_init(Reading *reading, const Knowledge *knowledge, uint32_t vertex_limit)
{
    reading->knowledge = knowledge;
    reading->graph = (Graph){.capacity = vertex_limit};
}

void reading_free(Reading *reading)
{
    graph_free(&reading->graph);
}

void reading_forget(Reading *reading)
{
    graph_clear(&reading->graph);
    reading->rooted = reading->evaluating = false;
}

static Vertex *vertex_at(const Reading *reading, VertexId id)
{
    return &reading->graph.vertices[id];
}

static uint64_t key_of(const Reading *reading, const Board *board, bool ended)
{
    uint64_t state = (uint64_t)board->ko << 4 | (uint64_t)ended << 3 |
                     (uint64_t)(board->last == PASS) << 2 | board->to_move;
    return board->hash ^ rng_mix(reading->salt + state);
}

static Prospect for_opponent(Prospect prospect)
{
    return (Prospect){1 - prospect.win, -prospect.lead};
}

static Prospect move_prospect(const Reading *reading, const Vertex *vertex, int slot)
{
    return for_opponent(vertex_at(reading, vertex->children[slot])->mean);
}

/* Winning counts most. Points keep the play sensible when the winner is plain. */
static float utility(const Reading *reading, Prospect prospect, int depth)
{
    const Tuning *tuning = &reading->knowledge->tuning;
    float excess = prospect.lead - (depth % 2 ? -reading->expected_lead : reading->expected_lead);
    float scale = tuning->lead_scale * (float)reading->position.board.size;
    return 2 * prospect.win - 1 + tuning->lead_weight * excess / (fabsf(excess) + scale);
}

/* Works out a vertex's visits and mean afresh, as another line may have changed its children.
 * Moves that are worse than the average count for less, since nobody has to play them. */
static void refresh(const Reading *reading, Vertex *vertex, int depth)
{
    float utilities[VERTEX_MOVES] = {0};
    float average = 0;
    int visits = 0;
    for (int i = 0; i < vertex->tried; i++) {
        if (vertex->move_visits[i] > 0)
            utilities[i] = utility(reading, move_prospect(reading, vertex, i), depth);
        average += utilities[i] * (float)vertex->move_visits[i];
        visits += vertex->move_visits[i];
    }
    vertex->visits = visits + 1;
    if (visits == 0)
        return;
    Prospect sum = {0, 0};
    float total = 0;
    for (int i = 0; i < vertex->tried; i++) {
        if (vertex->move_visits[i] == 0)
            continue;
        float shortfall = fmaxf(0, average / (float)visits - utilities[i]);
        float weight = (float)vertex->move_visits[i] /
                       (1 + reading->knowledge->tuning.selectivity * shortfall);
        Prospect prospect = move_prospect(reading, vertex, i);
        sum.win += weight * prospect.win;
        sum.lead += weight * prospect.lead;
        total += weight;
    }
    float scale = (float)visits / total;
    vertex->mean = (Prospect){(vertex->own.win + sum.win * scale) / (float)vertex->visits,
                              (vertex->own.lead + sum.lead * scale) / (float)vertex->visits};
}

static bool repeats(const Reading *reading, Point move)
{
    const Path *path = &reading->path;
    if (move == PASS || path->depth == 0)
        return false;
    uint64_t hash = board_hash_after(&path->board, path->board.to_move, move);
    bool seen = false;
    for (int i = 0; i < reading->position.recent_count; i++)
        seen |= reading->position.recent[i] == hash;
    for (int i = 0; i < path->depth; i++)
        seen |= path->hashes[i] == hash;
    return seen;
}

/* The most urgent move that is not in the `barred` set of slots, or -1. */
static int select_slot(const Reading *reading, const Vertex *vertex, uint32_t barred)
{
    const Tuning *tuning = &reading->knowledge->tuning;
    int depth = reading->path.depth;
    float explored = 0;
    for (int i = 0; i < vertex->tried; i++)
        explored += vertex->move_visits[i] > 0 ? vertex->priors[i] : 0;
    float doubt = depth == 0 ? tuning->root_doubt : tuning->doubt;
    float untried = utility(reading, vertex->mean, depth) - doubt * sqrtf(explored);
    float visits = (float)vertex->visits;
    float appeal = sqrtf(visits) * (tuning->curiosity +
                                    tuning->curiosity_growth * logf(1 + visits / EXPLORATION_SPAN));
    int best = -1;
    float best_urgency = -INFINITY;
    for (int i = 0; i < vertex->count; i++) {
        bool visited = vertex->move_visits[i] > 0;
        if (barred >> i & 1 || (!visited && graph_is_full(&reading->graph)))
            continue;
        float value =
            visited ? utility(reading, move_prospect(reading, vertex, i), depth) : untried;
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

static Vertex *path_vertex(Reading *reading, int depth)
{
    return depth == 0 ? &reading->root : vertex_at(reading, reading->path.vertices[depth]);
}

static void back_up(Reading *reading)
{
    for (int depth = reading->path.depth; depth-- > 0;) {
        Vertex *vertex = path_vertex(reading, depth);
        int slot = reading->path.slots[depth];
        vertex->move_visits[slot]++;
        vertex->tried = (int16_t)max_int(vertex->tried, slot + 1);
        refresh(reading, vertex, depth);
    }
    reading->visits++;
}

/* Walks down. True if it ends on a position that has to be evaluated. */
static bool descend(Reading *reading)
{
    Path *path = &reading->path;
    Board *board = &path->board;
    for (Vertex *vertex = &reading->root; path->depth < READING_DEPTH_LIMIT - 1;) {
        uint32_t barred = 0;
        int slot = 0;
        while ((slot = select_slot(reading, vertex, barred)) >= 0 &&
               repeats(reading, vertex->moves[slot]))
            barred |= 1U << slot;
        if (slot < 0)
            break;
        path->ended = vertex->moves[slot] == PASS && board->last == PASS;
        board_play(board, board->to_move, vertex->moves[slot]);
        path->slots[path->depth] = slot;
        path->hashes[path->depth++] = board->hash;

        VertexId *child = &vertex->children[slot];
        if (*child == NO_VERTEX)
            *child = graph_find(&reading->graph, key_of(reading, board, path->ended));
        if (*child == NO_VERTEX)
            return true;
        path->vertices[path->depth] = *child;
        /* What other lines have learned of the child is news enough for this one. */
        if (vertex_at(reading, *child)->visits > vertex->move_visits[slot])
            break;
        vertex = vertex_at(reading, *child);
    }
    return false;
}

/* Gives a vertex the likeliest of the `allowed` moves, or of the legal ones if that is NULL. */
static void list_moves(const Reading *reading, Vertex *vertex, const PointSet *allowed)
{
    const Board *board = &reading->path.board;
    const float *logits = reading->evaluation.prediction.logits;
    Candidates moves;
    moves.count = 0;
    FOR_EACH_POINT (point, board->size)
        if (allowed ? allowed->has[point] : board_is_legal(board, board->to_move, point))
            moves.list[moves.count++] = (Candidate){point, logits[point]};
    if (!allowed || allowed->has[PASS])
        moves.list[moves.count++] = (Candidate){PASS, logits[PASS]};
    candidates_rank(&moves, VERTEX_MOVES);

    vertex->count = (int16_t)min_int(moves.count, VERTEX_MOVES);
    float sharpness = 1 / reading->knowledge->tuning.prior_temperature;
    float total = 0;
    for (int i = 0; i < vertex->count; i++) {
        float excess = moves.list[i].chance - moves.list[0].chance;
        vertex->moves[i] = (PackedPoint)moves.list[i].move;
        total += vertex->priors[i] = fmaxf(expf(excess * sharpness), LEAST_PRIOR);
    }
    for (int i = 0; i < vertex->count; i++)
        vertex->priors[i] /= total;
}

static Prospect own_prospect(Reading *reading)
{
    const Prediction *prediction = &reading->evaluation.prediction;
    Prospect prospect = {prediction->win, prediction->lead};
    float share = reading->knowledge->tuning.playout_share;
    if (share > 0) {
        Board board = reading->path.board;
        Playout playout;
        playout_run(reading->knowledge, &board, &reading->rng, &playout);
        float margin = ((float)playout_margin(&board) - reading->komi) *
                       (float)color_sign(reading->path.board.to_move);
        prospect.win += share * ((float)(margin > 0) - prospect.win);
        prospect.lead += share * (margin - prospect.lead);
    }
    return prospect;
}

/* The root is always evaluated afresh. It takes over the visits of the same position's vertex. */
static void plant_root(Reading *reading)
{
    Vertex *root = &reading->root;
    *root = (Vertex){.key = key_of(reading, &reading->position.board, false), .visits = 1};
    root->own = root->mean = own_prospect(reading);
    list_moves(reading, root, &reading->position.allowed);
    VertexId id = graph_find(&reading->graph, root->key);
    const Vertex *known = id == NO_VERTEX ? root : vertex_at(reading, id);
    for (int i = 0; known != root && i < root->count; i++) {
        for (int k = 0; k < known->tried; k++) {
            if (known->moves[k] == root->moves[i] && known->move_visits[k] > 0) {
                root->move_visits[i] = known->move_visits[k];
                root->children[i] = known->children[k];
                root->tried = (int16_t)(i + 1);
            }
        }
    }
    reading->expected_lead = known->mean.lead;
    refresh(reading, root, 0);
    reading->rooted = true;
    reading->visits++;
}

static void add_leaf(Reading *reading)
{
    const Path *path = &reading->path;
    VertexId id = graph_add(&reading->graph, key_of(reading, &path->board, path->ended));
    Vertex *leaf = vertex_at(reading, id);
    leaf->own = leaf->mean = own_prospect(reading);
    leaf->visits = 1;
    if (!path->ended)
        list_moves(reading, leaf, NULL);
    path_vertex(reading, path->depth - 1)->children[path->slots[path->depth - 1]] = id;
    back_up(reading);
}

void reading_start(Reading *reading, const Position *position, uint64_t seed)
{
    if (reading->graph.count > reading->graph.capacity / 2)
        reading_forget(reading);
    reading->position = *position;
    reading->komi = position_area_komi(position);
    reading->salt = rng_mix((uint64_t)lroundf(reading->komi * 2) * STRIDE + position->board.size);
    reading->rng = (Rng){seed};
    reading->rooted = reading->evaluating = false;
    reading->visits = reading->evaluations = 0;
}

void reading_step(Reading *reading)
{
    Path *path = &reading->path;
    if (reading->evaluating) {
        reading->evaluating = !evaluation_step(&reading->evaluation);
        if (reading->evaluating)
            return;
        reading->evaluations++;
        (reading->rooted ? add_leaf : plant_root)(reading);
        return;
    }
    path->board = reading->position.board;
    path->depth = 0;
    path->ended = false;
    reading->evaluating = !reading->rooted || descend(reading);
    if (reading->evaluating)
        evaluation_start(&reading->evaluation, reading->knowledge, &path->board, reading->komi,
                         rng_below(&reading->rng, SYMMETRIES));
    else
        back_up(reading);
}

int reading_total_visits(const Reading *reading)
{
    return reading->rooted ? reading->root.visits : 0;
}

/* Contenders rank by a cautious estimate of their worth, above the rest by visits and prior. */
static void rank_moves(const Reading *reading, const Vertex *vertex, int depth, Candidates *slots)
{
    int most = 1;
    for (int i = 0; i < vertex->tried; i++)
        most = max_int(most, vertex->move_visits[i]);
    for (slots->count = 0; slots->count < vertex->count; slots->count++) {
        int i = slots->count;
        float visits = (float)vertex->move_visits[i];
        float merit = (visits + vertex->priors[i]) / (float)most;
        if (visits >= CONTENDER_SHARE * (float)most)
            merit = 8 + utility(reading, move_prospect(reading, vertex, i), depth) -
                    reading->knowledge->tuning.caution / sqrtf(visits);
        slots->list[i] = (Candidate){i, merit};
    }
    candidates_rank(slots, VERTEX_MOVES);
}

int reading_choices(const Reading *reading, Choice *choices, int limit)
{
    const Vertex *root = &reading->root;
    Candidates slots;
    rank_moves(reading, root, 0, &slots);
    choices[0] = (Choice){PASS, 0, root->mean.win, root->mean.lead};
    for (int i = 0; i < slots.count && i < limit; i++) {
        int slot = slots.list[i].move;
        int visits = root->move_visits[slot];
        Prospect prospect = visits > 0 ? move_prospect(reading, root, slot) : root->mean;
        choices[i] = (Choice){root->moves[slot], visits, prospect.win, prospect.lead};
    }
    return clamp_int(slots.count, 1, limit);
}

Point reading_draw(const Reading *reading, float temperature, Rng *rng)
{
    const Vertex *root = &reading->root;
    Candidates moves = {.count = root->count};
    float total = 0;
    for (int i = 0; i < root->count; i++) {
        float share = ((float)root->move_visits[i] + root->priors[i]) / (float)root->visits;
        moves.list[i] = (Candidate){root->moves[i], powf(share, 1 / temperature)};
        total += moves.list[i].chance;
    }
    for (int i = 0; i < root->count; i++)
        moves.list[i].chance /= total;
    return candidates_draw(&moves, rng);
}

int reading_line(const Reading *reading, Point first, Point *line, int limit)
{
    const Vertex *vertex = &reading->root;
    int slot = 0;
    while (slot < vertex->count && vertex->moves[slot] != first)
        slot++;
    int length = 0;
    line[length++] = first;
    while (length < limit && slot < vertex->count && vertex->move_visits[slot] > 0) {
        vertex = vertex_at(reading, vertex->children[slot]);
        if (vertex->tried == 0)
            break;
        Candidates slots;
        rank_moves(reading, vertex, length, &slots);
        slot = slots.list[0].move;
        line[length++] = vertex->moves[slot];
    }
    return length;
}
