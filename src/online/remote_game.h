/* A game as the server tells of it. It only listens: online/game_link.h has what is sent. */
#ifndef TENGEN_ONLINE_REMOTE_GAME_H
#define TENGEN_ONLINE_REMOTE_GAME_H

#include "online/game_data.h"

enum { MOST_CHAT_LINES = 500, CHAT_SIZE = 400 };

typedef struct {
    uint64_t key, id; /* digests: of the whole line, and of the server's name for it */
    ServerId speaker;
    int move;
    char text[SERVER_NAME_SIZE + 2 + CHAT_SIZE]; /* "ann: good game", printable */
} ChatLine;

/* The arrays are indexed by Color. A zeroed one with its first three fields is ready for events. */
typedef struct {
    ServerId id, self;
    const Server *server;
    bool loaded;
    Error obstacle; /* why it is not */
    GameData data;
    Match match;              /* which follows from that, once it is loaded */
    ServerTime away_until[3]; /* when one who has left will lose; or 0 */
    ChatLine *chat;
    size_t chat_count, chat_capacity;
    int undos; /* that have been granted */
} RemoteGame;

typedef enum {
    TAKEN_NOTHING,
    TAKEN_CHANGE,
    TAKEN_WHOLE,       /* the server's whole state */
    TAKEN_OUT_OF_STEP, /* so that has to be asked for */
} Taken;

/* `event` is what follows game/ID/. */
Taken remote_game_take(RemoteGame *game, const char *event, const json_t *json);

/* The server tells of that apart from the game's own events, before them or after. */
void remote_game_annul(RemoteGame *game);
void remote_game_free(RemoteGame *game);

/* Sets the match's running clock. */
void remote_game_set_time(RemoteGame *game, ServerTime now);

/* EMPTY for a watcher. */
static inline Color remote_game_color(const RemoteGame *game)
{
    return game_data_color_of(&game->data, game->self);
}

#endif
