#include "engine/mcts_player.h"

#include "engine/move_filter.h"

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
#define DEAD_STONES_TIME 0.45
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

void mcts_player_init(MctsPlayer *player, const Models *models, DeadStones *dead_stones,
                      Imitation *imitation)
{
    *player = (MctsPlayer){.models = models, .dead_stones = dead_stones, .imitation = imitation};
    mcts_init(&player->mcts, &models->patterns, &models->playout_policy, &models->tuning);
}

void mcts_player_free(MctsPlayer *player)
{
    mcts_free(&player->mcts);
}

void mcts_player_start(MctsPlayer *player, const Position *position, Strength strength,
                       MoveMode mode, uint64_t seed)
{
    player->stage = strength.imitates ? MCTS_IMITATING : MCTS_OWNERSHIP;
    player->position = *position;
    player->strength = strength;
    player->mode = mode;
    player->rng = (Rng){seed};
    player->has_status = player->game_lost = false;
    player->playouts = 0;
    player->time_used = 0;
    player->decision = (Decision){false, NO_POINT};
    playout_ownership_start(&player->playouts_ownership, &player->models->playout_policy,
                            &position->board, OWNERSHIP_IN_PLAY);
    if (mode != MODE_CLEANUP)
        move_filter_by_lore(&player->position, &strength);
    if (strength.imitates)
        imitation_start(player->imitation, &player->models->human, &position->board, &strength,
                        &player->rng);
}

static Color own_color(const MctsPlayer *player)
{
    return player->position.board.to_move;
}

static void count(const MctsPlayer *player, Score *score)
{
    const Position *position = &player->position;
    score_count(score, &position->board, position->rules.scoring, position->komi,
                &player->status.dead);
}

static double margin_for(const MctsPlayer *player, const Score *score)
{
    return score_margin(score) * color_sign(own_color(player));
}

static double margin_if(const MctsPlayer *player, const Score *score, Color taker)
{
    return final_status_margin(&player->status, &player->position.board, score, own_color(player),
                               taker);
}

/* Lost even if every unsettled point came our way. */
static bool is_hopeless(const MctsPlayer *player, const Score *score)
{
    int size = player->position.board.size;
    return player->mode == MODE_MAY_RESIGN &&
           margin_if(player, score, own_color(player)) <
               -player->strength.resign_margin * (float)(size * size);
}

static void decide(MctsPlayer *player, Decision decision)
{
    player->decision = decision;
    player->stage = MCTS_IDLE;
}

static bool is_limited(const MctsPlayer *player)
{
    return player->strength.imitates || player->strength.noticed_share < 1 ||
           player->strength.visit_margin > 0;
}

static void begin_search(MctsPlayer *player, bool may_pass)
{
    Position position = player->position;
    position.allowed.has[PASS] = may_pass || !position_has_harmless_move(&position);
    WeightedMoves drawn = {0};
    if (player->strength.imitates) {
        PointSet settled;
        move_filter_find_settled(&player->status, &position.board, &settled);
        imitation_draw(player->imitation, &position, &settled, &player->rng, &drawn);
        move_filter_to_drawn(&position, &drawn);
    } else if (is_limited(player)) {
        move_filter_by_rank(&position, &player->models->patterns, &player->status,
                            &player->strength, &player->rng);
    }
    if (is_limited(player))
        mcts_forget(&player->mcts); /* a rank's work is all done afresh */
    mcts_start(&player->mcts, &position, player->score_utility, rng_next(&player->rng));
    if (drawn.count > 0)
        mcts_set_root_priors(&player->mcts, &drawn);
    player->stage = MCTS_SEARCH;
}

/* The first playouts can take a game for close that the tree soon finds decided. Then every playout
 * has the same winner, and only a search for points can still tell good moves from bad. */
static void reconsider_score_utility(MctsPlayer *player)
{
    Candidate best;
    mcts_candidates(&player->mcts, &best, 1);
    bool has_time = player->time_used < 0.5 && player->strength.playouts >= 2 * RECONSIDER_PLAYOUTS;
    bool decided = fmaxf(best.chance, 1 - best.chance) >= player->models->tuning.decided_rate;
    if (!has_time || !decided || player->score_utility.weight > MOST_SCORE_WEIGHT / 2)
        return;
    player->score_utility.weight = MOST_SCORE_WEIGHT;
    player->score_utility.centre = best.lead * (float)color_sign(own_color(player));
    mcts_change_score_utility(&player->mcts, player->score_utility);
}

static ScoreUtility score_utility_from(const MctsPlayer *player)
{
    float centre = playout_ownership_margin(&player->playouts_ownership) -
                   position_area_komi(&player->position);
    float spread = playout_ownership_spread(&player->playouts_ownership) + 2;
    float excess = (fabsf(centre) / spread - CLOSE_LEAD) / (RUNAWAY_LEAD - CLOSE_LEAD);
    float least = player->models->tuning.score_weight;
    return (ScoreUtility){least + (MOST_SCORE_WEIGHT - least) * fminf(1, fmaxf(0, excess)), centre,
                          spread};
}

static void after_ownership(MctsPlayer *player)
{
    player->score_utility = score_utility_from(player);
    final_status_from_ownership(&player->status, &player->playouts_ownership, NULL);
    Score score;
    count(player, &score);
    bool looks_over =
        final_status_is_settled(&player->status, player->position.board.size, NEARLY_FILLED);
    if (looks_over || player->position.answers_pass || is_hopeless(player, &score)) {
        dead_stones_start(player->dead_stones, &player->position.board);
        player->stage = MCTS_DEAD_STONES;
    } else {
        begin_search(player, false);
    }
}

static void begin_verifying(MctsPlayer *player)
{
    Position passed = player->position;
    position_play(&passed, PASS);
    mcts_start(&player->mcts, &passed, player->score_utility, rng_next(&player->rng));
    player->stage = MCTS_VERIFY;
}

static void begin_last_search(MctsPlayer *player)
{
    mcts_start(&player->mcts, &player->position, player->score_utility, rng_next(&player->rng));
    player->stage = MCTS_LAST_SEARCH;
}

static void after_dead_stones(MctsPlayer *player)
{
    if (!player->dead_stones->done)
        dead_stones_hurry(player->dead_stones);
    player->status = player->dead_stones->status;
    player->has_status = true;
    if (player->mode == MODE_CLEANUP &&
        move_filter_to_cleanup(&player->position, &player->status)) {
        begin_search(player, false);
        return;
    }
    Score score;
    count(player, &score);
    bool finished = final_status_is_settled(&player->status, player->position.board.size, 0);
    bool sure = margin_if(player, &score, opponent(own_color(player))) > 0;
    bool ahead = margin_for(player, &score) > 0;
    if (sure && player->position.answers_pass) {
        decide(player, (Decision){false, PASS});
    } else if (finished && ahead) {
        begin_verifying(player);
    } else {
        player->game_lost =
            finished && (!is_limited(player) || margin_if(player, &score, own_color(player)) <= 0);
        /* The lowest ranks take no last look: a beginner should not be swindled at the very end. */
        if (player->game_lost && is_limited(player) && !player->strength.beginner)
            begin_last_search(player);
        else
            begin_search(player, !score.open && sure);
    }
}

static void after_last_search(MctsPlayer *player)
{
    Candidate best;
    mcts_candidates(&player->mcts, &best, 1);
    decide(player, (Decision){false, best.chance >= OVERLOOKED_WIN_RATE ? best.move : PASS});
}

static void after_verifying(MctsPlayer *player)
{
    Candidate reply;
    mcts_candidates(&player->mcts, &reply, 1);
    float expected = player->score_utility.centre * (float)color_sign(opponent(own_color(player)));
    bool gains = reply.lead > expected + 2 + player->score_utility.spread / 2;
    bool turns_game = reply.chance > SAFE_PASS_WIN_RATE && reply.lead > expected + 1;
    if (reply.move == PASS || !(gains || turns_game))
        decide(player, (Decision){false, PASS});
    else if (is_limited(player) && position_is_harmless(&player->position, reply.move))
        decide(player, (Decision){false, reply.move}); /* a rank's search might not notice it */
    else
        begin_search(player, !is_limited(player));
}

static Candidate choose(MctsPlayer *player)
{
    Candidate candidates[LOOSE_CANDIDATES];
    int count = mcts_candidates(&player->mcts, candidates, LOOSE_CANDIDATES);
    float enough = (float)candidates[0].visits * (1 - player->strength.visit_margin);
    int good = 1;
    while (player->strength.visit_margin > 0 && good < count &&
           (float)candidates[good].visits >= enough)
        good++;
    return candidates[rng_below(&player->rng, good)];
}

/* Whether a move in a finished game that we have not won promises more than the count. A handful of
 * playouts can promise anything, so a rank accepts the count as it stands. */
static bool is_worth_trying(const MctsPlayer *player, const Score *score, Candidate candidate)
{
    double margin = margin_for(player, score);
    return !is_limited(player) &&
           (candidate.chance >= WORTH_TRYING_WIN_RATE + (margin == 0 ? 0.5F : 0) ||
            candidate.lead >= margin + WORTH_TRYING_POINTS);
}

static void after_search(MctsPlayer *player)
{
    Candidate candidate = choose(player);
    Score score;
    count(player, &score);
    if (player->game_lost && !is_worth_trying(player, &score, candidate))
        decide(player, (Decision){false, PASS});
    else if (player->has_status && candidate.chance < HOPELESS_WIN_RATE &&
             is_hopeless(player, &score))
        decide(player, (Decision){true, PASS});
    else
        decide(player, (Decision){false, candidate.move});
}

/* Whether the leading move cannot be caught in the playouts that are left. */
static bool is_decided(const MctsPlayer *player)
{
    const Mcts *mcts = &player->mcts;
    if (player->strength.exact || is_limited(player) || mcts->playouts % EARLY_STOP_INTERVAL != 0)
        return false;
    double left = player->strength.playouts - mcts->playouts;
    if (player->time_used > 0)
        left = fmin(left, player->playouts * (1 - player->time_used) / player->time_used);
    Candidate best[2];
    return mcts_candidates(mcts, best, 2) < 2 ||
           (best[0].visits - best[1].visits > left && mcts->outcomes[best[0].move].count > 0);
}

static bool is_stage_over(const MctsPlayer *player)
{
    switch (player->stage) {
    case MCTS_OWNERSHIP:
        return player->playouts_ownership.playouts >= OWNERSHIP_PLAYOUTS ||
               player->time_used >= OWNERSHIP_TIME;
    case MCTS_DEAD_STONES:
        return player->dead_stones->done || player->time_used >= DEAD_STONES_TIME;
    case MCTS_VERIFY:
    case MCTS_LAST_SEARCH:
        return player->mcts.playouts >= VERIFY_PLAYOUTS || player->time_used >= VERIFY_TIME;
    default:
        return player->mcts.playouts >= player->strength.playouts || player->time_used >= 1 ||
               is_decided(player);
    }
}

bool mcts_player_step(MctsPlayer *player, double time_used)
{
    static void (*const after[])(MctsPlayer *) = {
        [MCTS_OWNERSHIP] = after_ownership, [MCTS_DEAD_STONES] = after_dead_stones,
        [MCTS_VERIFY] = after_verifying,    [MCTS_LAST_SEARCH] = after_last_search,
        [MCTS_SEARCH] = after_search,
    };
    if (player->stage == MCTS_IDLE)
        return true;
    if (player->stage == MCTS_IMITATING) {
        if (imitation_step(player->imitation))
            player->stage = MCTS_OWNERSHIP;
        return false;
    }
    if (player->stage == MCTS_OWNERSHIP)
        playout_ownership_step(&player->playouts_ownership);
    else if (player->stage == MCTS_DEAD_STONES)
        dead_stones_step(player->dead_stones);
    else
        mcts_step(&player->mcts);
    if (player->stage == MCTS_SEARCH && player->mcts.playouts == RECONSIDER_PLAYOUTS)
        reconsider_score_utility(player);
    player->playouts++;
    player->time_used = time_used;
    if (is_stage_over(player))
        after[player->stage](player);
    return player->stage == MCTS_IDLE;
}

double mcts_player_progress(const MctsPlayer *player)
{
    double work = player->stage == MCTS_SEARCH
                      ? (double)player->mcts.playouts / player->strength.playouts
                      : 0;
    return fmin(1, fmax(work, player->time_used));
}
