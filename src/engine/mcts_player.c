#include "engine/mcts_player.h"

#include "engine/move_filter.h"

enum {
    GLANCE_PLAYOUTS = 48,
    VERIFY_PLAYOUTS = 1000,
    RECONSIDER_PLAYOUTS = 1000,
    EARLY_STOP_INTERVAL = 32,
    LOOSE_CHOICES = 6,
    NEARLY_FILLED = 2, /* neutral points that a glance may see in a finished game */
};

/* Shares of the move's time by which each stage must end. */
#define GLANCE_TIME 0.25
#define JUDGE_TIME 0.45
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
#define MOST_AMBITION 0.6F

void player_init(Player *player, const Knowledge *knowledge)
{
    *player = (Player){.knowledge = knowledge};
    search_init(&player->search, knowledge);
}

void player_free(Player *player)
{
    search_free(&player->search);
}

void player_start(Player *player, const Position *position, Strength strength, Manner manner,
                  uint64_t seed)
{
    player->stage = STAGE_GLANCE;
    player->position = *position;
    player->strength = strength;
    player->manner = manner;
    player->rng = (Rng){seed};
    player->judged = player->game_lost = false;
    player->playouts = 0;
    player->time_used = 0;
    player->decision = (Decision){false, NO_POINT};
    survey_start(&player->survey, player->knowledge, &position->board, SURVEY_IN_PLAY);
}

static Color own_color(const Player *player)
{
    return player->position.board.to_move;
}

static void count(const Player *player, Score *score)
{
    const Position *position = &player->position;
    score_count(score, &position->board, position->scoring, position->komi, &player->verdict.dead);
}

static double margin_for(const Player *player, const Score *score)
{
    return score_margin(score) * color_sign(own_color(player));
}

static double margin_if(const Player *player, const Score *score, Color taker)
{
    return verdict_margin(&player->verdict, &player->position.board, score, own_color(player),
                          taker);
}

/* Lost even if every unsettled point came our way. */
static bool is_hopeless(const Player *player, const Score *score)
{
    int size = player->position.board.size;
    return player->manner == MANNER_USUAL && margin_if(player, score, own_color(player)) <
                                                 -player->strength.stubborn * (float)(size * size);
}

static void decide(Player *player, Decision decision)
{
    player->decision = decision;
    player->stage = STAGE_IDLE;
}

static bool is_limited(const Player *player)
{
    return player->strength.sight < 1 || player->strength.looseness > 0;
}

static void begin_search(Player *player, bool may_pass)
{
    Position position = player->position;
    position.allowed.has[PASS] = may_pass || !position_has_harmless_move(&position);
    if (is_limited(player)) {
        attention_narrow(&position, player->knowledge, &player->verdict, &player->strength,
                         &player->rng);
        search_forget(&player->search); /* a rank's work is all done afresh */
    }
    search_start(&player->search, &position, player->ambition, rng_next(&player->rng));
    player->stage = STAGE_SEARCH;
}

/* The glance can take a game for close that the tree soon finds decided. Then every playout has the
 * same winner, and only a search for points can still tell good moves from bad. */
static void reconsider_ambition(Player *player)
{
    Choice best;
    search_choices(&player->search, &best, 1);
    bool has_time = player->time_used < 0.5 && player->strength.playouts >= 2 * RECONSIDER_PLAYOUTS;
    bool decided =
        fmaxf(best.win_rate, 1 - best.win_rate) >= player->knowledge->tuning.decided_rate;
    if (!has_time || !decided || player->ambition.weight > MOST_AMBITION / 2)
        return;
    player->ambition.weight = MOST_AMBITION;
    player->ambition.centre = best.margin * (float)color_sign(own_color(player));
    search_change_ambition(&player->search, player->ambition);
}

static Ambition ambition_from(const Player *player)
{
    float centre = survey_margin(&player->survey) - position_area_komi(&player->position);
    float spread = survey_spread(&player->survey) + 2;
    float excess = (fabsf(centre) / spread - CLOSE_LEAD) / (RUNAWAY_LEAD - CLOSE_LEAD);
    float least = player->knowledge->tuning.score_weight;
    return (Ambition){least + (MOST_AMBITION - least) * fminf(1, fmaxf(0, excess)), centre, spread};
}

static void after_glance(Player *player)
{
    player->ambition = ambition_from(player);
    verdict_reach(&player->verdict, &player->survey);
    Score score;
    count(player, &score);
    bool looks_over =
        verdict_is_final(&player->verdict, player->position.board.size, NEARLY_FILLED);
    if (looks_over || player->position.answers_pass || is_hopeless(player, &score)) {
        judge_start(&player->judge, player->knowledge, &player->position.board);
        player->stage = STAGE_JUDGE;
    } else {
        begin_search(player, false);
    }
}

static void begin_verifying(Player *player)
{
    Position passed = player->position;
    position_play(&passed, PASS);
    search_start(&player->search, &passed, player->ambition, rng_next(&player->rng));
    player->stage = STAGE_VERIFY;
}

static void begin_last_look(Player *player)
{
    search_start(&player->search, &player->position, player->ambition, rng_next(&player->rng));
    player->stage = STAGE_LAST_LOOK;
}

static void after_judging(Player *player)
{
    if (!player->judge.done)
        judge_hurry(&player->judge);
    player->verdict = player->judge.verdict;
    player->judged = true;
    if (player->manner == MANNER_CLEAN_UP &&
        attention_to_dead_stones(&player->position, &player->verdict)) {
        begin_search(player, false);
        return;
    }
    Score score;
    count(player, &score);
    bool finished = verdict_is_final(&player->verdict, player->position.board.size, 0);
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
        if (player->game_lost && is_limited(player) && player->strength.whim == 0)
            begin_last_look(player);
        else
            begin_search(player, !score.open && sure);
    }
}

static void after_last_look(Player *player)
{
    Choice best;
    search_choices(&player->search, &best, 1);
    decide(player, (Decision){false, best.win_rate >= OVERLOOKED_WIN_RATE ? best.move : PASS});
}

static void after_verifying(Player *player)
{
    Choice reply;
    search_choices(&player->search, &reply, 1);
    float expected = player->ambition.centre * (float)color_sign(opponent(own_color(player)));
    bool gains = reply.margin > expected + 2 + player->ambition.spread / 2;
    bool turns_game = reply.win_rate > SAFE_PASS_WIN_RATE && reply.margin > expected + 1;
    if (reply.move == PASS || !(gains || turns_game))
        decide(player, (Decision){false, PASS});
    else if (is_limited(player) && position_is_harmless(&player->position, reply.move))
        decide(player, (Decision){false, reply.move}); /* a rank's search might not notice it */
    else
        begin_search(player, !is_limited(player));
}

static Choice choose(Player *player)
{
    Choice choices[LOOSE_CHOICES];
    int count = search_choices(&player->search, choices, LOOSE_CHOICES);
    float enough = (float)choices[0].visits * (1 - player->strength.looseness);
    int good = 1;
    while (player->strength.looseness > 0 && good < count && (float)choices[good].visits >= enough)
        good++;
    return choices[rng_below(&player->rng, good)];
}

/* Whether a move in a finished game that we have not won promises more than the count. A handful of
 * playouts can promise anything, so a rank accepts the count as it stands. */
static bool is_worth_trying(const Player *player, const Score *score, Choice choice)
{
    double margin = margin_for(player, score);
    return !is_limited(player) &&
           (choice.win_rate >= WORTH_TRYING_WIN_RATE + (margin == 0 ? 0.5F : 0) ||
            choice.margin >= margin + WORTH_TRYING_POINTS);
}

static void after_search(Player *player)
{
    Choice choice = choose(player);
    Score score;
    count(player, &score);
    if (player->game_lost && !is_worth_trying(player, &score, choice))
        decide(player, (Decision){false, PASS});
    else if (player->judged && choice.win_rate < HOPELESS_WIN_RATE && is_hopeless(player, &score))
        decide(player, (Decision){true, PASS});
    else
        decide(player, (Decision){false, choice.move});
}

/* Whether the leading move cannot be caught in the playouts that are left. */
static bool is_decided(const Player *player)
{
    const Search *search = &player->search;
    if (player->strength.exact || is_limited(player) || search->playouts % EARLY_STOP_INTERVAL != 0)
        return false;
    double left = player->strength.playouts - search->playouts;
    if (player->time_used > 0)
        left = fmin(left, player->playouts * (1 - player->time_used) / player->time_used);
    Choice best[2];
    return search_choices(search, best, 2) < 2 ||
           (best[0].visits - best[1].visits > left && search->outcomes[best[0].move].count > 0);
}

static bool is_stage_over(const Player *player)
{
    switch (player->stage) {
    case STAGE_GLANCE:
        return player->survey.playouts >= GLANCE_PLAYOUTS || player->time_used >= GLANCE_TIME;
    case STAGE_JUDGE:
        return player->judge.done || player->time_used >= JUDGE_TIME;
    case STAGE_VERIFY:
    case STAGE_LAST_LOOK:
        return player->search.playouts >= VERIFY_PLAYOUTS || player->time_used >= VERIFY_TIME;
    default:
        return player->search.playouts >= player->strength.playouts || player->time_used >= 1 ||
               is_decided(player);
    }
}

bool player_step(Player *player, double time_used)
{
    static void (*const after[])(Player *) = {
        [STAGE_GLANCE] = after_glance,    [STAGE_JUDGE] = after_judging,
        [STAGE_VERIFY] = after_verifying, [STAGE_LAST_LOOK] = after_last_look,
        [STAGE_SEARCH] = after_search,
    };
    if (player->stage == STAGE_IDLE)
        return true;
    if (player->stage == STAGE_GLANCE)
        survey_step(&player->survey);
    else if (player->stage == STAGE_JUDGE)
        judge_step(&player->judge);
    else
        search_step(&player->search);
    if (player->stage == STAGE_SEARCH && player->search.playouts == RECONSIDER_PLAYOUTS)
        reconsider_ambition(player);
    player->playouts++;
    player->time_used = time_used;
    if (is_stage_over(player))
        after[player->stage](player);
    return player->stage == STAGE_IDLE;
}

double player_progress(const Player *player)
{
    double work = player->stage == STAGE_SEARCH
                      ? (double)player->search.playouts / player->strength.playouts
                      : 0;
    return fmin(1, fmax(work, player->time_used));
}

const Verdict *player_pass_verdict(const Player *player, const Board *board)
{
    bool passed = player->stage == STAGE_IDLE && player->decision.move == PASS;
    return passed && player->judged && player->verdict.hash == board->hash &&
                   player->position.board.size == board->size
               ? &player->verdict
               : NULL;
}
