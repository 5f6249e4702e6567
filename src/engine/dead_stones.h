/* The job of finding the dead stones of a finished game. Playouts decide most chains. They misjudge
 * those whose life rests on exact answers, as in seki, so doubtful chains in small spaces are then
 * read out by the capture solver. The same stones always give the same status. */
#ifndef TENGEN_ENGINE_DEAD_STONES_H
#define TENGEN_ENGINE_DEAD_STONES_H

#include "engine/final_status.h"
#include "engine/tactics/solver.h"

typedef struct {
    bool done;
    FinalStatus status; /* once done */
    PlayoutOwnership ownership;
    bool has_ownership;
    Point target; /* the chain being solved, or the last one looked at */
    bool solving;
    int solver_steps, total_steps;
    PointSet read_out; /* the zones where the solver overruled the playouts */
    Solver solver;
} DeadStones;

void dead_stones_start(DeadStones *job, const Knowledge *knowledge, const Board *board);

/* About one playout's worth of work. Returns `done`. */
bool dead_stones_step(DeadStones *job);

/* Ends the job at once, on what is known so far. */
void dead_stones_hurry(DeadStones *job);

/* From 0 to 1. */
double dead_stones_progress(const DeadStones *job);

#endif
