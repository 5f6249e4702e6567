/* What a move is called, by the stones around it alone. */
#include "teach/reasons/tactic.h"

#include <stdlib.h>

enum { CORNER_LINES = 6, LONGEST_EXTENSION = 5 };

static Tactic of(TacticKind kind, Point chain, Point other)
{
    return (Tactic){kind, chain, 1, other};
}

/* NO_POINT if it is off the board. */
static Point step_from(const Board *board, Point from, int across, int up)
{
    int column = point_column(from) + across;
    int row = point_row(from) + up;
    return column >= 0 && row >= 0 && column < board->size && row < board->size
               ? point_at(column, row)
               : NO_POINT;
}

/* A move between two chains of `color`, which nothing else joins there. */
static Tactic find_between(const Board *board, Point move, Color color, TacticKind kind)
{
    for (int i = 0; i < 4; i++) {
        for (int k = i + 1; k < 4; k++) {
            Point one = move + AROUND[i];
            Point other = move + AROUND[k];
            if (board_at(board, one) != color || board_at(board, other) != color ||
                board->head[one] == board->head[other])
                continue;
            bool opposite = k == i + 2;
            if (!opposite && board_at(board, one + AROUND[k]) == opponent(color))
                return of(kind, one, other);
            if (opposite &&
                (kind == TACTIC_CUTS || board_count_beside(board, move, opponent(color))))
                return of(kind == TACTIC_CUTS ? TACTIC_PUSHES_BETWEEN : kind, one, other);
        }
    }
    return (Tactic){0};
}

static Tactic find_contact(const Board *board, Point move)
{
    Color color = board->to_move;
    int friends = board_count_beside(board, move, color);
    Tactic found = {0};
    for (int i = 0; i < 4; i++) {
        Point enemy = move + AROUND[i];
        if (board_at(board, enemy) != opponent(color))
            continue;
        Point left = AROUND[(i + 1) % 4];
        bool flanked =
            board_at(board, enemy + left) == color || board_at(board, enemy - left) == color;
        if (friends > 0 && board_at(board, enemy + AROUND[i]) == opponent(color))
            return of(TACTIC_BLOCKS, enemy, NO_POINT);
        if (friends == 0 && flanked)
            return of(TACTIC_HANE, enemy, NO_POINT);
        if (friends > 0)
            found = of(TACTIC_PUSHES, enemy, NO_POINT);
        else if (board_count_diagonal(board, move, color) == 0 &&
                 board_count_beside(board, move, opponent(color)) == 1)
            found = of(TACTIC_ATTACHES, enemy, NO_POINT);
    }
    return found;
}

/* In lines from the nearer edge, from 0. */
static int across_from_edge(const Board *board, int coordinate)
{
    return min_int(coordinate, board->size - 1 - coordinate);
}

static bool is_corner_point(const Board *board, Point point)
{
    int across = across_from_edge(board, point_column(point));
    int up = across_from_edge(board, point_row(point));
    return min_int(across, up) >= 2 && across + up <= 6;
}

static Tactic find_corner(const Board *board, Point move)
{
    int last = board->size - 1;
    int lines = min_int(CORNER_LINES, last / 2 - 1);
    Point corner =
        point_at(2 * point_column(move) > last ? last : 0, 2 * point_row(move) > last ? last : 0);
    if (!point_is_within(move, corner, lines) || point_edge_distance(move, board->size) < 2)
        return (Tactic){0};
    Point stone = NO_POINT;
    FOR_EACH_POINT (point, board->size) {
        bool inside = point_is_within(point, corner, lines);
        if (board_at(board, point) == EMPTY || (!inside && !point_is_within(point, move, 2)))
            continue;
        if (stone != NO_POINT || !inside)
            return (Tactic){0};
        stone = point;
    }
    if (stone == NO_POINT)
        return of(is_corner_point(board, move) ? TACTIC_EMPTY_CORNER : TACTIC_NONE, move, NO_POINT);
    if (!is_corner_point(board, stone) || point_edge_distance(move, board->size) > 3)
        return (Tactic){0};
    bool is_enemy = board_at(board, stone) != board->to_move;
    if (is_enemy && point_distance(move, corner) == 2 &&
        point_edge_distance(stone, board->size) == 3)
        return of(TACTIC_THREE_THREE, stone, NO_POINT);
    if (point_distance(move, stone) < 2 || point_distance(move, stone) > 3)
        return (Tactic){0};
    return of(is_enemy ? TACTIC_APPROACHES : TACTIC_ENCLOSES, stone, NO_POINT);
}

/* Whether the rectangle from a move to a stone has no other. */
static bool is_clear(const Board *board, Point move, int across, int up)
{
    for (int column = min_int(0, across); column <= max_int(0, across); column++)
        for (int row = min_int(0, up); row <= max_int(0, up); row++)
            if ((column != across || row != up) &&
                board_at(board, step_from(board, move, column, row)) != EMPTY)
                return false;
    return true;
}

static TacticKind kind_of_step(const Board *board, Point move, int across, int up)
{
    int longer = max_int(abs(across), abs(up));
    int shorter = min_int(abs(across), abs(up));
    int height =
        across_from_edge(board, abs(across) > abs(up) ? point_row(move) : point_column(move));
    if (longer <= 2 && shorter <= 1)
        return longer == 1 ? (shorter ? TACTIC_DIAGONAL : TACTIC_EXTENDS)
                           : (shorter ? TACTIC_KNIGHTS_MOVE : TACTIC_JUMPS);
    int from_height = point_edge_distance(step_from(board, move, across, up), board->size);
    return shorter <= 1 && (height == 2 || height == 3) && from_height <= 3 &&
                   board_count_diagonal(board, move, EMPTY) == 4
               ? TACTIC_SIDE_EXTENSION
               : TACTIC_NONE;
}

/* From the nearest friend. */
static Tactic find_step(const Board *board, Point move)
{
    Tactic nearest = {0};
    int least = INT32_MAX;
    for (int across = -LONGEST_EXTENSION; across <= LONGEST_EXTENSION; across++) {
        for (int up = -LONGEST_EXTENSION; up <= LONGEST_EXTENSION; up++) {
            Point from = step_from(board, move, across, up);
            if (board_at(board, from) != board->to_move || across * across + up * up >= least)
                continue;
            least = across * across + up * up;
            nearest = is_clear(board, move, across, up)
                          ? of(kind_of_step(board, move, across, up), from, NO_POINT)
                          : (Tactic){0};
        }
    }
    return nearest;
}

Tactic shape_find(const Board *board, Point move)
{
    if (move <= PASS || board_at(board, move) != EMPTY)
        return (Tactic){0};
    Tactic found = find_between(board, move, opponent(board->to_move), TACTIC_CUTS);
    if (found.kind != TACTIC_CUTS) {
        Tactic connects = find_between(board, move, board->to_move, TACTIC_CONNECTS);
        found = connects.kind == TACTIC_NONE ? found : connects;
    }
    if (found.kind != TACTIC_NONE)
        return found;
    if (board_count_beside(board, move, opponent(board->to_move)) > 0)
        return find_contact(board, move);
    found = find_corner(board, move);
    return found.kind != TACTIC_NONE ? found : find_step(board, move);
}
