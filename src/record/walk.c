#include "record/walk.h"

#include "base/folder.h"
#include "record/file_names.h"

enum { DEEPEST_FOLDER = 32 };

static bool walk_folder(const Walker *walker, const char *path, int depth)
{
    FolderListing listing;
    Error error;
    if (!(depth <= DEEPEST_FOLDER
              ? folder_list(&listing, path, &error)
              : fail(&error, "%.300s: more than %d folders deep", path, DEEPEST_FOLDER))) {
        walker->skip_folder(walker->context, &error);
        return true;
    }
    bool goes_on = true;
    for (size_t i = 0; i < listing.count && goes_on; i++) {
        const FolderEntry *entry = &listing.entries[i];
        Text inner = {0};
        text_printf(&inner, "%s/%s", path, entry->name);
        if (entry->is_folder && !entry->is_link)
            goes_on = walk_folder(walker, inner.bytes, depth + 1);
        else if (!entry->is_folder && file_named_as(entry->name) != NAMED_AS_OTHER)
            goes_on = walker->take_file(walker->context, inner.bytes);
        text_free(&inner);
    }
    folder_listing_free(&listing);
    return goes_on;
}

bool records_walk(const Walker *walker, const char *path)
{
    return path_is_folder(path) ? walk_folder(walker, path, 1)
                                : walker->take_file(walker->context, path);
}

bool path_holds_files(const char *path)
{
    return path_is_folder(path) || file_named_as(path) == NAMED_AS_ARCHIVE;
}
