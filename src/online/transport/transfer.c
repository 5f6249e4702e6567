#include "online/transport/transfer.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>

/* While a name is looked up, libcurl may have no descriptor to offer. */
#define BLIND_INTERVAL 0.1

enum { CONNECTING_SECONDS = 15 };

CURLM *transfers_new(void)
{
    signal(SIGPIPE, SIG_IGN);
    CURLM *transfers = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init() : NULL;
    if (!transfers)
        abort();
    return transfers;
}

void transfers_add_waits(CURLM *transfers, Wait *wait)
{
    fd_set sets[3];
    int last = -1;
    long patience = -1;
    for (int i = 0; i < 3; i++)
        FD_ZERO(&sets[i]);
    curl_multi_fdset(transfers, &sets[0], &sets[1], &sets[2], &last);
    curl_multi_timeout(transfers, &patience);
    for (int fd = 0; fd <= last; fd++) {
        int events = (FD_ISSET(fd, &sets[0]) ? POLLIN : 0) | (FD_ISSET(fd, &sets[1]) ? POLLOUT : 0);
        wait_add_fd(wait, events ? fd : -1, (short)events);
    }
    if (patience >= 0)
        wait_add_deadline(wait, clock_now() + (Seconds)patience / 1000);
    if (last < 0)
        wait_add_deadline(wait, clock_now() + BLIND_INTERVAL);
}

CURL *transfer_new(const Server *server, const char *path)
{
    CURL *transfer = curl_easy_init();
    Text url = {0};
    const char *authorities =
        getenv("CURL_CA_BUNDLE") ? getenv("CURL_CA_BUNDLE") : getenv("SSL_CERT_FILE");
    if (!transfer)
        abort();
    text_printf(&url, "%s%s", server->origin, path);
    curl_easy_setopt(transfer, CURLOPT_URL, url.bytes);
    curl_easy_setopt(transfer, CURLOPT_USERAGENT, USER_AGENT);
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT, (long)CONNECTING_SECONDS);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    /* Or giving up would wait for a name that is still being looked up. */
    curl_easy_setopt(transfer, CURLOPT_QUICK_EXIT, 1L);
#endif
    if (authorities && authorities[0])
        curl_easy_setopt(transfer, CURLOPT_CAINFO, authorities);
    if (server->loopback)
        curl_easy_setopt(transfer, CURLOPT_PROXY, "");
    text_free(&url);
    return transfer;
}

bool transfer_fail(CURLcode code, Error *error)
{
    switch (code) {
    case CURLE_PEER_FAILED_VERIFICATION:
        return fail(error, "its certificate cannot be verified");
    case CURLE_COULDNT_RESOLVE_HOST:
        return fail(error, "its name cannot be looked up");
    case CURLE_COULDNT_CONNECT:
        return fail(error, "it cannot be reached");
    case CURLE_OPERATION_TIMEDOUT:
        return fail(error, "it does not answer");
    case CURLE_GOT_NOTHING:
    case CURLE_PARTIAL_FILE:
    case CURLE_RECV_ERROR:
    case CURLE_SEND_ERROR:
        return fail(error, "the link was dropped");
    default:
        return fail(error, "%s", curl_easy_strerror(code));
    }
}
