#include "session/study/what_if.h"

#include "session/study/reviewing.h"

bool what_if_ask(Study *study)
{
    const Game *game = study_game(study);
    if (study->mode == STUDY_EDITING || study->mode == STUDY_DETAILS) {
        messages_say(study_messages(study), "Stop editing first.");
        return false;
    }
    if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study)) {
        Point played = game->tree.nodes[game_node(game)].point;
        study->activity.cursor = played == PASS ? study->activity.cursor : played;
        navigator_rewind(&study->editor.navigator, game->length - 1);
    }
    study->line.kind = LINE_NONE;
    study->mode = STUDY_TRYING;
    study->what_if.on = true;
    return true;
}

void what_if_weigh(Study *study)
{
    WhatIf *what_if = &study->what_if;
    if (!what_if->on && !study->review)
        return;
    what_if_pause(study);
    game_free(&what_if->before);
    game_copy_line(&what_if->before, study_game(study));
    game_take_back(&what_if->before);
    what_if->node = game_node(study_game(study));
    what_if->hash = study_game(study)->board.hash;
    what_if->state = WHAT_IF_WEIGHING;
}

void what_if_follow(Study *study)
{
    WhatIf *what_if = &study->what_if;
    const Game *game = study_game(study);
    what_if->on &= study->mode == STUDY_TRYING;
    if (what_if->state == WHAT_IF_NONE ||
        (study->mode == STUDY_TRYING && game_node(game) == what_if->node &&
         game->board.hash == what_if->hash))
        return;
    what_if_pause(study);
    what_if->state = WHAT_IF_NONE;
    if (study->line.kind == LINE_ANSWER)
        study->line.kind = LINE_NONE;
}

void what_if_free(Study *study)
{
    game_free(&study->what_if.before);
    explainer_free(study->what_if.explainer);
}

static Rank rank_of(const Study *study, Color color)
{
    const Rating *rating = &study->activity.profile->storage.rating;
    if (study->review && study->review->review.ranks[color] != RANK_NONE)
        return study->review->review.ranks[color];
    return rating->known ? rating_nearest_rank(rating->rank) : USUAL_RANK;
}

static void ask(Study *study)
{
    WhatIf *what_if = &study->what_if;
    const Models *models = &study->activity.profile->models;
    const Node *node = &study_game(study)->tree.nodes[what_if->node];
    Comparison comparison = explainer_usual_comparison(models, &what_if->before, node->point);
    comparison.color = (Color)node->mover;
    if (!what_if->explainer)
        what_if->explainer = explainer_new(models);
    explainer_start(what_if->explainer, &study->analyst,
                    (Inquiry){comparison, rank_of(study, comparison.color), NOTABLE_LOSS});
    what_if->asked = true;
}

void what_if_work(Study *study, Seconds until)
{
    WhatIf *what_if = &study->what_if;
    const Analyst *analyst = &study->analyst;
    if (!what_if->asked)
        ask(study);
    while (!explainer_step(what_if->explainer))
        if (clock_now() >= until || analyst_waits(analyst) || analyst->state == ANALYST_FAILED)
            return;
    what_if->verdict = what_if->explainer->explanation;
    what_if->state = WHAT_IF_ANSWERED;
    what_if->asked = false;
    messages_note_change(study_messages(study), CHANGE_MAJOR);
}

void what_if_pause(Study *study)
{
    if (study->what_if.asked)
        analyst_stop(&study->analyst);
    study->what_if.asked = false;
}

bool what_if_show_line(Study *study)
{
    const Variation *line = &study->what_if.verdict.loss.refutation;
    if (study->what_if.state == WHAT_IF_ANSWERED)
        shown_line_start(&study->line, LINE_ANSWER, &study_game(study)->board, line->moves,
                         line->count);
    return study->what_if.state == WHAT_IF_ANSWERED;
}
