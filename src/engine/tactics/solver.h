/* The job of reading out, exhaustively, whether a chain can be captured when both sides play only
 * near it. Unless one side is made master of ko, nobody has ko threats, so a seki survives and bent
 * four in the corner does not. */
#ifndef TENGEN_ENGINE_TACTICS_SOLVER_H
#define TENGEN_ENGINE_TACTICS_SOLVER_H

#include "rules/board.h"

enum { ZONE_LIMIT = 96, TRIAL_DEPTH_LIMIT = 48, TRIAL_MEMORY = 1 << 15 };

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
    int patience;         /* with those: the attacker's moves that may leave it out of atari */
    Color ko_master;      /* has two ko threats, and so may twice retake a ko at once; or EMPTY */
} Charge;

typedef enum { TRIAL_OPEN, TRIAL_CAPTURED, TRIAL_SURVIVES } TrialResult;

typedef struct {
    Board board;
    int waits;   /* the attacker's moves so far that counted against its patience */
    int retakes; /* the ko threats used so far */
    int count, next;
    PackedPoint moves[ZONE_LIMIT + 1]; /* the most promising first */
    int length;                        /* of the longest line read from here */
    bool cut_short; /* a line below ran into the depth limit, so survival here is not certain */
} TrialFrame;

typedef struct {
    Charge charge;
    PointSet in_zone;
    TrialResult result;
    int length;   /* with a result: the moves in the line that shows it, not always the fewest */
    bool certain; /* likewise: no line that matters ran into the depth limit */
    int depth;
    TrialFrame frames[TRIAL_DEPTH_LIMIT];
    uint64_t
        memory[TRIAL_MEMORY]; /* positions read: a key, with length and result in its low bits */
} Trial;

/* Forgets every position read so far. */
void trial_set_charge(Trial *trial, const Charge *charge);

/* Starts reading a position, with its own side to move. The result may be there at once. */
void trial_start(Trial *trial, const Board *board);

/* The same, with the last move counted against the attacker's patience. */
void trial_start_after_move(Trial *trial, const Board *board);

/* The moves that a trial tries in a position, the most promising first, without a pass. */
void trial_list_moves(const Trial *trial, const Board *board, Zone *moves);

/* The result that the side to move wants. */
TrialResult trial_aim(const Trial *trial, const Board *board);

/* The result if it is there to see: the chain is gone, or out of reach. */
TrialResult trial_look(const Trial *trial, const Board *board);

/* Reads one move further. The time that a trial takes has no useful bound: give up on it in time.
 */
TrialResult trial_step(Trial *trial);

#endif
