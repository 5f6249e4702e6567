/* How the judge of problems agrees with their authors: judging FILE...
 *
 * It is not shown the marks, and judges each move that the file lists in answer to a position of a
 * right line. */
#include "base/folder.h"
#include "base/memory.h"
#include "record/reader.h"
#include "teach/problem_judge.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum { CALLED_RIGHT, CALLED_WRONG, NOT_CALLED } Call;

typedef struct {
    int calls[2][NOT_CALLED + 1]; /* by whether the author marks the move right */
} Tally;

static Call call_move(ProblemJudge *judge, Game *game, NodeId node)
{
    game_go_to(game, game->tree.nodes[node].parent);
    Board before = game->board;
    game_enter(game, node);
    problem_judge_ask(judge, &before, &game->board, false);
    const Judgement *judgement = NULL;
    while (!judgement)
        judgement = problem_judge_step(judge);
    return judgement->verdict == VERDICT_WORKS || judgement->verdict == VERDICT_BEST_KO
               ? CALLED_RIGHT
           : judgement->verdict >= VERDICT_ONLY_KO ? CALLED_WRONG
                                                   : NOT_CALLED;
}

static void measure(const Models *models, const char *path, Problem *problem, Tally *tally)
{
    const Tree *tree = &problem->game.tree;
    Problem unmarked = *problem;
    unmarked.marks = memory_new(tree->count, 1);
    ProblemJudge *judge = problem_judge_new(models, &unmarked);
    for (NodeId id = problem->start + 1; id < problem->end; id++) {
        const Node *node = &tree->nodes[id];
        if (node->mover != problem->color || !problem_leads_right(problem, node->parent) ||
            problem_is_solved_at(problem, node->parent))
            continue;
        bool right = problem_leads_right(problem, id);
        Call call = call_move(judge, &problem->game, id);
        tally->calls[right][call]++;
        if (call == (right ? CALLED_WRONG : CALLED_RIGHT))
            printf("%s: move %d at %s is called %s\n", path_last_part(path),
                   game_move_number(&problem->game), point_name(node->point).text,
                   right ? "wrong" : "right");
    }
    problem_judge_free(judge);
    free(unmarked.marks);
}

int main(int argc, char **argv)
{
    Models models;
    Tally tally = {0};
    models_init(&models, tuning_default());
    for (int i = 1; i < argc; i++) {
        Record record;
        Game game;
        Problem problem;
        Error error;
        if (!record_open(&record, argv[i], NULL, &error) ||
            !record_load(&record, 0, &game, &error, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
        problem_open(&problem, &game);
        measure(&models, argv[i], &problem, &tally);
        problem_close(&problem);
        record_free(&record);
    }
    for (int right = 1; right >= 0; right--)
        printf("%s moves: %d called right, %d called wrong, %d not called\n",
               right ? "marked" : "other", tally.calls[right][CALLED_RIGHT],
               tally.calls[right][CALLED_WRONG], tally.calls[right][NOT_CALLED]);
    return EXIT_SUCCESS;
}
