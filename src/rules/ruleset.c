#include "rules/ruleset.h"

#include "base/memory.h"
#include "base/parse.h"

#include <assert.h>

static const struct {
    const char *name;
    Rules rules;
    double komi;
} sets[] = {
    [RULES_CHINESE] = {"Chinese",
                       {RULES_CHINESE, SCORING_AREA, KO_POSITIONAL, .suicide = false},
                       7.5},
    [RULES_SIMPLE] = {"Simple", {RULES_SIMPLE, SCORING_AREA, KO_SIMPLE, .suicide = false}, 6.5},
    [RULES_JAPANESE] = {"Japanese",
                        {RULES_JAPANESE, SCORING_TERRITORY, KO_SIMPLE, .suicide = false},
                        6.5},
    [RULES_KOREAN] = {"Korean",
                      {RULES_KOREAN, SCORING_TERRITORY, KO_SIMPLE, .suicide = false},
                      6.5},
    [RULES_AGA] = {"AGA", {RULES_AGA, SCORING_AREA, KO_SITUATIONAL, .suicide = false}, 7.5},
    [RULES_NEW_ZEALAND] = {"NZ",
                           {RULES_NEW_ZEALAND, SCORING_AREA, KO_SITUATIONAL, .suicide = true},
                           7},
    [RULES_TROMP_TAYLOR] = {"Tromp-Taylor",
                            {RULES_TROMP_TAYLOR, SCORING_AREA, KO_POSITIONAL, .suicide = true},
                            7.5},
};

/* Ing's rules count as New Zealand's do: by area, with suicide allowed. */
static const struct {
    const char *name;
    RuleSet set;
} aliases[] = {
    {"cn", RULES_CHINESE},
    {"china", RULES_CHINESE},
    {"chinese-kgs", RULES_CHINESE},
    {"chinese-ogs", RULES_CHINESE},
    {"jp", RULES_JAPANESE},
    {"jpn", RULES_JAPANESE},
    {"japan", RULES_JAPANESE},
    {"kr", RULES_KOREAN},
    {"korea", RULES_KOREAN},
    {"american", RULES_AGA},
    {"bga", RULES_AGA},
    {"french", RULES_AGA},
    {"new zealand", RULES_NEW_ZEALAND},
    {"tt", RULES_TROMP_TAYLOR},
    {"ing", RULES_NEW_ZEALAND},
    {"goe", RULES_NEW_ZEALAND},
};

static const char *const ko_names[] = {
    [KO_SIMPLE] = "simple",
    [KO_POSITIONAL] = "superko",
    [KO_SITUATIONAL] = "situational",
};

Rules rules_of(RuleSet set)
{
    return sets[set].rules;
}

const char *rules_name(RuleSet set)
{
    return sets[set].name;
}

static bool has_trait(Rules rules, RuleTrait trait)
{
    const bool traits[RULE_TRAITS] = {
        [TRAIT_AREA] = rules.scoring == SCORING_AREA,
        [TRAIT_TERRITORY] = rules.scoring == SCORING_TERRITORY,
        [TRAIT_SIMPLE_KO] = rules.ko == KO_SIMPLE,
        [TRAIT_POSITIONAL] = rules.ko == KO_POSITIONAL,
        [TRAIT_SITUATIONAL] = rules.ko == KO_SITUATIONAL,
        [TRAIT_SUICIDE] = rules.suicide,
        [TRAIT_PASS_STONES] = rules_have_pass_stones(rules),
        [TRAIT_EVERY_STONE] = rules_count_every_stone(rules),
        [TRAIT_FREE_HANDICAP] = rules_place_handicap_freely(rules),
    };
    return traits[trait];
}

void rules_name_all_with(RuleTrait trait, Text *text)
{
    int left = 0;
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        left += has_trait(sets[i].rules, trait);
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        if (!has_trait(sets[i].rules, trait))
            continue;
        left--;
        text_printf(text, "%s%s", sets[i].name, left > 1 ? ", " : left == 1 ? " and " : "");
    }
}

bool rules_parse(const char *string, RuleSet *set)
{
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        if (same_word(string, sets[i].name)) {
            *set = (RuleSet)i;
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (same_word(string, aliases[i].name)) {
            *set = aliases[i].set;
            return true;
        }
    }
    return false;
}

const char *ko_name(KoRule ko)
{
    return ko_names[ko];
}

bool ko_parse(const char *string, KoRule *ko)
{
    for (size_t i = 0; i < COUNT_OF(ko_names); i++) {
        if (same_word(string, ko_names[i])) {
            *ko = (KoRule)i;
            return true;
        }
    }
    return false;
}

double rules_default_komi(RuleSet set, int handicap)
{
    if (handicap < 2)
        return sets[set].komi;
    if (set == RULES_NEW_ZEALAND || set == RULES_TROMP_TAYLOR)
        return 0;
    return sets[set].rules.scoring == SCORING_AREA ? handicap - 0.5 : 0.5;
}

int rules_handicap_points(RuleSet set, int handicap)
{
    if (handicap < 2)
        return 0;
    if (set == RULES_AGA)
        return handicap - 1;
    return set == RULES_CHINESE ? handicap : 0;
}

int handicap_fixed_limit(int size)
{
    if (size < 7)
        return 0;
    return size == 7 || size % 2 == 0 ? 4 : HANDICAP_MAX;
}

int handicap_game_limit(int size)
{
    return size == 9 ? 5 : handicap_fixed_limit(size);
}

void handicap_points(int size, int count, Point points[HANDICAP_MAX])
{
    assert(count <= HANDICAP_MAX);
    int near = size >= 13 ? 3 : 2;
    int far = size - 1 - near;
    int middle = size / 2;
    const Point order[] = {
        point_at(near, near),   point_at(far, far),     point_at(near, far),
        point_at(far, near),    point_at(near, middle), point_at(far, middle),
        point_at(middle, near), point_at(middle, far),  point_at(middle, middle),
    };
    for (int i = 0; i < count; i++)
        points[i] = order[i];
    if (count >= 5 && count % 2 == 1)
        points[count - 1] = point_at(middle, middle);
}
