#include "engine/tactics/ladder.h"

#include "engine/tactics/tactics.h"

/* A ladder across the whole board takes under 100 steps and branches seldom. The limits only stop
 * ko fights and contrived mazes, in which the prey is taken to escape. */
enum { STEP_LIMIT = 1000, STEP_LIMIT_WITHOUT_KO = 25000, BRANCH_DEPTH_LIMIT = 48 };

typedef struct {
    Point prey;
    Color runner;
    int steps, depth;
    bool without_ko;
} Chase;

static bool is_caught(Chase *chase, Board *board);

static bool is_caught_after(Chase *chase, const Board *board, Color color, Point move)
{
    if (chase->depth == BRANCH_DEPTH_LIMIT)
        return false;
    Board copy = *board;
    board_play(&copy, color, move);
    chase->depth++;
    bool caught = is_caught(chase, &copy);
    chase->depth--;
    return caught;
}

/* Each turn tries all but one of its side's moves on copies, and returns the remaining one for the
 * caller to play in place. NO_POINT means that the reading is over, with the answer in `caught`. */

static Point runner_turn(Chase *chase, const Board *board, bool *caught)
{
    *caught = false;
    if (board_liberties(board, chase->prey) > 1 || (chase->without_ko && board->ko != NO_POINT))
        return NO_POINT;
    Point extension = board_last_liberty(board, chase->prey);
    int liberties = tactics_liberties_after(board, chase->runner, extension, 3);
    bool allowed = !board_is_ko(board, chase->runner, extension);
    if (allowed && liberties == 3)
        return NO_POINT;

    MoveList captures;
    captures.count = 0;
    tactics_counter_captures(board, chase->prey, &captures);
    for (int i = 0; i < captures.count; i++)
        if (!is_caught_after(chase, board, chase->runner, captures.points[i]))
            return NO_POINT;
    *caught = true;
    return allowed && liberties == 2 ? extension : NO_POINT;
}

/* Whether the hunter would take just one stone there, and be in atari. */
static bool is_ko_mouth(const Board *board, Color runner, Point point)
{
    int in_atari = 0;
    for (int i = 0; i < 4; i++) {
        Point beside = point + AROUND[i];
        if (board_at(board, beside) == BORDER)
            continue;
        if (board_at(board, beside) != runner)
            return false;
        in_atari += board_liberties(board, beside) == 1 ? board_chain_size(board, beside) : 0;
    }
    return in_atari == 1;
}

static bool is_in_double_ko(const Chase *chase, const Board *board, const Point pair[2])
{
    for (int i = 0; i < 2; i++)
        if (!is_ko_mouth(board, chase->runner, pair[i]) ||
            tactics_liberties_after(board, chase->runner, pair[i], 3) == 3)
            return false;
    MoveList in_atari = {0};
    tactics_weak_neighbours(board, chase->prey, 1, &in_atari);
    return in_atari.count == 0;
}

static Point hunter_turn(Chase *chase, const Board *board, bool *caught)
{
    Color hunter = opponent(chase->runner);
    int liberties = board_liberties(board, chase->prey);
    *caught =
        liberties == 1 &&
        (chase->without_ko || !board_is_ko(board, hunter, board_last_liberty(board, chase->prey)));
    if (liberties != 2)
        return NO_POINT;

    Point pair[2];
    board_two_liberties(board, chase->prey, pair);
    if (chase->without_ko && is_in_double_ko(chase, board, pair)) {
        *caught = true;
        return NO_POINT;
    }
    int room[2];
    for (int i = 0; i < 2; i++)
        room[i] = board_count_beside(board, pair[i], EMPTY) -
                  (pair[1] - pair[0] == 1 || pair[1] - pair[0] == STRIDE);
    /* Blocking the roomier side is the likely way on, so it is the one played in place. */
    int likely = room[1] > room[0];
    if (room[likely] < 3 && board_is_legal(board, hunter, pair[!likely]) &&
        is_caught_after(chase, board, hunter, pair[!likely])) {
        *caught = true;
        return NO_POINT;
    }
    return room[!likely] < 3 && board_is_legal(board, hunter, pair[likely]) ? pair[likely]
                                                                            : NO_POINT;
}

static bool is_caught(Chase *chase, Board *board)
{
    while (chase->steps++ < (chase->without_ko ? STEP_LIMIT_WITHOUT_KO : STEP_LIMIT)) {
        bool caught = false;
        Point move = board->to_move == chase->runner ? runner_turn(chase, board, &caught)
                                                     : hunter_turn(chase, board, &caught);
        if (move == NO_POINT)
            return caught;
        board_play(board, board->to_move, move);
    }
    return false;
}

bool ladder_is_caught(const Board *board, Point prey)
{
    Chase chase = {.prey = prey, .runner = board_at(board, prey)};
    bool caught = false;
    Point move = runner_turn(&chase, board, &caught);
    return move == NO_POINT ? caught : is_caught_after(&chase, board, chase.runner, move);
}

bool ladder_atari_works(const Board *board, Point prey, Point atari)
{
    Chase chase = {.prey = prey, .runner = board_at(board, prey)};
    return is_caught_after(&chase, board, opponent(chase.runner), atari);
}

bool ladder_takes_move(const Board *board, Point move)
{
    Chase chase = {.prey = move, .runner = board->to_move};
    return is_caught_after(&chase, board, chase.runner, move);
}

/* An atari that wins the chain, or else one after which it still has only two liberties. */
static Point next_atari(const Board *board, Point prey)
{
    Color runner = board_at(board, prey);
    Point pair[2];
    Point lasting = NO_POINT;
    board_two_liberties(board, prey, pair);
    for (int i = 0; i < 2; i++) {
        if (!board_is_legal(board, opponent(runner), pair[i]))
            continue;
        if (ladder_atari_works(board, prey, pair[i]))
            return pair[i];
        Board copy = *board;
        board_play(&copy, opponent(runner), pair[i]);
        if (tactics_liberties_after(&copy, runner, pair[!i], 3) == 2)
            lasting = pair[i];
    }
    return lasting;
}

int ladder_length(const Board *board, Point prey)
{
    Board copy = *board;
    Color runner = board_at(board, prey);
    int length = 0;
    while (board_liberties(&copy, prey) == 1 &&
           board_is_legal(&copy, runner, board_last_liberty(&copy, prey))) {
        board_play(&copy, runner, board_last_liberty(&copy, prey));
        length++;
        Point atari = board_liberties(&copy, prey) == 2 ? next_atari(&copy, prey) : NO_POINT;
        if (atari == NO_POINT || length == AREA_MAX)
            break;
        board_play(&copy, opponent(runner), atari);
    }
    return length;
}

static bool starts_ladder(const Board *board, Point prey, Point atari)
{
    return board_is_legal(board, opponent(board_at(board, prey)), atari) &&
           ladder_atari_works(board, prey, atari);
}

bool ladder_can_start(const Board *board, Point prey)
{
    Point pair[2];
    board_two_liberties(board, prey, pair);
    return starts_ladder(board, prey, pair[0]) || starts_ladder(board, prey, pair[1]);
}

/* The prey moves next, after `atari` unless that is NO_POINT, and no ko binds it. */
static bool is_caught_without_ko(const Board *board, Point prey, Point atari)
{
    Chase chase = {.prey = prey, .runner = board_at(board, prey), .without_ko = true};
    Board copy = *board;
    if (atari != NO_POINT)
        board_play(&copy, opponent(chase.runner), atari);
    copy.to_move = chase.runner;
    copy.ko = NO_POINT;
    return is_caught(&chase, &copy);
}

static bool find_ataris(Ladders *ladders, const Board *board, Point head, bool without_ko)
{
    Point pair[2];
    board_two_liberties(board, head, pair);
    bool caught = false;
    for (int i = 0; i < 2; i++) {
        bool works = without_ko ? board_is_legal(board, opponent(board_at(board, head)), pair[i]) &&
                                      is_caught_without_ko(board, head, pair[i])
                                : starts_ladder(board, head, pair[i]);
        caught |= works;
        ladders->ataris.has[pair[i]] |= works && board_at(board, head) != board->to_move;
    }
    return caught;
}

static void find_all(Ladders *ladders, const Board *board, bool without_ko)
{
    *ladders = (Ladders){0};
    FOR_EACH_POINT (head, board->size) {
        if (board->head[head] != head || board_liberties(board, head) > 2)
            continue;
        bool caught = false;
        if (board_liberties(board, head) == 2)
            caught = find_ataris(ladders, board, head, without_ko);
        else if (board_liberties(board, head) == 1)
            caught = without_ko ? is_caught_without_ko(board, head, NO_POINT)
                                : ladder_is_caught(board, head);
        if (caught)
            FOR_EACH_STONE (stone, board, head)
                ladders->prey.has[stone] = true;
    }
}

void ladders_find(Ladders *ladders, const Board *board)
{
    find_all(ladders, board, false);
}

void ladders_find_without_ko(Ladders *ladders, const Board *board)
{
    find_all(ladders, board, true);
}
