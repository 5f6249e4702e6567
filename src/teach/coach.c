#include "teach/coach.h"

#include "teach/reason.h"

#include <stdio.h>

#define HINT_SECONDS 2.0
#define CHECK_SECONDS 1.0
#define WORTH_A_WARNING 10.0F /* points */
#define NEARLY_AS_GOOD 2.0F   /* likewise */

/* A second choice needs this share of the first one's visits, for its value to be trusted. */
enum { HINT_VISIT_SHARE = 25, CHECKS_A_SECOND = 8 };

void coach_free(Coach *coach)
{
    computer_free(coach->tutor);
    *coach = (Coach){0};
}

static void begin(Coach *coach, CoachState state)
{
    if (!coach->tutor)
        coach->tutor = tutor_new();
    coach->state = state;
    coach->started = clock_now();
}

void coach_seek_hints(Coach *coach, const Game *game)
{
    begin(coach, COACH_SEEKING);
    coach->decided = false;
    coach->hint_count = coach->explained = 0;
    Strength strength = {.network = true,
                         .playouts = tutor_pace(game->board.size) / 2,
                         .exact = true,
                         .seconds = HINT_SECONDS};
    computer_start(coach->tutor, game, game->board.to_move, strength, MODE_NO_RESIGNING);
}

void coach_check(Coach *coach, const Game *game, Point legal_move)
{
    begin(coach, COACH_CHECKING);
    coach->move = legal_move;
    Position position;
    position_from_game(&position, game, game->board.to_move);
    move_loss_start(&coach->loss_job, coach->tutor, &position, legal_move,
                    tutor_pace(game->board.size) / CHECKS_A_SECOND);
}

static void choose_hints(Coach *coach)
{
    coach->decided = true;
    coach->hints[coach->hint_count++] = (Hint){.move = coach->tutor->decision.move};
    if (coach->hints[0].move == PASS)
        return;
    Choice choices[MOST_HINTS];
    int count = puct_choices(&coach->tutor->puct_player.puct, choices, MOST_HINTS);
    for (int i = 1; i < count; i++)
        if (choices[i].visits * HINT_VISIT_SHARE >= choices[0].visits &&
            choices[i].margin >= choices[0].margin - NEARLY_AS_GOOD)
            coach->hints[coach->hint_count++] = (Hint){.move = choices[i].move};
}

static void seek(Coach *coach, Seconds until)
{
    PuctPlayer *puct_player = &coach->tutor->puct_player;
    if (!coach->decided) {
        if (computer_think(coach->tutor, until))
            choose_hints(coach);
        return;
    }
    Hint *hint = &coach->hints[coach->explained++];
    Text reason = {0};
    reason_add(&puct_player->dead_stones.solver, &puct_player->position.board, hint->move, &reason);
    snprintf(hint->reason, sizeof hint->reason, "%s", text_string(&reason));
    text_free(&reason);
    if (coach->explained == coach->hint_count)
        coach->state = COACH_HINTING;
}

static void check(Coach *coach)
{
    const MoveLoss *move_loss = &coach->loss_job.move_loss;
    if (!move_loss_step(&coach->loss_job, coach->tutor,
                        (clock_now() - coach->started) / CHECK_SECONDS))
        return;
    coach->state = move_loss->points < WORTH_A_WARNING ? COACH_CONTENT : COACH_WARNING;
    if (coach->state == COACH_CONTENT)
        return;
    Board board = coach->loss_job.position.board;
    board_play(&board, board.to_move, coach->move);
    Point reply = move_loss->refutation.moves[0];
    Text reason = {0};
    reason_add(&coach->tutor->puct_player.dead_stones.solver, &board, reply, &reason);
    fail(&coach->warning, "%s loses about %.0f points. %s would play %s%s%s.",
         coach->move == PASS ? "Passing" : point_name(coach->move).text, (double)move_loss->points,
         color_name(board.to_move), point_name(reply).text, reason.length ? ", which " : "",
         text_string(&reason));
    text_free(&reason);
}

void coach_work(Coach *coach, Seconds until)
{
    do {
        if (coach->state == COACH_SEEKING)
            seek(coach, until);
        else if (coach->state == COACH_CHECKING)
            check(coach);
    } while (coach_is_busy(coach) && clock_now() < until);
}
