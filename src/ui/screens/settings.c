/* The settings, beside a board that shows what they do. */
#include "ui/screens/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/screens/showpiece.h"
#include "ui/widgets/list.h"

enum { LABEL_WIDTH = 12, WIDEST = 36 };

typedef struct {
    Screen screen;
    int row;
} SettingsScreen;

static const struct {
    Toggle toggle;
    const char *label, *hint;
} rows[] = {
    {TOGGLE_STONES, "Stones", "Large where they fit, always small, or drawn as a picture."},
    {TOGGLE_THEME, "Theme",
     "Wood, slate, moss, high contrast, or one that does without red and green."},
    {TOGGLE_COORDINATES, "Coordinates", "Letters and numbers round the board."},
    {TOGGLE_NUMBERS, "Numbers", "Each stone shows the number of its move."},
    {TOGGLE_TAP_TWICE, "Tap twice",
     "For touch screens: a first tap marks a point, and a second plays."},
    {TOGGLE_COACH, "Coach", "Warns before a move that loses much. Help makes a game unrated."},
    {TOGGLE_TERRITORY, "Estimate",
     "Shades each side's likely territory. Help makes a game unrated."},
    {TOGGLE_LIBERTIES, "Liberties", "Each chain shows its liberties. Help makes a game unrated."},
};

static void act(Screen *screen, Session *session, Request request)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    Action action = request.action;
    int step = action_steps(action);
    int change = action_sign(action, ACTION_LEFT, ACTION_RIGHT) +
                 (action == ACTION_PICK || action == ACTION_SELECT);
    self->row = clamp_int(action == ACTION_PICK ? request.argument : self->row + step, 0,
                          (int)COUNT_OF(rows) - 1);
    Toggle toggle = rows[self->row].toggle;
    int count = toggle_value_count(toggle);
    if (change)
        session_do(session,
                   (Command){ACTION_SET, (int)toggle,
                             .option = (screen_setting(screen, toggle) + change + count) % count});
}

static int backdrop_size(const Screen *screen)
{
    (void)screen;
    return SHOWPIECE_SIZE;
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    const SettingsScreen *self = (const SettingsScreen *)screen;
    Rect area = layout->window.side ? layout->panel : layout->body;
    area.width = min_int(area.width - 1, WIDEST);
    if (layout->window.side)
        showpiece_draw(canvas, layout, screen, true);
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "  Settings");
    int height = area.height >= 2 * (int)COUNT_OF(rows) ? 2 : 1;
    for (int row = 0; row < (int)COUNT_OF(rows); row++) {
        Rect line = rect_take(&area, height);
        Toggle toggle = rows[row].toggle;
        line.height = min_int(line.height, 1);
        Style style = list_begin_row(canvas, &line, row, row == self->row, STYLE_PLAIN);
        canvas_printf(canvas, line, style, "%s", rows[row].label);
        canvas_printf(canvas, rect_indent(line, LABEL_WIDTH), row == self->row ? style : STYLE_BOLD,
                      "%s", toggle_value_name(toggle, screen_setting(screen, toggle)));
    }
    bool in_vain = rows[self->row].toggle == TOGGLE_STONES && canvas->display.cell_width == 0 &&
                   screen_setting(screen, TOGGLE_STONES) == STONES_PICTURE;
    text_add(hint, in_vain ? "This terminal shows no pictures, so here the stones stay large."
                           : rows[self->row].hint);
}

const ScreenType settings_screen = {.size = sizeof(SettingsScreen),

                                    .act = act,
                                    .draw = draw,
                                    .backdrop_size = backdrop_size};
