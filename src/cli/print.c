/* tengen show and tengen score. */
#include "cli/commands.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "diagram/figure.h"
#include "play/computer.h"
#include "record/notes.h"
#include "record/record.h"
#include "rules/diagram.h"

#include <stdlib.h>

static int load(const Options *options, Game *game)
{
    Error error;
    if (!load_chosen_game(game, options))
        return EXIT_FAILURE;
    int wanted = game_find_shown_number(game, tree_line_end(&game->tree, ROOT), options->move);
    game_advance(game, wanted);
    int moves = game_move_number(game);
    if (options->move != INT32_MAX && moves < wanted) {
        fail(&error,
             PLURAL(moves, "%s: there is no move %d: the game has %d move",
                    "%s: there is no move %d: the game has %d moves"),
             options->file, options->move, moves);
        game_free(game);
        return complain(EXIT_FAILURE, &error);
    }
    const Setup *setup = &options->setup;
    setup_overrule(setup, &game->rules);
    if (setup->given[SETUP_KOMI])
        game->komi = setup->komi - rules_handicap_points(game->rules.set, game->handicap);
    return EXIT_SUCCESS;
}

static void add_info(const Game *game, const char *property, const char *label, Text *out)
{
    Text value = {0};
    if (notes_get_info(&game->tree, property, &value) && value.length > 0) {
        text_printf(out, "%s: ", label);
        utf8_add_printable(out, value.bytes);
        text_add_char(out, '\n');
    }
    text_free(&value);
}

static void add_terms(const Game *game, Text *out)
{
    text_printf(out, "%dx%d, %s rules, komi %g", game->board.size, game->board.size,
                rules_name(game->rules.set), game->komi);
    if (game->handicap > 0)
        text_printf(out, ", handicap %d", game->handicap);
    text_add_char(out, '\n');
}

static void add_marks(const Game *game, Text *out)
{
    Figure figure;
    Text marks = {0};
    figure_start(&figure, game, bounds_whole(game->board.size));
    figure_add_symbols(&figure, game);
    figure_describe_symbols(&figure, &marks);
    if (marks.length > 0)
        text_printf(out, "Marks: %s.\n", marks.bytes);
    text_free(&marks);
    figure_free(&figure);
}

static int finish(Game *game, Text *out)
{
    fputs(text_string(out), stdout);
    text_free(out);
    game_free(game);
    return EXIT_SUCCESS;
}

int command_show(const Options *options)
{
    Game game;
    int status = load(options, &game);
    if (status != EXIT_SUCCESS)
        return status;
    const Board *board = &game.board;
    Text out = {0};
    add_terms(&game, &out);
    add_info(&game, "PB", "Black", &out);
    add_info(&game, "PW", "White", &out);
    add_info(&game, "RE", "Result", &out);
    diagram_write(board, NULL, &out);
    text_printf(&out, "Move %d", game_shown_number(&game));
    if (board->last != NO_POINT)
        text_printf(&out, ": %s %s", color_name(opponent(board->to_move)),
                    point_name(board->last).text);
    text_printf(&out, ". %s to play. Captures: Black %d, White %d.\n", color_name(board->to_move),
                game_prisoners(&game, BLACK), game_prisoners(&game, WHITE));
    add_marks(&game, &out);
    Text comment = {0};
    if (notes_get(&game.tree, game_node(&game), "C", &comment) && comment.length > 0) {
        text_add(&out, "Comment: ");
        utf8_add_printable(&out, comment.bytes);
        text_add_char(&out, '\n');
    }
    text_free(&comment);
    return finish(&game, &out);
}

static void add_dead(const Board *board, const PointSet *dead, Text *out)
{
    text_add(out, "Dead:");
    size_t start = out->length;
    FOR_EACH_POINT (point, board->size)
        if (dead->has[point])
            text_printf(out, " %s", point_name(point).text);
    text_add(out, out->length == start ? " none\n" : "\n");
}

int command_score(const Options *options)
{
    Game game;
    int status = load(options, &game);
    if (status != EXIT_SUCCESS)
        return status;
    Models models;
    models_init(&models, tuning_default());
    Computer *computer = computer_new(&models, options->seed);
    PointSet dead = *computer_settle_game(computer, &game);
    computer_free(computer);

    Score score;
    score_game(&score, &game, &dead);
    Text out = {0};
    add_terms(&game, &out);
    diagram_write(&game.board, &dead, &out);
    add_dead(&game.board, &dead, &out);
    if (score.open)
        text_add(&out, "Some borders are still open; those areas count for nobody.\n");
    score_describe(&score, &out);
    text_add_char(&out, '\n');
    return finish(&game, &out);
}
