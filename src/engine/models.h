/* The owner of the learned models. They are constant once set up, and a job is given only the ones
 * that it reads. They point to each other, so this must not be moved. */
#ifndef TENGEN_ENGINE_MODELS_H
#define TENGEN_ENGINE_MODELS_H

#include "engine/mcts/playout_policy.h"
#include "engine/net/evaluation.h"

typedef struct {
    Tuning tuning;
    Patterns patterns;
    PlayoutPolicy playout_policy;
    Network network;
    Network human;
    Evaluator builtin;   /* of `network`. For the ranks, dead stones and the judge of problems. */
    Evaluator evaluator; /* for full strength and analysis: the same, unless models_use is called */
} Models;

/* The weights that are compiled in. $TENGEN_KERNEL may name a slower kernel, for measuring. */
void models_init(Models *models, Tuning tuning);

/* Before any job is made. It borrows the evaluator's network; NULL stands for the built-in one. */
void models_use(Models *models, const Evaluator *evaluator);

#endif
