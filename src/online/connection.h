/* A visitor's link to the server: who they are, their requests and their socket. It signs in and
 * out, and keeps all that up; whatever else comes, it hands on. */
#ifndef TENGEN_ONLINE_CONNECTION_H
#define TENGEN_ONLINE_CONNECTION_H

#include "online/account.h"
#include "online/channel.h"

typedef enum {
    ERRAND_CONFIG,
    ERRAND_SIGN_IN,
    ERRAND_SIGN_OUT,
    ERRAND_OWN_GAMES,
    ERRAND_ENDED_GAME,
    ERRAND_CHALLENGES,
    ERRAND_FIND_PLAYER,
    ERRAND_OFFER,
    ERRAND_ACCEPT,
    ERRAND_DECLINE,
} Purpose;

typedef enum {
    INCOMING_NOTHING, /* that is for others */
    INCOMING_OPENED,  /* the socket is, and has been told who is there */
    INCOMING_LOST,
    INCOMING_EVENT,
    INCOMING_ANSWER, /* on the socket */
    INCOMING_REPLY,  /* to a request */
} IncomingKind;

typedef struct {
    IncomingKind kind;
    const char *event;
    int number; /* of an answer */
    Errand errand;
    int status;
    const json_t *data;
    bool failed;
    Error error;
    json_t *whole; /* which the taker releases */
} Incoming;

typedef struct {
    Server server;
    ServerAccount account;
    Http *http;
    Channel channel;
    ServerPlayer user;  /* with no id for a guest */
    Text token;         /* for the socket */
    bool is_introduced; /* the server has said who this is */
    Error trouble;      /* why it has not */
    Seconds config_at, config_pause;
    Seconds held_until, hold; /* after the server has asked for a pause */
    Text notices;             /* for the person, a printable line each */
    bool rings;
} Connection;

/* It must not move afterwards. */
bool connection_open(Connection *connection, const char *url, Error *error);
void connection_close(Connection *connection);

/* False if nothing has come. */
bool connection_next(Connection *connection, Incoming *incoming);
void connection_add_waits(const Connection *connection, Wait *wait);

/* `path` follows /api/v1/. The body is taken over, and may be NULL. */
bool connection_request(Connection *connection, Errand errand, const char *method, const char *path,
                        json_t *body, Error *why);

bool connection_sign_in(Connection *connection, const char *name, const char *password, Error *why);
bool connection_sign_out(Connection *connection, Error *why);

/* After a change to the account's games. */
void connection_save_account(Connection *connection);

/* Why there is no socket: NULL if there is one, and empty during the first try. */
const char *connection_trouble(const Connection *connection);

bool connection_tries_again(const Connection *connection);

/* False, with a sentence, unless there is a socket, and for the second a signed-in user too. */
bool connection_is_up(const Connection *connection, Error *why);
bool connection_is_signed_in(const Connection *connection, Error *why);

/* Whether the first try, or a request, is under way. */
bool connection_is_busy(const Connection *connection);

void connection_notice(Connection *connection, const char *format, ...) PRINTF_LIKE(2);

#endif
