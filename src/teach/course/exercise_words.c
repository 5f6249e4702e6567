#include "teach/course/exercise_words.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/template.h"
#include "teach/reasons/group.h"

#include <string.h>

static bool is_about_life(const Exercise *exercise)
{
    return exercise->task->goal == GOAL_KILL || exercise->task->goal == GOAL_LIVE;
}

int exercise_eyes(const Exercise *exercise, PointSet *eyes)
{
    *eyes = (PointSet){0};
    if (!is_about_life(exercise) || !exercise_is_over(exercise) ||
        exercise_target_is_taken(exercise))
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

static const char *nudge_for(const Task *task)
{
    static const char *const nudges[GOAL_COUNT] = {
        [GOAL_CAPTURE] = "Where would White go, if it were White's turn?",
        [GOAL_SAVE] = "Can you gain liberties, or capture a stone beside yours?",
        [GOAL_RACE] = "Count the liberties of both chains.",
        [GOAL_KILL] = "Where would White play to live?",
        [GOAL_LIVE] = "Where would White play to kill?",
        [GOAL_TAKE] = "Find the last liberty.",
        [GOAL_ATARI] = "Fill one of the two liberties.",
        [GOAL_FORBIDDEN] = "Look for a point with no empty neighbour.",
        [GOAL_PLAY] = "Where would White like to play?",
        [GOAL_MARK] = "Which stones have no room for two eyes?",
    };
    if (task->nudge[0])
        return task->nudge;
    return task_is_choice(task) ? "For each letter, ask what it gains, and what White does next."
                                : nudges[task->goal];
}

void exercise_words_hint(const Exercise *exercise, Text *text)
{
    if (exercise->hint == NO_POINT)
        text_printf(text, "%s Ask again for the answer.", nudge_for(exercise->task));
    else if (exercise->hint == PASS)
        text_add(text, "Hint: pass.");
    else
        text_printf(text, "Hint: try %s.", point_name(exercise->hint).text);
}
