#include "teach/drill.h"

#include "base/memory.h"
#include "base/parse.h"
#include "library/opening.h"
#include "record/notes.h"
#include "record/transform.h"
#include "rules/navigator.h"

#include <stdlib.h>

/* A move that has not come yet is so much likelier than its weight says. */
enum { NOVELTY = 4, HEAVIEST = 1000000 };

#define FOR_EACH_CHILD(child, tree, node)                                                          \
    for (NodeId child = (tree)->nodes[node].child; (child) != NO_NODE;                             \
         (child) = (tree)->nodes[child].sibling)

static bool has_property(const Tree *tree, NodeId node, const char *name)
{
    Text unused = {0};
    bool found = notes_get(tree, node, name, &unused);
    text_free(&unused);
    return found;
}

static bool is_answer(const Tree *tree, NodeId node, Color side)
{
    return tree->nodes[node].mover == side && !has_property(tree, node, "BM") &&
           !has_property(tree, node, "WV") && !has_property(tree, node, DRILL_SIDELINE);
}

static bool is_question(const Tree *tree, NodeId node, Color side)
{
    FOR_EACH_CHILD(child, tree, node)
    if (is_answer(tree, child, side))
        return true;
    return false;
}

static void survey(Drill *drill)
{
    Game *game = &drill->tree;
    Navigator navigator;
    drill->bounds = bounds_of_stones(&game->board);
    navigator_init(&navigator, game);
    navigator_go_to_node(&navigator, drill->start);
    do {
        const Node *node = &game->tree.nodes[game_node(game)];
        uint64_t keys[SYMMETRIES];
        uint64_t *key = &drill->positions[game_node(game)].key;
        position_keys(&game->board, game->board.to_move, keys);
        *key = keys[0];
        for (int i = 1; i < SYMMETRIES; i++)
            *key = keys[i] < *key ? keys[i] : *key;
        bounds_add(&drill->bounds, node->point);
        for (uint32_t i = 0; i < node->edit_count; i++) {
            bounds_add(&drill->bounds, game->tree.edits[node->first_edit + i].low);
            bounds_add(&drill->bounds, game->tree.edits[node->first_edit + i].high);
        }
    } while (navigator_visit_next(&navigator, drill->start));
    navigator_free(&navigator);
}

bool drill_has_questions(const Drill *drill, Color side)
{
    const Tree *tree = &drill->tree.tree;
    for (NodeId node = drill->start; (node = tree_next_below(tree, node, drill->start)) != NO_NODE;)
        if (is_answer(tree, node, side))
            return true;
    return false;
}

bool drill_open(Drill *drill, const Game *tree, Color side, uint64_t seed, Error *error)
{
    *drill = (Drill){.tree = *tree, .start = game_node(tree), .side = side, .rng = {seed}};
    int count = 0;
    for (NodeId node = drill->start;
         count <= MOST_DRILL_NODES &&
         (node = tree_next_below(&tree->tree, node, drill->start)) != NO_NODE;)
        count++;
    bool ok = count <= MOST_DRILL_NODES ||
              fail(error, "A drill takes up to 100,000 moves. Go further into the tree first.");
    ok = ok && (drill_has_questions(drill, side) ||
                fail(error, "There is no move of %s's to practise here.", color_name(side)));
    if (!ok) {
        game_free(&drill->tree);
        return false;
    }
    drill->positions = memory_new(tree->tree.count, sizeof(DrillPosition));
    survey(drill);
    return true;
}

void drill_close(Drill *drill)
{
    game_free(&drill->tree);
    game_free(&drill->game);
    free(drill->positions);
}

void drill_set_missed(Drill *drill, uint64_t key, bool missed)
{
    for (DrillPosition *at = drill->positions; at < drill->positions + drill->tree.tree.count;
         at++) {
        if (at->key == key) {
            at->missed = missed;
            at->missed_in = drill->round;
        }
    }
}

static bool is_owed(const Drill *drill, NodeId node)
{
    return drill->positions[node].missed && is_question(&drill->tree.tree, node, drill->side);
}

int drill_count_missed(const Drill *drill)
{
    enum { MOST_COUNTED = 256 };
    uint64_t keys[MOST_COUNTED];
    int count = 0;
    for (NodeId node = ROOT; node < drill->tree.tree.count && count < MOST_COUNTED; node++) {
        int known = 0;
        if (!is_owed(drill, node))
            continue;
        keys[count] = drill->positions[node].key;
        while (keys[known] != keys[count])
            known++;
        count += known == count;
    }
    return count;
}

static void show(Drill *drill)
{
    game_free(&drill->game);
    game_copy_line(&drill->game, &drill->tree);
    game_transform(&drill->game, drill->transform);
}

static double weight_of(const Drill *drill, NodeId node)
{
    const Tree *tree = &drill->tree.tree;
    Text value = {0};
    int weight = 1;
    if (tree->nodes[node].mover == drill->side || has_property(tree, node, DRILL_SIDELINE))
        return 0;
    notes_get(tree, node, DRILL_WEIGHT, &value);
    parse_int(text_string(&value), 1, HEAVIEST, &weight);
    text_free(&value);
    return drill->positions[node].seen ? weight : NOVELTY * weight;
}

/* NO_NODE if the other side has no move. */
static NodeId choose_reply(Drill *drill)
{
    NodeId chosen = NO_NODE;
    double total = 0;
    FOR_EACH_CHILD(child, &drill->tree.tree, game_node(&drill->tree))
    {
        double weight = weight_of(drill, child);
        total += weight;
        chosen = rng_unit(&drill->rng) * total < weight ? child : chosen;
    }
    return chosen;
}

/* Where only the learner has moves, the other side is taken to have played elsewhere. */
void drill_reply(Drill *drill)
{
    Game *game = &drill->tree;
    for (;;) {
        bool asks = is_question(&game->tree, game_node(game), drill->side);
        NodeId reply = asks && game->board.to_move == drill->side ? NO_NODE : choose_reply(drill);
        if (reply == NO_NODE) {
            drill->is_over = !asks;
            break;
        }
        game_enter(game, reply);
        drill->positions[reply].seen = true;
    }
    show(drill);
    drill->game.board.to_move = transform_color(drill->transform, drill->side);
}

/* The one that has waited longest. */
static bool find_due(const Drill *drill, NodeId *due)
{
    int before = drill->round - 1;
    bool found = false;
    for (NodeId node = ROOT; node < drill->tree.tree.count; node++) {
        int missed_in = drill->positions[node].missed_in;
        if (is_owed(drill, node) && (missed_in == 0 ? !found || before > 0 : missed_in < before)) {
            before = missed_in;
            *due = node;
            found = true;
        }
    }
    return found;
}

void drill_begin_round(Drill *drill)
{
    enum { MOST_TRIES = 100 };
    NodeId first = drill->start;
    drill->round++;
    Point corner = point_at(0, 0);
    Point before = transform_point(drill->transform, corner, BOARD_MAX);
    do
        drill->transform =
            (Transform){rng_below(&drill->rng, SYMMETRIES), rng_below(&drill->rng, 2)};
    while (drill->round > 1 && transform_point(drill->transform, corner, BOARD_MAX) == before);
    drill->repeats = find_due(drill, &first);
    /* A line may end before the learner has a move in it. */
    int tries = 0;
    do {
        game_go_to(&drill->tree, first);
        drill->tree.board.to_move = drill->repeats ? drill->side : drill->tree.board.to_move;
        drill_reply(drill);
    } while (drill->is_over && ++tries < MOST_TRIES);
}

static void add_comment(const Drill *drill, NodeId node, Transform transform, Text *text)
{
    Text note = {0};
    notes_get(&drill->tree.tree, node, "C", &note);
    comment_transform(text_string(&note), transform, drill->tree.board.size, text);
    text_free(&note);
}

/* In a symmetrical position a move's mirror image is as good, and the tree is turned to follow it.
 */
static NodeId find_move(const Drill *drill, Point move, Transform *transform)
{
    const Game *game = &drill->tree;
    uint64_t keys[SYMMETRIES];
    NodeId found = NO_NODE;
    position_keys(&game->board, BLACK, keys);
    for (int i = 0; i < SYMMETRIES; i++) {
        Transform other = {drill->transform.symmetry ^ i, drill->transform.swapped};
        if (keys[other.symmetry] != keys[drill->transform.symmetry])
            continue;
        FOR_EACH_CHILD(child, &game->tree, game_node(game))
        {
            const Node *node = &game->tree.nodes[child];
            if (node->mover == drill->side &&
                transform_point(other, node->point, game->board.size) == move &&
                (found == NO_NODE || (is_answer(&game->tree, child, drill->side) &&
                                      !is_answer(&game->tree, found, drill->side)))) {
                found = child;
                *transform = other;
            }
        }
    }
    return found;
}

DrillVerdict drill_judge(const Drill *drill, Point move, Text *comment)
{
    const Tree *tree = &drill->tree.tree;
    Transform transform = drill->transform;
    NodeId node = find_move(drill, move, &transform);
    if (node == NO_NODE)
        return ANSWER_WRONG;
    add_comment(drill, node, transform, comment);
    return has_property(tree, node, DRILL_SIDELINE) ? ANSWER_SIDELINE
           : is_answer(tree, node, drill->side)     ? ANSWER_RIGHT
                                                    : ANSWER_WRONG;
}

void drill_play(Drill *drill, Point move)
{
    Transform transform = drill->transform;
    game_enter(&drill->tree, find_move(drill, move, &transform));
    drill->transform = transform;
}

int drill_list_answers(const Drill *drill, Point answers[DRILL_CHOICES])
{
    const Game *game = &drill->tree;
    int count = 0;
    FOR_EACH_CHILD(child, &game->tree, game_node(game))
    if (count < DRILL_CHOICES && is_answer(&game->tree, child, drill->side))
        answers[count++] =
            transform_point(drill->transform, game->tree.nodes[child].point, game->board.size);
    return count;
}

void drill_add_wanted(const Drill *drill, Text *text)
{
    FOR_EACH_CHILD(child, &drill->tree.tree, game_node(&drill->tree))
    if (is_answer(&drill->tree.tree, child, drill->side))
        notes_get(&drill->tree.tree, child, DRILL_NAME, text);
}

void drill_add_comment(const Drill *drill, Text *text)
{
    add_comment(drill, game_node(&drill->tree), drill->transform, text);
}
