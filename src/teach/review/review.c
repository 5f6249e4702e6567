#include "teach/review/review.h"

#include "base/memory.h"
#include "record/game_info.h"
#include "teach/review/findings.h"
#include "teach/review/schedule.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define SECONDS_ON_9X9 12.0
#define SECONDS_ON_19X19 17.0
#define THOROUGH_ON_19X19 105.0
/* A review makes this many times the visits of an evaluator's pace, which is a cautious one. */
#define PACE_FACTOR 2.0
/* The shares of that work for each search of a check and of an explanation, and for the looks at a
 * game of as many moves as the board has points. */
#define CHECK_SHARE 0.0055
#define EXPLAIN_SHARE 0.013
#define LOOK_SHARE 0.35
#define THOROUGH_LOOK_SHARE 0.55
/* How far a task may overrun its share of the time: when the review is on time, and when it is not.
 */
#define MOST_SLACK 1.3
#define LEAST_SLACK 0.2

enum { SEARCHES_TO_CHECK = 3, SEARCHES_TO_EXPLAIN = 7, FEWEST_VISITS = 2 };

Seconds review_usual_seconds(int size, bool thorough)
{
    double largeness = max_int(0, size * size - 81) / (double)(AREA_MAX - 81);
    return thorough ? SECONDS_ON_9X9 + largeness * (THOROUGH_ON_19X19 - SECONDS_ON_9X9)
                    : SECONDS_ON_9X9 + largeness * (SECONDS_ON_19X19 - SECONDS_ON_9X9);
}

static Reviewer reviewer_of(ReviewTerms terms, int size)
{
    enum { COST_OF_A_SECOND = 100000 };
    const Evaluator *evaluator = &terms.models->evaluator;
    Reviewer reviewer = {0};
    if (terms.analyst->command) {
        Text command = {0};
        text_add(&command, terms.analyst->command);
        snprintf(reviewer.name, sizeof reviewer.name, "engine %08x",
                 (unsigned)text_digest(&command));
        text_free(&command);
        reviewer.cost = -1;
    } else if (evaluator->name) {
        game_info_fit(evaluator->name, reviewer.name, sizeof reviewer.name);
        reviewer.cost = 1 + COST_OF_A_SECOND / evaluator->pace[BOARD_MIN];
    }
    reviewer.seconds =
        (float)(terms.seconds > 0 ? terms.seconds : review_usual_seconds(size, reviewer.cost != 0));
    return reviewer;
}

Color review_go_before(Review *review, int number)
{
    assert(number >= 1);
    if (number > review->moves) {
        game_go_to(&review->game, review->reviewed[review->moves].node);
        return review->game.board.to_move;
    }
    game_go_to(&review->game, review_move(review, number)->parent);
    return review_mover(review, number);
}

/* Lists the moves of the review's game, and returns how many positions it shares with `old`. */
static int list_moves(Review *review, const ReviewedMove *old, int old_count)
{
    const Game *game = &review->game;
    uint64_t key = rng_mix((uint64_t)llround(2 * game_white_points(game)) << 16 ^
                           (uint64_t)game->board.size << 8 ^ game->rules.scoring);
    for (const Step *step = game->line; step < game->line + game->length; step++) {
        const Node *node = &game->tree.nodes[step->node];
        if (node->mover != EMPTY)
            key = rng_mix(key + step[-1].hash) + (uint64_t)(node->point << 2 | node->mover);
        if (step->number == 0 || node->mover != EMPTY)
            review->reviewed[step->number] =
                (ReviewedMove){.node = step->node, .shown = step->shown, .key = key};
    }
    int shared = 0;
    for (; shared < min_int(old_count, review->moves + 1) &&
           old[shared].key == review->reviewed[shared].key;
         shared++)
        review->reviewed[shared] = old[shared];
    return shared;
}

void review_follow(Review *review, const Game *game, bool growing)
{
    ReviewedMove *old = review->reviewed;
    int old_count = old ? review->moves + 1 : 0;
    Glance *old_glances = review->glances;
    review_pause(review);
    game_free(&review->game);
    game_copy_line(&review->game, game);
    review->moves = game_move_number(game);
    assert(review->moves >= 1 && review->moves <= REVIEW_MOVE_LIMIT);
    review->reviewed = memory_new((size_t)review->moves + 1, sizeof(ReviewedMove));
    review->glances = memory_new((size_t)review->moves + 1, sizeof(Glance));
    int shared = list_moves(review, old, old_count);
    review->read = min_int(review->read, shared);
    review->glanced = min_int(review->glanced, shared);
    for (int number = 0; number < review->glanced; number++)
        review->glances[number] = old_glances[number];
    free(old);
    free(old_glances);
    review->growing = growing;
    review->departures.count = 0;
    if (!growing)
        review->departures = departures_find(game);
    review->done = review->ranked = false;
    review->worked = review->progress = 0;
    findings_settle(review);
}

bool review_start(Review *review, ReviewTerms terms, const Game *game, Error *error)
{
    int moves = game_move_number(game);
    if (moves == 0)
        return fail(error, "the game has no moves to review");
    if (moves > REVIEW_MOVE_LIMIT)
        return fail(error, "the game has %d moves, and a review takes %d at most", moves,
                    REVIEW_MOVE_LIMIT);
    *review = (Review){.subject = terms.subject,
                       .scope = terms.subject,
                       .in_points = true,
                       .reviewer = reviewer_of(terms, game->board.size),
                       .played = game_info_date(game, time(NULL)),
                       .models = terms.models,
                       .analyst = terms.analyst,
                       .explainer = explainer_new(terms.models)};
    for (Color color = BLACK; color <= WHITE; color++) {
        bool is_given = color == terms.subject && terms.rank != RANK_NONE;
        review->ranks[color] = is_given ? terms.rank : game_info_rank(game, color);
        game_info_name(game, color, review->names[color], REVIEW_NAME_SIZE);
    }
    review_follow(review, game, false);
    return true;
}

void review_free(Review *review)
{
    review_pause(review);
    game_free(&review->game);
    ownership_free(&review->glancing);
    explainer_free(review->explainer);
    free(review->reviewed);
    free(review->glances);
}

/* By the searches on both sides of a move, or else by the glances. Stones that are set up and a
 * turn that is skipped are no fault of the move. */
static void find_fall(Review *review, int number)
{
    if (number < 1 || number > review->moves)
        return;
    ReviewedMove *after = &review->reviewed[number];
    const ReviewedMove *before = after - 1;
    Color color = review_mover(review, number);
    bool goes_on =
        number == review->moves || (review_mover(review, number + 1) != color &&
                                    review_move(review, number + 1)->parent == after->node);
    if (!goes_on || (before->searched && before->best == review_move(review, number)->point))
        after->fall = 0;
    else if (before->searched && after->searched)
        after->fall = (float)color_sign(color) * (before->lead - after->lead);
    else
        after->fall = (float)color_sign(color) *
                      (review->glances[number - 1].lead - review->glances[number].lead);
}

static void take_glance(Review *review)
{
    int number = review->glanced++;
    Glance *glance = &review->glances[number];
    glance->lead = review->glancing.lead;
    FOR_EACH_POINT (point, review->game.board.size) {
        glance->ownership[point] =
            (int8_t)lroundf(review->glancing.of_points[point] * OWNERSHIP_ONE);
        glance->colors[point] = (uint8_t)board_at(&review->glancing.input.board, point);
    }
    if (!review->reviewed[number].searched)
        review->reviewed[number].lead = glance->lead;
    review->read = max_int(review->read, review->glanced);
    find_fall(review, number);
}

static void take_ranks(Review *review)
{
    for (Color color = BLACK; color <= WHITE; color++)
        review->evidence[color] = rank_estimate_evidence(review->ranking, color);
    review->ranked = true;
    for (Color color = BLACK; color <= WHITE; color++) {
        RankGuess guess;
        if (review->ranks[color] == RANK_NONE)
            review->ranks[color] =
                review_guess_rank(review, color, &guess) ? guess.rank : USUAL_RANK;
    }
}

static void take_look(Review *review)
{
    const Report *report = analyst_report(review->analyst);
    const Candidate *best = &report->candidates[0];
    ReviewedMove *reviewed = &review->reviewed[review->task.number];
    reviewed->searched = true;
    reviewed->lead = best->lead * (float)color_sign(review->analyst->to_move);
    reviewed->best = best->move;
    reviewed->best_merit =
        report->count > 1 ? (best[0].lead - best[1].lead) * (1 - best->prior) : 0;
    find_fall(review, review->task.number);
    find_fall(review, review->task.number + 1);
}

/* For `searches` that each take this share of the work. */
static Comparison allow(Review *review, double share, int searches, int fewest_visits)
{
    const Models *models = review->models;
    const Evaluator *pacer = review->analyst->command ? &models->builtin : &models->evaluator;
    Seconds seconds = review->reviewer.seconds;
    double slack = (seconds - review->worked) / (seconds * fmax(0.05, 1 - review->progress));
    Color color = review_go_before(review, review->task.number + (review->task.kind == TASK_LOOK));
    double visits = share * seconds * PACE_FACTOR * pacer->pace[review->game.board.size];
    return (Comparison){.game = &review->game,
                        .color = color,
                        .visits = max_int(fewest_visits, (int)visits),
                        .deadline = clock_now() + searches * share * seconds *
                                                      fmin(fmax(slack, LEAST_SLACK), MOST_SLACK)};
}

static void begin_glance(Review *review)
{
    Position position;
    EvaluatorInput input;
    Color color = review_go_before(review, review->task.number + 1);
    position_from_game(&position, &review->game, color);
    position_to_input(&position, &input);
    ownership_start(&review->glancing, &review->models->builtin, &input, 1);
}

static void begin_look(Review *review)
{
    int size = max_int(9, review->game.board.size);
    double share = review->reviewer.cost == 0 ? LOOK_SHARE : THOROUGH_LOOK_SHARE;
    Comparison allowed = allow(review, share / (size * size), 1, 1);
    review->hurry_at = allowed.deadline;
    analyst_start(review->analyst, &review->game, allowed.color, NO_POINT, allowed.visits);
}

static void begin_comparison(Review *review)
{
    Point move = review_move(review, review->task.number)->point;
    bool checks = review->task.kind == TASK_CHECK;
    bool appraises = review->task.kind == TASK_APPRAISE;
    Comparison comparison =
        allow(review, checks || appraises ? CHECK_SHARE : EXPLAIN_SHARE,
              checks ? SEARCHES_TO_CHECK : SEARCHES_TO_EXPLAIN, FEWEST_VISITS * (checks ? 1 : 2));
    *(appraises ? &comparison.better : &comparison.played) = move;
    if (checks)
        move_loss_start(&review->loss_job, review->analyst, comparison);
    else
        explainer_start(review->explainer, review->analyst,
                        (Inquiry){comparison, review->ranks[comparison.color], SMALLEST_MISTAKE});
}

static void begin_task(Review *review)
{
    review->task = schedule_next(review);
    if (review->task.kind == TASK_GLANCE) {
        begin_glance(review);
    } else if (review->task.kind == TASK_RANKS) {
        review_go_before(review, review->moves + 1);
        review->ranking = rank_estimate_new(review->models, &review->game);
    } else if (review->task.kind == TASK_LOOK) {
        begin_look(review);
    } else if (review->task.kind != TASK_NONE) {
        begin_comparison(review);
    }
}

/* True when the task is done, and what it found has been taken in. */
static bool step_task(Review *review)
{
    ReviewedMove *reviewed = &review->reviewed[review->task.number];
    switch (review->task.kind) {
    case TASK_GLANCE:
        if (!ownership_step(&review->glancing))
            return false;
        take_glance(review);
        return true;
    case TASK_RANKS:
        if (!rank_estimate_step(review->ranking))
            return false;
        take_ranks(review);
        return true;
    case TASK_LOOK:
        if ((analyst_step(review->analyst) != ANALYST_IDLE && clock_now() < review->hurry_at) ||
            !analyst_has_report(review->analyst))
            return false;
        take_look(review);
        return true;
    case TASK_CHECK:
        if (!move_loss_step(&review->loss_job))
            return false;
        reviewed->explanation = (Explanation){
            review->loss_job.move_loss, {.color = review->loss_job.comparison.color}, 0};
        reviewed->scrutiny = MOVE_CHECKED;
        return true;
    default:
        if (!explainer_step(review->explainer))
            return false;
        reviewed->explanation = review->explainer->explanation;
        reviewed->scrutiny = review->task.kind == TASK_EXPLAIN ? MOVE_EXPLAINED : MOVE_APPRAISED;
        return true;
    }
}

static void end_task(Review *review)
{
    if (review->task.kind >= TASK_LOOK) {
        review->in_points = analyst_counts_points(review->analyst);
        review->unsaved = true;
    }
    if (review->glanced > review->moves)
        findings_settle(review);
    rank_estimate_free(review->ranking);
    review->ranking = NULL;
    review->task.kind = TASK_NONE;
    review->progress = fmaxf(review->progress, schedule_progress(review));
}

bool review_has_asked(const Review *review)
{
    return review->task.kind >= TASK_LOOK;
}

bool review_work(Review *review, Seconds until)
{
    const Analyst *analyst = review->analyst;
    Seconds now = clock_now();
    /* Another engine has been at work since the last call. */
    if (review_has_asked(review) && analyst->state == ANALYST_WAITING)
        review->worked += now - review->left_at;
    while (!review->done) {
        if (review->task.kind == TASK_NONE)
            begin_task(review);
        if (review->task.kind == TASK_NONE)
            break;
        if (step_task(review))
            end_task(review);
        review->left_at = clock_now();
        review->worked += review->left_at - now;
        now = review->left_at;
        if (now >= until || (review_has_asked(review) &&
                             (analyst_waits(analyst) || analyst->state == ANALYST_FAILED)))
            return false;
    }
    if (!review->done && !review->growing) {
        analyst_stop(review->analyst);
        review->done = review->unsaved = true;
        review->progress = 1;
        findings_settle(review);
    }
    return true;
}

void review_pause(Review *review)
{
    if (review->task.kind != TASK_NONE)
        analyst_stop(review->analyst);
    rank_estimate_free(review->ranking);
    review->ranking = NULL;
    review->task.kind = TASK_NONE;
}

bool review_guess_rank(const Review *review, Color color, RankGuess *guess)
{
    *guess = rank_guess(review->evidence[color], review->game.board.size);
    return guess->status == GUESS_MADE;
}
