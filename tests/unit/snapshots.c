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
    expect_after("bm", "rank-choice");
    expect_after("vv\r", "home-ranked");
    expect_after("vvvv\r", "home-study");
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

static void press(const char *keys)
{
    for (draw(); *keys; keys++) {
        app_handle(app, &canvas,
                   (Event){.kind = EVENT_KEY, .key = *keys == '\r' ? PRESS_ENTER : (Key)*keys});
        draw();
    }
}

static const Hotspot *find_button(Action action)
{
    for (size_t i = 0; i < canvas.hotspot_count; i++)
        if (canvas.hotspots[i].request.action == action && canvas.hotspots[i].rect.height > 0)
            return &canvas.hotspots[i];
    return NULL;
}

TEST(one_key_and_one_button_lead_home_from_every_screen)
{
    static const char *const ways[] = {"n", "s", "m", "g",  "t",  "tc", "tn", "e",   "e\r", "r",
                                       "z", "o", "d", "de", "db", "a",  "a?", "arr", "?",   "s?"};
    write_file("game.sgf", RECORD);
    for (size_t i = 0; i < 2 * COUNT_OF(ways); i++) {
        begin_in_colour(person_arrives());
        press(ways[i / 2]);
        const Hotspot *button = find_button(ACTION_HOME);
        if (!button)
            fail_msg("there is no button after %s", ways[i / 2]);
        else if (i % 2)
            app_handle(app, &canvas,
                       (Event){EVENT_CLICK, .x = button->rect.x, .y = button->rect.y});
        press(i % 2 ? "" : "@");
        assert_int_equal(session_depth(session), 1);
        if (!find_button(ACTION_QUICK_GAME))
            fail_msg("%s has not led home", ways[i / 2]);
        end();
    }
}

TEST(the_label_tool_takes_a_typed_point)
{
    BoardView board;
    begin_in_colour(person_arrives());
    press("d0:c3\rko\r");
    session_view_board(session, &board);
    assert_string_equal(board.labels[at("c3")].text, "ko");
    board_view_free(&board);
    end();
}

/* Whatever is pressed or clicked, at whatever size, home is still there to go to. */
TEST(random_keys_and_clicks_never_lose_the_way_home)
{
    static const char keys[] = "\r\r\r\r@@aacezmsnuipp.,lyxrrhjk!";
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Rng rng = {seed};
        begin(person_arrives(),
              (Display){.unicode = seed % 3 > 0, .palette = (Palette)(seed % 4 % 3)});
        for (int step = 0; step < 300; step++) {
            if (step % 40 == 0)
                canvas_clear(&canvas, 32 + rng_below(&rng, 110), 16 + rng_below(&rng, 30));
            draw();
            app_handle(app, &canvas,
                       (Event){step % 2 ? EVENT_CLICK : EVENT_HOVER,
                               .x = rng_below(&rng, canvas.width),
                               .y = rng_below(&rng, canvas.height / 2)});
            press((const char[]){keys[rng_below(&rng, (int)sizeof keys - 1)], '\0'});
            for (int slice = 0; slice < 150 && session_is_busy(session); slice++)
                session_work(session, 0);
            clock_advance(0.3);
        }
        app_handle(app, &canvas, (Event){EVENT_KEY, .key = PRESS_ESCAPE});
        press("@@");
        assert_int_equal(session_depth(session), 1);
        end();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        screen_test(the_home_screen_and_what_it_leads_to),
        screen_test(a_game_from_a_capture_to_its_end),
        screen_test(a_game_in_ascii),
        screen_test(random_keys_and_clicks_never_lose_the_way_home),
        screen_test(one_key_and_one_button_lead_home_from_every_screen),
        screen_test(the_label_tool_takes_a_typed_point),
        screen_test(the_study_its_editor_and_a_review),
        screen_test(lists_of_records_and_problems),
        screen_test(a_small_window_leaves_out_the_home_screens_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
