#include "session/review_session.h"

#include "base/numbers.h"
#include "record/notes.h"
#include "session/describe.h"

static void show(ReviewSession *session, int number, Showing showing)
{
    const Review *review = &session->review;
    Game *game = &session->game;
    session->number = clamp_int(number, 0, review->moves);
    session->showing = showing;
    session->activity.revision++;
    game_go_to(game, review->reviewed[session->number].node);
    if (showing == SHOWING_GAME)
        return;
    const MoveLoss *loss = &review->reviewed[session->number].move_loss;
    const Node *node = review_move(review, session->number);
    Color color = showing == SHOWING_BETTER ? (Color)node->mover : opponent((Color)node->mover);
    if (showing == SHOWING_BETTER)
        game_go_to(game, node->parent);
    session->line = showing == SHOWING_BETTER ? loss->better : loss->refutation;
    for (int i = 0; i < session->line.count; i++, color = opponent(color))
        game_play(game, color, session->line.moves[i]);
}

static void step_through_mistakes(ReviewSession *session, int step)
{
    int numbers[REVIEW_MOVE_LIMIT];
    int count = review_mistakes(&session->review, numbers, REVIEW_MOVE_LIMIT);
    int place = 0;
    while (place < count && numbers[place] != session->number)
        place++;
    if (count == 0)
        messages_say(activity_messages(&session->activity), "%s",
                     session->review.done ? "There are no mistakes to show."
                                          : "No mistakes so far.");
    else
        show(session, numbers[place == count ? 0 : (place + step + count) % count], SHOWING_GAME);
}

static int destination(const ReviewSession *session, Command command)
{
    switch (command.kind) {
    case COMMAND_STEP_BACK:
        return session->number - 1;
    case COMMAND_STEP_ON:
        return session->number + 1;
    case COMMAND_JUMP_BACK:
        return session->number - JUMP_MOVES;
    case COMMAND_JUMP_ON:
        return session->number + JUMP_MOVES;
    case COMMAND_FIRST:
        return 0;
    case COMMAND_LAST:
        return session->review.moves;
    case COMMAND_GO_TO:
        return command.argument;
    default:
        return session->number;
    }
}

bool review_session_has_lines(const ReviewSession *session)
{
    return session->showing != SHOWING_GAME || review_is_mistake(&session->review, session->number);
}

static void obey(Activity *activity, Command command)
{
    ReviewSession *session = (ReviewSession *)activity;
    session->browsed |= command.kind != COMMAND_STOP;
    if (command.kind == COMMAND_STOP)
        session->stopped = !session->stopped;
    else if (command.kind == COMMAND_PREVIOUS || command.kind == COMMAND_NEXT)
        step_through_mistakes(session, command.kind == COMMAND_NEXT ? 1 : -1);
    else if (command.kind == COMMAND_SHOW_LINE && review_session_has_lines(session))
        show(session, session->number,
             (Showing)((session->showing + 1) % (SHOWING_REFUTATION + 1)));
    else
        show(session, destination(session, command), SHOWING_GAME);
}

static bool is_working(const ReviewSession *session)
{
    return !session->review.done && !session->stopped;
}

static void work(Activity *activity, Seconds until)
{
    ReviewSession *session = (ReviewSession *)activity;
    if (!is_working(session))
        return;
    int worst = 0;
    if (!review_work(&session->review, until)) {
        messages_note_progress(activity_messages(activity));
        return;
    }
    if (!session->browsed && review_mistakes(&session->review, &worst, 1))
        show(session, worst, SHOWING_GAME);
    messages_note_change(activity_messages(activity), CHANGE_MAJOR);
}

static Wait wait(const Activity *activity)
{
    return is_working((const ReviewSession *)activity) ? WAIT_NOT : WAIT_IDLE;
}

static bool write_sgf(Activity *activity, Text *sgf)
{
    ReviewSession *session = (ReviewSession *)activity;
    Activity *study = &session->study->activity;
    study_annotate(session->study, &session->review);
    return study->type->write_sgf(study, sgf);
}

static void note_written(Activity *activity)
{
    Activity *study = &((ReviewSession *)activity)->study->activity;
    study->type->note_written(study);
}

static void close_review(Activity *activity)
{
    ReviewSession *session = (ReviewSession *)activity;
    review_free(&session->review);
    game_free(&session->game);
    if (session->owns_study)
        activity_free(&session->study->activity);
}

static const ActivityType type = {.kind = ACTIVITY_REVIEW,
                                  .obey = obey,
                                  .work = work,
                                  .wait = wait,
                                  .write_sgf = write_sgf,
                                  .note_written = note_written,
                                  .close = close_review};

ReviewSession *review_session_open(Study *study, Color subject, Error *error)
{
    Profile *profile = study->activity.profile;
    Game line;
    Review review;
    study_copy_line(study, &line);
    if (!review_start(&review, &profile->models, &line, subject, error)) {
        game_free(&line);
        return NULL;
    }
    ReviewSession *session = activity_new(sizeof *session, &type, profile);
    session->review = review;
    session->study = study;
    session->game = line;
    activity_show(&session->activity, &session->game);
    show(session, game_move_number(&study->game), SHOWING_GAME);
    return session;
}

ReviewSession *review_session_open_match(Profile *profile, const Match *match, Color subject,
                                         Error *error)
{
    Study *study = study_open_match(profile, match, error);
    if (!study)
        return NULL;
    ReviewSession *session = review_session_open(study, subject, error);
    if (session)
        session->owns_study = true;
    else
        activity_free(&study->activity);
    return session;
}

void review_session_copy_retry(const ReviewSession *session, Game *copy)
{
    const Review *review = &session->review;
    game_copy_line(copy, &session->game);
    /* Up to where a line branches off, the nodes of a copy have the same numbers. */
    if (session->showing == SHOWING_BETTER || review_is_mistake(review, session->number))
        game_go_to(copy, review_move(review, session->number)->parent);
    else
        game_go_to(copy, review->reviewed[session->number].node);
}

void review_session_labels(const ReviewSession *session, Label labels[POINT_LIMIT])
{
    const Review *review = &session->review;
    if (session->showing != SHOWING_GAME) {
        for (int i = session->line.count; i-- > 0;)
            labels[session->line.moves[i]] = (Label){{(char)('1' + i)}};
    } else if (review_is_mistake(review, session->number)) {
        labels[review_move(review, session->number)->point] = (Label){"?"};
        labels[review->reviewed[session->number].move_loss.better.moves[0]] = (Label){"a"};
    }
}

void review_session_prompt(const ReviewSession *session, Text *text)
{
    if (session->showing == SHOWING_BETTER) {
        text_add(text, "The better move is 1. Enter shows what the mistake allows.");
    } else if (session->showing == SHOWING_REFUTATION) {
        text_add(text, "Best play after the mistake, from 1. Enter returns to the game.");
    } else if (review_is_mistake(&session->review, session->number)) {
        review_describe(&session->review, session->number, text);
        text_add(text, " Enter shows how.");
    } else {
        text_add(text, describe_last_move(&session->game, TENSE_PAST, text) ? " " : "");
        text_add(text, is_working(session) ? "Reviewing; you can browse meanwhile."
                                           : "Down goes to the mistakes.");
    }
}
