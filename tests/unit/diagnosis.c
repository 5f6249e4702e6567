/* Each kind of reason, from a position and the ownership along two lines. The ownership and the
 * trials are given here, so that these do not depend on a network. Black is to move. */
#include "support/testing.h"

#include "teach/course/course.h"
#include "teach/reasons/diagnosis.h"

/* What becomes of the points that a diagram marks with x, o or a star. */
typedef enum { CHANGES_HANDS, SWAYS, NEUTRAL_OR_THEIRS, THEIRS, OURS } MarkedFate;

static const struct {
    float now, better, played;
} ownership_of[] = {
    [CHANGES_HANDS] = {0, 1, -1}, [SWAYS] = {0, 0.3F, -0.3F}, [NEUTRAL_OR_THEIRS] = {0, 0, -1},
    [THEIRS] = {-1, -1, -1},      [OURS] = {1, 1, 1},
};

enum { SIZE = 7 };

typedef struct {
    MarkedFate fate;
    const char *diagram;
    const char *played, *better, *reply; /* `better` may be a line */
    const char *words;
} Example;

/* clang-format off */
static const Example examples[] = {
    {THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . O . . ."
     ". . O * O . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "d4", .better = "b2", .reply = "d3",
     .words = "A stone at D4 has only one liberty: White can capture it at once."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . O . . ."
     ". . O x O . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b2", .better = "d3", .reply = "d3",
     .words = "This leaves the black stone at D4 in atari: White captures at D3. D3 saves it."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". O x . . . ."
     ". . . O . . ."
     ". . . . . . .",
     .played = "a7", .better = "d3", .reply = "c2",
     .words = "A7 gains next to nothing. White now catches the black stone at C3 in a ladder, "
              "from C2. D3 saves it."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". O . . . . ."
     ". O x . . . ."
     ". . O O . . ."
     ". . . . . . .",
     .played = "f6", .better = "d3", .reply = "d4",
     .words = "F6 gains next to nothing. White can now catch the black stone at C3, starting at "
              "D4. D3 saves it."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . ."
     "O . x . X X ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "f6", .better = "d4", .reply = "d4",
     .words = "White now cuts at D4, and the black stone at C4 is lost. D4 saves it."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     "O O O X X X ."
     ". . x o . X ."
     ". . x o . . ."
     ". . x o . . ."
     ". . x o . . .",
     .played = "g7", .better = "e4", .reply = "b4",
     .words = "G7 gains next to nothing. Either the four black stones at C1 or the four white "
              "stones at D1 will die, and now White wins that fight at B4. E4 wins it."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O O . ."
     "x x x x O . ."
     ". . . x O . .",
     .played = "f6", .better = "b1", .reply = "b1",
     .words = "F6 gains next to nothing. The five black stones at D1 have only one eye, and White"
              " can now kill them at B1. B1 makes the second."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O . . ."
     "x x x . O . ."
     ". . . . . . .",
     .played = "f6", .better = "d1", .reply = "d1",
     .words = "F6 gains next to nothing. White can now kill the three black stones at A2, "
              "starting at D1. D1 saves them."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . X . . ."
     ". . X o X . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b2", .better = "d3", .reply = "d3",
     .words = "D3 captures the white stone at D4. Now White can save it at D3."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X X X . ."
     "o o o o X . ."
     ". . . o X . .",
     .played = "f6", .better = "b1", .reply = "b1",
     .words = "F6 gains next to nothing. B1 kills the five white stones at D1. Now White can save"
              " them at B1."},
    {THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". O x . . . ."
     ". . O O . . ."
     ". . . . . . .",
     .played = "d3", .better = "b6", .reply = "e3",
     .words = "The two black stones at C3 are caught in a ladder: running only loses more."},
    {OURS,
     ". . . . . . ."
     ". . . . . O ."
     ". . . . . . ."
     ". . X . . . ."
     ". X O . . . ."
     ". . . X . . ."
     ". . . . . . .",
     .played = "c2", .better = "b6", .reply = "d3",
     .words = "The ladder fails, because of the white stone at F6."},
    {THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O . . ."
     ". . . O . . ."
     ". x . O . . ."
     ". * . O . . .",
     .played = "b1", .better = "f6", .reply = "f5",
     .words = "The black stone at B2 was already lost, and this does not save it."},
    {OURS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X X . . ."
     ". . . X . . ."
     ". o . X . . ."
     "* * * X . . .",
     .played = "b1", .better = "f6", .reply = "f5",
     .words = "The white stone at B2 was already caught, so this move could wait."},
    {THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O . . ."
     ". . . O . . ."
     ". * . O . . ."
     ". . . O . . .",
     .played = "b2", .better = "f6", .reply = "f5",
     .words = "A stone at B2 cannot live: White is too strong there."},
    {OURS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X X . . ."
     "* * * X . . ."
     "* * * X . . ."
     "* * * X . . .",
     .played = "b2", .better = "f6", .reply = "f5",
     .words = "B2 is on ground that was already Black's."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . * . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b1", .better = "d4", .reply = "d4",
     .words = "B1 is too near the edge to gain much this early. There are about 2 points more at stake in the centre than at B1: D4 keeps that ground from becoming White's. Now White gets there first at D4."},
    {SWAYS,
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . ."
     ". . x . X X ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "f6", .better = "d4", .reply = "d4",
     .words = "White can now cut at D4, which puts the black stone at C4 in danger. D4 "
              "strengthens it."},
    {SWAYS,
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . ."
     ". . o . O O ."
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . .",
     .played = "f6", .better = "d4", .reply = "d4",
     .words = "D4 cuts, and puts the white stone at C4 in danger. Now White takes that point."},
    {SWAYS,
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . ."
     ". . x . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "f6", .better = "e4", .reply = "e4",
     .words = "This leaves the black stone at C4 open to attack at E4. E4 strengthens it."},
    {SWAYS,
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . ."
     ". . o . . . ."
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . .",
     .played = "f6", .better = "e4", .reply = "e4",
     .words = "The white stone at C4 is not yet safe, and E4 attacks it. Now White takes that point."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X O . . ."
     ". . X O . . ."
     ". . X O . . ."
     "* * . O . . .",
     .played = "f6", .better = "c1", .reply = "c1",
     .words = "F6 gains next to nothing. The border at C1 is open: White comes in there, and "
              "Black loses about 4 points on the lower side. C1 closes it."},
    {NEUTRAL_OR_THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O X . . ."
     ". . O X . . ."
     ". . O X . . ."
     "* * . X . . .",
     .played = "f6", .better = "c1", .reply = "c1",
     .words = "F6 gains next to nothing. C1 breaks into White's area on the lower side, which "
              "gains about 2 points. Now White gets there first at C1."},
    {CHANGES_HANDS,
     ". . . . . * *"
     ". . . . . * *"
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "c3", .better = "f6", .reply = "f6",
     .words = "C3 gains next to nothing. There are about 8 points more at stake in the upper right than at C3: F6 keeps that ground from becoming White's. Now White gets there first at F6."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . * . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "c4", .better = "d4", .reply = "d4",
     .words = "D4 is the better point here. It leaves White's area in the centre about 2 points smaller. Now White takes that point."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O O . ."
     "x x x x O . ."
     ". . . x O . .",
     .played = "a1", .better = "b1", .reply = "f6",
     .words = "After this, the six black stones at A1 are lost. B1 saves them: it makes a second "
              "eye."},
    {SWAYS,
     ". . . . . . ."
     ". . . . . . ."
     "O O O X X X ."
     ". . x o . X ."
     ". . x o . . ."
     ". . x o . . ."
     ". . x o . . .",
     .played = "g7", .better = "e4", .reply = "b4",
     .words = "G7 gains next to nothing. Both the four black stones at C1 and the four white stones at D1 are unsettled, and E4 is the key point of their fight. Now White is first to move, at B4."},
    {CHANGES_HANDS,
     ". . . . . * *"
     ". . . . . * *"
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "b3", .better = "b2 c2 f6", .reply = "f6",
     .words = "White need not answer this, and is free to play F6, which costs about 8 points. B2"
              " has to be answered, so Black would get there first."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "* * . . . . ."
     "* * . . . . .",
     .played = "c3", .better = "f6", .reply = "b2",
     .words = "White answers at B2, and the exchange costs about 8 points there."},
    {OURS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "x x x x . . ."
     ". . . x . . ."
     ". . . x . O ."
     ". . . x . . .",
     .played = "e4", .better = "f6", .reply = "f5",
     .words = "The black stones at D1 were in no danger, and this adds little to them."},
    {CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . O O . . ."
     ". O x * O . ."
     ". . O . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "d4", .better = "b2", .reply = "d3",
     .words = "This puts the two black stones at C4 in atari: White captures at D3."},
};
/* clang-format on */

/* Points that are not marked belong to the stone on them, or to nobody. */
static void gather(const Example *example, Evidence *evidence)
{
    char *diagram = memory_copy_string(example->diagram);
    PointSet starred = {0};
    PointSet marked;
    int index = 0;
    for (char *glyph = diagram; *glyph; index += *glyph++ != ' ') {
        if (*glyph == '*') {
            starred.has[point_at(index % SIZE, SIZE - 1 - index / SIZE)] = true;
            *glyph = '.';
        }
    }
    Board board = board_of(diagram, BLACK, &marked);
    free(diagram);
    *evidence = (Evidence){
        .in_points = true,
        .loss = {.played = at(example->played), .refutation = {1, {at(example->reply)}}}};
    Variation *better = &evidence->loss.better;
    for (const char *list = example->better; *list;)
        better->moves[better->count++] = points_next(&list, SIZE);
    evaluator_input_init(&evidence->before, &board, 0.5F);
    FOR_EACH_POINT (point, SIZE) {
        bool given = marked.has[point] || starred.has[point];
        float usual = (float)color_sign(board_at(&board, point));
        evidence->now[point] = given ? ownership_of[example->fate].now : usual;
        for (LineView view = VIEW_EARLY; view < LINE_VIEWS; view++) {
            evidence->better[view][point] = given ? ownership_of[example->fate].better : usual;
            evidence->played[view][point] = given ? ownership_of[example->fate].played : usual;
        }
        evidence->loss.points += evidence->better[0][point] - evidence->played[0][point];
    }
    evidence->loss.points = fmaxf(evidence->loss.points, 1);
}

/* Every trial finds that the stones have this fate. */
static const char *words_for(Evidence *evidence, MarkedFate tried, Reason *reason)
{
    static Solver solver;
    static Text words;
    while (!diagnose(reason, evidence, &solver)) {
        Trial *trial = &evidence->trials[evidence->trial_count - 1];
        trial->line = (Variation){1, {PASS}};
        trial->owned = trial->move == evidence->loss.played            ? ownership_of[tried].played
                       : trial->move == evidence->loss.better.moves[0] ? ownership_of[tried].better
                                                                       : ownership_of[tried].now;
    }
    text_cut(&words, 0);
    reason_describe(reason, &words);
    return text_string(&words);
}

static void is_diagnosed(void **state)
{
    static Evidence evidence;
    const Example *example = *state;
    Reason reason;
    gather(example, &evidence);
    const char *words = words_for(&evidence, example->fate, &reason);
    assert_string_equal(words, example->words);
}

TEST(every_claim_and_fault_has_an_example)
{
    static Evidence evidence;
    bool claims[CLAIM_COUNT] = {false};
    bool faults[FAULT_COUNT] = {false};
    for (const Example *example = examples; example < examples + COUNT_OF(examples); example++) {
        Reason reason;
        gather(example, &evidence);
        words_for(&evidence, example->fate, &reason);
        claims[reason.claim] = faults[reason.fault] = true;
    }
    for (Claim claim = CLAIM_NONE; claim <= CLAIM_BAD_EXCHANGE; claim++)
        assert_string_equal(claims[claim] ? "" : claim_name(claim), "");
    for (Fault fault = FAULT_NONE; fault <= FAULT_SMALL; fault++)
        assert_string_equal(faults[fault] ? "" : fault_name(fault), "");
}

/* The group with one eye, which B1 saves. */
static const Example *const one_eye = &examples[6];

TEST(what_the_trials_do_not_confirm_is_not_said)
{
    static Evidence evidence;
    Reason reason;
    for (MarkedFate tried = THEIRS; tried <= OURS; tried++) {
        gather(one_eye, &evidence);
        assert_string_equal(words_for(&evidence, tried, &reason), "");
    }
    gather(one_eye, &evidence);
    assert_lacks(words_for(&evidence, SWAYS, &reason), "kill");
    assert_int_equal(reason.claim, CLAIM_LEAVES_WEAK);
}

TEST(a_few_stones_do_not_explain_a_great_loss)
{
    static Evidence evidence;
    Reason reason;
    gather(one_eye, &evidence);
    evidence.loss.points *= 2.5F;
    assert_string_equal(words_for(&evidence, one_eye->fate, &reason), "");
}

TEST(a_better_move_that_is_elsewhere_gives_way_to_the_key_move_of_its_line)
{
    static Evidence evidence;
    Reason reason;
    gather(one_eye, &evidence);
    evidence.loss.better = (Variation){3, {at("g7"), at("g6"), at("b1")}};
    assert_string_equal(words_for(&evidence, one_eye->fate, &reason), "");
    assert_int_equal(diagnosis_key_move(&evidence), at("b1"));
}

int main(void)
{
    enum { OTHERS = 4 };
    struct CMUnitTest tests[OTHERS + COUNT_OF(examples)] = {
        cmocka_unit_test(every_claim_and_fault_has_an_example),
        cmocka_unit_test(what_the_trials_do_not_confirm_is_not_said),
        cmocka_unit_test(a_few_stones_do_not_explain_a_great_loss),
        cmocka_unit_test(a_better_move_that_is_elsewhere_gives_way_to_the_key_move_of_its_line)};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        tests[OTHERS + i] = (struct CMUnitTest){.name = examples[i].words,
                                                .test_func = is_diagnosed,
                                                .initial_state = (void *)&examples[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
