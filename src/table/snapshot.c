#include "table/snapshot.h"

#include "table/visitor.h"

#include <string.h>

/* A move made just in time takes a moment to be seen. */
enum { GRACE_MS = 500 };

static void name_player(const Snapshot *snapshot, Seat seat, char name[PLAYER_NAME_SIZE])
{
    LogHeader header;
    name[0] = '\0';
    if (log_header_read(&snapshot->logs[seat], &header))
        account_add_nickname(account_of(snapshot->owners[seat], header.tag), header.name, name);
}

void snapshot_tick(Snapshot *snapshot)
{
    referee_tick(&snapshot->referee, timestamp_now() - GRACE_MS);
}

void snapshot_replay(Snapshot *snapshot)
{
    if (snapshot->replayed)
        referee_free(&snapshot->referee);
    snapshot->replayed = log_header_read(&snapshot->logs[SEAT_FIRST], &snapshot->header);
    if (!snapshot->replayed)
        return;
    char names[2][PLAYER_NAME_SIZE];
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        name_player(snapshot, seat, names[seat]);
    referee_replay(&snapshot->referee, &snapshot->header, snapshot->logs,
                   (const char *const[]){names[SEAT_FIRST], names[SEAT_SECOND]});
    if (snapshot->broken && snapshot->referee.match.phase != PHASE_OVER) {
        /* The other player may have cleared away a game that ended on time. */
        if (snapshot->referee.finished[BLACK] || snapshot->referee.finished[WHITE])
            snapshot_tick(snapshot);
        if (snapshot->referee.match.phase != PHASE_OVER)
            match_abandon(&snapshot->referee.match);
    }
    snapshot_tick(snapshot);
}

static bool is_of_this_game(const Snapshot *snapshot, Seat seat, const Text *log, uid_t owner)
{
    LogHeader first;
    LogHeader second;
    return seat == SEAT_FIRST ||
           (log_header_read(&snapshot->logs[SEAT_FIRST], &first) && log_header_read(log, &second) &&
            second.game == first.game &&
            (!first.invited[0] || strcmp(first.invited, account_of(owner, second.tag).text) == 0));
}

static bool look_at_seat(Snapshot *snapshot, const TableFolder *folder, Seat seat)
{
    Text *known = &snapshot->logs[seat];
    Text log = {0};
    uid_t owner = 0;
    LogStatus status = table_folder_read(folder, &snapshot->id, seat, &log, &owner);
    bool sound = status == LOG_READ && is_of_this_game(snapshot, seat, &log, owner) &&
                 text_starts_with(&log, known) &&
                 (known->length == 0 || owner == snapshot->owners[seat]);
    bool grown = sound && log.length > known->length;
    if (grown) {
        text_add_bytes(known, log.bytes + known->length, log.length - known->length);
        snapshot->owners[seat] = owner;
    }
    snapshot->broken |=
        !sound && status != LOG_UNREADABLE && (status != LOG_MISSING || known->length);
    text_free(&log);
    return grown;
}

bool snapshot_is_present(const Snapshot *snapshot, Color color)
{
    const Referee *referee = &snapshot->referee;
    return referee->present[color] && referee->visits[color] != snapshot->ended_visits[color];
}

/* True if a player who was present turns out to be gone. */
static bool check_locks(Snapshot *snapshot, const TableFolder *folder)
{
    bool gone = false;
    for (Seat seat = SEAT_FIRST; snapshot->replayed && seat <= SEAT_SECOND; seat++) {
        Color color = snapshot_color(snapshot, seat);
        int visit = snapshot->referee.visits[color];
        if (snapshot_is_present(snapshot, color) && snapshot->referee.locked[color] &&
            table_folder_is_unlocked(folder, &snapshot->id, seat, visit)) {
            snapshot->ended_visits[color] = visit;
            gone = true;
        }
    }
    return gone;
}

bool snapshot_update(Snapshot *snapshot, const TableFolder *folder)
{
    enum { MOST_PASSES = 4 };
    if (snapshot->broken && snapshot->replayed)
        return false;
    /* The second log may answer a line that reached the first after that was read. */
    bool changed = false;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        bool grown = look_at_seat(snapshot, folder, SEAT_FIRST);
        grown |= look_at_seat(snapshot, folder, SEAT_SECOND);
        changed |= grown;
        if (!grown)
            break;
    }
    changed |= snapshot->broken || !snapshot->replayed;
    if (changed)
        snapshot_replay(snapshot);
    return check_locks(snapshot, folder) || changed;
}

Color snapshot_color(const Snapshot *snapshot, Seat seat)
{
    Color first = snapshot->header.setup.color;
    if (seat == SEAT_NONE)
        return EMPTY;
    return seat == SEAT_FIRST ? first : opponent(first);
}

bool snapshot_is_open(const Snapshot *snapshot)
{
    const Referee *referee = &snapshot->referee;
    bool vacated = !referee->joined && referee->gapped; /* the second seat's file was removed */
    return snapshot->replayed && !vacated && referee->match.phase != PHASE_OVER &&
           !referee->finished[BLACK] && !referee->finished[WHITE];
}

void snapshot_free(Snapshot *snapshot)
{
    if (snapshot->replayed)
        referee_free(&snapshot->referee);
    text_free(&snapshot->logs[SEAT_FIRST]);
    text_free(&snapshot->logs[SEAT_SECOND]);
    *snapshot = (Snapshot){0};
}
