#include "table/room.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "base/rng.h"
#include "record/sgf.h"
#include "table/lobby.h"
#include "table/ticket.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define POLL_INTERVAL 0.25

/* The end of a file is kept for coming and going, and the teacher's for a student's changes. */
enum {
    LARGEST_RECORD = TEACHER_FILE_LIMIT / 4,
    ROOM_FOR_STUDENT = STUDENT_FILE_LIMIT - (32 << 10),
    ROOM_FOR_TEACHER = TEACHER_FILE_LIMIT - STUDENT_FILE_LIMIT - (64 << 10),
    MOST_TRIES = 1000
};

static bool look(Room *room)
{
    bool changed = room_files_update(&room->files, &room->folder);
    shared_board_update(&room->board, &room->files);
    room->look_at = room->watch < 0 ? clock_now() + POLL_INTERVAL : NEVER;
    return changed;
}

static void add_event(const RoomEvent *event, Text *lines)
{
    json_add_to_text(room_event_pack(event), lines);
    text_add_char(lines, '\n');
}

/* A full disk or a crash may have left half a line. */
static bool append(Room *room, const Text *lines, bool lasting, Error *why)
{
    look(room);
    off_t whole = (off_t)room->files.members[room->self].read;
    errno = ENOSPC; /* for a short write */
    bool ok = (lseek(room->fd, 0, SEEK_END) == whole || ftruncate(room->fd, whole) == 0) &&
              write(room->fd, lines->bytes, lines->length) == (ssize_t)lines->length &&
              (!lasting || fsync(room->fd) == 0);
    if (!ok)
        fail_errno(why, "Not sent");
    look(room);
    return ok;
}

static bool send_event(Room *room, RoomEvent event, Error *why)
{
    Text line = {0};
    add_event(&event, &line);
    bool ok = append(room, &line, true, why);
    text_free(&line);
    return ok;
}

static bool has_space(const Room *room, size_t more, Error *why)
{
    return room->files.members[room->self].read + more <=
               (room->self == TEACHER ? ROOM_FOR_TEACHER : ROOM_FOR_STUDENT) ||
           fail(why, "This study's log is full. Open another from your copy of the record.");
}

static bool arrive(Room *room, int member, Error *error)
{
    int fd = room_files_open_own(&room->files, &room->folder, member);
    if (fd < 0)
        return fail(error, "your file in %.300s cannot be written", room->folder.path);
    file_close(room->fd);
    room->fd = fd;
    room->self = member;
    room->visit = 1 + (int)(rng_fresh_seed() % (INT32_MAX - 1));
    room->visit *= platform_lock_byte(fd, room->visit) ? 1 : -1;
    return send_event(room, (RoomEvent){ROOM_ARRIVE, .number = room->visit}, error);
}

static bool arrive_as_new(Room *room, Error *error)
{
    RoomFiles *files = &room->files;
    room->header.room = files->members[TEACHER].header.room;
    room->header.token = rng_fresh_seed() | 1;
    if (files->count == MOST_MEMBERS)
        return fail(error, "a study takes %d people", MOST_MEMBERS);
    if (!room_files_create(&room->folder, &files->id, &room->header, &(Text){0}, error))
        return false;
    look(room);
    for (int i = 0; i < files->count; i++)
        if (files->members[i].header.token == room->header.token)
            return arrive(room, i, error);
    return fail(error, "the study has no place left");
}

/* One's own comes first, even if it has ended, and then the latest. */
static bool find_room(RoomFiles *best, const TableFolder *folder, const char *name, Account account,
                      uint64_t about, bool only_open)
{
    TableId *ids = NULL;
    RoomFiles *files = memory_new(1, sizeof *files);
    size_t count = room_files_list(folder, name, &ids);
    bool is_own = false;
    *best = (RoomFiles){0};
    for (size_t i = 0; i < count; i++) {
        if (!room_files_open(files, folder, ids[i]))
            continue;
        const RoomHeader *header = &files->members[TEACHER].header;
        bool own = room_files_find_account(files, account, false) >= 0;
        bool suits = (!files->ended || (own && !only_open)) && (!about || header->about == about);
        if (suits && (best->count == 0 || own > is_own ||
                      (own == is_own && header->time > best->members[TEACHER].header.time))) {
            room_files_free(best);
            *best = *files;
            is_own = own;
        } else {
            room_files_free(files);
        }
    }
    free(files);
    free(ids);
    return best->count > 0;
}

bool room_is_open_about(const TableFolder *folder, const char *name, uint64_t about)
{
    RoomFiles files;
    bool found = find_room(&files, folder, name, (Account){""}, about, true);
    room_files_free(&files);
    return found;
}

static bool may_open_another(const Room *room, const Quota *quota, Error *error)
{
    TableId *ids = NULL;
    RoomFiles files;
    int taught = 0;
    for (size_t i = quota->guest ? room_files_list(&room->folder, NULL, &ids) : 0; i-- > 0;) {
        taught += room_files_open(&files, &room->folder, ids[i]) && !files.ended &&
                  room_files_find_account(&files, room->account, false) == TEACHER;
        room_files_free(&files);
    }
    free(ids);
    return taught < GUEST_SEATS ||
           fail(error, "a guest may teach at %d tables; end one first", GUEST_SEATS);
}

/* The place is counted in the order of the file, since its readers number the nodes so. */
static bool add_record(const Game *game, Text *lines, Error *error)
{
    Text sgf = {0};
    NodeId place = 0;
    if (!shared_board_takes(game, error))
        return false;
    for (NodeId node = ROOT; node != game_node(game); place++)
        node = tree_next_below(&game->tree, node, ROOT);
    sgf_write(game, &sgf);
    add_event(&(RoomEvent){ROOM_RECORD, .call = {.node = place, .text = sgf.bytes}}, lines);
    text_free(&sgf);
    return lines->length <= LARGEST_RECORD ||
           fail(error, "a shared record may have %d kB", LARGEST_RECORD >> 10);
}

/* If another has just opened the study of the same game, that one is taken. */
static bool create(Room *room, const RoomRequest *request, Error *error)
{
    Text lines = {0};
    TableId id = {0};
    bool made = false;
    bool may_try =
        may_open_another(room, request->quota, error) && add_record(request->game, &lines, error);
    snprintf(id.name, sizeof id.name, "%s", request->name);
    room->header.room = room->header.token = rng_fresh_seed() | 1;
    while (may_try && !made && id.number++ < MOST_TRIES) {
        made = room_files_create(&room->folder, &id, &room->header, &lines, error);
        may_try = made || errno == EEXIST;
        if (!made && request->about &&
            find_room(&room->files, &room->folder, id.name, room->account, request->about, true))
            break;
    }
    text_free(&lines);
    return room->files.count > 0 ||
           (made && (room_files_open(&room->files, &room->folder, id) ||
                     fail(error, "its file in %.300s cannot be read", room->folder.path)));
}

static bool enter(Room *room, const RoomRequest *request, Error *error)
{
    bool found = find_room(&room->files, &room->folder, request->name, room->account,
                           request->about, request->game != NULL);
    if (found && request->game && !request->about)
        return fail(error, "a study of that name is open already");
    if (!found && !request->game)
        return fail(error, "no such study is open");
    if (!found && !create(room, request, error))
        return false;
    shared_board_update(&room->board, &room->files);
    if (!room->board.has_record)
        return fail(error, "its record cannot be read");
    room->may_teach = room_files_find_account(&room->files, room->account, false) == TEACHER;
    int former = room_files_find_account(&room->files, room->account, true);
    /* The maker of a study has yet to arrive in it, and is not away. */
    bool is_fresh = former == TEACHER && room->files.members[TEACHER].visit == 0 &&
                    room->files.members[TEACHER].header.token != room->header.token;
    return former >= 0 && !is_fresh ? arrive(room, former, error) : arrive_as_new(room, error);
}

static void free_room(Room *room)
{
    file_close(room->fd);
    file_close(room->watch);
    shared_board_free(&room->board);
    room_files_free(&room->files);
    table_folder_close(&room->folder);
    free(room);
}

Room *room_open(const RoomRequest *request, Error *error)
{
    Room *room = memory_new(1, sizeof *room);
    room->fd = room->watch = -1;
    room->account = request->visitor.account;
    room->header = (RoomHeader){
        .about = request->about, .time = timestamp_now(), .name = request->visitor.name};
    memcpy(room->header.tag, request->quota->tag, sizeof room->header.tag);
    bool ok = table_folder_open(&room->folder, error);
    if (ok)
        room->watch = table_folder_watch(&room->folder);
    if (ok && enter(room, request, error))
        return room;
    free_room(room);
    return NULL;
}

static bool is_displaced(const Room *room)
{
    return room->files.members[room->self].visit != room->visit;
}

void room_close(Room *room, bool for_good)
{
    Error unused;
    look(room);
    if (for_good && room->self == TEACHER && !room->files.ended && !is_displaced(room) &&
        room_hand(room, TEACHER, &unused))
        send_event(room, (RoomEvent){.verb = ROOM_END}, &unused);
    if (!is_displaced(room))
        send_event(room, (RoomEvent){for_good ? ROOM_LEAVE : ROOM_AWAY, .number = room->visit},
                   &unused);
    if (for_good && room->files.ended)
        place_drop(room->files.members[room->self].header.token);
    room_files_tidy(&room->files, &room->folder);
    free_room(room);
}

bool room_work(Room *room)
{
    bool told = room->watch >= 0 && table_folder_take_changes(room->watch, &room->files.id);
    bool changed = (told || clock_now() >= room->look_at) && look(room);
    /* The kernel reports a dead process's file as closed just before it lets go of the lock. */
    if (told)
        room->look_at = fmin(room->look_at, clock_now() + POLL_INTERVAL);
    if (is_displaced(room) && !room->files.ended)
        changed |= arrive_as_new(room, &(Error){""});
    return changed;
}

void room_add_waits(const Room *room, Wait *wait)
{
    wait_add_deadline(wait, room->look_at);
    wait_add_fd(wait, room->watch, POLLIN);
}

void room_add_change(const Room *room, const EditorCall *call, Text *lines)
{
    add_event(&(RoomEvent){ROOM_CHANGE, .number = room->board.term, .call = *call}, lines);
}

static bool may_write(Room *room, size_t length, Error *why)
{
    look(room);
    if (room->files.ended || is_displaced(room))
        return fail(why, room->files.ended ? "The study has ended."
                                           : "You have taken your place at another terminal.");
    return has_space(room, length, why);
}

bool room_send_changes(Room *room, const Text *lines, bool lasting, Error *why)
{
    if (!may_write(room, lines->length, why))
        return false;
    return room_has_stones(room) ? append(room, lines, lasting, why)
                                 : fail(why, "The teacher has taken the stones back.");
}

bool room_say(Room *room, const char *remark, Error *why)
{
    if (strlen(remark) > REMARK_LIMIT)
        return fail(why, "Not sent: a remark is at most %d bytes.", REMARK_LIMIT);
    /* The remarks of one member keep their order, however fast they come. */
    Timestamp time = timestamp_now();
    for (size_t i = 0; i < room->files.remark_count; i++)
        time += room->files.remarks[i].time == time;
    return may_write(room, REMARK_LIMIT, why) &&
           send_event(
               room,
               (RoomEvent){ROOM_SAY, time,
                           .call = {.node = game_node(&room->board.editor.game), .text = remark}},
               why);
}

bool room_hand(Room *room, int member, Error *why)
{
    look(room);
    if (room->board.lent &&
        !send_event(room, (RoomEvent){ROOM_TAKE, .changes = room->board.lent}, why))
        return false;
    return member == TEACHER ||
           (may_write(room, 0, why) &&
            send_event(room,
                       (RoomEvent){ROOM_HAND, .token = room->files.members[member].header.token},
                       why));
}

bool room_take_over(Room *room, Error *why)
{
    return send_event(room, (RoomEvent){ROOM_LEAVE, .number = room->visit}, why) &&
           arrive(room, TEACHER, why);
}
