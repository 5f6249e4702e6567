/* Files of several games in several encodings: each is read as its own, and left as it was. */
#include "support/home.h"

#include "base/rng.h"
#include "record/notes.h"
#include "record/record.h"
#include "record/sgf.h"

enum { MOST_GAMES = 6 };

static Error error;

static Text comment_of(const Record *record, size_t index)
{
    Game game;
    Text comment = {0};
    if (!record_load(record, index, &game, &error, &error))
        fail_msg("%s", error.text);
    notes_get(&game.tree, tree_line_end(&game.tree, ROOT), "C", &comment);
    game_free(&game);
    return comment;
}

static void assert_comment(const Record *record, size_t index, const char *expected)
{
    Text comment = comment_of(record, index);
    assert_string_equal(text_string(&comment), expected);
    text_free(&comment);
}

/* Whether the original would have to be kept. */
static bool edit_and_write(const Record *record, size_t index, const char *comment, Text *written)
{
    Game game;
    assert_true(record_load(record, index, &game, &error, &error));
    notes_set(&game.tree, tree_line_end(&game.tree, ROOT), "C", comment);
    Revision revision = {record, index, &game};
    record_write(revision, written);
    bool loses = record_write_loses(revision);
    game_free(&game);
    return loses;
}

static void add_encoded(Text *bytes, const char *charset, const char *string)
{
    Text utf8 = text_of(string);
    charset_from_utf8(charset, &utf8, bytes);
}

/* In Big5, GBK and Shift-JIS the last character of these ends in a backslash or a bracket. */
static const struct {
    const char *charset, *declared, *words;
} kinds[] = {
    {"UTF-8", "", "André"},
    {"UTF-8", "CA[utf-8]", "李昌镐"},
    {"ISO-8859-1", "CA[ISO-8859-1]", "Peña"},
    {"CP1251", "CA[Windows-1251]", "Привет"},
    {"BIG5", "CA[Big5]", "成功"},
    {"BIG5", "CA[big5]", "包"},
    {"GBK", "CA[GB2312]", "黑棋淺"},
    {"SHIFT_JIS", "CA[Shift_JIS]", "次の表"},
    {"SHIFT_JIS", "CA[SJIS]", "(この評)"},
    {"EUC-KR", "CA [EUC-KR]", "바둑"},
    {"ISO-2022-JP", "CA[ISO-2022-JP]", "黒のどん"},
    {"ASCII", "", "plain"},
};

static void add_random_game(Text *bytes, Rng *rng, size_t kind)
{
    static const char *const lines[] = {";B[aa]", ";B[aa]\r\n;W[bb]", ";B[aa](;W[bb]",
                                        ";B[aa](;W[bb]"};
    static const char *const ends[] = {")", "\r\n)", ")(;W[cc]))", ")(;W[zz]C[bad point]))"};
    int shape = rng_below(rng, COUNT_OF(lines));
    bool declares_first = rng_chance(rng, 0.5F);
    Text game = {0};
    text_printf(&game, "(;%sSZ[9]PB[%s]%s", declares_first ? kinds[kind].declared : "",
                kinds[kind].words, declares_first ? "" : kinds[kind].declared);
    for (int i = rng_below(rng, 2) * rng_below(rng, 300); i > 0; i--)
        text_add(&game, ";B[]");
    text_printf(&game, "%sC[%s]%s", lines[shape], kinds[kind].words, ends[shape]);
    add_encoded(bytes, kinds[kind].charset, game.bytes);
    text_free(&game);
}

TEST(editing_one_game_of_any_collection_leaves_every_other_byte)
{
    static const char *const gaps[] = {"", "\n", "\r\n\r\n", "\n-- round 2 (of 5) --\n",
                                       "\n\xe9\xff see note 1]\n"};
    Rng rng = {1};
    for (int round = 0; round < 1000; round++) {
        size_t count = 1 + (size_t)rng_below(&rng, MOST_GAMES);
        size_t kind[MOST_GAMES] = {0};
        size_t starts[MOST_GAMES] = {0};
        size_t ends[MOST_GAMES] = {0};
        Text bytes = {0};
        Text written = {0};
        for (size_t i = 0; i <= count; i++) {
            text_add(&bytes, gaps[rng_below(&rng, COUNT_OF(gaps))]);
            if (i == count)
                break;
            starts[i] = bytes.length;
            add_random_game(&bytes, &rng, kind[i] = (size_t)rng_below(&rng, COUNT_OF(kinds)));
            ends[i] = bytes.length;
        }
        Record before;
        Record after;
        size_t edited = (size_t)rng_below(&rng, (int)count);
        assert_true(record_from_bytes(&before, "before", &bytes, NULL, &error));
        assert_int_equal(before.count, count);
        assert_string_equal(record_encoding_notice(&before).text, "");
        bool flawed =
            memmem(bytes.bytes + starts[edited], ends[edited] - starts[edited], "[zz]", 4);
        assert_int_equal(edit_and_write(&before, edited, "né [棋] \\", &written), flawed);

        size_t tail = bytes.length - ends[edited];
        assert_true(memcmp(written.bytes, bytes.bytes, starts[edited]) == 0);
        assert_true(
            memcmp(written.bytes + written.length - tail, bytes.bytes + ends[edited], tail) == 0);
        assert_true(record_from_bytes(&after, "after", &written, NULL, &error));
        assert_int_equal(after.count, count);
        for (size_t i = 0; i < count; i++)
            assert_comment(&after, i, i == edited ? "né [棋] \\" : kinds[kind[i]].words);
        record_free(&before);
        record_free(&after);
        text_free(&bytes);
        text_free(&written);
    }
}

TEST(a_collection_in_utf16_stays_so)
{
    static const char *const charsets[] = {"UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT_OF(charsets); i++) {
        Text bytes = {0};
        Text written = {0};
        Record record;
        add_encoded(&bytes, charsets[i], "\ufeff(;CA[GBK]C[古力])\r\n");
        size_t first = bytes.length;
        add_encoded(&bytes, charsets[i], "(;C[old])");
        assert_true(record_from_bytes(&record, "wide", &bytes, NULL, &error));
        assert_false(edit_and_write(&record, 1, "né", &written));
        assert_memory_equal(written.bytes, bytes.bytes, first);
        record_free(&record);
        assert_true(record_from_bytes(&record, "wide", &written, NULL, &error));
        assert_comment(&record, 0, "古力");
        assert_comment(&record, 1, "né");
        record_free(&record);
        text_free(&bytes);
        text_free(&written);
    }
}

TEST(a_game_that_we_saved_is_not_misread_under_the_option)
{
    Text bytes = {0};
    Text written = {0};
    Record record;
    add_encoded(&bytes, "GBK", "(;CA[Latin1]C[古力])(;C[常昊])");
    assert_true(record_from_bytes(&record, "given", &bytes, "GBK", &error));
    edit_and_write(&record, 0, "李昌镐", &written);
    record_free(&record);
    assert_true(record_from_bytes(&record, "given", &written, "GBK", &error));
    assert_comment(&record, 0, "李昌镐");
    assert_comment(&record, 1, "常昊");
    record_free(&record);
    text_free(&bytes);
    text_free(&written);
}

TEST(the_games_that_declare_nothing_share_one_guess)
{
    Text bytes = {0};
    Text written = {0};
    Record record;
    add_encoded(&bytes, "BIG5",
                "(;C[黑棋這一手很好，白棋已經沒有辦法了，所以黑棋成功])\n(;C[成功])\n");
    text_add(&bytes, "(;C[André])");
    assert_true(record_from_bytes(&record, "guessed", &bytes, NULL, &error));
    assert_int_equal(record.count, 3);
    assert_comment(&record, 1, "成功");
    assert_comment(&record, 2, "André");
    assert_contains(record_encoding_notice(&record).text, "BIG5");
    assert_true(edit_and_write(&record, 1, "new", &written));
    assert_false(edit_and_write(&record, 2, "new", &written));
    record_free(&record);
    text_free(&bytes);
    text_free(&written);
}

TEST(whatever_reading_leaves_out_is_known_to_be_lost)
{
    static const char *const partial[] = {
        "(;SZ[9];B[aa](;W[bb])(;W[zz]))", "(;SZ[9];B[aa];W[b",  "(;SZ[9]DT[2020]DT[2021])",
        "(;SZ[9];B[aa] a remark ;W[bb])", "(;SZ[9];[no name])", "(;SZ[9]PL[nobody])"};
    for (size_t i = 0; i < COUNT_OF(partial); i++)
        assert_false(sgf_is_read_whole(partial[i]));
    assert_true(sgf_is_read_whole("(;SZ[9]KM[6.5]KM[6.5]RU[ours]XY[z]\n;Black[aa]L[bb]LB[cc:x])"));
}

TEST(a_fault_names_its_line_in_the_file)
{
    Text bytes = text_of("(;SZ[9])\r\n\r\n(;SZ[9]\r;B[aa]\n;W[zz])");
    Record record;
    Game game;
    assert_true(record_from_bytes(&record, "lines", &bytes, NULL, &error));
    assert_false(record_load(&record, 1, &game, &error, &error));
    assert_contains(error.text, "lines: line 5: W[zz]");
    record_free(&record);
}

TEST(a_bracket_left_open_in_a_last_comment_does_not_swallow_a_damaged_game)
{
    Text bytes = {0};
    Record two;
    Game first;
    Error warning;
    text_add(&bytes, "(;C[[1\\] and [2]A[])](;");
    assert_true(record_from_bytes(&two, "two", &bytes, NULL, &error));
    assert_true(record_load(&two, 0, &first, &warning, &error));
    text_cut(&bytes, 0);
    record_write((Revision){&two, 0, &first}, &bytes);
    assert_contains(bytes.bytes, "C[[1\\] and \\[2]");
    record_free(&two);
    assert_true(record_from_bytes(&two, "two", &bytes, NULL, &error));
    assert_int_equal(two.count, 2);
    game_free(&first);
    record_free(&two);
    text_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_one_game_of_any_collection_leaves_every_other_byte),
        cmocka_unit_test(a_collection_in_utf16_stays_so),
        cmocka_unit_test(a_game_that_we_saved_is_not_misread_under_the_option),
        cmocka_unit_test(the_games_that_declare_nothing_share_one_guess),
        cmocka_unit_test(whatever_reading_leaves_out_is_known_to_be_lost),
        cmocka_unit_test(a_fault_names_its_line_in_the_file),
        cmocka_unit_test(a_bracket_left_open_in_a_last_comment_does_not_swallow_a_damaged_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
