#include "teach/review/trends.h"

#include "base/memory.h"

#include <stdlib.h>
#include <strings.h>

/* A slope counts as a change from this many standard errors. */
#define CLEAR_CHANGE 2.3

enum {
    FEWEST_FOR_TREND = 8,
    FEWEST_MOVES = 4, /* in a part of one game */
    MOST_FINDINGS = 1 + GAME_PARTS * (BOARD_MAX + 1) + SKILL_NONE,
};

/* What one game adds to a finding. It has no weight if it says nothing. */
typedef struct {
    double sum, weight;
} Sample;

static const SideSummary *summary_of(OwnSide side)
{
    return &side.game->sides[side.color];
}

static bool is_example(const Finding *finding, OwnSide side, const MistakeSummary *mistake)
{
    return finding->kind == FINDING_SKILL
               ? mistake->skill == finding->skill
               : finding->kind == FINDING_PART && side.game->size == finding->size &&
                     game_part_of(mistake->number, finding->size) == finding->part;
}

static Sample sample_of(const Finding *finding, OwnSide side)
{
    const SideSummary *summary = summary_of(side);
    if (finding->kind == FINDING_RANK)
        return (Sample){summary->evidence.ranks, summary->evidence.moves};
    if (finding->kind == FINDING_PART)
        return side.game->size == finding->size && summary->moves[finding->part] >= FEWEST_MOVES
                   ? (Sample){fmaxf(0, summary->lost[finding->part]), summary->moves[finding->part]}
                   : (Sample){0};
    Sample sample = {0, 1};
    for (int i = 0; i < summary->mistake_count; i++)
        sample.sum +=
            is_example(finding, side, &summary->mistakes[i]) ? summary->mistakes[i].points : 0;
    return sample;
}

/* A mistake costs more on a larger board, so each game is measured against the others of its size.
 * Otherwise a step up from 9x9 would look like getting worse. */
static Trend find_trend(const Trends *trends, const Finding *finding)
{
    typedef struct {
        double n, x, y, xx, xy, yy;
    } Sums;
    Sums sizes[BOARD_MAX + 1] = {0};
    for (int i = 0; i < trends->side_count; i++) {
        Sample sample = sample_of(finding, trends->sides[i]);
        Sums *s = &sizes[trends->sides[i].game->size];
        double y = sample.weight > 0 ? sample.sum / sample.weight : 0;
        if (sample.weight > 0)
            *s = (Sums){s->n + 1,      s->x + i,     s->y + y, s->xx + (double)i * i,
                        s->xy + i * y, s->yy + y * y};
    }
    Sums all = {0};
    for (const Sums *s = sizes; s <= sizes + BOARD_MAX; s++) {
        if (s->n == 0)
            continue;
        all.n += s->n - 1;
        all.xx += s->xx - s->x * s->x / s->n;
        all.xy += s->xy - s->x * s->y / s->n;
        all.yy += s->yy - s->y * s->y / s->n;
    }
    if (all.n + 1 < FEWEST_FOR_TREND)
        return TREND_TOO_FEW;
    double explained = all.xy * all.xy / all.xx;
    if (explained * (all.n - 1) <= CLEAR_CHANGE * CLEAR_CHANGE * (all.yy - explained) + 1e-6)
        return TREND_UNCLEAR;
    return all.xy < 0 ? TREND_SHRINKING : TREND_GROWING;
}

static float value_of(Sample sample)
{
    return (float)fmax(0, sample.sum / sample.weight);
}

static void measure(const Trends *trends, Finding *finding)
{
    Sample all = {0};
    Sample periods[MOST_PERIODS] = {0};
    for (int i = 0; i < trends->side_count; i++) {
        const SideSummary *summary = summary_of(trends->sides[i]);
        finding->games += sample_of(finding, trends->sides[i]).weight > 0;
        for (int k = 0; k < summary->mistake_count; k++)
            finding->mistakes += is_example(finding, trends->sides[i], &summary->mistakes[k]);
    }
    if (finding->games == 0)
        return;
    finding->period_count = clamp_int(finding->games / FEWEST_GAMES, 1, MOST_PERIODS);
    for (int i = 0, seen = 0; i < trends->side_count; i++) {
        Sample sample = sample_of(finding, trends->sides[i]);
        if (sample.weight == 0)
            continue;
        Sample *period = &periods[(int64_t)seen++ * finding->period_count / finding->games];
        *period = (Sample){period->sum + sample.sum, period->weight + sample.weight};
        all = (Sample){all.sum + sample.sum, all.weight + sample.weight};
    }
    for (int i = 0; i < finding->period_count; i++)
        finding->periods[i] = value_of(periods[i]);
    finding->value = value_of(all);
    finding->trend = find_trend(trends, finding);
}

static void add_finding(Trends *trends, Finding finding)
{
    measure(trends, &finding);
    if (finding.kind == FINDING_SKILL
            ? finding.games >= FEWEST_FOR_SKILLS && finding.mistakes >= FEWEST_MISTAKES
            : finding.games >= FEWEST_GAMES)
        trends->findings[trends->finding_count++] = finding;
}

static int costliest_first(const void *a, const void *b)
{
    const Finding *first = a;
    const Finding *second = b;
    return (first->value < second->value) - (first->value > second->value);
}

static void find_all(Trends *trends)
{
    RankEvidence evidence = {0};
    for (int i = 0; i < trends->side_count; i++)
        rank_evidence_add(&evidence, summary_of(trends->sides[i])->evidence);
    trends->rank = rank_guess(evidence, RANK_ESTIMATE_SIZE);
    trends->findings = memory_new(MOST_FINDINGS, sizeof(Finding));
    add_finding(trends, (Finding){.kind = FINDING_RANK});
    for (int size = BOARD_MAX; size >= BOARD_MIN; size--)
        for (GamePart part = PART_OPENING; part <= PART_ENDGAME; part++)
            add_finding(trends, (Finding){.kind = FINDING_PART, .size = size, .part = part});
    int first = trends->finding_count;
    for (Skill skill = SKILL_ATARI; skill < SKILL_NONE; skill++)
        add_finding(trends, (Finding){.kind = FINDING_SKILL, .skill = skill});
    qsort(trends->findings + first, (size_t)(trends->finding_count - first), sizeof(Finding),
          costliest_first);
    trends->finding_count = min_int(trends->finding_count, first + MOST_KINDS);
}

static bool is_own(const ReviewSummary *game, Color color, const Settings *settings,
                   const char *player)
{
    const char *name = game->sides[color].name;
    if (player && !settings_names_person(settings, player))
        return strcasecmp(name, player) == 0;
    return game->own == EMPTY ? settings_names_person(settings, name) : game->own == color;
}

void trends_read(Trends *trends, const Shelf *shelf, const Settings *settings, const char *player,
                 size_t latest)
{
    *trends = (Trends){.summaries = shelf_summaries(shelf, latest)};
    trends->sides = memory_new(2 * trends->summaries.count + 1, sizeof(OwnSide));
    for (size_t i = 0; i < trends->summaries.count; i++) {
        const ReviewSummary *game = &trends->summaries.list[i];
        for (Color color = BLACK; color <= WHITE; color++) {
            const int *moves = game->sides[color].moves;
            if (moves[PART_OPENING] + moves[PART_MIDDLE_GAME] + moves[PART_ENDGAME] >=
                    FEWEST_MOVES &&
                is_own(game, color, settings, player))
                trends->sides[trends->side_count++] = (OwnSide){game, color};
        }
    }
    find_all(trends);
}

void trends_free(Trends *trends)
{
    free(trends->summaries.list);
    free(trends->sides);
    free(trends->findings);
}

int trends_examples(const Trends *trends, const Finding *finding, Example examples[MOST_EXAMPLES])
{
    int count = 0;
    for (int i = trends->side_count; i-- > 0;) {
        const SideSummary *summary = summary_of(trends->sides[i]);
        if (finding->kind == FINDING_RANK && summary->evidence.games > 0 && count < MOST_EXAMPLES)
            examples[count++] = (Example){trends->sides[i], NULL};
        for (const MistakeSummary *mistake = summary->mistakes;
             mistake < summary->mistakes + summary->mistake_count; mistake++) {
            if (!is_example(finding, trends->sides[i], mistake) ||
                (count == MOST_EXAMPLES && examples[count - 1].mistake->points >= mistake->points))
                continue;
            int at = count < MOST_EXAMPLES ? count++ : count - 1;
            for (; at > 0 && examples[at - 1].mistake->points < mistake->points; at--)
                examples[at] = examples[at - 1];
            examples[at] = (Example){trends->sides[i], mistake};
        }
    }
    return count;
}
