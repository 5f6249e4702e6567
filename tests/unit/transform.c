/* Rotations, reflections and swapped colours. */
#include "support/testing.h"

#include "record/sgf.h"
#include "record/transform.h"

enum { TRANSFORMS = 2 * SYMMETRIES };

static const char record[] =
    "(;SZ[13]KM[6.5]PB[Ann]BR[2k]PW[Bob]RE[W+2.5]AB[aa:bc]AW[dc]PL[W]VW[aa:gf]"
    ";W[ca]WL[30]LB[dd:x][ee:A1]TR[aa]AR[aa:cd]C[White C13 beats Black's D4. Blackbird, A14, e5.]"
    "N[Upper left, top side, the right side, right sides]"
    "(;B[cb]GB[1]V[2.5];W[]TB[ab]TW[mm])(;B[da]BM[1]AE[dc]))";

static Transform nth(int number)
{
    return (Transform){number / 2, number % 2};
}

static void read_record(Game *game)
{
    Error error = {""};
    assert_true(sgf_read(game, record, 1, &error, &error));
    game_advance(game, INT32_MAX);
}

static Text sgf_of(const Game *game)
{
    Text text = {0};
    sgf_write(game, &text);
    return text;
}

TEST(two_transforms_are_their_composition)
{
    for (int i = 0; i < TRANSFORMS; i++) {
        Transform first = nth(i);
        assert_true(transform_is_identity(transform_compose(first, transform_inverse(first))));
        for (int k = 0; k < TRANSFORMS; k++) {
            Transform second = nth(k);
            assert_int_equal(transform_point(second, transform_point(first, at("b5"), 13), 13),
                             transform_point(transform_compose(first, second), at("b5"), 13));
        }
    }
}

TEST(the_position_turns_with_the_record_and_the_inverse_brings_all_back)
{
    Game original;
    read_record(&original);
    for (int i = 0; i < TRANSFORMS; i++) {
        Transform transform = nth(i);
        Game game;
        game_copy(&game, &original);
        game_transform(&game, transform);
        FOR_EACH_POINT (point, 13) {
            Color stone = board_at(&original.board, point);
            assert_int_equal(board_at(&game.board, transform_point(transform, point, 13)),
                             transform.swapped && stone != EMPTY ? opponent(stone) : stone);
        }
        game_transform(&game, transform_inverse(transform));
        Text before = sgf_of(&original);
        Text after = sgf_of(&game);
        assert_string_equal(after.bytes, before.bytes);
        text_free(&before);
        text_free(&after);
        game_free(&game);
    }
    game_free(&original);
}

TEST(marks_names_and_comments_turn_too)
{
    static const char *const parts[] = {
        "KM[-6.5]",  "PW[Ann]",
        "WR[2k]",    "PB[Bob]",
        "RE[B+2.5]", "PL[B]",
        "BL[30]",    "[jd:x]",
        "[ie:A1]",   "TR[ma]",
        "AR[ma:kd]", "GW[1]",
        "V[-2.5]",   "N[Upper right, top side, the left side, right sides]",
        "TW[mb]",    "TB[am]",
        "VW[ga:mf]", "C[Black L13 beats White's K4. Blackbird, A14, j5.]"};
    Game game;
    read_record(&game);
    game_transform(&game, (Transform){FLIP_COLUMNS, true});
    Text sgf = sgf_of(&game);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(sgf.bytes, parts[i]);
    text_free(&sgf);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_transforms_are_their_composition),
        cmocka_unit_test(the_position_turns_with_the_record_and_the_inverse_brings_all_back),
        cmocka_unit_test(marks_names_and_comments_turn_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
