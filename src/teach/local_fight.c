#include "teach/local_fight.h"

/* What a point is worth where the whole position is asked about. */
#define EMPTY_STAKE 0.5F
#define STONE_STAKE 1.5F
/* Beside a group that is asked about, the other points at stake count this much. */
#define SIDE_STAKE 0.3F
#define GROUP_STAKE 16.0F /* in all, beyond that */

enum {
    ROOM_MARGIN = 3, /* lines of empty board that are kept around the stones */
    SMALLEST_BOARD = 9,
    ZONE_MARGIN = 1,
    EDGE_GAP = 3,
    GROUP_REACH = 2,
    WEAK_LIBERTIES = 3,
};

static void crop(Board *cropped, const Board *board, Window window)
{
    uint8_t colors[POINT_LIMIT] = {EMPTY};
    FOR_EACH_POINT (point, window.side)
        colors[point] = (uint8_t)board_at(board, window_leave(window, point));
    board_init(cropped, window.side);
    board_arrange(cropped, colors);
    cropped->to_move = board->to_move;
    cropped->ko = window_enter(window, board->ko);
}

/* Adds the chain, the friends that touch it or share a liberty with it, theirs in turn, and the
 * weak enemies beside all these. */
static void add_group(const Board *board, Point first, PointSet *seen, Bounds *bounds)
{
    Color color = board_at(board, first);
    Point waiting[AREA_MAX] = {board->head[first]};
    seen->has[waiting[0]] = true;
    for (int count = 1; count > 0;) {
        Point head = waiting[--count];
        FOR_EACH_STONE (stone, board, head) {
            bounds_add(bounds, stone);
            for (int i = 0; i < 16 && board_at(board, head) == color; i++) {
                Point beside = stone + AROUND[i / 4];
                bool through = board_at(board, beside) == EMPTY;
                Point other = board->head[through ? beside + AROUND[i % 4] : beside];
                if (other == NO_POINT || seen->has[other] ||
                    (board_at(board, other) != color &&
                     (through || board_liberties(board, other) > WEAK_LIBERTIES)))
                    continue;
                seen->has[other] = true;
                waiting[count++] = other;
            }
        }
    }
}

Window local_fight_frame(LocalFight *fight, const Board *whole, Point stone)
{
    Bounds room = bounds_widen(bounds_of_stones(whole), whole->size, ROOM_MARGIN, ROOM_MARGIN - 1);
    Window window = window_around(room, whole->size, SMALLEST_BOARD);
    const Board *board = &fight->board;
    *fight = (LocalFight){0};
    crop(&fight->board, whole, window);

    Bounds core = NO_BOUNDS;
    if (stone == NO_POINT)
        core = bounds_of_stones(whole);
    else
        add_group(whole, stone, &(PointSet){0}, &core);
    int reach = stone == NO_POINT ? 0 : GROUP_REACH - ZONE_MARGIN;
    Bounds stakes = bounds_widen(core, whole->size, reach, EDGE_GAP);
    Bounds zone = bounds_widen(stakes, whole->size, ZONE_MARGIN, 0);
    FOR_EACH_POINT (point, board->size) {
        Point real = window_leave(window, point);
        fight->zone.has[point] = bounds_contain(zone, real) || core.right < core.left;
        if (bounds_contain(stakes, real))
            fight->stakes[point] = stone != NO_POINT                 ? SIDE_STAKE
                                   : board_at(board, point) == EMPTY ? EMPTY_STAKE
                                                                     : STONE_STAKE;
    }
    if (stone != NO_POINT)
        FOR_EACH_STONE (member, whole, stone)
            fight->stakes[window_enter(window, member)] +=
                GROUP_STAKE / (float)board_chain_size(whole, stone);
    return window;
}
