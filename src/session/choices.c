#include "session/choices.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "play/odds.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void choices_offer(Choices *choices, const char *label, const char *value)
{
    snprintf(choices->labels[choices->count], sizeof choices->labels[0], "%s", label);
    snprintf(choices->values[choices->count++], sizeof choices->values[0], "%s", value);
}

/* For a value that reads the same in any language. */
PRINTF_LIKE(2) static void offer_value(Choices *choices, const char *format, ...)
{
    char value[sizeof choices->values[0]];
    va_list args;
    va_start(args, format);
    vsnprintf(value, sizeof value, format, args);
    va_end(args);
    choices_offer(choices, value, value);
}

/* The engines of the settings come last, after any that was given as an option. */
static Choices opponents_of(const Settings *settings, const Setup *setup)
{
    Choices choices = {2, (int)setup->opponent, .labels = {"Computer", "Friend"}};
    int named = -1;
    for (int i = 0; i < settings->engine_count; i++)
        named = strcmp(settings->engines[i].command, setup->engine) == 0 ? i : named;
    if (setup->given[SETUP_ENGINE] && named < 0)
        choices_offer(&choices, "Engine", "");
    if (setup->opponent == OPPONENT_ENGINE && named >= 0)
        choices.chosen = choices.count + named;
    for (int i = 0; i < settings->engine_count; i++)
        offer_value(&choices, "%s", settings->engines[i].name);
    return choices;
}

/* One that was given as an option comes last. */
static Choices clocks_of(const Setup *setup)
{
    static const char *const usual[] = {"10m",       "5m+10s",    "10m+5x30s",
                                        "30m+5x30s", "10m+25/5m", "7d+1d"};
    Choices choices = {0};
    Text current = {0};
    choices_offer(&choices, "none", "none");
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        choices_offer(&choices, usual[i], usual[i]);
    time_limit_add(setup->time, &current);
    while (choices.chosen < choices.count &&
           strcmp(choices.values[choices.chosen], current.bytes) != 0)
        choices.chosen++;
    if (choices.chosen == choices.count)
        offer_value(&choices, "%s", current.bytes);
    text_free(&current);
    return choices;
}

Choices choices_of(const Settings *settings, const Setup *setup, SetupField field)
{
    Choices choices = {0};
    bool computer = setup->opponent == OPPONENT_COMPUTER;
    if (field == SETUP_SIZE) {
        for (int size = BOARD_MIN; size <= BOARD_MAX; size++) {
            if (size == setup->size)
                choices.chosen = choices.count;
            if (size == setup->size || size == 9 || size == 13 || size == 19)
                offer_value(&choices, "%dx%d", size, size);
        }
    } else if (field == SETUP_OPPONENT) {
        choices = opponents_of(settings, setup);
    } else if (field == SETUP_LEVEL) {
        choices_offer(&choices, "auto", "auto");
        for (Level level = KYU(30); level <= LEVEL_HARD; level++)
            offer_value(&choices, "%s", level_name(level));
        choices.chosen = !computer ? -1 : setup->auto_level ? 0 : 1 + setup->level;
    } else if (field == SETUP_COLOR) {
        choices = (Choices){3,
                            ((int)setup->color + 2) % 3,
                            {"Black", "White", "Random"},
                            {"black", "white", "random"}};
        choices.chosen = setup->opponent == OPPONENT_FRIEND ? -1 : choices.chosen;
    } else if (field == SETUP_HANDICAP) {
        choices_offer(&choices, "none", "none");
        for (int stones = 2; stones <= handicap_game_limit(setup->size); stones++)
            offer_value(&choices, "%d", stones);
        choices.chosen = max_int(0, setup->handicap - 1);
    } else if (field == SETUP_PLACEMENT) {
        choices = (Choices){2, setup_places_freely(setup), {"Fixed", "Free"}, {"fixed", "free"}};
    } else if (field == SETUP_TIME) {
        choices = clocks_of(setup);
    } else {
        for (RuleSet set = RULES_CHINESE; set <= RULES_TROMP_TAYLOR; set++)
            offer_value(&choices, "%s", rules_name(set));
        choices.chosen = (int)setup->rules;
    }
    return choices;
}

void choices_describe_game(const PlayerView *player, Text *text)
{
    Setup setup = *player->next_game;
    bool awaits_draw = setup.color == EMPTY && setup.handicap > 0;
    if (setup.auto_level && setup.opponent == OPPONENT_COMPUTER && !awaits_draw) {
        setup.color = setup.color == EMPTY ? BLACK : setup.color;
        odds_make_even(&setup, rating_rank_or_guess(player->rating));
        text_printf(text, "against %s, ", level_name(setup.level));
        if (setup.handicap > 0)
            text_printf(text,
                        setup.color == BLACK ? "you take %d stones, " : "you give %d stones, ",
                        setup.handicap);
    }
    text_printf(text, "komi %g", setup_komi(&setup));
    if (time_is_limited(setup.time)) {
        text_add(text, ", time ");
        time_limit_add(setup.time, text);
    }
}

void choices_choose(const Settings *settings, Setup *setup, SetupField field, int index)
{
    Choices choices = choices_of(settings, setup, field);
    Error unused;
    index = clamp_int(index, 0, choices.count - 1);
    int engine = index - (choices.count - settings->engine_count);
    if (field == SETUP_OPPONENT && engine >= 0)
        setup_set(setup, SETUP_ENGINE, settings->engines[engine].command, &unused);
    else if (field == SETUP_OPPONENT)
        setup->opponent = (Opponent)index;
    else
        setup_set(setup, field, choices.values[index], &unused);
    if (field == SETUP_LEVEL || (field == SETUP_COLOR && setup->opponent == OPPONENT_FRIEND))
        setup->opponent = OPPONENT_COMPUTER;
    if (field == SETUP_LEVEL && setup->auto_level)
        setup->handicap = 0;
    /* A komi that was given was meant for the old handicap. */
    if (field == SETUP_HANDICAP)
        setup->given[SETUP_KOMI] = false;
    setup_fit_handicap(setup);
}
