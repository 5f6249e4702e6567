/* The built-in joseki and openings, their names, and where a game leaves them. */
#include "support/testing.h"

#include "library/departure.h"
#include "library/joseki_names.h"
#include "record/sgf.h"
#include "record/transform.h"

static void start(Game *game, int size, const char *moves)
{
    char sgf[16];
    Error error;
    snprintf(sgf, sizeof sgf, "(;SZ[%d])", size);
    assert_true(sgf_read(game, sgf, 1, &error, &error));
    play_moves(game, moves);
}

static BookEntry entry_at(const Book *book, const Game *game, Point corner)
{
    BookEntry entry;
    Opening opening = opening_find(&game->board, opening_corner_of(corner, game->board.size));
    book_look_up(book, &opening, game->board.to_move, &entry);
    return entry;
}

TEST(it_is_small_and_names_no_game)
{
    assert_in_range(strlen(book_text()), 100000, 300000);
    assert_lacks(book_text(), "PB[");
    assert_lacks(book_text(), "C[");
}

TEST(it_answers_alike_in_every_corner_and_colour)
{
    Book *book = book_open(19);
    for (int i = 0; i < 2 * SYMMETRIES; i++) {
        Transform transform = {i / 2, i % 2};
        Game game;
        start(&game, 19, "c4 e4 e3 f3 d3");
        game_transform(&game, transform);
        BookEntry entry = entry_at(book, &game, game.board.last);
        assert_non_null(book_entry_find(&entry, transform_point(transform, at("f4"), 19)));
        assert_null(book_entry_find(&entry, transform_point(transform, at("b2"), 19)));
        game_free(&game);
    }
    book_free(book);
}

/* Whether the book has each of its moves. */
static bool follow_name(const SequenceName *name, Game *game)
{
    Book *book = book_open(name->size);
    char *copy = memory_copy_string(name->moves);
    bool known = true;
    start(game, name->size, "");
    for (char *rest = copy; rest;) {
        const char *move = strsep(&rest, " ");
        BookEntry entry = entry_at(book, game, at("a1"));
        known &= move[0] == '-' || book_entry_find(&entry, at(move));
        play_moves(game, move[0] == '-' ? "pass" : move);
    }
    free(copy);
    book_free(book);
    return known;
}

TEST(every_name_is_of_moves_that_strong_players_make)
{
    for (const SequenceName *name = sequence_names(); name->moves; name++) {
        Game game;
        if (!follow_name(name, &game))
            fail_msg("the book lacks %s, the %s", name->moves, name->name);
        Opening opening = opening_find(&game.board, 0);
        Sequence sequence = sequence_of(&game, &opening);
        assert_string_equal(sequence_name_last(&sequence), name->name);
        game_free(&game);
    }
}

static const char *departures_of(int size, const char *moves)
{
    static char said[1000];
    Game game;
    Text text = {0};
    start(&game, size, moves);
    Departures departures = departures_find(&game);
    for (int i = 0; i < departures.count; i++)
        departure_describe(&departures.list[i], &text);
    snprintf(said, sizeof said, "%s", text_string(&text));
    text_free(&text);
    game_free(&game);
    return said;
}

TEST(a_departure_is_the_first_rare_move_of_a_corner)
{
    assert_contains(departures_of(19, "q16 r17 q17 s18 t19"),
                    "White S18 leaves joseki in the upper right (4-4 point, 3-3 invasion, block). "
                    "Usual is R16 (");
    assert_contains(departures_of(19, "c4 e4 e3 f3 q16"), "Black Q16 leaves joseki unfinished");
    assert_contains(departures_of(9, "e5 a1 a2"), "White A1 leaves the usual openings");
    assert_string_equal(departures_of(19, "q16 d4 q4 d16 r14 o17"), "");
    assert_string_equal(departures_of(19, "c4 e4 e3 f3 d3 f4 c6 k4 q16 a1"), "");
    assert_string_equal(departures_of(13, "d4 a1"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_small_and_names_no_game),
        cmocka_unit_test(it_answers_alike_in_every_corner_and_colour),
        cmocka_unit_test(every_name_is_of_moves_that_strong_players_make),
        cmocka_unit_test(a_departure_is_the_first_rare_move_of_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
