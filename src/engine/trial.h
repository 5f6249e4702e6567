/* The job of reading out, exhaustively, whether a chain can be captured when the attacker moves
 * first and both sides play only within a small zone. Nobody has ko threats, so a seki survives
 * and bent four in the corner does not. */
#ifndef TENGEN_ENGINE_TRIAL_H
#define TENGEN_ENGINE_TRIAL_H

#include "rules/board.h"

enum { ZONE_LIMIT = 96, TRIAL_DEPTH_LIMIT = 48, TRIAL_MEMORY = 1 << 15 };

typedef struct {
    int count;
    PackedPoint points[ZONE_LIMIT];
} Zone;

typedef enum { TRIAL_OPEN, TRIAL_CAPTURED, TRIAL_SURVIVES } TrialResult;

typedef struct {
    Board board;
    int count, next;
    PackedPoint moves[ZONE_LIMIT + 1]; /* the most promising first */
    bool cut_short; /* a line below ran into the depth limit, so survival here is not certain */
} TrialFrame;

typedef struct {
    Zone zone;
    Point target;
    Color defender;
    TrialResult result;
    int depth;
    TrialFrame frames[TRIAL_DEPTH_LIMIT];
    uint64_t
        memory[TRIAL_MEMORY]; /* positions read already: a key, with the result in its low bits */
} Trial;

void trial_start(Trial *trial, const Board *board, Point target, const Zone *zone);

/* Reads one move further. The time that a trial takes has no useful bound: give up on it in time.
 */
TrialResult trial_step(Trial *trial);

#endif
