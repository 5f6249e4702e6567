#include "teach/course/exercise.h"

#include "engine/tactics/tactics.h"
#include "teach/course/goal.h"
#include "teach/course/sparring.h"

enum {
    /* An attack that has failed can go on making threats for a long time. */
    MOST_DEFENCES = 4,
    MOST_CHASES = 12,
    MOST_THROWN_IN = 2,   /* stones */
    MOST_MOVES_SHOWN = 9, /* after a wrong one, unless every move is an atari */
};

static bool needs_solver(const Exercise *exercise)
{
    return goal_needs_solver(exercise->task->goal);
}

bool exercise_target_is_taken(const Exercise *exercise)
{
    return exercise_target(exercise) != NO_POINT &&
           board_at(&exercise->game.board, exercise_target(exercise)) !=
               exercise->reply.solver.problem.defender;
}

static void ask_again(Exercise *exercise)
{
    exercise->phase = exercise->task->goal == GOAL_READ ? EXERCISE_SOLVED : EXERCISE_ASKING;
    exercise->remark.text[0] = '\0';
    exercise->hint = NO_POINT;
    exercise->erred = exercise->nudged = exercise->by_ko = exercise->self_atari = false;
    exercise->script = "";
}

void exercise_open(Exercise *exercise, const Task *task, const Patterns *patterns, uint64_t seed)
{
    exercise->task = task;
    exercise->patterns = patterns;
    task_open(task, &exercise->game, &exercise->marked, exercise->labels, &exercise->remark);
    exercise->chosen = (PointSet){0};
    exercise->missed = exercise->playing_out = false;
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

/* To the last turn at which Black had a safe move. */
static void take_back_turns(Exercise *exercise)
{
    Game *game = &exercise->game;
    while (game->length > exercise->first) {
        game_take_back(game);
        if (game->board.to_move == BLACK &&
            first_capture_advise(exercise->patterns, &game->board).kind != ADVICE_LOST)
            break;
    }
    exercise->moves = (int)(game->length - exercise->first) / 2;
}

void exercise_retry(Exercise *exercise)
{
    if (exercise->task->goal == GOAL_FIRST_CAPTURE && exercise->phase != EXERCISE_SOLVED) {
        take_back_turns(exercise);
    } else {
        while (exercise->game.length > (exercise->erred ? exercise->last : exercise->first))
            game_take_back(&exercise->game);
        exercise->moves = exercise->erred ? exercise->moves - 1 : 0;
    }
    exercise->playing_out = false;
    exercise->chosen = (PointSet){0};
    ask_again(exercise);
}

static void conclude(Exercise *exercise)
{
    exercise->phase = exercise->erred ? EXERCISE_FAILED : EXERCISE_SOLVED;
}

static void go_wrong(Exercise *exercise)
{
    exercise->erred = exercise->missed = true;
}

bool exercise_may_play_out(const Exercise *exercise)
{
    Goal goal = exercise->task->goal;
    return (goal == GOAL_KILL || goal == GOAL_LIVE) && exercise_is_over(exercise) &&
           !exercise->playing_out && !exercise_target_is_taken(exercise);
}

static void read_on(Exercise *exercise)
{
    solver_reply_start(&exercise->reply, &exercise->game.board);
    exercise->phase = EXERCISE_MOVING;
}

void exercise_play_out(Exercise *exercise)
{
    exercise->playing_out = true;
    exercise->by_ko = exercise->nudged = false;
    exercise->phase = EXERCISE_ASKING;
    if (exercise->game.board.to_move == WHITE)
        read_on(exercise);
}

/* It ends as it was judged, when the group is taken or both have passed. */
static void play_freely(Exercise *exercise, Point move)
{
    Game *game = &exercise->game;
    game_play(game, game->board.to_move, move);
    if (exercise_target_is_taken(exercise) || game_passes(game) >= 2)
        conclude(exercise);
    else if (game->board.to_move == WHITE)
        read_on(exercise);
    else
        exercise->phase = EXERCISE_ASKING;
}

/* An attacker fills the outside liberties too. A defender who is safe leaves well alone, and one
 * who is lost still captures, to show that it does not help. */
static Point free_answer(const Exercise *exercise)
{
    const SolverReply *reply = &exercise->reply;
    const Game *game = &exercise->game;
    bool attacks = reply->solver.problem.defender == BLACK;
    if (reply->move > PASS && (attacks || !reply->may_pass) &&
        game_check(game, WHITE, reply->move).legality == MOVE_LEGAL)
        return reply->move;
    if (!attacks && !reply->winning)
        return sparring_capture_beside(game, exercise_target(exercise));
    Point liberties[AREA_MAX];
    for (int i = attacks ? board_list_liberties(&game->board, exercise_target(exercise), liberties,
                                                AREA_MAX)
                         : 0;
         i-- > 0;)
        if (game_check(game, WHITE, liberties[i]).legality == MOVE_LEGAL &&
            !tactics_is_self_atari(&game->board, WHITE, liberties[i]))
            return liberties[i];
    return PASS;
}

/* Plays a move in a fight that the solver decides, and reads on unless that settles it. */
static void fight(Exercise *exercise, Point move)
{
    Game *game = &exercise->game;
    game_play(game, game->board.to_move, move);
    SolverResult seen = solver_look(&exercise->reply.solver, &game->board);
    if (seen == SOLVER_OPEN) {
        read_on(exercise);
        return;
    }
    if ((seen == SOLVER_SURVIVES) != (exercise->reply.solver.problem.defender == BLACK))
        go_wrong(exercise);
    conclude(exercise);
}

/* The line after a wrong move, until there is nothing more to see. */
static void show_failure(Exercise *exercise)
{
    const SolverReply *reply = &exercise->reply;
    const Board *board = &exercise->game.board;
    int liberties = board_liberties(board, exercise_target(exercise));
    bool black_defends = reply->solver.problem.defender == BLACK;
    bool long_enough = exercise->game.length > exercise->last + MOST_MOVES_SHOWN && liberties > 2;
    Point move = reply->move;
    if (board->to_move == WHITE && reply->may_pass && !(black_defends && liberties <= 2))
        move = NO_POINT;
    if (board->to_move == BLACK && move == NO_POINT && black_defends && liberties == 1 &&
        exercise->task->goal != GOAL_LIVE)
        move = PASS;
    if (move == NO_POINT && board->to_move == WHITE && exercise->game.length == exercise->last + 1)
        move = sparring_capture_last(&exercise->game);
    if (move == NO_POINT || long_enough || game_is_void(&exercise->game)) {
        exercise->by_ko = reply->by_ko;
        conclude(exercise);
    } else {
        fight(exercise, move);
    }
}

/* Against stones that are safe, giving up a whole chain is no resistance, and would undo a seki. */
static bool throws_chain_away(const Board *board, Point move)
{
    if (move <= PASS || !board_is_legal(board, WHITE, move))
        return false;
    Board after = *board;
    return board_play(&after, WHITE, move) == 0 && board_liberties(&after, move) == 1 &&
           board_chain_size(&after, move) > MOST_THROWN_IN;
}

/* Stones that are to be captured are not given as captured until they are off the board. */
static void resist(Exercise *exercise)
{
    Game *game = &exercise->game;
    Goal goal = exercise->task->goal;
    Point move = sparring_resist(game, &exercise->reply);
    bool chased = goal == GOAL_SAVE &&
                  board_liberties(&game->board, exercise_target(exercise)) == 2 &&
                  exercise->moves < MOST_CHASES;
    bool enough =
        exercise->reply.solver.problem.defender == BLACK &&
        ((exercise->moves >= MOST_DEFENCES && !chased) || throws_chain_away(&game->board, move));
    bool must_take = goal == GOAL_CAPTURE || goal == GOAL_RACE;
    if (!must_take && (move == NO_POINT || enough || game->board.last == PASS)) {
        conclude(exercise);
        return;
    }
    bool gives_up = move == NO_POINT || game_check(game, WHITE, move).legality != MOVE_LEGAL;
    game_play(game, WHITE, gives_up ? PASS : move);
    ask_again(exercise);
    if (gives_up && must_take)
        fail(&exercise->remark,
             "White gives the stones up, but they are still on the board. Take them.");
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

/* A choice lists an answer to each wrong letter in turn, and the last serves for any after it. */
static Point answer_to_letter(const Task *task, Point chosen, int size)
{
    const char *letters = task->letters;
    const char *list = task->punish;
    Point answer = NO_POINT;
    for (Point letter = NO_POINT;
         letter != chosen && (letter = points_next(&letters, size)) != NO_POINT;) {
        Point next = is_listed(task->answers, letter, size) ? NO_POINT : points_next(&list, size);
        answer = next == NO_POINT ? answer : next;
    }
    return answer;
}

/* A capture of a stone that has put itself in atari beside the marked ones; else the task's own
 * answer to a wrong move; else a run with the marked stones. */
static Point punishment(const Exercise *exercise)
{
    const Game *game = &exercise->game;
    const char *list = exercise->task->punish;
    if (exercise->self_atari)
        return sparring_capture_last(game);
    if (task_is_choice(exercise->task))
        return answer_to_letter(exercise->task, game->board.last, game->board.size);
    for (Point move; (move = points_next(&list, game->board.size)) != NO_POINT;)
        if (white_may_play(exercise, move))
            return move;
    bool runs = exercise->task->goal == GOAL_TAKE || exercise->task->goal == GOAL_ATARI;
    return runs ? sparring_extend(game, exercise_target(exercise), 1) : NO_POINT;
}

static bool is_self_atari_at_target(const Exercise *exercise)
{
    const Board *board = &exercise->game.board;
    Point target = exercise_target(exercise);
    return exercise->erred && target != NO_POINT &&
           sparring_capture_last(&exercise->game) != NO_POINT &&
           board_touches(board, board->last, board->head[target]);
}

static void show_script(Exercise *exercise)
{
    Game *game = &exercise->game;
    Point move =
        exercise->erred ? punishment(exercise) : points_next(&exercise->script, game->board.size);
    if (move != NO_POINT && game_check(game, game->board.to_move, move).legality == MOVE_LEGAL)
        game_play(game, game->board.to_move, move);
    if (exercise->erred || !exercise->script[0])
        conclude(exercise);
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
    conclude(exercise);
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
        conclude(exercise);
    }
}

void exercise_answer(Exercise *exercise, Point point)
{
    Game *game = &exercise->game;
    Goal goal = exercise->task->goal;
    Ruling ruling = game_check(game, BLACK, point);
    if (exercise->playing_out) {
        exercise->remark.text[0] = '\0';
        exercise->nudged = false;
        exercise->hint = NO_POINT;
        if (ruling.legality == MOVE_LEGAL)
            play_freely(exercise, point);
        else
            ruling_explain(ruling, point, &exercise->remark);
        return;
    }
    ask_again(exercise);
    if (goal == GOAL_MARK) {
        choose_chain(exercise, point);
        return;
    }
    if (task_is_choice(exercise->task) &&
        !is_listed(exercise->task->letters, point, game->board.size)) {
        fail(&exercise->remark, "Choose one of the lettered points.");
        return;
    }
    if (ruling.legality != MOVE_LEGAL) {
        ruling_explain(ruling, point, &exercise->remark);
        if (goal == GOAL_FORBIDDEN && is_right(exercise, point)) {
            ask_again(exercise);
            conclude(exercise);
        }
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
        exercise->self_atari = is_self_atari_at_target(exercise);
        exercise->script = exercise->task->reply;
        exercise->phase = EXERCISE_MOVING;
        if (exercise->erred ? punishment(exercise) == NO_POINT : !exercise->script[0])
            conclude(exercise);
    }
}

bool exercise_ask_hint(Exercise *exercise)
{
    const Board *board = &exercise->game.board;
    Goal goal = exercise->task->goal;
    if (goal == GOAL_GUIDED_GAME)
        return false;
    if (goal == GOAL_FIRST_CAPTURE)
        exercise->advice = first_capture_advise(exercise->patterns, board);
    bool nudges = !exercise->nudged && !exercise->playing_out;
    exercise->nudged = true;
    if (nudges)
        return true;
    exercise->missed |= !exercise->playing_out;
    if (needs_solver(exercise)) {
        solver_reply_start(&exercise->reply, board);
        exercise->phase = EXERCISE_HINTING;
        return true;
    }
    const char *answers = exercise->task->answers;
    if (goal == GOAL_PLAY || goal == GOAL_FIRST_CAPTURE) {
        exercise->hint =
            goal == GOAL_PLAY ? points_next(&answers, board->size) : exercise->advice.move;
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
    } else if (exercise->playing_out) {
        play_freely(exercise, free_answer(exercise));
    } else if (!needs_solver(exercise)) {
        show_script(exercise);
    } else if (exercise->erred || reply->winning) {
        go_wrong(exercise);
        show_failure(exercise);
    } else {
        resist(exercise);
    }
}
