#include "teach/reasons/trial.h"

#include "engine/analysis.h"

#define WHOLE_STAKE 24.0F /* points, shared among the stones */
#define MOST_OWNED_IN_KO 0.3F

enum { ZONE_LINES = 3, WEAK_LIBERTIES = 4, FEWEST_VISITS = 80, MOST_VISITS = 200 };

static void add_around(PointSet *zone, int size, Point centre, int lines)
{
    FOR_EACH_POINT (point, size)
        zone->has[point] |= point_is_within(point, centre, lines);
}

/* Stones may also be saved by taking their neighbours, however far those reach. */
static void frame(LocalFight *fight, const PointSet *stones)
{
    const Board *board = &fight->board;
    PointSet weak = {0};
    int count = 0;
    FOR_EACH_POINT (point, board->size) {
        if (!stones->has[point])
            continue;
        count++;
        add_around(&fight->zone, board->size, point, ZONE_LINES);
        for (int i = 0; i < 4; i++)
            if (is_stone(board_at(board, point + AROUND[i])) &&
                board_liberties(board, point + AROUND[i]) <= WEAK_LIBERTIES)
                weak.has[board->head[point + AROUND[i]]] = true;
    }
    FOR_EACH_POINT (point, board->size) {
        fight->stakes[point] = stones->has[point] ? WHOLE_STAKE / (float)count : 0;
        if (is_stone(board_at(board, point)) && weak.has[board->head[point]])
            add_around(&fight->zone, board->size, point, 1);
    }
}

void trial_start(TrialJob *job, const Evaluator *evaluator, const EvaluatorInput *before,
                 Trial *trial)
{
    LocalFight fight = {.board = before->board, .komi = before->area_komi};
    if (trial->move != NO_POINT)
        board_play(&fight.board, fight.board.to_move, trial->move);
    frame(&fight, &trial->stones);
    trial_free(job);
    *job = (TrialJob){.trial = trial,
                      .visits = clamp_int(analysis_pace(evaluator, fight.board.size, 4),
                                          FEWEST_VISITS, MOST_VISITS)};
    local_start(&job->search, evaluator, &fight);
}

void trial_free(TrialJob *job)
{
    puct_free(&job->search.puct);
}

bool trial_step(TrialJob *job)
{
    puct_step(&job->search.puct);
    if (job->search.puct.visits < job->visits)
        return false;
    Trial *trial = job->trial;
    LocalLine line;
    local_line(&job->search, 0, &line);
    float most = line.ko ? MOST_OWNED_IN_KO : 1;
    float owned = fminf(fmaxf(line.value / WHOLE_STAKE, -most), most);
    trial->owned = trial->move == NO_POINT ? owned : -owned;
    trial->line.count = min_int(line.count, VARIATION_LIMIT);
    for (int i = 0; i < trial->line.count; i++)
        trial->line.moves[i] = line.moves[i];
    trial_free(job);
    return true;
}
