/* Where the server is. This folder is all that knows libcurl and wslay; in a build without them,
 * absent.c stands in for it, and server_parse says what is missing. */
#ifndef TENGEN_ONLINE_TRANSPORT_SERVER_H
#define TENGEN_ONLINE_TRANSPORT_SERVER_H

#include "base/text.h"

#include <string.h>

#define USUAL_SERVER "https://online-go.com"

typedef struct {
    char origin[300]; /* "https://online-go.com", with a port unless that is the usual one */
    bool loopback;
} Server;

bool server_is_supported(void);

/* Plain HTTP is for loopback only. */
bool server_parse(Server *server, const char *url, Error *error);

/* "online-go.com" */
static inline const char *server_name(const Server *server)
{
    return strrchr(server->origin, '/') + 1;
}

/* As a part of a URL. */
void url_add_escaped(Text *url, const char *string);

#endif
