#include "session/study/reviewing.h"

#include "base/memory.h"
#include "session/common/reviews.h"
#include "teach/review/annotate.h"

#include <stdlib.h>

/* With the rest of the reviewed line ahead. */
static void go_to(Study *study, int number)
{
    const StudyReview *review = study->review;
    navigator_go_to_node(&study->editor.navigator, review->nodes[review->review.moves]);
    navigator_go_to_node(&study->editor.navigator, review->nodes[number]);
    study->line.kind = LINE_NONE;
}

static void conclude(Study *study)
{
    StudyReview *review = study->review;
    MoveNumbers mistakes = reviewing_mistakes(study);
    reviews_conclude(study->activity.profile, &review->review);
    if (!review->browsed && mistakes.count > 0)
        go_to(study, mistakes.numbers[0]);
    messages_note_change(study_messages(study), CHANGE_MAJOR);
}

static void adopt(Study *study, const Review *started, ReviewChoice choice)
{
    const Game *game = study_game(study);
    Shelf shelf = reviews_shelf(study->activity.profile);
    StudyReview *review = study->review = memory_new(1, sizeof *review);
    review->review = *started;
    review->review.own = choice.own;
    review->keep_at = clock_now() + KEEPING_INTERVAL;
    review->nodes = memory_new((size_t)started->moves + 1, sizeof(NodeId));
    /* In the review's copy of the line, a node's number is its place. */
    for (int number = 0; number <= started->moves; number++)
        review->nodes[number] = game->line[started->reviewed[number].node].node;
    shelf_recall(&shelf, &review->review, game, choice.as_stored);
    study->mode = STUDY_REVIEWING;
}

bool reviewing_start(Study *study, ReviewChoice choice, Error *error)
{
    Navigator *navigator = &study->editor.navigator;
    NodeId here = game_node(study_game(study));
    ReviewTerms terms = reviews_terms(study->activity.profile, choice.subject, choice.rank);
    Review review;
    terms.analyst = &study->analyst;
    reviewing_end(study);
    navigator_go_to_node(navigator, navigator_line_end(navigator));
    bool started = review_start(&review, terms, study_game(study), error);
    if (started)
        adopt(study, &review, choice);
    navigator_go_to_node(navigator, here);
    if (started && study->review->review.done)
        conclude(study);
    return started;
}

void reviewing_end(Study *study)
{
    if (!study->review)
        return;
    reviews_keep(study->activity.profile, &study->review->review);
    review_free(&study->review->review);
    free(study->review->nodes);
    free(study->review);
    study->review = NULL;
    study->line.kind = LINE_NONE;
    study->told.reviewed = false;
    if (study->mode == STUDY_REVIEWING)
        study->mode = STUDY_BROWSING;
}

static bool is_reviewed(const Study *study, const Step *step)
{
    return step->number <= study->review->review.moves &&
           study->review->nodes[step->number] == step->node;
}

void reviewing_return(Study *study)
{
    const Game *game = study_game(study);
    const Step *step = &game->line[game->length - 1];
    while (step > game->line && !is_reviewed(study, step))
        step--;
    go_to(study, step->number);
    study->mode = STUDY_REVIEWING;
}

int reviewing_number(const Study *study)
{
    const Game *game = study_game(study);
    const Step *step = &game->line[game->length - 1];
    return study->review && is_reviewed(study, step) ? step->number : -1;
}

bool reviewing_is_at_mistake(const Study *study)
{
    return study->review && findings_is_mistake(&study->review->review, reviewing_number(study));
}

bool reviewing_is_at_best_move(const Study *study)
{
    int number = reviewing_number(study);
    return number > 0 &&
           side_includes(study->review->review.subject,
                         review_mover(&study->review->review, number)) &&
           findings_is_praised(&study->review->review, number);
}

MoveNumbers reviewing_mistakes(const Study *study)
{
    return findings_list(&study->review->review, study->review->lists_all);
}

int reviewing_count_unlisted(const Study *study)
{
    return findings_list(&study->review->review, true).count - reviewing_mistakes(study).count;
}

/* After the last comes the summary, which stands beside any move that is no mistake. */
static void go_to_summary(Study *study)
{
    const Review *review = &study->review->review;
    Messages *messages = study_messages(study);
    int number = review->moves;
    while (findings_is_mistake(review, number))
        number--;
    go_to(study, number);
    messages_narrate(messages, reviewing_count_unlisted(study) > 0
                                   ? "Those are the main lessons; {more_mistakes} adds the rest."
                                   : "Those are all the mistakes.");
    review_words_summary(review, messages_narration(messages));
}

static void step_through_mistakes(Study *study, int step)
{
    const Review *review = &study->review->review;
    MoveNumbers list = reviewing_mistakes(study);
    int number = reviewing_number(study);
    int place = 0;
    while (place < list.count &&
           (number < 0 || list.numbers[place] != review->reviewed[number].head))
        place++;
    int next = (place + step + list.count + 1) % (list.count + 1);
    if (list.count == 0)
        messages_say(study_messages(study), "%s",
                     review->done ? "There are no mistakes to show." : "No mistakes so far.");
    else if (next < list.count)
        go_to(study, list.numbers[next]);
    else
        go_to_summary(study);
}

static void list_more(Study *study)
{
    StudyReview *review = study->review;
    Messages *messages = study_messages(study);
    if (!review->lists_all && reviewing_count_unlisted(study) == 0) {
        messages_say(messages, "There are no more mistakes to list.");
        return;
    }
    review->lists_all = !review->lists_all || messages->face->narrated;
    review_words_report(&review->review, REPORT_ALL, messages_narration(messages));
}

/* The better line, then what the mistake allows, then the game again. */
static void show_next_line(Study *study)
{
    const Game *game = study_game(study);
    const MoveLoss *loss =
        &study->review->review.reviewed[reviewing_number(study)].explanation.loss;
    if (study->line.kind == LINE_REFUTATION) {
        study->line.kind = LINE_NONE;
    } else if (study->line.kind == LINE_BETTER) {
        shown_line_start(&study->line, LINE_REFUTATION, &game->board, loss->refutation.moves,
                         loss->refutation.count);
    } else {
        Color mover = (Color)game->tree.nodes[game_node(game)].mover;
        navigator_rewind(&study->editor.navigator, game->length - 1);
        Board before = game->board;
        navigator_step_on(&study->editor.navigator);
        before.to_move = mover;
        shown_line_start(&study->line, LINE_BETTER, &before, loss->better.moves,
                         loss->better.count);
    }
}

bool reviewing_handle(Study *study, Command command)
{
    StudyReview *review = study->review;
    review->browsed |= command.action != ACTION_STOP && command.action != ACTION_ANALYSE;
    if (command.action == ACTION_STOP) {
        review->stopped = !review->stopped;
        review_pause(&review->review);
    } else if (command.action == ACTION_PREVIOUS || command.action == ACTION_NEXT) {
        step_through_mistakes(study, command.action == ACTION_NEXT ? 1 : -1);
    } else if (command.action == ACTION_MORE_MISTAKES) {
        list_more(study);
    } else if (command.action == ACTION_GO_TO_REVIEWED) {
        go_to(study, clamp_int(command.argument, 0, review->review.moves));
    } else if (command.action == ACTION_SHOW_LINE && reviewing_is_at_mistake(study)) {
        show_next_line(study);
    } else {
        return false;
    }
    return true;
}

void reviewing_work(Study *study, Seconds until)
{
    StudyReview *review = study->review;
    if (review_work(&review->review, until)) {
        conclude(study);
        return;
    }
    messages_note_progress(study_messages(study));
    if (clock_now() >= review->keep_at) {
        reviews_keep(study->activity.profile, &review->review);
        review->keep_at = clock_now() + KEEPING_INTERVAL;
    }
}

void reviewing_copy_annotated(const Study *study, Game *copy)
{
    game_copy(copy, study_game(study));
    game_go_to(copy, study->review->nodes[study->review->review.moves]);
    annotate(&study->review->review, copy);
}
