#include "engine/katago/katago.h"

#include "base/file.h"
#include "engine/katago/cache.h"
#include "engine/katago/model_file.h"

#include <fcntl.h>
#include <stdlib.h>

enum { LARGE_FILE = 30 << 20 };

static bool check_file(const struct stat *status, Error *error)
{
    if (!S_ISREG(status->st_mode))
        return fail(error, S_ISDIR(status->st_mode)
                               ? "not a KataGo network, but a folder"
                               : "not a KataGo network, which is a plain file");
    if (status->st_size > MODEL_FILE_LIMIT)
        return fail(error, "the network is too large: the most is %d GB",
                    (int)(MODEL_FILE_LIMIT >> 30));
    return true;
}

static bool find_plan(KataGoNetwork *network, const NetworkSource *source, int fd,
                      const struct stat *status, Error *error)
{
    uint64_t key = plan_cache_key(status, source->kernel->panel);
    if (source->cache)
        network->prepared.plan = plan_cache_map(source->cache, key, &network->plan_bytes);
    if (network->prepared.plan)
        return true;
    if (source->before_reading && status->st_size >= LARGE_FILE)
        source->before_reading();
    BuiltPlan built;
    if (!model_file_read(fd, source->kernel->panel, &built, error))
        return false;
    network->prepared.plan = built.plan;
    network->plan_bytes = built.bytes;
    network->memory = built.memory;
    if (source->cache)
        plan_cache_store(source->cache, key, built.plan, built.bytes);
    return true;
}

bool katago_open(KataGoNetwork *network, const NetworkSource *source, Error *error)
{
    *network = (KataGoNetwork){.prepared.kernel = source->kernel};
    int fd = open(source->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool ok = false;
    if (fd < 0 || fstat(fd, &status) != 0)
        fail_errno(error, source->path);
    else if (check_file(&status, error) && find_plan(network, source, fd, &status, error))
        ok = true;
    else
        fail_in(error, source->path);
    file_close(fd);
    if (ok)
        network->evaluator = katago_evaluator(&network->prepared);
    return ok;
}

void katago_close(KataGoNetwork *network)
{
    if (network->prepared.plan && !network->memory)
        plan_cache_unmap(network->prepared.plan, network->plan_bytes);
    free(network->memory);
    *network = (KataGoNetwork){0};
}
