/* The job of finding the dead stones of a finished game. Playouts decide most chains, and the
 * evaluator has a smaller vote. Both misjudge chains whose life rests on exact
 * answers, as in seki, so doubtful chains in small spaces are then read out by the capture solver.
 * The same stones always give the same status. */
#ifndef TENGEN_ENGINE_DEAD_STONES_H
#define TENGEN_ENGINE_DEAD_STONES_H

#include "engine/final_status.h"
#include "engine/models.h"
#include "engine/search/ownership.h"
#include "engine/tactics/solver.h"

typedef struct {
    const Models *models;
    bool started, done;
    FinalStatus status; /* once done */
    PlayoutOwnership ownership;
    int turns_asked;            /* the evaluator is asked once with each side to move */
    float opinion[POINT_LIMIT]; /* its vote, which is added to the playouts' ownership */
    Ownership asking;
    bool has_ownership;
    Point target; /* the chain being solved, or the last one looked at */
    bool solving;
    int solver_steps, total_steps;
    PointSet read_out;        /* the zones where the solver overruled the playouts */
    PointSet intruders;       /* the enemy stones inside the corner group being solved */
    PointSet doomed, killers; /* the corner groups proven dead, and their intruders */
    Solver solver;
} DeadStones;

/* On a zeroed one. */
void dead_stones_init(DeadStones *job, const Models *models);
void dead_stones_free(DeadStones *job);

void dead_stones_start(DeadStones *job, const Board *board);
void dead_stones_drop(DeadStones *job);

/* Whether it was started on these stones, and not dropped since. */
bool dead_stones_is_about(const DeadStones *job, const Board *board);

/* About one playout's worth of work. Returns `done`. */
bool dead_stones_step(DeadStones *job);

/* Ends the job at once, on what is known so far. */
void dead_stones_hurry(DeadStones *job);

/* From 0 to 1. */
double dead_stones_progress(const DeadStones *job);

#endif
