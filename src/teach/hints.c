#include "teach/hints.h"

#include <string.h>

#define AS_GOOD 0.7F /* points */
#define MUCH_LIKELIER 3.0F

enum { NEARBY_LINES = 2 };

void hint_take_reason(Hint *hint, const Explainer *explainer)
{
    hint->reason = explainer->explanation.reason;
    hint->findability = explainer->explanation.findability;
    memcpy(hint->ownership, explainer->evidence.better[VIEW_EARLY], sizeof hint->ownership);
}

void hints_settle(Hints *hints)
{
    Hint *first = &hints->list[0];
    for (Hint *other = first + 1; other < first + hints->count; other++) {
        if (other->loss > AS_GOOD || other->findability < MUCH_LIKELIER * first->findability)
            continue;
        Hint best = *first;
        *first = *other;
        *other = best;
        first->loss = 0;
    }
}

static Point move_of(const Hint *hint)
{
    return hint->line.moves[0];
}

/* The middle of the nine points on which one hint gains most over another. */
static Point find_advantage(const Hint *hint, const Hint *other)
{
    int size = hint->reason.size;
    Point found = move_of(hint);
    float most = 0;
    FOR_EACH_POINT (point, size) {
        float gain = hint->ownership[point] - other->ownership[point];
        for (int i = 0; i < 8; i++)
            gain += hint->ownership[point + AROUND[i]] - other->ownership[point + AROUND[i]];
        found = gain > most ? point : found;
        most = fmaxf(most, gain);
    }
    return found;
}

static void add_merit(const Hint *hint, Text *text)
{
    reason_describe_better(&hint->reason, text);
    if (hint->reason.tactic.kind == TACTIC_EMPTY_CORNER && claim_is_of_area(hint->reason.claim))
        text_printf(text, " %s", place_name(move_of(hint), hint->reason.size));
}

/* The first other hint of which the same would be said; or -1. */
static int find_twin(const Hints *hints, int index, const char *merit)
{
    int twin = -1;
    for (int i = hints->count; i-- > 0;) {
        Text other = {0};
        add_merit(&hints->list[i], &other);
        twin = i != index && strcmp(text_string(&other), merit) == 0 ? i : twin;
        text_free(&other);
    }
    return twin;
}

static void add_advantage(const Hint *hint, const Hint *other, Text *text)
{
    int size = hint->reason.size;
    Point own = find_advantage(hint, other);
    if (strcmp(place_name(own, size), place_name(find_advantage(other, hint), size)) != 0)
        text_printf(text, "does more %s", place_name(own, size));
    else
        text_printf(text, "does more around %s", point_name(own).text);
    text_printf(text, " than %s", point_name(move_of(other)).text);
}

void hints_describe(const Hints *hints, int index, Text *text)
{
    const Hint *hint = &hints->list[index];
    Text merit = {0};
    if (move_of(hint) == PASS)
        return;
    add_merit(hint, &merit);
    int twin = find_twin(hints, index, text_string(&merit));
    bool repeats = twin >= 0 && twin < index && merit.length > 0;
    const Hint *next = &hints->list[twin >= 0 ? twin : (index + 1) % hints->count];
    text_add(text, repeats ? "is of the same kind" : text_string(&merit));
    if (next != hint &&
        (twin >= 0 || merit.length == 0 ||
         (index == 0 && point_is_within(move_of(hint), move_of(next), NEARBY_LINES)))) {
        text_add(text, repeats ? ", but " : merit.length > 0 ? ", and " : "");
        add_advantage(hint, next, text);
    }
    text_free(&merit);
}
