/* KataGo's networks: their files, their cache, and what they predict. The networks are those of
 * tests/networks/generate.py. */
#include "support/home.h"

#include "base/file.h"
#include "base/file_write.h"
#include "engine/katago/cache.h"
#include "engine/katago/katago.h"
#include "engine/search/position.h"

#include <glob.h>
#include <unistd.h>
#include <zlib.h>

static const char *path_of(const char *name)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/networks/%s", getenv("TEST_DATA"), name);
    return path;
}

static void open_with(KataGoNetwork *network, const char *path, const TensorKernel *kernel,
                      const char *cache)
{
    Error error;
    if (!katago_open(network, &(NetworkSource){path, kernel, cache, NULL}, &error))
        fail_msg("%s", error.text);
}

/* The generator's position, seen through a symmetry. */
static EvaluatorInput input_of(int size, int symmetry)
{
    static const Coordinates moves[] = {{2, 1}, {4, 3}, {0, 2}, {1, 4}, {3, 0}, {3, 5}};
    Board board;
    EvaluatorInput input;
    board_init(&board, size);
    evaluator_input_init(&input, &board, 7.5F);
    input.optimism = 0.2F;
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        evaluator_input_play(
            &input,
            symmetry_point(symmetry, point_at(moves[i].column, size - 1 - moves[i].row), size));
    return input;
}

static Prediction predict(const KataGoNetwork *network, int size)
{
    EvaluatorInput input = input_of(size, 0);
    Batch *batch = memory_new(1, sizeof *batch);
    batch_reset(batch, &network->evaluator);
    batch_add(batch, &input, 0);
    while (!batch_step(batch))
        continue;
    Prediction prediction = batch->entries[0].prediction;
    batch_free(batch);
    free(batch);
    return prediction;
}

static void expect_next(char **numbers, float value, float tolerance)
{
    assert_float_equal(value, strtof(*numbers, numbers), tolerance);
}

/* Returns the rest of the text. */
static char *expect_prediction(char *numbers, const Prediction *prediction, int size, int symmetry)
{
    expect_next(&numbers, prediction->win, 0.002F);
    expect_next(&numbers, prediction->lead, 0.02F);
    expect_next(&numbers, prediction->forecast.score, 0.02F);
    expect_next(&numbers, prediction->forecast.win_error, 0.002F);
    expect_next(&numbers, prediction->forecast.lead_error, 0.005F);
    for (int part = 0; part < 2; part++) {
        const float *values = part == 0 ? prediction->logits : prediction->ownership;
        for (int row = size - 1; row >= 0; row--)
            for (int column = 0; column < size; column++)
                expect_next(&numbers, values[symmetry_point(symmetry, point_at(column, row), size)],
                            0.02F);
        if (part == 0)
            expect_next(&numbers, values[PASS], 0.02F);
    }
    return numbers + 1;
}

/* The batch is full, and each of its boards is flipped another way and told to be flipped back. */
static char *expect_batch(char *numbers, const KataGoNetwork *network, int size)
{
    static EvaluatorInput inputs[BATCH_LIMIT];
    static Batch batch;
    char *rest = NULL;
    for (batch_reset(&batch, &network->evaluator); !batch_is_full(&batch);) {
        inputs[batch.count] = input_of(size, batch.count % TRANSPOSE);
        batch_add(&batch, &inputs[batch.count], batch.count % TRANSPOSE);
    }
    while (!batch_step(&batch))
        continue;
    for (int i = 0; i < batch.count; i++)
        rest = expect_prediction(numbers, &batch.entries[i].prediction, size, i % TRANSPOSE);
    batch_free(&batch);
    return rest;
}

TEST(every_kernel_predicts_what_plain_floating_point_does_for_each_kind_of_network)
{
    for (size_t rank = 0; tensor_kernel_ranked(rank); rank++) {
        char *text = memory_copy_string(read_sample("networks/predictions.txt"));
        int checked = 0;
        for (char *rest = text; *rest; checked++) {
            KataGoNetwork network;
            open_with(&network, path_of(strsep(&rest, " ")), tensor_kernel_ranked(rank), NULL);
            int size = (int)strtol(rest, &rest, 10);
            rest = expect_batch(rest, &network, size);
            katago_close(&network);
        }
        assert_int_equal(checked, 15);
        free(text);
    }
}

static Text unpacked(const char *name)
{
    Text content = {0};
    char block[4096];
    gzFile file = gzopen(path_of(name), "rb");
    for (int count; (count = gzread(file, block, sizeof block)) > 0;)
        text_add_bytes(&content, block, count);
    gzclose(file);
    return content;
}

static Text packed(const char *name)
{
    Text content = {0};
    assert_true(file_read(path_of(name), 1 << 20, &content, &(Error){""}));
    return content;
}

static void save(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    fclose(file);
}

/* Empty if it opens. */
static const char *refusal_of(const char *path)
{
    static Error error;
    KataGoNetwork network;
    if (katago_open(&network, &(NetworkSource){path, tensor_kernel_ranked(0), NULL, NULL}, &error))
        error.text[0] = '\0';
    katago_close(&network);
    return error.text;
}

static const char *refusal_with(const char *name, const char *old, const char *new)
{
    Text content = unpacked(name);
    Text changed = {0};
    const char *found = memmem(text_string(&content), content.length, old, strlen(old));
    assert_non_null(found);
    size_t end = (size_t)(found - content.bytes) + strlen(old);
    text_add_bytes(&changed, content.bytes, (size_t)(found - content.bytes));
    text_add(&changed, new);
    text_add_bytes(&changed, content.bytes + end, content.length - end);
    save("net", changed.bytes, changed.length);
    text_free(&content);
    text_free(&changed);
    return refusal_of("net");
}

TEST(a_file_that_a_browser_unpacked_or_an_editor_saved_predicts_the_same)
{
    Text content = unpacked("plain.txt.gz");
    Text crlf = {0};
    for (const char *byte = content.bytes; *byte; byte++)
        text_printf(&crlf, *byte == '\n' ? "\r%c" : "%c", *byte);
    save("net.bin.gz", crlf.bytes, crlf.length);
    KataGoNetwork networks[2];
    open_with(&networks[0], path_of("plain.txt.gz"), tensor_kernel_ranked(0), NULL);
    open_with(&networks[1], "net.bin.gz", tensor_kernel_ranked(0), NULL);
    assert_string_equal(networks[1].evaluator.name, "random-8");
    assert_true(predict(&networks[0], 9).lead == predict(&networks[1], 9).lead);
    for (int i = 0; i < 2; i++)
        katago_close(&networks[i]);
    text_free(&content);
    text_free(&crlf);
}

TEST(a_file_that_is_cut_off_anywhere_is_called_so)
{
    Text contents[] = {packed("nested.bin.gz"), unpacked("nested-transformer.bin.gz"),
                       unpacked("plain.txt.gz")};
    for (size_t i = 0; i < COUNT_OF(contents); i++) {
        const size_t whole = contents[i].length;
        for (size_t missing = i == 2 ? 16 : 2; missing < whole - 100; missing += missing / 4 + 1) {
            save("net", contents[i].bytes, whole - missing);
            assert_string_equal(refusal_of("net"),
                                "net: the network is cut off; download it again");
        }
        text_free(&contents[i]);
    }
}

TEST(a_flipped_bit_is_refused_unless_it_changes_nothing)
{
    Text content = packed("transformer.bin.gz");
    KataGoNetwork network;
    open_with(&network, path_of("transformer.bin.gz"), tensor_kernel_ranked(0), NULL);
    int by_checksum = 0;
    for (size_t at = 20; at < content.length - 4; at += 61) {
        content.bytes[at] = (char)(content.bytes[at] ^ 1 << at % 7);
        save("net", content.bytes, content.length);
        content.bytes[at] = (char)(content.bytes[at] ^ 1 << at % 7);
        const char *refusal = refusal_of("net");
        by_checksum += strstr(refusal, "checksum") != NULL;
        if (!refusal[0]) {
            KataGoNetwork same;
            open_with(&same, "net", tensor_kernel_ranked(0), NULL);
            assert_true(predict(&same, 7).lead == predict(&network, 7).lead);
            katago_close(&same);
        }
    }
    assert_true(by_checksum > 20);
    katago_close(&network);
    text_free(&content);
}

TEST(each_refusal_names_its_cause)
{
    static const struct {
        const char *network, *old, *new, *cause;
    } cases[] = {
        {"plain.txt.gz", "\n8\n", "\n5\n", "model version 5, and tengen runs 8 to 17"},
        {"plain.txt.gz", "\n8\n", "\n18\n", "model version 18"},
        {"plain.txt.gz", "trunk\n2\n20", "trunk\n2\n100000", "too large: it has 100000 channels"},
        {"plain.txt.gz", "trunk\n2\n", "trunk\n9999\n", "too large: it has 9999 blocks"},
        {"plain.txt.gz", "gpool_block", "dilated_block", "blocks of the kind dilated_block"},
        {"plain.txt.gz", "3\n3\n20\n20\n1\n1", "3\n3\n20\n20\n2\n2", "dilated convolutions"},
        {"plain.txt.gz", "3\n3\n20\n20", "3\n1\n20\n20", "3x1 convolutions"},
        {"plain.txt.gz", "3\n3\n20\n20", "3\n3\n21\n20", "its layers do not fit together"},
        {"plain.txt.gz", " 0.0 ", " nan ", "a weight is out of range"},
        {"plain.txt.gz", " 0.0 ", " 0,0 ", "a number was expected"},
        {"plain.txt.gz", "\n0.001\n", "\n0\n", "a number is out of range"},
        {"nested.bin.gz", "30\n0\n", "30\n1\n", "human SL"},
        {"nested.bin.gz", "0\ntrunk", "7\ntrunk", "an option that this tengen does not know"},
        {"nested.bin.gz", "ACTIVATION_MISH", "ACTIVATION_GELU", "the activation ACTIVATION_GELU"},
        {"nested.bin.gz", "@BIN@", "@BAN@", "weights were expected"},
        {"transformer.bin.gz", "24\n40\n1\n", "24\n40\n0\n", "without SwiGLU"},
        {"transformer.bin.gz", "block\n3\n3\n", "block\n3\n2\n", "do not fit together"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal_with(cases[i].network, cases[i].old, cases[i].new), cases[i].cause);
}

TEST(what_is_no_network_is_refused_without_being_read_through)
{
    assert_string_equal(refusal_of("missing"), "missing: No such file or directory");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    write_file("empty", "");
    assert_contains(refusal_of("empty"), "cut off");
    write_file("game.sgf", "(;GM[1]SZ[9];B[ee])\n");
    write_file("page", "<!DOCTYPE html>\n<html><title>404 Not Found</title>\n");
    write_file("checkpoint.zip", "PK\3\4\24");
    write_file("zeros", "");
    assert_int_equal(truncate("zeros", 1 << 30), 0);
    const char *const paths[] = {".", "pipe", "game.sgf", "page", "checkpoint.zip", "zeros"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_contains(refusal_of(paths[i]), ": not a KataGo network");
    assert_int_equal(truncate("zeros", MODEL_FILE_LIMIT + 1), 0);
    assert_contains(refusal_of("zeros"), "too large: the most is 2 GB");
}

static bool comes_from_cache(const char *path, float lead)
{
    KataGoNetwork network;
    open_with(&network, path, tensor_kernel_ranked(0), "cache");
    bool mapped = network.memory == NULL;
    assert_float_equal(predict(&network, 11).lead, lead, 0.02);
    katago_close(&network);
    return mapped;
}

static void copy_network(const char *name, const char *path)
{
    Text content = packed(name);
    save(path, content.bytes, content.length);
    text_free(&content);
}

TEST(the_cache_follows_the_file_and_is_rebuilt_if_damaged)
{
    copy_network("nested.bin.gz", "net");
    assert_false(comes_from_cache("net", 7.191F));
    assert_true(comes_from_cache("net", 7.191F));

    glob_t found;
    assert_int_equal(glob("cache/*", 0, NULL, &found), 0);
    FILE *file = fopen(found.gl_pathv[0], "r+b");
    assert_int_equal(fseek(file, 5000, SEEK_SET), 0);
    fputs("damage", file);
    fclose(file);
    assert_false(comes_from_cache("net", 7.191F));
    assert_true(comes_from_cache("net", 7.191F));
    assert_int_equal(truncate(found.gl_pathv[0], 3000), 0);
    assert_false(comes_from_cache("net", 7.191F));
    globfree(&found);
    assert_int_equal(count_files("cache/*"), 1);

    copy_network("transformer.bin.gz", "net");
    assert_false(comes_from_cache("net", -6.094F));
}

TEST(the_cache_keeps_only_a_few_networks_and_need_not_be_writable)
{
    for (int i = 0; i < CACHED_NETWORKS + 2; i++) {
        copy_network("nested.bin.gz", number_digits(i).text);
        assert_false(comes_from_cache(number_digits(i).text, 7.191F));
        assert_true(comes_from_cache(number_digits(i).text, 7.191F));
    }
    assert_int_equal(count_files("cache/*"), CACHED_NETWORKS);
    assert_int_equal(rename("cache", "old"), 0);
    write_file("cache", "in the way");
    assert_false(comes_from_cache("0", 7.191F));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_kernel_predicts_what_plain_floating_point_does_for_each_kind_of_network),
        home_test(a_file_that_a_browser_unpacked_or_an_editor_saved_predicts_the_same),
        home_test(a_file_that_is_cut_off_anywhere_is_called_so),
        home_test(a_flipped_bit_is_refused_unless_it_changes_nothing),
        home_test(each_refusal_names_its_cause),
        home_test(what_is_no_network_is_refused_without_being_read_through),
        home_test(the_cache_follows_the_file_and_is_rebuilt_if_damaged),
        home_test(the_cache_keeps_only_a_few_networks_and_need_not_be_writable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
