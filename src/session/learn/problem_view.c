#include "session/learn/problem_view.h"

#include "base/folder.h"
#include "base/template.h"
#include "session/common/describe.h"

#include <string.h>

const char *problem_file_name(const Problems *problems)
{
    return path_last_part(problem_set_record(&problems->set, problems->current)->name);
}

static void add_judgement(const Problems *problems, Text *text)
{
    /* For the opponent's group, and for the learner's own. */
    static const char *const sentences[VERDICT_FAILS + 1][2] = {
        [VERDICT_LIKELY_WORKS] = {"{group} probably dies, but that is not proven.",
                                  "{group} probably lives, but that is not proven."},
        [VERDICT_LIKELY_FAILS] = {"{group} seems to survive.", "{group} seems to die."},
        [VERDICT_KO] = {"It comes to a ko for {group}, and the solver finds no surer way.",
                        "It comes to a ko for {group}, and the solver finds no surer way."},
        [VERDICT_NEEDLESS] = {"{group} is dead.", "{group} is safe."},
        [VERDICT_WORKS] = {"{group} cannot escape capture.", "{group} cannot be captured."},
        [VERDICT_BEST_KO] = {"It comes to a ko, as there is no sure way to kill {group}.",
                             "It comes to a ko, as there is no sure way to save {group}."},
        [VERDICT_ONLY_KO] = {"That is only a ko, and there is a sure way to kill {group}.",
                             "That is only a ko, and there is a sure way to save {group}."},
        [VERDICT_FAILS] = {"{group} survives.", "{group} dies."},
    };
    const Judgement *judgement = &problems->judgement;
    const char *sentence =
        sentences[judgement->verdict][judgement->owner == problems->problem.color];
    if (!sentence)
        return;
    Text group = {0};
    text_printf(&group,
                judgement->owner == BLACK ? "the black group at %s" : "the white group at %s",
                point_name(judgement->target).text);
    template_fill(text, sentence, &(Filling){"group", group.bytes}, 1);
    text_add_char(text, '\n');
    text_free(&group);
}

static const char *outcome(const Problems *problems)
{
    bool strays = problems->unlisted && problem_has_answers(&problems->problem);
    if (problems->phase == PROBLEM_SOLVED)
        return strays ? "Right! That move is not among this problem's answers, but it works."
                      : "Right!";
    if (problems->phase == PROBLEM_FAILED)
        return strays ? "Not quite. That move is not among this problem's answers." : "Not quite.";
    if (problems->problem.end == problems->problem.start + 1)
        return "This file gives no answer.";
    if (problems->unlisted)
        return strays ? "That move is not among this problem's answers."
                      : "The file does not have that move.";
    return "That is the file's line, and it does not mark it as right or wrong.";
}

/* The question or the outcome, and the problem's own comments. */
static void add_text(const Problems *problems, Text *text)
{
    const char *said = text_string(&problems->said);
    if (problems_have_outcome(problems))
        text_printf(text, "%s\n", outcome(problems));
    else if (problems_await_move(problems) && !strstr(said, " to play"))
        text_printf(text, "%s to play.\n", color_name(problems->problem.color));
    text_add(text, said);
    if (problems_have_outcome(problems))
        add_judgement(problems, text);
}

/* In narration the last move has been told already. */
static void add_prompt(const Problems *problems, bool narrating, Text *text)
{
    const Face *face = activity_face(&problems->activity);
    if (problems->phase == PROBLEM_SOLVED)
        face_fill(face, text,
                  narrating ? "{Press} {go_on} for another."
                            : "Solved. {go_on} brings the next problem.");
    else if (problems->phase == PROBLEM_FAILED)
        face_fill(face, text, "{Press} {retry} to try again.");
    else if (problems->phase == PROBLEM_UNDECIDED)
        face_fill(face, text,
                  narrating ? "There is no verdict. {Press} {retry}, {skip}, or {study_problem}."
                            : "No verdict. {Press} {retry} to try again, or {skip} to go on.");
    else if (problems->phase == PROBLEM_HINTING || problems->phase == PROBLEM_JUDGING)
        text_add(text, "Reading it out...");
    else if (problems->hint != NO_POINT)
        text_printf(text, "Hint: try %s.", point_name(problems->hint).text);
    else if (!narrating && describe_last_move(&problems->problem.game, TENSE_PAST, text))
        text_add(text, problems->phase == PROBLEM_ASKING ? " Your turn." : "");
}

void problem_add_contexts(const Activity *activity, Contexts *contexts)
{
    const Problems *problems = (const Problems *)activity;
    bool *has = contexts->has;
    has[TASK_UNLETTERED] = true;
    has[TASK_ASKING] = has[TASK_PASSABLE] = problems_await_move(problems);
    has[TASK_SOLVED] = problems->phase == PROBLEM_SOLVED;
    has[TASK_FAILED] = problems_have_outcome(problems) && !has[TASK_SOLVED];
    has[TASK_REPEATABLE] = !has[TASK_ASKING] && !has[TASK_FAILED];
    has[TASK_SKIPPABLE] = !has[TASK_SOLVED];
    has[WITH_EARLIER_TASK] = problems->set.count > 1;
}

void problem_view_board(const Activity *activity, BoardView *board)
{
    const Problems *problems = (const Problems *)activity;
    notes_get_labels(activity->game, board->labels);
    board->labels[problems->hint] = (Label){"?"};
    board->cursor = problems_await_move(problems) ? activity->cursor : NO_POINT;
    board->previews = board->coordinates = true;
    board->numbers = false;
}

void problem_view_page(const Activity *activity, PageView *page)
{
    const Problems *problems = (const Problems *)activity;
    text_printf(&page->title, "Problem %zu of %zu", problems->current + 1, problems->set.count);
    text_printf(&page->subtitle,
                problems->set.entries[problems->current].solved ? "%zu solved, this one too"
                                                                : "%zu solved",
                problem_set_count_solved(&problems->set));
    text_add(&page->source, problem_file_name(problems));
    add_text(problems, &page->text);
    add_prompt(problems, false, &page->prompt);
}

void problem_narrate(Activity *activity, Text *text)
{
    const Problems *problems = (const Problems *)activity;
    Text lines = {0};
    Label labels[POINT_LIMIT];
    add_text(problems, &lines);
    text_add_char(&lines, '\n');
    add_prompt(problems, true, &lines);
    notes_get_labels(activity->game, labels);
    describe_labels(&activity->game->board, labels, text);
    describe_foreign_text(lines.bytes, text);
    text_free(&lines);
}
