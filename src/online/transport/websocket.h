/* One WebSocket connection, of text messages. Nothing here waits. */
#ifndef TENGEN_ONLINE_TRANSPORT_WEBSOCKET_H
#define TENGEN_ONLINE_TRANSPORT_WEBSOCKET_H

#include "base/wait.h"
#include "online/transport/server.h"

enum { SOCKET_MESSAGE_LIMIT = 2 << 20 };

typedef enum {
    SOCKET_OPENING,
    SOCKET_OPEN,
    SOCKET_CLOSED,
    SOCKET_REFUSED, /* the server has said that another try is of no use */
} SocketState;

typedef struct WebSocket WebSocket;

WebSocket *websocket_new(const Server *server);
void websocket_free(WebSocket *socket);

/* Does a little of what can be done. It is open until all its messages have been taken, and once it
 * is closed, `error` says why. */
SocketState websocket_work(WebSocket *socket, Error *error);

/* Replaces `message` with the next one. False if there is none. */
bool websocket_take(WebSocket *socket, Text *message);

/* Only once it is open. */
void websocket_send(WebSocket *socket, const Text *message);

void websocket_add_waits(const WebSocket *socket, Wait *wait);

#endif
