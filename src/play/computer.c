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
    player_init(&computer->player, &computer->knowledge);
    expert_init(&computer->expert, &computer->knowledge);
    computer->seed = seed;
    return computer;
}

void computer_free(Computer *computer)
{
    if (computer) {
        player_free(&computer->player);
        expert_free(&computer->expert);
    }
    free(computer);
}

void computer_forget(Computer *computer)
{
    search_forget(&computer->player.search);
    reading_forget(&computer->expert.reading);
}

static uint64_t seed_for(const Computer *computer, const Game *game)
{
    return rng_mix(computer->seed) ^ game->board.hash ^ game->length;
}

void computer_start(Computer *computer, const Game *game, Color color, Strength strength,
                    Manner manner)
{
    computer->started = clock_now();
    computer->budget = fmax(strength.seconds * TIME_SHARE - TIME_RESERVE, 1e-6);
    Position position;
    position_from_game(&position, game, color);
    /* Only one of the two searches at a time may hold its memory. */
    if (strength.network && !computer->uses_network)
        search_free(&computer->player.search);
    else if (!strength.network && computer->uses_network)
        reading_free(&computer->expert.reading);
    computer->uses_network = strength.network;
    if (strength.network)
        expert_start(&computer->expert, &position, strength, manner, seed_for(computer, game));
    else
        player_start(&computer->player, &position, strength, manner, seed_for(computer, game));
}

bool computer_think(Computer *computer, Seconds until)
{
    bool network = computer->uses_network;
    for (;;) {
        Seconds now = clock_now();
        double used = (now - computer->started) / computer->budget;
        if (network ? expert_step(&computer->expert, used) : player_step(&computer->player, used))
            break;
        if (now >= until)
            return false;
    }
    computer->decision = network ? computer->expert.decision : computer->player.decision;
    return true;
}

double computer_progress(const Computer *computer)
{
    return computer->uses_network ? expert_progress(&computer->expert)
                                  : player_progress(&computer->player);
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
    reading_start(&computer->expert.reading, &position, seed_for(computer, game));
    return true;
}

bool computer_ponder(Computer *computer, Seconds until)
{
    Reading *reading = &computer->expert.reading;
    for (;;) {
        Seconds now = clock_now();
        if (reading_total_visits(reading) >= computer->ponder_visits ||
            now >= computer->started + computer->budget)
            return true;
        reading_step(reading);
        if (now >= until)
            return false;
    }
}

void computer_start_judging(const Computer *computer, Judge *judge, const Board *board)
{
    const Verdict *known = computer->uses_network ? expert_pass_verdict(&computer->expert, board)
                                                  : player_pass_verdict(&computer->player, board);
    judge_start(judge, &computer->knowledge, board);
    if (known) {
        judge->verdict = *known;
        judge->done = true;
    }
}

bool judge_work(Judge *judge, Seconds until)
{
    while (!judge_step(judge))
        if (clock_now() >= until)
            return false;
    return true;
}
