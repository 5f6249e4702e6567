#include "online/channel.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <time.h>

#define PING_INTERVAL 10.0
#define LONGEST_SILENCE 20.0
#define LONGEST_SETTLING 3.0
#define STEADY_AFTER 5.0 /* so that a link which drops at once is not tried at full speed */
#define LONGEST_LATENCY 60000.0

static double own_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return floor((double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6);
}

ServerTime channel_server_time(const Channel *channel)
{
    return own_time() - channel->drift;
}

void channel_init(Channel *channel, const Server *server)
{
    *channel = (Channel){.server = server, .retry_at = NEVER};
}

void channel_stop(Channel *channel)
{
    websocket_free(channel->socket);
    channel->socket = NULL;
    channel->is_open = false;
    channel->retry_at = NEVER;
}

void channel_start(Channel *channel)
{
    channel_stop(channel);
    channel->trouble.text[0] = '\0';
    channel->failures = 0;
    channel->retry_at = 0;
}

static void send_message(Channel *channel, json_t *message)
{
    Text text = {0};
    char *json = json_dumps(message, JSON_COMPACT);
    text_add(&text, json ? json : "");
    if (channel->is_open && json)
        websocket_send(channel->socket, &text);
    free(json);
    text_free(&text);
    json_decref(message);
}

void channel_tell(Channel *channel, const char *command, json_t *data)
{
    send_message(channel, json_pack("[so]", command, data));
}

int channel_ask(Channel *channel, const char *command, json_t *data)
{
    send_message(channel, json_pack("[soi]", command, data, ++channel->last_number));
    return channel->last_number;
}

static ChannelNews lose(Channel *channel, bool tries_again)
{
    static const Seconds pauses[] = {0.05, 0.2, 0.5, 1, 2, 4, 8};
    if (channel->is_open && clock_now() > channel->opened_at + STEADY_AFTER)
        channel->failures = 0;
    channel_stop(channel);
    if (tries_again)
        channel->retry_at = clock_now() + pauses[min_int(channel->failures, COUNT_OF(pauses) - 1)];
    channel->failures++;
    return CHANNEL_LOST;
}

static void ping(Channel *channel)
{
    channel->ping_at = clock_now() + PING_INTERVAL;
    channel_tell(channel, "net/ping",
                 json_pack("{sI sI sI}", "client", (json_int_t)own_time(), "drift",
                           (json_int_t)channel->drift, "latency", (json_int_t)channel->latency));
}

static void take_pong(Channel *channel, const json_t *pong)
{
    double now = own_time();
    channel->settled_at = 0;
    double latency = now - field_time(pong, "client");
    if (latency < 0 || latency > LONGEST_LATENCY || field_time(pong, "server") == 0)
        return;
    channel->knows_time = true;
    channel->latency = latency;
    channel->drift = now - latency / 2 - field_time(pong, "server");
}

static ChannelNews take_message(Channel *channel, json_t **message)
{
    Text text = {0};
    *message = NULL;
    while (!*message && websocket_take(channel->socket, &text)) {
        channel->heard_at = clock_now();
        *message = json_loads(text.bytes, 0, NULL);
    }
    text_free(&text);
    const char *event = json_string_value(json_array_get(*message, 0));
    if (event && strcmp(event, "net/pong") == 0)
        take_pong(channel, json_array_get(*message, 1));
    return *message ? CHANNEL_MESSAGE : CHANNEL_QUIET;
}

ChannelNews channel_next(Channel *channel, json_t **message)
{
    if (!channel->socket && clock_now() < channel->retry_at)
        return CHANNEL_QUIET;
    if (!channel->socket) {
        channel->socket = websocket_new(channel->server);
        channel->heard_at = clock_now();
    }
    SocketState state = websocket_work(channel->socket, &channel->trouble);
    if (state == SOCKET_CLOSED || state == SOCKET_REFUSED)
        return lose(channel, state == SOCKET_CLOSED);
    if (state == SOCKET_OPEN && !channel->is_open) {
        channel->is_open = true;
        channel->opened_at = channel->heard_at = channel->ping_at = clock_now();
        channel->settled_at = clock_now() + LONGEST_SETTLING;
        return CHANNEL_OPENED;
    }
    if (channel->is_open && clock_now() >= channel->ping_at)
        ping(channel);
    if (take_message(channel, message) == CHANNEL_MESSAGE)
        return CHANNEL_MESSAGE;
    if (clock_now() < channel->heard_at + LONGEST_SILENCE)
        return CHANNEL_QUIET;
    fail(&channel->trouble, "it does not answer");
    return lose(channel, true);
}

void channel_add_waits(const Channel *channel, Wait *wait)
{
    if (!channel->socket) {
        wait_add_deadline(wait, channel->retry_at);
        return;
    }
    websocket_add_waits(channel->socket, wait);
    wait_add_deadline(wait, channel->heard_at + LONGEST_SILENCE);
    wait_add_deadline(wait, channel->is_open ? channel->ping_at : NEVER);
    wait_add_deadline(wait, channel->settled_at > clock_now() ? channel->settled_at : NEVER);
}
