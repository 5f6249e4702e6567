#include "play/gtp_script.h"

void gtp_script_add_move(Text *script, Color color, Point move)
{
    text_printf(script, "play %c %s\n", color == BLACK ? 'b' : 'w', point_name(move).text);
}

/* The name that kgs-rules has for exactly these rules, or NULL. */
static const char *kgs_name(Rules rules)
{
    if (rules.ko != rules_of(rules.set).ko)
        return NULL;
    switch (rules.set) {
    case RULES_CHINESE:
        return "chinese";
    case RULES_JAPANESE:
    case RULES_KOREAN:
        return "japanese";
    case RULES_AGA:
        return "aga";
    case RULES_NEW_ZEALAND:
        return "new_zealand";
    default:
        return NULL;
    }
}

void gtp_script_add_json_rules(Text *script, Rules rules, bool compensates)
{
    static const char *const kos[] = {
        [KO_SIMPLE] = "SIMPLE", [KO_POSITIONAL] = "POSITIONAL", [KO_SITUATIONAL] = "SITUATIONAL"};
    static const char *const bonuses[] = {"0", "N-1", "N"};
    bool area = rules.scoring == SCORING_AREA;
    text_printf(script,
                "{\"ko\":\"%s\",\"scoring\":\"%s\",\"suicide\":%s,\"tax\":\"%s\","
                "\"whiteHandicapBonus\":\"%s\",\"friendlyPassOk\":%s}",
                kos[rules.ko], area ? "AREA" : "TERRITORY", rules.suicide ? "true" : "false",
                area ? "NONE" : "SEKI",
                bonuses[compensates ? rules_handicap_points(rules.set, 2) : 0],
                rules_count_every_stone(rules) ? "false" : "true");
}

static void add_rules(Text *script, Rules rules, bool compensates)
{
    const char *name = kgs_name(rules);
    if (name)
        text_printf(script, "?kgs-rules %s\n", name);
    text_add(script, "?kata-set-rules ");
    gtp_script_add_json_rules(script, rules, compensates);
    text_add_char(script, '\n');
}

/* GTP has no setup stones, so they are played. A handicap is first offered as one, unless the
 * engine cannot be told what these rules give for it. Then those points are in the komi. */
static void add_setup(Text *script, const Game *game, const Board *board)
{
    bool is_handicap = game->handicap == board->size * board->size - board->empty_count &&
                       game->handicap > 0 && board->to_move == WHITE && kgs_name(game->rules);
    add_rules(script, game->rules, is_handicap);
    text_printf(script, "komi %g\n", is_handicap ? game->komi : game_white_points(game));
    if (is_handicap) {
        text_add(script, "?set_free_handicap");
        FOR_EACH_POINT (point, board->size)
            if (board_at(board, point) != EMPTY)
                text_printf(script, " %s", point_name(point).text);
        text_add_char(script, '\n');
    }
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) != EMPTY) {
            text_add(script, is_handicap ? "?" : "");
            gtp_script_add_move(script, board_at(board, point), point);
        }
    }
}

/* The last step of the line that sets stones up. */
static size_t last_setup(const Game *game)
{
    size_t start = game->length - 1;
    while (start > 0 && game->tree.nodes[game->line[start].node].edit_count == 0)
        start--;
    return start;
}

void gtp_script_add_game(Text *script, const Game *game)
{
    size_t start = last_setup(game);
    Game earlier;
    game_copy_line(&earlier, game);
    game_go_to(&earlier, earlier.line[start].node);
    text_printf(script, "boardsize %d\nclear_board\n", game->board.size);
    add_setup(script, game, &earlier.board);
    game_free(&earlier);
    for (size_t i = start + 1; i < game->length; i++) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        if (node->mover != EMPTY)
            gtp_script_add_move(script, (Color)node->mover, node->point);
    }
}
