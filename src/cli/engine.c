#include "cli/engine.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/parse.h"
#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* As for the built-in network, a name that does not run here leaves the fastest. */
static const TensorKernel *choose_kernel(void)
{
    const char *name = getenv("TENGEN_KERNEL");
    for (size_t rank = 0; name && tensor_kernel_ranked(rank); rank++)
        if (same_word(name, tensor_kernel_ranked(rank)->name))
            return tensor_kernel_ranked(rank);
    return tensor_kernel_ranked(0);
}

static void tell_of_preparing(void)
{
    if (isatty(STDERR_FILENO))
        fputs("Preparing the network...\n", stderr);
}

static bool open_path(KataGoNetwork *network, const char *path, Error *error)
{
    Text cache = {0};
    NetworkSource source = {path, choose_kernel(), NULL, tell_of_preparing};
    if (folder_xdg("XDG_CACHE_HOME", ".cache", &cache, error)) {
        text_add(&cache, "/networks");
        source.cache = cache.bytes;
    }
    bool ok = katago_open(network, &source, error);
    text_free(&cache);
    return ok;
}

bool open_network(KataGoNetwork *network, const Options *options, const Settings *settings,
                  Error *error)
{
    *network = (KataGoNetwork){0};
    Text path = {0};
    if (options->network && !settings_means_builtin(options->network))
        path_expand(options->network, &path);
    else if (!options->network && settings && !options->setup.classic)
        settings_add_path(settings->network, &path);
    bool ok = path.length == 0 || open_path(network, path.bytes, error);
    text_free(&path);
    return ok || (!options->network && fail_in(error, "the network in tengen.conf"));
}

Engine *engine_open(const Options *options, Error *error)
{
    Engine *engine = memory_new(1, sizeof *engine);
    Text complaints = {0};
    settings_load(&engine->settings, &complaints);
    /* One of them may be a misspelt network. */
    if (!options->network)
        warn_of_each(&complaints);
    text_free(&complaints);
    if (!open_network(&engine->network, options, &engine->settings, error)) {
        free(engine);
        return NULL;
    }
    models_init(&engine->models, tuning_default());
    models_use(&engine->models, evaluator_of(&engine->network));
    return engine;
}

void engine_close(Engine *engine)
{
    katago_close(&engine->network);
    free(engine);
}
