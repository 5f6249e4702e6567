#include "session/study/live.h"

#include "base/memory.h"

#include <stdlib.h>

/* A new report takes the place of any other in its slot. Together they take 8 MB. */
enum { KEPT_REPORTS = 8192, MOST_VISITS = 50000 };

void live_free(Live *live)
{
    free(live->kept);
}

/* The position before stands in for the ko. */
static uint64_t key_of(const Game *game, size_t length)
{
    const Step *step = &game->line[length - 1];
    uint64_t terms = (uint64_t)llround(2 * game_white_points(game)) << 16 |
                     (uint64_t)game->board.size << 8 | game->rules.scoring << 4 | step->to_move;
    bool history_matters = step->captured == 1 || game->tree.nodes[step->node].point == PASS;
    return rng_mix(step->hash + rng_mix(terms) + (history_matters ? rng_mix(step[-1].hash) : 0));
}

const Report *live_report(const Live *live, const Game *game, size_t length)
{
    uint64_t key = key_of(game, length);
    const KeptReport *kept = live->kept ? &live->kept[key % KEPT_REPORTS] : NULL;
    return kept && kept->key == key && kept->report.count > 0 ? &kept->report : NULL;
}

void live_follow(Live *live, const Game *game)
{
    uint64_t key = key_of(game, game->length);
    if (key != live->key)
        live->asked = live->finished = false;
    live->key = key;
}

static bool keep(Live *live, const Report *report)
{
    if (!live->kept)
        live->kept = memory_new(KEPT_REPORTS, sizeof(KeptReport));
    KeptReport *kept = &live->kept[live->key % KEPT_REPORTS];
    if (kept->key == live->key && kept->report.count > 0 && kept->report.visits >= report->visits)
        return false;
    *kept = (KeptReport){live->key, *report};
    return true;
}

bool live_work(Live *live, Analyst *analyst, const Game *game, Seconds limit, Seconds until)
{
    if (!live->asked)
        analyst_start(analyst, game, game->board.to_move, NO_POINT, MOST_VISITS);
    while (analyst_step(analyst) == ANALYST_WORKING && clock_now() < until)
        continue;
    if (!live->asked || !analyst_has_report(analyst))
        live->since = clock_now();
    live->asked = true;
    if (!analyst_has_report(analyst))
        return false;
    live->finished = analyst->state == ANALYST_IDLE || clock_now() - live->since >= limit;
    if (live->finished)
        live_pause(live, analyst);
    return keep(live, analyst_report(analyst)) || live->finished;
}

void live_pause(Live *live, Analyst *analyst)
{
    if (live->asked)
        analyst_stop(analyst);
    live->asked = false;
}
