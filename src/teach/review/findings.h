/* What a review comes to: each side's mistakes, the fights that they belong to, and its best moves.
 */
#ifndef TENGEN_TEACH_REVIEW_FINDINGS_H
#define TENGEN_TEACH_REVIEW_FINDINGS_H

#include "teach/review/state.h"

#define SMALLEST_MISTAKE 3.0F /* points; a smaller loss is within the search's error */

/* Each is for one side. */
enum { MAIN_LESSONS = 3, MOST_LISTED = 6, MOST_SKILLS = 3, MOST_PRAISED = 2 };

typedef struct {
    int count;
    int numbers[2 * MOST_LISTED];
} MoveNumbers;

typedef struct {
    Skill skill;
    int mistakes;
    float points;
} SkillCost;

/* The review calls this whenever a loss has changed. It sets the thresholds, and gives each mistake
 * its head: the costliest of that side's that had the same stones at stake. */
void findings_settle(Review *review);

/* A side's heads, those with most to teach a player of that rank first. */
MoveNumbers findings_of_side(const Review *review, Color color);

/* The subject's: each side's main lessons, or `all`. The side with the worst move comes first. */
MoveNumbers findings_list(const Review *review, bool all);

/* Whether it is a mistake of the subject's that is listed, or is told with one that is. */
bool findings_is_mistake(const Review *review, int number);

/* The first of the other mistakes that are told with a head, after move `after`; or 0. */
int findings_next_repeat(const Review *review, int head, int after);

/* The kinds of mistake that cost one side most, worst first. Returns how many. */
int findings_skills(const Review *review, Color color, SkillCost costs[MOST_SKILLS]);

/* Whether it was a best move, and there is a reason why. */
bool findings_is_praised(const Review *review, int number);

/* One side's such moves, in the order of the game. */
MoveNumbers findings_best_moves(const Review *review, Color color);

#endif
