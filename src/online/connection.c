#include "online/connection.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

#define FIRST_CONFIG_PAUSE 1.0
#define LONGEST_CONFIG_PAUSE 30.0
#define FIRST_HOLD 10.0
#define LONGEST_HOLD 600.0

enum { TOKEN_LIMIT = 16 << 10, NOTICES_LIMIT = 4 << 10 };

bool connection_open(Connection *connection, const char *url, Error *error)
{
    *connection = (Connection){0};
    if (!server_parse(&connection->server, url, error))
        return false;
    server_account_load(&connection->account, &connection->server);
    connection->http = http_new(&connection->server, &connection->account.cookies);
    channel_init(&connection->channel, &connection->server);
    return true;
}

void connection_close(Connection *connection)
{
    channel_stop(&connection->channel);
    http_free(connection->http);
    text_free(&connection->token);
    text_free(&connection->notices);
}

void connection_notice(Connection *connection, const char *format, ...)
{
    Text line = {0};
    va_list args;
    va_start(args, format);
    text_vprintf(&line, format, args);
    va_end(args);
    if (connection->notices.length < NOTICES_LIMIT) {
        utf8_add_printable(&connection->notices, line.bytes);
        text_add_char(&connection->notices, '\n');
    }
    text_free(&line);
}

static bool send_request(Connection *connection, Errand errand, const char *method,
                         const char *path, json_t *body, Error *why)
{
    char *json = body ? json_dumps(body, JSON_COMPACT) : NULL;
    Seconds held = connection->held_until - clock_now();
    bool ok = held > 0
                  ? fail(why, "The server has asked for a pause. Try again in %.0f s.", ceil(held))
                  : http_send(connection->http, errand, method, path, json) ||
                        fail(why, "Too much is waiting for the server. Try again soon.");
    free(json);
    json_decref(body);
    return ok;
}

bool connection_request(Connection *connection, Errand errand, const char *method, const char *path,
                        json_t *body, Error *why)
{
    Text whole = {0};
    text_printf(&whole, "/api/v1/%s", path);
    bool ok = send_request(connection, errand, method, whole.bytes, body, why);
    text_free(&whole);
    return ok;
}

bool connection_sign_in(Connection *connection, const char *name, const char *password, Error *why)
{
    json_t *body = json_pack("{ss ss}", "username", name, "password", password);
    if (!body)
        return fail(why, "A name and a password have to be in UTF-8.");
    return send_request(connection, (Errand){ERRAND_SIGN_IN, 0}, "POST", "/api/v0/login", body,
                        why);
}

static void become_unknown(Connection *connection)
{
    channel_stop(&connection->channel);
    connection->account = (ServerAccount){0};
    connection->user = (ServerPlayer){0};
    connection->is_introduced = false;
    connection->trouble.text[0] = '\0';
    text_cut(&connection->token, 0);
}

/* The token goes at once, whether or not the server can be told. */
bool connection_sign_out(Connection *connection, Error *why)
{
    if (!connection->account.cookies.session[0] ||
        (connection->is_introduced && !connection->user.id))
        return fail(why, "You are not signed in.");
    if (!server_account_remove(&connection->server, why))
        return fail_in(why, "You are still signed in");
    http_drop_all(connection->http);
    http_send(connection->http, (Errand){ERRAND_SIGN_OUT, 0}, "GET", "/api/v0/logout", NULL);
    become_unknown(connection);
    connection->config_at = NEVER;
    return true;
}

void connection_save_account(Connection *connection)
{
    Error error;
    if (connection->user.id &&
        !server_account_save(&connection->account, &connection->server, &error))
        connection_notice(connection, "Your sign-in is not being kept: %s", error.text);
}

static void take_token(Connection *connection, const char *token)
{
    text_cut(&connection->token, 0);
    text_add(&connection->token, connection->user.id && strlen(token) < TOKEN_LIMIT ? token : "");
}

/* False if it is no description of a user. */
static bool take_config(Connection *connection, const json_t *config)
{
    const json_t *user = json_object_get(config, "user");
    Cookies *cookies = &connection->account.cookies;
    const char *csrf = field_string(config, "csrf_token");
    ServerId before = connection->user.id;
    if (!json_is_object(user))
        return false;
    if (!cookies->csrf[0])
        snprintf(cookies->csrf, COOKIE_SIZE, "%.*s", (int)strspn(csrf, COOKIE_ALPHABET), csrf);
    connection->user = server_player_read(user);
    connection->user.id = field_flag(user, "anonymous") ? 0 : connection->user.id;
    take_token(connection, field_string(config, "user_jwt"));
    connection_save_account(connection);
    if (!connection->is_introduced || connection->user.id != before)
        channel_start(&connection->channel);
    connection->is_introduced = true;
    connection->config_pause = 0;
    return true;
}

/* The games stay noted, for when the same person signs in again. */
static void take_config_reply(Connection *connection, const Incoming *reply)
{
    Cookies *cookies = &connection->account.cookies;
    bool had_session = cookies->session[0] && (connection->user.id || !connection->is_introduced);
    bool is_taken = !reply->failed && take_config(connection, reply->data);
    if (had_session && (is_taken ? !connection->user.id : reply->status == HTTP_UNAUTHORIZED)) {
        cookies->session[0] = '\0';
        server_account_save(&connection->account, &connection->server, &(Error){""});
        connection_notice(connection, "Your sign-in has ended. Sign in again to play.");
    }
    if (is_taken)
        return;
    fail(&connection->trouble, "%s",
         reply->failed ? reply->error.text : "its answer makes no sense");
    connection->config_pause =
        fmin(fmax(FIRST_CONFIG_PAUSE, 2 * connection->config_pause), LONGEST_CONFIG_PAUSE);
    connection->config_at = clock_now() + connection->config_pause;
}

static void take_sign_in_reply(Connection *connection, const Incoming *reply)
{
    const json_t *user = json_object_get(reply->data, "user");
    bool is_wrong = reply->failed
                        ? reply->status == HTTP_UNAUTHORIZED || reply->status == HTTP_FORBIDDEN
                        : !field_id(user, "id") || field_flag(user, "anonymous") ||
                              json_object_get(reply->data, "redirect");
    if (reply->failed && strcmp(reply->error.text, "banned") == 0)
        connection_notice(connection,
                          "Not signed in: that account is suspended. The web site says why.");
    else if (is_wrong)
        connection_notice(
            connection, "Not signed in: the server does not take that name and password.%s",
            json_object_get(reply->data, "redirect")
                ? " If you use another service to sign in, set a password on the web site."
                : "");
    else if (reply->failed)
        connection_notice(connection, "Not signed in at %s: %s.", server_name(&connection->server),
                          reply->error.text);
    else if (take_config(connection, reply->data))
        connection_notice(connection, "You are signed in as %s.", connection->user.name);
}

static void note_hold(Connection *connection, const HttpReply *reply)
{
    if (reply->status == HTTP_TOO_MANY) {
        connection->hold =
            fmin(fmax(fmax(FIRST_HOLD, reply->retry_after), 2 * connection->hold), LONGEST_HOLD);
        connection->held_until = clock_now() + connection->hold;
    } else if (http_is_success(reply->status)) {
        connection->hold = 0;
    }
}

static void take_reply(Connection *connection, const HttpReply *reply, Incoming *incoming)
{
    note_hold(connection, reply);
    incoming->errand = reply->errand;
    incoming->status = reply->status;
    incoming->data = incoming->whole = reply_read(reply, &incoming->error);
    incoming->failed = !incoming->whole;
    if (reply->errand.purpose == ERRAND_CONFIG) {
        take_config_reply(connection, incoming);
    } else if (reply->errand.purpose == ERRAND_SIGN_IN) {
        take_sign_in_reply(connection, incoming);
    } else if (reply->errand.purpose == ERRAND_SIGN_OUT) {
        become_unknown(connection);
        connection->config_at = 0;
    } else {
        incoming->kind = INCOMING_REPLY;
        /* That tells whether the sign-in still holds. */
        if (reply->status == HTTP_UNAUTHORIZED || reply->status == HTTP_FORBIDDEN)
            connection->config_at = 0;
    }
}

static void take_message(Connection *connection, Incoming *incoming)
{
    const json_t *first = json_array_get(incoming->whole, 0);
    const json_t *refusal = json_array_get(incoming->whole, 2);
    incoming->data = json_array_get(incoming->whole, 1);
    incoming->event = json_is_string(first) ? json_string_value(first) : "";
    if (json_is_integer(first)) {
        incoming->kind = INCOMING_ANSWER;
        incoming->number = (int)number_of(first, 0, INT32_MAX, 0);
        incoming->failed = refusal && !json_is_null(refusal);
        refusal_read(refusal, "it gives no reason", &incoming->error);
    } else if (strcmp(incoming->event, "user/jwt") == 0 && json_is_string(incoming->data)) {
        take_token(connection, json_string_value(incoming->data));
    } else if (strcmp(incoming->event, "ERROR") == 0) {
        refusal_read(incoming->data, "something has gone wrong", &incoming->error);
        connection_notice(connection, "The server says: %s.", incoming->error.text);
    } else {
        incoming->kind = INCOMING_EVENT;
    }
}

static void ask_for_config(Connection *connection)
{
    if (clock_now() < fmax(connection->config_at, connection->held_until))
        return;
    bool sent = connection_request(connection, (Errand){ERRAND_CONFIG, 0}, "GET", "ui/config", NULL,
                                   &(Error){""});
    connection->config_at = sent ? NEVER : clock_now() + FIRST_CONFIG_PAUSE;
}

bool connection_next(Connection *connection, Incoming *incoming)
{
    HttpReply reply;
    *incoming = (Incoming){.event = ""};
    ask_for_config(connection);
    if (http_take(connection->http, &reply)) {
        take_reply(connection, &reply, incoming);
        text_free(&reply.body);
        return true;
    }
    ChannelNews news = channel_next(&connection->channel, &incoming->whole);
    if (news == CHANNEL_MESSAGE)
        take_message(connection, incoming);
    else if (news != CHANNEL_QUIET)
        incoming->kind = news == CHANNEL_OPENED ? INCOMING_OPENED : INCOMING_LOST;
    if (news == CHANNEL_OPENED)
        channel_tell(&connection->channel, "authenticate",
                     json_pack("{ss ss ss}", "jwt", text_string(&connection->token), "client",
                               PACKAGE_NAME, "client_version", PACKAGE_VERSION));
    return news != CHANNEL_QUIET;
}

void connection_add_waits(const Connection *connection, Wait *wait)
{
    wait_add_deadline(wait, fmax(connection->config_at, connection->held_until));
    http_add_waits(connection->http, wait);
    channel_add_waits(&connection->channel, wait);
}

const char *connection_trouble(const Connection *connection)
{
    if (connection->channel.is_open)
        return NULL;
    return connection->is_introduced ? connection->channel.trouble.text : connection->trouble.text;
}

bool connection_tries_again(const Connection *connection)
{
    return !connection->is_introduced || channel_is_trying(&connection->channel);
}

bool connection_is_up(const Connection *connection, Error *why)
{
    return connection->channel.is_open ||
           fail(why, "Not sent: there is no link to %s now.", server_name(&connection->server));
}

bool connection_is_signed_in(const Connection *connection, Error *why)
{
    return connection_is_up(connection, why) &&
           (connection->user.id || fail(why, "That needs an account. Sign in first."));
}

bool connection_is_busy(const Connection *connection)
{
    const char *trouble = connection_trouble(connection);
    return trouble
               ? !trouble[0]
               : http_count(connection->http) > 0 || clock_now() < connection->channel.settled_at;
}
