/* counts GAMES FILE.sgf: counts the first games that name their rules and were won by points, with
 * the dead stones that tengen finds, and compares that with their recorded results. */
#include "base/parse.h"
#include "play/computer.h"
#include "record/notes.h"
#include "record/reader.h"
#include "rules/score.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Black's lead. */
static bool read_result(const Game *game, double *margin)
{
    Text text = {0};
    bool found = notes_get_info(&game->tree, "RU", &text);
    text_cut(&text, 0);
    found = found && notes_get_info(&game->tree, "RE", &text) && text.length > 2 &&
            parse_decimal(text.bytes + 2, 0, 2 * AREA_MAX, margin);
    if (found && text.bytes[0] == 'W')
        *margin = -*margin;
    text_free(&text);
    return found;
}

int main(int argc, char **argv)
{
    Record record;
    int wanted = 0;
    Error error = {"usage: counts GAMES FILE.sgf"};
    if (argc != 3 || !parse_int(argv[1], 1, INT32_MAX, &wanted) ||
        !record_open(&record, argv[2], NULL, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Models models;
    models_init(&models, tuning_default());
    Computer *computer = computer_new(&models, 1);
    int games = 0;
    int exact = 0;
    int close = 0;
    int same_winner = 0;
    for (size_t i = 0; i < record.count && games < wanted; i++) {
        Game game;
        double recorded = 0;
        if (!record_load(&record, i, &game, &error, &error))
            continue;
        if (read_result(&game, &recorded)) {
            Score score;
            game_advance(&game, INT32_MAX);
            score_game(&score, &game, computer_find_dead_stones(computer, &game.board, NEVER));
            games++;
            exact += score_margin(&score) == recorded;
            close += fabs(score_margin(&score) - recorded) <= 1;
            same_winner += score_margin(&score) * recorded > 0;
        }
        game_free(&game);
    }
    printf("%d games: %d exact, %d within a point, %d with the same winner\n", games, exact, close,
           same_winner);
    computer_free(computer);
    record_free(&record);
    return games > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
