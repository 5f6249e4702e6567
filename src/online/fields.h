/* Reads the fields of the server's JSON, none of which is trusted. What is missing, or of another
 * type, reads as nothing, and so does any field of NULL. */
#ifndef TENGEN_ONLINE_FIELDS_H
#define TENGEN_ONLINE_FIELDS_H

#include "base/json.h"
#include "online/transport/http.h"

enum { SERVER_NAME_SIZE = 64 };

/* Of a player, a game or a challenge. 0 is none. */
typedef int64_t ServerId;

/* Milliseconds since 1970, by the server's clock. */
typedef double ServerTime;

typedef struct {
    ServerId id;
    char name[SERVER_NAME_SIZE]; /* printable */
    char rank[8];                /* such as "5k", "2p", or "?" while it is provisional; or empty */
    double ranking;              /* 30 is 1d */
    bool is_bot;
} ServerPlayer;

/* It may be a number, or an object that has one as its "id". */
ServerId id_of(const json_t *value);
ServerId field_id(const json_t *object, const char *key);

/* A number may come as a string. It is held between the bounds. */
double number_of(const json_t *value, double low, double high, double otherwise);
double field_number(const json_t *object, const char *key, double low, double high);
int field_count(const json_t *object, const char *key, int most);
ServerTime field_time(const json_t *object, const char *key);

bool field_flag(const json_t *object, const char *key);
const char *field_string(const json_t *object, const char *key);
bool field_is(const json_t *object, const char *key, const char *string);

/* As one printable line. */
void field_line(const json_t *object, const char *key, char *line, size_t size);

ServerPlayer server_player_read(const json_t *player);

/* Of the results of a search, the one with that name, in any case. It has no id if none has. */
ServerPlayer server_player_find(const json_t *page, const char *name);

/* Adds "ann [5k]". */
void server_player_describe(const ServerPlayer *player, Text *text);

/* What a refusal says, in any of the server's forms; or else `otherwise`. Returns false. */
bool refusal_read(const json_t *refusal, const char *otherwise, Error *error);

/* The body of a reply; or NULL, and then `error` says what went wrong. An empty one is an object.
 */
json_t *reply_read(const HttpReply *reply, Error *error);

#endif
