#include "teach/coach.h"

#include "rules/score.h"

#define HINT_SECONDS 2.0
#define CHECK_SECONDS 1.0
#define NEARLY_AS_GOOD 2.0F /* points */
/* On 19x19 a warning takes a loss of this many points, and more for each rank below 1d. */
#define LEAST_WARNING 5.0F
#define WARNING_PER_RANK 0.33F

/* A second choice needs this share of the first one's visits, for its value to be trusted. */
enum { HINT_VISIT_SHARE = 25, CHECKS_A_SECOND = 8 };

void coach_free(Coach *coach)
{
    computer_free(coach->adviser);
    explainer_free(coach->explainer);
    *coach = (Coach){.models = coach->models};
}

static void begin(Coach *coach, const Game *game, CoachState state, CoachStage stage)
{
    if (!coach->adviser) {
        coach->adviser = computer_new_adviser(coach->models);
        analyst_init(&coach->analyst, &coach->adviser->analysis);
        coach->explainer = explainer_new(coach->models);
    }
    coach->game = game;
    coach->state = state;
    coach->stage = stage;
    coach->started = clock_now();
}

/* The first hint is the adviser's own move, so that it knows when to pass. */
void coach_seek_hints(Coach *coach, const Game *game)
{
    begin(coach, game, COACH_SEEKING, COACH_SEARCH);
    coach->hint_count = coach->explained = 0;
    Strength strength = {.network = true,
                         .playouts = analysis_pace(&coach->models->evaluator, game->board.size, 2),
                         .exact = true,
                         .seconds = HINT_SECONDS};
    computer_start(coach->adviser, game, game->board.to_move, strength, MODE_NO_RESIGNING);
}

void coach_check(Coach *coach, const Game *game, Point legal_move, Rank rank)
{
    begin(coach, game, COACH_CHECKING, COACH_SEARCH);
    coach->move = legal_move;
    coach->rank = rank;
    move_loss_start(&coach->loss_job, &coach->analyst, game, game->board.to_move, legal_move,
                    analysis_pace(&coach->models->evaluator, game->board.size, CHECKS_A_SECOND));
}

float coach_threshold(int size, Rank rank)
{
    float ranks = fmaxf(0, (float)(DAN(1) - rank));
    return (LEAST_WARNING + WARNING_PER_RANK * ranks) * sqrtf((float)size / BOARD_MAX);
}

static void choose_hints(Coach *coach)
{
    Point move = coach->adviser->decision.move;
    coach->hints[coach->hint_count++] = (Hint){.line = {1, {move}}};
    if (move == PASS) {
        coach->stage = COACH_COUNT;
        return;
    }
    Candidate best[MOST_HINTS];
    int count = analysis_candidates(&coach->adviser->analysis, best, MOST_HINTS);
    if (best[0].move == move)
        coach->hints[0].line = best[0].line;
    for (int i = 1; i < count; i++)
        if (best[i].visits * HINT_VISIT_SHARE >= best[0].visits && best[i].move != PASS &&
            best[i].lead >= best[0].lead - NEARLY_AS_GOOD)
            coach->hints[coach->hint_count++] =
                (Hint){.line = best[i].line, .loss = fmaxf(0, best[0].lead - best[i].lead)};
    const Board *board = &coach->game->board;
    analyst_start(&coach->analyst, coach->game, board->to_move, PASS,
                  analysis_pace(&coach->models->evaluator, board->size, 2 * CHECKS_A_SECOND));
    coach->stage = COACH_NEGLECT;
}

/* What a move is good for is what would be wrong with passing. */
static void explain_next_hint(Coach *coach)
{
    MoveLoss loss = {0,
                     coach->hints[coach->explained].line,
                     analyst_report(&coach->analyst)->candidates[0].line,
                     {0}};
    explainer_start(coach->explainer, coach->game, coach->game->board.to_move, PASS, &loss,
                    coach->rank);
    coach->stage = COACH_EXPLAIN;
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
    } else if (coach->stage == COACH_NEGLECT) {
        if (analyst_step(&coach->analyst) == ANALYST_IDLE)
            explain_next_hint(coach);
    } else if (explainer_step(coach->explainer)) {
        coach->hints[coach->explained++].reason = coach->explainer->reason;
        if (coach->explained == coach->hint_count)
            coach->state = COACH_HINTING;
        else
            explain_next_hint(coach);
    }
}

/* Whether most of what is in question has been warned of, and the warning overruled. */
static bool was_overruled(const Coach *coach, const Reason *reason)
{
    int balance = 0;
    FOR_EACH_POINT (point, reason->size)
        balance +=
            reason->marked.has[point] ? (coach->overruled[reason->color].has[point] ? 1 : -1) : 0;
    return balance > 0 || coach->overruled[reason->color].has[reason->better];
}

void coach_overrule(Coach *coach)
{
    const Reason *reason = &coach->warning;
    PointSet *overruled = &coach->overruled[reason->color];
    FOR_EACH_POINT (point, reason->size)
        overruled->has[point] |= reason->marked.has[point] || point == reason->better;
}

static void check(Coach *coach)
{
    const MoveLoss *loss = &coach->loss_job.move_loss;
    const Board *board = &coach->game->board;
    if (coach->stage == COACH_EXPLAIN) {
        if (!explainer_step(coach->explainer))
            return;
        coach->warning = coach->explainer->reason;
        coach->state = was_overruled(coach, &coach->warning) ? COACH_CONTENT : COACH_WARNING;
    } else if (move_loss_step(&coach->loss_job, (clock_now() - coach->started) / CHECK_SECONDS)) {
        coach->stage = COACH_EXPLAIN;
        if (loss->points < coach_threshold(board->size, coach->rank))
            coach->state = COACH_CONTENT;
        else
            explainer_start(coach->explainer, coach->game, board->to_move, coach->move, loss,
                            coach->rank);
    }
}

void coach_work(Coach *coach, Seconds until)
{
    do {
        if (coach->state == COACH_SEEKING)
            seek(coach, until);
        else if (coach->state == COACH_CHECKING)
            check(coach);
    } while (coach_is_busy(coach) && clock_now() < until);
}

Variation coach_line(const Coach *coach)
{
    if (coach->state == COACH_HINTING)
        return coach->hints[0].line;
    const Variation *refutation = &coach->loss_job.move_loss.refutation;
    Variation line = {1, {coach->move}};
    for (int i = 0; i < refutation->count && line.count < VARIATION_LIMIT; i++)
        line.moves[line.count++] = refutation->moves[i];
    return line;
}
