/* A game in progress, from the first move to the result. What every game has in common is here.
 * Its back ends are local_game.h, table_game.h and server_game.h. */
#ifndef TENGEN_SESSION_GAME_GAME_H
#define TENGEN_SESSION_GAME_GAME_H

#include "session/common/activity.h"
#include "session/game/debriefing.h"
#include "session/game/game_status.h"

typedef struct {
    /* Carries out a command. Passes and marks of dead stones arrive as ACTION_PLAY. Aids that are
     * not allowed have been refused already. ACTION_ESTIMATE only reports that one was shown. */
    void (*handle)(GameSession *game, Command command);
    /* Says why an aid is not allowed. NULL if all always are. */
    void (*refuse)(GameSession *game, Action action);
    bool (*mark_dead_stones)(GameSession *game, const PointSet *dead); /* false if it must wait */
    void (*work)(GameSession *game, Seconds until);
    bool (*hurry)(GameSession *game); /* as an activity's; may be NULL */
    void (*add_waits)(const GameSession *game, Wait *wait);
    /* Fills in what the match alone does not tell, and what the game allows. */
    void (*report)(const GameSession *game, GameStatus *status);
    void (*set_paused)(GameSession *game, bool paused); /* if it allows a pause */
    void (*close)(GameSession *game);
} GameBackEnd;

/* The facts that decide what the person is waited for. */
typedef struct {
    uint32_t revision;
    GameStage stage;
    EngineState engine;
    CoachState coach_state;
    Color asks_undo;
    bool displaced;
    bool offers_to_resign;
} TurnFacts;

/* A back end's structure begins with this. */
struct GameSession {
    Activity activity;
    const GameBackEnd *back_end;
    const Match *match;
    Computer *computer;
    bool provisional;       /* it began while another game was on offer */
    bool announces_remarks; /* as messages, because the face does not show the talk */

    bool is_studied_here; /* together, so the person need not be told that it is */
    TurnFacts turn;
    bool turn_told, result_told;
    int alarms; /* of the clock, that have been given in this turn */
    Unrated told_unrated;
    CountStep count_step;
    bool ended; /* and that has been marked, or it was over when it was opened */
    Debriefing debriefing;
    Seconds mark_at; /* when the dead stones may be offered to the back end again */
};

void *game_session_new(size_t size, const GameBackEnd *back_end, Profile *profile);

/* Once the back end is set up. */
void game_session_begin(GameSession *game, const Match *match);

GameStatus game_session_status(const GameSession *game);

/* False, with a message, if the action is an aid that the game does not allow. */
bool game_session_permits(GameSession *game, Action action);

#endif
