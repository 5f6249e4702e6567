/* A game, here or at a table. */
#include "ui/screens/views.h"

#include "session/common/describe.h"
#include "session/game/game_words.h"
#include "ui/screens/game_panel.h"
#include "ui/widgets/goban.h"

static GameStatus status_of(const View *view)
{
    return game_session_status((const GameSession *)view->activity);
}

static Contexts contexts_here(const GameStatus *status)
{
    if (status->stage == STAGE_OVER)
        return IN_RESULT | (status->has_suggestion ? WITH_SUGGESTION : 0);
    if (status->match->phase == PHASE_COUNTING)
        return IN_COUNT;
    return IN_PLAY | (status->engine == ENGINE_FINE ? 0 : WITH_ENGINE_TROUBLE) |
           (status->coach_state == COACH_WARNING ? WITH_WARNING : 0) |
           (status->coach_state == COACH_WARNING || status->coach_state == COACH_HINTING
                ? WITH_ADVICE
                : 0);
}

static Contexts contexts_seated(const GameStatus *status)
{
    if (status->stage == STAGE_OVER)
        return WITH_REMATCH;
    if (status->stage == STAGE_NO_OPPONENT)
        return TABLE_WAITING;
    if (status->match->phase == PHASE_COUNTING)
        return TABLE_COUNTING;
    return TABLE_PLAYING | (game_awaits_answer(status) ? WITH_REQUEST : 0);
}

static Contexts more_contexts(const View *view)
{
    GameStatus status = status_of(view);
    if (!status.table)
        return contexts_here(&status);
    return AT_TABLE | (status.stage == STAGE_OVER ? TABLE_OVER : 0) |
           (status.offers_seat ? WITH_SEAT_OFFER
            : status.watching  ? TABLE_WATCHING
                               : TABLE_SEATED | contexts_seated(&status));
}

static void act(View *view, Request request)
{
    view_act_on_board(view, request, status_of(view).stage == STAGE_OWN_TURN);
}

static void label_advice(const GameStatus *status, Label labels[POINT_LIMIT])
{
    const Board *board = &status->match->game.board;
    const Coach *coach = status->coach;
    if (status->coach_state == COACH_HINTING) {
        describe_mark_reason(board, &coach->hints[0].reason, labels);
        for (int i = 0; i < coach->hint_count; i++)
            labels[coach->hints[i].line.moves[0]] = (Label){{(char)('a' + i)}};
    } else if (status->coach_state == COACH_WARNING) {
        describe_mark_reason(board, &coach->warning, labels);
        labels[coach->move] = (Label){"?"};
    }
}

static void label_eye(const GameStatus *status, Point cursor, Label labels[POINT_LIMIT])
{
    const Board *board = &status->match->game.board;
    PointSet shown;
    Text unused = {0};
    game_words_death(status, cursor, &shown, &unused);
    FOR_EACH_POINT (point, board->size)
        if (shown.has[point] && board_at(board, point) == EMPTY)
            labels[point] = (Label){"□"};
    text_free(&unused);
}

static void draw_line(const GameStatus *status, Canvas *canvas, const Layout *layout)
{
    Game game;
    Label labels[POINT_LIMIT] = {0};
    shown_line_picture(status->line, status->match->game.rules, &game, labels);
    goban_draw(canvas, layout, &(Goban){.game = &game, .labels = labels, .coordinates = true});
    game_free(&game);
}

static void draw_board(const View *view, Canvas *canvas, const Layout *layout,
                       const GamePanel *panel)
{
    const GameStatus *status = panel->status;
    Label labels[POINT_LIMIT] = {0};
    if (status->line) {
        draw_line(status, canvas, layout);
        return;
    }
    label_advice(status, labels);
    label_eye(status, panel->cursor, labels);
    Goban goban = {
        .game = &status->match->game,
        .labels = labels,
        .liberties = game_allows_aids(status) && view_shows(view, TOGGLE_LIBERTIES),
        .cursor = panel->cursor,
        .previews = status->stage == STAGE_OWN_TURN,
        .numbers = view_shows(view, TOGGLE_NUMBERS),
        .coordinates = view_shows(view, TOGGLE_COORDINATES),
    };
    if (panel->score) {
        goban.dead = &status->match->dead;
        goban.owner = panel->score->owner;
    } else if (panel->estimate && panel->estimate->ready) {
        goban.dead = game_dead_stones(status);
        goban.owner = panel->estimate->owner;
        goban.shades = true;
    }
    goban_draw(canvas, layout, &goban);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    GameSession *game = (GameSession *)view->activity;
    GameStatus status = game_session_status(game);
    Score score;
    bool plays =
        !status.watching && status.stage != STAGE_OVER && status.stage != STAGE_NO_OPPONENT;
    bool estimates = game_allows_aids(&status) &&
                     (view_shows(view, TOGGLE_TERRITORY) || game_hints_pass(&status));
    GamePanel panel = {.status = &status,
                       .score = game_count(&status, &score) ? &score : NULL,
                       .estimate = estimates ? &view->session->estimate : NULL,
                       .cursor = plays ? game->activity.cursor : NO_POINT};
    draw_board(view, canvas, layout, &panel);
    game->announces_remarks = !game_panel_draw(canvas, layout, &panel);
    if (layout->compact && status.match->phase == PHASE_PLAYING)
        game_words_advice(&status, "; ", hint);
    if (hint->length == 0)
        game_words_prompt(&status, hint);
}

const ViewType game_view = {
    .size = sizeof(View), .more_contexts = more_contexts, .act = act, .draw = draw};
