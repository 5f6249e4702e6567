#include "teach/reasons/reason.h"

#include "base/memory.h"
#include "base/template.h"

#include <string.h>

/* Beyond this many points a stone, it is worth saying what goes with them. */
#define POINTS_A_STONE 3.5F

typedef struct {
    const char *name;
    Skill skill;
    const char *sentence;
    const char *if_sure, *if_unsure; /* on the other line; see Reason.sure */
    const char *merit, *unsure_merit;
} ClaimWords;

#define SAVES                                                                                      \
    "{better} saves {them}{how}.", "{better} gives {them} a chance{how}.", "saves {own}",          \
        "gives {own} a chance"
#define STRENGTHENS                                                                                \
    "{better} makes {them} safe{how}.", "{better} strengthens {them}{how}.", "makes {own} safe",   \
        "strengthens {own}"
#define LETS_GO "Now {foe} can save {them}{at reply}.", "Now {foe} can fight for {them}{at reply}."
#define LETS_OFF "Now {foe} can make {them} safe{at reply}.", NULL

static const ClaimWords claims[CLAIM_COUNT] = {
    [CLAIM_NONE] = {"none", SKILL_NONE, .sentence = NULL},
    [CLAIM_SELF_ATARI] = {"self-atari", SKILL_ATARI,
                          .sentence = "This puts {own} in atari: {foe} captures at {reply}."},
    [CLAIM_LEFT_IN_ATARI] = {"left in atari", SKILL_ATARI,
                             "This leaves {own} in atari: {foe} captures at {reply}.", SAVES},
    [CLAIM_LADDERED] = {"laddered", SKILL_LADDER,
                        "{foe} now catches {own} in a ladder, from {reply}.", SAVES},
    [CLAIM_CAPTURED] = {"captured", SKILL_ESCAPE, "{foe} can now catch {own}, starting at {reply}.",
                        SAVES},
    [CLAIM_CUT_OFF] = {"cut off", SKILL_CUT, "{foe} now cuts at {reply}, and {own} {are} lost.",
                       SAVES},
    [CLAIM_LOSES_FIGHT] = {"loses fight", SKILL_RACE,
                           "Either {own} or {enemy} will die, and now {foe} wins that fight{at "
                           "reply}.",
                           "{better} wins it{how}.", "{better} keeps it open{how}.",
                           "wins the fight against {enemy}", "keeps up the fight against {enemy}"},
    [CLAIM_ONE_EYE] = {"one eye", SKILL_LIVE,
                       "{own} {have} only one eye, and {foe} can now kill {them} at {reply}.",
                       "{better} makes the second.", "{better} gives {them} a chance.",
                       "makes a second eye for {own}", "gives {own} a chance"},
    [CLAIM_KILLED] = {"killed", SKILL_LIVE, "{foe} can now kill {own}, starting at {reply}.",
                      SAVES},
    [CLAIM_DOOMED] = {"doomed", SKILL_LIVE, "After this, {own} {are} lost.", SAVES},
    [CLAIM_ALLOWS_CUT] = {"allows cut", SKILL_CUT,
                          "{foe} can now cut at {reply}, which puts {own} in danger.", STRENGTHENS},
    [CLAIM_LEAVES_WEAK] = {"leaves weak", SKILL_WEAK_GROUPS,
                           "This leaves {own} open to attack{at reply}.", STRENGTHENS},
    [CLAIM_FIGHT] =
        {"fight", SKILL_WEAK_GROUPS,
         "Both {own} and {enemy} are unsettled, and {better} is the key point of their fight{how}.",
         .merit = "fights against {enemy}", .unsure_merit = "fights against {enemy}"},
    [CLAIM_MISSES_CAPTURE] = {"misses capture", SKILL_CAPTURE, "{better} {catches} {enemy}{how}.",
                              LETS_GO, "{catches} {enemy}", "{catches} {enemy}"},
    [CLAIM_MISSES_KILL] = {"misses kill", SKILL_KILL, "{better} kills {enemy}{how}.", LETS_GO,
                           "kills {enemy}", "kills {enemy}"},
    [CLAIM_MISSES_CUT] = {"misses cut", SKILL_CUT, "{better} cuts, and puts {enemy} in danger.",
                          LETS_OFF, "cuts, and attacks {enemy}", "cuts, and attacks {enemy}"},
    [CLAIM_MISSES_ATTACK] = {"misses attack", SKILL_WEAK_GROUPS,
                             "{enemy} {are} not yet safe, and {better} attacks {them}{how}.",
                             LETS_OFF, "attacks {enemy}", "attacks {enemy}"},
    [CLAIM_OPEN_BORDER] = {"open border", SKILL_BORDERS,
                           "The border at {reply} is open: {foe} comes in there, and {mover} loses "
                           "about {worth} points {place}. {better} closes it.",
                           .merit = "closes the border {place}"},
    [CLAIM_MISSES_GAP] = {"misses gap", SKILL_BORDERS,
                          "{better} breaks into {foe}'s area {place}, which gains about {worth} "
                          "points.",
                          .merit = "breaks into {foe}'s area {place}"},
    [CLAIM_BIGGER_AREA] = {"bigger area", SKILL_SIZE, "There are {at stake}: {better} {purpose}.",
                           .merit = "gains ground {place}"},
    [CLAIM_BETTER_POINT] = {"better point", SKILL_SHAPE,
                            "{better} is the better point here{how}. It {gains}.",
                            .merit = "gains ground {place}"},
    [CLAIM_LOSES_INITIATIVE] =
        {"loses initiative", SKILL_SIZE,
         "{foe} need not answer this, and is free to play {reply}, which costs about {worth} "
         "points. {better} has to be answered, so {mover} would get there first.",
         .merit = "has to be answered, and so keeps the initiative"},
    [CLAIM_BAD_EXCHANGE] = {"bad exchange", SKILL_SHAPE,
                            "{foe} answers at {reply}{which answers}, and the exchange costs about "
                            "{worth} points there.",
                            .merit = NULL},
};

static const struct {
    const char *name;
    Skill skill;
    const char *sentence;
} faults[FAULT_COUNT] = {
    [FAULT_NONE] = {"none", SKILL_NONE, NULL},
    [FAULT_RUNS_IN_LADDER] = {"runs in ladder", SKILL_LADDER,
                              "{faulted} {are} caught in a ladder: running only loses more."},
    [FAULT_BROKEN_LADDER] = {"broken ladder", SKILL_LADDER,
                             "The ladder fails, because of {faulted}."},
    [FAULT_ADDS_TO_DEAD] = {"adds to dead", SKILL_DEAD_STONES,
                            "{faulted} {were} already lost, and this does not save {them}."},
    [FAULT_ONE_LIBERTY] =
        {"one liberty", SKILL_ATARI,
         "A stone at {played} has only one liberty: {foe} can capture it at once."},
    [FAULT_CANNOT_LIVE] = {"cannot live", SKILL_INVASION,
                           "A stone at {played} cannot live: {foe} is too strong there."},
    [FAULT_ATTACKS_DEAD] = {"attacks dead", SKILL_DEAD_STONES,
                            "{faulted} {were} already caught, so this move could wait."},
    [FAULT_DEFENDS_SAFE] = {"defends safe", SKILL_SIZE,
                            "{faulted} {were} in no danger, and this adds little to {them}."},
    [FAULT_INSIDE_OWN] = {"inside own", SKILL_SIZE,
                          "{played} is on ground that was already {mover}'s."},
    [FAULT_TOO_LOW] = {"too low", SKILL_EDGE,
                       "{played} is too near the edge to gain much this early."},
    [FAULT_SMALL] = {"small", SKILL_SIZE, "{played} gains next to nothing."},
};

const char *claim_name(Claim claim)
{
    return claims[claim].name;
}

const char *fault_name(Fault fault)
{
    return faults[fault].name;
}

bool reason_decides_stones(const Reason *reason)
{
    Claim claim = reason->claim;
    return reason->sure && reason->bears &&
           ((claim >= CLAIM_SELF_ATARI && claim <= CLAIM_DOOMED) || claim == CLAIM_MISSES_CAPTURE ||
            claim == CLAIM_MISSES_KILL);
}

Skill reason_skill(const Reason *reason)
{
    if (reason->claim == CLAIM_MISSES_CAPTURE && reason->tactic.kind == TACTIC_LADDER)
        return SKILL_LADDER;
    bool fault_tells_more = reason->claim == CLAIM_NONE || claim_is_of_area(reason->claim) ||
                            faults[reason->fault].skill == SKILL_LADDER;
    return reason->fault != FAULT_NONE && fault_tells_more ? faults[reason->fault].skill
                                                           : claims[reason->claim].skill;
}

const char *place_name(Point point, int size)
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

static void add_tactic(const char *lead_in, Tactic tactic, Text *text)
{
    if (tactic.kind != TACTIC_NONE) {
        text_add(text, lead_in);
        tactic_describe(tactic, text);
    }
}

static int worth_of(const Reason *reason)
{
    return max_int(2, (int)lroundf(reason->worth));
}

typedef enum {
    OWN,
    ENEMY,
    FAULTED,
    HOW,
    ANSWER,
    AT_REPLY,
    AT_STAKE,
    GAINS,
    PURPOSE,
    PHRASES
} Phrase;

/* The better move takes off the very stones that the claim is about. */
static bool captures_all(const Reason *reason)
{
    return reason->claim == CLAIM_MISSES_CAPTURE && reason->tactic.kind == TACTIC_CAPTURES &&
           reason->marked.has[reason->tactic.chain] && reason->tactic.stones == reason->enemy.count;
}

/* What the better move does to an area. The name of its shape would not say why it is good. */
static void add_purpose(const Reason *reason, Text *text)
{
    if (tactic_has_purpose(reason->tactic))
        tactic_describe(reason->tactic, text);
    else
        text_printf(text,
                    reason->sure ? "adds to %s's share of that ground"
                                 : "keeps that ground from becoming %s's",
                    color_name(reason->sure ? reason->color : opponent(reason->color)));
}

static void add_at_stake(const Reason *reason, Text *text)
{
    const char *place = place_name(reason->better, reason->size);
    if (reason->played == PASS)
        text_printf(text, "still about %d points at stake %s", worth_of(reason), place);
    else if (strcmp(place, place_name(reason->played, reason->size)) == 0)
        text_printf(text, "about %d points more at stake around %s than at %s", worth_of(reason),
                    point_name(reason->better).text, point_name(reason->played).text);
    else
        text_printf(text, "about %d points more at stake %s than at %s", worth_of(reason), place,
                    point_name(reason->played).text);
}

static void make_phrases(const Reason *reason, Text phrases[PHRASES])
{
    Color foe = opponent(reason->color);
    bool faults_foe = reason->fault == FAULT_ATTACKS_DEAD || reason->fault == FAULT_BROKEN_LADDER;
    stones_describe(reason->own, reason->color, &phrases[OWN]);
    stones_describe(reason->enemy, foe, &phrases[ENEMY]);
    /* The move has joined these, so their number would not be the one on the board. */
    if ((reason->fault == FAULT_ADDS_TO_DEAD || reason->fault == FAULT_DEFENDS_SAFE) &&
        reason->faulted.count > 1)
        text_printf(&phrases[FAULTED],
                    reason->color == BLACK ? "the black stones at %s" : "the white stones at %s",
                    point_name(reason->faulted.stone).text);
    else
        stones_describe(reason->faulted, faults_foe ? foe : reason->color, &phrases[FAULTED]);
    if (claim_is_of_area(reason->claim)
            ? tactic_has_purpose(reason->tactic)
            : tactic_is_telling(reason->tactic) && !captures_all(reason))
        add_tactic(": it ", reason->tactic, &phrases[HOW]);
    add_purpose(reason, &phrases[PURPOSE]);
    if (tactic_is_telling(reason->answer) || reason->answer.kind == TACTIC_TRAPS)
        add_tactic(", which ", reason->answer, &phrases[ANSWER]);
    text_printf(&phrases[GAINS],
                reason->sure ? "keeps %s's area %s about %d points larger"
                             : "leaves %s's area %s about %d points smaller",
                color_name(reason->sure ? reason->color : foe),
                place_name(reason->better, reason->size), worth_of(reason));
    if (reason->reply > PASS)
        text_printf(&phrases[AT_REPLY], " at %s", point_name(reason->reply).text);
    add_at_stake(reason, &phrases[AT_STAKE]);
}

/* Adds a sentence, whose pronouns are for `subject`. */
static void fill(const Reason *reason, Stones subject, const char *template, Text *text)
{
    Text phrases[PHRASES] = {0};
    make_phrases(reason, phrases);
    PointName names[] = {point_name(reason->played), point_name(reason->better),
                         point_name(reason->reply)};
    NumberName worth = number_digits(worth_of(reason));
    const Filling fillings[] = {
        {"played", names[0].text},
        {"better", names[1].text},
        {"reply", names[2].text},
        {"at reply", text_string(&phrases[AT_REPLY])},
        {"at stake", text_string(&phrases[AT_STAKE])},
        {"place", place_name(reason->better, reason->size)},
        {"mover", color_name(reason->color)},
        {"foe", color_name(opponent(reason->color))},
        {"how", text_string(&phrases[HOW])},
        {"which answers", text_string(&phrases[ANSWER])},
        {"own", text_string(&phrases[OWN])},
        {"enemy", text_string(&phrases[ENEMY])},
        {"faulted", text_string(&phrases[FAULTED])},
        {"worth", worth.text},
        {"gains", text_string(&phrases[GAINS])},
        {"purpose", text_string(&phrases[PURPOSE])},
        {"catches", captures_all(reason) ? "captures" : "catches"},
        {"them", PLURAL(subject.count, "it", "them")},
        {"are", PLURAL(subject.count, "is", "are")},
        {"were", PLURAL(subject.count, "was", "were")},
        {"have", PLURAL(subject.count, "has", "have")},
    };
    template_fill(text, template, fillings, COUNT_OF(fillings));
    for (int i = 0; i < PHRASES; i++)
        text_free(&phrases[i]);
}

static void add_sentence(const Reason *reason, Stones subject, const char *template, Text *text)
{
    if (template) {
        text_add_space(text);
        fill(reason, subject, template, text);
    }
}

/* What the opponent does instead, where the claim has not said so. */
static const char *reply_sentence(const Reason *reason)
{
    const ClaimWords *words = &claims[reason->claim];
    const char *own = !reason->bears ? NULL : reason->sure ? words->if_sure : words->if_unsure;
    if (reason->reply <= PASS)
        return own;
    bool takes_it = reason->reply == reason->better;
    switch (reason->claim) {
    case CLAIM_BIGGER_AREA:
    case CLAIM_MISSES_GAP:
        return "Now {foe} gets there first{at reply}.";
    case CLAIM_BETTER_POINT:
        if (takes_it)
            return "Now {foe} takes that point{which answers}.";
        return reason->sure ? "After {played}, {foe} reduces it at {reply}{which answers}."
                            : "After {played}, {foe} keeps it by {reply}{which answers}.";
    case CLAIM_FIGHT:
    case CLAIM_MISSES_CUT:
    case CLAIM_MISSES_ATTACK:
        if (own)
            return own;
        return takes_it ? "Now {foe} takes that point{which answers}."
                        : "Now {foe} is first to move, at {reply}{which answers}.";
    default:
        return own;
    }
}

static void add_claim(const Reason *reason, Text *text)
{
    Stones subject = reason->own.count > 0 ? reason->own : reason->enemy;
    add_sentence(reason, subject, claims[reason->claim].sentence, text);
    add_sentence(reason, subject, reply_sentence(reason), text);
    int stones = reason->own.count + reason->enemy.count;
    if (stones > 0 && reason->worth > POINTS_A_STONE * (float)(stones + 1))
        add_sentence(reason, subject, "With the ground around, that is about {worth} points.",
                     text);
}

void reason_describe(const Reason *reason, Text *text)
{
    Text sentences = {0};
    add_sentence(reason, reason->faulted, faults[reason->fault].sentence, &sentences);
    add_claim(reason, &sentences);
    if (reason->fault != FAULT_NONE && reason->claim == CLAIM_NONE &&
        tactic_has_purpose(reason->tactic)) {
        text_printf(&sentences, " %s ", point_name(reason->better).text);
        tactic_describe(reason->tactic, &sentences);
        text_add_char(&sentences, '.');
    }
    text_add(text, text_string(&sentences));
    text_free(&sentences);
}

void reason_describe_better(const Reason *reason, Text *text)
{
    const ClaimWords *words = &claims[reason->claim];
    bool of_area = claim_is_of_area(reason->claim);
    const char *merit = reason->sure || of_area ? words->merit : words->unsure_merit;
    bool is_plain = reason->claim == CLAIM_BIGGER_AREA || reason->claim == CLAIM_BETTER_POINT;
    if (merit && reason->bears && !(is_plain && reason->tactic.kind != TACTIC_NONE))
        fill(reason, reason->own, merit, text);
    else
        tactic_describe(reason->tactic, text);
}
