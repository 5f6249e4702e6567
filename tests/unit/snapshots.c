/* Each screen at 80x24, as text. With UPDATE_SCREENS set, the files are written instead. */
#include "support/person.h"

#include "session/opening.h"
#include "ui/app.h"

#include <locale.h>

#define RECORD                                                                                     \
    "(;SZ[9]KM[7.5]PB[Black player]PW[White player]C[A short game.]"                               \
    ";B[ee];W[ec];B[aa];W[ce](;B[gd]TR[ee];W[dg])(;B[cc]))"

static Session *session;
static App *app;
static Canvas canvas;

static void begin(Session *opened, Display display)
{
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    session = opened;
    app = app_new(session);
    canvas = (Canvas){.display = display, .width = 80, .height = 24};
}

static void begin_in_colour(Session *opened)
{
    begin(opened, (Display){.unicode = true, .palette = COLORS_FULL});
}

static void end(void)
{
    canvas_free(&canvas);
    app_free(app);
    person_leaves(session);
}

static void draw(void)
{
    app_update(app, &canvas);
    app_draw(app, &canvas);
    app_note_shown(app, &canvas);
}

/* A carriage return is Enter, and v is Down. */
static void expect_after(const char *keys, const char *name)
{
    for (draw(); *keys; keys++) {
        Key key = *keys == '\r' ? PRESS_ENTER : *keys == 'v' ? PRESS_DOWN : (Key)*keys;
        app_handle(app, &canvas, (Event){.kind = EVENT_KEY, .key = key});
        while (session_is_busy(session))
            session_work(session, NEVER);
        draw();
    }
    Text screen = {0};
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        utf8_add(&screen, canvas.cells[i].rune);
        if ((i + 1) % canvas.width > 0)
            continue;
        while (screen.length > 0 && screen.bytes[screen.length - 1] == ' ')
            text_cut(&screen, screen.length - 1);
        text_add_char(&screen, '\n');
    }
    Text path = {0};
    text_printf(&path, "%s/screens/%s.txt", getenv("TEST_DATA"), name);
    if (getenv("UPDATE_SCREENS"))
        write_file(path.bytes, screen.bytes);
    if (strcmp(read_file(path.bytes), text_string(&screen)) != 0)
        fail_msg("%s is now:\n%s", name, screen.bytes);
    text_free(&path);
    text_free(&screen);
}

TEST(the_home_screen_and_what_it_leads_to)
{
    begin_in_colour(person_arrives());
    expect_after("", "home");
    expect_after("n", "new-game");
    expect_after("bs", "settings");
    expect_after("bvv\r", "home-study");
    expect_after("\r", "saved-games");
    expect_after("br", "rank");
    expect_after("bt", "tables");
    expect_after("be", "courses");
    expect_after("\r", "lesson");
    expect_after("?", "help");
    end();
}

TEST(a_game_from_a_capture_to_its_end)
{
    begin_in_colour(person_starts_game());
    person_plays(session, "a2 a1 b1");
    expect_after("", "game");
    expect_after("\t", "game-more-buttons");
    expect_after("\tpp", "count");
    expect_after("c", "game-over");
    end();
}

TEST(a_game_in_ascii)
{
    begin(person_starts_game(), (Display){0});
    person_plays(session, "e5 c3 g4");
    expect_after("k", "game-ascii");
    end();
}

TEST(the_study_its_editor_and_a_review)
{
    Error error;
    write_file("game.sgf", RECORD);
    begin_in_colour(person_arrives());
    assert_true(session_open_path(session, "game.sgf", &error));
    expect_after("lllll", "study");
    expect_after("d", "editor");
    expect_after("e", "details");
    expect_after("bbe", "review");
    end();
}

TEST(lists_of_records_and_problems)
{
    Error error;
    write_file("games.sgf", RECORD RECORD);
    write_file("problem.sgf",
               "(;SZ[19]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][eb][ea][ec];B[ba])");
    begin_in_colour(person_arrives());
    assert_true(session_open_path(session, "games.sgf", &error));
    expect_after("v", "records");
    assert_true(session_open_problems(session, (char *[]){(char[]){"problem.sgf"}}, 1, &error));
    expect_after("", "problem");
    end();
}

TEST(a_small_window_leaves_out_the_home_screens_board)
{
    begin_in_colour(person_arrives());
    canvas_clear(&canvas, 40, 24);
    expect_after("", "home-narrow");
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        screen_test(the_home_screen_and_what_it_leads_to),
        screen_test(a_game_from_a_capture_to_its_end),
        screen_test(a_game_in_ascii),
        screen_test(the_study_its_editor_and_a_review),
        screen_test(lists_of_records_and_problems),
        screen_test(a_small_window_leaves_out_the_home_screens_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
