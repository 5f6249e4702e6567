/* The GTP commands that set up, change and describe the board. */
#include "gtp/server.h"

#include "base/numbers.h"
#include "base/parse.h"
#include "engine/patterns/prior.h"
#include "record/reader.h"
#include "record/sgf.h"
#include "record/terms.h"
#include "rules/diagram.h"
#include "storage/record_file.h"

#include <ctype.h>
#include <string.h>

bool gtp_boardsize(GtpServer *server)
{
    int size = 0;
    if (!parse_int(server->arguments[0], INT32_MIN, INT32_MAX, &size))
        return refuse(server, SYNTAX_ERROR);
    if (size < BOARD_MIN || size > BOARD_MAX)
        return refuse(server, "unacceptable size");
    server_clear(server, size);
    return true;
}

bool gtp_clear_board(GtpServer *server)
{
    server_clear(server, server->game.board.size);
    return true;
}

bool gtp_komi(GtpServer *server)
{
    return parse_decimal(server->arguments[0], -1e6, 1e6, &server->game.komi) ||
           refuse(server, SYNTAX_ERROR);
}

bool gtp_get_komi(GtpServer *server)
{
    text_printf(&server->reply, "%g", server->game.komi);
    return true;
}

/* A well-formed vertex that is off this board gives NO_POINT. */
static bool read_move(GtpServer *server, Color *color, Point *point)
{
    const char *vertex = server->arguments[1];
    int row = 0;
    *color = color_parse(server->arguments[0]);
    *point = point_parse(vertex, server->game.board.size);
    bool well_formed = isalpha((unsigned char)vertex[0]) && !strchr("iI", vertex[0]) &&
                       parse_int(vertex + 1, 1, 25, &row);
    return (*color != EMPTY && (*point != NO_POINT || well_formed)) || refuse(server, SYNTAX_ERROR);
}

static bool is_legal(const Game *game, Color color, Point point)
{
    return point != NO_POINT && game_check(game, color, point).legality == MOVE_LEGAL;
}

bool gtp_play(GtpServer *server)
{
    Color color = EMPTY;
    Point point = NO_POINT;
    if (!read_move(server, &color, &point))
        return false;
    /* Bridges to servers do not say which rules a game has, and two boards must not differ. So a
     * move is refused only if no rules allow it. */
    Game lenient = server->game;
    lenient.rules.ko = KO_SIMPLE;
    lenient.rules.suicide = true;
    if (!is_legal(&lenient, color, point))
        return refuse(server, "illegal move");
    server_play(server, color, point);
    return true;
}

bool gtp_is_legal(GtpServer *server)
{
    Color color = EMPTY;
    Point point = NO_POINT;
    if (!read_move(server, &color, &point))
        return false;
    text_add(&server->reply, is_legal(&server->game, color, point) ? "1" : "0");
    return true;
}

bool gtp_undo(GtpServer *server)
{
    Game *game = &server->game;
    if (game->tree.nodes[game_node(game)].mover == EMPTY)
        return refuse(server, "cannot undo");
    server_take_back(server);
    return true;
}

bool gtp_showboard(GtpServer *server)
{
    const Board *board = &server->game.board;
    text_add_char(&server->reply, '\n');
    diagram_write(board, NULL, &server->reply);
    text_printf(&server->reply, "Captures: Black %d, White %d", board->captures[BLACK],
                board->captures[WHITE]);
    return true;
}

bool gtp_loadsgf(GtpServer *server)
{
    int before = INT32_MAX;
    if (server->count > 1 && !parse_int(server->arguments[1], 0, INT32_MAX, &before))
        return refuse(server, SYNTAX_ERROR);
    Game loaded;
    Error warning;
    Error error = {"standard input carries the commands"};
    Record record = {0};
    bool ok = strcmp(server->arguments[0], "-") != 0 &&
              record_open(&record, server->arguments[0], server->encoding, &error) &&
              record_load(&record, 0, &loaded, &warning, &error);
    record_free(&record);
    if (!ok) {
        fail_in(&error, "cannot load file");
        return refuse(server, error.text);
    }
    game_advance(&loaded, before - 1);
    setup_overrule(&server->setup, &loaded.rules);

    server_clear(server, loaded.board.size);
    game_free(&server->game);
    game_copy_line(&server->game, &loaded);
    game_free(&loaded);
    server->handicap_is_stated = true;
    return true;
}

bool gtp_printsgf(GtpServer *server)
{
    Game game;
    Text sgf = {0};
    Error error;
    game_copy_line(&game, &server->game);
    terms_write(&game);
    sgf_write(&game, &sgf);
    game_free(&game);
    bool replies = server->count == 0 || strcmp(server->arguments[0], "-") == 0;
    bool ok =
        replies ||
        record_file_save_text(server->arguments[0], &sgf, FILE_REPLACE, &error) == SAVE_DONE ||
        refuse(server, error.text);
    /* An empty line would end the reply. */
    for (const char *at = sgf.bytes; replies && *at; at++)
        if (*at != '\n')
            text_add_char(&server->reply, *at);
    text_free(&sgf);
    return ok;
}

bool gtp_list_stones(GtpServer *server)
{
    const Board *board = &server->game.board;
    Color color = color_parse(server->arguments[0]);
    if (color == EMPTY)
        return refuse(server, SYNTAX_ERROR);
    for (int row = board->size - 1; row >= 0; row--)
        for (int column = 0; column < board->size; column++)
            if (board_at(board, point_at(column, row)) == color)
                reply_point(server, point_at(column, row));
    return true;
}

bool gtp_captures(GtpServer *server)
{
    Color color = color_parse(server->arguments[0]);
    if (color == EMPTY)
        return refuse(server, SYNTAX_ERROR);
    text_printf(&server->reply, "%d", server->game.board.captures[color]);
    return true;
}

static bool is_empty(const GtpServer *server)
{
    const Board *board = &server->game.board;
    return board->empty_count == board->size * board->size;
}

static bool read_handicap(GtpServer *server, int most, int *count)
{
    if (!parse_int(server->arguments[0], INT32_MIN, INT32_MAX, count))
        return refuse(server, SYNTAX_ERROR);
    if (*count < 2 || *count > most)
        return refuse(server, "invalid number of stones");
    return is_empty(server) || refuse(server, "board not empty");
}

static void place_handicap(GtpServer *server, const Point *points, int count)
{
    Rules rules = server->game.rules;
    server_clear(server, server->game.board.size);
    server->game.rules = rules;
    game_place_handicap(&server->game, points, count);
    server->handicap_is_stated = true;
}

static void place_and_list(GtpServer *server, const Point *points, int count)
{
    place_handicap(server, points, count);
    for (int i = 0; i < count; i++)
        reply_point(server, points[i]);
}

bool gtp_fixed_handicap(GtpServer *server)
{
    int size = server->game.board.size;
    int count = 0;
    Point points[HANDICAP_MAX];
    if (!read_handicap(server, handicap_fixed_limit(size), &count))
        return false;
    handicap_points(size, count, points);
    place_and_list(server, points, count);
    return true;
}

/* The star points first, and then wherever the priors point. The specification lets an engine place
 * fewer stones than asked, which happens here when only eyes are left. */
bool gtp_place_free_handicap(GtpServer *server)
{
    Board board = server->game.board;
    int wanted = 0;
    if (!read_handicap(server, board.size * board.size - 1, &wanted))
        return false;
    Point points[AREA_MAX];
    int count = min_int(wanted, handicap_fixed_limit(board.size));
    handicap_points(board.size, count, points);
    for (int i = 0; i < count; i++)
        board_play(&board, BLACK, points[i]);
    for (; count < wanted; count++) {
        WeightedMoves candidates;
        board_play(&board, BLACK, PASS);
        board_play(&board, WHITE, PASS);
        prior_list(&server->computer->models->patterns, &board, false, &candidates);
        if (candidates.count == 0)
            break;
        weighted_moves_rank(&candidates, 1);
        points[count] = candidates.list[0].move;
        board_play(&board, BLACK, points[count]);
    }
    place_and_list(server, points, count);
    return true;
}

bool gtp_set_free_handicap(GtpServer *server)
{
    int size = server->game.board.size;
    if (!is_empty(server))
        return refuse(server, "board not empty");
    if (server->count < 2 || server->count >= size * size)
        return refuse(server, "bad vertex list");
    Point points[AREA_MAX];
    PointSet taken = {0};
    for (int i = 0; i < server->count; i++) {
        points[i] = point_parse(server->arguments[i], size);
        if (points[i] <= PASS || taken.has[points[i]])
            return refuse(server, "bad vertex list");
        taken.has[points[i]] = true;
    }
    place_handicap(server, points, server->count);
    return true;
}
