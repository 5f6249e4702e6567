#include "session/choices.h"

#include "base/numbers.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2) static void offer(Choices *choices, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(choices->values[choices->count++], sizeof choices->values[0], format, args);
    va_end(args);
}

Choices choices_of(const Setup *setup, SetupField field)
{
    Choices choices = {0};
    bool computer = setup->opponent == OPPONENT_COMPUTER;
    if (field == SETUP_SIZE) {
        for (int size = BOARD_MIN; size <= BOARD_MAX; size++) {
            if (size == setup->size)
                choices.chosen = choices.count;
            if (size == setup->size || size == 9 || size == 13 || size == 19)
                offer(&choices, "%dx%d", size, size);
        }
    } else if (field == SETUP_OPPONENT) {
        choices = (Choices){
            2 + setup->given[SETUP_ENGINE], (int)setup->opponent, {"Computer", "Friend", "Engine"}};
    } else if (field == SETUP_LEVEL) {
        offer(&choices, "auto");
        for (Level level = KYU(30); level <= LEVEL_HARD; level++)
            offer(&choices, "%s", level_name(level));
        choices.chosen = !computer ? -1 : setup->auto_level ? 0 : 1 + setup->level;
    } else if (field == SETUP_COLOR) {
        choices = (Choices){3, ((int)setup->color + 2) % 3, {"Black", "White", "Random"}};
        choices.chosen = setup->opponent == OPPONENT_FRIEND ? -1 : choices.chosen;
    } else if (field == SETUP_HANDICAP) {
        offer(&choices, "none");
        for (int stones = 2; stones <= handicap_game_limit(setup->size); stones++)
            offer(&choices, "%d", stones);
        choices.chosen = max_int(0, setup->handicap - 1);
    } else {
        for (RuleSet set = RULES_CHINESE; set <= RULES_KOREAN; set++)
            offer(&choices, "%s", rules_name(set));
        choices.chosen = (int)setup->rules;
    }
    return choices;
}

void choices_choose(Setup *setup, SetupField field, int index)
{
    Choices choices = choices_of(setup, field);
    Error unused;
    index = clamp_int(index, 0, choices.count - 1);
    if (field == SETUP_OPPONENT)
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
