#include "train/patterns/learn.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/patterns/prior.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PARAMETER_COUNT = FACT_COUNT + PATTERN_SLOTS,
    TERMS_PER_MOVE = FACTS_PER_MOVE + RING_COUNT + REPLY_RINGS,
    REPORT_EVERY = 100000,
};

/* AdaGrad, fading to a fifth over the run. The damping keeps a rare pattern's first steps short. */
#define LEARNING_RATE 0.16F
#define DAMPING 2.0F
#define NEGLIGIBLE 1e-4F

typedef struct {
    float value, squares;
} Parameter;

/* A move as the list of parameters whose sum is its logit. */
typedef struct {
    Point move;
    float strength;
    int count;
    uint32_t terms[TERMS_PER_MOVE];
} Option;

typedef struct {
    Parameter parameters[PARAMETER_COUNT];
    Option options[AREA_MAX];
} Model;

static void add_patterns(Option *option, const PatternWeights *weights, const PatternKey *keys,
                         int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t slot = pattern_weights_find(weights, keys[i]);
        if (slot_check(&weights->patterns[slot]) == 0)
            break;
        option->terms[option->count++] = FACT_COUNT + slot;
    }
}

static void describe(Option *option, const Model *model, const PatternWeights *weights,
                     const PatternBoard *pattern_board)
{
    Features features;
    pattern_board_keys(pattern_board, option->move, &features);
    pattern_board_facts(pattern_board, option->move, &features);
    for (option->count = 0; option->count < features.fact_count; option->count++)
        option->terms[option->count] = features.facts[option->count];
    add_patterns(option, weights, features.rings, RING_COUNT);
    add_patterns(option, weights, features.replies, features.reply_count);
    float logit = 0;
    for (int i = 0; i < option->count; i++)
        logit += model->parameters[option->terms[i]].value;
    option->strength = expf(logit);
}

/* Returns the example's loss. */
static float step(Model *model, const PatternWeights *weights, const PatternBoard *pattern_board,
                  Point played, float rate)
{
    int count = 0;
    float total = 0;
    FOR_EACH_POINT (move, pattern_board->board->size) {
        if (prior_considers(pattern_board->board, move)) {
            model->options[count].move = move;
            describe(&model->options[count], model, weights, pattern_board);
            total += model->options[count++].strength;
        }
    }
    float loss = 0;
    for (const Option *option = model->options; option < model->options + count; option++) {
        float gradient = option->strength / total;
        if (option->move == played)
            loss = -logf(gradient--);
        if (fabsf(gradient) < NEGLIGIBLE)
            continue;
        for (int i = 0; i < option->count; i++) {
            Parameter *parameter = &model->parameters[option->terms[i]];
            parameter->squares += gradient * gradient;
            parameter->value -= rate * gradient / sqrtf(parameter->squares + DAMPING);
        }
    }
    return loss;
}

static Logit quantize(const Parameter *parameter)
{
    return (Logit)clamp_int((int)lroundf(parameter->value * LOGIT_STEPS) + LOGIT_ZERO, 0,
                            UINT8_MAX);
}

void learn_logits(PatternWeights *weights, const Corpus *corpus, const PatternTables *tables,
                  int examples, Rng *rng)
{
    Model *model = memory_new(1, sizeof *model);
    double loss = 0;
    for (int done = 1; done <= examples; done++) {
        Example example;
        PatternBoard pattern_board;
        corpus_draw(corpus, false, rng, &example);
        pattern_board_init(&pattern_board, tables, &example.board, true);
        float rate = LEARNING_RATE * (1 - 0.8F * (float)done / (float)examples);
        loss += step(model, weights, &pattern_board, example.move, rate);
        if (done % REPORT_EVERY == 0) {
            fprintf(stderr, "\r%d of %d examples, loss %.3f ", done, examples, loss / REPORT_EVERY);
            loss = 0;
        }
    }
    fputc('\n', stderr);
    for (int i = 0; i < FACT_COUNT; i++)
        weights->facts[i] = quantize(&model->parameters[i]);
    for (int i = 0; i < PATTERN_SLOTS; i++)
        if (slot_check(&weights->patterns[i]) != 0)
            weights->patterns[i].logit = quantize(&model->parameters[FACT_COUNT + i]);
    free(model);
}
