/* Challenges and searches for an opponent, as they are typed. */
#ifndef TENGEN_SESSION_ONLINE_CHALLENGES_H
#define TENGEN_SESSION_ONLINE_CHALLENGES_H

#include "online/matchmaking.h"
#include "session/common/profile.h"

/* Takes ACTION_CHALLENGE, ACTION_OFFER or ACTION_AUTOMATCH. It fails with a sentence. */
bool challenges_make(Matchmaking *matchmaking, Profile *profile, Command command, Error *why);

/* Adds the terms that the second or the third has if none are typed. */
void challenges_suggest(const Profile *profile, Action action, Text *text);

/* False, with a sentence, if the face has no room for that board. */
bool challenges_fit(const Profile *profile, int size, Error *why);

#endif
