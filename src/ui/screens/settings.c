/* The settings, beside a board that shows what they do. */
#include "ui/screens/views.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/screens/showpiece.h"

enum { LABEL_WIDTH = 14, WIDEST = 36 };

typedef struct {
    View view;
    int row;
} SettingsView;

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

static void act(View *view, Request request)
{
    SettingsView *self = (SettingsView *)view;
    Profile *profile = &view->session->profile;
    Action action = request.action;
    int step = action_sign(action, ACTION_UP, ACTION_DOWN) +
               action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    int change = action_sign(action, ACTION_LEFT, ACTION_RIGHT) +
                 (action == ACTION_PICK || action == ACTION_SELECT);
    self->row = clamp_int(action == ACTION_PICK ? request.argument : self->row + step, 0,
                          (int)COUNT_OF(rows) - 1);
    Toggle toggle = rows[self->row].toggle;
    int count = toggle_value_count(toggle);
    if (change)
        profile_set(profile, toggle, (profile->settings.toggles[toggle] + change + count) % count);
}

static int backdrop_size(const View *view)
{
    (void)view;
    return SHOWPIECE_SIZE;
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const SettingsView *self = (const SettingsView *)view;
    const Profile *profile = &view->session->profile;
    Rect area = layout->window.side ? layout->panel : layout->body;
    area.width = min_int(area.width - 1, WIDEST);
    if (layout->window.side)
        showpiece_draw(canvas, layout, view, true);
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "  Settings");
    int height = area.height >= 2 * (int)COUNT_OF(rows) ? 2 : 1;
    for (int row = 0; row < (int)COUNT_OF(rows); row++) {
        Rect line = rect_take(&area, height);
        Toggle toggle = rows[row].toggle;
        Style style = row == self->row ? canvas_highlight(canvas) : STYLE_PLAIN;
        line.height = min_int(line.height, 1);
        canvas_fill(canvas, line, ' ', style);
        canvas_printf(canvas, line, style, "%s %s", row == self->row ? "▸" : " ", rows[row].label);
        canvas_printf(canvas, rect_indent(line, LABEL_WIDTH), row == self->row ? style : STYLE_BOLD,
                      "%s", toggle_value_name(toggle, profile->settings.toggles[toggle]));
        canvas_add_hotspot(canvas, line, ACTION_PICK, row);
    }
    bool in_vain = rows[self->row].toggle == TOGGLE_STONES && !profile->shows_pictures &&
                   profile->settings.toggles[TOGGLE_STONES] == STONES_PICTURE;
    text_add(hint, in_vain ? "This terminal shows no pictures, so here the stones stay large."
                           : rows[self->row].hint);
}

const ViewType settings_view = {.size = sizeof(SettingsView),
                                .contexts = IN_SETTINGS,
                                .act = act,
                                .draw = draw,
                                .backdrop_size = backdrop_size};
