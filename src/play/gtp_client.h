/* Another program as the opponent, through GTP. Nothing here waits for it. */
#ifndef TENGEN_PLAY_GTP_CLIENT_H
#define TENGEN_PLAY_GTP_CLIENT_H

#include "engine/mcts_player.h"

#include <sys/types.h>

typedef enum { GTP_CLIENT_WAITING, GTP_CLIENT_DECIDED, GTP_CLIENT_FAILED } GtpClientStatus;

/* A zeroed client is not running. */
typedef struct {
    pid_t pid;
    int fd;
    Text script;  /* commands, one a line; a leading '?' means that failure does not matter */
    size_t sent;  /* bytes of the script */
    Text awaited; /* the command whose reply is due */
    bool stale;   /* that reply is no longer wanted */
    Text received;
    Text known; /* the commands that set up the engine's board as it now stands */
    Color color;
    int size;
} GtpClient;

/* Asks for a move, first starting the shell command if it is not running. */
bool gtp_client_ask(GtpClient *client, const char *command, const Game *game, Error *error);

/* Whether polling is of no use until `fd` is readable. */
static inline bool gtp_client_awaits_reply(const GtpClient *client)
{
    return client->awaited.length > 0;
}

/* Forgets the question. */
void gtp_client_cancel(GtpClient *client);

/* Moves the conversation on as far as it can go without waiting. After a failure it is stopped. */
GtpClientStatus gtp_client_poll(GtpClient *client, Decision *decision, Error *error);

/* Ends the program and whatever it started. */
void gtp_client_stop(GtpClient *client);

#endif
