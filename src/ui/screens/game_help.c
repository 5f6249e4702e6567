/* Hints and the coach, on the game's screen. */
#include "ui/screen.h"

#include "teach/tips.h"

/* What the helper holds is about one position. */
static CoachState state_of(const Sitting *sitting)
{
    return sitting->helped_revision == sitting->match.revision ? sitting->coach.state : COACH_IDLE;
}

void game_help_drop(Sitting *sitting)
{
    sitting->coach.state = COACH_IDLE;
}

bool game_help_is_busy(const Sitting *sitting)
{
    return state_of(sitting) != COACH_IDLE && coach_is_busy(&sitting->coach);
}

Point game_help_held_move(const Sitting *sitting)
{
    return state_of(sitting) == COACH_WARNING ? sitting->coach.move : NO_POINT;
}

bool game_help_take_back(Sitting *sitting)
{
    bool held = state_of(sitting) == COACH_WARNING || state_of(sitting) == COACH_CHECKING;
    game_help_drop(sitting);
    return held;
}

void game_help_hint(App *app)
{
    Sitting *sitting = &app->sitting;
    match_note_help(&sitting->match);
    coach_seek_hints(&sitting->coach, &sitting->match.game);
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
    if (state_of(sitting) == COACH_CHECKING && sitting->coach.move == point)
        return true;
    if (coached || toggles[TOGGLE_LIBERTIES])
        match_note_help(match);
    if (coached) {
        coach_check(&sitting->coach, &match->game, point);
        sitting->helped_revision = match->revision;
    }
    return coached;
}

void game_help_work(App *app, Seconds until)
{
    Sitting *sitting = &app->sitting;
    Error unused;
    coach_work(&sitting->coach, until);
    app->dirty |= !coach_is_busy(&sitting->coach);
    if (sitting->coach.state == COACH_CONTENT)
        match_play(&sitting->match, sitting->coach.move, &unused);
}

void game_help_add_labels(const Sitting *sitting, Label labels[POINT_LIMIT])
{
    const Coach *coach = &sitting->coach;
    for (int i = 0; state_of(sitting) == COACH_HINTING && i < coach->hint_count; i++)
        labels[coach->hints[i].move] = (Label){{(char)('a' + i)}};
    if (state_of(sitting) == COACH_WARNING)
        labels[coach->move] = (Label){"?"};
}

void game_help_add_notes(const Sitting *sitting, const char *separator, Text *text)
{
    const Coach *coach = &sitting->coach;
    if (state_of(sitting) == COACH_WARNING) {
        text_add(text, "Coach: ");
        coach_describe_warning(coach, text);
    } else if (state_of(sitting) == COACH_HINTING && coach->hints[0].move == PASS) {
        text_add(text, "Hint: no move gains anything. Pass.");
    } else if (state_of(sitting) == COACH_HINTING) {
        for (int i = 0; i < coach->hint_count; i++) {
            text_printf(text, "%s%c: %s%s", i ? separator : "", 'a' + i,
                        point_name(coach->hints[i].move).text,
                        coach->hints[i].reason.kind ? " " : "");
            reason_describe(coach->hints[i].reason, text);
        }
    } else if (sitting->match.guided) {
        tips_add(&sitting->match, text);
    }
}

bool game_help_add_hint(const Sitting *sitting, Text *hint)
{
    static const char *const lines[COACH_WARNING + 1] = {
        [COACH_SEEKING] = "Looking for a hint...",
        [COACH_HINTING] = "The best move is a. A game won with help does not count toward a rank.",
        [COACH_CHECKING] = "The coach is looking at your move...",
        [COACH_WARNING] = "Press u to take it back, or y to play it anyway.",
    };
    const char *line = lines[state_of(sitting)];
    if (line && !(state_of(sitting) == COACH_HINTING && sitting->coach.hints[0].move == PASS))
        text_add(hint, line);
    return line != NULL;
}
