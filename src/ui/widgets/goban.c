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
    bool shades;                     /* the display can */
    bool shades_cursor, shades_last; /* the scale has no better mark for them */
} Overview;

static uint8_t lines_at(int size, Point point)
{
    return (uint8_t)((point_column(point) > 0 ? LINE_LEFT : 0) |
                     (point_column(point) < size - 1 ? LINE_RIGHT : 0) |
                     (point_row(point) < size - 1 ? LINE_UP : 0) |
                     (point_row(point) > 0 ? LINE_DOWN : 0));
}

static Ink ground_of(const Spot *spot, const Overview *overview)
{
    if (overview->shades_cursor && spot->cursor && !spot->preview && !spot->illegal)
        return INK_CURSOR_GROUND;
    if (spot->gap)
        return INK_LAST_GROUND;
    if (spot->marked)
        return INK_MARKED_GROUND;
    bool is_last = spot->last && spot->stone != EMPTY && !spot->dead;
    if (overview->shades_last && (is_last || spot->captured != EMPTY) && !spot->preview)
        return INK_LAST_GROUND;
    return spot->area;
}

static Spot spot_at(const BoardView *view, const Overview *overview, Point point)
{
    int number = overview->numbers[point];
    static const char *const counts[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "+"};
    const Board *board = &view->game->board;
    Spot spot = {
        .point = point,
        .lines = lines_at(board->size, point),
        .captured = overview->captured.has[point] && (!view->has_owners || view->likely)
                        ? opponent(board_at(board, board->last))
                        : EMPTY,
        .stone = board_at(board, point),
        .dead = view->dead.has[point],
        .last = point == board->last,
        .star = board_is_star_point(board->size, point),
        .cursor = point == view->cursor,
        .marked = view->marked.has[point],
        .gap = view->gaps.has[point],
        .likely = view->likely,
        .number = number,
        .age = game_shown_number(view->game) - number,
    };
    if (view->has_owners && (view->owner[point] != spot.stone || overview->shades))
        spot.owner = (Color)view->owner[point];
    for (int i = 0; i < view->candidate_count && spot.stone == EMPTY; i++) {
        if (view->candidates[i].move == point) {
            spot.letter = (char)('a' + i);
            spot.candidate = &view->candidates[i];
        }
    }
    if (view->labels[point].text[0])
        spot.label = view->labels[point].text;
    else if (view->liberties && board->head[point] == point)
        spot.label = counts[min_int(board_liberties(board, point), 10)];
    if (spot.cursor && view->previews && spot.stone == EMPTY && !spot.letter) {
        spot.illegal = game_check(view->game, board->to_move, point).legality != MOVE_LEGAL;
        spot.preview = !spot.illegal;
        spot.stone = spot.preview ? board->to_move : EMPTY;
    }
    spot.area = !overview->shades || spot.owner == EMPTY ? INK_WOOD
                : spot.owner == BLACK                    ? INK_BLACK_GROUND
                                                         : INK_WHITE_GROUND;
    if (view->area.has[point] && !overview->shades)
        spot.sides = (uint8_t)((view->area.has[point - 1] ? 0 : LINE_LEFT) |
                               (view->area.has[point + 1] ? 0 : LINE_RIGHT));
    else if (view->area.has[point] && spot.area == INK_WOOD)
        spot.area = INK_AREA_GROUND;
    spot.ground = overview->shades ? ground_of(&spot, overview) : INK_WOOD;
    if (overview->shades || spot.preview || spot.illegal)
        spot.owner = EMPTY;
    return spot;
}

/* At 5x2 no row of text is level with a line of the grid. The number then rests on a tick that is.
 */
static void draw_row_number(Canvas *canvas, const Layout *layout, Rect place, int number,
                            Style style)
{
    style.faces |= layout->scale == SCALE_5X2 ? FACE_UNDERLINE : 0;
    canvas_printf(canvas, place, style, "%d", number);
}

/* The row and column of `cursor` stand out, above and on the left. */
static void draw_coordinates(Canvas *canvas, const Layout *layout, Point cursor)
{
    Rect wood = layout->wood;
    int inset = layout->scale < SCALE_5X2 || layout->scale == SCALE_8X4;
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
        draw_row_number(canvas, layout, (Rect){wood.x + inset + (row < 9), y, 2, 1}, row + 1,
                        cursor && point_row(cursor) == row ? loud : quiet);
        draw_row_number(canvas, layout, (Rect){wood.x + wood.width - 2 - inset, y, 2, 1}, row + 1,
                        quiet);
    }
}

static void draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot)
{
    if (layout->scale == SCALE_PICTURE) {
        picture_draw_spot(canvas, layout, spot);
        return;
    }
    (layout->scale >= SCALE_5X2 ? large_draw_spot : small_draw_spot)(canvas, layout, spot);
    Rect cell = layout_cell(layout, spot->point);
    /* An area's shade has no seams, and that of one stone is centred. */
    Rect whole = cell;
    if (spot->ground == INK_CURSOR_GROUND ||
        (spot->ground == INK_MARKED_GROUND && spot->stone != EMPTY && layout->scale > SCALE_5X2)) {
        cell.width -= cell.width % 2 == 0;
        cell.height = min_int(cell.height, 3);
    }
    if (spot->ground != INK_WOOD)
        canvas_shade(canvas, cell, spot->ground);
    if (spot->area != INK_WOOD)
        canvas_shade(canvas, whole, spot->area);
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
    Overview overview = {.shades = has_tints,
                         .shades_cursor =
                             layout->scale >= SCALE_5X2 && layout->scale != SCALE_PICTURE,
                         .shades_last = layout->scale == SCALE_5X2};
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
