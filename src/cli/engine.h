/* The models for a command, with the KataGo network that the options or else the settings name. */
#ifndef TENGEN_CLI_ENGINE_H
#define TENGEN_CLI_ENGINE_H

#include "cli/options.h"
#include "engine/katago/katago.h"
#include "engine/models.h"
#include "storage/settings.h"

/* If none is named it succeeds, and leaves the network zeroed. `settings` may be NULL. */
bool open_network(KataGoNetwork *network, const Options *options, const Settings *settings,
                  Error *error);

static inline const Evaluator *evaluator_of(const KataGoNetwork *network)
{
    return network->prepared.plan ? &network->evaluator : NULL;
}

typedef struct {
    Models models;
    KataGoNetwork network;
    Settings settings;
} Engine;

/* NULL on failure. */
Engine *engine_open(const Options *options, Error *error);
void engine_close(Engine *engine);

#endif
