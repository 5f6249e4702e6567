#include "session/game/saved_games.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "record/game_info.h"
#include "record/reader.h"
#include "table/lobby.h"

#include <stdlib.h>

enum { ROWS_TOLD = 10 };

typedef struct {
    Activity activity;
    Listings listings;
    char **summaries; /* of the rows that have been asked for */
    int told;         /* the rows that have been narrated */
} SavedGames;

static int count_rows(const Activity *list)
{
    return (int)((const SavedGames *)list)->listings.count;
}

static void find_games(SavedGames *games)
{
    lobby_collect(&games->activity.profile->quota);
    storage_list(&games->activity.profile->storage, &games->listings);
    games->summaries = memory_new(games->listings.count, sizeof(char *));
    games->activity.selected =
        clamp_int(games->activity.selected, 0, count_rows(&games->activity) - 1);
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
        text_add(text, match->winner == match->person ? "you won, " : "you lost, ");
    if (match->winner == EMPTY)
        text_add(text, match->ending == ENDING_VOID ? "no result" : "draw");
    else
        match_abbreviate_result(match, text);
}

static void add_study(const SavedGames *games, const GameFile *file, Text *text)
{
    char date[16];
    char names[3][40] = {""};
    Text path = {0};
    Record record;
    Game game;
    Error unused;
    time_t began = game_file_began(file->name);
    strftime(date, sizeof date, "%Y-%m-%d", localtime_r(&began, &(struct tm){0}));
    game_file_path(games->activity.profile->storage.root.bytes, file, &path);
    if (record_open(&record, path.bytes, NULL, &unused) &&
        record_load(&record, 0, &game, &unused, &unused)) {
        game_info_get(&game, STUDIED_AT, names[EMPTY], sizeof names[EMPTY]);
        game_info_get(&game, "PB", names[BLACK], sizeof names[BLACK]);
        game_info_get(&game, "PW", names[WHITE], sizeof names[WHITE]);
        text_printf(text, "%-10s  %2dx%-2d  a study at %s", date, game.board.size, game.board.size,
                    names[EMPTY]);
        if (names[BLACK][0] && names[WHITE][0])
            text_printf(text, ": %s v. %s", names[BLACK], names[WHITE]);
        game_free(&game);
    } else {
        text_printf(text, "unreadable: %s", file->name);
    }
    record_free(&record);
    text_free(&path);
}

/* The date, size, opponent and outcome, in columns. */
static const char *summary(const SavedGames *games, int row)
{
    if (games->summaries[row])
        return games->summaries[row];
    GameFile file = listing_file(&games->listings.items[row]);
    Match match;
    Error error;
    Text text = {0};
    if (file.place == FOLDER_STUDIES) {
        add_study(games, &file, &text);
    } else if (storage_load(&games->activity.profile->storage, &file, &match, &error)) {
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

bool saved_games_selected(const Activity *list, GameFile *file)
{
    if (count_rows(list) > 0)
        *file = listing_file(&((const SavedGames *)list)->listings.items[list->selected]);
    return count_rows(list) > 0;
}

bool saved_games_load(const Activity *list, GameFile *file, Match *match)
{
    Profile *profile = list->profile;
    Error error;
    if (!saved_games_selected(list, file))
        return false;
    if (storage_load(&profile->storage, file, match, &error))
        return true;
    messages_warn(&profile->messages, "%s", error.text);
    return false;
}

bool saved_games_delete(Activity *list, Command command, GameFile *file)
{
    SavedGames *games = (SavedGames *)list;
    Profile *profile = games->activity.profile;
    Error error;
    if (!saved_games_selected(list, file))
        return false;
    if (!command.deliberate && !messages_confirm(&profile->messages, command.key)) {
        messages_warn(&profile->messages, "Delete this game for good? {Press} %s again to confirm.",
                      command.key);
        return false;
    }
    if (!game_file_delete(profile->storage.root.bytes, file, &error)) {
        messages_warn(&profile->messages, "Not deleted: %s", error.text);
        return false;
    }
    close_list(&games->activity);
    find_games(games);
    messages_say(&profile->messages, "Deleted.");
    return true;
}

static bool write_sgf(Activity *activity, Text *sgf)
{
    GameFile file;
    Error error = {""};
    bool ok = saved_games_selected(activity, &file) &&
              storage_export(&activity->profile->storage, &file, sgf, &error);
    messages_warn(activity_messages(activity), "%s", ok ? "" : error.text);
    return ok;
}

static void narrate_from(SavedGames *games, int row, Text *text)
{
    const Face *face = activity_face(&games->activity);
    int count = count_rows(&games->activity);
    for (games->told = min_int(row + ROWS_TOLD, count); row < games->told; row++) {
        text_printf(text, "%d: ", row + 1);
        utf8_add_printable(text, summary(games, row));
        text_add_char(text, '\n');
    }
    face_fill(face, text,
              count == 0    ? "There are no saved games yet.\n"
              : row < count ? "Type a number, or {review} and a number, or {more_rows}.\n"
                            : "Type a number, or {review} and a number.\n");
}

static void narrate(Activity *activity, Text *text)
{
    narrate_from((SavedGames *)activity, 0, text);
}

static void handle(Activity *activity, Command command)
{
    SavedGames *games = (SavedGames *)activity;
    if (command.action == ACTION_NEXT)
        narrate_from(games, min_int(games->told, count_rows(activity)),
                     messages_narration(activity_messages(activity)));
}

static void view_page(const Activity *activity, PageView *page)
{
    text_add(&page->title, "Saved games");
    face_fill(activity_face(activity), &page->prompt,
              count_rows(activity)
                  ? "{open} continues an unfinished game, and replays a finished one."
                  : "No games yet. Every game is saved here as you play.");
}

static void view_row(const Activity *activity, int row, RowView *view)
{
    text_add(view->cells, summary((const SavedGames *)activity, row));
}

Activity *saved_games_open(Profile *profile)
{
    static const ActivityType type = {.screen = IN_GAMES,
                                      .handle = handle,
                                      .write_sgf = write_sgf,
                                      .close = close_list,
                                      .view_page = view_page,
                                      .count_rows = count_rows,
                                      .view_row = view_row,
                                      .narrate = narrate};
    SavedGames *games = activity_new(sizeof *games, &type, profile);
    find_games(games);
    return &games->activity;
}
