#include "session/learn/problems.h"

#include "record/sgf.h"
#include "record/transform.h"
#include "session/common/describe.h"
#include "session/learn/problem_view.h"

#define MOVE_PAUSE 0.6

static Messages *messages_of(const Problems *problems)
{
    return activity_messages(&problems->activity);
}

static bool is_reading(const Problems *problems)
{
    return problems->phase == PROBLEM_HINTING || problems->phase == PROBLEM_JUDGING;
}

static bool is_busy(const Activity *activity)
{
    const Problems *problems = (const Problems *)activity;
    return problems->due != NEVER || is_reading(problems);
}

static void narrate(Problems *problems)
{
    if (!is_busy(&problems->activity))
        activity_narrate(&problems->activity);
}

static void introduce(Problems *problems)
{
    Messages *messages = messages_of(problems);
    messages_narrate(messages, "Problem %zu of %zu, %s. %zu solved.", problems->current + 1,
                     problems->set.count, problem_file_name(problems),
                     problem_set_count_solved(&problems->set));
    describe_stones(&problems->problem.game.board, messages_narration(messages));
}

static void await_move(Problems *problems)
{
    problems->phase = PROBLEM_ASKING;
    problems->asked_at = game_node(&problems->problem.game);
    problems->asked = problems->problem.game.board;
    problems->was_proven = problems->proven;
    problems->due = NEVER;
}

static void ask(Problems *problems, NodeId node)
{
    game_go_to(&problems->problem.game, node);
    problems->proven = problems->was_proven && node != problems->problem.start;
    await_move(problems);
    problems->hint = NO_POINT;
    problems->activity.revision++;
    text_cut(&problems->said, 0);
    if (node == problems->problem.start && node != ROOT)
        problem_add_comment(&problems->problem, ROOT, &problems->said);
    problem_add_comment(&problems->problem, node, &problems->said);
}

static void close_problem(Problems *problems)
{
    problem_judge_free(problems->judge);
    if (problems->activity.game)
        problem_close(&problems->problem);
}

static void open_problem(Problems *problems, size_t index)
{
    Problem *problem = &problems->problem;
    Game game;
    Error warning;
    close_problem(problems);
    problems->current = index;
    problem_set_load(&problems->set, index, &game, &warning);
    messages_warn(messages_of(problems), "%s", warning.text);
    messages_warn(messages_of(problems), "%s",
                  record_encoding_notice(problem_set_record(&problems->set, index)).text);
    problems->transform = profile_draw_turn(problems->activity.profile);
    game_transform(&game, problems->transform);
    problem_open(problem, &game);
    problems->judge = problem_judge_new(&problems->activity.profile->models, problem);
    problems->known = game.tree.count;
    problems->recorded = false;
    problems->tries = 0;
    activity_show_window(&problems->activity, &problem->game, problem->window);
    ask(problems, problem->start);
}

static void record(Problems *problems, bool solved)
{
    if (!problems->recorded)
        problem_set_note(&problems->set, problems->activity.profile, problems->current, solved);
    problems->recorded = true;
}

/* The file's next move, or NO_NODE. */
static NodeId continuation(const Problems *problems)
{
    NodeId node = game_node(&problems->problem.game);
    return node < problems->known ? problem_continuation(&problems->problem, node, problems->tries)
                                  : NO_NODE;
}

/* The judgement's next move, or NO_POINT. */
static Point refutation(const Problems *problems)
{
    const Game *game = &problems->problem.game;
    if (problems->shown == problems->judgement.count)
        return NO_POINT;
    Point move = problems->judgement.moves[problems->shown];
    return game_check(game, game->board.to_move, move).legality == MOVE_LEGAL ? move : NO_POINT;
}

static void schedule_move(Problems *problems)
{
    bool has_move = continuation(problems) != NO_NODE || refutation(problems) != NO_POINT;
    Seconds pause = activity_face(&problems->activity)->live ? MOVE_PAUSE : 0;
    problems->due = has_move ? clock_now() + pause : NEVER;
}

static void conclude(Problems *problems, ProblemPhase phase)
{
    problems->phase = phase;
    if (phase != PROBLEM_UNDECIDED)
        record(problems, phase == PROBLEM_SOLVED);
    schedule_move(problems);
}

/* Along a line of the file that has more moves. */
static void go_on(Problems *problems)
{
    const Problem *problem = &problems->problem;
    if (problem->game.tree.nodes[continuation(problems)].mover == problem->color) {
        await_move(problems);
    } else {
        problems->phase = PROBLEM_ANSWERING;
        schedule_move(problems);
    }
}

static void begin_judging(Problems *problems)
{
    const Board *board = &problems->problem.game.board;
    bool wants_line =
        continuation(problems) == NO_NODE && board->to_move != problems->problem.color;
    problem_judge_ask(problems->judge, &problems->asked, board, wants_line);
    problems->phase = PROBLEM_JUDGING;
    problems->due = NEVER;
}

static bool line_ends_with_opponent(const Problems *problems)
{
    const Problem *problem = &problems->problem;
    NodeId end = tree_line_end(&problem->game.tree, game_node(&problem->game));
    return problem->game.tree.nodes[end].mover == opponent(problem->color);
}

/* Where a file marks its answers, a line that it answers and leaves unmarked is one of its
 * failures. If the solver finds otherwise, the problem is about something else. */
static void take_judgement(Problems *problems, const Judgement *judgement)
{
    Verdict verdict = judgement->verdict;
    bool marks = problem_has_answers(&problems->problem);
    bool fails = verdict == VERDICT_ONLY_KO || verdict == VERDICT_FAILS;
    bool works = verdict == VERDICT_WORKS || verdict == VERDICT_BEST_KO ||
                 (verdict == VERDICT_NEEDLESS && problems->proven);
    bool refuted = marks && (problems->unlisted ? verdict == VERDICT_LIKELY_FAILS
                                                : line_ends_with_opponent(problems));
    problems->judgement = *judgement;
    problems->proven = works;
    if (!problems->unlisted && !fails)
        problems->judgement = (Judgement){works && !refuted ? verdict : VERDICT_UNKNOWN,
                                          judgement->target, judgement->owner, .count = 0};
    if (fails || (refuted && !works))
        conclude(problems, PROBLEM_FAILED);
    else if (!marks && continuation(problems) != NO_NODE)
        go_on(problems);
    else
        conclude(problems, works && !refuted ? PROBLEM_SOLVED : PROBLEM_UNDECIDED);
}

/* Takes stock of a node that has been entered while the outcome is open. */
static void weigh(Problems *problems, NodeId node)
{
    const Problem *problem = &problems->problem;
    bool listed = node < problems->known;
    bool own = problem->game.tree.nodes[node].mover == problem->color;
    bool ends = continuation(problems) == NO_NODE;
    if (listed && problem_leads_right(problem, node)) {
        if (problem_is_solved_at(problem, node))
            conclude(problems, PROBLEM_SOLVED);
        else
            go_on(problems);
    } else if (listed && problem_leads_wrong(problem, node)) {
        problems->judgement = (Judgement){0};
        conclude(problems, PROBLEM_FAILED);
    } else if (own || (ends && !problems->proven)) {
        begin_judging(problems);
    } else if (ends) {
        conclude(problems, PROBLEM_SOLVED);
    } else {
        go_on(problems);
    }
}

static void arrive(Problems *problems)
{
    Problem *problem = &problems->problem;
    NodeId node = game_node(&problem->game);
    if (node < problems->known)
        problem_add_comment(problem, node, &problems->said);
    Text *text = messages_narration(messages_of(problems));
    if (describe_last_move(&problem->game, TENSE_PRESENT, text))
        text_add_char(text, '\n');
    if (!problems_have_outcome(problems))
        weigh(problems, node);
    else
        schedule_move(problems);
    problems->activity.revision++;
    messages_note_change(messages_of(problems), CHANGE_MAJOR);
}

/* A move may be listed twice, once in a line that fails. */
static NodeId find_answer(const Problems *problems, Point move)
{
    const Problem *problem = &problems->problem;
    const Node *nodes = problem->game.tree.nodes;
    NodeId found = NO_NODE;
    for (NodeId id = nodes[problems->asked_at].child; id != NO_NODE; id = nodes[id].sibling)
        if (nodes[id].mover == problem->color && nodes[id].point == move &&
            (found == NO_NODE || problem_leads_wrong(problem, found) ||
             (problem_leads_right(problem, id) && !problem_leads_right(problem, found))))
            found = id;
    return found;
}

static void answer(Problems *problems, Point move)
{
    Game *game = &problems->problem.game;
    NodeId node = find_answer(problems, move);
    Ruling ruling = game_check(game, problems->problem.color, move);
    Error why;
    if (node == NO_NODE && ruling.legality != MOVE_LEGAL) {
        ruling_explain(ruling, move, &why);
        messages_warn(messages_of(problems), "%s", why.text);
        return;
    }
    problems->unlisted = node == NO_NODE;
    if (problems->unlisted)
        game_play(game, problems->problem.color, move);
    else
        game_enter(game, node);
    problems->hint = NO_POINT;
    problems->judgement = (Judgement){0};
    problems->shown = 0;
    text_cut(&problems->said, 0);
    arrive(problems);
}

static void retry(Problems *problems)
{
    Game *game = &problems->problem.game;
    bool one_move = problems->phase == PROBLEM_FAILED || problems->phase == PROBLEM_JUDGING ||
                    (problems->phase == PROBLEM_UNDECIDED && problems->unlisted);
    /* Such a try is neither solved nor missed, but the next one is not the first. */
    if (problems->phase == PROBLEM_UNDECIDED)
        problems->recorded = true;
    while (game_node(game) >= problems->known)
        game_take_back(game);
    problems->tries += !one_move;
    ask(problems, one_move ? problems->asked_at : problems->problem.start);
}

static void hint(Problems *problems)
{
    const Problem *problem = &problems->problem;
    record(problems, false);
    if (problem_leads_right(problem, problems->asked_at)) {
        NodeId right = problem_continuation(problem, problems->asked_at, 0);
        problems->hint = problem->game.tree.nodes[right].point;
    } else {
        problem_judge_ask_move(problems->judge, &problems->asked);
        problems->phase = PROBLEM_HINTING;
    }
}

static void handle(Activity *activity, Command command)
{
    Problems *problems = (Problems *)activity;
    size_t count = problems->set.count;
    /* Another point after a wrong one is another try. */
    if (command.action == ACTION_PLAY && problems->phase == PROBLEM_FAILED)
        retry(problems);
    bool asking = problems_await_move(problems);
    if (command.action == ACTION_PLAY && asking) {
        answer(problems, command.argument);
    } else if (command.action == ACTION_UNDO) {
        retry(problems);
    } else if (command.action == ACTION_HINT && asking) {
        hint(problems);
    } else if (command.action == ACTION_NEXT || command.action == ACTION_PREVIOUS) {
        open_problem(problems, command.action == ACTION_NEXT
                                   ? problem_set_next(&problems->set, problems->current)
                                   : (problems->current + count - 1) % count);
        introduce(problems);
    } else if (command.action == ACTION_GO_TO && command.argument >= 1 &&
               (size_t)command.argument <= count) {
        open_problem(problems, (size_t)command.argument - 1);
        introduce(problems);
    }
    narrate(problems);
}

/* The judge may prepare while the person thinks, so that its answer comes sooner. */
static bool has_reading_to_do(const Problems *problems)
{
    return is_reading(problems) ||
           (problems->phase == PROBLEM_ASKING && activity_face(&problems->activity)->live &&
            problem_judge_has_work(problems->judge));
}

static void read_on(Problems *problems, Seconds until)
{
    const Judgement *judgement = NULL;
    do
        judgement = problem_judge_step(problems->judge);
    while (problem_judge_has_work(problems->judge) && clock_now() < until);
    if (!judgement || !is_reading(problems))
        return;
    if (problems->phase == PROBLEM_JUDGING) {
        take_judgement(problems, judgement);
    } else {
        problems->hint = judgement->count > 0 ? judgement->moves[0] : NO_POINT;
        problems->phase = PROBLEM_ASKING;
        if (problems->hint == NO_POINT)
            messages_say(messages_of(problems), "The solver finds no move that is needed here.");
    }
    messages_note_change(messages_of(problems), CHANGE_MAJOR);
    narrate(problems);
}

static void show_next_move(Problems *problems)
{
    Game *game = &problems->problem.game;
    if (continuation(problems) != NO_NODE) {
        game_enter(game, continuation(problems));
    } else {
        game_play(game, game->board.to_move, refutation(problems));
        problems->shown++;
    }
    arrive(problems);
    narrate(problems);
}

static void work(Activity *activity, Seconds until)
{
    Problems *problems = (Problems *)activity;
    if (has_reading_to_do(problems))
        read_on(problems, until);
    else if (clock_now() >= problems->due)
        show_next_move(problems);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    const Problems *problems = (const Problems *)activity;
    wait_add_deadline(wait, has_reading_to_do(problems) ? 0 : problems->due);
}

static void set_paused(Activity *activity, bool paused)
{
    if (!paused) {
        introduce((Problems *)activity);
        narrate((Problems *)activity);
    }
}

static void close_problems(Activity *activity)
{
    Problems *problems = (Problems *)activity;
    close_problem(problems);
    problem_set_free(&problems->set);
    text_free(&problems->said);
}

Activity *problems_open(Profile *profile, char *const *paths, int count, Error *error)
{
    static const ActivityType type = {.screen = IN_PROBLEM,
                                      .handle = handle,
                                      .work = work,
                                      .add_waits = add_waits,
                                      .is_busy = is_busy,
                                      .set_paused = set_paused,
                                      .close = close_problems,
                                      .add_contexts = problem_add_contexts,
                                      .view_board = problem_view_board,
                                      .view_page = problem_view_page,
                                      .narrate = problem_narrate};
    ProblemSet set;
    if (!problem_set_read(&set, profile, paths, count, error))
        return NULL;
    Problems *problems = activity_new(sizeof *problems, &type, profile);
    problems->set = set;
    open_problem(problems, problem_set_next(&set, set.count - 1));
    return &problems->activity;
}

bool problems_copy_record(const Activity *activity, Record *record, Error *error)
{
    const Problems *problems = (const Problems *)activity;
    Game game;
    Text sgf = {0};
    Error told_already;
    problem_set_load(&problems->set, problems->current, &game, &told_already);
    game_transform(&game, problems->transform);
    sgf_write(&game, &sgf);
    game_free(&game);
    bool ok = record_from_bytes(record, problem_file_name(problems), &sgf, NULL, error);
    text_free(&sgf);
    return ok;
}
