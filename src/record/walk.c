#include "record/walk.h"

#include "record/file_names.h"

void walk_start(Walk *walk, const char *path)
{
    *walk = (Walk){.is_folder = path_is_folder(path)};
    text_add(&walk->path, path);
}

void walk_free(Walk *walk)
{
    while (walk->depth > 0)
        folder_listing_free(&walk->folders[--walk->depth].listing);
    text_free(&walk->path);
}

static bool enter_folder(Walk *walk, Error *error)
{
    if (walk->depth == DEEPEST_FOLDER)
        return fail(error, "%.300s: more than %d folders deep", walk->path.bytes, DEEPEST_FOLDER);
    if (!folder_list(&walk->folders[walk->depth].listing, walk->path.bytes, error))
        return false;
    walk->folders[walk->depth].next = 0;
    walk->folders[walk->depth++].path_length = walk->path.length;
    return true;
}

static void find_next(Walk *walk)
{
    for (; walk->depth > 0; folder_listing_free(&walk->folders[--walk->depth].listing)) {
        const FolderListing *listing = &walk->folders[walk->depth - 1].listing;
        for (size_t *next = &walk->folders[walk->depth - 1].next; *next < listing->count;) {
            const FolderEntry *entry = &listing->entries[(*next)++];
            if (entry->is_folder ? entry->is_link : file_named_as(entry->name) == NAMED_AS_OTHER)
                continue;
            text_cut(&walk->path, walk->folders[walk->depth - 1].path_length);
            text_printf(&walk->path, "/%s", entry->name);
            walk->is_folder = entry->is_folder;
            return;
        }
    }
    text_free(&walk->path);
}

bool walk_step(Walk *walk, const Walker *walker)
{
    Error error;
    if (walk->is_folder && !enter_folder(walk, &error))
        walker->skip_folder(walker->context, &error);
    else if (!walk->is_folder && !walker->take_file(walker->context, walk->path.bytes))
        return false;
    find_next(walk);
    return true;
}

bool records_walk(const Walker *walker, const char *path)
{
    Walk walk;
    bool goes_on = true;
    for (walk_start(&walk, path); goes_on && !walk_is_over(&walk);)
        goes_on = walk_step(&walk, walker);
    walk_free(&walk);
    return goes_on;
}

bool path_holds_files(const char *path)
{
    return path_is_folder(path) || file_named_as(path) == NAMED_AS_ARCHIVE ||
           (file_named_as(path) == NAMED_AS_OTHER && path_archive_length(path) > 0);
}
