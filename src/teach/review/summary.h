/* What a finished review says of its two players, in little enough room that thousands are read at
 * once. */
#ifndef TENGEN_TEACH_REVIEW_SUMMARY_H
#define TENGEN_TEACH_REVIEW_SUMMARY_H

#include "teach/review/findings.h"

typedef enum { PART_OPENING, PART_MIDDLE_GAME, PART_ENDGAME } GamePart;

enum { GAME_PARTS = PART_ENDGAME + 1 };

typedef struct {
    int number, shown;
    Skill skill;
    float points;
} MistakeSummary;

/* A side that was not reviewed has no moves. */
typedef struct {
    char name[REVIEW_NAME_SIZE];
    int moves[GAME_PARTS];
    float lost[GAME_PARTS]; /* points in all */
    RankEvidence evidence;
    Rank rank; /* for which the review chose its advice */
    int mistake_count;
    MistakeSummary mistakes[MOST_LISTED];
} SideSummary;

typedef struct {
    uint64_t key;
    time_t played;
    size_t age; /* its place among the stored reviews, newest first, for games of one date */
    int size;
    Color own;
    SideSummary sides[3]; /* by Color */
} ReviewSummary;

/* By the number of moves alone, for the size of the board. */
GamePart game_part_of(int number, int size);

void summary_make(ReviewSummary *summary, const Review *review);

/* As JSON. Reading refuses what it cannot take, and leaves the key and the age alone. */
void summary_write(const ReviewSummary *summary, Text *json);
bool summary_read(ReviewSummary *summary, const char *json);

#endif
