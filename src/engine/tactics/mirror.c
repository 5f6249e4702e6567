#include "engine/tactics/mirror.h"

#include "engine/tactics/tactics.h"
#include "rules/symmetry.h"

#include <string.h>

enum {
    LONGEST_TRAP = 14, /* moves; half a ring round an empty centre takes ten */
    GOOD_CATCH = 4,    /* stones; fewer may not make up for the komi */
    LARGEST_CATCH = 16,
};

static Point image_of(Point point, int size)
{
    return symmetry_point(HALF_TURN, point, size);
}

bool mirror_is_being_played(const Board *board)
{
    if (board->last <= PASS || board->before_last <= PASS ||
        board->last != image_of(board->before_last, board->size))
        return false;
    int pairs = 0;
    int strays = 0;
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        if (color != EMPTY && board_at(board, image_of(point, board->size)) != opponent(color))
            strays++;
        else
            pairs += color == BLACK;
    }
    return pairs >= board->size / 2 + 2 && strays <= pairs / 3;
}

/* A search on colours alone: nothing is captured until the trap is sprung. */
typedef struct {
    const Board *board;
    int size;
    Color own;
    uint8_t colors[POINT_LIMIT];
    Point prey;
    int fewest_stones;
    Point moves[LONGEST_TRAP], best[LONGEST_TRAP];
    int best_length; /* over LONGEST_TRAP until one is found */
} Trap;

/* The prey's chain. The centre is not among its liberties, as it is always filled last. */
typedef struct {
    int stones, liberties;
    Point liberty;
} Prey;

static Prey survey_prey(const Trap *trap)
{
    PointSet seen = {0};
    Point stones[AREA_MAX];
    Prey prey = {.stones = 1};
    stones[0] = trap->prey;
    seen.has[trap->prey] = true;
    for (int next = 0; next < prey.stones; next++) {
        for (int i = 0; i < 4; i++) {
            Point point = stones[next] + AROUND[i];
            if (seen.has[point])
                continue;
            seen.has[point] = true;
            if (trap->colors[point] == opponent(trap->own))
                stones[prey.stones++] = point;
            else if (trap->colors[point] == EMPTY && point != image_of(point, trap->size) &&
                     prey.liberties++ == 0)
                prey.liberty = point;
        }
    }
    return prey;
}

/* Plays a move and its copy. False if it is illegal or a self-atari. */
static bool play_copied(Board *board, Point move)
{
    Color own = board->to_move;
    Point copy = image_of(move, board->size);
    if (!board_is_legal(board, own, move) || tactics_is_self_atari(board, own, move))
        return false;
    board_play(board, own, move);
    board_play(board, opponent(own), board_is_legal(board, opponent(own), copy) ? copy : PASS);
    return true;
}

/* Tries the moves on a real board: that at `first`, the others in order, and then the centre. */
static bool springs(const Board *start, const Point *moves, int count, int first)
{
    Board board = *start;
    Color own = start->to_move;
    bool sound = count == 0 || play_copied(&board, moves[first]);
    for (int i = 0; i < count && sound; i++)
        sound = i == first || play_copied(&board, moves[i]);
    if (sound && board.size % 2 == 1)
        play_copied(&board, point_at(board.size / 2, board.size / 2));
    return sound && board.captures[own] - start->captures[own] >
                        board.captures[opponent(own)] - start->captures[opponent(own)];
}

/* Each liberty is either taken, or the opponent is made to extend there. */
static void close_in(Trap *trap, int length)
{
    Prey prey = {.liberties = 1, .liberty = trap->prey};
    if (trap->colors[trap->prey] == trap->own)
        return;
    if (trap->colors[trap->prey] != EMPTY)
        prey = survey_prey(trap);
    if (prey.stones > LARGEST_CATCH || length + prey.liberties >= trap->best_length)
        return;
    if (prey.liberties == 0 && prey.stones >= trap->fewest_stones &&
        springs(trap->board, trap->moves, length, 0)) {
        trap->best_length = length;
        memcpy(trap->best, trap->moves, sizeof trap->best);
    }
    for (int i = 0; i < 2 && prey.liberties > 0; i++) {
        Point move = i == 0 ? prey.liberty : image_of(prey.liberty, trap->size);
        Point copy = image_of(move, trap->size);
        uint8_t was = trap->colors[copy];
        if (trap->colors[move] != EMPTY)
            continue;
        trap->moves[length] = move;
        trap->colors[move] = (uint8_t)trap->own;
        trap->colors[copy] = was == EMPTY ? (uint8_t)opponent(trap->own) : was;
        close_in(trap, length + 1);
        trap->colors[move] = EMPTY;
        trap->colors[copy] = was;
    }
}

/* The prey starts beside the centre point, or on one of an even board's four. */
static bool find_catch(Trap *trap, Point centre, int fewest_stones)
{
    static const int corners[] = {0, -1, -STRIDE, -STRIDE - 1};
    trap->fewest_stones = fewest_stones;
    for (int i = 0; i < 4; i++) {
        trap->prey = centre + (trap->size % 2 ? AROUND[i] : corners[i]);
        close_in(trap, 0);
    }
    return trap->best_length <= LONGEST_TRAP;
}

bool mirror_find_trap(const Board *board, PointSet *moves)
{
    Trap trap = {.board = board,
                 .size = board->size,
                 .own = board->to_move,
                 .best_length = LONGEST_TRAP + 1};
    memcpy(trap.colors, board->color, sizeof trap.colors);
    Point centre = point_at(board->size / 2, board->size / 2);
    if (!find_catch(&trap, centre, GOOD_CATCH) && !find_catch(&trap, centre, 1))
        return false;
    *moves = (PointSet){0};
    for (int i = 0; i < trap.best_length; i++)
        moves->has[trap.best[i]] = springs(board, trap.best, trap.best_length, i);
    moves->has[centre] |= trap.best_length == 0;
    return true;
}
