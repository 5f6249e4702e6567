#include "session/study/guessing.h"

#define SECONDS_A_MOVE 0.6
#define AS_GOOD_WITHIN 1.0F /* points */

enum { VALUATIONS_A_SECOND = 3 };

static const Node *next_node(const Study *study)
{
    NodeId next = navigator_next(&study->editor.navigator);
    return next == NO_NODE ? NULL : &study_game(study)->tree.nodes[next];
}

bool guessing_is_over(const Study *study)
{
    return !next_node(study);
}

static void go_to_own_turn(Study *study)
{
    while (next_node(study) && next_node(study)->mover != study->guessing.color)
        navigator_step_on(&study->editor.navigator);
}

void guessing_start(Study *study, Color color)
{
    if (guessing_is_over(study)) {
        messages_say(study_messages(study), "No moves follow. Go back to where you want to begin.");
        return;
    }
    guessing_stop(study);
    study->guessing =
        (Guessing){.color = color == EMPTY ? study_game(study)->board.to_move : color};
    study->mode = STUDY_GUESSING;
    go_to_own_turn(study);
}

void guessing_stop(Study *study)
{
    if (study->guessing.valuing)
        analyst_stop(&study->analyst);
    study->guessing.valuing = 0;
    study->mode = STUDY_BROWSING;
}

static void conclude(Study *study, GuessVerdict verdict)
{
    Guessing *guessing = &study->guessing;
    guessing->verdict = verdict;
    guessing->valuing = 0;
    guessing->asked++;
    guessing->same += verdict == GUESS_SAME;
    guessing->as_good += verdict == GUESS_AS_GOOD;
    navigator_step_on(&study->editor.navigator);
    go_to_own_turn(study);
    messages_note_change(study_messages(study), CHANGE_MAJOR);
}

void guessing_guess(Study *study, Point guess)
{
    Guessing *guessing = &study->guessing;
    if (guessing_is_over(study) || guessing->valuing)
        return;
    Point played = next_node(study)->point;
    Ruling ruling = guess == NO_POINT || guess == played
                        ? (Ruling){MOVE_LEGAL, 0}
                        : game_check(study_game(study), guessing->color, guess);
    if (ruling.legality != MOVE_LEGAL) {
        Error why;
        ruling_explain(ruling, guess, &why);
        messages_warn(study_messages(study), "%s", why.text);
        return;
    }
    guessing->guess = guess;
    guessing->played = played;
    guessing->loss = 0;
    guessing->asked_analyst = false;
    if (guess == played || guess == NO_POINT)
        conclude(study, guess == played ? GUESS_SAME : GUESS_SKIPPED);
    else if (game_check(study_game(study), guessing->color, played).legality != MOVE_LEGAL)
        conclude(study, GUESS_WORSE);
    else
        guessing->valuing = 1;
}

void guessing_do_without_value(Study *study)
{
    if (study->guessing.valuing)
        conclude(study, GUESS_SKIPPED);
}

void guessing_work(Study *study, Seconds until)
{
    Guessing *guessing = &study->guessing;
    Analyst *analyst = &study->analyst;
    const Game *game = study_game(study);
    if (!guessing->asked_analyst) {
        analyst_start(analyst, game, guessing->color,
                      guessing->valuing == 1 ? guessing->guess : guessing->played,
                      analysis_pace(&study->activity.profile->models.evaluator, game->board.size,
                                    VALUATIONS_A_SECOND));
        guessing->started = clock_now();
        guessing->asked_analyst = true;
    }
    while (analyst_step(analyst) == ANALYST_WORKING && clock_now() < until)
        continue;
    if (!analyst_has_report(analyst) ||
        (analyst->state != ANALYST_IDLE && clock_now() < guessing->started + SECONDS_A_MOVE))
        return;
    float lead = -analyst_report(analyst)->candidates[0].lead;
    analyst_stop(analyst);
    guessing->asked_analyst = false;
    if (guessing->valuing++ == 1) {
        guessing->guess_lead = lead;
        return;
    }
    guessing->loss = lead - guessing->guess_lead;
    conclude(study, guessing->loss <= AS_GOOD_WITHIN ? GUESS_AS_GOOD : GUESS_WORSE);
}
