#include "engine/tactics/tactics.h"

#include "engine/tactics/eyes.h"

/* Lists the liberties after a move, stopping once there are `enough`. */
static int gather_liberties(const Board *board, Color color, Point point, int enough,
                            MoveList *found)
{
    found->count = 0;
    int best_friend = tactics_best_friend(board, color, point);
    if (best_friend > enough)
        return enough;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point beside = point + AROUND[i];
        Color there = board_at(board, beside);
        found->points[found->count] = beside;
        found->count +=
            (there == EMPTY) | ((there == opponent(color)) & (board_liberties(board, beside) == 1));
    }
    if (best_friend < 2)
        return found->count;
    Neighbours chains = board_neighbours(board, point);
    for (int i = 0; i < chains.count && found->count < enough; i++) {
        Point head = chains.heads[i];
        int count = board_liberties(board, head);
        if (board_at(board, head) != color || count == 1)
            continue;
        Point liberties[FEW_LIBERTIES];
        if (count == 2)
            board_two_liberties(board, head, liberties);
        else
            count = board_list_liberties(board, head, liberties, FEW_LIBERTIES);
        for (int k = 0; k < count; k++)
            if (liberties[k] != point)
                move_list_add(found, liberties[k]);
    }
    return found->count;
}

/* A capture also frees the points where its stones touched the chains that the move joins. */
static void gather_freed(const Board *board, Color color, Point point, MoveList *found)
{
    Neighbours chains = board_neighbours(board, point);
    for (int i = 0; i < chains.count; i++) {
        Point prey = chains.heads[i];
        if (board_at(board, prey) == color || board_liberties(board, prey) > 1)
            continue;
        for (int k = 0; k < chains.count; k++)
            if (board_at(board, chains.heads[k]) == color)
                FOR_EACH_STONE (stone, board, prey)
                    if (board_touches(board, stone, chains.heads[k]))
                        move_list_add(found, stone);
    }
}

int tactics_liberties_after(const Board *board, Color color, Point point, int enough)
{
    MoveList found;
    if (gather_liberties(board, color, point, enough, &found) >= enough)
        return enough;
    if (found.count > board_count_beside(board, point, EMPTY))
        gather_freed(board, color, point, &found);
    return found.count < enough ? found.count : enough;
}

/* Whether an enemy chain beside `stone` has an eye, or two liberties, besides `a` and `b`. Such a
 * chain gains a second eye by capturing, or should lose its outside liberties first. */
static bool touches_strong_enemy(const Board *board, Color color, Point stone, Point a, Point b)
{
    for (int i = 0; i < 4; i++) {
        Point head = board->head[stone + AROUND[i]];
        if (board_at(board, head) != opponent(color))
            continue;
        int touches_a = board_touches(board, a, head);
        int touches_b = board_touches(board, b, head) && board_at(board, b) == EMPTY;
        int outside = board_liberties(board, head) - touches_a - touches_b;
        Point other = liberties_sum(board->liberties[head]) - a * touches_a - b * touches_b;
        if (outside >= 2 || (outside == 1 && tactics_is_eye(board, opponent(color), other)))
            return true;
    }
    return false;
}

bool tactics_is_sacrifice(const Board *board, Color color, Point point)
{
    Space space = {1, {point}};
    Neighbours chains = board_neighbours(board, point);
    for (int i = 0; i < chains.count; i++) {
        if (board_at(board, chains.heads[i]) != color)
            continue;
        if (space.count + board_chain_size(board, chains.heads[i]) > BIGGEST_DEAD_SHAPE)
            return false;
        FOR_EACH_STONE (stone, board, chains.heads[i])
            space.points[space.count++] = stone;
    }
    if (space.count == 1)
        return true;

    MoveList found;
    if (gather_liberties(board, color, point, 2, &found) != 1 ||
        !(space_is_dead_shape(&space) || space_is_corner_six(&space, board)))
        return false;
    Point last = found.points[0];
    if (board_at(board, last) == EMPTY && tactics_is_eye(board, color, last) && space.count > 3)
        return false;
    for (int i = 0; i < space.count; i++)
        if (touches_strong_enemy(board, color, space.points[i], point, last))
            return false;
    return true;
}

void tactics_weak_neighbours(const Board *board, Point stone, int liberties, MoveList *heads)
{
    Color enemy = opponent(board_at(board, stone));
    FOR_EACH_STONE (member, board, stone) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            Point beside = member + AROUND[i];
            if ((board_liberties(board, beside) == liberties) & (board_at(board, beside) == enemy))
                move_list_add(heads, board->head[beside]);
        }
    }
}

void tactics_counter_captures(const Board *board, Point stone, MoveList *moves)
{
    MoveList prey;
    prey.count = 0;
    tactics_weak_neighbours(board, stone, 1, &prey);
    for (int i = 0; i < prey.count; i++) {
        Point liberty = board_last_liberty(board, prey.points[i]);
        if (!board_is_ko(board, board_at(board, stone), liberty))
            move_list_add(moves, liberty);
    }
}
