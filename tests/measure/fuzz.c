/* A libFuzzer target for every parser. The slow ones take only inputs that begin with their word:
 * gtp, lines or tengen, as results and progress do, or random, as the tests' networks do unpacked,
 * or ["game/1/gamedata" and the like, as the server's events do.
 * It needs a throwaway $XDG_DATA_HOME. */
#include "base/file.h"
#include "base/file_write.h"
#include "base/memory.h"
#include "base/unpacker.h"
#include "diagram/export.h"
#include "engine/katago/katago.h"
#include "gtp/gtp.h"
#include "library/words.h"
#include "online/client.h"
#include "plain/commands.h"
#include "play/report.h"
#include "record/notes.h"
#include "record/record.h"
#include "record/recorded_lead.h"
#include "record/sgf.h"
#include "record/transform.h"
#include "session/game/server_words.h"
#include "session/navigation.h"
#include "session/paste.h"
#include "storage/saved.h"
#include "storage/settings.h"
#include "storage/storage.h"
#include "table/referee.h"
#include "table/shared_board.h"
#include "teach/course/course.h"
#include "teach/course/curriculum.h"
#include "teach/drill.h"
#include "teach/problem.h"
#include "teach/review/annotate.h"
#include "teach/review/stored.h"
#include "teach/review/summary.h"
#include "teach/review/words.h"
#include "term/splitter.h"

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
    if (!sgf_read(&back, first.bytes, 1, &warning, &error) ||
        strstr(warning.text, "the record is cut off;"))
        abort();
    sgf_write(&back, &second);
    if (back.tree.count != game->tree.count || strcmp(first.bytes, second.bytes) != 0)
        abort();
    game_free(&back);
    text_free(&first);
    text_free(&second);
}

/* The properties of a game that has been edited may come back in another order. */
static void check_reads_back(const Game *game)
{
    Text sgf = {0};
    Game back;
    Error error;
    sgf_write(game, &sgf);
    if (!sgf_read(&back, sgf.bytes, 1, &error, &error))
        abort();
    check_round_trip(&back);
    game_free(&back);
    text_free(&sgf);
}

/* Writing one game back must leave as many games, and what comes before it as it was. */
static void check_saving(const Record *record, size_t index, const Game *game)
{
    Text written = {0};
    Record back;
    Error error;
    Revision revision = {record, index, game};
    record_write(revision, &written);
    if (!record_from_bytes(&back, "back", &written, NULL, &error))
        abort();
    bool is_sure = !record_write_loses(revision) && !record->decoding.garbled &&
                   !record->decoding.guess.text[0] && !record->converted.bytes;
    if (is_sure &&
        (back.count != record->count ||
         memcmp(written.bytes, record->bytes.bytes, record->collection.games[index].start) != 0))
        abort();
    record_free(&back);
    text_free(&written);
}

/* A stored review is read only for the game that it was made of, so seed this with real ones. */
static void fuzz_review(const Game *game)
{
    static Models models;
    static Analyst analyst;
    Review review;
    if (!models.evaluator.step)
        models_init(&models, tuning_default());
    recorded_lead_read(&game->tree, game_node(game));
    if (!review_start(&review, (ReviewTerms){&models, &analyst, EMPTY, RANK_NONE, 0}, game,
                      &(Error){""}))
        return;
    if (stored_review_read(&review, &game->tree, STORED_RESUMABLE, true) >= STORED_RESUMABLE) {
        Text text = {0};
        Game copy;
        ReviewSummary summary;
        review_words_report(&review, REPORT_WITH_LINES, &text);
        summary_make(&summary, &review);
        game_copy(&copy, game);
        annotate(&review, &copy);
        game_free(&copy);
        text_free(&text);
    }
    review_free(&review);
}

static void fuzz_study(const Game *game, size_t seed)
{
    Game copy;
    Drill drill;
    Text text = {0};
    game_copy(&copy, game);
    game_transform(&copy, (Transform){(int)(seed % SYMMETRIES), seed / SYMMETRIES % 2});
    check_reads_back(&copy);
    for (DiagramFormat format = DIAGRAM_TEXT; format <= DIAGRAM_PAGE; format++) {
        Bounds crop = notes_view_bounds(&copy);
        game_go_to(&copy, ROOT);
        diagram_export(&copy, game_move_number(game), crop, format, &text, &(Error){""});
        if (format != DIAGRAM_TEXT && strstr(text_string(&text), "<script"))
            abort();
        text_free(&text);
    }
    game_go_to(&copy, ROOT);
    if (!drill_open(&drill, &copy, BLACK, seed, &(Error){""}))
        return;
    drill_begin_round(&drill);
    for (Point answers[DRILL_CHOICES]; !drill.is_over; drill_reply(&drill)) {
        if (drill_list_answers(&drill, answers) == 0)
            abort();
        drill_play(&drill, answers[0]);
    }
    drill_close(&drill);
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
        Problem problem;
        if (!record_load(&record, i, &game, &error, &error))
            continue;
        game_advance(&game, INT32_MAX);
        notes_get_labels(&game, labels);
        score_game(&score, &game, &(PointSet){0});
        fuzz_review(&game);
        fuzz_study(&game, bytes->length);
        check_round_trip(&game);
        check_saving(&record, i, &game);
        game_go_to(&game, ROOT);
        problem_open(&problem, &game);
        problem_close(&problem);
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

/* The same lines stand for the teacher and a student. */
static void fuzz_shared_study(const Text *bytes)
{
    static RoomFiles files;
    SharedBoard board = {0};
    json_t *moves = json_array();
    files =
        (RoomFiles){.members = {{.moves = moves}, {.header.token = 1, .moves = moves}}, .count = 2};
    for (const char *at = bytes->bytes; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        json_t *line = json_loadb(at, length, 0, NULL);
        room_header_unpack(line, &(RoomHeader){0});
        if (room_event_unpack(line, &(RoomEvent){0}))
            json_array_append(moves, line);
        json_decref(line);
        shared_board_update(&board, &files);
        at += length;
    }
    if (board.has_record)
        check_reads_back(&board.editor.game);
    shared_board_free(&board);
    json_decref(moves);
}

/* Each line is [EVENT, DATA], or [PURPOSE, BODY] for a reply. The client never connects. */
static void fuzz_server(const Text *bytes)
{
    Client *client = client_open("https://go.invalid", NULL, &(Error){""});
    Text words = {0};
    if (!client)
        return;
    client->user = client->connection.user.id = 1;
    client->connection.held_until = NEVER;
    client->live_question = 1;
    client_open_game(client, 1);
    for (const char *at = bytes->bytes; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        json_t *line = json_loadb(at, length, 0, NULL);
        const json_t *first = json_array_get(line, 0);
        int number = (int)(json_integer_value(first) & 15);
        Incoming incoming = {.kind = json_is_string(first) ? INCOMING_EVENT
                                     : number == 1         ? INCOMING_ANSWER
                                                           : INCOMING_REPLY,
                             .event = json_is_string(first) ? json_string_value(first) : "",
                             .number = number,
                             .errand = {number, 1},
                             .data = json_array_get(line, 1)};
        client_take(client, &incoming);
        json_decref(line);
        at += length;
    }
    for (size_t i = 0; i < client->entries.count; i++)
        entry_describe(&client->entries.items[i], &words);
    const RemoteGame *game = &client->game->game;
    for (int number = 1; game->loaded && number <= game->data.count; number++)
        server_words_move(game, number, &words);
    if (game->loaded) {
        server_words_arrival(client->game, &plain_face, &words);
        match_describe_clock(&game->match, BLACK, &words);
        Text sgf = {0};
        Match back;
        saved_write(&game->match, SAVED_WHOLE, &sgf);
        if (!saved_read(&back, "fuzz", &sgf, &(Error){""}))
            abort();
        match_free(&back);
        text_free(&sgf);
    }
    if (strchr(text_string(&words), '\033') ||
        strchr(text_string(&client->connection.notices), '\033'))
        abort();
    text_free(&words);
    client_close(client);
}

static void fuzz_paste(const Text *bytes)
{
    Paste paste = {0};
    paste_add(&paste, bytes->bytes, bytes->length);
    paste_is_record(&paste);
    paste_free(&paste);
}

static void fuzz_course(const Text *bytes)
{
    Course course;
    Error error;
    course_parse(&course, bytes->bytes, &error);
    course_free(&course);
}

static void fuzz_report(const Text *bytes)
{
    Report report;
    Board board;
    board_init(&board, BOARD_MIN);
    report_parse(&report, bytes->bytes, bytes->length % 2 ? DIALECT_KATA : DIALECT_LZ, &board,
                 WHITE);
}

static void fuzz_gtp(const Text *bytes)
{
    Models models;
    Error error;
    Setup setup = setup_default();
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    if (!in || !out || fwrite(bytes->bytes, bytes->length, 1, in) != 1 ||
        fseek(in, 0, SEEK_SET) != 0)
        abort();
    models_init(&models, tuning_default());
    setup_set(&setup, SETUP_PLAYOUTS, "2", &error);
    Computer *computer = computer_new(&models, 1);
    gtp_serve(&setup, NULL, computer, fileno(in), out);
    computer_free(computer);
    fclose(in);
    fclose(out);
}

/* As a guest, who can name no file. */
static void fuzz_lines(const Text *bytes)
{
    ProfileOptions options = {.face = &plain_face,
                              .settings = settings_default(),
                              .quota = {.guest = true, .thinking = 0.01, .disk = 1 << 20}};
    Error error;
    Session *session = session_new(&options);
    char *copy = memory_copy_string(bytes->bytes);
    for (char *rest = copy; rest && plain_handle(session, strsep(&rest, "\n"));)
        session_work(session, 0);
    free(copy);
    session_close(session, &(Text){0}, &error);
}

static void fuzz_stored(const Text *bytes)
{
    static const char *const names[] = {"results", "progress"};
    Storage storage;
    Curriculum curriculum;
    Error error;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Text path = {0};
        if (!folder_xdg("XDG_DATA_HOME", "", &path, &error) || !folder_make(path.bytes, &error))
            abort();
        text_printf(&path, "/%s", names[i]);
        file_write(path.bytes, bytes, FILE_REPLACE, &error);
        text_free(&path);
    }
    storage_open(&storage);
    curriculum_open(&curriculum, storage.root.bytes, RANK_NONE, &error);
    curriculum_free(&curriculum);
    storage_free(&storage);
}

static void fuzz_input(const Text *bytes)
{
    Splitter splitter = {0};
    for (size_t i = 0; i < bytes->length; i++) {
        unsigned char byte = (unsigned char)bytes->bytes[i];
        Split split =
            byte == UINT8_MAX ? splitter_pause(&splitter) : splitter_push(&splitter, byte);
        if (split.key_count > sizeof split.keys)
            abort();
    }
}

/* Whatever is accepted must run, and give numbers that a search can use. */
static void fuzz_network(const Text *bytes)
{
    FILE *file = tmpfile();
    char path[32];
    KataGoNetwork network;
    if (!file || fwrite(bytes->bytes, bytes->length, 1, file) != 1 || fseek(file, 0, SEEK_SET) != 0)
        abort();
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    const TensorKernel *kernel = tensor_kernel_ranked(bytes->length % 2 * 2);
    if (katago_open(&network,
                    &(NetworkSource){.path = path, .kernel = kernel ? kernel : &tensors_portable},
                    &(Error){""})) {
        static Batch batch;
        Board board;
        EvaluatorInput input;
        board_init(&board, BOARD_MIN + 1);
        evaluator_input_init(&input, &board, 0);
        batch_reset(&batch, &network.evaluator);
        batch_add(&batch, &input, 0);
        batch_add(&batch, &input, 1);
        while (!batch_step(&batch))
            continue;
        const Prediction *prediction = &batch.entries[1].prediction;
        if (!isfinite(prediction->win + prediction->lead + prediction->logits[PASS]))
            abort();
        batch_free(&batch);
    }
    katago_close(&network);
    fclose(file);
}

static bool begins(const Text *bytes, const char *word)
{
    return getenv("XDG_DATA_HOME") && strncmp(bytes->bytes, word, strlen(word)) == 0;
}

/* The input is cut into parts and packed, since no change to a whole segment passes its checksum.
 */
static void fuzz_segment(const Text *bytes)
{
    static const size_t ends[SEGMENT_PARTS] = {sizeof(Piece), 128,  128 + sizeof(GameBlock),
                                               2048,          2304, 2560};
    Text parts[SEGMENT_PARTS];
    Text packed = {0};
    Segment segment;
    if (bytes->length < ends[PART_STRINGS])
        return;
    for (size_t i = 0, start = 0; i < SEGMENT_PARTS; start = ends[i++])
        parts[i] = (Text){bytes->bytes + start, ends[i] - start, 0};
    segment_pack(parts, &packed);
    if (!segment_take_bytes(&segment, &packed))
        return;
    Index index = {.path = "", .segments = &segment, .segment_count = 1};
    PatternSearch *search =
        search_new(&(Pattern){.size = 5, .width = 2, .height = 2}, &(GameFilter){0});
    search_segment(search, &index, 0);
    for (size_t i = 0; i < search->found.games; i++)
        search_words_hit(&search->hits[i], &packed);
    search_free(search);
    text_free(&packed);
    segment_free(&segment);
}

static void fuzz_archive(const Text *bytes)
{
    Unpacker unpacker;
    Error error;
    if (!bytes_are_packed(bytes))
        return;
    unpacker_open(&unpacker, -1, bytes);
    for (UnpackStatus status = UNPACK_DONE;
         status != UNPACK_FAILED && unpacker_next(&unpacker, &error) == UNPACK_DONE;) {
        Text content = {0};
        do
            status = unpacker_read(&unpacker, 1 << 17, &content, &error);
        while (status == UNPACK_MORE);
        text_free(&content);
    }
    unpacker_close(&unpacker);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text bytes = {0};
    Text complaints = {0};
    Settings settings = settings_default();
    text_add_bytes(&bytes, size ? (const char *)data : "", size);
    fuzz_archive(&bytes);
    if (begins(&bytes, "random") || begins(&bytes, "\x1f\x8b")) {
        fuzz_network(&bytes);
        text_free(&bytes);
        return 0;
    }
    fuzz_record(&bytes);
    fuzz_saved(&bytes);
    fuzz_table(&bytes);
    fuzz_shared_study(&bytes);
    fuzz_paste(&bytes);
    bounds_parse(bytes.bytes, BOARD_MAX, &(Bounds){0});
    fuzz_course(&bytes);
    fuzz_report(&bytes);
    fuzz_segment(&bytes);
    filter_parse(&(GameFilter){0}, bytes.bytes, &(Error){""});
    filter_set_ranks(&(GameFilter){0}, bytes.bytes, &(Error){""});
    filter_set_dates(&(GameFilter){0}, bytes.bytes, &(Error){""});
    summary_read(&(ReviewSummary){0}, bytes.bytes);
    fuzz_input(&bytes);
    /* Commands that name files must stay in the current folder. */
    if (begins(&bytes, "gtp") && !memchr(bytes.bytes, '/', bytes.length))
        fuzz_gtp(&bytes);
    if (begins(&bytes, "[\""))
        fuzz_server(&bytes);
    if (begins(&bytes, "lines"))
        fuzz_lines(&bytes);
    if (begins(&bytes, "tengen "))
        fuzz_stored(&bytes);
    settings_parse(&settings, &bytes, &complaints);
    text_free(&bytes);
    text_free(&complaints);
    return 0;
}
