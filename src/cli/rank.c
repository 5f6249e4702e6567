/* tengen rank. */
#include "cli/commands.h"

#include "base/utf8.h"
#include "cli/visit.h"
#include "engine/rank_estimate.h"

typedef struct {
    Models models;
    RankEvidence evidence; /* of the options' player */
} Ranking;

static void print_guess(RankGuess guess, const char *who)
{
    Text line = {0};
    rank_guess_describe(guess, who, &line);
    puts(line.bytes);
    text_free(&line);
}

static VisitResult rank_game(void *context, const GameVisit *visit, Error *error)
{
    (void)error;
    Ranking *ranking = context;
    visit_print_heading(visit, stdout);
    game_advance(visit->game, MOST_JUDGED_MOVES);
    RankEstimate *estimate = rank_estimate_new(&ranking->models, visit->game);
    while (!rank_estimate_step(estimate))
        continue;
    for (Color color = BLACK; color <= WHITE; color++) {
        RankEvidence evidence = rank_estimate_evidence(estimate, color);
        if (visit->player == color)
            rank_evidence_add(&ranking->evidence, evidence);
        if (visit->player != opponent(color))
            print_guess(rank_guess(evidence, visit->game->board.size), color_name(color));
    }
    rank_estimate_free(estimate);
    return VISIT_DONE;
}

int command_rank(const Options *options)
{
    Ranking ranking = {0};
    models_init(&ranking.models, tuning_default());
    int status = visit_games(options, &(GameVisitor){.visit = rank_game, .context = &ranking});
    if (ranking.evidence.games > 1) {
        Text who = {0};
        text_printf(&who, "From %d games together, ", ranking.evidence.games);
        utf8_add_printable(&who, options->player);
        print_guess(rank_guess(ranking.evidence, RANK_ESTIMATE_SIZE), who.bytes);
        text_free(&who);
    }
    return status;
}
