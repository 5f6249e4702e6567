#include "teach/joseki_drill.h"

#include "library/joseki_names.h"
#include "record/notes.h"
#include "teach/drill.h"

enum { MOST_NODES = 30000 };

static void name_move(Game *tree, NodeId node, const Sequence *sequence, const char *property)
{
    const char *name = sequence_name_last(sequence);
    if (name)
        notes_set(&tree->tree, node, property, name);
}

/* A ko could go on for ever, but a sequence has only so many moves. */
static void add_book_moves(const Book *book, Game *tree, NodeId parent, const Board *board,
                           const Sequence *sequence)
{
    enum { LONGEST_NAMED = 9 };
    Opening opening = opening_find(board, sequence->corner);
    BookEntry entry;
    book_look_up(book, &opening, board->to_move, &entry);
    if (book_entry_is_settled(&entry, &opening) || sequence->count == MOST_OPENING_STONES)
        return;
    for (const BookMove *move = entry.moves; move < entry.moves + entry.count; move++) {
        if (!board_is_legal(board, board->to_move, move->point))
            continue;
        NodeId node = tree_add(&tree->tree, parent, board->to_move, move->point);
        Sequence longer = sequence_with(*sequence, board->to_move, move->point);
        Board after = *board;
        notes_set(&tree->tree, node, DRILL_WEIGHT, number_digits(move->games).text);
        if (longer.count <= LONGEST_NAMED)
            name_move(tree, node, &longer, "C");
        board_play(&after, board->to_move, move->point);
        if (tree->tree.count < MOST_NODES)
            add_book_moves(book, tree, node, &after, &longer);
    }
}

static void add_chosen_move(const Book *book, Game *tree, const Sequence *sequence)
{
    Color color = sequence->colors[sequence->count - 1];
    Opening opening = opening_find(&tree->board, sequence->corner);
    NodeId parent = game_node(tree);
    BookEntry entry;
    book_look_up(book, &opening, color, &entry);
    game_play(tree, color, sequence->points[sequence->count - 1]);
    name_move(tree, game_node(tree), sequence, DRILL_NAME);
    for (int i = 0; i < entry.count; i++)
        if (tree_find_child(&tree->tree, parent, color, entry.moves[i].point) == NO_NODE)
            notes_set(&tree->tree, tree_add(&tree->tree, parent, color, entry.moves[i].point),
                      DRILL_SIDELINE, "");
}

void joseki_drill_make(const Book *book, const Game *game, const Opening *opening, Color mover,
                       Game *tree)
{
    Sequence chosen = sequence_of(game, opening);
    Sequence so_far = chosen;
    NodeId start = ROOT;
    game_init(tree, opening->size, rules_of(RULES_SIMPLE), 0);
    tree->tree.nodes[ROOT].to_move = (uint8_t)(chosen.count > 0 ? chosen.colors[0] : mover);
    for (so_far.count = 1; so_far.count <= chosen.count; so_far.count++) {
        add_chosen_move(book, tree, &so_far);
        /* The first stone is given, and so shows which corner is meant. */
        start = so_far.count == 1 ? game_node(tree) : start;
    }
    Board board = tree->board;
    board.to_move = mover;
    add_book_moves(book, tree, game_node(tree), &board, &chosen);
    game_go_to(tree, start);
}
