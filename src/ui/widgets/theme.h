/* Colours by role, and what each is in a theme. */
#ifndef TENGEN_UI_WIDGETS_THEME_H
#define TENGEN_UI_WIDGETS_THEME_H

#include "storage/settings.h"

typedef enum {
    INK_PLAIN, /* the terminal's own */
    INK_DIM,
    INK_ACCENT,
    INK_WARNING,
    INK_WOOD,
    INK_GRID,
    INK_FINE_GRID,
    INK_BLACK,
    INK_WHITE,
    INK_FADED_BLACK, /* on wood */
    INK_FADED_WHITE,
    INK_BLACK_GROUND, /* wood that is Black's, or likely to be */
    INK_WHITE_GROUND,
    INK_MARK,        /* of the last move, on wood or on a white stone */
    INK_BRIGHT_MARK, /* on a black stone */
    INK_CURSOR,
    INK_DEAD_BLACK, /* on the other side's ground */
    INK_DEAD_WHITE,
    INK_STAR,
    INK_LAST_GROUND, /* under the last move, and the stones that it took */
    INK_CURSOR_GROUND,
    INK_MARKED_GROUND,
    INK_AREA_GROUND, /* that is searched, or is to be a diagram */
    /* Of a candidate, by the points that it loses. */
    INK_BEST,
    INK_GOOD,
    INK_FAIR,
    INK_POOR,
    INK_PICTURE, /* of a blank cell that a picture covers */
} Ink;

enum { INK_COUNT = INK_PICTURE + 1, DEFAULT_COLOR = -1 };

typedef struct {
    uint8_t red, green, blue;
} Rgb;

/* Its number among xterm's 256 colours, or among the eight of ANSI; or DEFAULT_COLOR. */
int theme_color(ColorTheme theme, Ink ink);
int theme_basic_color(ColorTheme theme, Ink ink);

/* For any ink of the board. */
Rgb theme_rgb(ColorTheme theme, Ink ink);

#endif
