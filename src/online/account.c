#include "online/account.h"

#include "base/file.h"
#include "base/file_write.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FORMAT = 1, FILE_LIMIT = 1 << 16 };

static bool find_path(const Server *server, bool makes_folder, Text *path, Error *error)
{
    if (!folder_xdg("XDG_STATE_HOME", ".local/state", path, error))
        return false;
    text_add(path, "/online");
    bool ok = !makes_folder || folder_make(path->bytes, error);
    text_printf(path, "/%016" PRIx64, string_digest(server->origin));
    return ok;
}

static void read_cookie(const json_t *json, const char *name, char value[COOKIE_SIZE])
{
    const char *string = field_string(json, name);
    snprintf(value, COOKIE_SIZE, "%.*s", (int)strspn(string, COOKIE_ALPHABET), string);
}

void server_account_load(ServerAccount *account, const Server *server)
{
    Text path = {0};
    Text content = {0};
    Error unused;
    json_t *json = NULL;
    *account = (ServerAccount){0};
    if (find_path(server, false, &path, &unused) &&
        file_read_plain(path.bytes, FILE_LIMIT, &content, &unused))
        json = json_loads(text_string(&content), 0, NULL);
    if (field_count(json, "tengen-online", INT32_MAX) == FORMAT &&
        field_is(json, "server", server->origin)) {
        const json_t *games = json_object_get(json, "games");
        read_cookie(json, "sessionid", account->cookies.session);
        read_cookie(json, "csrftoken", account->cookies.csrf);
        for (size_t i = 0; i < json_array_size(games); i++)
            server_account_note_game(account, id_of(json_array_get(games, i)));
    }
    json_decref(json);
    text_free(&content);
    text_free(&path);
}

/* A file that is replaced keeps its permissions, so any that were widened are narrowed first. */
bool server_account_save(const ServerAccount *account, const Server *server, Error *error)
{
    Text path = {0};
    Text content = {0};
    json_t *games = json_array();
    for (int i = 0; i < account->game_count; i++)
        json_array_append_new(games, json_integer(account->games[i]));
    json_add_to_text(json_pack("{si ss ss ss so}", "tengen-online", FORMAT, "server",
                               server->origin, "sessionid", account->cookies.session, "csrftoken",
                               account->cookies.csrf, "games", games),
                     &content);
    text_add_char(&content, '\n');
    bool ok = find_path(server, true, &path, error);
    if (ok)
        chmod(path.bytes, S_IRUSR | S_IWUSR);
    ok = ok && file_write(path.bytes, &content, FILE_REPLACE, error);
    text_free(&content);
    text_free(&path);
    return ok;
}

bool server_account_remove(const Server *server, Error *error)
{
    Text path = {0};
    bool ok = !find_path(server, false, &path, error) || unlink(path.bytes) == 0 ||
              file_was_missing() || fail_errno(error, path.bytes);
    text_free(&path);
    return ok;
}

static int place_of(const ServerAccount *account, ServerId game)
{
    int place = 0;
    while (place < account->game_count && account->games[place] != game)
        place++;
    return place;
}

bool server_account_note_game(ServerAccount *account, ServerId game)
{
    if (game == 0 || place_of(account, game) < account->game_count ||
        account->game_count == MOST_OWN_GAMES)
        return false;
    account->games[account->game_count++] = game;
    return true;
}

bool server_account_forget_game(ServerAccount *account, ServerId game)
{
    int place = place_of(account, game);
    if (place == account->game_count)
        return false;
    account->games[place] = account->games[--account->game_count];
    return true;
}
