/* The GTP commands that name the rules. */
#include "gtp/server.h"

#include "base/parse.h"
#include "play/gtp_script.h"

#include <stdio.h>
#include <string.h>

enum { VALUE_SIZE = 16 };

bool gtp_kgs_rules(GtpServer *server)
{
    if (!rules_parse(server->arguments[0], &server->setup.rules))
        return refuse(server, "unknown rules");
    server->game.rules = server->rules = setup_rules(&server->setup);
    return true;
}

/* KataGo's rules are a flat JSON object of words. This one comes with no spaces. */
static bool is_set_to(const char *json, const char *key, const char *wanted)
{
    char value[VALUE_SIZE] = "";
    const char *at = strstr(json, key);
    if (at) {
        at += strlen(key);
        sscanf(at + strspn(at, "\":"), "%15[^\",}]", value);
    }
    return same_word(value, wanted);
}

/* What is left out is as in Tromp-Taylor's rules, as it is for KataGo. */
static bool parse_json_rules(const char *json, Rules *rules)
{
    bool territory = is_set_to(json, "\"scoring", "territory");
    bool suicide = !is_set_to(json, "\"suicide", "false");
    RuleSet set =
        is_set_to(json, "\"friendlyPassOk", "true") ? RULES_NEW_ZEALAND : RULES_TROMP_TAYLOR;
    if (territory)
        set = RULES_JAPANESE;
    else if (is_set_to(json, "\"whiteHandicapBonus", "N"))
        set = RULES_CHINESE;
    else if (is_set_to(json, "\"whiteHandicapBonus", "N-1"))
        set = RULES_AGA;
    else if (!suicide && set == RULES_NEW_ZEALAND)
        set = RULES_SIMPLE;
    *rules = rules_of(set);
    rules->suicide = suicide;
    rules->ko = is_set_to(json, "\"ko", "simple")        ? KO_SIMPLE
                : is_set_to(json, "\"ko", "situational") ? KO_SITUATIONAL
                                                         : KO_POSITIONAL;
    return json[0] == '{' && json[strlen(json) - 1] == '}' && !is_set_to(json, "\"tax", "all") &&
           !is_set_to(json, "\"hasButton", "true") &&
           (territory || !is_set_to(json, "\"tax", "seki"));
}

bool gtp_kata_set_rules(GtpServer *server)
{
    Text words = {0};
    RuleSet set = RULES_CHINESE;
    Rules rules;
    text_add(&words, server->arguments[0]);
    for (int i = 1; i < server->count; i++)
        text_add(&words, server->arguments[i]);
    bool named = rules_parse(words.bytes, &set);
    bool ok = named || parse_json_rules(words.bytes, &rules);
    if (named)
        rules = rules_of(set);
    /* KataGo's plain Chinese rules have no superko. */
    if (same_word(words.bytes, "chinese"))
        rules.ko = KO_SIMPLE;
    text_free(&words);
    if (!ok)
        return refuse(server, "unknown rules");
    server->game.rules = server->rules = rules;
    return true;
}

bool gtp_kata_get_rules(GtpServer *server)
{
    gtp_script_add_json_rules(&server->reply, server->game.rules, true);
    return true;
}
