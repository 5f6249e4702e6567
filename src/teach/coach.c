#include "teach/coach.h"

#include "rules/score.h"

#define HINT_SECONDS 2.0
#define QUICK_CHECK_SECONDS 0.7
#define NEARLY_AS_GOOD 2.0F /* points */
/* On 19x19 a warning takes a loss of this many points, and more for each rank below 1d. */
#define LEAST_WARNING 5.0F
#define WARNING_PER_RANK 0.17F
#define GRAVE_LOSS 10.0F
/* A move gets a closer look if a quick one finds this share of that. */
#define WORTH_A_LOOK 0.4F

/* A second choice needs this share of the first one's visits, for its value to be trusted. */
enum { HINT_VISIT_SHARE = 25, QUICK_SEARCHES_A_SECOND = 8 };

void coach_free(Coach *coach)
{
    computer_free(coach->adviser);
    explainer_free(coach->explainer);
    *coach = (Coach){.models = coach->models};
}

static void begin(Coach *coach, const Game *game, Point move, Rank rank, CoachState state)
{
    if (!coach->adviser) {
        coach->adviser = computer_new_adviser(coach->models);
        analyst_init(&coach->analyst, &coach->adviser->analysis);
        coach->explainer = explainer_new(coach->models);
    }
    coach->game = game;
    coach->move = move;
    coach->rank = rank;
    coach->state = state;
    coach->stage = COACH_SEARCH;
}

static Comparison quickly(const Coach *coach, Point played, Point better)
{
    const Board *board = &coach->game->board;
    return (Comparison){
        coach->game,
        board->to_move,
        played,
        better,
        analysis_pace(&coach->models->evaluator, board->size, QUICK_SEARCHES_A_SECOND),
        clock_now() + QUICK_CHECK_SECONDS};
}

static void explain(Coach *coach, Comparison comparison, float least)
{
    explainer_start(coach->explainer, &coach->analyst, (Inquiry){comparison, coach->rank, least});
    coach->stage = COACH_EXPLAIN;
}

/* The first hint is the adviser's own move, so that it knows when to pass. */
void coach_seek_hints(Coach *coach, const Game *game, Rank rank)
{
    begin(coach, game, NO_POINT, rank, COACH_SEEKING);
    coach->hints.count = coach->explained = 0;
    Strength strength = {.network = true,
                         .playouts = analysis_pace(&coach->models->evaluator, game->board.size, 2),
                         .exact = true,
                         .seconds = HINT_SECONDS};
    computer_start(coach->adviser, game, game->board.to_move, strength, MODE_NO_RESIGNING);
}

void coach_check(Coach *coach, const Game *game, Point legal_move, Rank rank)
{
    begin(coach, game, legal_move, rank, COACH_CHECKING);
    coach->closer_look = explainer_usual_comparison(coach->models, game, legal_move);
    move_loss_start(&coach->loss_job, &coach->analyst, quickly(coach, legal_move, NO_POINT));
}

void coach_weigh(Coach *coach, const Game *game, Point legal_move, Rank rank)
{
    begin(coach, game, legal_move, rank, COACH_WEIGHING);
    explain(coach, explainer_usual_comparison(coach->models, game, legal_move), NOTABLE_LOSS);
}

float coach_threshold(int size, Rank rank)
{
    float ranks = fmaxf(0, (float)(DAN(1) - rank));
    return (LEAST_WARNING + WARNING_PER_RANK * ranks) * sqrtf(sqrtf((float)size / BOARD_MAX));
}

/* What a move is good for is what would be wrong with passing. */
static void explain_next_hint(Coach *coach)
{
    explain(coach, quickly(coach, PASS, coach->hints.list[coach->explained].line.moves[0]), 0);
}

static void choose_hints(Coach *coach)
{
    Hints *hints = &coach->hints;
    Point move = coach->adviser->decision.move;
    hints->list[hints->count++] = (Hint){.line = {1, {move}}};
    if (move == PASS) {
        coach->stage = COACH_COUNT;
        return;
    }
    Candidate best[MOST_HINTS];
    int count = analysis_candidates(&coach->adviser->analysis, best, MOST_HINTS);
    if (best[0].move == move)
        hints->list[0].line = best[0].line;
    for (int i = 1; i < count; i++)
        if (best[i].visits * HINT_VISIT_SHARE >= best[0].visits && best[i].move != PASS &&
            best[i].move != move && best[i].lead >= best[0].lead - NEARLY_AS_GOOD)
            hints->list[hints->count++] =
                (Hint){.line = best[i].line, .loss = fmaxf(0, best[0].lead - best[i].lead)};
    explain_next_hint(coach);
}

static void count_for_pass(Coach *coach, Seconds until)
{
    const PointSet *dead = computer_find_dead_stones(coach->adviser, &coach->game->board, until);
    if (!dead)
        return;
    Score score;
    score_game(&score, coach->game, dead);
    coach->dead = *dead;
    coach->borders_open = score.open;
    coach->state = COACH_HINTING;
}

static void seek(Coach *coach, Seconds until)
{
    if (coach->stage == COACH_SEARCH) {
        if (computer_think(coach->adviser, until))
            choose_hints(coach);
    } else if (coach->stage == COACH_COUNT) {
        count_for_pass(coach, until);
    } else if (explainer_step(coach->explainer)) {
        hint_take_reason(&coach->hints.list[coach->explained++], coach->explainer);
        if (coach->explained < coach->hints.count) {
            explain_next_hint(coach);
        } else {
            hints_settle(&coach->hints);
            coach->state = COACH_HINTING;
        }
    }
}

/* Whether most of the stones at stake have been warned of, and the warning overruled. A grave loss
 * is worth a warning each time, and so is a pass, which may end the game. */
static bool was_overruled(const Coach *coach, const Reason *reason)
{
    int balance = 0;
    FOR_EACH_POINT (point, reason->size)
        balance +=
            reason->stakes.has[point] ? (coach->overruled[reason->color].has[point] ? 1 : -1) : 0;
    return balance > 0 && reason->played != PASS && coach->verdict.loss.points < GRAVE_LOSS;
}

void coach_overrule(Coach *coach)
{
    const Reason *reason = &coach->verdict.reason;
    FOR_EACH_POINT (point, reason->size)
        coach->overruled[reason->color].has[point] |= reason->stakes.has[point];
}

static void check(Coach *coach)
{
    const Board *board = &coach->game->board;
    float threshold = coach_threshold(board->size, coach->rank);
    if (coach->stage == COACH_SEARCH) {
        if (!move_loss_step(&coach->loss_job))
            return;
        if (coach->loss_job.move_loss.points >= WORTH_A_LOOK * threshold)
            explain(coach, coach->closer_look, threshold);
        else
            coach->state = COACH_CONTENT;
    } else if (explainer_step(coach->explainer)) {
        coach->verdict = coach->explainer->explanation;
        bool warns = coach->verdict.loss.points >= threshold &&
                     !was_overruled(coach, &coach->verdict.reason);
        coach->state = coach->state == COACH_WEIGHING ? COACH_ANSWERING
                       : warns                        ? COACH_WARNING
                                                      : COACH_CONTENT;
    }
}

void coach_work(Coach *coach, Seconds until)
{
    do {
        if (coach->state == COACH_SEEKING)
            seek(coach, until);
        else if (coach_is_busy(coach))
            check(coach);
    } while (coach_is_busy(coach) && clock_now() < until);
}

Variation coach_line(const Coach *coach)
{
    return coach->state == COACH_HINTING ? coach->hints.list[0].line
                                         : move_loss_played_line(&coach->verdict.loss);
}
