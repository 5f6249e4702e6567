/* estimates FILE.sgf: compares the network's estimate and the playouts' with how games ended. It
 * takes the games that ended in two passes, each at two thirds of its length. */
#include "play/estimate.h"

#include "engine/mcts/playout_ownership.h"
#include "play/computer.h"
#include "record/reader.h"
#include "rules/score.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 200, FEWEST_MOVES = 30, PLAYOUTS = 800 };

typedef struct {
    double ownership, lead; /* sums of errors */
    Seconds time;
} Errors;

static void add_errors(Errors *errors, const Score *score, int size, const float *ownership,
                       float lead)
{
    FOR_EACH_POINT (point, size) {
        double error = ownership[point] - (float)color_sign((Color)score->owner[point]);
        errors->ownership += error * error / (size * size);
    }
    errors->lead += fabs(lead - score_margin(score));
}

static void compare(Computer *computer, Game *game, Errors errors[2])
{
    static PlayoutOwnership playouts;
    static Estimate estimate;
    int size = game->board.size;
    Score score;
    game->rules = rules_of(RULES_CHINESE);
    score_game(&score, game, computer_find_dead_stones(computer, &game->board, NEVER));
    game_go_to(game, game->line[game->length * 2 / 3].node);

    errors[0].time -= clock_now();
    estimate_init(&estimate, computer->models);
    estimate_work(&estimate, game, NEVER);
    errors[0].time += clock_now();
    add_errors(&errors[0], &score, size, estimate.analysis.ownership.of_points, estimate.lead);
    estimate_clear(&estimate);

    errors[1].time -= clock_now();
    playout_ownership_start(&playouts, &computer->models->playout_policy, &game->board,
                            OWNERSHIP_IN_PLAY);
    while (playouts.playouts < PLAYOUTS)
        playout_ownership_step(&playouts);
    errors[1].time += clock_now();
    float ownership[POINT_LIMIT];
    FOR_EACH_POINT (point, size)
        ownership[point] = playout_ownership_at(&playouts, point);
    add_errors(&errors[1], &score, size, ownership,
               playout_ownership_margin(&playouts) - (float)score.komi);
}

int main(int argc, char **argv)
{
    Record record;
    Error error = {"usage: estimates FILE.sgf"};
    if (argc != 2 || !record_open(&record, argv[1], NULL, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Models models;
    models_init(&models, tuning_default());
    Computer *computer = computer_new(&models, 1);
    Errors errors[2] = {{0}};
    int games = 0;
    for (size_t i = 0; i < record.count && games < GAMES; i++) {
        Game game;
        if (!record_load(&record, i, &game, &error, &error))
            continue;
        game_advance(&game, INT32_MAX);
        if (game_passes(&game) >= 2 && game_move_number(&game) >= FEWEST_MOVES) {
            compare(computer, &game, errors);
            games++;
        }
        game_free(&game);
    }
    for (int i = 0; i < 2 && games > 0; i++)
        printf("%s, %d games: squared error of ownership %.3f, error of the lead %.1f, %.1f ms\n",
               i ? "playouts" : "network", games, errors[i].ownership / games,
               errors[i].lead / games, errors[i].time / games * 1000);
    computer_free(computer);
    record_free(&record);
    return games > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
