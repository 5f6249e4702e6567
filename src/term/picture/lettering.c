#include "term/picture/lettering.h"

#include "base/memory.h"
#include "ui/widgets/tile.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* A glyph lies on a lattice, from 0 to 4 across and from 0 at the top to the baseline at 6. */
enum { GLYPH_WIDTH = 4, CAPITAL_HEIGHT = 6, ADVANCE = 6, SMALL_TOP = 2 };

#define STROKE_SHARE 0.13F /* of the height */

/* In the order of TILE_ALPHABET. Each word is a line through points, given as pairs of digits. */
static const char *const glyphs[] = {
    "103041453616050110",
    "112026 1636",
    "01103041420646",
    "01103041423323 334445361605",
    "36300444",
    "400003324345361605",
    "3020020516364544331304",
    "004016",
    "103041423313020110 1304051636454433",
    "1626444130100102133342",
    "062046 1434",
    "06003041423303 3344453606",
    "4130100105163645",
    "00204244260600",
    "40000646 0333",
    "400006 0333",
    "41301001051636454323",
    "0006 4046 0343",
    "1030 2026 1636",
    "204045361605",
    "0006 4004 1346",
    "000646",
    "0600234046",
    "06004640",
    "103041453616050110",
    "06003041423303",
    "103041453616050110 2447",
    "06003041423303 2346",
    "413010010213334445361605",
    "0040 2026",
    "000516364540",
    "002640",
    "0016223640",
    "0046 4006",
    "002340 2326",
    "00400646",
    "12324346 441405163645",
    "0006 0312324345361605",
    "423212030516364546",
    "4046 4332120305163645",
    "044443321203051646",
    "40302126 0242",
    "42473818 4332120305163645",
    "0006 0312324346",
    "122226 1636 2020",
    "22323728 3030",
    "0006 3205 1446",
    "10202536",
    "0602 03122326 23324346",
    "0206 0312324346",
    "123243453616050312",
    "0208 0312324345361605",
    "4248 4332120305163645",
    "1216 14233242",
    "4212031434453606",
    "10152636 0232",
    "0205163645 4246",
    "022642",
    "0216243642",
    "0246 4206",
    "0226 421808",
    "02420646",
    "2125 0343",
    "0343",
    "01103041422324 2626",
    "2024 2626",
    "2626",
    "4006 0101 4545",
};

_Static_assert(COUNT_OF(glyphs) == sizeof TILE_ALPHABET - 1, "a glyph for each character");

static void write_glyph(Image *image, Vector origin, Vector unit, float width, const char *glyph,
                        Rgb color)
{
    for (const char *at = glyph; *at; at += at[2] == ' ' ? 3 : 2) {
        if (!isdigit((unsigned char)at[2]))
            continue;
        Vector ends[2];
        for (int i = 0; i < 2; i++)
            ends[i] = (Vector){origin.x + unit.x * (float)(at[2 * i] - '0'),
                               origin.y + unit.y * (float)(at[2 * i + 1] - '0')};
        image_stroke(image, ends[0], ends[1], width, (Paint){color, 1});
    }
}

void lettering_write(Image *image, Vector centre, float height, float room, const char *text,
                     Rgb color)
{
    float span = (float)((int)strlen(text) * ADVANCE - (ADVANCE - GLYPH_WIDTH));
    Vector unit = {fminf(0.9F * height / CAPITAL_HEIGHT, room / span), height / CAPITAL_HEIGHT};
    unit.y = fminf(unit.y, 1.7F * unit.x);
    bool low = text[0] && !text[1] && strchr("acegmnopqrsuvwxyz", text[0]);
    Vector origin = {centre.x - unit.x * span / 2,
                     centre.y - unit.y * (float)(CAPITAL_HEIGHT + (low ? SMALL_TOP : 0)) / 2};
    float width = fmaxf(1.1F, STROKE_SHARE * unit.y * CAPITAL_HEIGHT);
    for (; *text; text++) {
        write_glyph(image, origin, unit, width,
                    glyphs[strchr(TILE_ALPHABET, *text) - TILE_ALPHABET], color);
        origin.x += unit.x * ADVANCE;
    }
}
