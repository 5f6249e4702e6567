/* The settings, beside a board that shows what they do. */
#include "ui/screens/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/preferences.h"
#include "ui/screens/showpiece.h"
#include "ui/widgets/list.h"
#include <string.h>

enum { LABEL_WIDTH = 13, WIDEST = 36 };

typedef struct {
    Screen screen;
    int row;
} SettingsScreen;

static Preference preference_in(const Screen *screen, int row)
{
    return preferences_at(session_view_player(screen->session).settings, row);
}

static void act(Screen *screen, Session *session, Request request)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    Action action = request.action;
    bool chooses = action == ACTION_PICK || action == ACTION_SELECT;
    int change = action_sign(action, ACTION_LEFT, ACTION_RIGHT) + chooses;
    self->row =
        clamp_int(action == ACTION_PICK ? request.argument : self->row + action_steps(action), 0,
                  preferences_count() - 1);
    Preference preference = preference_in(screen, self->row);
    const Choices *choices = &preference.choices;
    if (chooses && strcmp(preference.name, "rank") == 0) {
        screen->passed_on.action = ACTION_CHOOSE_RANK;
    } else if (change) {
        Text line = {0};
        text_printf(&line, "%s = %s", preference.name,
                    choices->values[(choices->chosen + change + choices->count) % choices->count]);
        session_do(session, (Command){.action = ACTION_CONFIGURE, .text = line.bytes});
        text_free(&line);
    }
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
    ActivityView list = {.rows = preferences_count(), .selected = self->row};
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "  Settings");
    int height = area.height >= 2 * list.rows ? 2 : 1;
    for (int row = list_scroll(canvas, &list, area.height / height);
         row < list.rows && area.height > 0; row++) {
        Rect line = rect_take(&area, height);
        Preference preference = preference_in(screen, row);
        line.height = 1;
        Style style = list_begin_row(canvas, &line, row, row == self->row, STYLE_PLAIN);
        canvas_printf(canvas, line, style, "%s", preference.label);
        canvas_printf(canvas, rect_indent(line, LABEL_WIDTH), row == self->row ? style : STYLE_BOLD,
                      "%s", preference.choices.labels[preference.choices.chosen]);
    }
    Preference chosen = preference_in(screen, self->row);
    bool in_vain = strcmp(chosen.name, toggle_name(TOGGLE_STONES)) == 0 &&
                   canvas->display.cell_width == 0 &&
                   screen_setting(screen, TOGGLE_STONES) == STONES_PICTURE;
    text_add(hint, in_vain ? "This terminal shows no pictures, so here the stones stay large."
                           : chosen.hint);
}

const ScreenType settings_screen = {.size = sizeof(SettingsScreen),

                                    .act = act,
                                    .draw = draw,
                                    .backdrop_size = backdrop_size};
