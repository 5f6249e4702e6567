/* tengen rank. */
#include "cli/commands.h"

#include "base/utf8.h"
#include "engine/models.h"
#include "engine/rank_estimate.h"
#include "record/record.h"

#include <stdlib.h>

static void print_ranks(const Models *models, Game *game)
{
    game_advance(game, MOST_JUDGED_MOVES);
    RankEstimate *estimate = rank_estimate_new(models, game);
    while (!rank_estimate_step(estimate))
        continue;
    for (Color color = BLACK; color <= WHITE; color++) {
        Text line = {0};
        rank_guess_describe(rank_guess(rank_estimate_evidence(estimate, color), game->board.size),
                            color_name(color), &line);
        puts(line.bytes);
        text_free(&line);
    }
    rank_estimate_free(estimate);
}

static void print_heading(const Record *record, size_t index)
{
    Text line = {0};
    utf8_add_printable(&line, record->name);
    if (record->count > 1)
        text_printf(&line, ", game %zu", index + 1);
    printf("%s:\n", line.bytes);
    text_free(&line);
}

/* A game that cannot be read does not stop the others. */
static int rank_file(const Models *models, const Options *options, const char *path)
{
    Record record;
    if (!open_record(&record, path, options))
        return EXIT_FAILURE;
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < record.count && fflush(stdout) == 0; i++) {
        Game game;
        if (!load_game(&game, &record, i)) {
            status = EXIT_FAILURE;
            continue;
        }
        if (options->file_count > 1 || record.count > 1)
            print_heading(&record, i);
        print_ranks(models, &game);
        game_free(&game);
    }
    record_free(&record);
    return status;
}

int command_rank(const Options *options)
{
    Models models;
    models_init(&models, tuning_default());
    int status = EXIT_SUCCESS;
    for (int i = 0; i < options->file_count; i++)
        if (rank_file(&models, options, options->files[i]) != EXIT_SUCCESS)
            status = EXIT_FAILURE;
    return status;
}
