#include "session/learn/problem_words.h"

#include "base/folder.h"
#include "base/template.h"
#include "session/common/describe.h"

#include <string.h>

const char *problem_words_name(const Problems *problems)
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
    text_printf(&group, "the %s group at %s", judgement->owner == BLACK ? "black" : "white",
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

void problem_words_text(const Problems *problems, Text *text)
{
    const char *said = text_string(&problems->said);
    if (problems->phase >= PROBLEM_SOLVED)
        text_printf(text, "%s\n", outcome(problems));
    else if (problems->phase <= PROBLEM_HINTING && !strstr(said, " to play"))
        text_printf(text, "%s to play.\n", color_name(problems->problem.color));
    text_add(text, said);
    if (problems->phase >= PROBLEM_SOLVED)
        add_judgement(problems, text);
}

void problem_words_prompt(const Problems *problems, Text *text)
{
    const Messages *messages = activity_messages(&problems->activity);
    if (problems->phase == PROBLEM_SOLVED)
        text_add(text, voiced(messages, "Solved. Enter brings the next problem.",
                              "Type next for another."));
    else if (problems->phase == PROBLEM_FAILED)
        text_add(text, voiced(messages, "Press Enter to try again.", "Type again to try again."));
    else if (problems->phase == PROBLEM_UNDECIDED)
        text_add(text, voiced(messages, "No verdict. Press Enter to try again, or x to go on.",
                              "There is no verdict. Type again, next, or study."));
    else if (problems->phase == PROBLEM_HINTING || problems->phase == PROBLEM_JUDGING)
        text_add(text, "Reading it out...");
    else if (problems->hint != NO_POINT)
        text_printf(text, "Hint: try %s.", point_name(problems->hint).text);
    else if (!messages_narrate(messages) &&
             describe_last_move(&problems->problem.game, TENSE_PAST, text))
        text_add(text, problems->phase == PROBLEM_ASKING ? " Your turn." : "");
}
