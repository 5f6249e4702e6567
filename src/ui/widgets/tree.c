#include "ui/widgets/tree.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/widgets/goban.h"

#include <stdlib.h>

/* Beyond so many nodes, only the way to the current one is laid out. */
enum { MOST_COLUMNS = 40, MOST_PLACED = 4000 };

typedef struct {
    NodeId node;
    int column, row;
    int parent_row;
} Placed;

typedef struct {
    const Game *game;
    size_t first; /* the step of the line that is in the first column */
    int columns;
    int lowest[MOST_COLUMNS]; /* the last row in use, by column */
    Placed *placed;
    size_t count, capacity;
    int rows, current_row;
} TreeMap;

static bool is_on_line(const TreeMap *map, NodeId node, int column)
{
    size_t step = map->first + (size_t)column;
    return step < map->game->length && map->game->line[step].node == node;
}

/* The first row in which a branch has room for its own first children, and for its stem. */
static int free_row(const TreeMap *map, NodeId node, int column)
{
    int row = map->lowest[column - 1] + 1;
    for (; node != NO_NODE && column < map->columns; node = map->game->tree.nodes[node].child)
        row = max_int(row, map->lowest[column++] + 1);
    return row;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MOST_COLUMNS deep */
static void place(TreeMap *map, Placed here)
{
    const Node *nodes = map->game->tree.nodes;
    map->placed = memory_reserve(map->placed, &map->capacity, map->count + 1, sizeof here);
    map->placed[map->count++] = here;
    map->lowest[here.column] = here.row;
    map->rows = max_int(map->rows, here.row + 1);
    if (here.node == game_node(map->game))
        map->current_row = here.row;
    NodeId child = here.column + 1 < map->columns ? nodes[here.node].child : NO_NODE;
    for (; child != NO_NODE; child = nodes[child].sibling) {
        if (map->count >= MOST_PLACED && !is_on_line(map, child, here.column + 1))
            continue;
        int row =
            child == nodes[here.node].child ? here.row : free_row(map, child, here.column + 1);
        map->lowest[here.column] = row;
        place(map, (Placed){child, here.column + 1, row, here.row});
    }
}

static void put(Canvas *canvas, Rect rect, int x, int y, Cell cell)
{
    if (rect_contains(rect, rect.x + x, rect.y + y))
        canvas_put(canvas, rect.x + x, rect.y + y, cell.rune, cell.style);
}

static Cell line_cell(const Canvas *canvas, Rune rune, char ascii)
{
    Style style = {INK_GRID, INK_WOOD, 0};
    return (Cell){canvas->display.unicode ? rune : (Rune)ascii, style};
}

static void draw_links(Canvas *canvas, Rect rect, const TreeMap *map, const Placed *at, int top)
{
    const Node *node = &map->game->tree.nodes[at->node];
    int x = 2 * at->column + 1;
    if (at->node != ROOT)
        put(canvas, rect, x - 1, at->row - top, line_cell(canvas, U'─', '-'));
    if (node->child != NO_NODE)
        put(canvas, rect, x + 1, at->row - top, line_cell(canvas, U'─', '-'));
    if (at->row == at->parent_row)
        return;
    for (int row = max_int(at->parent_row + 1, top); row < at->row && row < top + rect.height;
         row++)
        put(canvas, rect, x - 2, row - top, line_cell(canvas, U'│', '|'));
    put(canvas, rect, x - 2, at->row - top,
        line_cell(canvas, node->sibling == NO_NODE ? U'└' : U'├', '+'));
}

static void draw_node(Canvas *canvas, Rect rect, const TreeMap *map, const Placed *at, int top)
{
    Color mover = (Color)map->game->tree.nodes[at->node].mover;
    Cell cell =
        mover == EMPTY ? line_cell(canvas, U'◇', '*') : goban_small_cell(canvas->display, mover);
    int x = 2 * at->column + 1;
    int y = at->row - top;
    /* In letters, X and O are kept for the board alone. */
    if (mover != EMPTY && goban_uses_letters(canvas->display))
        cell.rune = (Rune)color_name(mover)[0];
    put(canvas, rect, x, y, cell);
    if (at->node == game_node(map->game)) {
        put(canvas, rect, x - 1, y, (Cell){'[', {INK_CURSOR, INK_WOOD, FACE_BOLD}});
        put(canvas, rect, x + 1, y, (Cell){']', {INK_CURSOR, INK_WOOD, FACE_BOLD}});
    }
    if (y >= 0 && y < rect.height)
        canvas_add_hotspot(canvas, (Rect){rect.x + x - 1, rect.y + y, 2, 1}, ACTION_GO_TO_NODE,
                           (int)at->node);
}

void tree_draw(Canvas *canvas, Rect *area, int most_rows, const Game *game)
{
    TreeMap map = {.game = game, .columns = clamp_int((area->width - 2) / 2, 1, MOST_COLUMNS)};
    size_t before = (size_t)map.columns / 2;
    map.first = game->length - 1 > before ? game->length - 1 - before : 0;
    for (int i = 0; i < map.columns; i++)
        map.lowest[i] = -1;
    place(&map, (Placed){game->line[map.first].node, 0, 0, 0});

    Rect rect = rect_take(area, min_int(map.rows, most_rows));
    int top = clamp_int(map.current_row - rect.height / 2, 0, map.rows - rect.height);
    rect.width = 2 * map.columns + 1;
    canvas_fill(canvas, rect, ' ', (Style){INK_GRID, INK_WOOD, 0});
    /* From the last, so that a fork is drawn over the stems that pass it. */
    for (size_t i = map.count; i-- > 0;)
        draw_links(canvas, rect, &map, &map.placed[i], top);
    for (size_t i = 0; i < map.count; i++)
        draw_node(canvas, rect, &map, &map.placed[i], top);
    free(map.placed);
}
