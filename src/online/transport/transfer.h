/* What requests and the socket have in common, in libcurl's terms. */
#ifndef TENGEN_ONLINE_TRANSPORT_TRANSFER_H
#define TENGEN_ONLINE_TRANSPORT_TRANSFER_H

#include "base/wait.h"
#include "online/transport/server.h"

#include <curl/curl.h>

#define USER_AGENT PACKAGE_NAME "/" PACKAGE_VERSION

CURLM *transfers_new(void);
void transfers_add_waits(CURLM *transfers, Wait *wait);

/* It verifies the certificate, and follows no redirection. */
CURL *transfer_new(const Server *server, const char *path);

/* Gives the cause, as in "its certificate cannot be verified". */
bool transfer_fail(CURLcode code, Error *error);

#endif
