/* Search by position, against a search that tries every place in every position; and the index. */
#include "support/home.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/rng.h"
#include "library/words.h"
#include "record/sgf.h"
#include "support/packing.h"

#include <glob.h>
#include <unistd.h>

#define SEGMENTS ".cache/tengen/library/*/*.games"
#define CORNER "(;SZ[9]VW[aa:dd]AB[cc])"

static Game game_from(const char *sgf)
{
    Game game;
    Error error;
    assert_true(sgf_read(&game, sgf, 1, &error, &error));
    return game;
}

static Pattern pattern_of(const char *sgf)
{
    Game game = game_from(sgf);
    Pattern pattern;
    assert_true(pattern_from_record(&pattern, &game, &(Error){""}));
    game_free(&game);
    return pattern;
}

static Index index_of(const char *path)
{
    Index index;
    assert_true(index_open(&index, path, NULL, &(Error){""}));
    assert_true(index_work(&index, NEVER));
    return index;
}

static PatternSearch *search_in(const Index *index, const Pattern *pattern, GameFilter filter)
{
    PatternSearch *search = search_new(pattern, &filter);
    for (size_t i = 0; i < index->segment_count; i++)
        search_segment(search, index, i);
    return search;
}

/* All that a search says, a line for each part. */
static const char *findings(const char *sgf, const char *path, GameFilter filter)
{
    static char all[4000];
    Pattern pattern = pattern_of(sgf);
    Index index = index_of(path);
    PatternSearch *search = search_in(&index, &pattern, filter);
    Continuation continuations[5];
    Text text = {0};
    search_words_count(search, index.game_count, &text);
    for (int i = 0; i < search_list_continuations(search, EMPTY, continuations, 5); i++) {
        text_add_char(&text, '\n');
        search_words_continuation(search, &continuations[i], &text);
    }
    for (size_t i = 0; i < search->found.games && i < 5; i++) {
        text_add_char(&text, '\n');
        search_words_hit(&search->hits[i], &text);
    }
    snprintf(all, sizeof all, "%.3900s", text.bytes);
    text_free(&text);
    search_free(search);
    index_free(&index);
    return all;
}

static bool fits(int low, int length, int size, int moved)
{
    return moved + length <= size && (moved == 0) == (low == 0) &&
           (moved + length == size) == (low + length == size);
}

/* It turns the board, and not the pattern. */
static bool naive_matches(const Board *board, const Pattern *pattern)
{
    int size = board->size;
    for (int way = 0; way < 2 * SYMMETRIES * size * size; way++) {
        Coordinates low = {way / (2 * SYMMETRIES) % size, way / (2 * SYMMETRIES) / size};
        bool same = fits(pattern->low.column, pattern->width, size, low.column) &&
                    fits(pattern->low.row, pattern->height, size, low.row);
        for (int i = 0; same && i < pattern->width * pattern->height; i++) {
            Coordinates at = {i % pattern->width, i / pattern->width};
            Color found = board_at(
                board, symmetry_point(way % SYMMETRIES,
                                      point_at(low.column + at.column, low.row + at.row), size));
            found = way & SYMMETRIES && found != EMPTY ? opponent(found) : found;
            same = found == pattern->colors[point_at(pattern->low.column + at.column,
                                                     pattern->low.row + at.row)];
        }
        if (same)
            return true;
    }
    return false;
}

/* The first move after which it matches, or -1. */
static int naive_search(Game *game, const Pattern *pattern)
{
    game_go_to(game, ROOT);
    while (game->board.size == pattern->size && !naive_matches(&game->board, pattern)) {
        if (game->tree.nodes[game_node(game)].child == NO_NODE)
            return -1;
        game_enter(game, game->tree.nodes[game_node(game)].child);
    }
    return game->board.size == pattern->size ? game_move_number(game) : -1;
}

/* With captures, passes, suicides, moves on stones and setups, and some longer than a fate can
 * tell. */
static void add_random_game(Rng *rng, int size, Text *sgf)
{
    text_printf(sgf, rng_below(rng, 4) ? "(;SZ[%d]" : "(;SZ[%d]AB[bb][dd]", size);
    for (int i = 0, length = (int)rng_below(rng, rng_below(rng, 12) ? 50 : 300); i < length; i++) {
        static const char *const odd[] = {";AE[%c%c]", ";AW[%c%c]", ";B[]", ";C[words]"};
        uint32_t kind = rng_below(rng, 60);
        text_printf(sgf,
                    kind < COUNT_OF(odd) ? odd[kind]
                    : i % 2              ? ";W[%c%c]"
                                         : ";B[%c%c]",
                    'a' + (int)rng_below(rng, (uint32_t)size),
                    'a' + (int)rng_below(rng, (uint32_t)size));
    }
    text_add(sgf, ")\n");
}

static Point random_point(Rng *rng, int size)
{
    return point_at((int)rng_below(rng, (uint32_t)size), (int)rng_below(rng, (uint32_t)size));
}

TEST(it_finds_what_a_naive_search_finds_and_at_the_same_move)
{
    enum { GAMES = 90, PATTERNS = 60 };
    Rng rng = {31};
    Game games[GAMES];
    Text all = {0};
    for (int i = 0; i < GAMES; i++) {
        size_t start = all.length;
        add_random_game(&rng, i % 9 ? 6 : 7, &all);
        games[i] = game_from(all.bytes + start);
    }
    write_file("games.sgf", all.bytes);
    Index index = index_of("games.sgf");
    for (int round = 0; round < PATTERNS; round++) {
        Game *source = &games[rng_below(&rng, GAMES)];
        int size = source->board.size;
        Pattern pattern;
        game_go_to(source, ROOT);
        game_advance(source, (int)rng_below(&rng, round % 4 ? 30 : 300));
        pattern_cut(&pattern, &source->board,
                    bounds_between(random_point(&rng, size), random_point(&rng, size)));
        PatternSearch *search = search_in(&index, &pattern, (GameFilter){0});
        int found[GAMES];
        memset(found, -1, sizeof found);
        for (size_t i = 0; i < search->found.games; i++)
            found[search->hits[i].game] = search->hits[i].move;
        assert_true(search->found.games > 0);
        for (int i = 0; i < GAMES; i++)
            assert_int_equal(found[i], naive_search(&games[i], &pattern));
        search_free(search);
    }
    for (int i = 0; i < GAMES; i++)
        game_free(&games[i]);
    index_free(&index);
    text_free(&all);
}

TEST(next_moves_are_told_in_the_patterns_own_points_and_colours)
{
    write_file("games.sgf",
               "(;SZ[9]PB[Ann]BR[3d]PW[Bob]WR[2k]DT[1999-05-04,05]RE[W+R];B[gg];W[gf])"
               "(;SZ[9]PB[Cat]BR[9p, Meijin]PW[Богдан]WR[1p]DT[2001]RE[B+2];B[ee];W[cg];B[dg])"
               "(;SZ[9]RE[B+1];B[gc];W[ee];B[hb])(;SZ[9];B[ee])(;SZ[13];B[cc])");
    assert_string_equal(
        findings(CORNER, "games.sgf", (GameFilter){0}),
        "3 games of 5; Black won 1 of 3.\n"
        "White D7: 2 games, 67%; White won 2 of 2.\n"
        "Black B8: 1 game, 33% (1 after play elsewhere); Black won 1 of 1.\n"
        "games.sgf #1, move 1, Black Ann 3d, White Bob 2k, 1999-05-04,05, W+R\n"
        "games.sgf #2, move 2, colours swapped, Black Cat 9p, Meijin, White Богдан 1p, 2001, B+2\n"
        "games.sgf #3, move 1, B+1");
    assert_contains(findings(CORNER, "games.sgf", (GameFilter){.winner = WHITE}), "2 games of 5");

    static const struct {
        bool (*set)(GameFilter *, const char *, Error *);
        const char *text, *count;
    } cases[] = {{filter_set_player, "bO", "1 game "},
                 {filter_set_player, "ДАН", "1 game "},
                 {filter_parse, "by ann, winner white,", "1 game "},
                 {filter_parse, "all", "3 games"},
                 {filter_parse, "ann", NULL},
                 {filter_set_ranks, "1p..", "1 game "},
                 {filter_set_ranks, "9p..5k", "2 games"},
                 {filter_set_ranks, "3d", "0 games"},
                 {filter_set_dates, "1999-05", "1 game "},
                 {filter_set_dates, "..2001", "2 games"},
                 {filter_set_dates, "1999/5/5 .. 2001-06", "0 games"},
                 {filter_set_ranks, "10p", NULL},
                 {filter_set_dates, "1990-199", NULL},
                 {filter_set_dates, "2016-13", NULL},
                 {filter_set_dates, "..", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        GameFilter filter = {0};
        assert_int_equal(cases[i].set(&filter, cases[i].text, &(Error){""}),
                         cases[i].count != NULL);
        if (cases[i].count)
            assert_contains(findings(CORNER, "games.sgf", filter), cases[i].count);
    }
}

TEST(a_view_must_be_a_rectangle_and_an_empty_one_is_the_whole_board)
{
    Game game = game_from("(;SZ[9]VW[aa][bb])");
    Error error;
    assert_false(pattern_from_record(&(Pattern){0}, &game, &error));
    assert_contains(error.text, "do not make a rectangle");
    game_free(&game);
    game = game_from("(;SZ[9]VW[aa:cc]AB[gg])");
    assert_false(pattern_from_record(&(Pattern){0}, &game, &error));
    assert_contains(error.text, "all of its stones are outside");
    game_free(&game);
    assert_int_equal(pattern_of("(;SZ[9]VW[aa:cc];B[bb])").width, 3);
    assert_int_equal(pattern_of("(;SZ[9]VW[aa:cc];B[bb]VW[])").width, 9);
}

static bool is_up_to_date(const char *path)
{
    Index index;
    assert_true(index_open(&index, path, NULL, &(Error){""}));
    while (!index.is_surveyed)
        index_work(&index, 0);
    bool done = index_is_whole(&index);
    index_free(&index);
    return done;
}

TEST(the_index_notices_new_changed_and_removed_files)
{
    write_file("club/a.sgf", "(;SZ[9];B[cc])");
    write_file("club/old/b.sgf", "(;SZ[9];B[ee])");
    write_file("club/bad.sgf", "words");
    assert_contains(findings(CORNER, "club", (GameFilter){0}), "1 game of 2");
    assert_true(is_up_to_date("./club/"));
    write_archive("club/more.zip", (PackedFile[]){{"in/c.sgf", "(;SZ[9];W[gg])"}, {0}});
    assert_contains(findings(CORNER, "club", (GameFilter){0}), "\nclub/more.zip/in/c.sgf, move 1");
    write_file("club/old/b.sgf", "(;SZ[9];B[ee];W[cg])");
    assert_contains(findings(CORNER, "club", (GameFilter){0}), "3 games of 3");
    unlink("club/a.sgf");
    assert_contains(findings(CORNER, "club", (GameFilter){0}), "2 games of 2");
    assert_int_equal(count_files(SEGMENTS), 1);

    Index index = index_of("club");
    Error cause;
    assert_int_equal(index_count_skipped(&index, &cause), 1);
    assert_contains(cause.text, "club/bad.sgf: line 1: not an SGF record");
    index_free(&index);
}

TEST(indexing_goes_on_where_it_was_cut_short)
{
    Text all = {0};
    for (int i = 0; i < 9000; i++)
        text_add(&all,
                 i % 3 ? "(;SZ[9]GC[Another game.];B[ee])" : "(;SZ[9]GC[Another game.];B[cc])");
    write_file("many.sgf", all.bytes);
    text_free(&all);
    Index index;
    assert_true(index_open(&index, "many.sgf", NULL, &(Error){""}));
    while (index.game_count < 5000)
        assert_false(index_work(&index, 0));
    index_free(&index);
    assert_true(index_open(&index, "many.sgf", NULL, &(Error){""}));
    while (!index.is_surveyed)
        index_work(&index, 0);
    assert_int_equal(index.game_count, 4096);
    index_free(&index);
    assert_contains(findings(CORNER, "many.sgf", (GameFilter){0}), "3000 games of 9000");
    assert_true(is_up_to_date("many.sgf"));
}

TEST(a_damaged_index_is_made_again_and_one_that_cannot_be_kept_still_works)
{
    write_file("games.sgf", "(;SZ[9];B[cc])(;SZ[9];B[ee])");
    findings(CORNER, "games.sgf", (GameFilter){0});
    glob_t found;
    Text bytes = {0};
    Error error;
    assert_int_equal(glob(SEGMENTS, 0, NULL, &found), 0);
    assert_true(file_read(found.gl_pathv[0], 1 << 20, &bytes, &error));
    for (size_t at = 0; at < bytes.length; at += 397) {
        bytes.bytes[at] ^= 4;
        Text damaged = {bytes.bytes, at % 3 == 2 ? at : bytes.length, 0};
        assert_true(file_write(found.gl_pathv[0], &damaged, FILE_REPLACE, &error));
        bytes.bytes[at] ^= 4;
        assert_false(is_up_to_date("games.sgf"));
        assert_contains(findings(CORNER, "games.sgf", (GameFilter){0}), "1 game of 2");
    }
    globfree(&found);
    text_free(&bytes);

    assert_int_equal(rename(".cache", "old-cache"), 0);
    write_file(".cache", "");
    Index index = index_of("games.sgf");
    assert_contains(index.trouble.text, "the index is not being kept");
    index_free(&index);
    assert_contains(findings(CORNER, "games.sgf", (GameFilter){0}), "1 game of 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(it_finds_what_a_naive_search_finds_and_at_the_same_move),
        home_test(next_moves_are_told_in_the_patterns_own_points_and_colours),
        home_test(a_view_must_be_a_rectangle_and_an_empty_one_is_the_whole_board),
        home_test(the_index_notices_new_changed_and_removed_files),
        home_test(indexing_goes_on_where_it_was_cut_short),
        home_test(a_damaged_index_is_made_again_and_one_that_cannot_be_kept_still_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
