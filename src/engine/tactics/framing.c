#include "engine/tactics/framing.h"

#include "base/numbers.h"
#include "engine/tactics/eyes.h"
#include "rules/region.h"

#include <string.h>

enum {
    CHASE_LIBERTIES = 4, /* a chain in the open with this many has got away */
    CHASE_QUIET_MOVES = 2,
    RACE_SPARE_LIBERTIES = 3,
    ROOM_LIMIT = 16, /* empty points around a group that is shut in */
    WEAK_WALL = 2,   /* liberties */
};

typedef struct {
    PointSet has;
    int count, empty;
    PackedPoint points[AREA_MAX];
} Room;

static void flood(Room *room, const uint8_t *colors, const Board *board, Point target)
{
    room->has = (PointSet){0};
    room->count = region_flood(colors, 1U << EMPTY | 1U << board_at(board, target), target,
                               &room->has, room->points);
    room->empty = 0;
    for (int i = 0; i < room->count; i++)
        room->empty += board_at(board, room->points[i]) == EMPTY;
}

static bool borders(const Board *board, Point head, const Room *room)
{
    for (int i = 0; i < room->count; i++)
        if (board_touches(board, room->points[i], head))
            return true;
    return false;
}

/* Takes in the attacker's small chains that stand inside the room, and not in its wall. */
static void take_in_intruders(Room *room, const Board *board, Point target)
{
    uint8_t colors[POINT_LIMIT];
    memcpy(colors, board->color, sizeof colors);
    flood(room, colors, board, target);
    Color attacker = opponent(board_at(board, target));
    for (int i = 0; i < POINT_LIMIT && room->empty <= ROOM_LIMIT; i++) {
        Point head = i;
        if (board->head[head] != head || colors[head] != attacker ||
            board_chain_size(board, head) > BIGGEST_DEAD_SHAPE || !borders(board, head, room))
            continue;
        FOR_EACH_STONE (stone, board, head)
            colors[stone] = EMPTY;
        Room wider;
        flood(&wider, colors, board, target);
        if (wider.empty <= min_int(ROOM_LIMIT, room->empty + BIGGEST_DEAD_SHAPE / 2)) {
            *room = wider;
            i = 0;
        } else {
            FOR_EACH_STONE (stone, board, head)
                colors[stone] = (uint8_t)attacker;
        }
    }
}

/* The room, and the liberties of any part of its wall that could be captured. */
static bool find_zone(Zone *zone, const Board *board, Point target)
{
    Room room;
    take_in_intruders(&room, board, target);
    PointSet wanted = room.has;
    FOR_EACH_POINT (head, board->size) {
        if (board->head[head] != head || board_liberties(board, head) > WEAK_WALL ||
            !borders(board, head, &room))
            continue;
        Point liberties[WEAK_WALL];
        for (int i = board_list_liberties(board, head, liberties, WEAK_WALL); i-- > 0;)
            wanted.has[liberties[i]] = true;
    }
    FOR_EACH_POINT (point, board->size)
        if (wanted.has[point] && zone->count < ZONE_LIMIT)
            zone->points[zone->count++] = (PackedPoint)point;
    return room.empty <= ROOM_LIMIT && zone->count < ZONE_LIMIT;
}

bool framing_make(CaptureProblem *problem, Fight fight, const Board *board, Point target)
{
    *problem = (CaptureProblem){.target = target, .defender = board_at(board, target)};
    if (fight == FIGHT_LIFE)
        return find_zone(&problem->zone, board, target);
    problem->escape_liberties = CHASE_LIBERTIES;
    problem->quiet_move_limit = CHASE_QUIET_MOVES;
    if (fight == FIGHT_RACE) {
        problem->escape_liberties = board_liberties(board, target) + RACE_SPARE_LIBERTIES;
        problem->quiet_move_limit = board_liberties(board, target);
    }
    return true;
}
