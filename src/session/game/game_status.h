/* Where a game stands, as facts, whichever back end runs it. */
#ifndef TENGEN_SESSION_GAME_GAME_STATUS_H
#define TENGEN_SESSION_GAME_GAME_STATUS_H

#include "rules/score.h"
#include "session/common/shown_line.h"
#include "storage/rating.h"
#include "table/table.h"
#include "teach/coach.h"

typedef enum {
    STAGE_NO_OPPONENT, /* the other seat at the table is free */
    STAGE_OWN_TURN,
    STAGE_OTHER_TURN, /* of a person elsewhere, or of an engine that is not running */
    STAGE_THINKING,   /* the computer is */
    STAGE_ASKING,     /* the engine has been asked for its move */
    STAGE_DEAD_STONES,
    STAGE_COUNT,
    STAGE_OVER,
} GameStage;

typedef enum {
    ENGINE_FINE,       /* or there is none */
    ENGINE_UNAPPROVED, /* its command came from a file, and the person is asked whether to run it */
    ENGINE_DECLINED,
    ENGINE_SLOW,
    ENGINE_FAILED,
} EngineState;

typedef struct {
    const Match *match;
    GameStage stage;
    Color color; /* the person's; EMPTY if they play both sides, or watch */
    bool watching;
    double progress;         /* from 0 to 1, while the computer thinks or finds the dead stones */
    const Error *save_error; /* why the game is not on disk; or NULL */
    bool guest;

    /* A game here. */
    EngineState engine;
    const Error *engine_error; /* in ENGINE_FAILED */
    Seconds engine_wait;       /* in STAGE_ASKING */
    const Coach *coach;
    CoachState coach_state;
    const ShownLine *line; /* of the coach's, while it is stepped through; or NULL */
    const Rating *rating;  /* once a game that counts toward it is over; otherwise NULL */
    bool forgoes_rating;   /* the game is over, and would count but for help or undo */
    bool has_suggestion;   /* for the next game */
    Suggestion suggestion;

    /* A game at a table. */
    const Table *table; /* or NULL */
    Color asks_undo;    /* or EMPTY */
    bool offers_seat;   /* once the person has accepted the terms */
    bool displaced;     /* the person has taken their seat at another terminal */
} GameStatus;

/* Whether the estimate, the liberty counts and warnings of atari may be shown. */
static inline bool game_allows_aids(const GameStatus *status)
{
    return !status->table && status->match->phase == PHASE_PLAYING;
}

/* A hint to pass comes with the estimate, which shows why. */
static inline bool game_hints_pass(const GameStatus *status)
{
    return status->coach_state == COACH_HINTING && status->coach->hints[0].line.moves[0] == PASS;
}

/* The stones to show as dead, in the count or with a hint to pass; or NULL. */
static inline const PointSet *game_dead_stones(const GameStatus *status)
{
    if (game_hints_pass(status))
        return &status->coach->dead;
    return status->stage == STAGE_COUNT ? &status->match->dead : NULL;
}

/* False unless the game is being counted, or was. */
static inline bool game_count(const GameStatus *status, Score *score)
{
    const Match *match = status->match;
    if (!match->marked || (match->phase != PHASE_COUNTING && match->ending != ENDING_COUNT))
        return false;
    score_game(score, &match->game, &match->dead);
    return true;
}

/* Whether the person is asked to grant an undo. */
static inline bool game_awaits_answer(const GameStatus *status)
{
    return status->color != EMPTY && status->asks_undo == opponent(status->color);
}

#endif
