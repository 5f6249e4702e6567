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

static bool is_finished(const Ticket *ticket)
{
    return ticket->sight.referee.finished[sight_color(&ticket->sight, ticket->seat)];
}

static bool is_spent(const Ticket *ticket)
{
    const Sight *sight = &ticket->sight;
    const Referee *referee = &sight->referee;
    Stamp last =
        referee->turn_began > sight->heading.time ? referee->turn_began : sight->heading.time;
    return is_finished(ticket) &&
           (sight->broken || !referee->joined || stamp_now() - last > KEPT_MS ||
            (referee->finished[BLACK] && referee->finished[WHITE]));
}

static void tidy(const Lobby *lobby, Ticket *ticket)
{
    const char *folder = lobby->folder.bytes;
    const Sight *sight = &ticket->sight;
    Error unused;
    if (sight->referee.match.phase != PHASE_OVER || ticket_is_held(ticket, folder))
        return;
    if (!ticket->archived && ticket_archive(ticket, &unused))
        ticket_save(ticket, folder, &lobby->hall, &unused);
    if (ticket->archived && is_spent(ticket)) {
        hall_remove(&lobby->hall, &sight->id, ticket->seat, &sight->logs[ticket->seat]);
        ticket_remove(ticket, folder);
    }
}

bool lobby_open(Lobby *lobby, Error *error)
{
    *lobby = (Lobby){.lock = -1};
    if (hall_open(&lobby->hall, error) && tickets_folder(&lobby->folder, error))
        lobby->lock = folder_lock(lobby->folder.bytes, error);
    if (lobby->lock < 0) {
        lobby_close(lobby);
        return false;
    }
    tickets_load(&lobby->tickets, lobby->folder.bytes, &lobby->hall);
    for (size_t i = 0; i < lobby->tickets.count; i++)
        tidy(lobby, &lobby->tickets.items[i]);
    return true;
}

void lobby_close(Lobby *lobby)
{
    if (lobby->lock >= 0)
        close(lobby->lock);
    tickets_free(&lobby->tickets);
    text_free(&lobby->folder);
    hall_close(&lobby->hall);
}

void lobby_collect(void)
{
    Text folder = {0};
    Lobby lobby;
    Error unused;
    if (tickets_folder(&folder, &unused) && access(folder.bytes, F_OK) == 0 &&
        lobby_open(&lobby, &unused))
        lobby_close(&lobby);
    text_free(&folder);
}

/* How well one of the player's seats suits a request; 0 if it does not. One account may play both
 * sides, so a seat in use goes to a newcomer only when they cannot mean the other. */
static int claim_of(const Lobby *lobby, const Ticket *ticket, const Request *request)
{
    enum { IN_USE = 1, EMPTY_SEAT, AWAITED, ASKED_FOR };
    const Sight *sight = &ticket->sight;
    Color color = sight_color(sight, ticket->seat);
    Color wanted = request->setup.given[SETUP_COLOR] ? request->setup.color : EMPTY;
    if (strcmp(sight->id.name, request->name) != 0 || is_finished(ticket))
        return 0;
    bool held = ticket_is_held(ticket, lobby->folder.bytes);
    if (held && !sight_is_open(sight))
        return 0;
    if (wanted == color && (sight->referee.joined || !held))
        return ASKED_FOR;
    if (!held)
        return referee_awaits(&sight->referee, color) ? AWAITED : EMPTY_SEAT;
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *other = &lobby->tickets.items[i];
        if (other != ticket && other->sight.heading.game == sight->heading.game)
            return 0;
    }
    return sight->referee.joined ? IN_USE : 0;
}

static bool reclaim(Lobby *lobby, const Request *request, Ticket *ticket)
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

/* Failing that, it leaves `sight` at the lowest number that is free. */
static bool find_open(const Hall *hall, const char *name, Sight *sight)
{
    TableId *ids = NULL;
    size_t count = hall_list(hall, name, &ids);
    bool found = false;
    for (size_t i = 0; !found && i < count; i++) {
        sight->id = ids[i];
        sight_look(sight, hall);
        found = sight_is_open(sight);
        if (!found)
            sight_free(sight);
    }
    if (!found) {
        snprintf(sight->id.name, sizeof sight->id.name, "%s", name);
        /* One that was made since the list is not skipped: its maker is whom we came to meet. */
        size_t listed = 0;
        for (sight->id.number = 1;; sight->id.number++) {
            while (listed < count && ids[listed].number < sight->id.number)
                listed++;
            bool known = listed < count && ids[listed].number == sight->id.number;
            if (!known && !hall_has(hall, &sight->id, SEAT_SECOND))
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
        seats += sight_is_open(&lobby->tickets.items[i].sight);
    return !quota->guest || seats < GUEST_SEATS ||
           fail(error, "a guest may sit at %d tables; finish a game first", GUEST_SEATS);
}

/* The ticket is written first, so that no crash leaves a seat that nobody can reclaim. */
static bool take_seat(const Lobby *lobby, const Request *request, Ticket *ticket, Error *error)
{
    Sight *sight = &ticket->sight;
    Rng rng = {rng_fresh_seed()};
    ticket->token = rng_next(&rng);
    Heading heading = sight->heading;
    if (ticket->seat == SEAT_FIRST)
        heading = (Heading){.id = sight->id, .game = ticket->token, .setup = request->setup};
    if (heading.setup.color == EMPTY)
        heading.setup.color = rng_below(&rng, 2) ? BLACK : WHITE;
    heading.token = ticket->token;
    heading.time = stamp_now();
    memcpy(heading.tag, request->quota.tag, sizeof heading.tag);
    Text *log = &sight->logs[ticket->seat];
    heading_write(&heading, log);
    sight->owners[ticket->seat] = geteuid();
    if (ticket_save(ticket, lobby->folder.bytes, &lobby->hall, error) &&
        hall_create(&lobby->hall, &sight->id, ticket->seat, log, error)) {
        sight_judge(sight);
        return true;
    }
    int cause = errno;
    ticket_remove(ticket, lobby->folder.bytes);
    errno = cause;
    return false;
}

bool lobby_enter(Lobby *lobby, const Request *request, Ticket *ticket, Error *error)
{
    if (reclaim(lobby, request, ticket))
        return true;
    for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
        *ticket = (Ticket){.seat = SEAT_FIRST};
        if (find_open(&lobby->hall, request->name, &ticket->sight))
            ticket->seat = ticket->sight.referee.joined ? SEAT_NONE : SEAT_SECOND;
        if (ticket->seat == SEAT_NONE)
            return true;
        bool allowed = has_seat_to_spare(lobby, &request->quota, error);
        if (allowed && take_seat(lobby, request, ticket, error))
            return true;
        bool beaten_to_it = allowed && errno == EEXIST;
        sight_free(&ticket->sight);
        if (!beaten_to_it)
            break;
    }
    return false;
}

static void add_standing(const Lobby *lobby, const Sight *sight, Text *text)
{
    const char *standing = "";
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *ticket = &lobby->tickets.items[i];
        if (ticket->sight.heading.game != sight->heading.game)
            continue;
        if (referee_awaits(&sight->referee, sight_color(sight, ticket->seat)))
            standing = "; your turn";
        else if (!standing[0])
            standing = "; yours";
    }
    text_add(text, standing);
}

static Notice notice_of(const Lobby *lobby, const Sight *sight)
{
    const Match *match = &sight->referee.match;
    Color first = sight_color(sight, SEAT_FIRST);
    Text text = {0};
    text_printf(&text, "%dx%d, ", match->setup.size, match->setup.size);
    if (time_is_limited(match->setup.time)) {
        time_limit_add(match->setup.time, &text);
        text_add(&text, ", ");
    }
    if (sight->referee.joined)
        text_printf(&text, "%s against %s, ", match->names[BLACK], match->names[WHITE]);
    if (match->phase == PHASE_OVER) {
        text_add(&text, "over: ");
        match_abbreviate_result(match, &text);
    } else if (sight->referee.joined) {
        text_printf(&text, "move %d", game_move_number(&match->game));
    } else {
        text_printf(&text, "%s%s is waiting; %s is free", match->names[first],
                    sight->referee.present[first] ? "" : " (away)", color_name(opponent(first)));
    }
    add_standing(lobby, sight, &text);
    Notice notice;
    memcpy(notice.name, sight->id.name, sizeof notice.name);
    snprintf(notice.summary, sizeof notice.summary, "%s", text.bytes);
    text_free(&text);
    return notice;
}

size_t lobby_list(const Lobby *lobby, Notice **notices)
{
    TableId *ids = NULL;
    size_t tables = hall_list(&lobby->hall, NULL, &ids);
    size_t count = 0;
    *notices = memory_new(tables + lobby->tickets.count, sizeof **notices);
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *ticket = &lobby->tickets.items[i];
        if (!sight_is_open(&ticket->sight) && !is_finished(ticket))
            (*notices)[count++] = notice_of(lobby, &ticket->sight);
    }
    for (size_t i = 0; i < tables; i++) {
        Sight sight = {.id = ids[i]};
        sight_look(&sight, &lobby->hall);
        if (sight_is_open(&sight))
            (*notices)[count++] = notice_of(lobby, &sight);
        sight_free(&sight);
    }
    free(ids);
    return count;
}
