#include "session/study/study.h"

#include "session/study/area.h"
#include "session/study/browsing.h"
#include "session/study/editing.h"
#include "session/study/explorer.h"
#include "session/study/explorer_view.h"
#include "session/study/guessing.h"
#include "session/study/jobs.h"
#include "session/study/reviewing.h"
#include "session/study/saving.h"
#include "session/study/sharing.h"
#include "session/study/together.h"
#include "session/study/turning.h"
#include "session/study/viewing.h"
#include "session/study/what_if.h"
#include "session/study/words.h"

#include <stdlib.h>

void study_adopt_game(Study *study, const Game *game, size_t index, const Error *warning)
{
    editor_init(&study->editor, game);
    estimate_clear(study->activity.profile->estimate);
    study->index = index;
    study->recorded = game->tree.count;
    study->area = (Area){.bounds = NO_BOUNDS};
    study->numbered_from = NUMBER_VARIATION;
    study->mode = study->mode == STUDY_EDITING ? STUDY_EDITING : STUDY_BROWSING;
    setup_overrule(&study->activity.profile->given, &study->editor.game.rules);
    activity_show(&study->activity, study_game(study));
    messages_warn(study_messages(study), "%s", warning->text);
}

/* One unreadable game is skipped. */
static void change_game(Study *study, int step)
{
    Messages *messages = study_messages(study);
    int skipped = 0;
    for (size_t index = study->index + (size_t)step; index < study->record->count && skipped < 2;
         index += (size_t)step) {
        Game game;
        Error warning;
        Error error;
        if (record_load(study->record, index, &game, &warning, &error)) {
            turning_set_view(study, (Transform){0});
            saving_put_game_back(study);
            reviewing_end(study);
            editor_free(&study->editor);
            study_adopt_game(study, &game, index, &warning);
            return;
        }
        if (skipped++ == 0)
            messages_warn(messages, "Game %zu was skipped. %s", index + 1, error.text);
    }
    if (skipped == 0)
        messages_say(messages,
                     step > 0 ? "This is the file's last game." : "This is the file's first game.");
}

static void try_move(Study *study, Point point)
{
    bool only_asks =
        (study->what_if.on || study->explorer.kind != EXPLORER_OFF) && !study_has_changes(study);
    if (!browsing_try(study, point))
        return;
    if (only_asks)
        saving_overlook(study);
    what_if_weigh(study);
}

static void choose_point(Study *study, Point point)
{
    bool on_stone = point != PASS && board_at(&study_game(study)->board, point) != EMPTY;
    if (study->solving.choosing && on_stone) {
        jobs_solve(study, point);
        return;
    }
    jobs_stop_solving(study);
    /* The better line starts before the mistake, and so does a move that is tried in its place. */
    if (study->line.kind == LINE_BETTER)
        navigator_rewind(&study->editor.navigator, study_game(study)->length - 1);
    study->line.kind = LINE_NONE;
    if (study->mode == STUDY_GUESSING)
        guessing_guess(study, point);
    else if (study->mode == STUDY_EDITING)
        editing_choose(study, point);
    else if (study->mode != STUDY_DETAILS)
        try_move(study, point);
}

static void ask_what_if(Study *study, Point point)
{
    bool has_cursor = study->mode == STUDY_TRYING;
    jobs_stop_solving(study);
    if (what_if_ask(study) && (point != NO_POINT || has_cursor))
        choose_point(study, point == NO_POINT ? study->activity.cursor : point);
}

/* The first press turns the analysis on, and each further one shows the next candidate's line. */
static void point_at_next_candidate(Study *study)
{
    const Game *game = study_game(study);
    const Report *report = live_report(&study->live, game, game->length);
    int next = 0;
    for (int i = 0; report && i < report->count; i++)
        next = report->candidates[i].move == study->pointed ? i + 1 : next;
    bool shows = study->live.on && report && next < report->count && next < CANDIDATES_SHOWN;
    study->live.on = true;
    study->pointed = shows ? report->candidates[next].move : NO_POINT;
    study->line.kind = LINE_NONE;
    if (study->pointed > PASS)
        study->activity.cursor = study->pointed;
}

static void point_at_next_move(Study *study)
{
    ExplorerView view;
    int next = 0;
    explorer_view_make(study, &view);
    for (int i = 0; i < view.count && study->mode != STUDY_BROWSING; i++)
        next = view.moves[i].point == study->activity.cursor ? (i + 1) % view.count : next;
    if (view.count > 0)
        study->activity.cursor = view.moves[next].point;
    study->mode = study->mode == STUDY_EDITING ? STUDY_EDITING : STUDY_TRYING;
    explorer_view_free(&view);
}

bool study_stays_on_leaving(const Study *study)
{
    if (study->solving.choosing || study->area.marking || study->menu != MENU_NONE)
        return true;
    if (study->mode == STUDY_REVIEWING)
        return !study->review->is_all;
    return study->mode != STUDY_BROWSING &&
           !(study->mode == STUDY_TRYING && study->explorer.is_all);
}

static void leave_mode(Study *study)
{
    if (study->menu != MENU_NONE)
        study->menu = MENU_NONE;
    else if (study->solving.choosing)
        jobs_stop_solving(study);
    else if (study->mode == STUDY_TRYING && study->review)
        reviewing_return(study);
    else if (study->mode == STUDY_TRYING)
        browsing_stop_trying(study);
    else if (study->mode == STUDY_REVIEWING)
        reviewing_end(study);
    else if (study->mode == STUDY_GUESSING)
        guessing_stop(study);
    else
        study->mode = study->mode == STUDY_DETAILS ? STUDY_EDITING : STUDY_BROWSING;
}

static void begin_editing(Study *study, StudyMode mode)
{
    reviewing_end(study);
    guessing_stop(study);
    study->mode = mode;
}

static void begin_review(Study *study, ReviewChoice choice)
{
    Error why;
    guessing_stop(study);
    turning_set_view(study, (Transform){0});
    if (!reviewing_start(study, choice, &why))
        messages_warn(study_messages(study), "No review: %.400s.", why.text);
}

/* False if the command neither starts nor ends anything. */
static bool switch_mode(Study *study, Command command)
{
    switch (command.action) {
    case ACTION_TRY:
        study->mode = STUDY_TRYING;
        break;
    case ACTION_STOP:
    case ACTION_LEAVE:
        leave_mode(study);
        break;
    case ACTION_TOOL:
        study->tool = (Tool)command.argument;
        begin_editing(study, STUDY_EDITING);
        break;
    case ACTION_EDIT:
    case ACTION_DETAILS:
        begin_editing(study, command.action == ACTION_EDIT ? STUDY_EDITING : STUDY_DETAILS);
        break;
    case ACTION_REVIEW:
        begin_review(study, (ReviewChoice){.subject = (Color)command.argument, .rank = RANK_NONE});
        break;
    case ACTION_GUESS:
        reviewing_end(study);
        guessing_start(study, (Color)command.argument);
        break;
    case ACTION_TURN_BOARD:
    case ACTION_SHARE:
        study->menu = command.action == ACTION_SHARE ? MENU_SHARING : MENU_TURNING;
        study->line.kind = LINE_NONE;
        break;
    case ACTION_ANALYSE:
        study->live.on = !study->live.on;
        study->live.finished = false;
        break;
    case ACTION_SOLVE:
        study->mode = study->mode == STUDY_BROWSING ? STUDY_TRYING : study->mode;
        jobs_solve(study, command.argument != NO_POINT ? command.argument : study->pointed);
        break;
    default:
        return false;
    }
    return true;
}

static void handle_while_guessing(Study *study, Command command)
{
    if (command.action == ACTION_SKIP_GUESS || command.action == ACTION_STEP_ON)
        guessing_guess(study, NO_POINT);
    else if (command.action == ACTION_HINT)
        messages_say(study_messages(study),
                     "There are no hints while guessing. {skip_guess} gives the move up.");
    else if (command.action == ACTION_TURN)
        guessing_start(study, opponent(study->guessing.color));
    else if (command.action == ACTION_LEAVE || command.action == ACTION_STOP ||
             command.action == ACTION_GUESS)
        switch_mode(study, command);
    else
        messages_say(study_messages(study), "Guess a move, or stop guessing first.");
}

/* A review is of the record as it stood, so changing more than a note ends it. */
static void edit(Study *study, Command command)
{
    if (action_traits(command.action)->edits)
        begin_editing(study, study->mode == STUDY_DETAILS ? STUDY_DETAILS : STUDY_EDITING);
    editing_handle(study, command);
}

/* Where no move follows a tried one, stepping on shows what would. */
static bool asks_for_answer(const Study *study, Action action)
{
    return action == ACTION_SHOW_LINE ||
           (action == ACTION_STEP_ON && study->line.kind == LINE_NONE &&
            navigator_next(&study->editor.navigator) == NO_NODE);
}

static void carry_out(Study *study, Command command)
{
    bool editing = study->mode == STUDY_EDITING || study->mode == STUDY_DETAILS;
    if (command.action == ACTION_PLAY)
        choose_point(study, command.argument);
    else if (study->mode == STUDY_GUESSING)
        handle_while_guessing(study, command);
    else if (command.action == ACTION_TRANSFORM)
        turning_handle(study, command);
    else if (command.action == ACTION_HINT && study->explorer.kind != EXPLORER_OFF &&
             !command.deliberate)
        point_at_next_move(study);
    else if (explorer_handle(study, command) || sharing_handle(study, command) ||
             (study->mode == STUDY_REVIEWING && reviewing_handle(study, command)) ||
             (asks_for_answer(study, command.action) && what_if_show_line(study)))
        return;
    else if (command.action == ACTION_WHAT_IF)
        ask_what_if(study, command.argument);
    else if (command.action == ACTION_MORE_MISTAKES)
        messages_say(study_messages(study), "That lists the lesser mistakes of a review.");
    else if (command.action == ACTION_SHOW_LINE)
        messages_say(study_messages(study), "There are lines to show at a mistake of a review.");
    else if (command.action == ACTION_SKIP_GUESS)
        messages_say(study_messages(study), "There is no guess to skip.");
    else if (command.action == ACTION_HINT)
        point_at_next_candidate(study);
    else if (command.action == ACTION_UNDO && !editing)
        browsing_take_back(study);
    else if (command.action == ACTION_PREVIOUS_GAME || command.action == ACTION_NEXT_GAME)
        change_game(study, command.action == ACTION_NEXT_GAME ? 1 : -1);
    else if (!switch_mode(study, command) && !browsing_handle(study, command))
        edit(study, command);
}

/* What is on the board, as far as it decides whether the person has moved on. */
typedef struct {
    size_t index;
    NodeId node;
    uint32_t state, revision;
} Place;

static Place place_of(const Study *study)
{
    return (Place){study->index, game_node(study_game(study)),
                   history_state(&study->editor.history), study->activity.revision};
}

static void follow(Study *study, Place before)
{
    together_follow(study);
    Place now = place_of(study);
    if (now.index != before.index || now.node != before.node || now.state != before.state ||
        now.revision != before.revision) {
        study->activity.revision++;
        study->pointed = NO_POINT;
        study->saving.dropped = false;
        jobs_stop_solving(study);
    }
    if (study->mode == STUDY_REVIEWING && reviewing_number(study) < 0 &&
        study_game(study)->tree.nodes[now.node].mover != EMPTY)
        study->mode = STUDY_TRYING;
    explorer_follow(study);
    what_if_follow(study);
    jobs_follow(study);
    study_narrate_changes(study);
    saving_follow(study);
}

static void tell_leads(Study *study)
{
    if (study->mode == STUDY_GUESSING) {
        messages_say(study_messages(study), "The lead is not told while you guess.");
        return;
    }
    lead_curve_follow(study->curve, study_game(study));
    lead_curve_work(study->curve, study_game(study), NEVER);
    study_words_leads(study->curve, messages_narration(study_messages(study)));
}

static void handle(Activity *activity, Command command)
{
    Study *study = (Study *)activity;
    Messages *messages = study_messages(study);
    Action action = command.action;
    Place before = place_of(study);
    if ((action == ACTION_VARIATION && !browsing_read_variation(study, &command)) ||
        (action == ACTION_SET_NAMED_DETAIL && !editing_read_detail(study, &command)))
        return;
    if (action == ACTION_TELL_MISTAKES)
        study_words_mistakes(study, messages_narration(messages));
    else if (action == ACTION_TELL_LEADS)
        tell_leads(study);
    else if (action == ACTION_AREA || study->area.marking)
        area_handle(study, command);
    else if (action == ACTION_PLAY && study->menu != MENU_NONE)
        study->menu = MENU_NONE;
    else if (action != ACTION_TELL_DETAILS && !together_handle(study, command))
        carry_out(study, command);
    follow(study, before);
    if (action == ACTION_TELL_DETAILS || action == ACTION_SET_NAMED_DETAIL)
        study_words_details(study, messages_narration(messages));
}

static void work(Activity *activity, Seconds until)
{
    Study *study = (Study *)activity;
    Place before = place_of(study);
    if (study->together.room) {
        together_work(study);
        follow(study, before);
        before = place_of(study);
    }
    jobs_work(study, until);
    follow(study, before);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    jobs_add_waits((const Study *)activity, wait);
    together_add_waits((const Study *)activity, wait);
}

static bool is_busy(const Activity *activity)
{
    return jobs_are_busy((const Study *)activity);
}

static void set_paused(Activity *activity, bool paused)
{
    Study *study = (Study *)activity;
    if (paused) {
        jobs_pause(study);
    } else {
        study->told = (Told){0};
        follow(study, place_of(study));
    }
}

static void close_study(Activity *activity)
{
    Study *study = (Study *)activity;
    together_end(study);
    explorer_free(&study->explorer);
    reviewing_end(study);
    jobs_stop_solving(study);
    what_if_free(study);
    lead_curve_free(study->curve);
    live_free(&study->live);
    analyst_free(&study->analyst);
    if (study->analysis)
        analysis_free(study->analysis);
    free(study->analysis);
    editor_free(&study->editor);
    saving_end(study);
    if (study->owns_record) {
        record_free(study->record);
        free(study->record);
    }
}

static void point_at_board(Activity *activity, Point point)
{
    Study *study = (Study *)activity;
    if (study->mode == STUDY_EDITING && study->tool != TOOL_MOVE &&
        board_at(&study_game(study)->board, point) == EMPTY)
        point = NO_POINT; /* a candidate's line would hide what is being edited */
    if (point != study->pointed && study->live.on)
        messages_note_change(study_messages(study), CHANGE_MINOR);
    study->pointed = point;
}

static bool shows_estimate(const Activity *activity)
{
    return activity->aids[TOGGLE_TERRITORY];
}

static int count_rows(const Activity *activity)
{
    (void)activity;
    return DETAIL_COUNT;
}

const ActivityType study_type = {.screen = IN_STUDY,
                                 .point_at = point_at_board,
                                 .handle = handle,
                                 .work = work,
                                 .add_waits = add_waits,
                                 .is_busy = is_busy,
                                 .set_paused = set_paused,
                                 .close = close_study,
                                 .add_contexts = study_add_contexts,
                                 .shows_estimate = shows_estimate,
                                 .view_board = study_view_board,
                                 .view_page = study_view_page,
                                 .count_rows = count_rows,
                                 .view_row = study_view_row,
                                 .narrate = study_narrate};

bool study_review_alone(Study *study, ReviewChoice choice, int number)
{
    Messages *messages = study_messages(study);
    Place before = place_of(study);
    begin_review(study, choice);
    if (study->review)
        study->review->is_all = true;
    if (study->review && number > 0)
        reviewing_handle(study, (Command){.action = ACTION_GO_TO_REVIEWED, .argument = number});
    /* The study introduces itself when it starts to run. */
    messages->quiet = true;
    follow(study, before);
    messages->quiet = false;
    return study->review != NULL;
}

void study_copy_for_play(const Study *study, Game *copy)
{
    game_copy_line(copy, study_game(study));
    if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study))
        game_take_back(copy);
}
