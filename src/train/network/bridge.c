#include "train/network/bridge.h"

#include "base/memory.h"
#include "engine/katago/katago.h"
#include "engine/net/evaluation.h"

#include <stdio.h>
#include <stdlib.h>

struct SamplerBatch {
    const Sources *sources;
    int size, count;
    Sampler samplers[];
};

Sources *bridge_load(const char *const *paths, int count)
{
    Sources *sources = memory_new(1, sizeof *sources);
    patterns_init(&sources->patterns);
    network_open_builtin(&sources->network, &sources->patterns);
    network_open_human(&sources->human, &sources->patterns);
    for (int i = 0; i < count; i++) {
        Error error;
        if (!corpus_add_file(&sources->corpus, paths[i], &error)) {
            fprintf(stderr, "%s\n", error.text);
            corpus_free(&sources->corpus);
            free(sources);
            return NULL;
        }
    }
    corpus_split(&sources->corpus);
    return sources;
}

bool bridge_has_records(const Sources *sources, bool held_out, int size)
{
    return corpus_draw_line(&sources->corpus, held_out, size, &(Rng){0}) != NULL;
}

SamplerBatch *samplers_new(const Sources *sources, int size, int count, uint64_t seed, Start start)
{
    SamplerBatch *batch = memory_new(1, sizeof(SamplerBatch) + count * sizeof(Sampler));
    *batch = (SamplerBatch){sources, size, count};
    Rng rng = {seed};
    for (int i = 0; i < count; i++) {
        Sampler *sampler = &batch->samplers[i];
        sampler->rng = (Rng){rng_next(&rng)};
        if (start == START_ANYWHERE)
            sampler_start(sampler, sources, size);
        else
            sampler_start_on_record(sampler, sources, start == START_HELD_OUT, size);
    }
    return batch;
}

void samplers_free(SamplerBatch *batch)
{
    free(batch);
}

void samplers_describe(const SamplerBatch *batch, Activation planes[][PLANES], float *komis,
                       int32_t *recorded, int32_t *ranks, bool *legal)
{
    int area = batch->size * batch->size;
    for (int i = 0; i < batch->count; i++) {
        const Sampler *sampler = &batch->samplers[i];
        const Board *board = &sampler->board;
        planes_fill(&batch->sources->patterns, board, sampler->komi, planes + i * area);
        komis[i] = sampler->komi * (float)-color_sign(board->to_move);
        recorded[i] =
            sampler->recorded == NO_POINT ? -1 : point_index(sampler->recorded, batch->size);
        ranks[i] = sampler->recorded == NO_POINT ? RANK_NONE : sampler->rank;
        FOR_EACH_POINT (point, batch->size)
            *legal++ = board_is_legal(board, board->to_move, point);
        *legal++ = true;
    }
}

void samplers_verdicts(const SamplerBatch *batch, float *wins, float *leads)
{
    for (int i = 0; i < batch->count; i++) {
        const Verdict *verdict = batch->samplers[i].verdict;
        if (!verdict)
            continue;
        bool white = batch->samplers[i].board.to_move == WHITE;
        wins[i] = white ? verdict->win : 1 - verdict->win;
        leads[i] = white ? verdict->lead : -verdict->lead;
    }
}

const Evaluator *bridge_open_network(const Sources *sources, const char *path)
{
    KataGoNetwork *network = memory_new(1, sizeof *network);
    NetworkSource source = {.path = path, .kernel = tensor_kernel_ranked(0)};
    Error error;
    if (!path) {
        network->evaluator = network_evaluator(&sources->network);
    } else if (!katago_open(network, &source, &error)) {
        fprintf(stderr, "%s\n", error.text);
        free(network);
        return NULL;
    }
    return &network->evaluator;
}

static void put_label(const Labels *labels, ptrdiff_t row, int size, const Prediction *prediction)
{
    float *logits = labels->logits + row * (size * size + 1);
    FOR_EACH_POINT (point, size) {
        *logits++ = prediction->logits[point];
        labels->ownership[row * size * size + point_index(point, size)] =
            prediction->ownership[point];
    }
    *logits = prediction->logits[PASS];
    labels->wins[row] = prediction->win;
    labels->leads[row] = prediction->lead;
}

void samplers_label(SamplerBatch *batch, const Evaluator *evaluator, const bool *chosen,
                    const Labels *labels)
{
    static _Thread_local Batch job;
    EvaluatorInput inputs[BATCH_LIMIT];
    int rows[BATCH_LIMIT] = {0};
    for (int next = 0; next < batch->count;) {
        for (batch_reset(&job, evaluator); next < batch->count && !batch_is_full(&job); next++) {
            if (!chosen[next])
                continue;
            Sampler *sampler = &batch->samplers[next];
            rows[job.count] = next;
            sampler_to_input(sampler, &inputs[job.count]);
            batch_add(&job, &inputs[job.count], rng_below(&sampler->rng, SYMMETRIES));
        }
        while (job.count > 0 && !batch_step(&job))
            continue;
        for (int i = 0; i < job.count; i++)
            put_label(labels, rows[i], batch->size, &job.entries[i].prediction);
    }
}

void samplers_advance(SamplerBatch *batch, const int32_t *good_moves)
{
    int size = batch->size;
    for (int i = 0; i < batch->count; i++) {
        int index = good_moves[i];
        sampler_advance(&batch->samplers[i], batch->sources,
                        index == size * size ? PASS : point_at(index % size, index / size));
    }
}
