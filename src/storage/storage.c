#include "storage/storage.h"

#include "base/file.h"
#include "base/memory.h"
#include "storage/saved.h"

#include <stdlib.h>
#include <string.h>

/* Starting up must stay quick even if a whole folder is unreadable. */
enum { MOST_FILES_TRIED = 50 };

void library_open(Library *library)
{
    *library = (Library){0};
    if (folder_xdg("XDG_DATA_HOME", ".local/share", &library->root, &library->notice))
        results_load(&library->results, library->root.bytes, &library->notice);
    library_begin(library, NULL);
}

void library_free(Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        text_free(&library->deposits[i].sgf);
    free(library->deposits);
    text_free(&library->root);
}

/* Each step is safe to repeat, and a finished game leaves the unfinished shelf last. So whatever a
 * crash interrupts is completed when library_find_unfinished next meets the game. */
static bool settle(Library *library, Deposit *deposit, Error *error)
{
    const char *root = library->root.bytes;
    if (deposit->to_write && !root)
        return fail(error, "there is no home folder");
    if (deposit->to_write && !store_save(root, &deposit->slot, &deposit->sgf, error))
        return false;
    deposit->to_write = false;
    if (deposit->to_tally) {
        Error cause;
        if (results_add(root, deposit->slot.name, deposit->result, &cause) == LEDGER_TRY_AGAIN)
            return fail(error, "%s", cause.text);
        results_load(&library->results, root, &library->notice);
    }
    deposit->to_tally = false;
    if (deposit->to_archive && !store_archive(root, &deposit->slot, error))
        return false;
    deposit->to_archive = false;
    return true;
}

void library_retry(Library *library)
{
    library->trouble.text[0] = '\0';
    size_t kept = 0;
    for (size_t i = 0; i < library->count; i++) {
        Deposit *deposit = &library->deposits[i];
        if (settle(library, deposit, &library->trouble) && i + 1 < library->count)
            text_free(&deposit->sgf);
        else
            library->deposits[kept++] = *deposit;
    }
    library->count = kept;
}

bool library_has_room(const Library *library, const Quota *quota, Error *why)
{
    return !quota->guest || store_size(text_string(&library->root)) < quota->disk ||
           fail(why, "Your saved games fill the %zu MB that a guest may keep. Delete some first.",
                quota->disk >> 20);
}

void library_begin(Library *library, const Slot *slot)
{
    library->deposits =
        memory_reserve(library->deposits, &library->capacity, library->count + 1, sizeof(Deposit));
    library->deposits[library->count++] = (Deposit){.slot = slot ? *slot : (Slot){0}};
    library_retry(library);
}

static void plan_ending(Deposit *deposit, const Match *match)
{
    deposit->to_tally = result_of(match, &deposit->result);
    deposit->to_archive = match->phase == PHASE_OVER;
}

bool library_keep(Library *library, const Match *match)
{
    bool was_troubled = library->trouble.text[0];
    Deposit *deposit = &library->deposits[library->count - 1];
    text_cut(&deposit->sgf, 0);
    saved_write(match, SAVED_WHOLE, &deposit->sgf);
    deposit->to_write = true;
    plan_ending(deposit, match);
    library_retry(library);
    return was_troubled || !library->trouble.text[0];
}

bool library_load(const Library *library, Slot *slot, Match *match, Error *error)
{
    Text path = {0};
    Text sgf = {0};
    store_path(text_string(&library->root), slot, &path);
    bool ok = store_read(text_string(&library->root), slot, &sgf, error) &&
              saved_read(match, path.bytes, &sgf, error);
    text_free(&path);
    text_free(&sgf);
    return ok;
}

bool library_find_unfinished(Library *library, Slot *slot, Match *match)
{
    Listings listings = {0};
    if (library->root.bytes)
        store_list(library->root.bytes, SHELF_UNFINISHED, &listings, &library->notice);
    bool found = false;
    for (size_t i = 0; !found && i < listings.count && i < MOST_FILES_TRIED; i++) {
        *slot = listing_slot(&listings.items[i]);
        if (!library_load(library, slot, match, &library->notice))
            continue;
        found = match->phase != PHASE_OVER;
        if (!found) {
            Deposit deposit = {.slot = *slot};
            plan_ending(&deposit, match);
            settle(library, &deposit, &library->notice);
            match_free(match);
        }
    }
    listings_free(&listings);
    return found;
}

bool library_is_current(const Library *library, const Slot *slot)
{
    const Slot *current = &library->deposits[library->count - 1].slot;
    return current->shelf == slot->shelf && strcmp(current->name, slot->name) == 0;
}
