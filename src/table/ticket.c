#include "table/ticket.h"

#include "base/file.h"
#include "base/memory.h"
#include "storage/game_files.h"
#include "storage/saved.h"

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

enum { TICKET_LIMIT = 1 << 20, TOKEN_DIGITS = 16 };

/* The numbers on a ticket's first line. The hall's path and the two logs follow it. */
enum { SEAT, ARCHIVED, OWNERS, PATH_LENGTH = OWNERS + 2, LOG_LENGTHS, NUMBERS = LOG_LENGTHS + 2 };

bool tickets_folder(Text *folder, Error *error)
{
    if (!folder_xdg("XDG_STATE_HOME", ".local/state", folder, error))
        return false;
    text_add(folder, "/seats");
    return true;
}

static Text path_of(const char *folder, uint64_t token, const char *ending)
{
    Text path = {0};
    text_printf(&path, "%s/%016" PRIx64 "%s", folder, token, ending);
    return path;
}

bool ticket_save(const Ticket *ticket, const char *folder, const Hall *hall, Error *error)
{
    const Sight *sight = &ticket->sight;
    Text content = {0};
    text_printf(&content, MAGIC " %d %d %u %u %zu %zu %zu\n%s\n", ticket->seat, ticket->archived,
                sight->owners[SEAT_FIRST], sight->owners[SEAT_SECOND], strlen(hall->path),
                sight->logs[SEAT_FIRST].length, sight->logs[SEAT_SECOND].length, hall->path);
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        text_add_bytes(&content, text_string(&sight->logs[seat]), sight->logs[seat].length);
    Text path = path_of(folder, ticket->token, "");
    bool ok = folder_make(folder, error) && file_write(path.bytes, &content, FILE_REPLACE, error);
    text_free(&path);
    text_free(&content);
    return ok;
}

static bool parse(const Text *content, const Hall *hall, Ticket *ticket)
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
        numbers[PATH_LENGTH] != strlen(hall->path) ||
        strncmp(at + 1, hall->path, numbers[PATH_LENGTH]) != 0)
        return false;
    ticket->seat = (Seat)numbers[SEAT];
    ticket->archived = numbers[ARCHIVED];
    at += numbers[PATH_LENGTH] + 2;
    Sight *sight = &ticket->sight;
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        sight->owners[seat] = numbers[OWNERS + seat];
        text_add_bytes(&sight->logs[seat], at, numbers[LOG_LENGTHS + seat]);
        at += numbers[LOG_LENGTHS + seat];
    }
    Heading heading;
    if (!heading_read(&sight->logs[ticket->seat], &heading) || heading.token != ticket->token ||
        sight->owners[ticket->seat] != geteuid())
        return false;
    sight->id = heading.id;
    sight_look(sight, hall);
    return sight->judged;
}

static void load(Tickets *tickets, const char *folder, const Hall *hall, uint64_t token)
{
    tickets->items =
        memory_reserve(tickets->items, &tickets->capacity, tickets->count + 1, sizeof(Ticket));
    Ticket *ticket = &tickets->items[tickets->count];
    *ticket = (Ticket){.token = token};
    Text path = path_of(folder, token, "");
    Text content = {0};
    Error unused;
    if (file_read_plain(path.bytes, TICKET_LIMIT, &content, &unused) &&
        parse(&content, hall, ticket))
        tickets->count++;
    else
        sight_free(&ticket->sight);
    text_free(&content);
    text_free(&path);
}

void tickets_load(Tickets *tickets, const char *folder, const Hall *hall)
{
    *tickets = (Tickets){0};
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char *end = NULL;
        uint64_t token = strtoull(entry->d_name, &end, 16);
        if (end == entry->d_name + TOKEN_DIGITS && !*end)
            load(tickets, folder, hall, token);
    }
    closedir(listing);
}

void tickets_free(Tickets *tickets)
{
    for (size_t i = 0; i < tickets->count; i++)
        sight_free(&tickets->items[i].sight);
    free(tickets->items);
    *tickets = (Tickets){0};
}

void ticket_remove(const Ticket *ticket, const char *folder)
{
    Text path = path_of(folder, ticket->token, "");
    unlink(path.bytes);
    text_add(&path, LOCK);
    unlink(path.bytes);
    text_free(&path);
}

static int lock(const Ticket *ticket, const char *folder, int operation)
{
    Text path = path_of(folder, ticket->token, LOCK);
    int fd = open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    text_free(&path);
    if (fd < 0 || flock(fd, operation | LOCK_NB) == 0)
        return fd;
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

int ticket_hold(const Ticket *ticket, const char *folder)
{
    return lock(ticket, folder, LOCK_SH);
}

bool ticket_is_held(const Ticket *ticket, const char *folder)
{
    int fd = lock(ticket, folder, LOCK_EX);
    if (fd < 0)
        return errno == EWOULDBLOCK;
    close(fd);
    return false;
}

bool ticket_archive(Ticket *ticket, Error *error)
{
    const Sight *sight = &ticket->sight;
    Match match = sight->referee.match; /* borrows its game */
    match.person = sight_color(sight, ticket->seat);
    if (match.ending == ENDING_VOID && game_move_number(&match.game) == 0)
        return ticket->archived = true;
    /* The first player chose the heading's time and game, and must not choose a file by them. */
    Heading own;
    heading_read(&sight->logs[ticket->seat], &own);
    Text root = {0};
    Text sgf = {0};
    saved_write(&match, SAVED_WHOLE, &sgf);
    ticket->archived =
        folder_xdg("XDG_DATA_HOME", ".local/share", &root, error) &&
        store_put(root.bytes, (time_t)(own.time / 1000), (uint32_t)own.token, &sgf, error);
    text_free(&root);
    text_free(&sgf);
    return ticket->archived;
}
