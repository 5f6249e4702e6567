#include "train/puzzles/grade.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/net/human.h"

#include <stdlib.h>

/* Someone who is told that there is an answer tries out moves that they would not play in a game,
 * and the more the stronger they are. So the chance that the model must give the answer falls from
 * the first of these at 30k to the second at the hardest grade. */
#define BEGINNER_SHARE 0.8F
#define EXPERT_SHARE 0.004F

enum {
    GRADED_MOVES = 2, /* of Black's: the later ones follow from them */
    NEARBY_LINES = 2, /* a puzzle tells where to look */
};

static bool is_nearby(const Puzzle *puzzle, Point move)
{
    if (puzzle->target == NO_POINT)
        return true;
    FOR_EACH_STONE (stone, &puzzle->board, puzzle->target)
        if (point_is_within(stone, move, NEARBY_LINES))
            return true;
    return false;
}

static float share_of(const Puzzle *puzzle, const HumanPolicy *policy, Rank rank,
                      const MoveList *right)
{
    WeightedMoves moves;
    float shares[2] = {1e-9F, 0};
    human_list(policy, (float)rank, &moves);
    for (int i = 0; i < moves.count; i++) {
        bool is_right = false;
        for (int k = 0; k < right->count; k++)
            is_right |= right->points[k] == moves.list[i].move;
        shares[is_right] +=
            is_right || is_nearby(puzzle, moves.list[i].move) ? moves.list[i].chance : 0;
    }
    return shares[1] / (shares[0] + shares[1]);
}

/* Multiplies the chance at each rank by that of one move, averaged over the symmetries. */
static void weigh(const Models *models, const Puzzle *puzzle, const Board *board,
                  const MoveList *right, float *chances)
{
    float sums[RANK_STRONGEST + 1] = {0};
    Evaluation *evaluation = memory_new(1, sizeof *evaluation);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        HumanPolicy policy;
        human_start(evaluation, &models->human, board, symmetry);
        evaluation_finish(evaluation);
        human_read(evaluation, board, &policy);
        for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++)
            sums[rank] += share_of(puzzle, &policy, rank, right) / SYMMETRIES;
    }
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++)
        chances[rank] *= sums[rank];
    free(evaluation);
}

/* The model has seen no true beginner, so what a rank has not yet been taught sets a floor. */
static Rank floor_of(const Puzzle *puzzle)
{
    static const Rank floors[THEME_COUNT] = {
        [THEME_LADDER] = KYU(26),  [THEME_NET] = KYU(24),  [THEME_LIVE] = KYU(25),
        [THEME_KILL] = KYU(24),    [THEME_RACE] = KYU(24), [THEME_TESUJI] = KYU(22),
        [THEME_ENDGAME] = KYU(22),
    };
    return max_int(floors[puzzle->theme], min_int(puzzle->line.count - 1, KYU(24)));
}

Rank grade_find(const Models *models, const Puzzle *puzzle)
{
    float chances[RANK_STRONGEST + 1];
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++)
        chances[rank] = 1;
    Board board = puzzle->board;
    int graded = puzzle->target == NO_POINT ? 1 : 2 * GRADED_MOVES;
    for (int i = 0; i < min_int(puzzle->line.count, graded); i++) {
        Point move = puzzle->line.moves[i];
        MoveList next = {1, {move}};
        if (board.to_move == BLACK && move != PASS)
            weigh(models, puzzle, &board, i == 0 ? &puzzle->answers : &next, chances);
        board_play(&board, board.to_move, move);
    }
    Rank rank = floor_of(puzzle);
    while (rank < RANK_STRONGEST &&
           chances[rank] <
               BEGINNER_SHARE * powf(EXPERT_SHARE / BEGINNER_SHARE, (float)rank / HARDEST_GRADE))
        rank++;
    return rank;
}
