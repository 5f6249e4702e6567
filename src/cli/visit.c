#include "cli/visit.h"

#include "base/utf8.h"
#include "cli/commands.h"
#include "record/game_info.h"
#include "record/reader.h"
#include "record/walk.h"

#include <stdlib.h>
#include <strings.h>

enum { NAME_SIZE = 64 };

typedef struct {
    const Options *options;
    const GameVisitor *visitor;
    size_t games, visited;
    int status;
    bool stopped;
} Tour;

static Color side_of(const Game *game, const char *player)
{
    char wanted[NAME_SIZE];
    char name[NAME_SIZE];
    game_info_fit(player, wanted, sizeof wanted);
    for (Color color = BLACK; color <= WHITE; color++) {
        game_info_name(game, color, name, sizeof name);
        if (strcasecmp(name, wanted) == 0)
            return color;
    }
    return EMPTY;
}

static void add_place(const GameVisit *visit, Text *text)
{
    utf8_add_printable(text, visit->record->name);
    if (visit->record->count > 1)
        text_printf(text, ", game %zu", visit->index + 1);
}

void visit_print_heading(const GameVisit *visit, FILE *out)
{
    Text line = {0};
    add_place(visit, &line);
    if (!visit->alone)
        fprintf(out, "%s:\n", text_string(&line));
    fflush(out);
    text_free(&line);
}

static void visit_game(Tour *tour, Record *record, size_t index)
{
    const Options *options = tour->options;
    Game game;
    if (!load_game(&game, record, index)) {
        tour->status = EXIT_FAILURE;
        return;
    }
    GameVisit visit = {
        record, index, &game, options->player ? side_of(&game, options->player) : EMPTY,
        options->file_count == 1 && record->count == 1 && !path_holds_files(options->file)};
    Error error;
    bool wanted = !options->player || visit.player != EMPTY;
    VisitResult result =
        wanted ? tour->visitor->visit(tour->visitor->context, &visit, &error) : VISIT_DONE;
    tour->games++;
    tour->visited += wanted;
    tour->stopped = result == VISIT_STOPS || fflush(stdout) != 0;
    if (result == VISIT_FAILED) {
        Text place = {0};
        add_place(&visit, &place);
        fail_in(&error, text_string(&place));
        text_free(&place);
    }
    if (result != VISIT_DONE)
        tour->status = complain(EXIT_FAILURE, &error);
    game_free(&game);
}

static void visit_record(Tour *tour, Record *record)
{
    const GameVisitor *visitor = tour->visitor;
    Error error = record_encoding_notice(record);
    warn(&error);
    bool ok = !visitor->open_file || visitor->open_file(visitor->context, record, &error);
    for (size_t i = 0; ok && i < record->count && !tour->stopped; i++)
        visit_game(tour, record, i);
    if (!ok || (!tour->stopped && visitor->close_file &&
                !visitor->close_file(visitor->context, record, &error))) {
        tour->status = complain(EXIT_FAILURE, &error);
        tour->stopped = true;
    }
}

static bool visit_file(void *context, const char *path)
{
    Tour *tour = context;
    RecordReader reader;
    Record record;
    Error error;
    record_reader_init(&reader, path, tour->options->encoding);
    for (ReaderStep step;
         !tour->stopped && (step = record_reader_next(&reader, &record, &error)) != READER_ENDS;) {
        if (step == READER_SKIPS) {
            tour->status = complain(EXIT_FAILURE, &error);
        } else {
            visit_record(tour, &record);
            record_free(&record);
        }
    }
    record_reader_free(&reader);
    return !tour->stopped;
}

static void skip_folder(void *context, const Error *why)
{
    ((Tour *)context)->status = complain(EXIT_FAILURE, why);
}

int visit_games(const Options *options, const GameVisitor *visitor)
{
    Tour tour = {.options = options, .visitor = visitor};
    Error error;
    for (int i = 0; i < options->file_count && !tour.stopped; i++)
        records_walk(&(Walker){visit_file, skip_folder, &tour}, options->files[i]);
    if (tour.stopped ||
        tour.visited == tour.games + (tour.games == 0 && tour.status == EXIT_SUCCESS))
        return tour.status;
    if (tour.games == 0)
        fail(&error, "%.300s: it holds no records", options->file);
    else if (tour.visited == 0)
        fail(&error,
             PLURAL(tour.games, "%.100s is not a player of that game",
                    "%.100s is not a player of any of those games"),
             options->player);
    else
        fail(&error, "%.100s played in %zu of the %zu games; the others were left out",
             options->player, tour.visited, tour.games);
    return complain(tour.visited == 0 ? EXIT_FAILURE : tour.status, &error);
}
