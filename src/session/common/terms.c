#include "session/common/terms.h"

#include "base/memory.h"
#include "base/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_meant_for_level(const char *word)
{
    Level level = RANK_NONE;
    const char *unit = word + strspn(word, "0123456789");
    return level_parse(word, &level) || same_word(word, "auto") || rank_parse(word) != RANK_NONE ||
           (unit > word && (same_word(unit, "k") || same_word(unit, "kyu")));
}

static bool take_term(const Settings *settings, Setup *setup, Terms terms, const char *word,
                      Error *why)
{
    static const SetupField fields[] = {SETUP_SIZE,     SETUP_COLOR,     SETUP_RULES,
                                        SETUP_OPPONENT, SETUP_PLACEMENT, SETUP_TIME};
    if (settings_find_engine(settings, word))
        return setup_set(setup, SETUP_ENGINE, settings_find_engine(settings, word), why);
    if (tolower((unsigned char)word[0]) == 'h' && isdigit((unsigned char)word[1]))
        return setup_set(setup, SETUP_HANDICAP, word + 1, why);
    if (terms == TERMS_OF_GAME && is_meant_for_level(word)) {
        setup->opponent = OPPONENT_COMPUTER;
        return setup_set(setup, SETUP_LEVEL, word, why);
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (isdigit((unsigned char)word[strlen(word) - 1]) && fields[i] == SETUP_TIME)
            continue;
        if (setup_set(setup, fields[i], word, why))
            return true;
    }
    return fail(why,
                terms == TERMS_OF_GAME
                    ? "\"%.20s\" is no size, level, colour, rule set, clock or handicap."
                    : "\"%.20s\" is no size, colour, rule set, clock or handicap.",
                word);
}

/* "15 kyu" is one term. */
static void join_ranks(char *words)
{
    for (char *gap = strchr(words, ' '); gap; gap = strchr(gap + 1, ' '))
        if (gap > words && isdigit((unsigned char)gap[-1]) && strcspn(gap + 1, " \t,") == 3 &&
            (strncasecmp(gap, " kyu", 4) == 0 || strncasecmp(gap, " dan", 4) == 0))
            memmove(gap, gap + 1, strlen(gap));
}

bool terms_take(const Settings *settings, Setup *setup, Terms terms, const char *words, Error *why)
{
    char *copy = memory_copy_string(words);
    bool ok = true;
    int handicap = setup->handicap;
    join_ranks(copy);
    for (char *rest = copy; ok && rest;) {
        const char *word = strsep(&rest, " \t,");
        ok = !word[0] || take_term(settings, setup, terms, word, why);
    }
    free(copy);
    if (ok && setup->handicap != handicap && setup->handicap > handicap_game_limit(setup->size))
        return fail(why, "A %dx%d board takes at most %d handicap stones.", setup->size,
                    setup->size, handicap_game_limit(setup->size));
    setup_fit_handicap(setup);
    return ok;
}
