#include "teach/review/schedule.h"

#include "teach/review/findings.h"

/* A position is searched if a glance sees the lead move by this many points on either side of it.
 */
#define LEAD_MOVES 2.5F
/* Of the loss that makes a mistake. A closer look may find more. */
#define WORTH_CHECKING 0.7F
#define WORTH_EXPLAINING 0.85F
#define WORTH_APPRAISING 1.0F /* see merit_of */

enum {
    /* These come before the search of the whole game, to have something to show at once. */
    FIRST_CHECKS = 3,
    /* For each side: so many of its costliest moves, and of its costliest heads. */
    MOVES_CHECKED = 9,
    HEADS_CHECKED = 8,
    MOVES_EXPLAINED = 4,
    APPRAISED = 2,
    FIRST_MOVES = 2, /* a glance cannot tell one first move from another */
};

static int count_scrutinised(const Review *review, Color side, Scrutiny scrutiny)
{
    int count = 0;
    for (int number = 1; number <= review->moves; number++)
        count += review->reviewed[number].scrutiny == scrutiny &&
                 side_includes(side, review_mover(review, number));
    return count;
}

static bool is_repeat(const Review *review, int number)
{
    int head = review->reviewed[number].head;
    return head != 0 && head != number;
}

static bool is_among_costliest(const Review *review, int number, int moves, int heads)
{
    for (int other = 1; other <= review->moves; other++) {
        if (review_mover(review, other) == review_mover(review, number) &&
            review_loss(review, other) > review_loss(review, number)) {
            moves--;
            heads -= !is_repeat(review, other);
        }
    }
    return moves > 0 || (heads > 0 && !is_repeat(review, number));
}

/* The costliest move that has had just this scrutiny, and deserves more; or 0. */
static int find_suspect(const Review *review, Scrutiny scrutiny)
{
    bool checks = scrutiny == MOVE_UNCHECKED;
    int found = 0;
    for (int number = 1; number <= review->moves; number++) {
        Color color = review_mover(review, number);
        float loss = review_loss(review, number);
        if (review->reviewed[number].scrutiny == scrutiny && side_includes(review->scope, color) &&
            loss >= review->thresholds[color] * (checks ? WORTH_CHECKING : WORTH_EXPLAINING) &&
            (found == 0 || loss > review_loss(review, found)) &&
            is_among_costliest(review, number, checks ? MOVES_CHECKED : MOVES_EXPLAINED,
                               checks ? HEADS_CHECKED : MOST_LISTED))
            found = number;
    }
    return found;
}

static bool lead_moves(const Review *review, int number)
{
    return number >= 1 && number <= review->moves &&
           fabsf(review->glances[number].lead - review->glances[number - 1].lead) >= LEAD_MOVES;
}

/* The built-in network's blind spots are the reason to use another, so that looks everywhere. */
static bool wants_look(const Review *review, int number)
{
    return review->reviewer.cost != 0 || number < FIRST_MOVES || lead_moves(review, number) ||
           lead_moves(review, number + 1);
}

/* In the order of the game, so that each search starts with what the last one learned. */
static int find_unsearched(const Review *review)
{
    for (int number = 0; number <= review->moves; number++)
        if (!review->reviewed[number].searched && wants_look(review, number))
            return number;
    return -1;
}

/* A best move earns more if it was not obvious, and if it punished a mistake. */
static float merit_of(const Review *review, int number)
{
    const ReviewedMove *before = &review->reviewed[number - 1];
    Point move = review_move(review, number)->point;
    if (!before->searched || before->best != move || move == PASS)
        return 0;
    return before->best_merit + (number > 1 ? review_loss(review, number - 1) / 5 : 0);
}

static int find_praiseworthy(const Review *review)
{
    int found = 0;
    float most = WORTH_APPRAISING;
    for (int number = 1; number <= review->moves; number++) {
        Color color = review_mover(review, number);
        if (review->reviewed[number].scrutiny == MOVE_UNCHECKED &&
            side_includes(review->scope, color) && merit_of(review, number) > most &&
            count_scrutinised(review, color, MOVE_APPRAISED) < APPRAISED) {
            most = merit_of(review, number);
            found = number;
        }
    }
    return found;
}

ReviewTask schedule_next(const Review *review)
{
    if (review->glanced <= review->moves)
        return (ReviewTask){TASK_GLANCE, review->glanced};
    if (!review->ranked && !review->growing)
        return (ReviewTask){TASK_RANKS, 0};
    int unchecked = find_suspect(review, MOVE_UNCHECKED);
    int unexplained = find_suspect(review, MOVE_CHECKED);
    int unsearched = find_unsearched(review);
    bool shows_nothing = count_scrutinised(review, EMPTY, MOVE_EXPLAINED) == 0;
    bool checks_first =
        shows_nothing && count_scrutinised(review, EMPTY, MOVE_CHECKED) < FIRST_CHECKS;
    if (unchecked && (checks_first || unsearched < 0))
        return (ReviewTask){TASK_CHECK, unchecked};
    if (unexplained && (shows_nothing || unsearched < 0))
        return (ReviewTask){TASK_EXPLAIN, unexplained};
    if (unsearched >= 0)
        return (ReviewTask){TASK_LOOK, unsearched};
    int praiseworthy = review->growing ? 0 : find_praiseworthy(review);
    return (ReviewTask){praiseworthy ? TASK_APPRAISE : TASK_NONE, praiseworthy};
}

float schedule_progress(const Review *review)
{
    float positions = (float)review->moves + 1;
    if (review->glanced <= review->moves)
        return 0.05F * (float)review->glanced / positions;
    int unsearched = find_unsearched(review);
    float sides = review->scope == EMPTY ? 2 : 1;
    float explained = (float)count_scrutinised(review, EMPTY, MOVE_EXPLAINED);
    float checked = (float)count_scrutinised(review, EMPTY, MOVE_CHECKED) + explained;
    float looks = review->reviewer.cost == 0 ? 0.2F : 0.35F;
    float comparisons = 0.3F * fminf(1, checked / (sides * (MOVES_CHECKED + MOVES_EXPLAINED))) +
                        0.7F * fminf(1, explained / (sides * (MOST_LISTED + 2)));
    return 0.05F + looks * (unsearched < 0 ? 1 : (float)unsearched / positions) +
           (0.9F - looks) * comparisons;
}
