#include "support/naive.h"

typedef struct {
    bool seen[BOARD_MAX][BOARD_MAX];
    int liberties, stones;
} Flood;

static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static bool is_on(const Naive *board, int column, int row)
{
    return column >= 0 && row >= 0 && column < board->size && row < board->size;
}

static void flood(const Naive *board, Flood *found, int color, int column, int row)
{
    if (!is_on(board, column, row) || found->seen[column][row])
        return;
    found->seen[column][row] = true;
    found->liberties += board->stones[column][row] == EMPTY;
    if (board->stones[column][row] != color)
        return;
    found->stones++;
    for (int i = 0; i < 4; i++)
        flood(board, found, color, column + steps[i][0], row + steps[i][1]);
}

int naive_liberties(const Naive *board, int column, int row, int *stones)
{
    Flood found = {0};
    flood(board, &found, board->stones[column][row], column, row);
    *stones = found.stones;
    return found.liberties;
}

static int lift(Naive *board, int color, int column, int row)
{
    if (!is_on(board, column, row) || board->stones[column][row] != color)
        return 0;
    board->stones[column][row] = EMPTY;
    int lifted = 1;
    for (int i = 0; i < 4; i++)
        lifted += lift(board, color, column + steps[i][0], row + steps[i][1]);
    return lifted;
}

int naive_play(Naive *board, Color color, int column, int row)
{
    if (board->stones[column][row] != EMPTY)
        return -1;
    board->stones[column][row] = (uint8_t)color;
    int captured = 0;
    int stones = 0;
    for (int i = 0; i < 4; i++) {
        int x = column + steps[i][0];
        int y = row + steps[i][1];
        if (is_on(board, x, y) && board->stones[x][y] == opponent(color) &&
            naive_liberties(board, x, y, &stones) == 0)
            captured += lift(board, opponent(color), x, y);
    }
    if (naive_liberties(board, column, row, &stones) > 0)
        return captured;
    board->stones[column][row] = EMPTY;
    return -1;
}
