#include "support/whole_game.h"

#include "play/computer.h"
#include "record/record.h"

/* Reads the one saved game, which is how these tests see the board. */
static void load_game(Game *game, const char *pattern)
{
    Record record;
    Error error;
    Text sgf = text_of(read_file(pattern));
    assert_true(record_from_bytes(&record, "saved", &sgf, NULL, &error));
    assert_true(record_load(&record, 0, game, &error, &error));
    record_free(&record);
    game_advance(game, INT32_MAX);
}

void enter_by_mouse(Tty *tty, Point from, Point move)
{
    (void)from;
    if (move == PASS)
        tty_click_text(tty, "p pass");
    else
        tty_click_point(tty, point_name(move).text);
}

void enter_by_keys(Tty *tty, Point from, Point move)
{
    for (int i = point_column(from); move != PASS && i != point_column(move);
         i += i < point_column(move) ? 1 : -1)
        tty_type(tty, i < point_column(move) ? RIGHT : "h");
    for (int i = point_row(from); move != PASS && i != point_row(move);
         i += i < point_row(move) ? 1 : -1)
        tty_type(tty, i < point_row(move) ? UP : "j");
    tty_type(tty, move == PASS ? "p" : "\r");
}

void play_to_the_count(Tty *tty, void (*enter)(Tty *, Point from, Point move))
{
    Computer *adviser = computer_new(models(), 1);
    Point cursor = at("e5");
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    tty_expect(tty, "your turn");
    while (game_passes(&game) < 2) {
        computer_start(adviser, &game, BLACK, level_strength(KYU(25), 9), MODE_NO_RESIGNING);
        computer_think(adviser, NEVER);
        Point move = adviser->decision.move;
        enter(tty, cursor, move);
        cursor = move == PASS ? cursor : move;
        char reply[64];
        snprintf(reply, sizeof reply, "%3d  White  |Counting", game_move_number(&game) + 2);
        tty_expect(tty, reply);
        game_free(&game);
        load_game(&game, UNFINISHED "/*");
    }
    tty_expect(tty, "Counting");
    game_free(&game);
    computer_free(adviser);
}

void assert_counted_right(Tty *tty)
{
    const char *output = NULL;
    tty_expect(tty, "Game over");
    assert_int_equal(
        run_shell("\"$TENGEN\" score " FINISHED "/* | tail -n 1 | tr -d '\\n'", &output), 0);
    assert_contains(output, "(incl. 7.5 komi).");
    tty_expect(tty, output);
}
