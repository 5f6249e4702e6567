#include "teach/review/annotate.h"

#include "base/memory.h"
#include "record/notes.h"
#include "teach/review/stored.h"
#include "teach/review/words.h"

#include <stdio.h>
#include <string.h>

#define VERY_BAD 12.0F /* points */

/* Lists what a review added to a node, so that the next one can take that out and nothing else. */
#define ADDED "TGRA"
#define BETTER_LINE "The better move."
#define REFUTATION "Best play after the mistake."

static void add_own(Tree *tree, NodeId node, const char *name)
{
    Text added = {0};
    notes_get(tree, node, ADDED, &added);
    text_add_space(&added);
    text_add(&added, name);
    notes_set(tree, node, ADDED, added.bytes);
    text_free(&added);
}

/* Takes out the paragraphs on the loss and on the joseki. */
static void remove_verdict(Tree *tree, NodeId node)
{
    Text comment = {0};
    Text kept = {0};
    char opening[32];
    snprintf(opening, sizeof opening, "%s %s ", color_name((Color)tree->nodes[node].mover),
             point_name(tree->nodes[node].point).text);
    notes_get(tree, node, "C", &comment);
    for (char *paragraph = comment.bytes, *end; paragraph; paragraph = end ? end + 2 : NULL) {
        end = strstr(paragraph, "\n\n");
        if (end)
            *end = '\0';
        if (strncmp(paragraph, opening, strlen(opening)) != 0 ||
            (!strstr(paragraph, "; better is ") && !strstr(paragraph, ". Usual is ")))
            text_printf(&kept, "%s%s", kept.length ? "\n\n" : "", paragraph);
    }
    notes_set(tree, node, "C", kept.length ? kept.bytes : NULL);
    text_free(&comment);
    text_free(&kept);
}

/* One of a review's own lines, to which nobody has added. */
static bool is_own_line(const Tree *tree, NodeId first)
{
    const char *notes = tree_notes(tree, first);
    bool own = strcmp(notes, "C[" BETTER_LINE "]") == 0 || strcmp(notes, "C[" REFUTATION "]") == 0;
    for (NodeId node = first; own && tree->nodes[node].child != NO_NODE;) {
        node = tree->nodes[node].child;
        own = tree->nodes[node].sibling == NO_NODE && !tree_notes(tree, node)[0];
    }
    return own;
}

static void remove_earlier_review(Tree *tree, NodeId node, NodeId next)
{
    static const char *const properties[] = {"V", "BM", "TR"};
    Text added = {0};
    notes_get(tree, node, ADDED, &added);
    if (strchr(text_string(&added), 'C'))
        remove_verdict(tree, node);
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        if (strstr(text_string(&added), properties[i]))
            notes_set(tree, node, properties[i], NULL);
    if (added.length > 0)
        notes_set(tree, node, ADDED, NULL);
    for (NodeId child = tree->nodes[node].child, sibling; child != NO_NODE; child = sibling) {
        sibling = tree->nodes[child].sibling;
        if (child != next && is_own_line(tree, child))
            tree_remove(tree, child);
    }
    text_free(&added);
}

/* A comment that is there already comes first. */
static void add_comment(Tree *tree, NodeId node, const char *words)
{
    Text comment = {0};
    notes_get(tree, node, "C", &comment);
    if (!strstr(text_string(&comment), words)) {
        text_printf(&comment, "%s%s", comment.length ? "\n\n" : "", words);
        notes_set(tree, node, "C", comment.bytes);
    }
    text_free(&comment);
}

/* Adds a variation after any that are there, and comments on its first move that is new. */
static void add_line(Tree *tree, NodeId node, Color color, const Variation *line, const char *words)
{
    bool branched = false;
    for (int i = 0; i < line->count; i++, color = opponent(color)) {
        NodeId known = tree_find_child(tree, node, color, line->moves[i]);
        /* At the end of a line it would pass for moves that were played. */
        if (!branched && tree->nodes[node].child == NO_NODE)
            return;
        node = known == NO_NODE ? tree_add(tree, node, color, line->moves[i]) : known;
        if (known == NO_NODE && !branched)
            add_comment(tree, node, words);
        branched |= known == NO_NODE;
    }
}

/* SGF allows a point one mark, and those that are there have a meaning of their own. */
static bool has_marks(const Tree *tree, NodeId node)
{
    static const char *const properties[] = {"TR", "SQ", "CR", "MA", "SL", "LB"};
    Text unused = {0};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        found |= notes_get(tree, node, properties[i], &unused);
    text_free(&unused);
    return found;
}

static void annotate_mistake(const Review *review, int number, Game *game, NodeId node)
{
    Tree *tree = &game->tree;
    const MoveLoss *move_loss = &review->reviewed[number].explanation.loss;
    Color color = (Color)tree->nodes[node].mover;
    Text words = {0};
    review_words_loss(review, number, &words);
    text_add(&words, " ");
    review_words_reason(review, number, &words);
    if (!has_marks(tree, node)) {
        notes_set_points(game, node, "TR", &review->reviewed[number].explanation.reason.marked);
        if (has_marks(tree, node)) {
            add_own(tree, node, "TR");
            text_add(&words, " Triangles mark what is at stake.");
        }
    }
    add_comment(tree, node, words.bytes);
    add_own(tree, node, "C");
    /* SGF allows a move one judgement. */
    if (!notes_get(tree, node, "TE", &words) && !notes_get(tree, node, "DO", &words) &&
        !notes_get(tree, node, "IT", &words) && !notes_get(tree, node, "BM", &words)) {
        notes_set(tree, node, "BM", move_loss->points >= VERY_BAD ? "2" : "1");
        add_own(tree, node, "BM");
    }
    add_line(tree, tree->nodes[node].parent, color, &move_loss->better, BETTER_LINE);
    add_line(tree, node, opponent(color), &move_loss->refutation, REFUTATION);
    text_free(&words);
}

void annotate(const Review *review, Game *game)
{
    for (size_t i = 0; i < game->length; i++)
        remove_earlier_review(&game->tree, game->line[i].node,
                              i + 1 < game->length ? game->line[i + 1].node : NO_NODE);
    for (size_t i = 1; i < game->length; i++) {
        NodeId node = game->line[i].node;
        int number = game->line[i].number;
        if (game->tree.nodes[node].mover == EMPTY || number >= review->read)
            continue;
        char lead[24];
        Text known = {0};
        snprintf(lead, sizeof lead, "%.1f", (double)review->reviewed[number].lead);
        if (review->in_points && !notes_get(&game->tree, node, "V", &known)) {
            notes_set(&game->tree, node, "V", lead);
            add_own(&game->tree, node, "V");
        }
        if (findings_is_mistake(review, number))
            annotate_mistake(review, number, game, node);
        text_cut(&known, 0);
        if (review_words_departure(review, number, &known)) {
            add_comment(&game->tree, node, known.bytes);
            add_own(&game->tree, node, "C");
        }
        text_free(&known);
    }
    if (review->done)
        stored_review_write(review, &game->tree);
}
