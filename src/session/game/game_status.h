/* Where a game stands and what it allows, as facts, whichever back end runs it. */
#ifndef TENGEN_SESSION_GAME_GAME_STATUS_H
#define TENGEN_SESSION_GAME_GAME_STATUS_H

#include "rules/score.h"
#include "session/common/face.h"
#include "session/common/shown_line.h"
#include "session/game/game_view.h"
#include "storage/suggestion.h"
#include "teach/coach.h"
#include "teach/review/debrief.h"

typedef enum {
    STAGE_NO_OPPONENT, /* the other seat is free */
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

/* BY_CONSENT is when the other player agrees. */
typedef enum { DENIED, ALLOWED, BY_CONSENT } Permission;

/* These alone decide what is offered. A back end allows only what it sets. */
typedef struct {
    bool aids; /* hints, the coach, the estimate, liberty counts and warnings of atari */
    bool talk;
    bool pause; /* the game and its clocks stand while something else is in front */
    Permission undo, count, rematch;
} Capabilities;

/* What only a back end can put into words. */
typedef enum {
    SUBJECT_PLACE,      /* where the game is played: "Table friday" */
    SUBJECT_AWAITED,    /* who is to take the free seat: "a second player" */
    SUBJECT_INVITATION, /* a sentence on how they can */
    SUBJECT_OFFER,      /* the seat that is offered, and its terms */
    SUBJECT_NEWS,       /* what a player did last */
    SUBJECT_RESULT,     /* if the match does not tell how it ended */
    SUBJECT_WATCHERS,   /* "Watching: ann, bob" */
    SUBJECT_TALK,       /* the latest remarks, a line each */
    SUBJECT_LAST_REMARK,
    SUBJECT_HEADLINE, /* in place of whose turn it is */
    SUBJECT_NOTICE,   /* likewise, in place of the prompt */
    SUBJECT_ALERTS,   /* whole lines on what is amiss, or due */
} Subject;

typedef struct GameSession GameSession;
typedef struct GameStatus GameStatus;

/* The arrays are indexed by Color. */
struct GameStatus {
    const GameSession *game;
    const Face *face;
    const Match *match;
    GameStage stage;
    CountStep count_step;
    Capabilities allows;
    Color color; /* the person's; EMPTY if they play both sides, or watch */
    bool watching;
    bool guest;
    double progress;           /* from 0 to 1, while the computer thinks or finds the dead stones */
    const Error *save_error;   /* why the game is not on disk; or NULL */
    const FinalStatus *judged; /* the engine's view of a count, once it has one; or NULL */
    const Debrief *debrief;
    /* Adds nothing if there is nothing to say. May be NULL. */
    void (*describe)(const GameStatus *status, Subject subject, Text *text);

    /* With a computer or an engine. */
    EngineState engine;
    CoachState coach_state;
    const Error *engine_error; /* in ENGINE_FAILED */
    Seconds engine_wait;       /* in STAGE_ASKING */
    const Coach *coach;
    const ShownLine *line; /* of the coach's, while it is stepped through; or NULL */
    const Rating *rating;  /* once a game that counts toward it is over; otherwise NULL */
    Unrated unrated;       /* as it is, or will be at the next move */
    Aid aid;               /* for UNRATED_HELP */
    bool offers_to_resign;
    bool has_suggestion; /* for the next game */
    Suggestion suggestion;

    /* With people elsewhere. */
    bool remote; /* so the players go by their names, and the person's file is only a copy */
    bool away[3], accepts_count[3], asks_rematch[3];
    Color asks_undo;   /* or EMPTY */
    bool awaited;      /* the game goes on only when the person acts */
    bool offers_seat;  /* once the person has accepted the terms */
    bool knows_result; /* so it need not be said again */
    bool displaced;    /* the person has taken their seat at another terminal */
    int watchers;

    /* On a server. */
    bool on_server;
    int undo_count;      /* the moves that the request would take back */
    bool sealed;         /* no copy may be made, since an aid could then be used on that */
    bool loses_time;     /* if the person leaves */
    bool would_cancel;   /* the game, if the person resigned */
    bool awaits_server;  /* and its answer may come soon */
    const Game *earlier; /* the position that is being looked back at; or NULL */
    Point unsent;        /* a move that the server does not have yet; or NO_POINT */
    bool asks_to_send;
};

/* Whether the estimate, the liberty counts and warnings of atari may be shown now. */
static inline bool game_shows_aids(const GameStatus *status)
{
    return status->allows.aids && status->match->phase == PHASE_PLAYING;
}

/* A hint to pass comes with the estimate, which shows why. */
static inline bool game_hints_pass(const GameStatus *status)
{
    return status->coach_state == COACH_HINTING &&
           status->coach->hints.list[0].line.moves[0] == PASS;
}

/* The stones to explain as dead, in the count or with a hint to pass; or NULL. A count has
 * none to speak of until the engine has its own view. */
static inline const PointSet *game_dead_stones(const GameStatus *status)
{
    if (game_hints_pass(status))
        return &status->coach->dead;
    return status->stage == STAGE_COUNT && status->judged ? &status->match->dead : NULL;
}

/* Whether the person is asked to grant an undo. */
static inline bool game_awaits_answer(const GameStatus *status)
{
    return status->color != EMPTY && status->asks_undo == opponent(status->color);
}

/* False if the back end has added nothing. */
static inline bool game_describe(const GameStatus *status, Subject subject, Text *text)
{
    size_t length = text->length;
    if (status->describe)
        status->describe(status, subject, text);
    return text->length > length;
}

#endif
