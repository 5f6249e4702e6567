#include "train/network/sampler.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/tactics.h"
#include "rules/ruleset.h"

#include <string.h>

/* A careless game costs many moves to reach, so a walk stays in it for longer. */
#define RECORD_STAMINA 0.4F
#define SMALL_RECORD_STAMINA 0.75F
#define CARELESS_STAMINA 0.92F
#define CARELESS_GAME_SHARE 0.07F
#define ENDING_SHARE 0.04F
#define SLIP_CHANCE 0.4F  /* of each further careless move between two positions */
#define WILD_CHANCE 0.12F /* that a careless move is any move at all */

static void play(Walk *walk, Point move)
{
    memmove(walk->boards + 1, walk->boards, (WALK_BOARDS - 1) * sizeof(Board));
    memmove(walk->moves + 1, walk->moves, (WALK_MOVES - 1) * sizeof(Point));
    walk->moves[0] = move;
    walk->recorded = NO_POINT;
    board_play(walk->boards, walk->boards->to_move, move);
}

static void play_carelessly(Walk *walk, const Sources *sources, float wild_chance)
{
    Scene scene;
    Candidates candidates;
    scene_init(&scene, &sources->knowledge.patterns, walk->boards, true);
    prior_list(sources->knowledge.weights, &scene, &candidates);
    if (candidates.count > 0 && rng_chance(&walk->rng, wild_chance))
        play(walk, candidates.list[rng_below(&walk->rng, candidates.count)].move);
    else
        play(walk, candidates_draw(&candidates, &walk->rng));
}

/* Never fitted to the position, or the network would learn that every game is close. */
static float draw_komi(Rng *rng)
{
    static const float usual[] = {7.5F, 7.5F, 7.5F, 7.5F, 6.5F, 5.5F, 0.5F};
    return rng_chance(rng, 0.8F) ? usual[rng_below(rng, sizeof usual / sizeof *usual)]
                                 : (float)rng_below(rng, 60) / 2 - 10;
}

static void clear(Walk *walk, int size, int handicap)
{
    *walk = (Walk){.rng = walk->rng, .komi = 7.5F};
    board_init(walk->boards, size);
    if (handicap >= 2) {
        Point points[HANDICAP_MAX];
        handicap_points(size, handicap, points);
        for (int i = 0; i < handicap; i++)
            board_play(walk->boards, BLACK, points[i]);
        walk->boards->last = walk->boards->before_last = NO_POINT;
    }
    for (int i = 1; i < WALK_BOARDS; i++)
        walk->boards[i] = walk->boards[0];
}

static void replay(Walk *walk, const Corpus *corpus, const Line *line, int length)
{
    clear(walk, line->size, 0);
    for (int i = 0; i < length; i++) {
        Point move = corpus->moves[line->first + i];
        if (i + WALK_MOVES < length)
            board_play(walk->boards, walk->boards->to_move, move);
        else
            play(walk, move);
    }
    walk->recorded = length < line->length ? corpus->moves[line->first + length] : NO_POINT;
}

static void start_careless_game(Walk *walk, const Sources *sources, int size)
{
    Rng *rng = &walk->rng;
    int handicap = rng_chance(rng, 0.25F) ? 2 + rng_below(rng, size / 2) : 0;
    clear(walk, size, min_int(handicap, handicap_game_limit(size)));
    float wild_chance = rng_chance(rng, 0.3F) ? WILD_CHANCE : 0;
    float age = rng_unit(rng);
    for (int left = (int)(age * sqrtf(age) * 0.85F * (float)(size * size)); left > 0; left--)
        play_carelessly(walk, sources, wild_chance);
    walk->stamina = CARELESS_STAMINA;
}

void walk_start(Walk *walk, const Sources *sources, int size)
{
    Rng *rng = &walk->rng;
    const Line *line = corpus_draw_line(&sources->corpus, false, size, rng);
    bool small = size < BOARD_MAX;
    if (!line || rng_chance(rng, CARELESS_GAME_SHARE * (small ? 2 : 1))) {
        start_careless_game(walk, sources, size);
    } else if (rng_chance(rng, ENDING_SHARE)) {
        replay(walk, &sources->corpus, line, line->length);
        walk->stamina = CARELESS_STAMINA;
    } else {
        replay(walk, &sources->corpus, line, rng_below(rng, line->length));
        walk->stamina = small ? SMALL_RECORD_STAMINA : RECORD_STAMINA;
    }
    walk->komi = draw_komi(rng);
}

void walk_start_on_record(Walk *walk, const Sources *sources, bool held_out, int size)
{
    /* Every move is as likely as any other: a short game is often turned down. */
    for (;;) {
        const Line *line = corpus_draw_line(&sources->corpus, held_out, size, &walk->rng);
        int number = rng_below(&walk->rng, 2 * size * size);
        if (line && number < line->length) {
            replay(walk, &sources->corpus, line, number);
            if (!held_out)
                walk->komi = draw_komi(&walk->rng);
            return;
        }
    }
}

void walk_on(Walk *walk, const Sources *sources, Point good_move)
{
    const Board *board = walk->boards;
    bool ended =
        good_move == PASS ? board->last == PASS : !board_is_legal(board, board->to_move, good_move);
    if (ended || !rng_chance(&walk->rng, walk->stamina)) {
        walk_start(walk, sources, board->size);
        return;
    }
    bool slips_at_once = good_move != PASS && rng_chance(&walk->rng, SLIP_CHANCE);
    if (slips_at_once)
        play_carelessly(walk, sources, WILD_CHANCE);
    else
        play(walk, good_move);
    while (good_move != PASS && rng_chance(&walk->rng, SLIP_CHANCE))
        play_carelessly(walk, sources, WILD_CHANCE);
}
