/* When a game's review is worked on: while the person thinks, and to its end once the game is over.
 */
#ifndef TENGEN_SESSION_GAME_DEBRIEFING_H
#define TENGEN_SESSION_GAME_DEBRIEFING_H

#include "session/common/profile.h"
#include "session/game/game_status.h"

typedef struct {
    Profile *profile;
    Debrief debrief;
    uint32_t followed; /* the revision of the match that it last saw, plus one */
} Debriefing;

/* Only a game against the computer is reviewed in advance. A guest's is not, since that would take
 * the time of the host's other guests. */
bool debriefing_is_behind(const Debriefing *debriefing, const GameStatus *status);
void debriefing_catch_up(Debriefing *debriefing, const GameStatus *status, Seconds until);

/* As the game ends. */
void debriefing_begin(Debriefing *debriefing, const GameStatus *status);

/* Works on what is left. True once, when the review has been stored and its words are ready. */
bool debriefing_finish(Debriefing *debriefing, Seconds until);

/* A review that is opened over the game goes on from where this one is, and the other way round. */
void debriefing_set_paused(Debriefing *debriefing, const Game *game, bool paused);

#endif
