#include "support/testing.h"

#include "base/rng.h"
#include "record/notes.h"
#include "record/record.h"
#include "record/sgf.h"
#include "record/terms.h"

#include <iconv.h>

static Error warning;
static Error error;

static bool load_bytes(Game *game, const Text *bytes)
{
    Record record;
    if (!record_from_bytes(&record, "test.sgf", bytes, NULL, &error))
        return false;
    bool ok = record_load(&record, 0, game, &warning, &error);
    record_free(&record);
    return ok;
}

static void load(Game *game, const char *sgf)
{
    Text bytes = text_of(sgf);
    if (!load_bytes(game, &bytes))
        fail_msg("%s", error.text);
    game_advance(game, INT32_MAX);
}

/* What we write for a record, from after SZ[] on and without line breaks between nodes. */
static void assert_reads_as(const char *sgf, const char *expected)
{
    Game game;
    Text written = {0};
    Text flat = {0};
    load(&game, sgf);
    sgf_write(&game, &written);
    for (const char *byte = strchr(strstr(written.bytes, "SZ["), ']') + 1; *byte; byte++)
        if (*byte != '\n' || !strchr(";()", byte[1]))
            text_add_char(&flat, *byte);
    assert_string_equal(flat.bytes, expected);
    text_free(&written);
    text_free(&flat);
    game_free(&game);
}

TEST(variations_comments_and_unknown_properties_are_kept)
{
    assert_reads_as(
        "(;SZ[9]ZZ[a\\]][b];B[aa]C[one \\\\ two](;W[bb]TR[aa])(;W[cc](;B[dd])(;B[ee])))",
        "ZZ[a\\]][b];B[aa]C[one \\\\ two](;W[bb]TR[aa])(;W[cc](;B[dd])(;B[ee])))");
}

TEST(old_and_sloppy_spellings_become_ff4)
{
    assert_reads_as("(;FF[3]SiZe[9]KoMi[6]\n;Black[aa];White [tt];b[BB];white[];B[pass])",
                    "KM[6];B[aa];W[];B[bb];W[];B[])");
    assert_reads_as("(;AB[ab:bb] [bb]SZ[5]AW[]AE[ee])", "AE[ee]AB[ab][bb])");
    assert_reads_as("(SZ[9]PB[Ann];B[aa])", "PB[Ann];B[aa])");
    assert_reads_as("(;SZ[9]AB[aa]W[bb];B[cc]W[dd];C[a]C[b]TR[aa]TR[bb])",
                    "AB[aa];W[bb];B[cc];W[dd];C[a\nb]TR[aa][bb])");
    assert_reads_as("(;SZ[9];B[aa]L[bb][cc]M[dd])", ";B[aa]LB[bb:a][cc:b]MA[dd])");
    assert_reads_as("(;SZ[9]L[bb]LB[aa:x]L[cc])", "LB[bb:a][aa:x][cc:b])");
    assert_reads_as("(;SZ[9];m[dd]COMMENT[x])", ";C[x]MA[dd])");
}

TEST(text_around_and_between_the_properties_is_skipped)
{
    assert_reads_as(
        "Here it is (sorry :(; I lost):\r\n(;SZ[9] , ;B[aa] ! oops ;W[bb]\032)\r\n-- \r\nAnn",
        ";B[aa];W[bb])");
}

TEST(an_unescaped_bracket_stays_in_its_comment)
{
    assert_reads_as("(;SZ[9];B[aa]C[ann [3k]: hi (all);\nbo [2d]: ok];W[bb])",
                    ";B[aa]C[ann [3k\\]: hi (all);\nbo [2d\\]: ok];W[bb])");
    assert_reads_as("(;SZ[9]PB[ann [3k]];B[aa]C[see [a] and [b] here]TR[aa])",
                    "PB[ann [3k\\]];B[aa]C[see [a\\] and [b\\] here]TR[aa])");
    assert_reads_as("(;SZ[9]C[a [ b]GN[c];B[aa])", "C[a [ b]GN[c];B[aa])");
}

TEST(komi_is_read_in_points_whatever_the_server_meant)
{
    static const struct {
        const char *sgf;
        double komi;
    } cases[] = {
        {"(;KM[6,5])", 6.5},         {"(;KM[ 7.50 ])", 7.5}, {"(;KM[375])", 7.5},
        {"(;KM[650])", 6.5},         {"(;KM[3.75])", 7.5},   {"(;KM[6目半])", 6.5},
        {"(;KM[-5.5])", -5.5},       {"(;KM[])", 0},         {"(;KM[100])", 100},
        {"(;KM[50]AP[foxwq])", 0.5}, {"(;;KM[5.5])", 5.5},   {"(;KM[325.0])", 325},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game;
        load(&game, cases[i].sgf);
        assert_float_equal(game.komi, cases[i].komi, 0);
        game_free(&game);
    }
}

TEST(a_handicap_is_compensated_by_the_records_rules)
{
    static const struct {
        const char *sgf;
        double total;
    } cases[] = {
        {"(;HA[3]KM[0.5]RU[Chinese]AB[dd][pp][dp])", 3.5},
        {"(;HA[3]KM[0.5]RU[AGA];B[dd];B[pp];B[dp])", 2.5},
        {"(;HA[3]KM[0.5]RU[Japanese];AB[dd][pp][dp])", 0.5},
        {"(;HA[3]KM[0.5]RU[NZ];W[aa];B[ab];B[ba])", 0.5},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game;
        load(&game, cases[i].sgf);
        assert_float_equal(game_white_points(&game), cases[i].total, 0);
        assert_int_equal(board_at(&game.board, at("d4")), BLACK);
        assert_int_equal(game.board.to_move, WHITE);
        game_free(&game);
    }
}

TEST(suicide_and_repetition_replay)
{
    Game game;
    load(&game, "(;SZ[5]AW[ab][bb][ca];B[aa];W[];B[ba];W[];B[aa];W[];B[ba])");
    assert_int_equal(game.board.captures[WHITE], 4);
    assert_int_equal(game_move_number(&game), 7);
    game_free(&game);
}

static void assert_decodes(const char *charset, const char *declared, const char *name)
{
    char utf8[256];
    char encoded[1024];
    snprintf(utf8, sizeof utf8, "(;PB[%s]%s;B[aa])", name, declared);
    char *in = utf8;
    char *out = encoded;
    size_t length = strlen(utf8);
    size_t room = sizeof encoded - 1;
    iconv_t converter = iconv_open(charset, "UTF-8");
    assert_int_equal(iconv(converter, &in, &length, &out, &room), 0);
    iconv_close(converter);
    *out = '\0';

    Game game = {0};
    Text found = {0};
    assert_true(load_bytes(&game, &(Text){.bytes = encoded, .length = (size_t)(out - encoded)}));
    assert_true(notes_get_info(&game.tree, "PB", &found));
    assert_string_equal(found.bytes, name);
    assert_int_equal(game.tree.count, 2);
    text_free(&found);
    game_free(&game);
}

TEST(every_encoding_is_read_declared_or_not)
{
    /* The second bytes of 功 in Big5 and of 表 and 評 in Shift-JIS are a backslash and a bracket.
     */
    static const char *const cases[][3] = {
        {"UTF-16", "", "Zoë 围棋"},
        {"GBK", "CA[gb2312]", "黑棋这一手下得很好，白棋已经没有办法了，中盘胜"},
        {"BIG5", "CA[Big5]", "黑棋這一手很成功，白棋已經沒有辦法了"},
        {"SHIFT_JIS", "CA[Shift_JIS]", "黒のこの手の評は、次の表にあります"},
        {"EUC-KR", "CA[EUC-KR]", "흑이 이 수로 바둑을 이겼습니다"},
        {"ISO-8859-1", "CA[ISO-8859-1]", "Le coup décisif a été joué à côté"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_decodes(cases[i][0], cases[i][1], cases[i][2]);
        assert_decodes(cases[i][0], "", cases[i][2]);
        assert_decodes(cases[i][0], "CA[UTF-8]", cases[i][2]);
    }
    assert_decodes("UTF-8", "CA[EUC-KR]", "흑이 이 수로 바둑을 이겼습니다");
}

TEST(a_file_cut_anywhere_opens_as_far_as_it_goes)
{
    const char *whole = "(;SZ[9]PB[Zoë];B[aa]C[x\\]y](;W[bb];B[cc])(;W[dd]))";
    for (size_t length = 2; length < strlen(whole); length++) {
        Text cut = {0};
        Game game;
        text_add_bytes(&cut, whole, length);
        if (!load_bytes(&game, &cut))
            fail_msg("%s: %s", cut.bytes, error.text);
        assert_contains(warning.text, "test.sgf: line 1: the record is cut off");
        game_advance(&game, INT32_MAX);
        assert_int_equal(game_move_number(&game), !!strstr(cut.bytes, "[aa]") +
                                                      !!strstr(cut.bytes, "[bb]") +
                                                      !!strstr(cut.bytes, "[cc]"));
        game_free(&game);
        text_free(&cut);
    }
}

static void assert_refused(const char *sgf, const char *cause)
{
    Game game;
    Text bytes = text_of(sgf);
    assert_false(load_bytes(&game, &bytes));
    assert_contains(error.text, cause);
}

TEST(what_cannot_be_read_gets_its_file_line_and_cause)
{
    assert_refused("", "test.sgf: line 1: not an SGF record");
    assert_refused("(;SZ[9]\r\n;B[aa]\r\n;W[jj])",
                   "test.sgf: line 3: W[jj] is not a point of the 9x9");
    assert_refused("(;\nSZ[21])", "line 2: board size 21x21 is not supported");
    assert_refused("(;SZ[9:13])", "board size 9x13");
    assert_refused("(;SZ[big])", "SZ[big] is not a board size");
    assert_refused("(;GM[3])", "other than Go");
}

TEST(depth_needs_no_stack_and_has_a_limit)
{
    enum { DEPTH = 200000 };
    Text sgf = {0};
    text_add(&sgf, "(;SZ[9]");
    for (int i = 0; i < DEPTH; i++)
        text_add(&sgf, "(;B[]");
    for (int i = 0; i < DEPTH; i++)
        text_add(&sgf, ")(;W[])");
    text_add(&sgf, ")");
    Game game;
    load(&game, sgf.bytes);
    assert_int_equal(game_move_number(&game), DEPTH);
    text_cut(&sgf, 0);
    sgf_write(&game, &sgf);
    game_free(&game);
    load(&game, sgf.bytes);
    assert_int_equal(game.tree.count, 2 * DEPTH + 1);
    game_free(&game);

    text_cut(&sgf, 1);
    for (int i = 0; i < SGF_DEPTH_LIMIT + 2; i++)
        text_add_char(&sgf, ';');
    text_add(&sgf, "B[])");
    assert_refused(sgf.bytes, "more than the limit of 2000000 moves deep");
    text_free(&sgf);
}

TEST(saving_a_collection_keeps_the_games_that_cannot_be_opened)
{
    Record record;
    Game game;
    Text bytes = text_of("(;SZ[9];B[aa]) and (;SZ[25];B[yy]) then (;SZ[5];W[bb])");
    Text written = {0};
    assert_true(record_from_bytes(&record, "three", &bytes, NULL, &error));
    assert_int_equal(record.count, 3);
    assert_true(record_load(&record, 2, &game, &warning, &error));
    play_moves(&game, "a1");
    record_write((Revision){&record, 2, &game}, &written);
    assert_contains(written.bytes, "(;SZ[9];B[aa]) and (;SZ[25];B[yy]) then (;GM[1]");
    assert_contains(written.bytes, "(;W[ae])");
    text_free(&written);
    game_free(&game);
    record_free(&record);
}

static void grow_random_tree(Game *game, Rng *rng)
{
    static const char *const pieces[] = {"]", "[", "\\", "\n", ";B[aa]", "(",
                                         ")", ":", " ",  "é",  "碁",     "C"};
    int size = game->board.size;
    for (int i = rng_below(rng, 60); i > 0; i--) {
        NodeId parent = (NodeId)((int)game->tree.count - 1 -
                                 rng_below(rng, 2) * rng_below(rng, (int)game->tree.count));
        Point point = point_at(rng_below(rng, size), rng_below(rng, size));
        Color mover = (Color)rng_below(rng, 3);
        NodeId node =
            tree_add(&game->tree, parent, mover, mover ? (i % 9 ? point : PASS) : NO_POINT);
        if (mover == EMPTY)
            tree_add_edit(&game->tree, node, (Color)rng_below(rng, 3), point, point);
        Text comment = {0};
        for (int k = rng_below(rng, 8); k > 0; k--)
            text_add(&comment, pieces[rng_below(rng, (int)COUNT_OF(pieces))]);
        Text back = {0};
        notes_set(&game->tree, node, "C", comment.bytes);
        notes_get(&game->tree, node, "C", &back);
        assert_string_equal(text_string(&back), text_string(&comment));
        text_free(&comment);
        text_free(&back);
    }
}

static void assert_same_tree(const Tree *a, NodeId in_a, const Tree *b, NodeId in_b)
{
    do {
        const Node *first = &a->nodes[in_a];
        const Node *second = &b->nodes[in_b];
        assert_true(first->mover == second->mover && first->point == second->point);
        assert_true(first->edit_count == second->edit_count && !first->child == !second->child);
        assert_string_equal(tree_notes(a, in_a), tree_notes(b, in_b));
        if (first->child != NO_NODE)
            assert_same_tree(a, first->child, b, second->child);
        in_a = first->sibling;
        in_b = second->sibling;
        assert_int_equal(in_a == NO_NODE, in_b == NO_NODE);
    } while (in_a != NO_NODE);
}

TEST(random_trees_survive_a_round_trip)
{
    Rng rng = {1};
    for (int round = 0; round < 300; round++) {
        Game game;
        Game back;
        Text sgf = {0};
        game_init(&game, BOARD_MIN + rng_below(&rng, 15), rules_of(RULES_CHINESE), 0);
        grow_random_tree(&game, &rng);
        sgf_write(&game, &sgf);
        load(&back, sgf.bytes);
        assert_same_tree(&game.tree, ROOT, &back.tree, ROOT);
        game_free(&game);
        game_free(&back);
        text_free(&sgf);
    }
}

TEST(our_terms_read_back_to_the_same_total)
{
    for (RuleSet set = RULES_CHINESE; set <= RULES_NEW_ZEALAND; set++) {
        for (int komi = -350; komi <= 350; komi += 25) {
            Game game;
            Game back;
            Text sgf = {0};
            game_init(&game, 9, rules_of(set), komi);
            game.handicap = komi % 2 ? 4 : 0;
            game.rules.ko = komi % 3 ? KO_SIMPLE : KO_POSITIONAL;
            terms_write(&game);
            sgf_write(&game, &sgf);
            load(&back, sgf.bytes);
            assert_float_equal(game_white_points(&back), game_white_points(&game), 0);
            assert_true(back.rules.set == set && back.rules.ko == game.rules.ko);
            game_free(&game);
            game_free(&back);
            text_free(&sgf);
        }
    }
}

TEST(a_short_name_is_utf8_unless_the_game_says_otherwise)
{
    static const char *const names[] = {"André", "Peña", "Jörg", "Zoë", "Søren", "João", "Ça"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_decodes("UTF-8", "", names[i]);
        assert_decodes("UTF-8", "CA[no such thing]", names[i]);
        assert_decodes("UTF-8", "CA[UTF-16]", names[i]);
        assert_decodes("UTF-8", "C[not CA[GBK\\]]", names[i]);
        assert_decodes("ISO-8859-1", "CA[ISO-8859-1]", names[i]);
        assert_decodes("ISO-8859-1", "C[ann [3k\\]: hi (all); bo [2k\\]]CA[latin1]", names[i]);
    }
}

TEST(too_many_nodes_are_refused_before_any_is_made)
{
    Text sgf = {0};
    text_add(&sgf, "(;");
    /* Were the nodes made, the limit on depth would be met first. */
    for (int i = 0; i <= SGF_NODE_LIMIT / 32; i++)
        text_add(&sgf, ";;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;");
    Game game;
    assert_false(sgf_read(&game, sgf.bytes, 1, &warning, &error));
    assert_contains(error.text, "more than the limit of 32000000 nodes");
    text_free(&sgf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variations_comments_and_unknown_properties_are_kept),
        cmocka_unit_test(old_and_sloppy_spellings_become_ff4),
        cmocka_unit_test(text_around_and_between_the_properties_is_skipped),
        cmocka_unit_test(an_unescaped_bracket_stays_in_its_comment),
        cmocka_unit_test(komi_is_read_in_points_whatever_the_server_meant),
        cmocka_unit_test(a_handicap_is_compensated_by_the_records_rules),
        cmocka_unit_test(suicide_and_repetition_replay),
        cmocka_unit_test(every_encoding_is_read_declared_or_not),
        cmocka_unit_test(a_file_cut_anywhere_opens_as_far_as_it_goes),
        cmocka_unit_test(what_cannot_be_read_gets_its_file_line_and_cause),
        cmocka_unit_test(depth_needs_no_stack_and_has_a_limit),
        cmocka_unit_test(saving_a_collection_keeps_the_games_that_cannot_be_opened),
        cmocka_unit_test(random_trees_survive_a_round_trip),
        cmocka_unit_test(our_terms_read_back_to_the_same_total),
        cmocka_unit_test(a_short_name_is_utf8_unless_the_game_says_otherwise),
        cmocka_unit_test(too_many_nodes_are_refused_before_any_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
