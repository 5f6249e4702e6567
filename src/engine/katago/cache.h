/* Plans kept on disk, so that a network opens at once, and processes that use it share its memory.
 * Any of them may be deleted. */
#ifndef TENGEN_ENGINE_KATAGO_CACHE_H
#define TENGEN_ENGINE_KATAGO_CACHE_H

#include "engine/katago/plan.h"

#include <sys/stat.h>

enum { CACHED_NETWORKS = 4 };

/* Stands for one state of a model file, as one build of tengen prepares it for one panel. */
uint64_t plan_cache_key(const struct stat *model, int panel);

/* NULL if it is missing or damaged. */
const Plan *plan_cache_map(const char *folder, uint64_t key, size_t *bytes);
void plan_cache_unmap(const Plan *plan, size_t bytes);

/* Deletes the oldest to keep CACHED_NETWORKS. A failure only means that it is not cached. */
void plan_cache_store(const char *folder, uint64_t key, const Plan *plan, size_t bytes);

#endif
