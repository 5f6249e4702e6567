#include "library/book.h"

#include "base/memory.h"
#include "record/sgf.h"
#include "rules/navigator.h"

#include <stdlib.h>
#include <string.h>

/* A lone stone, or one with an approach, is often left for a while, and is no joseki yet. */
enum { FEWEST_SETTLED_STONES = 4, SETTLED_FROM = 50 };

typedef struct {
    uint64_t key;
    NodeId node;
    Color mover;
} BookPosition;

struct Book {
    Game game;
    BookPosition *positions; /* by key */
    size_t count;
};

static int by_key(const void *first, const void *second)
{
    const BookPosition *a = first;
    const BookPosition *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static const char *property_of(Color mover)
{
    return mover == BLACK ? "NB[" : "NW[";
}

/* All the stones are on points of the moves so far, which spares a look at the whole board. */
static void list_positions(Book *book)
{
    const Game *game = &book->game;
    Navigator navigator;
    navigator_init(&navigator, &book->game);
    book->positions = memory_new(2 * game->tree.count, sizeof(BookPosition));
    do {
        Opening opening = {.size = game->board.size};
        PointSet seen = {0};
        for (size_t i = 1; i < game->length && opening.count < MOST_OPENING_STONES; i++) {
            const Node *node = &game->tree.nodes[game->line[i].node];
            opening.stones[opening.count] = node->point;
            opening.colors[opening.count] = board_at(&game->board, node->point);
            opening.count += opening.colors[opening.count] != EMPTY && !seen.has[node->point];
            seen.has[node->point] = true;
        }
        for (Color mover = BLACK; mover <= WHITE; mover++)
            if (strstr(tree_notes(&game->tree, game_node(game)), property_of(mover)))
                book->positions[book->count++] =
                    (BookPosition){opening_key(&opening, 0, mover), game_node(game), mover};
    } while (navigator_visit_next(&navigator, ROOT));
    navigator_free(&navigator);
    qsort(book->positions, book->count, sizeof(BookPosition), by_key);
}

Book *book_open(int size)
{
    if (opening_count(size) == 0)
        return NULL;
    const char *text = size == JOSEKI_SIZE ? book_text() : strstr(book_text() + 1, "(;GM[");
    Book *book = memory_new(1, sizeof *book);
    Error impossible;
    sgf_read(&book->game, text, 1, &impossible, &impossible);
    list_positions(book);
    return book;
}

void book_free(Book *book)
{
    if (book) {
        game_free(&book->game);
        free(book->positions);
    }
    free(book);
}

int book_size(const Book *book)
{
    return book->game.board.size;
}

/* Leaves the numbers that are not there as they are. */
static void read_numbers(const Tree *tree, NodeId node, const char *property, int numbers[3])
{
    const char *at = strstr(tree_notes(tree, node), property) + strlen(property);
    for (char *end = NULL; *at != ']'; at = end)
        *numbers++ = (int)strtol(at, &end, 10);
}

static void read_entry(const Tree *tree, const BookPosition *position, BookEntry *entry)
{
    int numbers[3] = {0, NOT_COUNTED, 0};
    int back = symmetry_inverse(entry->symmetries[0]);
    read_numbers(tree, position->node, property_of(position->mover), numbers);
    entry->games = numbers[0];
    entry->elsewhere = numbers[1];
    for (NodeId child = tree->nodes[position->node].child;
         child != NO_NODE && entry->count < MOST_BOOK_MOVES; child = tree->nodes[child].sibling) {
        if (tree->nodes[child].mover != position->mover)
            continue;
        read_numbers(tree, child, "S[", numbers);
        entry->moves[entry->count++] =
            (BookMove){symmetry_point(back, tree->nodes[child].point, entry->size), numbers[0],
                       percent_of(numbers[0], entry->games), numbers[1], (float)numbers[2] / 10};
    }
}

bool book_look_up(const Book *book, const Opening *opening, Color mover, BookEntry *entry)
{
    int symmetries[SYMMETRIES];
    const BookPosition *position = NULL;
    *entry = (BookEntry){.size = opening->size, .elsewhere = NOT_COUNTED};
    for (int i = 0, count = opening_symmetries(opening, symmetries); i < count && !opening->crowded;
         i++) {
        BookPosition wanted = {.key = opening_key(opening, symmetries[i], mover)};
        const BookPosition *found =
            bsearch(&wanted, book->positions, book->count, sizeof wanted, by_key);
        if (found) {
            position = found;
            entry->symmetries[entry->symmetry_count++] = symmetries[i];
        }
    }
    if (position)
        read_entry(&book->game.tree, position, entry);
    return position != NULL;
}

const BookMove *book_entry_find(const BookEntry *entry, Point move)
{
    for (const BookMove *at = entry->moves; at < entry->moves + entry->count && move > PASS; at++)
        for (int i = 0; i < entry->symmetry_count; i++)
            if (symmetry_point(entry->symmetries[i], move, entry->size) ==
                symmetry_point(entry->symmetries[0], at->point, entry->size))
                return at;
    return NULL;
}

bool book_entry_is_settled(const BookEntry *entry, const Opening *opening)
{
    return opening->count >= FEWEST_SETTLED_STONES && entry->elsewhere >= SETTLED_FROM;
}
