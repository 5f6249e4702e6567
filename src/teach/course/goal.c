#include "teach/course/goal.h"

#include "engine/tactics/framing.h"

bool goal_problem(CaptureProblem *problem, Goal goal, const Board *board, Point target)
{
    Fight fight = goal == GOAL_KILL || goal == GOAL_LIVE ? FIGHT_LIFE
                  : goal == GOAL_RACE                    ? FIGHT_RACE
                                                         : FIGHT_CHASE;
    bool framed = framing_make(problem, fight, board, target);
    problem->ko_master = WHITE;
    return framed;
}

Point goal_target(const Board *board, const PointSet *marked)
{
    Point target = NO_POINT;
    FOR_EACH_POINT (point, board->size)
        if (marked->has[point] && board_at(board, point) != EMPTY &&
            (target == NO_POINT ||
             board_chain_size(board, point) > board_chain_size(board, target)))
            target = point;
    return target;
}
