#include "ui/widgets/goban.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/widgets/spot.h"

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

/* What the whole board has to be looked at for. */
typedef struct {
    int numbers[POINT_LIMIT];
    PointSet captured;
    bool shades;
} Overview;

static uint8_t lines_at(int size, Point point)
{
    return (uint8_t)((point_column(point) > 0 ? LINE_LEFT : 0) |
                     (point_column(point) < size - 1 ? LINE_RIGHT : 0) |
                     (point_row(point) < size - 1 ? LINE_UP : 0) |
                     (point_row(point) > 0 ? LINE_DOWN : 0));
}

static Spot spot_at(const BoardView *view, const Overview *overview, Point point)
{
    int number = overview->numbers[point];
    static const char *const counts[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "+"};
    const Board *board = &view->game->board;
    Spot spot = {
        .point = point,
        .lines = lines_at(board->size, point),
        .captured = overview->captured.has[point] && !view->has_owners
                        ? opponent(board_at(board, board->last))
                        : EMPTY,
        .stone = board_at(board, point),
        .dead = view->dead.has[point],
        .last = point == board->last,
        .star = board_is_star_point(board->size, point),
        .cursor = point == view->cursor,
        .likely = view->likely,
        .number = number,
        .age = game_shown_number(view->game) - number,
    };
    if (view->has_owners && view->owner[point] != spot.stone)
        *(overview->shades ? &spot.ground : &spot.owner) = (Color)view->owner[point];
    if (view->labels[point].text[0])
        spot.label = view->labels[point].text;
    else if (view->liberties && board->head[point] == point)
        spot.label = counts[min_int(board_liberties(board, point), 10)];
    if (spot.cursor && view->previews && spot.stone == EMPTY) {
        spot.illegal = game_check(view->game, board->to_move, point).legality != MOVE_LEGAL;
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

static void draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    if (layout->scale == SCALE_PICTURE) {
        picture_draw_spot(canvas, layout, spot);
        return;
    }
    (layout->scale >= SCALE_5X2 ? large_draw_spot : small_draw_spot)(canvas, layout, spot);
    if (spot->ground != EMPTY)
        canvas_shade(canvas, layout_cell(layout, spot->point),
                     spot->ground == BLACK ? INK_BLACK_GROUND : INK_WHITE_GROUND);
}

static void draw_board(Canvas *canvas, const Layout *layout, const BoardView *view)
{
    bool large = layout->scale >= SCALE_5X2;
    if (layout->scale == SCALE_PICTURE) {
        picture_draw_margin(canvas, layout, view->coordinates);
        return;
    }
    canvas_fill(canvas, layout->wood, ' ', (Style){INK_GRID, INK_WOOD, 0});
    /* A large cursor takes all the bytes that a move of it may send down a slow link. */
    if (view->coordinates)
        draw_coordinates(canvas, layout, large ? NO_POINT : view->cursor);
    (large ? large_draw_grid : small_draw_grid)(canvas, layout, view->game->board.size);
}

void goban_draw(Canvas *canvas, const Layout *layout, const BoardView *view)
{
    bool has_tints = layout->scale == SCALE_PICTURE ||
                     (canvas->display.palette == COLORS_FULL && canvas->display.unicode);
    Overview overview = {.shades = view->likely && has_tints};
    if (view->numbers && !view->liberties)
        number_stones(view->game, overview.numbers);
    game_find_last_captures(view->game, &overview.captured);
    draw_board(canvas, layout, view);
    FOR_EACH_POINT (shown, layout->window.side) {
        Spot spot = spot_at(view, &overview, window_leave(layout->window, shown));
        draw_spot(canvas, layout, &spot);
    }
    /* Small cells share the space between them, and there the marks come out on top. */
    const Point marked[] = {view->game->board.last, view->cursor};
    for (size_t i = 0; layout->scale < SCALE_5X2 && i < COUNT_OF(marked); i++) {
        if (marked[i] > PASS && window_contains(layout->window, marked[i])) {
            Spot spot = spot_at(view, &overview, marked[i]);
            draw_spot(canvas, layout, &spot);
        }
    }
}
