/* For a build without libcurl or wslay. No server can be named, so nothing else here is reached. */
#include "online/transport/http.h"
#include "online/transport/websocket.h"

#include <stdlib.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

bool server_is_supported(void)
{
    return false;
}

bool server_parse(Server *server, const char *url, Error *error)
{
    return fail(error, "this tengen was built without libcurl and wslay, which online play needs "
                       "(Debian: libcurl4-openssl-dev, libwslay-dev)");
}

// clang-format off
void url_add_escaped(Text *url, const char *string) { abort(); }
Http *http_new(const Server *server, Cookies *cookies) { abort(); }
void http_free(Http *http) { abort(); }
bool http_send(Http *http, Errand errand, const char *method, const char *path, const char *json) { abort(); }
bool http_take(Http *http, HttpReply *reply) { abort(); }
int http_count(const Http *http) { abort(); }
void http_drop_all(Http *http) { abort(); }
void http_add_waits(const Http *http, Wait *wait) { abort(); }
WebSocket *websocket_new(const Server *server) { abort(); }
void websocket_free(WebSocket *socket) { abort(); }
SocketState websocket_work(WebSocket *socket, Error *error) { abort(); }
bool websocket_take(WebSocket *socket, Text *message) { abort(); }
void websocket_send(WebSocket *socket, const Text *message) { abort(); }
void websocket_add_waits(const WebSocket *socket, Wait *wait) { abort(); }
// clang-format on
// NOLINTEND(misc-unused-parameters)
