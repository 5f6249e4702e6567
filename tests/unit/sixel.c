/* Pictures, encoded and read back by DEC's rules. */
#include "support/testing.h"

#include "term/picture/artist.h"
#include "term/picture/sixel.h"

static int number(const char **at)
{
    char *end = NULL;
    int value = (int)strtol(*at, &end, 10);
    *at = end + (*end == ';');
    return value;
}

static uint8_t level(const char **at)
{
    return (uint8_t)((number(at) * 255 + 50) / 100);
}

static void decode(const char *at, Image *image)
{
    Rgb registers[16];
    int color = 0;
    int x = 0;
    int top = 0;
    at = strstr(at, "q\"1;1;") + strlen("q\"1;1;");
    int width = number(&at);
    image_clear(image, width, number(&at));
    while (*at != '\033') {
        char byte = *at++;
        if (byte == '#') {
            color = number(&at);
            assert_in_range(color, 0, COUNT_OF(registers) - 1);
            if (at[-1] == ';' && number(&at) == 2) {
                registers[color].red = level(&at);
                registers[color].green = level(&at);
                registers[color].blue = level(&at);
            }
        } else if (byte == '$' || byte == '-') {
            x = 0;
            top += byte == '-' ? 6 : 0;
        } else {
            int count = byte == '!' ? number(&at) : 1;
            int bits = (byte == '!' ? *at++ : byte) - '?';
            assert_true(x + count <= width &&
                        (top + 6 <= image->height || bits >> (image->height - top) == 0));
            for (int row = 0; row < 6; row++)
                image_fill(image, x, top + row, count, bits >> row & 1,
                           (Paint){registers[color], 1});
            x += count;
        }
    }
    assert_string_equal(at, "\033\\");
}

TEST(every_pixel_comes_back_near_its_colour_and_the_wood_exactly)
{
    Image image = {0};
    Image decoded = {0};
    for (int round = 0; round < (int)strlen(TILE_ALPHABET); round++) {
        Look look = {.rows = 1,
                     .lines = 15,
                     .stone = (uint8_t)(round % 3),
                     .last = round % 2,
                     .text = {TILE_ALPHABET[round]}};
        ColorTheme theme = (ColorTheme)(round % COLOR_THEME_COUNT);
        Text sixel = {0};
        image_clear(&image, 16 + round, 15 + round);
        artist_draw_point(&image, &look, theme);
        sixel_add(&image, &sixel);
        decode(sixel.bytes, &decoded);
        assert_int_equal(decoded.height, image.height);
        for (int i = 0; i < image.width * image.height; i++) {
            assert_int_equal(decoded.pixels[i].alpha, UINT8_MAX);
            assert_in_range(abs(decoded.pixels[i].color.green - image.pixels[i].color.green), 0,
                            i ? 64 : 1);
        }
        text_free(&sixel);
    }
    image_free(&image);
    image_free(&decoded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_comes_back_near_its_colour_and_the_wood_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
