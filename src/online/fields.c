#include "online/fields.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/game_info.h"

#include <stdio.h>

#define LARGEST_ID 9e15 /* which a double still holds exactly */

enum {
    FIRST_DAN = 30,
    BEFORE_FIRST_PROFESSIONAL = 36,
    PROFESSIONAL_OFFSET = 1000,
    UNKNOWN_RANKING = -900,      /* and any below it */
    PROVISIONAL_DEVIATION = 160, /* of a rating, and any above it */
    REFUSAL_SIZE = 200
};

double number_of(const json_t *value, double low, double high, double otherwise)
{
    double number = json_number_value(value);
    if (!json_is_number(value) &&
        !(json_is_string(value) &&
          parse_decimal(json_string_value(value), -LARGEST_ID, LARGEST_ID, &number)))
        return otherwise;
    return fmin(fmax(number, low), high);
}

ServerId id_of(const json_t *value)
{
    return (ServerId)number_of(json_is_object(value) ? json_object_get(value, "id") : value, 0,
                               LARGEST_ID, 0);
}

ServerId field_id(const json_t *object, const char *key)
{
    return id_of(json_object_get(object, key));
}

double field_number(const json_t *object, const char *key, double low, double high)
{
    return number_of(json_object_get(object, key), low, high, 0);
}

int field_count(const json_t *object, const char *key, int most)
{
    return (int)field_number(object, key, 0, most);
}

ServerTime field_time(const json_t *object, const char *key)
{
    return field_number(object, key, 0, 1e14);
}

bool field_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key)) || field_count(object, key, 1) == 1;
}

const char *field_string(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

bool field_is(const json_t *object, const char *key, const char *string)
{
    return strcmp(field_string(object, key), string) == 0;
}

void field_line(const json_t *object, const char *key, char *line, size_t size)
{
    game_info_fit(field_string(object, key), line, size);
}

static void name_rank(const json_t *player, double ranking, char *name, size_t size)
{
    const json_t *rating = json_object_get(json_object_get(player, "ratings"), "overall");
    if (field_flag(player, "professional") || field_flag(player, "pro") ||
        ranking > PROFESSIONAL_OFFSET)
        snprintf(name, size, "%.0fp",
                 fmax(1, fmin(9, floor(fmod(ranking, PROFESSIONAL_OFFSET)) -
                                     BEFORE_FIRST_PROFESSIONAL)));
    else if (ranking < UNKNOWN_RANKING ||
             field_number(rating, "deviation", 0, INFINITY) >= PROVISIONAL_DEVIATION)
        snprintf(name, size, "?");
    else if (ranking < FIRST_DAN)
        snprintf(name, size, "%.0fk", fmin(FIRST_DAN, ceil(FIRST_DAN - ranking)));
    else
        snprintf(name, size, "%.0fd", fmin(9, floor(ranking - FIRST_DAN + 1)));
}

ServerPlayer server_player_read(const json_t *player)
{
    const json_t *rank = json_object_get(player, "ranking");
    ServerPlayer read = {.id = field_id(player, "id"),
                         .is_bot = strstr(field_string(player, "ui_class"), "bot") != NULL};
    read.ranking = number_of(rank ? rank : json_object_get(player, "rank"), -2000, 2000, NAN);
    field_line(player, "username", read.name, sizeof read.name);
    if (!read.name[0])
        snprintf(read.name, sizeof read.name, "someone");
    if (!isnan(read.ranking))
        name_rank(player, read.ranking, read.rank, sizeof read.rank);
    return read;
}

/* The server folds the case of all letters, so a lone result that differs beyond ASCII is the one.
 */
ServerPlayer server_player_find(const json_t *page, const char *name)
{
    const json_t *results = json_object_get(page, "results");
    bool is_ascii = true;
    for (const char *at = name; *at; at++)
        is_ascii &= (unsigned char)*at < 0x80;
    for (size_t i = 0; i < json_array_size(results); i++)
        if (same_word(field_string(json_array_get(results, i), "username"), name) ||
            (!is_ascii && json_array_size(results) == 1))
            return server_player_read(json_array_get(results, i));
    return (ServerPlayer){0};
}

void server_player_describe(const ServerPlayer *player, Text *text)
{
    text_printf(text, player->rank[0] ? "%s [%s]" : "%s", player->name, player->rank);
}

/* They may lie within lists and objects, whose depth jansson has limited. */
static const char *words_of(const json_t *refusal)
{
    static const char *const keys[] = {"error",   "detail",  "game_error",
                                       "message", "errcode", "error_code"};
    if (json_is_array(refusal))
        return words_of(json_array_get(refusal, 0));
    const char *words = json_is_string(refusal) ? json_string_value(refusal) : "";
    for (size_t i = 0; json_is_object(refusal) && i < COUNT_OF(keys) && !words[0]; i++)
        words = words_of(json_object_get(refusal, keys[i]));
    return words;
}

bool refusal_read(const json_t *refusal, const char *otherwise, Error *error)
{
    char line[REFUSAL_SIZE];
    game_info_fit(words_of(refusal), line, sizeof line);
    size_t length = strlen(line);
    length -= length > 0 && line[length - 1] == '.';
    return fail(error, "%.*s", length > 0 ? (int)length : REFUSAL_SIZE,
                length > 0 ? line : otherwise);
}

json_t *reply_read(const HttpReply *reply, Error *error)
{
    json_t *body = reply->body.length > 0
                       ? json_loadb(reply->body.bytes, reply->body.length, JSON_DECODE_ANY, NULL)
                       : json_object();
    char status[48];
    snprintf(status, sizeof status,
             reply->status >= HTTP_SERVER_ERROR ? "it has a fault (%d)" : "it has refused (%d)",
             reply->status);
    if (reply->status == 0)
        *error = reply->error;
    else if (reply->status == HTTP_TOO_MANY)
        fail(error, "it asks for a pause between requests");
    else if (!http_is_success(reply->status))
        refusal_read(body, status, error);
    else if (!body)
        fail(error, "its answer makes no sense");
    else
        return body;
    json_decref(body);
    return NULL;
}
