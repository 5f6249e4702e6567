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
        rank_guess_describe(rank_estimate_guess(estimate, color), color, &line);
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
static int rank_file(const Models *models, const char *path, bool among_others)
{
    Record record;
    Error error;
    if (!record_open(&record, path, &error))
        return complain(EXIT_FAILURE, &error);
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < record.count && fflush(stdout) == 0; i++) {
        Game game;
        Error warning;
        if (!record_load(&record, i, &game, &warning, &error)) {
            status = complain(EXIT_FAILURE, &error);
            continue;
        }
        warn(&warning);
        if (among_others || record.count > 1)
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
        if (rank_file(&models, options->files[i], options->file_count > 1) != EXIT_SUCCESS)
            status = EXIT_FAILURE;
    return status;
}
