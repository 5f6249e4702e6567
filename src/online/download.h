/* Fetches a player's finished games, with no account, and waits for them. It makes one request at a
 * time, with a pause between them, and backs off when the server asks. */
#ifndef TENGEN_ONLINE_DOWNLOAD_H
#define TENGEN_ONLINE_DOWNLOAD_H

#include "online/fields.h"

typedef struct {
    int fetched;
    int had;      /* from an earlier run */
    int withheld; /* by the server, as a private game is */
    int failed;
    int strange; /* of those fetched: on a board that tengen cannot show */
    int listed;  /* as the server says; or 0 */
    char name[SERVER_NAME_SIZE];
} DownloadCount;

typedef struct {
    void (*progress)(const DownloadCount *count);
    void (*warn)(const Error *warning);
} DownloadListener;

/* Each game is DATE-ID.sgf in the folder, which is made. What has been fetched stays, even after a
 * failure or a signal. */
bool download_games(const Server *server, const char *name, const char *folder,
                    const DownloadListener *listener, DownloadCount *count, Error *error);

#endif
