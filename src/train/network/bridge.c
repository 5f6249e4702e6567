#include "train/network/bridge.h"

#include "base/memory.h"
#include "train/network/labeller.h"

#include <stdio.h>
#include <stdlib.h>

struct Crowd {
    const Sources *sources;
    int size, count;
    Walk walks[];
};

Sources *bridge_load(const char *const *paths, int count)
{
    Sources *sources = memory_new(1, sizeof *sources);
    knowledge_init(&sources->knowledge, tuning_default());
    for (int i = 0; i < count; i++) {
        Error error;
        if (!corpus_add_file(&sources->corpus, paths[i], &error)) {
            fprintf(stderr, "%s\n", error.text);
            corpus_free(&sources->corpus);
            free(sources);
            return NULL;
        }
    }
    corpus_split(&sources->corpus, &(Rng){SPLIT_SEED});
    return sources;
}

bool bridge_has_records(const Sources *sources, bool held_out, int size)
{
    return corpus_draw_line(&sources->corpus, held_out, size, &(Rng){0}) != NULL;
}

Crowd *crowd_new(const Sources *sources, int size, int count, uint64_t seed, Start start)
{
    Crowd *crowd = memory_new(1, sizeof(Crowd) + count * sizeof(Walk));
    *crowd = (Crowd){sources, size, count};
    Rng rng = {seed};
    for (int i = 0; i < count; i++) {
        Walk *walk = &crowd->walks[i];
        walk->rng = (Rng){rng_next(&rng)};
        if (start == START_ANYWHERE)
            walk_start(walk, sources, size);
        else
            walk_start_on_record(walk, sources, start == START_HELD_OUT, size);
    }
    return crowd;
}

void crowd_free(Crowd *crowd)
{
    free(crowd);
}

void crowd_describe(const Crowd *crowd, Signal planes[][PLANES], float *komis, int32_t *recorded,
                    bool *legal)
{
    int area = crowd->size * crowd->size;
    for (int i = 0; i < crowd->count; i++) {
        const Walk *walk = &crowd->walks[i];
        const Board *board = walk->boards;
        planes_fill(&crowd->sources->knowledge, board, walk->komi, planes + i * area);
        komis[i] = walk->komi * (float)-color_sign(board->to_move);
        recorded[i] = walk->recorded == NO_POINT ? -1 : point_index(walk->recorded, crowd->size);
        FOR_EACH_POINT (point, crowd->size)
            *legal++ = board_is_legal(board, board->to_move, point);
        *legal++ = true;
    }
}

void crowd_labeller_inputs(const Crowd *crowd, float *planes, float *globals)
{
    float(*rows)[LABELLER_PLANES] = (float(*)[LABELLER_PLANES])planes;
    for (int i = 0; i < crowd->count; i++)
        labeller_inputs(&crowd->walks[i], rows + i * crowd->size * crowd->size,
                        globals + i * LABELLER_GLOBALS);
}

void crowd_walk_on(Crowd *crowd, const int32_t *good_moves)
{
    int size = crowd->size;
    for (int i = 0; i < crowd->count; i++) {
        int index = good_moves[i];
        walk_on(&crowd->walks[i], crowd->sources,
                index == size * size ? PASS : point_at(index % size, index / size));
    }
}
