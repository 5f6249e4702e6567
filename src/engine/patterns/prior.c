#include "engine/patterns/prior.h"

#include "engine/tactics/tactics.h"

void patterns_init(Patterns *patterns)
{
    patterns->weights = pattern_weights_builtin();
    pattern_tables_init(&patterns->tables);
}

bool prior_considers(const Board *board, Point move)
{
    if (!board_is_legal(board, board->to_move, move))
        return false;
    if (!tactics_is_eye(board, board->to_move, move))
        return true;
    Neighbours chains = board_neighbours(board, move);
    for (int i = 0; i < chains.count; i++)
        if (chains.count > 1 && board_liberties(board, chains.heads[i]) == 1)
            return true;
    return false;
}

/* Each key is a larger pattern around the one before, so the first unknown one ends the list. */
static int sum_patterns(const PatternWeights *weights, const PatternKey *keys, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        const PatternSlot *slot = &weights->patterns[pattern_weights_find(weights, keys[i])];
        if (slot_check(slot) == 0)
            break;
        sum += slot->logit - LOGIT_ZERO;
    }
    return sum;
}

static float strength(const PatternWeights *weights, const PatternBoard *pattern_board, Point move)
{
    Features features;
    pattern_board_keys(pattern_board, move, &features);
    for (int i = 2; i < RING_COUNT - 1; i++)
        __builtin_prefetch(&weights->patterns[pattern_home(features.rings[i])]);
    pattern_board_facts(pattern_board, move, &features);
    int sum = sum_patterns(weights, features.rings, RING_COUNT) +
              sum_patterns(weights, features.replies, features.reply_count);
    for (int i = 0; i < features.fact_count; i++)
        sum += weights->facts[features.facts[i]] - LOGIT_ZERO;
    return expf((float)sum / LOGIT_STEPS);
}

void prior_list(const Patterns *patterns, const Board *board, bool read_ladders,
                WeightedMoves *moves)
{
    PatternBoard pattern_board;
    pattern_board_init(&pattern_board, &patterns->tables, board, read_ladders);
    float total = 0;
    moves->count = 0;
    FOR_EACH_POINT (move, board->size) {
        if (prior_considers(board, move)) {
            float chance = strength(patterns->weights, &pattern_board, move);
            moves->list[moves->count++] = (WeightedMove){move, chance};
            total += chance;
        }
    }
    for (int i = 0; i < moves->count; i++)
        moves->list[i].chance /= total;
}

void weighted_moves_rank(WeightedMoves *moves, int count)
{
    /* An insertion sort into a bounded prefix: most moves are turned away by one comparison.
     */
    WeightedMove *list = moves->list;
    for (int i = 1; i < moves->count; i++) {
        WeightedMove entrant = list[i];
        int at = i < count ? i : count - 1;
        if (i >= count && entrant.chance <= list[at].chance)
            continue;
        list[i] = list[at];
        for (; at > 0 && list[at - 1].chance < entrant.chance; at--)
            list[at] = list[at - 1];
        list[at] = entrant;
    }
}

void weighted_moves_normalize(WeightedMoves *moves)
{
    float total = 0;
    for (int i = 0; i < moves->count; i++)
        total += moves->list[i].chance;
    for (int i = 0; i < moves->count; i++)
        moves->list[i].chance /= total;
}

float weighted_moves_chance(const WeightedMoves *moves, Point move)
{
    for (int i = 0; i < moves->count; i++)
        if (moves->list[i].move == move)
            return moves->list[i].chance;
    return 0;
}

Point weighted_moves_draw(const WeightedMoves *moves, Rng *rng)
{
    float left = rng_unit(rng);
    for (int i = 0; i < moves->count; i++) {
        left -= moves->list[i].chance;
        if (left < 0)
            return moves->list[i].move;
    }
    return moves->count > 0 ? moves->list[0].move : PASS;
}
