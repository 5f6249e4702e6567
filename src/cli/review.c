/* tengen review. */
#include "cli/commands.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/signals.h"
#include "base/utf8.h"
#include "cli/engine.h"
#include "storage/record_file.h"
#include "teach/annotate.h"
#include "teach/review_words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRESS_INTERVAL 0.2
/* An engine's first start may tune it to the graphics card, which takes minutes. */
#define LONGEST_SILENCE 600.0

enum { POSITION_LIMIT = 24000 };

/* Waits a little for another engine. False if that is of no more use. */
static bool await_engine(const Analyst *analyst, bool *warned, Error *error)
{
    Seconds silence = analyst_silence(analyst);
    if (silence >= SLOW_ENGINE_SECONDS && !*warned) {
        fail(error, "the engine has given nothing new for %.0f s%s", silence,
             analyst->introduced ? "" : "; it may still be starting");
        warn(error);
        *warned = true;
    }
    Wait wait = {.deadline = analyst_waits(analyst) ? clock_now() + PROGRESS_INTERVAL : 0};
    if (analyst_waits(analyst))
        gtp_link_add_waits(&analyst->link, &wait);
    wait_sleep(&wait);
    wait_free(&wait);
    if (analyst->state == ANALYST_FAILED)
        *error = analyst->error;
    else if (silence >= LONGEST_SILENCE || signals_ending())
        return fail(error, "the review was given up, waiting for the engine");
    return analyst->state != ANALYST_FAILED;
}

static bool work(Review *review, Error *error)
{
    bool watched = isatty(STDERR_FILENO);
    bool warned = false;
    bool ok = true;
    /* Another engine is in a session of its own, so an interrupt reaches it only through us. */
    if (review->analyst->command)
        signals_catch_ending();
    while (ok && !review_work(review, clock_now() + PROGRESS_INTERVAL)) {
        if (watched)
            fprintf(stderr, "\rReviewing: %2.0f%%", 100 * review_progress(review));
        ok = !review->analyst->command || await_engine(review->analyst, &warned, error);
    }
    if (watched)
        fprintf(stderr, "\r%15s\r", "");
    return ok;
}

static bool agrees_to_replace(const char *path)
{
    char answer[16] = "";
    Text name = {0};
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return false;
    utf8_add_printable(&name, path);
    fprintf(stderr, "tengen: %s already exists. Replace it? [y/N] ", name.bytes);
    text_free(&name);
    return fgets(answer, sizeof answer, stdin) &&
           (same_word(answer, "y") || same_word(answer, "yes"));
}

/* Before the review, so that no work is wasted. */
static bool choose_mode(const Options *options, const Record *record, FileMode *mode, Error *error)
{
    const char *path = options->output;
    *mode = options->force ? FILE_REPLACE : FILE_MUST_BE_NEW;
    if (!path || strcmp(path, "-") == 0)
        return true;
    if (!record_file_check(path, record, error))
        return false;
    if (options->force || access(path, F_OK) != 0)
        return true;
    *mode = FILE_REPLACE;
    return agrees_to_replace(path) ||
           fail(error, "%.400s already exists; --force replaces it", path);
}

static bool print_record(Revision revision, Error *error)
{
    Text sgf = {0};
    record_write(revision, &sgf);
    bool ok = fwrite(sgf.bytes, sgf.length, 1, stdout) == 1 || fail_errno(error, "standard output");
    text_free(&sgf);
    return ok;
}

static bool write_record(Revision revision, const char *path, FileMode mode, Error *error)
{
    if (strcmp(path, "-") == 0)
        return print_record(revision, error);
    KnownFiles known = {0};
    Text original = {0};
    bool ok = record_file_save(&known, path, revision, mode, &original, error) == SAVE_DONE;
    if (ok && original.length > 0) {
        fail(error, "some of it could not be read for certain, so the original is kept as %.400s",
             original.bytes);
        warn(error);
    }
    text_free(&original);
    known_files_free(&known);
    return ok;
}

static bool review_with(Analyst *analyst, const Models *models, const Options *options,
                        const Record *record, Game *game, Error *error)
{
    const Setup *setup = &options->setup;
    Review review;
    setup_overrule(setup, &game->rules);
    game_advance(game, INT32_MAX);
    if (!review_start(&review, models, analyst, game,
                      setup->given[SETUP_COLOR] ? setup->color : EMPTY, error))
        return fail_in(error, record->name);
    bool ok = work(&review, error);
    if (ok) {
        Text report = {0};
        review_words_report(&review, &report);
        fputs(report.bytes, options->output && strcmp(options->output, "-") == 0 ? stderr : stdout);
        text_free(&report);
        annotate(&review, game);
    }
    review_free(&review);
    return ok;
}

static bool review_game(const Options *options, const Record *record, Game *game, Error *error)
{
    Engine *engine = engine_open(options, error);
    if (!engine)
        return false;
    const Models *models = &engine->models;
    Analyst analyst;
    Analysis *analysis = memory_new(1, sizeof *analysis);
    analysis_init(analysis, &models->evaluator, &models->tuning, POSITION_LIMIT);
    if (options->setup.given[SETUP_ENGINE])
        analyst_init_engine(&analyst, options->setup.engine);
    else
        analyst_init(&analyst, analysis);
    bool ok = review_with(&analyst, models, options, record, game, error);
    analyst_free(&analyst);
    analysis_free(analysis);
    free(analysis);
    engine_close(engine);
    signals_pass_on_ending();
    return ok;
}

int command_review(const Options *options)
{
    Record record;
    Game game;
    Error error = {""};
    if (!open_record(&record, options->file, options))
        return EXIT_FAILURE;
    bool ok = load_game(&game, &record, 0);
    if (ok) {
        if (record.count > 1)
            fail(&error, "%s holds %zu games; this is the first", record.name, record.count);
        warn(&error);
        FileMode mode = FILE_MUST_BE_NEW;
        ok = choose_mode(options, &record, &mode, &error) &&
             review_game(options, &record, &game, &error) &&
             (!options->output ||
              write_record((Revision){&record, 0, &game}, options->output, mode, &error));
        if (!ok)
            complain(EXIT_FAILURE, &error);
        game_free(&game);
    }
    record_free(&record);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
