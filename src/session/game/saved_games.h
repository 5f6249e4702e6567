/* The list of saved games. A file is opened only when its row is asked for, so the length of the
 * list does not matter. */
#ifndef TENGEN_SESSION_GAME_SAVED_GAMES_H
#define TENGEN_SESSION_GAME_SAVED_GAMES_H

#include "session/common/activity.h"

typedef struct {
    Activity activity;
    Listings listings;
    char **summaries;
    int told; /* the rows that the line mode has had */
} SavedGames;

SavedGames *saved_games_open(Profile *profile);

static inline int saved_games_count(const SavedGames *games)
{
    return (int)games->listings.count;
}

/* The date, size, opponent and outcome, in columns. */
const char *saved_games_summary(SavedGames *games, int row);

/* For the line mode: adds the lines of the newest games, or of the next ones. */
void saved_games_narrate(SavedGames *games, bool more, Text *text);

/* Both are about the selected game. False, with a message, if they could not. */
bool saved_games_load(const SavedGames *games, GameFile *file, Match *match);
bool saved_games_delete(SavedGames *games, const char *key, GameFile *file);

#endif
