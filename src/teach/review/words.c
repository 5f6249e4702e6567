#include "teach/review/words.h"

enum { MOST_NAMED_REPEATS = 5 };

static const Explanation *explanation_at(const Review *review, int number)
{
    return &review->reviewed[number].explanation;
}

void review_words_loss(const Review *review, int number, Text *text)
{
    explanation_describe_loss(explanation_at(review, number), review->in_points, text);
}

/* Adds "moves 12, 14 and 20", and returns how many there are. */
static int add_repeats(const Review *review, int head, Text *text)
{
    int count = 0;
    for (int number = 0; (number = findings_next_repeat(review, head, number)) != 0;)
        count++;
    int named = count > MOST_NAMED_REPEATS + 1 ? MOST_NAMED_REPEATS : count;
    for (int i = 0, number = 0; i < named; i++) {
        number = findings_next_repeat(review, head, number);
        text_printf(text,
                    i == 0          ? PLURAL(count, "move %d", "moves %d")
                    : i + 1 < count ? ", %d"
                                    : " and %d",
                    review->reviewed[number].shown);
    }
    if (named < count)
        text_printf(text, " and %d more", count - named);
    return count;
}

static void add_episode(const Review *review, int head, Text *text)
{
    Episode episode = review->reviewed[head].episode;
    text_printf(text,
                episode.began == head ? " A fight began here"
                                      : " This is part of a fight that began at move %d",
                review->reviewed[episode.began].shown);
    if (!episode.decided)
        text_printf(text, ", and the advantage in it changed hands until move %d.",
                    review->reviewed[episode.ended].shown);
    else if (episode.ended == head)
        text_add(text, ", and this mistake decided it.");
    else
        text_printf(text, ", and %s's mistake at move %d decided it.",
                    color_name(review_mover(review, episode.ended)),
                    review->reviewed[episode.ended].shown);
}

static void add_story(const Review *review, int head, Text *text)
{
    const Reason *reason = &explanation_at(review, head)->reason;
    bool is_fight = review->reviewed[head].episode.began > 0;
    Text moves = {0};
    int repeats = add_repeats(review, head, &moves);
    if (is_fight)
        add_episode(review, head, text);
    if (repeats > 0 && !is_fight && reason->own.count + reason->enemy.count == 0 &&
        reason->fault != FAULT_ADDS_TO_DEAD)
        text_printf(text, " %s missed %s also at %s.", color_name(reason->color),
                    point_name(reason->better).text, moves.bytes);
    else if (repeats > 0)
        text_printf(text, " %s went wrong over the same stones also at %s.",
                    color_name(reason->color), moves.bytes);
    if (is_fight && reason_skill(reason) != SKILL_NONE)
        text_printf(text, " Remember: %s", remedy_of(reason_skill(reason))->maxim);
    text_free(&moves);
}

void review_words_reason(const Review *review, int number, Text *text)
{
    int head = review->reviewed[number].head;
    explanation_describe(explanation_at(review, number), text);
    if (head == number)
        add_story(review, head, text);
    else if (head != 0)
        text_printf(text, " This belongs with move %d.", review->reviewed[head].shown);
}

void review_words_merit(const Review *review, int number, Text *text)
{
    const Reason *reason = &explanation_at(review, number)->reason;
    reason_describe_better(reason, text);
    if (reason->tactic.kind != TACTIC_NONE &&
        (reason->claim == CLAIM_BIGGER_AREA || reason->claim == CLAIM_BETTER_POINT))
        text_printf(text, ", and gains ground %s", place_name(reason->better, reason->size));
}

static void add_skills(const Review *review, Color color, Text *text)
{
    SkillCost costs[MOST_SKILLS];
    int count = findings_skills(review, color, costs);
    if (count > 0)
        text_printf(text, "What cost %s most:\n", color_name(color));
    for (int i = 0; i < count; i++) {
        const Remedy *remedy = remedy_of(costs[i].skill);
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
                    remedy_lesson(costs[i].skill, review->ranks[color]), remedy->puzzles);
    }
}

static void add_best_moves(const Review *review, Color color, Text *text)
{
    MoveNumbers best = findings_best_moves(review, color);
    if (best.count > 0)
        text_printf(text, PLURAL(best.count, "%s's best move:\n", "%s's best moves:\n"),
                    color_name(color));
    for (int i = 0; i < best.count; i++) {
        int number = best.numbers[i];
        const MoveLoss *tempting = &explanation_at(review, number)->loss;
        text_printf(text, "  %s at move %d, which ",
                    point_name(review_move(review, number)->point).text,
                    review->reviewed[number].shown);
        review_words_merit(review, number, text);
        text_printf(text,
                    tempting->played == PASS || !review->in_points
                        ? ".\n"
                        : ". %s would have lost about %.0f points.\n",
                    point_name(tempting->played).text, (double)tempting->points);
    }
}

static void add_departure(const Review *review, const Departure *departure, Text *text)
{
    float loss = review_loss(review, departure->number);
    departure_describe(departure, text);
    if (departure->number >= review->read || !review->in_points)
        return;
    if (loss >= SMALLEST_MISTAKE)
        text_printf(text, " It mattered: it cost about %.0f points.", (double)loss);
    else
        text_add(text, loss >= SMALLEST_MISTAKE / 2 ? " It cost only a point or two."
                                                    : " It cost little or nothing.");
}

static const Departure *departure_at(const Review *review, int number)
{
    for (int i = 0; i < review->departures.count; i++) {
        const Departure *departure = &review->departures.list[i];
        if (departure->number == number && side_includes(review->subject, departure->mover))
            return departure;
    }
    return NULL;
}

bool review_words_departure(const Review *review, int number, Text *text)
{
    const Departure *departure = departure_at(review, number);
    if (departure) {
        text_add_space(text);
        add_departure(review, departure, text);
    }
    return departure != NULL;
}

void review_words_usual(const Review *review, int number, Text *text)
{
    const Departure *departure = departure_at(review, number);
    if (departure) {
        text_add(text, departure->size == JOSEKI_SIZE ? " Joseki is" : " Usual is");
        departure_add_usual(departure, text);
    }
}

static void add_departures(const Review *review, Color color, Text *text)
{
    bool is_first = true;
    for (const Departure *at = review->departures.list;
         at < review->departures.list + review->departures.count; at++) {
        if (at->mover != color)
            continue;
        if (is_first)
            text_printf(text, "%s's opening:\n", color_name(color));
        is_first = false;
        text_printf(text, "  At move %d, ", review->reviewed[at->number].shown);
        add_departure(review, at, text);
        text_add_char(text, '\n');
    }
}

void review_words_summary(const Review *review, Text *text)
{
    for (Color color = BLACK; color <= WHITE && review->done; color++) {
        if (side_includes(review->subject, color)) {
            add_skills(review, color, text);
            add_best_moves(review, color, text);
            add_departures(review, color, text);
        }
    }
}

static void add_mistake(const Review *review, int number, bool with_lines, Text *text)
{
    const Explanation *explanation = explanation_at(review, number);
    text_printf(text, "Move %d: ", review->reviewed[number].shown);
    review_words_loss(review, number, text);
    text_add(text, "\n  ");
    review_words_reason(review, number, text);
    for (int better = 0; better < 2 && with_lines && reason_is_found(&explanation->reason);
         better++) {
        text_add(text, "\n  ");
        explanation_add_line(explanation, better, text);
    }
    text_add_char(text, '\n');
}

static void add_side(const Review *review, Color color, ReportExtent extent, Text *text)
{
    MoveNumbers list = findings_of_side(review, color);
    const char *name = color_name(color);
    if (list.count == 0 && review->done)
        text_printf(text, "No move of %s's loses much.\n", name);
    for (int i = 0; i < list.count && (i < MAIN_LESSONS || extent != REPORT_MAIN_LESSONS); i++) {
        if (i == 0)
            text_printf(text, PLURAL(list.count, "%s's main lesson:\n", "%s's main lessons:\n"),
                        name);
        else if (i == MAIN_LESSONS)
            text_printf(text,
                        PLURAL(list.count - i, "%s's other mistake:\n", "%s's other mistakes:\n"),
                        name);
        add_mistake(review, list.numbers[i], extent == REPORT_WITH_LINES, text);
    }
}

void review_words_report(const Review *review, ReportExtent extent, Text *text)
{
    MoveNumbers all = findings_list(review, false);
    Color first = all.count > 0 ? review_mover(review, all.numbers[0]) : BLACK;
    if (!review->done)
        text_printf(text, "The review is %.0f%% done, so this may change.\n",
                    100.0 * review->progress);
    for (int turn = 0; turn < 2; turn++)
        if (side_includes(review->subject, turn ? opponent(first) : first))
            add_side(review, turn ? opponent(first) : first, extent, text);
    RankGuess guess;
    for (Color color = BLACK; color <= WHITE; color++) {
        if (review_guess_rank(review, color, &guess)) {
            rank_guess_describe(guess, color_name(color), text);
            text_add_char(text, '\n');
        }
    }
    review_words_summary(review, text);
    if (review->reviewer.cost > 0)
        text_printf(text, "Analysed with the network %s.\n", review->reviewer.name);
}
