/* Each kind of reason, from a position and the ownership along two lines. The ownership is given
 * here, so that these do not depend on a network. Black is to move. */
#include "support/testing.h"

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
    ReasonKind kind;
    MarkedFate fate;
    const char *diagram;
    const char *last, *played, *better, *reply; /* `last` is White's move before, or NULL */
    const char *words;
} Example;

/* clang-format off */
static const Example examples[] = {
    {REASON_SELF_ATARI, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . O . . ."
     ". . O * O . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "d4", .better = "b2", .reply = "d3",
     .words = "This puts the stone at D4 in atari: White captures at D3."},
    {REASON_LEFT_IN_ATARI, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . O . . ."
     ". . O x O . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b2", .better = "d3", .reply = "d3",
     .words = "This leaves the stone at D4 in atari, to be captured: White plays D3."},
    {REASON_LADDERED, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". O x . . . ."
     ". . . O . . ."
     ". . . . . . .",
     .last = "d2", .played = "a7", .better = "d3", .reply = "c2",
     .words = "White's last move was a threat. White now catches the stone at C3 in a "
              "ladder, from C2."},
    {REASON_CAPTURED, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". O . . . . ."
     ". O x . . . ."
     ". . O O . . ."
     ". . . . . . .",
     .played = "f6", .better = "d3", .reply = "d4",
     .words = "This leaves the stone at C3 to be captured: White plays D4."},
    {REASON_CUT_OFF, CHANGES_HANDS,
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . ."
     "O . x . X X ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "f6", .better = "d4", .reply = "d4",
     .words = "White now cuts at D4, and the stone at C4 is lost."},
    {REASON_LOSES_RACE, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     "O O O X X X ."
     ". . x o . X ."
     ". . x o . . ."
     ". . x o . . ."
     ". . x o . . .",
     .played = "g7", .better = "e4", .reply = "b4",
     .words = "This loses the race of the four stones at C1 against the four white stones at "
              "D1; E4 wins it."},
    {REASON_ONE_EYE, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O O . ."
     "x x x x O . ."
     ". . . x O . .",
     .played = "f6", .better = "b1", .reply = "b1",
     .words = "The group at D1 had one eye; B1 makes the second. Now White can kill it."},
    {REASON_DIES, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O . . ."
     "x x x . O . ."
     ". . . . . . .",
     .played = "f6", .better = "d1", .reply = "d1",
     .words = "This leaves the three stones at A2 to die: White plays D1."},
    {REASON_MISSES_CAPTURE, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . X . . ."
     ". . X o X . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b2", .better = "d3", .reply = "d3",
     .words = "D3 catches the white stone at D4. Now White can save it."},
    {REASON_MISSES_KILL, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X X X . ."
     "o o o o X . ."
     ". . . o X . .",
     .played = "f6", .better = "b1", .reply = "b1",
     .words = "B1 kills the five white stones at D1. Now White can save them."},
    {REASON_RUNS_IN_LADDER, THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". O x . . . ."
     ". . O O . . ."
     ". . . . . . .",
     .played = "d3", .better = "b6", .reply = "e3",
     .words = "The two stones at C3 are caught in a ladder: running only loses more."},
    {REASON_BROKEN_LADDER, OURS,
     ". . . . . . ."
     ". . . . . O ."
     ". . . . . . ."
     ". . X . . . ."
     ". X O . . . ."
     ". . . X . . ."
     ". . . . . . .",
     .played = "c2", .better = "b6", .reply = "d3",
     .words = "The ladder fails, because of the stone at F6."},
    {REASON_ADDS_TO_DEAD, THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O . . ."
     ". . . O . . ."
     ". x . O . . ."
     ". * . O . . .",
     .played = "b1", .better = "f6", .reply = "f5",
     .words = "The stone at B2 was already dead, and this does not save it."},
    {REASON_ATTACKS_DEAD, OURS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X X . . ."
     ". . . X . . ."
     ". o . X . . ."
     "* * * X . . .",
     .played = "b1", .better = "f6", .reply = "f5",
     .words = "The white stone at B2 was already dead, so this move was not needed."},
    {REASON_CANNOT_LIVE, THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O O . . ."
     ". . . O . . ."
     ". * . O . . ."
     ". . . O . . .",
     .played = "b2", .better = "f6", .reply = "f5",
     .words = "A stone at B2 cannot live: White is too strong there."},
    {REASON_INSIDE_OWN, OURS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X X . . ."
     ". * . X . . ."
     "* * * X . . ."
     ". * . X . . .",
     .played = "b2", .better = "f6", .reply = "f5",
     .words = "B2 is on ground that was already Black's. The points are in the upper right."},
    {REASON_TOO_LOW, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . * . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b1", .better = "d4", .reply = "d4",
     .words = "B1 is too near the edge to gain much while there is open ground in the centre."},
    {REASON_ALLOWS_CUT, SWAYS,
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . ."
     ". . x . X X ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "f6", .better = "d4", .reply = "d4",
     .words = "White can now cut at D4, which weakens the stone at C4."},
    {REASON_MISSES_CUT, SWAYS,
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . ."
     ". . o . O O ."
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . .",
     .played = "f6", .better = "d4", .reply = "d4",
     .words = "D4 cuts, and puts the white stone at C4 in danger."},
    {REASON_LEAVES_WEAK, SWAYS,
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . ."
     ". . x . . . ."
     ". . . . . . ."
     ". . O . . . ."
     ". . . . . . .",
     .played = "f6", .better = "e4", .reply = "e4",
     .words = "This leaves the stone at C4 in danger: White plays E4."},
    {REASON_MISSES_ATTACK, SWAYS,
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . ."
     ". . o . . . ."
     ". . . . . . ."
     ". . X . . . ."
     ". . . . . . .",
     .played = "f6", .better = "e4", .reply = "e4",
     .words = "The white stone at C4 was weak, and E4 attacks it. This lets it off."},
    {REASON_ALLOWS_TACTIC, SWAYS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . O . . ."
     ". . O x O . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b2", .better = "d3", .reply = "d3",
     .words = "This lets White play D3, which captures 1 stone."},
    {REASON_MISSES_TACTIC, SWAYS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . X . . ."
     ". . X o X . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "b2", .better = "d3", .reply = "d3",
     .words = "This misses D3, which captures 1 stone."},
    {REASON_OPEN_BORDER, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "X X X O . . ."
     ". . X O . . ."
     ". . X O . . ."
     "* * . O . . .",
     .played = "f6", .better = "c1", .reply = "c1",
     .words = "The border at C1 is still open, and White comes in. C1 closes it."},
    {REASON_MISSES_GAP, NEUTRAL_OR_THEIRS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     "O O O X . . ."
     ". . O X . . ."
     ". . O X . . ."
     "* * . X . . .",
     .played = "f6", .better = "c1", .reply = "c1",
     .words = "White's border at C1 was still open, and a stone there gets in."},
    {REASON_BIGGER_AREA, CHANGES_HANDS,
     ". . . . . * *"
     ". . . . . * *"
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "c3", .better = "f6", .reply = "f6",
     .words = "There is more at stake in the upper right, around F6, than at C3."},
    {REASON_GIVES_AREA, CHANGES_HANDS,
     ". . . . . * *"
     ". . . . . * *"
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "c3", .better = "c4", .reply = "f6",
     .words = "White now gets to the bigger area first, at F6."},
    {REASON_KEY_POINT, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . * . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "c4", .better = "d4", .reply = "d4",
     .words = "Both sides want D4. Now White gets there first, and gains in the centre."},
    {REASON_POINTS, CHANGES_HANDS,
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . * . . ."
     ". . . . . . ."
     ". . . . . . ."
     ". . . . . . .",
     .played = "c4", .better = "d4", .reply = "e3",
     .words = "The points go in the centre, around D4."},
};
/* clang-format on */

/* Points that are not marked belong to the stone on them, or to nobody. */
static void describe(const Example *example, LineOwnership *lines)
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
    board.last = example->last ? at(example->last) : NO_POINT;
    free(diagram);
    lines->comparison = (Comparison){.played = at(example->played),
                                     .better = {1, {at(example->better)}},
                                     .refutation = {1, {at(example->reply)}}};
    lines->view = LINE_VIEWS;
    evaluator_input_init(&lines->comparison.before, &board, 0.5F);
    FOR_EACH_POINT (point, SIZE) {
        for (LineView view = VIEW_NOW; view < LINE_VIEWS; view++) {
            float given = view == VIEW_NOW           ? ownership_of[example->fate].now
                          : view < VIEW_PLAYED_EARLY ? ownership_of[example->fate].better
                                                     : ownership_of[example->fate].played;
            lines->ownership[view][point] = marked.has[point] || starred.has[point]
                                                ? given
                                                : (float)color_sign(board_at(&board, point));
        }
    }
}

static void is_diagnosed(void **state)
{
    static LineOwnership lines;
    static Solver solver;
    const Example *example = *state;
    Reason reason;
    Text words = {0};
    describe(example, &lines);
    diagnose(&reason, &lines, &solver);
    reason_describe(&reason, &words);
    assert_string_equal(words.bytes, example->words);
    assert_int_equal(reason.kind, example->kind);
    text_free(&words);
}

TEST(every_kind_has_an_example)
{
    assert_int_equal(COUNT_OF(examples), REASON_KINDS - 1);
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_int_equal(examples[i].kind, REASON_UNKNOWN + 1 + i);
}

int main(void)
{
    struct CMUnitTest tests[1 + COUNT_OF(examples)] = {cmocka_unit_test(every_kind_has_an_example)};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        tests[1 + i] = (struct CMUnitTest){.name = examples[i].words,
                                           .test_func = is_diagnosed,
                                           .initial_state = (void *)&examples[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
