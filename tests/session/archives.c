/* Records and problems in archives and compressed files. */
#include "support/person.h"

#include "base/file.h"
#include "base/file_write.h"
#include "record/reader.h"
#include "session/opening.h"
#include "support/packing.h"

#define ANN "(;SZ[9]PB[Ann]PW[Bob];B[ee];W[cc])"
#define CAT "(;SZ[9]PB[Cat]PW[Dan];B[gg])"

static const PackedFile games[] = {{"./club/ann.sgf", ANN},
                                   {"readme.txt", "(;not a game)"},
                                   {"__MACOSX/club/._ann.sgf", "junk"},
                                   {"club/cat.SGF", CAT},
                                   {0}};

/* A line for each record or error. */
static const char *read_all(const char *path)
{
    static char all[2000];
    Text text = {0};
    RecordReader reader;
    Record record;
    Error error;
    record_reader_init(&reader, path, NULL);
    for (ReaderStep step; (step = record_reader_next(&reader, &record, &error)) != READER_ENDS;) {
        text_printf(&text, "%s\n", step == READER_GIVES ? record.name : error.text);
        if (step == READER_GIVES)
            record_free(&record);
    }
    record_reader_free(&reader);
    snprintf(all, sizeof all, "%s", text_string(&text));
    text_free(&text);
    return all;
}

static const char *refusal_of(const char *path)
{
    static Error error;
    Record record;
    assert_false(record_open(&record, path, NULL, &error));
    return error.text;
}

static void assert_opens_as(const char *path, const char *sgf, const char *saved_as)
{
    Record record;
    Error error;
    Text saving = {0};
    if (!record_open(&record, path, NULL, &error))
        fail_msg("%s", error.text);
    assert_string_equal(record.bytes.bytes, sgf);
    assert_string_equal(record_encoding_notice(&record).text, "");
    record_add_path_to_save(&record, &saving);
    assert_string_equal(saving.bytes, saved_as);
    text_free(&saving);
    record_free(&record);
}

TEST(every_kind_of_archive_reads_as_a_folder_does)
{
    static const char *const paths[] = {"g.zip", "g.tar.gz", "g.tgz", "g.7z", "g.tar.xz", "g.tar"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char expected[100];
        write_archive(paths[i], games);
        snprintf(expected, sizeof expected, "%s/club/ann.sgf\n%s/club/cat.SGF\n", paths[i],
                 paths[i]);
        assert_string_equal(read_all(paths[i]), expected);
        assert_contains(refusal_of(paths[i]), "holds several records; name one, such as");
        snprintf(expected, sizeof expected, "%s/club/cat.SGF", paths[i]);
        assert_opens_as(expected, CAT, "cat.sgf");
    }
    assert_string_equal(read_all("g.tgz/club/"), "g.tgz/club/ann.sgf\ng.tgz/club/cat.SGF\n");
    assert_contains(read_all("g.tgz/clu"), "the archive has no such file");
    assert_contains(refusal_of("g.zip/nobody.sgf"), "the archive has no such file");
    assert_int_equal(count_files("*"), COUNT_OF(paths));
}

TEST(a_compressed_record_is_known_by_its_content_and_saved_beside_itself)
{
    write_file("in/other", "");
    write_compressed("in/ann.sgf.gz", ANN);
    write_compressed("in/both.xz", ANN CAT);
    write_compressed("misnamed.dat", CAT);
    write_archive("in/one.zip", (PackedFile[]){{"../../up.sgf", ANN}, {0}});
    assert_opens_as("in/ann.sgf.gz", ANN, "in/ann.sgf");
    assert_opens_as("in/both.xz", ANN CAT, "in/both.sgf");
    assert_opens_as("misnamed.dat", CAT, "misnamed.dat.sgf");
    assert_opens_as("in/one.zip", ANN, "in/up.sgf");
}

/* `keep` is how many bytes to keep, or 0 for all. `flip` counts from the end. */
static void damage(const char *path, size_t keep, size_t flip)
{
    Text bytes = {0};
    Error error;
    assert_true(file_read(path, 1 << 20, &bytes, &error));
    if (flip > 0)
        bytes.bytes[bytes.length - flip] ^= 1;
    text_cut(&bytes, keep > 0 ? keep : bytes.length);
    assert_true(file_write(path, &bytes, FILE_REPLACE, &error));
    text_free(&bytes);
}

TEST(damage_is_named_and_costs_only_what_it_touches)
{
    write_compressed("sum.sgf.gz", ANN);
    damage("sum.sgf.gz", 0, 6);
    assert_string_equal(refusal_of("sum.sgf.gz"),
                        "sum.sgf.gz: it cannot be unpacked: its checksum is wrong");
    write_archive("sum.tgz", games);
    assert_lacks(read_all("sum.tgz"), "checksum");
    damage("sum.tgz", 0, 6);
    assert_contains(read_all("sum.tgz"), "its checksum is wrong");
    write_file("false.zip", "<html>Not found</html>");
    assert_contains(refusal_of("false.zip"), "it is not packed as its name says");
    write_compressed("cut.sgf.xz", ANN);
    damage("cut.sgf.xz", 40, 0);
    assert_contains(refusal_of("cut.sgf.xz"), "cut.sgf.xz: it cannot be unpacked");
    write_archive("mixed.zip",
                  (PackedFile[]){{"bad.sgf", "words"}, {"inner.zip", "x"}, {"good.sgf", ANN}, {0}});
    assert_string_equal(
        read_all("mixed.zip"),
        "mixed.zip/bad.sgf: line 1: not an SGF record: nothing in it starts with \"(;\"\n"
        "mixed.zip/inner.zip: it is packed within an archive; unpack the outer one first\n"
        "mixed.zip/good.sgf\n");
    write_archive("none.zip", (PackedFile[]){{"readme.txt", "words"}, {0}});
    assert_string_equal(refusal_of("none.zip"), "none.zip: it holds no records");
}

/* The header alone, which is all that a reader should need. */
static void write_tar_that_claims(const char *path, long long size)
{
    char header[1024] = "huge.sgf";
    unsigned sum = 0;
    snprintf(header + 100, 8, "0000644");
    snprintf(header + 124, 12, "%011llo", size & 077777777777);
    memset(header + 148, ' ', 8);
    header[156] = '0';
    for (size_t i = 0; i < sizeof header; i++)
        sum += (unsigned char)header[i];
    snprintf(header + 148, 7, "%06o", sum & 0777777);
    assert_true(file_write(path, &(Text){header, sizeof header, 0}, FILE_REPLACE, &(Error){""}));
}

TEST(a_size_past_the_limit_is_refused)
{
    write_tar_that_claims("file.tar", 129 << 20);
    assert_contains(read_all("file.tar"),
                    "file.tar/huge.sgf: it unpacks to more than the limit of 128 MB");
    write_tar_that_claims("all.tar", 1025 << 20);
    assert_string_equal(read_all("all.tar"),
                        "all.tar: it unpacks to more than the limit of 1024 MB\n");

    Text bytes = {0};
    Text content = {0};
    Unpacker unpacker;
    Error error;
    write_compressed("unstated.gz", ANN);
    assert_true(file_read("unstated.gz", 1000, &bytes, &error));
    unpacker_open(&unpacker, -1, &bytes);
    assert_int_equal(unpacker_next(&unpacker, &error), UNPACK_DONE);
    assert_int_equal(unpacker_read(&unpacker, strlen(ANN) - 1, &content, &error), UNPACK_FAILED);
    unpacker_close(&unpacker);
    text_free(&bytes);
    text_free(&content);
}

TEST(an_archive_is_browsed_from_its_folder_and_never_written)
{
    write_file("games/plain.sgf", CAT);
    write_archive("games/club.zip", games);
    Session *session = person_arrives();
    assert_contains(person_types(session, "open games"), "2: club.zip/");
    assert_contains(person_types(session, "open 2"), "2: Black Ann, White Bob, club/ann.sgf");
    assert_contains(person_types(session, "open 1"), "plain.sgf");
    person_types(session, "open 2\nopen 2\nedit\ncomment Mine.");
    assert_contains(person_types(session, "save games/club.zip"), "end the name in .sgf");
    person_types(session, "save");
    assert_contains(read_file("games/ann.sgf"), "C[Mine.]");
    assert_opens_as("games/club.zip/club/ann.sgf", ANN, "games/ann.sgf");
    person_leaves(session);
}

TEST(problems_are_read_from_an_archive)
{
    write_archive("set.7z", (PackedFile[]){{"1.sgf", "(;SZ[9]AW[aa]AB[ba];B[ab]C[Right])"},
                                           {"2.sgf", "(;SZ[9]AW[ii]AB[hi];B[ih]C[Right])"},
                                           {0}});
    Session *session = person_arrives();
    Error error;
    assert_true(session_open_problems(session, (char *[]){"set.7z"}, 1, &error));
    assert_contains(person_waits(session, 0), "1 of 2");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(every_kind_of_archive_reads_as_a_folder_does),
        home_test(a_compressed_record_is_known_by_its_content_and_saved_beside_itself),
        home_test(damage_is_named_and_costs_only_what_it_touches),
        home_test(a_size_past_the_limit_is_refused),
        lines_test(an_archive_is_browsed_from_its_folder_and_never_written),
        lines_test(problems_are_read_from_an_archive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
