/* How many problems the solver answers: problems SECONDS FILE...
 *
 * It sees only the stones. Its answer is right if the file has a right line that begins with it. */
#include "base/clock.h"
#include "base/folder.h"
#include "base/parse.h"
#include "cli/engine.h"
#include "record/reader.h"
#include "teach/problem.h"
#include "teach/tsumego.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int asked, right;
} Count;

static Solution solve(const Models *models, const Board *board, Seconds limit)
{
    Seconds started = clock_now();
    Tsumego *tsumego = tsumego_new(&models->evaluator, board, NO_POINT);
    const Solution *found = NULL;
    while (!found)
        found = tsumego_step(tsumego, (clock_now() - started) / limit);
    Solution solution = *found;
    tsumego_free(tsumego);
    return solution;
}

static bool measure(const Models *models, const char *path, Seconds limit, Count counts[],
                    Error *error)
{
    Record record;
    Game game;
    Problem problem;
    if (!record_open(&record, path, NULL, error))
        return false;
    bool loaded = record_load(&record, 0, &game, error, error);
    record_free(&record);
    if (!loaded)
        return false;
    problem_open(&problem, &game);
    Solution solution = solve(models, &problem.game.board, limit);
    bool right = problem_begins_answer(&problem, solution.moves[0]);
    counts[solution.certainty].asked++;
    counts[solution.certainty].right += right;
    Text words = {0};
    solution_describe(&solution, &words);
    printf("%s %s: %s\n", right ? "right" : "wrong", path_last_part(path), words.bytes);
    fflush(stdout);
    text_free(&words);
    problem_close(&problem);
    return true;
}

int main(int argc, char **argv)
{
    static const char *const names[] = {
        [CERTAINTY_LIKELY] = "likely", [CERTAINTY_KO] = "ko", [CERTAINTY_PROVEN] = "proven"};
    Count counts[CERTAINTY_PROVEN + 1] = {{0}};
    Seconds limit = 0;
    Models models;
    Error error;
    if (argc < 3 || !parse_decimal(argv[1], 0.01, 1000, &limit)) {
        fputs("usage: problems SECONDS FILE...\n", stderr);
        return 2;
    }
    KataGoNetwork network;
    if (!open_network(&network, &(Options){.network = getenv("NETWORK")}, NULL, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    models_init(&models, tuning_default());
    models_use(&models, evaluator_of(&network));
    for (int i = 2; i < argc; i++) {
        if (!measure(&models, argv[i], limit, counts, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
    }
    int right = 0;
    for (int i = 0; i <= CERTAINTY_PROVEN; i++) {
        printf("%s: %d of %d; ", names[i], counts[i].right, counts[i].asked);
        right += counts[i].right;
    }
    printf("all: %d of %d\n", right, argc - 2);
    return EXIT_SUCCESS;
}
