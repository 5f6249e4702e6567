#include "engine/net/human.h"

/* It has learned to ignore the komi, which many of its games do not state. */
#define ANY_KOMI 7.5F

void human_start(Evaluation *evaluation, const Network *human, const Board *board, int symmetry)
{
    evaluation_start(evaluation, human, board, ANY_KOMI, symmetry);
}

void human_read(const Evaluation *evaluation, const Board *board, HumanPolicy *policy)
{
    policy->count = 0;
    FOR_EACH_POINT (point, board->size) {
        if (!prior_considers(board, point))
            continue;
        const float *outputs = evaluation_outputs(evaluation, point);
        for (int i = 0; i < RANK_TERMS; i++)
            policy->terms[policy->count][i] = outputs[i] / ACTIVATION_ONE;
        policy->moves[policy->count++] = (PackedPoint)point;
    }
}

void human_list(const HumanPolicy *policy, float rank, WeightedMoves *moves)
{
    float x = 2 * rank / RANK_STRONGEST - 1;
    const float legendre[RANK_TERMS] = {1, x, (3 * x * x - 1) / 2, (5 * x * x - 3) * x / 2};
    float highest = -INFINITY;
    moves->count = policy->count;
    for (int move = 0; move < policy->count; move++) {
        float logit = 0;
        for (int i = 0; i < RANK_TERMS; i++)
            logit += legendre[i] * policy->terms[move][i];
        highest = fmaxf(highest, logit);
        moves->list[move] = (WeightedMove){policy->moves[move], logit};
    }
    for (int i = 0; i < moves->count; i++)
        moves->list[i].chance = expf(moves->list[i].chance - highest);
    weighted_moves_normalize(moves);
}

void human_moves(const Evaluation *evaluation, const Board *board, Rank rank, WeightedMoves *moves)
{
    HumanPolicy policy;
    human_read(evaluation, board, &policy);
    human_list(&policy, (float)rank, moves);
}
