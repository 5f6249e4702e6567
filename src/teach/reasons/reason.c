#include "teach/reasons/reason.h"

#include "base/memory.h"
#include "base/template.h"

/* One for each of the questions in the header. */
enum { DECIDES = 1, USELESS = 2, AREA = 4, THREAT = 8 };

typedef struct {
    Skill skill;
    unsigned traits;
    const char *mistake;
    const char *merit; /* of the better move; NULL if only the played one is at fault */
    const char *of_one_own, *of_one_enemy; /* the mistake, if it reads differently for one stone */
} Wording;

static const Wording wordings[REASON_KINDS] = {
    [REASON_UNKNOWN] = {SKILL_NONE, 0, "", .merit = NULL},
    [REASON_SELF_ATARI] = {SKILL_ATARI, DECIDES,
                           "This puts {own} in atari: {foe} captures at {reply}.", .merit = NULL},
    [REASON_LEFT_IN_ATARI] = {SKILL_ATARI, DECIDES,
                              "This leaves {own} in atari, to be captured: {foe} plays {reply}.",
                              .merit = "saves {own} from atari"},
    [REASON_LADDERED] = {SKILL_LADDER, DECIDES | THREAT,
                         "{foe} now catches {own} in a ladder, from {reply}.",
                         .merit = "saves {own} from a ladder"},
    [REASON_CAPTURED] = {SKILL_ESCAPE, DECIDES | THREAT,
                         "This leaves {own} to be captured: {foe} plays {reply}.",
                         .merit = "saves {own}"},
    [REASON_CUT_OFF] = {SKILL_CUT, DECIDES | THREAT,
                        "{foe} now cuts at {reply}, and {own} are lost.",
                        .merit = "keeps {own} from being cut off",
                        .of_one_own = "{foe} now cuts at {reply}, and {own} is lost."},
    [REASON_LOSES_RACE] = {SKILL_RACE, DECIDES | THREAT,
                           "This loses the race of {own} against {enemy}; {better} wins it.",
                           .merit = "wins the race against {enemy}"},
    [REASON_ONE_EYE] =
        {SKILL_LIVE, DECIDES | THREAT,
         "The group at {group} had one eye; {better} makes the second. Now {foe} can kill it.",
         .merit = "makes a second eye for the group at {group}"},
    [REASON_DIES] = {SKILL_LIVE, DECIDES | THREAT, "This leaves {own} to die: {foe} plays {reply}.",
                     .merit = "saves {own}"},
    [REASON_MISSES_CAPTURE] = {SKILL_CAPTURE, DECIDES,
                               "{better} catches {enemy}. Now {foe} can save them.",
                               .merit = "catches {enemy}",
                               .of_one_enemy = "{better} catches {enemy}. Now {foe} can save it."},
    [REASON_MISSES_KILL] = {SKILL_KILL, DECIDES, "{better} kills {enemy}. Now {foe} can save them.",
                            .merit = "kills {enemy}",
                            .of_one_enemy = "{better} kills {enemy}. Now {foe} can save it."},
    [REASON_RUNS_IN_LADDER] = {SKILL_LADDER, USELESS,
                               "{own} are caught in a ladder: running only loses more.",
                               .merit = NULL,
                               .of_one_own =
                                   "{own} is caught in a ladder: running only loses more."},
    [REASON_BROKEN_LADDER] = {SKILL_LADDER, USELESS,
                              "The ladder fails, because of the stone at {point}.", .merit = NULL},
    [REASON_ADDS_TO_DEAD] = {SKILL_DEAD_STONES, USELESS,
                             "{own} were already dead, and this does not save them.", .merit = NULL,
                             .of_one_own = "{own} was already dead, and this does not save it."},
    [REASON_ATTACKS_DEAD] = {SKILL_DEAD_STONES, USELESS,
                             "{enemy} were already dead, so this move was not needed.",
                             .merit = NULL,
                             .of_one_enemy =
                                 "{enemy} was already dead, so this move was not needed."},
    [REASON_CANNOT_LIVE] = {SKILL_DEAD_STONES, USELESS,
                            "A stone at {played} cannot live: {foe} is too strong there.",
                            .merit = NULL},
    [REASON_INSIDE_OWN] =
        {SKILL_SIZE, USELESS | AREA,
         "{played} is on ground that was already {mover}'s. The points are {place}.",
         .merit = NULL},
    [REASON_TOO_LOW] =
        {SKILL_SIZE, USELESS | AREA,
         "{played} is too near the edge to gain much while there is open ground {place}.",
         .merit = NULL},
    [REASON_ALLOWS_CUT] = {SKILL_CUT, THREAT, "{foe} can now cut at {reply}, which weakens {own}.",
                           .merit = "guards against the cut at {reply}"},
    [REASON_MISSES_CUT] = {SKILL_CUT, 0, "{better} cuts, and puts {enemy} in danger.",
                           .merit = "cuts, and attacks {enemy}"},
    [REASON_LEAVES_WEAK] = {SKILL_WEAK_GROUPS, THREAT,
                            "This leaves {own} in danger: {foe} plays {reply}.",
                            .merit = "strengthens {own}"},
    [REASON_MISSES_ATTACK] = {SKILL_WEAK_GROUPS, 0,
                              "{enemy} were weak, and {better} attacks them. This lets them off.",
                              .merit = "attacks {enemy}",
                              .of_one_enemy =
                                  "{enemy} was weak, and {better} attacks it. This lets it off."},
    [REASON_ALLOWS_TACTIC] = {SKILL_ESCAPE, 0, "This lets {foe} play {reply}, which {answer}.",
                              .merit = "guards against {reply}"},
    [REASON_MISSES_TACTIC] = {SKILL_CAPTURE, 0, "This misses {better}, which {tactic}.",
                              .merit = NULL},
    [REASON_OPEN_BORDER] =
        {SKILL_BORDERS, AREA | THREAT,
         "The border at {reply} is still open, and {foe} comes in. {better} closes it.",
         .merit = "closes the border"},
    [REASON_MISSES_GAP] = {SKILL_BORDERS, AREA,
                           "{foe}'s border at {better} was still open, and a stone there gets in.",
                           .merit = "gets into {foe}'s area"},
    [REASON_BIGGER_AREA] = {SKILL_SIZE, AREA,
                            "There is more at stake {place}, around {better}, than at {played}.",
                            .merit = "takes a big area, {place}"},
    [REASON_GIVES_AREA] = {SKILL_SIZE, AREA, "{foe} now gets to the bigger area first, at {reply}.",
                           .merit = "keeps {foe} from playing {reply}"},
    [REASON_KEY_POINT] =
        {SKILL_SIZE, AREA,
         "Both sides want {better}. Now {foe} gets there first, and gains {place}.",
         .merit = "takes the point that both sides want"},
    [REASON_POINTS] = {SKILL_NONE, AREA, "The points go {place}, around {point}.",
                       .merit = "gains ground around {point}"},
};

bool reason_decides_stones(const Reason *reason)
{
    return wordings[reason->kind].traits & DECIDES;
}

bool reason_finds_move_useless(const Reason *reason)
{
    return wordings[reason->kind].traits & USELESS;
}

bool reason_marks_area(const Reason *reason)
{
    return wordings[reason->kind].traits & AREA;
}

bool reason_can_be_threatened(const Reason *reason)
{
    return wordings[reason->kind].traits & THREAT;
}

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
    stones_describe(reason->own, EMPTY, &own);
    stones_describe(reason->enemy, opponent(reason->color), &enemy);
    PointName names[] = {point_name(reason->played), point_name(reason->better),
                         point_name(reason->reply), point_name(reason->own.stone),
                         point_name(reason->place)};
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
        {"enemy", enemy.bytes},
    };
    template_fill(text, template, fillings, COUNT_OF(fillings));
    text_free(&own);
    text_free(&enemy);
    text_free(&tactic);
    text_free(&answer);
}

void reason_describe(const Reason *reason, Text *text)
{
    const Wording *wording = &wordings[reason->kind];
    const char *of_one = reason->own.count == 1 && wording->of_one_own ? wording->of_one_own
                         : reason->enemy.count == 1                    ? wording->of_one_enemy
                                                                       : NULL;
    if (reason->ignores)
        fill(reason, "{foe}'s last move was a threat. ", text);
    if (reason->better == PASS)
        text_add(text, "No move was needed, and this one costs points.");
    else if (reason->kind == REASON_MISSES_CAPTURE && reason->tactic.kind == TACTIC_LADDER)
        fill(reason,
             PLURAL(reason->enemy.count,
                    "{better} catches {enemy} in a ladder. Now {foe} can save it.",
                    "{better} catches {enemy} in a ladder. Now {foe} can save them."),
             text);
    else
        fill(reason, of_one ? of_one : wording->mistake, text);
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
