#include "engine/analysis.h"

enum { FEWEST_VISITS = 6, MOST_VISITS = 10000000 };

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

void analysis_init(Analysis *analysis, const Evaluator *evaluator, const Tuning *tuning,
                   uint32_t position_limit)
{
    analysis->tuning = tuning;
    analysis->evaluator = evaluator;
    global_init(&analysis->search, evaluator, *tuning, position_limit);
}

void analysis_free(Analysis *analysis)
{
    ownership_free(&analysis->ownership);
    puct_free(&analysis->search.puct);
}

void analysis_forget(Analysis *analysis)
{
    puct_forget(&analysis->search.puct);
}

void analysis_use(Analysis *analysis, const Evaluator *evaluator)
{
    if (analysis->evaluator == evaluator)
        return;
    analysis->evaluator = evaluator;
    analysis_forget(analysis);
    batch_reset(&analysis->search.puct.batch, evaluator);
}

void analysis_start(Analysis *analysis, const Position *position, AnalysisRequest request,
                    uint64_t seed)
{
    /* The means in the graph depend on the objective. */
    if (request.objective != analysis->request.objective) {
        analysis_forget(analysis);
        analysis->search.puct.tuning = tuning_for(analysis, request.objective);
    }
    analysis->request = request;
    if (request.symmetries > 0) {
        EvaluatorInput input;
        position_to_input(position, &input);
        ownership_start(&analysis->ownership, analysis->evaluator, &input, request.symmetries);
    }
    if (request.visits > 0)
        global_start(&analysis->search, position, seed);
}

bool analysis_has_ownership(const Analysis *analysis)
{
    return analysis->request.symmetries > 0 &&
           analysis->ownership.seen == analysis->ownership.symmetries;
}

static bool has_no_move(const Analysis *analysis)
{
    return analysis->search.puct.root && analysis->search.puct.root->count == 0;
}

bool analysis_step(Analysis *analysis)
{
    int visits = analysis->request.visits;
    if (analysis->request.symmetries > 0 && !analysis_has_ownership(analysis))
        return ownership_step(&analysis->ownership) && visits == 0;
    if (visits > 0)
        puct_step(&analysis->search.puct);
    return analysis_visits(analysis) >= visits || has_no_move(analysis);
}

int analysis_visits(const Analysis *analysis)
{
    const SearchNode *root = analysis->search.puct.root;
    return analysis->request.visits > 0 && root ? root->visits : 0;
}

bool analysis_is_exhausted(const Analysis *analysis)
{
    /* In a small tree, visits that need no evaluation come a million a second. */
    return graph_is_full(&analysis->search.puct.graph) ||
           analysis_visits(analysis) >= MOST_VISITS || has_no_move(analysis);
}

int analysis_candidates(const Analysis *analysis, Candidate *candidates, int limit)
{
    return global_candidates(&analysis->search, candidates, limit);
}

Candidate analysis_best(const Analysis *analysis)
{
    Candidate best = {0};
    analysis_candidates(analysis, &best, 1);
    return best;
}

int analysis_pace(const Evaluator *evaluator, int size, int parts)
{
    return max_int(evaluator->pace[size] / parts, FEWEST_VISITS);
}
