#include "base/folder.h"

#include "base/file.h"
#include "base/memory.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *path_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_expand(const char *typed, Text *path)
{
    const char *home = getenv("HOME");
    size_t length = strlen(typed);
    if (length > 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0]) {
        typed++;
        length -= 2;
    }
    bool at_home = home && typed[0] == '~' && (typed[1] == '/' || length == 1);
    text_add(path, at_home ? home : "");
    text_add_bytes(path, typed + at_home, length - at_home);
}

int names_compare(const char *first, const char *second)
{
    for (const char *a = first, *b = second; *a || *b; a++, b++) {
        size_t digits[] = {strspn(a, "0123456789"), strspn(b, "0123456789")};
        if (digits[0] > 0 && digits[1] > 0 && digits[0] != digits[1])
            return digits[0] < digits[1] ? -1 : 1;
        int order = tolower((unsigned char)*a) - tolower((unsigned char)*b);
        if (order)
            return order;
    }
    return strcmp(first, second);
}

static int compare_entries(const void *first, const void *second)
{
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : names_compare(a->name, b->name);
}

void folder_listing_add(FolderListing *listing, FolderEntry entry)
{
    listing->entries =
        memory_reserve(listing->entries, &listing->capacity, listing->count + 1, sizeof entry);
    listing->entries[listing->count++] = entry;
}

bool folder_list(FolderListing *listing, const char *path, Error *error)
{
    *listing = (FolderListing){0};
    DIR *folder = opendir(path);
    if (!folder)
        return fail_errno(error, path);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status = {.st_mode = DTTOIF(entry->d_type)};
        bool is_known = entry->d_type == DT_REG || entry->d_type == DT_DIR;
        if (entry->d_name[0] == '.' ||
            (!is_known && fstatat(dirfd(folder), entry->d_name, &status, 0) != 0) ||
            !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
            continue;
        bool is_folder = S_ISDIR(status.st_mode);
        bool is_link = is_folder && !is_known &&
                       fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
                       S_ISLNK(status.st_mode);
        folder_listing_add(listing,
                           (FolderEntry){memory_copy_string(entry->d_name), is_folder, is_link});
    }
    closedir(folder);
    if (listing->count > 1)
        qsort(listing->entries, listing->count, sizeof(FolderEntry), compare_entries);
    return true;
}

void folder_listing_free(FolderListing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (FolderListing){0};
}
