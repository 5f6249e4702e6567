/* What is to be seen at one point of the board, and the three ways of drawing it. Private to goban.
 */
#ifndef TENGEN_UI_WIDGETS_SPOT_H
#define TENGEN_UI_WIDGETS_SPOT_H

#include "ui/widgets/candidate.h"
#include "ui/widgets/layout.h"

typedef struct {
    Point point;
    uint8_t lines; /* the GridLines that leave it */
    Color stone;   /* a preview's colour too */
    bool preview, dead, last, star, cursor, illegal;
    bool marked, gap; /* as in a BoardView */
    Color owner;      /* where that differs from a living stone, and the display has no shades */
    bool likely;      /* that is only an estimate */
    Ink area;         /* INK_WOOD, or its owner's shade */
    Ink ground;       /* that, or a shade for a mark */
    char letter;      /* of a candidate; or 0 */
    const CandidateMark *candidate; /* or NULL */
    uint8_t
        sides; /* the GridLines on which a chosen area ends here, if the display has no shades */
    Color captured;    /* of the stone that the last move took from here */
    int number;        /* of the move that played the stone, or 0 */
    int age;           /* moves since then */
    const char *label; /* or NULL */
} Spot;

/* A scale of characters draws all its grid first, and then each spot over it. */
void small_draw_grid(Canvas *canvas, const Layout *layout, int size);
void small_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot);
void large_draw_grid(Canvas *canvas, const Layout *layout, int size);
void large_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot);
void picture_draw_margin(Canvas *canvas, const Layout *layout, bool coordinates);
void picture_draw_spot(Canvas *canvas, const Layout *layout, const Spot *spot);

static inline Ink stone_ink(Color color, bool faded)
{
    if (faded)
        return color == BLACK ? INK_FADED_BLACK : INK_FADED_WHITE;
    return color == BLACK ? INK_BLACK : INK_WHITE;
}

#endif
