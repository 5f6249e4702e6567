#include "ui/widgets/spot.h"

#include "base/numbers.h"

Point goban_step(Window window, Point cursor, Action direction)
{
    int column = point_column(cursor) + (direction == ACTION_RIGHT) - (direction == ACTION_LEFT);
    int row = point_row(cursor) + (direction == ACTION_UP) - (direction == ACTION_DOWN);
    return point_at(clamp_int(column, window.column, window.column + window.side - 1),
                    clamp_int(row, window.row, window.row + window.side - 1));
}

/* The number of the move that played each stone, back to the last setup. */
static void number_stones(const Game *game, int numbers[POINT_LIMIT])
{
    for (size_t i = game->length - 1; i > 0; i--) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        if (node->edit_count > 0)
            break;
        if (numbers[node->point] == 0 && board_at(&game->board, node->point) == node->mover)
            numbers[node->point] = game->line[i].shown;
    }
}

static Spot spot_at(const Goban *goban, Point point, int number)
{
    static const char *const counts[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "+"};
    const Board *board = &goban->game->board;
    Spot spot = {
        .point = point,
        .stone = board_at(board, point),
        .dead = goban->dead && goban->dead->has[point],
        .last = point == board->last,
        .star = board_is_star_point(board->size, point),
        .cursor = point == goban->cursor,
        .number = number,
        .age = game_shown_number(goban->game) - number,
    };
    if (goban->owner && goban->owner[point] != spot.stone)
        spot.owner = (Color)goban->owner[point];
    if (goban->labels && goban->labels[point].text[0])
        spot.label = goban->labels[point].text;
    else if (goban->liberties && board->head[point] == point)
        spot.label = counts[min_int(board_liberties(board, point), 10)];
    if (spot.cursor && goban->previews && spot.stone == EMPTY) {
        spot.illegal = game_check(goban->game, board->to_move, point).legality != MOVE_LEGAL;
        spot.preview = !spot.illegal;
        spot.stone = spot.preview ? board->to_move : EMPTY;
        spot.owner = EMPTY;
    }
    return spot;
}

/* The row and column of `cursor` stand out, above and on the left. */
static void draw_coordinates(Canvas *canvas, const Layout *layout, Point cursor)
{
    Rect wood = layout->wood;
    int inset = layout->scale < SCALE_5X2 || layout->scale == SCALE_9X4;
    Style quiet = {INK_GRID, INK_WOOD, 0};
    Style loud = {INK_BLACK, INK_WOOD, canvas->display.palette == COLORS_FULL ? 0 : FACE_REVERSE};
    for (int i = 0; i < layout->window.side; i++) {
        int column = layout->window.column + i;
        int row = layout->window.row + i;
        int x = 0;
        int y = 0;
        layout_centre(layout, point_at(column, row), &x, &y);
        Rune letter = (Rune)column_letter(column);
        canvas_put(canvas, x, wood.y, letter,
                   cursor && point_column(cursor) == column ? loud : quiet);
        if (layout->letters_below)
            canvas_put(canvas, x, wood.y + wood.height - 1, letter, quiet);
        canvas_printf(canvas, (Rect){wood.x + inset + (row < 9), y, 2, 1},
                      cursor && point_row(cursor) == row ? loud : quiet, "%d", row + 1);
        canvas_printf(canvas, (Rect){wood.x + wood.width - 2 - inset, y, 2, 1}, quiet, "%d",
                      row + 1);
    }
}

void goban_draw(Canvas *canvas, const Layout *layout, const Goban *goban)
{
    bool large = layout->scale >= SCALE_5X2;
    void (*draw_spot)(Canvas *, const Layout *, const Spot *) =
        large ? large_draw_spot : small_draw_spot;
    canvas_fill(canvas, layout->wood, ' ', (Style){INK_GRID, INK_WOOD, 0});
    /* A large cursor takes all the bytes that a move of it may send down a slow link. */
    if (goban->coordinates)
        draw_coordinates(canvas, layout, large ? NO_POINT : goban->cursor);
    (large ? large_draw_grid : small_draw_grid)(canvas, layout, goban->game->board.size);

    int numbers[POINT_LIMIT] = {0};
    if (goban->numbers)
        number_stones(goban->game, numbers);
    FOR_EACH_POINT (shown, layout->window.side) {
        Point point = window_leave(layout->window, shown);
        Spot spot = spot_at(goban, point, numbers[point]);
        draw_spot(canvas, layout, &spot);
    }
    /* Small cells share the space between them, and there the cursor comes out on top. */
    if (window_contains(layout->window, goban->cursor)) {
        Spot spot = spot_at(goban, goban->cursor, numbers[goban->cursor]);
        draw_spot(canvas, layout, &spot);
    }
}
