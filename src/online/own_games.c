#include "online/own_games.h"

#include "storage/game_files.h"
#include "storage/saved.h"

#include <inttypes.h>
#include <stdio.h>

#define LISTING_INTERVAL 2.0
#define RETRY_INTERVAL 15.0

void own_games_init(OwnGames *self, Connection *connection, Entries *entries, const char *root)
{
    *self =
        (OwnGames){.connection = connection, .entries = entries, .root = root, .list_at = NEVER};
}

void own_games_note(OwnGames *self, ServerId game)
{
    if (server_account_note_game(&self->connection->account, game))
        connection_save_account(self->connection);
}

static void forget(OwnGames *self, ServerId game)
{
    entries_remove(self->entries, ENTRY_OWN_GAME, game);
    if (server_account_forget_game(&self->connection->account, game))
        connection_save_account(self->connection);
}

/* A game that was cancelled before its first move is not worth keeping. */
bool own_games_save(OwnGames *self, const RemoteGame *game, Error *error)
{
    Text sgf = {0};
    saved_write(&game->match, SAVED_WHOLE, &sgf);
    bool ok = game->data.count == 0 ||
              (self->root ? game_file_put(self->root, FOLDER_FINISHED, game->data.began,
                                          (uint32_t)game->id, &sgf, error)
                          : fail(error, "there is no home folder"));
    if (ok)
        forget(self, game->id);
    text_free(&sgf);
    return ok;
}

/* One at a time, of those that are no longer listed. */
static void fetch_ended(OwnGames *self)
{
    const ServerAccount *account = &self->connection->account;
    char path[32];
    for (int i = 0; i < account->game_count && !self->is_fetching; i++) {
        ServerId game = account->games[i];
        snprintf(path, sizeof path, "games/%" PRId64, game);
        if (game != self->shown && !entries_find(self->entries, ENTRY_OWN_GAME, game))
            self->is_fetching =
                connection_request(self->connection, (Errand){ERRAND_ENDED_GAME, game}, "GET", path,
                                   NULL, &(Error){""});
    }
}

/* After a failure that may pass, the rest wait for the next list. */
static void take_ended(OwnGames *self, const Incoming *reply)
{
    Connection *connection = self->connection;
    RemoteGame game = {
        .id = reply->errand.subject, .self = connection->user.id, .server = &connection->server};
    Text result = {0};
    Error error;
    self->is_fetching = false;
    json_t *data = json_object_get(reply->data, "gamedata");
    /* The server tells this beside the game's data. */
    json_object_set(data, "annulled", json_object_get(reply->data, "annulled"));
    remote_game_take(&game, "gamedata", data);
    bool is_ours = game.loaded && remote_game_color(&game) != EMPTY;
    bool is_settled = reply->failed ? reply->status == HTTP_NOT_FOUND : !is_ours;
    if (is_settled) {
        forget(self, game.id);
    } else if (is_ours && game.data.phase == PHASE_OVER && game.id != self->shown) {
        if (game.match.winner != EMPTY)
            text_add(&result, game.match.winner == remote_game_color(&game) ? "You have won. "
                                                                            : "You have lost. ");
        match_describe_result(&game.match, &result);
        is_settled = own_games_save(self, &game, &error);
        connection_notice(connection,
                          is_settled ? "Your game against %s is over. %s"
                                     : "Your game against %s is over, but is not saved: %s",
                          game.data.players[opponent(remote_game_color(&game))].name,
                          is_settled ? result.bytes : error.text);
    }
    if (is_settled)
        fetch_ended(self);
    text_free(&result);
    remote_game_free(&game);
}

static void tell_news(OwnGames *self, const Entry *entry, const Entry *known)
{
    if (!self->is_listed || entry->id == self->shown ||
        (known && (known->own_turn || !entry->own_turn)))
        return;
    connection_notice(self->connection,
                      known ? "It is your turn against %s."
                      : entry->terms.correspondence
                          ? "Your game against %s has begun."
                          : "Your live game against %s has begun, and its clock runs.",
                      entry->player.name);
    self->connection->rings = true;
}

static void take_list(OwnGames *self, const Incoming *reply)
{
    const json_t *games = json_object_get(reply->data, "active_games");
    Connection *connection = self->connection;
    Entries listed = {0};
    bool changed = false;
    if (!json_is_array(games)) {
        if (!self->is_failing)
            connection_notice(connection, "Your games cannot be listed: %s.",
                              reply->failed ? reply->error.text
                                            : "the server's answer makes no sense");
        self->is_failing = true;
        self->list_at = clock_now() + RETRY_INTERVAL;
        return;
    }
    for (size_t i = 0; i < json_array_size(games) && i < MOST_OWN_GAMES; i++) {
        Entry entry = entry_of_game(json_array_get(games, i), connection->user.id);
        if (entry.kind != ENTRY_OWN_GAME || entry.id == 0)
            continue;
        const Entry *known = entries_find(self->entries, ENTRY_OWN_GAME, entry.id);
        bool is_new = server_account_note_game(&connection->account, entry.id);
        if (known || is_new)
            tell_news(self, &entry, known);
        entries_put(&listed, &entry);
        changed |= is_new;
    }
    entries_remove(self->entries, ENTRY_OWN_GAME, 0);
    for (size_t i = 0; i < listed.count; i++)
        entries_put(self->entries, &listed.items[i]);
    entries_free(&listed);
    if (changed)
        connection_save_account(connection);
    self->is_listed = true;
    self->is_failing = false;
    fetch_ended(self);
}

/* The event has too little to list a game by. */
static void take_turn(OwnGames *self, const json_t *json)
{
    ServerId id = field_id(json, "id");
    const Entry *known = id ? entries_find(self->entries, ENTRY_OWN_GAME, id) : NULL;
    if (!known || field_is(json, "phase", "finished")) {
        self->list_at = fmin(self->list_at, self->listed_at + LISTING_INTERVAL);
        return;
    }
    Entry entry = *known;
    entry.counting = field_is(json, "phase", "stone removal");
    entry.own_turn =
        entry.counting || field_id(json, "player_to_move") == self->connection->user.id;
    tell_news(self, &entry, known);
    entries_put(self->entries, &entry);
}

void own_games_take(OwnGames *self, const Incoming *incoming)
{
    if (self->connection->user.id == 0)
        return;
    if (incoming->kind == INCOMING_OPENED)
        self->list_at = self->listed_at + LISTING_INTERVAL;
    else if (incoming->kind == INCOMING_EVENT && strcmp(incoming->event, "active_game") == 0)
        take_turn(self, incoming->data);
    else if (incoming->kind == INCOMING_REPLY && incoming->errand.purpose == ERRAND_OWN_GAMES)
        take_list(self, incoming);
    else if (incoming->kind == INCOMING_REPLY && incoming->errand.purpose == ERRAND_ENDED_GAME)
        take_ended(self, incoming);
}

void own_games_work(OwnGames *self)
{
    if (clock_now() < fmax(self->list_at, self->connection->held_until))
        return;
    self->listed_at = clock_now();
    self->list_at = connection_request(self->connection, (Errand){ERRAND_OWN_GAMES, 0}, "GET",
                                       "ui/overview", NULL, &(Error){""})
                        ? NEVER
                        : clock_now() + LISTING_INTERVAL;
}

void own_games_add_waits(const OwnGames *self, Wait *wait)
{
    wait_add_deadline(wait, fmax(self->list_at, self->connection->held_until));
}
