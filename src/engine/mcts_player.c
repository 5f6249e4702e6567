#include "engine/mcts_player.h"

#include "engine/move_filter.h"
#include "engine/open_ground.h"

enum {
    OWNERSHIP_PLAYOUTS = 48,
    VERIFY_PLAYOUTS = 1000,
    RECONSIDER_PLAYOUTS = 1000,
    EARLY_STOP_INTERVAL = 32,
    LOOSE_CANDIDATES = 6,
    NEARLY_FILLED = 2, /* neutral points that the first playouts may see in a finished game */
};

/* Shares of the move's time by which each stage must end. */
#define OWNERSHIP_TIME 0.25
#define VERIFY_TIME 0.7

#define HOPELESS_WIN_RATE 0.05F
#define WORTH_TRYING_WIN_RATE 0.3F
#define OVERLOOKED_WIN_RATE 0.55F
#define WORTH_TRYING_POINTS 1.5
#define SAFE_PASS_WIN_RATE 0.2F /* for the opponent, who then moves */

/* The margin's share of the reward grows from the tuned one to the most as the lead grows, measured
 * in standard deviations of the playouts' margins. */
#define CLOSE_LEAD 0.9F
#define RUNAWAY_LEAD 2.5F
#define MOST_SCORE_WEIGHT 0.6F

static float own_sign(const Turn *turn)
{
    return (float)color_sign(turn->position.board.to_move);
}

/* Whether it considers only some of the moves. */
static bool is_limited(const Turn *turn)
{
    const Strength *strength = &turn->strength;
    return strength->noticed_share < 1 || strength->visit_margin > 0;
}

static bool is_settled(const Turn *turn, int slack)
{
    return final_status_is_settled(&turn->status, turn->position.board.size, slack);
}

static Candidate best_of(const MctsPlayer *player)
{
    Candidate best;
    mcts_candidates(&player->mcts, &best, 1);
    return best;
}

static void begin_ownership(Turn *turn)
{
    MctsPlayer *player = (MctsPlayer *)turn;
    player->game_lost = player->last_look = false;
    playout_ownership_start(&player->playouts_ownership, &turn->models->playout_policy,
                            &turn->position.board, OWNERSHIP_IN_PLAY);
}

static ScoreUtility score_utility_from(const Turn *turn, const PlayoutOwnership *playouts)
{
    float centre = playout_ownership_margin(playouts) - position_area_komi(&turn->position);
    float spread = playout_ownership_spread(playouts) + 2;
    float excess = (fabsf(centre) / spread - CLOSE_LEAD) / (RUNAWAY_LEAD - CLOSE_LEAD);
    float least = turn->models->tuning.score_weight;
    return (ScoreUtility){least + (MOST_SCORE_WEIGHT - least) * fminf(1, fmaxf(0, excess)), centre,
                          spread};
}

static void step_ownership(Turn *turn)
{
    MctsPlayer *player = (MctsPlayer *)turn;
    PlayoutOwnership *playouts = &player->playouts_ownership;
    playout_ownership_step(playouts);
    if (playouts->playouts < OWNERSHIP_PLAYOUTS && turn->time_used < OWNERSHIP_TIME)
        return;
    player->score_utility = score_utility_from(turn, playouts);
    FinalStatus status;
    final_status_from_ownership(&status, playouts, NULL);
    turn_count(turn, &status);
    turn_end_ownership(turn,
                       is_settled(turn, NEARLY_FILLED) || turn_is_hopeless(turn, turn->count.best));
}

static bool looks_finished(const Turn *turn)
{
    return is_settled(turn, 0) && turn->count.margin > 0;
}

static void search_position(Turn *turn, const Position *position)
{
    MctsPlayer *player = (MctsPlayer *)turn;
    mcts_start(&player->mcts, position, player->score_utility, rng_next(&turn->rng));
}

/* Among the moves that the level considers. */
static void search_for_move(Turn *turn, bool may_pass)
{
    Mcts *mcts = &((MctsPlayer *)turn)->mcts;
    Position position = turn->position;
    position.allowed.has[PASS] =
        !turn_must_play(turn) && (may_pass || !position_has_harmless_move(&position));
    PointSet settled;
    move_filter_find_settled(&turn->status, &position.board, &settled);
    open_ground_unsettle(&position.board, &turn->status.dead, &settled);
    if (is_limited(turn)) {
        move_filter_by_rank(&position, &turn->models->patterns, &settled, &turn->strength,
                            &turn->rng);
        mcts_forget(mcts); /* a rank's work is all done afresh */
    }
    search_position(turn, &position);
    turn->stage = TURN_SEARCH;
}

static void begin_search(Turn *turn)
{
    MctsPlayer *player = (MctsPlayer *)turn;
    bool may_end = turn->knows_dead && !turn->cleaning_up && !turn_must_play(turn);
    player->game_lost =
        may_end && is_settled(turn, 0) && (!is_limited(turn) || turn->count.best <= 0);
    /* The lowest ranks take no last look: a beginner should not be swindled at the very end. */
    player->last_look = player->game_lost && is_limited(turn) && !turn->strength.beginner;
    if (player->last_look)
        search_position(turn, &turn->position);
    else
        search_for_move(turn, may_end && turn->count.worst > 0);
}

static bool has_verified(const MctsPlayer *player)
{
    return player->mcts.playouts >= VERIFY_PLAYOUTS || player->turn.time_used >= VERIFY_TIME;
}

static void step_verify(Turn *turn)
{
    MctsPlayer *player = (MctsPlayer *)turn;
    mcts_step(&player->mcts);
    if (!has_verified(player))
        return;
    Candidate reply = best_of(player);
    float expected = player->score_utility.centre * -own_sign(turn);
    bool gains = reply.lead > expected + 2 + player->score_utility.spread / 2;
    bool turns_game = reply.chance > SAFE_PASS_WIN_RATE && reply.lead > expected + 1;
    if (reply.move == PASS || !(gains || turns_game))
        turn_play(turn, PASS);
    else if (is_limited(turn) && position_is_harmless(&turn->position, reply.move))
        turn_play(turn, reply.move); /* a rank's search might not notice it */
    else
        search_for_move(turn, !is_limited(turn));
}

/* The first playouts can take a game for close that the tree soon finds decided. Then every playout
 * has the same winner, and only a search for points can still tell good moves from bad. */
static void reconsider_score_utility(MctsPlayer *player)
{
    const Turn *turn = &player->turn;
    Candidate best = best_of(player);
    bool has_time = turn->time_used < 0.5 && turn->strength.playouts >= 2 * RECONSIDER_PLAYOUTS;
    bool decided = fmaxf(best.chance, 1 - best.chance) >= turn->models->tuning.decided_rate;
    if (!has_time || !decided || player->score_utility.weight > MOST_SCORE_WEIGHT / 2)
        return;
    player->score_utility.weight = MOST_SCORE_WEIGHT;
    player->score_utility.centre = best.lead * own_sign(turn);
    mcts_change_score_utility(&player->mcts, player->score_utility);
}

/* Whether the leading move cannot be caught in the playouts that are left. */
static bool is_decided(const Turn *turn, const Mcts *mcts)
{
    if (turn->strength.exact || is_limited(turn) || mcts->playouts % EARLY_STOP_INTERVAL != 0)
        return false;
    double left = turn->strength.playouts - mcts->playouts;
    if (turn->time_used > 0)
        left = fmin(left, turn->steps * (1 - turn->time_used) / turn->time_used);
    Candidate best[2];
    return mcts_candidates(mcts, best, 2) < 2 ||
           (best[0].visits - best[1].visits > left && mcts->outcomes[best[0].move].count > 0);
}

static Candidate choose(Turn *turn, const Mcts *mcts)
{
    Candidate candidates[LOOSE_CANDIDATES];
    int count = mcts_candidates(mcts, candidates, LOOSE_CANDIDATES);
    float enough = (float)candidates[0].visits * (1 - turn->strength.visit_margin);
    int good = 1;
    while (turn->strength.visit_margin > 0 && good < count &&
           (float)candidates[good].visits >= enough)
        good++;
    return candidates[rng_below(&turn->rng, good)];
}

/* Whether a move in a finished game that we have not won promises more than the count. A handful of
 * playouts can promise anything, so a rank accepts the count as it stands. */
static bool is_worth_trying(const Turn *turn, Candidate candidate)
{
    double margin = turn->count.margin;
    return !is_limited(turn) &&
           (candidate.chance >= WORTH_TRYING_WIN_RATE + (margin == 0 ? 0.5F : 0) ||
            candidate.lead >= margin + WORTH_TRYING_POINTS);
}

static void step_search(Turn *turn)
{
    MctsPlayer *player = (MctsPlayer *)turn;
    Mcts *mcts = &player->mcts;
    mcts_step(mcts);
    if (player->last_look) {
        if (has_verified(player)) {
            Candidate best = best_of(player);
            turn_play(turn, best.chance >= OVERLOOKED_WIN_RATE ? best.move : PASS);
        }
        return;
    }
    if (mcts->playouts == RECONSIDER_PLAYOUTS)
        reconsider_score_utility(player);
    if (mcts->playouts < turn->strength.playouts && turn->time_used < 1 && !is_decided(turn, mcts))
        return;
    Candidate chosen = choose(turn, mcts);
    if (player->game_lost && !is_worth_trying(turn, chosen))
        turn_play(turn, PASS);
    else if (turn->knows_dead && chosen.chance < HOPELESS_WIN_RATE &&
             turn_is_hopeless(turn, turn->count.best))
        turn_give_up(turn, chosen.move);
    else
        turn_play(turn, chosen.move);
}

static double search_progress(const Turn *turn)
{
    const MctsPlayer *player = (const MctsPlayer *)turn;
    return player->last_look ? 0 : (double)player->mcts.playouts / turn->strength.playouts;
}

void mcts_player_init(MctsPlayer *player, const Models *models, DeadStones *dead_stones)
{
    static const PlayerKind kind = {.begin_ownership = begin_ownership,
                                    .step_ownership = step_ownership,
                                    .step_verify = step_verify,
                                    .step_search = step_search,
                                    .looks_finished = looks_finished,
                                    .begin_verify = search_position,
                                    .begin_search = begin_search,
                                    .search_progress = search_progress};
    *player = (MctsPlayer){.turn = {.kind = &kind, .models = models, .dead_stones = dead_stones}};
    mcts_init(&player->mcts, &models->patterns, &models->playout_policy, &models->tuning);
}
