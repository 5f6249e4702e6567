#include "engine/puct_player.h"

#include "engine/move_filter.h"
#include "rules/region.h"

enum {
    VERIFY_VISITS = 100,
    EARLY_STOP_INTERVAL = 16,
};

/* Shares of the move's time by which each stage must end. */
#define DEAD_STONES_TIME 0.45
#define VERIFY_TIME 0.65

/* Ownership from which a point is as good as decided. */
#define SETTLED_FROM 0.5F
/* And from which it is not worth a move, if its neighbours are the same. */
#define SECURE_FROM 0.9F
/* In a game that looks finished, a rank overlooks a move that people play less often than this. */
#define OVERLOOKED_CHANCE 0.01F
#define UNDRAWN_CHANCE 0.04F
#define HOPELESS_WIN_RATE 0.02F
#define WORTH_TRYING_WIN_RATE 0.3F
/* In points. */
#define WORTH_A_MOVE 1.5F
#define WORTH_DISPUTING 3.0F
#define HANDICAP_STONE_WORTH 14.0F

void puct_player_init(PuctPlayer *player, Analysis *analysis, DeadStones *dead_stones,
                      Imitation *imitation, const Network *human, Objective objective)
{
    *player = (PuctPlayer){.analysis = analysis,
                           .dead_stones = dead_stones,
                           .imitation = imitation,
                           .human = human,
                           .objective = objective};
}

/* People do not ease off when they are ahead, or go wild when behind. */
static Objective objective_of(const PuctPlayer *player)
{
    return player->strength.imitates ? OBJECTIVE_POINTS : player->objective;
}

void puct_player_start(PuctPlayer *player, const Position *position, Strength strength,
                       MoveMode mode, uint64_t seed)
{
    player->stage = strength.imitates ? PUCT_IMITATING : PUCT_OWNERSHIP;
    player->position = *position;
    player->strength = strength;
    player->mode = mode;
    player->rng = (Rng){seed};
    player->has_status = player->may_pass = false;
    player->time_used = 0;
    player->decision = (Decision){false, NO_POINT};
    analysis_start(player->analysis, position,
                   (AnalysisRequest){.symmetries = 1, .objective = objective_of(player)}, 0);
    if (mode != MODE_CLEANUP)
        move_filter_by_lore(&player->position, &strength);
    if (strength.imitates)
        imitation_start(player->imitation, player->human, &position->board, &strength,
                        &player->rng);
}

static void decide(PuctPlayer *player, Decision decision)
{
    player->decision = decision;
    player->stage = PUCT_IDLE;
}

static void search(PuctPlayer *player, const Position *position, int visits)
{
    AnalysisRequest request = {.visits = visits, .objective = objective_of(player)};
    analysis_start(player->analysis, position, request, rng_next(&player->rng));
}

static void weigh_next(PuctPlayer *player)
{
    Position after = player->position;
    position_play(&after, player->drawn.list[player->weighed].move);
    search(player, &after, player->strength.playouts);
    player->stage = PUCT_WEIGHING;
}

/* People of these ranks seldom miss a move that the whole game hangs on. So the network's first
 * choice is weighed too, with a chance so small that it wins only if all the others are blunders.
 */
static void add_network_choice(PuctPlayer *player)
{
    const float *logits = player->analysis->ownership.batch.entries[0].prediction.logits;
    WeightedMoves *drawn = &player->drawn;
    Point best = drawn->list[0].move;
    FOR_EACH_POINT (point, player->position.board.size)
        if (player->position.allowed.has[point] && logits[point] > logits[best])
            best = point;
    for (int i = 0; i < drawn->count; i++)
        if (drawn->list[i].move == best)
            return;
    drawn->list[drawn->count++] = (WeightedMove){best, UNDRAWN_CHANCE};
}

static void begin_search(PuctPlayer *player)
{
    Position position = player->position;
    position.allowed.has[PASS] = !position_has_harmless_move(&position);
    if (player->strength.imitates && !player->may_pass && !position.allowed.has[PASS]) {
        imitation_draw(player->imitation, &position, &player->settled, &player->rng,
                       &player->drawn);
        player->weighed = 0;
        if (player->drawn.count > 0) {
            add_network_choice(player);
            weigh_next(player);
            return;
        }
    }
    search(player, &position, player->strength.playouts);
    player->stage = PUCT_SEARCH;
    player->search_from = player->time_used;
}

/* Whether, with the stones that the network gives up lifted, few points are anybody's guess. */
static bool looks_over(const PuctPlayer *player)
{
    const Board *board = &player->position.board;
    const float *ownership = player->analysis->ownership.of_points;
    PointSet dead = {0};
    FOR_EACH_POINT (point, board->size)
        dead.has[point] = ownership[point] * (float)color_sign(board_at(board, point)) < 0;
    Score score;
    score_count(&score, board, SCORING_AREA, 0, &dead);
    int doubtful = 0;
    FOR_EACH_POINT (point, board->size)
        doubtful +=
            ownership[point] * (float)color_sign((Color)score.owner[point]) < SETTLED_FROM &&
            (score.owner[point] == EMPTY || board_at(board, point) == EMPTY);
    return doubtful <= board->size / 2 + 1;
}

static void find_settled(PuctPlayer *player)
{
    const Board *board = &player->position.board;
    const float *ownership = player->analysis->ownership.of_points;
    FOR_EACH_POINT (point, board->size) {
        bool settled = fabsf(ownership[point]) >= SECURE_FROM;
        for (int i = 0; i < 4; i++) {
            Point beside = point + AROUND[i];
            settled &= board_at(board, beside) == BORDER ||
                       ownership[beside] * copysignf(1, ownership[point]) >= SECURE_FROM;
        }
        player->settled.has[point] = settled;
    }
}

static void after_ownership(PuctPlayer *player)
{
    find_settled(player);
    float sign = (float)color_sign(player->position.board.to_move);
    player->looks_over = looks_over(player);
    player->looks_won = player->analysis->ownership.lead * sign > 0;
    if (player->position.answers_pass || player->looks_over) {
        dead_stones_start(player->dead_stones, &player->position.board);
        player->stage = PUCT_DEAD_STONES;
    } else {
        begin_search(player);
    }
}

static void after_dead_stones(PuctPlayer *player)
{
    Position *position = &player->position;
    const FinalStatus *status = &player->dead_stones->status;
    if (!player->dead_stones->done)
        dead_stones_hurry(player->dead_stones);
    player->has_status = true;
    if (player->mode == MODE_CLEANUP && move_filter_to_cleanup(position, status)) {
        begin_search(player);
        return;
    }
    Color color = position->board.to_move;
    Score score;
    score_count(&score, &position->board, position->rules.scoring, position->komi, &status->dead);
    player->count = score_margin(&score) * color_sign(color);
    bool sure = final_status_margin(status, &position->board, &score, color, opponent(color)) > 0;
    if (position->answers_pass && sure && player->looks_won) {
        decide(player, (Decision){false, PASS});
    } else if (status->unfilled == 0 &&
               (player->looks_over || final_status_is_settled(status, position->board.size, 0))) {
        Position passed = *position;
        position_play(&passed, PASS);
        search(player, &passed, VERIFY_VISITS);
        player->stage = PUCT_VERIFY;
    } else {
        begin_search(player);
    }
}

static void after_verifying(PuctPlayer *player)
{
    player->passing_lead = -analysis_best(player->analysis).lead;
    player->may_pass = true;
    begin_search(player);
}

/* The chance alone is not enough: when a point or two decide, it may contradict the lead. */
static bool disputes_lost_count(const PuctPlayer *player, Candidate best)
{
    return best.chance >= WORTH_TRYING_WIN_RATE + (player->count == 0 ? 0.5F : 0) &&
           best.lead > fmin(0, player->count + WORTH_DISPUTING);
}

/* The two searches share the network's errors, so their difference is what a move gains. A count
 * that the search disputes is settled on the board. */
static bool should_pass(const PuctPlayer *player, Candidate best)
{
    if (!player->may_pass || best.lead >= player->passing_lead + WORTH_A_MOVE)
        return false;
    if (player->count <= 0)
        return !disputes_lost_count(player, best);
    return player->passing_lead > 0 || best.lead <= 0;
}

/* The more open the board, the more can be made up, above all by White in a handicap game. */
static bool is_hopeless(const PuctPlayer *player, Candidate best)
{
    const Board *board = &player->position.board;
    float area = (float)(board->size * board->size);
    float open = (float)board->empty_count / area;
    int stones_given = board->to_move == WHITE ? player->position.handicap : 0;
    float recoverable = open * open * (area / 5 + HANDICAP_STONE_WORTH * (float)stones_given);
    return player->mode == MODE_MAY_RESIGN && best.chance < HOPELESS_WIN_RATE && open < 0.7F &&
           best.lead < -area * player->strength.resign_margin - recoverable;
}

static void after_search(PuctPlayer *player)
{
    Candidate best = analysis_best(player->analysis);
    bool overlooked = player->strength.imitates && player->may_pass &&
                      imitation_chance(player->imitation, best.move) < OVERLOOKED_CHANCE;
    if (overlooked || should_pass(player, best))
        decide(player, (Decision){false, PASS});
    else if (is_hopeless(player, best))
        decide(player, (Decision){true, PASS});
    else
        decide(player, (Decision){false, best.move});
}

/* Each move is the less likely the more it loses against the best of them. Like people, a rank
 * gives up blunders long before it gives up small errors. */
static Point choose_drawn(PuctPlayer *player)
{
    WeightedMoves *drawn = &player->drawn;
    drawn->count = player->weighed;
    for (int i = 0; i < drawn->count; i++) {
        float loss = (player->best_drawn.lead - player->leads[i]) / player->strength.tolerance;
        drawn->list[i].chance *= expf(-loss * loss);
    }
    weighted_moves_normalize(drawn);
    return weighted_moves_draw(drawn, &player->rng);
}

static void after_weighing(PuctPlayer *player)
{
    Candidate reply = analysis_best(player->analysis);
    Candidate own = {.chance = 1 - reply.chance, .lead = -reply.lead};
    if (player->weighed == 0 || own.lead > player->best_drawn.lead)
        player->best_drawn = own;
    player->leads[player->weighed++] = own.lead;
    if (player->weighed < player->drawn.count && player->time_used < 1)
        weigh_next(player);
    else if (is_hopeless(player, player->best_drawn))
        decide(player, (Decision){true, PASS});
    else
        decide(player, (Decision){false, choose_drawn(player)});
}

/* Unless the number is exact, the visits of pondering and of earlier moves count. */
static int visits_made(const PuctPlayer *player)
{
    return player->strength.exact ? player->analysis->search.puct.visits
                                  : analysis_visits(player->analysis);
}

/* Whether the leading move cannot be caught in the visits that are left. */
static bool is_decided(const PuctPlayer *player)
{
    const Puct *puct = &player->analysis->search.puct;
    if (player->strength.exact || puct->evaluating || puct->visits % EARLY_STOP_INTERVAL != 0)
        return false;
    double left = player->strength.playouts - visits_made(player);
    if (player->time_used > player->search_from)
        left = fmin(left, puct->visits * (1 - player->time_used) /
                              (player->time_used - player->search_from));
    Candidate best[2];
    return analysis_candidates(player->analysis, best, 2) < 2 ||
           best[0].visits - best[1].visits > left;
}

/* A rank with few visits still makes enough to tell whether the game is over. */
static bool has_searched_enough(const PuctPlayer *player)
{
    if (player->may_pass && !player->strength.exact && visits_made(player) < VERIFY_VISITS)
        return false;
    return visits_made(player) >= player->strength.playouts || is_decided(player);
}

bool puct_player_step(PuctPlayer *player, double time_used)
{
    const Puct *puct = &player->analysis->search.puct;
    player->time_used = time_used;
    switch (player->stage) {
    case PUCT_IMITATING:
        if (imitation_step(player->imitation))
            player->stage = PUCT_OWNERSHIP;
        break;
    case PUCT_OWNERSHIP:
        if (analysis_step(player->analysis))
            after_ownership(player);
        break;
    case PUCT_DEAD_STONES:
        if (dead_stones_step(player->dead_stones) || time_used >= DEAD_STONES_TIME)
            after_dead_stones(player);
        break;
    case PUCT_VERIFY:
        analysis_step(player->analysis);
        if (puct->root && (puct->visits >= VERIFY_VISITS || time_used >= VERIFY_TIME))
            after_verifying(player);
        break;
    case PUCT_SEARCH:
        analysis_step(player->analysis);
        if (puct->root && (time_used >= 1 || has_searched_enough(player)))
            after_search(player);
        break;
    case PUCT_WEIGHING:
        analysis_step(player->analysis);
        if (puct->root && (time_used >= 1 || visits_made(player) >= player->strength.playouts))
            after_weighing(player);
        break;
    case PUCT_IDLE:
        break;
    }
    return player->stage == PUCT_IDLE;
}

double puct_player_progress(const PuctPlayer *player)
{
    double work =
        player->stage == PUCT_SEARCH ? (double)visits_made(player) / player->strength.playouts : 0;
    if (player->stage == PUCT_WEIGHING)
        work = (double)player->weighed / player->drawn.count;
    return fmin(1, fmax(work, player->time_used));
}
