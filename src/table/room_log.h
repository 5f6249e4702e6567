/* The lines of a shared study's files, each of them JSON. tengen-formats(5) gives the format.
 * Nothing in them is trusted. */
#ifndef TENGEN_TABLE_ROOM_LOG_H
#define TENGEN_TABLE_ROOM_LOG_H

#include "base/json.h"
#include "record/editor.h"
#include "table/log.h"

typedef struct {
    uint64_t room; /* the teacher's token */
    uint64_t token;
    uint64_t about; /* the game at a table that it is of; or 0 */
    Timestamp time;
    char tag[8]; /* a guest's, or empty */
    Nickname name;
} RoomHeader;

json_t *room_header_pack(const RoomHeader *header);
bool room_header_unpack(json_t *line, RoomHeader *header);

typedef enum {
    ROOM_ARRIVE,
    ROOM_AWAY,  /* and may be back */
    ROOM_LEAVE, /* with their copy of the record */
    ROOM_SAY,
    ROOM_CHANGE,
    /* The rest are the teacher's alone. */
    ROOM_RECORD,
    ROOM_HAND, /* begins the next term */
    ROOM_TAKE,
    ROOM_END,
} RoomVerb;

/* It borrows from the line that it was read from. */
typedef struct {
    RoomVerb verb;
    Timestamp time;
    int number;      /* of a visit, which is the byte that it locks; or of a change's term */
    uint64_t token;  /* to whom the stones are handed */
    EditorCall call; /* a remark and a record have its node and its text too */
    json_t *changes; /* those of the term that the teacher has seen, on taking the stones back */
} RoomEvent;

json_t *room_event_pack(const RoomEvent *event);
bool room_event_unpack(json_t *line, RoomEvent *event);

#endif
