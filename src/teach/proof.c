#include "teach/proof.h"

#include "engine/tactics/framing.h"

enum { STEPS_AT_A_TIME = 200 };

void proof_start(Proof *proof, const Board *board, Point target, Color owner, Color ko_master)
{
    proof->done = board_at(board, target) != owner;
    proof->shut_in = false;
    proof->fate =
        proof->done && (board->ko == NO_POINT || ko_master != owner) ? FATE_CAPTURED : FATE_UNKNOWN;
    if (proof->done)
        return;
    proof->shut_in = framing_make(&proof->problem, FIGHT_LIFE, board, target);
    if (!proof->shut_in)
        framing_make(&proof->problem, FIGHT_RACE, board, target);
    proof->problem.ko_master = ko_master;
    proof->problem.endless_threats = true;
    solver_set_problem(&proof->solver, &proof->problem);
    solver_start(&proof->solver, board);
}

bool proof_step(Proof *proof)
{
    for (int i = 0; i < STEPS_AT_A_TIME && !proof->done; i++) {
        SolverResult result = solver_step(&proof->solver);
        proof->done = result != SOLVER_OPEN;
        if (result == SOLVER_CAPTURED)
            proof->fate = FATE_CAPTURED;
        else if (result == SOLVER_SURVIVES && proof->shut_in && proof->solver.certain)
            proof->fate = FATE_SURVIVES;
    }
    return proof->done;
}
