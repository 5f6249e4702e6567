#include "teach/findings.h"

#include <stdlib.h>

/* A better move that people of the player's rank find this often is within reach. One that they
 * never find counts for this share of its loss. */
#define WITHIN_REACH 0.1F
#define OUT_OF_REACH_WEIGHT 0.75F
#define WORTH_PRAISE 1.5F /* see ReviewedMove.merit */

enum {
    FEWEST_LISTED = 3,
    LONGEST_LULL = 10, /* moves between two misses of the same chance */
    FAR_LINES = 2,
};

static bool loses(const Review *review, int number, float points)
{
    return number > 0 && review_concerns(review, number) &&
           review->reviewed[number].move_loss.points >= points;
}

bool findings_is_mistake(const Review *review, int number)
{
    return loses(review, number, review->threshold) && !review->reviewed[number].repeats;
}

/* The later move neglects the point that the earlier one neglected, or left to the opponent. */
static bool misses_same_chance(const Review *review, int earlier, int later)
{
    const MoveLoss *first = &review->reviewed[earlier].move_loss;
    const MoveLoss *second = &review->reviewed[later].move_loss;
    Point played = review_move(review, later)->point;
    Point better = second->better.moves[0];
    bool same_side = review_move(review, earlier)->mover == review_move(review, later)->mover;
    Point chance = (same_side ? first->better : first->refutation).moves[0];
    if (point_is_within(played, better, FAR_LINES))
        return same_side && better == chance &&
               !point_is_within(review_move(review, earlier)->point, better, 1);
    return point_is_within(better, chance, 1) ||
           (same_side &&
            point_is_within(first->refutation.moves[0], second->refutation.moves[0], 0));
}

/* Lists the run that starts at a move, and returns its length. */
static int find_run(const Review *review, int first, const bool *taken, int *run)
{
    int count = 0;
    run[count++] = first;
    for (int number = first + 1; number <= review->moves && number <= run[count - 1] + LONGEST_LULL;
         number++)
        if (!taken[number] && loses(review, number, SMALLEST_MISTAKE) &&
            (misses_same_chance(review, run[count - 1], number) ||
             (count > 1 && misses_same_chance(review, run[count - 2], number))))
            run[count++] = number;
    return count;
}

/* Only the costliest of a run is listed. But a blunder and the one failure to punish it both are.
 */
static void merge_run(Review *review, const int *run, int count)
{
    if (count == 2 && review_move(review, run[0])->mover != review_move(review, run[1])->mover)
        return;
    ReviewedMove *worst = &review->reviewed[run[0]];
    bool by_both = false;
    for (int i = 0; i < count; i++) {
        ReviewedMove *reviewed = &review->reviewed[run[i]];
        reviewed->repeats = true;
        by_both |= review_move(review, run[i])->mover != review_move(review, run[0])->mover;
        worst = reviewed->move_loss.points > worst->move_loss.points ? reviewed : worst;
    }
    worst->repeats = false;
    worst->misses = (RepeatedMiss){.count = count, .by_both = by_both};
    for (int i = 0, named = 0; i < count && named < MOST_NAMED_MISSES; i++) {
        const ReviewedMove *reviewed = &review->reviewed[run[i]];
        int costlier = 0;
        for (int k = 0; k < count; k++)
            costlier += review->reviewed[run[k]].move_loss.points > reviewed->move_loss.points;
        if (reviewed != worst && costlier <= MOST_NAMED_MISSES)
            worst->misses.others[named++] = reviewed->shown;
    }
}

void findings_settle(Review *review)
{
    bool taken[REVIEW_MOVE_LIMIT + 1] = {false};
    int run[REVIEW_MOVE_LIMIT];
    for (int number = 1; number <= review->moves; number++) {
        if (taken[number] || !loses(review, number, SMALLEST_MISTAKE))
            continue;
        int count = find_run(review, number, taken, run);
        merge_run(review, run, count);
        while (count > 0)
            taken[run[--count]] = true;
    }
    /* A game with few large mistakes still has its worst ones to learn from. */
    float usual = review->threshold;
    review->threshold = SMALLEST_MISTAKE;
    if (findings_mistakes(review, run, FEWEST_LISTED) == FEWEST_LISTED)
        review->threshold = fminf(usual, review->reviewed[run[FEWEST_LISTED - 1]].move_loss.points);
}

static float instructiveness(const Review *review, int number)
{
    const ReviewedMove *reviewed = &review->reviewed[number];
    float reach = review->done ? fminf(1, reviewed->findability / WITHIN_REACH) : 1;
    return reviewed->move_loss.points * (OUT_OF_REACH_WEIGHT + (1 - OUT_OF_REACH_WEIGHT) * reach);
}

static float merit(const Review *review, int number)
{
    return review->reviewed[number].merit;
}

/* Adds a move to a list that is kept in falling order of `value`, and returns its new length. */
static int insert(const Review *review, float (*value)(const Review *, int), int *numbers,
                  int count, int limit, int number)
{
    int at = count < limit ? count++ : limit;
    for (; at > 0 && value(review, numbers[at - 1]) < value(review, number); at--)
        if (at < limit)
            numbers[at] = numbers[at - 1];
    if (at < limit)
        numbers[at] = number;
    return count;
}

int findings_mistakes(const Review *review, int *numbers, int limit)
{
    int count = 0;
    for (int number = 1; number <= review->moves; number++)
        if (findings_is_mistake(review, number))
            count = insert(review, instructiveness, numbers, count, limit, number);
    return count;
}

static int by_cost(const void *a, const void *b)
{
    const SkillCost *first = a;
    const SkillCost *second = b;
    return (first->points < second->points) - (first->points > second->points);
}

int findings_skills(const Review *review, Color color, SkillCost costs[MOST_SKILLS])
{
    SkillCost all[SKILL_NONE + 1] = {0};
    for (int number = 1; number <= review->moves; number++) {
        const ReviewedMove *reviewed = &review->reviewed[number];
        if (findings_is_mistake(review, number) && review_move(review, number)->mover == color) {
            Skill skill = reason_skill(&reviewed->reason);
            all[skill] = (SkillCost){skill, all[skill].mistakes + 1,
                                     all[skill].points + reviewed->move_loss.points};
        }
    }
    qsort(all, SKILL_NONE, sizeof *all, by_cost);
    int count = 0;
    for (; count < MOST_SKILLS && all[count].mistakes > 0; count++)
        costs[count] = all[count];
    return count;
}

static int by_number(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int findings_best_moves(const Review *review, Color color, int numbers[MOST_PRAISED])
{
    int count = 0;
    for (int number = 1; number <= review->moves; number++)
        if (review_move(review, number)->mover == color && merit(review, number) >= WORTH_PRAISE)
            count = insert(review, merit, numbers, count, MOST_PRAISED, number);
    qsort(numbers, (size_t)count, sizeof *numbers, by_number);
    return count;
}
