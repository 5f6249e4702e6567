#include "teach/reasons/reason.h"

#include "base/memory.h"
#include "base/template.h"

typedef struct {
    Skill skill;
    const char *mistake;
    const char *merit; /* of the better move; NULL if only the played one is at fault */
} Wording;

static const Wording wordings[REASON_KINDS] = {
    [REASON_UNKNOWN] = {SKILL_NONE, "", NULL},
    [REASON_SELF_ATARI] = {SKILL_ATARI, "This puts {own} in atari: {foe} captures at {reply}.",
                           NULL},
    [REASON_LEFT_IN_ATARI] = {SKILL_ATARI,
                              "This leaves {own} in atari, to be captured: {foe} plays {reply}.",
                              "saves {own} from atari"},
    [REASON_LADDERED] = {SKILL_LADDER, "{foe} now catches {own} in a ladder, from {reply}.",
                         "saves {own} from a ladder"},
    [REASON_CAPTURED] = {SKILL_ESCAPE, "This leaves {own} to be captured: {foe} plays {reply}.",
                         "saves {own}"},
    [REASON_CUT_OFF] = {SKILL_CUT, "{foe} now cuts at {reply}, and {own} {are} lost.",
                        "keeps {own} from being cut off"},
    [REASON_LOSES_RACE] = {SKILL_RACE,
                           "This loses the race of {own} against {enemy}; {better} wins it.",
                           "wins the race against {enemy}"},
    [REASON_ONE_EYE] =
        {SKILL_LIVE,
         "The group at {group} had one eye; {better} makes the second. Now {foe} can kill it.",
         "makes a second eye for the group at {group}"},
    [REASON_DIES] = {SKILL_LIVE, "This leaves {own} to die: {foe} plays {reply}.", "saves {own}"},
    [REASON_MISSES_CAPTURE] = {SKILL_CAPTURE,
                               "{better} catches {enemy}. Now {foe} can save {those}.",
                               "catches {enemy}"},
    [REASON_MISSES_KILL] = {SKILL_KILL, "{better} kills {enemy}. Now {foe} can save {those}.",
                            "kills {enemy}"},
    [REASON_RUNS_IN_LADDER] = {SKILL_LADDER,
                               "{own} {are} caught in a ladder: running only loses more.", NULL},
    [REASON_BROKEN_LADDER] = {SKILL_LADDER, "The ladder fails, because of the stone at {point}.",
                              NULL},
    [REASON_ADDS_TO_DEAD] = {SKILL_DEAD_STONES,
                             "{own} {were} already dead, and this does not save {them}.", NULL},
    [REASON_ATTACKS_DEAD] = {SKILL_DEAD_STONES,
                             "{enemy} {those were} already dead, so this move was not needed.",
                             NULL},
    [REASON_CANNOT_LIVE] = {SKILL_DEAD_STONES,
                            "A stone at {played} cannot live: {foe} is too strong there.", NULL},
    [REASON_INSIDE_OWN] =
        {SKILL_SIZE, "{played} is on ground that was already {mover}'s. The points are {place}.",
         NULL},
    [REASON_TOO_LOW] =
        {SKILL_SIZE,
         "{played} is too near the edge to gain much while there is open ground {place}.", NULL},
    [REASON_ALLOWS_CUT] = {SKILL_CUT, "{foe} can now cut at {reply}, which weakens {own}.",
                           "guards against the cut at {reply}"},
    [REASON_MISSES_CUT] = {SKILL_CUT, "{better} cuts, and puts {enemy} in danger.",
                           "cuts, and attacks {enemy}"},
    [REASON_LEAVES_WEAK] = {SKILL_WEAK_GROUPS, "This leaves {own} in danger: {foe} plays {reply}.",
                            "strengthens {own}"},
    [REASON_MISSES_ATTACK] =
        {SKILL_WEAK_GROUPS,
         "{enemy} {those were} weak, and {better} attacks {those}. This lets {those} off.",
         "attacks {enemy}"},
    [REASON_ALLOWS_TACTIC] = {SKILL_ESCAPE, "This lets {foe} play {reply}, which {answer}.",
                              "guards against {reply}"},
    [REASON_MISSES_TACTIC] = {SKILL_CAPTURE, "This misses {better}, which {tactic}.", "{tactic}"},
    [REASON_OPEN_BORDER] =
        {SKILL_BORDERS,
         "The border at {reply} is still open, and {foe} comes in. {better} closes it.",
         "closes the border"},
    [REASON_MISSES_GAP] = {SKILL_BORDERS,
                           "{foe}'s border at {better} was still open, and a stone there gets in.",
                           "gets into {foe}'s area"},
    [REASON_BIGGER_AREA] = {SKILL_SIZE,
                            "There is more at stake {place}, around {better}, than at {played}.",
                            "takes a big area, {place}"},
    [REASON_GIVES_AREA] = {SKILL_SIZE, "{foe} now gets to the bigger area first, at {reply}.",
                           "keeps {foe} from playing {reply}"},
    [REASON_KEY_POINT] =
        {SKILL_SIZE, "Both sides want {better}. Now {foe} gets there first, and gains {place}.",
         "takes the point that both sides want"},
    [REASON_POINTS] = {SKILL_NONE, "The points go {place}, around {point}.",
                       "gains ground around {point}"},
};

Skill reason_skill(const Reason *reason)
{
    if (reason->kind == REASON_MISSES_CAPTURE && reason->tactic.kind == TACTIC_LADDER)
        return SKILL_LADDER;
    if (reason->kind == REASON_MISSES_TACTIC && reason->tactic.kind == TACTIC_SAVES)
        return SKILL_ESCAPE;
    return wordings[reason->kind].skill;
}

static const char *place_name(Point point, int size)
{
    static const char *const names[3][3] = {
        {"in the lower left", "on the lower side", "in the lower right"},
        {"on the left side", "in the centre", "on the right side"},
        {"in the upper left", "on the upper side", "in the upper right"},
    };
    if (point <= PASS)
        return "elsewhere";
    return names[(2 * point_row(point) + 1) * 3 / (2 * size)]
                [(2 * point_column(point) + 1) * 3 / (2 * size)];
}

static void fill(const Reason *reason, const char *template, Text *text)
{
    Text own = {0};
    Text enemy = {0};
    Text tactic = {0};
    Text answer = {0};
    tactic_describe(reason->tactic, &tactic);
    tactic_describe(reason->answer, &answer);
    stones_describe(reason->own, "", &own);
    stones_describe(reason->enemy, reason->color == BLACK ? "white" : "black", &enemy);
    PointName names[] = {point_name(reason->played), point_name(reason->better),
                         point_name(reason->reply), point_name(reason->own.stone),
                         point_name(reason->place)};
    bool one = reason->own.count == 1;
    bool one_enemy = reason->enemy.count == 1;
    const Filling fillings[] = {
        {"played", reason->played == PASS ? "a pass" : names[0].text},
        {"better", names[1].text},
        {"reply", names[2].text},
        {"group", names[3].text},
        {"point", names[4].text},
        {"place", place_name(reason->place, reason->size)},
        {"place of better", place_name(reason->better, reason->size)},
        {"mover", color_name(reason->color)},
        {"foe", color_name(opponent(reason->color))},
        {"tactic", text_string(&tactic)},
        {"answer", text_string(&answer)},
        {"own", own.bytes},
        {"are", one ? "is" : "are"},
        {"were", one ? "was" : "were"},
        {"them", one ? "it" : "them"},
        {"enemy", enemy.bytes},
        {"those", one_enemy ? "it" : "them"},
        {"those were", one_enemy ? "was" : "were"},
    };
    template_fill(text, template, fillings, COUNT_OF(fillings));
    text_free(&own);
    text_free(&enemy);
    text_free(&tactic);
    text_free(&answer);
}

void reason_describe(const Reason *reason, Text *text)
{
    if (reason->ignores)
        fill(reason, "{foe}'s last move was a threat. ", text);
    if (reason->better == PASS)
        text_add(text, "No move was needed, and this one costs points.");
    else if (reason->kind == REASON_MISSES_CAPTURE && reason->tactic.kind == TACTIC_LADDER)
        fill(reason, "{better} catches {enemy} in a ladder. Now {foe} can save {those}.", text);
    else
        fill(reason, wordings[reason->kind].mistake, text);
}

void reason_describe_better(const Reason *reason, Text *text)
{
    const char *merit = wordings[reason->kind].merit;
    bool plain = reason->tactic.kind != TACTIC_NONE && reason->tactic.kind != TACTIC_ATARI;
    if (!plain && merit && reason->bears)
        fill(reason, merit, text);
    else if (reason->tactic.kind != TACTIC_NONE)
        tactic_describe(reason->tactic, text);
    else if (reason->played == PASS && reason->better > PASS)
        fill(reason, "gains ground {place of better}", text);
}
