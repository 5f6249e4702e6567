#include "table/listing.h"

#include "base/memory.h"
#include "table/room_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Interest interest_in(const Lobby *lobby, const Visitor *visitor, const Snapshot *snapshot)
{
    Interest interest = INTEREST_NONE;
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *ticket = &lobby->tickets.items[i];
        if (ticket->snapshot.header.game != snapshot->header.game)
            continue;
        if (referee_awaits(&snapshot->referee, snapshot_color(snapshot, ticket->seat)))
            return INTEREST_OWN_TURN;
        interest = INTEREST_OWN;
    }
    if (interest == INTEREST_NONE && lobby_has_seat_for(snapshot, visitor))
        return snapshot->header.invited[0] ? INTEREST_INVITED : INTEREST_FREE;
    return interest;
}

static void add_terms(const Snapshot *snapshot, Text *text)
{
    const Setup *setup = &snapshot->header.setup;
    text_printf(text, "%dx%d, ", setup->size, setup->size);
    if (setup->handicap > 0)
        text_printf(text, setup_places_freely(setup) ? "free handicap %d, " : "handicap %d, ",
                    setup->handicap);
    if (!snapshot->referee.joined)
        text_printf(text, "%s, komi %g, ", rules_name(setup->rules), setup_komi(setup));
    if (time_is_limited(setup->time)) {
        time_limit_add(setup->time, text);
        text_add(text, ", ");
    }
}

static void add_waiting(const Snapshot *snapshot, Interest interest, Text *text)
{
    const LogHeader *header = &snapshot->header;
    Color first = snapshot_color(snapshot, SEAT_FIRST);
    text_add(text, snapshot->referee.match.names[first]);
    if (header->ranked)
        text_printf(text, " %s", rank_name(rating_nearest_rank(header->rank)));
    text_add(text, snapshot_is_present(snapshot, first) ? "" : " (away)");
    text_printf(text,
                !header->invited[0]            ? " is waiting; %s is free"
                : interest == INTEREST_INVITED ? " is waiting; %s is kept for you"
                                               : " is waiting; %s is kept for %s",
                color_name(opponent(first)), header->invited);
}

static TableListing listing_of(const Lobby *lobby, const Visitor *visitor, const Snapshot *snapshot)
{
    const Match *match = &snapshot->referee.match;
    TableListing listing = {.interest = interest_in(lobby, visitor, snapshot)};
    Text text = {0};
    add_terms(snapshot, &text);
    if (snapshot->referee.joined)
        text_printf(&text, "%s against %s, ", match->names[BLACK], match->names[WHITE]);
    if (match->phase == PHASE_OVER) {
        text_add(&text, "over: ");
        match_abbreviate_result(match, &text);
    } else if (snapshot->referee.joined) {
        text_printf(&text, "move %d", game_move_number(&match->game));
    } else {
        add_waiting(snapshot, listing.interest, &text);
    }
    if (listing.interest == INTEREST_OWN_TURN || listing.interest == INTEREST_OWN) {
        text_add(&text, listing.interest == INTEREST_OWN ? "; yours" : "; your turn");
    } else if (listing.interest != INTEREST_NONE && visitor->ranked && snapshot->header.ranked) {
        text_add(&text, ". ");
        visitor_suggest_handicap(visitor, &snapshot->header, &text);
    }
    memcpy(listing.name, snapshot->id.name, sizeof listing.name);
    snprintf(listing.summary, sizeof listing.summary, "%s", text.bytes);
    text_free(&text);
    return listing;
}

static TableListing listing_of_study(const RoomFiles *files, const Visitor *visitor)
{
    const Member *teacher = &files->members[TEACHER];
    bool own = room_files_find_account(files, visitor->account, false) >= 0;
    TableListing listing = {.interest = own ? INTEREST_OWN : INTEREST_FREE, .is_study = true};
    int present = 0;
    for (int i = 0; i < files->count; i++)
        present += files->members[i].present;
    memcpy(listing.name, files->id.name, sizeof listing.name);
    snprintf(listing.summary, sizeof listing.summary,
             files->ended       ? "a study with %s, which has ended; join it for the whole record"
             : teacher->present ? "a study with %s; %d there"
                                : "a study with %s (away); %d there",
             teacher->name, present);
    return listing;
}

static size_t add_studies(const Lobby *lobby, const Visitor *visitor, TableListing **listings,
                          size_t count)
{
    TableId *ids = NULL;
    size_t capacity = count;
    RoomFiles files;
    room_files_sweep(&lobby->folder);
    for (size_t i = room_files_list(&lobby->folder, NULL, &ids); i-- > 0; room_files_free(&files)) {
        if (!room_files_open(&files, &lobby->folder, ids[i]))
            continue;
        room_files_tidy(&files, &lobby->folder);
        if (files.ended && room_files_find_account(&files, visitor->account, true) < 0)
            continue;
        *listings = memory_reserve(*listings, &capacity, count + 1, sizeof **listings);
        (*listings)[count++] = listing_of_study(&files, visitor);
    }
    free(ids);
    return count;
}

static int by_interest(const void *first, const void *second)
{
    const TableListing *a = first;
    const TableListing *b = second;
    return a->interest != b->interest ? (int)a->interest - (int)b->interest
                                      : strcmp(a->name, b->name);
}

size_t listings_find(const Lobby *lobby, const Visitor *visitor, TableListing **listings)
{
    TableId *ids = NULL;
    size_t tables = table_folder_list(&lobby->folder, NULL, &ids);
    size_t count = 0;
    *listings = memory_new(tables + lobby->tickets.count, sizeof **listings);
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *ticket = &lobby->tickets.items[i];
        if (!snapshot_is_open(&ticket->snapshot) && !ticket_is_finished(ticket))
            (*listings)[count++] = listing_of(lobby, visitor, &ticket->snapshot);
    }
    for (size_t i = 0; i < tables; i++) {
        Snapshot snapshot = {.id = ids[i]};
        snapshot_update(&snapshot, &lobby->folder);
        if (snapshot_is_open(&snapshot))
            (*listings)[count++] = listing_of(lobby, visitor, &snapshot);
        snapshot_free(&snapshot);
    }
    free(ids);
    count = add_studies(lobby, visitor, listings, count);
    qsort(*listings, count, sizeof **listings, by_interest);
    return count;
}
