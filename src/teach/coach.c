#include "teach/coach.h"

#include "teach/reason.h"

#include <stdio.h>

#define HINT_SECONDS 2.0
#define CHECK_SECONDS 1.0
#define WORTH_A_WARNING 10.0F /* points */
#define NEARLY_AS_GOOD 2.0F   /* likewise */

/* A second choice needs this share of the first one's visits, for its value to be trusted. */
enum { HINT_VISIT_SHARE = 25, CHECKS_A_SECOND = 8 };

void helper_free(Helper *helper)
{
    computer_free(helper->tutor);
    *helper = (Helper){0};
}

static void begin(Helper *helper, HelperState state)
{
    if (!helper->tutor)
        helper->tutor = tutor_new();
    helper->state = state;
    helper->started = clock_now();
}

void helper_seek_hints(Helper *helper, const Game *game)
{
    begin(helper, HELPER_SEEKING);
    helper->decided = false;
    helper->hint_count = helper->explained = 0;
    Strength strength = {.network = true,
                         .playouts = tutor_pace(game->board.size) / 2,
                         .exact = true,
                         .seconds = HINT_SECONDS};
    computer_start(helper->tutor, game, game->board.to_move, strength, MANNER_NO_RESIGNING);
}

void helper_check(Helper *helper, const Game *game, Point legal_move)
{
    begin(helper, HELPER_CHECKING);
    helper->move = legal_move;
    Position position;
    position_from_game(&position, game, game->board.to_move);
    appraisal_start(&helper->appraisal, helper->tutor, &position, legal_move,
                    tutor_pace(game->board.size) / CHECKS_A_SECOND);
}

static void choose_hints(Helper *helper)
{
    helper->decided = true;
    helper->hints[helper->hint_count++] = (Hint){.move = helper->tutor->decision.move};
    if (helper->hints[0].move == PASS)
        return;
    Choice choices[MOST_HINTS];
    int count = reading_choices(&helper->tutor->expert.reading, choices, MOST_HINTS);
    for (int i = 1; i < count; i++)
        if (choices[i].visits * HINT_VISIT_SHARE >= choices[0].visits &&
            choices[i].margin >= choices[0].margin - NEARLY_AS_GOOD)
            helper->hints[helper->hint_count++] = (Hint){.move = choices[i].move};
}

static void seek(Helper *helper, Seconds until)
{
    Expert *expert = &helper->tutor->expert;
    if (!helper->decided) {
        if (computer_think(helper->tutor, until))
            choose_hints(helper);
        return;
    }
    Hint *hint = &helper->hints[helper->explained++];
    Text reason = {0};
    reason_add(&expert->judge.trial, &expert->position.board, hint->move, &reason);
    snprintf(hint->reason, sizeof hint->reason, "%s", text_string(&reason));
    text_free(&reason);
    if (helper->explained == helper->hint_count)
        helper->state = HELPER_HINTING;
}

static void check(Helper *helper)
{
    const Assessment *assessment = &helper->appraisal.assessment;
    if (!appraisal_step(&helper->appraisal, helper->tutor,
                        (clock_now() - helper->started) / CHECK_SECONDS))
        return;
    helper->state = assessment->loss < WORTH_A_WARNING ? HELPER_CONTENT : HELPER_WARNING;
    if (helper->state == HELPER_CONTENT)
        return;
    Board board = helper->appraisal.position.board;
    board_play(&board, board.to_move, helper->move);
    Point reply = assessment->sequel.moves[0];
    Text reason = {0};
    reason_add(&helper->tutor->expert.judge.trial, &board, reply, &reason);
    fail(&helper->warning, "%s loses about %.0f points. %s would play %s%s%s.",
         helper->move == PASS ? "Passing" : point_name(helper->move).text, (double)assessment->loss,
         color_name(board.to_move), point_name(reply).text, reason.length ? ", which " : "",
         text_string(&reason));
    text_free(&reason);
}

void helper_work(Helper *helper, Seconds until)
{
    do {
        if (helper->state == HELPER_SEEKING)
            seek(helper, until);
        else if (helper->state == HELPER_CHECKING)
            check(helper);
    } while (helper_is_busy(helper) && clock_now() < until);
}
