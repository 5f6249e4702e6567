#include "session/preferences.h"

#include "base/memory.h"

typedef enum { KIND_RANK, KIND_TOGGLE, KIND_TERM } Kind;

static const struct {
    Kind kind;
    int which; /* a Toggle or a SetupField */
    const char *label, *hint;
} rows[] = {
    {KIND_TOGGLE, TOGGLE_STONES, "Stones",
     "Large where they fit, always small, or drawn as a picture."},
    {KIND_TOGGLE, TOGGLE_THEME, "Theme",
     "Wood, slate, moss, high contrast, or one that does without red and green."},
    {KIND_TOGGLE, TOGGLE_COORDINATES, "Coordinates", "Letters and numbers round the board."},
    {KIND_TOGGLE, TOGGLE_NUMBERS, "Numbers", "Each stone shows the number of its move."},
    {KIND_TOGGLE, TOGGLE_TAP_TWICE, "Tap twice",
     "For touch screens: a first tap marks a point, and a second plays."},
    {KIND_TOGGLE, TOGGLE_PAUSE, "Pause",
     "The computer takes a moment over each move. Any key skips it."},
    {KIND_TOGGLE, TOGGLE_COACH, "Coach",
     "Warns before a move that loses much. Help makes a game unrated."},
    {KIND_TOGGLE, TOGGLE_TERRITORY, "Estimate",
     "Shades each side's likely territory. Help makes a game unrated."},
    {KIND_TOGGLE, TOGGLE_LIBERTIES, "Liberties",
     "Each chain shows its liberties. Help makes a game unrated."},
    {KIND_TOGGLE, TOGGLE_TURN_PROBLEMS, "Turn puzzles",
     "Puzzles and problems come turned at random, so that you do not learn them by sight."},
    {KIND_TOGGLE, TOGGLE_SEARCH_OWN, "Search own",
     "A search by position takes in the games that you have played here."},
    {KIND_RANK, 0, "Your rank", "Your rating starts afresh from a rank that you state."},
    {KIND_TERM, SETUP_OPPONENT, "Opponent", "Of a game that starts without the form."},
    {KIND_TERM, SETUP_COLOR, "Colour", "Yours, in a game that starts without the form."},
    {KIND_TERM, SETUP_HANDICAP, "Handicap",
     "Black's stones, in a game that starts without the form."},
    {KIND_TERM, SETUP_RULES, "Rules",
     "Japanese and Korean count territory; the others count area."},
    {KIND_TERM, SETUP_TIME, "Clock", "Of a game that starts without the form."},
};

int preferences_count(void)
{
    return (int)COUNT_OF(rows);
}

static void offer(Choices *choices, const char *value)
{
    choices_offer(choices, value, value);
}

/* An engine cannot be a setting's opponent. */
static Choices terms_of(const Settings *settings, SetupField field)
{
    Setup setup = settings->game;
    if (field == SETUP_OPPONENT)
        return (Choices){
            2, setup.opponent == OPPONENT_FRIEND, {"Computer", "Friend"}, {"computer", "friend"}};
    setup.opponent = OPPONENT_COMPUTER;
    return choices_of(settings, &setup, field);
}

Preference preferences_at(const Settings *settings, int index)
{
    Preference preference = {"rank", rows[index].label, rows[index].hint, {0}};
    Choices *choices = &preference.choices;
    if (rows[index].kind == KIND_RANK) {
        offer(choices, "none");
        for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++)
            offer(choices, rank_name(rank));
        choices->chosen = settings->rank - RANK_NONE;
    } else if (rows[index].kind == KIND_TOGGLE) {
        Toggle toggle = (Toggle)rows[index].which;
        preference.name = toggle_name(toggle);
        for (int value = 0; value < toggle_value_count(toggle); value++)
            offer(choices, toggle_value_name(toggle, value));
        choices->chosen = settings->toggles[toggle];
    } else {
        preference.name = setup_field_name((SetupField)rows[index].which);
        *choices = terms_of(settings, (SetupField)rows[index].which);
    }
    return preference;
}

void preferences_describe(const Settings *settings, Text *text)
{
    for (int i = 0; i < preferences_count(); i++) {
        Preference preference = preferences_at(settings, i);
        text_printf(text, i > 0 ? ", %s %s" : "%s %s", preference.name,
                    preference.choices.values[preference.choices.chosen]);
    }
    text_add(text, ".\n");
}
