#include "session/study/picture.h"

#include "base/numbers.h"
#include "play/estimate.h"
#include "session/common/describe.h"
#include "session/study/node_notes.h"
#include "session/study/reviewing.h"

#include <stdio.h>
#include <stdlib.h>

const Report *picture_report(const Study *study)
{
    const Game *game = study_game(study);
    return study->live.on && study->mode != STUDY_GUESSING
               ? live_report(&study->live, game, game->length)
               : NULL;
}

const Candidate *picture_pointed_candidate(const Study *study)
{
    const Report *report = picture_report(study);
    if (!report || study->line.kind != LINE_NONE)
        return NULL;
    for (int i = 0; i < min_int(report->count, CANDIDATES_SHOWN); i++)
        if (report->candidates[i].move == study->pointed)
            return &report->candidates[i];
    return NULL;
}

static void show_line(Picture *picture, const Study *study, const ShownLine *line)
{
    shown_line_picture(line, study_game(study)->rules, &picture->line, picture->labels);
    picture->game = &picture->line;
}

static void show_report(Picture *picture, const Study *study, const Report *report)
{
    for (int i = min_int(report->count, CANDIDATES_SHOWN); i-- > 0;) {
        picture->labels[report->candidates[i].move] = (Label){{(char)('a' + i)}};
        picture->candidates[report->candidates[i].move] = (uint8_t)(i + 1);
    }
    picture->has_ownership =
        report->has_ownership && profile_is_on(study->activity.profile, TOGGLE_TERRITORY);
    if (picture->has_ownership)
        FOR_EACH_POINT (point, picture->game->board.size)
            picture->owner[point] =
                (uint8_t)estimate_owner((float)report->ownership[point] / OWNERSHIP_ONE);
}

static void show_mistake(Picture *picture, const Study *study)
{
    const Review *review = &study->review->review;
    int number = reviewing_number(study);
    describe_mark_reason(&picture->game->board, &review->reviewed[number].reason, picture->labels);
    picture->labels[review_move(review, number)->point] = (Label){"?"};
    if (!picture_report(study))
        picture->labels[review->reviewed[number].move_loss.better.moves[0]] = (Label){"a"};
}

void picture_make(Picture *picture, const Study *study)
{
    const Game *game = study_game(study);
    const Report *report = picture_report(study);
    const Candidate *pointed = picture_pointed_candidate(study);
    const Guessing *guessing = &study->guessing;
    *picture = (Picture){.game = game};
    if (study->line.kind != LINE_NONE) {
        show_line(picture, study, &study->line);
    } else if (pointed) {
        ShownLine line;
        shown_line_start(&line, LINE_BETTER, &game->board, pointed->line.moves,
                         pointed->line.count);
        line.shown = line.count;
        show_line(picture, study, &line);
    } else if (study->mode == STUDY_GUESSING) {
        if (guessing->verdict != GUESS_NONE && !guessing->valuing)
            picture->labels[guessing->played] = (Label){"!"};
        if (guessing->guess != guessing->played)
            picture->labels[guessing->guess] = (Label){"?"};
    } else {
        notes_get_labels(game, picture->labels);
        study_territory(game, picture->owner, &picture->dead);
        if (report)
            show_report(picture, study, report);
        else if (study->mode == STUDY_BROWSING || study->mode == STUDY_TRYING)
            study_letter_branches(game, picture->labels);
        if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study))
            show_mistake(picture, study);
    }
}

void picture_free(Picture *picture)
{
    game_free(&picture->line);
}
