/* tengen bench: a full search of the empty board at each size. */
#include "cli/commands.h"

#include "base/memory.h"
#include "play/computer.h"

#include <stdlib.h>
#include <sys/resource.h>

#define DEFAULT_SECONDS 2.0

static void measure(const Options *options, int size)
{
    Setup setup = options->setup;
    setup.size = size;
    setup.level = LEVEL_HARD;
    Strength strength = setup_strength(&setup);
    strength.exact = true;
    if (!setup.given[SETUP_SECONDS] && !setup.given[SETUP_PLAYOUTS])
        strength.seconds = DEFAULT_SECONDS;

    Game game;
    setup_start(&setup, &game);
    Computer *computer = computer_new(tuning_default(), options->seed);
    computer_start(computer, &game, BLACK, strength, MANNER_USUAL);
    computer_think(computer, NEVER);
    Seconds elapsed = clock_now() - computer->started;

    const Search *search = &computer->player.search;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%dx%d: %.0f playouts/s (%d in %.2f s), tree %.1f MB, peak memory %.1f MB\n", size, size,
           search->playouts / elapsed, search->playouts, elapsed,
           (double)search->pool.bytes / (1 << 20), (double)usage.ru_maxrss / 1024);
    fflush(stdout);
    computer_free(computer);
    game_free(&game);
}

int command_bench(const Options *options)
{
    static const int sizes[] = {9, 13, 19};
    if (options->setup.given[SETUP_SIZE])
        measure(options, options->setup.size);
    else
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            measure(options, sizes[i]);
    return EXIT_SUCCESS;
}
