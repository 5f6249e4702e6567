#include "ui/screens/explorer_panel.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

enum { FEWEST_MOVE_ROWS = 3, TABLE_WIDTH = 25, NARROWEST_NAME = 18, NAME_INDENT = 2 };

static void draw_move(Canvas *canvas, Rect *area, const NextMove *move, int place, bool named)
{
    Rect line = rect_take(area, 1);
    Rect beside = rect_indent(line, TABLE_WIDTH);
    line.width = canvas_printf(
        canvas, line, STYLE_PLAIN, move->wins < 0 ? "%c %-4s%6d%5d%%" : "%c %-4s%6d%5d%%%4d%%",
        'a' + place, point_name(move->point).text, move->games, move->share, move->wins);
    panel_mark_candidate(canvas, line, place,
                         &(CandidateMark){move->point, -1, max_int(1, move->share), move->wins});
    if (move->name && beside.width >= NARROWEST_NAME)
        canvas_printf(canvas, beside, STYLE_DIM, "%s", move->name);
    else if (move->name && named)
        canvas_printf(canvas, rect_indent(rect_take(area, 1), NAME_INDENT), STYLE_DIM, "%s",
                      move->name);
}

/* A name has a row of its own only if the usual moves still fit. */
static void draw_moves(const ExplorerView *explorer, Canvas *canvas, Rect *area, int kept_rows)
{
    int most_rows = min_int(area->height, max_int(FEWEST_MOVE_ROWS, area->height - kept_rows));
    Rect rows = {area->x, area->y, area->width, most_rows};
    if (rows.height > FEWEST_MOVE_ROWS)
        canvas_printf(canvas, rect_take(&rows, 1), STYLE_DIM, "%-6s%6s%6s%5s",
                      color_name(explorer->mover), "games", "share", "won");
    bool named = rows.height >= 2 * min_int(explorer->count, FEWEST_MOVE_ROWS);
    for (int i = 0; i < explorer->count && rows.height > 0; i++)
        draw_move(canvas, &rows, &explorer->moves[i], i, named);
    rect_take(area, most_rows - rows.height);
}

void explorer_panel_draw(const ExplorerView *explorer, Canvas *canvas, Rect *area)
{
    const char *note = text_string(&explorer->note);
    if (area->height > FEWEST_MOVE_ROWS + 1)
        panel_wrap(canvas, area, STYLE_BOLD, explorer->heading.bytes);
    panel_wrap(canvas, area, STYLE_PLAIN, text_string(&explorer->summary));
    if (explorer->progress >= 0)
        panel_progress(canvas, rect_take(area, 1), explorer->progress);
    if (explorer->count > 0)
        draw_moves(explorer, canvas, area, canvas_count_lines(canvas, area->width, note));
    if (explorer->count == 0 || canvas_count_lines(canvas, area->width, note) <= area->height)
        panel_wrap(canvas, area, STYLE_PLAIN, note);
}
