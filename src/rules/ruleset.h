/* Rule sets, komi and handicap. */
#ifndef TENGEN_RULES_RULESET_H
#define TENGEN_RULES_RULESET_H

#include "base/text.h"
#include "rules/point.h"

typedef enum {
    RULES_CHINESE,
    RULES_SIMPLE,
    RULES_JAPANESE,
    RULES_KOREAN,
    RULES_AGA,
    RULES_NEW_ZEALAND,
    RULES_TROMP_TAYLOR,
} RuleSet;

enum { HANDICAP_MAX = 9, KOMI_LIMIT = AREA_MAX };

typedef enum { SCORING_AREA, SCORING_TERRITORY } Scoring;

typedef enum {
    KO_SIMPLE,
    KO_POSITIONAL,  /* no position may return */
    KO_SITUATIONAL, /* no position may return with the same player to move */
} KoRule;

typedef struct {
    RuleSet set;
    Scoring scoring;
    KoRule ko;
    bool suicide;          /* of two stones or more */
    bool omits_false_eyes; /* from a count of territory, though they have not been filled */
} Rules;

Rules rules_of(RuleSet set);

/* Capitalised: "Chinese". */
const char *rules_name(RuleSet set);

/* The ways in which rule sets differ. */
typedef enum {
    TRAIT_AREA,
    TRAIT_TERRITORY,
    TRAIT_SIMPLE_KO,
    TRAIT_POSITIONAL,
    TRAIT_SITUATIONAL,
    TRAIT_SUICIDE,
    TRAIT_PASS_STONES,
    TRAIT_EVERY_STONE,
    TRAIT_FREE_HANDICAP,
} RuleTrait;

enum { RULE_TRAITS = TRAIT_FREE_HANDICAP + 1 };

/* Adds a list such as "NZ and Tromp-Taylor". */
void rules_name_all_with(RuleTrait trait, Text *text);

/* Reads the names that people, records and servers use. */
bool rules_parse(const char *string, RuleSet *set);

/* "simple", "superko" or "situational". */
const char *ko_name(KoRule ko);
bool ko_parse(const char *string, KoRule *ko);

/* All that White gets in a game started here. */
double rules_default_komi(RuleSet set, int handicap);

/* What White gets for the handicap stones, on top of a stated komi. */
int rules_handicap_points(RuleSet set, int handicap);

/* The most stones that GTP's fixed handicap places, and the most that a game here allows. */
int handicap_fixed_limit(int size);
int handicap_game_limit(int size);

/* `count` is from 2 to handicap_fixed_limit. */
void handicap_points(int size, int count, Point points[HANDICAP_MAX]);

/* AGA's rules: a pass hands the opponent a prisoner, and White must pass last. */
static inline bool rules_have_pass_stones(Rules rules)
{
    return rules.set == RULES_AGA;
}

/* New Zealand's: White passes until Black has played the handicap stones. */
static inline bool rules_place_handicap_freely(Rules rules)
{
    return rules.set == RULES_NEW_ZEALAND;
}

/* Tromp and Taylor's: two passes end the game, and every stone on the board is alive. */
static inline bool rules_count_every_stone(Rules rules)
{
    return rules.set == RULES_TROMP_TAYLOR;
}

#endif
