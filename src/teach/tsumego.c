#include "teach/tsumego.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/search/ownership.h"
#include "engine/tactics/solver_line.h"
#include "teach/local_fight.h"
#include "teach/proof.h"
#include "teach/reasons/group.h"

#include <stdlib.h>
#include <string.h>

/* A group is decided by the move if its ownership swings this far, out of 2. */
#define DECISIVE_SWING 0.9F
#define SETTLED_FROM 0.5F

enum { PROOF_STEPS = 30000, OWNERSHIP_SYMMETRIES = 4 };

typedef enum {
    STAGE_KOMI,      /* that makes the game even, so that the network takes the fight seriously */
    STAGE_NEGLECT,   /* the search in which the opponent plays first */
    STAGE_NEGLECTED, /* ownership at the end of its line */
    STAGE_SEARCH,
    STAGE_ACHIEVED, /* likewise */
    STAGE_PROOF,
    STAGE_SURE_WAY, /* failing that, a move that the solver can prove */
    STAGE_DONE,
} Stage;

static const struct {
    double deadline; /* as a share of the time */
    int visits;
} searches[] = {[STAGE_NEGLECT] = {0.1, 3000}, [STAGE_SEARCH] = {0.82, 30000}};

struct Tsumego {
    const Evaluator *evaluator;
    Board board;
    Point stone;
    Window window; /* the search's board is just this */
    LocalFight fight;
    Stage stage;
    LocalSearch search;
    Ownership ownership;
    float neglected[POINT_LIMIT];
    Proof proof;
    SolverLine sure_way;
    int proof_steps;
    Solution solution;
};

static void find_ownership(Tsumego *tsumego, const Board *board, Stage stage)
{
    ownership_start_on_board(&tsumego->ownership, tsumego->evaluator, board, tsumego->fight.komi,
                             OWNERSHIP_SYMMETRIES);
    tsumego->stage = stage;
}

Tsumego *tsumego_new(const Evaluator *evaluator, const Board *board, Point stone)
{
    Tsumego *tsumego = memory_new(1, sizeof *tsumego);
    tsumego->evaluator = evaluator;
    tsumego->board = *board;
    tsumego->stone = stone;
    tsumego->window = local_fight_frame(&tsumego->fight, board, stone);
    find_ownership(tsumego, &tsumego->fight.board, STAGE_KOMI);
    return tsumego;
}

void tsumego_free(Tsumego *tsumego)
{
    if (tsumego) {
        puct_free(&tsumego->search.puct);
        ownership_free(&tsumego->ownership);
    }
    free(tsumego);
}

static void after_komi(Tsumego *tsumego)
{
    tsumego->fight.komi = roundf(fminf(fmaxf(tsumego->ownership.lead, -40), 40)) + 0.5F;
    local_start(&tsumego->search, tsumego->evaluator, &tsumego->fight);
    local_set_root(&tsumego->search, PASS);
    tsumego->stage = STAGE_NEGLECT;
}

static void after_search(Tsumego *tsumego)
{
    LocalLine line;
    local_line(&tsumego->search, 0, &line);
    if (tsumego->stage == STAGE_NEGLECT) {
        find_ownership(tsumego, &line.end, STAGE_NEGLECTED);
        return;
    }
    /* A problem as a whole asks for a move on the board. */
    if (line.moves[0] == PASS && tsumego->stone == NO_POINT)
        local_line(&tsumego->search, 1, &line);
    Solution *solution = &tsumego->solution;
    *solution = (Solution){.color = tsumego->board.to_move,
                           .count = line.count,
                           .certainty = line.ko ? CERTAINTY_KO : CERTAINTY_LIKELY};
    for (int i = 0; i < line.count; i++)
        solution->moves[i] = window_leave(tsumego->window, line.moves[i]);
    find_ownership(tsumego, &line.end, STAGE_ACHIEVED);
}

/* The mean over a chain, for the solver. */
static float chain_ownership(const Tsumego *tsumego, const float *ownership, Point head)
{
    float sum = 0;
    FOR_EACH_STONE (stone, &tsumego->board, head)
        sum += ownership[window_enter(tsumego->window, stone)];
    return sum * (float)color_sign(tsumego->board.to_move) /
           (float)board_chain_size(&tsumego->board, head);
}

static float swing_of(const Tsumego *tsumego, Point head)
{
    return chain_ownership(tsumego, tsumego->ownership.of_points, head) -
           chain_ownership(tsumego, tsumego->neglected, head);
}

/* The largest chain that the move decides. In a race, the opponent's. */
static Point find_target(const Tsumego *tsumego)
{
    const Board *board = &tsumego->board;
    Point target = NO_POINT;
    int most = 0;
    FOR_EACH_POINT (head, board->size) {
        if (board->head[head] != head || swing_of(tsumego, head) < DECISIVE_SWING)
            continue;
        int weight = board->stones[head] * (board_at(board, head) == board->to_move ? 2 : 5);
        if (weight > most) {
            most = weight;
            target = head;
        }
    }
    return target;
}

static void judge(Tsumego *tsumego)
{
    const Board *board = &tsumego->board;
    Solution *solution = &tsumego->solution;
    solution->target = tsumego->stone == NO_POINT ? find_target(tsumego) : tsumego->stone;
    if (solution->target == NO_POINT)
        return;
    solution->owner = board_at(board, solution->target);
    FOR_EACH_POINT (head, board->size)
        solution->decided.has[head] = board->head[head] == head &&
                                      board_at(board, head) == solution->owner &&
                                      swing_of(tsumego, head) >= DECISIVE_SWING;
    bool own = solution->owner == board->to_move;
    float achieved = chain_ownership(tsumego, tsumego->ownership.of_points, solution->target);
    if (swing_of(tsumego, solution->target) >= DECISIVE_SWING && solution->moves[0] != PASS)
        solution->outcome = own ? OUTCOME_SAVES : OUTCOME_KILLS;
    else if (fabsf(achieved) >= SETTLED_FROM)
        solution->outcome = (achieved > 0) == own ? OUTCOME_SAFE : OUTCOME_LOST;
}

/* Whether the outcome is that the target is captured. */
static bool claims_capture(const Solution *solution)
{
    return solution->outcome == OUTCOME_KILLS || solution->outcome == OUTCOME_LOST;
}

/* The network may settle for a ko, or go astray, where reading finds a sure way, such as a seki. */
static void begin_sure_way(Tsumego *tsumego)
{
    const Board *board = &tsumego->board;
    const Solution *solution = &tsumego->solution;
    tsumego->stage = STAGE_DONE;
    if (solution->target == NO_POINT)
        return;
    proof_start(&tsumego->proof, board, solution->target, solution->owner,
                opponent(board->to_move));
    if (!tsumego->proof.shut_in)
        return;
    solver_line_start(&tsumego->sure_way, &tsumego->proof.problem, board);
    tsumego->stage = STAGE_SURE_WAY;
}

/* The side that the claim goes against moves first, and is master of ko. */
static void begin_proof(Tsumego *tsumego)
{
    const Solution *solution = &tsumego->solution;
    bool moves = solution->outcome == OUTCOME_KILLS || solution->outcome == OUTCOME_SAVES;
    Color resister = claims_capture(solution) ? solution->owner : opponent(solution->owner);
    Board board = tsumego->board;
    if (solution->outcome == OUTCOME_GAINS || solution->certainty == CERTAINTY_KO) {
        begin_sure_way(tsumego);
        return;
    }
    if (moves || board.to_move != resister)
        board_play(&board, board.to_move, moves ? solution->moves[0] : PASS);
    proof_start(&tsumego->proof, &board, solution->target, solution->owner, resister);
    tsumego->stage = claims_capture(solution) || tsumego->proof.shut_in ? STAGE_PROOF : STAGE_DONE;
}

static bool has_time(Tsumego *tsumego, double time_used)
{
    return time_used < 1 && ++tsumego->proof_steps < PROOF_STEPS;
}

static void prove(Tsumego *tsumego, double time_used)
{
    if (!proof_step(&tsumego->proof) && has_time(tsumego, time_used))
        return;
    Fate fate = tsumego->proof.fate;
    tsumego->stage = STAGE_DONE;
    if (fate == (claims_capture(&tsumego->solution) ? FATE_CAPTURED : FATE_SURVIVES))
        tsumego->solution.certainty = CERTAINTY_PROVEN;
    else if (fate != FATE_UNKNOWN)
        begin_sure_way(tsumego);
}

static void find_sure_way(Tsumego *tsumego, double time_used)
{
    const SolverLine *line = &tsumego->sure_way;
    Solution *solution = &tsumego->solution;
    if (!solver_line_step(&tsumego->sure_way) && has_time(tsumego, time_used))
        return;
    tsumego->stage = STAGE_DONE;
    solution->no_sure_way = line->lost;
    if (line->count == 0 || line->may_pass)
        return;
    solution->outcome = solution->owner == solution->color ? OUTCOME_SAVES : OUTCOME_KILLS;
    solution->certainty = CERTAINTY_PROVEN;
    solution->count = line->count;
    memcpy(solution->moves, line->moves, sizeof line->moves);
}

static void after_ownership(Tsumego *tsumego)
{
    if (tsumego->stage == STAGE_KOMI) {
        after_komi(tsumego);
    } else if (tsumego->stage == STAGE_NEGLECTED) {
        memcpy(tsumego->neglected, tsumego->ownership.of_points, sizeof tsumego->neglected);
        local_set_root(&tsumego->search, NO_POINT);
        tsumego->stage = STAGE_SEARCH;
    } else {
        judge(tsumego);
        begin_proof(tsumego);
    }
}

static bool is_at_target(const Tsumego *tsumego, int index)
{
    const Solution *solution = &tsumego->solution;
    PointSet fight = {0};
    group_find(&tsumego->board, solution->target, &fight);
    for (int i = 0; i < index; i++)
        fight.has[solution->moves[i]] = true;
    FOR_EACH_POINT (point, tsumego->board.size)
        if (fight.has[point] && point_is_within(point, solution->moves[index], 1))
            return true;
    return false;
}

/* Once a loser has no answer, the search plays on for points elsewhere, which explains nothing. */
static const Solution *trim_line(Tsumego *tsumego)
{
    Solution *solution = &tsumego->solution;
    for (int i = 1; solution->certainty == CERTAINTY_PROVEN && i < solution->count; i += 2)
        if (!is_at_target(tsumego, i))
            solution->count = i;
    return solution;
}

const Solution *tsumego_step(Tsumego *tsumego, double time_used)
{
    Puct *search = &tsumego->search.puct;
    Stage stage = tsumego->stage;
    if (stage == STAGE_NEGLECT || stage == STAGE_SEARCH) {
        puct_step(search);
        if (search->visits > 0 &&
            (search->visits >= searches[stage].visits || time_used >= searches[stage].deadline))
            after_search(tsumego);
    } else if (stage == STAGE_PROOF) {
        prove(tsumego, time_used);
    } else if (stage == STAGE_SURE_WAY) {
        find_sure_way(tsumego, time_used);
    } else if (stage != STAGE_DONE && ownership_step(&tsumego->ownership)) {
        after_ownership(tsumego);
    }
    return tsumego->stage == STAGE_DONE ? trim_line(tsumego) : NULL;
}

void solution_describe(const Solution *solution, Text *text)
{
    static const char *const certainties[] = {[CERTAINTY_LIKELY] =
                                                  "This is likely, but not proven.",
                                              [CERTAINTY_KO] = "It comes to a ko.",
                                              [CERTAINTY_PROVEN] = "This is proven."};
    const char *player = color_name(solution->color);
    const char *owner = solution->owner == BLACK ? "black" : "white";
    bool ko = solution->certainty == CERTAINTY_KO;
    PointName move = point_name(solution->moves[0]);
    PointName target = point_name(solution->target);
    if (solution->outcome == OUTCOME_LOST || solution->outcome == OUTCOME_SAFE)
        text_printf(text,
                    solution->outcome == OUTCOME_LOST
                        ? "The %s group at %s is dead, whoever plays first."
                        : "The %s group at %s is safe, whoever plays first.",
                    owner, target.text);
    else if (solution->outcome == OUTCOME_KILLS)
        text_printf(text,
                    ko ? "%s plays %s, trying to kill the %s group at %s."
                       : "%s plays %s, to kill the %s group at %s.",
                    player, move.text, owner, target.text);
    else if (solution->outcome != OUTCOME_GAINS)
        text_printf(text,
                    ko ? "%s plays %s, trying to save the %s group at %s."
                       : "%s plays %s, to save the %s group at %s.",
                    player, move.text, owner, target.text);
    else if (solution->moves[0] == PASS)
        text_printf(text, "%s has no useful move here.", player);
    else
        text_printf(text, "%s plays %s, the best move here.", player, move.text);
    text_printf(text, " %s", certainties[solution->certainty]);
}

void solution_add_line(const Solution *solution, Text *text)
{
    Color color = solution->color;
    for (int i = 0; i < solution->count; i++, color = opponent(color))
        text_printf(text, "%s %s%s", color_name(color), point_name(solution->moves[i]).text,
                    i + 1 < solution->count ? ", " : ".");
}
