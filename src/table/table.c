#include "table/table.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "table/room.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define POLL_INTERVAL 0.25
#define RETRY_INTERVAL 2.0

/* The end of a log is kept for the events that the game needs. */
enum { ROOM_FOR_CHAT = LOG_LIMIT / 2, ROOM_FOR_MOVES = LOG_LIMIT - 4096 };

static bool is_seated(const Table *table)
{
    return table->ticket.seat != SEAT_NONE;
}

/* Two events that cross can change a result just after it was seen, and the talk goes on. */
static uint64_t digest(const Referee *referee)
{
    const Match *match = &referee->match;
    return rng_mix(match->game.board.hash + match->game.length) + match->ending * 4U +
           match->winner + 16 * referee->remarks.length;
}

static void keep(Table *table)
{
    Ticket *ticket = &table->ticket;
    const Match *match = table_match(table);
    table->unsaved = false;
    if (!is_seated(table))
        return;
    if (match->phase != PHASE_OVER) {
        ticket->archived = false;
    } else if (!ticket->archived || table->kept_result != digest(table_referee(table))) {
        table->unsaved = !ticket_archive(ticket, table->quota, &table->save_error);
        table->kept_result = digest(table_referee(table));
    }
    table->unsaved |= !ticket_save(ticket, table->seats.bytes, &table->folder, &table->save_error);
    if (table->unsaved)
        table->look_at = fmin(table->look_at, clock_now() + RETRY_INTERVAL);
}

static bool look(Table *table)
{
    Ticket *ticket = &table->ticket;
    table->look_at = table->watch < 0 ? clock_now() + POLL_INTERVAL : NEVER;
    bool changed = snapshot_update(&ticket->snapshot, &table->folder);
    if (is_seated(table) && table->visit &&
        table_referee(table)->visits[table_color(table)] != table->visit) {
        ticket->seat = SEAT_NONE;
        table->displaced = true;
        close(table->hold);
        table->hold = -1;
    }
    if (changed || table->unsaved)
        keep(table);
    if (!is_seated(table))
        gallery_enter(&table->gallery, &table->folder, &ticket->snapshot.header, &table->visitor,
                      table->quota->tag);
    bool was_studied = table->is_studied;
    table->is_studied =
        table_match(table)->phase == PHASE_OVER &&
        room_is_open_about(&table->folder, table_name(table), ticket->snapshot.header.game);
    changed |= table->is_studied != was_studied;
    return gallery_update(&table->gallery, &table->folder, &ticket->snapshot.header) || changed;
}

static size_t room_for(TableEventKind kind)
{
    if (kind == TABLE_RESIGN || kind == TABLE_FINISH)
        return LOG_LIMIT;
    return kind == TABLE_SAY ? ROOM_FOR_CHAT : ROOM_FOR_MOVES;
}

static bool write_event(Table *table, TableEvent *event, Error *why)
{
    Snapshot *snapshot = &table->ticket.snapshot;
    Seat seat = table->ticket.seat;
    event->lamport = snapshot->referee.lamport + 1;
    event->time = timestamp_now();
    Color other = opponent(table_color(table));
    event->alone = event->kind == TABLE_ARRIVE && snapshot->referee.present[other] &&
                   !snapshot_is_present(snapshot, other);
    Text line = {0};
    table_event_write(event, snapshot->header.setup.size, &line);
    bool ok = snapshot->logs[seat].length + line.length <= room_for(event->kind) ||
              fail(why, "This table's log is full.");
    ok = ok && referee_apply(&snapshot->referee, table_color(table), event, why);
    /* Nobody reads a broken table, but the ticket must still know that the player is done. */
    if (ok && snapshot->broken)
        text_add(&snapshot->logs[seat], line.bytes);
    else if (ok && !table_folder_append(&table->folder, &snapshot->id, seat, &snapshot->logs[seat],
                                        &line, why))
        ok = fail_in(why, "Not sent");
    text_free(&line);
    snapshot_replay(snapshot);
    return ok;
}

bool table_do(Table *table, TableEvent event, Error *why)
{
    event.move = game_move_number(&table_match(table)->game);
    if (event.kind == TABLE_ACCEPT)
        event.dead = table_match(table)->dead;
    look(table);
    if (!is_seated(table))
        return fail(why, "You are watching this game.");
    bool ok = write_event(table, &event, why);
    if (!look(table) && ok)
        keep(table);
    return ok;
}

bool table_say(Table *table, const char *remark, Error *why)
{
    TableEvent event = {.kind = TABLE_SAY};
    Text line = {0};
    utf8_add_printable(&line, remark);
    bool fits = line.length <= REMARK_LIMIT;
    memcpy(event.remark, text_string(&line), fits ? line.length : 0);
    text_free(&line);
    if (!fits)
        return fail(why, "Not sent: a remark is at most %d bytes.", REMARK_LIMIT);
    if (is_seated(table))
        return table_do(table, event, why);
    bool said = gallery_say(&table->gallery, &event, why);
    look(table);
    return said;
}

static void arrive(Table *table)
{
    Error why;
    int visit = 1 + (int)(rng_fresh_seed() % (INT32_MAX - 1));
    const Ticket *ticket = &table->ticket;
    table->presence = is_seated(table)
                          ? table_folder_lock(&table->folder, &ticket->snapshot.id, ticket->seat,
                                              &ticket->snapshot.logs[ticket->seat], visit)
                          : -1;
    TableEvent arrival = {.kind = TABLE_ARRIVE, .visit = visit, .locked = table->presence >= 0};
    if (table_do(table, arrival, &why))
        table->visit = visit;
}

Table *table_open(const SeatRequest *request, Error *error)
{
    Lobby lobby;
    if (!lobby_open(&lobby, request->quota, error))
        return NULL;
    Table *table = memory_new(1, sizeof *table);
    if (!lobby_enter(&lobby, request, &table->ticket, error)) {
        lobby_close(&lobby);
        free(table);
        return NULL;
    }
    table->quota = request->quota;
    table->visitor = request->visitor;
    table->hold = is_seated(table) ? ticket_hold(&table->ticket, lobby.seats.bytes) : -1;
    table->kept_result = digest(table_referee(table));
    table->folder = lobby.folder;
    lobby.folder = (TableFolder){.fd = -1};
    text_add(&table->seats, lobby.seats.bytes);
    lobby_close(&lobby);
    table->watch = table_folder_watch(&table->folder);
    arrive(table);
    return table;
}

void table_close(Table *table)
{
    if (!table)
        return;
    Error unused;
    /* Only a result that the player has seen is done with. */
    bool seen = table_match(table)->phase == PHASE_OVER;
    if (table->visit)
        table_do(table, (TableEvent){.kind = TABLE_LEAVE, .visit = table->visit}, &unused);
    if (seen && table->ticket.archived)
        table_do(table, (TableEvent){.kind = TABLE_FINISH}, &unused);
    if (table->hold >= 0)
        close(table->hold);
    if (table->presence >= 0)
        close(table->presence);
    if (table->watch >= 0)
        close(table->watch);
    const Quota *quota = table->quota;
    gallery_leave(&table->gallery, &table->folder, &table->ticket.snapshot.id);
    snapshot_free(&table->ticket.snapshot);
    text_free(&table->seats);
    table_folder_close(&table->folder);
    free(table);
    lobby_collect(quota);
}

bool table_work(Table *table)
{
    Snapshot *snapshot = &table->ticket.snapshot;
    bool was_unsaved = table->unsaved;
    bool told = table->watch >= 0 && table_folder_take_changes(table->watch, &snapshot->id);
    bool changed = (told || clock_now() >= table->look_at) && look(table);
    /* The kernel reports a dead process's file as closed just before it lets go of the lock. */
    if (told)
        table->look_at = fmin(table->look_at, clock_now() + POLL_INTERVAL);
    Phase phase = table_match(table)->phase;
    snapshot_tick(snapshot);
    if (table_match(table)->phase == phase)
        return changed || table->unsaved != was_unsaved;
    if (!look(table))
        keep(table);
    return true;
}

Seconds table_deadline(const Table *table)
{
    const Match *match = table_match(table);
    if (table_referee(table)->turn_began == 0)
        return table->look_at;
    return fmin(table->look_at, clock_now() + match_next_tick(match) + 0.002);
}

SeatRequest table_rematch(const Table *table)
{
    Setup setup = table->ticket.snapshot.header.setup;
    setup.color = setup_rematch_color(&setup, table_color(table));
    setup.given[SETUP_COLOR] = false;
    return (SeatRequest){.name = table_name(table),
                         .setup = setup,
                         .quota = table->quota,
                         .visitor = table->visitor};
}
