#include "teach/review_words.h"

#include "base/numbers.h"

#include <assert.h>

const Remedy *review_words_remedy(Skill skill)
{
    assert(skill < SKILL_NONE);
    static const Remedy remedies[SKILL_NONE] = {
        [SKILL_ATARI] = {"Overlooked atari", "Atari and escape", "escape"},
        [SKILL_ESCAPE] = {"Stones captured", "Atari and escape", "escape"},
        [SKILL_CAPTURE] = {"Missed captures", "Driving and double atari", "capture"},
        [SKILL_LADDER] = {"Ladders", "Ladders", "ladder"},
        [SKILL_CUT] = {"Cuts", "Connecting and cutting", "tesuji"},
        [SKILL_RACE] = {"Capturing races", "Capturing races", "race"},
        [SKILL_LIVE] = {"Groups that died", "Two eyes", "live"},
        [SKILL_KILL] = {"Missed kills", "Vital points", "kill"},
        [SKILL_DEAD_STONES] = {"Moves among dead stones", "Dead stones and counting", "kill"},
        [SKILL_WEAK_GROUPS] = {"Weak groups", "Attack and defence", NULL},
        [SKILL_BORDERS] = {"Open borders", "The endgame", "endgame"},
        [SKILL_SIZE] = {"Small moves", "Corners, sides and centre", "endgame"},
    };
    return &remedies[skill];
}

static const char *unit(const Review *review)
{
    return review->in_points ? " points" : "% of the chance";
}

void review_words_loss(const Review *review, int number, Text *text)
{
    const Node *node = review_move(review, number);
    const MoveLoss *move_loss = &review->reviewed[number].move_loss;
    text_printf(text, "%s %s loses %.1f%s; better is %s.", color_name((Color)node->mover),
                point_name(node->point).text, (double)move_loss->points, unit(review),
                point_name(move_loss->better.moves[0]).text);
}

void review_words_reason(const Review *review, int number, Text *text)
{
    const ReviewedMove *reviewed = &review->reviewed[number];
    if (reviewed->reason.kind == REASON_UNKNOWN)
        return;
    reason_describe(&reviewed->reason, text);
    const RepeatedMiss *misses = &reviewed->misses;
    int named = min_int(misses->count - 1, MOST_NAMED_MISSES);
    if (named <= 0)
        return;
    text_printf(text, " %s missed ",
                misses->by_both ? "The two sides" : color_name(reviewed->reason.color));
    if (reason_finds_move_useless(&reviewed->reason))
        text_printf(text, "the chance around %s ", point_name(reviewed->reason.better).text);
    else
        text_add(text, "this chance ");
    if (misses->count - 1 > named)
        text_printf(text, "%d times, ", misses->count);
    text_printf(text, "also at move%s ", plural(named));
    for (int i = 0; i < named; i++)
        text_printf(text, "%d%s", misses->others[i],
                    i + 2 < named   ? ", "
                    : i + 1 < named ? " and "
                                    : ".");
}

static void add_skills(const Review *review, Color color, Text *text)
{
    SkillCost costs[MOST_SKILLS];
    int count = findings_skills(review, color, costs);
    if (count > 0)
        text_printf(text, "What cost %s most:\n", color_name(color));
    for (int i = 0; i < count; i++) {
        const Remedy *remedy = review_words_remedy(costs[i].skill);
        text_printf(text, "  %s: %.0f%s in %d move%s. See the lesson \"%s\"", remedy->name,
                    (double)costs[i].points, unit(review), costs[i].mistakes,
                    plural(costs[i].mistakes), remedy->lesson);
        if (remedy->puzzles)
            text_printf(text, " and the %s puzzles", remedy->puzzles);
        text_add(text, ".\n");
    }
}

static void add_best_moves(const Review *review, Color color, Text *text)
{
    int numbers[MOST_PRAISED];
    int count = findings_best_moves(review, color, numbers);
    if (count > 0)
        text_printf(text, "%s's best move%s:\n", color_name(color), plural(count));
    for (int i = 0; i < count; i++) {
        const ReviewedMove *reviewed = &review->reviewed[numbers[i]];
        text_printf(text, "  %s at move %d",
                    point_name(review_move(review, numbers[i])->point).text, reviewed->shown);
        text_add(text, reviewed->tactic.kind == TACTIC_NONE ? "" : ", which ");
        tactic_describe(reviewed->tactic, text);
        text_add(text, ".\n");
    }
}

void review_words_summary(const Review *review, Text *text)
{
    for (Color color = BLACK; color <= WHITE && review->done; color++) {
        if (review->subject != opponent(color)) {
            add_skills(review, color, text);
            add_best_moves(review, color, text);
        }
    }
}

void review_words_report(const Review *review, Text *text)
{
    int numbers[REVIEW_MOVE_LIMIT];
    int count = findings_mistakes(review, numbers, REVIEW_MOVE_LIMIT);
    for (int i = 0; i < count; i++) {
        text_printf(text, "Move %d: ", review->reviewed[numbers[i]].shown);
        review_words_loss(review, numbers[i], text);
        text_add(text, review->reviewed[numbers[i]].reason.kind == REASON_UNKNOWN ? "" : "\n  ");
        review_words_reason(review, numbers[i], text);
        text_add_char(text, '\n');
    }
    if (count == 0)
        text_printf(text, "No move loses %g%s or more.\n", (double)review->threshold,
                    review->in_points ? " points" : "%");
    RankGuess guess;
    for (Color color = BLACK; color <= WHITE; color++) {
        if (review_guess_rank(review, color, &guess)) {
            rank_guess_describe(guess, color, text);
            text_add_char(text, '\n');
        }
    }
    review_words_summary(review, text);
}
