#include "online/entries.h"

#include "base/memory.h"
#include "base/parse.h"

#include <stdlib.h>

Entry *entries_find(const Entries *entries, EntryKind kind, ServerId id)
{
    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i].kind == kind && (id == 0 || entries->items[i].id == id))
            return &entries->items[i];
    return NULL;
}

void entries_put(Entries *entries, const Entry *entry)
{
    int alike = 0;
    if (entry->id == 0)
        return;
    Entry *place = entries_find(entries, entry->kind, entry->id);
    for (size_t i = 0; i < entries->count; i++)
        alike += entries->items[i].kind == entry->kind;
    if (!place && alike >= MOST_ENTRIES_OF_A_KIND)
        return;
    if (!place) {
        entries->items =
            memory_reserve(entries->items, &entries->capacity, entries->count + 1, sizeof *entry);
        place = &entries->items[entries->count++];
    }
    *place = *entry;
    entries->revision++;
}

void entries_remove(Entries *entries, EntryKind kind, ServerId id)
{
    size_t kept = 0;
    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i].kind != kind || (id != 0 && entries->items[i].id != id))
            entries->items[kept++] = entries->items[i];
    entries->revision += kept < entries->count;
    entries->count = kept;
}

void entries_free(Entries *entries)
{
    free(entries->items);
    *entries = (Entries){.revision = entries->revision + 1};
}

static const json_t *player_in(const json_t *json, const char *side)
{
    const json_t *player = json_object_get(json, side);
    return json_is_object(player) ? player
                                  : json_object_get(json_object_get(json, "players"), side);
}

/* The overview has the whole game under "json". A list has only a little, at the top. */
Entry entry_of_game(const json_t *json, ServerId self)
{
    const json_t *game =
        json_is_object(json_object_get(json, "json")) ? json_object_get(json, "json") : json;
    const json_t *named = player_in(game, "black") ? game : json;
    ServerPlayer black = server_player_read(player_in(named, "black"));
    ServerPlayer white = server_player_read(player_in(named, "white"));
    ServerId mover = game == json ? field_id(json, "player_to_move")
                                  : field_id(json_object_get(game, "clock"), "current_player");
    Color color = self == 0 ? EMPTY : self == black.id ? BLACK : self == white.id ? WHITE : EMPTY;
    bool counting = field_is(game, "phase", "stone removal");
    Entry entry = {.kind = color == EMPTY ? ENTRY_LIVE : ENTRY_OWN_GAME,
                   .id = field_id(json, "id"),
                   .game = field_id(json, "id"),
                   .player = color == BLACK ? white : black,
                   .white = white,
                   .terms = server_terms_read(game),
                   .color = color,
                   .own_turn = color != EMPTY && (mover == self || counting),
                   .counting = counting};
    entry.terms.has_komi = false;
    return entry;
}

static Color own_color_in(const json_t *challenge, bool is_challenger)
{
    Color color = color_parse(field_string(challenge, "challenger_color"));
    return is_challenger || color == EMPTY ? color : opponent(color);
}

Entry entry_of_seek(const json_t *json, ServerId self)
{
    bool is_own = self != 0 && field_id(json, "user_id") == self;
    return (Entry){
        .kind = is_own ? ENTRY_OFFERED : ENTRY_OPEN,
        .id = field_id(json, "challenge_id"),
        .game = field_id(json, "game_id"),
        .player = server_player_read(json),
        .terms = server_terms_read(json),
        .color = own_color_in(json, is_own),
        .lowest = number_of(json_object_get(json, "min_rank"), -INFINITY, INFINITY, -INFINITY),
        .highest = number_of(json_object_get(json, "max_rank"), -INFINITY, INFINITY, INFINITY)};
}

Entry entry_of_challenge(const json_t *json, ServerId self)
{
    bool is_own = field_id(json, "challenger") == self;
    return (Entry){
        .kind = is_own ? ENTRY_OUTGOING : ENTRY_INCOMING,
        .id = field_id(json, "challenged") ? field_id(json, "id") : 0,
        .game = field_id(json, "game"),
        .player = server_player_read(json_object_get(json, is_own ? "challenged" : "challenger")),
        .terms = server_terms_read(json_object_get(json, "game")),
        .color = own_color_in(json, is_own)};
}

Entry entry_of_notification(const json_t *json)
{
    const json_t *game = json_object_get(json, "game");
    const json_t *user = json_object_get(json, "user");
    Entry entry = {.kind = ENTRY_INCOMING,
                   .id = field_id(json, "challenge_id"),
                   .game = field_id(json, "game_id"),
                   .player = server_player_read(user ? user : json),
                   .terms = server_terms_read(json_is_object(game) ? game : json),
                   .color = own_color_in(json, false)};
    field_line(json, "id", entry.key, sizeof entry.key);
    return entry;
}

void entry_describe(const Entry *entry, Text *text)
{
    if (entry->kind == ENTRY_OFFERED || entry->kind == ENTRY_AUTOMATCH)
        text_add(text, "anyone");
    else
        server_player_describe(&entry->player, text);
    if (entry->kind == ENTRY_LIVE) {
        text_add(text, " v. ");
        server_player_describe(&entry->white, text);
    }
    text_add(text, ": ");
    server_terms_describe(&entry->terms, text);
    if (entry->color != EMPTY)
        text_printf(text, "; you have %s", color_name(entry->color));
    if (entry->speed[0])
        text_printf(text, ", %s", entry->speed);
}
