#include "cli/identity.h"

#include "base/file.h"
#include "base/file_write.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { AUTH_LIMIT = 1 << 20, MOST_PROBES = 16 };

/* sshd writes a line for each method that succeeded, such as "publickey ssh-ed25519 AAAA". */
static bool read_key(Text *key, Error *error)
{
    const char *path = getenv("SSH_USER_AUTH");
    if (!path)
        return fail(error,
                    "guest runs under sshd with \"ExposeAuthInfo yes\"; see tengen-hosting(7)");
    Text methods = {0};
    bool ok = file_read_plain(path, AUTH_LIMIT, &methods, error);
    for (char *rest = methods.bytes; ok && rest && key->length == 0;) {
        char *line = strsep(&rest, "\n");
        const char *method = strsep(&line, " ");
        const char *type = strsep(&line, " ");
        const char *blob = strsep(&line, " \r");
        if (strcmp(method, "publickey") == 0 && blob && blob[0])
            text_printf(key, "%s %s\n", type, blob);
    }
    text_free(&methods);
    return ok && (key->length > 0 || fail(error, "a guest must log in with an SSH key"));
}

/* Sets `ours` to whether the folder is this key's. A folder with no key yet becomes so. */
static bool claim(const char *home, const Text *key, bool *ours, Error *error)
{
    Text path = {0};
    Text found = {0};
    text_printf(&path, "%s/key", home);
    bool ok = folder_make(home, error) &&
              (access(path.bytes, F_OK) == 0 ||
               file_write(path.bytes, key, FILE_MUST_BE_NEW, error) || errno == EEXIST) &&
              file_read_plain(path.bytes, AUTH_LIMIT, &found, error);
    *ours = ok && strcmp(text_string(&found), text_string(key)) == 0;
    text_free(&path);
    text_free(&found);
    return ok;
}

/* The digest only finds the folder. The whole key in it decides, so a collision gains nothing. */
bool identity_find(Identity *identity, Error *error)
{
    *identity = (Identity){0};
    Text key = {0};
    bool ok = read_key(&key, error) &&
              folder_xdg("XDG_DATA_HOME", ".local/share", &identity->home, error);
    identity->digest = text_digest(&key);
    size_t stem = identity->home.length;
    bool ours = false;
    for (uint64_t probe = 0; ok && !ours && probe < MOST_PROBES; probe++) {
        text_cut(&identity->home, stem);
        text_printf(&identity->home, "/guests/%016" PRIx64, identity->digest + probe);
        ok = claim(identity->home.bytes, &key, &ours, error);
    }
    text_free(&key);
    return ok && (ours || fail(error, "no folder is free for this key"));
}

bool identity_take_place(const Identity *identity, int most, Error *error)
{
    Text path = {0};
    fail(error, "a guest may be connected %d times at once; close one of those first", most);
    bool taken = false;
    for (int place = 1; !taken && place <= most; place++) {
        text_cut(&path, 0);
        text_printf(&path, "%s/connection-%d", identity->home.bytes, place);
        int fd = open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        taken = fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0;
        if (fd < 0)
            fail_errno(error, path.bytes);
        else if (!taken)
            close(fd);
    }
    text_free(&path);
    return taken;
}

void identity_find_tag(const Identity *identity, const char *host_data, char tag[8])
{
    Text path = {0};
    Error unused;
    bool ours = false;
    snprintf(tag, 8, "%04x", (unsigned)(identity->digest >> 48));
    text_printf(&path, "%s/tags/%s", host_data, tag);
    Text folder = {0};
    text_add(&folder, strrchr(identity->home.bytes, '/') + 1);
    if (claim(path.bytes, &folder, &ours, &unused) && !ours)
        snprintf(tag, 8, "%07x", (unsigned)(identity->digest >> 36));
    text_free(&folder);
    text_free(&path);
}
