#include "train/network/sampler.h"

#include "base/numbers.h"
#include "engine/net/human.h"
#include "engine/tactics/tactics.h"
#include "rules/ruleset.h"

/* The shares of the ways to start. A game of our own costs many moves to reach, so a sampler stays
 * in it for longer. */
#define CARELESS_GAME_SHARE 0.015F
#define HUMAN_GAME_SHARE 0.02F
#define ENDING_SHARE 0.02F
#define SMALL_BOARD_FACTOR 4 /* on the first two, as small boards have few records */
#define RECORD_GO_ON 0.55F
#define SMALL_RECORD_GO_ON 0.75F
#define OWN_GAME_GO_ON 0.94F

#define SLIP_CHANCE 0.4F      /* of each further move between two positions */
#define CARELESS_CHANCE 0.25F /* that such a move is not our network's */
#define WILD_CHANCE 0.12F     /* that a careless move is any move at all */
#define SLIP_TEMPERATURE 1.3F

#define SELF_PLAY_CHANCE 0.25F /* in place of slips */
#define SELF_PLAY_TEMPERATURE 0.8F
enum { SELF_PLAY_MOVES = 5 };

static void play(Sampler *sampler, Point move)
{
    past_moves_add(&sampler->past, &sampler->board, move);
    sampler->recorded = NO_POINT;
    sampler->verdict = NULL;
    board_play(&sampler->board, sampler->board.to_move, move);
}

static void play_carelessly(Sampler *sampler, const Sources *sources, float wild_chance)
{
    WeightedMoves candidates;
    prior_list(&sources->patterns, &sampler->board, true, &candidates);
    if (candidates.count > 0 && rng_chance(&sampler->rng, wild_chance))
        play(sampler, candidates.list[rng_below(&sampler->rng, candidates.count)].move);
    else
        play(sampler, weighted_moves_draw(&candidates, &sampler->rng));
}

static const Evaluation *evaluate(Sampler *sampler, const Network *network)
{
    static _Thread_local Evaluation evaluation;
    evaluation_start(&evaluation, network, &sampler->board, sampler->komi,
                     rng_below(&sampler->rng, SYMMETRIES));
    evaluation_finish(&evaluation);
    return &evaluation;
}

static void play_as_person(Sampler *sampler, const Sources *sources, Rank rank)
{
    WeightedMoves moves;
    human_moves(evaluate(sampler, &sources->human), &sampler->board, rank, &moves);
    play(sampler, weighted_moves_draw(&moves, &sampler->rng));
}

static Point draw_move(Sampler *sampler, const Prediction *prediction, float temperature)
{
    WeightedMoves moves = {0};
    FOR_EACH_POINT (point, sampler->board.size)
        if (prior_considers(&sampler->board, point))
            moves.list[moves.count++] =
                (WeightedMove){point, expf(prediction->logits[point] / temperature)};
    weighted_moves_normalize(&moves);
    return weighted_moves_draw(&moves, &sampler->rng);
}

/* Our search reads the moves that our network likes, so it most needs the truth about those. */
static void slip(Sampler *sampler, const Sources *sources)
{
    if (rng_chance(&sampler->rng, CARELESS_CHANCE)) {
        play_carelessly(sampler, sources, WILD_CHANCE);
        return;
    }
    const Prediction *prediction = &evaluate(sampler, &sources->network)->prediction;
    play(sampler, draw_move(sampler, prediction, SLIP_TEMPERATURE));
}

/* Our network plays itself for a few moves. The sampler stops before or after the move that
 * changed its mind most, since it has misjudged one of those two positions. */
static void play_to_surprise(Sampler *sampler, const Sources *sources)
{
    Sampler after = *sampler;
    const Prediction *prediction = &evaluate(&after, &sources->network)->prediction;
    float greatest = -1;
    for (int i = 0; i < SELF_PLAY_MOVES && after.board.last != PASS; i++) {
        Sampler before = after;
        float lead = prediction->lead;
        play(&after, draw_move(&after, prediction, SELF_PLAY_TEMPERATURE));
        prediction = &evaluate(&after, &sources->network)->prediction;
        float surprise = fabsf(lead + prediction->lead) / (fabsf(lead) + (float)after.board.size);
        if (surprise > greatest)
            *sampler = rng_chance(&after.rng, 0.5F) ? before : after;
        greatest = fmaxf(greatest, surprise);
    }
    sampler->rng = after.rng;
}

/* Never fitted to the position, or the network would learn that every game is close. */
static float draw_komi(Rng *rng)
{
    static const float usual[] = {7.5F, 7.5F, 7.5F, 7.5F, 6.5F, 5.5F, 0.5F};
    return rng_chance(rng, 0.8F) ? usual[rng_below(rng, sizeof usual / sizeof *usual)]
                                 : (float)rng_below(rng, 60) / 2 - 10;
}

static void clear(Sampler *sampler, int size, int handicap)
{
    *sampler = (Sampler){.rng = sampler->rng, .komi = 7.5F};
    board_init(&sampler->board, size);
    if (handicap >= 2) {
        Point points[HANDICAP_MAX];
        handicap_points(size, handicap, points);
        for (int i = 0; i < handicap; i++)
            board_play(&sampler->board, BLACK, points[i]);
        sampler->board.last = sampler->board.before_last = NO_POINT;
    }
}

static void replay(Sampler *sampler, const Corpus *corpus, const Line *line, int length)
{
    clear(sampler, line->size, 0);
    corpus_start_board(corpus, line, &sampler->board);
    for (int i = 0; i < length; i++) {
        Point move = corpus->moves[line->first + i];
        if (i + PAST_MOVES < length)
            board_play(&sampler->board, sampler->board.to_move, move);
        else
            play(sampler, move);
    }
    sampler->recorded = length < line->length ? corpus->moves[line->first + length] : NO_POINT;
    sampler->rank = line->ranks[sampler->board.to_move];
    if (line->searched && length < line->length) {
        sampler->verdict = &corpus->verdicts[line->first_verdict + length];
        sampler->komi = line->komi;
    }
}

/* Between two people of one rank, as the model has them, or else between careless players. */
static void start_own_game(Sampler *sampler, const Sources *sources, int size, bool careless)
{
    Rng *rng = &sampler->rng;
    int handicap = rng_chance(rng, 0.25F) ? 2 + rng_below(rng, size / 2) : 0;
    clear(sampler, size, min_int(handicap, handicap_game_limit(size)));
    float wild_chance = rng_chance(rng, 0.3F) ? WILD_CHANCE : 0;
    Rank rank = (Rank)(sqrtf(sqrtf(rng_unit(rng))) * (RANK_STRONGEST + 1));
    float age = rng_unit(rng);
    for (int left = (int)(age * sqrtf(age) * 0.85F * (float)(size * size)); left > 0; left--) {
        if (careless)
            play_carelessly(sampler, sources, wild_chance);
        else
            play_as_person(sampler, sources, rank);
    }
    sampler->go_on_chance = OWN_GAME_GO_ON;
}

void sampler_start(Sampler *sampler, const Sources *sources, int size)
{
    Rng *rng = &sampler->rng;
    const Line *line = corpus_draw_line(&sources->corpus, false, size, rng);
    bool small = size < BOARD_MAX;
    float factor = small ? SMALL_BOARD_FACTOR : 1;
    if (rng_chance(rng, CARELESS_GAME_SHARE * factor)) {
        start_own_game(sampler, sources, size, true);
    } else if (!line || rng_chance(rng, HUMAN_GAME_SHARE * factor)) {
        start_own_game(sampler, sources, size, false);
    } else if (rng_chance(rng, ENDING_SHARE)) {
        replay(sampler, &sources->corpus, line, line->length);
        sampler->go_on_chance = OWN_GAME_GO_ON;
    } else {
        replay(sampler, &sources->corpus, line, rng_below(rng, line->length));
        sampler->go_on_chance = small ? SMALL_RECORD_GO_ON : RECORD_GO_ON;
    }
    if (!sampler->verdict)
        sampler->komi = draw_komi(rng);
}

void sampler_start_on_record(Sampler *sampler, const Sources *sources, bool held_out, int size)
{
    /* Every move is as likely as any other: a short game is often turned down. */
    for (;;) {
        const Line *line = corpus_draw_line(&sources->corpus, held_out, size, &sampler->rng);
        int number = rng_below(&sampler->rng, 2 * size * size);
        if (line && number < line->length) {
            replay(sampler, &sources->corpus, line, number);
            if (!held_out)
                sampler->komi = draw_komi(&sampler->rng);
            return;
        }
    }
}

void sampler_to_input(const Sampler *sampler, EvaluatorInput *input)
{
    evaluator_input_init(input, &sampler->board, sampler->komi);
    input->past = sampler->past;
    for (int age = 0; age < PAST_MOVES; age++)
        if (input->past.moves[age] == PASS)
            input->past.moves[age] = NO_POINT;
}

void sampler_advance(Sampler *sampler, const Sources *sources, Point good_move)
{
    const Board *board = &sampler->board;
    bool ended =
        good_move == PASS ? board->last == PASS : !board_is_legal(board, board->to_move, good_move);
    if (ended || !rng_chance(&sampler->rng, sampler->go_on_chance)) {
        sampler_start(sampler, sources, board->size);
        return;
    }
    if (good_move != PASS && rng_chance(&sampler->rng, SELF_PLAY_CHANCE)) {
        play(sampler, good_move);
        play_to_surprise(sampler, sources);
        return;
    }
    bool slips_at_once = good_move != PASS && rng_chance(&sampler->rng, SLIP_CHANCE);
    if (slips_at_once)
        slip(sampler, sources);
    else
        play(sampler, good_move);
    while (good_move != PASS && rng_chance(&sampler->rng, SLIP_CHANCE))
        slip(sampler, sources);
}
