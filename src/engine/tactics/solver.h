/* The capture solver: it reads out, exhaustively, whether a chain can be captured when both sides
 * play only near it. Unless one side is made master of ko, nobody has ko threats, so a seki
 * survives and bent four in the corner does not. */
#ifndef TENGEN_ENGINE_TACTICS_SOLVER_H
#define TENGEN_ENGINE_TACTICS_SOLVER_H

#include "rules/board.h"

enum { ZONE_LIMIT = 96, SOLVER_DEPTH_LIMIT = 48, SOLVER_MEMORY = 1 << 15 };

typedef struct {
    int count;
    PackedPoint points[ZONE_LIMIT];
} Zone;

typedef struct {
    Point target;
    Color defender;
    /* Where both may play. An empty zone follows the chain: its liberties, the points beside those,
     * and the liberties of the weak chains around. */
    Zone zone;
    int escape_liberties; /* with this many the chain is safe; 0 if no number is enough */
    int quiet_move_limit; /* if so: how many of the attacker's moves need not be atari */
    Color ko_master;      /* has two ko threats, and so may twice retake a ko at once; or EMPTY */
    bool endless_threats; /* the ko master has any number, and so loses no ko */
} CaptureProblem;

typedef enum { SOLVER_OPEN, SOLVER_CAPTURED, SOLVER_SURVIVES } SolverResult;

typedef struct {
    Board board;
    int waits;   /* the attacker's moves so far that counted against its quiet moves */
    int retakes; /* the ko threats used so far */
    int count, next;
    PackedPoint moves[ZONE_LIMIT + 1]; /* the most promising first */
    int length;                        /* of the longest line read from here */
    bool cut_short; /* a line below ran into the depth limit, so survival here is not certain */
} SolverFrame;

typedef struct {
    CaptureProblem problem;
    PointSet in_zone;
    SolverResult result;
    int length;   /* with a result: the moves in the line that shows it, not always the fewest */
    bool certain; /* likewise: no line that matters ran into the depth limit */
    int depth;
    SolverFrame frames[SOLVER_DEPTH_LIMIT];
    /* A transposition table. An entry is a key, with the length and result in its low bits. */
    uint64_t memory[SOLVER_MEMORY];
} Solver;

/* Forgets every position read so far. */
void solver_set_problem(Solver *solver, const CaptureProblem *problem);

/* Starts reading a position, with its own side to move. The result may be there at once. */
void solver_start(Solver *solver, const Board *board);

/* The same, with the last move counted against the attacker's quiet moves. */
void solver_start_after_move(Solver *solver, const Board *board);

/* The moves that the solver tries in a position, the most promising first, without a pass. */
void solver_list_moves(const Solver *solver, const Board *board, Zone *moves);

/* The result that the side to move wants. */
SolverResult solver_aim(const Solver *solver, const Board *board);

/* The result if it is there to see: the chain is gone, or out of reach. */
SolverResult solver_look(const Solver *solver, const Board *board);

/* Reads one move further. A problem may take any number of steps, so the caller must set a limit.
 */
SolverResult solver_step(Solver *solver);

#endif
