/* The GTP commands that name the rules. */
#include "gtp/server.h"

#include "base/parse.h"
#include "play/gtp_script.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

/* KataGo's rules are a JSON object of these. The first value is what a missing key has. */
typedef enum { KEY_KO, KEY_SCORING, KEY_TAX, KEY_BONUS, KEY_SUICIDE, KEY_BUTTON, KEY_PASS } RuleKey;

enum { RULE_KEYS = KEY_PASS + 1, MOST_VALUES = 3 };

static const struct {
    const char *name;
    bool is_switch;
    const char *values[MOST_VALUES];
} keys[RULE_KEYS] = {
    [KEY_KO] = {"ko", false, {"POSITIONAL", "SIMPLE", "SITUATIONAL"}},
    [KEY_SCORING] = {"scoring", false, {"AREA", "TERRITORY"}},
    [KEY_TAX] = {"tax", false, {"NONE", "SEKI", "ALL"}},
    [KEY_BONUS] = {"whiteHandicapBonus", false, {"0", "N", "N-1"}},
    [KEY_SUICIDE] = {"suicide", true, {"true", "false"}},
    [KEY_BUTTON] = {"hasButton", true, {"false", "true"}},
    [KEY_PASS] = {"friendlyPassOk", true, {"false", "true"}},
};

bool gtp_kgs_rules(GtpServer *server)
{
    if (!rules_parse(server->arguments[0], &server->setup.rules))
        return refuse(server, "unknown rules");
    server->game.rules = server->rules = setup_rules(&server->setup);
    return true;
}

static bool read_member(const char *name, const json_t *value, const char *chosen[RULE_KEYS])
{
    name = strcmp(name, "score") == 0 ? keys[KEY_SCORING].name : name;
    for (int key = 0; key < RULE_KEYS; key++) {
        if (strcmp(name, keys[key].name) != 0 ||
            !(keys[key].is_switch ? json_is_boolean(value) : json_is_string(value)))
            continue;
        const char *word = json_is_string(value) ? json_string_value(value)
                           : json_is_true(value) ? "true"
                                                 : "false";
        for (int i = 0; i < MOST_VALUES && keys[key].values[i]; i++) {
            if (strcasecmp(word, keys[key].values[i]) == 0) {
                chosen[key] = keys[key].values[i];
                return true;
            }
        }
    }
    return false;
}

static bool read_object(const char *text, const char *chosen[RULE_KEYS], Error *error)
{
    json_t *object = json_loads(text, 0, NULL);
    const char *name = NULL;
    json_t *value = NULL;
    bool ok = json_is_object(object) || fail(error, "unknown rules");
    for (int key = 0; key < RULE_KEYS; key++)
        chosen[key] = keys[key].values[0];
    json_object_foreach (object, name, value) {
        ok = ok && (read_member(name, value, chosen) ||
                    fail(error, "unknown rules: \"%.30s\" is no rule, or has a bad value", name));
    }
    json_decref(object);
    return ok;
}

static bool parse_json_rules(const char *text, Rules *rules, Error *error)
{
    const char *chosen[RULE_KEYS];
    if (!read_object(text, chosen, error))
        return false;
    bool territory = same_word(chosen[KEY_SCORING], "TERRITORY");
    if (same_word(chosen[KEY_BUTTON], "true") || same_word(chosen[KEY_TAX], "ALL") ||
        (!territory && same_word(chosen[KEY_TAX], "SEKI")))
        return fail(error, "unknown rules: tengen has no button, and no tax on groups");
    bool suicide = same_word(chosen[KEY_SUICIDE], "true");
    *rules = rules_of(territory                              ? RULES_JAPANESE
                      : same_word(chosen[KEY_BONUS], "N")    ? RULES_CHINESE
                      : same_word(chosen[KEY_BONUS], "N-1")  ? RULES_AGA
                      : same_word(chosen[KEY_PASS], "false") ? RULES_TROMP_TAYLOR
                      : suicide                              ? RULES_NEW_ZEALAND
                                                             : RULES_SIMPLE);
    rules->suicide = suicide;
    rules->ko = same_word(chosen[KEY_KO], "SIMPLE")        ? KO_SIMPLE
                : same_word(chosen[KEY_KO], "SITUATIONAL") ? KO_SITUATIONAL
                                                           : KO_POSITIONAL;
    return true;
}

bool gtp_kata_set_rules(GtpServer *server)
{
    Text words = {0};
    RuleSet set = RULES_CHINESE;
    Error error;
    for (int i = 0; i < server->count; i++)
        text_printf(&words, "%s ", server->arguments[i]);
    bool ok = rules_parse(words.bytes, &set);
    Rules rules = rules_of(set);
    ok = ok || parse_json_rules(words.bytes, &rules, &error);
    /* KataGo's plain Chinese rules have no superko. */
    if (same_word(words.bytes, "chinese"))
        rules.ko = KO_SIMPLE;
    text_free(&words);
    if (!ok)
        return refuse(server, error.text);
    server->game.rules = server->rules = rules;
    return true;
}

bool gtp_kata_get_rules(GtpServer *server)
{
    gtp_script_add_json_rules(&server->reply, server->game.rules, true);
    return true;
}
