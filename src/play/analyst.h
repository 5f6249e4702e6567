/* Whoever analyses for a person: our own engine, or another through kata-analyze or lz-analyze. */
#ifndef TENGEN_PLAY_ANALYST_H
#define TENGEN_PLAY_ANALYST_H

#include "play/gtp_link.h"
#include "play/report.h"

/* After this long without a word from an engine, the person should be told. */
#define SLOW_ENGINE_SECONDS 10.0

typedef enum {
    ANALYST_IDLE,     /* it has met its request, or has been stopped */
    ANALYST_WORKING,  /* the next step has work to do */
    ANALYST_STARTING, /* these two wait for `link.fd` */
    ANALYST_WAITING,
    ANALYST_FAILED,
} AnalystState;

typedef struct {
    AnalystState state;
    Error error;     /* in ANALYST_FAILED */
    Dialect dialect; /* once it has started */

    Analysis *analysis;  /* ours; or NULL */
    const char *command; /* the other engine's */
    GtpLink link;
    bool introduced; /* it is known to analyse */
    Game game;       /* of the request, with the turn given and any move played */
    Color to_move;
    int visits;
    bool sent;
    Report report;
    Seconds advanced_at; /* when the request was made, or its report last grew */
    Seconds junk_since;  /* while it has sent only lines that are no report; or NEVER */
} Analyst;

/* It borrows either. The other engine is started by the first request. */
void analyst_init(Analyst *analyst, Analysis *analysis);
void analyst_init_engine(Analyst *analyst, const char *command);
void analyst_free(Analyst *analyst);

/* Asks about the game's position with `color` to play; or, unless `move` is NO_POINT, about the
 * position once `color` has played that. After a failure it tries afresh. */
void analyst_start(Analyst *analyst, const Game *game, Color color, Point move, int visits);

/* A short step, which never waits. */
AnalystState analyst_step(Analyst *analyst);

/* So that another engine rests. The report stays. */
void analyst_stop(Analyst *analyst);

bool analyst_has_report(const Analyst *analyst);
const Report *analyst_report(Analyst *analyst);

/* False if leads are hundredths of the chance; see report_parse. */
static inline bool analyst_counts_points(const Analyst *analyst)
{
    return analyst->dialect == DIALECT_KATA;
}

static inline bool analyst_waits(const Analyst *analyst)
{
    return analyst->state == ANALYST_STARTING || analyst->state == ANALYST_WAITING;
}

/* How long another engine has kept us waiting for something new. */
Seconds analyst_silence(const Analyst *analyst);

#endif
