#include "table/room_log.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADER_LAYOUT "{s:i, s:s, s:s, s:s, s:I, s:s, s:s}"
#define TIME_LIMIT INT64_C(100000000000000)

enum { FORMAT = 1 };

static const char *const verbs[] = {
    [ROOM_ARRIVE] = "arrive", [ROOM_AWAY] = "away",     [ROOM_LEAVE] = "leave",
    [ROOM_SAY] = "say",       [ROOM_CHANGE] = "change", [ROOM_RECORD] = "record",
    [ROOM_HAND] = "hand",     [ROOM_TAKE] = "take",     [ROOM_END] = "end"};

static const char *const changes[] = {
    [REVISE_GO_TO] = "go",  [REVISE_PLAY] = "play",     [REVISE_STONE] = "stone",
    [REVISE_TURN] = "turn", [REVISE_MARK] = "mark",     [REVISE_COMMENT] = "comment",
    [REVISE_INFO] = "info", [REVISE_DELETE] = "delete", [REVISE_PROMOTE] = "promote",
    [REVISE_UNDO] = "undo", [REVISE_REDO] = "redo"};

typedef struct {
    char text[17];
} TokenName;

static TokenName token_name(uint64_t token)
{
    TokenName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, token);
    return name;
}

json_t *room_header_pack(const RoomHeader *header)
{
    return json_pack(HEADER_LAYOUT, "tengen-study", FORMAT, "room", token_name(header->room).text,
                     "token", token_name(header->token).text, "about",
                     token_name(header->about).text, "time", (json_int_t)header->time, "tag",
                     header->tag, "name", header->name.text);
}

bool room_header_unpack(json_t *line, RoomHeader *header)
{
    const char *tokens[3] = {NULL};
    const char *tag = NULL;
    const char *name = NULL;
    json_int_t time = 0;
    int format = 0;
    if (json_unpack(line, HEADER_LAYOUT, "tengen-study", &format, "room", &tokens[0], "token",
                    &tokens[1], "about", &tokens[2], "time", &time, "tag", &tag, "name",
                    &name) != 0)
        return false;
    *header = (RoomHeader){.room = strtoull(tokens[0], NULL, 16),
                           .token = strtoull(tokens[1], NULL, 16),
                           .about = strtoull(tokens[2], NULL, 16),
                           .time = time};
    snprintf(header->tag, sizeof header->tag, "%.*s", (int)strspn(tag, "0123456789abcdef"), tag);
    nickname_parse(name, &header->name, &(Error){""});
    return format == FORMAT && header->token != 0 && time >= 0 && time < TIME_LIMIT;
}

/* What is not UTF-8 is replaced, as it is in a record. */
static void set_text(json_t *line, const char *key, const char *string)
{
    Text valid = {0};
    while (string && *string)
        utf8_add(&valid, utf8_next(&string));
    if (valid.length > 0)
        json_object_set_new(line, key, json_string(valid.bytes));
    text_free(&valid);
}

static void set_number(json_t *line, const char *key, json_int_t number)
{
    if (number != 0)
        json_object_set_new(line, key, json_integer(number));
}

json_t *room_event_pack(const RoomEvent *event)
{
    const EditorCall *call = &event->call;
    json_t *line = json_object();
    set_text(line, "do", verbs[event->verb]);
    set_text(line, "what", event->verb == ROOM_CHANGE ? changes[call->verb] : NULL);
    set_number(line, "time", event->time);
    set_number(line, "number", event->number);
    set_text(line, "to", event->token ? token_name(event->token).text : NULL);
    set_number(line, "node", call->node);
    set_text(line, "point", call->point != NO_POINT ? point_name(call->point).text : NULL);
    set_text(line, "color", call->color != EMPTY ? color_name(call->color) : NULL);
    set_text(line, "property", call->property);
    set_text(line, "text", call->text);
    if (event->changes)
        json_object_set(line, "changes", event->changes);
    return line;
}

static size_t index_of(const char *word, const char *const *words, size_t count)
{
    size_t index = 0;
    while (index < count && strcmp(words[index], word) != 0)
        index++;
    return index;
}

bool room_event_unpack(json_t *line, RoomEvent *event)
{
    const char *verb = "";
    const char *what = changes[0];
    const char *to = "";
    const char *point = "";
    const char *color = "";
    json_int_t time = 0;
    int node = 0;
    *event = (RoomEvent){.call = {.property = "", .text = ""}};
    bool ok =
        json_unpack(line, "{s:s, s?s, s?I, s?i, s?s, s?i, s?s, s?s, s?s, s?s, s?o}", "do", &verb,
                    "what", &what, "time", &time, "number", &event->number, "to", &to, "node",
                    &node, "point", &point, "color", &color, "property", &event->call.property,
                    "text", &event->call.text, "changes", &event->changes) == 0;
    size_t known[] = {index_of(verb, verbs, COUNT_OF(verbs)),
                      index_of(what, changes, COUNT_OF(changes))};
    if (!ok || known[0] == COUNT_OF(verbs) || known[1] == COUNT_OF(changes))
        return false;
    event->verb = (RoomVerb)known[0];
    event->time = time;
    event->token = strtoull(to, NULL, 16);
    event->call.verb = (EditorVerb)known[1];
    event->call.node = (NodeId)node;
    event->call.point = point_parse(point, BOARD_MAX);
    event->call.color = color_parse(color);
    return true;
}
