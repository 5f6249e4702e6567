#include "table/gallery.h"

#include "base/rng.h"
#include "base/utf8.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TOKEN_DIGITS = 16, TALK_LIMIT = LOG_LIMIT };

typedef struct {
    char text[sizeof TABLE_FILE_PREFIX + TABLE_NAME_LIMIT + 32];
} WatcherFile;

static WatcherFile file_of(const TableId *id, uint64_t token)
{
    WatcherFile file;
    snprintf(file.text, sizeof file.text, TABLE_FILE_PREFIX "%s.%d.w%016" PRIx64, id->name,
             id->number, token);
    return file;
}

static bool append(int fd, const Text *text)
{
    return write(fd, text->bytes, text->length) == (ssize_t)text->length;
}

void gallery_enter(Gallery *gallery, const TableFolder *folder, const LogHeader *game,
                   const Visitor *visitor, const char *tag)
{
    if (gallery->token)
        return;
    gallery->token = rng_fresh_seed() | 1;
    gallery->fd = openat(folder->fd, file_of(&game->id, gallery->token).text,
                         O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    LogHeader header = {.id = game->id,
                        .game = game->game,
                        .token = gallery->token,
                        .setup = game->setup,
                        .name = visitor->name};
    Text line = {0};
    snprintf(header.tag, sizeof header.tag, "%s", tag);
    log_header_write(&header, &line);
    /* The header comes last, so that a file with one and no lock is known to be left over. */
    if (gallery->fd >= 0 && flock(gallery->fd, LOCK_EX) == 0 && fchmod(gallery->fd, 0644) == 0)
        append(gallery->fd, &line);
    text_free(&line);
}

void gallery_leave(Gallery *gallery, const TableFolder *folder, const TableId *id)
{
    if (gallery->token && gallery->fd >= 0) {
        unlinkat(folder->fd, file_of(id, gallery->token).text, 0);
        close(gallery->fd);
    }
    text_free(&gallery->talk);
}

bool gallery_say(Gallery *gallery, TableEvent *remark, Error *why)
{
    Text line = {0};
    remark->lamport = 1;
    remark->time = timestamp_now();
    table_event_write(remark, 0, &line);
    bool said = gallery->token && gallery->fd >= 0 &&
                lseek(gallery->fd, 0, SEEK_END) + (off_t)line.length <= LOG_LIMIT &&
                append(gallery->fd, &line);
    text_free(&line);
    return said || fail(why, "Not sent: the watchers' talk cannot be written.");
}

static void listen_to(Gallery *gallery, Watcher *watcher, const Text *log)
{
    TableEvent event;
    watcher->heard = watcher->heard > log->length ? log->length : watcher->heard;
    while (gallery->token && gallery->talk.length < TALK_LIMIT &&
           table_event_read(log, &watcher->heard, 0, &event)) {
        if (event.kind != TABLE_SAY)
            continue;
        text_printf(&gallery->talk, "%s, watching: ", watcher->name);
        utf8_add_printable(&gallery->talk, event.remark);
        text_add_char(&gallery->talk, '\n');
    }
}

/* False if they are not there. */
static bool find_watcher(Gallery *gallery, const TableFolder *folder, const LogHeader *game,
                         Watcher *watcher)
{
    WatcherFile file = file_of(&game->id, watcher->token);
    int fd = openat(folder->fd, file.text, O_RDONLY | SAFE_OPEN);
    if (fd < 0)
        return false;
    Text log = {0};
    uid_t owner = 0;
    LogHeader header;
    bool sound =
        table_file_read(fd, &game->id, &log, &owner) == LOG_READ && log_header_read(&log, &header);
    bool left_over = sound && flock(fd, LOCK_SH | LOCK_NB) == 0;
    bool present = sound && !left_over && header.game == game->game;
    close(fd);
    if (left_over && owner == geteuid())
        unlinkat(folder->fd, file.text, 0);
    for (int i = 0; i < gallery->count; i++)
        if (gallery->watchers[i].token == watcher->token)
            watcher->heard = gallery->watchers[i].heard;
    if (present) {
        account_add_nickname(account_of(owner, header.tag), header.name, watcher->name);
        listen_to(gallery, watcher, &log);
    }
    text_free(&log);
    return present;
}

bool gallery_update(Gallery *gallery, const TableFolder *folder, const LogHeader *game)
{
    DIR *listing = opendir(folder->path);
    if (!listing)
        return false;
    WatcherFile pattern = file_of(&game->id, 0);
    size_t stem = strlen(pattern.text) - TOKEN_DIGITS;
    size_t talk = gallery->talk.length;
    Watcher found[MOST_WATCHERS] = {0};
    int count = 0;
    bool changed = false;
    for (const struct dirent *entry; count < MOST_WATCHERS && (entry = readdir(listing));) {
        if (strncmp(entry->d_name, pattern.text, stem) != 0)
            continue;
        found[count] = (Watcher){.token = strtoull(entry->d_name + stem, NULL, 16)};
        if (strcmp(entry->d_name, file_of(&game->id, found[count].token).text) == 0 &&
            find_watcher(gallery, folder, game, &found[count])) {
            changed |=
                count >= gallery->count || found[count].token != gallery->watchers[count].token;
            count++;
        }
    }
    closedir(listing);
    changed |= count != gallery->count || talk != gallery->talk.length;
    gallery->count = count;
    memcpy(gallery->watchers, found, (size_t)count * sizeof *found);
    return changed;
}
