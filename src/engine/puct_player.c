#include "engine/puct_player.h"

#include "engine/open_ground.h"

enum {
    VERIFY_VISITS = 100,
    EARLY_STOP_INTERVAL = 16,
};

/* The share of the move's time by which a pass must be verified. */
#define VERIFY_TIME 0.65

/* Ownership from which a point is as good as decided. */
#define SETTLED_FROM 0.5F
/* And from which it is not worth a move, if its neighbours are the same. */
#define SECURE_FROM 0.9F
/* In a game that looks finished, a rank overlooks a move that people play less often than this. */
#define OVERLOOKED_CHANCE 0.01F
#define BEGINNERS_OVERLOOKED_CHANCE                                                                \
    0.1F /* nobody should be swindled at the end of a first game                                   \
          */
#define UNDRAWN_CHANCE 0.04F
#define HOPELESS_WIN_RATE 0.02F
#define WORTH_TRYING_WIN_RATE 0.3F
/* In points. */
#define WORTH_A_MOVE 1.5F
#define WORTH_DISPUTING 3.0F

/* People do not ease off when they are ahead, or go wild when behind. */
static Objective objective_of(const PuctPlayer *player)
{
    return player->turn.strength.imitates ? OBJECTIVE_POINTS : player->objective;
}

static void begin_ownership(Turn *turn)
{
    PuctPlayer *player = (PuctPlayer *)turn;
    player->may_pass = false;
    analysis_start(player->analysis, &turn->position,
                   (AnalysisRequest){.symmetries = 1, .objective = objective_of(player)}, 0);
}

static void find_dying(const Board *board, const float *ownership, PointSet *dying)
{
    *dying = (PointSet){0};
    FOR_EACH_POINT (point, board->size)
        dying->has[point] = ownership[point] * (float)color_sign(board_at(board, point)) < 0;
}

/* Whether few points are in doubt, once the stones that are predicted to die are lifted. */
static bool looks_over(const Board *board, const float *ownership)
{
    PointSet dead;
    find_dying(board, ownership, &dead);
    Score score;
    score_count(&score, board, SCORING_AREA, 0, &dead);
    int doubtful = 0;
    FOR_EACH_POINT (point, board->size)
        doubtful +=
            ownership[point] * (float)color_sign((Color)score.owner[point]) < SETTLED_FROM &&
            (score.owner[point] == EMPTY || board_at(board, point) == EMPTY);
    return doubtful <= board->size / 2 + 1;
}

static void step_ownership(Turn *turn)
{
    PuctPlayer *player = (PuctPlayer *)turn;
    const Ownership *ownership = &player->analysis->ownership;
    if (!analysis_step(player->analysis))
        return;
    player->looks_over = looks_over(&turn->position.board, ownership->of_points);
    turn->looks_lost = ownership->lead * (float)color_sign(turn->position.board.to_move) <= 0;
    turn_end_ownership(turn, player->looks_over);
}

static bool looks_finished(const Turn *turn)
{
    return turn->status.unfilled == 0 &&
           (((const PuctPlayer *)turn)->looks_over ||
            final_status_is_settled(&turn->status, turn->position.board.size, 0));
}

static void search(PuctPlayer *player, const Position *position, int visits)
{
    AnalysisRequest request = {.visits = visits, .objective = objective_of(player)};
    analysis_start(player->analysis, position, request, rng_next(&player->turn.rng));
}

static int verify_visits(const PuctPlayer *player)
{
    return min_int(VERIFY_VISITS,
                   analysis_pace(player->analysis->evaluator, player->turn.position.board.size, 1));
}

static void begin_verify(Turn *turn, const Position *passed)
{
    PuctPlayer *player = (PuctPlayer *)turn;
    search(player, passed, verify_visits(player));
}

static void step_verify(Turn *turn)
{
    PuctPlayer *player = (PuctPlayer *)turn;
    const Puct *puct = &player->analysis->search.puct;
    analysis_step(player->analysis);
    if (!puct->root || (puct->visits < verify_visits(player) && turn->time_used < VERIFY_TIME))
        return;
    player->passing_lead = -analysis_best(player->analysis).lead;
    player->may_pass = true;
    turn_begin_search(turn);
}

/* Returns whether the opponent seems to own ground that nobody has enclosed. */
static bool find_settled(const Board *board, const float *ownership, PointSet *settled)
{
    *settled = (PointSet){0};
    FOR_EACH_POINT (point, board->size) {
        settled->has[point] = fabsf(ownership[point]) >= SECURE_FROM;
        for (int i = 0; i < 4; i++) {
            Point beside = point + AROUND[i];
            settled->has[point] &=
                board_at(board, beside) == BORDER ||
                ownership[beside] * copysignf(1, ownership[point]) >= SECURE_FROM;
        }
    }
    PointSet dead;
    find_dying(board, ownership, &dead);
    return open_ground_unsettle(board, &dead, settled);
}

/* People of these ranks seldom miss a move that the whole game hangs on. So the evaluator's first
 * choice is weighed too, with a chance so small that it wins only if all the others are blunders.
 */
static void add_first_choice(WeightedMoves *drawn, const Position *position, const float *logits)
{
    Point best = drawn->list[0].move;
    FOR_EACH_POINT (point, position->board.size)
        if (position->allowed.has[point] && logits[point] > logits[best])
            best = point;
    if (weighted_moves_chance(drawn, best) == 0)
        drawn->list[drawn->count++] = (WeightedMove){best, UNDRAWN_CHANCE};
}

static void weigh_next(PuctPlayer *player)
{
    Position after = player->turn.position;
    position_play(&after, player->drawn.list[player->weighed].move);
    search(player, &after, player->turn.strength.playouts);
}

static void begin_search(Turn *turn)
{
    PuctPlayer *player = (PuctPlayer *)turn;
    const Ownership *ownership = &player->analysis->ownership;
    Position position = turn->position;
    position.allowed.has[PASS] = !turn_must_play(turn) && !position_has_harmless_move(&position);
    player->drawn.count = player->weighed = 0;
    player->search_from = turn->time_used;
    if (turn->strength.imitates && !player->may_pass && !position.allowed.has[PASS]) {
        PointSet settled;
        bool overrun = find_settled(&position.board, ownership->of_points, &settled);
        /* Where a handicap seems to kill every stone, the lead cannot weed out wild moves. */
        if (overrun && turn->prospects.odds.ranks >= 1)
            imitation_steady(turn->imitation);
        imitation_draw(turn->imitation, &position, &settled, &turn->rng, &player->drawn);
    }
    if (player->drawn.count > 0) {
        add_first_choice(&player->drawn, &position, ownership->batch.entries[0].prediction.logits);
        weigh_next(player);
    } else {
        search(player, &position, turn->strength.playouts);
    }
}

/* The chance alone is not enough: when a point or two decide, it may contradict the lead. */
static bool disputes_lost_count(double margin, Candidate best)
{
    return best.chance >= WORTH_TRYING_WIN_RATE + (margin == 0 ? 0.5F : 0) &&
           best.lead > fmin(0, margin + WORTH_DISPUTING);
}

/* The two searches share the evaluator's errors, so their difference is what a move gains. If the
 * search disagrees with the count on who has won, play goes on. */
static bool should_pass(const PuctPlayer *player, Candidate best)
{
    const Turn *turn = &player->turn;
    if (turn->strength.imitates &&
        weighted_moves_chance(&turn->imitation->moves, best.move) <
            (turn->strength.beginner ? BEGINNERS_OVERLOOKED_CHANCE : OVERLOOKED_CHANCE))
        return true;
    if (best.lead >= player->passing_lead + WORTH_A_MOVE)
        return false;
    if (turn->count.margin <= 0)
        return !disputes_lost_count(turn->count.margin, best);
    return player->passing_lead > 0 || best.lead <= 0;
}

static bool is_hopeless(const Turn *turn, Candidate best)
{
    return best.chance < HOPELESS_WIN_RATE && turn_is_hopeless(turn, best.lead);
}

/* Each move is the less likely the more it loses against the best of them. Like people, a rank
 * gives up blunders long before it gives up small errors. */
static Point choose_drawn(PuctPlayer *player)
{
    WeightedMoves *drawn = &player->drawn;
    drawn->count = player->weighed;
    for (int i = 0; i < drawn->count; i++) {
        float loss = (player->best_drawn.lead - player->leads[i]) / player->turn.strength.tolerance;
        drawn->list[i].chance *= expf(-loss * loss);
    }
    weighted_moves_normalize(drawn);
    return weighted_moves_draw(drawn, &player->turn.rng);
}

static void after_weighing(PuctPlayer *player)
{
    Turn *turn = &player->turn;
    Candidate reply = analysis_best(player->analysis);
    Candidate own = {.chance = 1 - reply.chance, .lead = -reply.lead};
    if (player->weighed == 0 || own.lead > player->best_drawn.lead)
        player->best_drawn = own;
    player->leads[player->weighed++] = own.lead;
    if (player->weighed < player->drawn.count && turn->time_used < 1)
        weigh_next(player);
    else if (is_hopeless(turn, player->best_drawn))
        turn_give_up(turn, choose_drawn(player));
    else
        turn_play(turn, choose_drawn(player));
}

/* Unless the number is exact, the visits of pondering and of earlier moves count. */
static int visits_made(const PuctPlayer *player)
{
    return player->turn.strength.exact ? player->analysis->search.puct.visits
                                       : analysis_visits(player->analysis);
}

/* Whether the leading move cannot be caught in the visits that are left. */
static bool is_decided(const PuctPlayer *player)
{
    const Turn *turn = &player->turn;
    const Puct *puct = &player->analysis->search.puct;
    if (turn->strength.exact || puct->evaluating || puct->visits % EARLY_STOP_INTERVAL != 0)
        return false;
    double left = turn->strength.playouts - visits_made(player);
    if (turn->time_used > player->search_from)
        left = fmin(left,
                    puct->visits * (1 - turn->time_used) / (turn->time_used - player->search_from));
    Candidate best[2];
    return analysis_candidates(player->analysis, best, 2) < 2 ||
           best[0].visits - best[1].visits > left;
}

/* A rank with few visits still makes enough to tell whether the game is over. */
static bool has_searched_enough(const PuctPlayer *player)
{
    const Strength *strength = &player->turn.strength;
    if (player->may_pass && !strength->exact && visits_made(player) < verify_visits(player))
        return false;
    return visits_made(player) >= strength->playouts ||
           (player->drawn.count == 0 && is_decided(player));
}

static void step_search(Turn *turn)
{
    PuctPlayer *player = (PuctPlayer *)turn;
    analysis_step(player->analysis);
    if (!player->analysis->search.puct.root ||
        (turn->time_used < 1 && !has_searched_enough(player)))
        return;
    if (player->drawn.count > 0) {
        after_weighing(player);
        return;
    }
    Candidate best = analysis_best(player->analysis);
    if (player->may_pass && should_pass(player, best))
        turn_play(turn, PASS);
    else if (is_hopeless(turn, best))
        turn_give_up(turn, best.move);
    else
        turn_play(turn, best.move);
}

static double search_progress(const Turn *turn)
{
    const PuctPlayer *player = (const PuctPlayer *)turn;
    return player->drawn.count > 0 ? (double)player->weighed / player->drawn.count
                                   : (double)visits_made(player) / turn->strength.playouts;
}

void puct_player_init(PuctPlayer *player, const Models *models, DeadStones *dead_stones,
                      Imitation *imitation, Analysis *analysis, Objective objective)
{
    static const PlayerKind kind = {.begin_ownership = begin_ownership,
                                    .step_ownership = step_ownership,
                                    .step_verify = step_verify,
                                    .step_search = step_search,
                                    .looks_finished = looks_finished,
                                    .begin_verify = begin_verify,
                                    .begin_search = begin_search,
                                    .search_progress = search_progress};
    *player = (PuctPlayer){.turn = {.kind = &kind,
                                    .models = models,
                                    .dead_stones = dead_stones,
                                    .imitation = imitation},
                           .analysis = analysis,
                           .objective = objective};
}
