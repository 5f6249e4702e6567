#include "table/snapshot.h"

#include <pwd.h>
#include <stdio.h>

/* A move made just in time takes a moment to be seen. */
enum { GRACE_MS = 500 };

/* The name comes from the file's owner, so nobody can pose as another account. */
static void name_player(const Sight *sight, Seat seat, char name[PLAYER_NAME_SIZE])
{
    Heading heading;
    if (!heading_read(&sight->logs[seat], &heading)) {
        name[0] = '\0';
        return;
    }
    const struct passwd *account = getpwuid(sight->owners[seat]);
    int length = account ? snprintf(name, PLAYER_NAME_SIZE, "%.32s", account->pw_name)
                         : snprintf(name, PLAYER_NAME_SIZE, "user %u", sight->owners[seat]);
    if (heading.tag[0])
        snprintf(name + length, (size_t)(PLAYER_NAME_SIZE - length), "#%s", heading.tag);
}

void sight_tick(Sight *sight)
{
    referee_tick(&sight->referee, stamp_now() - GRACE_MS);
}

void sight_judge(Sight *sight)
{
    if (sight->judged)
        referee_free(&sight->referee);
    sight->judged = heading_read(&sight->logs[SEAT_FIRST], &sight->heading);
    if (!sight->judged)
        return;
    char names[2][PLAYER_NAME_SIZE];
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        name_player(sight, seat, names[seat]);
    referee_replay(&sight->referee, &sight->heading, sight->logs,
                   (const char *const[]){names[SEAT_FIRST], names[SEAT_SECOND]});
    if (sight->broken && sight->referee.match.phase != PHASE_OVER) {
        /* The other player may have cleared away a game that ended on time. */
        if (sight->referee.finished[BLACK] || sight->referee.finished[WHITE])
            sight_tick(sight);
        if (sight->referee.match.phase != PHASE_OVER)
            match_abandon(&sight->referee.match);
    }
    sight_tick(sight);
}

static bool is_of_this_game(const Sight *sight, Seat seat, const Text *log)
{
    Heading first;
    Heading second;
    return seat == SEAT_FIRST || (heading_read(&sight->logs[SEAT_FIRST], &first) &&
                                  heading_read(log, &second) && second.game == first.game);
}

static bool look_at_seat(Sight *sight, const Hall *hall, Seat seat)
{
    Text *known = &sight->logs[seat];
    Text log = {0};
    uid_t owner = 0;
    LogStatus status = hall_read(hall, &sight->id, seat, &log, &owner);
    bool sound = status == LOG_READ && is_of_this_game(sight, seat, &log) &&
                 text_starts_with(&log, known) &&
                 (known->length == 0 || owner == sight->owners[seat]);
    bool grown = sound && log.length > known->length;
    if (grown) {
        text_add_bytes(known, log.bytes + known->length, log.length - known->length);
        sight->owners[seat] = owner;
    }
    sight->broken |= !sound && status != LOG_UNREADABLE && (status != LOG_MISSING || known->length);
    text_free(&log);
    return grown;
}

bool sight_look(Sight *sight, const Hall *hall)
{
    enum { MOST_PASSES = 4 };
    if (sight->broken && sight->judged)
        return false;
    /* The second log may answer a line that reached the first after that was read. */
    bool changed = false;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        bool grown = look_at_seat(sight, hall, SEAT_FIRST);
        grown |= look_at_seat(sight, hall, SEAT_SECOND);
        changed |= grown;
        if (!grown)
            break;
    }
    changed |= sight->broken || !sight->judged;
    if (changed)
        sight_judge(sight);
    return changed;
}

Color sight_color(const Sight *sight, Seat seat)
{
    Color first = sight->heading.setup.color;
    if (seat == SEAT_NONE)
        return EMPTY;
    return seat == SEAT_FIRST ? first : opponent(first);
}

bool sight_is_open(const Sight *sight)
{
    const Referee *referee = &sight->referee;
    bool vacated = !referee->joined && referee->gapped; /* the second seat's file was removed */
    return sight->judged && !vacated && referee->match.phase != PHASE_OVER &&
           !referee->finished[BLACK] && !referee->finished[WHITE];
}

void sight_free(Sight *sight)
{
    if (sight->judged)
        referee_free(&sight->referee);
    text_free(&sight->logs[SEAT_FIRST]);
    text_free(&sight->logs[SEAT_SECOND]);
    *sight = (Sight){0};
}
