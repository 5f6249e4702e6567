#include "engine/analysis.h"

#include "base/numbers.h"

enum { POINTS_A_SECOND = 100000, MOST_VISITS = 10000000 };

static Tuning tuning_for(const Analysis *analysis, Objective objective)
{
    Tuning tuning = *analysis->tuning;
    if (objective == OBJECTIVE_POINTS) {
        tuning.lead_weight = 3;
        tuning.lead_scale = 2.5F;
        tuning.cpuct = 1.6F;
        tuning.prior_temperature = 1.1F;
        tuning.value_weighting = 3;
        tuning.own_weight = 1;
        tuning.lcb_margin = 0.6F;
    }
    return tuning;
}

void analysis_init(Analysis *analysis, const Network *network, const Tuning *tuning,
                   uint32_t position_limit)
{
    analysis->tuning = tuning;
    puct_init(&analysis->puct, network, *tuning, position_limit);
}

void analysis_free(Analysis *analysis)
{
    puct_free(&analysis->puct);
}

void analysis_forget(Analysis *analysis)
{
    puct_forget(&analysis->puct);
}

void analysis_start(Analysis *analysis, const Position *position, AnalysisRequest request,
                    uint64_t seed)
{
    /* The means in the graph depend on the objective. */
    if (request.objective != analysis->request.objective) {
        analysis_forget(analysis);
        analysis->puct.tuning = tuning_for(analysis, request.objective);
    }
    analysis->request = request;
    if (request.symmetries > 0)
        net_ownership_start(&analysis->ownership, analysis->puct.network, &position->board,
                            position_area_komi(position), request.symmetries);
    if (request.visits > 0)
        puct_start(&analysis->puct, position, seed);
}

bool analysis_has_ownership(const Analysis *analysis)
{
    return analysis->request.symmetries > 0 &&
           analysis->ownership.seen == analysis->request.symmetries;
}

static bool has_no_move(const Analysis *analysis)
{
    return analysis->puct.rooted && analysis->puct.root.count == 0;
}

bool analysis_step(Analysis *analysis)
{
    int visits = analysis->request.visits;
    if (analysis->request.symmetries > 0 && !analysis_has_ownership(analysis))
        return net_ownership_step(&analysis->ownership) && visits == 0;
    if (visits > 0)
        puct_step(&analysis->puct);
    return analysis_visits(analysis) >= visits || has_no_move(analysis);
}

int analysis_visits(const Analysis *analysis)
{
    return analysis->request.visits > 0 ? puct_total_visits(&analysis->puct) : 0;
}

bool analysis_is_exhausted(const Analysis *analysis)
{
    /* In a small tree, visits that need no evaluation come a million a second. */
    return graph_is_full(&analysis->puct.graph) || analysis_visits(analysis) >= MOST_VISITS ||
           has_no_move(analysis);
}

int analysis_candidates(const Analysis *analysis, Candidate *candidates, int limit)
{
    Choice choices[VERTEX_MOVES];
    int count = puct_choices(&analysis->puct, choices, min_int(limit, VERTEX_MOVES));
    for (int i = 0; i < count; i++) {
        Choice choice = choices[i];
        Variation line = {0};
        line.count = puct_line(&analysis->puct, choice.move, line.moves, VARIATION_LIMIT);
        candidates[i] = (Candidate){choice.move,   choice.visits, choice.win_rate,
                                    choice.margin, line,          choice.prior};
    }
    return count;
}

Candidate analysis_best(const Analysis *analysis)
{
    Candidate best = {0};
    analysis_candidates(analysis, &best, 1);
    return best;
}

int analysis_pace(int size)
{
    return POINTS_A_SECOND / (size < 9 ? 81 : size * size);
}
