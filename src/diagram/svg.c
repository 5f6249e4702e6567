#include "diagram/svg.h"

#include "base/utf8.h"

#include <string.h>

/* All lengths are whole numbers, so that the locale has no say in how they are written. */
enum {
    STEP = 100,
    RADIUS = 48,
    MARGIN = 125,
    PIXELS_A_STEP = 32,
    NOTE_SIZE = 46,
    NOTE_HEIGHT = 64,
    NOTE_LETTER = 29
};

typedef struct {
    const char *ground, *stones[3], *lines, *coordinates;
    bool shadows;
} Paint;

static const Paint on_wood = {
    "#e2b96f", {"", "url(#slate)", "url(#shell)"}, "#4a3513", "#6b5020", true};
static const Paint on_paper = {"#fff", {"", "#000", "#fff"}, "#000", "#555", false};

static const char gradients[] =
    "<defs><radialGradient id=\"slate\" cx=\".35\" cy=\".3\" r=\".7\"><stop "
    "stop-color=\"#5c5c60\"/>"
    "<stop offset=\"1\" stop-color=\"#0c0c0e\"/></radialGradient>"
    "<radialGradient id=\"shell\" cx=\".35\" cy=\".3\" r=\".8\"><stop offset=\".3\" "
    "stop-color=\"#fff\"/>"
    "<stop offset=\"1\" stop-color=\"#d2cfc6\"/></radialGradient></defs>\n";

void markup_add_text(Text *text, const char *string)
{
    while (*string) {
        Rune rune = utf8_next(&string);
        if (rune == '<' || rune == '>' || rune == '&' || rune == '"')
            text_printf(text, "&#%u;", (unsigned)rune);
        else /* XML has no room for the two non-characters. */
            utf8_add(text, rune_is_printable(rune) && (rune | 1) != 0xffff ? rune : ' ');
    }
}

static int x_of(const Figure *figure, Point point)
{
    return MARGIN + (point_column(point) - figure->crop.left) * STEP;
}

static int y_of(const Figure *figure, Point point)
{
    return MARGIN + (figure->crop.top - point_row(point)) * STEP;
}

static void add_words(Text *text, int x, int y, int size, const char *ink, const char *words)
{
    text_printf(text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">", x,
                y + size * 35 / 100, size, ink);
    markup_add_text(text, words);
    text_add(text, "</text>\n");
}

/* A line runs on a little where the board does, and an edge is thicker. */
static void add_grid(const Figure *figure, const Paint *paint, Text *text)
{
    Bounds crop = figure->crop;
    int last = figure->size - 1;
    int left = MARGIN - (crop.left > 0 ? RADIUS : 0);
    int right = x_of(figure, bounds_high(crop)) + (crop.right < last ? RADIUS : 0);
    int top = MARGIN - (crop.top < last ? RADIUS : 0);
    int bottom = y_of(figure, bounds_low(crop)) + (crop.bottom > 0 ? RADIUS : 0);
    for (int edges = 0; edges < 2; edges++) {
        text_printf(text,
                    "<path stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"square\" d=\"M0 0",
                    paint->lines, edges ? 6 : 3);
        for (int column = crop.left; column <= crop.right; column++)
            if ((column == 0 || column == last) == edges)
                text_printf(text, "M%d %dV%d", x_of(figure, point_at(column, 0)), top, bottom);
        for (int row = crop.bottom; row <= crop.top; row++)
            if ((row == 0 || row == last) == edges)
                text_printf(text, "M%d %dH%d", left, y_of(figure, point_at(0, row)), right);
        text_add(text, "\"/>\n");
    }
}

static void add_coordinates(const Figure *figure, const Paint *paint, Text *text)
{
    enum { SIZE = 36, DISTANCE = 84 };
    Bounds crop = figure->crop;
    for (int column = crop.left; column <= crop.right; column++)
        add_words(text, x_of(figure, point_at(column, 0)), MARGIN - DISTANCE, SIZE,
                  paint->coordinates, (char[]){column_letter(column), '\0'});
    for (int row = crop.bottom; row <= crop.top; row++)
        add_words(text, MARGIN - DISTANCE, y_of(figure, point_at(0, row)), SIZE, paint->coordinates,
                  number_digits(row + 1).text);
}

static void add_disc(Text *text, int x, int y, int radius, const char *fill, const char *more)
{
    text_printf(text, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"%s/>\n", x, y, radius, fill,
                more);
}

/* As large as fits on a stone. Letters beyond Latin are taken to be twice as wide. */
static int size_to_fit(const char *words)
{
    enum { LARGEST = 58, ROOM = 126, FIRST_WIDE = 0x1100 };
    int width = 0;
    while (*words)
        width += utf8_next(&words) >= FIRST_WIDE ? 2 : 1;
    return min_int(LARGEST - 4 * (width > 1), ROOM / max_int(width, 1));
}

static void add_point(const Figure *figure, const Paint *paint, Point point, Text *text)
{
    static const char *const shapes[] = {[FIGURE_TRIANGLE] = "m0-30l26 45h-52z",
                                         [FIGURE_SQUARE] = "m-21-21h42v42h-42z",
                                         [FIGURE_CIRCLE] =
                                             "m-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0z",
                                         [FIGURE_CROSS] = "m-20-20l40 40m0-40l-40 40"};
    const FigurePoint *at = &figure->points[point];
    const char *ink = at->color == BLACK ? "#fff" : "#000";
    int x = x_of(figure, point);
    int y = y_of(figure, point);
    if (at->color != EMPTY && paint->shadows)
        add_disc(text, x + 3, y + 5, RADIUS, "#000", " opacity=\".25\"");
    if (at->color != EMPTY)
        add_disc(text, x, y, RADIUS, paint->stones[at->color],
                 paint->shadows ? "" : " stroke=\"#000\" stroke-width=\"3\"");
    else if (at->symbol != FIGURE_UNMARKED)
        add_disc(text, x, y, RADIUS - 10, paint->ground, "");
    else if (board_is_star_point(figure->size, point))
        add_disc(text, x, y, 10, paint->lines, "");
    NumberName number = number_digits(at->number);
    const char *words = at->number > 0 ? number.text : at->label.text;
    if (at->number > 0 || at->symbol == FIGURE_LABEL)
        add_words(text, x, y, size_to_fit(words), ink, words);
    else if (at->symbol != FIGURE_UNMARKED)
        text_printf(text, "<path d=\"M%d %d%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"7\"/>\n",
                    x, y, shapes[at->symbol], ink);
}

/* Breaks them after commas, and returns how many lines they take. */
static int add_notes(const char *notes, int width, int top, Text *text)
{
    int lines = 0;
    for (size_t most = (size_t)(width / NOTE_LETTER); *notes; lines++) {
        Text line = {0};
        do {
            size_t length = strcspn(notes, ",");
            length += strspn(notes + length, ", ");
            text_add_bytes(&line, notes, length);
            notes += length;
        } while (*notes && line.length + strcspn(notes, ",") < most);
        add_words(text, width / 2, top + lines * NOTE_HEIGHT, NOTE_SIZE, "#000", line.bytes);
        text_free(&line);
    }
    return lines;
}

static void add_svg(const Figure *figure, const Paint *paint, const char *notes, Text *text)
{
    enum { FAR_MARGIN = 80 };
    Text under = {0};
    int width = x_of(figure, bounds_high(figure->crop)) + FAR_MARGIN;
    int height = y_of(figure, bounds_low(figure->crop)) + FAR_MARGIN;
    height += NOTE_HEIGHT * add_notes(notes, width, height + NOTE_HEIGHT / 4, &under);
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" "
                "height=\"%d\" "
                "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n%s"
                "<rect width=\"%d\" height=\"%d\" rx=\"20\" fill=\"%s\"/>\n",
                width, height, width * PIXELS_A_STEP / STEP, height * PIXELS_A_STEP / STEP,
                paint->shadows ? gradients : "", width, height, paint->ground);
    add_grid(figure, paint, text);
    add_coordinates(figure, paint, text);
    /* From the top, so that no shadow falls on a stone. */
    for (int row = figure->crop.top; row >= figure->crop.bottom; row--)
        for (int column = figure->crop.left; column <= figure->crop.right; column++)
            add_point(figure, paint, point_at(column, row), text);
    text_printf(text, "%s</svg>\n", text_string(&under));
    text_free(&under);
}

void svg_write(const Figure *figure, Text *text)
{
    add_svg(figure, &on_wood, text_string(&figure->notes), text);
}

void svg_write_plain(const Figure *figure, Text *text)
{
    add_svg(figure, &on_paper, "", text);
}
