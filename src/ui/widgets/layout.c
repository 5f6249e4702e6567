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
    MOST_BUTTON_ROWS = 2,
    PICTURE_MARGIN = 3,
    MOST_TILE_ROWS = 4,
    LARGEST_TILE = 128, /* pixels */
    NARROWEST = 32,
    SHORTEST_PAGE = 14,
    PAGE_WIDEST = 84,
    PAGE_TALLEST = 32,
    ROOMY_FOOTER = 78, /* columns that hold most messages in a line, and the buttons in two */
};

typedef struct {
    Scale scale;
    int width, height;
    int margin; /* from the edge of the wood to the centre of the first point */
} Pitch;

static const Pitch pitches[] = {
    {SCALE_2X1, 2, 1, 4}, {SCALE_4X2, 4, 2, 5}, {SCALE_5X2, 5, 2, 5},
    {SCALE_6X3, 6, 3, 5}, {SCALE_8X4, 8, 4, 7},
};

static Pitch picture_pitch(Display display, int rows)
{
    int columns = (rows * display.cell_height + display.cell_width / 2) / display.cell_width;
    return (Pitch){SCALE_PICTURE, columns, rows, PICTURE_MARGIN + (columns - 1) / 2};
}

static int wood_width(Pitch pitch, int size)
{
    if (pitch.scale == SCALE_PICTURE)
        return size * pitch.width + 2 * PICTURE_MARGIN;
    return (size - 1) * pitch.width + 1 + 2 * pitch.margin;
}

/* Without the letters below, which are the first thing to go. */
static int wood_height(Pitch pitch, int size)
{
    return size * pitch.height + (pitch.scale != SCALE_4X2) + (pitch.scale == SCALE_8X4);
}

static bool fits_beside(const Canvas *canvas, Pitch pitch, int size)
{
    return wood_width(pitch, size) + PANEL_GAP + PANEL_NARROWEST <= canvas->width &&
           max_int(wood_height(pitch, size), SHORTEST_PAGE) + FOOTER_ROWS <= canvas->height;
}

static bool fits_above(const Canvas *canvas, Pitch pitch, int size)
{
    return max_int(wood_width(pitch, size), NARROWEST) <= canvas->width &&
           wood_height(pitch, size) + COMPACT_PANEL_ROWS + FOOTER_ROWS <= canvas->height;
}

/* The panel goes under the board only in a window that is tall, or has no room beside any. */
static bool suits(const Canvas *canvas, Pitch pitch, int size, bool wordy)
{
    bool wide =
        fits_beside(canvas, pitches[SCALE_2X1], size) && canvas->width >= 2 * canvas->height;
    return fits_beside(canvas, pitch, size) ||
           (!wide && fits_above(canvas, pitch, size) &&
            (!wordy || pitch.height == 1 ||
             wood_height(pitch, size) + WORDY_PANEL_ROWS <= canvas->height));
}

static Pitch choose_pitch(const Canvas *canvas, int size, StoneStyle stones, bool wordy)
{
    Display display = canvas->display;
    if (stones == STONES_PICTURE && display.cell_width > 0)
        for (int rows = clamp_int(LARGEST_TILE / display.cell_height, 1, MOST_TILE_ROWS); rows > 0;
             rows--)
            if (suits(canvas, picture_pitch(display, rows), size, wordy))
                return picture_pitch(display, rows);
    /* Large stones are drawn with block characters in colours that only a full palette has. */
    bool blocks = display.unicode && display.palette == COLORS_FULL;
    Scale largest = blocks ? SCALE_8X4 : SCALE_4X2;
    Scale smallest = blocks ? SCALE_5X2 : SCALE_4X2;
    for (Scale scale = largest; stones != STONES_SMALL && scale >= smallest; scale--)
        if (suits(canvas, pitches[scale], size, wordy))
            return pitches[scale];
    return pitches[SCALE_2X1];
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
    int button_rows =
        layout->buttons.height + spend(&spare, MOST_BUTTON_ROWS - layout->buttons.height);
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

static void lay_out_board(Layout *layout, const Canvas *canvas, StoneStyle stones, bool wordy)
{
    int size = layout->window.side;
    Pitch pitch = choose_pitch(canvas, size, stones, wordy);
    int width = wood_width(pitch, size);
    int height = wood_height(pitch, size);
    layout->compact = !fits_beside(canvas, pitch, size);
    if (layout->compact && !fits_above(canvas, pitch, size)) {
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
    layout->scale = pitch.scale;
    layout->cell_width = pitch.width;
    layout->cell_height = pitch.height;
    layout->left = layout->wood.x + pitch.margin;
    layout->top = layout->wood.y + 1 + (pitch.height - 1) / 2 + (pitch.scale == SCALE_8X4);
}

Layout layout_compute(const Canvas *canvas, Window window, StoneStyle stones, bool wordy)
{
    Layout layout = {.window = window, .buttons.height = 1};
    if (window.side == 0)
        lay_out_page(&layout, canvas);
    else
        lay_out_board(&layout, canvas, stones, wordy);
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
