#include "session/study/reviewing.h"

#include "base/memory.h"
#include "teach/annotate.h"
#include "teach/course/own_puzzles.h"

#include <stdlib.h>

enum { MOST_KEPT = 5 }; /* of one game's mistakes, as puzzles */

bool reviewing_start(Study *study, Color subject, Error *error)
{
    Navigator *navigator = &study->editor.navigator;
    const Game *game = study_game(study);
    NodeId here = game_node(game);
    Review review;
    reviewing_end(study);
    navigator_go_to_node(navigator, navigator_line_end(navigator));
    bool started = review_start(&review, &study->activity.profile->models, &study->analyst, game,
                                subject, error);
    if (started) {
        study->review = memory_new(1, sizeof(StudyReview));
        study->review->review = review;
        study->review->nodes = memory_new((size_t)review.moves + 1, sizeof(NodeId));
        /* In the review's copy of the line, a node's number is its place. */
        for (int number = 0; number <= review.moves; number++)
            study->review->nodes[number] = game->line[review.reviewed[number].node].node;
        study->mode = STUDY_REVIEWING;
    }
    navigator_go_to_node(navigator, here);
    return started;
}

void reviewing_end(Study *study)
{
    if (!study->review)
        return;
    review_pause(&study->review->review);
    review_free(&study->review->review);
    free(study->review->nodes);
    free(study->review);
    study->review = NULL;
    study->line.kind = LINE_NONE;
    if (study->mode == STUDY_REVIEWING)
        study->mode = STUDY_BROWSING;
}

/* With the rest of the reviewed line ahead. */
static void go_to(Study *study, int number)
{
    const StudyReview *review = study->review;
    navigator_go_to_node(&study->editor.navigator, review->nodes[review->review.moves]);
    navigator_go_to_node(&study->editor.navigator, review->nodes[number]);
    study->line.kind = LINE_NONE;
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

static void step_through_mistakes(Study *study, int step)
{
    const Review *review = &study->review->review;
    int numbers[REVIEW_MOVE_LIMIT + 1];
    int count = findings_mistakes(review, numbers, REVIEW_MOVE_LIMIT);
    /* After the last comes the summary, which stands beside any move that is no mistake. */
    numbers[count] = review->moves;
    while (findings_is_mistake(review, numbers[count]))
        numbers[count]--;
    int place = 0;
    while (place < count && numbers[place] != reviewing_number(study))
        place++;
    int next = (place + step + count + 1) % (count + 1);
    if (count == 0)
        messages_say(study_messages(study), "%s",
                     review->done ? "There are no mistakes to show." : "No mistakes so far.");
    else
        go_to(study, numbers[next]);
    if (count > 0 && next == count) {
        messages_narrate(study_messages(study), "Those are all the mistakes.");
        review_words_summary(review, messages_narration(study_messages(study)));
    }
}

/* The better line, then what the mistake allows, then the game again. */
static void show_next_line(Study *study)
{
    const Game *game = study_game(study);
    const MoveLoss *loss = &study->review->review.reviewed[reviewing_number(study)].move_loss;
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
    } else if (command.action == ACTION_GO_TO_REVIEWED) {
        go_to(study, command.argument);
    } else if (command.action == ACTION_SHOW_LINE && reviewing_is_at_mistake(study)) {
        show_next_line(study);
    } else {
        return false;
    }
    return true;
}

/* Only where stones are at stake is there one answer to find. */
static void keep_as_puzzles(Study *study)
{
    Profile *profile = study->activity.profile;
    Review *review = &study->review->review;
    int numbers[MOST_KEPT];
    Text all = {0};
    for (int i = findings_mistakes(review, numbers, MOST_KEPT); i-- > 0;) {
        const ReviewedMove *reviewed = &review->reviewed[numbers[i]];
        if (!reason_decides_stones(&reviewed->reason))
            continue;
        Text answers = {0};
        Text puzzle = {0};
        for (int k = 0; k < reviewed->move_loss.as_good.count; k++)
            text_printf(&answers, " %s", point_name(reviewed->move_loss.as_good.points[k]).text);
        review_go_before(review, numbers[i]);
        Curriculum *curriculum = profile_curriculum(profile);
        own_puzzles_write(&review->game.board, &reviewed->reason, text_string(&answers),
                          rating_nearest_rank(curriculum->level), &puzzle);
        if (curriculum_add_own(curriculum, puzzle.bytes))
            text_add(&all, puzzle.bytes);
        text_free(&answers);
        text_free(&puzzle);
    }
    Error error;
    if (all.length > 0 && profile->storage.root.bytes &&
        !own_puzzles_save(profile->storage.root.bytes, all.bytes, &error))
        messages_warn(&profile->messages, "Your mistakes are not being kept as puzzles: %s",
                      error.text);
    text_free(&all);
}

void reviewing_work(Study *study, Seconds until)
{
    StudyReview *review = study->review;
    int worst = 0;
    if (!review_work(&review->review, until)) {
        messages_note_progress(study_messages(study));
        return;
    }
    if (review->review.subject != EMPTY)
        keep_as_puzzles(study);
    if (!review->browsed && findings_mistakes(&review->review, &worst, 1))
        go_to(study, worst);
    messages_note_change(study_messages(study), CHANGE_MAJOR);
}

void reviewing_copy_annotated(const Study *study, Game *copy)
{
    game_copy(copy, study_game(study));
    game_go_to(copy, study->review->nodes[study->review->review.moves]);
    annotate(&study->review->review, copy);
}
