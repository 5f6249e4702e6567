/* The engine as hints, the coach and reviews use it: it cares for points more than for winning, so
 * that its advice still makes sense in a game that is decided. */
#ifndef TENGEN_TEACH_TUTOR_H
#define TENGEN_TEACH_TUTOR_H

#include "play/computer.h"

enum { LINE_LIMIT = 8 };

/* Moves that alternate. */
typedef struct {
    int count;
    Point moves[LINE_LIMIT];
} Variation;

/* What a reading found, for the side to move. */
typedef struct {
    float lead;
    Variation line; /* the best move first */
} Finding;

/* Free it with computer_free. It runs one job at a time. */
Computer *tutor_new(void);

void tutor_start(Computer *tutor, const Position *position);

/* One step of the reading. True, with the finding, once it has so many visits, or `hurry` is set
 * and it has any. */
bool tutor_step(Computer *tutor, int visits, bool hurry, Finding *finding);

/* The visits that take about a second. */
int tutor_pace(int size);

#endif
