#include "session/study/explorer.h"

#include "base/parse.h"
#include "session/common/libraries.h"
#include "session/study/area.h"

#include <string.h>

#define TELLING_INTERVAL 2.0

static void drop_search(Explorer *explorer)
{
    search_free(explorer->search);
    explorer->search = NULL;
}

static void close_library(Explorer *explorer)
{
    drop_search(explorer);
    library_free(&explorer->library);
}

void explorer_free(Explorer *explorer)
{
    close_library(explorer);
    book_free(explorer->book);
    text_free(&explorer->filter_words);
}

/* It is opened for each search, and so takes in the files that have changed. */
static void open_library(Study *study)
{
    const Profile *profile = study->activity.profile;
    Explorer *explorer = &study->explorer;
    Error error;
    close_library(explorer);
    explorer->kind = EXPLORER_SEARCH;
    explorer->tell_at = clock_now() + TELLING_INTERVAL / 4;
    if (!libraries_open(&explorer->library, &profile->settings, &profile->quota, profile->encoding,
                        &error))
        messages_warn(study_messages(study), "A library is missing: %s", error.text);
}

void explorer_set_kind(Study *study, ExplorerKind kind)
{
    Explorer *explorer = &study->explorer;
    if (explorer->chose_corner && kind != EXPLORER_SEARCH)
        area_set_typed(study, "all");
    if (kind != EXPLORER_SEARCH)
        close_library(explorer);
    else if (explorer->kind != kind)
        open_library(study);
    if (kind == EXPLORER_OFF)
        messages_narrate(study_messages(study), "That is off.");
    study->live.on &= kind == EXPLORER_OFF;
    explorer->kind = kind;
    explorer->serial++;
}

/* A key goes from the whole board to the last move's corner, and then stops. */
static void find(Study *study, Command command)
{
    Explorer *explorer = &study->explorer;
    bool goes_on = !command.deliberate && explorer->kind == EXPLORER_SEARCH;
    if (same_word(command.text, "off") || (goes_on && !bounds_are_empty(study->area.bounds))) {
        explorer_set_kind(study, EXPLORER_OFF);
    } else if (goes_on) {
        area_set_corner(study, area_focus(study));
        explorer->chose_corner = true;
    } else if (!command.text[0] || area_set_typed(study, command.text)) {
        explorer_set_kind(study, EXPLORER_SEARCH);
    }
}

static void consult_book(Study *study, Command command)
{
    Explorer *explorer = &study->explorer;
    bool on = command.deliberate || explorer->kind != EXPLORER_BOOK;
    if (command.text[0] && !parse_switch(command.text, &on))
        messages_say(study_messages(study), "Type {joseki} alone, or with off.");
    else if (on && opening_count(study_game(study)->board.size) == 0)
        messages_say(study_messages(study), "There are joseki for 19x19, and openings for 9x9.");
    else
        explorer_set_kind(study, on ? EXPLORER_BOOK : EXPLORER_OFF);
}

static void set_filter(Study *study, const char *words)
{
    Explorer *explorer = &study->explorer;
    GameFilter filter;
    Error why;
    if (!filter_parse(&filter, words, &why)) {
        messages_warn(study_messages(study), "Nothing is changed: %s.", why.text);
        return;
    }
    explorer->filter = filter;
    libraries_name_person(&explorer->filter, &study->activity.profile->settings);
    text_cut(&explorer->filter_words, 0);
    text_add(&explorer->filter_words, filter_is_empty(&filter) ? "" : words);
    drop_search(explorer);
    explorer_set_kind(study, EXPLORER_SEARCH);
}

bool explorer_handle(Study *study, Command command)
{
    if (command.action == ACTION_FIND)
        find(study, command);
    else if (command.action == ACTION_JOSEKI)
        consult_book(study, command);
    else if (command.action == ACTION_FILTER)
        set_filter(study, command.text);
    else if (command.action != ACTION_LIBRARY)
        return false;
    else if (study->explorer.kind == EXPLORER_SEARCH)
        open_library(study);
    return true;
}

static void follow_with_book(Study *study)
{
    Explorer *explorer = &study->explorer;
    int size = study_game(study)->board.size;
    if (explorer->book && book_size(explorer->book) == size)
        return;
    book_free(explorer->book);
    explorer->book = book_open(size);
    explorer->kind = explorer->book ? EXPLORER_BOOK : EXPLORER_OFF;
}

/* The analysis has the same letters and the same place, so only one of the two is on. */
void explorer_follow(Study *study)
{
    Explorer *explorer = &study->explorer;
    Pattern pattern;
    if (study->live.on && explorer->kind != EXPLORER_OFF)
        explorer_set_kind(study, EXPLORER_OFF);
    if (explorer->kind == EXPLORER_BOOK)
        follow_with_book(study);
    if (explorer->kind != EXPLORER_SEARCH)
        return;
    pattern_cut(&pattern, &study_game(study)->board, area_bounds(study));
    if (explorer->search && memcmp(&pattern, &explorer->search->pattern, sizeof pattern) == 0)
        return;
    drop_search(explorer);
    explorer->search = search_new(&pattern, &explorer->filter);
    explorer->searched = false;
    explorer->serial++;
}

bool explorer_has_work(const Study *study)
{
    return explorer_shown(study) == EXPLORER_SEARCH && study->explorer.search &&
           !study->explorer.searched;
}

static void complete_index(Study *study, Index *index, Seconds until)
{
    Explorer *explorer = &study->explorer;
    if (index_work(index, until)) {
        /* Games that are left out are told of when they are met, and not at every search. */
        messages_warn(study_messages(study), "%s", index->trouble.text);
        if (!index->is_own && (index->has_read || index->game_count == 0))
            messages_warn(study_messages(study), "%s", index_describe_losses(index).text);
    } else if (clock_now() >= explorer->tell_at) {
        explorer->tell_at = clock_now() + TELLING_INTERVAL;
        messages_narrate(study_messages(study), "Indexing: %zu games so far.",
                         library_count_games(&explorer->library));
    }
}

void explorer_work(Study *study, Seconds until)
{
    Explorer *explorer = &study->explorer;
    do {
        if (library_search_more(&explorer->library, explorer->search))
            continue;
        Index *index = library_unfinished(&explorer->library);
        explorer->searched = !index;
        if (index)
            complete_index(study, index, until);
    } while (!explorer->searched && clock_now() < until);
    if (explorer->searched)
        messages_note_change(study_messages(study), CHANGE_MAJOR);
    else
        messages_note_progress(study_messages(study));
}

Opening explorer_opening(const Study *study)
{
    const Board *board = &study_game(study)->board;
    return opening_find(board, opening_corner_of(area_focus(study), board->size));
}
