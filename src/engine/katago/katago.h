/* One of KataGo's networks, read from its file and ready to evaluate. */
#ifndef TENGEN_ENGINE_KATAGO_KATAGO_H
#define TENGEN_ENGINE_KATAGO_KATAGO_H

#include "base/error.h"
#include "engine/katago/prediction.h"

#define MODEL_FILE_LIMIT (INT64_C(2) << 30)

/* Its evaluator points to it, so it must not be moved. */
typedef struct {
    PreparedNetwork prepared;
    size_t plan_bytes;
    void *memory; /* to free; NULL if the plan is mapped from the cache */
    Evaluator evaluator;
} KataGoNetwork;

typedef struct {
    const char *path;
    const TensorKernel *kernel;
    const char *cache;            /* a folder for prepared weights; or NULL */
    void (*before_reading)(void); /* called if a large file has to be prepared; or NULL */
} NetworkSource;

/* The error names the path. */
bool katago_open(KataGoNetwork *network, const NetworkSource *source, Error *error);

/* A zeroed one may be closed too. */
void katago_close(KataGoNetwork *network);

#endif
