/* libcurl makes the connection, with TLS, and wslay the frames. */
#include "online/transport/websocket.h"

#include "base/base64.h"
#include "base/memory.h"
#include "base/rng.h"
#include "online/transport/transfer.h"

#include <stdio.h>
#include <stdlib.h>
#include <wslay/wslay.h>

enum {
    READ_IN_A_STEP = 32 << 10,
    HEAD_LIMIT = 16 << 10,
    SWITCHING_PROTOCOLS = 101,
    BAD_GATEWAY = 1014,
    TLS_FAILURE = 1015,
};

typedef enum { STAGE_CONNECTING, STAGE_UPGRADING, STAGE_FRAMES, STAGE_ENDED } Stage;

struct WebSocket {
    CURLM *transfers;
    CURL *transfer;
    curl_socket_t fd;
    wslay_event_context_ptr frames;
    Stage stage;
    int close_code, code_bytes; /* and how many of its two are yet to come */
    Error error;
    Rng rng;
    Text request; /* what has yet to be sent of the one to upgrade */
    Text head;    /* of the answer to that */
    Text inbox;   /* each message ends in a NUL */
    size_t taken;
    int allowance; /* of bytes to read in this step; libcurl may hold more, which poll misses */
};

static void end(WebSocket *socket, CURLcode cause)
{
    if (socket->stage != STAGE_ENDED)
        transfer_fail(cause, &socket->error);
    socket->stage = STAGE_ENDED;
}

/* Both give 0 where they would block, and where the connection has ended. */
static size_t receive(WebSocket *socket, void *bytes, size_t room)
{
    size_t count = 0;
    if (socket->allowance <= 0)
        return 0;
    CURLcode result = curl_easy_recv(socket->transfer, bytes, room, &count);
    if (result != CURLE_AGAIN && (result != CURLE_OK || count == 0))
        end(socket, CURLE_RECV_ERROR);
    socket->allowance -= (int)count;
    return result == CURLE_OK ? count : 0;
}

static size_t transmit(WebSocket *socket, const void *bytes, size_t length)
{
    size_t count = 0;
    CURLcode result = curl_easy_send(socket->transfer, bytes, length, &count);
    if (result != CURLE_AGAIN && result != CURLE_OK)
        end(socket, CURLE_SEND_ERROR);
    return result == CURLE_OK ? count : 0;
}

static ssize_t for_wslay(wslay_event_context_ptr frames, size_t count)
{
    if (count == 0)
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return count > 0 ? (ssize_t)count : -1;
}

static ssize_t on_read(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags,
                       void *socket)
{
    (void)flags;
    return for_wslay(frames, receive(socket, bytes, room));
}

static ssize_t on_write(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                        int flags, void *socket)
{
    (void)flags;
    return for_wslay(frames, transmit(socket, bytes, length));
}

static int on_mask(wslay_event_context_ptr frames, uint8_t *bytes, size_t count, void *context)
{
    (void)frames;
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)rng_next(&((WebSocket *)context)->rng);
    return 0;
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)frames;
    WebSocket *socket = context;
    if (message->opcode == WSLAY_TEXT_FRAME && message->msg_length > 0) {
        const char *text = (const char *)message->msg;
        text_add_bytes(&socket->inbox, text, strnlen(text, message->msg_length));
        text_add_char(&socket->inbox, '\0');
    }
}

/* The code of a closing frame is read here, since wslay hides those from 1012 on as unknown. */
static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)frames;
    WebSocket *socket = context;
    if (frame->opcode == WSLAY_CONNECTION_CLOSE) {
        fail(&socket->error, "it has closed the link");
        socket->stage = STAGE_ENDED;
        socket->code_bytes = 2;
    }
}

static void on_chunk(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *context)
{
    (void)frames;
    WebSocket *socket = context;
    for (size_t i = 0; i < chunk->data_length && socket->code_bytes > 0; i++, socket->code_bytes--)
        socket->close_code = socket->close_code << 8 | chunk->data[i];
}

WebSocket *websocket_new(const Server *server)
{
    static const struct wslay_event_callbacks callbacks = {.recv_callback = on_read,
                                                           .send_callback = on_write,
                                                           .genmask_callback = on_mask,
                                                           .on_frame_recv_start_callback = on_frame,
                                                           .on_frame_recv_chunk_callback = on_chunk,
                                                           .on_msg_recv_callback = on_message};
    WebSocket *socket = memory_new(1, sizeof *socket);
    *socket = (WebSocket){.transfers = transfers_new(),
                          .transfer = transfer_new(server, "/"),
                          .rng = {rng_fresh_seed()},
                          .allowance = READ_IN_A_STEP};
    if (wslay_event_context_client_init(&socket->frames, &callbacks, socket) != 0)
        abort();
    wslay_event_config_set_max_recv_msg_length(socket->frames, SOCKET_MESSAGE_LIMIT);
    curl_easy_setopt(socket->transfer, CURLOPT_CONNECT_ONLY, 1L);
    curl_easy_setopt(socket->transfer, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(socket->transfer, CURLOPT_HTTPPROXYTUNNEL, 1L);
    curl_multi_add_handle(socket->transfers, socket->transfer);

    uint64_t key[] = {rng_next(&socket->rng), rng_next(&socket->rng)};
    text_printf(&socket->request,
                "GET / HTTP/1.1\r\nHost: %s\r\nOrigin: %s\r\nUser-Agent: " USER_AGENT "\r\n"
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: ",
                server_name(server), server->origin);
    base64_add_encoded(&socket->request, key, sizeof key);
    text_add(&socket->request, "\r\n\r\n");
    return socket;
}

void websocket_free(WebSocket *socket)
{
    if (!socket)
        return;
    if (socket->stage == STAGE_FRAMES &&
        wslay_event_queue_close(socket->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) == 0)
        wslay_event_send(socket->frames);
    wslay_event_context_free(socket->frames);
    curl_multi_remove_handle(socket->transfers, socket->transfer);
    curl_easy_cleanup(socket->transfer);
    curl_multi_cleanup(socket->transfers);
    text_free(&socket->request);
    text_free(&socket->head);
    text_free(&socket->inbox);
    free(socket);
}

static void connect_more(WebSocket *socket)
{
    int count = 0;
    curl_multi_perform(socket->transfers, &count);
    const CURLMsg *done = curl_multi_info_read(socket->transfers, &count);
    if (!done)
        return;
    socket->stage = STAGE_UPGRADING;
    if (done->data.result != CURLE_OK)
        end(socket, done->data.result);
    else
        curl_easy_getinfo(socket->transfer, CURLINFO_ACTIVESOCKET, &socket->fd);
}

/* A byte at a time, since the first frame may follow at once. The answer's key is not checked: it
 * would only show that the other end knows the protocol, and its frames show that too. */
static void upgrade_more(WebSocket *socket)
{
    Text *head = &socket->head;
    char byte = 0;
    char status[4] = "";
    if (socket->request.length > 0)
        text_drop(&socket->request,
                  transmit(socket, socket->request.bytes, socket->request.length));
    while (socket->stage == STAGE_UPGRADING && receive(socket, &byte, 1) == 1) {
        text_add_char(head, byte);
        if (head->length < HEAD_LIMIT &&
            (head->length < 4 || memcmp(head->bytes + head->length - 4, "\r\n\r\n", 4) != 0))
            continue;
        sscanf(head->bytes, "HTTP/1.%*1[01] %3[0-9]", status);
        bool agreed = strtol(status, NULL, 10) == SWITCHING_PROTOCOLS;
        socket->stage = agreed ? STAGE_FRAMES : STAGE_ENDED;
        fail(&socket->error, status[0] ? "it has refused the link (%s)" : "it answers nonsense%s",
             status);
    }
}

static void exchange_frames(WebSocket *socket)
{
    if (wslay_event_recv(socket->frames) != 0 || wslay_event_send(socket->frames) != 0 ||
        (socket->stage == STAGE_FRAMES && !wslay_event_get_read_enabled(socket->frames))) {
        if (socket->stage == STAGE_FRAMES)
            fail(&socket->error, "it has sent nonsense, or a message of more than %d MB",
                 SOCKET_MESSAGE_LIMIT >> 20);
        socket->stage = STAGE_ENDED;
    }
}

SocketState websocket_work(WebSocket *socket, Error *error)
{
    if (socket->taken < socket->inbox.length)
        return SOCKET_OPEN;
    text_cut(&socket->inbox, socket->taken = 0);
    socket->allowance = READ_IN_A_STEP;
    if (socket->stage == STAGE_FRAMES)
        exchange_frames(socket);
    if (socket->stage == STAGE_CONNECTING)
        connect_more(socket);
    if (socket->stage == STAGE_UPGRADING) {
        upgrade_more(socket);
        socket->allowance = socket->stage == STAGE_FRAMES ? 0 : socket->allowance;
    }
    if (socket->stage < STAGE_FRAMES)
        return SOCKET_OPENING;
    if (socket->stage == STAGE_FRAMES || socket->inbox.length > 0)
        return SOCKET_OPEN;
    *error = socket->error;
    return socket->close_code == BAD_GATEWAY || socket->close_code == TLS_FAILURE ? SOCKET_REFUSED
                                                                                  : SOCKET_CLOSED;
}

bool websocket_take(WebSocket *socket, Text *message)
{
    if (socket->taken >= socket->inbox.length)
        return false;
    text_cut(message, 0);
    text_add(message, socket->inbox.bytes + socket->taken);
    socket->taken += message->length + 1;
    return true;
}

void websocket_send(WebSocket *socket, const Text *message)
{
    struct wslay_event_msg frame = {WSLAY_TEXT_FRAME, (const uint8_t *)message->bytes,
                                    message->length};
    if (socket->stage == STAGE_FRAMES && (wslay_event_queue_msg(socket->frames, &frame) != 0 ||
                                          wslay_event_send(socket->frames) != 0))
        end(socket, CURLE_SEND_ERROR);
}

void websocket_add_waits(const WebSocket *socket, Wait *wait)
{
    bool writes = socket->request.length > 0 || wslay_event_want_write(socket->frames);
    if (socket->stage == STAGE_CONNECTING)
        transfers_add_waits(socket->transfers, wait);
    else if (socket->stage == STAGE_ENDED || socket->allowance <= 0 ||
             socket->taken < socket->inbox.length)
        wait_add_deadline(wait, 0);
    else
        wait_add_fd(wait, socket->fd, writes ? POLLIN | POLLOUT : POLLIN);
}
