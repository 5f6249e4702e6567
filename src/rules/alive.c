#include "rules/alive.h"

#include "rules/region.h"

enum { VITAL_REGIONS_NEEDED = 2 };

/* A connected set of points that hold no stone of the colour. */
typedef struct {
    const PackedPoint *points;
    int count;
    Neighbours fed; /* the chains that have all its empty points as liberties */
    bool open;      /* it borders a chain that may die */
} Room;

static Neighbours chains_fed(const Board *board, Color color, const Room *room)
{
    Neighbours fed = {0};
    bool first = true;
    for (int i = 0; i < room->count && (first || fed.count > 0); i++) {
        Point point = room->points[i];
        if (board_at(board, point) != EMPTY)
            continue;
        Neighbours candidates = first ? board_neighbours(board, point) : fed;
        fed.count = 0;
        for (int k = 0; k < candidates.count; k++)
            if (board_at(board, candidates.heads[k]) == color &&
                board_touches(board, point, candidates.heads[k]))
                fed.heads[fed.count++] = candidates.heads[k];
        first = false;
    }
    return fed;
}

static bool borders_any(const Board *board, const Room *room, const PointSet *heads)
{
    for (int i = 0; i < room->count; i++)
        for (int k = 0; k < 4; k++)
            if (heads->has[board->head[room->points[i] + AROUND[k]]])
                return true;
    return false;
}

/* Adds the chains that too few closed rooms feed, and opens the rooms beside them. */
static bool find_more_mortal(const Board *board, Color color, Room *rooms, int count,
                             PointSet *mortal)
{
    uint8_t vital[POINT_LIMIT] = {0};
    for (int i = 0; i < count; i++)
        for (int k = 0; !rooms[i].open && k < rooms[i].fed.count; k++)
            vital[rooms[i].fed.heads[k]]++;
    bool found = false;
    FOR_EACH_POINT (point, board->size)
        if (board->head[point] == point && board_at(board, point) == color && !mortal->has[point] &&
            vital[point] < VITAL_REGIONS_NEEDED)
            found = mortal->has[point] = true;
    for (int i = 0; found && i < count; i++)
        rooms[i].open = rooms[i].open || borders_any(board, &rooms[i], mortal);
    return found;
}

/* Two eyes need two points that do not touch the wall. */
static bool is_narrow(const Board *board, Color color, const Room *room)
{
    int inner = 0;
    for (int i = 0; i < room->count; i++)
        inner += board_count_beside(board, room->points[i], color) == 0;
    return inner < 2;
}

void alive_find(const Board *board, Color color, PointSet *safe)
{
    Room rooms[AREA_MAX];
    PackedPoint points[AREA_MAX];
    PointSet seen = {0};
    int count = 0;
    int used = 0;
    unsigned others = 1U << EMPTY | 1U << opponent(color);
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) == color || seen.has[point])
            continue;
        Room *room = &rooms[count++];
        *room = (Room){.points = points + used};
        room->count = region_flood(board->color, others, point, &seen, points + used);
        room->fed = chains_fed(board, color, room);
        used += room->count;
    }

    PointSet mortal = {0};
    while (find_more_mortal(board, color, rooms, count, &mortal)) {
    }
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) == color && !mortal.has[board->head[point]])
            safe->has[point] = true;
    for (int i = 0; i < count; i++)
        if (!rooms[i].open && is_narrow(board, color, &rooms[i]))
            for (int k = 0; k < rooms[i].count; k++)
                safe->has[rooms[i].points[k]] = true;
}
