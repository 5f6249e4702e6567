/* tengen solve. */
#include "cli/commands.h"

#include "cli/engine.h"
#include "teach/problem.h"
#include "teach/tsumego.h"

#include <stdlib.h>

#define USUAL_SECONDS 10.0
/* For the start, and the last steps. */
#define TIME_SHARE 0.96

static void print_solution(const Solution *solution)
{
    Text text = {0};
    solution_describe(solution, &text);
    if (solution->count > 1) {
        text_add(&text, "\nThe line: ");
        solution_add_line(solution, &text);
    }
    puts(text.bytes);
    text_free(&text);
}

int command_solve(const Options *options)
{
    const Setup *setup = &options->setup;
    Seconds limit = TIME_SHARE * (setup->given[SETUP_SECONDS] ? setup->seconds : USUAL_SECONDS);
    Game game;
    if (!load_chosen_game(&game, options))
        return EXIT_FAILURE;
    problem_go_to_start(&game);
    Board board = game.board;
    game_free(&game);
    if (setup->given[SETUP_COLOR] && setup->color != EMPTY && setup->color != board.to_move)
        board_play(&board, board.to_move, PASS);
    Error error;
    if (board.empty_count == board.size * board.size) {
        fail(&error, "%s: there are no stones to solve for", options->file);
        return complain(EXIT_FAILURE, &error);
    }
    Engine *engine = engine_open(options, &error);
    if (!engine)
        return complain(EXIT_FAILURE, &error);
    Seconds started = clock_now();
    Tsumego *tsumego = tsumego_new(&engine->models.evaluator, &board, NO_POINT);
    const Solution *solution = NULL;
    while (!solution)
        solution = tsumego_step(tsumego, (clock_now() - started) / limit);
    print_solution(solution);
    tsumego_free(tsumego);
    engine_close(engine);
    return EXIT_SUCCESS;
}
