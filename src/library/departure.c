#include "library/departure.h"

#include "library/joseki_names.h"

#include <stdio.h>

enum {
    LAST_MOVE = 70,
    RARE_ONE_IN = 10,
    ALWAYS_ANSWERED = 5, /* of a hundred, at most, play elsewhere */
    SMALLEST_USUAL_SHARE = 10,
};

typedef enum { CORNER_OPEN, CORNER_ASKS, CORNER_DONE } CornerState;

static bool lists_all_common_moves(const BookEntry *entry)
{
    int unlisted = entry->games;
    for (int i = 0; i < entry->count; i++)
        unlisted -= entry->moves[i].games;
    return entry->count > 0 &&
           RARE_ONE_IN * min_int(unlisted,
                                 max_int(BOOK_FEWEST_GAMES, entry->games / BOOK_RAREST_ONE_IN)) <=
               entry->games;
}

static Departure departure_at(const Game *game, const Opening *opening, const BookEntry *entry,
                              const Node *next)
{
    Departure departure = {.number = game_move_number(game) + 1,
                           .mover = (Color)next->mover,
                           .move = next->point,
                           .size = opening->size,
                           .corner = opening->corner,
                           .elsewhere = opening_place_of(opening, next->point) == MOVE_ELSEWHERE};
    Sequence sequence = sequence_of(game, opening);
    Text name = {0};
    sequence_add_name(&sequence, &name);
    snprintf(departure.name, sizeof departure.name, "%s", text_string(&name));
    text_free(&name);
    for (int i = 0; i < min_int(entry->count, USUAL_MOVES); i++)
        if (i == 0 || entry->moves[i].share >= SMALLEST_USUAL_SHARE)
            departure.usual[departure.usual_count++] = entry->moves[i];
    return departure;
}

static CornerState follow(const Book *book, const Game *game, const Node *next, int corner,
                          CornerState state, Departures *departures)
{
    Opening opening = opening_find(&game->board, corner);
    MovePlace place = opening_place_of(&opening, next->point);
    BookEntry entry;
    bool known = book_look_up(book, &opening, (Color)next->mover, &entry);
    if (state == CORNER_ASKS && book_entry_is_settled(&entry, &opening))
        return CORNER_DONE;
    bool must_answer = state == CORNER_ASKS && entry.count > 0 && entry.elsewhere != NOT_COUNTED &&
                       entry.elsewhere <= ALWAYS_ANSWERED;
    if (place == MOVE_ELSEWHERE && !must_answer)
        return CORNER_OPEN;
    if (place == MOVE_WITHIN && book_entry_find(&entry, next->point))
        return CORNER_ASKS;
    if (known &&
        (place == MOVE_ELSEWHERE || (place == MOVE_WITHIN && lists_all_common_moves(&entry))))
        departures->list[departures->count++] = departure_at(game, &opening, &entry, next);
    return CORNER_DONE;
}

Departures departures_find(const Game *game)
{
    Departures departures = {0};
    CornerState states[CORNERS] = {CORNER_OPEN};
    Book *book = book_open(game->board.size);
    if (!book)
        return departures;
    Game line;
    game_copy_line(&line, game);
    game_go_to(&line, ROOT);
    for (NodeId next; (next = game_next_until(&line, LAST_MOVE)) != NO_NODE;
         game_enter(&line, next)) {
        const Node *node = &line.tree.nodes[next];
        for (int corner = 0; corner < opening_count(line.board.size); corner++)
            if (states[corner] != CORNER_DONE && node->mover != EMPTY)
                states[corner] = follow(book, &line, node, corner, states[corner], &departures);
    }
    game_free(&line);
    book_free(book);
    return departures;
}

void departure_add_usual(const Departure *departure, Text *text)
{
    for (int i = 0; i < departure->usual_count; i++)
        text_printf(text, "%s %s (%d%%)",
                    i == 0                           ? ""
                    : i + 1 < departure->usual_count ? ","
                                                     : " or",
                    point_name(departure->usual[i].point).text, departure->usual[i].share);
    text_add_char(text, '.');
}

void departure_describe(const Departure *departure, Text *text)
{
    text_printf(text,
                departure->size != JOSEKI_SIZE ? "%s %s leaves the usual openings"
                : departure->elsewhere         ? "%s %s leaves joseki unfinished in the %s"
                                               : "%s %s leaves joseki in the %s",
                color_name(departure->mover), point_name(departure->move).text,
                opening_corner_name(departure->corner));
    text_printf(text, departure->name[0] ? " (%s). Usual is" : "%s. Usual is", departure->name);
    departure_add_usual(departure, text);
}
