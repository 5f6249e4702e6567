#include "online/matchmaking.h"

#include "base/parse.h"
#include "base/rng.h"

#include <inttypes.h>
#include <stdio.h>

#define KEEPING_INTERVAL 1.0
#define LISTING_DELAY 0.5 /* so that a burst of notifications asks once */
/* A challenge leaves the list a moment before its game comes. */
#define LONGEST_MISSING 5.0

enum { RANKS_EITHER_WAY = 3, PATH_SIZE = 64 };

void matchmaking_init(Matchmaking *self, Connection *connection, Entries *entries)
{
    *self = (Matchmaking){.connection = connection, .entries = entries, .list_at = NEVER};
    snprintf(self->mark, sizeof self->mark, "%012" PRIx64,
             rng_fresh_seed() & UINT64_C(0xffffffffffff));
}

/* The server also lists the searches that the person has begun in a browser. */
static bool is_begun_here(const Matchmaking *self, const char *uuid)
{
    return strstr(uuid, self->mark) != NULL;
}

static void tell(Matchmaking *self, const char *command, json_t *data)
{
    channel_tell(&self->connection->channel, command, data);
}

static void stop_keeping(Matchmaking *self)
{
    if (self->live.id == 0)
        return;
    tell(self, "game/disconnect", json_pack("{sI}", "game_id", (json_int_t)self->live.game));
    entries_remove(self->entries, self->live.kind, self->live.id);
    self->live = (Entry){0};
}

static void cancel_automatch(Matchmaking *self, const Entry *entry)
{
    tell(self, "automatch/cancel", json_pack("{ss}", "uuid", entry->key));
    entries_remove(self->entries, ENTRY_AUTOMATCH, entry->id);
}

static const Entry *find_live_automatch(const Matchmaking *self)
{
    for (size_t i = 0; i < self->entries->count; i++)
        if (self->entries->items[i].kind == ENTRY_AUTOMATCH &&
            !self->entries->items[i].terms.correspondence &&
            is_begun_here(self, self->entries->items[i].key))
            return &self->entries->items[i];
    return NULL;
}

void matchmaking_end(Matchmaking *self)
{
    for (const Entry *entry; (entry = find_live_automatch(self));)
        cancel_automatch(self, entry);
    stop_keeping(self);
    json_decref(self->terms);
    self->terms = NULL;
}

bool matchmaking_is_waiting(const Matchmaking *self)
{
    return self->live.id != 0 || find_live_automatch(self);
}

/* The errand's subject goes between `kind` and `verb`, as in players/7/challenge. */
static bool request(Matchmaking *self, Errand errand, const char *method, const char *kind,
                    const char *verb, json_t *body, Error *why)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%" PRId64 "%s", kind, errand.subject, verb);
    return connection_request(self->connection, errand, method, path, body, why);
}

static bool may_wait_for_another(const Matchmaking *self, Error *why)
{
    return !matchmaking_is_waiting(self) ||
           fail(why, "You are waiting for a live game already. Withdraw that one first.");
}

bool matchmaking_challenge(Matchmaking *self, const char *name, const Setup *setup, bool ranked,
                           Error *why)
{
    if (!connection_is_signed_in(self->connection, why))
        return false;
    if (self->terms)
        return fail(why, "The server has yet to answer your last challenge.");
    json_t *terms = server_terms_pack(setup, ranked, self->connection->user.ranking, why);
    if (!terms)
        return false;
    Text path = {0};
    self->making = (Entry){.kind = name[0] ? ENTRY_OUTGOING : ENTRY_OFFERED,
                           .color = setup->given[SETUP_COLOR] ? setup->color : EMPTY,
                           .terms = server_terms_read(json_object_get(terms, "game"))};
    snprintf(self->making.player.name, sizeof self->making.player.name, "%s", name);
    text_add(&path, "players?username=");
    url_add_escaped(&path, name);
    bool ok = (self->making.terms.correspondence || may_wait_for_another(self, why)) &&
              (name[0] ? connection_request(self->connection, (Errand){ERRAND_FIND_PLAYER, 0},
                                            "GET", path.bytes, NULL, why)
                       : connection_request(self->connection, (Errand){ERRAND_OFFER, 0}, "POST",
                                            "challenges", json_incref(terms), why));
    self->terms = ok ? json_incref(terms) : NULL;
    json_decref(terms);
    text_free(&path);
    return ok;
}

static void give_up_making(Matchmaking *self, const char *cause)
{
    connection_notice(self->connection, "No challenge: %s", cause);
    json_decref(self->terms);
    self->terms = NULL;
}

static void take_player(Matchmaking *self, const Incoming *reply)
{
    ServerPlayer player = server_player_find(reply->data, self->making.player.name);
    Error why;
    if (reply->failed)
        fail(&why, "%.400s.", reply->error.text);
    else if (player.id == 0)
        fail(&why,
             strchr(self->making.player.name, ' ')
                 ? "the server has no player called \"%s\". If some of that is terms, put a comma "
                   "before them."
                 : "the server has no player called %s.",
             self->making.player.name);
    else if (player.id == self->connection->user.id)
        fail(&why, "that is you.");
    else if (request(self, (Errand){ERRAND_OFFER, player.id}, "POST", "players", "/challenge",
                     json_incref(self->terms), &why)) {
        self->making.player = player;
        return;
    }
    give_up_making(self, why.text);
}

static void connect_to_live(Matchmaking *self)
{
    if (self->live.id != 0)
        tell(self, "game/connect", json_pack("{sI}", "game_id", (json_int_t)self->live.game));
}

static void take_offer(Matchmaking *self, const Incoming *reply)
{
    Entry *made = &self->making;
    Text words = {0};
    made->id = field_id(reply->data, "challenge");
    made->game = field_id(reply->data, "game");
    if (made->id == 0 || made->game == 0) {
        text_printf(&words, "%s.",
                    reply->failed ? reply->error.text : "the server's answer makes no sense");
        give_up_making(self, words.bytes);
        text_free(&words);
        return;
    }
    json_decref(self->terms);
    self->terms = NULL;
    entries_put(self->entries, made);
    entry_describe(made, &words);
    connection_notice(self->connection, "You have challenged %s.", words.bytes);
    text_free(&words);
    /* A bot answers at once, and the site keeps any challenge to one alive. */
    if (made->terms.correspondence && (!made->player.is_bot || self->live.id != 0))
        return;
    self->live = *made;
    self->keep_at = 0;
    self->missing_since = NEVER;
    connect_to_live(self);
}

static ServerId id_of_key(const char *key)
{
    return (ServerId)(string_digest(key) >> 1) | 1;
}

static void take_automatch(Matchmaking *self, const json_t *wishes)
{
    const json_t *option = json_array_get(json_object_get(wishes, "size_speed_options"), 0);
    Entry entry = {.kind = ENTRY_AUTOMATCH};
    int size = 0;
    field_line(wishes, "uuid", entry.key, sizeof entry.key);
    field_line(option, "speed", entry.speed, sizeof entry.speed);
    entry.id = id_of_key(entry.key);
    size = field_is(option, "size", "9x9") ? 9 : field_is(option, "size", "13x13") ? 13 : BOARD_MAX;
    entry.terms =
        (ServerTerms){size, size, .correspondence = field_is(option, "speed", "correspondence")};
    entries_put(self->entries, &entry);
}

bool matchmaking_automatch(Matchmaking *self, int size, const char *speed, Error *why)
{
    char uuid[40];
    char board[16];
    Rng rng = {rng_fresh_seed()};
    uint64_t high = rng_next(&rng);
    uint64_t low = rng_next(&rng);
    if (!connection_is_signed_in(self->connection, why) ||
        (strcmp(speed, "correspondence") != 0 && !may_wait_for_another(self, why)))
        return false;
    if (!server_ranks_size(size))
        return fail(why, "Automatch is for 9x9, 13x13 and 19x19.");
    snprintf(uuid, sizeof uuid, "%08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-a%03" PRIx64 "-%s",
             high >> 32, high >> 16 & 0xffff, high & 0xfff, low >> 52, self->mark);
    snprintf(board, sizeof board, "%dx%d", size, size);
    json_t *options = json_pack("[{ss ss ss}]", "size", board, "speed", speed, "system", "fischer");
    if (strcmp(speed, "correspondence") != 0)
        json_array_append_new(
            options, json_pack("{ss ss ss}", "size", board, "speed", speed, "system", "byoyomi"));
    json_t *wishes =
        json_pack("{ss so si si s{ss ss} s{ss ss}}", "uuid", uuid, "size_speed_options", options,
                  "lower_rank_diff", RANKS_EITHER_WAY, "upper_rank_diff", RANKS_EITHER_WAY, "rules",
                  "condition", "required", "value", "japanese", "handicap", "condition",
                  "preferred", "value", "enabled");
    take_automatch(self, wishes);
    tell(self, "automatch/find_match", wishes);
    return true;
}

bool matchmaking_may_accept(const Matchmaking *self, const Entry *entry, Error *why)
{
    /* Challenges name no rank below 25k or above 9d. */
    double ranking = fmin(fmax(floor(self->connection->user.ranking), 5), 38);
    if (server_terms_obstacle(&entry->terms))
        return fail(why, "Not accepted: tengen cannot show %s.",
                    server_terms_obstacle(&entry->terms));
    if (!connection_is_signed_in(self->connection, why))
        return false;
    if (!entries_find(self->entries, entry->kind, entry->id))
        return fail(why, "That challenge is no longer open.");
    if (entry->kind == ENTRY_OPEN && (ranking < entry->lowest || ranking > entry->highest))
        return fail(why, "That challenge is for other ranks than yours.");
    return entry->terms.correspondence || may_wait_for_another(self, why);
}

bool matchmaking_accept(Matchmaking *self, const Entry *entry, Error *why)
{
    if (!matchmaking_may_accept(self, entry, why))
        return false;
    self->accepted = *entry;
    return request(self, (Errand){ERRAND_ACCEPT, entry->id}, "POST",
                   entry->kind == ENTRY_OPEN ? "challenges" : "me/challenges", "/accept",
                   json_object(), why);
}

static void take_acceptance(Matchmaking *self, const Incoming *reply)
{
    ServerId game = field_id(reply->data, "game");
    if (reply->failed) {
        connection_notice(
            self->connection,
            reply->status == 0
                ? "That may not have been accepted, as %s. If it was, it will be among your games."
                : "Not accepted: %s.",
            reply->error.text);
        return;
    }
    entries_remove(self->entries, ENTRY_OPEN, reply->errand.subject);
    entries_remove(self->entries, ENTRY_INCOMING, reply->errand.subject);
    self->begun = game                                         ? game
                  : self->accepted.id == reply->errand.subject ? self->accepted.game
                                                               : 0;
}

bool matchmaking_decline(Matchmaking *self, const Entry *entry, Error *why)
{
    if (entry->kind == ENTRY_OWN_GAME || entry->kind == ENTRY_OPEN || entry->kind == ENTRY_LIVE)
        return fail(why, "That is for a challenge to you, or for one of your own.");
    if (!connection_is_signed_in(self->connection, why))
        return false;
    if (entry->kind != ENTRY_AUTOMATCH)
        return request(self, (Errand){ERRAND_DECLINE, entry->id}, "DELETE",
                       entry->kind == ENTRY_OFFERED ? "challenges" : "me/challenges", "", NULL,
                       why);
    cancel_automatch(self, entry);
    connection_notice(self->connection, "The search for an opponent has stopped.");
    return true;
}

static void remove_challenge(Matchmaking *self, ServerId id)
{
    static const EntryKind kinds[] = {ENTRY_INCOMING, ENTRY_OUTGOING, ENTRY_OFFERED, ENTRY_OPEN};
    for (size_t i = 0; id != 0 && i < sizeof kinds / sizeof kinds[0]; i++)
        entries_remove(self->entries, kinds[i], id);
}

static void take_decline(Matchmaking *self, const Incoming *reply)
{
    ServerId id = reply->errand.subject;
    if (reply->failed && reply->status != HTTP_NOT_FOUND) {
        connection_notice(self->connection, "The challenge still stands: %s.", reply->error.text);
        return;
    }
    connection_notice(self->connection, entries_find(self->entries, ENTRY_INCOMING, id)
                                            ? "You have declined the challenge."
                                            : "You have withdrawn the challenge.");
    if (self->live.id == id)
        stop_keeping(self);
    remove_challenge(self, id);
}

static void put_challenge(Matchmaking *self, Entry entry)
{
    const Entry *known = entries_find(self->entries, entry.kind, entry.id);
    Text words = {0};
    if (entry.id == 0 || (known && entry.terms.width == 0))
        return;
    if (known && !entry.key[0])
        memcpy(entry.key, known->key, sizeof entry.key);
    if (entry.kind == ENTRY_INCOMING && entry.terms.width > 0 &&
        !(known && known->terms.width > 0)) {
        entry_describe(&entry, &words);
        connection_notice(self->connection, "A challenge from %s.", words.bytes);
        self->connection->rings = true;
    }
    entries_put(self->entries, &entry);
    text_free(&words);
}

static bool lists(const json_t *results, ServerId id)
{
    for (size_t i = 0; i < json_array_size(results); i++)
        if (field_id(json_array_get(results, i), "id") == id)
            return true;
    return false;
}

/* What the socket has told of, or what has just been made, may be newer than the list. */
static void take_list(Matchmaking *self, const Incoming *reply)
{
    const json_t *results = json_object_get(reply->data, "results");
    for (size_t i = self->entries->count; json_is_array(results) && i-- > 0;) {
        const Entry *entry = &self->entries->items[i];
        if ((entry->kind == ENTRY_INCOMING || entry->kind == ENTRY_OUTGOING) && !entry->key[0] &&
            entry->id != self->live.id && !lists(results, entry->id))
            entries_remove(self->entries, entry->kind, entry->id);
    }
    for (size_t i = 0; i < json_array_size(results) && i < MOST_ENTRIES_OF_A_KIND; i++)
        put_challenge(self,
                      entry_of_challenge(json_array_get(results, i), self->connection->user.id));
}

static void take_rejection(Matchmaking *self, const json_t *json)
{
    Error reason;
    for (size_t i = 0; i < self->entries->count; i++) {
        Entry entry = self->entries->items[i];
        if (entry.kind != ENTRY_OUTGOING || entry.game != field_id(json, "game_id"))
            continue;
        refusal_read(json, "", &reason);
        connection_notice(self->connection,
                          reason.text[0] ? "%s has declined: %s." : "%s has declined.",
                          entry.player.name, reason.text);
        self->connection->rings = true;
        tell(self, "notification/delete",
             json_pack("{ss}", "notification_id", field_string(json, "id")));
        if (self->live.id == entry.id)
            stop_keeping(self);
        remove_challenge(self, entry.id);
        return;
    }
}

static void take_notification(Matchmaking *self, const json_t *json)
{
    Entry entry = entry_of_notification(json);
    if (field_is(json, "type", "challenge"))
        put_challenge(self, entry);
    else if (field_is(json, "type", "gameOfferRejected"))
        take_rejection(self, json);
    for (size_t i = self->entries->count;
         field_is(json, "type", "delete") && entry.key[0] && i-- > 0;)
        if (self->entries->items[i].kind == ENTRY_INCOMING &&
            strcmp(self->entries->items[i].key, entry.key) == 0)
            remove_challenge(self, self->entries->items[i].id);
    if (self->connection->user.id &&
        (field_is(json, "type", "gameStarted") || (entry.id && entry.terms.width == 0)))
        self->list_at = fmin(self->list_at, clock_now() + LISTING_DELAY);
}

static void take_seeks(Matchmaking *self, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *json = json_array_get(list, i);
        Entry entry = entry_of_seek(json, self->connection->user.id);
        if (field_flag(json, "delete") || field_flag(json, "game_started"))
            remove_challenge(self, entry.id);
        else if (!field_flag(json, "invite_only") &&
                 !entries_find(self->entries, ENTRY_OFFERED, entry.id))
            entries_put(self->entries, &entry);
    }
}

static void take_event(Matchmaking *self, const char *event, const json_t *data)
{
    char accepted[PATH_SIZE];
    const char *uuid = field_string(data, "uuid");
    snprintf(accepted, sizeof accepted, "game/%" PRId64 "/gamedata", self->live.game);
    if (strcmp(event, "seekgraph/global") == 0) {
        take_seeks(self, data);
    } else if (strcmp(event, "notification") == 0) {
        take_notification(self, data);
    } else if (strcmp(event, "automatch/entry") == 0) {
        take_automatch(self, data);
    } else if (strcmp(event, "automatch/cancel") == 0 || strcmp(event, "automatch/start") == 0) {
        entries_remove(self->entries, ENTRY_AUTOMATCH, uuid[0] ? id_of_key(uuid) : 0);
        if (field_id(data, "game_id") != 0 && is_begun_here(self, uuid))
            self->begun = field_id(data, "game_id");
    } else if (self->live.id != 0 && strcmp(event, accepted) == 0) {
        self->begun = self->live.game;
        stop_keeping(self);
    }
}

/* The server sends its lists afresh. It has dropped a search for a live game with the old link. */
static void begin_again(Matchmaking *self)
{
    if (find_live_automatch(self))
        connection_notice(self->connection,
                          "The link was lost, which may have ended your search for an opponent.");
    entries_remove(self->entries, ENTRY_OPEN, 0);
    entries_remove(self->entries, ENTRY_OFFERED, 0);
    entries_remove(self->entries, ENTRY_AUTOMATCH, 0);
    for (size_t i = 0; i < self->entries->count; i++)
        self->entries->items[i].key[0] = '\0';
    tell(self, "seek_graph/connect", json_pack("{ss}", "channel", "global"));
    connect_to_live(self);
    self->list_at = self->connection->user.id ? 0 : NEVER;
    if (self->connection->user.id)
        tell(self, "automatch/list", json_object());
}

void matchmaking_take(Matchmaking *self, const Incoming *incoming)
{
    Purpose purpose = (Purpose)incoming->errand.purpose;
    if (incoming->kind == INCOMING_OPENED)
        begin_again(self);
    else if (incoming->kind == INCOMING_EVENT)
        take_event(self, incoming->event, incoming->data);
    else if (incoming->kind != INCOMING_REPLY)
        return;
    else if (purpose == ERRAND_FIND_PLAYER && self->terms)
        take_player(self, incoming);
    else if (purpose == ERRAND_OFFER && self->terms)
        take_offer(self, incoming);
    else if (purpose == ERRAND_ACCEPT)
        take_acceptance(self, incoming);
    else if (purpose == ERRAND_DECLINE)
        take_decline(self, incoming);
    else if (purpose == ERRAND_CHALLENGES)
        take_list(self, incoming);
}

static void keep_alive(Matchmaking *self)
{
    bool is_listed = entries_find(self->entries, self->live.kind, self->live.id);
    self->keep_at = clock_now() + KEEPING_INTERVAL;
    self->missing_since = is_listed ? NEVER : fmin(self->missing_since, clock_now());
    tell(self, "challenge/keepalive",
         json_pack("{sI sI}", "challenge_id", (json_int_t)self->live.id, "game_id",
                   (json_int_t)self->live.game));
    if (clock_now() >= self->missing_since + LONGEST_MISSING) {
        connection_notice(self->connection, "Your challenge is no longer open.");
        stop_keeping(self);
    }
}

void matchmaking_work(Matchmaking *self)
{
    if (self->live.id != 0 && clock_now() >= self->keep_at)
        keep_alive(self);
    if (clock_now() < fmax(self->list_at, self->connection->held_until))
        return;
    self->list_at = NEVER;
    connection_request(self->connection, (Errand){ERRAND_CHALLENGES, 0}, "GET",
                       "me/challenges?page_size=30", NULL, &(Error){""});
}

void matchmaking_add_waits(const Matchmaking *self, Wait *wait)
{
    wait_add_deadline(wait, self->live.id != 0 ? self->keep_at : NEVER);
    wait_add_deadline(wait, fmax(self->list_at, self->connection->held_until));
}
