/* A review: what it finds, how it is kept, and what a record's own analysis gives. */
#include "support/clock.h"
#include "support/home.h"

#include "play/lead_curve.h"
#include "record/notes.h"
#include "record/sgf.h"
#include "record/transform.h"
#include "storage/review_files.h"
#include "teach/review/annotate.h"
#include "teach/review/shelf.h"
#include "teach/review/words.h"

#define BRIEFLY 1.0 /* seconds, as a measure of work */

static const Shelf shelf = {.root = DATA_FOLDER};
static Analysis analysis;
static Analyst analyst;

static void start_fight(Game *game)
{
    game_of(game, corner_at_stake, BLACK, RULES_CHINESE);
    play_moves(game, "h5 b5 h8 b8 g2 b1 j1 a9 j9 a8 j2");
}

static void begin(Review *review, const Game *game, Color subject, Seconds seconds)
{
    analysis_free(&analysis);
    analysis = (Analysis){0};
    analysis_init(&analysis, &models()->evaluator, &models()->tuning, 8000);
    analyst_init(&analyst, &analysis);
    assert_true(review_start(review, (ReviewTerms){models(), &analyst, subject, RANK_NONE, seconds},
                             game, &(Error){""}));
}

/* Of the two last calls, both stay good. */
static const char *report_of(const Review *review)
{
    static Text texts[2];
    static int turn;
    Text *text = &texts[turn ^= 1];
    text_cut(text, 0);
    review_words_report(review, REPORT_WITH_LINES, text);
    return text->bytes;
}

static const char *review_and_keep(const Game *game, Color subject, Seconds seconds)
{
    Review review;
    begin(&review, game, subject, seconds);
    shelf_recall(&shelf, &review, game, false);
    assert_true(review_work(&review, NEVER));
    assert_true(shelf_keep(&shelf, &review, &(Error){""}));
    const char *report = report_of(&review);
    review_free(&review);
    return report;
}

static bool is_ready_at_once(const Game *game, Color subject, Seconds seconds)
{
    Review review;
    begin(&review, game, subject, seconds);
    shelf_recall(&shelf, &review, game, false);
    bool done = review.done;
    review_free(&review);
    return done;
}

TEST(it_finds_the_wasted_move_and_writes_it_into_the_record)
{
    Game game;
    Review review;
    Error error;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    assert_false(review_start(&review, (ReviewTerms){.models = models()}, &game, &error));
    assert_contains(error.text, "no moves");
    play_moves(&game, "e5 e3 a9 e7");
    begin(&review, &game, BLACK, BRIEFLY);
    assert_true(review_work(&review, NEVER));
    MoveNumbers mistakes = findings_list(&review, true);
    assert_int_equal(mistakes.count, 1);
    assert_int_equal(mistakes.numbers[0], 3);
    annotate(&review, &game);
    Text comment = {0};
    assert_true(notes_get(&game.tree, game.line[3].node, "C", &comment));
    assert_contains(comment.bytes, "A9 loses");

    /* Another review's verdict takes the place of that one, and the person's words stay. */
    text_add(&comment, "\n\nMy own words.");
    notes_set(&game.tree, game.line[3].node, "C", comment.bytes);
    MoveLoss *loss = &review.reviewed[3].explanation.loss;
    loss->points = 77;
    loss->better = (Variation){.moves = {at("b8")}, .count = 1};
    review.reviewed[3].lead = -55;
    annotate(&review, &game);
    text_cut(&comment, 0);
    sgf_write(&game, &comment);
    assert_contains(comment.bytes, "C[My own words.\n\nBlack A9 loses 77.0 points; better is B8.");
    assert_lacks(strstr(comment.bytes, "A9 loses") + 1, "A9 loses");
    assert_lacks(strstr(comment.bytes, "The better move.") + 1, "The better move.");
    assert_contains(comment.bytes, "V[-55.0]");
    text_free(&comment);
    review_free(&review);
    game_free(&game);
}

TEST(a_fight_is_one_episode_in_the_list_of_each_side)
{
    Game game;
    Review review;
    start_fight(&game);
    begin(&review, &game, EMPTY, BRIEFLY);
    assert_true(review_work(&review, NEVER));
    for (int number = 1; number <= 5; number++)
        assert_int_equal(review.reviewed[number].head,
                         findings_of_side(&review, review_mover(&review, number)).numbers[0]);
    Episode episode = review.reviewed[review.reviewed[1].head].episode;
    assert_int_equal(episode.began, 1);
    assert_int_equal(episode.ended, 5);
    assert_true(episode.decided);
    const char *report = report_of(&review);
    assert_contains(report, "Black's main lesson");
    assert_contains(report, "White's main lesson");
    assert_contains(report, "B1 makes the second");
    assert_contains(report, "B1 kills the five black stones");
    assert_contains(report, "Remember: A group is not safe");
    assert_contains(report, "White's best move:\n  B1 at move 6, which kills");
    review_free(&review);
    game_free(&game);
}

TEST(a_stored_review_reads_the_same_and_serves_until_more_is_asked)
{
    Game game;
    start_fight(&game);
    assert_false(is_ready_at_once(&game, BLACK, BRIEFLY));
    const char *first = review_and_keep(&game, BLACK, BRIEFLY);
    assert_true(is_ready_at_once(&game, BLACK, BRIEFLY));
    assert_string_equal(review_and_keep(&game, BLACK, BRIEFLY), first);
    assert_true(is_ready_at_once(&game, BLACK, BRIEFLY / 2));
    assert_false(is_ready_at_once(&game, BLACK, 2 * BRIEFLY));
    assert_false(is_ready_at_once(&game, WHITE, BRIEFLY));
    review_and_keep(&game, WHITE, BRIEFLY);
    assert_true(is_ready_at_once(&game, EMPTY, BRIEFLY));
    assert_int_equal(count_files(DATA_FOLDER "/reviews/*"), 1);
    game.komi++;
    assert_false(is_ready_at_once(&game, BLACK, BRIEFLY));
    game.komi--;
    game_take_back(&game);
    play_moves(&game, "j3");
    assert_false(is_ready_at_once(&game, BLACK, BRIEFLY));
    game_free(&game);
}

TEST(a_weaker_review_never_replaces_a_stronger)
{
    Game game;
    start_fight(&game);
    review_and_keep(&game, BLACK, BRIEFLY);
    review_and_keep(&game, EMPTY, BRIEFLY / 2);
    assert_true(is_ready_at_once(&game, BLACK, BRIEFLY));
    game_free(&game);
}

TEST(a_review_that_was_cut_short_goes_on_from_there)
{
    Game game;
    Review review;
    start_fight(&game);
    begin(&review, &game, EMPTY, BRIEFLY);
    while (!review.reviewed[4].searched)
        assert_false(review_work(&review, 0));
    float lead = review.reviewed[4].lead;
    assert_true(shelf_keep(&shelf, &review, &(Error){""}));
    review_free(&review);
    assert_int_equal(count_files(DATA_FOLDER "/reviews/*.part"), 1);

    begin(&review, &game, EMPTY, BRIEFLY);
    shelf_recall(&shelf, &review, &game, false);
    assert_true(review.reviewed[4].searched && !review.done);
    assert_true(review_work(&review, NEVER));
    assert_float_equal(review.reviewed[4].lead, lead, 0);
    assert_true(shelf_keep(&shelf, &review, &(Error){""}));
    assert_int_equal(count_files(DATA_FOLDER "/reviews/*.part"), 0);
    review_free(&review);
    game_free(&game);
}

static void read_game(Game *game, const char *sgf)
{
    assert_true(sgf_read(game, sgf, 1, &(Error){""}, &(Error){""}));
    game_advance(game, INT32_MAX);
}

/* Promise: what a release has stored opens whole. */
TEST(a_review_of_the_first_format_is_read_from_its_record)
{
    Game game;
    Review review;
    read_game(&game, read_sample("format-1/review.sgf"));
    begin(&review, &game, EMPTY, BRIEFLY);
    shelf_recall(&(Shelf){0}, &review, &game, false);
    assert_true(review.done);
    assert_string_equal(report_of(&review), read_sample("format-1/review.txt"));
    review_free(&review);
    game_free(&game);
}

TEST(a_damaged_review_is_made_afresh)
{
    static const char *const damage[][2] = {{"\"head\":", "\"head\":9"},
                                            {"\"better\":\"", "\"better\":\"Z9 "},
                                            {"\"format\":1", "\"format\":9"},
                                            {"positions", "}"}};
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        const char *whole = read_sample("format-1/review.sgf");
        const char *place = strstr(whole, damage[i][0]);
        Text sgf = {0};
        Game game;
        text_printf(&sgf, "%.*s%s%s", (int)(place - whole), whole, damage[i][1],
                    place + strlen(damage[i][0]));
        read_game(&game, sgf.bytes);
        assert_false(is_ready_at_once(&game, EMPTY, BRIEFLY));
        game_free(&game);
        text_free(&sgf);
    }
}

TEST(a_review_follows_a_game_and_forgets_what_was_taken_back)
{
    Game game;
    Review review;
    game_of(&game, corner_at_stake, BLACK, RULES_CHINESE);
    play_moves(&game, "h5 b5 h8 b8");
    begin(&review, &game, BLACK, BRIEFLY);
    review.ranks[BLACK] = KYU(10);
    review_follow(&review, &game, true);
    assert_true(review_work(&review, NEVER));
    assert_false(review.done);
    assert_int_equal(review.reviewed[3].scrutiny, MOVE_EXPLAINED);
    game_take_back(&game);
    game_take_back(&game);
    play_moves(&game, "b1 b8");
    review_follow(&review, &game, false);
    assert_int_equal(review.reviewed[1].scrutiny, MOVE_EXPLAINED);
    assert_true(review_work(&review, NEVER));
    assert_true(review.done && findings_is_mistake(&review, 1) && !findings_is_mistake(&review, 3));
    review_free(&review);
    game_free(&game);
}

TEST(the_reviews_of_a_guest_make_way_for_newer_ones_and_for_games)
{
    Quota quota = {.guest = true, .disk = 64 << 10};
    Text content = text_of("(;)");
    for (uint64_t key = 1; key <= 9; key++)
        assert_true(review_file_write(DATA_FOLDER, &quota,
                                      (ReviewFile){.key = key, .finished = true}, &content,
                                      &(Error){""}));
    assert_int_equal(count_files(DATA_FOLDER "/reviews/*"), 4);
    for (int i = 0; i < 15; i++) {
        char name[64];
        snprintf(name, sizeof name, FINISHED "/%d.sgf", i);
        write_file(name, "(;)");
    }
    assert_true(review_file_write(DATA_FOLDER, &quota, (ReviewFile){.key = 10, .finished = true},
                                  &content, &(Error){""}));
    assert_int_equal(count_files(DATA_FOLDER "/reviews/*"), 1);
}

/* With the same notes on each of ten moves. */
static float recorded_lead(const char *notes, bool in_points)
{
    Text sgf = {0};
    Game game;
    text_add(&sgf, "(;SZ[13]");
    for (int i = 0; i < 10; i++)
        text_printf(&sgf, ";%c[%c%c]%s", "BW"[i % 2], 'a' + i, "cj"[i % 2], notes);
    text_add(&sgf, ")");
    read_game(&game, sgf.bytes);
    LeadCurve *curve = lead_curve_new(models());
    lead_curve_follow(curve, &game);
    assert_true(lead_curve_work(curve, &game, NEVER));
    assert_int_equal(curve->in_points, in_points);
    float lead = curve->points[7].lead;
    game_transform(&game, (Transform){CLOCKWISE, .swapped = true});
    lead_curve_follow_turned(curve, &game, true);
    lead_curve_follow(curve, &game);
    assert_int_equal(curve->read, curve->count);
    assert_true(curve->points[7].lead == -lead);
    lead_curve_free(curve);
    game_free(&game);
    text_free(&sgf);
    return lead;
}

TEST(the_analysis_of_other_programs_draws_the_graph)
{
    assert_float_equal(recorded_lead("V[-77.5]", true), -77.5, 0);
    assert_float_equal(recorded_lead("SBKV[12.5]SBKS[77.5]", true), 77.5, 0);
    assert_float_equal(recorded_lead("SBKV[12.5]", false), -37.5, 1e-4);
    assert_float_equal(recorded_lead("C[Move 7: B G11\nScore: W+77.5\nWin rate: W 99.9%\n]", true),
                       -77.5, 0);
    assert_float_equal(recorded_lead("KT[][][H4sIAAAAAAACA6tWys0vSy1Wsqqu1VEqys8vAbKUipPzi1J9"
                                     "UhNTlKzMzfVMdZTKM/OKEktSlawM9Cwta2sBCvFMbTUAAAA=]",
                                     true),
                       77.5, 0);
    assert_float_equal(recorded_lead("KT[][][H4sI]V[junk]", true), recorded_lead("", true), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(it_finds_the_wasted_move_and_writes_it_into_the_record),
        home_test(a_fight_is_one_episode_in_the_list_of_each_side),
        home_test(a_stored_review_reads_the_same_and_serves_until_more_is_asked),
        home_test(a_weaker_review_never_replaces_a_stronger),
        home_test(a_review_that_was_cut_short_goes_on_from_there),
        home_test(a_review_of_the_first_format_is_read_from_its_record),
        home_test(a_damaged_review_is_made_afresh),
        home_test(a_review_follows_a_game_and_forgets_what_was_taken_back),
        home_test(the_reviews_of_a_guest_make_way_for_newer_ones_and_for_games),
        home_test(the_analysis_of_other_programs_draws_the_graph),

    };
    clock_freeze();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    analysis_free(&analysis);
    return failed;
}
