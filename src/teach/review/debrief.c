#include "teach/review/debrief.h"

#include "base/memory.h"
#include "teach/review/words.h"

#include <stdio.h>
#include <stdlib.h>

#define SOUND_LOSS 1.0F /* points that a sound move may lose */

enum { FEWEST_MOVES = 6, POSITION_LIMIT = 8000 };

void debrief_follow(Debrief *debrief, ReviewTerms terms, const Game *game, bool over)
{
    int moves = game_move_number(game);
    if (moves < FEWEST_MOVES || moves > REVIEW_MOVE_LIMIT) {
        debrief_drop_review(debrief);
        return;
    }
    if (!debrief->review) {
        debrief->analysis = memory_new(1, sizeof(Analysis));
        debrief->review = memory_new(1, sizeof(Review));
        analysis_init(debrief->analysis, &terms.models->evaluator, &terms.models->tuning,
                      POSITION_LIMIT);
        analyst_init(&debrief->analyst, debrief->analysis);
        terms.analyst = &debrief->analyst;
        review_start(debrief->review, terms, game, &(Error){""});
    }
    review_follow(debrief->review, game, !over);
    debrief->working = over;
    debrief->behind = !over;
}

void debrief_drop_review(Debrief *debrief)
{
    if (debrief->review) {
        review_free(debrief->review);
        analyst_free(&debrief->analyst);
        analysis_free(debrief->analysis);
    }
    free(debrief->review);
    free(debrief->analysis);
    debrief->review = NULL;
    debrief->analysis = NULL;
    debrief->working = debrief->behind = false;
}

void debrief_free(Debrief *debrief)
{
    debrief_drop_review(debrief);
    text_free(&debrief->well);
    text_free(&debrief->learn);
    debrief->lesson = NULL;
}

typedef struct {
    char text[48];
} MoveName;

/* "Black's D4 at move 12" */
static MoveName name_move(const Review *review, int number)
{
    MoveName name;
    snprintf(name.text, sizeof name.text, "%s's %s at move %d",
             color_name(review_mover(review, number)),
             point_name(review_move(review, number)->point).text, review->reviewed[number].shown);
    return name;
}

static bool is_own_stone(const Review *review, int number)
{
    return side_includes(review->subject, review_mover(review, number)) &&
           review_move(review, number)->point != PASS;
}

static bool is_sound(const Review *review, int number)
{
    return is_own_stone(review, number) && review_loss(review, number) < SOUND_LOSS;
}

/* The one at which most hung on finding it; or 0. */
static int find_best_move(const Review *review)
{
    int best = 0;
    for (Color color = BLACK; color <= WHITE; color++) {
        MoveNumbers praised = findings_best_moves(review, color);
        for (const int *number = praised.numbers; number < praised.numbers + praised.count;
             number++)
            if (is_own_stone(review, *number) &&
                (best == 0 || review->reviewed[*number].explanation.loss.points >
                                  review->reviewed[best].explanation.loss.points))
                best = *number;
    }
    return best;
}

/* False if no sound move captured. */
static bool add_best_capture(Review *review, Text *text)
{
    const Game *game = &review->game;
    const Step *best = game->line;
    review_go_before(review, review->moves + 1);
    for (const Step *step = game->line + 1; step < game->line + game->length; step++)
        best = step->captured > best->captured && is_sound(review, step->number) ? step : best;
    if (best->captured > 0)
        text_printf(text, PLURAL(best->captured, "%s captures %s stone.", "%s captures %s stones."),
                    name_move(review, best->number).text, number_name(best->captured).text);
    return best->captured > 0;
}

/* How many moves were sound, if most were, and otherwise the soundest one. */
static void add_sound_moves(const Review *review, Text *text)
{
    int sound = 0;
    int all = 0;
    int best = 0;
    for (int number = 1; number <= review->moves; number++) {
        if (!is_own_stone(review, number))
            continue;
        sound += is_sound(review, number);
        all++;
        if (best == 0 ||
            fmaxf(0, review_loss(review, number)) <= fmaxf(0, review_loss(review, best)))
            best = number;
    }
    if (2 * sound > all && sound > 1)
        text_printf(text,
                    review->subject == EMPTY ? "%d of the %d moves gave away less than a point."
                                             : "%d of your %d moves gave away less than a point.",
                    sound, all);
    else if (best > 0)
        text_printf(text, is_sound(review, best) ? "%s was as good as any." : "%s gave away least.",
                    name_move(review, best).text);
}

static void add_well(Review *review, Text *text)
{
    int best = find_best_move(review);
    if (best > 0) {
        text_printf(text, "%s ", name_move(review, best).text);
        review_words_merit(review, best, text);
        text_add_char(text, '.');
    } else if (!add_best_capture(review, text)) {
        add_sound_moves(review, text);
    }
}

/* The review's first lesson that has a reason. */
static void add_learn(Debrief *debrief)
{
    const Review *review = debrief->review;
    MoveNumbers lessons = findings_list(review, false);
    if (lessons.count == 0) {
        text_add(&debrief->learn, "The review finds no move that lost much.");
        return;
    }
    int number = lessons.numbers[0];
    for (int i = lessons.count; i-- > 0;)
        if (reason_is_found(&review->reviewed[lessons.numbers[i]].explanation.reason))
            number = lessons.numbers[i];
    const Explanation *explanation = &review->reviewed[number].explanation;
    Skill skill = reason_skill(&explanation->reason);
    text_printf(&debrief->learn, "%s lost about %.0f points. ", name_move(review, number).text,
                (double)explanation->loss.points);
    if (skill == SKILL_NONE) {
        text_printf(&debrief->learn, "Better is %s.", point_name(explanation->reason.better).text);
    } else {
        reason_describe(&explanation->reason, &debrief->learn);
        debrief->lesson = remedy_lesson(skill, review->ranks[explanation->reason.color]);
    }
}

bool debrief_work(Debrief *debrief, Seconds until)
{
    if ((!debrief->working && !debrief->behind) || !review_work(debrief->review, until))
        return false;
    bool concludes = debrief->working;
    debrief->working = debrief->behind = false;
    if (concludes) {
        add_well(debrief->review, &debrief->well);
        add_learn(debrief);
    }
    return concludes;
}
