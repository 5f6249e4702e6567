/* What was played in each corner position, or 9x9 position, of a corpus. */
#ifndef TENGEN_TRAIN_OPENINGS_TALLY_H
#define TENGEN_TRAIN_OPENINGS_TALLY_H

#include "library/opening.h"
#include "train/corpus.h"

enum { SAMPLES = 3 };

/* A move of one game, as it bears on one position. */
typedef struct {
    uint64_t key;     /* the least under the position's symmetries */
    PackedPoint move; /* under that symmetry; PASS if it was elsewhere */
    bool answers;     /* the opponent had just played in the position */
    uint8_t number;   /* of moves before it */
    uint32_t line;
} Sighting;

typedef struct {
    const Corpus *corpus;
    Sighting *sightings; /* by key, then by move, and then in no order */
    size_t count, capacity;
} Tally;

typedef struct {
    Point point;
    int games, decided, won;
    const Sighting *samples; /* the first of its sightings */
} TalliedMove;

typedef struct {
    uint64_t key;
    int games;             /* in which this side played there next, at once or later */
    int chances, declined; /* to answer at once */
    int count;
    TalliedMove moves[AREA_MAX]; /* the commonest first */
} TalliedPosition;

void tally_count(Tally *tally, const Corpus *corpus);
void tally_look_up(const Tally *tally, const Opening *opening, Color mover, TalliedPosition *found);

#endif
