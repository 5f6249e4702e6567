#include "teach/review/findings.h"

#include "teach/review/episode.h"

#include <stdlib.h>

/* On 19x19 a mistake loses this many points at 1d, and more for each rank below. */
#define DAN_MISTAKE 4.0F
#define MISTAKE_PER_RANK 0.1F
#define SMALL_BOARD_SHARE 0.8F
/* The network never quite trusts a finished board, so a smaller loss by a last pass is its own. */
#define LEAST_BAD_PASS 10.0F
/* A better move that people of the player's rank find this often is within reach. One that they
 * never find counts for this share of its loss, and so does one with no reason. */
#define WITHIN_REACH 0.1F
#define LESSER_LESSON 0.8F
/* One that they find more seldom than this is often the network's own fancy, and teaches little. It
 * is listed only for a loss of this many times the threshold. */
#define OUT_OF_REACH 0.01F
#define GRAVE_MISTAKE 2.0F

static float usual_threshold(const Review *review, Color color)
{
    float ranks = (float)clamp_int(DAN(1) - review->ranks[color], 0, DAN(1) - KYU(20));
    return (DAN_MISTAKE + MISTAKE_PER_RANK * ranks) *
           (review->game.board.size < BOARD_MAX ? SMALL_BOARD_SHARE : 1);
}

/* A game with few large mistakes still has its worst ones to learn from. */
static float find_threshold(const Review *review, Color color)
{
    float usual = usual_threshold(review, color);
    int mistakes = 0;
    for (int number = 1; number <= review->moves; number++)
        mistakes += review_mover(review, number) == color && review_loss(review, number) >= usual;
    return mistakes < MAIN_LESSONS ? SMALLEST_MISTAKE : usual;
}

static bool loses_enough(const Review *review, int number)
{
    bool is_last_pass = number >= review->moves - 1 && review_move(review, number)->point == PASS;
    return review_loss(review, number) >=
           (is_last_pass ? LEAST_BAD_PASS : review->thresholds[review_mover(review, number)]);
}

/* Of two misses that cost about the same, the one with a reason tells the story better. */
static float claim_to_lead(const Review *review, int number)
{
    const ReviewedMove *reviewed = &review->reviewed[number];
    bool baffles =
        reviewed->scrutiny == MOVE_EXPLAINED && !reason_is_found(&reviewed->explanation.reason);
    return review_loss(review, number) * (baffles ? LESSER_LESSON : 1);
}

static int costliest_without_head(const Review *review)
{
    int worst = 0;
    for (int number = 1; number <= review->moves; number++)
        if (review->reviewed[number].head == 0 && loses_enough(review, number) &&
            (worst == 0 || claim_to_lead(review, number) > claim_to_lead(review, worst)))
            worst = number;
    return worst;
}

static void gather(Review *review, int head)
{
    Episode episode = {head, head, false};
    int mistakes = 1;
    review->reviewed[head].head = head;
    for (int number = 1; number <= review->moves; number++) {
        if (number == head || !loses_enough(review, number))
            continue;
        bool fights = episode_has_same_stones(review, head, number);
        bool repeats = review_mover(review, number) == review_mover(review, head) &&
                       review->reviewed[number].head == 0 &&
                       (fights || episode_misses_same_point(review, head, number));
        if (repeats)
            review->reviewed[number].head = head;
        if (fights || repeats) {
            episode.began = min_int(episode.began, number);
            episode.ended = max_int(episode.ended, number);
            mistakes += fights;
        }
    }
    episode.decided = episode_is_decided(review, head, episode.ended);
    review->reviewed[head].episode = mistakes > 2 ? episode : (Episode){0};
}

void findings_settle(Review *review)
{
    for (int number = 1; number <= review->moves; number++)
        review->reviewed[number].head = 0;
    for (Color color = BLACK; color <= WHITE; color++)
        review->thresholds[color] = find_threshold(review, color);
    if (review->glanced <= review->moves)
        return;
    for (int head; (head = costliest_without_head(review)) != 0;) {
        review->reviewed[head].head = head;
        if (review->reviewed[head].scrutiny == MOVE_EXPLAINED)
            gather(review, head);
    }
}

static float instructiveness(const Review *review, int number)
{
    const Explanation *explanation = &review->reviewed[number].explanation;
    float reach = reason_is_found(&explanation->reason)
                      ? fminf(1, explanation->findability / WITHIN_REACH)
                      : 0;
    return explanation->loss.points * (LESSER_LESSON + (1 - LESSER_LESSON) * reach);
}

/* While the review goes on, a mistake is listed before it has its reason. */
static bool is_shown(const Review *review, int number)
{
    const Explanation *explanation = &review->reviewed[number].explanation;
    if (review->reviewed[number].scrutiny != MOVE_EXPLAINED)
        return !review->done && review_is_checked(review, number);
    return explanation->findability >= OUT_OF_REACH || !review->in_points ||
           explanation->loss.points >=
               GRAVE_MISTAKE * usual_threshold(review, explanation->reason.color);
}

MoveNumbers findings_of_side(const Review *review, Color color)
{
    MoveNumbers list = {0};
    for (int number = 1; number <= review->moves; number++) {
        if (review->reviewed[number].head != number || review_mover(review, number) != color ||
            !is_shown(review, number))
            continue;
        int at = list.count;
        for (; at > 0 &&
               instructiveness(review, list.numbers[at - 1]) < instructiveness(review, number);
             at--)
            list.numbers[at] = list.numbers[at - 1];
        list.numbers[at] = number;
        list.count = min_int(list.count + 1, MOST_LISTED);
    }
    return list;
}

MoveNumbers findings_list(const Review *review, bool all)
{
    MoveNumbers sides[2] = {0};
    for (Color color = BLACK; color <= WHITE; color++)
        if (side_includes(review->subject, color))
            sides[color == WHITE] = findings_of_side(review, color);
    bool white_first =
        sides[0].count > 0 && sides[1].count > 0 &&
        review_loss(review, sides[1].numbers[0]) > review_loss(review, sides[0].numbers[0]);
    MoveNumbers list = {0};
    for (int turn = 0; turn < 2; turn++) {
        const MoveNumbers *side = &sides[turn != white_first];
        for (int i = 0; i < min_int(side->count, all ? MOST_LISTED : MAIN_LESSONS); i++)
            list.numbers[list.count++] = side->numbers[i];
    }
    return list;
}

bool findings_is_mistake(const Review *review, int number)
{
    if (number < 1 || review->reviewed[number].head == 0 || !review_is_checked(review, number) ||
        !side_includes(review->subject, review_mover(review, number)))
        return false;
    MoveNumbers heads = findings_of_side(review, review_mover(review, number));
    for (int i = 0; i < heads.count; i++)
        if (heads.numbers[i] == review->reviewed[number].head)
            return true;
    return false;
}

int findings_next_repeat(const Review *review, int head, int after)
{
    for (int number = after + 1; number <= review->moves; number++)
        if (number != head && review->reviewed[number].head == head &&
            review_is_checked(review, number))
            return number;
    return 0;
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
    MoveNumbers heads = findings_of_side(review, color);
    for (int i = 0; i < heads.count; i++) {
        Skill skill = reason_skill(&review->reviewed[heads.numbers[i]].explanation.reason);
        all[skill] = (SkillCost){skill, all[skill].mistakes + 1,
                                 all[skill].points + review_loss(review, heads.numbers[i])};
    }
    qsort(all, SKILL_NONE, sizeof *all, by_cost);
    int count = 0;
    for (; count < MOST_SKILLS && all[count].mistakes > 0; count++)
        costs[count] = all[count];
    return count;
}

bool findings_is_praised(const Review *review, int number)
{
    return review->reviewed[number].scrutiny == MOVE_APPRAISED &&
           review->reviewed[number].explanation.reason.bears;
}

MoveNumbers findings_best_moves(const Review *review, Color color)
{
    MoveNumbers list = {0};
    for (int number = 1; number <= review->moves && list.count < MOST_PRAISED; number++)
        if (findings_is_praised(review, number) && review_mover(review, number) == color)
            list.numbers[list.count++] = number;
    return list;
}
