#include "session/study/words.h"

#include "base/numbers.h"
#include "record/transform.h"
#include "session/common/describe.h"
#include "session/study/editing.h"
#include "session/study/explorer.h"
#include "session/study/explorer_view.h"
#include "session/study/guessing.h"
#include "session/study/node_notes.h"
#include "session/study/reviewing.h"
#include "session/study/sharing.h"
#include "session/study/together.h"
#include "session/study/viewing.h"
#include <string.h>

#define NOTICEABLE_LOSS 0.5F

static const Face *face_of(const Study *study)
{
    return activity_face(&study->activity);
}

static void add_moves(Color color, const Point *moves, int count, Text *text)
{
    for (int i = 0; i < count; i++, color = opponent(color))
        text_printf(text, "%s %s%s", color_name(color), point_name(moves[i]).text,
                    i + 1 < count ? ", " : ".");
}

/* What the last move is worth, once the positions before and after it have both been analysed. */
static void add_valuation(const Study *study, Text *text)
{
    const Game *game = study_game(study);
    const Node *node = &game->tree.nodes[game_node(game)];
    const Report *after = study_shown_report(study);
    if (!after || node->mover == EMPTY || game->line[game->length - 2].to_move != node->mover)
        return;
    const Report *before = live_report(&study->live, game, game->length - 1);
    if (!before)
        return;
    const Candidate *best = &before->candidates[0];
    float loss = best->lead + after->candidates[0].lead;
    if (best->move == node->point || loss < NOTICEABLE_LOSS) {
        text_add(text, best->move == node->point ? " It is the best move." : " It loses nothing.");
        return;
    }
    text_printf(text,
                analyst_counts_points(&study->analyst)
                    ? " It loses %.1f points; better is %s."
                    : " It loses %.1f%% of the chance; better is %s.",
                (double)loss, point_name(best->move).text);
}

static void add_guess(const Study *study, Text *text)
{
    const Guessing *guessing = &study->guessing;
    PointName guess = point_name(guessing->guess);
    PointName played = point_name(guessing->played);
    if (guessing->verdict == GUESS_SAME)
        text_printf(text, "Yes, %s was played. ", played.text);
    else if (guessing->verdict != GUESS_NONE)
        text_printf(text, "The game had %s. ", played.text);
    if (guessing->verdict == GUESS_AS_GOOD)
        text_printf(text,
                    guessing->loss < -NOTICEABLE_LOSS ? "The engine likes your %s even more. "
                                                      : "The engine likes your %s as well. ",
                    guess.text);
    if (guessing->verdict == GUESS_WORSE && guessing->loss > 0)
        text_printf(text,
                    analyst_counts_points(&study->analyst)
                        ? "Your %s is worse by %.1f points. "
                        : "Your %s is worse by %.1f%% of the chance. ",
                    guess.text, (double)guessing->loss);
}

static void add_guess_prompt(const Study *study, Text *text)
{
    if (study->guessing.valuing) {
        text_printf(text, "Weighing %s...", point_name(study->guessing.guess).text);
        return;
    }
    add_guess(study, text);
    if (guessing_is_over(study)) {
        text_add(text, "That was the last move.");
        return;
    }
    if (describe_last_move(study_game(study), TENSE_PAST, text))
        text_add_char(text, ' ');
    text_printf(text, "What did %s play?", color_name(study->guessing.color));
}

static void add_line_prompt(const Study *study, Text *text)
{
    static const char *const titles[] = {[LINE_BETTER] = "The better line",
                                         [LINE_REFUTATION] = "What the mistake allows",
                                         [LINE_SOLUTION] = "The solution",
                                         [LINE_ANSWER] = "What follows"};
    const ShownLine *line = &study->line;
    text_printf(text, "%s, ", titles[line->kind]);
    shown_line_describe_step(line, text);
    if (line->shown < line->count)
        face_fill(face_of(study), text,
                  study->mode == STUDY_REVIEWING ? " {step_on} steps on."
                                                 : " {Press} {line_on} to step on.");
    if (line->kind == LINE_BETTER || line->kind == LINE_REFUTATION)
        face_fill(face_of(study), text,
                  line->kind == LINE_BETTER ? " {show_line} shows what the mistake allows."
                                            : " {show_line} returns to the game.");
}

static const char *review_prompt(const Study *study)
{
    if (reviewing_has_work(study))
        return "Reviewing; you can browse meanwhile.";
    if (reviewing_mistakes(study).count == 0)
        return "The review has found no mistake to show. You can step through the game.";
    return "{next} goes to the mistakes; after the last comes the summary.";
}

static void add_mode_prompt(const Study *study, Text *text)
{
    const Game *game = study_game(study);
    int branches = study_place(game).branches;
    if (study->what_if.state == WHAT_IF_WEIGHING)
        text_add(text, "Weighing it...");
    else if (study->what_if.state == WHAT_IF_ANSWERED)
        face_fill(face_of(study), text,
                  "{Press} {line_on} to see what follows, or {undo} to try another.");
    else if (study->what_if.on)
        text_printf(text, "What if %s plays elsewhere? Choose a point.",
                    color_name(game->board.to_move));
    else if (study->mode == STUDY_TRYING)
        text_printf(text, "Trying moves: %s to play.", color_name(game->board.to_move));
    else if (study->mode == STUDY_EDITING && study->tool == TOOL_MOVE)
        face_printf(face_of(study), text,
                    "Editing: %s to play. {black_tool} and {white_tool} place stones.",
                    color_name(game->board.to_move));
    else if (study->mode == STUDY_EDITING)
        text_printf(text, "Editing with the tool: %s. %s to play.", tool_name(study->tool),
                    color_name(game->board.to_move));
    else if (study->mode == STUDY_REVIEWING)
        face_fill(face_of(study), text, review_prompt(study));
    else if (branches > 1)
        face_printf(face_of(study), text,
                    "%d variations follow: step on, then {next} changes between them.", branches);
    else if (branches == 0)
        text_add(text, "End of the record.");
}

static void add_menu_prompt(const Study *study, Text *text)
{
    if (study->area.marking) {
        text_add(text, study->area.anchor == NO_POINT ? "Choose one corner of the rectangle."
                                                      : "Now choose the opposite corner.");
    } else if (study->menu == MENU_SHARING) {
        text_add(text, "The diagram has ");
        sharing_describe(study, text);
        text_add_char(text, '.');
    } else {
        text_add(text, "You see the board ");
        transform_describe(study->view, text);
        face_fill(face_of(study), text,
                  transform_is_identity(study->view)
                      ? "."
                      : ". The record changes only with {keep_turned}.");
    }
}

static void add_prompt(const Study *study, Text *text)
{
    const Game *game = study_game(study);
    const Candidate *pointed = study_pointed_candidate(study);
    if (study->area.marking || study->menu != MENU_NONE) {
        add_menu_prompt(study, text);
    } else if (study->mode == STUDY_GUESSING) {
        add_guess_prompt(study, text);
    } else if (study->mode == STUDY_DETAILS) {
        face_fill(face_of(study), text, "{select} changes the chosen detail.");
    } else if (study->line.kind != LINE_NONE) {
        add_line_prompt(study, text);
    } else if (study->solving.choosing) {
        text_printf(text,
                    study->solving.job ? "Solving, with %s to play..."
                                       : "Choose a stone of the group to solve, with %s to play.",
                    color_name(game->board.to_move));
    } else if (pointed) {
        text_printf(text, "The line after %s %s.", color_name(game->board.to_move),
                    point_name(pointed->move).text);
    } else if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study)) {
        review_words_loss(&study->review->review, reviewing_number(study), text);
        face_fill(face_of(study), text, " {show_line} shows how.");
    } else {
        bool moved = describe_last_move(game, TENSE_PAST, text);
        size_t length = text->length;
        add_valuation(study, text);
        if (text->length == length) {
            text_add(text, moved ? " " : "");
            add_mode_prompt(study, text);
        }
    }
}

static void add_score(const Guessing *guessing, Text *text)
{
    text_printf(text, "Score: %d of %d. The same move: %d. As good: %d.\n",
                guessing_score(guessing), POINTS_FOR_SAME * guessing->asked, guessing->same,
                guessing->as_good);
}

static void add_verdict(const Study *study, Text *text)
{
    explanation_describe_verdict(&study->what_if.verdict, analyst_counts_points(&study->analyst),
                                 text);
}

static void add_praise(const Study *study, Text *text)
{
    if (!reviewing_is_at_best_move(study))
        return;
    text_add(text, "Well played: this ");
    review_words_merit(&study->review->review, reviewing_number(study), text);
    text_add(text, ".\n");
}

static void add_departure(const Study *study, Text *text)
{
    if (review_words_departure(&study->review->review, reviewing_number(study), text))
        text_add_char(text, '\n');
}

static void add_findings(const Study *study, Text *text)
{
    if (study->solving.solved) {
        solution_describe(&study->solving.solution, text);
    } else if (study->what_if.state == WHAT_IF_ANSWERED) {
        add_verdict(study, text);
    } else if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study)) {
        review_words_reason(&study->review->review, reviewing_number(study), text);
        review_words_usual(&study->review->review, reviewing_number(study), text);
    } else if (study->mode == STUDY_REVIEWING) {
        add_departure(study, text);
        add_praise(study, text);
        review_words_summary(&study->review->review, text);
    } else if (study->mode == STUDY_GUESSING) {
        add_score(&study->guessing, text);
        text_printf(text,
                    "\nThe game's move earns %d points, and another that the engine likes as well "
                    "earns %d.",
                    POINTS_FOR_SAME, POINTS_FOR_AS_GOOD);
    } else {
        study_add_comment(study_game(study), text);
    }
}

void study_view_page(const Activity *activity, PageView *page)
{
    add_findings((const Study *)activity, &page->text);
    add_prompt((const Study *)activity, &page->prompt);
    together_add_prompt((const Study *)activity, &page->prompt);
}

static void add_branches(const Game *game, Text *text)
{
    const Node *nodes = game->tree.nodes;
    NodeId child = nodes[game_node(game)].child;
    if (child == NO_NODE || nodes[child].sibling == NO_NODE)
        return;
    text_add(text, "Variations follow:");
    for (int number = 1; child != NO_NODE && number <= AREA_MAX; child = nodes[child].sibling)
        text_printf(text, " %d, %s%s", number++,
                    nodes[child].mover == EMPTY ? "a setup" : point_name(nodes[child].point).text,
                    nodes[child].sibling == NO_NODE ? ".\n" : ";");
}

void study_narrate(Activity *activity, Text *text)
{
    const Study *study = (const Study *)activity;
    const Game *game = study_game(study);
    StudyPlace place = study_place(game);
    Label labels[POINT_LIMIT];
    Text comment = {0};
    text_printf(text,
                place.siblings > 1 ? "Move %d of %d, variation %d of %d. " : "Move %d of %d. ",
                place.number, place.last, place.variation, place.siblings);
    if (describe_last_move(game, TENSE_PRESENT, text))
        text_add_char(text, ' ');
    text_printf(text, "%s to play.\n", color_name(game->board.to_move));
    if (game->tree.nodes[game_node(game)].edit_count > 0)
        describe_stones(&game->board, text);
    notes_get_labels(game, labels);
    describe_labels(&game->board, labels, text);
    study_add_comment(game, &comment);
    describe_foreign_text(text_string(&comment), text);
    text_free(&comment);
    add_branches(game, text);
    if (study->mode == STUDY_REVIEWING && reviewing_is_at_mistake(study)) {
        review_words_loss(&study->review->review, reviewing_number(study), text);
        text_add_char(text, ' ');
        review_words_reason(&study->review->review, reviewing_number(study), text);
        face_fill(face_of(study), text,
                  " {Press} {show_line} for the lines, or {what_if} and a point.\n");
    } else if (study->mode == STUDY_REVIEWING) {
        add_praise(study, text);
    }
    if (study->mode == STUDY_REVIEWING)
        add_departure(study, text);
}

void study_words_details(const Study *study, Text *text)
{
    Text lines = {0};
    if (study->record->count > 1)
        text_printf(&lines, "Game %zu of %zu. ", study->index + 1, study->record->count);
    describe_rules(study_game(study), &lines);
    text_add(&lines, ".\n");
    for (int i = 0; i < DETAIL_COUNT; i++) {
        Text value = {0};
        notes_get_info(&study_game(study)->tree, detail_at(i)->property, &value);
        /* The rules have added the handicap's points to the komi that was told. */
        bool misleads = strcmp(detail_at(i)->property, "KM") == 0 &&
                        game_white_points(study_game(study)) != study_game(study)->komi;
        if (value.length > 0 && !misleads)
            text_printf(&lines, "%s: %.2000s\n", detail_at(i)->title, value.bytes);
        text_free(&value);
    }
    describe_foreign_text(lines.bytes, text);
    text_free(&lines);
}

void study_words_mistakes(const Study *study, Text *text)
{
    if (!study->review) {
        face_fill(face_of(study), text, "{Press} {review} first.\n");
        return;
    }
    int more = reviewing_count_unlisted(study);
    review_words_report(&study->review->review,
                        study->review->lists_all ? REPORT_ALL : REPORT_MAIN_LESSONS, text);
    if (more > 0)
        face_printf(face_of(study), text,
                    PLURAL(more, "{Press} {more_mistakes} for %d lesser mistake.\n",
                           "{Press} {more_mistakes} for %d lesser mistakes.\n"),
                    more);
}

static void add_analysis(const Study *study, const Report *report, Text *text)
{
    Color color = study_game(study)->board.to_move;
    Text valuation = {0};
    add_valuation(study, &valuation);
    if (valuation.length > 0)
        text_printf(text, "The last move:%s\n", valuation.bytes);
    text_free(&valuation);
    for (int i = 0; i < min_int(report->count, CANDIDATES_SHOWN); i++) {
        const Candidate *candidate = &report->candidates[i];
        text_printf(text, i == 0 ? "Best is %s: " : "Then %s: ", point_name(candidate->move).text);
        if (analyst_counts_points(&study->analyst))
            text_printf(text, "%s leads by %.1f, ",
                        color_name(candidate->lead >= 0 ? color : opponent(color)),
                        fabs((double)candidate->lead));
        text_printf(text,
                    PLURAL(candidate->visits, "%s's chance is %.0f%%, %d visit. Line: ",
                           "%s's chance is %.0f%%, %d visits. Line: "),
                    color_name(color), 100.0 * candidate->chance, candidate->visits);
        add_moves(color, candidate->line.moves, candidate->line.count, text);
        text_add_char(text, '\n');
    }
}

static void narrate_guessing(const Study *study, Text *text)
{
    add_guess_prompt(study, text);
    text_add_char(text, '\n');
    if (study->guessing.asked > 0)
        add_score(&study->guessing, text);
}

void study_narrate_changes(Study *study)
{
    Messages *messages = study_messages(study);
    Text *text = messages_narration(messages);
    const Report *report = study_shown_report(study);
    if (messages->quiet || study->guessing.valuing)
        return;
    Told old = study->told;
    Told now = {.revision = study->activity.revision,
                .game = study->index + 1,
                .guessing = study->mode == STUDY_GUESSING ? study->guessing.color : EMPTY,
                .line = study->line.kind,
                .step = study->line.shown,
                .explored = explorer_has_work(study) ? 0 : study->explorer.serial,
                .analysed = report && study->live.finished,
                .reviewed = study->review && study->review->review.done,
                .solved = study->solving.solved,
                .answered = study->what_if.state == WHAT_IF_ANSWERED};
    bool moved = now.revision != old.revision || now.guessing != old.guessing ||
                 (now.line == LINE_NONE && old.line != LINE_NONE);
    study->told = now;
    if (now.game != old.game)
        study_words_details(study, text);
    if (now.reviewed && !old.reviewed)
        study_words_mistakes(study, text);
    if (moved && now.guessing == EMPTY)
        study_narrate(&study->activity, text);
    else if (moved)
        narrate_guessing(study, text);
    if (now.explored != 0 && (moved || now.explored != old.explored))
        explorer_narrate(study, text);
    if (now.analysed && (moved || !old.analysed))
        add_analysis(study, report, text);
    if (now.answered && !old.answered) {
        add_verdict(study, text);
        face_fill(face_of(study), text,
                  " {Press} {show_line} to step through that, or {stop} to go back.\n");
    }
    if (now.solved && !old.solved) {
        solution_describe(&study->solving.solution, text);
        text_add_char(text, '\n');
    }
    if (now.line != LINE_NONE && now.line != old.line) {
        text_add(text, now.line == LINE_REFUTATION ? "What the mistake allows: " : "The line: ");
        shown_line_describe(&study->line, 0, study->line.count, text);
        face_fill(face_of(study), text, "\n" SHOWN_LINE_HOW_TO_STEP "\n");
    } else if (now.line != LINE_NONE && now.step != old.step) {
        shown_line_describe_step(&study->line, text);
        text_add_char(text, '\n');
    }
}

void study_words_leads(const LeadCurve *curve, Text *text)
{
    enum { MOST_TOLD = 10 };
    if (curve->count == 0) {
        text_printf(text, "The lead is followed in a line of 10 to %d moves.\n", CURVE_MOVE_LIMIT);
        return;
    }
    for (int i = 1; i <= MOST_TOLD; i++) {
        int number = i * (curve->count - 1) / MOST_TOLD;
        float lead = curve->points[number].lead;
        if (curve->in_points)
            text_printf(text, i == 1 ? "After move %d, %s leads by about %.0f" : "; %d: %s by %.0f",
                        number, color_name(lead > 0 ? BLACK : WHITE), fabs((double)lead));
        else
            text_printf(text, i == 1 ? "After move %d, Black's chance is %.0f%%" : "; %d: %.0f%%",
                        number, EVEN_CHANCE + (double)lead);
    }
    text_add(text, ".\n");
}
