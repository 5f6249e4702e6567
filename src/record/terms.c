#include "record/terms.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/notes.h"

#include <stdio.h>
#include <string.h>

/* SGF has no name for our simple rules, nor for a changed ko rule. Private properties carry them.
 */
#define OWN_RULES "TGR"
#define OWN_KO "TGK"

enum { SMALLEST_IN_HUNDREDTHS = 200 };

bool terms_parse_komi(const char *value, bool from_fox, double *komi)
{
    char digits[40];
    value += strcspn(value, "+-0123456789.");
    size_t length = strspn(value, "+-0123456789.,");
    snprintf(digits, sizeof digits, "%.*s", (int)(length < sizeof digits ? length : 0), value);
    double number = 0;
    if (!parse_decimal(digits, -1000, 1000, &number))
        return false;
    if (strstr(value + length, "½") || strstr(value + length, "半") || strstr(value, " 1/2"))
        number += copysign(0.5, number);

    /* Fox writes hundredths, and Chinese records count in stones, each worth two points. */
    double smallest = from_fox ? 25 : SMALLEST_IN_HUNDREDTHS;
    if (!strpbrk(digits, ".,") && fabs(number) >= smallest && fmod(number, 25) == 0)
        number /= 100;
    if (fabs(fmod(number, 0.5)) == 0.25)
        number *= 2;
    *komi = number;
    return true;
}

void terms_add_komi(Text *text, double komi)
{
    if (fabs(komi) >= SMALLEST_IN_HUNDREDTHS)
        text_printf(text, "%.1f", komi);
    else
        text_printf(text, "%g", komi);
}

/* The value of a property of the game, or NULL if it is missing or blank. */
static const char *info(const Game *game, const char *name, Text *scratch)
{
    text_cut(scratch, 0);
    if (!notes_get_info(&game->tree, name, scratch) || same_word(text_string(scratch), ""))
        return NULL;
    return scratch->bytes;
}

/* KataGo spells rules out, as in "koSIMPLEscoreAREAtaxNONEsui0". */
static bool parse_spelled_rules(const char *value, Rules *rules)
{
    if (strstr(value, "scoreTERRITORY"))
        *rules = rules_of(RULES_JAPANESE);
    else if (strstr(value, "scoreAREA") && strstr(value, "whbN"))
        *rules = rules_of(strstr(value, "whbN-1") ? RULES_AGA : RULES_CHINESE);
    else if (strstr(value, "scoreAREA"))
        *rules = rules_of(RULES_SIMPLE);
    else
        return false;
    if (strstr(value, "koSIMPLE"))
        rules->ko = KO_SIMPLE;
    else
        rules->ko = strstr(value, "koSITUATIONAL") ? KO_SITUATIONAL : KO_POSITIONAL;
    rules->suicide = strstr(value, "sui1") != NULL;
    return true;
}

static bool parse_rules(const char *value, Rules *rules)
{
    RuleSet set = RULES_CHINESE;
    if (strcasestr(value, "japan") || strstr(value, "日本"))
        set = RULES_JAPANESE;
    else if (strcasestr(value, "korea") || strstr(value, "한국"))
        set = RULES_KOREAN;
    else if (!strcasestr(value, "chinese") && !strstr(value, "中国") && !rules_parse(value, &set))
        return parse_spelled_rules(value, rules);
    *rules = rules_of(set);
    return true;
}

/* Servers with one rule set leave it out of their records. */
static RuleSet rules_of_server(const Game *game, Text *scratch)
{
    static const struct {
        const char *name;
        RuleSet set;
    } servers[] = {{"pandanet", RULES_JAPANESE}, {"igs", RULES_JAPANESE},
                   {"nngs", RULES_JAPANESE},     {"tygem", RULES_KOREAN},
                   {"wbaduk", RULES_KOREAN},     {"cyberoro", RULES_KOREAN}};
    static const char *const properties[] = {"PC", "US", "CP", "SO", "GN"};
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        char *rest = info(game, properties[i], scratch) ? scratch->bytes : NULL;
        while (rest) {
            const char *word = strsep(&rest, " \t\n.,:;/()");
            for (size_t k = 0; k < COUNT_OF(servers); k++)
                if (same_word(word, servers[k].name))
                    return servers[k].set;
        }
    }
    return RULES_CHINESE;
}

void terms_read(Game *game, Error *warning)
{
    Text scratch = {0};
    game->komi = game->handicap = 0;
    game->rules = rules_of(RULES_CHINESE);
    const char *value = info(game, "KM", &scratch);
    if (value && !terms_parse_komi(value, false, &game->komi))
        fail(warning, "KM[%.20s] is not a number; the komi is taken as 0", value);
    value = info(game, "HA", &scratch);
    if (value && !parse_int(value, 0, AREA_MAX, &game->handicap))
        fail(warning, "HA[%.20s] is not a number of stones; it is ignored", value);
    if (game->handicap < 2)
        game->handicap = 0;
    value = info(game, "RU", &scratch);
    if (!value)
        game->rules = rules_of(rules_of_server(game, &scratch));
    else if (!parse_rules(value, &game->rules))
        fail(warning, "RU[%.20s] is not a rule set that tengen knows; Chinese rules apply", value);

    value = info(game, OWN_RULES, &scratch);
    RuleSet set = RULES_CHINESE;
    if (value && rules_parse(value, &set) && set == RULES_SIMPLE &&
        game->rules.set == RULES_CHINESE) {
        game->komi = game_white_points(game);
        game->rules = rules_of(set);
    }
    value = info(game, OWN_KO, &scratch);
    if (value)
        ko_parse(value, &game->rules.ko);
    text_free(&scratch);
}

void terms_supply_handicap(Game *game, Error *warning)
{
    const Tree *tree = &game->tree;
    NodeId first = tree->nodes[ROOT].child;
    if (game->handicap == 0 || game->handicap > handicap_fixed_limit(game->board.size) ||
        tree->edit_count > 0 || first == NO_NODE || tree->nodes[first].mover != WHITE)
        return;
    Point points[HANDICAP_MAX];
    handicap_points(game->board.size, game->handicap, points);
    game_place_handicap(game, points, game->handicap);
    fail(warning, "HA[%d] comes with no stones, so they are taken to be on the star points",
         game->handicap);
}

static void set_info(Game *game, const char *name, double number)
{
    char value[16];
    snprintf(value, sizeof value, "%g", number);
    notes_set(&game->tree, notes_find_info(&game->tree, name), name, value);
}

/* Fox may write a handicap as a run of black moves, and its KM then means nothing. Otherwise it
 * writes KM[0] for an even game, and HA[1] for one that truly has no komi. */
void terms_supply_for_fox(Game *game)
{
    Text scratch = {0};
    const char *stated = info(game, "HA", &scratch);
    bool even = !stated || same_word(stated, "0");
    bool chinese = info(game, "RU", &scratch) && game->rules.set == RULES_CHINESE;
    text_free(&scratch);
    int run = game_count_handicap_moves(game);
    if (run > 0) {
        game->handicap = run;
        game->komi = 0;
        set_info(game, "HA", run);
        set_info(game, "KM", 0);
    } else if (game->komi == 0 && even && game->tree.edit_count == 0) {
        game->komi = chinese ? 7.5 : 6.5;
        set_info(game, "KM", game->komi);
    }
}

void terms_write(Game *game)
{
    bool simple = game->rules.set == RULES_SIMPLE;
    RuleSet named = simple ? RULES_CHINESE : game->rules.set;
    Tree *tree = &game->tree;
    Text value = {0};
    notes_set(tree, ROOT, "RU", rules_name(named));
    terms_add_komi(&value, game_white_points(game) - rules_handicap_points(named, game->handicap));
    notes_set(tree, ROOT, "KM", value.bytes);
    text_cut(&value, 0);
    text_printf(&value, "%d", game->handicap);
    notes_set(tree, ROOT, "HA", game->handicap ? value.bytes : NULL);
    notes_set(tree, ROOT, OWN_RULES, simple ? rules_name(RULES_SIMPLE) : NULL);
    bool usual_ko = game->rules.ko == rules_of(game->rules.set).ko;
    notes_set(tree, ROOT, OWN_KO, usual_ko ? NULL : ko_name(game->rules.ko));
    text_free(&value);
}
