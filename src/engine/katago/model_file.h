/* Reads a model file as KataGo publishes them. */
#ifndef TENGEN_ENGINE_KATAGO_MODEL_FILE_H
#define TENGEN_ENGINE_KATAGO_MODEL_FILE_H

#include "base/error.h"
#include "engine/katago/plan.h"

enum { OLDEST_MODEL_VERSION = 8, NEWEST_MODEL_VERSION = 17 };

typedef struct {
    const Plan *plan;
    size_t bytes;
    void *memory; /* to free */
} BuiltPlan;

/* `fd` is of a plain file, and `panel` the kernel's. The error does not name the file. */
bool model_file_read(int fd, int panel, BuiltPlan *built, Error *error);

#endif
