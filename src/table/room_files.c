#include "table/room_files.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/platform.h"
#include "record/game_info.h"
#include "table/ticket.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LISTED = 200, MOST_REMARKS = 10000, KEPT_SECONDS = 30 * 24 * 3600 };

typedef struct {
    char text[sizeof TABLE_FILE_PREFIX + TABLE_NAME_LIMIT + 32];
} RoomFileName;

/* The teacher's has no token, so that only one can be made. */
static RoomFileName name_of(const TableId *id, uint64_t token)
{
    RoomFileName name;
    snprintf(name.text, sizeof name.text, TABLE_FILE_PREFIX "%s.%d.s%.*" PRIx64, id->name,
             id->number, token ? 16 : 0, token);
    return name;
}

static RoomFileName name_of_member(const TableId *id, const RoomHeader *header)
{
    return name_of(id, header->token == header->room ? 0 : header->token);
}

static bool parse_name(const char *file, TableId *id, uint64_t *token)
{
    char name[64];
    char number[16];
    int length = 0;
    if (sscanf(file, TABLE_FILE_PREFIX "%63[^.].%15[0-9].s%n", name, number, &length) != 2 ||
        length == 0)
        return false;
    *token = strtoull(file + length, NULL, 16);
    return table_name_parse(name, id->name, &(Error){""}) &&
           parse_int(number, 1, INT32_MAX, &id->number) &&
           strcmp(file, name_of(id, *token).text) == 0;
}

static bool next_file(DIR *listing, TableId *id, uint64_t *token)
{
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (parse_name(entry->d_name, id, token))
            return true;
    if (listing)
        closedir(listing);
    return false;
}

size_t room_files_list(const TableFolder *folder, const char *name, TableId **ids)
{
    size_t count = 0;
    TableId id;
    uint64_t token = 0;
    *ids = memory_new(MOST_LISTED, sizeof id);
    for (DIR *listing = opendir(folder->path); next_file(listing, &id, &token);)
        if (token == 0 && count < MOST_LISTED && (!name || strcmp(id.name, name) == 0))
            (*ids)[count++] = id;
    return count;
}

static void add_remark(RoomFiles *files, int member, const RoomEvent *event)
{
    if (files->remark_count == MOST_REMARKS)
        return;
    files->remarks = memory_reserve(files->remarks, &files->remark_capacity,
                                    files->remark_count + 1, sizeof(Remark));
    Remark *remark = &files->remarks[files->remark_count++];
    *remark = (Remark){member, event->call.node, event->time, ""};
    game_info_fit(event->call.text, remark->text, sizeof remark->text);
}

static void take_line(RoomFiles *files, int index, json_t *line)
{
    Member *member = &files->members[index];
    RoomEvent event;
    if (!room_event_unpack(line, &event) || (event.verb > ROOM_CHANGE && index != TEACHER))
        return;
    if (event.verb <= ROOM_LEAVE) {
        member->arrived = event.verb == ROOM_ARRIVE;
        member->has_left = event.verb == ROOM_LEAVE;
        member->visit = event.number;
    } else if (event.verb == ROOM_SAY) {
        add_remark(files, index, &event);
    } else if (event.verb == ROOM_END) {
        files->ended = true;
    } else {
        json_array_append(member->moves, line);
    }
}

/* Gives the new whole lines. */
static bool read_lines(const Member *member, size_t limit, Text *lines)
{
    struct stat status;
    if (fstat(member->fd, &status) != 0 || (size_t)status.st_size <= member->read ||
        lseek(member->fd, (off_t)member->read, SEEK_SET) < 0 ||
        !file_read_from(member->fd, "", limit, lines, &(Error){""}))
        return false;
    while (lines->length > 0 && lines->bytes[lines->length - 1] != '\n')
        lines->length--;
    return lines->length > 0;
}

static json_t *next_line(Member *member, const char **at, const char *end)
{
    const char *start = *at;
    *at = (const char *)memchr(start, '\n', (size_t)(end - start)) + 1;
    member->read += (size_t)(*at - start);
    return json_loadb(start, (size_t)(*at - start), 0, NULL);
}

static bool update_member(RoomFiles *files, int index)
{
    Member *member = &files->members[index];
    Text lines = {0};
    bool has_news =
        read_lines(member, index == TEACHER ? TEACHER_FILE_LIMIT : STUDENT_FILE_LIMIT, &lines);
    for (const char *at = lines.bytes; has_news && at < lines.bytes + lines.length;) {
        json_t *line = next_line(member, &at, lines.bytes + lines.length);
        take_line(files, index, line);
        json_decref(line);
    }
    text_free(&lines);
    bool was_present = member->present;
    member->present = member->arrived &&
                      (member->visit <= 0 || !platform_byte_is_unlocked(member->fd, member->visit));
    return has_news || member->present != was_present;
}

static bool read_header(Member *member)
{
    Text lines = {0};
    struct stat status;
    bool ok = fstat(member->fd, &status) == 0 && S_ISREG(status.st_mode) &&
              !(status.st_mode & (S_IWGRP | S_IWOTH)) &&
              read_lines(member, TEACHER_FILE_LIMIT, &lines);
    const char *at = lines.bytes;
    json_t *line = ok ? next_line(member, &at, at + lines.length) : NULL;
    ok = ok && room_header_unpack(line, &member->header);
    json_decref(line);
    text_free(&lines);
    if (ok) {
        member->account = account_of(status.st_uid, member->header.tag);
        account_add_nickname(member->account, member->header.name, member->name);
    }
    return ok;
}

static bool add_member(RoomFiles *files, const TableFolder *folder, uint64_t token)
{
    for (int i = 0; i < files->count; i++)
        if (files->members[i].header.token == token)
            return false;
    Member member = {.fd =
                         openat(folder->fd, name_of(&files->id, token).text, O_RDONLY | SAFE_OPEN)};
    const RoomHeader *header = &member.header;
    if (files->count == MOST_MEMBERS || member.fd < 0 || !read_header(&member) ||
        header->token != (token ? token : header->room) ||
        (token && header->room != files->members[TEACHER].header.room)) {
        file_close(member.fd);
        return false;
    }
    member.moves = json_array();
    files->members[files->count++] = member;
    return true;
}

bool room_files_update(RoomFiles *files, const TableFolder *folder)
{
    TableId id;
    uint64_t token = 0;
    struct stat status;
    bool is_gone = fstat(files->members[TEACHER].fd, &status) == 0 && status.st_nlink == 0;
    /* The teacher comes first, since their lines may name a new member. */
    bool changed = update_member(files, TEACHER) || (is_gone && !files->ended);
    files->ended |= is_gone;
    for (DIR *listing = opendir(folder->path); next_file(listing, &id, &token);)
        if (token && id.number == files->id.number && strcmp(id.name, files->id.name) == 0)
            changed |= add_member(files, folder, token);
    for (int i = TEACHER + 1; i < files->count; i++)
        changed |= update_member(files, i);
    return changed;
}

static int by_time(const void *first, const void *second)
{
    const Remark *a = first;
    const Remark *b = second;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : a->member - b->member;
}

bool room_files_open(RoomFiles *files, const TableFolder *folder, TableId id)
{
    *files = (RoomFiles){.id = id};
    if (!add_member(files, folder, 0))
        return false;
    room_files_update(files, folder);
    if (files->remark_count > 1)
        qsort(files->remarks, files->remark_count, sizeof(Remark), by_time);
    return true;
}

void room_files_free(RoomFiles *files)
{
    for (Member *member = files->members; member < files->members + files->count; member++) {
        close(member->fd);
        json_decref(member->moves);
    }
    free(files->remarks);
    *files = (RoomFiles){0};
}

bool room_files_create(const TableFolder *folder, const TableId *id, const RoomHeader *header,
                       const Text *lines, Error *error)
{
    Text content = {0};
    json_add_to_text(room_header_pack(header), &content);
    text_printf(&content, "\n%s", text_string(lines));
    bool ok = place_keep(header->token, error) &&
              table_folder_create_file(folder, name_of_member(id, header).text, &content, error);
    int cause = errno;
    if (!ok)
        place_drop(header->token);
    errno = cause;
    text_free(&content);
    return ok;
}

/* Whether the name still leads to the member's file, and that is ours. */
static bool is_own(const RoomFiles *files, const TableFolder *folder, const Member *member)
{
    struct stat known;
    struct stat named;
    return fstat(member->fd, &known) == 0 && known.st_uid == geteuid() &&
           fstatat(folder->fd, name_of_member(&files->id, &member->header).text, &named,
                   AT_SYMLINK_NOFOLLOW) == 0 &&
           named.st_ino == known.st_ino;
}

int room_files_open_own(const RoomFiles *files, const TableFolder *folder, int member)
{
    const Member *own = &files->members[member];
    return is_own(files, folder, own)
               ? openat(folder->fd, name_of_member(&files->id, &own->header).text,
                        O_RDWR | O_APPEND | SAFE_OPEN)
               : -1;
}

void room_files_tidy(const RoomFiles *files, const TableFolder *folder)
{
    bool all_left = files->ended;
    bool all_old = true;
    for (const Member *at = files->members; at < files->members + files->count; at++) {
        struct stat status;
        all_left &= at->has_left;
        all_old &= !at->present && fstat(at->fd, &status) == 0 &&
                   status.st_mtime < time(NULL) - KEPT_SECONDS;
    }
    for (const Member *at = files->members; at < files->members + files->count; at++)
        if ((all_left || all_old) && is_own(files, folder, at)) {
            unlinkat(folder->fd, name_of_member(&files->id, &at->header).text, 0);
            place_drop(at->header.token);
        }
}

void room_files_sweep(const TableFolder *folder)
{
    TableId id;
    uint64_t token = 0;
    struct stat status;
    for (DIR *listing = opendir(folder->path); next_file(listing, &id, &token);)
        if (token && fstatat(folder->fd, name_of(&id, 0).text, &status, AT_SYMLINK_NOFOLLOW) != 0 &&
            fstatat(folder->fd, name_of(&id, token).text, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            status.st_uid == geteuid())
            unlinkat(folder->fd, name_of(&id, token).text, 0);
}

int room_files_find_account(const RoomFiles *files, Account account, bool absent)
{
    for (int i = 0; i < files->count; i++) {
        const Member *member = &files->members[i];
        if (strcmp(member->account.text, account.text) == 0 && !(absent && member->present) &&
            !(member->has_left && files->ended) && place_is_kept(member->header.token))
            return i;
    }
    return -1;
}
