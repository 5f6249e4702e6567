#include "session/game/server_words.h"

#include "base/numbers.h"
#include "session/common/describe.h"

enum { MOST_REMARKS_SHOWN = 100 };

void server_words_move(const RemoteGame *game, int number, Text *text)
{
    const GameData *data = &game->data;
    const Game *played = &game->match.game;
    Point point = data->moves[number - 1];
    if (number <= data->free_stones)
        describe_handicap_stone(point, text);
    else
        describe_move(game_data_mover(data, number), point,
                      played->line[max_int(0, number - data->free_stones)].captured, TENSE_PRESENT,
                      text);
}

static const char *name_of_move(Point move, PointName *name)
{
    *name = point_name(move);
    return move == PASS ? "Your pass" : name->text;
}

void server_words_delivery(const GameLink *link, Text *text)
{
    PointName name;
    const char *move = name_of_move(link->move, &name);
    if (link->delivery == DELIVERY_SENT)
        text_printf(text, "%s is sent, and not yet received.", move);
    else if (link->delivery == DELIVERY_IN_DOUBT)
        text_printf(text, "%s is sent, but may not have been received. The server is being asked.",
                    move);
    else if (link->delivery == DELIVERY_RECEIVED)
        text_printf(text, "%s was received.", move);
    else if (link->delivery == DELIVERY_LOST)
        text_printf(text, "%s was not received, and has not been played.", move);
    else if (link->delivery == DELIVERY_REFUSED)
        text_printf(text, "%s was refused: %s.", move, link->refusal.text);
}

static void add_time_until(const GameLink *link, ServerTime end, Text *text)
{
    time_reading_add(fmax(0, end - channel_server_time(&link->connection->channel)) / 1000, text);
}

static void add_alerts(const GameLink *link, Text *text)
{
    const RemoteGame *game = &link->game;
    const ServerClock *clock = &game->data.clock;
    const char *trouble = connection_trouble(link->connection);
    if (game->data.phase == PHASE_OVER)
        return;
    if (trouble)
        text_printf(text, "No link to the server: %s. %s\n", trouble[0] ? trouble : "it was lost",
                    connection_tries_again(link->connection) ? "Trying again."
                                                             : "Leave, and come back later.");
    for (Color color = BLACK; color <= WHITE; color++) {
        if (game->away_until[color] > 0) {
            text_printf(text, "%s has left, and loses in ", color_name(color));
            add_time_until(link, game->away_until[color], text);
            text_add(text, ".\n");
        }
    }
    if (game->data.phase == PHASE_COUNTING && clock->count_expiration > 0) {
        text_add(text, "The count ends in ");
        add_time_until(link, clock->count_expiration, text);
        text_add(text, ".\n");
    } else if (game->data.phase == PHASE_PLAYING && clock->paused) {
        text_add(text, clock->paused_by_player ? "The game is paused.\n"
                                               : "The clocks stand, for a weekend or a holiday.\n");
    } else if (game->data.phase == PHASE_PLAYING && clock->awaits_first_move &&
               clock->expiration > 0) {
        text_add(text, "The first move is due in ");
        add_time_until(link, clock->expiration, text);
        text_add(text, ".\n");
    }
}

/* What matters more than whose turn it is. */
static void add_notice(const GameLink *link, const GameStatus *status, Text *text)
{
    PointName name;
    if (status->earlier) {
        text_printf(text, "Move %d of %d. ", game_move_number(status->earlier),
                    game_move_number(&status->match->game));
        describe_last_move(status->earlier, TENSE_PAST, text);
        text_add_space(text);
        face_fill(status->face, text,
                  status->face->narrated
                      ? "{Press} {step_on} to go on."
                      : "{Press} {look_on} for the next move, or {look_at_end} for the last.");
    } else if (status->asks_to_send) {
        face_printf(status->face, text, "%s is not sent yet. {Press} {yes} to send it, or {no}.",
                    name_of_move(status->unsent, &name));
    } else if (game_link_awaits_move(link) ||
               (link->delivery > DELIVERY_RECEIVED &&
                link->game.data.count == link->move_number - 1 && status->stage == STAGE_OWN_TURN &&
                !game_awaits_answer(status))) {
        server_words_delivery(link, text);
    }
}

static void add_news(const GameLink *link, const GameStatus *status, Text *text)
{
    int count = link->game.data.count;
    if (count > 0)
        server_words_move(&link->game, count, text);
    if (count > 0 && link->delivery == DELIVERY_RECEIVED && count == link->move_number)
        text_add(text, " The server has received it.");
    if (count < 2 && status->color != EMPTY) {
        text_add_space(text);
        text_printf(text, "You are %s.", color_name(status->color));
    }
}

static void add_result(const GameData *data, const Match *match, Text *text)
{
    if (match->ending == ENDING_VOID)
        text_add(text, data->annulled ? "No result: the game was annulled."
                                      : "No result: the game was cancelled.");
    else if (match->ending == ENDING_FORFEIT)
        text_printf(text, "%s wins. The server's reason: %s.", color_name(match->winner),
                    data->outcome[0] ? data->outcome : "none");
}

static void add_chat(const RemoteGame *game, size_t count, Text *text)
{
    for (size_t i = game->chat_count > count ? game->chat_count - count : 0; i < game->chat_count;
         i++)
        text_printf(text, "%s\n", game->chat[i].text);
}

void server_words_describe(const GameLink *link, const GameStatus *status, Subject subject,
                           Text *text)
{
    const RemoteGame *game = &link->game;
    if (subject == SUBJECT_PLACE)
        text_printf(text, game->data.terms.ranked ? "Ranked, %s" : "%s", server_name(game->server));
    else if (subject == SUBJECT_HEADLINE && game_link_awaits_move(link))
        text_add(text, "Sending your move");
    else if (subject == SUBJECT_NOTICE)
        add_notice(link, status, text);
    else if (subject == SUBJECT_ALERTS)
        add_alerts(link, text);
    else if (subject == SUBJECT_NEWS)
        add_news(link, status, text);
    else if (subject == SUBJECT_RESULT)
        add_result(&game->data, &game->match, text);
    else if (subject == SUBJECT_TALK || subject == SUBJECT_LAST_REMARK)
        add_chat(game, subject == SUBJECT_TALK ? MOST_REMARKS_SHOWN : 1, text);
}

void server_words_arrival(const GameLink *link, const Face *face, Text *text)
{
    const RemoteGame *game = &link->game;
    const Match *match = &game->match;
    Color own = remote_game_color(game);
    text_printf(text, "A game at %s: ", server_name(game->server));
    describe_terms(match, text);
    face_printf(face, text, "%s. Type {help} for the commands.\n",
                game->data.terms.ranked ? ", ranked" : "");
    for (Color color = BLACK; color <= WHITE; color++) {
        text_printf(text, color == own ? "You are %s" : "%s is ", color_name(color));
        if (color != own)
            server_player_describe(&game->data.players[color], text);
        text_add(text, ".\n");
    }
    text_add(text, own == EMPTY ? "You are watching.\n" : "");
    if (match->game.board.empty_count < match->setup.size * match->setup.size)
        describe_stones(&match->game.board, text);
    if (game->data.count > 0) {
        server_words_move(game, game->data.count, text);
        text_add_char(text, '\n');
    }
}
