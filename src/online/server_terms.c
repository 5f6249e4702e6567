#include "online/server_terms.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    LONGEST_TIME = 365 * 24 * 3600,
    LONGEST_LIVE = 4 * 3600,
    LONGEST_CAP = 28 * 24 * 3600,
    ANY_RANK = 1000,
    RANKED_EITHER_WAY = 9, /* ranks */
};

static const struct {
    const char *word, *name;
    RuleSet set;
} rule_sets[] = {{"japanese", "Japanese", RULES_JAPANESE}, {"korean", "Korean", RULES_KOREAN},
                 {"chinese", "Chinese", RULES_CHINESE},    {"aga", "AGA", RULES_AGA},
                 {"nz", "NZ", RULES_NEW_ZEALAND},          {"ing", "Ing", RULES_CHINESE}};

static size_t find_rules(const char *word)
{
    size_t i = 0;
    while (i < COUNT_OF(rule_sets) && strcmp(rule_sets[i].word, word) != 0)
        i++;
    return i;
}

static int seconds_in(const json_t *control, const char *key)
{
    return field_count(control, key, LONGEST_TIME);
}

static bool read_time(const json_t *control, TimeLimit *time)
{
    const char *system =
        field_string(control, json_object_get(control, "system") ? "system" : "time_control");
    int period = max_int(1, seconds_in(control, "period_time"));
    if (strcmp(system, "fischer") == 0)
        *time = (TimeLimit){.main = seconds_in(control, "initial_time"),
                            .extra = seconds_in(control, "time_increment")};
    else if (strcmp(system, "byoyomi") == 0)
        *time = (TimeLimit){seconds_in(control, "main_time"), period,
                            .periods = field_count(control, "periods", MOST_OVERTIME_PERIODS)};
    else if (strcmp(system, "canadian") == 0)
        *time =
            (TimeLimit){seconds_in(control, "main_time"), period,
                        .stones = field_count(control, "stones_per_period", MOST_OVERTIME_PERIODS)};
    else if (strcmp(system, "absolute") == 0)
        *time = (TimeLimit){.main = seconds_in(control, "total_time")};
    else if (strcmp(system, "simple") == 0)
        *time = (TimeLimit){.extra = max_int(1, seconds_in(control, "per_move")), .periods = 1};
    else
        return strcmp(system, "none") == 0 || !system[0];
    return true;
}

typedef enum { FISCHER, BYO_YOMI, CANADIAN, ABSOLUTE, SIMPLE, SYSTEMS } System;

static System system_of(TimeLimit time)
{
    if (time.stones > 0)
        return CANADIAN;
    if (time.periods > 0)
        return time.periods == 1 && time.main == 0 ? SIMPLE : BYO_YOMI;
    return time.extra > 0 ? FISCHER : ABSOLUTE;
}

/* The fastest at which the site's own form offers a clock as long. */
static const char *speed_of(TimeLimit time)
{
    static const struct {
        const char *name;
        int longest[SYSTEMS][2]; /* the main time and the extra, in seconds */
    } speeds[] = {{"blitz", {{180, 5}, {60, 10}, {60, 30}, {180, 0}, {0, 4}}},
                  {"rapid", {{300, 10}, {300, 30}, {300, 300}, {600, 0}, {0, 10}}},
                  {"live",
                   {{LONGEST_LIVE, 1800},
                    {LONGEST_LIVE, 3600},
                    {LONGEST_LIVE, 3600},
                    {LONGEST_LIVE, 0},
                    {0, 3600}}}};
    for (size_t i = 0; i < COUNT_OF(speeds) && time_is_limited(time); i++) {
        const int *longest = speeds[i].longest[system_of(time)];
        if (time.main <= longest[0] && time.extra <= longest[1])
            return speeds[i].name;
    }
    return "correspondence";
}

/* Its parameters are an object under either name, or a string that holds one. */
static json_t *time_control_of(const json_t *game)
{
    json_t *control = json_object_get(game, "time_control");
    if (!json_is_object(control))
        control = json_object_get(game, "time_control_parameters");
    return json_is_string(control) ? json_loads(json_string_value(control), 0, NULL)
                                   : json_incref(control);
}

ServerTerms server_terms_read(const json_t *game)
{
    json_t *control = time_control_of(game);
    ServerTerms terms = {
        .width = field_count(game, "width", 1000),
        .height = field_count(game, "height", 1000),
        .handicap = (int)field_number(game, "handicap", AUTOMATIC_HANDICAP, AREA_MAX),
        .komi = number_of(json_object_get(game, "komi"), -KOMI_LIMIT, KOMI_LIMIT, NAN),
        .ranked = field_flag(game, "ranked"),
        .rengo = field_flag(game, "rengo")};
    terms.height = json_object_get(game, "height") ? terms.height : terms.width;
    terms.has_komi = !isnan(terms.komi) && !field_is(game, "komi_auto", "automatic");
    field_line(game, "rules", terms.rules, sizeof terms.rules);
    terms.has_strange_clock = !read_time(control, &terms.time);
    terms.cap = time_has_increment(terms.time) ? seconds_in(control, "max_time") : 0;
    const char *speed = field_string(control, "speed");
    terms.correspondence =
        control && strcmp(speed[0] ? speed : speed_of(terms.time), "correspondence") == 0;
    json_decref(control);
    return terms;
}

const char *server_terms_obstacle(const ServerTerms *terms)
{
    if (terms->rengo)
        return "rengo";
    if (terms->width == 0)
        return "a game of unknown terms";
    if (terms->width != terms->height)
        return "an oblong board";
    if (terms->width < BOARD_MIN || terms->width > BOARD_MAX)
        return terms->width < BOARD_MIN ? "a board under 5x5" : "a board over 19x19";
    if (terms->rules[0] && find_rules(terms->rules) == COUNT_OF(rule_sets))
        return "a game of unknown rules";
    return terms->has_strange_clock ? "a game with an unknown kind of clock" : NULL;
}

bool server_terms_rules(const ServerTerms *terms, Rules *rules)
{
    size_t found = find_rules(terms->rules);
    if (found == COUNT_OF(rule_sets))
        return false;
    *rules = rules_of(rule_sets[found].set);
    rules->suicide |= strcmp(terms->rules, "ing") == 0;
    rules->omits_false_eyes = true;
    return true;
}

void server_terms_describe(const ServerTerms *terms, Text *text)
{
    size_t rules = find_rules(terms->rules);
    if (terms->width > 0)
        text_printf(text, "%dx%d", terms->width, terms->height);
    if (terms->rules[0]) {
        text_printf(text, ", %s, ",
                    rules < COUNT_OF(rule_sets) ? rule_sets[rules].name : terms->rules);
        if (time_is_limited(terms->time))
            time_limit_add(terms->time, text);
        else
            text_add(text, "no clock");
    }
    if (terms->cap > 0 && terms->cap < terms->time.main + terms->time.extra) {
        text_add(text, " up to ");
        duration_add(terms->cap, text);
    }
    if (terms->handicap != 0)
        text_printf(text, terms->handicap < 0 ? ", handicap by rank" : ", handicap %d",
                    terms->handicap);
    if (terms->has_komi)
        text_printf(text, ", komi %g", terms->komi);
    if (terms->rules[0])
        text_add(text, terms->ranked ? ", ranked" : ", unranked");
    if (server_terms_obstacle(terms))
        text_printf(text, "%stengen cannot show %s", terms->width > 0 ? "; " : "",
                    server_terms_obstacle(terms));
}

/* Fischer's time has a cap there, which is twice the start if the site allows that much. */
static json_t *pack_time(TimeLimit time, bool is_correspondence)
{
    int cap = time.main + max_int(time.main, time.extra);
    if (!time_is_limited(time))
        return json_pack("{ss}", "system", "none");
    switch (system_of(time)) {
    case CANADIAN:
        return json_pack("{ss si si si}", "system", "canadian", "main_time", time.main,
                         "period_time", time.extra, "stones_per_period", time.stones);
    case SIMPLE:
        return json_pack("{ss si}", "system", "simple", "per_move", time.extra);
    case BYO_YOMI:
        return json_pack("{ss si si si}", "system", "byoyomi", "main_time", time.main,
                         "period_time", time.extra, "periods", time.periods);
    case ABSOLUTE:
        return json_pack("{ss si}", "system", "absolute", "total_time", time.main);
    default:
        cap = min_int(cap, is_correspondence ? max_int(time.main, LONGEST_CAP) : LONGEST_LIVE);
        return json_pack("{ss si si si}", "system", "fischer", "initial_time", time.main,
                         "time_increment", time.extra, "max_time", cap);
    }
}

json_t *server_terms_pack(const Setup *setup, bool ranked, double own_ranking, Error *why)
{
    size_t rules = 0;
    while (rules < COUNT_OF(rule_sets) && rule_sets[rules].set != setup->rules)
        rules++;
    if (rules == COUNT_OF(rule_sets)) {
        fail(why, "The server has Japanese, Korean, Chinese, AGA and NZ rules.");
        return NULL;
    }
    if (ranked && !server_ranks_size(setup->size)) {
        fail(why, "A ranked game is on 9x9, 13x13 or 19x19.");
        return NULL;
    }
    bool is_bounded = ranked && !isnan(own_ranking);
    int middle = is_bounded ? (int)floor(own_ranking) : 0;
    int reach = is_bounded ? RANKED_EITHER_WAY : ANY_RANK;
    const char *speed = speed_of(setup->time);
    bool rests = strcmp(speed, "correspondence") == 0;
    json_t *time = pack_time(setup->time, rests);
    json_t *system = json_object_get(time, "system");
    json_object_set(time, "time_control", system);
    json_object_set_new(time, "speed", json_string(speed));
    json_object_set_new(time, "pause_on_weekends", json_boolean(rests));
    const char *color = !setup->given[SETUP_COLOR] ? "automatic"
                        : setup->color == EMPTY    ? "random"
                        : setup->color == BLACK    ? "black"
                                                   : "white";
    return json_pack("{sb si si ss s{ss ss sb si si si ss sb sb sb sb sO so}}", "initialized",
                     false, "min_ranking", middle - reach, "max_ranking", middle + reach,
                     "challenger_color", color, "game", "name", "Friendly Match", "rules",
                     rule_sets[rules].word, "ranked", ranked, "width", setup->size, "height",
                     setup->size, "handicap", setup->handicap, "komi_auto", "automatic", "private",
                     false, "rengo", false, "disable_analysis", false, "pause_on_weekends", rests,
                     "time_control", system, "time_control_parameters", time);
}
