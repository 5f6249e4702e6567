#include "session/learn/problems.h"

#include "base/folder.h"
#include "base/memory.h"
#include "record/sgf.h"
#include "session/common/describe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOVE_PAUSE 0.6
#define KEY_PREFIX "own-"

enum { DEEPEST_FOLDER = 8, MOST_PROBLEMS = 100000 };

static Messages *messages_of(const Problems *problems)
{
    return activity_messages(&problems->activity);
}

static void narrate(Problems *problems)
{
    Messages *messages = messages_of(problems);
    if (!messages_narrate(messages) || problems->due != NEVER)
        return;
    Text text = {0};
    Label labels[POINT_LIMIT];
    problems_add_text(problems, &text);
    text_add_char(&text, '\n');
    problems_prompt(problems, &text);
    notes_get_labels(&problems->problem.game, labels);
    describe_labels(&problems->problem.game.board, labels, &messages->text);
    describe_foreign_text(text.bytes, &messages->text);
    text_free(&text);
}

static void ask(Problems *problems, NodeId node)
{
    game_go_to(&problems->problem.game, node);
    problems->asked_at = node;
    problems->phase = PROBLEM_ASKING;
    problems->hint = NO_POINT;
    problems->due = NEVER;
    problems->activity.revision++;
    text_cut(&problems->said, 0);
    if (node == problems->problem.start && node != ROOT)
        problem_add_comment(&problems->problem, ROOT, &problems->said);
    problem_add_comment(&problems->problem, node, &problems->said);
}

static void introduce(Problems *problems)
{
    Messages *messages = messages_of(problems);
    if (!messages_narrate(messages))
        return;
    messages_say(messages, "Problem %zu of %zu, %s. %zu solved.", problems->current + 1,
                 problems->count, problems_name(problems), problems_solved(problems));
    describe_stones(&problems->problem.game.board, &messages->text);
}

static void load_current(const Problems *problems, Game *game, Error *warning)
{
    const ProblemEntry *entry = &problems->entries[problems->current];
    record_load(&problems->records[entry->record], entry->game, game, warning, warning);
    game_go_to(game, entry->branch);
}

static void open_problem(Problems *problems, size_t index)
{
    Problem *problem = &problems->problem;
    Game game;
    Error warning;
    if (problems->activity.game)
        problem_close(problem);
    problems->current = index;
    load_current(problems, &game, &warning);
    messages_warn(messages_of(problems), "%s", warning.text);
    messages_warn(messages_of(problems), "%s",
                  record_encoding_notice(&problems->records[problems->entries[index].record]).text);
    problem_open(problem, &game);
    problems->known = game.tree.count;
    problems->has_answer = problem_leads_right(problem, problem->start);
    problems->recorded = false;
    problems->tries = 0;
    activity_show_window(&problems->activity, &problem->game, problem->window);
    ask(problems, problem->start);
}

static void record(Problems *problems, bool solved)
{
    Profile *profile = problems->activity.profile;
    ProblemEntry *entry = &problems->entries[problems->current];
    char name[32];
    if (problems->recorded)
        return;
    problems->recorded = true;
    entry->solved = solved;
    snprintf(name, sizeof name, KEY_PREFIX "%016" PRIx64, entry->key);
    progress_add(&profile_curriculum(profile)->progress, solved ? PROGRESS_SOLVED : PROGRESS_MISSED,
                 name);
    profile_save_progress(profile);
}

/* The next that is not solved, or simply the next if all are. */
static size_t next_after(const Problems *problems, size_t index)
{
    for (size_t i = 1; i <= problems->count; i++)
        if (!problems->entries[(index + i) % problems->count].solved)
            return (index + i) % problems->count;
    return index + 1 < problems->count ? index + 1 : 0;
}

static NodeId continuation(const Problems *problems)
{
    NodeId node = game_node(&problems->problem.game);
    return node < problems->known ? problem_continuation(&problems->problem, node, problems->tries)
                                  : NO_NODE;
}

/* Takes stock of the node that has just been entered. */
static void arrive(Problems *problems)
{
    Problem *problem = &problems->problem;
    NodeId node = game_node(&problem->game);
    bool open = problems->phase < PROBLEM_SOLVED;
    if (node < problems->known)
        problem_add_comment(problem, node, &problems->said);
    if (messages_narrate(messages_of(problems)) &&
        describe_last_move(&problem->game, TENSE_PRESENT, &messages_of(problems)->text))
        text_add_char(&messages_of(problems)->text, '\n');
    if (open && (node >= problems->known || !problem_leads_right(problem, node)))
        problems->phase = PROBLEM_FAILED;
    else if (open && problem_is_solved_at(problem, node))
        problems->phase = PROBLEM_SOLVED;
    NodeId next = continuation(problems);
    if (problems->phase >= PROBLEM_SOLVED)
        record(problems, problems->phase == PROBLEM_SOLVED);
    else if (problem->game.tree.nodes[next].mover == problem->color)
        problems->phase = PROBLEM_ASKING;
    else
        problems->phase = PROBLEM_ANSWERING;
    if (problems->phase == PROBLEM_ASKING)
        problems->asked_at = node;
    problems->due = next == NO_NODE || problems->phase == PROBLEM_ASKING ? NEVER
                    : messages_narrate(messages_of(problems))            ? 0
                                                                         : clock_now() + MOVE_PAUSE;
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
        if (id < problems->known && nodes[id].mover == problem->color && nodes[id].point == move &&
            (found == NO_NODE || !problem_leads_right(problem, found)))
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
    if (node == NO_NODE)
        game_play(game, problems->problem.color, move);
    else
        game_enter(game, node);
    problems->hint = NO_POINT;
    text_cut(&problems->said, 0);
    arrive(problems);
}

static void retry(Problems *problems)
{
    Game *game = &problems->problem.game;
    bool one_move = problems->phase == PROBLEM_FAILED;
    if (game_node(game) >= problems->known)
        game_take_back(game);
    problems->tries += !one_move;
    ask(problems, one_move ? problems->asked_at : problems->problem.start);
}

static void obey(Activity *activity, Command command)
{
    Problems *problems = (Problems *)activity;
    bool asking = problems->phase == PROBLEM_ASKING && problems->has_answer;
    if (command.kind == COMMAND_PLAY && asking) {
        answer(problems, command.argument);
    } else if (command.kind == COMMAND_UNDO) {
        retry(problems);
    } else if (command.kind == COMMAND_HINT && asking) {
        NodeId right = problem_continuation(&problems->problem, problems->asked_at, 0);
        problems->hint = problems->problem.game.tree.nodes[right].point;
        record(problems, false);
    } else if (command.kind == COMMAND_NEXT || command.kind == COMMAND_PREVIOUS) {
        open_problem(problems, command.kind == COMMAND_NEXT
                                   ? next_after(problems, problems->current)
                                   : (problems->current + problems->count - 1) % problems->count);
        introduce(problems);
    } else if (command.kind == COMMAND_GO_TO && command.argument >= 1 &&
               (size_t)command.argument <= problems->count) {
        open_problem(problems, (size_t)command.argument - 1);
        introduce(problems);
    }
    narrate(problems);
}

static void work(Activity *activity, Seconds until)
{
    Problems *problems = (Problems *)activity;
    (void)until;
    if (clock_now() < problems->due)
        return;
    game_enter(&problems->problem.game, continuation(problems));
    arrive(problems);
    narrate(problems);
}

static Wait next_wait(const Activity *activity)
{
    return (Wait){((const Problems *)activity)->due, -1};
}

static bool is_busy(const Activity *activity)
{
    return ((const Problems *)activity)->due != NEVER;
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
    if (activity->game)
        problem_close(&problems->problem);
    for (size_t i = 0; i < problems->record_count; i++)
        record_free(&problems->records[i]);
    free(problems->records);
    free(problems->entries);
    text_free(&problems->said);
}

/* What cannot be read is counted, and the first cause kept. */
typedef struct {
    size_t count;
    Error first;
} Skipped;

static void skip(Skipped *skipped, const Error *cause)
{
    if (skipped->count++ == 0)
        skipped->first = *cause;
}

static void add_game(Problems *problems, Game *game, uint32_t index)
{
    NodeId branch = problem_next_branch(&game->tree, ROOT);
    branch = branch == NO_NODE ? ROOT : branch;
    do {
        game_go_to(game, branch);
        problem_go_to_start(game);
        problems->entries = memory_reserve(problems->entries, &problems->capacity,
                                           problems->count + 1, sizeof(ProblemEntry));
        problems->entries[problems->count++] = (ProblemEntry){
            (uint32_t)problems->record_count, index, branch, problem_key(game), false};
        branch = problem_next_branch(&game->tree, branch);
    } while (branch != NO_NODE && problems->count < MOST_PROBLEMS);
}

static void add_file(Problems *problems, const char *path, Skipped *skipped)
{
    Record record;
    Error error;
    if (!record_open(&record, path, problems->activity.profile->encoding, &error)) {
        skip(skipped, &error);
        return;
    }
    for (uint32_t index = 0; index < record.count && problems->count < MOST_PROBLEMS; index++) {
        Game game;
        if (!record_load(&record, index, &game, &error, &error)) {
            skip(skipped, &error);
            continue;
        }
        add_game(problems, &game, index);
        game_free(&game);
    }
    problems->records = memory_reserve(problems->records, &problems->record_capacity,
                                       problems->record_count + 1, sizeof(Record));
    problems->records[problems->record_count++] = record;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most DEEPEST_FOLDER deep */
static void add_folder(Problems *problems, const char *path, int depth, Skipped *skipped)
{
    FolderListing listing;
    Error error;
    if (!folder_list(&listing, path, &error)) {
        skip(skipped, &error);
        return;
    }
    for (size_t i = 0; i < listing.count && problems->count < MOST_PROBLEMS; i++) {
        const FolderEntry *entry = &listing.entries[i];
        Text inner = {0};
        text_printf(&inner, "%s/%s", path, entry->name);
        if (entry->is_folder && depth < DEEPEST_FOLDER && !entry->is_link)
            add_folder(problems, inner.bytes, depth + 1, skipped);
        else if (!entry->is_folder && record_is_named_so(entry->name))
            add_file(problems, inner.bytes, skipped);
        text_free(&inner);
    }
    folder_listing_free(&listing);
}

static void apply_progress(void *context, ProgressEvent event, const char *name, time_t when)
{
    (void)when;
    Problems *problems = context;
    if (strncmp(name, KEY_PREFIX, strlen(KEY_PREFIX)) != 0)
        return;
    uint64_t key = strtoull(name + strlen(KEY_PREFIX), NULL, 16);
    for (size_t i = 0; i < problems->count; i++)
        if (problems->entries[i].key == key)
            problems->entries[i].solved = event == PROGRESS_SOLVED;
}

Problems *problems_open(Profile *profile, char *const *paths, int count, Error *error)
{
    static const ActivityType type = {.kind = ACTIVITY_PROBLEMS,
                                      .obey = obey,
                                      .work = work,
                                      .wait = next_wait,
                                      .is_busy = is_busy,
                                      .set_paused = set_paused,
                                      .close = close_problems};
    Problems *problems = activity_new(sizeof *problems, &type, profile);
    Skipped skipped = {0};
    fail(&skipped.first, "%.300s: it holds no records", paths[0]);
    for (int i = 0; i < count; i++) {
        if (path_is_folder(paths[i]))
            add_folder(problems, paths[i], 1, &skipped);
        else
            add_file(problems, paths[i], &skipped);
    }
    if (problems->count == 0) {
        *error = skipped.first;
        activity_free(&problems->activity);
        return NULL;
    }
    if (skipped.count > 0)
        messages_warn(&profile->messages, "%zu left out. %s", skipped.count, skipped.first.text);
    Progress progress;
    Error told_with_the_lessons;
    progress_open(&progress, profile->storage.root.bytes, apply_progress, problems,
                  &told_with_the_lessons);
    progress_free(&progress);
    open_problem(problems, next_after(problems, problems->count - 1));
    return problems;
}

size_t problems_solved(const Problems *problems)
{
    size_t solved = 0;
    for (size_t i = 0; i < problems->count; i++)
        solved += problems->entries[i].solved;
    return solved;
}

const char *problems_name(const Problems *problems)
{
    return path_last_part(problems->records[problems->entries[problems->current].record].name);
}

void problems_add_text(const Problems *problems, Text *text)
{
    const Problem *problem = &problems->problem;
    NodeId node = game_node(&problem->game);
    if (problems->phase == PROBLEM_SOLVED)
        text_add(text, "Right!\n");
    else if (problems->phase == PROBLEM_FAILED && node >= problems->known)
        text_add(text, "Not quite. That move is not among this problem's answers.\n");
    else if (problems->phase == PROBLEM_FAILED)
        text_add(text, "Not quite.\n");
    else if (problems->phase == PROBLEM_ASKING && !strstr(text_string(&problems->said), " to play"))
        text_printf(text, "%s to play.\n", color_name(problem->color));
    text_add(text, text_string(&problems->said));
}

void problems_prompt(const Problems *problems, Text *text)
{
    const Messages *messages = messages_of(problems);
    if (!problems->has_answer)
        text_printf(text, "This file gives no answer. %s",
                    voiced(messages, "Press v to study the position.", "Type study to solve it."));
    else if (problems->phase == PROBLEM_SOLVED)
        text_add(text, voiced(messages, "Solved. Enter brings the next problem.",
                              "Type next for another."));
    else if (problems->phase == PROBLEM_FAILED)
        text_add(text, voiced(messages, "Press Enter to try again.", "Type again to try again."));
    else if (problems->hint != NO_POINT)
        text_printf(text, "Hint: try %s.", point_name(problems->hint).text);
    else if (!messages_narrate(messages) &&
             describe_last_move(&problems->problem.game, TENSE_PAST, text))
        text_add(text, problems->phase == PROBLEM_ASKING ? " Your turn." : "");
}

void problems_add_sgf(const Problems *problems, Text *sgf)
{
    Game game;
    Error told_already;
    load_current(problems, &game, &told_already);
    sgf_write(&game, sgf);
    game_free(&game);
}
