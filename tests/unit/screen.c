/* Layout and drawing, on a canvas. */
#include "support/home.h"

#include "base/rng.h"
#include "session/navigation.h"
#include "session/opening.h"
#include "ui/app.h"
#include "ui/screens/topics.h"
#include "ui/widgets/layout.h"

#include <locale.h>

static Layout layout_for(int columns, int rows, int size, Display display)
{
    return layout_compute(&(Canvas){.display = display, .width = columns, .height = rows},
                          window_whole(size), STONES_PICTURE, false);
}

TEST(the_largest_stones_that_fit_are_chosen)
{
    static const int cases[][4] = {
        {80, 24, 19, SCALE_2X1},  {80, 24, 13, SCALE_2X1}, {80, 24, 9, SCALE_5X2},
        {132, 43, 19, SCALE_5X2}, {100, 32, 9, SCALE_6X3}, {150, 60, 19, SCALE_6X3},
        {120, 42, 9, SCALE_8X4},  {40, 20, 9, SCALE_2X1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Layout layout = layout_for(cases[i][0], cases[i][1], cases[i][2],
                                   (Display){.unicode = true, .palette = COLORS_FULL});
        assert_true(layout.fits);
        assert_int_equal(layout.scale, cases[i][3]);
    }
}

static void assert_sound(int columns, int rows, int size, Display display)
{
    Layout layout = layout_for(columns, rows, size, display);
    if (!layout.fits) {
        assert_true(layout.needed_width > columns || layout.needed_height > rows);
        assert_true(layout_for(layout.needed_width, layout.needed_height, size, display).fits);
        return;
    }
    assert_true(layout.body.x >= 0 && layout.body.x + layout.body.width <= columns &&
                layout.body.y >= 0);
    assert_true(layout.buttons.height > 0 && layout.buttons.y + layout.buttons.height <= rows);
    for (int i = 0; i < size; i++) {
        Point point = point_at(i, size - 1 - i);
        Rect cell = layout_cell(&layout, point);
        assert_true(rect_contains(layout.wood, cell.x, cell.y));
        assert_int_equal(layout_point_at(&layout, cell.x, cell.y), point);
        assert_int_equal(
            layout_point_at(&layout, cell.x + cell.width - 1, cell.y + cell.height - 1), point);
    }
}

TEST(every_window_holds_its_layout_or_names_a_size_that_does)
{
    for (int columns = 1; columns < 200; columns += 3)
        for (int rows = 1; rows < 70; rows++)
            for (int size = 0; size <= BOARD_MAX; size += size ? 2 : BOARD_MIN)
                assert_sound(
                    columns, rows, size,
                    (Display){rows % 2, COLORS_FULL, false, columns % 2 * 9, 17 + columns % 7});
}

TEST(no_key_is_bound_twice_in_one_context)
{
    for (const Binding *binding = bindings(); binding->action != ACTION_NONE; binding++) {
        for (const Context *context = binding->where; *context != CONTEXT_NONE; context++) {
            Contexts alone = {0};
            alone.has[*context] = true;
            for (size_t i = 0; i < 2 && binding->keys[i]; i++) {
                Request request = request_for_key(&alone, binding->keys[i]);
                assert_int_equal(request.action, binding->action);
                assert_int_equal(request.argument, binding->argument);
            }
        }
    }
}

TEST(wide_and_control_characters_keep_to_their_cells)
{
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    Canvas canvas = {.display.unicode = true};
    canvas_clear(&canvas, 8, 2);
    assert_int_equal(canvas_text(&canvas, 0, 0, 6, STYLE_PLAIN, "\033e\u0301\xc2\x9b碁碁"), 5);
    static const Rune expected[] = {'?', 'e', '?', U'碁', 0, ' '};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(canvas.cells[i].rune, expected[i]);
    canvas_put(&canvas, 4, 0, 'x', STYLE_PLAIN);
    assert_int_equal(canvas.cells[3].rune, ' ');
    assert_int_equal(
        canvas_paragraph(&canvas, (Rect){0, 0, 5, 0}, 0, STYLE_PLAIN, "碁碁碁 ab cdef"), 3);
    canvas_free(&canvas);
}

static Event random_event(Rng *rng, const Canvas *canvas)
{
    int bound = 0;
    while (bindings()[bound].action != ACTION_NONE)
        bound++;
    Key key = bindings()[rng_below(rng, bound)].keys[0];
    return (Event){rng_below(rng, 2) ? EVENT_KEY : (EventKind)rng_below(rng, EVENT_WHEEL + 1),
                   key == 'q' ? PRESS_ESCAPE : key, rng_below(rng, canvas->width),
                   rng_below(rng, canvas->height)};
}

TEST(random_use_draws_only_printable_cells_and_saves_all)
{
    Rng rng = {1};
    Error error;
    write_file(
        "record.sgf",
        "(;SZ[7]PB[\033[2J碁]AB[aa]LB[bb:\033x]C[\007](;W[bb];B[])(;W[cc]))(;SZ[30])(;SZ[5])");
    for (int round = 0; round < 12; round++) {
        ProfileOptions options = {
            .face = &keys_face, .settings = settings_default(), .seed = (uint64_t)round};
        options.settings.game.size = BOARD_MIN;
        options.settings.toggles[TOGGLE_STONES] = round < 6 ? STONES_PICTURE : STONES_LARGE;
        options.remembered = options.settings.game;
        Session *session = session_new(&options);
        if (round % 3)
            session_do(session, (Command){.action = ACTION_MENU});
        else
            assert_true(session_open_path(session, "record.sgf", &error));
        App *app = app_new(session);
        Canvas canvas = {
            .display = {round % 4 > 0, (Palette)(round % 3), false, round % 3 / 2 * 10, 20}};
        for (int step = 0; step < 400; step++) {
            if (step % 40 == 0)
                canvas_clear(&canvas, 25 + rng_below(&rng, 100), 12 + rng_below(&rng, 30));
            app_update(app, &canvas);
            app_draw(app, &canvas);
            app_note_shown(app, &canvas);
            for (int i = 0; i < canvas.width * canvas.height; i++) {
                Rune rune = canvas.cells[i].rune;
                assert_int_not_equal(rune, '{'); /* of a gap that names no key */
                assert_true(canvas.display.unicode ? rune == 0 || rune_is_printable(rune)
                                                   : rune >= ' ' && rune <= '~');
            }
            app_handle(app, &canvas, random_event(&rng, &canvas));
            for (int slice = 0; slice < 30; slice++)
                session_work(session, 0);
        }
        canvas_free(&canvas);
        app_free(app);
        Text recovered = {0};
        assert_true(session_close(session, &recovered, &error));
        text_free(&recovered);
    }
}

TEST(the_help_names_the_rule_sets_that_have_each_rule)
{
    Text text = {0};
    for (int topic = TOPIC_HOW_TO_WIN; topic < TOPIC_COUNT; topic++)
        topic_add_text(topic_at(topic), &text);
    assert_lacks(text.bytes, "{");
    assert_contains(text.bytes, "Under Chinese and Tromp-Taylor rules no earlier position");
    assert_contains(text.bytes, "Under AGA and NZ rules none may return with the same side");
    assert_contains(text.bytes, "Under NZ and Tromp-Taylor rules a chain of two");
    assert_lacks(text.bytes, "always allowed");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_largest_stones_that_fit_are_chosen),
        home_test(every_window_holds_its_layout_or_names_a_size_that_does),
        home_test(no_key_is_bound_twice_in_one_context),
        home_test(wide_and_control_characters_keep_to_their_cells),
        home_test(random_use_draws_only_printable_cells_and_saves_all),
        cmocka_unit_test(the_help_names_the_rule_sets_that_have_each_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
