#include "session/common/libraries.h"

#include "base/file.h"
#include "base/parse.h"
#include "record/file_names.h"
#include "record/reader.h"
#include "record/walk.h"

#include <stdlib.h>
#include <string.h>

bool libraries_open(Library *library, const Settings *settings, const Quota *quota,
                    const char *encoding, Error *error)
{
    Text root = {0};
    Text path = {0};
    Error cause;
    bool ok = true;
    if (settings->toggles[TOGGLE_SEARCH_OWN] && storage_find_root(&root, &cause)) {
        game_folder_path(root.bytes, FOLDER_FINISHED, &path);
        library_add(library, path.bytes, NULL, true, &cause);
    }
    for (int i = 0; i < settings->library_count && !quota->guest; i++) {
        text_cut(&path, 0);
        settings_add_path(settings->libraries[i], &path);
        ok &= library_add(library, path.bytes, encoding, false, ok ? error : &cause);
    }
    text_free(&root);
    text_free(&path);
    return ok;
}

static bool names_person(const void *settings, const char *name)
{
    return settings_names_person(settings, name);
}

void libraries_name_person(GameFilter *filter, const Settings *settings)
{
    filter->names_person = names_person;
    filter->person = settings;
}

static bool may_hold_records(const char *path, Error *error)
{
    Record record;
    if (path_holds_files(path) || file_named_as(path) != NAMED_AS_OTHER)
        return true;
    if (!record_open(&record, path, NULL, error))
        return false;
    record_free(&record);
    return true;
}

/* The file has the whole path, since it is read from anywhere. */
static bool add(Settings *settings, const char *typed, Error *error)
{
    Text path = {0};
    path_expand(typed, &path);
    char *whole = path_resolve(path.bytes);
    bool ok = whole ? may_hold_records(whole, error) && settings_add_library(settings, whole, error)
                    : fail_errno(error, path.bytes);
    free(whole);
    text_free(&path);
    return ok;
}

static bool change(Settings *settings, const char *typed, Error *error)
{
    static const char remove[] = "remove ";
    int number = 0;
    bool removes = strncmp(typed, remove, strlen(remove)) == 0;
    if (!removes && !(typed[0] == '-' && parse_int(typed + 1, 0, INT32_MAX, &number)))
        return add(settings, typed, error);
    if (!parse_int(typed + (removes ? strlen(remove) : 1), 1, settings->library_count, &number))
        return fail(error, "no library has that number");
    settings_remove_library(settings, number - 1);
    return true;
}

bool libraries_configure(Profile *profile, const char *typed)
{
    Settings *settings = &profile->settings;
    Messages *messages = &profile->messages;
    Error why;
    if (profile->quota.guest) {
        messages_warn(messages, "A guest searches their own games only.");
        return false;
    }
    if (typed[0] && !change(settings, typed, &why)) {
        messages_warn(messages, "Nothing is changed: %s.", why.text);
        return false;
    }
    profile_save_settings(profile);
    for (int i = 0; i < settings->library_count; i++)
        messages_say(messages, "Library %d: %s", i + 1, settings->libraries[i]);
    if (settings->library_count == 0)
        messages_say(messages, "You have no library.");
    if (!typed[0])
        messages_narrate(messages,
                         "{library} and a path adds a folder, a collection or an archive, "
                         "and {library} remove 1 takes the first away.");
    return typed[0];
}
