#include "online/download.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/folder.h"
#include "base/memory.h"
#include "online/server_terms.h"
#include "record/scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PAUSE 0.1
#define FIRST_BACK_OFF 10.0
#define LONGEST_BACK_OFF 600.0
#define FIRST_RETRY 0.5

enum {
    PAGE_SIZE = 50,
    MOST_PAGES = 4000,
    MOST_STALE_PAGES = 5, /* in a row, with no game that an earlier one lacks */
    MOST_BACK_OFFS = 6,
    MOST_RETRIES = 3,
    MOST_FAILURES = 3, /* of games in a row */
};

typedef struct {
    ServerId *items;
    size_t count, capacity;
} Ids;

typedef struct {
    const Server *server;
    const char *folder;
    const DownloadListener *listener;
    DownloadCount *count;
    Cookies cookies;
    Http *http;
    Wait wait;
    Seconds next_at;
    Ids present, seen;
    int failures;
} Download;

static bool ids_have(const Ids *ids, ServerId id)
{
    for (size_t i = 0; i < ids->count; i++)
        if (ids->items[i] == id)
            return true;
    return false;
}

static void ids_add(Ids *ids, ServerId id)
{
    ids->items = memory_reserve(ids->items, &ids->capacity, ids->count + 1, sizeof id);
    ids->items[ids->count++] = id;
}

static bool list_present(Download *self, Error *error)
{
    FolderListing listing;
    if (!folder_make(self->folder, error) ||
        (access(self->folder, W_OK) != 0 && !fail_errno(error, self->folder)) ||
        !folder_list(&listing, self->folder, error))
        return false;
    for (size_t i = 0; i < listing.count; i++) {
        const char *dash = strrchr(listing.entries[i].name, '-');
        char *ending = NULL;
        ServerId id = dash ? strtoll(dash + 1, &ending, 10) : 0;
        if (id > 0 && strcmp(ending, ".sgf") == 0)
            ids_add(&self->present, id);
    }
    folder_listing_free(&listing);
    return true;
}

static HttpReply get_once(Download *self, const char *path)
{
    HttpReply reply;
    while (clock_now() < self->next_at) {
        wait_reset(&self->wait);
        wait_add_deadline(&self->wait, self->next_at);
        wait_sleep(&self->wait);
    }
    http_send(self->http, (Errand){0}, "GET", path, NULL);
    while (!http_take(self->http, &reply)) {
        wait_reset(&self->wait);
        http_add_waits(self->http, &self->wait);
        wait_sleep(&self->wait);
    }
    self->next_at = clock_now() + PAUSE;
    return reply;
}

/* The caller frees the body. */
static HttpReply get(Download *self, const char *path)
{
    Error notice;
    for (int back_offs = 0, retries = 0;;) {
        HttpReply reply = get_once(self, path);
        Seconds pause = 0;
        if (reply.status == HTTP_TOO_MANY && back_offs < MOST_BACK_OFFS) {
            pause =
                fmin(ldexp(reply.retry_after > 0 ? reply.retry_after : FIRST_BACK_OFF, back_offs++),
                     LONGEST_BACK_OFF);
            fail(&notice, "the server asks for a pause; waiting %.0f s", pause);
            self->listener->warn(&notice);
        } else if ((reply.status >= HTTP_SERVER_ERROR || reply.may_pass) &&
                   retries < MOST_RETRIES) {
            pause = ldexp(FIRST_RETRY, retries++);
        } else {
            return reply;
        }
        self->next_at = clock_now() + pause;
        text_free(&reply.body);
    }
}

/* An object with a list of results; or NULL. */
static json_t *get_page(Download *self, const char *path, Error *error)
{
    HttpReply reply = get(self, path);
    json_t *page = reply_read(&reply, error);
    text_free(&reply.body);
    if (json_is_array(json_object_get(page, "results")))
        return page;
    if (page)
        fail(error, "its answer makes no sense");
    fail_in(error, server_name(self->server));
    json_decref(page);
    return NULL;
}

static ServerId find_player(Download *self, const char *name, Error *error)
{
    Text path = {0};
    text_add(&path, "/api/v1/players?username=");
    url_add_escaped(&path, name);
    json_t *page = get_page(self, path.bytes, error);
    ServerPlayer player = server_player_find(page, name);
    if (page && player.id == 0)
        fail(error, "%s has no player called \"%.100s\"", server_name(self->server), name);
    memcpy(self->count->name, player.name, sizeof player.name);
    json_decref(page);
    text_free(&path);
    return player.id;
}

/* Nothing of the server's goes into the name but digits. */
static bool write_game(const Download *self, const json_t *game, const Text *sgf, Error *error)
{
    char date[3][5];
    Text path = {0};
    text_printf(&path, "%s/", self->folder);
    if (sscanf(field_string(game, "ended"), "%4[0-9]-%2[0-9]-%2[0-9]", date[0], date[1], date[2]) ==
        3)
        text_printf(&path, "%s-%s-%s", date[0], date[1], date[2]);
    else
        text_add(&path, "undated");
    text_printf(&path, "-%" PRId64 ".sgf", field_id(game, "id"));
    bool ok = file_write(path.bytes, sgf, FILE_MUST_BE_NEW, error);
    text_free(&path);
    return ok;
}

static bool is_whole_record(const Text *body)
{
    Text closed = {0};
    text_printf(&closed, "%s ", text_string(body));
    const char *game = scan_find_game(closed.bytes);
    bool whole = game && game - closed.bytes < 8 && *scan_skip_game(game);
    text_free(&closed);
    return whole;
}

/* False if there is no use in going on. */
static bool fetch_game(Download *self, const json_t *game, Error *error)
{
    DownloadCount *count = self->count;
    ServerTerms terms = server_terms_read(game);
    char path[64];
    snprintf(path, sizeof path, "/api/v1/games/%" PRId64 "/sgf", field_id(game, "id"));
    HttpReply reply = get(self, path);
    bool ok = true;
    if (http_is_success(reply.status) && is_whole_record(&reply.body)) {
        ok = write_game(self, game, &reply.body, error);
        count->fetched += ok;
        count->strange += terms.width != terms.height || terms.width > BOARD_MAX ||
                          (terms.width > 0 && terms.width < BOARD_MIN);
        self->failures = 0;
    } else if (reply.status == HTTP_UNAUTHORIZED || reply.status == HTTP_FORBIDDEN ||
               reply.status == HTTP_NOT_FOUND) {
        count->withheld++;
    } else {
        json_decref(reply_read(&reply, error));
        if (http_is_success(reply.status))
            fail(error, "what came is no whole record");
        snprintf(path, sizeof path, "game %" PRId64, field_id(game, "id"));
        fail_in(error, path);
        count->failed++;
        ok = ++self->failures < MOST_FAILURES && reply.status != HTTP_TOO_MANY;
        if (ok)
            self->listener->warn(error);
    }
    text_free(&reply.body);
    return ok;
}

/* A game that ends meanwhile shifts the pages, so one may come twice. */
static bool fetch_listed(Download *self, const json_t *games, Error *error)
{
    for (size_t i = 0; i < json_array_size(games); i++) {
        const json_t *game = json_array_get(games, i);
        ServerId id = field_id(game, "id");
        if (id == 0 || !field_string(game, "ended")[0] || ids_have(&self->seen, id))
            continue;
        ids_add(&self->seen, id);
        if (ids_have(&self->present, id))
            self->count->had++;
        else if (!fetch_game(self, game, error))
            return false;
        self->listener->progress(self->count);
    }
    return true;
}

/* Every page is read, since an earlier run may have stopped short of the old games. The address
 * that a page gives for the next is not followed, so nothing leads to another server. */
static bool fetch_pages(Download *self, ServerId player, Error *error)
{
    bool ok = true;
    bool has_next = true;
    for (int number = 1, stale = 0; ok && has_next; number++) {
        char path[200];
        size_t seen = self->seen.count;
        if (number > MOST_PAGES || stale == MOST_STALE_PAGES)
            return fail(error, "%s: its list of games does not end", server_name(self->server));
        snprintf(path, sizeof path,
                 "/api/v1/players/%" PRId64
                 "/games/?source=play&ended__isnull=false&ordering=-ended&page_size=%d&page=%d",
                 player, PAGE_SIZE, number);
        json_t *page = get_page(self, path, error);
        self->count->listed = field_count(page, "count", INT32_MAX);
        ok = page && fetch_listed(self, json_object_get(page, "results"), error);
        has_next = field_string(page, "next")[0];
        stale = self->seen.count == seen ? stale + 1 : 0;
        json_decref(page);
    }
    return ok;
}

bool download_games(const Server *server, const char *name, const char *folder,
                    const DownloadListener *listener, DownloadCount *count, Error *error)
{
    Download self = {.server = server, .folder = folder, .listener = listener, .count = count};
    *count = (DownloadCount){0};
    self.http = http_new(server, &self.cookies);
    ServerId player = find_player(&self, name, error);
    bool ok = player != 0 && list_present(&self, error) && fetch_pages(&self, player, error);
    http_free(self.http);
    wait_free(&self.wait);
    free(self.present.items);
    free(self.seen.items);
    return ok;
}
