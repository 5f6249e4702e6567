#include "session/online/challenges.h"

#include "base/memory.h"
#include "base/parse.h"
#include "session/common/terms.h"

#include <stdlib.h>

#define USUAL_CLOCK "10m+5x30s"

typedef struct {
    Setup setup;
    bool ranked;
} Wish;

/* Stones and a colour that were chosen against the computer are not meant for a stranger. */
static Wish usual_wish(const Profile *profile)
{
    const Setup *usual = &profile->next_game;
    Wish wish = {setup_default(), false};
    bool is_known = usual->rules != RULES_SIMPLE && usual->rules != RULES_TROMP_TAYLOR;
    wish.setup.size = usual->size;
    wish.setup.rules = is_known ? usual->rules : RULES_CHINESE;
    wish.setup.time = usual->time;
    if (!time_is_limited(usual->time))
        time_limit_parse(USUAL_CLOCK, &wish.setup.time);
    return wish;
}

bool challenges_fit(const Profile *profile, int size, Error *why)
{
    return size <= profile->largest_board ||
           fail(why, "This window is too small for %dx%d. Enlarge it, or use --plain.", size, size);
}

static bool take_word(Wish *wish, const Settings *settings, const char *word, Error *why)
{
    const bool *given = wish->setup.given;
    if (same_word(word, "ranked") || same_word(word, "unranked")) {
        wish->ranked = same_word(word, "ranked");
        return true;
    }
    return terms_take(settings, &wish->setup, TERMS_OF_TABLE, word, why) &&
           (!(given[SETUP_PLACEMENT] || given[SETUP_OPPONENT] || given[SETUP_ENGINE]) ||
            fail(why, "\"%.20s\" is not for a game on the server.", word));
}

/* The handicap is taken last, since the size limits it. */
static bool take_words(Wish *wish, const Settings *settings, const char *words, Error *why)
{
    bool ok = true;
    for (int pass = 0; pass < 2; pass++) {
        char *copy = memory_copy_string(words);
        for (char *rest = copy; ok && rest;) {
            const char *word = strsep(&rest, " \t,");
            ok = strchr("hH", word[0]) ? pass == 0 || take_word(wish, settings, word, why)
                                       : take_word(wish, settings, word, why);
        }
        free(copy);
    }
    return ok;
}

/* A name may have spaces. It ends at a comma, or else where only terms are left. */
static char *split_name(const Profile *profile, char *text)
{
    char *end = text + strcspn(text, ",");
    for (char *gap = strchr(text, ' '); !*end && gap; gap = strchr(gap + 1, ' ')) {
        Wish wish = usual_wish(profile);
        if (take_words(&wish, &profile->settings, gap, &(Error){""}))
            end = gap;
    }
    char *terms = end + (*end != '\0');
    *end = '\0';
    return terms;
}

static bool challenge(Matchmaking *matchmaking, const Profile *profile, Command command, Error *why)
{
    Wish wish = usual_wish(profile);
    char *copy = memory_copy_string(command.text);
    bool is_direct = command.action == ACTION_CHALLENGE;
    const char *terms = is_direct ? split_name(profile, copy) : copy;
    const char *name = is_direct ? trim(copy) : "";
    bool ok = (!is_direct || (name[0] && strlen(name) < SERVER_NAME_SIZE) ||
               fail(why, "Name a player, and then any terms, as in: ann 9 5m+10s ranked")) &&
              take_words(&wish, &profile->settings, terms, why) &&
              challenges_fit(profile, wish.setup.size, why) &&
              matchmaking_challenge(matchmaking, name, &wish.setup, wish.ranked, why);
    free(copy);
    return ok;
}

static int usual_automatch_size(const Profile *profile)
{
    int size = profile->next_game.size;
    return server_ranks_size(size) ? size : BOARD_MAX;
}

static bool automatch(Matchmaking *matchmaking, Profile *profile, const char *words, Error *why)
{
    static const char *const speeds[] = {"rapid", "blitz", "live", "correspondence"};
    Setup setup = {.size = usual_automatch_size(profile)};
    const char *speed = speeds[0];
    char *copy = memory_copy_string(words);
    bool ok = true;
    for (char *rest = copy; ok && rest;) {
        const char *word = strsep(&rest, " \t,");
        size_t i = 0;
        while (i < COUNT_OF(speeds) && !same_word(word, speeds[i]))
            i++;
        speed = i < COUNT_OF(speeds) ? speeds[i] : speed;
        ok = !word[0] || i < COUNT_OF(speeds) || setup_set(&setup, SETUP_SIZE, word, why) ||
             fail(why, "Automatch takes 9, 13 or 19, and blitz, rapid, live or correspondence.");
    }
    free(copy);
    if (!ok || !challenges_fit(profile, setup.size, why) ||
        !matchmaking_automatch(matchmaking, setup.size, speed, why))
        return false;
    messages_say(&profile->messages,
                 "Looking for an opponent near your rank: %s, %dx%d, ranked, handicap by rank.",
                 speed, setup.size, setup.size);
    return true;
}

bool challenges_make(Matchmaking *matchmaking, Profile *profile, Command command, Error *why)
{
    return command.action == ACTION_AUTOMATCH ? automatch(matchmaking, profile, command.text, why)
                                              : challenge(matchmaking, profile, command, why);
}

void challenges_suggest(const Profile *profile, Action action, Text *text)
{
    Wish wish = usual_wish(profile);
    if (action == ACTION_AUTOMATCH) {
        text_printf(text, "%d rapid", usual_automatch_size(profile));
        return;
    }
    text_printf(text, "%d %s ", wish.setup.size, rules_name(wish.setup.rules));
    time_limit_add(wish.setup.time, text);
    text_add(text, " unranked");
}
