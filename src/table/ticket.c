#include "table/ticket.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/memory.h"
#include "storage/game_files.h"
#include "storage/saved.h"
#include "table/club.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define MAGIC "tengen-ticket 1"
#define LOCK ".lock"
#define PLACE ".study"

enum { TICKET_LIMIT = 1 << 20, TOKEN_DIGITS = 16 };

/* The numbers on a ticket's first line. The folder's path and the two logs follow it. */
enum { SEAT, ARCHIVED, OWNERS, PATH_LENGTH = OWNERS + 2, LOG_LENGTHS, NUMBERS = LOG_LENGTHS + 2 };

bool tickets_folder(Text *seats, Error *error)
{
    if (!folder_xdg("XDG_STATE_HOME", ".local/state", seats, error))
        return false;
    text_add(seats, "/seats");
    return true;
}

static Text path_of(const char *seats, uint64_t token, const char *ending)
{
    Text path = {0};
    text_printf(&path, "%s/%016" PRIx64 "%s", seats, token, ending);
    return path;
}

bool ticket_save(const Ticket *ticket, const char *seats, const TableFolder *folder, Error *error)
{
    const Snapshot *snapshot = &ticket->snapshot;
    Text content = {0};
    text_printf(&content, MAGIC " %d %d %u %u %zu %zu %zu\n%s\n", ticket->seat, ticket->archived,
                snapshot->owners[SEAT_FIRST], snapshot->owners[SEAT_SECOND], strlen(folder->path),
                snapshot->logs[SEAT_FIRST].length, snapshot->logs[SEAT_SECOND].length,
                folder->path);
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        text_add_bytes(&content, text_string(&snapshot->logs[seat]), snapshot->logs[seat].length);
    Text path = path_of(seats, ticket->token, "");
    bool ok = folder_make(seats, error) && file_write(path.bytes, &content, FILE_REPLACE, error);
    text_free(&path);
    text_free(&content);
    return ok;
}

static bool parse(const Text *content, const TableFolder *folder, Ticket *ticket)
{
    if (strncmp(text_string(content), MAGIC " ", strlen(MAGIC " ")) != 0)
        return false;
    char *at = content->bytes + strlen(MAGIC);
    uint32_t numbers[NUMBERS];
    for (size_t i = 0; i < NUMBERS; i++)
        numbers[i] = (uint32_t)strtoul(at, &at, 10);
    uint64_t rest =
        (uint64_t)numbers[PATH_LENGTH] + numbers[LOG_LENGTHS] + numbers[LOG_LENGTHS + 1];
    if (numbers[SEAT] > SEAT_SECOND ||
        rest + 2 != content->length - (size_t)(at - content->bytes) ||
        numbers[PATH_LENGTH] != strlen(folder->path) ||
        strncmp(at + 1, folder->path, numbers[PATH_LENGTH]) != 0)
        return false;
    ticket->seat = (Seat)numbers[SEAT];
    ticket->archived = numbers[ARCHIVED];
    at += numbers[PATH_LENGTH] + 2;
    Snapshot *snapshot = &ticket->snapshot;
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        snapshot->owners[seat] = numbers[OWNERS + seat];
        text_add_bytes(&snapshot->logs[seat], at, numbers[LOG_LENGTHS + seat]);
        at += numbers[LOG_LENGTHS + seat];
    }
    LogHeader header;
    if (!log_header_read(&snapshot->logs[ticket->seat], &header) || header.token != ticket->token ||
        snapshot->owners[ticket->seat] != geteuid())
        return false;
    snapshot->id = header.id;
    snapshot_update(snapshot, folder);
    return snapshot->replayed;
}

static void load(Tickets *tickets, const char *seats, const TableFolder *folder, uint64_t token)
{
    tickets->items =
        memory_reserve(tickets->items, &tickets->capacity, tickets->count + 1, sizeof(Ticket));
    Ticket *ticket = &tickets->items[tickets->count];
    *ticket = (Ticket){.token = token};
    Text path = path_of(seats, token, "");
    Text content = {0};
    Error unused;
    if (file_read_plain(path.bytes, TICKET_LIMIT, &content, &unused) &&
        parse(&content, folder, ticket))
        tickets->count++;
    else
        snapshot_free(&ticket->snapshot);
    text_free(&content);
    text_free(&path);
}

void tickets_load(Tickets *tickets, const char *seats, const TableFolder *folder)
{
    *tickets = (Tickets){0};
    DIR *listing = opendir(seats);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char *end = NULL;
        uint64_t token = strtoull(entry->d_name, &end, 16);
        if (end == entry->d_name + TOKEN_DIGITS && !*end)
            load(tickets, seats, folder, token);
    }
    closedir(listing);
}

void tickets_free(Tickets *tickets)
{
    for (size_t i = 0; i < tickets->count; i++)
        snapshot_free(&tickets->items[i].snapshot);
    free(tickets->items);
    *tickets = (Tickets){0};
}

void ticket_remove(const Ticket *ticket, const char *seats)
{
    Text path = path_of(seats, ticket->token, "");
    unlink(path.bytes);
    text_add(&path, LOCK);
    unlink(path.bytes);
    text_free(&path);
}

static int lock(const Ticket *ticket, const char *seats, int operation)
{
    Text path = path_of(seats, ticket->token, LOCK);
    int fd = open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    text_free(&path);
    if (fd < 0 || flock(fd, operation | LOCK_NB) == 0)
        return fd;
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

int ticket_hold(const Ticket *ticket, const char *seats)
{
    return lock(ticket, seats, LOCK_SH);
}

bool ticket_is_held(const Ticket *ticket, const char *seats)
{
    int fd = lock(ticket, seats, LOCK_EX);
    if (fd < 0)
        return errno == EWOULDBLOCK;
    close(fd);
    return false;
}

bool place_keep(uint64_t token, Error *error)
{
    Text seats = {0};
    bool ok = tickets_folder(&seats, error) && folder_make(seats.bytes, error);
    Text path = path_of(text_string(&seats), token, PLACE);
    ok = ok && file_write(path.bytes, &(Text){0}, FILE_REPLACE, error);
    text_free(&path);
    text_free(&seats);
    return ok;
}

static Text path_of_place(uint64_t token)
{
    Text seats = {0};
    tickets_folder(&seats, &(Error){""});
    Text path = path_of(text_string(&seats), token, PLACE);
    text_free(&seats);
    return path;
}

bool place_is_kept(uint64_t token)
{
    Text path = path_of_place(token);
    bool kept = access(path.bytes, F_OK) == 0;
    text_free(&path);
    return kept;
}

void place_drop(uint64_t token)
{
    Text path = path_of_place(token);
    unlink(path.bytes);
    text_free(&path);
}

bool ticket_archive(Ticket *ticket, const Quota *quota, Error *error)
{
    const Snapshot *snapshot = &ticket->snapshot;
    Match match = snapshot->referee.match; /* borrows its game */
    match.person = snapshot_color(snapshot, ticket->seat);
    if (match.ending == ENDING_VOID && game_move_number(&match.game) == 0)
        return ticket->archived = true;
    /* The first player chose the header's time and game, and must not choose a file by them. */
    LogHeader own;
    log_header_read(&snapshot->logs[ticket->seat], &own);
    Text root = {0};
    Text sgf = {0};
    saved_write(&match, SAVED_WHOLE, &sgf);
    ticket->archived = folder_xdg("XDG_DATA_HOME", ".local/share", &root, error) &&
                       game_file_put(root.bytes, FOLDER_FINISHED, (time_t)(own.time / 1000),
                                     (uint32_t)own.token, &sgf, error) &&
                       club_record(quota, snapshot, error);
    text_free(&root);
    text_free(&sgf);
    return ticket->archived;
}
