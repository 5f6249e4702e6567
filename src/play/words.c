#include "play/words.h"

#include "base/memory.h"

void words_count(int count, const char *one, const char *many, Text *text)
{
    static const char *const numbers[] = {"no",  "one",   "two",   "three", "four", "five",
                                          "six", "seven", "eight", "nine",  "ten"};
    if (count < (int)COUNT_OF(numbers))
        text_add(text, numbers[count]);
    else
        text_printf(text, "%d", count);
    text_printf(text, " %s", count == 1 ? one : many);
}

void words_last_move(const Game *game, Text *text)
{
    const Node *node = &game->tree.nodes[game_node(game)];
    int captured = game->line[game->length - 1].captured;
    if (node->mover == EMPTY)
        return;
    text_add(text, color_name((Color)node->mover));
    if (node->point == PASS)
        text_add(text, " passes");
    else
        text_printf(text, " plays %s", point_name(node->point).text);
    if (captured > 0) {
        text_add(text, " and captures ");
        words_count(captured, "stone", "stones", text);
    }
    text_add_char(text, '.');
}

void words_terms(const Match *match, Text *text)
{
    const Game *game = &match->game;
    text_printf(text, "%dx%d, %s rules, komi %g", game->board.size, game->board.size,
                rules_name(game->rules.set), game_white_points(game));
    if (game->handicap > 0)
        text_printf(text, ", handicap %d", game->handicap);
    if (time_is_limited(match->setup.time)) {
        text_add(text, ", time ");
        time_limit_add(match->setup.time, text);
    }
}
