/* What a review comes to: its list of mistakes, their kinds, and the best moves. */
#ifndef TENGEN_TEACH_FINDINGS_H
#define TENGEN_TEACH_FINDINGS_H

#include "teach/review_state.h"

enum { MOST_SKILLS = 3, MOST_PRAISED = 3 };

typedef struct {
    Skill skill;
    int mistakes;
    float points;
} SkillCost;

/* The review calls this once the losses are known. It merges the mistakes that miss the same
 * chance, and sets the review's final threshold. */
void findings_settle(Review *review);

bool findings_is_mistake(const Review *review, int number);

/* Fills in the numbers of the mistakes, those with most to teach first, and returns how many. */
int findings_mistakes(const Review *review, int *numbers, int limit);

/* The kinds of mistake that cost one side most, worst first. Returns how many. */
int findings_skills(const Review *review, Color color, SkillCost costs[MOST_SKILLS]);

/* The numbers of one side's best moves, in the order of the game. Returns how many. */
int findings_best_moves(const Review *review, Color color, int numbers[MOST_PRAISED]);

#endif
