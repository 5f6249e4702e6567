/* The server's socket, kept up: it connects again after a loss, notices silence, and tells the
 * server's time. */
#ifndef TENGEN_ONLINE_CHANNEL_H
#define TENGEN_ONLINE_CHANNEL_H

#include "online/fields.h"
#include "online/transport/websocket.h"

typedef enum { CHANNEL_QUIET, CHANNEL_OPENED, CHANNEL_LOST, CHANNEL_MESSAGE } ChannelNews;

typedef struct {
    const Server *server;
    WebSocket *socket; /* or NULL */
    bool is_open;
    Error trouble; /* why it is not; empty during the first try */
    int failures;  /* in a row */
    Seconds retry_at, opened_at, heard_at, ping_at;
    Seconds settled_at;    /* the first pong follows all that a new link is sent at first */
    bool knows_time;       /* the server's, and not only this machine's */
    double drift, latency; /* milliseconds */
    int last_number;
} Channel;

/* It does nothing until it is started. */
void channel_init(Channel *channel, const Server *server);
void channel_start(Channel *channel);
void channel_stop(Channel *channel);

/* At CHANNEL_MESSAGE the caller releases the message, which is an array. A try that fails is
 * CHANNEL_LOST too. */
ChannelNews channel_next(Channel *channel, json_t **message);
void channel_add_waits(const Channel *channel, Wait *wait);

/* Both take the data over, and drop it unless the channel is open. The second returns the number
 * that its answer will have. */
void channel_tell(Channel *channel, const char *command, json_t *data);
int channel_ask(Channel *channel, const char *command, json_t *data);

static inline bool channel_is_trying(const Channel *channel)
{
    return channel->socket || channel->retry_at != NEVER;
}

ServerTime channel_server_time(const Channel *channel);

#endif
