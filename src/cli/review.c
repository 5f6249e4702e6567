/* tengen review. */
#include "cli/commands.h"

#include "base/file.h"
#include "record/record.h"
#include "teach/review.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRESS_INTERVAL 0.2

static void work(Review *review)
{
    bool watched = isatty(STDERR_FILENO);
    while (!review_work(review, clock_now() + PROGRESS_INTERVAL))
        if (watched)
            fprintf(stderr, "\rReviewing: %2.0f%%", 100 * review_progress(review));
    if (watched)
        fprintf(stderr, "\r%15s\r", "");
}

static void print_mistakes(const Review *review, FILE *out)
{
    int numbers[REVIEW_MOVE_LIMIT];
    int count = review_mistakes(review, numbers, REVIEW_MOVE_LIMIT);
    for (int i = 0; i < count; i++) {
        Text line = {0};
        review_describe(review, numbers[i], &line);
        fprintf(out, "Move %d: %s\n", numbers[i], line.bytes);
        text_free(&line);
    }
    if (count == 0)
        fprintf(out, "No move loses %g points or more.\n", (double)review->threshold);
    RankGuess guess;
    for (Color color = BLACK; color <= WHITE; color++) {
        if (review_guess_rank(review, color, &guess)) {
            Text line = {0};
            rank_guess_describe(guess, color, &line);
            fprintf(out, "%s\n", line.bytes);
            text_free(&line);
        }
    }
}

static bool write_record(const Record *record, const Game *game, const char *path, Error *error)
{
    Text sgf = {0};
    record_write(record, 0, game, &sgf);
    bool ok = strcmp(path, "-") == 0
                  ? fputs(sgf.bytes, stdout) >= 0 || fail_errno(error, "standard output")
                  : file_write(path, &sgf, FILE_REPLACE, error);
    text_free(&sgf);
    return ok;
}

static bool review_game(const Options *options, const Record *record, Game *game, Error *error)
{
    Review review;
    Models models;
    models_init(&models, tuning_default());
    setup_overrule(&options->setup, &game->rules);
    game_advance(game, INT32_MAX);
    if (!review_start(&review, &models, game, EMPTY, error))
        return fail_in(error, record->name);
    work(&review);
    print_mistakes(&review, options->output && strcmp(options->output, "-") == 0 ? stderr : stdout);
    review_annotate(&review, game);
    review_free(&review);
    return !options->output || write_record(record, game, options->output, error);
}

int command_review(const Options *options)
{
    Record record;
    Game game;
    Error warning;
    Error error;
    if (!record_open(&record, options->file, &error))
        return complain(EXIT_FAILURE, &error);
    bool ok = record_load(&record, 0, &game, &warning, &error);
    if (ok) {
        if (!warning.text[0] && record.count > 1)
            fail(&warning, "%s holds %zu games; this is the first", record.name, record.count);
        warn(&warning);
        ok = review_game(options, &record, &game, &error);
        game_free(&game);
    }
    record_free(&record);
    return ok ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
}
