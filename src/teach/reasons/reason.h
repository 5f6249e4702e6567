/* Why one move is better than another. It has a claim on what changes hands, and may also find a
 * fault in the move that was played. teach/reasons/diagnosis.h makes one from evidence. */
#ifndef TENGEN_TEACH_REASONS_REASON_H
#define TENGEN_TEACH_REASONS_REASON_H

#include "teach/reasons/group.h"
#include "teach/reasons/tactic.h"

typedef enum {
    CLAIM_NONE,

    /* The mover's stones are lost. */
    CLAIM_SELF_ATARI,
    CLAIM_LEFT_IN_ATARI,
    CLAIM_LADDERED,
    CLAIM_CAPTURED,
    CLAIM_CUT_OFF,
    CLAIM_LOSES_FIGHT, /* and the opponent's are saved */
    CLAIM_ONE_EYE,
    CLAIM_KILLED,
    CLAIM_DOOMED, /* with no further move */
    /* Or they are put in danger. */
    CLAIM_ALLOWS_CUT,
    CLAIM_LEAVES_WEAK,
    CLAIM_FIGHT, /* as are the opponent's */

    /* The better move takes the opponent's stones, or puts them in danger. */
    CLAIM_MISSES_CAPTURE,
    CLAIM_MISSES_KILL,
    CLAIM_MISSES_CUT,
    CLAIM_MISSES_ATTACK,

    /* An area changes hands. */
    CLAIM_OPEN_BORDER,
    CLAIM_MISSES_GAP,
    CLAIM_BIGGER_AREA,
    CLAIM_BETTER_POINT, /* in the same place */
    CLAIM_LOSES_INITIATIVE,
    CLAIM_BAD_EXCHANGE,
} Claim;

/* Why the move that was played does next to nothing. */
typedef enum {
    FAULT_NONE,
    FAULT_RUNS_IN_LADDER,
    FAULT_BROKEN_LADDER,
    FAULT_ADDS_TO_DEAD,
    FAULT_ONE_LIBERTY,
    FAULT_CANNOT_LIVE,
    FAULT_ATTACKS_DEAD,
    FAULT_DEFENDS_SAFE,
    FAULT_INSIDE_OWN,
    FAULT_TOO_LOW,
    FAULT_SMALL,
} Fault;

/* What a player would have to study. */
typedef enum {
    SKILL_ATARI,
    SKILL_ESCAPE,
    SKILL_CAPTURE,
    SKILL_LADDER,
    SKILL_CUT,
    SKILL_RACE,
    SKILL_LIVE,
    SKILL_KILL,
    SKILL_DEAD_STONES,
    SKILL_WEAK_GROUPS,
    SKILL_BORDERS,
    SKILL_SIZE,
    SKILL_SHAPE,
    SKILL_EDGE,
    SKILL_INVASION,
    SKILL_NONE,
} Skill;

enum { CLAIM_COUNT = CLAIM_BAD_EXCHANGE + 1, FAULT_COUNT = FAULT_SMALL + 1 };

/* A zeroed one says nothing. */
typedef struct {
    int size;
    Color color; /* the mover */
    Point played, better;
    Point reply;           /* to the played move, if it bears on the claim; otherwise NO_POINT */
    Tactic tactic, answer; /* of the better move, and of the reply */

    Claim claim;
    Stones own, enemy; /* that it is about, once the move is played */
    /* For stones: their fate is settled in the other line too, and is not just a chance. For an
     * area: more of it would be the mover's than the opponent's. */
    bool sure;
    bool bears;  /* the better move is among what is at stake, and so is spoken of */
    float worth; /* the points of the loss that it accounts for */

    Fault fault;
    Stones faulted; /* those that it is about, or the breaker of a ladder */

    PointSet marked; /* what the words speak of */
    PointSet stakes; /* the stones whose fate differs, by which two mistakes are of one fight */
} Reason;

/* Whether it has anything to say. */
static inline bool reason_is_found(const Reason *reason)
{
    return reason->claim != CLAIM_NONE || reason->fault != FAULT_NONE;
}

static inline bool claim_is_of_area(Claim claim)
{
    return claim >= CLAIM_OPEN_BORDER;
}

/* Whether it says that stones live in one line and die in the other. */
bool reason_decides_stones(const Reason *reason);

Skill reason_skill(const Reason *reason);

/* The names by which they are stored: never change one. */
const char *claim_name(Claim claim);
const char *fault_name(Fault fault);

/* Adds sentences on what is wrong with the move that was played, or nothing. */
void reason_describe(const Reason *reason, Text *text);

/* Adds what the better move does, as in "saves the stone at C3", or nothing. */
void reason_describe_better(const Reason *reason, Text *text);

/* Such as "in the lower left". */
const char *place_name(Point point, int size);

#endif
