#include "teach/course/exercise_words.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/template.h"
#include "engine/tactics/tactics.h"
#include "teach/reasons/group.h"

#include <string.h>

static bool is_about_life(const Exercise *exercise)
{
    return exercise->task->goal == GOAL_KILL || exercise->task->goal == GOAL_LIVE;
}

static bool has_own_nudge(const Exercise *exercise)
{
    static const PointSet none;
    return exercise->task->nudge[0] && exercise->game.length == exercise->first &&
           memcmp(&exercise->chosen, &none, sizeof none) == 0;
}

static bool nudges_at_eyes(const Exercise *exercise)
{
    return exercise->phase == EXERCISE_ASKING && exercise->nudged && exercise->hint == NO_POINT &&
           !has_own_nudge(exercise) &&
           board_liberties(&exercise->game.board, exercise_target(exercise)) > 1;
}

int exercise_eyes(const Exercise *exercise, PointSet *eyes)
{
    *eyes = (PointSet){0};
    if (!is_about_life(exercise) || exercise_target_is_taken(exercise) ||
        !(exercise_is_over(exercise) || nudges_at_eyes(exercise)))
        return 0;
    return group_count_eyes(&exercise->game.board, exercise_target(exercise), eyes);
}

static const char *line_name(Point point, int size)
{
    static const char *const names[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    return point <= PASS ? "" : names[point_edge_distance(point, size)];
}

static void add_liberties(const Board *board, Point stone, Text *text)
{
    int count = board_liberties(board, stone);
    int size = board_chain_size(board, stone);
    const char *subject = board_at(board, stone) == BLACK
                              ? PLURAL(size, "Your marked stone", "Your marked chain")
                              : PLURAL(size, "The marked stone", "The marked chain");
    text_printf(text, PLURAL(count, "%s is in atari.", "%s has %d liberties."), subject, count);
}

static const char *playing_out_words(const Exercise *exercise)
{
    if (exercise->task->goal == GOAL_KILL)
        return "Play it out: try to capture the group. Fill any outside liberties first.";
    if (board_liberties(&exercise->game.board, exercise_target(exercise)) == 1)
        return "Your group is in atari. Can you capture first?";
    return "Play it out: White attacks your group wherever it can. You may pass.";
}

bool exercise_words_progress(const Exercise *exercise, Text *text)
{
    static const char *const aims[] = {
        [GOAL_CAPTURE] = " Go on until you have captured it.",
        [GOAL_SAVE] = " Keep it safe.",
        [GOAL_RACE] = " Count your own too, and go on until you have captured it.",
        [GOAL_KILL] = "Go on: keep White from making two eyes.",
        [GOAL_LIVE] = "Go on: keep your group alive.",
    };
    Goal goal = exercise->task->goal;
    if (exercise->game.length == exercise->first && !exercise->playing_out)
        return false;
    if (exercise->playing_out) {
        text_add(text, playing_out_words(exercise));
    } else if (goal == GOAL_FIRST_CAPTURE) {
        return false;
    } else if (exercise->erred || !goal_needs_solver(goal) || exercise_target_is_taken(exercise)) {
        text_add(text, "See what follows.");
    } else {
        /* Until White has answered, the move has not been judged. */
        if (exercise->phase != EXERCISE_MOVING)
            text_add(text, "Right so far. ");
        if (!is_about_life(exercise))
            add_liberties(&exercise->game.board, exercise_target(exercise), text);
        text_add(text, aims[goal]);
    }
    return true;
}

static Point move_at(const Exercise *exercise, size_t place)
{
    const Game *game = &exercise->game;
    return place < game->length ? game->tree.nodes[game->line[place].node].point : NO_POINT;
}

/* Since the learner's last move. */
static int stones_lost(const Exercise *exercise)
{
    const Game *game = &exercise->game;
    int lost = 0;
    for (size_t i = exercise->last; i < game->length; i++)
        lost += game->tree.nodes[game->line[i].node].mover == WHITE ? game->line[i].captured : 0;
    return lost;
}

static void fill(const Exercise *exercise, const char *template, Text *text)
{
    Point move = move_at(exercise, exercise->last);
    PointName names[] = {point_name(move ? move : PASS),
                         point_name(move_at(exercise, exercise->last + 1)
                                        ? move_at(exercise, exercise->last + 1)
                                        : PASS)};
    NumberName lost = number_digits(stones_lost(exercise));
    const Filling fillings[] = {{"lost", lost.text},
                                {"move", move == PASS ? "a pass" : names[0].text},
                                {"reply", names[1].text},
                                {"line", line_name(move, exercise->game.board.size)}};
    template_fill(text, template, fillings, COUNT_OF(fillings));
}

static void add_answer_to_error(const Exercise *exercise, Text *text)
{
    int lost = stones_lost(exercise);
    if (move_at(exercise, exercise->last + 1) <= PASS) {
        fill(exercise, "After {move}, White need not even answer. ", text);
        return;
    }
    if (lost > 0 &&
        !(exercise_target_is_taken(exercise) && goal_needs_solver(exercise->task->goal)))
        fill(exercise,
             PLURAL(lost, "After {move}, White plays {reply}, and you lose {lost} stone. ",
                    "After {move}, White plays {reply}, and you lose {lost} stones. "),
             text);
    else
        fill(exercise, "After {move}, White plays {reply}. ", text);
}

static const char *fate(const Exercise *exercise)
{
    static const char *const fates[][2] = {
        [GOAL_CAPTURE] = {"The white stones cannot get away.", "The marked stones get away."},
        [GOAL_SAVE] = {"Your stones are out of danger.", "Your stones cannot get away."},
        [GOAL_RACE] = {"You win the race.", "You do not win the race."},
        [GOAL_KILL] = {"White cannot make two eyes, and is dead.", "White lives."},
        [GOAL_LIVE] = {"White cannot capture your group: it is alive.",
                       "Your group cannot make two eyes, and is dead."},
    };
    if (exercise_target_is_taken(exercise))
        return exercise->reply.solver.problem.defender == BLACK
                   ? "White has captured what was marked."
                   : "You have made the capture.";
    if (exercise->playing_out)
        return "Both have passed, and the group is still on the board.";
    if (exercise->by_ko)
        return "That comes to a ko, which White might win. There is a sure way.";
    return fates[exercise->task->goal][exercise->erred];
}

static void add_fight_outcome(const Exercise *exercise, Text *text)
{
    const char *own = exercise->erred ? exercise->task->wrong : exercise->task->right;
    PointSet eyes;
    int count = exercise_eyes(exercise, &eyes);
    if (exercise->erred)
        add_answer_to_error(exercise, text);
    fill(exercise,
         own[0] && !exercise->by_ko && !exercise->playing_out &&
                 !(exercise->erred && exercise_target_is_taken(exercise))
             ? own
             : fate(exercise),
         text);
    bool lives = (exercise->task->goal == GOAL_LIVE) != exercise->erred;
    if (count > 0 && !exercise->by_ko && lives == (count > 1))
        text_add(text, count == 1 ? " Its one eye space is marked." : " Its eyes are marked.");
}

/* The task's sentence for this very move; else what the board shows, and its sentence for any. */
static void add_error(const Exercise *exercise, Text *text)
{
    const Task *task = exercise->task;
    const Board *board = &exercise->game.board;
    Point move = move_at(exercise, exercise->last);
    const char *own = task_sentence_for(task, move, board->size);
    if (own) {
        fill(exercise, own, text);
    } else if (exercise->self_atari) {
        fill(exercise, "{move} puts your own stone in atari, and White captures at {reply}.", text);
    } else if (!task->wrong[0]) {
        add_answer_to_error(exercise, text);
        text_add(text, "There is a move that gains more.");
    } else {
        if (!strstr(task->wrong, "{move}") && task->goal != GOAL_FIRST_CAPTURE)
            fill(exercise, move == PASS ? "You passed. " : "You played {move}. ", text);
        fill(exercise,
             move == PASS && strstr(task->wrong, "{line}") ? "A pass gives White the move."
                                                           : task->wrong,
             text);
    }
}

/* For a task with no words of its own. Its punishment is White's best move after a pass. */
static void add_gain(const Exercise *exercise, Text *text)
{
    const char *punish = exercise->task->punish;
    Point threat = points_next(&punish, exercise->game.board.size);
    if (threat > PASS)
        text_printf(text, "Had you left it, White would have gained at %s. ",
                    point_name(threat).text);
    text_add(text, "No other move gains as much.");
}

void exercise_words_outcome(const Exercise *exercise, Text *text)
{
    if (!exercise->playing_out)
        text_add(text, exercise->erred ? "Not quite. " : "Right! ");
    if (goal_needs_solver(exercise->task->goal))
        add_fight_outcome(exercise, text);
    else if (exercise->remark.text[0])
        text_add(text, exercise->remark.text);
    else if (exercise->erred)
        add_error(exercise, text);
    else if (exercise->task->right[0])
        fill(exercise, exercise->task->right, text);
    else
        add_gain(exercise, text);
}

/* Of the enemy chains beside the one at `stone`, a stone of the largest with the fewest liberties;
 * or NO_POINT. */
static Point weakest_beside(const Board *board, Point stone)
{
    Point found = NO_POINT;
    int least = INT32_MAX;
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) != opponent(board_at(board, stone)) ||
            !board_touches(board, point, board->head[stone]))
            continue;
        int strength = board_liberties(board, point) * AREA_MAX - board_chain_size(board, point);
        if (strength < least) {
            least = strength;
            found = point;
        }
    }
    return found;
}

static bool one_run_is_better(const Board *board, Point prey)
{
    Point pair[2];
    board_two_liberties(board, prey, pair);
    return tactics_liberties_after(board, WHITE, pair[0], FEW_LIBERTIES) !=
           tactics_liberties_after(board, WHITE, pair[1], FEW_LIBERTIES);
}

static void add_capture_nudge(const Board *board, Point prey, Text *text)
{
    Point own = weakest_beside(board, prey);
    int liberties = board_liberties(board, prey);
    if (liberties == 1)
        text_add(text, " Where is its last liberty?");
    else if (own != NO_POINT && board_liberties(board, own) == 1)
        text_printf(text, " Your own chain at %s is in atari.", point_name(own).text);
    else if (liberties > 2)
        text_add(text, " Where would it gain more?");
    else if (one_run_is_better(board, prey))
        text_add(text, " It gains more by running one way than the other.");
    else
        text_add(text, " Read both ataris out. If they fail, stand off.");
}

static void add_escape_nudge(const Board *board, Point prey, Text *text)
{
    Point enemy = weakest_beside(board, prey);
    int liberties = enemy == NO_POINT ? FEW_LIBERTIES : board_liberties(board, enemy);
    if (liberties <= min_int(board_liberties(board, prey), 2))
        text_printf(text,
                    liberties == 1 ? " White's chain at %s has only one liberty."
                                   : " So has White's chain at %s. Run, or attack it?",
                    point_name(enemy).text);
    else if (board_liberties(board, prey) == 1)
        text_add(text, " How many liberties would it have if it ran?");
    else
        text_add(text, " Where would White play to take them away?");
}

static bool share_a_liberty(const Board *board, Point stone, Point other)
{
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) == EMPTY && board_touches(board, point, board->head[stone]) &&
            board_touches(board, point, board->head[other]))
            return true;
    return false;
}

static void add_race_nudge(const Board *board, Point prey, Text *text)
{
    Point own = weakest_beside(board, prey);
    if (own == NO_POINT || board_liberties(board, prey) == 1)
        add_capture_nudge(board, prey, text);
    else
        text_printf(text,
                    share_a_liberty(board, prey, own) ? " Yours at %s has %d. Which belong to both?"
                                                      : " Yours at %s has %d, and none is shared.",
                    point_name(own).text, board_liberties(board, own));
}

/* By whose group it is, and by whether it has no eye space, one, or more. */
static const char *eye_nudge(const Exercise *exercise)
{
    static const char *const nudges[][3] = {
        {"White's eyes have not taken shape yet. Where would White play to make two?",
         "One eye space has taken shape, and is marked. Where could White make a second?",
         "White's eye spaces are marked. Which of them is not yet a sure eye?"},
        {"Your eyes have not taken shape yet. Which move leaves room for two?",
         "One eye space has taken shape, and is marked. Where can you make a second?",
         "Your eye spaces are marked. Could White still spoil one of them?"}};
    PointSet eyes;
    return nudges[exercise->task->goal == GOAL_LIVE][min_int(exercise_eyes(exercise, &eyes), 2)];
}

static void add_fight_nudge(const Exercise *exercise, Text *text)
{
    const Board *board = &exercise->game.board;
    Point target = exercise_target(exercise);
    if (is_about_life(exercise) && nudges_at_eyes(exercise)) {
        text_add(text, eye_nudge(exercise));
        return;
    }
    add_liberties(board, target, text);
    if (board_at(board, target) == BLACK)
        add_escape_nudge(board, target, text);
    else if (exercise->task->goal == GOAL_RACE)
        add_race_nudge(board, target, text);
    else
        add_capture_nudge(board, target, text);
}

/* How many chains of a colour are beside a point, and have from `least` to `most` liberties. */
static int chains_beside(const Board *board, Point point, Color color, int least, int most)
{
    Neighbours chains = board_neighbours(board, point);
    int count = 0;
    for (int i = 0; i < chains.count; i++) {
        int liberties = board_liberties(board, chains.heads[i]);
        count +=
            board_at(board, chains.heads[i]) == color && liberties >= least && liberties <= most;
    }
    return count;
}

/* The part of the board that the answer is in, and a weak chain beside it. */
static void add_place_nudge(const Board *board, Point answer, Text *text)
{
    static const char *const places[3][3] = {
        {"Look at the bottom left.", "Look at the bottom.", "Look at the bottom right."},
        {"Look at the left side.", "Look at the centre.", "Look at the right side."},
        {"Look at the top left.", "Look at the top.", "Look at the top right."}};
    static const char *const weak[][2] = {
        {" A white chain there is in atari.", " A chain of yours there is in atari."},
        {" A white chain there has two liberties.", " A chain of yours there has two liberties."}};
    if (answer == PASS) {
        text_add(text, "Is any move left that gains a point?");
        return;
    }
    text_add(text, places[(6 * point_row(answer) + 3) / (2 * board->size)]
                         [(6 * point_column(answer) + 3) / (2 * board->size)]);
    for (int i = 0; i < 4; i++) {
        if (chains_beside(board, answer, i % 2 ? BLACK : WHITE, i / 2 + 1, i / 2 + 1) > 0) {
            text_add(text, weak[i / 2][i % 2]);
            return;
        }
    }
    text_add(text, " What could White gain by playing there first?");
}

static void add_advice_nudge(const Board *board, Advice advice, Text *text)
{
    static const char *const nudges[] = {
        [ADVICE_CAPTURE] = "White's chain at %s is in atari.",
        [ADVICE_RESCUE] = "Your chain at %s is in atari.",
        [ADVICE_CHASE] = "White's chain at %s has two liberties, and the right atari wins.",
        [ADVICE_GUARD] = "Your chain at %s has two liberties, and White can win by ataris.",
        [ADVICE_QUIET] = "Nothing is in atari. Your weakest chain, at %s, has %d liberties.",
    };
    if (advice.kind == ADVICE_LOST)
        text_add(text, "White can force a capture whatever you play. Undo, or play on and hope.");
    else if (advice.chain == NO_POINT)
        text_add(text, "A stone away from the edge has the most liberties.");
    else
        text_printf(text, nudges[advice.kind], point_name(advice.chain).text,
                    board_liberties(board, advice.chain));
}

static const char *dead_stone_nudge(const Exercise *exercise)
{
    const Board *board = &exercise->game.board;
    FOR_EACH_POINT (point, board->size)
        if (exercise->marked.has[point] && !exercise->chosen.has[point] &&
            board_at(board, point) == BLACK)
            return "A black chain behind White's wall has no room for two eyes.";
    return "A white chain behind your wall has no room for two eyes.";
}

static void add_nudge(const Exercise *exercise, Text *text)
{
    const Board *board = &exercise->game.board;
    const Task *task = exercise->task;
    const char *answers = task->answers;
    if (has_own_nudge(exercise))
        text_add(text, task->nudge);
    else if (task->goal == GOAL_FIRST_CAPTURE)
        add_advice_nudge(board, exercise->advice, text);
    else if (task->goal == GOAL_PLAY)
        add_place_nudge(board, points_next(&answers, board->size), text);
    else if (task->goal == GOAL_MARK)
        text_add(text, dead_stone_nudge(exercise));
    else if (task->goal == GOAL_FORBIDDEN)
        text_add(text, "Look for a point with no empty neighbour.");
    else
        add_fight_nudge(exercise, text);
}

/* These three add a sentence on what Black's move does, or return false. */
static bool add_effect_on_ataris(const Board *board, const Board *after, Text *text)
{
    Point move = after->last;
    int ataris = chains_beside(after, move, WHITE, 1, 1);
    if (after->last_captured > 0)
        text_printf(
            text, PLURAL(after->last_captured, " It captures a stone.", " It captures %d stones."),
            after->last_captured);
    else if (board_liberties(after, move) == 1)
        text_add(text, " It is a sacrifice: White can capture it.");
    else if (ataris > 1)
        text_add(text, " It is a double atari.");
    else if (chains_beside(board, move, BLACK, 1, 1) > 0)
        text_printf(text, " It gets you out of atari, with %d liberties.",
                    board_liberties(after, move));
    else if (ataris == 1)
        text_add(text, " It puts White in atari.");
    else
        return false;
    return true;
}

static bool add_effect_on_eyes(const Board *board, const Board *after, Point target, Text *text)
{
    Point move = after->last;
    Color owner = board_at(board, target);
    PointSet space = {0};
    int eyes = group_count_eyes(board, target, &space);
    Board closed = *board;
    if (board_is_legal(board, owner, move))
        board_play(&closed, owner, move);
    int more = group_count_eyes(&closed, target, NULL);
    if (more > eyes && owner == BLACK)
        text_add(text,
                 more == 1 ? " It closes off an eye space." : " It gives you separate eye spaces.");
    else if (more > eyes)
        text_add(text, " White would gain an eye space by playing there.");
    else if (space.has[move] && owner == WHITE)
        text_add(text, " It is inside White's eye space.");
    else
        return false;
    return true;
}

static bool add_effect_on_target(const Board *board, const Board *after, Point target, Text *text)
{
    int change = board_liberties(after, target) - board_liberties(board, target);
    bool in_front = false;
    for (int i = 0; i < 4; i++) {
        Point beside = after->last + AROUND[i];
        in_front |=
            board_at(board, beside) == EMPTY && board_touches(board, beside, board->head[target]);
    }
    if (board_at(board, target) == BLACK ? change > 0 : change < 0)
        text_printf(text, " It leaves the marked chain with %d liberties.",
                    board_liberties(after, target));
    else if (board_at(board, target) == WHITE && in_front)
        text_add(text, " It stands in front of a liberty, without touching the chain.");
    else
        return false;
    return true;
}

/* Nothing, if the board shows nothing. */
static void add_effect(const Exercise *exercise, Text *text)
{
    const Board *board = &exercise->game.board;
    Point move = exercise->hint;
    Point target = exercise_target(exercise);
    bool about_life = is_about_life(exercise);
    Board after = *board;
    board_play(&after, BLACK, move);
    if (add_effect_on_ataris(board, &after, text) ||
        (about_life && add_effect_on_eyes(board, &after, target, text)) ||
        (!about_life && target != NO_POINT && add_effect_on_target(board, &after, target, text)))
        return;
    int friends = chains_beside(board, move, BLACK, 1, AREA_MAX);
    int enemies = chains_beside(board, move, WHITE, 1, AREA_MAX);
    if (friends > 1)
        text_add(text, enemies > 1 ? " It joins your stones, and comes between White's."
                                   : " It joins your stones into one chain.");
    else if (enemies > 1)
        text_add(text, " It takes the point where White would connect.");
    else if (enemies == 1 && target != NO_POINT)
        text_add(text, " It takes a liberty from White.");
    else if (exercise->task->goal == GOAL_FIRST_CAPTURE)
        text_printf(text, " Your chain there will have %d liberties.",
                    board_liberties(&after, move));
}

void exercise_words_hint(const Exercise *exercise, Text *text)
{
    Goal goal = exercise->task->goal;
    if (exercise->hint == NO_POINT) {
        add_nudge(exercise, text);
        text_add(text, " Ask again for the answer.");
        return;
    }
    if (exercise->hint == PASS) {
        text_add(text, "Hint: pass.");
        return;
    }
    if (goal == GOAL_FIRST_CAPTURE && exercise->advice.kind == ADVICE_LOST) {
        text_printf(text, "No move is safe, so undo is best. If you play on, try %s.",
                    point_name(exercise->hint).text);
        return;
    }
    text_printf(text, "Hint: try %s.", point_name(exercise->hint).text);
    if (goal == GOAL_MARK)
        text_add(text, " That chain cannot make two eyes.");
    else if (goal != GOAL_FORBIDDEN)
        add_effect(exercise, text);
    else if (board_is_suicide(&exercise->game.board, BLACK, exercise->hint))
        text_add(text, " A stone there would have no liberty.");
    else
        text_add(text, " It would take the ko straight back.");
}
