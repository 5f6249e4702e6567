#include "teach/problem_judge.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/tactics/solver_line.h"
#include "teach/proof.h"

#include <stdlib.h>
#include <string.h>

/* The most steps of each stage, which come to a second or so. */
enum { SEARCH_STEPS = 40000, PROOF_STEPS = 4000, LINE_STEPS = 2000 };

/* Further on, the network's line wanders off to play for points. */
enum { GUESSED_MOVES = 5 };

typedef enum {
    STAGE_IDLE,
    STAGE_SURE,    /* is the aim reached, with the opponent as master of ko? */
    STAGE_OTHERS,  /* and for the group's other chains? */
    STAGE_NEED,    /* would it have been without the move? */
    STAGE_CONFIRM, /* does the network agree? The solver sees no weakness far out in a wall */
    STAGE_KO,      /* failing that, is it reached with the learner as master of ko? */
    STAGE_KO_NEED, /* would there have been a ko without the move? */
    STAGE_LINE,    /* the solver's refutation */
    STAGE_GUESS,   /* or else the network's */
    STAGE_MOVE,
} Stage;

struct ProblemJudge {
    const Models *models;
    const Problem *problem;
    Board start;
    Tsumego *aiming; /* until `aim` is known */
    int aiming_steps;
    Solution aim;
    bool has_aim; /* that decides some stones, and agrees with any answers of the file */

    Stage stage;
    bool begun;
    int steps;
    Board passed; /* the learner's last position, had they passed there */
    Board after;
    bool wants_line;
    Point other; /* in STAGE_OTHERS, the chain being read */
    Fate sure;   /* the outcome of STAGE_SURE */
    CaptureProblem refuted;
    Judgement judgement;
    Tsumego *search;
    Proof proof;
    SolverLine line;
};

ProblemJudge *problem_judge_new(const Models *models, const Problem *problem)
{
    ProblemJudge *judge = memory_new(1, sizeof *judge);
    judge->models = models;
    judge->problem = problem;
    judge->start = problem->game.board;
    judge->aiming = tsumego_new(&models->builtin, &judge->start, NO_POINT);
    return judge;
}

void problem_judge_free(ProblemJudge *judge)
{
    if (judge) {
        tsumego_free(judge->aiming);
        tsumego_free(judge->search);
    }
    free(judge);
}

static void enter(ProblemJudge *judge, Stage stage)
{
    tsumego_free(judge->search);
    judge->search = NULL;
    judge->stage = stage;
    judge->begun = false;
    judge->steps = 0;
}

void problem_judge_ask(ProblemJudge *judge, const Board *before, const Board *after,
                       bool wants_line)
{
    judge->passed = *before;
    board_play(&judge->passed, before->to_move, PASS);
    judge->after = *after;
    judge->wants_line = wants_line;
    judge->judgement = (Judgement){0};
    enter(judge, STAGE_SURE);
}

void problem_judge_ask_move(ProblemJudge *judge, const Board *board)
{
    problem_judge_ask(judge, board, board, true);
    enter(judge, STAGE_MOVE);
}

bool problem_judge_has_work(const ProblemJudge *judge)
{
    return judge->aiming || judge->stage != STAGE_IDLE;
}

static void find_aim(ProblemJudge *judge)
{
    const Solution *aim = tsumego_step(judge->aiming, (double)judge->aiming_steps++ / SEARCH_STEPS);
    if (!aim)
        return;
    judge->aim = *aim;
    judge->has_aim = (aim->outcome == OUTCOME_KILLS || aim->outcome == OUTCOME_SAVES) &&
                     (!problem_has_answers(judge->problem) ||
                      problem_begins_answer(judge->problem, aim->moves[0]));
    tsumego_free(judge->aiming);
    judge->aiming = NULL;
}

static Fate aimed_fate(const ProblemJudge *judge)
{
    return judge->aim.outcome == OUTCOME_KILLS ? FATE_CAPTURED : FATE_SURVIVES;
}

static bool misses_aim(const ProblemJudge *judge, Fate fate)
{
    return fate != FATE_UNKNOWN && fate != aimed_fate(judge);
}

/* A step of the stage's proof. True once `proof.fate` is all that will be known. */
static bool prove(ProblemJudge *judge, const Board *board, Point target, Color ko_master)
{
    if (!judge->begun)
        proof_start(&judge->proof, board, target, judge->aim.owner, ko_master);
    judge->begun = true;
    return proof_step(&judge->proof) || ++judge->steps >= PROOF_STEPS;
}

static void conclude(ProblemJudge *judge, Verdict verdict, Stage line_from)
{
    judge->judgement.verdict = verdict;
    enter(judge, judge->wants_line ? line_from : STAGE_IDLE);
}

static void check_next_chain(ProblemJudge *judge)
{
    const Board *start = &judge->start;
    while (++judge->other < POINT_LIMIT &&
           (!judge->aim.decided.has[judge->other] || judge->other == judge->aim.target ||
            board_chain_size(start, judge->other) < 2))
        continue;
    enter(judge, judge->other < POINT_LIMIT ? STAGE_OTHERS : STAGE_NEED);
}

static void judge_surely(ProblemJudge *judge)
{
    if (!prove(judge, &judge->after, judge->aim.target, opponent(judge->aim.color)))
        return;
    judge->sure = judge->proof.fate;
    judge->refuted = judge->proof.problem;
    judge->other = NO_POINT;
    if (judge->sure == aimed_fate(judge))
        check_next_chain(judge);
    else
        enter(judge, STAGE_KO);
}

/* To save or kill a part of the group may be the problem's very trap. */
static void judge_others(ProblemJudge *judge)
{
    if (!prove(judge, &judge->after, judge->other, opponent(judge->aim.color)))
        return;
    if (misses_aim(judge, judge->proof.fate))
        conclude(judge, VERDICT_UNKNOWN, STAGE_GUESS);
    else
        check_next_chain(judge);
}

static void judge_need(ProblemJudge *judge)
{
    if (!prove(judge, &judge->passed, judge->aim.target, opponent(judge->aim.color)))
        return;
    if (judge->proof.fate == aimed_fate(judge))
        conclude(judge, VERDICT_NEEDLESS, STAGE_IDLE);
    else
        enter(judge, STAGE_CONFIRM);
}

/* A line fails only if the aim is known to be within reach. */
static void judge_ko(ProblemJudge *judge)
{
    if (!prove(judge, &judge->after, judge->aim.target, judge->aim.color))
        return;
    bool reachable = judge->aim.certainty == CERTAINTY_PROVEN;
    Fate fate = judge->proof.fate;
    if (misses_aim(judge, fate)) {
        judge->refuted = judge->proof.problem;
        conclude(judge, reachable ? VERDICT_FAILS : VERDICT_LIKELY_FAILS, STAGE_LINE);
    } else if (misses_aim(judge, judge->sure) && fate == aimed_fate(judge)) {
        if (judge->aim.no_sure_way && !problem_has_answers(judge->problem))
            enter(judge, STAGE_KO_NEED);
        else
            conclude(judge, reachable ? VERDICT_ONLY_KO : VERDICT_KO, STAGE_LINE);
    } else {
        conclude(judge, VERDICT_UNKNOWN, STAGE_GUESS);
    }
}

static void judge_need_of_ko(ProblemJudge *judge)
{
    if (prove(judge, &judge->passed, judge->aim.target, judge->aim.color))
        conclude(judge, misses_aim(judge, judge->proof.fate) ? VERDICT_BEST_KO : VERDICT_KO,
                 STAGE_IDLE);
}

/* It ends with a move of the side that begins it. */
static void take_line(Judgement *judgement, const Point *moves, int count)
{
    judgement->count = count > 0 && moves[0] != PASS ? count - (count % 2 == 0) : 0;
    memcpy(judgement->moves, moves, (size_t)judgement->count * sizeof moves[0]);
}

static void refute(ProblemJudge *judge)
{
    if (board_at(&judge->after, judge->aim.target) != judge->aim.owner) {
        enter(judge, STAGE_IDLE);
        return;
    }
    if (!judge->begun)
        solver_line_start(&judge->line, &judge->refuted, &judge->after);
    judge->begun = true;
    if (!solver_line_step(&judge->line) && ++judge->steps < LINE_STEPS)
        return;
    take_line(&judge->judgement, judge->line.moves, judge->line.count);
    enter(judge, judge->line.count > 0 ? STAGE_IDLE : STAGE_GUESS);
}

static Point target_if_there(const ProblemJudge *judge)
{
    return judge->has_aim && board_at(&judge->after, judge->aim.target) == judge->aim.owner
               ? judge->aim.target
               : NO_POINT;
}

static const Solution *search(ProblemJudge *judge)
{
    if (!judge->search)
        judge->search = tsumego_new(&judge->models->builtin, &judge->after, target_if_there(judge));
    return tsumego_step(judge->search, (double)judge->steps++ / SEARCH_STEPS);
}

/* What the opponent's search finds, as it bears on the learner's aim. */
static Verdict verdict_of(const ProblemJudge *judge, const Solution *found)
{
    if (target_if_there(judge) == NO_POINT || found->outcome == OUTCOME_GAINS ||
        found->certainty == CERTAINTY_KO)
        return VERDICT_UNKNOWN;
    bool captured = found->outcome == OUTCOME_KILLS || found->outcome == OUTCOME_LOST;
    return captured == (aimed_fate(judge) == FATE_CAPTURED) ? VERDICT_LIKELY_WORKS
                                                            : VERDICT_LIKELY_FAILS;
}

static bool follows_aims_move(const ProblemJudge *judge)
{
    return judge->passed.hash == judge->start.hash && judge->after.last == judge->aim.moves[0];
}

static void guess(ProblemJudge *judge)
{
    Judgement *judgement = &judge->judgement;
    if (judgement->verdict == VERDICT_UNKNOWN && follows_aims_move(judge)) {
        take_line(judgement, judge->aim.moves + 1, judge->aim.count - 1);
        conclude(judge,
                 !judge->has_aim                        ? VERDICT_UNKNOWN
                 : judge->aim.certainty == CERTAINTY_KO ? VERDICT_KO
                                                        : VERDICT_LIKELY_WORKS,
                 STAGE_IDLE);
        return;
    }
    const Solution *found = search(judge);
    if (!found)
        return;
    take_line(judgement, found->moves, min_int(found->count, judge->has_aim ? GUESSED_MOVES : 1));
    conclude(judge,
             judgement->verdict == VERDICT_UNKNOWN ? verdict_of(judge, found) : judgement->verdict,
             STAGE_IDLE);
}

static void confirm(ProblemJudge *judge)
{
    bool plain = follows_aims_move(judge) || target_if_there(judge) == NO_POINT;
    const Solution *found = plain ? NULL : search(judge);
    if (plain || (found && verdict_of(judge, found) == VERDICT_LIKELY_WORKS))
        conclude(judge, VERDICT_WORKS, STAGE_IDLE);
    else if (found)
        conclude(judge, VERDICT_UNKNOWN, STAGE_IDLE);
}

static void find_move(ProblemJudge *judge)
{
    const Solution *found = judge->after.hash == judge->start.hash ? &judge->aim : search(judge);
    if (!found)
        return;
    take_line(&judge->judgement, found->moves, 1);
    enter(judge, STAGE_IDLE);
}

const Judgement *problem_judge_step(ProblemJudge *judge)
{
    static void (*const stages[])(ProblemJudge *) = {
        [STAGE_SURE] = judge_surely, [STAGE_OTHERS] = judge_others,
        [STAGE_NEED] = judge_need,   [STAGE_CONFIRM] = confirm,
        [STAGE_KO] = judge_ko,       [STAGE_KO_NEED] = judge_need_of_ko,
        [STAGE_LINE] = refute,       [STAGE_GUESS] = guess,
        [STAGE_MOVE] = find_move};
    if (judge->aiming)
        find_aim(judge);
    if (judge->aiming || judge->stage == STAGE_IDLE)
        return NULL;
    if (judge->stage == STAGE_SURE && !judge->has_aim)
        conclude(judge, VERDICT_UNKNOWN, STAGE_GUESS);
    else
        stages[judge->stage](judge);
    judge->judgement.target = judge->has_aim ? judge->aim.target : NO_POINT;
    judge->judgement.owner = judge->aim.owner;
    return judge->stage == STAGE_IDLE ? &judge->judgement : NULL;
}
