#include "play/computer.h"

#include "base/memory.h"

#include <stdlib.h>

/* A move aims a little short of its limit, for the last playout and the reply. */
#define TIME_SHARE 0.97
#define TIME_RESERVE 0.002

Computer *computer_new(Tuning tuning, uint64_t seed)
{
    Computer *computer = memory_new(1, sizeof *computer);
    knowledge_init(&computer->knowledge, tuning);
    player_init(&computer->player, &computer->knowledge);
    computer->seed = seed;
    return computer;
}

void computer_free(Computer *computer)
{
    if (computer)
        player_free(&computer->player);
    free(computer);
}

void computer_start(Computer *computer, const Game *game, Color color, Strength strength,
                    Manner manner)
{
    computer->started = clock_now();
    computer->budget = fmax(strength.seconds * TIME_SHARE - TIME_RESERVE, 1e-6);
    Position position;
    position_from_game(&position, game, color);
    uint64_t seed = rng_mix(computer->seed) ^ game->board.hash ^ game->length;
    player_start(&computer->player, &position, strength, manner, seed);
}

bool computer_think(Computer *computer, Seconds until)
{
    for (;;) {
        Seconds now = clock_now();
        if (player_step(&computer->player, (now - computer->started) / computer->budget))
            return true;
        if (now >= until)
            return false;
    }
}

void computer_start_judging(const Computer *computer, Judge *judge, const Board *board)
{
    const Verdict *known = player_pass_verdict(&computer->player, board);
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
