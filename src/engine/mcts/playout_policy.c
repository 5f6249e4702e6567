#include "engine/mcts/playout_policy.h"

#include "engine/tactics/eyes.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"

enum { RANDOM_TRIES = 6, LONGEST_RACER = 16, RACE_LIBERTIES = 3, UNMISSABLE_STONES = 3 };

typedef struct {
    const PlayoutPolicy *policy;
    const Tuning *tuning;
    const Board *board;
    Color color;
    Rng *rng;
    Neighbours touched; /* our chains beside the last move that are short of liberties */
} PlayoutTurn;

static inline bool chance(const PlayoutTurn *turn, float probability)
{
    return rng_chance(turn->rng, probability);
}

static inline Point pick(const PlayoutTurn *turn, const MoveList *moves)
{
    return moves->count ? moves->points[rng_below(turn->rng, moves->count)] : NO_POINT;
}

static inline bool is_safe(const PlayoutTurn *turn, Point move)
{
    return move != turn->board->ko && !tactics_is_self_atari(turn->board, turn->color, move);
}

/* A large chain in atari is never overlooked. Otherwise every long ladder would succeed in the end,
 * broken or not. */
static inline bool notices(const PlayoutTurn *turn, Point stone, float probability)
{
    return board_chain_size(turn->board, stone) >= UNMISSABLE_STONES || chance(turn, probability);
}

/* Takes the chain of the last move, unless that is a snapback. */
static Point capture(const PlayoutTurn *turn)
{
    const Board *board = turn->board;
    if (board_liberties(board, board->last) == 1 &&
        notices(turn, board->last, turn->tuning->capture_rate)) {
        Point move = board_last_liberty(board, board->last);
        if (move != board->ko &&
            (is_safe(turn, move) || board_count_beside(board, move, turn->color) == 0))
            return move;
    }
    return NO_POINT;
}

static Point rescue_chain(const PlayoutTurn *turn, Point head)
{
    const Board *board = turn->board;
    MoveList captures;
    captures.count = 0;
    tactics_counter_captures(board, head, &captures);
    if (captures.count > 0)
        return pick(turn, &captures);
    Point extension = board_last_liberty(board, head);
    int liberties = tactics_liberties_after(board, turn->color, extension, 3);
    if (liberties < 2 || extension == board->ko ||
        (liberties == 2 && turn->tuning->ladders > 0 && ladder_takes_move(board, extension)))
        return NO_POINT;
    return extension;
}

/* Saves the largest chain that the last move put in atari. */
static Point rescue(const PlayoutTurn *turn)
{
    const Board *board = turn->board;
    Point best = NO_POINT;
    int best_size = 0;
    for (int i = 0; i < turn->touched.count; i++) {
        Point head = turn->touched.heads[i];
        if (board_liberties(board, head) != 1 || board->stones[head] <= best_size ||
            !notices(turn, head, turn->tuning->rescue_rate))
            continue;
        Point move = rescue_chain(turn, head);
        if (move != NO_POINT) {
            best = move;
            best_size = board->stones[head];
        }
    }
    return best;
}

/* The vital point of the small space at `start`, which `wall` must enclose. */
static Point vital_point(const PlayoutTurn *turn, Color wall, Point start)
{
    Space space;
    if (!space_find(&space, turn->board, wall, start) || !chance(turn, turn->tuning->eye_rate))
        return NO_POINT;
    Point vital = space_vital_point(&space, turn->board);
    return vital != NO_POINT && board_is_legal(turn->board, turn->color, vital) &&
                   (wall != turn->color || is_safe(turn, vital))
               ? vital
               : NO_POINT;
}

/* Answers a stone inside our eye space, or kills the space that a capture has just left. */
static Point contest_eyes(const PlayoutTurn *turn)
{
    const Board *board = turn->board;
    Point last = board->last;
    Color enemy = opponent(turn->color);
    if ((board_liberties(board, last) <= 3) & (board_chain_size(board, last) <= 2) &
        (board_count_beside(board, last, turn->color) > 0) &
        (board_count_diagonal(board, last, EMPTY) <= 1) &
        (board_count_diagonal(board, last, enemy) == 0)) {
        Point vital = vital_point(turn, turn->color, last);
        if (vital != NO_POINT)
            return vital;
    }
    return board->last_captured >= 3
               ? vital_point(turn, enemy, board->empties[board->empty_count - 1])
               : NO_POINT;
}

/* Adds the ataris on a chain of two liberties from which it cannot simply run. */
static void add_ataris(const PlayoutTurn *turn, Point head, MoveList *moves)
{
    const Board *board = turn->board;
    Point pair[2];
    board_two_liberties(board, head, pair);
    int shared = pair[1] - pair[0] == 1 || pair[1] - pair[0] == STRIDE;
    for (int i = 0; i < 2; i++) {
        if (board_count_beside(board, pair[!i], EMPTY) - shared >= 3 || !is_safe(turn, pair[i]))
            continue;
        if (tactics_liberties_after(board, opponent(turn->color), pair[!i], FEW_LIBERTIES) <
            FEW_LIBERTIES)
            move_list_add(moves, pair[i]);
    }
}

/* Adds the moves that help our chain of two liberties: an atari on a neighbour, or more room. */
static void add_defences(const PlayoutTurn *turn, Point head, MoveList *moves)
{
    const Board *board = turn->board;
    MoveList rivals;
    rivals.count = 0;
    tactics_weak_neighbours(board, head, 2, &rivals);
    for (int i = 0; i < rivals.count; i++)
        add_ataris(turn, rivals.points[i], moves);
    tactics_counter_captures(board, head, moves);
    if (moves->count > 0)
        return;
    Point pair[2];
    board_two_liberties(board, head, pair);
    for (int i = 0; i < 2; i++)
        if (pair[i] != board->ko && !tactics_is_eye(board, turn->color, pair[i]) &&
            tactics_liberties_after(board, turn->color, pair[i], 3) == 3)
            move_list_add(moves, pair[i]);
}

/* Adds the moves that take an outside liberty from a rival with as many liberties as our chain. */
static void add_race_moves(const PlayoutTurn *turn, Point head, MoveList *moves)
{
    const Board *board = turn->board;
    MoveList rivals;
    rivals.count = 0;
    tactics_weak_neighbours(board, head, RACE_LIBERTIES, &rivals);
    for (int i = 0; i < rivals.count; i++) {
        Point liberties[RACE_LIBERTIES];
        if (board->stones[rivals.points[i]] < 2)
            continue;
        int count = board_list_liberties(board, rivals.points[i], liberties, RACE_LIBERTIES);
        for (int k = 0; k < count; k++)
            if (!board_touches(board, liberties[k], head) && is_safe(turn, liberties[k]))
                move_list_add(moves, liberties[k]);
    }
}

static Point fight(const PlayoutTurn *turn)
{
    const Board *board = turn->board;
    MoveList moves;
    moves.count = 0;
    if (board_liberties(board, board->last) == 2 && chance(turn, turn->tuning->atari_rate))
        add_ataris(turn, board->last, &moves);
    for (int i = 0; i < turn->touched.count; i++) {
        Point head = turn->touched.heads[i];
        if (board->stones[head] > LONGEST_RACER)
            continue;
        int liberties = board_liberties(board, head);
        if (liberties == 2 && chance(turn, turn->tuning->defend_rate))
            add_defences(turn, head, &moves);
        else if (liberties == RACE_LIBERTIES && board->stones[head] >= 2 &&
                 chance(turn, turn->tuning->race_rate))
            add_race_moves(turn, head, &moves);
    }
    return pick(turn, &moves);
}

/* Hanes, cuts, blocks and the rest, each as often as strong players choose it. */
static Point reply(const PlayoutTurn *turn)
{
    const Board *board = turn->board;
    const PlayoutPolicy *policy = turn->policy;
    uint32_t reach[8];
    uint32_t total = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        Point move = board->last - AROUND[i];
        unsigned index = reply_index(shape_for_black(board->shape[move], turn->color), i);
        /* An occupied point reads the table's first line, which is surely in the cache. */
        unsigned open = -(unsigned)(board_at(board, move) == EMPTY);
        total += policy->reply_weight[policy->weights->replies[i][index & open]] & open;
        reach[i] = total;
    }
    uint32_t drawn = (uint32_t)rng_below(turn->rng, (int)(total + policy->tenuki_weight));
    if (drawn >= total)
        return NO_POINT;
    int chosen = 0;
    for (int i = 0; i < 8; i++)
        chosen += reach[i] <= drawn;
    Point move = board->last - AROUND[chosen];
    return is_safe(turn, move) && !tactics_is_eye(board, turn->color, move) ? move : NO_POINT;
}

static inline bool captures_something(const PlayoutTurn *turn, Point move)
{
    bool captures = false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        captures |= (board_at(turn->board, move + AROUND[i]) == opponent(turn->color)) &
                    (board_liberties(turn->board, move + AROUND[i]) == 1);
    return captures;
}

/* A random stone at a dead end of our own eye space could kill it. The point next to the dead end
 * makes an eye there instead. */
static inline Point spare_eye(const PlayoutTurn *turn, Point move)
{
    const Board *board = turn->board;
    if ((board_count_beside(board, move, opponent(turn->color)) > 0) |
        (board_count_beside(board, move, EMPTY) != 1))
        return move;
    Point mouth = move;
    for (int i = 0; i < 4; i++)
        mouth += AROUND[i] * (board_at(board, move + AROUND[i]) == EMPTY);
    return board_count_beside(board, mouth, EMPTY) >= 2 ? mouth : move;
}

/* Turns a random empty point into a move: itself, a better point nearby, or NO_POINT. */
static inline Point vet(const PlayoutTurn *turn, Point move, float throw_in_rate)
{
    const Board *board = turn->board;
    if (board_count_beside(board, move, EMPTY) >= 2)
        return move;
    if (move == board->ko || tactics_is_eye(board, turn->color, move))
        return NO_POINT;
    if (tactics_best_friend(board, turn->color, move) >= 3 || captures_something(turn, move))
        return spare_eye(turn, move);
    if (board_is_suicide(board, turn->color, move))
        return NO_POINT;
    if (tactics_liberties_after(board, turn->color, move, 2) == 2)
        return spare_eye(turn, move);
    return chance(turn, throw_in_rate) && tactics_is_sacrifice(board, turn->color, move) ? move
                                                                                         : NO_POINT;
}

static Point anywhere(const PlayoutTurn *turn)
{
    const Board *board = turn->board;
    const PlayoutPolicy *policy = turn->policy;
    for (int attempt = 0; attempt < RANDOM_TRIES && attempt < board->empty_count; attempt++) {
        Point move = board->empties[rng_below(turn->rng, board->empty_count)];
        Rarity rarity = policy->weights->shapes[shape_for_black(board->shape[move], turn->color)];
        if (!chance(turn, policy->acceptance[rarity]))
            continue;
        move = vet(turn, move, turn->tuning->throw_in_rate);
        if (move != NO_POINT)
            return move;
    }
    int index = rng_below(turn->rng, board->empty_count);
    for (int left = board->empty_count; left > 0; left--) {
        Point move = vet(turn, board->empties[index], 1);
        if (move != NO_POINT)
            return move;
        if (++index == board->empty_count)
            index = 0;
    }
    return PASS;
}

/* With the rules switched off: any legal point but an eye. */
static Point uniformly(const Board *board, Rng *rng)
{
    int start = rng_below(rng, board->empty_count);
    for (int i = 0; i < board->empty_count; i++) {
        Point move = board->empties[(start + i) % board->empty_count];
        if (!tactics_is_eye(board, board->to_move, move) &&
            board_is_legal(board, board->to_move, move))
            return move;
    }
    return PASS;
}

void playout_policy_init(PlayoutPolicy *policy, const PatternWeights *weights, const Tuning *tuning)
{
    const float unit = 1 << 20;
    policy->tuning = tuning;
    policy->weights = weights;
    policy->tenuki_weight = (uint32_t)(unit * tuning->tenuki);
    for (int rarity = 0; rarity <= UINT8_MAX; rarity++) {
        float rate = expf(-(float)rarity / RARITY_STEPS);
        policy->reply_weight[rarity] = (uint32_t)(unit * powf(rate, tuning->reply_power));
        policy->acceptance[rarity] = fminf(1, rate / tuning->shape_rate);
    }
}

Point playout_policy_choose(const PlayoutPolicy *policy, const Board *board, Rng *rng)
{
    if (policy->tuning->playout_rules == 0)
        return uniformly(board, rng);
    PlayoutTurn turn = {policy, policy->tuning, board, board->to_move, rng, {0}};
    if (board_at(board, board->last) != opponent(turn.color))
        return anywhere(&turn);

    Neighbours beside = board_neighbours(board, board->last);
    int count = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point head = beside.heads[i];
        turn.touched.heads[count] = head;
        count += (board_at(board, head) == turn.color) &
                 ((uint16_t)board->liberties[head] <= RACE_LIBERTIES);
    }
    turn.touched.count = count;
    Point move = capture(&turn);
    if (move == NO_POINT)
        move = rescue(&turn);
    if (move == NO_POINT)
        move = contest_eyes(&turn);
    if (move == NO_POINT)
        move = fight(&turn);
    if (move == NO_POINT)
        move = reply(&turn);
    return move != NO_POINT ? move : anywhere(&turn);
}
