#include "session/online/server_lobby.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/online/challenges.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS_TOLD = 15 };

typedef struct {
    Activity activity;
    Client *client;
    OnlineList list;
    Entries rows;    /* in the line mode they stay as they were told, so that a number is safe */
    uint32_t listed; /* the revision of the entries that they follow */
    int told;
    bool owes_list; /* to the line mode, once the server has answered */
    bool is_in_front, shows_game;
    bool chose_list, has_lists;
    ServerId user, announced, asked_about;

    bool was_up, told_of_loss;
    char name[SERVER_NAME_SIZE]; /* whose password is awaited; or empty */
} ServerLobby;

static const char *label_of(const Entry *entry)
{
    static const char *const labels[ENTRY_KINDS] = {
        [ENTRY_INCOMING] = "Challenge", [ENTRY_OWN_GAME] = "Waiting",  [ENTRY_OUTGOING] = "Offered",
        [ENTRY_OFFERED] = "Offered",    [ENTRY_AUTOMATCH] = "Seeking", [ENTRY_OPEN] = "Open",
        [ENTRY_LIVE] = "Live"};
    if (server_terms_obstacle(&entry->terms))
        return "Not here";
    return entry->counting ? "Counting" : entry->own_turn ? "Your turn" : labels[entry->kind];
}

/* Smaller comes first. */
static int urgency_of(const Entry *entry)
{
    if (server_terms_obstacle(&entry->terms))
        return 2 * ENTRY_KINDS;
    return 2 * (entry->own_turn ? -1 : (int)entry->kind) + entry->terms.correspondence;
}

static bool belongs(const Entry *entry, OnlineList list)
{
    return list == (entry->kind == ENTRY_LIVE   ? LIST_LIVE
                    : entry->kind == ENTRY_OPEN ? LIST_OPEN
                                                : LIST_OWN);
}

/* The same entry stays selected, once the lists have come. */
static void make_rows(ServerLobby *self)
{
    const Entries *entries = &self->client->entries;
    Activity *activity = &self->activity;
    Entry selected = {0};
    if ((size_t)activity->selected < self->rows.count &&
        (activity->selected > 0 || self->has_lists))
        selected = self->rows.items[activity->selected];
    self->rows.count = 0;
    self->rows.items =
        memory_reserve(self->rows.items, &self->rows.capacity, entries->count + 1, sizeof(Entry));
    for (int urgency = -2; urgency <= 2 * ENTRY_KINDS; urgency++)
        for (size_t i = 0; i < entries->count; i++)
            if (belongs(&entries->items[i], self->list) &&
                urgency_of(&entries->items[i]) == urgency)
                self->rows.items[self->rows.count++] = entries->items[i];
    const Entry *again = selected.id ? entries_find(&self->rows, selected.kind, selected.id) : NULL;
    activity->selected = again ? (int)(again - self->rows.items)
                               : max_int(0, min_int(activity->selected, (int)self->rows.count - 1));
    self->listed = entries->revision;
}

static int count_rows(const Activity *activity)
{
    return (int)((const ServerLobby *)activity)->rows.count;
}

static void view_row(const Activity *activity, int row, RowView *view)
{
    const Entry *entry = &((const ServerLobby *)activity)->rows.items[row];
    text_printf(view->cells, activity_face(activity)->narrated ? "%s, " : "%-11s", label_of(entry));
    entry_describe(entry, view->cells);
}

static void add_standing(const ServerLobby *self, Text *text)
{
    const Connection *connection = &self->client->connection;
    const char *trouble = connection_trouble(connection);
    const char *server = server_name(&connection->server);
    const Face *face = activity_face(&self->activity);
    if (trouble && !trouble[0]) {
        text_printf(text, "Connecting to %s...", server);
    } else if (trouble) {
        text_printf(text, "No link to %s: %s. %s", server, trouble,
                    connection_tries_again(connection) ? "Trying again."
                                                       : "Leave, and come back later.");
    } else if (connection->user.id) {
        text_add(text, "You are ");
        server_player_describe(&connection->user, text);
        text_printf(text, " at %s.", server);
    } else {
        face_printf(face, text,
                    "You are a guest at %s, and can watch. {Press} {sign_in} to sign in and play.",
                    server);
    }
}

static const char *words_for_empty(const ServerLobby *self)
{
    if (connection_trouble(&self->client->connection) || client_is_busy(self->client))
        return "";
    if (self->list != LIST_OWN)
        return self->list == LIST_OPEN ? "No challenge is open." : "No live game is listed.";
    return self->user ? "You have no game. {Press} {automatch} to be paired with someone, or "
                        "{open_challenges} for the open challenges."
                      : "";
}

static void view_page(const Activity *activity, PageView *page)
{
    static const char *const titles[] = {[LIST_OWN] = "Your games and challenges",
                                         [LIST_OPEN] = "Open challenges",
                                         [LIST_LIVE] = "Live games to watch"};
    const ServerLobby *self = (const ServerLobby *)activity;
    text_add(&page->title, titles[self->list]);
    add_standing(self, &page->text);
    if (self->client->game && !self->shows_game)
        text_add(&page->prompt, "Opening the game...");
    else if (self->rows.count == 0)
        face_fill(activity_face(activity), &page->prompt, words_for_empty(self));
    else
        entry_describe(&self->rows.items[activity->selected], &page->prompt);
}

static void narrate_rows(ServerLobby *self, Text *text)
{
    const Face *face = activity_face(&self->activity);
    int count = (int)self->rows.count;
    for (int end = min_int(self->told + ROWS_TOLD, count); self->told < end; self->told++) {
        RowView row = {0};
        view_row(&self->activity, self->told, &row);
        text_printf(text, "%d: %s.\n", self->told + 1, row.cells->bytes);
        row_view_free(&row);
    }
    if (self->told < count)
        face_printf(face, text, "%d of %d listed; {more_rows} lists the next. ", self->told, count);
    face_fill(
        face, text,
        count == 0                ? words_for_empty(self)
        : self->list == LIST_LIVE ? "A number watches that game."
        : self->list == LIST_OPEN
            ? "A number accepts that challenge."
            : "A number opens that game or accepts that challenge, and {decline} takes one too.");
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        text_add_char(text, '\n');
}

static void narrate(Activity *activity, Text *text)
{
    ServerLobby *self = (ServerLobby *)activity;
    PageView page = {0};
    self->owes_list = client_is_busy(self->client);
    if (self->owes_list)
        return;
    make_rows(self);
    view_page(activity, &page);
    text_printf(text, self->rows.count > 0 ? "%s\n%s:\n" : "%s\n", page.text.bytes,
                page.title.bytes);
    page_view_free(&page);
    self->told = 0;
    narrate_rows(self, text);
}

static void show_list(ServerLobby *self, OnlineList list)
{
    self->list = list;
    self->activity.selected = 0;
    self->rows.count = 0;
    if (list == LIST_LIVE)
        client_list_live(self->client);
    make_rows(self);
    self->owes_list = true;
}

static void pass_notices_on(ServerLobby *self)
{
    Connection *connection = &self->client->connection;
    Messages *messages = activity_messages(&self->activity);
    for (char *rest = connection->notices.bytes; rest && *rest;) {
        const char *notice = strsep(&rest, "\n");
        if (messages->face->narrated || !strstr(text_string(&messages->text), notice))
            messages_say(messages, "%s", notice);
    }
    text_cut(&connection->notices, 0);
    messages->bell |= connection->rings;
    connection->rings = false;
}

/* A game tells of the link itself. */
static void follow_link(ServerLobby *self)
{
    const Connection *connection = &self->client->connection;
    const char *trouble = connection_trouble(connection);
    bool comes_up = !trouble && !self->was_up;
    if (self->user != connection->user.id || (comes_up && !self->chose_list)) {
        self->user = connection->user.id;
        self->chose_list = true;
        self->has_lists = false;
        show_list(self, self->user ? LIST_OWN : LIST_LIVE);
    } else if (comes_up && self->list == LIST_LIVE && !self->shows_game) {
        client_list_live(self->client);
    }
    self->owes_list |=
        comes_up ? self->told_of_loss
                 : trouble && trouble[0] && connection->channel.failures > 2 && !self->told_of_loss;
    self->told_of_loss = trouble && (self->told_of_loss || self->owes_list) && trouble[0];
    self->was_up = !trouble;
}

static void follow_game(ServerLobby *self)
{
    Client *client = self->client;
    Messages *messages = activity_messages(&self->activity);
    ServerId begun = client->matchmaking.begun;
    if (begun != 0 && begun != self->announced) {
        self->announced = begun;
        messages->bell = true;
        own_games_note(&client->own_games, begun);
        if (self->shows_game)
            messages_warn(messages, "Your game has begun. {Press} {leave} to go to it.");
    }
    if (begun != 0 && !self->shows_game && client->connection.channel.is_open) {
        client->matchmaking.begun = 0;
        client_open_game(client, begun);
        client->game->is_unasked = begun != client->matchmaking.accepted.game;
    }
    if (!client->game || self->shows_game)
        return;
    if (client->game->failure.text[0]) {
        messages_warn(messages, "%s", client->game->failure.text);
        client_close_game(client);
    } else if (client->game->game.loaded) {
        self->activity.leads_on = ACTION_OPEN;
    }
}

static void follow(ServerLobby *self)
{
    Activity *activity = &self->activity;
    Messages *messages = activity_messages(activity);
    pass_notices_on(self);
    follow_link(self);
    follow_game(self);
    if (!messages->face->narrated && self->listed != self->client->entries.revision)
        make_rows(self);
    self->has_lists |=
        !client_is_busy(self->client) && (!self->user || self->client->own_games.is_listed);
    if (self->owes_list && self->is_in_front && !self->client->game && !self->name[0])
        narrate(activity, messages_narration(messages));
}

static void work(Activity *activity, Seconds until)
{
    ServerLobby *self = (ServerLobby *)activity;
    bool was_busy = client_is_busy(self->client);
    if (client_work(self->client, until) || was_busy != client_is_busy(self->client))
        messages_note_change(activity_messages(activity), CHANGE_MINOR);
    follow(self);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    const ServerLobby *self = (const ServerLobby *)activity;
    client_add_waits(self->client, wait);
    if (self->is_in_front &&
        (activity->leads_on != ACTION_NONE || (self->client->matchmaking.begun && self->was_up)))
        wait_add_deadline(wait, 0);
}

static bool is_busy(const Activity *activity)
{
    const ServerLobby *self = (const ServerLobby *)activity;
    return client_is_busy(self->client) || self->client->game;
}

/* The second key has to be for the same challenge as the first, though the list may have moved. */
static bool accept_row(ServerLobby *self, const Entry *entry, Command command, Error *why)
{
    Messages *messages = activity_messages(&self->activity);
    Text words = {0};
    if (!matchmaking_may_accept(&self->client->matchmaking, entry, why) ||
        !challenges_fit(self->activity.profile, entry->terms.width, why))
        return false;
    if (command.deliberate ||
        (messages_confirm(messages, "Enter") && self->asked_about == entry->id))
        return matchmaking_accept(&self->client->matchmaking, entry, why);
    self->asked_about = entry->id;
    entry_describe(entry, &words);
    messages_warn(messages, "Play %s? {Press} {open} again to accept.", words.bytes);
    text_free(&words);
    return true;
}

static bool open_row(ServerLobby *self, const Entry *entry, Command command, Error *why)
{
    if (entry->kind == ENTRY_INCOMING || entry->kind == ENTRY_OPEN)
        return accept_row(self, entry, command, why);
    if (entry->kind != ENTRY_OWN_GAME && entry->kind != ENTRY_LIVE)
        return fail(why, "That is your own, and opens when someone takes it up.");
    if (server_terms_obstacle(&entry->terms))
        return fail(why, "tengen cannot show %s.", server_terms_obstacle(&entry->terms));
    if (!connection_is_up(&self->client->connection, why))
        return false;
    client_open_game(self->client, entry->game);
    return true;
}

static bool begin_signing_in(ServerLobby *self, const char *name, Error *why)
{
    const Connection *connection = &self->client->connection;
    if (connection->user.id)
        return fail(why, "You are signed in as %s. Sign out first.", connection->user.name);
    /* The line mode asks all the same, or a password that was typed ahead would be shown. */
    if (!connection->is_introduced && !activity_face(&self->activity)->narrated)
        return connection_is_up(connection, why);
    if (snprintf(self->name, sizeof self->name, "%s", name) >= (int)sizeof self->name) {
        self->name[0] = '\0';
        return fail(why, "That is too long for a name.");
    }
    messages_narrate(activity_messages(&self->activity),
                     "Type your password, which is not shown or kept:");
    return true;
}

static bool finish_signing_in(ServerLobby *self, const char *password, Error *why)
{
    Connection *connection = &self->client->connection;
    bool ok = self->name[0] && password[0]
                  ? (connection->is_introduced || connection_is_up(connection, why)) &&
                        connection_sign_in(connection, self->name, password, why)
                  : fail(why, "You are not signed in.");
    self->name[0] = '\0';
    return ok;
}

static bool sign_out(ServerLobby *self, Command command, Error *why)
{
    Messages *messages = activity_messages(&self->activity);
    if (!command.deliberate && !messages_confirm(messages, command.key)) {
        messages_warn(messages, "Sign out? {Press} %s again to confirm.", command.key);
        return true;
    }
    matchmaking_end(&self->client->matchmaking);
    client_close_game(self->client);
    if (!connection_sign_out(&self->client->connection, why))
        return false;
    messages_say(messages, "You are signed out.");
    return true;
}

static bool carry_out(ServerLobby *self, Command command, Error *why)
{
    Activity *activity = &self->activity;
    Matchmaking *matchmaking = &self->client->matchmaking;
    const Entry *entry = self->rows.count > 0 ? &self->rows.items[activity->selected] : NULL;
    switch (command.action) {
    case ACTION_OPEN:
        return !entry || open_row(self, entry, command, why);
    case ACTION_DECLINE:
        return !entry || matchmaking_decline(matchmaking, entry, why);
    case ACTION_LIST_ONLINE:
        show_list(self, (OnlineList)command.argument);
        return true;
    case ACTION_NEXT:
        narrate_rows(self, messages_narration(activity_messages(activity)));
        return true;
    case ACTION_SIGN_IN:
        return begin_signing_in(self, command.text, why);
    case ACTION_PASSWORD:
        return finish_signing_in(self, command.text, why);
    case ACTION_SIGN_OUT:
        return sign_out(self, command, why);
    case ACTION_CHALLENGE:
    case ACTION_OFFER:
    case ACTION_AUTOMATCH:
        if (!challenges_make(matchmaking, activity->profile, command, why))
            return false;
        if (!activity_face(activity)->narrated)
            show_list(self, LIST_OWN);
        return true;
    default:
        return true;
    }
}

static void handle(Activity *activity, Command command)
{
    Error why;
    if (!carry_out((ServerLobby *)activity, command, &why))
        messages_warn(activity_messages(activity), "%s", why.text);
    messages_note_change(activity_messages(activity), CHANGE_MAJOR);
    follow((ServerLobby *)activity);
}

static void set_paused(Activity *activity, bool paused)
{
    ServerLobby *self = (ServerLobby *)activity;
    self->is_in_front = !paused;
    if (!paused && self->shows_game && self->list == LIST_LIVE)
        client_list_live(self->client);
    if (!paused && self->shows_game && self->list == LIST_OWN)
        activity->selected = 0;
    self->shows_game &= paused;
}

static void add_contexts(const Activity *activity, Contexts *contexts)
{
    const ServerLobby *self = (const ServerLobby *)activity;
    contexts->has[self->user ? SIGNED_IN : SIGNED_OUT] = true;
    contexts->has[AWAITING_PASSWORD] = self->name[0];
    contexts->has[WITH_OWN_LIST] = self->user && self->list == LIST_OWN;
}

static void close_lobby(Activity *activity)
{
    client_close(((ServerLobby *)activity)->client);
    entries_free(&((ServerLobby *)activity)->rows);
}

Activity *server_lobby_open(Profile *profile, Error *error)
{
    static const ActivityType type = {.screen = IN_ONLINE,
                                      .handle = handle,
                                      .work = work,
                                      .add_waits = add_waits,
                                      .is_busy = is_busy,
                                      .set_paused = set_paused,
                                      .close = close_lobby,
                                      .add_contexts = add_contexts,
                                      .view_page = view_page,
                                      .count_rows = count_rows,
                                      .view_row = view_row,
                                      .narrate = narrate};
    if (profile->quota.guest || !profile->server) {
        fail(error, "a guest cannot go online");
        return NULL;
    }
    Client *client = client_open(profile->server, profile->storage.root.bytes, error);
    if (!client)
        return NULL;
    ServerLobby *self = activity_new(sizeof *self, &type, profile);
    self->client = client;
    self->activity.never_pauses = self->owes_list = true;
    return &self->activity;
}

Client *server_lobby_take_game(Activity *activity)
{
    ServerLobby *self = (ServerLobby *)activity;
    if (self->shows_game || !self->client->game || !self->client->game->game.loaded)
        return NULL;
    self->shows_game = true;
    activity->leads_on = ACTION_NONE;
    return self->client;
}

const char *server_lobby_cost_of_leaving(const Activity *activity)
{
    const Client *client = ((const ServerLobby *)activity)->client;
    if (client_find_other_live_game(client))
        return "You have a live game, and lose it if you stay away.";
    return matchmaking_is_waiting(&client->matchmaking) ? "That ends your wait for an opponent."
                                                        : NULL;
}
