/* The searches with evaluators other than the built-in one. */
#include "support/testing.h"

#include "engine/analysis.h"
#include "engine/puct/local.h"
#include "teach/local_fight.h"

/* An evaluator that knows no Go, and notes what it is asked. */
static struct {
    int batches, positions;
    EvaluatorInput first, last;
} asked;

enum { STEPS_A_BATCH = 3 };

static void start_counting(Batch *batch)
{
    *(int *)batch->workspace = STEPS_A_BATCH;
    if (asked.batches++ == 0)
        asked.first = *batch->entries[0].input;
    asked.last = *batch->entries[batch->count - 1].input;
    asked.positions += batch->count;
}

static bool count_down(Batch *batch)
{
    if (--*(int *)batch->workspace > 0)
        return false;
    for (int i = 0; i < batch->count; i++)
        batch->entries[i].prediction = (Prediction){.win = 0.5F, .logits[PASS] = -20};
    return true;
}

/* Its batches are full from the first visit on. */
static Analysis *analyse(const Evaluator *evaluator, const Game *game, AnalysisRequest request,
                         uint32_t node_limit)
{
    static Tuning tuning;
    tuning = models()->tuning;
    tuning.batch_growth = BATCH_LIMIT;
    Analysis *analysis = memory_new(1, sizeof *analysis);
    Position position;
    memset(&asked, 0, sizeof asked);
    position_from_game(&position, game, game->board.to_move);
    analysis_init(analysis, evaluator, &tuning, node_limit);
    analysis_start(analysis, &position, request, 1);
    while (!analysis_step(analysis))
        continue;
    return analysis;
}

static void discard(Analysis *analysis)
{
    analysis_free(analysis);
    free(analysis);
}

static const Evaluator counter = {.batch_size = BATCH_LIMIT,
                                  .batch_points = BATCH_LIMIT * AREA_MAX,
                                  .workspace_bytes = sizeof(int),
                                  .start = start_counting,
                                  .step = count_down};

static Evaluator network_in_batches_of(int size)
{
    Evaluator evaluator = models()->evaluator;
    evaluator.batch_size = size;
    evaluator.batch_points = size * AREA_MAX;
    return evaluator;
}

TEST(an_evaluator_is_told_the_rules_the_komi_and_the_last_moves)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_JAPANESE), 6.5);
    play_moves(&game, "e5 a1 a2 pass b1 c3");
    discard(analyse(&counter, &game, (AnalysisRequest){.visits = 2}, 100));
    const char *moves[PAST_MOVES] = {"c3", "b1", "pass", "a2", "a1"};
    for (int i = 0; i < PAST_MOVES; i++)
        assert_int_equal(asked.first.past.moves[i], at(moves[i]));
    assert_int_equal(asked.first.past.colors[0][at("c3")], EMPTY);
    assert_int_equal(asked.first.past.colors[0][at("a1")], EMPTY);
    assert_int_equal(asked.first.past.colors[1][at("a1")], WHITE);

    assert_int_equal(asked.last.rules.scoring, SCORING_TERRITORY);
    assert_float_equal(asked.last.komi, 6.5, 0);
    assert_float_equal(asked.last.area_komi, 8, 0);
    assert_int_equal(asked.last.past.moves[0], asked.last.board.last);
    assert_int_equal(asked.last.past.moves[1], at("c3"));
    assert_int_equal(asked.last.past.colors[0][at("c3")], WHITE);
    game_free(&game);
}

TEST(the_last_moves_stop_where_the_colours_do_not_alternate)
{
    Game game;
    Position position;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    game_play(&game, BLACK, at("c3"));
    game_play(&game, BLACK, at("g7"));
    position_from_game(&position, &game, WHITE);
    position_play(&position, at("e5"));
    assert_int_equal(position.past.moves[0], at("e5"));
    assert_int_equal(position.past.moves[1], at("g7"));
    assert_int_equal(position.past.moves[2], NO_POINT);
    position_from_game(&position, &game, BLACK);
    assert_int_equal(position.past.moves[0], NO_POINT);
    game_free(&game);
}

TEST(a_search_fills_its_batches_and_counts_each_visit_once)
{
    Game game;
    Candidate candidates[NODE_MOVES];
    game_init(&game, 5, rules_of(RULES_CHINESE), 7.5);
    Analysis *analysis = analyse(&counter, &game, (AnalysisRequest){.visits = 3000}, 5000);
    int visits = 1;
    for (int i = analysis_candidates(analysis, candidates, NODE_MOVES); i-- > 0;)
        visits += candidates[i].visits;
    assert_int_equal(visits, 3000);
    assert_true(asked.positions > asked.batches * BATCH_LIMIT * 3 / 4);
    assert_in_range(asked.positions - (int)analysis->search.puct.graph.count, 1, BATCH_LIMIT);
    discard(analysis);
    game_free(&game);
}

TEST(a_small_search_takes_one_position_at_a_time)
{
    Game game;
    game_init(&game, 5, rules_of(RULES_CHINESE), 7.5);
    Analysis *analysis = analyse(&counter, &game, (AnalysisRequest){.visits = 1}, 5000);
    analysis->search.puct.tuning = models()->tuning;
    while (analysis_visits(analysis) < 40)
        analysis_step(analysis);
    assert_int_equal(asked.positions, asked.batches);
    while (analysis_visits(analysis) < 400)
        analysis_step(analysis);
    assert_true(asked.positions > 2 * asked.batches);
    discard(analysis);
    game_free(&game);
}

TEST(a_batch_does_not_overfill_the_graph)
{
    Game game;
    game_init(&game, 5, rules_of(RULES_CHINESE), 7.5);
    Analysis *analysis = analyse(&counter, &game, (AnalysisRequest){.visits = 200}, 21);
    assert_int_equal(analysis->search.puct.graph.count, 21);
    assert_true(analysis_is_exhausted(analysis));
    discard(analysis);
    game_free(&game);
}

TEST(a_search_may_be_started_afresh_after_any_step)
{
    Game game;
    Position position;
    game_init(&game, 5, rules_of(RULES_CHINESE), 7.5);
    position_from_game(&position, &game, BLACK);
    Analysis *analysis = analyse(&counter, &game, (AnalysisRequest){.visits = 1}, 5000);
    for (int steps = 0; steps < 60; steps++) {
        analysis_start(analysis, &position, (AnalysisRequest){.visits = 100}, 1);
        for (int i = 0; i < steps; i++)
            analysis_step(analysis);
    }
    while (!analysis_step(analysis))
        continue;
    assert_int_equal(analysis_visits(analysis), 100);
    discard(analysis);
    game_free(&game);
}

static const char straight_three[] = ". . . O X . ."
                                     "O O O O X . ."
                                     "X X X X X X X"
                                     "X X X X X X X"
                                     "O O O O O O O"
                                     ". O . O . O ."
                                     "O . O . O . O";

TEST(batches_give_the_same_ownership_and_find_the_same_vital_point)
{
    Game game;
    Evaluator batched = network_in_batches_of(3);
    game_of(&game, straight_three, BLACK, RULES_CHINESE);
    Analysis *singly = analyse(&models()->evaluator, &game, (AnalysisRequest){0, 8, 0}, 0);
    Analysis *together = analyse(&batched, &game, (AnalysisRequest){100, 8, 0}, 1000);
    assert_memory_equal(singly->ownership.of_points, together->ownership.of_points,
                        sizeof singly->ownership.of_points);
    assert_int_equal(analysis_best(together).move, at("b7"));
    discard(singly);
    discard(together);
    game_free(&game);
}

TEST(the_local_search_finds_the_vital_point_in_batches)
{
    Board board = board_of(straight_three, BLACK, NULL);
    Evaluator batched = network_in_batches_of(4);
    LocalFight fight;
    LocalLine line;
    local_fight_frame(&fight, &board, at("a6"));
    LocalSearch *search = memory_new(1, sizeof *search);
    local_start(search, &batched, &fight);
    while (search->puct.visits < 200)
        puct_step(&search->puct);
    assert_true(local_line(search, 0, &line));
    assert_int_equal(line.moves[0], at("b7"));
    puct_free(&search->puct);
    free(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_evaluator_is_told_the_rules_the_komi_and_the_last_moves),
        cmocka_unit_test(the_last_moves_stop_where_the_colours_do_not_alternate),
        cmocka_unit_test(a_search_fills_its_batches_and_counts_each_visit_once),
        cmocka_unit_test(a_small_search_takes_one_position_at_a_time),
        cmocka_unit_test(a_batch_does_not_overfill_the_graph),
        cmocka_unit_test(a_search_may_be_started_afresh_after_any_step),
        cmocka_unit_test(batches_give_the_same_ownership_and_find_the_same_vital_point),
        cmocka_unit_test(the_local_search_finds_the_vital_point_in_batches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
