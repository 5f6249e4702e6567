#include "ui/widgets/graph.h"

#include "base/numbers.h"
#include "teach/review/findings.h"

#include <stdio.h>

enum { SCALE_STEP = 10, EIGHTHS = 8, SCALE_WIDTH = 6, NARROWEST = 20 };

typedef struct {
    int count;
    bool in_points;                      /* or else a lead is the excess of a chance over even */
    float leads[REVIEW_MOVE_LIMIT + 1];  /* 0 where it is not known yet */
    float losses[REVIEW_MOVE_LIMIT + 1]; /* 0 unless the move is a mistake */
} Series;

_Static_assert((int)CURVE_MOVE_LIMIT <= (int)REVIEW_MOVE_LIMIT, "room for a curve");

/* The lead that a full bar stands for. */
static int scale_of(const Series *series)
{
    float most = series->in_points ? 1 : EVEN_CHANCE;
    for (int i = 0; i < series->count; i++)
        most = fmaxf(most, fabsf(series->leads[i]));
    return (int)ceilf(most / SCALE_STEP) * SCALE_STEP;
}

/* One cell of a bar, filled so many eighths from the middle of the graph. */
static Cell bar_cell(Display display, Color side, int eighths)
{
    Style wood = {side == BLACK ? INK_BLACK : INK_WHITE, INK_WOOD, 0};
    if (display.unicode && display.palette == COLORS_FULL) {
        if (eighths == 0 || side == BLACK)
            return (Cell){eighths ? U'▁' + (Rune)eighths - 1 : ' ', wood};
        /* There are no upper eighth-blocks, so these are the lower ones with colours swapped. */
        return (Cell){eighths == EIGHTHS ? ' ' : U'█' - (Rune)eighths, {INK_WOOD, INK_WHITE, 0}};
    }
    static const Rune shapes[2][2][3] = {{{' ', '.', '#'}, {' ', '\'', '#'}},
                                         {{' ', U'▄', U'█'}, {' ', U'▀', U'█'}}};
    return (Cell){shapes[display.unicode][side == WHITE][(eighths > 0) + (eighths > 5)],
                  STYLE_PLAIN};
}

static void draw_bar(Canvas *canvas, int x, int top, int half, float share)
{
    int length = (int)lroundf(fabsf(share) * (float)(half * EIGHTHS));
    for (int row = 0; row < 2 * half; row++) {
        Color side = row < half ? BLACK : WHITE;
        int from_middle = side == BLACK ? half - 1 - row : row - half;
        int eighths = (share > 0) == (side == BLACK) ? length - from_middle * EIGHTHS : 0;
        Cell cell = bar_cell(canvas->display, side, clamp_int(eighths, 0, EIGHTHS));
        if (row == half - 1 && cell.rune == ' ') {
            cell.style.faces = FACE_UNDERLINE;
            cell.style.fore = cell.style.back == INK_WOOD ? INK_GRID : INK_PLAIN;
        }
        canvas_put(canvas, x, top + row, cell.rune, cell.style);
    }
}

/* The zero stands on the row whose underline is the zero line. */
static void draw_scale(Canvas *canvas, Rect rect, int half, int scale, bool in_points)
{
    Rect line = {rect.x, rect.y + half - 1, SCALE_WIDTH - 1, 1};
    canvas_printf(canvas, line, (Style){INK_DIM, INK_PLAIN, FACE_UNDERLINE}, "%5s",
                  in_points ? "0" : "50%");
    for (int side = 0; side < 2; side++) {
        char label[16];
        snprintf(label, sizeof label, in_points ? "%c+%d" : "%c%d%%", side ? 'W' : 'B',
                 in_points ? scale : 2 * EVEN_CHANCE);
        line.y = rect.y + side * (2 * half - 1);
        canvas_printf(canvas, line,
                      (Style){INK_DIM, INK_PLAIN, line.y == rect.y + half - 1 ? FACE_UNDERLINE : 0},
                      "%5s", label);
    }
}

static void draw(Canvas *canvas, Rect rect, const Series *series, int current)
{
    int half = (rect.height - 1) / 2;
    int count = series->count;
    int scale = scale_of(series);
    if (rect.width >= NARROWEST) {
        draw_scale(canvas, rect, half, scale, series->in_points);
        rect = rect_indent(rect, SCALE_WIDTH);
    }
    for (int column = 0; column < rect.width; column++) {
        int first = column * count / rect.width;
        int last = max_int(first, (column + 1) * count / rect.width - 1);
        int chosen = last;
        for (int number = first; number < last; number++)
            if (series->losses[number] > series->losses[chosen])
                chosen = number;
        int x = rect.x + column;
        draw_bar(canvas, x, rect.y, half, series->leads[chosen] / (float)scale);
        if (current >= first && current <= last)
            canvas_put(canvas, x, rect.y + 2 * half, '^', STYLE_ACCENT);
        else if (series->losses[chosen] > 0)
            canvas_put(canvas, x, rect.y + 2 * half, '!', STYLE_WARNING);
        canvas_add_hotspot(canvas, (Rect){x, rect.y, 1, rect.height}, ACTION_PICK, chosen);
    }
}

void graph_draw_review(Canvas *canvas, Rect rect, const Review *review, int current)
{
    Series series = {.count = review->moves + 1, .in_points = review->in_points};
    for (int number = 0; number < review->read; number++) {
        series.leads[number] = review->reviewed[number].lead;
        if (findings_is_mistake(review, number))
            series.losses[number] = review_loss(review, number);
    }
    draw(canvas, rect, &series, current);
}

void graph_draw_curve(Canvas *canvas, Rect rect, const LeadCurve *curve, int current)
{
    Series series = {.count = curve->count, .in_points = curve->in_points};
    for (int number = 0; number < curve->read; number++)
        series.leads[number] = curve->points[number].lead;
    draw(canvas, rect, &series, current);
}

Rune graph_bar_rune(Display display, float share)
{
    int eighths = (int)lroundf(share * EIGHTHS);
    if (eighths <= 0)
        return ' ';
    if (!display.unicode)
        return eighths > EIGHTHS / 2 ? '#' : '.';
    return U'▁' + (Rune)min_int(eighths, EIGHTHS) - 1;
}

void graph_draw_bars(Canvas *canvas, Rect rect, const Bars *bars)
{
    enum { LABEL_WIDTH = 5 };
    int pitch = clamp_int(rect.width / bars->count, 1, LABEL_WIDTH);
    int labelled = (LABEL_WIDTH + pitch - 1) / pitch;
    Rect plot = rect_take(&rect, rect.height - 2);
    Rect labels = rect_take(&rect, 1);
    float most = 1;
    for (int i = 0; i < bars->count; i++)
        most = fmaxf(most, bars->values[i]);
    for (int i = 0; i < bars->count && (i + 1) * pitch <= plot.width; i++) {
        for (int row = 0; row < plot.height; row++)
            for (int column = 0; column < max_int(1, pitch - 1); column++)
                canvas_put(canvas, plot.x + i * pitch + column, plot.y + plot.height - 1 - row,
                           graph_bar_rune(canvas->display,
                                          bars->values[i] / most * (float)plot.height - (float)row),
                           STYLE_ACCENT);
        if (i % labelled == 0)
            canvas_printf(canvas, rect_indent(labels, i * pitch), STYLE_PLAIN, "%s",
                          bars->labels[i].text);
    }
    canvas_printf(canvas, rect, STYLE_DIM, "%s", text_string(&bars->caption));
}
