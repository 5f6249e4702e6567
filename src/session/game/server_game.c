#include "session/game/server_game.h"

#include "base/numbers.h"
#include "session/game/server_news.h"
#include "session/game/server_words.h"

#include <string.h>

#define SAVING_INTERVAL 2.0
#define TIME_TO_SEE_MARKS 1.5
#define TIME_TO_SEE_GAME 0.7
#define NO_HELP "The server allows no help while a game goes on, so that is off until it is over."

typedef struct {
    GameSession game;
    Client *client;
    GameLink *link;
    Seen seen;
    Point proposed; /* which waits for the person's yes; or NO_POINT */
    Seconds opened_at;
    Seconds marked_at; /* when someone else last changed the marks */
    bool looks_back;
    Game earlier;
    size_t saved_chat;
    uint32_t saved_revision;
    bool is_saved;
    Seconds save_at; /* after a failure; or 0 */
    Error save_error;
} ServerGame;

static void tell_chat(const ServerGame *self)
{
    Messages *messages = activity_messages(&self->game.activity);
    const RemoteGame *game = &self->link->game;
    for (size_t i = self->seen.chat_count; i < game->chat_count; i++) {
        if (self->game.announces_remarks)
            messages_expire(messages);
        (self->game.announces_remarks ? messages_say : messages_narrate)(messages, "%s",
                                                                         game->chat[i].text);
    }
}

static void stop_looking_back(ServerGame *self)
{
    if (self->looks_back)
        game_free(&self->earlier);
    self->looks_back = false;
    self->game.activity.game = &self->game.match->game;
}

/* Talk goes on after the end, and is saved too. */
static void save(ServerGame *self)
{
    const RemoteGame *game = &self->link->game;
    if (game->data.phase != PHASE_OVER || remote_game_color(game) == EMPTY ||
        clock_now() < self->save_at ||
        (self->is_saved && self->saved_chat == game->chat_count &&
         self->saved_revision == game->match.revision))
        return;
    self->is_saved = own_games_save(&self->client->own_games, game, &self->save_error);
    self->saved_chat = game->chat_count;
    self->saved_revision = game->match.revision;
    self->save_at = self->is_saved ? 0 : clock_now() + SAVING_INTERVAL;
}

static void catch_up(ServerGame *self)
{
    Messages *messages = activity_messages(&self->game.activity);
    Seen now = server_news_see(self->link);
    const Seen *old = &self->seen;
    bool has_moved = now.revision != old->revision;
    bool is_player = remote_game_color(&self->link->game) != EMPTY;
    bool asks = now.asks_undo != old->asks_undo && now.asks_undo != EMPTY;
    if (has_moved || asks || (now.is_up && !old->is_up))
        messages_expire(messages);
    if (has_moved && (is_player || now.count < old->count || now.phase != PHASE_PLAYING))
        stop_looking_back(self);
    self->proposed = has_moved ? NO_POINT : self->proposed;
    messages->bell |= (now.awaited && (!old->awaited || asks || now.count > old->count + 1)) ||
                      (is_player && now.phase == PHASE_OVER && old->phase != PHASE_OVER);
    if (has_moved || now.delivery != old->delivery)
        messages_note_change(messages, CHANGE_MAJOR);
    if (server_news_tell(self->link, old, &now, messages))
        self->marked_at = clock_now();
    else if (memcmp(&now.dead, &old->dead, sizeof now.dead) != 0)
        self->link->flipped = NO_POINT;
    tell_chat(self);
    self->seen = now;
    save(self);
}

static bool has_running_time(const ServerGame *self)
{
    const RemoteGame *game = &self->link->game;
    return game->data.phase != PHASE_OVER && !game->data.terms.correspondence;
}

static void work(GameSession *game, Seconds until)
{
    (void)until;
    if (game->match->phase != PHASE_OVER)
        messages_note_change(activity_messages(&game->activity), CHANGE_MINOR);
    catch_up((ServerGame *)game);
}

static void add_waits(const GameSession *game, Wait *wait)
{
    const ServerGame *self = (const ServerGame *)game;
    if (game->match->phase != PHASE_OVER)
        wait_add_deadline(wait,
                          clock_now() + fmin(1, game->match->turn_used > 0 && !self->seen.paused
                                                    ? match_next_tick(game->match)
                                                    : 1));
    if (self->save_at > 0)
        wait_add_deadline(wait, self->save_at);
}

static void look_back(ServerGame *self, Command command)
{
    const Game *whole = &self->game.match->game;
    int last = game_move_number(whole);
    int number = self->looks_back ? game_move_number(&self->earlier) : last;
    number = command.action == ACTION_LAST
                 ? last
                 : max_int(0, number + (command.action == ACTION_STEP_ON ? 1 : -1));
    stop_looking_back(self);
    self->looks_back = number < last;
    if (self->looks_back) {
        game_copy_line(&self->earlier, whole);
        game_go_to(&self->earlier, (NodeId)number);
        self->game.activity.game = &self->earlier;
    }
    self->game.turn_told = false;
}

/* In a game that takes days, a slip of the hand should not be final. */
static bool play(ServerGame *self, Point point, Error *why)
{
    Point proposed = self->proposed;
    self->proposed = NO_POINT;
    if (!self->link->game.data.terms.correspondence || point == proposed)
        return game_link_play(self->link, point, why);
    if (!game_link_may_play(self->link, point, why))
        return false;
    self->proposed = point;
    self->game.turn_told = false;
    return true;
}

static bool choose_point(ServerGame *self, Command command, Error *why)
{
    Phase phase = self->game.match->phase;
    if (self->looks_back) {
        look_back(self, (Command){.action = ACTION_LAST});
        return fail(why, "This is the game as it stands. Nothing was played.");
    }
    if (phase == PHASE_OVER && !command.deliberate)
        return true;
    if (self->link->is_unasked && !command.deliberate && command.argument != PASS &&
        clock_now() < self->opened_at + TIME_TO_SEE_GAME)
        return fail(why, "Your game has just begun. Nothing was played.");
    return phase == PHASE_COUNTING ? game_link_flip(self->link, command.argument, why)
                                   : play(self, command.argument, why);
}

static bool answer(ServerGame *self, bool agrees, Error *why)
{
    if (self->proposed == NO_POINT)
        return game_link_answer_undo(self->link, agrees, why);
    if (agrees)
        return play(self, self->proposed, why);
    self->proposed = NO_POINT;
    self->game.turn_told = false;
    return true;
}

static bool challenge_again(ServerGame *self, Error *why)
{
    const RemoteGame *game = &self->link->game;
    Color own = remote_game_color(game);
    Setup setup = game->match.setup;
    if (own == EMPTY || game->data.phase != PHASE_OVER)
        return fail(why, "A rematch is for the players, when the game is over.");
    setup.color = setup_rematch_color(&setup, own);
    setup.given[SETUP_COLOR] = true;
    return matchmaking_challenge(&self->client->matchmaking, game->data.players[opponent(own)].name,
                                 &setup, game->data.terms.ranked, why);
}

static bool carry_out(ServerGame *self, Command command, Error *why)
{
    GameLink *link = self->link;
    switch (command.action) {
    case ACTION_PLAY:
        return choose_point(self, command, why);
    case ACTION_YES:
    case ACTION_NO:
        return answer(self, command.action == ACTION_YES, why);
    case ACTION_UNDO:
        if (self->proposed != NO_POINT)
            return answer(self, false, why);
        return self->game.match->phase == PHASE_COUNTING ? game_link_play_on(link, why)
                                                         : game_link_ask_undo(link, why);
    case ACTION_RESIGN:
        return game_link_resign(link, why);
    case ACTION_ACCEPT_COUNT:
        if (!command.deliberate && clock_now() < self->marked_at + TIME_TO_SEE_MARKS)
            return fail(why, "Not accepted: the marks have just changed. Look at them first.");
        return game_link_accept_count(link, why);
    case ACTION_PAUSE:
        return game_link_pause(
            link, command.deliberate ? command.argument : !link->game.data.clock.paused_by_player,
            why);
    case ACTION_SAY:
        return command.text[0] ? game_link_say(link, command.text, why)
                               : fail(why, "Put the words after it, as in: say good game");
    case ACTION_STEP_BACK:
    case ACTION_STEP_ON:
    case ACTION_LAST:
        if (self->game.match->phase != PHASE_PLAYING)
            return fail(why, "That is for while the game is being played.");
        look_back(self, command);
        return true;
    case ACTION_WHY_NO_AIDS:
        return fail(why, NO_HELP);
    case ACTION_ESTIMATE:
        return true;
    case ACTION_REMATCH:
        return challenge_again(self, why);
    default:
        return fail(why, "That is not for a game on the server.");
    }
}

static void handle(GameSession *game, Command command)
{
    Error why;
    if (!carry_out((ServerGame *)game, command, &why))
        messages_warn(activity_messages(&game->activity), "%s", why.text);
    messages_note_change(activity_messages(&game->activity), CHANGE_MAJOR);
    catch_up((ServerGame *)game);
}

static void refuse(GameSession *game, Action action)
{
    (void)action;
    messages_warn(activity_messages(&game->activity), NO_HELP);
}

static void describe(const GameStatus *status, Subject subject, Text *text)
{
    const ServerGame *self = (const ServerGame *)status->game;
    const Entry *other =
        subject == SUBJECT_ALERTS ? client_find_other_live_game(self->client) : NULL;
    if (other)
        text_printf(text,
                    other->own_turn ? "Your turn in a live game against %s.\n"
                                    : "You have a live game against %s.\n",
                    other->player.name);
    server_words_describe(self->link, status, subject, text);
}

static void report(const GameSession *game, GameStatus *status)
{
    const ServerGame *self = (const ServerGame *)game;
    const GameLink *link = self->link;
    const RemoteGame *remote = &link->game;
    bool is_over = remote->data.phase == PHASE_OVER;
    status->allows = (Capabilities){.aids = is_over,
                                    .talk = true,
                                    .undo = BY_CONSENT,
                                    .count = BY_CONSENT,
                                    .rematch = BY_CONSENT};
    status->describe = describe;
    status->remote = status->on_server = true;
    status->sealed = !is_over;
    status->color = remote_game_color(remote);
    status->watching = status->color == EMPTY;
    status->loses_time = !status->watching && has_running_time(self);
    for (Color color = BLACK; color <= WHITE; color++) {
        status->away[color] = !is_over && remote->away_until[color] > 0;
        status->accepts_count[color] = game_link_has_accepted(link, color);
    }
    status->awaited = server_news_awaits_person(link);
    status->asks_undo = remote->data.asks_undo;
    status->undo_count = remote->data.undo_count;
    status->save_error = self->save_at > 0 ? &self->save_error : NULL;
    status->would_cancel = game_link_would_cancel(link);
    status->awaits_server = game_link_is_busy(link);
    status->earlier = self->looks_back ? &self->earlier : NULL;
    status->asks_to_send = self->proposed != NO_POINT;
    status->unsent = game_link_awaits_move(link) ? link->move : self->proposed;
    if (remote->data.phase == PHASE_PLAYING && game->match->game.board.to_move == status->color &&
        !game_link_awaits_move(link))
        status->stage = STAGE_OWN_TURN;
}

static void close_game(GameSession *game)
{
    ServerGame *self = (ServerGame *)game;
    if (game_link_awaits_move(self->link))
        messages_warn(activity_messages(&game->activity),
                      "Your last move may not have been received.");
    stop_looking_back(self);
    client_close_game(self->client);
}

/* It never asks for dead stones: a count is always marked, as the server has it. */
static const GameBackEnd back_end = {.handle = handle,
                                     .work = work,
                                     .refuse = refuse,
                                     .add_waits = add_waits,
                                     .report = report,
                                     .close = close_game};

GameSession *server_game_open(Profile *profile, Client *client)
{
    ServerGame *self = game_session_new(sizeof *self, &back_end, profile);
    self->client = client;
    self->link = client->game;
    self->opened_at = clock_now();
    self->seen = server_news_see(self->link);
    self->seen.chat_count = 0;
    messages_expire(&profile->messages);
    game_session_begin(&self->game, &self->link->game.match);
    if (remote_game_color(&self->link->game) != EMPTY)
        own_games_note(&client->own_games, self->link->game.id);
    server_words_arrival(self->link, profile->messages.face,
                         messages_narration(&profile->messages));
    catch_up(self);
    return &self->game;
}
