#include "engine/models.h"

#include "base/parse.h"

#include <stdlib.h>

/* A name that does not run here leaves the fastest kernel. */
static void choose_kernel(Network *network)
{
    const char *name = getenv("TENGEN_KERNEL");
    for (size_t rank = 0; name && kernel_ranked(rank); rank++)
        if (same_word(name, kernel_ranked(rank)->name))
            network->kernel = kernel_ranked(rank);
}

void models_init(Models *models, Tuning tuning)
{
    models->tuning = tuning;
    patterns_init(&models->patterns);
    playout_policy_init(&models->playout_policy, models->patterns.weights, &models->tuning);
    network_open_builtin(&models->network, &models->patterns);
    network_open_human(&models->human, &models->patterns);
    choose_kernel(&models->network);
    choose_kernel(&models->human);
    models->evaluator = models->builtin = network_evaluator(&models->network);
}

void models_use(Models *models, const Evaluator *evaluator)
{
    models->evaluator = evaluator ? *evaluator : models->builtin;
}
