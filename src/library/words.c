#include "library/words.h"

#include "base/folder.h"
#include "base/utf8.h"

static double percent(size_t part, size_t whole)
{
    return 100.0 * (double)part / (double)whole;
}

static void add_wins(const GameCount *found, Color color, Text *text)
{
    size_t decided = found->wins[BLACK] + found->wins[WHITE];
    if (decided >= FEWEST_FOR_SHARE)
        text_printf(text, "; %s won %.0f%%", color_name(color),
                    percent(found->wins[color], decided));
    else if (decided > 0)
        text_printf(text, "; %s won %zu of %zu", color_name(color), found->wins[color], decided);
}

void search_words_count(const PatternSearch *search, size_t all_games, Text *text)
{
    text_printf(text, PLURAL(search->found.games, "%zu game of %zu", "%zu games of %zu"),
                search->found.games, all_games);
    add_wins(&search->found, BLACK, text);
    text_add_char(text, '.');
    if (all_games > 0 && search->same_size == 0)
        text_printf(text, " None of them is on a %dx%d board.", search->pattern.size,
                    search->pattern.size);
}

void search_words_continuation(const PatternSearch *search, const Continuation *continuation,
                               Text *text)
{
    size_t games = continuation->found.games;
    text_printf(text, PLURAL(games, "%s %s: %zu game, %.0f%%", "%s %s: %zu games, %.0f%%"),
                color_name(continuation->mover), point_name(continuation->point).text, games,
                percent(games, search->found.games));
    if (continuation->delayed > 0)
        text_printf(text, " (%zu after play elsewhere)", continuation->delayed);
    add_wins(&continuation->found, continuation->mover, text);
    text_add_char(text, '.');
}

static void add_name(const char *lead_in, const char *name, Text *text)
{
    text_add(text, name[0] ? lead_in : "");
    utf8_add_printable(text, name);
}

static void add_file(const Hit *hit, bool with_folders, Text *text)
{
    const Segment *segment = &hit->index->segments[hit->segment];
    const IndexedGame *game = &segment->games[hit->game];
    Text path = {0};
    index_add_path(hit->index, segment, game, &path);
    utf8_add_printable(text, with_folders ? path.bytes : path_last_part(path.bytes));
    text_free(&path);
    bool has_next = hit->game + 1 < segment->counts[PART_GAMES] && game[1].piece == game->piece &&
                    game[1].number > 0;
    if (game->number > 0 || has_next)
        text_printf(text, " #%u", game->number + 1);
}

/* Each with a comma before it. A rank stands for a player who has no name. */
static void add_names(const Hit *hit, Text *text)
{
    const Segment *segment = &hit->index->segments[hit->segment];
    const IndexedGame *game = &segment->games[hit->game];
    for (GameName player = NAME_BLACK; player <= NAME_WHITE; player += 2) {
        const char *name = segment_game_name(segment, game, player);
        const char *rank = segment_game_name(segment, game, player + 1);
        if (name[0] || rank[0])
            text_add(text, player == NAME_BLACK ? ", Black" : ", White");
        add_name(" ", name, text);
        add_name(" ", rank, text);
    }
    add_name(", ", segment_game_name(segment, game, NAME_DATE), text);
    add_name(", ", segment_game_name(segment, game, NAME_RESULT), text);
}

void search_words_hit(const Hit *hit, Text *text)
{
    add_file(hit, true, text);
    text_printf(text, ", move %d", hit->move);
    text_add(text, hit->transform.swapped ? ", colours swapped" : "");
    add_names(hit, text);
}

void search_words_row(const Hit *hit, Text *text)
{
    text_printf(text, "Move %d", hit->move);
    if (hit->mover != EMPTY)
        text_printf(text, ", next there %s", point_name(hit->next).text);
    text_add(text, hit->transform.swapped ? ", swapped" : "");
    add_names(hit, text);
    text_add(text, ", ");
    add_file(hit, false, text);
}
