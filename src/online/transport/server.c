#include "online/transport/server.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <curl/curl.h>
#include <stdio.h>

bool server_is_supported(void)
{
    return true;
}

static bool is_loopback(const char *host)
{
    struct in_addr address;
    return strcmp(host, "localhost") == 0 || strcmp(host, "[::1]") == 0 ||
           (inet_pton(AF_INET, host, &address) == 1 && ntohl(address.s_addr) >> 24 == 127);
}

static bool has_part(CURLU *url, CURLUPart which, const char *but)
{
    char *part = NULL;
    bool has = curl_url_get(url, which, &part, 0) == CURLUE_OK && strcmp(part, but) != 0;
    curl_free(part);
    return has;
}

static bool read_origin(Server *server, CURLU *url)
{
    char *scheme = NULL;
    char *host = NULL;
    char *port = NULL;
    curl_url_get(url, CURLUPART_PORT, &port, CURLU_NO_DEFAULT_PORT);
    bool ok = curl_url_get(url, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
              curl_url_get(url, CURLUPART_HOST, &host, 0) == CURLUE_OK &&
              (strcmp(scheme, "https") == 0 || strcmp(scheme, "http") == 0) &&
              !has_part(url, CURLUPART_USER, "") && !has_part(url, CURLUPART_PASSWORD, "") &&
              !has_part(url, CURLUPART_PATH, "/") && !has_part(url, CURLUPART_QUERY, "");
    for (char *letter = host; ok && *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    ok = ok && snprintf(server->origin, sizeof server->origin, "%s://%s%s%s", scheme, host,
                        port ? ":" : "", port ? port : "") < (int)sizeof server->origin;
    server->loopback = ok && is_loopback(host);
    curl_free(scheme);
    curl_free(host);
    curl_free(port);
    return ok;
}

bool server_parse(Server *server, const char *url, Error *error)
{
    CURLU *parsed = curl_url();
    bool ok = curl_url_set(parsed, CURLUPART_URL, url, CURLU_DEFAULT_SCHEME) == CURLUE_OK &&
              read_origin(server, parsed);
    curl_url_cleanup(parsed);
    if (!ok)
        return fail(error, "a server is an address such as " USUAL_SERVER
                           ", with no path, name or password");
    return server->loopback || strncmp(server->origin, "https:", strlen("https:")) == 0 ||
           fail(error, "plain http is only for this machine; use https://%s", server_name(server));
}

void url_add_escaped(Text *url, const char *string)
{
    char *escaped = curl_easy_escape(NULL, string, 0);
    text_add(url, escaped ? escaped : "");
    curl_free(escaped);
}
