/* The GTP commands that set up, change and describe the board. */
#include "gtp/server.h"

#include "base/numbers.h"
#include "base/parse.h"
#include "engine/patterns/prior.h"
#include "record/record.h"
#include "rules/diagram.h"

#include <ctype.h>
#include <string.h>

void session_clear(Session *session, int size)
{
    double komi = session->game.komi;
    game_free(&session->game);
    game_init(&session->game, size, setup_rules(&session->setup), komi);
    computer_forget(session->computer);
    session->judge.done = false;
    timekeeper_restart(&session->clocks[BLACK]);
    timekeeper_restart(&session->clocks[WHITE]);
}

bool gtp_boardsize(Session *session)
{
    int size = 0;
    if (!parse_int(session->arguments[0], INT32_MIN, INT32_MAX, &size))
        return refuse(session, SYNTAX_ERROR);
    if (size < BOARD_MIN || size > BOARD_MAX)
        return refuse(session, "unacceptable size");
    session_clear(session, size);
    return true;
}

bool gtp_clear_board(Session *session)
{
    session_clear(session, session->game.board.size);
    return true;
}

bool gtp_komi(Session *session)
{
    return parse_decimal(session->arguments[0], -1e6, 1e6, &session->game.komi) ||
           refuse(session, SYNTAX_ERROR);
}

bool gtp_get_komi(Session *session)
{
    text_printf(&session->reply, "%g", session->game.komi);
    return true;
}

/* A well-formed vertex that is off this board gives NO_POINT. */
static bool read_move(Session *session, Color *color, Point *point)
{
    const char *vertex = session->arguments[1];
    int row = 0;
    *color = color_parse(session->arguments[0]);
    *point = point_parse(vertex, session->game.board.size);
    bool well_formed = isalpha((unsigned char)vertex[0]) && !strchr("iI", vertex[0]) &&
                       parse_int(vertex + 1, 1, 25, &row);
    return (*color != EMPTY && (*point != NO_POINT || well_formed)) ||
           refuse(session, SYNTAX_ERROR);
}

static bool is_legal(const Session *session, Color color, Point point)
{
    return point != NO_POINT && game_check(&session->game, color, point).legality == MOVE_LEGAL;
}

bool gtp_play(Session *session)
{
    Color color = EMPTY;
    Point point = NO_POINT;
    if (!read_move(session, &color, &point))
        return false;
    if (!is_legal(session, color, point))
        return refuse(session, "illegal move");
    game_play(&session->game, color, point);
    return true;
}

bool gtp_is_legal(Session *session)
{
    Color color = EMPTY;
    Point point = NO_POINT;
    if (!read_move(session, &color, &point))
        return false;
    text_add(&session->reply, is_legal(session, color, point) ? "1" : "0");
    return true;
}

bool gtp_undo(Session *session)
{
    Game *game = &session->game;
    if (game->tree.nodes[game_node(game)].mover == EMPTY)
        return refuse(session, "cannot undo");
    game_take_back(game);
    return true;
}

bool gtp_showboard(Session *session)
{
    const Board *board = &session->game.board;
    text_add_char(&session->reply, '\n');
    diagram_write(board, NULL, &session->reply);
    text_printf(&session->reply, "Captures: Black %d, White %d", board->captures[BLACK],
                board->captures[WHITE]);
    return true;
}

bool gtp_loadsgf(Session *session)
{
    int before = INT32_MAX;
    if (session->count > 1 && !parse_int(session->arguments[1], 0, INT32_MAX, &before))
        return refuse(session, SYNTAX_ERROR);
    Game loaded;
    Error warning;
    Error error = {"standard input carries the commands"};
    if (strcmp(session->arguments[0], "-") == 0 ||
        !record_load_first(session->arguments[0], &loaded, &warning, &error)) {
        fail_in(&error, "cannot load file");
        return refuse(session, error.text);
    }
    game_advance(&loaded, before - 1);
    setup_overrule(&session->setup, &loaded.rules);

    session_clear(session, loaded.board.size);
    game_free(&session->game);
    game_copy_line(&session->game, &loaded);
    game_free(&loaded);
    return true;
}

bool gtp_list_stones(Session *session)
{
    const Board *board = &session->game.board;
    Color color = color_parse(session->arguments[0]);
    if (color == EMPTY)
        return refuse(session, SYNTAX_ERROR);
    for (int row = board->size - 1; row >= 0; row--)
        for (int column = 0; column < board->size; column++)
            if (board_at(board, point_at(column, row)) == color)
                reply_point(session, point_at(column, row));
    return true;
}

bool gtp_captures(Session *session)
{
    Color color = color_parse(session->arguments[0]);
    if (color == EMPTY)
        return refuse(session, SYNTAX_ERROR);
    text_printf(&session->reply, "%d", session->game.board.captures[color]);
    return true;
}

bool gtp_kgs_rules(Session *session)
{
    if (!rules_parse(session->arguments[0], &session->setup.rules))
        return refuse(session, "unknown rules");
    session->game.rules = setup_rules(&session->setup);
    return true;
}

static bool is_empty(const Session *session)
{
    const Board *board = &session->game.board;
    return board->empty_count == board->size * board->size;
}

static bool read_handicap(Session *session, int most, int *count)
{
    if (!parse_int(session->arguments[0], INT32_MIN, INT32_MAX, count))
        return refuse(session, SYNTAX_ERROR);
    if (*count < 2 || *count > most)
        return refuse(session, "invalid number of stones");
    return is_empty(session) || refuse(session, "board not empty");
}

static void place_handicap(Session *session, const Point *points, int count)
{
    Rules rules = session->game.rules;
    session_clear(session, session->game.board.size);
    session->game.rules = rules;
    game_place_handicap(&session->game, points, count);
}

static void place_and_list(Session *session, const Point *points, int count)
{
    place_handicap(session, points, count);
    for (int i = 0; i < count; i++)
        reply_point(session, points[i]);
}

bool gtp_fixed_handicap(Session *session)
{
    int size = session->game.board.size;
    int count = 0;
    Point points[HANDICAP_MAX];
    if (!read_handicap(session, handicap_fixed_limit(size), &count))
        return false;
    handicap_points(size, count, points);
    place_and_list(session, points, count);
    return true;
}

/* The star points first, and then wherever the priors point. The specification lets an engine place
 * fewer stones than asked, which happens here when only eyes are left. */
bool gtp_place_free_handicap(Session *session)
{
    const Knowledge *knowledge = &session->computer->knowledge;
    Board board = session->game.board;
    int wanted = 0;
    if (!read_handicap(session, board.size * board.size - 1, &wanted))
        return false;
    Point points[AREA_MAX];
    int count = min_int(wanted, handicap_fixed_limit(board.size));
    handicap_points(board.size, count, points);
    for (int i = 0; i < count; i++)
        board_play(&board, BLACK, points[i]);
    for (; count < wanted; count++) {
        Scene scene;
        Candidates candidates;
        board_play(&board, BLACK, PASS);
        board_play(&board, WHITE, PASS);
        scene_init(&scene, &knowledge->patterns, &board, false);
        prior_list(knowledge->weights, &scene, &candidates);
        if (candidates.count == 0)
            break;
        candidates_rank(&candidates, 1);
        points[count] = candidates.list[0].move;
        board_play(&board, BLACK, points[count]);
    }
    place_and_list(session, points, count);
    return true;
}

bool gtp_set_free_handicap(Session *session)
{
    int size = session->game.board.size;
    if (!is_empty(session))
        return refuse(session, "board not empty");
    if (session->count < 2 || session->count >= size * size)
        return refuse(session, "bad vertex list");
    Point points[AREA_MAX];
    PointSet taken = {0};
    for (int i = 0; i < session->count; i++) {
        points[i] = point_parse(session->arguments[i], size);
        if (points[i] <= PASS || taken.has[points[i]])
            return refuse(session, "bad vertex list");
        taken.has[points[i]] = true;
    }
    place_handicap(session, points, session->count);
    return true;
}
