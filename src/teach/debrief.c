#include "teach/debrief.h"

#include "teach/findings.h"
#include "teach/review.h"
#include "teach/review_words.h"
#include <stdio.h>

#define LEAST_BAD_PASS 10.0F /* points */
#define SOUND_LOSS 1.0F      /* points that a sound move may lose */

enum { FEWEST_MOVES = 6, MOST_WEIGHED = 8 };

void debrief_start(Debrief *debrief, const Models *models, const Game *game, Color subject,
                   bool for_beginner)
{
    *debrief = (Debrief){.for_beginner = for_beginner};
    if (game_move_number(game) < FEWEST_MOVES || game_move_number(game) > REVIEW_MOVE_LIMIT)
        return;
    debrief->adviser = computer_new_adviser(models);
    analyst_init(&debrief->analyst, &debrief->adviser->analysis);
    debrief->working =
        review_start(&debrief->review, models, &debrief->analyst, game, subject, &(Error){""});
    review_make_brief(&debrief->review);
}

static void stop(Debrief *debrief)
{
    if (!debrief->working)
        return;
    review_free(&debrief->review);
    analyst_free(&debrief->analyst);
    computer_free(debrief->adviser);
    debrief->working = false;
}

void debrief_free(Debrief *debrief)
{
    stop(debrief);
    text_free(&debrief->well);
    text_free(&debrief->learn);
}

typedef struct {
    char text[48];
} MoveName;

/* "Black's D4 at move 12" */
static MoveName name_move(const Review *review, int number)
{
    const Node *node = review_move(review, number);
    MoveName name;
    snprintf(name.text, sizeof name.text, "%s's %s at move %d", color_name((Color)node->mover),
             point_name(node->point).text, review->reviewed[number].shown);
    return name;
}

static bool is_sound(const Review *review, int number)
{
    return review_concerns(review, number) && review_move(review, number)->point != PASS &&
           review->reviewed[number].move_loss.points < SOUND_LOSS;
}

/* A best move that does something to be seen comes first. 0 if there is none. */
static int find_best_move(const Review *review)
{
    int best = 0;
    float most = 0;
    for (Color color = BLACK; color <= WHITE; color++) {
        int numbers[MOST_PRAISED];
        for (int i = findings_best_moves(review, color, numbers); i-- > 0;) {
            const ReviewedMove *reviewed = &review->reviewed[numbers[i]];
            float worth = reviewed->merit * (reviewed->tactic.kind == TACTIC_NONE ? 1.0F : 3.0F);
            if (review_concerns(review, numbers[i]) && worth > most) {
                most = worth;
                best = numbers[i];
            }
        }
    }
    return best;
}

/* Leaves the number of stones in `most`. */
static int find_best_capture(Review *review, int *most)
{
    int best = 0;
    review_go_before(review, review->moves + 1);
    for (size_t i = 1; i < review->game.length; i++) {
        const Step *step = &review->game.line[i];
        if (step->captured > *most && is_sound(review, step->number)) {
            *most = step->captured;
            best = step->number;
        }
    }
    return best;
}

/* How many moves were sound, if most were, and otherwise the soundest one. */
static void add_sound_moves(const Review *review, Text *text)
{
    int sound = 0;
    int all = 0;
    int best = 0;
    for (int number = 1; number <= review->moves; number++) {
        if (!review_concerns(review, number) || review_move(review, number)->point == PASS)
            continue;
        sound += is_sound(review, number);
        all++;
        if (best == 0 ||
            review->reviewed[number].move_loss.points <= review->reviewed[best].move_loss.points)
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
    int stones = 0;
    int best = find_best_move(review);
    int capture = find_best_capture(review, &stones);
    int number =
        best && (review->reviewed[best].tactic.kind != TACTIC_NONE || stones < 2) ? best : capture;
    if (number == 0) {
        add_sound_moves(review, text);
        return;
    }
    const Node *node = review_move(review, number);
    Text tactic = {0};
    tactic_describe(number == best ? review->reviewed[number].tactic
                                   : (Tactic){TACTIC_CAPTURES, node->point, stones},
                    &tactic);
    text_printf(text, tactic.length > 0 ? "%s %s." : "%s was the best move there.",
                name_move(review, number).text, text_string(&tactic));
    text_free(&tactic);
}

/* The network never quite trusts a finished board, so a small loss by a last pass is its own. */
static bool is_fair_last_pass(const Review *review, int number)
{
    return number >= review->moves - 1 && review_move(review, number)->point == PASS &&
           review->reviewed[number].move_loss.points < LEAST_BAD_PASS;
}

/* The worst mistake that a lesson is about, or else the worst. */
static void add_learn(Debrief *debrief)
{
    const Review *review = &debrief->review;
    int numbers[MOST_WEIGHED];
    int count = 0;
    int found = findings_mistakes(review, numbers, MOST_WEIGHED);
    for (int i = 0; i < found; i++)
        if (!is_fair_last_pass(review, numbers[i]))
            numbers[count++] = numbers[i];
    if (count == 0) {
        text_add(&debrief->learn,
                 "A quick look finds no move that lost much. A review looks deeper.");
        return;
    }
    int number = numbers[0];
    while (count-- > 0)
        number = reason_skill(&review->reviewed[numbers[count]].reason) == SKILL_NONE
                     ? number
                     : numbers[count];
    const ReviewedMove *reviewed = &review->reviewed[number];
    text_printf(&debrief->learn, "%s lost about %.0f points. ", name_move(review, number).text,
                (double)reviewed->move_loss.points);
    reason_describe(&reviewed->reason, &debrief->learn);
    if (reason_skill(&reviewed->reason) == SKILL_NONE)
        return;
    const Remedy *remedy = review_words_remedy(reason_skill(&reviewed->reason));
    debrief->lesson =
        debrief->for_beginner && remedy->first_lesson ? remedy->first_lesson : remedy->lesson;
}

bool debrief_work(Debrief *debrief, Seconds until)
{
    if (debrief->working && review_work(&debrief->review, until)) {
        add_well(&debrief->review, &debrief->well);
        add_learn(debrief);
        stop(debrief);
    }
    return !debrief->working;
}
