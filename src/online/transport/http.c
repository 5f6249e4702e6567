#include "online/transport/http.h"

#include "base/memory.h"
#include "online/transport/transfer.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { REQUEST_SECONDS = 30 };

typedef struct {
    CURL *transfer; /* NULL if the place is free */
    struct curl_slist *headers;
    HttpReply reply;
} Request;

struct Http {
    const Server *server;
    Cookies *cookies;
    CURLM *transfers;
    Request requests[MOST_REQUESTS];
    int count, running;
};

Http *http_new(const Server *server, Cookies *cookies)
{
    Http *http = memory_new(1, sizeof *http);
    *http = (Http){.server = server, .cookies = cookies, .transfers = transfers_new()};
    return http;
}

static void end_request(Http *http, Request *request)
{
    curl_multi_remove_handle(http->transfers, request->transfer);
    curl_easy_cleanup(request->transfer);
    curl_slist_free_all(request->headers);
    text_free(&request->reply.body);
    *request = (Request){0};
    http->count--;
}

void http_drop_all(Http *http)
{
    for (int i = 0; i < MOST_REQUESTS; i++)
        if (http->requests[i].transfer)
            end_request(http, &http->requests[i]);
    http->running = 0;
}

void http_free(Http *http)
{
    http_drop_all(http);
    curl_multi_cleanup(http->transfers);
    free(http);
}

static size_t take_body(char *bytes, size_t one, size_t count, void *context)
{
    Text *body = context;
    if (body->length + one * count > HTTP_BODY_LIMIT)
        return 0;
    text_add_bytes(body, bytes, count);
    return count;
}

static void take_cookie(const char *pair, const char *name, char value[COOKIE_SIZE])
{
    if (strncmp(pair, name, strlen(name)) != 0)
        return;
    pair += strlen(name);
    size_t length = strspn(pair, COOKIE_ALPHABET);
    snprintf(value, COOKIE_SIZE, "%.*s", length < COOKIE_SIZE ? (int)length : 0, pair);
}

static size_t take_header(char *bytes, size_t one, size_t count, void *context)
{
    static const char name[] = "set-cookie:";
    Cookies *cookies = context;
    Text line = {0};
    text_add_bytes(&line, bytes, one * count);
    if (strncasecmp(line.bytes, name, strlen(name)) == 0) {
        const char *pair = line.bytes + strlen(name);
        pair += strspn(pair, " \t");
        take_cookie(pair, "sessionid=", cookies->session);
        take_cookie(pair, "csrftoken=", cookies->csrf);
    }
    text_free(&line);
    return count;
}

static void add_header(Request *request, const char *name, const char *value)
{
    Text line = {0};
    text_printf(&line, "%s: %s", name, value);
    if (value[0])
        request->headers = curl_slist_append(request->headers, line.bytes);
    text_free(&line);
}

static void add_headers(const Http *http, Request *request, bool has_body)
{
    const Cookies *cookies = http->cookies;
    Text value = {0};
    text_printf(&value, "%s/", http->server->origin);
    add_header(request, "Referer", value.bytes);
    text_cut(&value, 0);
    if (cookies->csrf[0])
        text_printf(&value, "csrftoken=%s", cookies->csrf);
    if (cookies->session[0])
        text_printf(&value, "%ssessionid=%s", cookies->csrf[0] ? "; " : "", cookies->session);
    add_header(request, "Cookie", value.bytes);
    add_header(request, "X-CSRFToken", cookies->csrf);
    add_header(request, "Content-Type", has_body ? "application/json" : "");
    curl_easy_setopt(request->transfer, CURLOPT_HTTPHEADER, request->headers);
    text_free(&value);
}

bool http_send(Http *http, Errand errand, const char *method, const char *path, const char *json)
{
    Request *request = http->requests;
    if (http->count == MOST_REQUESTS)
        return false;
    while (request->transfer)
        request++;
    CURL *transfer = transfer_new(http->server, path);
    *request = (Request){.transfer = transfer, .reply.errand = errand};
    add_headers(http, request, json != NULL);
    curl_easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, method);
    /* On a connection that is used again, libcurl repeats a request that got no answer. */
    curl_easy_setopt(transfer, CURLOPT_FRESH_CONNECT, (long)(json != NULL));
    if (json)
        curl_easy_setopt(transfer, CURLOPT_COPYPOSTFIELDS, json);
    curl_easy_setopt(transfer, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(transfer, CURLOPT_TIMEOUT, (long)REQUEST_SECONDS);
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &request->reply.body);
    curl_easy_setopt(transfer, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(transfer, CURLOPT_HEADERDATA, http->cookies);
    curl_multi_add_handle(http->transfers, transfer);
    http->count++;
    http->running++;
    return true;
}

static void finish_reply(Request *request, CURLcode result)
{
    HttpReply *reply = &request->reply;
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(request->transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(request->transfer, CURLINFO_RETRY_AFTER, &retry_after);
    reply->status = result == CURLE_OK ? (int)status : 0;
    reply->retry_after = fmax(0, (Seconds)retry_after);
    reply->may_pass = result == CURLE_GOT_NOTHING || result == CURLE_PARTIAL_FILE ||
                      result == CURLE_RECV_ERROR || result == CURLE_SEND_ERROR ||
                      result == CURLE_OPERATION_TIMEDOUT;
    if (result == CURLE_WRITE_ERROR)
        fail(&reply->error, "its answer is larger than the limit of %d MB", HTTP_BODY_LIMIT >> 20);
    else if (result != CURLE_OK)
        transfer_fail(result, &reply->error);
}

bool http_take(Http *http, HttpReply *reply)
{
    int queued = 0;
    if (http->count == 0)
        return false;
    curl_multi_perform(http->transfers, &http->running);
    const CURLMsg *done = curl_multi_info_read(http->transfers, &queued);
    if (!done)
        return false;
    Request *request = http->requests;
    while (request->transfer != done->easy_handle)
        request++;
    finish_reply(request, done->data.result);
    *reply = request->reply;
    request->reply.body = (Text){0};
    end_request(http, request);
    return true;
}

int http_count(const Http *http)
{
    return http->count;
}

void http_add_waits(const Http *http, Wait *wait)
{
    if (http->running < http->count)
        wait_add_deadline(wait, 0);
    else if (http->count > 0)
        transfers_add_waits(http->transfers, wait);
}
