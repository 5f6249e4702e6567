#include "online/client.h"

#include "base/memory.h"

#include <stdlib.h>

#define LONGEST_WAIT 5.0
#define LONGEST_WORK 0.05

enum { LIVE_GAMES = 100 };

static void begin_lists(Client *client, const char *root)
{
    client->user = client->connection.user.id;
    matchmaking_init(&client->matchmaking, &client->connection, &client->entries);
    own_games_init(&client->own_games, &client->connection, &client->entries, root);
}

Client *client_open(const char *url, const char *root, Error *error)
{
    Client *client = memory_new(1, sizeof *client);
    if (!connection_open(&client->connection, url, error)) {
        free(client);
        return NULL;
    }
    begin_lists(client, root);
    return client;
}

void client_close(Client *client)
{
    client_close_game(client);
    matchmaking_end(&client->matchmaking);
    connection_close(&client->connection);
    entries_free(&client->entries);
    free(client);
}

void client_open_game(Client *client, ServerId game)
{
    client_close_game(client);
    client->game = game_link_open(&client->connection, game);
    client->own_games.shown = game;
}

void client_close_game(Client *client)
{
    game_link_close(client->game);
    client->game = NULL;
    client->own_games.shown = 0;
}

void client_list_live(Client *client)
{
    client->live_by = clock_now() + LONGEST_WAIT;
    client->live_question = channel_ask(&client->connection.channel, "gamelist/query",
                                        json_pack("{ss ss s{} si si}", "list", "live", "sort_by",
                                                  "rank", "where", "from", 0, "limit", LIVE_GAMES));
}

static void take_live(Client *client, const json_t *results)
{
    client->live_question = 0;
    entries_remove(&client->entries, ENTRY_LIVE, 0);
    for (size_t i = 0; i < json_array_size(results) && i < LIVE_GAMES; i++) {
        Entry entry = entry_of_game(json_array_get(results, i), 0);
        entries_put(&client->entries, &entry);
    }
}

static void follow_user(Client *client)
{
    if (client->user == client->connection.user.id)
        return;
    matchmaking_end(&client->matchmaking);
    entries_free(&client->entries);
    begin_lists(client, client->own_games.root);
}

void client_take(Client *client, const Incoming *incoming)
{
    follow_user(client);
    if (incoming->kind == INCOMING_ANSWER && incoming->number == client->live_question)
        take_live(client, json_object_get(incoming->data, "results"));
    matchmaking_take(&client->matchmaking, incoming);
    own_games_take(&client->own_games, incoming);
    if (client->game)
        game_link_take(client->game, incoming);
}

static uint32_t revision_of(const Client *client)
{
    return client->game ? client->game->game.match.revision : 0;
}

bool client_work(Client *client, Seconds until)
{
    Incoming incoming;
    bool changed = false;
    until = fmin(until, clock_now() + LONGEST_WORK);
    follow_user(client);
    uint32_t revision = revision_of(client);
    while ((client->has_more = connection_next(&client->connection, &incoming))) {
        client_take(client, &incoming);
        changed |= strcmp(incoming.event, "net/pong") != 0;
        json_decref(incoming.whole);
        if (clock_now() >= until || revision_of(client) != revision)
            break;
    }
    client->live_question = clock_now() < client->live_by ? client->live_question : 0;
    matchmaking_work(&client->matchmaking);
    own_games_work(&client->own_games);
    if (client->game)
        game_link_work(client->game);
    return changed;
}

void client_add_waits(const Client *client, Wait *wait)
{
    wait_add_deadline(wait, client->has_more ? 0 : client->live_question ? client->live_by : NEVER);
    connection_add_waits(&client->connection, wait);
    matchmaking_add_waits(&client->matchmaking, wait);
    own_games_add_waits(&client->own_games, wait);
    if (client->game)
        game_link_add_waits(client->game, wait);
}

const Entry *client_find_other_live_game(const Client *client)
{
    for (size_t i = 0; i < client->entries.count; i++) {
        const Entry *entry = &client->entries.items[i];
        if (entry->kind == ENTRY_OWN_GAME && !entry->terms.correspondence &&
            !server_terms_obstacle(&entry->terms) && entry->id != client->own_games.shown)
            return entry;
    }
    return NULL;
}

bool client_is_busy(const Client *client)
{
    return connection_is_busy(&client->connection) ||
           (client->live_question != 0 && client->connection.channel.is_open) ||
           (client->game && game_link_is_busy(client->game));
}
