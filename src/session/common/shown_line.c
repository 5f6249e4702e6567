#include "session/common/shown_line.h"

#include "session/common/describe.h"

#include <stdio.h>

void shown_line_start(ShownLine *line, LineKind kind, const Board *start, const Point *moves,
                      int count)
{
    Board board = *start;
    *line = (ShownLine){.kind = kind, .start = *start};
    for (int i = 0; i < count && (moves[i] == PASS || board_at(&board, moves[i]) == EMPTY); i++) {
        board_play(&board, board.to_move, moves[i]);
        line->moves[line->count++] = moves[i];
    }
    line->shown = line->count > 0;
}

void shown_line_view(const ShownLine *line, BoardView *view)
{
    Game *game = &view->line;
    Label *labels = view->labels;
    game_init(game, line->start.size, view->game->rules, 0);
    view->game = game;
    view->previews = view->numbers = view->liberties = false;
    game_arrange(game, &line->start);
    for (int i = 0; i < line->shown; i++) {
        game_play(game, game->board.to_move, line->moves[i]);
        snprintf(labels[line->moves[i]].text, sizeof(Label), "%d", i + 1);
    }
    FOR_EACH_POINT (point, game->board.size)
        if (board_at(&game->board, point) == EMPTY)
            labels[point] = (Label){""};
}

void shown_line_describe(const ShownLine *line, int first, int end, Text *text)
{
    Board board = line->start;
    for (int i = 0; i < end; i++) {
        Color color = board.to_move;
        int captured = board_play(&board, color, line->moves[i]);
        text_add(text, i > first ? " " : "");
        if (i >= first)
            describe_move(color, line->moves[i], captured, TENSE_PRESENT, text);
    }
}

void shown_line_describe_step(const ShownLine *line, Text *text)
{
    text_printf(text, "%d of %d: ", line->shown, line->count);
    shown_line_describe(line, line->shown - 1, line->shown, text);
}

Board shown_line_board(const ShownLine *line)
{
    Board board = line->start;
    for (int i = 0; i < line->shown; i++)
        board_play(&board, board.to_move, line->moves[i]);
    return board;
}
