/* tengen review. */
#include "cli/commands.h"

#include "base/memory.h"
#include "base/signals.h"
#include "cli/engine.h"
#include "cli/output.h"
#include "cli/visit.h"
#include "diagram/export.h"
#include "record/notes.h"
#include "record/sgf.h"
#include "record/walk.h"
#include "storage/storage.h"
#include "teach/review/annotate.h"
#include "teach/review/practice.h"
#include "teach/review/shelf.h"
#include "teach/review/words.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROGRESS_INTERVAL 0.2
/* An engine's first start may tune it to the graphics card, which takes minutes. */
#define LONGEST_SILENCE 600.0
#define ONE_GAME_A_PAGE                                                                            \
    "a page holds one game: write the reviews as .sgf, and give that to tengen diagram --game N"

enum { POSITION_LIMIT = 24000, PROGRESS_WIDTH = 60 };

typedef struct {
    const Options *options;
    Engine *engine;
    Analysis analysis;
    Analyst analyst;
    Text root;
    Shelf shelf;
    Curriculum *curriculum; /* once it is needed */
    FILE *out;              /* for the reports */
    bool one_file;          /* so the output is that file with its games replaced */
    bool makes_page;        /* of its one game, instead */
    FileMode mode;
    Text games; /* otherwise the output is these */
    int reviewed;
    bool warned_of_keeping;
    bool stopped; /* by a signal or by the engine */
} Run;

/* Waits a little for another engine, if there is one, and lets signals in. False if the review
 * cannot go on. */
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
    else if (silence >= LONGEST_SILENCE)
        return fail(error, "the review was given up, waiting for the engine");
    else if (signals_ending())
        return fail(error, "the review was cut short; the same command goes on with it");
    return analyst->state != ANALYST_FAILED;
}

static void keep(Run *run, Review *review)
{
    Error error;
    if (shelf_keep(&run->shelf, review, &error) || run->warned_of_keeping)
        return;
    fail_in(&error, "reviews are not being kept");
    warn(&error);
    run->warned_of_keeping = true;
}

static void show_progress(const Review *review)
{
    char line[PROGRESS_WIDTH];
    MoveNumbers found = findings_list(review, false);
    int worst = found.numbers[0];
    snprintf(line, sizeof line,
             found.count > 0 ? "Reviewing: %2.0f%%. The worst so far is move %d."
                             : "Reviewing: %2.0f%%",
             100.0 * review->progress, review->reviewed[worst].shown);
    fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line);
}

static bool work(Run *run, Review *review, Error *error)
{
    bool watched = isatty(STDERR_FILENO) && !review->done;
    bool warned = false;
    bool ok = true;
    Seconds keep_at = clock_now() + KEEPING_INTERVAL;
    /* So that the work is kept, and another engine, which is in a session of its own, is ended. */
    if (!review->done)
        signals_catch_ending();
    while (ok && !review_work(review, clock_now() + PROGRESS_INTERVAL)) {
        if (watched)
            show_progress(review);
        if (clock_now() >= keep_at) {
            keep(run, review);
            keep_at = clock_now() + KEEPING_INTERVAL;
        }
        ok = await_engine(review->analyst, &warned, error);
    }
    if (watched)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    keep(run, review);
    return ok;
}

static void add_puzzles(Run *run, Review *review)
{
    const Settings *settings = &run->engine->settings;
    Error error = {""};
    for (Color color = BLACK; color <= WHITE && run->shelf.root; color++) {
        if (!side_includes(review->subject, color) ||
            !settings_names_person(settings, review->names[color]))
            continue;
        if (!run->curriculum) {
            run->curriculum = memory_new(1, sizeof(Curriculum));
            curriculum_open(run->curriculum, run->shelf.root, settings->rank, &(Error){""});
        }
        if (!practice_add_mistakes(run->curriculum, run->shelf.root, review, color, &error)) {
            fail_in(&error, "your mistakes are not being kept as puzzles");
            warn(&error);
        }
    }
}

/* The first name that a person gives is taken for their own. */
static void remember_player(Run *run)
{
    Settings *settings = &run->engine->settings;
    Settings before = *settings;
    const char *player = run->options->player;
    Error notice;
    if (!player || settings_names_person(settings, player))
        return;
    if (settings->players[0] || !settings_add_player(settings, player))
        fail(&notice,
             "these games count only in \"tengen progress --player\", since the settings say that "
             "you are %.100s; see \"players\" in tengen.conf(5)",
             settings->players);
    else if (settings_save(&before, settings, &notice) == SETTINGS_SAVED)
        fail(&notice, "the settings now say that you are %.100s; see \"players\" in tengen.conf(5)",
             settings->players);
    complain(0, &notice);
}

static bool review_game(Run *run, Game *game, Color subject, Error *error)
{
    const Setup *setup = &run->options->setup;
    ReviewTerms terms = {&run->engine->models, &run->analyst, subject, RANK_NONE,
                         setup->given[SETUP_SECONDS] ? setup->seconds
                                                     : run->engine->settings.review_seconds};
    Review review;
    setup_overrule(setup, &game->rules);
    game_advance(game, INT32_MAX);
    if (!review_start(&review, terms, game, error))
        return false;
    shelf_recall(&run->shelf, &review, game, false);
    run->stopped = !work(run, &review, error);
    if (!run->stopped) {
        Text report = {0};
        review_words_report(&review, REPORT_WITH_LINES, &report);
        fputs(text_string(&report), run->out);
        text_free(&report);
        if (run->reviewed == 0)
            remember_player(run);
        add_puzzles(run, &review);
        if (run->options->output)
            annotate(&review, game);
    }
    review_free(&review);
    return !run->stopped;
}

static bool write_page(const Run *run, Game *game, Error *error)
{
    Text page = {0};
    int last = game_move_number(game);
    Bounds crop = notes_view_bounds(game);
    game_go_to(game, ROOT);
    bool ok = diagram_export(game, last, crop, DIAGRAM_PAGE, &page, error) &&
              file_write(run->options->output, &page, run->mode, error);
    text_free(&page);
    return ok;
}

static VisitResult visit_game(void *context, const GameVisit *visit, Error *error)
{
    Run *run = context;
    const Setup *setup = &run->options->setup;
    Color chosen = setup->given[SETUP_COLOR] ? setup->color : EMPTY;
    if (visit->player != EMPTY && !side_includes(chosen, visit->player))
        return VISIT_DONE;
    if (run->reviewed > 0)
        fputc('\n', run->out);
    visit_print_heading(visit, run->out);
    if (!review_game(run, visit->game, visit->player == EMPTY ? chosen : visit->player, error))
        return run->stopped ? VISIT_STOPS : VISIT_FAILED;
    run->reviewed++;
    if (run->makes_page)
        return write_page(run, visit->game, error) ? VISIT_DONE : VISIT_FAILED;
    if (run->options->output && run->one_file)
        record_replace(visit->record, visit->index, visit->game);
    else if (run->options->output)
        sgf_write(visit->game, &run->games);
    return VISIT_DONE;
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool open_file(void *context, const Record *record, Error *error)
{
    Run *run = context;
    const char *output = run->options->output;
    if (run->makes_page)
        return record->count == 1 ? output_may_replace(run->options, &run->mode, error)
                                  : fail(error, ONE_GAME_A_PAGE);
    if (run->one_file)
        return output_choose_mode(run->options, record, &run->mode, error);
    run->stopped = output && is_same_file(record->name, output);
    return !run->stopped ||
           fail(error, "%.400s is among the files to review, so it cannot take them all", output);
}

static bool close_file(void *context, const Record *record, Error *error)
{
    const Run *run = context;
    const char *output = run->options->output;
    return !output || !run->one_file || run->makes_page || run->reviewed == 0 ||
           output_write_record(record, output, run->mode, error);
}

static int review_all(Run *run)
{
    const Options *options = run->options;
    Error error;
    DiagramFormat format = DIAGRAM_TEXT;
    run->makes_page = options->output && diagram_format_of(options->output, &format, &error) &&
                      format == DIAGRAM_PAGE;
    if (run->makes_page && !run->one_file) {
        fail(&error, ONE_GAME_A_PAGE);
        return complain(EXIT_USAGE, &error);
    }
    if (!run->one_file && !output_choose_mode(options, NULL, &run->mode, &error))
        return complain(EXIT_FAILURE, &error);
    int status = visit_games(options, &(GameVisitor){open_file, visit_game, close_file, run});
    if (status == EXIT_SUCCESS && run->reviewed == 0 && options->player) {
        fail(&error, "%.100s never has %s there", options->player,
             color_name(options->setup.color));
        return complain(EXIT_FAILURE, &error);
    }
    if (!run->stopped && run->games.length > 0 &&
        !output_write_games(&run->games, options->output, run->mode, &error))
        return complain(EXIT_FAILURE, &error);
    return status;
}

int command_review(const Options *options)
{
    Error error;
    Engine *engine = engine_open(options, &error);
    if (!engine)
        return complain(EXIT_FAILURE, &error);
    Run *run = memory_new(1, sizeof *run);
    run->options = options;
    run->engine = engine;
    run->out = options->output && strcmp(options->output, "-") == 0 ? stderr : stdout;
    run->one_file = options->file_count == 1 && !path_holds_files(options->file);
    run->shelf.root = storage_find_root(&run->root, &error) ? run->root.bytes : NULL;
    analysis_init(&run->analysis, &engine->models.evaluator, &engine->models.tuning,
                  POSITION_LIMIT);
    if (options->setup.given[SETUP_ENGINE])
        analyst_init_engine(&run->analyst, options->setup.engine);
    else
        analyst_init(&run->analyst, &run->analysis);
    int status = review_all(run);
    if (run->curriculum)
        curriculum_free(run->curriculum);
    free(run->curriculum);
    analyst_free(&run->analyst);
    analysis_free(&run->analysis);
    text_free(&run->games);
    text_free(&run->root);
    free(run);
    engine_close(engine);
    signals_pass_on_ending();
    return status;
}
