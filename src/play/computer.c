#include "play/computer.h"

#include "base/memory.h"
#include "play/odds.h"

#include <stdlib.h>

/* A move aims a little short of its limit, for the last playout and the reply. */
#define TIME_SHARE 0.97
#define TIME_RESERVE 0.002
/* A level that is limited by time ponders for this many of its moves' time, up to the most. */
#define PONDER_MOVES 4
#define LONGEST_PONDER 30.0

enum { POSITION_LIMIT = 400000, ADVISER_POSITION_LIMIT = 24000 };

static Computer *make(const Models *models, uint64_t seed, Objective objective,
                      uint32_t position_limit)
{
    Computer *computer = memory_new(1, sizeof *computer);
    computer->models = models;
    computer->seed = seed;
    analysis_init(&computer->analysis, &models->evaluator, &models->tuning, position_limit);
    dead_stones_init(&computer->dead_stones, models);
    mcts_player_init(&computer->mcts_player, models, &computer->dead_stones);
    puct_player_init(&computer->puct_player, models, &computer->dead_stones, &computer->imitation,
                     &computer->analysis, objective);
    computer->turn = &computer->mcts_player.turn;
    return computer;
}

Computer *computer_new(const Models *models, uint64_t seed)
{
    return make(models, seed, OBJECTIVE_WIN, POSITION_LIMIT);
}

Computer *computer_new_adviser(const Models *models)
{
    return make(models, 1, OBJECTIVE_POINTS, ADVISER_POSITION_LIMIT);
}

void computer_free(Computer *computer)
{
    if (computer) {
        mcts_free(&computer->mcts_player.mcts);
        analysis_free(&computer->analysis);
        dead_stones_free(&computer->dead_stones);
    }
    free(computer);
}

void computer_forget(Computer *computer)
{
    mcts_forget(&computer->mcts_player.mcts);
    analysis_forget(&computer->analysis);
}

static uint64_t seed_for(const Computer *computer, const Game *game)
{
    return rng_mix(computer->seed) ^ game->board.hash ^ game->length;
}

static Prospects prospects_with_odds(const Game *game, Color color)
{
    Prospects prospects = prospects_of(game, color);
    Color other = opponent(color);
    double komi = game_white_points(game);
    /* On the largest board a rank is a stone. */
    double stones = odds_advantage(BOARD_MAX, other, prospects.handicap, komi);
    prospects.odds =
        (Odds){.ranks = (float)odds_advantage(game->board.size, other, prospects.handicap, komi),
               .points = (float)(stones * 2 * FAIR_KOMI)};
    return prospects;
}

void computer_start(Computer *computer, const Game *game, Color color, Strength strength,
                    MoveMode mode)
{
    computer->started = clock_now();
    computer->budget = fmax(strength.seconds * TIME_SHARE - TIME_RESERVE, 1e-6);
    Position position;
    position_from_game(&position, game, color);
    mode = rules_count_every_stone(game->rules) ? MODE_CLEANUP : mode;
    /* Only one of the two searches at a time may hold its memory. */
    if (strength.network && !computer->uses_network)
        mcts_free(&computer->mcts_player.mcts);
    else if (!strength.network && computer->uses_network)
        analysis_free(&computer->analysis);
    computer->uses_network = strength.network;
    const Models *models = computer->models;
    analysis_use(&computer->analysis, strength.imitates ? &models->builtin : &models->evaluator);
    computer->turn = strength.network ? &computer->puct_player.turn : &computer->mcts_player.turn;
    turn_start(computer->turn, &position, prospects_with_odds(game, color), strength, mode,
               seed_for(computer, game));
}

bool computer_think(Computer *computer, Seconds until)
{
    for (;;) {
        Seconds now = clock_now();
        if (turn_step(computer->turn, (now - computer->started) / computer->budget))
            break;
        if (now >= until)
            return false;
    }
    computer->decision = computer->turn->decision;
    /* The turn may have hurried the dead stones. Only after its pass must the count use those. */
    if (computer->decision.move != PASS)
        dead_stones_drop(&computer->dead_stones);
    return true;
}

bool computer_has_analysis(const Computer *computer)
{
    const Board *asked = &computer->puct_player.turn.position.board;
    const Board *searched = &computer->analysis.search.position.board;
    return computer->uses_network && analysis_visits(&computer->analysis) > 0 &&
           searched->hash == asked->hash && searched->to_move == asked->to_move;
}

double computer_progress(const Computer *computer)
{
    return turn_progress(computer->turn);
}

bool computer_start_pondering(Computer *computer, const Game *game, Strength strength)
{
    if (!strength.network || !computer->uses_network || strength.exact || strength.imitates)
        return false;
    computer->started = clock_now();
    computer->budget = fmin(PONDER_MOVES * strength.seconds, LONGEST_PONDER);
    Position position;
    position_from_game(&position, game, game->board.to_move);
    analysis_start(&computer->analysis, &position, (AnalysisRequest){.visits = strength.playouts},
                   seed_for(computer, game));
    return true;
}

bool computer_ponder(Computer *computer, Seconds until)
{
    for (;;) {
        Seconds now = clock_now();
        if (now >= computer->started + computer->budget || analysis_step(&computer->analysis))
            return true;
        if (now >= until)
            return false;
    }
}

const PointSet *computer_find_dead_stones(Computer *computer, const Board *board, Seconds until)
{
    DeadStones *job = &computer->dead_stones;
    if (!dead_stones_is_about(job, board))
        dead_stones_start(job, board);
    while (!dead_stones_step(job))
        if (clock_now() >= until)
            return NULL;
    return &job->status.dead;
}

const PointSet *computer_settle_game(Computer *computer, const Game *game)
{
    static const PointSet none;
    return rules_count_every_stone(game->rules)
               ? &none
               : computer_find_dead_stones(computer, &game->board, NEVER);
}
