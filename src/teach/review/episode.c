#include "teach/review/episode.h"

/* Of the stones' mean ownership, out of 2, for a move to have put them at stake. */
#define LEAST_SWING 0.4F
#define SETTLED 0.5F

enum {
    FEWEST_STANDING = 3, /* at least this part of the stones must be on the board */
    LONGEST_LULL = 20,   /* moves between two misses of the same point */
    MOVES_TO_SETTLE = 4,
};

static const Reason *reason_at(const Review *review, int number)
{
    return &review->reviewed[number].explanation.reason;
}

/* The head's stakes that stood before another move. Returns how many, or 0 if they are too few. */
static int find_standing(const Review *review, int head, int number, PointSet *standing)
{
    int all = 0;
    int count = 0;
    *standing = (PointSet){0};
    FOR_EACH_POINT (point, review->game.board.size) {
        if (!reason_at(review, head)->stakes.has[point])
            continue;
        standing->has[point] =
            review->glances[number - 1].colors[point] == review->glances[head].colors[point];
        count += standing->has[point];
        all++;
    }
    return FEWEST_STANDING * count >= all ? count : 0;
}

/* Black's. */
static float mean_ownership(const Review *review, int position, const PointSet *points)
{
    int sum = 0;
    int count = 0;
    FOR_EACH_POINT (point, review->game.board.size) {
        sum += points->has[point] ? review->glances[position].ownership[point] : 0;
        count += points->has[point];
    }
    return (float)sum / (float)(OWNERSHIP_ONE * max_int(1, count));
}

bool episode_has_same_stones(const Review *review, int head, int number)
{
    PointSet standing;
    int count = find_standing(review, head, number, &standing);
    int shared = 0;
    int its_own = 0;
    FOR_EACH_POINT (point, review->game.board.size) {
        its_own += reason_at(review, number)->stakes.has[point];
        shared += reason_at(review, number)->stakes.has[point] && standing.has[point];
    }
    if (count == 0 || its_own > 0)
        return count > 0 && 2 * shared >= min_int(count, its_own) &&
               FEWEST_STANDING * shared >= max_int(count, its_own);
    float swing =
        mean_ownership(review, number - 1, &standing) - mean_ownership(review, number, &standing);
    return !claim_is_of_area(reason_at(review, number)->claim) &&
           swing * (float)color_sign(review_mover(review, number)) >= LEAST_SWING;
}

static bool names_stones(const Reason *reason)
{
    return reason->own.count + reason->enemy.count > 0;
}

bool episode_misses_same_point(const Review *review, int head, int number)
{
    const Reason *reason = reason_at(review, head);
    const Reason *other = reason_at(review, number);
    return review_is_checked(review, number) && reason->better != PASS &&
           !(names_stones(reason) && names_stones(other)) &&
           review->reviewed[number].explanation.loss.better.moves[0] == reason->better &&
           max_int(head - number, number - head) <= LONGEST_LULL;
}

bool episode_is_decided(const Review *review, int head, int number)
{
    const PointSet *stakes = &reason_at(review, head)->stakes;
    float last = mean_ownership(review, review->moves, stakes);
    bool settled = fabsf(last) >= SETTLED && number < review->moves - 1 &&
                   last * (float)color_sign(review_mover(review, number)) < 0;
    for (int position = number + MOVES_TO_SETTLE; settled && position < review->moves; position++)
        settled = mean_ownership(review, position, stakes) * last > 0;
    return settled;
}
