#include "storage/recovery.h"

#include "base/file.h"
#include "base/folder.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "/recovered"
#define NEWS FOLDER "/.latest"

enum { STEM_LIMIT = 100, MOST_IN_A_SECOND = 100, PATH_LIMIT = 4096 };

bool recovery_keep(const char *root, const char *name, const Text *sgf, Text *path, Error *error)
{
    if (!root)
        return fail(error, "there is no home folder");
    char date[24];
    time_t now = time(NULL);
    struct tm parts;
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &parts));
    const char *stem = path_last_part(name);
    stem += strspn(stem, ".");
    size_t length = strrchr(stem, '.') ? (size_t)(strrchr(stem, '.') - stem) : strlen(stem);

    text_printf(path, "%s" FOLDER, root);
    size_t folder_length = path->length;
    bool kept = false;
    bool may_try = folder_make(path->bytes, error);
    for (int number = 1; may_try && number <= MOST_IN_A_SECOND; number++) {
        text_cut(path, folder_length);
        text_printf(path, "/%.*s-%s", length <= STEM_LIMIT ? (int)length : 0, stem, date);
        text_printf(path, number > 1 ? "-%d.sgf" : ".sgf", number);
        kept = file_write(path->bytes, sgf, FILE_MUST_BE_NEW, error);
        may_try = !kept && errno == EEXIST;
    }
    Text news = {0};
    Error ignored;
    text_printf(&news, "%s" NEWS, root);
    if (kept)
        file_write(news.bytes, path, FILE_REPLACE, &ignored);
    text_free(&news);
    return kept;
}

bool recovery_take_news(const char *root, Text *path)
{
    Text news = {0};
    Error ignored;
    text_printf(&news, "%s" NEWS, root ? root : "");
    bool found = root && file_read_plain(news.bytes, PATH_LIMIT, path, &ignored) &&
                 unlink(news.bytes) == 0 && access(text_string(path), F_OK) == 0;
    text_free(&news);
    return found;
}
