/* Turns a goal into the exact question that the capture solver answers. */
#ifndef TENGEN_TEACH_COURSE_GOAL_H
#define TENGEN_TEACH_COURSE_GOAL_H

#include "engine/tactics/solver.h"
#include "teach/course/course.h"

/* For a goal that needs the solver, about the chain at `target`. White is master of ko, so a move
 * that leaves a ko does not work. False if the goal is life or death and the group is not shut in.
 */
bool goal_problem(CaptureProblem *problem, Goal goal, const Board *board, Point target);

/* A stone of the largest marked chain. */
Point goal_target(const Board *board, const PointSet *marked);

#endif
