/* A game in progress, from the first move to the result. What every game has in common is here.
 * session/game/local_game.h and session/game/table_game.h are its two back ends. */
#ifndef TENGEN_SESSION_GAME_GAME_H
#define TENGEN_SESSION_GAME_GAME_H

#include "session/common/activity.h"
#include "session/game/game_status.h"

typedef struct GameSession GameSession;

typedef struct {
    /* Is never given COMMAND_PASS or a mark: those come as COMMAND_PLAY. */
    void (*obey)(GameSession *game, Command command);
    bool (*mark_dead_stones)(GameSession *game, const PointSet *dead); /* false if it must wait */
    void (*work)(GameSession *game, Seconds until);
    Wait (*wait)(const GameSession *game);
    /* Fills in what the match alone does not tell. */
    void (*report)(const GameSession *game, GameStatus *status);
    void (*set_paused)(GameSession *game, bool paused); /* NULL if it never pauses */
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
} TurnFacts;

/* A back end's structure begins with this. */
struct GameSession {
    Activity activity;
    const GameBackEnd *back_end;
    const Match *match;
    Computer *computer;
    bool provisional;       /* it began while another game was on offer */
    bool announces_remarks; /* as messages; a face sets it if it has no room to show the talk */

    TurnFacts turn;
    bool turn_told;
    Seconds mark_at; /* when the dead stones may be offered to the back end again */
};

void *game_session_new(size_t size, const GameBackEnd *back_end, Profile *profile);

/* Once the back end is set up. */
void game_session_begin(GameSession *game, const Match *match);

GameStatus game_session_status(const GameSession *game);

/* Whether the answer to the last command is still being worked out. */
bool game_session_is_busy(const GameSession *game);

#endif
