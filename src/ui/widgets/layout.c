#include "ui/widgets/layout.h"

#include "base/numbers.h"

enum {
    PANEL_NARROWEST = 26,
    PANEL_WIDEST = 40,
    PANEL_SHORTEST = 19, /* it is taller than a small board if there is room */
    PANEL_GAP = 2,
    COMPACT_PANEL_ROWS = 3,
    WORDY_PANEL_ROWS = 10,
    FOOTER_ROWS = 2, /* at the least: one for the message and one for buttons */
    NARROWEST = 32,
    SHORTEST_PAGE = 14,
    PAGE_WIDEST = 84,
    PAGE_TALLEST = 32,
    ROOMY_FOOTER = 78, /* columns that hold most messages in a line, and the buttons in two */
};

static const struct {
    int width, height;
    int margin; /* from the edge of the wood to the centre of the first point */
} cells[] = {
    [SCALE_2X1] = {2, 1, 4}, [SCALE_4X2] = {4, 2, 5}, [SCALE_5X2] = {5, 2, 5},
    [SCALE_6X3] = {6, 3, 5}, [SCALE_9X4] = {9, 4, 7},
};

static int wood_width(Scale scale, int size)
{
    return (size - 1) * cells[scale].width + 1 + 2 * cells[scale].margin;
}

/* Without the letters below, which are the first thing to go. */
static int wood_height(Scale scale, int size)
{
    return size * cells[scale].height + (scale != SCALE_4X2);
}

static bool fits_beside(const Canvas *canvas, Scale scale, int size)
{
    return wood_width(scale, size) + PANEL_GAP + PANEL_NARROWEST <= canvas->width &&
           max_int(wood_height(scale, size), SHORTEST_PAGE) + FOOTER_ROWS <= canvas->height;
}

static bool fits_above(const Canvas *canvas, Scale scale, int size)
{
    return max_int(wood_width(scale, size), NARROWEST) <= canvas->width &&
           wood_height(scale, size) + COMPACT_PANEL_ROWS + FOOTER_ROWS <= canvas->height;
}

static Scale choose_scale(const Canvas *canvas, int size, bool small_stones)
{
    /* Large stones are drawn with block characters in colours that only a full palette has. */
    bool blocks = canvas->display.unicode && canvas->display.palette == COLORS_FULL;
    Scale largest = blocks ? SCALE_9X4 : SCALE_4X2;
    Scale smallest = blocks ? SCALE_5X2 : SCALE_4X2;
    bool wide = fits_beside(canvas, SCALE_2X1, size);
    for (Scale scale = largest; !small_stones && scale >= smallest; scale--)
        if (fits_beside(canvas, scale, size) ||
            ((!wide || canvas->width < 2 * canvas->height) && fits_above(canvas, scale, size)))
            return scale;
    return SCALE_2X1;
}

/* Gives out as many of the spare rows as are wanted and left. */
static int spend(int *spare, int wanted)
{
    int rows = clamp_int(wanted, 0, *spare);
    *spare -= rows;
    return rows;
}

/* Centres a body with the footer under it, growing the footer into the spare rows. */
static void place(Layout *layout, const Canvas *canvas, int width, int height, int spare)
{
    int footer_width = min_int(canvas->width - 1, max_int(width, ROOMY_FOOTER + 1));
    int message_rows = 1 + spend(&spare, footer_width < ROOMY_FOOTER);
    int button_rows = layout->buttons.height + spend(&spare, 1 + (footer_width < ROOMY_FOOTER));
    int gap = spend(&spare, 1);
    layout->body = (Rect){(canvas->width - width) / 2, spare / 2, width, height};
    Rect footer = {(canvas->width - footer_width + 1) / 2, layout->body.y + height + gap,
                   footer_width, message_rows + button_rows};
    layout->message = rect_take(&footer, message_rows);
    layout->buttons = footer;
    layout->fits = true;
}

static void lay_out_page(Layout *layout, const Canvas *canvas)
{
    layout->needed_width = NARROWEST;
    layout->needed_height = SHORTEST_PAGE + FOOTER_ROWS;
    if (canvas->width < layout->needed_width || canvas->height < layout->needed_height)
        return;
    int width = min_int(canvas->width - 2, PAGE_WIDEST);
    int spare = canvas->height - FOOTER_ROWS - SHORTEST_PAGE;
    layout->buttons.height += spend(&spare, width < ROOMY_FOOTER);
    int height = SHORTEST_PAGE + spend(&spare, min_int(spare - 1, PAGE_TALLEST - SHORTEST_PAGE));
    place(layout, canvas, width, height, spare);
}

static void lay_out_board(Layout *layout, const Canvas *canvas, bool small_stones, bool wordy)
{
    int size = layout->window.side;
    Scale scale = choose_scale(canvas, size, small_stones);
    if (wordy && !fits_beside(canvas, scale, size) &&
        wood_height(scale, size) + WORDY_PANEL_ROWS > canvas->height)
        scale = SCALE_2X1;
    int width = wood_width(scale, size);
    int height = wood_height(scale, size);
    layout->compact = !fits_beside(canvas, scale, size);
    if (layout->compact && !fits_above(canvas, scale, size)) {
        bool low = canvas->height < height + COMPACT_PANEL_ROWS + FOOTER_ROWS;
        bool beside = low && height >= SHORTEST_PAGE && canvas->width >= width;
        layout->needed_width =
            beside ? width + PANEL_GAP + PANEL_NARROWEST : max_int(width, NARROWEST);
        layout->needed_height = height + FOOTER_ROWS + (beside ? 0 : COMPACT_PANEL_ROWS);
        return;
    }

    int body_height =
        layout->compact ? height + COMPACT_PANEL_ROWS : max_int(height, SHORTEST_PAGE);
    int spare = canvas->height - FOOTER_ROWS - body_height;
    layout->buttons.height += spend(&spare, 1);
    int panel_rows = COMPACT_PANEL_ROWS;
    if (layout->compact && wordy)
        panel_rows += spend(&spare, min_int(spare - 1, WORDY_PANEL_ROWS - COMPACT_PANEL_ROWS));
    body_height += panel_rows - COMPACT_PANEL_ROWS;
    layout->letters_below = !(layout->compact && wordy) && spend(&spare, 1) > 0;
    height += layout->letters_below;
    body_height += layout->letters_below;
    if (!layout->compact)
        body_height += spend(&spare, PANEL_SHORTEST - body_height);
    int panel_width = min_int(canvas->width - width - PANEL_GAP, PANEL_WIDEST);
    place(layout, canvas,
          layout->compact ? max_int(width, min_int(canvas->width - 2, PAGE_WIDEST))
                          : width + PANEL_GAP + panel_width,
          body_height, spare);

    Rect body = layout->body;
    layout->wood =
        (Rect){body.x + (layout->compact ? (body.width - width) / 2 : 0), body.y, width, height};
    layout->panel = layout->compact ? (Rect){body.x, body.y + height, body.width, panel_rows}
                                    : rect_indent(body, width + PANEL_GAP);
    layout->scale = scale;
    layout->cell_width = cells[scale].width;
    layout->cell_height = cells[scale].height;
    layout->left = layout->wood.x + cells[scale].margin;
    layout->top = layout->wood.y + 1 + (cells[scale].height - 1) / 2;
}

Layout layout_compute(const Canvas *canvas, Window window, bool small_stones, bool wordy)
{
    Layout layout = {.window = window, .buttons.height = 1};
    if (window.side == 0)
        lay_out_page(&layout, canvas);
    else
        lay_out_board(&layout, canvas, small_stones, wordy);
    return layout;
}

void layout_centre(const Layout *layout, Point point, int *x, int *y)
{
    point = window_enter(layout->window, point);
    *x = layout->left + point_column(point) * layout->cell_width;
    *y = layout->top + (layout->window.side - 1 - point_row(point)) * layout->cell_height;
}

Rect layout_cell(const Layout *layout, Point point)
{
    Rect cell = {0, 0, layout->cell_width, layout->cell_height};
    layout_centre(layout, point, &cell.x, &cell.y);
    cell.x -= (cell.width - 1) / 2;
    cell.y -= (cell.height - 1) / 2;
    return cell;
}

Point layout_point_at(const Layout *layout, int x, int y)
{
    Window window = layout->window;
    if (!layout->fits || window.side == 0)
        return NO_POINT;
    Rect first = layout_cell(layout, window_leave(window, point_at(0, window.side - 1)));
    if (!rect_contains(
            (Rect){first.x, first.y, first.width * window.side, first.height * window.side}, x, y))
        return NO_POINT;
    return window_leave(window, point_at((x - first.x) / first.width,
                                         window.side - 1 - (y - first.y) / first.height));
}
