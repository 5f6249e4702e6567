/* Why one move is better than another: what happens on the board, and to which stones. */
#ifndef TENGEN_TEACH_REASONS_REASON_H
#define TENGEN_TEACH_REASONS_REASON_H

#include "teach/reasons/group.h"
#include "teach/reasons/tactic.h"

typedef enum {
    REASON_UNKNOWN, /* it has not been looked for */

    /* The mover's stones are lost, and the better move would keep them. */
    REASON_SELF_ATARI,
    REASON_LEFT_IN_ATARI,
    REASON_LADDERED,
    REASON_CAPTURED,
    REASON_CUT_OFF,
    REASON_LOSES_RACE,
    REASON_ONE_EYE,
    REASON_DIES,

    /* The opponent's stones get away, and the better move would take them. */
    REASON_MISSES_CAPTURE,
    REASON_MISSES_KILL,

    /* The move itself is of no use. */
    REASON_RUNS_IN_LADDER,
    REASON_BROKEN_LADDER,
    REASON_ADDS_TO_DEAD,
    REASON_ATTACKS_DEAD,
    REASON_CANNOT_LIVE,
    REASON_INSIDE_OWN,
    REASON_TOO_LOW,

    /* Nothing is decided, but points change hands. */
    REASON_ALLOWS_CUT,
    REASON_MISSES_CUT,
    REASON_LEAVES_WEAK,
    REASON_MISSES_ATTACK,
    REASON_ALLOWS_TACTIC,
    REASON_MISSES_TACTIC,
    REASON_OPEN_BORDER,
    REASON_MISSES_GAP,
    REASON_BIGGER_AREA,
    REASON_GIVES_AREA,
    REASON_KEY_POINT,
    REASON_POINTS, /* all that is known is where the points are lost */
} ReasonKind;

enum { REASON_KINDS = REASON_POINTS + 1 };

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
    SKILL_NONE,
} Skill;

/* A zeroed one is unknown. */
typedef struct {
    ReasonKind kind;
    int size;
    Color color; /* the mover */
    Point played, better, reply;
    Stones own, enemy; /* the stones that it is about, once the move is played */
    Point place;       /* the middle of what is at stake, or the breaker of a ladder */
    Tactic tactic;     /* of the better move */
    Tactic answer;     /* of the reply, for REASON_ALLOWS_TACTIC */
    bool ignores;    /* the threat came with the opponent's last move, and this one is elsewhere */
    bool bears;      /* the better move is near what is marked */
    PointSet marked; /* the stones or the area that it is about */
} Reason;

/* Whether it says that stones are captured, live or die. */
bool reason_decides_stones(const Reason *reason);

/* Whether its words are of the move that was played, and leave the better one out. */
bool reason_finds_move_useless(const Reason *reason);

/* Whether what it marks is an area, rather than stones. */
bool reason_marks_area(const Reason *reason);

/* Whether the opponent could have threatened it with their last move. */
bool reason_can_be_threatened(const Reason *reason);

Skill reason_skill(const Reason *reason);

/* Adds sentences on what is wrong with the move that was played. */
void reason_describe(const Reason *reason, Text *text);

/* For a reason against passing: adds what the better move does, as in "saves the stone at C3". */
void reason_describe_better(const Reason *reason, Text *text);

#endif
