/* Analysis that follows a person from position to position, and keeps what it has found. */
#ifndef TENGEN_SESSION_STUDY_LIVE_H
#define TENGEN_SESSION_STUDY_LIVE_H

#include "play/analyst.h"

typedef struct {
    uint64_t key;
    Report report;
} KeptReport;

/* A zeroed one is off. */
typedef struct {
    bool on;
    bool asked;    /* the analyst has the position in hand */
    bool finished; /* with it */
    uint64_t key;  /* of that position */
    Seconds since;
    KeptReport *kept;
} Live;

void live_free(Live *live);

/* Takes note of the game's position. Unless that is the same, the work on it starts afresh. */
void live_follow(Live *live, const Game *game);

/* Works on the position for up to `limit` in all. True if there is more to show. */
bool live_work(Live *live, Analyst *analyst, const Game *game, Seconds limit, Seconds until);

/* Lets go of the analyst until the next live_work. */
void live_pause(Live *live, Analyst *analyst);

/* The deepest that there is for the position that the game's line had at this length; or NULL. */
const Report *live_report(const Live *live, const Game *game, size_t length);

#endif
