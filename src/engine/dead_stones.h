/* The job of finding the dead stones of a finished game. Playouts decide most chains. They misjudge
 * those whose life rests on exact answers, as in seki, so doubtful chains in small spaces then get
 * a trial. The same stones always give the same verdict. */
#ifndef TENGEN_ENGINE_DEAD_STONES_H
#define TENGEN_ENGINE_DEAD_STONES_H

#include "engine/final_status.h"
#include "engine/tactics/solver.h"

typedef struct {
    bool done;
    Verdict verdict; /* once done */
    Survey survey;
    bool surveyed;
    Point accused; /* the chain on trial, or the last one looked at */
    bool in_trial;
    int trial_steps, total_steps;
    PointSet read_out; /* the zones where a trial overruled the playouts */
    Trial trial;
} Judge;

void judge_start(Judge *judge, const Knowledge *knowledge, const Board *board);

/* About one playout's worth of work. Returns `done`. */
bool judge_step(Judge *judge);

/* Ends the job at once, on what is known so far. */
void judge_hurry(Judge *judge);

/* From 0 to 1. */
double judge_progress(const Judge *judge);

#endif
