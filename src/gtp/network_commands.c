/* kata-raw-nn: what the network says of the position, with no search, as KataGo prints it. */
#include "gtp/server.h"

#include "base/memory.h"
#include "base/parse.h"

#include <stdlib.h>

typedef struct {
    Color color;
    int first, last; /* symmetries, as KataGo numbers them */
    double optimism;
} RawQuery;

static bool read_query(GtpServer *server, RawQuery *query)
{
    *query = (RawQuery){server->game.board.to_move, 0, SYMMETRIES - 1,
                        server->computer->models->tuning.root_optimism};
    char *const *word = server->arguments;
    char *const *end = word + server->count;
    if (color_parse(*word) != EMPTY)
        query->color = color_parse(*word++);
    if (word < end && parse_int(*word, 0, SYMMETRIES - 1, &query->first))
        query->last = query->first;
    else if (word == end || !same_word(*word, "all"))
        return false;
    word++;
    word += word < end && parse_decimal(*word, 0, 1, &query->optimism);
    return word == end;
}

/* KataGo's first bit flips the rows, and its second the columns. */
static int own_symmetry(int number)
{
    return (number & 1 ? FLIP_ROWS : 0) | (number & 2 ? FLIP_COLUMNS : 0) | (number & TRANSPOSE);
}

static void add_values(Text *reply, const Prediction *prediction, Color color, bool has_forecast)
{
    const Forecast *forecast = &prediction->forecast;
    double sign = -color_sign(color);
    double no_result = forecast->no_result;
    double white = (color == WHITE ? prediction->win : 1 - prediction->win) - no_result / 2;
    double lead = prediction->lead;
    text_printf(reply, "whiteWin %.6f\nwhiteLoss %.6f\nnoResult %.6f\nwhiteLead %.3f\n",
                fmax(white, 0), fmax(1 - white - no_result, 0), no_result, sign * lead);
    text_printf(reply, "whiteScoreSelfplay %.3f\nwhiteScoreSelfplaySq %.3f\nvarTimeLeft %.3f\n",
                sign * (has_forecast ? forecast->score : lead),
                has_forecast ? forecast->score_square : lead * lead,
                forecast->time_left > 0 ? forecast->time_left : -1.0);
    text_printf(reply, "shorttermWinlossError %.3f\nshorttermScoreError %.3f\n",
                forecast->win_error > 0 ? forecast->win_error : -1.0,
                forecast->lead_error > 0 ? forecast->lead_error : -1.0);
}

static void add_policy(GtpServer *server, const Prediction *prediction, Color color)
{
    const int size = server->game.board.size;
    PointSet legal = {.has[PASS] = true};
    FOR_EACH_POINT (point, size)
        legal.has[point] = game_check(&server->game, color, point).legality == MOVE_LEGAL;
    float peak = -INFINITY;
    for (Point point = 0; point < POINT_LIMIT; point++)
        peak = legal.has[point] ? fmaxf(peak, prediction->logits[point]) : peak;
    double chances[POINT_LIMIT];
    double total = 0;
    for (Point point = 0; point < POINT_LIMIT; point++)
        total += chances[point] = legal.has[point] ? expf(prediction->logits[point] - peak) : 0;

    text_add(&server->reply, "policy\n");
    for (int row = size - 1; row >= 0; row--) {
        for (Point point = point_at(0, row); point < point_at(0, row) + size; point++) {
            if (legal.has[point])
                text_printf(&server->reply, "%8.6f ", chances[point] / total);
            else
                text_add(&server->reply, "    NAN ");
        }
        text_add_char(&server->reply, '\n');
    }
    text_printf(&server->reply, "policyPass %8.6f \n", chances[PASS] / total);
}

static void add_ownership(Text *reply, const Prediction *prediction, Color color, int size)
{
    text_add(reply, "whiteOwnership");
    for (int row = size - 1; row >= 0; row--) {
        text_add_char(reply, '\n');
        for (int column = 0; column < size; column++)
            text_printf(reply, "%9.7f ",
                        (double)prediction->ownership[point_at(column, row)] * -color_sign(color));
    }
}

bool gtp_kata_raw_nn(GtpServer *server)
{
    RawQuery query;
    if (!read_query(server, &query))
        return refuse(
            server, SYNTAX_ERROR
            ": it takes a symmetry from 0 to 7 or all, and perhaps an optimism from 0 to 1");
    const Evaluator *evaluator = &server->computer->models->evaluator;
    Position position;
    EvaluatorInput input;
    position_from_game(&position, &server->game, query.color);
    position_to_input(&position, &input);
    input.optimism = (float)query.optimism;
    Batch *batch = memory_new(1, sizeof *batch);
    for (int symmetry = query.first; symmetry <= query.last; symmetry++) {
        batch_reset(batch, evaluator);
        batch_add(batch, &input, own_symmetry(symmetry));
        while (!batch_step(batch))
            continue;
        const Prediction *prediction = &batch->entries[0].prediction;
        text_printf(&server->reply, "%ssymmetry %d\n", symmetry > query.first ? "\n" : "",
                    symmetry);
        add_values(&server->reply, prediction, query.color, evaluator->name != NULL);
        add_policy(server, prediction, query.color);
        add_ownership(&server->reply, prediction, query.color, input.board.size);
    }
    batch_free(batch);
    free(batch);
    return true;
}
