/* A visit to a shared study, as its teacher or as a student. */
#ifndef TENGEN_TABLE_ROOM_H
#define TENGEN_TABLE_ROOM_H

#include "base/wait.h"
#include "table/shared_board.h"

typedef struct {
    const char *name;
    const Quota *quota;
    Visitor visitor;
    const Game *game; /* to open one with, at its node; or NULL only to join */
    uint64_t about;   /* the game at a table, whose study is joined if it is open; or 0 */
} RoomRequest;

typedef struct {
    TableFolder folder;
    RoomFiles files;
    SharedBoard board;
    RoomHeader header; /* of any file that the visitor makes */
    Account account;
    int self, visit;
    bool may_teach; /* the teacher is this person, here or at another terminal */
    int fd, watch;
    Seconds look_at; /* when to read the files without being told to */
} Room;

/* NULL on failure. One who was there before, and is not now, takes their old place. */
Room *room_open(const RoomRequest *request, Error *error);

/* One who leaves `for_good` has their record; if they teach, that ends the study. */
void room_close(Room *room, bool for_good);

/* Whether a study of a game at a table is open. */
bool room_is_open_about(const TableFolder *folder, const char *name, uint64_t about);

/* True if anything has changed. */
bool room_work(Room *room);
void room_add_waits(const Room *room, Wait *wait);

static inline bool room_has_stones(const Room *room)
{
    return room->board.holder == room->self && !room->files.ended;
}

/* Adds a change to some lines, which the holder of the stones then sends. */
void room_add_change(const Room *room, const EditorCall *call, Text *lines);
bool room_send_changes(Room *room, const Text *lines, bool lasting, Error *why);

bool room_say(Room *room, const char *remark, Error *why);

/* For the teacher. Handing the stones to TEACHER takes them back. */
bool room_hand(Room *room, int member, Error *why);

/* For the teacher at another terminal, since the first may never hang up. */
bool room_take_over(Room *room, Error *why);

#endif
