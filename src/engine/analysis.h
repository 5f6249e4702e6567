/* The job of analysing one position with an evaluator: the best moves with their visits, lead,
 * chance and line, and who owns each point. The computer's moves, and so GTP's, the hints, the
 * coach, the estimate and the review all come from it. It reads no clock. */
#ifndef TENGEN_ENGINE_ANALYSIS_H
#define TENGEN_ENGINE_ANALYSIS_H

#include "engine/puct/global.h"
#include "engine/search/ownership.h"

/* How much the lead counts beside the chance of winning. */
typedef enum {
    OBJECTIVE_WIN,    /* a little, as in play */
    OBJECTIVE_POINTS, /* most, so that advice still makes sense in a game that is decided */
} Objective;

typedef struct {
    int visits;     /* of the search, counting those that earlier ones made; 0 for no search */
    int symmetries; /* over which ownership is averaged, up to SYMMETRIES; 0 for no ownership */
    Objective objective;
} AnalysisRequest;

typedef struct {
    AnalysisRequest request;
    Ownership ownership; /* comes before the search; see analysis_has_ownership */
    GlobalSearch search;
    const Evaluator *evaluator;
    const Tuning *tuning;
} Analysis;

/* On a zeroed one. It remembers up to `position_limit` positions from one request to the next. */
void analysis_init(Analysis *analysis, const Evaluator *evaluator, const Tuning *tuning,
                   uint32_t position_limit);

/* Releases its memory. It may be started again. */
void analysis_free(Analysis *analysis);

/* From the next request on. What another evaluator found is forgotten. */
void analysis_use(Analysis *analysis, const Evaluator *evaluator);

/* So that the next request starts from nothing. */
void analysis_forget(Analysis *analysis);

void analysis_start(Analysis *analysis, const Position *position, AnalysisRequest request,
                    uint64_t seed);

/* One short step. True once the request is met; further steps search on. */
bool analysis_step(Analysis *analysis);

bool analysis_has_ownership(const Analysis *analysis);

/* The search's visits. From the first on there are candidates. */
int analysis_visits(const Analysis *analysis);

/* Whether the search has no room to look any further. */
bool analysis_is_exhausted(const Analysis *analysis);

/* Fills in the best moves, best first, and returns how many: at least one, which is a pass if no
 * move is allowed. */
int analysis_candidates(const Analysis *analysis, Candidate *candidates, int limit);
Candidate analysis_best(const Analysis *analysis);

/* The visits that take about one of `parts` parts of a second; but a few, however slow they are. */
int analysis_pace(const Evaluator *evaluator, int size, int parts);

#endif
