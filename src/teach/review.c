#include "teach/review.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "teach/findings.h"

#include <assert.h>
#include <stdlib.h>

/* A review is set by work. A slow or busy machine cuts it short, to keep within the time. */
#define SECONDS_ON_9X9 12.0
#define SECONDS_ON_19X19 105.0
#define BRIEF_ON_9X9 3.0
#define BRIEF_ON_19X19 8.0
/* Of that time, at the usual pace. Much of the search is reused, so it can be over 1. */
#define WORK_SHARE 1.4
#define FIRST_PASS_SHARE 0.5

enum {
    FEWEST_RECHECKS = 8,
    BRIEF_RECHECKS = 4,
    MOVES_PER_RECHECK = 8,
    USUAL_RANK = KYU(15) /* where the moves do not tell */
};

static Seconds time_limit(const Review *review)
{
    int size = max_int(9, review->game.board.size);
    double largeness = (size * size - 81) / (double)(AREA_MAX - 81);
    double length = fmin(1, review->moves / (size * size / 3.0));
    if (review->brief)
        return length * (BRIEF_ON_9X9 + largeness * (BRIEF_ON_19X19 - BRIEF_ON_9X9));
    return length * (SECONDS_ON_9X9 + largeness * (SECONDS_ON_19X19 - SECONDS_ON_9X9));
}

static int visits_for(const Review *review, double share)
{
    return 2 + (int)(share * WORK_SHARE * time_limit(review) * review->pace);
}

Color review_go_before(Review *review, int number)
{
    assert(number >= 1);
    if (number > review->moves) {
        game_go_to(&review->game, review->reviewed[review->moves].node);
        return review->game.board.to_move;
    }
    game_go_to(&review->game, review_move(review, number)->parent);
    return (Color)review_move(review, number)->mover;
}

static void analyse_next(Review *review)
{
    Color color = review_go_before(review, review->read + 1);
    analyst_start(review->analyst, &review->game, color, NO_POINT,
                  visits_for(review, FIRST_PASS_SHARE / (review->moves + 1)));
}

bool review_start(Review *review, const Models *models, Analyst *analyst, const Game *game,
                  Color subject, Error *error)
{
    int moves = game_move_number(game);
    if (moves == 0)
        return fail(error, "the game has no moves to review");
    if (moves > REVIEW_MOVE_LIMIT)
        return fail(error, "the game has %d moves, and a review takes %d at most", moves,
                    REVIEW_MOVE_LIMIT);
    *review = (Review){.moves = moves,
                       .reviewed = memory_new(moves + 1, sizeof(ReviewedMove)),
                       .subject = subject,
                       .in_points = true,
                       .threshold = game->board.size <= 13 ? 4 : 5,
                       .analyst = analyst,
                       .pace = analysis_pace(&models->evaluator, game->board.size, 1),
                       .recheck_limit = FEWEST_RECHECKS + moves / MOVES_PER_RECHECK};
    game_copy_line(&review->game, game);
    for (size_t i = 0; i < review->game.length; i++) {
        const Step *step = &review->game.line[i];
        if (step->number == 0 || review->game.tree.nodes[step->node].mover != EMPTY)
            review->reviewed[step->number] =
                (ReviewedMove){.node = step->node, .shown = step->shown};
    }
    review->ranks = rank_estimate_new(models, game);
    review->explainer = explainer_new(models);
    return true;
}

void review_make_brief(Review *review)
{
    review->brief = true;
    review->recheck_limit = BRIEF_RECHECKS;
}

void review_free(Review *review)
{
    game_free(&review->game);
    rank_estimate_free(review->ranks);
    explainer_free(review->explainer);
    free(review->reviewed);
}

static void explain_best_moves(Review *review, Color color)
{
    int numbers[MOST_PRAISED];
    for (int i = findings_best_moves(review, color, numbers); i-- > 0;) {
        review_go_before(review, numbers[i]);
        Board board = review->game.board;
        board.to_move = color;
        review->reviewed[numbers[i]].tactic =
            tactic_find(&review->explainer->solver, &board, review_move(review, numbers[i])->point);
    }
}

static void explain_next(Review *review)
{
    int number = review->explaining + 1;
    while (number <= review->moves && !findings_is_mistake(review, number))
        number++;
    review->explaining = number;
    review->done = number > review->moves;
    if (review->done) {
        explain_best_moves(review, BLACK);
        explain_best_moves(review, WHITE);
        return;
    }
    RankGuess guess;
    Color color = review_go_before(review, number);
    explainer_start(review->explainer, &review->game, color, review_move(review, number)->point,
                    &review->reviewed[number].move_loss,
                    review_guess_rank(review, color, &guess) ? guess.rank : USUAL_RANK);
}

static void explain(Review *review)
{
    if (!explainer_step(review->explainer))
        return;
    review->reviewed[review->explaining].reason = review->explainer->reason;
    review->reviewed[review->explaining].findability = review->explainer->findability;
    explain_next(review);
}

static void recheck_next(Review *review)
{
    review->rechecking = 0;
    float most = SMALLEST_MISTAKE;
    for (int number = 1; number <= review->moves; number++) {
        const ReviewedMove *reviewed = &review->reviewed[number];
        if (!reviewed->rechecked && review_concerns(review, number) &&
            reviewed->move_loss.points > most) {
            most = reviewed->move_loss.points;
            review->rechecking = number;
        }
    }
    if (review->rechecking == 0 || review->rechecks == review->recheck_limit) {
        analyst_stop(review->analyst);
        /* The first pass of a brief review is too shallow to accuse a move. */
        for (int number = 1; review->brief && number <= review->moves; number++)
            if (!review->reviewed[number].rechecked)
                review->reviewed[number].move_loss.points = fminf(
                    review->reviewed[number].move_loss.points, nextafterf(SMALLEST_MISTAKE, 0));
        findings_settle(review);
        explain_next(review);
    }
}

/* Gives the analyst its next request. */
static void ask(Review *review)
{
    review->asked = true;
    if (review->read <= review->moves) {
        analyse_next(review);
        return;
    }
    Color color = review_go_before(review, review->rechecking);
    move_loss_start(&review->loss_job, review->analyst, &review->game, color,
                    review_move(review, review->rechecking)->point,
                    visits_for(review, (1 - FIRST_PASS_SHARE) / review->recheck_limit / 2));
}

/* A move's loss is the fall in the lead, unless stones were set up or a turn skipped after it. */
static void take_analysis(Review *review)
{
    const Report *report = analyst_report(review->analyst);
    Candidate found = report->candidates[0];
    int number = review->read++;
    ReviewedMove *reviewed = &review->reviewed[number];
    Color to_move = review->analyst->to_move;
    reviewed->lead = found.lead * (float)color_sign(to_move);
    if (number > 0 && game_node(&review->game) == reviewed->node &&
        review_move(review, number)->mover != to_move) {
        bool best = review->previous.line.moves[0] == review_move(review, number)->point;
        reviewed->move_loss = (MoveLoss){best ? 0 : fmaxf(0, review->previous.lead + found.lead),
                                         review->previous.line,
                                         found.line,
                                         {0}};
        if (best && review->previous.move != PASS)
            reviewed->merit = review->previous_gap * (1 - review->previous.prior);
    }
    review->previous_gap = report->count > 1 ? found.lead - report->candidates[1].lead : 0;
    review->previous = found;
    review->in_points = analyst_counts_points(review->analyst);
    review->asked = false;
    if (review->read > review->moves)
        recheck_next(review);
}

static void step(Review *review)
{
    double used = review->worked / time_limit(review);
    if (!review->asked)
        ask(review);
    if (review->read <= review->moves) {
        double share = FIRST_PASS_SHARE / (review->moves + 1);
        bool late = used >= share * (review->read + 1);
        bool met = analyst_step(review->analyst) == ANALYST_IDLE;
        if ((met || late) && analyst_has_report(review->analyst))
            take_analysis(review);
        return;
    }
    double turns = (used - FIRST_PASS_SHARE) / (1 - FIRST_PASS_SHARE) * review->recheck_limit;
    if (move_loss_step(&review->loss_job, turns - review->rechecks)) {
        review->reviewed[review->rechecking].move_loss = review->loss_job.move_loss;
        review->reviewed[review->rechecking].rechecked = true;
        review->rechecks++;
        review->asked = false;
        recheck_next(review);
    }
}

bool review_work(Review *review, Seconds until)
{
    const Analyst *analyst = review->analyst;
    Seconds now = clock_now();
    /* Another engine has been at work since the last call. */
    if (review->asked && analyst->state == ANALYST_WAITING)
        review->worked += now - review->left_at;
    while (!review->done) {
        bool ranked = rank_estimate_step(review->ranks);
        if (ranked)
            (review->explaining ? explain : step)(review);
        Seconds before = now;
        now = clock_now();
        review->worked += ranked ? now - before : 0;
        if (now >= until ||
            (review->asked && (analyst_waits(analyst) || analyst->state == ANALYST_FAILED)))
            break;
    }
    review->left_at = now;
    return review->done;
}

void review_pause(Review *review)
{
    if (review->asked)
        analyst_stop(review->analyst);
    review->asked = false;
}

double review_progress(const Review *review)
{
    return review->done ? 1
                        : FIRST_PASS_SHARE * review->read / (review->moves + 1) +
                              (1 - FIRST_PASS_SHARE) * review->rechecks / review->recheck_limit;
}

bool review_guess_rank(const Review *review, Color color, RankGuess *guess)
{
    *guess = rank_guess(rank_estimate_evidence(review->ranks, color), review->game.board.size);
    return review->ranks->done && guess->status == GUESS_MADE;
}
