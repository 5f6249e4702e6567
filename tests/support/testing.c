#include "support/testing.h"

#include "rules/diagram.h"

void check_contains(const char *text, const char *part, bool expected, const char *file, int line)
{
    if ((text && strstr(text, part)) == expected)
        return;
    fprintf(stderr, "\"%s\" should%s be in:\n%s\n", part, expected ? "" : " not", text ? text : "");
    _fail(file, line);
}

Point at(const char *name)
{
    Point point = point_parse(name, BOARD_MAX);
    assert_int_not_equal(point, NO_POINT);
    return point;
}

Board board_of(const char *diagram, Color to_move, PointSet *dead)
{
    Board board;
    assert_true(diagram_read(&board, dead, diagram));
    board.to_move = to_move;
    return board;
}

void game_of(Game *game, const char *diagram, Color to_move, RuleSet rules)
{
    Board board = board_of(diagram, to_move, NULL);
    game_init(game, board.size, rules_of(rules), 0.5);
    game_arrange(game, &board);
}

void play_moves(Game *game, const char *moves)
{
    char name[8];
    for (int used = 0; sscanf(moves, "%7s%n", name, &used) == 1; moves += used) {
        assert_int_equal(game_check(game, game->board.to_move, at(name)).legality, MOVE_LEGAL);
        game_play(game, game->board.to_move, at(name));
    }
}

Text text_of(const char *string)
{
    return (Text){.bytes = (char *)string, .length = strlen(string)};
}

const Models *models(void)
{
    static Models shared;
    if (!shared.patterns.weights)
        models_init(&shared, tuning_default());
    return &shared;
}

const char corner_at_stake[] = ". . . O X . . . ."
                               ". . . O X . . . ."
                               ". O . O X . X . ."
                               ". . . O X . . . ."
                               ". . . O X X . . ."
                               ". . . O O X . X ."
                               "O O O O O X . . ."
                               "X X X X O X . . ."
                               ". . . X O X . . .";
