/* tengen bench: the network's speed, and a full search of the empty board, at each size. */
#include "base/platform.h"
#include "cli/commands.h"

#include "base/memory.h"
#include "base/parse.h"
#include "cli/engine.h"
#include "engine/patterns/prior.h"
#include "play/computer.h"

#include <stdlib.h>

#define SEARCH_SECONDS 2.0
#define SAMPLE_SECONDS 0.02

enum { SAMPLES = 25, PEAK_ROUNDS = 2000, FEWEST_VISITS = 24, POSITION_LIMIT = 100000 };

static void measure_search(const Options *options, const Models *models, int size, bool classic)
{
    Setup setup = options->setup;
    setup.size = size;
    setup.level = LEVEL_HARD;
    setup.classic = classic;
    Strength strength = setup_strength(&setup);
    strength.exact = true;
    if (!setup.given[SETUP_SECONDS] && !setup.given[SETUP_PLAYOUTS])
        strength.seconds = SEARCH_SECONDS;

    Game game;
    setup_start(&setup, &game);
    Computer *computer = computer_new(models, options->seed);
    computer_start(computer, &game, BLACK, strength, MODE_MAY_RESIGN);
    computer_think(computer, NEVER);
    Seconds elapsed = clock_now() - computer->started;

    const Mcts *mcts = &computer->mcts_player.mcts;
    const Puct *puct = &computer->analysis.search.puct;
    int count = classic ? mcts->playouts : puct->visits;
    size_t bytes = classic ? mcts->pool.bytes : puct->graph.count * sizeof(SearchNode);
    printf("%dx%d: %.0f %s/s (%d in %.2f s), tree %.1f MB, peak memory %.1f MB\n", size, size,
           count / elapsed, classic ? "playouts" : "visits", count, elapsed,
           (double)bytes / (1 << 20), (double)platform_peak_memory() / (1 << 20));
    computer_free(computer);
    game_free(&game);
}

static void make_middle_game(Position *position, const Patterns *patterns, int size, Rng *rng)
{
    *position =
        (Position){.rules = rules_of(RULES_CHINESE), .komi = rules_default_komi(RULES_CHINESE, 0)};
    board_init(&position->board, size);
    for (int left = size * size / 3; left > 0; left--) {
        WeightedMoves moves;
        prior_list(patterns, &position->board, true, &moves);
        position_play(position, weighted_moves_draw(&moves, rng));
    }
}

/* Whole evaluations, from the board to the prediction. They take turns with the measuring of the
 * peak, so that both meet the same load on the machine. */
static void measure_network(const Options *options, const Models *models, int size)
{
    Evaluation *evaluation = memory_new(1, sizeof *evaluation);
    Rng rng = {options->seed};
    int evaluations = 0;
    int64_t products = 0;
    Seconds evaluating = 0;
    Seconds at_peak = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        Position position;
        make_middle_game(&position, &models->patterns, size, &rng);
        Seconds start = clock_now();
        for (; clock_now() < start + SAMPLE_SECONDS; evaluations++) {
            evaluation_start(evaluation, &models->network, &position.board, 0,
                             evaluations % SYMMETRIES);
            evaluation_finish(evaluation);
        }
        Seconds middle = clock_now();
        while (clock_now() < middle + SAMPLE_SECONDS)
            products += models->network.kernel->peak_benchmark(PEAK_ROUNDS);
        evaluating += middle - start;
        at_peak += clock_now() - middle;
    }
    double rate = evaluations / evaluating;
    double peak = (double)products / at_peak;
    printf("%dx%d: %.0f evaluations/s, %.0f%% of the %s peak of %.0f billion products/s\n", size,
           size, rate, 100 * rate * (double)network_products(&models->network, size) / peak,
           models->network.kernel->name, peak / 1e9);
    free(evaluation);
}

/* Inside searches of middle games, with all their other work. */
static void measure_katago(const Options *options, const Engine *engine, int size)
{
    const Models *models = &engine->models;
    Analysis *analysis = memory_new(1, sizeof *analysis);
    analysis_init(analysis, &models->evaluator, &models->tuning, POSITION_LIMIT);
    AnalysisRequest request = {.visits = analysis_pace(&models->evaluator, size, 1)};
    request.visits = max_int(request.visits, FEWEST_VISITS);
    Rng rng = {options->seed};
    uint32_t evaluations = 0;
    Seconds searching = 0;
    while (searching < SEARCH_SECONDS) {
        Position position;
        make_middle_game(&position, &models->patterns, size, &rng);
        Seconds start = clock_now();
        analysis_forget(analysis);
        analysis_start(analysis, &position, request, rng_next(&rng));
        while (!analysis_step(analysis))
            continue;
        evaluations += analysis->search.puct.graph.count + 1;
        searching += clock_now() - start;
    }
    printf("%dx%d: %.1f evaluations/s in a search, of %s with %s\n", size, size,
           evaluations / searching, models->evaluator.name, engine->network.prepared.kernel->name);
    analysis_free(analysis);
    free(analysis);
}

static void measure(const Options *options, const Engine *engine, int size)
{
    const Models *models = &engine->models;
    if (!evaluator_of(&engine->network))
        measure_search(options, models, size, true);
    fflush(stdout);
    if (options->setup.classic)
        return;
    if (evaluator_of(&engine->network))
        measure_katago(options, engine, size);
    else
        measure_network(options, models, size);
    measure_search(options, models, size, false);
    fflush(stdout);
}

static void warn_of_ignored_kernel(const Kernel *used)
{
    const char *wanted = getenv("TENGEN_KERNEL");
    if (!wanted || !*wanted || same_word(wanted, used->name))
        return;
    Error warning;
    fail(&warning, "TENGEN_KERNEL: this processor runs no kernel named %s", wanted);
    warn(&warning);
}

int command_bench(const Options *options)
{
    static const int sizes[] = {9, 13, 19};
    Error error;
    Engine *engine = engine_open(options, &error);
    if (!engine)
        return complain(EXIT_FAILURE, &error);
    warn_of_ignored_kernel(engine->models.network.kernel);
    if (options->setup.given[SETUP_SIZE])
        measure(options, engine, options->setup.size);
    else
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            measure(options, engine, sizes[i]);
    engine_close(engine);
    return EXIT_SUCCESS;
}
