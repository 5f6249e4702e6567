#include "teach/reasons/explainer.h"

#include "base/memory.h"

#include <stdlib.h>

/* Another move may be named as the better one if it keeps this share of the best one's gain. */
#define NATURAL_MOVE_SHARE 0.85F
#define KEY_MOVE_SHARE 0.7F
/* People must choose it this many times as often as the best, and not seldom. */
#define MUCH_LIKELIER 3.0F
#define SELDOM 0.03F
/* Of the time that is left, each search leaves some for those that may follow. */
#define SEARCH_TIME_SHARE 0.6

#define USUAL_SECONDS 2.5

enum { SEARCHES_A_SECOND = 3, DEEPER = 2, MOVES_TOLD = 6 };

Explainer *explainer_new(const Models *models)
{
    Explainer *explainer = memory_new(1, sizeof *explainer);
    explainer->models = models;
    return explainer;
}

void explainer_free(Explainer *explainer)
{
    if (explainer) {
        viewing_free(&explainer->viewing);
        trial_free(&explainer->trial_job);
    }
    free(explainer);
}

Comparison explainer_usual_comparison(const Models *models, const Game *game, Point played)
{
    return (Comparison){.game = game,
                        .color = game->board.to_move,
                        .played = played,
                        .visits =
                            analysis_pace(&models->evaluator, game->board.size, SEARCHES_A_SECOND),
                        .deadline = clock_now() + USUAL_SECONDS};
}

void explainer_start(Explainer *explainer, Analyst *analyst, Inquiry inquiry)
{
    Position position;
    position_from_game(&position, inquiry.comparison.game, inquiry.comparison.color);
    position_to_input(&position, &explainer->evidence.before);
    explainer->evidence.trial_count = 0;
    explainer->analyst = analyst;
    explainer->inquiry = inquiry;
    explainer->stage = EXPLAINER_PEOPLE;
    explainer->tried_key_move = explainer->deepened = false;
    human_start(&explainer->human, &explainer->models->human, &position.board, 0);
}

static bool has_time(const Explainer *explainer)
{
    return clock_now() < explainer->inquiry.comparison.deadline;
}

static bool may_choose_better(const Explainer *explainer)
{
    return explainer->inquiry.comparison.better == NO_POINT && has_time(explainer);
}

/* `other` is NO_POINT for the comparison as it was asked for. */
static void compare(Explainer *explainer, Point other)
{
    Comparison comparison = explainer->inquiry.comparison;
    Seconds now = clock_now();
    comparison.deadline = now + SEARCH_TIME_SHARE * (comparison.deadline - now);
    comparison.visits *= explainer->deepened ? DEEPER : 1;
    comparison.better = other == NO_POINT ? comparison.better : other;
    move_loss_start(&explainer->loss_job, explainer->analyst, comparison);
    explainer->stage = other == NO_POINT ? EXPLAINER_LOSS : EXPLAINER_OTHER_MOVE;
}

static void begin_views(Explainer *explainer)
{
    viewing_start(&explainer->viewing, &explainer->models->evaluator, &explainer->evidence);
    explainer->stage = EXPLAINER_VIEWS;
}

static void finish(Explainer *explainer)
{
    Explanation *explanation = &explainer->explanation;
    explanation->loss = explainer->evidence.loss;
    explanation->findability =
        weighted_moves_chance(&explainer->peoples_moves, explanation->loss.better.moves[0]);
    explainer->stage = EXPLAINER_DONE;
}

static Point find_natural_move(const Explainer *explainer)
{
    const MoveLoss *loss = &explainer->evidence.loss;
    const WeightedMoves *people = &explainer->peoples_moves;
    Point natural = NO_POINT;
    float most =
        fmaxf(SELDOM, MUCH_LIKELIER * weighted_moves_chance(people, loss->better.moves[0]));
    for (int i = 0; i < loss->as_good.count; i++) {
        float chance = weighted_moves_chance(people, loss->as_good.points[i]);
        natural = chance > most ? loss->as_good.points[i] : natural;
        most = fmaxf(most, chance);
    }
    return natural;
}

static void after_loss(Explainer *explainer)
{
    const MoveLoss *loss = &explainer->loss_job.move_loss;
    explainer->evidence.loss = *loss;
    explainer->evidence.in_points = analyst_counts_points(explainer->analyst);
    explainer->explanation.reason = (Reason){.size = explainer->evidence.before.board.size,
                                             .color = explainer->inquiry.comparison.color,
                                             .played = loss->played,
                                             .better = loss->better.moves[0]};
    Point natural = may_choose_better(explainer) ? find_natural_move(explainer) : NO_POINT;
    if (loss->points < explainer->inquiry.least)
        finish(explainer);
    else if (natural != NO_POINT && !explainer->deepened)
        compare(explainer, natural);
    else
        begin_views(explainer);
}

static void after_other_move(Explainer *explainer)
{
    MoveLoss *loss = &explainer->evidence.loss;
    const MoveLoss *other = &explainer->loss_job.move_loss;
    float share = explainer->tried_key_move ? KEY_MOVE_SHARE : NATURAL_MOVE_SHARE;
    if (other->points >= fmaxf(share * loss->points, explainer->inquiry.least)) {
        for (int i = 0; i < loss->as_good.count; i++)
            if (loss->as_good.points[i] == other->better.moves[0])
                loss->as_good.points[i] = loss->as_good.points[--loss->as_good.count];
        move_list_add(&loss->as_good, loss->better.moves[0]);
        loss->better = other->better;
    }
    begin_views(explainer);
}

static void weigh_evidence(Explainer *explainer)
{
    Evidence *evidence = &explainer->evidence;
    Reason *reason = &explainer->explanation.reason;
    if (!diagnose(reason, evidence, &explainer->solver)) {
        trial_start(&explainer->trial_job, &explainer->models->builtin, &evidence->before,
                    &evidence->trials[evidence->trial_count - 1]);
        explainer->stage = EXPLAINER_TRIAL;
        return;
    }
    bool wants_key_move =
        reason->claim == CLAIM_NONE && !explainer->tried_key_move && may_choose_better(explainer);
    Point key_move = wants_key_move ? diagnosis_key_move(evidence) : NO_POINT;
    if (key_move != NO_POINT) {
        explainer->tried_key_move = true;
        compare(explainer, key_move);
    } else if (!reason_is_found(reason) && !explainer->deepened && may_choose_better(explainer)) {
        explainer->deepened = true;
        evidence->trial_count = 0;
        compare(explainer, NO_POINT);
    } else {
        finish(explainer);
    }
}

bool explainer_step(Explainer *explainer)
{
    switch (explainer->stage) {
    case EXPLAINER_PEOPLE:
        if (evaluation_step(&explainer->human)) {
            human_moves(&explainer->human, &explainer->evidence.before.board,
                        explainer->inquiry.rank, &explainer->peoples_moves);
            compare(explainer, NO_POINT);
        }
        break;
    case EXPLAINER_LOSS:
    case EXPLAINER_OTHER_MOVE:
        if (move_loss_step(&explainer->loss_job))
            (explainer->stage == EXPLAINER_LOSS ? after_loss : after_other_move)(explainer);
        break;
    case EXPLAINER_VIEWS:
        if (viewing_step(&explainer->viewing))
            weigh_evidence(explainer);
        break;
    case EXPLAINER_TRIAL:
        if (trial_step(&explainer->trial_job))
            weigh_evidence(explainer);
        break;
    case EXPLAINER_DONE:
        break;
    }
    return explainer->stage == EXPLAINER_DONE;
}

void explanation_describe_loss(const Explanation *explanation, bool in_points, Text *text)
{
    const MoveLoss *loss = &explanation->loss;
    text_printf(text,
                in_points ? "%s %s loses %.1f points; better is %s."
                          : "%s %s loses %.1f%% of the chance; better is %s.",
                color_name(explanation->reason.color), point_name(loss->played).text,
                (double)loss->points, point_name(loss->better.moves[0]).text);
}

void explanation_add_line(const Explanation *explanation, bool better, Text *text)
{
    Variation line = better ? explanation->loss.better : move_loss_played_line(&explanation->loss);
    Color color = explanation->reason.color;
    text_printf(text,
                "After %s:", line.moves[0] == PASS ? "a pass" : point_name(line.moves[0]).text);
    int count = min_int(line.count, 1 + MOVES_TOLD);
    /* What follows a pass shows nothing. */
    for (int i = count - 1; i > 0; i--)
        count = line.moves[i] == PASS ? max_int(i, 2) : count;
    for (int i = 1; i < count; i++)
        text_printf(text, i + 1 < count ? " %s %s," : " %s %s.",
                    color_name(i % 2 ? opponent(color) : color), point_name(line.moves[i]).text);
}

void explanation_describe(const Explanation *explanation, Text *text)
{
    if (reason_is_found(&explanation->reason)) {
        reason_describe(&explanation->reason, text);
        return;
    }
    explanation_add_line(explanation, false, text);
    text_add_char(text, ' ');
    explanation_add_line(explanation, true, text);
}

void explanation_describe_verdict(const Explanation *explanation, bool in_points, Text *text)
{
    bool is_good = explanation->loss.points < NOTABLE_LOSS;
    if (is_good)
        text_printf(text, "%s %s is as good as any move here.",
                    color_name(explanation->reason.color),
                    point_name(explanation->loss.played).text);
    else
        explanation_describe_loss(explanation, in_points, text);
    text_add_char(text, ' ');
    if (!is_good)
        explanation_describe(explanation, text);
    if (is_good || reason_is_found(&explanation->reason)) {
        text_add_space(text);
        explanation_add_line(explanation, false, text);
    }
}
