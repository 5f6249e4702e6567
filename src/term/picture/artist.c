#include "term/picture/artist.h"

#include "base/numbers.h"
#include "rules/board.h"
#include "term/picture/lettering.h"

#define FADED 0.4F
#define PREVIEW_OPACITY 0.55F
#define RADIUS_FOR_TWO_LINES 14.0F /* pixels */

enum { PIXELS_A_LINE_WIDTH = 44 };

typedef struct {
    Image *image;
    ColorTheme theme;
    int line;      /* the width of the grid's lines */
    int left, top; /* the first pixels of the two that cross here */
    Vector centre;
    float radius; /* of a stone */
} Easel;

static Easel easel_for(Image *image, ColorTheme theme)
{
    int side = min_int(image->width, image->height);
    int line = max_int(1, side / PIXELS_A_LINE_WIDTH);
    Easel easel = {image,
                   theme,
                   line,
                   (image->width - line) / 2,
                   (image->height - line) / 2,
                   .radius = (float)side / 2 - 0.4F};
    easel.centre =
        (Vector){(float)easel.left + (float)line / 2, (float)easel.top + (float)line / 2};
    return easel;
}

static Paint solid(const Easel *easel, Ink ink)
{
    return (Paint){theme_rgb(easel->theme, ink), 1};
}

static Paint paint_of(const Easel *easel, Color color)
{
    return solid(easel, color == BLACK ? INK_BLACK : INK_WHITE);
}

/* So many radii from the centre. */
static Vector at(const Easel *easel, float x, float y)
{
    return (Vector){easel->centre.x + x * easel->radius, easel->centre.y + y * easel->radius};
}

static Paint ground_of(const Easel *easel, const Look *look)
{
    return solid(easel, look->ground == INK_PLAIN ? INK_WOOD : (Ink)look->ground);
}

static void draw_grid(const Easel *easel, const Look *look)
{
    Image *image = easel->image;
    Paint ink = {rgb_mix(solid(easel, INK_GRID).color, solid(easel, INK_BLACK).color, 0.4F), 1};
    int x = look->lines & LINE_LEFT ? 0 : easel->left;
    int y = look->lines & LINE_UP ? 0 : easel->top;
    int right = look->lines & LINE_RIGHT ? image->width : easel->left + easel->line;
    int bottom = look->lines & LINE_DOWN ? image->height : easel->top + easel->line;
    image_fill(image, x, easel->top, right - x, easel->line, ink);
    image_fill(image, easel->left, y, easel->line, bottom - y, ink);
    if (look->star)
        image_stroke(image, easel->centre, easel->centre, fmaxf(5, 0.4F * easel->radius), ink);
}

/* Slate or shell, lit from the upper left. One that is faded is flat. */
static void draw_stone(const Easel *easel, Color color, float opacity)
{
    static const Rgb lit[] = {[BLACK] = {104, 104, 110}, [WHITE] = {255, 255, 255}};
    static const Rgb shadowed[] = {[BLACK] = {12, 12, 14}, [WHITE] = {188, 186, 180}};
    float radius = easel->radius;
    Vector light = at(easel, -0.35F, -0.4F);
    for (int y = 0; y < easel->image->height; y++) {
        for (int x = 0; x < easel->image->width; x++) {
            Vector pixel = {(float)x + 0.5F, (float)y + 0.5F};
            float inside = image_coverage(
                hypotf(pixel.x - easel->centre.x, pixel.y - easel->centre.y) - radius);
            float away = fminf(1, hypotf(pixel.x - light.x, pixel.y - light.y) / (1.5F * radius));
            float shadow = color == BLACK ? 1 - powf(1 - away, 2.5F) : away * away * away;
            Rgb shade = opacity < 1 ? paint_of(easel, color).color
                                    : rgb_mix(lit[color], shadowed[color], shadow);
            image_blend(easel->image, x, y, (Paint){shade, inside * opacity});
        }
    }
}

static float pen_width(const Easel *easel)
{
    return fmaxf(1.4F, 0.14F * easel->radius);
}

static void draw_polygon(const Easel *easel, int corners, float turn, float size, Paint paint)
{
    for (int i = 0; i < corners; i++) {
        float from = 2 * (float)M_PI * (turn + (float)i / (float)corners);
        float to = from + 2 * (float)M_PI / (float)corners;
        image_stroke(easel->image, at(easel, size * sinf(from), -size * cosf(from)),
                     at(easel, size * sinf(to), -size * cosf(to)), pen_width(easel), paint);
    }
}

static void draw_cross(const Easel *easel, float size, float width, Paint paint)
{
    image_stroke(easel->image, at(easel, -size, -size), at(easel, size, size), width, paint);
    image_stroke(easel->image, at(easel, size, -size), at(easel, -size, size), width, paint);
}

static void draw_symbol(const Easel *easel, Symbol symbol, Paint paint)
{
    if (symbol == SYMBOL_TRIANGLE)
        draw_polygon(easel, 3, 0, 0.62F, paint);
    else if (symbol == SYMBOL_SQUARE || symbol == SYMBOL_DIAMOND)
        draw_polygon(easel, 4, symbol == SYMBOL_SQUARE ? 0.125F : 0, 0.6F, paint);
    else if (symbol == SYMBOL_CIRCLE)
        image_ring(easel->image, easel->centre, 0.5F * easel->radius, pen_width(easel), paint);
    else
        draw_cross(easel, 0.4F, pen_width(easel), paint);
}

static Paint last_mark(const Easel *easel, const Look *look)
{
    return solid(easel, look->stone == BLACK ? INK_BRIGHT_MARK : INK_MARK);
}

static void draw_caption(const Easel *easel, const Look *look)
{
    Paint paint =
        look->last ? last_mark(easel, look) : paint_of(easel, opponent((Color)look->stone));
    if (look->stone == EMPTY) {
        paint = solid(easel, INK_CURSOR);
        image_stroke(easel->image, easel->centre, easel->centre, 1.7F * easel->radius,
                     look->text[0] ? paint : ground_of(easel, look));
        paint = look->text[0] ? solid(easel, INK_WHITE) : paint;
    }
    if (look->symbol != SYMBOL_NONE)
        draw_symbol(easel, (Symbol)look->symbol, paint);
    else
        lettering_write(easel->image, easel->centre, 0.95F * easel->radius, 1.45F * easel->radius,
                        look->text, paint.color);
}

/* A small tile has room for one line: the best move's letter, and the others' losses. */
static void draw_candidate(const Easel *easel, const Look *look)
{
    Rgb ink = solid(easel, INK_BLACK).color;
    float radius = easel->radius;
    image_stroke(easel->image, easel->centre, easel->centre, 2 * radius,
                 solid(easel, (Ink)look->disc));
    if (radius < RADIUS_FOR_TWO_LINES || !look->number[0]) {
        lettering_write(easel->image, easel->centre, 0.95F * radius, 1.7F * radius,
                        look->text[0] == 'a' || !look->number[0] ? look->text : look->number, ink);
        return;
    }
    lettering_write(easel->image, at(easel, 0, -0.45F), 0.55F * radius, radius, look->text, ink);
    lettering_write(easel->image, at(easel, 0, 0.3F), 0.6F * radius, 1.35F * radius, look->number,
                    ink);
}

void artist_draw_point(Image *image, const Look *look, ColorTheme theme)
{
    Easel easel = easel_for(image, theme);
    image_fill(image, 0, 0, image->width, image->height, ground_of(&easel, look));
    if (!look->lines) {
        float row = (float)image->height / (float)look->rows;
        lettering_write(image, easel.centre, roundf(0.48F * row), (float)image->width - 3,
                        look->text, solid(&easel, INK_GRID).color);
        return;
    }
    draw_grid(&easel, look);
    if (look->stone != EMPTY)
        draw_stone(&easel, (Color)look->stone, look->dead ? FADED : 1);
    if (look->disc != INK_PLAIN)
        draw_candidate(&easel, look);
    else if (look->symbol != SYMBOL_NONE || look->text[0])
        draw_caption(&easel, look);
    else if (look->last && look->stone != EMPTY)
        image_ring(image, easel.centre, 0.45F * easel.radius, 1.5F * pen_width(&easel),
                   last_mark(&easel, look));
    else if (look->captured != EMPTY)
        image_ring(image, easel.centre, 0.45F * easel.radius, pen_width(&easel),
                   paint_of(&easel, (Color)look->captured));
}

void artist_draw_pointer(Image *image, Pointer pointer, ColorTheme theme)
{
    Easel easel = easel_for(image, theme);
    Paint ink = solid(&easel, INK_CURSOR);
    int arm = (int)(0.6F * easel.radius);
    int thick = max_int(2, (int)(0.16F * easel.radius));
    if (pointer == POINTER_ILLEGAL)
        draw_cross(&easel, 0.5F, 2 * pen_width(&easel), solid(&easel, INK_MARK));
    else if (pointer != POINTER_FRAME)
        draw_stone(&easel, pointer == POINTER_BLACK ? BLACK : WHITE, PREVIEW_OPACITY);
    for (int corner = 0; corner < 4 && pointer == POINTER_FRAME; corner++) {
        for (int upright = 0; upright < 2; upright++) {
            int width = upright ? thick : arm;
            int height = upright ? arm : thick;
            image_fill(image, corner & 1 ? image->width - width : 0,
                       corner & 2 ? image->height - height : 0, width, height, ink);
        }
    }
}
