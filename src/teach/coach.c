#include "teach/coach.h"

#include "base/memory.h"

#include <stdlib.h>

#define HINT_SECONDS 2.0
#define CHECK_SECONDS 1.0
#define WORTH_A_WARNING 10.0F /* points */
#define NEARLY_AS_GOOD 2.0F   /* likewise */

/* A second choice needs this share of the first one's visits, for its value to be trusted. */
enum { HINT_VISIT_SHARE = 25, CHECKS_A_SECOND = 8 };

void coach_free(Coach *coach)
{
    computer_free(coach->adviser);
    free(coach->solver);
    *coach = (Coach){.models = coach->models};
}

static void begin(Coach *coach, CoachState state)
{
    if (!coach->adviser) {
        coach->adviser = computer_new_adviser(coach->models);
        analyst_init(&coach->analyst, &coach->adviser->analysis);
        coach->solver = memory_new(1, sizeof(Solver));
    }
    coach->state = state;
    coach->started = clock_now();
}

/* The first hint is the adviser's own move, so that it knows when to pass. */
void coach_seek_hints(Coach *coach, const Game *game)
{
    begin(coach, COACH_SEEKING);
    coach->hint_count = coach->explained = 0;
    Strength strength = {.network = true,
                         .playouts = analysis_pace(game->board.size) / 2,
                         .exact = true,
                         .seconds = HINT_SECONDS};
    computer_start(coach->adviser, game, game->board.to_move, strength, MODE_NO_RESIGNING);
}

void coach_check(Coach *coach, const Game *game, Point legal_move)
{
    begin(coach, COACH_CHECKING);
    coach->move = legal_move;
    move_loss_start(&coach->loss_job, &coach->analyst, game, game->board.to_move, legal_move,
                    analysis_pace(game->board.size) / CHECKS_A_SECOND);
}

static void choose_hints(Coach *coach)
{
    coach->hints[coach->hint_count++] = (Hint){.move = coach->adviser->decision.move};
    if (coach->hints[0].move == PASS)
        return;
    Candidate best[MOST_HINTS];
    int count = analysis_candidates(&coach->adviser->analysis, best, MOST_HINTS);
    for (int i = 1; i < count; i++)
        if (best[i].visits * HINT_VISIT_SHARE >= best[0].visits &&
            best[i].lead >= best[0].lead - NEARLY_AS_GOOD)
            coach->hints[coach->hint_count++] = (Hint){.move = best[i].move};
}

static void seek(Coach *coach, Seconds until)
{
    if (coach->hint_count == 0) {
        if (computer_think(coach->adviser, until))
            choose_hints(coach);
        return;
    }
    Hint *hint = &coach->hints[coach->explained++];
    hint->reason =
        reason_find(coach->solver, &coach->adviser->puct_player.position.board, hint->move);
    if (coach->explained == coach->hint_count)
        coach->state = COACH_HINTING;
}

static void check(Coach *coach)
{
    const MoveLoss *loss = &coach->loss_job.move_loss;
    if (!move_loss_step(&coach->loss_job, (clock_now() - coach->started) / CHECK_SECONDS))
        return;
    coach->state = loss->points < WORTH_A_WARNING ? COACH_CONTENT : COACH_WARNING;
    if (coach->state == COACH_CONTENT)
        return;
    Board board = coach->loss_job.game->board;
    board_play(&board, board.to_move, coach->move);
    Point reply = loss->refutation.moves[0];
    coach->punishment = (Hint){reply, reason_find(coach->solver, &board, reply)};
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

void coach_describe_warning(const Coach *coach, Text *text)
{
    const MoveLossJob *job = &coach->loss_job;
    text_printf(text, "%s loses about %.0f points. %s would play %s%s",
                coach->move == PASS ? "Passing" : point_name(coach->move).text,
                (double)job->move_loss.points, color_name(opponent(job->color)),
                point_name(coach->punishment.move).text,
                coach->punishment.reason.kind == REASON_NONE ? "" : ", which ");
    reason_describe(coach->punishment.reason, text);
    text_add_char(text, '.');
}
