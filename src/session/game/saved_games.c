#include "session/game/saved_games.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "storage/saved.h"
#include "table/lobby.h"

#include <stdlib.h>

static void list(SavedGames *games)
{
    lobby_collect(&games->activity.profile->quota);
    storage_list(&games->activity.profile->storage, &games->listings);
    games->summaries = memory_new(games->listings.count, sizeof(char *));
    games->activity.selected = clamp_int(games->activity.selected, 0, saved_games_count(games) - 1);
}

static void close_list(Activity *activity)
{
    SavedGames *games = (SavedGames *)activity;
    for (size_t i = 0; i < games->listings.count; i++)
        free(games->summaries[i]);
    free(games->summaries);
    listings_free(&games->listings);
}

static void add_outcome(const Match *match, Text *text)
{
    if (match->phase != PHASE_OVER) {
        text_printf(text, "unfinished, move %d", game_move_number(&match->game));
        return;
    }
    if (match->winner != EMPTY && match_own_color(match) != EMPTY)
        text_add(text, match->winner == match->person ? "won, " : "lost, ");
    if (match->winner == EMPTY)
        text_add(text, match->ending == ENDING_VOID ? "no result" : "draw");
    else
        match_abbreviate_result(match, text);
}

const char *saved_games_summary(SavedGames *games, int row)
{
    if (games->summaries[row])
        return games->summaries[row];
    GameFile file = listing_file(&games->listings.items[row]);
    Match match;
    Error error;
    Text text = {0};
    if (storage_load(&games->activity.profile->storage, &file, &match, &error)) {
        Text opponent = {0};
        int size = match.game.board.size;
        match_name_opponent(&match, &opponent);
        text_printf(&text, "%-10s  %2dx%-2d  %-15.24s  ", match.date, size, size, opponent.bytes);
        add_outcome(&match, &text);
        text_free(&opponent);
        match_free(&match);
    } else {
        text_printf(&text, "unreadable: %s", file.name);
    }
    return games->summaries[row] = text.bytes;
}

bool saved_games_load(const SavedGames *games, GameFile *file, Match *match)
{
    Profile *profile = games->activity.profile;
    Error error;
    if (saved_games_count(games) == 0)
        return false;
    *file = listing_file(&games->listings.items[games->activity.selected]);
    if (storage_load(&profile->storage, file, match, &error))
        return true;
    messages_warn(&profile->messages, "%s", error.text);
    return false;
}

bool saved_games_delete(SavedGames *games, const char *key, GameFile *file)
{
    Profile *profile = games->activity.profile;
    Error error;
    if (saved_games_count(games) == 0)
        return false;
    if (!messages_confirm(&profile->messages, key)) {
        messages_warn(&profile->messages, "Delete this game for good? Press %s again to confirm.",
                      key);
        return false;
    }
    *file = listing_file(&games->listings.items[games->activity.selected]);
    if (!game_file_delete(profile->storage.root.bytes, file, &error)) {
        messages_warn(&profile->messages, "Not deleted: %s", error.text);
        return false;
    }
    close_list(&games->activity);
    list(games);
    messages_say(&profile->messages, "Deleted.");
    return true;
}

static bool write_sgf(Activity *activity, Text *sgf)
{
    GameFile file;
    Match match;
    if (!saved_games_load((SavedGames *)activity, &file, &match))
        return false;
    saved_write(&match, SAVED_FOR_OTHERS, sgf);
    match_free(&match);
    return true;
}

SavedGames *saved_games_open(Profile *profile)
{
    static const ActivityType type = {
        .kind = ACTIVITY_SAVED_GAMES, .write_sgf = write_sgf, .close = close_list};
    SavedGames *games = activity_new(sizeof *games, &type, profile);
    list(games);
    return games;
}

void saved_games_narrate(SavedGames *games, bool more, Text *text)
{
    enum { ROWS = 10 };
    int count = saved_games_count(games);
    int row = more ? min_int(games->told, count) : 0;
    for (games->told = min_int(row + ROWS, count); row < games->told; row++) {
        text_printf(text, "%d: ", row + 1);
        utf8_add_printable(text, saved_games_summary(games, row));
        text_add_char(text, '\n');
    }
    if (count == 0)
        text_add(text, "There are no saved games yet.\n");
    else
        text_printf(text, "Type a number, or review and a number%s.\n",
                    row < count ? ", or more" : "");
}
