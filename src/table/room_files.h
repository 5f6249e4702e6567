/* A shared study as its files have it. Each member has one in the folder of tables, which only they
 * can write, and whose owner says who they are. A file only grows. */
#ifndef TENGEN_TABLE_ROOM_FILES_H
#define TENGEN_TABLE_ROOM_FILES_H

#include "table/folder.h"
#include "table/room_log.h"
#include "table/visitor.h"

enum {
    MOST_MEMBERS = 64,
    TEACHER = 0,
    TEACHER_FILE_LIMIT = 2 << 20,
    STUDENT_FILE_LIMIT = 512 << 10
};

typedef struct {
    RoomHeader header;
    Account account;
    char name[PLAYER_NAME_SIZE];
    int fd;
    size_t read;   /* the bytes of its whole lines */
    json_t *moves; /* the lines that bear on the board */
    int visit;
    bool arrived, present, has_left;
} Member;

typedef struct {
    int member;
    NodeId node; /* at which it was made */
    Timestamp time;
    char text[REMARK_LIMIT + 1]; /* printable */
} Remark;

typedef struct {
    TableId id;
    Member members[MOST_MEMBERS];
    int count;
    Remark *remarks;
    size_t remark_count, remark_capacity;
    bool ended; /* by the teacher, or because their file is gone */
} RoomFiles;

/* False if there is no such study, and then there is nothing to free. */
bool room_files_open(RoomFiles *files, const TableFolder *folder, TableId id);
void room_files_free(RoomFiles *files);

/* Reads what is new, and returns whether anything is. */
bool room_files_update(RoomFiles *files, const TableFolder *folder);

/* The studies of one name, or of all for NULL. The caller frees them. */
size_t room_files_list(const TableFolder *folder, const char *name, TableId **ids);

/* Makes a member's file, or with their own token as the room's the teacher's. Fails with EEXIST if
 * that is taken. */
bool room_files_create(const TableFolder *folder, const TableId *id, const RoomHeader *header,
                       const Text *lines, Error *error);

/* A descriptor for appending to a file of ours; or -1. */
int room_files_open_own(const RoomFiles *files, const TableFolder *folder, int member);

/* Removes this account's files once everybody has the record, or after 30 days. */
void room_files_tidy(const RoomFiles *files, const TableFolder *folder);

/* And those whose study is gone. */
void room_files_sweep(const TableFolder *folder);

/* The first member of this account whose ticket is here, unless the study has ended and they have
 * left. -1 for none. */
int room_files_find_account(const RoomFiles *files, Account account, bool absent);

#endif
