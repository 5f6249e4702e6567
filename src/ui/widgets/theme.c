#include "ui/widgets/theme.h"

enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE
};
enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

/* Text lies on the terminal's own background, so its colours must suit both black and white. */
int theme_color(ColorTheme theme, Ink ink)
{
    // clang-format off
    static const int16_t colors[INK_COUNT][COLOR_THEME_COUNT] = {
        /*                    wood slate moss contrast colour-blind */
        [INK_PLAIN] =        { -1,  -1,  -1,  -1,  -1},
        [INK_DIM] =          {244, 244, 244,  -1, 244},
        [INK_ACCENT] =       {172,  32,  65,  -1, 172},
        [INK_WARNING] =      {203, 203, 203, 196,  33},
        [INK_WOOD] =         {179, 109, 108, 178, 180},
        [INK_GRID] =         { 94,  23,  22,  16,  94},
        [INK_FINE_GRID] =    {136,  66,  65,  58, 137},
        [INK_BLACK] =        { 16,  16,  16,  16,  16},
        [INK_WHITE] =        {231, 231, 231, 231, 231},
        [INK_FADED_BLACK] =  {101,  66,  65, 101, 101},
        [INK_FADED_WHITE] =  {223, 152, 151, 229, 224},
        [INK_BLACK_GROUND] = {137,  66,  65, 136, 137},
        [INK_WHITE_GROUND] = {223, 152, 151, 228, 223},
        [INK_MARK] =         {160, 160, 160, 160,  20},
        [INK_BRIGHT_MARK] =  {203, 203, 203, 203,  81},
        [INK_CURSOR] =       { 25,  19,  19,  21,  17},
        [INK_DEAD_BLACK] =   {144, 246, 246, 144, 144},
        [INK_DEAD_WHITE] =   {180, 109, 108, 186, 180},
        [INK_STAR] =         {234, 234, 234,  16, 234},
        [INK_LAST_GROUND] =  {173, 174, 173, 196,  68},
        [INK_CURSOR_GROUND] ={110,  69, 110,  33, 247},
        [INK_MARKED_GROUND] ={115, 222, 222,  87, 117},
        [INK_AREA_GROUND] =  {215, 146, 143, 214, 146},
        [INK_BEST] =         { 45,  45,  45,  51,  39},
        [INK_GOOD] =         { 77,  83,  83,  46, 153},
        [INK_FAIR] =         {227, 227, 227, 226, 227},
        [INK_POOR] =         {203, 203, 203, 203, 208},
        [INK_PICTURE] =      { 17,  17,  17,  17,  17},
    };
    // clang-format on
    return colors[ink][theme];
}

int theme_basic_color(ColorTheme theme, Ink ink)
{
    static const int woods[COLOR_THEME_COUNT] = {ANSI_YELLOW, ANSI_CYAN, ANSI_GREEN, ANSI_YELLOW,
                                                 ANSI_YELLOW};
    bool avoids_red = theme == COLOR_THEME_COLOUR_BLIND;
    switch (ink) {
    case INK_PLAIN:
    case INK_DIM:
    case INK_ACCENT:
        return DEFAULT_COLOR;
    case INK_WARNING:
        return avoids_red ? DEFAULT_COLOR : ANSI_RED;
    case INK_WOOD:
    case INK_BLACK_GROUND:
    case INK_WHITE_GROUND:
        return woods[theme];
    case INK_WHITE:
    case INK_FADED_WHITE:
        return ANSI_WHITE;
    case INK_MARK:
    case INK_BRIGHT_MARK:
        return avoids_red ? ANSI_BLUE : ANSI_RED;
    case INK_CURSOR:
        return ANSI_BLUE;
    default:
        return ANSI_BLACK;
    }
}

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

Rgb theme_rgb(ColorTheme theme, Ink ink)
{
    int color = theme_color(theme, ink);
    if (color >= FIRST_GREY) {
        uint8_t level = (uint8_t)(8 + 10 * (color - FIRST_GREY));
        return (Rgb){level, level, level};
    }
    color -= FIRST_OF_CUBE;
    return (Rgb){cube_level(color / 36), cube_level(color / 6 % 6), cube_level(color % 6)};
}
