/* The job of proving whether a chain is captured or survives, with the capture solver. */
#ifndef TENGEN_TEACH_PROOF_H
#define TENGEN_TEACH_PROOF_H

#include "engine/tactics/solver.h"

typedef enum { FATE_UNKNOWN, FATE_CAPTURED, FATE_SURVIVES } Fate;

typedef struct {
    Fate fate;              /* unknown until it is proven */
    CaptureProblem problem; /* as it is put to the solver */
    bool shut_in;           /* a chase in the open can prove a capture, but never an escape */
    bool done;
    Solver solver;
} Proof;

/* About the stone of `owner` that stands, or stood, at `target`. */
void proof_start(Proof *proof, const Board *board, Point target, Color owner, Color ko_master);

/* Reads a few hundred moves, and returns `done`. The caller must set a limit on the steps. */
bool proof_step(Proof *proof);

#endif
