#include "play/setup.h"

#include "base/numbers.h"
#include "base/parse.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define SHORTEST_MOVE 0.001
#define LONGEST_MOVE 86400.0

static const struct {
    const char *name;
    const char *takes;
} fields[SETUP_FIELDS] = {
    [SETUP_SIZE] = {"size", "a board size from 5 to 19"},
    [SETUP_OPPONENT] = {"opponent", "computer or friend"},
    [SETUP_LEVEL] = {"level", "a rank from 30k to 3d, easy, medium, hard or auto"},
    [SETUP_COLOR] = {"color", "black, white or random"},
    [SETUP_HANDICAP] = {"handicap", "0, or 2 to 9 stones"},
    [SETUP_RULES] = {"rules", "chinese, simple, japanese, korean, aga, nz or tromp-taylor"},
    [SETUP_KOMI] = {"komi", "whole or half points from -361 to 361"},
    [SETUP_KO] = {"ko", "simple, superko or situational"},
    [SETUP_PLACEMENT] = {"placement", "fixed or free"},
    [SETUP_ENGINE] = {"engine", "a command of under 2048 bytes"},
    [SETUP_SECONDS] = {"seconds", "a time from 0.001 to 86400"},
    [SETUP_PLAYOUTS] = {"playouts", "a whole number from 1 to 16000000"},
    [SETUP_CLASSIC] = {"classic", "yes or no"},
    [SETUP_TIME] = {"time", "a limit such as 10m, 5m+10s, 10m+5x30s or 10m+25/5m"},
};

Setup setup_default(void)
{
    return (Setup){.size = 9, .level = KYU(25), .color = BLACK, .rules = RULES_CHINESE};
}

const char *setup_field_name(SetupField field)
{
    return fields[field].name;
}

static bool parse_size(const char *value, int *size)
{
    char first[32];
    if (snprintf(first, sizeof first, "%s", value) >= (int)sizeof first)
        return false;
    const char *second = first;
    char *times = strstr(first, "×");
    char *cross = times ? times : strpbrk(first, "xX*");
    if (cross) {
        second = cross + (times ? strlen("×") : 1);
        *cross = '\0';
    }
    int rows = 0;
    return parse_int(second, BOARD_MIN, BOARD_MAX, &rows) && parse_int(first, rows, rows, size);
}

static bool parse_seconds(const char *value, Seconds *seconds)
{
    char number[32];
    size_t length = strcspn(value, "sS");
    if (length >= sizeof number || (value[length] && !same_word(value + length, "s")))
        return false;
    snprintf(number, sizeof number, "%.*s", (int)length, value);
    return parse_decimal(number, SHORTEST_MOVE, LONGEST_MOVE, seconds);
}

static bool parse_field(Setup *setup, SetupField field, const char *value)
{
    switch (field) {
    case SETUP_SIZE:
        return parse_size(value, &setup->size);
    case SETUP_OPPONENT:
        setup->opponent = same_word(value, "computer") ? OPPONENT_COMPUTER : OPPONENT_FRIEND;
        return same_word(value, "computer") || same_word(value, "friend") ||
               same_word(value, "two players");
    case SETUP_LEVEL:
        setup->auto_level = same_word(value, "auto");
        return setup->auto_level || level_parse(value, &setup->level);
    case SETUP_COLOR:
        setup->color = color_parse(value);
        return setup->color != EMPTY || same_word(value, "random");
    case SETUP_HANDICAP:
        setup->handicap = 0;
        return same_word(value, "none") ||
               (parse_int(value, 0, HANDICAP_MAX, &setup->handicap) && setup->handicap != 1);
    case SETUP_RULES:
        return rules_parse(value, &setup->rules);
    case SETUP_KOMI:
        return parse_decimal(value, -KOMI_LIMIT, KOMI_LIMIT, &setup->komi) &&
               fmod(setup->komi, 0.5) == 0;
    case SETUP_KO:
        return ko_parse(value, &setup->ko);
    case SETUP_PLACEMENT:
        setup->free_placement = same_word(value, "free");
        return setup->free_placement || same_word(value, "fixed");
    case SETUP_ENGINE:
        setup->opponent = OPPONENT_ENGINE;
        return snprintf(setup->engine, sizeof setup->engine, "%s", value) < ENGINE_COMMAND_LIMIT &&
               !same_word(value, "");
    case SETUP_SECONDS:
        return parse_seconds(value, &setup->seconds);
    case SETUP_CLASSIC:
        return parse_switch(value, &setup->classic);
    case SETUP_TIME:
        return time_limit_parse(value, &setup->time);
    default:
        return parse_int(value, 1, PLAYOUTS_MAX, &setup->playouts);
    }
}

bool setup_set(Setup *setup, SetupField field, const char *value, Error *error)
{
    Setup changed = *setup;
    if (!parse_field(&changed, field, value))
        return fail(error, "%s takes %s, not \"%.40s\"", fields[field].name, fields[field].takes,
                    value);
    *setup = changed;
    setup->given[field] = true;
    return true;
}

static void add_lower_case(Text *text, const char *word)
{
    for (; *word; word++)
        text_add_char(text, (char)tolower((unsigned char)*word));
}

void setup_get(const Setup *setup, SetupField field, Text *value)
{
    switch (field) {
    case SETUP_SIZE:
        text_printf(value, "%d", setup->size);
        break;
    case SETUP_OPPONENT:
        text_add(value, setup->opponent == OPPONENT_FRIEND ? "friend" : "computer");
        break;
    case SETUP_LEVEL:
        text_add(value, setup->auto_level ? "auto" : level_name(setup->level));
        break;
    case SETUP_COLOR:
        add_lower_case(value, setup->color == EMPTY ? "random" : color_name(setup->color));
        break;
    case SETUP_HANDICAP:
        text_printf(value, "%d", setup->handicap);
        break;
    case SETUP_RULES:
        add_lower_case(value, rules_name(setup->rules));
        break;
    case SETUP_KOMI:
        text_printf(value, "%g", setup->komi);
        break;
    case SETUP_KO:
        text_add(value, ko_name(setup->ko));
        break;
    case SETUP_PLACEMENT:
        text_add(value, setup->free_placement ? "free" : "fixed");
        break;
    case SETUP_ENGINE:
        text_add(value, setup->engine);
        break;
    case SETUP_SECONDS:
        text_printf(value, "%g", setup->seconds);
        break;
    case SETUP_PLAYOUTS:
        text_printf(value, "%d", setup->playouts);
        break;
    case SETUP_CLASSIC:
        text_add(value, setup->classic ? "yes" : "no");
        break;
    case SETUP_TIME:
        time_limit_add(setup->time, value);
        break;
    }
}

void setup_overlay(Setup *setup, const Setup *over)
{
    for (SetupField field = SETUP_SIZE; (int)field < SETUP_FIELDS; field++) {
        if (!over->given[field])
            continue;
        Text value = {0};
        Error unused;
        setup_get(over, field, &value);
        setup_set(setup, field, text_string(&value), &unused);
        text_free(&value);
    }
}

void setup_fit_handicap(Setup *setup)
{
    setup->handicap = min_int(setup->handicap, handicap_game_limit(setup->size));
}

void setup_overrule(const Setup *setup, Rules *rules)
{
    if (setup->given[SETUP_RULES])
        *rules = rules_of(setup->rules);
    if (setup->given[SETUP_KO])
        rules->ko = setup->ko;
}

Rules setup_rules(const Setup *setup)
{
    Rules rules = rules_of(setup->rules);
    setup_overrule(setup, &rules);
    return rules;
}

bool setup_places_freely(const Setup *setup)
{
    return setup->given[SETUP_PLACEMENT] ? setup->free_placement
                                         : rules_place_handicap_freely(rules_of(setup->rules));
}

double setup_komi(const Setup *setup)
{
    return setup->given[SETUP_KOMI] ? setup->komi
                                    : rules_default_komi(setup->rules, setup->handicap);
}

Strength setup_strength(const Setup *setup)
{
    Strength strength =
        (setup->classic ? level_classic_strength : level_strength)(setup->level, setup->size);
    if (setup->given[SETUP_PLAYOUTS]) {
        strength.playouts = setup->playouts;
        strength.exact = true;
        strength.seconds = NEVER;
    }
    /* The top level takes all the time that it is given; the others never more than their own. */
    if (setup->given[SETUP_SECONDS])
        strength.seconds =
            setup->level == LEVEL_HARD ? setup->seconds : fmin(strength.seconds, setup->seconds);
    return strength;
}

void setup_start(const Setup *setup, Game *game)
{
    game_init(game, setup->size, setup_rules(setup),
              setup_komi(setup) - rules_handicap_points(setup->rules, setup->handicap));
    game->handicap = setup->handicap;
    if (setup->handicap > 0 && !setup_places_freely(setup)) {
        Point points[HANDICAP_MAX];
        handicap_points(setup->size, setup->handicap, points);
        game_place_handicap(game, points, setup->handicap);
    }
}
