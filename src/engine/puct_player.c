#include "engine/puct_player.h"

#include "engine/move_filter.h"
#include "rules/region.h"

enum {
    VERTEX_LIMIT = 400000,
    VERIFY_VISITS = 100,
    EARLY_STOP_INTERVAL = 16,
};

/* Shares of the move's time by which each stage must end. */
#define JUDGE_TIME 0.45
#define VERIFY_TIME 0.65

/* Ownership from which a point is as good as decided. */
#define SETTLED_FROM 0.5F
#define HOPELESS_WIN_RATE 0.02F
#define WORTH_TRYING_WIN_RATE 0.3F
#define WORTH_A_MOVE 1.5F /* points */

void expert_init(Expert *expert, const Knowledge *knowledge)
{
    expert->knowledge = knowledge;
    reading_init(&expert->reading, knowledge, VERTEX_LIMIT);
}

void expert_free(Expert *expert)
{
    reading_free(&expert->reading);
}

void expert_start(Expert *expert, const Position *position, Strength strength, Manner manner,
                  uint64_t seed)
{
    expert->stage = EXPERT_GLANCE;
    expert->position = *position;
    expert->strength = strength;
    expert->manner = manner;
    expert->rng = (Rng){seed};
    expert->judged = expert->may_pass = false;
    expert->time_used = 0;
    expert->decision = (Decision){false, NO_POINT};
    opinion_start(&expert->opinion, expert->knowledge, &position->board,
                  position_area_komi(position), 1);
}

static void decide(Expert *expert, Decision decision)
{
    expert->decision = decision;
    expert->stage = EXPERT_IDLE;
}

static void begin_reading(Expert *expert)
{
    Position position = expert->position;
    position.allowed.has[PASS] = !position_has_harmless_move(&position);
    reading_start(&expert->reading, &position, rng_next(&expert->rng));
    expert->stage = EXPERT_READ;
    expert->reading_from = expert->time_used;
}

/* Whether, with the stones that the network gives up lifted, few points are anybody's guess. */
static bool looks_over(const Expert *expert)
{
    const Board *board = &expert->position.board;
    const float *ownership = expert->opinion.ownership;
    PointSet dead = {0};
    FOR_EACH_POINT (point, board->size)
        dead.has[point] = ownership[point] * (float)color_sign(board_at(board, point)) < 0;
    Score score;
    score_count(&score, board, SCORING_AREA, 0, &dead);
    int doubtful = 0;
    FOR_EACH_POINT (point, board->size)
        doubtful +=
            ownership[point] * (float)color_sign((Color)score.owner[point]) < SETTLED_FROM &&
            (score.owner[point] == EMPTY || board_at(board, point) == EMPTY);
    return doubtful <= board->size / 2 + 1;
}

static void after_glance(Expert *expert)
{
    if (expert->position.answers_pass || looks_over(expert)) {
        judge_start(&expert->judge, expert->knowledge, &expert->position.board);
        expert->stage = EXPERT_JUDGE;
    } else {
        begin_reading(expert);
    }
}

static void after_judging(Expert *expert)
{
    Position *position = &expert->position;
    const Verdict *verdict = &expert->judge.verdict;
    if (!expert->judge.done)
        judge_hurry(&expert->judge);
    expert->judged = true;
    if (expert->manner == MANNER_CLEAN_UP && attention_to_dead_stones(position, verdict)) {
        begin_reading(expert);
        return;
    }
    Color color = position->board.to_move;
    Score score;
    score_count(&score, &position->board, position->scoring, position->komi, &verdict->dead);
    expert->count = score_margin(&score) * color_sign(color);
    bool sure = verdict_margin(verdict, &position->board, &score, color, opponent(color)) > 0;
    bool agreed = expert->opinion.lead * (float)color_sign(color) > 0;
    if (position->answers_pass && sure && agreed) {
        decide(expert, (Decision){false, PASS});
    } else if (verdict->unfilled == 0 &&
               (looks_over(expert) || verdict_is_final(verdict, position->board.size, 0))) {
        Position passed = *position;
        position_play(&passed, PASS);
        reading_start(&expert->reading, &passed, rng_next(&expert->rng));
        expert->stage = EXPERT_VERIFY;
    } else {
        begin_reading(expert);
    }
}

static void after_verifying(Expert *expert)
{
    Choice reply;
    reading_choices(&expert->reading, &reply, 1);
    expert->passing_lead = -reply.margin;
    expert->may_pass = true;
    begin_reading(expert);
}

/* The two readings share the network's errors, so their difference is what a move gains. A count
 * that the reading disputes is settled on the board. */
static bool should_pass(const Expert *expert, Choice best)
{
    if (!expert->may_pass)
        return false;
    if (expert->count <= 0)
        return best.win_rate < WORTH_TRYING_WIN_RATE + (expert->count == 0 ? 0.5F : 0) &&
               best.margin < expert->passing_lead + WORTH_A_MOVE;
    return best.margin < expert->passing_lead + WORTH_A_MOVE &&
           (expert->passing_lead > 0 || best.margin <= 0);
}

/* White is given time to make up a handicap. */
static bool is_hopeless(const Expert *expert, Choice best)
{
    const Board *board = &expert->position.board;
    float area = (float)(board->size * board->size);
    float open = (float)board->empty_count / area;
    return expert->manner == MANNER_USUAL && best.win_rate < HOPELESS_WIN_RATE && open < 0.7F &&
           best.margin < -area * (expert->strength.stubborn + open * open / 5);
}

static void after_reading(Expert *expert)
{
    Choice best;
    reading_choices(&expert->reading, &best, 1);
    if (should_pass(expert, best))
        decide(expert, (Decision){false, PASS});
    else if (is_hopeless(expert, best))
        decide(expert, (Decision){true, PASS});
    else if (expert->strength.temperature > 0 && !expert->judged)
        decide(expert, (Decision){false, reading_draw(&expert->reading,
                                                      expert->strength.temperature, &expert->rng)});
    else
        decide(expert, (Decision){false, best.move});
}

/* A rank counts what it has read already, so that it is no stronger for having pondered. */
static int visits_made(const Expert *expert)
{
    return expert->strength.exact ? expert->reading.visits : reading_total_visits(&expert->reading);
}

/* Whether the leading move cannot be caught in the visits that are left. */
static bool is_decided(const Expert *expert)
{
    const Reading *reading = &expert->reading;
    if (expert->strength.exact || expert->strength.temperature > 0 || reading->evaluating ||
        reading->visits % EARLY_STOP_INTERVAL != 0)
        return false;
    double left = expert->strength.playouts - visits_made(expert);
    if (expert->time_used > expert->reading_from)
        left = fmin(left, reading->visits * (1 - expert->time_used) /
                              (expert->time_used - expert->reading_from));
    Choice best[2];
    return reading_choices(reading, best, 2) < 2 || best[0].visits - best[1].visits > left;
}

/* A rank that reads little still reads enough to tell whether the game is over. */
static bool has_read_enough(const Expert *expert)
{
    if (expert->may_pass && !expert->strength.exact && visits_made(expert) < VERIFY_VISITS)
        return false;
    return visits_made(expert) >= expert->strength.playouts || is_decided(expert);
}

bool expert_step(Expert *expert, double time_used)
{
    Reading *reading = &expert->reading;
    expert->time_used = time_used;
    switch (expert->stage) {
    case EXPERT_GLANCE:
        if (opinion_step(&expert->opinion))
            after_glance(expert);
        break;
    case EXPERT_JUDGE:
        if (judge_step(&expert->judge) || time_used >= JUDGE_TIME)
            after_judging(expert);
        break;
    case EXPERT_VERIFY:
        reading_step(reading);
        if (reading->rooted && (reading->visits >= VERIFY_VISITS || time_used >= VERIFY_TIME))
            after_verifying(expert);
        break;
    case EXPERT_READ:
        reading_step(reading);
        if (reading->rooted && (time_used >= 1 || has_read_enough(expert)))
            after_reading(expert);
        break;
    case EXPERT_IDLE:
        break;
    }
    return expert->stage == EXPERT_IDLE;
}

double expert_progress(const Expert *expert)
{
    double work =
        expert->stage == EXPERT_READ ? (double)visits_made(expert) / expert->strength.playouts : 0;
    return fmin(1, fmax(work, expert->time_used));
}

const Verdict *expert_pass_verdict(const Expert *expert, const Board *board)
{
    bool passed = expert->stage == EXPERT_IDLE && expert->decision.move == PASS;
    return passed && expert->judged && expert->judge.verdict.hash == board->hash &&
                   expert->position.board.size == board->size
               ? &expert->judge.verdict
               : NULL;
}
