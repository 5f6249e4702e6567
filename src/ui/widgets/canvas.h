/* A screenful of cells, with the places that can be clicked. Screens draw on it; src/term/ shows
 * it. */
#ifndef TENGEN_UI_WIDGETS_CANVAS_H
#define TENGEN_UI_WIDGETS_CANVAS_H

#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tile.h"

typedef enum { FACE_BOLD = 1, FACE_UNDERLINE = 2, FACE_REVERSE = 4 } Typeface;

typedef struct {
    uint8_t fore, back; /* Inks */
    uint8_t faces;
} Style;

#define STYLE_PLAIN ((Style){INK_PLAIN, INK_PLAIN, 0})
#define STYLE_BOLD ((Style){INK_PLAIN, INK_PLAIN, FACE_BOLD})
#define STYLE_DIM ((Style){INK_DIM, INK_PLAIN, 0})
#define STYLE_ACCENT ((Style){INK_ACCENT, INK_PLAIN, FACE_BOLD})
#define STYLE_WARNING ((Style){INK_WARNING, INK_PLAIN, FACE_BOLD})

typedef struct {
    Rune rune; /* 0 in the right half of a wide character */
    Style style;
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    Rect rect;
    Request request;
} Hotspot;

typedef enum { COLORS_NONE, COLORS_EIGHT, COLORS_FULL } Palette;

/* What the terminal can show. */
typedef struct {
    bool unicode;
    Palette palette;
    bool wide_scripts; /* without `unicode`: it shows those, but no other character beyond ASCII */
    int cell_width, cell_height; /* in pixels; 0 if it shows no pictures */
} Display;

/* The part of a long text or list that is seen. A screen has one at most. */
typedef struct {
    int top, page; /* in rows */
    bool at_end;
} Scroll;

typedef struct {
    Display display;
    ColorTheme theme;
    int width, height;
    Cell *cells;
    size_t cell_capacity;
    Hotspot *hotspots;
    size_t hotspot_count, hotspot_capacity;
    Tile *tiles;
    size_t tile_count, tile_capacity;
    /* These start as what is wanted, and drawing leaves in them what has fitted. */
    Scroll scroll;
    int button_page;
    bool shows_talk;
} Canvas;

/* Blanks the canvas at a size. A zeroed canvas is ready for this. */
void canvas_clear(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* All drawing is clipped to the canvas. */

/* For a character one cell wide that the display can show. */
void canvas_put(Canvas *canvas, int x, int y, Rune rune, Style style);
void canvas_fill(Canvas *canvas, Rect rect, Rune rune, Style style);

/* Draws any text safely, in at most `limit` cells, and returns how many it took. What the display
 * cannot show gets a stand-in. */
int canvas_text(Canvas *canvas, int x, int y, int limit, Style style, const char *text);
int canvas_printf(Canvas *canvas, Rect line, Style style, const char *format, ...) PRINTF_LIKE(4);

/* Wraps text into a rectangle, leaving out its first `skip` lines. Returns the number of lines that
 * the whole text takes. */
int canvas_paragraph(Canvas *canvas, Rect rect, int skip, Style style, const char *text);
int canvas_count_lines(Canvas *canvas, int width, const char *text);

/* Brings the scroll within so many lines, of which `rows` are seen, and returns its top. */
int canvas_scroll(Canvas *canvas, int lines, int rows);

int canvas_text_width(const Canvas *canvas, const char *text);

/* The style of a chosen item. */
Style canvas_highlight(const Canvas *canvas);

/* Its cells become blank wood, and it is shown for as long as nothing is drawn on them. */
void canvas_add_tile(Canvas *canvas, int x, int y, Look look);
bool canvas_shows_tile(const Canvas *canvas, size_t index);

/* Changes the background of the wood in a rectangle. */
void canvas_shade(Canvas *canvas, Rect rect, Ink ground);

void canvas_add_hotspot(Canvas *canvas, Rect rect, Action action, int argument);

/* The topmost hotspot at a cell, or NULL. */
const Hotspot *canvas_hotspot_at(const Canvas *canvas, int x, int y);

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Takes the top `rows` off a rectangle, or as many as it has. */
Rect rect_take(Rect *rect, int rows);

/* Without its first `columns`. */
Rect rect_indent(Rect rect, int columns);

#endif
