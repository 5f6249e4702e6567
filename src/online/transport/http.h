/* Requests to one server. Nothing here waits. */
#ifndef TENGEN_ONLINE_TRANSPORT_HTTP_H
#define TENGEN_ONLINE_TRANSPORT_HTTP_H

#include "base/wait.h"
#include "online/transport/server.h"

enum { COOKIE_SIZE = 512, HTTP_BODY_LIMIT = 8 << 20, MOST_REQUESTS = 16 };
enum {
    HTTP_OK = 200,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_TOO_MANY = 429,
    HTTP_SERVER_ERROR = 500
};

#define COOKIE_ALPHABET                                                                            \
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'()*+-./:<=>?@[]^_`{|}~"

/* Each has only that alphabet. */
typedef struct {
    char session[COOKIE_SIZE], csrf[COOKIE_SIZE];
} Cookies;

/* What a request is for. It comes back with the reply. */
typedef struct {
    int purpose;
    int64_t subject;
} Errand;

typedef struct {
    Errand errand;
    int status; /* 0 if there was no answer, and then `error` says why */
    Error error;
    bool may_pass;       /* that is the link's doing, so another try may work */
    Seconds retry_after; /* or 0 */
    Text body;
} HttpReply;

typedef struct Http Http;

/* Borrows both. The cookies are sent, and changed as the server says. */
Http *http_new(const Server *server, Cookies *cookies);
void http_free(Http *http);

/* `json` may be NULL. False if too many are under way. */
bool http_send(Http *http, Errand errand, const char *method, const char *path, const char *json);

/* Does what can be done now. False if no reply is whole; otherwise the caller frees its body. */
bool http_take(Http *http, HttpReply *reply);

int http_count(const Http *http);
void http_drop_all(Http *http);
void http_add_waits(const Http *http, Wait *wait);

static inline bool http_is_success(int status)
{
    return status / 100 == HTTP_OK / 100;
}

#endif
