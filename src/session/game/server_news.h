/* Tells the person what has changed in a game on the server. */
#ifndef TENGEN_SESSION_GAME_SERVER_NEWS_H
#define TENGEN_SESSION_GAME_SERVER_NEWS_H

#include "online/game_link.h"
#include "session/common/messages.h"

/* What the person knows. The arrays are indexed by Color. */
typedef struct {
    int count, undos;
    uint64_t position;
    Phase phase;
    Delivery delivery;
    int sent; /* moves */
    Color asks_undo;
    bool accepted[3], away[3];
    bool paused, is_up, awaited;
    bool is_slow; /* to receive the move */
    PointSet dead;
    size_t chat_count;
    uint32_t revision;
} Seen;

Seen server_news_see(const GameLink *link);

/* All but the talk. True if someone else has changed the marks of the count. */
bool server_news_tell(const GameLink *link, const Seen *old, const Seen *now, Messages *messages);

/* Whether the game goes on only when the person acts. */
bool server_news_awaits_person(const GameLink *link);

#endif
