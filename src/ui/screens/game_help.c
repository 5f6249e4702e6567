/* Hints and the coach, on the game's screen. */
#include "ui/screen.h"

#include "teach/tips.h"

/* What the helper holds is about one position. */
static HelperState state_of(const Sitting *sitting)
{
    return sitting->helped_revision == sitting->match.revision ? sitting->helper.state
                                                               : HELPER_IDLE;
}

void game_help_drop(Sitting *sitting)
{
    sitting->helper.state = HELPER_IDLE;
}

bool game_help_is_busy(const Sitting *sitting)
{
    return state_of(sitting) != HELPER_IDLE && helper_is_busy(&sitting->helper);
}

Point game_help_held_move(const Sitting *sitting)
{
    return state_of(sitting) == HELPER_WARNING ? sitting->helper.move : NO_POINT;
}

bool game_help_take_back(Sitting *sitting)
{
    bool held = state_of(sitting) == HELPER_WARNING || state_of(sitting) == HELPER_CHECKING;
    game_help_drop(sitting);
    return held;
}

void game_help_hint(App *app)
{
    Sitting *sitting = &app->sitting;
    match_note_help(&sitting->match);
    helper_seek_hints(&sitting->helper, &sitting->match.game);
    sitting->helped_revision = sitting->match.revision;
}

bool game_help_holds_move(App *app, Point point)
{
    Sitting *sitting = &app->sitting;
    Match *match = &sitting->match;
    const bool *toggles = app->settings.toggles;
    bool coached = toggles[TOGGLE_COACH] || match->guided;
    if (game_check(&match->game, match->game.board.to_move, point).legality != MOVE_LEGAL ||
        game_help_held_move(sitting) == point)
        return false;
    if (state_of(sitting) == HELPER_CHECKING && sitting->helper.move == point)
        return true;
    if (coached || toggles[TOGGLE_LIBERTIES])
        match_note_help(match);
    if (coached) {
        helper_check(&sitting->helper, &match->game, point);
        sitting->helped_revision = match->revision;
    }
    return coached;
}

void game_help_work(App *app, Seconds until)
{
    Sitting *sitting = &app->sitting;
    Error unused;
    helper_work(&sitting->helper, until);
    app->dirty |= !helper_is_busy(&sitting->helper);
    if (sitting->helper.state == HELPER_CONTENT)
        match_play(&sitting->match, sitting->helper.move, &unused);
}

void game_help_add_labels(const Sitting *sitting, Label labels[POINT_LIMIT])
{
    const Helper *helper = &sitting->helper;
    for (int i = 0; state_of(sitting) == HELPER_HINTING && i < helper->hint_count; i++)
        labels[helper->hints[i].move] = (Label){{(char)('a' + i)}};
    if (state_of(sitting) == HELPER_WARNING)
        labels[helper->move] = (Label){"?"};
}

void game_help_add_notes(const Sitting *sitting, const char *separator, Text *text)
{
    const Helper *helper = &sitting->helper;
    if (state_of(sitting) == HELPER_WARNING) {
        text_printf(text, "Coach: %s", helper->warning.text);
    } else if (state_of(sitting) == HELPER_HINTING && helper->hints[0].move == PASS) {
        text_add(text, "Hint: no move gains anything. Pass.");
    } else if (state_of(sitting) == HELPER_HINTING) {
        for (int i = 0; i < helper->hint_count; i++)
            text_printf(text, "%s%c: %s%s%s", i ? separator : "", 'a' + i,
                        point_name(helper->hints[i].move).text,
                        helper->hints[i].reason[0] ? " " : "", helper->hints[i].reason);
    } else if (sitting->match.guided) {
        guide_add_tip(&sitting->match, text);
    }
}

bool game_help_add_hint(const Sitting *sitting, Text *hint)
{
    static const char *const lines[HELPER_WARNING + 1] = {
        [HELPER_SEEKING] = "Looking for a hint...",
        [HELPER_HINTING] = "The best move is a. A game won with help does not count toward a rank.",
        [HELPER_CHECKING] = "The coach is looking at your move...",
        [HELPER_WARNING] = "Press u to take it back, or y to play it anyway.",
    };
    const char *line = lines[state_of(sitting)];
    if (line && !(state_of(sitting) == HELPER_HINTING && sitting->helper.hints[0].move == PASS))
        text_add(hint, line);
    return line != NULL;
}
