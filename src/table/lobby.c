#include "table/lobby.h"

#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long a finished table is kept for a player who has not come back to see it. */
#define KEPT_MS (INT64_C(30) * 24 * 3600 * 1000)

enum { MOST_TRIES = 8 };

static bool is_spent(const Ticket *ticket)
{
    const Snapshot *snapshot = &ticket->snapshot;
    const Referee *referee = &snapshot->referee;
    Timestamp last =
        referee->turn_began > snapshot->header.time ? referee->turn_began : snapshot->header.time;
    return ticket_is_finished(ticket) &&
           (snapshot->broken || !referee->joined || timestamp_now() - last > KEPT_MS ||
            (referee->finished[BLACK] && referee->finished[WHITE]));
}

static void tidy(const Lobby *lobby, Ticket *ticket)
{
    const char *seats = lobby->seats.bytes;
    const Snapshot *snapshot = &ticket->snapshot;
    Error unused;
    if (snapshot->referee.match.phase != PHASE_OVER || ticket_is_held(ticket, seats))
        return;
    if (!ticket->archived && ticket_archive(ticket, lobby->quota, &unused))
        ticket_save(ticket, seats, &lobby->folder, &unused);
    if (ticket->archived && is_spent(ticket)) {
        table_folder_remove(&lobby->folder, &snapshot->id, ticket->seat,
                            &snapshot->logs[ticket->seat]);
        ticket_remove(ticket, seats);
    }
}

bool lobby_open(Lobby *lobby, const Quota *quota, Error *error)
{
    *lobby = (Lobby){.quota = quota, .lock = -1};
    if (table_folder_open(&lobby->folder, error) && tickets_folder(&lobby->seats, error))
        lobby->lock = folder_lock(lobby->seats.bytes, error);
    if (lobby->lock < 0) {
        lobby_close(lobby);
        return false;
    }
    tickets_load(&lobby->tickets, lobby->seats.bytes, &lobby->folder);
    for (size_t i = 0; i < lobby->tickets.count; i++)
        tidy(lobby, &lobby->tickets.items[i]);
    return true;
}

void lobby_close(Lobby *lobby)
{
    if (lobby->lock >= 0)
        close(lobby->lock);
    tickets_free(&lobby->tickets);
    text_free(&lobby->seats);
    table_folder_close(&lobby->folder);
}

void lobby_collect(const Quota *quota)
{
    Text seats = {0};
    Lobby lobby;
    Error unused;
    if (tickets_folder(&seats, &unused) && access(seats.bytes, F_OK) == 0 &&
        lobby_open(&lobby, quota, &unused))
        lobby_close(&lobby);
    text_free(&seats);
}

/* How well one of the player's seats suits a request; 0 if it does not. One account may play both
 * sides, so a seat in use goes to a newcomer only when they cannot mean the other. */
static int claim_of(const Lobby *lobby, const Ticket *ticket, const SeatRequest *request)
{
    enum { IN_USE = 1, EMPTY_SEAT, AWAITED, ASKED_FOR };
    const Snapshot *snapshot = &ticket->snapshot;
    Color color = snapshot_color(snapshot, ticket->seat);
    Color wanted = request->setup.given[SETUP_COLOR] ? request->setup.color : EMPTY;
    if (strcmp(snapshot->id.name, request->name) != 0 || ticket_is_finished(ticket))
        return 0;
    bool held = ticket_is_held(ticket, lobby->seats.bytes);
    if (held && !snapshot_is_open(snapshot))
        return 0;
    if (wanted == color && (snapshot->referee.joined || !held))
        return ASKED_FOR;
    if (!held)
        return referee_awaits(&snapshot->referee, color) ? AWAITED : EMPTY_SEAT;
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *other = &lobby->tickets.items[i];
        if (other != ticket && other->snapshot.header.game == snapshot->header.game)
            return 0;
    }
    return snapshot->referee.joined ? IN_USE : 0;
}

static bool reclaim(Lobby *lobby, const SeatRequest *request, Ticket *ticket)
{
    Tickets *tickets = &lobby->tickets;
    Ticket *best = NULL;
    int best_claim = 0;
    for (size_t i = 0; i < tickets->count; i++) {
        int claim = claim_of(lobby, &tickets->items[i], request);
        if (claim > best_claim) {
            best = &tickets->items[i];
            best_claim = claim;
        }
    }
    if (!best)
        return false;
    *ticket = *best;
    *best = tickets->items[--tickets->count];
    return true;
}

/* Failing that, it leaves `snapshot` at the lowest number that is free. */
static bool find_open(const TableFolder *folder, const char *name, Snapshot *snapshot)
{
    TableId *ids = NULL;
    size_t count = table_folder_list(folder, name, &ids);
    bool found = false;
    for (size_t i = 0; !found && i < count; i++) {
        snapshot->id = ids[i];
        snapshot_update(snapshot, folder);
        found = snapshot_is_open(snapshot);
        if (!found)
            snapshot_free(snapshot);
    }
    if (!found) {
        snprintf(snapshot->id.name, sizeof snapshot->id.name, "%s", name);
        /* One that was made since the list is not skipped: its maker is whom we came to meet. */
        size_t listed = 0;
        for (snapshot->id.number = 1;; snapshot->id.number++) {
            while (listed < count && ids[listed].number < snapshot->id.number)
                listed++;
            bool known = listed < count && ids[listed].number == snapshot->id.number;
            if (!known && !table_folder_has(folder, &snapshot->id, SEAT_SECOND))
                break;
        }
    }
    free(ids);
    return found;
}

static bool has_seat_to_spare(const Lobby *lobby, const Quota *quota, Error *error)
{
    int seats = 0;
    for (size_t i = 0; i < lobby->tickets.count; i++)
        seats += snapshot_is_open(&lobby->tickets.items[i].snapshot);
    return !quota->guest || seats < GUEST_SEATS ||
           fail(error, "a guest may sit at %d tables; finish a game first", GUEST_SEATS);
}

/* The ticket is written first, so that no crash leaves a seat that nobody can reclaim. */
static bool take_seat(const Lobby *lobby, const SeatRequest *request, Ticket *ticket, Error *error)
{
    Snapshot *snapshot = &ticket->snapshot;
    Rng rng = {rng_fresh_seed()};
    ticket->token = rng_next(&rng);
    LogHeader header = snapshot->header;
    if (ticket->seat == SEAT_FIRST)
        header = (LogHeader){.id = snapshot->id, .game = ticket->token, .setup = request->setup};
    if (header.setup.color == EMPTY)
        header.setup.color = rng_below(&rng, 2) ? BLACK : WHITE;
    header.token = ticket->token;
    header.time = timestamp_now();
    memcpy(header.tag, request->quota->tag, sizeof header.tag);
    header.name = request->visitor.name;
    header.ranked = request->visitor.ranked;
    header.rank = request->visitor.rank;
    if (ticket->seat == SEAT_FIRST)
        memcpy(header.invited, request->invited.text, sizeof header.invited);
    Text *log = &snapshot->logs[ticket->seat];
    log_header_write(&header, log);
    snapshot->owners[ticket->seat] = geteuid();
    if (ticket_save(ticket, lobby->seats.bytes, &lobby->folder, error) &&
        table_folder_create(&lobby->folder, &snapshot->id, ticket->seat, log, error)) {
        snapshot_replay(snapshot);
        return true;
    }
    int cause = errno;
    ticket_remove(ticket, lobby->seats.bytes);
    errno = cause;
    return false;
}

bool lobby_has_seat_for(const Snapshot *snapshot, const Visitor *visitor)
{
    const char *invited = snapshot->header.invited;
    return snapshot_is_open(snapshot) && !snapshot->referee.joined &&
           (!invited[0] || strcmp(invited, visitor->account.text) == 0);
}

/* Someone who has asked for the same handicap and clock has agreed to them. */
static bool agrees(const SeatRequest *request, const LogHeader *header)
{
    const Setup *terms = &header->setup;
    const Setup *asked = &request->setup;
    bool same_time =
        asked->time.main == terms->time.main && asked->time.extra == terms->time.extra &&
        asked->time.periods == terms->time.periods && asked->time.stones == terms->time.stones;
    return request->agrees_to_any || request->agreed == header->game ||
           ((terms->handicap == 0 ||
             (asked->given[SETUP_HANDICAP] && asked->handicap == terms->handicap &&
              setup_places_freely(asked) == setup_places_freely(terms))) &&
            (!time_is_limited(terms->time) || same_time));
}

bool lobby_enter(Lobby *lobby, const SeatRequest *request, Ticket *ticket, Error *error)
{
    if (request->only_watches) {
        *ticket = (Ticket){.seat = SEAT_NONE};
        return find_open(&lobby->folder, request->name, &ticket->snapshot) ||
               fail(error, "no such table is open");
    }
    if (reclaim(lobby, request, ticket))
        return true;
    for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
        *ticket = (Ticket){.seat = SEAT_FIRST};
        if (find_open(&lobby->folder, request->name, &ticket->snapshot))
            ticket->seat = lobby_has_seat_for(&ticket->snapshot, &request->visitor) &&
                                   agrees(request, &ticket->snapshot.header)
                               ? SEAT_SECOND
                               : SEAT_NONE;
        if (ticket->seat == SEAT_NONE)
            return true;
        bool allowed = has_seat_to_spare(lobby, request->quota, error);
        if (allowed && take_seat(lobby, request, ticket, error))
            return true;
        bool beaten_to_it = allowed && errno == EEXIST;
        snapshot_free(&ticket->snapshot);
        if (!beaten_to_it)
            break;
    }
    return false;
}
