#include "teach/course/exercise.h"

#include "teach/course/first_capture.h"
#include "teach/course/goal.h"

enum {
    /* An attack that has failed can go on making threats for a long time. */
    MOST_DEFENCES = 4,
    MOST_MOVES_SHOWN = 9, /* after a wrong one, unless every move is an atari */
};

static bool needs_solver(const Exercise *exercise)
{
    return goal_needs_solver(exercise->task->goal);
}

static Point target_of(const Exercise *exercise)
{
    return exercise->reply.solver.problem.target;
}

static void ask_again(Exercise *exercise)
{
    exercise->phase = exercise->task->goal == GOAL_READ ? EXERCISE_SOLVED : EXERCISE_ASKING;
    exercise->remark.text[0] = '\0';
    exercise->hint = NO_POINT;
    exercise->erred = false;
    exercise->script = "";
}

void exercise_open(Exercise *exercise, const Task *task, const Patterns *patterns, uint64_t seed)
{
    exercise->task = task;
    exercise->patterns = patterns;
    task_open(task, &exercise->game, &exercise->marked, exercise->labels, &exercise->remark);
    exercise->chosen = (PointSet){0};
    exercise->missed = exercise->finishing = false;
    exercise->first = exercise->last = exercise->game.length;
    exercise->moves = 0;
    exercise->rng = (Rng){seed};
    ask_again(exercise);

    const Board *board = &exercise->game.board;
    CaptureProblem problem = {0};
    Point target = goal_target(board, &exercise->marked);
    if (target != NO_POINT)
        goal_problem(&problem, needs_solver(exercise) ? task->goal : GOAL_CAPTURE, board, target);
    solver_reply_set_problem(&exercise->reply, &problem);
}

void exercise_close(Exercise *exercise)
{
    game_free(&exercise->game);
}

bool exercise_shows_mark(const Exercise *exercise, Point stone)
{
    const Game *game = &exercise->game;
    for (size_t i = exercise->first; i < game->length; i++)
        if (game->tree.nodes[game->line[i].node].point == stone)
            return false;
    return exercise->marked.has[stone] && exercise->task->goal != GOAL_MARK &&
           !exercise->task->counted;
}

void exercise_retry(Exercise *exercise)
{
    bool one_move = exercise->erred && exercise->task->goal != GOAL_FIRST_CAPTURE;
    while (exercise->game.length > (one_move ? exercise->last : exercise->first))
        game_take_back(&exercise->game);
    exercise->moves = one_move ? exercise->moves - 1 : 0;
    exercise->finishing &= one_move;
    exercise->chosen = (PointSet){0};
    ask_again(exercise);
}

static void conclude(Exercise *exercise, const char *remark)
{
    const char *own = exercise->erred ? exercise->task->wrong : exercise->task->right;
    fail(&exercise->remark, "%s", own[0] ? own : remark);
    exercise->phase = exercise->erred ? EXERCISE_FAILED : EXERCISE_SOLVED;
}

static void go_wrong(Exercise *exercise)
{
    exercise->erred = exercise->missed = true;
}

static void conclude_fight(Exercise *exercise, bool by_ko)
{
    static const char *const fates[][2] = {
        [GOAL_CAPTURE] = {"The white stones cannot get away.", "White gets away."},
        [GOAL_SAVE] = {"Your stones are out of danger.", "Your stones cannot get away."},
        [GOAL_RACE] = {"You win the race.", "You do not win the race."},
        [GOAL_KILL] = {"White cannot make two eyes, and is dead.", "White lives."},
        [GOAL_LIVE] = {"White cannot capture your group: it is alive.",
                       "Your group cannot make two eyes, and is dead."},
    };
    const char *fate = fates[exercise->task->goal][exercise->erred];
    if (solver_look(&exercise->reply.solver, &exercise->game.board) == SOLVER_CAPTURED)
        fate = exercise->erred ? "White captures your stones." : "You have captured them.";
    conclude(exercise, fate);
    if (by_ko)
        fail(&exercise->remark, "That comes to a ko, which White might win. There is a sure way.");
}

/* Plays a move in a fight that the solver decides, and reads on unless that settles it. */
static void fight(Exercise *exercise, Point move)
{
    Game *game = &exercise->game;
    game_play(game, game->board.to_move, move);
    SolverResult seen = solver_look(&exercise->reply.solver, &game->board);
    if (seen == SOLVER_OPEN) {
        solver_reply_start(&exercise->reply, &game->board);
        exercise->phase = EXERCISE_MOVING;
        return;
    }
    if ((seen == SOLVER_SURVIVES) != (exercise->reply.solver.problem.defender == BLACK))
        go_wrong(exercise);
    conclude_fight(exercise, false);
}

/* The line after a wrong move, until there is nothing more to see. */
static void show_failure(Exercise *exercise)
{
    const SolverReply *reply = &exercise->reply;
    const Board *board = &exercise->game.board;
    int liberties = board_liberties(board, target_of(exercise));
    bool black_defends = reply->solver.problem.defender == BLACK;
    bool long_enough = exercise->game.length > exercise->last + MOST_MOVES_SHOWN && liberties > 2;
    Point move = reply->move;
    if (board->to_move == WHITE && reply->may_pass && !(black_defends && liberties <= 2))
        move = NO_POINT;
    if (board->to_move == BLACK && move == NO_POINT && black_defends && liberties == 1)
        move = PASS;
    if (move == NO_POINT || long_enough || game_is_void(&exercise->game))
        conclude_fight(exercise, reply->by_ko);
    else
        fight(exercise, move);
}

static void resist(Exercise *exercise)
{
    Game *game = &exercise->game;
    bool black_defends = exercise->reply.solver.problem.defender == BLACK;
    Point move = exercise->reply.move;
    if (exercise->finishing || (black_defends && exercise->moves >= MOST_DEFENCES)) {
        move = NO_POINT;
    } else if (move == NO_POINT && !black_defends &&
               board_liberties(&game->board, target_of(exercise)) == 1) {
        exercise->finishing = true;
        move = PASS;
    }
    if (move == NO_POINT) {
        conclude_fight(exercise, false);
        return;
    }
    game_play(game, WHITE, move);
    ask_again(exercise);
    if (exercise->finishing)
        fail(&exercise->remark, "White gives the stones up. Take them.");
}

static bool is_listed(const char *list, Point point, int size)
{
    Point next = NO_POINT;
    while ((next = points_next(&list, size)) != NO_POINT && next != point) {
    }
    return next == point;
}

/* For the goals that one move decides. */
static bool is_right(const Exercise *exercise, Point move)
{
    const Game *game = &exercise->game;
    Goal goal = exercise->task->goal;
    bool legal = game_check(game, BLACK, move).legality == MOVE_LEGAL;
    if (goal == GOAL_FORBIDDEN)
        return !legal && board_at(&game->board, move) == EMPTY;
    if (goal == GOAL_PLAY || !legal || move == PASS)
        return is_listed(exercise->task->answers, move, game->board.size);
    Board after = game->board;
    board_play(&after, BLACK, move);
    FOR_EACH_POINT (point, after.size)
        if (exercise->marked.has[point] && board_at(&after, point) != EMPTY &&
            (goal == GOAL_TAKE || board_liberties(&after, point) > 1 ||
             board_liberties(&after, move) == 1))
            return false;
    return true;
}

static bool white_may_play(const Exercise *exercise, Point move)
{
    return game_check(&exercise->game, WHITE, move).legality == MOVE_LEGAL;
}

/* The task's own answer to a wrong move; else a capture of it, or a run with the marked stones. */
static Point punishment(const Exercise *exercise)
{
    const Board *board = &exercise->game.board;
    const char *list = exercise->task->punish;
    for (Point move; (move = points_next(&list, board->size)) != NO_POINT;)
        if (white_may_play(exercise, move))
            return move;
    if (exercise->task->goal != GOAL_TAKE && exercise->task->goal != GOAL_ATARI)
        return NO_POINT;
    const Point chains[] = {board->last, target_of(exercise)};
    for (int i = 0; i < 2; i++) {
        Point liberty = NO_POINT;
        if (is_stone(board_at(board, chains[i])) && (i || board_liberties(board, chains[i]) == 1) &&
            board_list_liberties(board, chains[i], &liberty, 1) &&
            white_may_play(exercise, liberty))
            return liberty;
    }
    return NO_POINT;
}

static void show_script(Exercise *exercise)
{
    Game *game = &exercise->game;
    Point move =
        exercise->erred ? punishment(exercise) : points_next(&exercise->script, game->board.size);
    if (move != NO_POINT && game_check(game, game->board.to_move, move).legality == MOVE_LEGAL)
        game_play(game, game->board.to_move, move);
    if (exercise->erred || !exercise->script[0])
        conclude(exercise, "");
}

static void play_first_capture(Exercise *exercise, Point move)
{
    Game *game = &exercise->game;
    Color color = game->board.to_move;
    game_play(game, color, move);
    exercise->phase = color == BLACK ? EXERCISE_MOVING : EXERCISE_ASKING;
    if (game->board.captures[color] == 0 && move != PASS)
        return;
    if ((color == WHITE) == (move != PASS))
        go_wrong(exercise);
    conclude(exercise, "");
    if (move == PASS)
        fail(&exercise->remark, "%s passed, which loses this game.", color_name(color));
}

static void choose_chain(Exercise *exercise, Point point)
{
    const Board *board = &exercise->game.board;
    if (!is_stone(board_at(board, point))) {
        fail(&exercise->remark, "Choose a stone.");
    } else if (!exercise->marked.has[point]) {
        exercise->missed = true;
        fail(&exercise->remark, "%s", exercise->task->wrong);
    } else {
        FOR_EACH_STONE (stone, board, point)
            exercise->chosen.has[stone] = true;
        FOR_EACH_POINT (stone, board->size)
            if (exercise->marked.has[stone] && !exercise->chosen.has[stone]) {
                fail(&exercise->remark, "Yes. There is more.");
                return;
            }
        conclude(exercise, "");
    }
}

void exercise_answer(Exercise *exercise, Point point)
{
    Game *game = &exercise->game;
    Goal goal = exercise->task->goal;
    Ruling ruling = game_check(game, BLACK, point);
    ask_again(exercise);
    if (goal == GOAL_MARK) {
        choose_chain(exercise, point);
        return;
    }
    if (ruling.legality != MOVE_LEGAL) {
        ruling_explain(ruling, point, &exercise->remark);
        if (goal == GOAL_FORBIDDEN && is_right(exercise, point))
            conclude(exercise, "");
        return;
    }
    exercise->last = game->length;
    exercise->moves++;
    if (needs_solver(exercise)) {
        fight(exercise, point);
    } else if (goal == GOAL_FIRST_CAPTURE) {
        play_first_capture(exercise, point);
    } else {
        if (!is_right(exercise, point))
            go_wrong(exercise);
        game_play(game, BLACK, point);
        exercise->script = exercise->task->reply;
        exercise->phase = EXERCISE_MOVING;
        if (exercise->erred ? punishment(exercise) == NO_POINT : !exercise->script[0])
            conclude(exercise, "");
    }
}

bool exercise_ask_hint(Exercise *exercise)
{
    const Board *board = &exercise->game.board;
    Goal goal = exercise->task->goal;
    if (goal > GOAL_MARK)
        return false;
    exercise->missed = true;
    if (needs_solver(exercise)) {
        solver_reply_start(&exercise->reply, board);
        exercise->phase = EXERCISE_HINTING;
        return true;
    }
    exercise->hint = PASS;
    FOR_EACH_POINT (point, board->size)
        if (goal == GOAL_MARK ? exercise->marked.has[point] && !exercise->chosen.has[point]
                              : is_right(exercise, point))
            exercise->hint = point;
    return true;
}

bool exercise_think(Exercise *exercise)
{
    return !needs_solver(exercise) || solver_reply_step(&exercise->reply);
}

void exercise_advance(Exercise *exercise)
{
    const SolverReply *reply = &exercise->reply;
    if (exercise->phase == EXERCISE_HINTING) {
        exercise->hint = reply->move == NO_POINT ? PASS : reply->move;
        exercise->phase = EXERCISE_ASKING;
    } else if (exercise->task->goal == GOAL_FIRST_CAPTURE) {
        play_first_capture(exercise, first_capture_choose(exercise->patterns, &exercise->game.board,
                                                          &exercise->rng));
    } else if (!needs_solver(exercise)) {
        show_script(exercise);
    } else if (exercise->erred || reply->winning) {
        go_wrong(exercise);
        show_failure(exercise);
    } else {
        resist(exercise);
    }
}
