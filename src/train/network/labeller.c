#include "train/network/labeller.h"

#include "engine/net/planes.h"
#include "engine/tactics/ladder.h"
#include "rules/alive.h"
#include "rules/region.h"

enum {
    INPUT_BOARD = 0,
    INPUT_STONE = 1,
    INPUT_LIBERTIES = 3,
    INPUT_KO = 6,
    INPUT_MOVES = 9,
    INPUT_LADDER_PREY = 14,
    INPUT_LADDER_ATARI = 17,
    INPUT_AREA = 18,
    GLOBAL_KOMI = 5,
    GLOBAL_KOMI_WAVE = 18,
};

/* Stones, and regions that one colour surrounds; but what is unconditionally safe comes first. */
static void find_areas(const Board *board, uint8_t owners[POINT_LIMIT])
{
    Regions regions;
    regions_find(&regions, board, &(PointSet){0});
    FOR_EACH_POINT (point, board->size)
        owners[point] = board->color[point];
    for (int i = 0; i < regions.count; i++)
        for (int k = 0; k < regions.list[i].count; k++)
            owners[regions.list[i].points[k]] = (uint8_t)regions.list[i].owner;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet safe = {0};
        alive_find(board, color, &safe);
        FOR_EACH_POINT (point, board->size)
            if (safe.has[point])
                owners[point] = (uint8_t)color;
    }
}

/* A triangle wave that is 0 where the game can be drawn. */
static float komi_wave(float komi, int size)
{
    float phase = komi - (float)(size % 2);
    phase -= 2 * floorf(phase / 2);
    if (phase < 0.5F)
        return phase;
    return phase < 1.5F ? 1 - phase : phase - 2;
}

void labeller_inputs(const Sampler *sampler, float planes[][LABELLER_PLANES],
                     float globals[LABELLER_GLOBALS])
{
    const Board *board = sampler->boards;
    Ladders ladders[SAMPLER_BOARDS];
    for (int age = 0; age < SAMPLER_BOARDS; age++)
        ladders_find(&ladders[age], &sampler->boards[age]);
    uint8_t owners[POINT_LIMIT] = {0};
    find_areas(board, owners);

    FOR_EACH_POINT (point, board->size) {
        float *at = planes[point_index(point, board->size)];
        at[INPUT_BOARD] = 1;
        if (board_at(board, point) != EMPTY) {
            at[INPUT_STONE + (board_at(board, point) != board->to_move)] = 1;
            if (board_liberties(board, point) <= 3)
                at[INPUT_LIBERTIES + board_liberties(board, point) - 1] = 1;
        }
        at[INPUT_KO] = point == board->ko;
        for (int age = 0; age < SAMPLER_MOVES && sampler->moves[age] > PASS; age++)
            at[INPUT_MOVES + age] = point == sampler->moves[age];
        for (int age = 0; age < SAMPLER_BOARDS; age++)
            at[INPUT_LADDER_PREY + age] = ladders[age].prey.has[point];
        at[INPUT_LADDER_ATARI] = ladders[0].ataris.has[point];
        if (owners[point] != EMPTY)
            at[INPUT_AREA + (owners[point] != board->to_move)] = 1;
    }
    float own_komi = sampler->komi * (float)-color_sign(board->to_move);
    globals[GLOBAL_KOMI] = own_komi / 20;
    globals[GLOBAL_KOMI_WAVE] = komi_wave(own_komi, board->size);
}
