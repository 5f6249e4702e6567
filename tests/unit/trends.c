/* What many reviews show together, and when they show nothing. */
#include "support/home.h"

#include "record/notes.h"
#include "storage/review_files.h"
#include "teach/review/trend_words.h"

static uint64_t games;

/* Ann has Black, and loses so much with each move, and that much again in one mistake. */
static void shelve(int size, float loss, Skill skill, Rank rank)
{
    ReviewSummary summary = {.played = 1700000000 + 86400 * (time_t)games, .size = size};
    summary.sides[BLACK] = (SideSummary){.name = "Ann",
                                         .moves = {10, 20, 0},
                                         .lost = {10, 20 * loss, 0},
                                         .mistake_count = 1,
                                         .mistakes = {{2 * size, 2 * size, skill, 10 * loss}}};
    summary.sides[BLACK].evidence = rank_evidence_of_game(size == 19 ? 50 : 0, 50 * (float)rank);
    summary.sides[WHITE] = (SideSummary){.name = "Bob", .moves = {10, 20, 0}};
    Text json = {0};
    Text sgf = {0};
    summary_write(&summary, &json);
    text_add(&sgf, "(;TGJ");
    value_add_text(&sgf, json.bytes);
    text_add(&sgf, ")");
    assert_true(review_file_write(DATA_FOLDER, &(Quota){0},
                                  (ReviewFile){.key = ++games, .finished = true}, &sgf,
                                  &(Error){""}));
    text_free(&json);
    text_free(&sgf);
}

static const char *progress_of(const char *player)
{
    static Text text;
    Settings settings = settings_default();
    Trends trends;
    settings_set(&settings, "players = carl, ANN", &(Error){""});
    trends_read(&trends, &(Shelf){.root = DATA_FOLDER}, &settings, player, SIZE_MAX);
    text_cut(&text, 0);
    trend_words_heading(&trends, player, &text);
    for (int i = 0; i < trends.finding_count; i++) {
        Example examples[MOST_EXAMPLES];
        text_add_char(&text, '\n');
        trend_words_finding(&trends, &trends.findings[i], &text);
        text_add(&text, ". ");
        trend_words_course(&trends.findings[i], &text);
        text_add(&text, ". ");
        if (trends_examples(&trends, &trends.findings[i], examples) > 0)
            trend_words_example(examples[0], &text);
    }
    trends_free(&trends);
    return text.bytes;
}

TEST(nothing_is_claimed_from_too_few_games)
{
    assert_contains(progress_of(NULL), "No game of yours");
    shelve(19, 9, SKILL_LIVE, KYU(12));
    shelve(19, 6, SKILL_LIVE, KYU(12));
    assert_string_equal(
        progress_of(NULL),
        "From 2 reviewed games. It takes three on one size of board to say anything.");
    shelve(19, 3, SKILL_LIVE, KYU(9));
    const char *progress = progress_of(NULL);
    assert_contains(progress, "Plays like 11k");
    assert_contains(progress, "Middle game, 19x19: 6.0 points lost a move. ");
    assert_lacks(progress, "Groups that died");
    assert_lacks(progress, "Endgame");
}

TEST(a_kind_of_mistake_that_fades_is_shrinking)
{
    for (int i = 0; i < 12; i++)
        shelve(19, 6 - 0.4F * (float)i + (float)(i % 2), SKILL_LIVE, KYU(16) + i / 2);
    const char *progress = progress_of(NULL);
    assert_contains(progress, "Groups that died: 43.0 points a game, in 12 mistakes; shrinking. "
                              "12 games in four runs, oldest first: 59.3, 50.7, 35.3, 26.7. ");
    assert_contains(progress, "Black against Bob, move 38: 66 points");
    assert_contains(progress, "Opening, 19x19: 1.0 points lost a move; no clear change");
    assert_contains(progress, "from 12 games; rising");
}

TEST(neither_noise_nor_a_larger_board_is_a_change)
{
    for (int i = 0; i < 16; i++)
        shelve(i < 8 ? 9 : 19, (float)((i < 8 ? 1 : 5) + i * 7 % 3), SKILL_CUT, KYU(10));
    assert_contains(progress_of(NULL), "in 16 mistakes; no clear change");
}

TEST(each_player_has_their_own)
{
    for (int i = 0; i < 3; i++)
        shelve(9, 2, SKILL_CUT, KYU(10));
    assert_contains(progress_of("ann"), "Middle game, 9x9: 2.0 points");
    assert_contains(progress_of("Bob"), "Middle game, 9x9: 0.0 points");
    assert_contains(progress_of("Dora"), "No game of Dora's");
    write_file(DATA_FOLDER "/reviews/00000000000000ff.sgf", "(;TGJ[{\"size\":9");
    assert_contains(progress_of(NULL), "From 3 reviewed games");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(nothing_is_claimed_from_too_few_games),
        home_test(a_kind_of_mistake_that_fades_is_shrinking),
        home_test(neither_noise_nor_a_larger_board_is_a_change),
        home_test(each_player_has_their_own),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
