#include "play/computer.h"

#include "base/memory.h"
#include "base/parse.h"

#include <stdlib.h>

/* A move aims a little short of its limit, for the last playout and the reply. */
#define TIME_SHARE 0.97
#define TIME_RESERVE 0.002
/* A level that is limited by time ponders for this many of its moves' time, up to the most. */
#define PONDER_MOVES 4
#define LONGEST_PONDER 30.0

/* For measuring. A name that does not run here leaves the fastest kernel. */
static void choose_kernel(Network *network)
{
    const char *name = getenv("TENGEN_KERNEL");
    for (size_t rank = 0; name && kernel_ranked(rank); rank++)
        if (same_word(name, kernel_ranked(rank)->name))
            network->kernel = kernel_ranked(rank);
}

Computer *computer_new(Tuning tuning, uint64_t seed)
{
    Computer *computer = memory_new(1, sizeof *computer);
    knowledge_init(&computer->knowledge, tuning);
    choose_kernel(&computer->knowledge.network);
    mcts_player_init(&computer->mcts_player, &computer->knowledge);
    puct_player_init(&computer->puct_player, &computer->knowledge);
    computer->seed = seed;
    return computer;
}

void computer_free(Computer *computer)
{
    if (computer) {
        mcts_player_free(&computer->mcts_player);
        puct_player_free(&computer->puct_player);
    }
    free(computer);
}

void computer_forget(Computer *computer)
{
    mcts_forget(&computer->mcts_player.mcts);
    puct_forget(&computer->puct_player.puct);
}

static uint64_t seed_for(const Computer *computer, const Game *game)
{
    return rng_mix(computer->seed) ^ game->board.hash ^ game->length;
}

void computer_start(Computer *computer, const Game *game, Color color, Strength strength,
                    MoveMode mode)
{
    computer->started = clock_now();
    computer->budget = fmax(strength.seconds * TIME_SHARE - TIME_RESERVE, 1e-6);
    Position position;
    position_from_game(&position, game, color);
    /* Only one of the two searches at a time may hold its memory. */
    if (strength.network && !computer->uses_network)
        mcts_free(&computer->mcts_player.mcts);
    else if (!strength.network && computer->uses_network)
        puct_free(&computer->puct_player.puct);
    computer->uses_network = strength.network;
    if (strength.network)
        puct_player_start(&computer->puct_player, &position, strength, mode,
                          seed_for(computer, game));
    else
        mcts_player_start(&computer->mcts_player, &position, strength, mode,
                          seed_for(computer, game));
}

bool computer_think(Computer *computer, Seconds until)
{
    bool network = computer->uses_network;
    for (;;) {
        Seconds now = clock_now();
        double used = (now - computer->started) / computer->budget;
        if (network ? puct_player_step(&computer->puct_player, used)
                    : mcts_player_step(&computer->mcts_player, used))
            break;
        if (now >= until)
            return false;
    }
    computer->decision = network ? computer->puct_player.decision : computer->mcts_player.decision;
    return true;
}

double computer_progress(const Computer *computer)
{
    return computer->uses_network ? puct_player_progress(&computer->puct_player)
                                  : mcts_player_progress(&computer->mcts_player);
}

bool computer_start_pondering(Computer *computer, const Game *game, Strength strength)
{
    if (!strength.network || !computer->uses_network || strength.exact)
        return false;
    computer->started = clock_now();
    computer->budget = fmin(PONDER_MOVES * strength.seconds, LONGEST_PONDER);
    computer->ponder_visits = strength.playouts;
    Position position;
    position_from_game(&position, game, game->board.to_move);
    puct_start(&computer->puct_player.puct, &position, seed_for(computer, game));
    return true;
}

bool computer_ponder(Computer *computer, Seconds until)
{
    Puct *puct = &computer->puct_player.puct;
    for (;;) {
        Seconds now = clock_now();
        if (puct_total_visits(puct) >= computer->ponder_visits ||
            now >= computer->started + computer->budget)
            return true;
        puct_step(puct);
        if (now >= until)
            return false;
    }
}

void computer_start_judging(const Computer *computer, DeadStones *dead_stones, const Board *board)
{
    const FinalStatus *known = computer->uses_network
                                   ? puct_player_pass_status(&computer->puct_player, board)
                                   : mcts_player_pass_status(&computer->mcts_player, board);
    dead_stones_start(dead_stones, &computer->knowledge, board);
    if (known) {
        dead_stones->status = *known;
        dead_stones->done = true;
    }
}

bool dead_stones_work(DeadStones *dead_stones, Seconds until)
{
    while (!dead_stones_step(dead_stones))
        if (clock_now() >= until)
            return false;
    return true;
}
