#include "teach/review_words.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/template.h"

#include <assert.h>

const Remedy *review_words_remedy(Skill skill)
{
    assert(skill < SKILL_NONE);
    static const Remedy remedies[SKILL_NONE] = {
        [SKILL_ATARI] = {"Overlooked atari", "Atari and escape", "escape", NULL},
        [SKILL_ESCAPE] = {"Stones captured", "Atari and escape", "escape", NULL},
        [SKILL_CAPTURE] = {"Missed captures", "Driving and double atari", "capture", NULL},
        [SKILL_LADDER] = {"Ladders", "Ladders", "ladder", NULL},
        [SKILL_CUT] = {"Cuts", "Connecting and cutting", "tesuji", NULL},
        [SKILL_RACE] = {"Capturing races", "Capturing races", "race", NULL},
        [SKILL_LIVE] = {"Groups that died", "Two eyes", "live", NULL},
        [SKILL_KILL] = {"Missed kills", "Vital points", "kill", NULL},
        [SKILL_DEAD_STONES] = {"Moves among dead stones", "Dead stones and counting", "kill", NULL},
        [SKILL_WEAK_GROUPS] = {"Weak groups", "Attack and defence", NULL, "Two eyes"},
        [SKILL_BORDERS] = {"Open borders", "The endgame", "endgame", "When a game is over"},
        [SKILL_SIZE] = {"Small moves", "Corners, sides and centre", "endgame", NULL},
    };
    return &remedies[skill];
}

void review_words_loss(const Review *review, int number, Text *text)
{
    const Node *node = review_move(review, number);
    const MoveLoss *move_loss = &review->reviewed[number].move_loss;
    text_printf(text,
                review->in_points ? "%s %s loses %.1f points; better is %s."
                                  : "%s %s loses %.1f%% of the chance; better is %s.",
                color_name((Color)node->mover), point_name(node->point).text,
                (double)move_loss->points, point_name(move_loss->better.moves[0]).text);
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
    /* By whether the chance needs its place named, and whether some of the misses are not listed.
     */
    static const char *const sentences[2][2] = {
        {" {who} missed this chance also at {moves}.",
         " {who} missed this chance {count} times, also at {moves}."},
        {" {who} missed the chance around {point} also at {moves}.",
         " {who} missed the chance around {point} {count} times, also at {moves}."}};
    Text moves = {0};
    for (int i = 0; i < named; i++)
        text_printf(&moves,
                    i == 0          ? PLURAL(named, "move %d", "moves %d")
                    : i + 1 < named ? ", %d"
                                    : " and %d",
                    misses->others[i]);
    PointName point = point_name(reviewed->reason.better);
    NumberName count = number_digits(misses->count);
    const Filling fillings[] = {
        {"who", misses->by_both ? "The two sides" : color_name(reviewed->reason.color)},
        {"point", point.text},
        {"count", count.text},
        {"moves", moves.bytes}};
    template_fill(
        text, sentences[reason_finds_move_useless(&reviewed->reason)][misses->count - 1 > named],
        fillings, COUNT_OF(fillings));
    text_free(&moves);
}

static void add_skills(const Review *review, Color color, Text *text)
{
    SkillCost costs[MOST_SKILLS];
    int count = findings_skills(review, color, costs);
    if (count > 0)
        text_printf(text, "What cost %s most:\n", color_name(color));
    for (int i = 0; i < count; i++) {
        const Remedy *remedy = review_words_remedy(costs[i].skill);
        int moves = costs[i].mistakes;
        text_printf(text,
                    review->in_points ? PLURAL(moves, "  %s: %.0f points in %d move. ",
                                               "  %s: %.0f points in %d moves. ")
                                      : PLURAL(moves, "  %s: %.0f%% of the chance in %d move. ",
                                               "  %s: %.0f%% of the chance in %d moves. "),
                    remedy->name, (double)costs[i].points, moves);
        text_printf(text,
                    remedy->puzzles ? "See the lesson \"%s\" and the %s puzzles.\n"
                                    : "See the lesson \"%s\".\n",
                    remedy->lesson, remedy->puzzles);
    }
}

static void add_best_moves(const Review *review, Color color, Text *text)
{
    int numbers[MOST_PRAISED];
    int count = findings_best_moves(review, color, numbers);
    if (count > 0)
        text_printf(text, PLURAL(count, "%s's best move:\n", "%s's best moves:\n"),
                    color_name(color));
    for (int i = 0; i < count; i++) {
        const ReviewedMove *reviewed = &review->reviewed[numbers[i]];
        Text tactic = {0};
        tactic_describe(reviewed->tactic, &tactic);
        text_printf(text, tactic.length > 0 ? "  %s at move %d, which %s.\n" : "  %s at move %d.\n",
                    point_name(review_move(review, numbers[i])->point).text, reviewed->shown,
                    tactic.bytes);
        text_free(&tactic);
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
        text_printf(text,
                    review->in_points ? "No move loses %g points or more.\n"
                                      : "No move loses %g%% or more.\n",
                    (double)review->threshold);
    RankGuess guess;
    for (Color color = BLACK; color <= WHITE; color++) {
        if (review_guess_rank(review, color, &guess)) {
            rank_guess_describe(guess, color_name(color), text);
            text_add_char(text, '\n');
        }
    }
    review_words_summary(review, text);
    const Analysis *analysis = review->analyst->analysis;
    if (analysis && analysis->evaluator->name)
        text_printf(text, "Analysed with the network %s.\n", analysis->evaluator->name);
}
