#include "session/learn/drilling.h"

#include "session/common/describe.h"
#include "teach/drill.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEY_PREFIX "drill-"

typedef struct {
    Activity activity;
    Drill drill;
    Text title;
    Text said;    /* since the learner's last move */
    bool shows;   /* the right moves */
    bool slipped; /* in this round */
    int right;    /* answers at the first try */
} Drilling;

static void note(Drilling *self, bool missed)
{
    Profile *profile = self->activity.profile;
    const DrillPosition *position = drill_position(&self->drill);
    char name[32];
    if (position->missed != missed) {
        snprintf(name, sizeof name, KEY_PREFIX "%016" PRIx64, position->key);
        progress_add(&profile_curriculum(profile)->progress,
                     missed ? PROGRESS_MISSED : PROGRESS_SOLVED, name);
        profile_save_progress(profile);
    }
    drill_set_missed(&self->drill, position->key, missed);
}

static void add_answers(const Drilling *self, Text *text)
{
    Point answers[DRILL_CHOICES];
    int count = drill_list_answers(&self->drill, answers);
    text_add(text, "Right is");
    for (int i = 0; i < count; i++)
        text_printf(text, "%s %s",
                    i == 0          ? ""
                    : i + 1 < count ? ","
                                    : " or",
                    point_name(answers[i]).text);
    text_add(text, ".\n");
}

static void add_text(const Drilling *self, Text *text)
{
    const Drill *drill = &self->drill;
    Text wanted = {0};
    text_add(text, text_string(&self->said));
    drill_add_wanted(drill, &wanted);
    if (drill->is_over)
        text_add(text, self->slipped
                           ? "That is the end of the line. What you missed will come back."
                           : "Right! That is the end of the line.");
    else if (self->shows)
        add_answers(self, text);
    else
        text_printf(text, wanted.length > 0 ? "%s to play: the %s." : "%s to play.",
                    color_name(drill->game.board.to_move), wanted.bytes);
    text_free(&wanted);
}

static void view_page(const Activity *activity, PageView *page)
{
    const Drilling *self = (const Drilling *)activity;
    int missed = drill_count_missed(&self->drill);
    text_printf(&page->title, "Drill, round %d", self->drill.round);
    text_printf(&page->subtitle, missed > 0 ? "%d right, %d to repeat" : "%d right", self->right,
                missed);
    text_add(&page->source, text_string(&self->title));
    add_text(self, &page->text);
    if (self->drill.is_over)
        face_fill(activity_face(activity), &page->prompt, "{Press} {go_on} for another round.");
    else if (describe_last_move(&self->drill.game, TENSE_PAST, &page->prompt))
        text_add(&page->prompt, " Your turn.");
}

static void narrate(Activity *activity, Text *text)
{
    PageView page = {0};
    view_page(activity, &page);
    describe_foreign_text(page.text.bytes, text);
    if (((Drilling *)activity)->drill.is_over)
        text_printf(text, "%s. %s\n", page.subtitle.bytes, page.prompt.bytes);
    page_view_free(&page);
}

static void begin_round(Drilling *self)
{
    enum { MARGIN = 1, GAP = 3, FEWEST_LINES = 9 };
    Drill *drill = &self->drill;
    int size = drill->tree.board.size;
    drill_begin_round(drill);
    Bounds bounds = bounds_are_empty(drill->bounds)
                        ? drill->bounds
                        : bounds_turn(drill->bounds, drill->transform.symmetry, size);
    activity_show_window(
        &self->activity, &drill->game,
        window_around(bounds_widen(bounds, size, MARGIN, GAP), size, FEWEST_LINES));
    self->shows = self->slipped = false;
    text_cut(&self->said, 0);
    text_add(&self->said, drill->repeats ? "You missed this one before.\n" : "");
}

static void introduce(Drilling *self)
{
    Messages *messages = activity_messages(&self->activity);
    messages_narrate(messages, "Drill, round %d.", self->drill.round);
    describe_stones(&self->drill.game.board, messages_narration(messages));
}

static void add_line(Text *line, Text *text)
{
    if (line->length > 0)
        text_printf(text, "%.2000s\n", line->bytes);
    text_cut(line, 0);
}

static void reply(Drilling *self)
{
    Drill *drill = &self->drill;
    size_t length = drill->tree.length;
    Text comment = {0};
    drill_reply(drill);
    for (size_t i = length; i < drill->game.length; i++) {
        const Node *node = &drill->game.tree.nodes[drill->game.line[i].node];
        Text *narration = messages_narration(activity_messages(&self->activity));
        if (node->mover == EMPTY)
            continue;
        describe_move((Color)node->mover, node->point, drill->game.line[i].captured, TENSE_PRESENT,
                      narration);
        text_add_char(narration, '\n');
    }
    /* A comment on the other side's move may give the answer away. */
    if (drill->is_over && drill->tree.length > length)
        drill_add_comment(drill, &comment);
    add_line(&comment, &self->said);
    text_free(&comment);
}

static void miss(Drilling *self)
{
    note(self, true);
    self->shows = self->slipped = true;
}

static void answer(Drilling *self, Point move)
{
    Drill *drill = &self->drill;
    Ruling ruling = game_check(&drill->game, drill->game.board.to_move, move);
    Error why;
    if (ruling.legality != MOVE_LEGAL) {
        ruling_explain(ruling, move, &why);
        messages_warn(activity_messages(&self->activity), "%s", why.text);
        return;
    }
    Text comment = {0};
    DrillVerdict verdict = drill_judge(drill, move, &comment);
    text_cut(&self->said, 0);
    if (verdict == ANSWER_RIGHT && !self->shows) {
        note(self, false);
        self->right++;
    }
    text_printf(&self->said,
                verdict == ANSWER_SIDELINE
                    ? "%s is joseki too, but this drill is of another line.\n"
                : verdict == ANSWER_WRONG ? "Not %s.\n"
                : comment.length > 0      ? "Yes, %s: "
                                          : "Yes, %s.\n",
                point_name(move).text);
    add_line(&comment, &self->said);
    text_free(&comment);
    if (verdict == ANSWER_WRONG)
        miss(self);
    if (verdict != ANSWER_RIGHT)
        return;
    self->shows = false;
    drill_play(drill, move);
    reply(self);
    self->activity.revision++;
}

static void handle(Activity *activity, Command command)
{
    Drilling *self = (Drilling *)activity;
    Drill *drill = &self->drill;
    bool turns = command.action == ACTION_TURN && drill_has_questions(drill, opponent(drill->side));
    drill->side = turns ? opponent(drill->side) : drill->side;
    if (command.action == ACTION_PLAY && !drill->is_over) {
        answer(self, command.argument);
    } else if (command.action == ACTION_HINT && !drill->is_over) {
        text_cut(&self->said, 0);
        miss(self);
    } else if (turns || command.action == ACTION_NEXT || command.action == ACTION_UNDO) {
        begin_round(self);
        introduce(self);
    } else if (command.action == ACTION_TURN) {
        messages_say(activity_messages(activity), "The other side has no move to practise.");
    }
    activity_narrate(activity);
}

static void set_paused(Activity *activity, bool paused)
{
    if (!paused) {
        introduce((Drilling *)activity);
        activity_narrate(activity);
    }
}

static void add_contexts(const Activity *activity, Contexts *contexts)
{
    bool is_over = ((const Drilling *)activity)->drill.is_over;
    bool *has = contexts->has;
    has[TASK_UNLETTERED] = true;
    has[TASK_ASKING] = has[TASK_SKIPPABLE] = !is_over;
    has[TASK_SOLVED] = is_over;
}

static void view_board(const Activity *activity, BoardView *board)
{
    const Drilling *self = (const Drilling *)activity;
    Point answers[DRILL_CHOICES];
    board->cursor = self->drill.is_over ? NO_POINT : activity->cursor;
    board->previews = board->coordinates = true;
    board->numbers = self->drill.is_over;
    board->candidate_count = self->shows ? drill_list_answers(&self->drill, answers) : 0;
    for (int i = 0; i < board->candidate_count; i++)
        board->candidates[i] = (CandidateMark){.move = answers[i], .loss = -1};
}

static void close_drill(Activity *activity)
{
    Drilling *self = (Drilling *)activity;
    drill_close(&self->drill);
    text_free(&self->title);
    text_free(&self->said);
}

static void apply_progress(void *drill, ProgressEvent event, const char *name, time_t when)
{
    (void)when;
    if (strncmp(name, KEY_PREFIX, strlen(KEY_PREFIX)) == 0)
        drill_set_missed(drill, strtoull(name + strlen(KEY_PREFIX), NULL, 16),
                         event == PROGRESS_MISSED);
}

Activity *drilling_open(Profile *profile, const Game *tree, Color side, const char *title,
                        Error *error)
{
    static const ActivityType type = {.screen = IN_DRILL,
                                      .handle = handle,
                                      .set_paused = set_paused,
                                      .close = close_drill,
                                      .add_contexts = add_contexts,
                                      .view_board = view_board,
                                      .view_page = view_page,
                                      .narrate = narrate};
    Drill drill;
    Progress progress;
    if (!drill_open(&drill, tree, side, rng_next(&profile->rng), error))
        return NULL;
    progress_open(&progress, profile->storage.root.bytes, apply_progress, &drill, &(Error){""});
    progress_free(&progress);
    Drilling *self = activity_new(sizeof *self, &type, profile);
    self->drill = drill;
    text_add(&self->title, title);
    begin_round(self);
    return &self->activity;
}
