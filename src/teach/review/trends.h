/* What all of one person's reviewed games show. Nothing is claimed from too few. */
#ifndef TENGEN_TEACH_REVIEW_TRENDS_H
#define TENGEN_TEACH_REVIEW_TRENDS_H

#include "storage/settings.h"
#include "teach/review/shelf.h"

enum {
    FEWEST_GAMES = 3,
    FEWEST_FOR_SKILLS = 5,
    FEWEST_MISTAKES = 3,
    MOST_PERIODS = 24,
    MOST_KINDS = 5,
    MOST_EXAMPLES = 20
};

/* One side of a reviewed game. */
typedef struct {
    const ReviewSummary *game;
    Color color;
} OwnSide;

typedef enum { TREND_TOO_FEW, TREND_UNCLEAR, TREND_SHRINKING, TREND_GROWING } Trend;

typedef enum { FINDING_PART, FINDING_SKILL, FINDING_RANK } FindingKind;

typedef struct {
    FindingKind kind;
    int size;      /* of the board, for a part of the game */
    GamePart part; /* likewise */
    Skill skill;
    int games, mistakes;
    float value; /* points a move for a part; points a game for a skill; or a Rank */
    Trend trend;
    int period_count; /* its course: the value in runs of about as many games each, oldest first */
    float periods[MOST_PERIODS];
} Finding;

typedef struct {
    Summaries summaries;
    OwnSide *sides; /* in the order of play */
    int side_count;
    RankGuess rank;
    Finding *findings; /* the rank, the parts of the game on each size, and the costliest skills */
    int finding_count;
} Trends;

/* Over the `latest` so many reviews. The person is `player`, or for NULL whoever the settings name,
 * and has also played the games that were played here, unless `player` is someone else. */
void trends_read(Trends *trends, const Shelf *shelf, const Settings *settings, const char *player,
                 size_t latest);
void trends_free(Trends *trends);

typedef struct {
    OwnSide side;
    const MistakeSummary *mistake; /* NULL for a game as a whole */
} Example;

/* The costliest mistakes behind a finding, or for the rank the latest games. Returns how many. */
int trends_examples(const Trends *trends, const Finding *finding, Example examples[MOST_EXAMPLES]);

#endif
