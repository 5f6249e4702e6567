/* A libFuzzer target for records, saved games, settings, table logs and lessons. */
#include "record/notes.h"
#include "record/record.h"
#include "record/sgf.h"
#include "storage/saved.h"
#include "storage/settings.h"
#include "table/referee.h"
#include "teach/course.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* What we write must read back, without a cut, to the same text again. */
static void check_round_trip(const Game *game)
{
    Text first = {0};
    Text second = {0};
    Game back;
    Error warning = {""};
    Error error;
    sgf_write(game, &first);
    if (!sgf_read(&back, first.bytes, first.bytes, &warning, &error) ||
        strstr(warning.text, "cut off"))
        abort();
    sgf_write(&back, &second);
    if (back.tree.count != game->tree.count || strcmp(first.bytes, second.bytes) != 0)
        abort();
    game_free(&back);
    text_free(&first);
    text_free(&second);
}

static void fuzz_record(const Text *bytes)
{
    Record record;
    Error error;
    if (!record_from_bytes(&record, "fuzz", bytes, NULL, &error))
        return;
    for (size_t i = 0; i < record.count && i < 3; i++) {
        Game game;
        Label labels[POINT_LIMIT];
        Score score;
        if (!record_load(&record, i, &game, &error, &error))
            continue;
        game_advance(&game, INT32_MAX);
        notes_get_labels(&game, labels);
        score_game(&score, &game, &(PointSet){0});
        check_round_trip(&game);
        game_free(&game);
    }
    record_free(&record);
}

static void fuzz_saved(const Text *bytes)
{
    Match match;
    Error error;
    Text sgf = {0};
    if (!saved_read(&match, "fuzz", bytes, &error))
        return;
    saved_write(&match, SAVED_WHOLE, &sgf);
    while (match_undo(&match)) {
    }
    text_free(&sgf);
    match_free(&match);
}

/* The same log stands for both seats. */
static void fuzz_table(const Text *bytes)
{
    LogHeader header;
    Referee referee = {0};
    if (!log_header_read(bytes, &header))
        return;
    referee_replay(&referee, &header, (const Text[]){*bytes, *bytes},
                   (const char *const[]){"a", "b"});
    referee_free(&referee);
}

static void fuzz_course(const Text *bytes)
{
    Course course;
    Error error;
    course_parse(&course, bytes->bytes, &error);
    course_free(&course);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text bytes = {0};
    Text complaints = {0};
    Settings settings = settings_default();
    text_add_bytes(&bytes, size ? (const char *)data : "", size);
    fuzz_record(&bytes);
    fuzz_saved(&bytes);
    fuzz_table(&bytes);
    fuzz_course(&bytes);
    settings_parse(&settings, &bytes, &complaints);
    text_free(&bytes);
    text_free(&complaints);
    return 0;
}
