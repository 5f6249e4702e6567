#include "teach/course/first_capture.h"

#include "engine/patterns/prior.h"
#include "engine/tactics/tactics.h"

/* Ataris read in one run. It keeps a hint quick enough to need no job. */
enum { MOST_ATARIS_READ = 100 };

typedef enum { MOVE_RECKLESS, MOVE_PLAIN, MOVE_RESCUES, MOVE_WINS } Urgency;

static Urgency urgency_of(const Board *board, Point move)
{
    bool reckless = tactics_is_self_atari(board, board->to_move, move);
    Urgency urgency = reckless ? MOVE_RECKLESS : MOVE_PLAIN;
    Neighbours chains = board_neighbours(board, move);
    for (int i = 0; i < chains.count; i++) {
        if (board_liberties(board, chains.heads[i]) > 1)
            continue;
        if (board_at(board, chains.heads[i]) != board->to_move)
            return MOVE_WINS;
        urgency = reckless ? urgency : MOVE_RESCUES;
    }
    return urgency;
}

static void find_chances(const Patterns *patterns, const Board *board, float *chances)
{
    WeightedMoves natural;
    prior_list(patterns, board, false, &natural);
    for (int i = 0; i < natural.count; i++)
        chances[natural.list[i].move] = natural.list[i].chance;
}

Point first_capture_choose(const Patterns *patterns, const Board *board, Rng *rng)
{
    float chances[POINT_LIMIT] = {0};
    find_chances(patterns, board, chances);
    Point best = PASS;
    float best_merit = -1;
    FOR_EACH_POINT (point, board->size) {
        if (!board_is_legal(board, board->to_move, point))
            continue;
        float merit = (float)urgency_of(board, point) + sqrtf(chances[point]) * rng_unit(rng);
        if (merit > best_merit) {
            best_merit = merit;
            best = point;
        }
    }
    return best;
}

/* A stone of the chain with the fewest liberties, or NO_POINT. */
static Point weakest(const Board *board, Color color)
{
    Point found = NO_POINT;
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) == color &&
            (found == NO_POINT || board_liberties(board, point) < board_liberties(board, found)))
            found = point;
    return found;
}

static Point in_atari(const Board *board, Color color)
{
    Point stone = weakest(board, color);
    return stone != NO_POINT && board_liberties(board, stone) == 1 ? stone : NO_POINT;
}

static Advice find_win(const Board *board, int *ataris_left);

/* With no capture to make, the opponent's only answer to an atari is to run. */
static bool atari_wins(const Board *board, Point move, Point prey, int *ataris_left)
{
    Color color = board->to_move;
    if (!board_is_legal(board, color, move) || (*ataris_left)-- <= 0)
        return false;
    Board after = *board;
    board_play(&after, color, move);
    if (in_atari(&after, color) != NO_POINT)
        return false;
    Point run = board_last_liberty(&after, prey);
    if (!board_is_legal(&after, opponent(color), run))
        return true;
    board_play(&after, opponent(color), run);
    return find_win(&after, ataris_left).move != NO_POINT;
}

/* A capture, or the first of a run of ataris that ends in one. Otherwise the move is NO_POINT. */
static Advice find_win(const Board *board, int *ataris_left)
{
    Color enemy = opponent(board->to_move);
    Point prey = in_atari(board, enemy);
    if (prey != NO_POINT)
        return (Advice){ADVICE_CAPTURE, board_last_liberty(board, prey), prey};
    FOR_EACH_POINT (head, board->size) {
        if (board_at(board, head) != enemy || board->head[head] != head ||
            board_liberties(board, head) != 2)
            continue;
        Point pair[2];
        board_two_liberties(board, head, pair);
        for (int i = 0; i < 2; i++)
            if (atari_wins(board, pair[i], head, ataris_left))
                return (Advice){ADVICE_CHASE, pair[i], head};
    }
    return (Advice){ADVICE_QUIET, NO_POINT, NO_POINT};
}

static Advice opponents_win_after(const Board *board, Point move)
{
    Board after = *board;
    board_play(&after, board->to_move, move);
    return find_win(&after, &(int){MOST_ATARIS_READ});
}

/* How many of one's own chains a move leaves with two liberties or fewer. */
static int weak_chains_after(const Board *board, Point move)
{
    Board after = *board;
    board_play(&after, board->to_move, move);
    int count = 0;
    FOR_EACH_POINT (point, after.size)
        count += board_at(&after, point) == board->to_move && after.head[point] == point &&
                 board_liberties(&after, point) <= 2;
    return count;
}

/* A move that is safe, or else one that does not lose at once. Of those it leaves the fewest weak
 * chains, and of those it is the most natural. */
static Advice find_sound_move(const Patterns *patterns, const Board *board)
{
    static const int safety[] = {[ADVICE_CAPTURE] = 1, [ADVICE_CHASE] = 2, [ADVICE_QUIET] = 3};
    float chances[POINT_LIMIT] = {0};
    find_chances(patterns, board, chances);
    Advice best = {ADVICE_LOST, PASS, NO_POINT};
    float best_merit = -1;
    FOR_EACH_POINT (point, board->size) {
        if (!board_is_legal(board, board->to_move, point))
            continue;
        AdviceKind answer = opponents_win_after(board, point).kind;
        float merit =
            (float)(safety[answer] * AREA_MAX - weak_chains_after(board, point)) + chances[point];
        if (merit > best_merit) {
            best_merit = merit;
            best = (Advice){answer == ADVICE_QUIET ? ADVICE_QUIET : ADVICE_LOST, point, NO_POINT};
        }
    }
    return best;
}

Advice first_capture_advise(const Patterns *patterns, const Board *board)
{
    Advice win = find_win(board, &(int){MOST_ATARIS_READ});
    if (win.move != NO_POINT)
        return win;
    Advice advice = find_sound_move(patterns, board);
    if (advice.kind == ADVICE_LOST)
        return advice;
    Advice threat = opponents_win_after(board, PASS);
    if (threat.move == NO_POINT)
        return (Advice){ADVICE_QUIET, advice.move, weakest(board, board->to_move)};
    if (threat.kind == ADVICE_CAPTURE)
        return (Advice){ADVICE_RESCUE, advice.move, threat.chain};
    /* Of two chains in danger, the one that the move helps. */
    Neighbours chains = board_neighbours(board, advice.move);
    for (int i = 0; i < chains.count; i++)
        if (board_at(board, chains.heads[i]) == board->to_move &&
            board_liberties(board, chains.heads[i]) == 2)
            threat.chain = chains.heads[i];
    return (Advice){ADVICE_GUARD, advice.move, threat.chain};
}
